//! Holds a table that a program printed against the right one. That table is all that there is to tell its meaning from.

use std::collections::{BTreeMap, BTreeSet};

use floodline_core::read::Layout;
use floodline_core::{Exercise, Grid};

use super::meaning::{Key, Meaning, Reference};

/// A table means something if so many in a hundred of its values fit that, with so many different ones among them.
const LEAST_PERCENT: usize = 40;
const LEAST_DIFFERENT: usize = 2;
/// That it adds a constant needs more, as any wrong table has a few values that are off by one.
const LEAST_PERCENT_SHIFTED: usize = 60;
const LEAST_DIFFERENT_SHIFTED: usize = 4;

/// How many of the values are the true ones, if that is enough to bear the meaning out.
fn fitting(values: &BTreeMap<Key, f64>, truths: &BTreeMap<Key, f64>, plus: i8) -> Option<usize> {
    let pairs: Vec<_> =
        values.iter().filter_map(|(key, value)| Some((value - f64::from(plus), *truths.get(key)?))).collect();
    let fitting: Vec<_> = pairs.iter().filter(|(value, truth)| value.total_cmp(truth).is_eq()).collect();
    let different = fitting.iter().map(|(value, _)| value.to_bits()).collect::<BTreeSet<_>>().len();
    let is_exact = !fitting.is_empty() && fitting.len() == truths.len();
    let is_enough = if plus == 0 {
        is_exact || (different >= LEAST_DIFFERENT && 100 * fitting.len() >= LEAST_PERCENT * pairs.len())
    } else {
        // A count that starts from another number does so at the start.
        let least = truths.values().copied().fold(f64::INFINITY, f64::min);
        fitting.iter().any(|(value, _)| *value <= least)
            && (different >= LEAST_DIFFERENT_SHIFTED || (is_exact && different > LEAST_DIFFERENT))
            && 100 * fitting.len() >= LEAST_PERCENT_SHIFTED * pairs.len()
    };
    is_enough.then_some(fitting.len())
}

/// What a table means, if that is plain, and the table that it should be. `values` are its cells row by row, with NaN
/// for whatever stands for "not reached".
pub(crate) fn meaning_of_printed(exercise: Exercise, grid: &Grid, values: &[f64]) -> Option<(Meaning, Reference)> {
    let key = |index| {
        let cell = grid.cell(index);
        ([cell.row, cell.col].map(|from_one| from_one.cast_signed() - 1), String::new())
    };
    let reached = values.iter().enumerate().filter(|(_, value)| !value.is_nan());
    let values: BTreeMap<_, _> = reached.map(|(index, &value)| (key(index), value)).collect();
    let mut tables = Reference::of_problem(exercise, grid).tables;
    for (_, truths) in &mut tables {
        truths.retain(|(_, layer), _| layer.is_empty());
    }
    // Of several that fit equally well the last is taken, so the usual ones come last.
    let choices = [-1, 1, 0].into_iter().flat_map(|plus| tables.iter().rev().map(move |table| (table, plus)));
    let fits = choices.filter_map(|(table, plus)| Some((table, plus, fitting(&values, &table.1, plus)?)));
    let ((source, truths), plus, _) = fits.max_by_key(|&(.., fitting)| fitting)?;

    let mut truths = truths.clone();
    // "Not reached" is as true as a count of no routes.
    let counts_routes = exercise.problem.id() == "downhill";
    truths.retain(|key, truth| values.contains_key(key) || !counts_routes || *truth > 0.0);
    // A table that is filled in on the maze itself keeps its 0 or 1 where nothing arrives. Elsewhere, a cell with no
    // true value is one of which nothing is known.
    let has_walls = matches!(exercise.problem.layout(), Layout::Maze | Layout::Sources);
    for (key, value) in values.into_iter().filter(|&(_, value)| !has_walls || value <= 1.0) {
        truths.entry(key).or_insert(value - f64::from(plus));
    }
    Some((Meaning::exactly(source, plus), Reference { tables: vec![(source.clone(), truths)], ..Reference::default() }))
}
