//! Finds which of a program's tables, containers and functions are about cells, and how they name them.
//!
//! Names are no guide, as `x` is usually the row. The input is: a table that holds it shows its own axes by what is
//! read from it, and the other keys are right when they name the cells that are being read at the time.

use std::collections::{HashMap, HashSet};

use floodline_core::engine::narrow;
use floodline_core::{Act, Cell, Grid, Holding};
use serde::Serialize;

use super::keys::Keys;
use super::meaning::Meaning;
use crate::record::{Logged, Recording};

/// Only so many events of each record are weighed.
const MOST_EVENTS: usize = 6000;
const MOST_NAMES: usize = 40;
/// The reads that count as near an event: so many before it, and so many after.
const READS_BEFORE: usize = 3;
const READS_AFTER: usize = 2;

/// Something of the program's that is about cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Table {
    /// As the program calls it.
    pub name: String,
    /// What it keeps.
    pub holds: Holding,
    /// How it names cells.
    pub keys: Keys,
    /// The other ways that stay on the grid, the likeliest first.
    pub alternatives: Vec<Keys>,
    /// What its values are, where they bore that out on inputs that the program got right.
    pub meaning: Option<Meaning>,
}

/// The cells of the input that were read, each with the number of its event.
type Reads = Vec<(u32, Cell)>;

