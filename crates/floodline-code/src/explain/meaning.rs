//! Finds what a program's tables mean: which right table each agrees with, on inputs that the program gets right.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use floodline_core::{Exercise, Grid, Shape};
use serde::Serialize;

use super::graph_tables;
use super::moves::{Followings, SearchTree};
use crate::interpret::{Corrections, Holding, Interpretation, NO_LAYER, Spot, Table};
use crate::record::{Record, Slot, Value};

/// A meaning needs so many final values, and so many different ones among them, of which so many in a hundred fit.
/// A search that ends early leaves some that were not final.
const LEAST_VALUES: usize = 10;
const LEAST_DIFFERENT: usize = 3;
const LEAST_PERCENT: usize = 70;
const MOST_LAYERS: u32 = 12;

/// Unequal sides tell rows from columns, and a faulty program is likelier to be right on the small ones.
const PRACTICE: [(Shape, u32, u32); 8] = [
    (Shape::Noise, 5, 7),
    (Shape::Hills, 7, 5),
    (Shape::Maze, 5, 7),
    (Shape::Slope, 6, 5),
    (Shape::Spiral, 5, 6),
    (Shape::Noise, 3, 4),
    (Shape::Hills, 4, 3),
    (Shape::Noise, 4, 5),
];

const PRACTICE_VERTICES: u32 = 7;
const PRACTICE_SEEDS: u32 = 200;

/// Small grids or graphs whose records show how a program lays out its tables, and what they mean.
#[must_use]
pub fn practice_grids(exercise: Exercise) -> Vec<Grid> {
    if let Some(judge) = exercise.judge.filter(|_| exercise.is_on_graph()) {
        let drawn = (1..PRACTICE_SEEDS).filter_map(|seed| judge.draw(PRACTICE_VERTICES, seed));
        return drawn.filter(|grid| grid.size().0 > 3 && grid.size().1 > 2).take(PRACTICE.len()).collect();
    }
    let grid = |(seed, (shape, rows, cols))| {
        let cols = if exercise.limits().square { rows } else { cols };
        exercise.fit(&exercise.problem.generate(shape, rows, cols, seed).ok()?)
    };
    (1..).zip(PRACTICE).filter_map(grid).collect()
}

/// A place and a layer, as any program would have them: a place's first two numbers, and the rest as text.
pub(crate) type Key = ([i32; 2], String);

/// The right tables for one input, each with its name.
#[derive(Default)]
pub(crate) struct Reference {
    pub(crate) tables: Vec<(String, BTreeMap<Key, f64>)>,
    /// How each was filled.
    pub(crate) searches: Vec<(String, SearchTree)>,
    /// Whether they are only another program's, which may hold anything that does not change its answer.
    pub(crate) is_program: bool,
}

impl Reference {
    /// What the problem asks for: `inward`, of the routes that end on each cell, and `onward`, of those that begin there.
    /// A graph has `distance`, `parent` and `reached`.
    pub fn of_problem(exercise: Exercise, grid: &Grid) -> Self {
        let searches = vec![(String::new(), SearchTree::of_problem(exercise, grid))];
        let Ok(grid) = exercise.problem.prepare(&Arc::new(grid.clone())) else { return Self::default() };
        if exercise.is_on_graph() {
            let keyed = |(vertex, value)| (([vertex, i32::MIN], String::new()), value);
            let tables = graph_tables::tables(exercise, &grid).into_iter();
            let tables = tables.map(|(name, table)| (name.to_owned(), table.into_iter().map(keyed).collect()));
            return Self { tables: tables.collect(), searches, is_program: false };
        }
        let truth = exercise.problem.true_values(&grid);
        let layers = if exercise.problem.takes_breaks() { grid.breaks().min(MOST_LAYERS) } else { 0 };
        let table = |name: &str| {
            let mut values = BTreeMap::new();
            for (index, layer) in (0..grid.len()).flat_map(|index| (0..=layers).map(move |layer| (index, layer))) {
                let cell = grid.cell(index);
                let value = if name == "inward" { truth.inward(cell, layer) } else { truth.onward(cell, layer) };
                let place = [cell.row, cell.col].map(|from_one| from_one.cast_signed() - 1);
                values.extend(
                    value.map(|value| ((place, if layer > 0 { layer.to_string() } else { String::new() }), value)),
                );
            }
            (name.to_owned(), values)
        };
        Self { tables: vec![table("inward"), table("onward")], searches, is_program: false }
    }
}

