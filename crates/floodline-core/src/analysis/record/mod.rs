//! Makes sense of the record of a user's program, and replays it as one more [`Run`].

mod keys;
mod log;
mod meaning;
mod playback;
mod script;
mod tables;
mod wrong_value;

use std::sync::Arc;

pub use keys::Keys;
use log::Log;
pub use log::{Record, SourcePlace};
use meaning::Truth;
pub use meaning::{Meaning, Routes};
use playback::Playback;
use script::Script;
use serde::Serialize;
pub use tables::Table;
pub use wrong_value::{Unfinished, WrongValue};

use crate::analysis::proof::ProofKind;
use crate::grid::{Cell, Grid};
use crate::trace::{Act, Holding, Run, Setup};

/// A table that was printed need have only so many values in a hundred right for its meaning to be plain.
const LEAST_PERCENT_OF_PRINTED: usize = 40;

/// One run of a program on a grid.
#[derive(Clone)]
pub struct Recording {
    grid: Arc<Grid>,
    log: Arc<Log>,
    /// What it printed, if it came to an end.
    output: Option<String>,
    is_right: bool,
}

impl Recording {
    pub(crate) fn new(grid: Arc<Grid>, record: Record, output: Option<String>, is_right: bool) -> Self {
        Self { grid, log: Arc::new(Log::new(record)), output, is_right }
    }

    /// A table of the grid's size, as if a program had written it cell by cell. NaN is never written.
    pub(crate) fn of_table(grid: Arc<Grid>, values: &[f64]) -> Self {
        let store = |(index, &value): (usize, &f64)| {
            let Cell { row, col } = grid.cell(index);
            [2.0, 0.0, 0.0, 18.0, f64::from(row - 1), f64::from(col - 1), value]
        };
        let numbers =
            values.iter().take(grid.len()).enumerate().filter(|(_, value)| !value.is_nan()).flat_map(store).collect();
        let sites = vec![SourcePlace { line: 1, variables: Vec::new() }];
        Self::new(
            grid,
            Record { names: vec![String::new()], sites, is_cut: false, numbers },
            Some(String::new()),
            false,
        )
    }
}

/// The numbers of one recorded event, as the program had them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Particulars {
    /// The keys, the entry or the arguments.
    pub keys: Vec<f64>,
    /// What was stored or returned, or what a new table is filled with.
    pub values: Vec<f64>,
    /// The line's variables that hold numbers.
    pub variables: Vec<(String, f64)>,
}

/// How often a program comes back to the same cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Repeats {
    /// The container that they leave, the function that is called for them, or else the table that they are set in.
    pub name: String,
    /// Which of those it is.
    pub holds: Holding,
    /// The cell that comes most often.
    pub cell: Cell,
    /// How often that is.
    pub most: u32,
    /// The median over the cells that come at all.
    pub typical: u32,
    /// How many times the program makes a new table of cells, for the table that it makes most often.
    pub tables: u32,
}

/// A record that is ready to be watched.
pub struct Replay {
    script: Arc<Script>,
    setup: Setup,
    /// For each table, its values that end up wrong. A position here is an event's number.
    wrong: Vec<Vec<WrongValue>>,
}

impl Replay {
    /// `others` are runs of the same program, which show how its tables are laid out and what they mean.
    pub(crate) fn new(
        (kind, setup): (ProofKind, Setup),
        watched: &Recording,
        others: &[Recording],
        corrections: &[(String, Keys)],
    ) -> Self {
        let mut tables = tables::find(&std::iter::once(watched).chain(others).collect::<Vec<_>>());
        let right = others.iter().filter(|other| other.is_right);
        let examples: Vec<_> = right.map(|other| (other, Truth::new(kind, &other.grid))).collect();
        for table in &mut tables {
            if let Some(&(_, keys)) = corrections.iter().find(|(name, keys)| *name == table.name && *keys != table.keys)
            {
                table.alternatives.retain(|&other| other != keys);
                table.alternatives.insert(0, std::mem::replace(&mut table.keys, keys));
            }
            table.meaning = wrong_value::meaning_of(table, &examples, None);
        }
        Self::of_tables((kind, setup), watched, tables)
    }

    /// For [`Recording::of_table`]. The table itself is all that there is to tell its meaning from.
    pub(crate) fn of_printed((kind, setup): (ProofKind, Setup), printed: &Recording) -> Self {
        let keys = Keys::Pair { row: 0, col: 1, first: 0 };
        let mut table =
            Table { name: String::new(), holds: Holding::Values, keys, alternatives: Vec::new(), meaning: None };
        let example = [(printed, Truth::new(kind, &printed.grid))];
        table.meaning = wrong_value::meaning_of(&table, &example, Some(LEAST_PERCENT_OF_PRINTED));
        Self::of_tables((kind, setup), printed, vec![table])
    }

