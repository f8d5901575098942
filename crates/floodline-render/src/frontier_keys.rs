//! A large frontier in a few rows: how many of its cells share each key.

use floodline_core::{Label, Number, Scene};

/// The `most` keys of the frontier that are nearest to `first`, each with its number of cells.
/// A cell's key is its number plus its estimate.
#[must_use]
pub fn frontier_keys(scene: Scene<'_>, first: f64, most: usize) -> Vec<(f64, u32)> {
    // In the grid's own units keys are whole, so that equal sums compare as equal.
    let unit = 10f64.powi(scene.grid().decimals().into());
    let first = (first * unit).round();
    let mut keys: Vec<(f64, u32)> = Vec::new();
    scene.each_early_cell(|cell| {
        let Some(Label::Number(number)) = scene.label(cell) else { return true };
        let key = ((number.get() + scene.estimate(cell).map_or(0.0, Number::get)) * unit).round();
        match keys.binary_search_by(|(other, _)| (other - first).abs().total_cmp(&(key - first).abs())) {
            Ok(place) => keys[place].1 += 1,
            Err(place) if place < most => {
                keys.insert(place, (key, 1));
                keys.truncate(most);
            }
            Err(_) => return false,
        }
        true
    });
    keys.into_iter().map(|(key, cells)| (key / unit, cells)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::sync::Arc;

    use floodline_core::{Cell, Grid, Problem, Role};

    use super::*;

    #[test]
    #[expect(clippy::cast_possible_truncation, clippy::cast_precision_loss, reason = "the keys are small and whole")]
    fn each_waiting_cell_counts_once_under_its_key() {
        let grid = Arc::new(Grid::new(20, 20, (0..400).map(|nth| nth * nth % 23).collect()).unwrap());
        for (problem, method) in [("effort", "dijkstra"), ("cheapest", "a-star")] {
            let mut run = Problem::find(problem).unwrap().method(method).unwrap().run(&grid).unwrap();
            while run.next().is_some() {
                let scene = run.scene();
                let mut counts = BTreeMap::new();
                for cell in (1..=20).flat_map(|row| (1..=20).map(move |col| Cell::new(row, col))) {
                    if let (Role::Frontier, Some(Label::Number(number))) = (scene.mark(cell).role, scene.label(cell)) {
                        let key = number.get() + scene.estimate(cell).map_or(0.0, Number::get);
                        *counts.entry(key as i64).or_insert(0) += 1;
                    }
                }
                let expected: Vec<_> = counts.into_iter().take(3).map(|(key, cells)| (key as f64, cells)).collect();
                assert_eq!(frontier_keys(scene, 0.0, 3), expected);
            }
        }
    }
}