/// A table holds what a right one does, perhaps under other keys, plus a constant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Meaning {
    /// The right table's name.
    pub source: String,
    /// What is added, as when cells are counted and not moves.
    pub plus: i8,
    #[serde(skip)]
    shift: i32,
    #[serde(skip)]
    is_transposed: bool,
    /// Whether on right runs it has an entry wherever the right table has one, and nowhere else.
    #[serde(skip)]
    pub(super) reaches_all: bool,
    #[serde(skip)]
    pub(super) reaches_no_more: bool,
}

impl Meaning {
    /// The right table with this name, entry for entry, plus a constant.
    pub(super) fn exactly(source: &str, plus: i8) -> Self {
        Self { source: source.into(), plus, shift: 0, is_transposed: false, reaches_all: true, reaches_no_more: true }
    }

    /// What a table with this meaning should hold.
    pub(super) fn value(&self, reference: &Reference, ([first, second], rest): &Key) -> Option<f64> {
        let shifted = |key: i32| if key == i32::MIN { key } else { key - self.shift };
        let place = if self.is_transposed { [*second, *first] } else { [*first, *second] };
        let (_, table) = reference.tables.iter().find(|(name, _)| *name == self.source)?;
        Some(table.get(&(place.map(shifted), rest.clone()))? + f64::from(self.plus))
    }
}

/// An entry of a table at the end of the run.
pub(crate) struct Final {
    pub key: Key,
    /// As the program names it, if it is one of several for its place.
    pub name: String,
    pub spot: Spot,
    /// None if it has never been given a value of its own.
    pub value: Option<f64>,
    pub slot: Slot,
}

/// For a set or a map, also the places that it has no entry for.
pub(crate) fn finals(run: &Interpretation, table: &Table) -> Vec<Final> {
    let memory = &run.history.memory;
    let key_of = |Spot { node, layer }: Spot| {
        let place = run.scene.ground.place(node);
        let numbers = [0, 1].map(|nth| place[nth].int().unwrap_or(i32::MIN));
        let rest = place.iter().enumerate().filter(|&(nth, key)| nth > 1 || key.int().is_none()).map(|(_, &key)| key);
        let layer = layer.into_iter().filter(|_| layer != [Value::of(0), Value::UNSET]);
        (numbers, memory.labels(&rest.chain(layer).collect::<Vec<_>>(), ","))
    };
    let mut finals = Vec::new();
    run.each_entry(table, &mut |spot, keys, slot| {
        let value = memory.number(slot.value).or(memory.is_word(slot.value, &["True"]).then_some(1.0));
        let name = if spot.layer == NO_LAYER { String::new() } else { run.subscripted(&table.name, keys) };
        finals.push(Final { key: key_of(spot), name, spot, value: value.filter(|_| run.is_written(slot)), slot });
    });
    let present: BTreeSet<_> = finals.iter().map(|entry| entry.spot.node).collect();
    for node in (0..floodline_core::narrow(run.scene.ground.len())).filter(|node| !present.contains(node)) {
        let spot = Spot::in_every_layer(node);
        finals.push(Final { key: key_of(spot), name: String::new(), spot, value: None, slot: Slot::EMPTY });
    }
    finals
}

struct Tally {
    table: String,
    meaning: Meaning,
    known: usize,
    fitting: usize,
    /// The runs on which it has values, and those on which some do not fit another program's.
    runs: usize,
    unlike_runs: usize,
    different: BTreeSet<u64>,
}

/// What has been learnt of one program from runs that it got right.
#[derive(Default)]
pub(crate) struct Meanings {
    tallies: Vec<Tally>,
    pub(super) followings: Followings,
    /// How the first of those runs was drawn. A tiny input does not tell rows from columns.
    corrections: Option<Corrections>,
}

