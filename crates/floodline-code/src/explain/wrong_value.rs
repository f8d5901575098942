//! Finds what a table means, and the first value in it that ends up wrong.

use std::collections::{BTreeMap, BTreeSet};

use floodline_core::{Act, Cell, Holding, TrueValues};
use serde::Serialize;

use crate::interpret::{Meaning, Table};
use crate::record::Recording;

/// A meaning needs so many final values, and so many different ones among them, of which so many in a hundred fit.
/// A search that ends early leaves some that were not final.
const LEAST_VALUES: usize = 10;
const LEAST_DIFFERENT: usize = 3;
const LEAST_PERCENT: usize = 70;
/// Programs write such numbers for "no way there".
const ENDLESS: f64 = 1e15;

/// A value that stays in a table and is not what the table means.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WrongValue {
    /// The number of the step that writes it.
    pub position: u64,
    /// The place of its table among those that were found.
    pub table: usize,
    /// Where it stands.
    pub cell: Cell,
    /// What is written.
    pub value: f64,
    /// What should be.
    pub truth: f64,
    /// A cell of the same table that was read for it, and had not got its last value yet.
    pub unfinished: Option<Unfinished>,
}

/// A cell that was read too early.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Unfinished {
    /// The cell.
    pub cell: Cell,
    /// What it held.
    pub then: f64,
    /// What it holds in the end.
    pub last: f64,
}

/// For each cell and layer, the event that gave it its last value, and that value.
type Finals = BTreeMap<(Cell, u32), (u32, f64)>;

fn finals(Recording { log, grid, .. }: &Recording, table: &Table) -> Finals {
    let own = log.table_named(&table.name);
    let mut finals = Finals::new();
    for (nth, event) in log.events().filter(|(_, event)| Some(event.table) == own) {
        match (event.act, table.keys.cell(event.keys, grid), event.values) {
            (Act::New, ..) => finals.clear(),
            (Act::Store | Act::Return, Some(cell), &[value]) => {
                let layer = table.keys.layer(event.keys).filter(|_| table.holds == Holding::Values).unwrap_or(0);
                let last = finals.entry((cell, layer)).or_insert((nth, value));
                // Giving a cell the value that it has is no change.
                if last.1.total_cmp(&value).is_ne() {
                    *last = (nth, value);
                }
            }
            _ => {}
        }
    }
    finals.retain(|_, (_, value)| value.abs() < ENDLESS);
    finals
}

/// The meaning that most of the table's final values have in these records, if one has enough.
pub(crate) fn meaning_of(
    table: &Table,
    examples: &[(&Recording, TrueValues)],
    least_percent: Option<usize>,
) -> Option<Meaning> {
    if !matches!(table.holds, Holding::Values | Holding::Calls) {
        return None;
    }
    let finals: Vec<_> = examples.iter().map(|(recording, _)| finals(recording, table)).collect();
    let fit = |meaning: Meaning| {
        let mut known = 0;
        let mut fitting = Vec::new();
        for ((_, truth), finals) in examples.iter().zip(&finals) {
            for (&(cell, layer), &(_, value)) in finals {
                let Some(truth) = meaning.value(truth, cell, layer) else { continue };
                known += 1;
                fitting.extend(truth.total_cmp(&value).is_eq().then_some(value.to_bits()));
            }
        }
        let is_enough = least_percent.is_some()
            || (known >= LEAST_VALUES && fitting.iter().collect::<BTreeSet<_>>().len() >= LEAST_DIFFERENT);
        let percent = (100 * fitting.len()).checked_div(known)?;
        (is_enough && percent >= least_percent.unwrap_or(LEAST_PERCENT)).then_some((fitting.len(), meaning))
    };
    Meaning::all()
        .filter_map(fit)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, meaning)| meaning)
}

/// Every final value of a table that breaks its meaning, the earliest first. Each position is an event's number.
pub(crate) fn wrong_values(recording: &Recording, truth: &TrueValues, place: usize, table: &Table) -> Vec<WrongValue> {
    let Some(meaning) = table.meaning else { return Vec::new() };
    let finals = finals(recording, table);
    let wrong = finals.iter().filter_map(|(&(cell, layer), &(nth, value))| {
        let truth = meaning.value(truth, cell, layer).filter(|truth| truth.total_cmp(&value).is_ne())?;
        Some(WrongValue { position: nth.into(), table: place, cell, value, truth, unfinished: None })
    });
    let mut wrong: Vec<_> = wrong.collect();
    wrong.sort_by_key(|wrong| wrong.position);
    if let Some(first) = wrong.first_mut() {
        first.unfinished = unfinished(recording, table, &finals, first);
    }
    wrong
}

fn unfinished(
    Recording { log, grid, .. }: &Recording,
    table: &Table,
    finals: &Finals,
    wrong: &WrongValue,
) -> Option<Unfinished> {
    let nth = u32::try_from(wrong.position).ok()?;
    let store = log.event(nth);
    let line = |site: usize| log.record.sites[site].line;
    let reads = (0..nth).rev().map(|nth| log.event(nth)).take_while(|event| event.act == Act::Read);
    reads.filter(|read| read.table == store.table && line(read.site) == line(store.site)).find_map(|read| {
        let cell = table.keys.cell(read.keys, grid)?;
        let then = *read.values.first()?;
        let &(written, last) = finals.get(&(cell, table.keys.layer(read.keys).unwrap_or(0)))?;
        (written > nth && cell != wrong.cell).then_some(Unfinished { cell, then, last })
    })
}