/// Whether the first value read under each key is the grid's own, or stands for it one to one.
fn holds_input(reads: &[(u32, Logged<'_>)], keys: Keys, grid: &Grid) -> bool {
    let mut seen = HashSet::new();
    let firsts = reads.iter().filter_map(|(_, read)| Some((keys.cell(read.keys, grid)?, *read.values.first()?)));
    let pairs: Vec<_> =
        firsts.filter(|&(cell, _)| seen.insert(cell)).map(|(cell, value)| (grid.value(cell), value)).collect();
    let kinds = pairs.iter().map(|&(own, _)| own).collect::<HashSet<_>>().len();
    let mut symbols = HashMap::new();
    let is_consistent =
        pairs.iter().all(|&(own, read)| *symbols.entry(own).or_insert(read.to_bits()) == read.to_bits());
    let is_one_to_one = is_consistent && symbols.values().collect::<HashSet<_>>().len() == kinds;
    let is_equal = pairs.iter().all(|&(own, read)| read.total_cmp(&own.into()).is_eq());
    kinds > 1 && pairs.len() * 4 >= grid.len().min(40) && (is_equal || (kinds <= 3 && is_one_to_one))
}

fn reads_of_input(Recording { log, grid, .. }: &Recording) -> Reads {
    let mut all = Reads::new();
    for table in 0..log.record.names.len().min(MOST_NAMES) {
        let events = log.events().take(MOST_EVENTS);
        let reads: Vec<_> = events.filter(|(_, event)| event.table == table && event.act == Act::Read).collect();
        let mut pairs = Keys::all(2).into_iter().filter(|keys| !keys.is_flat());
        if let Some(keys) = pairs.find(|&keys| holds_input(&reads, keys, grid)) {
            all.extend(reads.iter().filter_map(|(nth, read)| Some((*nth, keys.cell(read.keys, grid)?))));
        }
    }
    all.sort_unstable();
    // A pass that reads the whole grid and does nothing else is making a copy, and says nothing of what follows.
    all.chunk_by(|a, b| b.0 == a.0 + 1).filter(|run| run.len() < grid.len()).flatten().copied().collect()
}

/// What speaks for one way of naming cells, over all records.
#[derive(Default)]
struct Evidence {
    events: u32,
    on_grid: u32,
    beside_grid: u32,
    /// Events near reads of the input, and how well they agree: 2 each for the same cell, and 1 for its neighbour.
    beside_reads: u32,
    agreement: u32,
    covered: u32,
    cells: u32,
    /// Whether a number was ever too large to be a row or a column.
    passes_sides: bool,
}

impl Evidence {
    fn weigh(&mut self, keys: Keys, events: &[(u32, Logged<'_>)], reads: &Reads, grid: &Grid) {
        let mut covered = HashSet::new();
        for (nth, event) in events {
            self.events += 1;
            self.beside_grid += u32::from(keys.is_beside(event.keys, grid));
            let Some(cell) = keys.cell(event.keys, grid) else { continue };
            self.on_grid += 1;
            covered.insert(cell);
            let at = reads.partition_point(|(read, _)| read < nth);
            if at < reads.len() {
                let near = &reads[at.saturating_sub(READS_BEFORE)..reads.len().min(at + READS_AFTER)];
                let gaps = near.iter().map(|(_, read)| read.row.abs_diff(cell.row) + read.col.abs_diff(cell.col));
                self.beside_reads += 1;
                self.agreement += 2_u32.saturating_sub(gaps.min().unwrap_or(2));
            }
            if let Keys::Flat { key, .. } = keys {
                self.passes_sides |= event.keys[usize::from(key)] > f64::from(grid.rows().max(grid.cols()) + 2);
            }
        }
        self.covered += narrow(covered.len());
        self.cells += narrow(grid.len());
    }

    /// Higher is likelier. There is no score for a way that does not fit.
    fn score(&self, keys: Keys, is_forest: bool, needs_reads: bool) -> Option<f64> {
        let share = |part: u32, whole: u32| f64::from(part) / f64::from(whole.max(1));
        let on_grid = share(self.on_grid, self.events);
        let covered = share(self.covered, self.cells);
        let beside_grid = share(self.beside_grid, self.events);
        let agreement = share(self.agreement, 2 * self.beside_reads);
        let fits = if keys.is_flat() {
            // A forest may have nodes for the sides, and any counter may pass for an index.
            let is_unopposed = self.beside_reads == 0 && !needs_reads;
            on_grid >= 0.5 && self.passes_sides && (is_forest || is_unopposed || agreement >= 0.55)
        } else {
            on_grid >= 0.7 || (on_grid >= 0.4 && on_grid + beside_grid >= 0.98)
        };
        (fits && covered >= 0.08).then_some(3.0 * agreement + 4.0 * on_grid + 3.0 * beside_grid + covered)
    }
}

fn holding(events: &[Vec<(u32, Logged<'_>)>], is_forest: bool, restarts: bool) -> Option<Holding> {
    let has = |act| events.iter().flatten().any(|(_, event)| event.act == act);
    let is_listed = has(Act::PushBack) || has(Act::PushFront);
    Some(match () {
        () if has(Act::Call) => Holding::Calls,
        () if has(Act::PushHeap) => Holding::Heap,
        () if has(Act::PushFront) && has(Act::PushBack) => Holding::Deque,
        () if has(Act::PushFront) && has(Act::PopBack) => Holding::Queue,
        () if has(Act::PushFront) && has(Act::PopFront) => Holding::Stack,
        () if is_listed && has(Act::PopFront) => Holding::Queue,
        () if is_listed && has(Act::PopBack) => Holding::Stack,
        // A list that only grows is the input, or an answer. One that is made anew is a level of a search.
        () if is_listed && restarts => Holding::Queue,
        () if has(Act::Store) && is_forest => Holding::Parents,
        () if has(Act::Store) => Holding::Values,
        () if has(Act::Mark) => Holding::Marks,
        () => return None,
    })
}

/// Whether it begins with each entry as its own parent, or often makes one so.
fn is_forest(recordings: &[&Recording], name: &str) -> bool {
    let mut stores = 0;
    let mut own = 0;
    for Recording { log, .. } in recordings {
        let table = log.table_named(name);
        for (_, event) in log.events().take(MOST_EVENTS).filter(|(_, event)| Some(event.table) == table) {
            match event.act {
                Act::New if event.values.first().is_some_and(|fill| fill.is_nan()) => return true,
                Act::Store => (stores, own) = (stores + 1, own + u32::from(event.keys == event.values)),
                _ => {}
            }
        }
    }
    own >= 6 && own * 8 >= stores
}

/// With `needs_reads`, a flat index that is never used near one of `reads` is taken for a counter.
fn table(recordings: &[&Recording], reads: &[Reads], name: &str, needs_reads: bool) -> Option<Table> {
    let mut restarts = false;
    let events_of = |Recording { log, .. }: &&'_ Recording| -> Vec<u32> {
        let table = log.table_named(name);
        let own =
            log.events().take(MOST_EVENTS).filter(|(_, event)| Some(event.table) == table && event.act != Act::Read);
        own.map(|(nth, _)| nth).collect()
    };
    let mut events = Vec::new();
    for recording in recordings {
        let all = events_of(recording).into_iter().map(|nth| (nth, recording.log.event(nth)));
        let (news, rest): (Vec<_>, Vec<_>) = all.partition(|(_, event)| event.act == Act::New);
        restarts |= news.len() > 1;
        events.push(rest);
    }
    let is_forest = is_forest(recordings, name);
    let holds = holding(&events, is_forest, restarts)?;
    let count = events.iter().flatten().map(|(_, event)| event.keys.len()).max()?;
    let mut scored = Vec::new();
    for keys in Keys::all(count) {
        let mut evidence = Evidence::default();
        for ((recording, events), reads) in recordings.iter().zip(&events).zip(reads) {
            evidence.weigh(keys, events, reads, &recording.grid);
        }
        scored.extend(evidence.score(keys, is_forest, needs_reads).map(|score| (keys, score)));
    }
    // Among scores that are nearly equal, the more usual way wins.
    let best = scored.iter().map(|&(_, score)| score).fold(0.0, f64::max);
    let (keys, _) = scored.remove(scored.iter().position(|&(_, score)| score > best - 0.02)?);
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    let alternatives = scored.into_iter().map(|(keys, _)| keys).take(7).collect();
    Some(Table { name: name.into(), holds, keys, alternatives, meaning: None })
}

/// What is about cells in the first of these records of one program, going by all of them.
pub(crate) fn find(recordings: &[&Recording]) -> Vec<Table> {
    let reads: Vec<_> = recordings.iter().map(|recording| reads_of_input(recording)).collect();
    let names = recordings.first().map(|first| first.log.record.names.as_slice()).unwrap_or_default();
    let tables: Vec<_> =
        names.iter().take(MOST_NAMES).filter_map(|name| table(recordings, &reads, name, false)).collect();
    // Where the input is a list, no table holds it, and a search may work on a copy. So containers, functions and
    // flat indices are also held against what is written to the tables of rows.
    let is_input_read = reads.iter().any(|reads| !reads.is_empty());
    let mut touched = reads;
    for (touched, recording) in touched.iter_mut().zip(recordings) {
        touched.extend(writes_to_rows(recording, &tables));
        touched.sort_unstable();
    }
    let has_writes = touched.iter().any(|touched| !touched.is_empty());
    let again = |found: Table| match found.holds {
        _ if found.keys.is_flat() && !is_input_read => table(recordings, &touched, &found.name, has_writes),
        Holding::Values | Holding::Marks | Holding::Parents => Some(found),
        _ => table(recordings, &touched, &found.name, false).or(Some(found)),
    };
    let mut tables: Vec<_> = tables.into_iter().filter_map(again).collect();
    follow_find(&mut tables);
    tables
}

/// A forest is written at its roots, far from the cell in hand. The function that finds a root is called with that cell.
fn follow_find(tables: &mut [Table]) {
    let find = tables.iter().find(|table| table.holds == Holding::Calls && table.keys.is_flat()).map(|it| it.keys);
    for forest in tables.iter_mut().filter(|table| table.holds == Holding::Parents && table.keys.is_flat()) {
        if let Some(other) = forest.alternatives.iter_mut().find(|keys| Some(**keys) == find) {
            std::mem::swap(other, &mut forest.keys);
        }
    }
}

fn writes_to_rows(Recording { log, grid, .. }: &Recording, tables: &[Table]) -> Reads {
    let cell = |event: Logged<'_>| {
        let table = tables.iter().find(|table| table.name == log.record.names[event.table] && !table.keys.is_flat())?;
        table.keys.cell(event.keys, grid).filter(|_| matches!(event.act, Act::Store | Act::Mark))
    };
    log.events().take(MOST_EVENTS).filter_map(|(nth, event)| Some((nth, cell(event)?))).collect()
}
