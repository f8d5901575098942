//! Replays the record of a user's program as one more [`Run`].

use std::sync::Arc;

use floodline_core::{Act, Cell, Exercise, Grid, Holding, Run};
use serde::Serialize;

use crate::explain::{WrongValue, meaning_of, wrong_values};
use crate::interpret::{Keys, Playback, Script, Table, find_tables};
use crate::record::{Execution, Exit, Record, Recording};

/// A table that was printed need have only so many values in a hundred right for its meaning to be plain.
const LEAST_PERCENT_OF_PRINTED: usize = 40;

/// The numbers of one recorded event, as the program had them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EventNumbers {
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
    /// For each table, its values that end up wrong. A position here is an event's number.
    wrong: Vec<Vec<WrongValue>>,
}

impl Replay {
    /// `others` are runs of the same program, which show how its tables are laid out and what they mean.
    /// Each of `corrections` says how the table with that name is to be read.
    #[must_use]
    pub fn new(watched: &Recording, others: &[Recording], corrections: &[(String, Keys)]) -> Self {
        let mut tables = find_tables(&std::iter::once(watched).chain(others).collect::<Vec<_>>());
        let right = others.iter().filter(|other| other.is_right);
        let examples: Vec<_> = right.map(|other| (other, other.problem.true_values(&other.grid))).collect();
        for table in &mut tables {
            if let Some(&(_, keys)) = corrections.iter().find(|(name, keys)| *name == table.name && *keys != table.keys)
            {
                table.alternatives.retain(|&other| other != keys);
                table.alternatives.insert(0, std::mem::replace(&mut table.keys, keys));
            }
            table.meaning = meaning_of(table, &examples, None);
        }
        Self::of_tables(watched, tables)
    }

    /// Stands in for a record that has not been made. `None` if the problem refuses the grid.
    #[must_use]
    pub fn blank(exercise: Exercise, grid: &Grid) -> Option<Self> {
        let stopped = Execution { ending: Exit::TimedOut, record: Some(Record::default()), ..Execution::default() };
        Some(Self::new(&Recording::new(exercise, grid, stopped)?, &[], &[]))
    }

    /// Lays a table that a program printed over the true one. `None` if it printed none of the grid's size.
    /// The table itself is all that there is to tell its meaning from.
    #[must_use]
    pub fn of_printed(exercise: Exercise, grid: &Grid, printed: &str) -> Option<Self> {
        let printed = &Recording::of_printed(exercise.problem, grid, printed)?;
        let keys = Keys::Pair { row: 0, col: 1, first: 0 };
        let mut table =
            Table { name: String::new(), holds: Holding::Values, keys, alternatives: Vec::new(), meaning: None };
        let example = [(printed, printed.problem.true_values(&printed.grid))];
        table.meaning = meaning_of(&table, &example, Some(LEAST_PERCENT_OF_PRINTED));
        Some(Self::of_tables(printed, vec![table]))
    }

    fn of_tables(watched: &Recording, tables: Vec<Table>) -> Self {
        // Values are final only in a whole run, and only a wrong answer needs explaining.
        let is_judged = !watched.is_right && watched.output.is_some() && !watched.log.record.is_cut;
        let truth = is_judged.then(|| watched.problem.true_values(&watched.grid));
        let wrong_in =
            |(place, table)| truth.as_ref().map_or_else(Vec::new, |truth| wrong_values(watched, truth, place, table));
        let wrong = tables.iter().enumerate().map(wrong_in).collect();
        Self { script: Arc::new(Script::new(watched.clone(), tables)), wrong }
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
        self.script.recording.problem.run_of(Arc::clone(self.grid()), Box::new(playback))
    }

    /// For the `nth` of a recorded step.
    #[must_use]
    pub fn event_numbers(&self, nth: u32) -> Option<EventNumbers> {
        let log = &self.script.recording.log;
        let event = ((nth as usize) < log.len()).then(|| log.event(nth))?;
        let named = log.record.sites[event.site].variables.iter().cloned().zip(event.variables.iter().copied());
        let variables = named.filter(|(_, value)| !value.is_nan()).collect();
        Some(EventNumbers { keys: event.keys.to_vec(), values: event.values.to_vec(), variables })
    }

    /// Where the program repeats itself most.
    #[must_use]
    pub fn repeats(&self) -> Option<Repeats> {
        let script = &self.script;
        let grid = self.grid();
        let mut times = vec![vec![0; grid.len()]; script.tables.len()];
        let mut made = vec![1; script.tables.len()];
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
        let typical = *times.get(times.len() / 2)?;
        let tables = made.into_iter().max().unwrap_or(1);
        Some(Repeats { name: table.name.clone(), holds: table.holds, cell: grid.cell(index), most, typical, tables })
    }
}
