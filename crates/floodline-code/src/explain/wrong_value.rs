//! Finds the values of a table that end up wrong, and the places that it misses.

use serde::Serialize;

use super::meaning::{Final, Meaning, Meanings, Reference, finals};
use super::moves::{Loss, MissedMove, sole_refusal};
use crate::interpret::{Interpretation, NO_LAYER, Spot, StageKind};
use crate::record::Act;

/// An entry that is not, in the end, what its table means.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WrongValue {
    /// The position of the step that writes it. For a place that is missed, that of the test that turns it away, or
    /// else the end.
    pub position: u32,
    /// The place of its table among those that were found.
    pub table: usize,
    /// Its place, in the program's numbering.
    pub place: String,
    /// What it holds, unless it is missed.
    pub value: Option<f64>,
    /// What it should, unless it should not be reached at all.
    pub truth: Option<f64>,
    /// An entry of the same table that was read for it, and had not got its last value yet.
    pub unfinished: Option<Unfinished>,
    /// For a move that is not made, which is all that is wrong.
    pub miss: Option<Miss>,
    #[serde(skip)]
    pub(crate) spot: Spot,
}

/// A move to a place, which a right search makes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Miss {
    /// Where it begins, in the program's numbering.
    pub from: String,
    /// What comes of not making it.
    pub loss: Loss,
}

/// An entry that was read too early.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Unfinished {
    /// As the program names it.
    pub entry: String,
    /// What it held.
    pub then: f64,
    /// What it holds in the end.
    pub last: f64,
}

/// The earliest comes first. The run must be at its end.
pub(crate) fn wrong_values(
    run: &Interpretation,
    table: usize,
    meaning: &Meaning,
    reference: &Reference,
) -> Vec<WrongValue> {
    let finals = finals(run, &run.tables[table]);
    let end = run.history.last() + 1;
    // A table that is made anew may have had the place before.
    let can_miss = meaning.reaches_all && !(reference.is_program && run.tables[table].usage.bindings.len() > 1);
    let mut wrong: Vec<WrongValue> = Vec::new();
    let mut missed: Vec<WrongValue> = Vec::new();
    for entry in &finals {
        let truth = meaning.value(reference, &entry.key);
        let at = |position| WrongValue {
            position,
            table,
            place: if entry.spot.layer == NO_LAYER { run.place_name(entry.spot.node) } else { entry.name.clone() },
            value: entry.value,
            truth,
            unfinished: None,
            miss: None,
            spot: entry.spot,
        };
        match (entry.value, truth) {
            (Some(value), Some(truth)) if value.total_cmp(&truth).is_ne() => wrong.push(at(entry.slot.written)),
            (Some(_), None) if meaning.reaches_no_more => wrong.push(at(entry.slot.written)),
            (None, Some(truth)) if can_miss && !entry.holds(truth, run) => missed.push(at(end)),
            _ => {}
        }
    }
    // In a graph's matrix, another layer is another pair of vertices.
    let is_grid = run.stage.is_some_and(|stage| stage.form.kind() == StageKind::Grid);
    // The others are most likely missed because the nearest is.
    let nearest = missed.iter().filter_map(|it| it.truth).fold(f64::INFINITY, f64::min);
    for (position, focus) in run.scene.positions().filter(|(_, focus)| focus.is_refused) {
        let is_it =
            |it: &&mut WrongValue| focus.target.is_some_and(|spot| spot == it.spot || (is_grid && spot.meets(it.spot)));
        // Another program's values need not grow along its routes.
        let is_plain = |it: &&mut WrongValue| !reference.is_program || sole_refusal(run, it.spot.node).is_some();
        let is_nearest = |it: &&mut WrongValue| it.truth.is_some_and(|truth| truth <= nearest);
        for it in missed.iter_mut().filter(is_it).filter(is_nearest).filter(is_plain) {
            it.position = it.position.min(position);
        }
    }
    wrong.extend(missed);
    let order = |it: &WrongValue| (it.position, it.truth.is_some_and(|truth| truth > nearest));
    if let Some(first) = (0..wrong.len()).min_by_key(|&nth| order(&wrong[nth])) {
        wrong.swap(0, first);
        wrong[0].unfinished = unfinished(run, &finals, &wrong[0]);
    }
    wrong
}

/// The run must be at its end.
pub(crate) fn missed_move(run: &Interpretation, meanings: &Meanings, reference: &Reference) -> Option<WrongValue> {
    let MissedMove { position, table, from, to, loss } = meanings.followings.missed_move(run, &reference.searches)?;
    let meaning = meanings.of(&run.tables[table].name).filter(|_| loss == Loss::Unreached);
    let truth = meaning.and_then(|meaning| {
        meaning.value(reference, &finals(run, &run.tables[table]).into_iter().find(|entry| entry.spot == to)?.key)
    });
    let miss = Some(Miss { from: run.place_name(from.node), loss });
    let place = run.place_name(to.node);
    Some(WrongValue { position, table, place, value: None, truth, unfinished: None, miss, spot: to })
}

fn unfinished(run: &Interpretation, finals: &[Final], wrong: &WrongValue) -> Option<Unfinished> {
    let Interpretation { history, tables, scene, .. } = run;
    let holder = wrong.value.map(|_| tables[wrong.table].usage.holder)?;
    let accesses = history.accesses_between(wrong.position.checked_sub(1)?, wrong.position).iter();
    accesses.filter(|read| read.act == Act::Read && read.holder == Some(holder)).find_map(|read| {
        let spot = scene.spot_of(history, tables, read).filter(|&spot| spot != wrong.spot)?;
        let entry = finals.iter().find(|entry| entry.spot == spot && entry.slot.written > wrong.position)?;
        Some(Unfinished { entry: run.entry_name(read), then: history.memory.number(read.item)?, last: entry.value? })
    })
}