    fn of_tables((kind, setup): (ProofKind, Setup), watched: &Recording, tables: Vec<Table>) -> Self {
        // Values are final only in a whole run, and only a wrong answer needs explaining.
        let is_judged = !watched.is_right && watched.output.is_some() && !watched.log.record.is_cut;
        let truth = is_judged.then(|| Truth::new(kind, &watched.grid));
        let wrong_in = |(place, table)| {
            truth.as_ref().map_or_else(Vec::new, |truth| wrong_value::wrong_values(watched, truth, place, table))
        };
        let wrong = tables.iter().enumerate().map(wrong_in).collect();
        Self { script: Arc::new(Script::new(watched.clone(), tables)), setup, wrong }
    }

    /// What was found to be about cells.
    #[must_use]
    pub fn tables(&self) -> &[Table] {
        &self.script.tables
    }

    /// The grid that the program ran on.
    #[must_use]
    pub fn grid(&self) -> &Arc<Grid> {
        &self.script.recording.grid
    }

    /// Whether the record stops before the program did.
    #[must_use]
    pub fn is_cut(&self) -> bool {
        self.script.recording.log.record.is_cut
    }

    /// The values of one table that end up wrong, the earliest first.
    #[must_use]
    pub fn wrong_values(&self, table: usize) -> Vec<WrongValue> {
        let at_step =
            |wrong: &WrongValue| WrongValue { position: self.script.position_of(wrong.position), ..wrong.clone() };
        self.wrong.get(table).into_iter().flatten().map(at_step).collect()
    }

    /// The earliest of them in any table.
    #[must_use]
    pub fn first_wrong_value(&self) -> Option<WrongValue> {
        let first = self.wrong.iter().filter_map(|wrong| wrong.first()).min_by_key(|wrong| wrong.position)?;
        Some(WrongValue { position: self.script.position_of(first.position), ..first.clone() })
    }

    /// The table that tells most: one with a wrong value or a meaning, or else one with values.
    #[must_use]
    pub fn main_table(&self) -> Option<usize> {
        let order = [Holding::Values, Holding::Parents, Holding::Marks, Holding::Calls];
        let rank =
            |table: &Table| Some((table.meaning.is_none(), order.iter().position(|&holds| holds == table.holds)?));
        let best = self.tables().iter().enumerate().filter_map(|(place, table)| Some((rank(table)?, place))).min();
        self.first_wrong_value().map(|wrong| wrong.table).or(best.map(|(_, place)| place))
    }

    /// The record as a run with one of the tables on the grid. Its steps are the same whichever that is.
    #[must_use]
    pub fn run(&self, table: Option<usize>) -> Run {
        let shown = table.filter(|&place| place < self.tables().len());
        let wrong =
            shown.into_iter().flat_map(|place| &self.wrong[place]).filter_map(|wrong| wrong.position.try_into().ok());
        let playback = Playback::new(Arc::clone(&self.script), shown, wrong.collect());
        Run::new(self.setup, Arc::clone(self.grid()), Box::new(playback))
    }

    /// For the `nth` of a recorded step.
    #[must_use]
    pub fn particulars(&self, nth: u32) -> Option<Particulars> {
        let log = &self.script.recording.log;
        let event = ((nth as usize) < log.len()).then(|| log.event(nth))?;
        let named = log.record.sites[event.site].variables.iter().cloned().zip(event.variables.iter().copied());
        let variables = named.filter(|(_, value)| !value.is_nan()).collect();
        Some(Particulars { keys: event.keys.to_vec(), values: event.values.to_vec(), variables })
    }

    /// Where the program repeats itself most.
    #[must_use]
    pub fn repeats(&self) -> Option<Repeats> {
        let (script, grid) = (&self.script, self.grid());
        let (mut times, mut made) = (vec![vec![0; grid.len()]; script.tables.len()], vec![1; script.tables.len()]);
        for (place, event) in script.steps.iter().map(|&nth| script.event(nth)) {
            match (event.act, script.cell(place, event.keys)) {
                (Act::New, _) if !script.tables[place].holds.is_container() => made[place] += 1,
                (Act::PopBack | Act::PopFront | Act::PopHeap | Act::Call | Act::Store | Act::Mark, Some(cell)) => {
                    times[place][grid.index(cell)] += 1;
                }
                _ => {}
            }
        }
        let weight = |(table, times): &(&Table, Vec<u32>)| (table.holds.is_container(), times.iter().sum::<u32>());
        let (table, mut times) = script.tables.iter().zip(times).max_by_key(weight)?;
        let (index, &most) = times.iter().enumerate().max_by_key(|&(_, &times)| times)?;
        times.retain(|&times| times > 0);
        times.sort_unstable();
        let (typical, tables) = (*times.get(times.len() / 2)?, made.into_iter().max().unwrap_or(1));
        Some(Repeats { name: table.name.clone(), holds: table.holds, cell: grid.cell(index), most, typical, tables })
    }
}