impl Meanings {
    /// Reads a record as the first was read.
    pub fn interpret(&mut self, record: Record) -> Interpretation {
        let run = Interpretation::new(record, &self.corrections());
        self.corrections.get_or_insert_with(|| run.corrections());
        run
    }

    pub fn corrections(&self) -> Corrections {
        self.corrections.clone().unwrap_or_default()
    }

    pub(crate) fn learn(&mut self, run: &mut Interpretation, reference: &Reference) {
        run.seek(run.history.last());
        self.followings.learn(run, &reference.searches);
        for table in run.tables.iter().filter(|table| table.is_overlay) {
            let finals = finals(run, table);
            // Two right programs may have different forests, but a tree has only one set of parents.
            let may_mean =
                |source: &str| table.holds != Holding::Parents || (source == "parent" && !reference.is_program);
            for (source, _) in reference.tables.iter().filter(|(source, _)| may_mean(source)) {
                // The usual ones first.
                for nth in 0..18 {
                    let meaning = Meaning {
                        source: source.clone(),
                        plus: [0, 1, -1][nth % 3],
                        shift: [0, 1, -1][nth / 3 % 3],
                        is_transposed: nth >= 9,
                        reaches_all: true,
                        reaches_no_more: true,
                    };
                    self.tally(&table.name, meaning).count(&finals, reference, run);
                }
            }
        }
    }

    fn tally(&mut self, table: &str, meaning: Meaning) -> &mut Tally {
        let way = |it: &Meaning| (it.plus, it.shift, it.is_transposed);
        let is_same =
            |it: &Tally| way(&it.meaning) == way(&meaning) && it.table == table && it.meaning.source == meaning.source;
        match self.tallies.iter().position(is_same) {
            Some(nth) => &mut self.tallies[nth],
            None => self.tallies.push_mut(Tally {
                table: table.into(),
                meaning,
                known: 0,
                fitting: 0,
                runs: 0,
                unlike_runs: 0,
                different: BTreeSet::new(),
            }),
        }
    }

    pub(crate) fn of(&self, table: &str) -> Option<&Meaning> {
        let is_borne_out = |tally: &&Tally| {
            let Tally { meaning, known, fitting, different, .. } = tally;
            // Marks are all alike, so only where they lie can bear a meaning out.
            let is_exact = meaning.reaches_all && meaning.reaches_no_more && fitting == known;
            let is_enough = *known >= LEAST_VALUES && (different.len() >= LEAST_DIFFERENT || is_exact);
            is_enough && 100 * fitting >= known * LEAST_PERCENT && 2 * tally.unlike_runs <= tally.runs
        };
        let tallies = self.tallies.iter().filter(|tally| tally.table == table).filter(is_borne_out);
        tallies.rev().max_by_key(|tally| tally.fitting).map(|tally| &tally.meaning)
    }
}

impl Tally {
    fn count(&mut self, finals: &[Final], reference: &Reference, run: &Interpretation) {
        let misfits = self.known - self.fitting;
        self.runs += usize::from(finals.iter().any(|entry| entry.value.is_some()));
        for entry in finals {
            match (entry.value, self.meaning.value(reference, &entry.key)) {
                (Some(value), Some(right)) => {
                    self.known += 1;
                    if value.total_cmp(&right).is_eq() {
                        self.fitting += 1;
                        self.different.insert(value.to_bits());
                    }
                }
                (Some(_), None) => self.meaning.reaches_no_more = false,
                (None, Some(right)) => self.meaning.reaches_all &= entry.holds(right, run),
                (None, None) => {}
            }
        }
        self.unlike_runs += usize::from(reference.is_program && self.known - self.fitting > misfits);
    }
}

impl Final {
    /// What a table is filled with may happen to be right.
    pub fn holds(&self, right: f64, run: &Interpretation) -> bool {
        run.history.memory.number(self.slot.value).is_some_and(|value| value.total_cmp(&right).is_eq())
    }
}
