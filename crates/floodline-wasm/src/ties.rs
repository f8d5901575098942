//! A large frontier in a few rows: how many of its cells share each key.

use floodline_core::{Label, Number, Scene};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, to_js};
use crate::run::Run;

#[wasm_bindgen]
impl Run {
    /// The `most` keys of the frontier that are nearest to `first`, each with its number of cells.
    /// A cell's key is its number plus its estimate.
    #[wasm_bindgen(js_name = frontierKeys, unchecked_return_type = "[key: number, cells: number][]")]
    pub fn frontier_keys(&mut self, first: f64, most: u8) -> JsResult {
        to_js(&nearest_keys(self.subject().scene, first, most.into()))
    }
}

fn nearest_keys(scene: Scene<'_>, first: f64, most: usize) -> Vec<(f64, u32)> {
    // In the grid's own units keys are whole, so that equal sums compare as equal.
    let unit = 10f64.powi(scene.grid().decimals().into());
    let first = (first * unit).round();
    let mut keys: Vec<(f64, u32)> = Vec::new();
    scene.each_frontier_cell(|cell| {
        let Some(Label::Number(number)) = scene.label(cell) else { return };
        let key = ((number.get() + scene.estimate(cell).map_or(0.0, Number::get)) * unit).round();
        match keys.binary_search_by(|(other, _)| (other - first).abs().total_cmp(&(key - first).abs())) {
            Ok(place) => keys[place].1 += 1,
            Err(place) if place < most => {
                keys.insert(place, (key, 1));
                keys.truncate(most);
            }
            Err(_) => {}
        }
    });
    keys.into_iter().map(|(key, cells)| (key / unit, cells)).collect()
}
