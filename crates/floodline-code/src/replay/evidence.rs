//! Learns about a program from its runs on many inputs, and so shows the cause of its failure on one.

use floodline_core::{Exercise, Grid};
use serde::Serialize;

use super::{ProgramStep, Replay};
use crate::explain::{
    Example, Meanings, Outcomes, Parting, Reference, Trails, are_versions, first_parting, offset, telltale,
};
use crate::interpret::Corrections;
use crate::record::{Execution, Exit, History, Record};
use crate::sample::is_same_output;

/// Tables' meanings are learnt from the first so many right runs.
const MOST_MEANING_RUNS: usize = 8;
/// A wrong value says more than a parting that comes at most so many steps before it.
const SAME_MOMENT: u32 = 3;
/// After so many runs that were too long to record, no more are wanted.
const MOST_CUT_RUNS: usize = 2;

/// What knows the right output for an input.
#[derive(Clone)]
pub enum Witness {
    /// Our solver, with the input.
    Solver(Exercise, Grid),
    /// An accepted program, with its recorded run.
    Program(Box<Execution>),
}

impl Witness {
    fn agrees_with(&self, output: &str) -> bool {
        match self {
            Self::Solver(exercise, grid) => {
                exercise.expected(std::slice::from_ref(grid)).is_some_and(|right| exercise.accepts(&right, output))
            }
            Self::Program(execution) => is_same_output(output, &execution.output),
        }
    }
}

/// A fact that sets a failing run apart, other than a [`WrongValue`](crate::WrongValue).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Clue {
    /// A table, container or function parts from the accepted program's that it otherwise follows.
    Parting {
        /// The user's name for it, and the accepted program's.
        names: (String, String),
        /// Whether it is for lack of a step. Otherwise it is this step that has no match.
        is_lacking: bool,
        /// The accepted program's step that has no match, if there is one.
        accepted: Option<Box<ProgramStep>>,
    },
    /// A part of this step's condition has an outcome on all the inputs that fail, and on no other.
    Condition {
        /// That part.
        source: String,
        /// Its outcome.
        holds: bool,
        /// Whether it tells by having that outcome every time, and not by having it at all.
        is_always: bool,
        /// How many inputs that fail were looked at.
        differing: usize,
        /// And how many that do not.
        agreed: usize,
    },
    /// Wherever the answer is not the right one, it is off by the same amount.
    Offset {
        /// What it exceeds the right one by.
        by: i32,
        /// On how many inputs.
        differing: usize,
    },
}

/// What a program's runs on other inputs have shown.
#[derive(Default)]
pub struct Evidence {
    meanings: Meanings,
    /// How the accepted program's first run was drawn.
    accepted_drawing: Option<Corrections>,
    examples: Vec<Example>,
    cut_runs: usize,
}

fn example(history: &mut History, output: String, expected: String, accepted: Option<&mut History>) -> Example {
    Example {
        is_agreed: false,
        output,
        expected,
        steps: history.last(),
        outcomes: Outcomes::new(history),
        trails: accepted.map(|accepted| [history, accepted].map(Trails::new)),
    }
}

impl Evidence {
    /// Takes in a recorded run. Fuller inputs come first, as they show best how a program is to be drawn.
    pub fn add(&mut self, mut mine: Execution, witness: Witness) {
        let Some(record) = self.whole_record(&mut mine) else { return };
        let learns = self.examples.iter().filter(|it| it.is_agreed).count() < MOST_MEANING_RUNS;
        let is_agreed = witness.agrees_with(&mine.output);
        let (expected, reference, mut accepted) = match witness {
            Witness::Solver(exercise, grid) => {
                let Some(expected) = exercise.expected(std::slice::from_ref(&grid)) else { return };
                (expected, Some(Reference::of_problem(exercise, &grid)), None)
            }
            Witness::Program(mut execution) => {
                let Some(record) = self.whole_record(&mut execution) else { return };
                let mut accepted = self.accepted(record);
                self.accepted_drawing.get_or_insert_with(|| accepted.run.corrections());
                (execution.output, (learns && is_agreed).then(|| accepted.reference()), Some(accepted))
            }
        };
        let mut run = self.meanings.interpret(record);
        if let Some(reference) = reference.filter(|_| is_agreed) {
            self.meanings.learn(&mut run, &reference);
        }
        let accepted = accepted.as_mut().map(|accepted| &mut accepted.run.history);
        self.examples.push(Example { is_agreed, ..example(&mut run.history, mine.output, expected, accepted) });
    }

    fn whole_record(&mut self, execution: &mut Execution) -> Option<Record> {
        let record = execution.record.take()?;
        self.cut_runs += usize::from(record.is_cut);
        (!record.is_cut && execution.ending == Exit::Returned).then_some(record)
    }

    /// Whether another run is worth its time.
    #[must_use]
    pub fn wants_more(&self) -> bool {
        self.cut_runs < MOST_CUT_RUNS
    }

    fn accepted(&self, record: Record) -> Replay {
        Replay::new(record, &self.accepted_drawing.clone().unwrap_or_default())
    }

    /// The record of a run, with the cause marked if its output is not the witness's and one is found. It is drawn as
    /// the other runs are, but for the user's `own` corrections.
    #[must_use]
    pub fn explain(&self, record: Record, output: &str, witness: Witness, own: &Corrections) -> Replay {
        let mut corrections = own.clone();
        if own.stage.is_none() {
            let usual = self.meanings.corrections();
            corrections.stage = usual.stage;
            corrections.keys.extend(usual.keys);
        }
        let mut replay = Replay::new(record, &corrections);
        // A program that fails may still be right when it is recorded, as one that reads memory which it never set.
        if witness.agrees_with(output) {
            replay.explain(&self.meanings, None);
            return replay;
        }
        let (expected, reference, mut accepted) = match witness {
            Witness::Solver(exercise, grid) => {
                (exercise.expected(std::slice::from_ref(&grid)), Some(Reference::of_problem(exercise, &grid)), None)
            }
            Witness::Program(execution) => {
                let mut accepted = execution.record.map(|record| self.accepted(record));
                let whole = accepted.as_mut().filter(|it| !it.run.history.record.is_cut);
                (Some(execution.output), whole.map(Replay::reference), accepted)
            }
        };
        replay.explain(&self.meanings, reference.as_ref());
        let other = accepted.as_mut().map(|accepted| &mut accepted.run.history);
        let here = example(&mut replay.run.history, output.into(), expected.unwrap_or_default(), other);
        let both = accepted.as_mut().zip(here.trails.as_ref());
        replay.clue = both.and_then(|(accepted, runs)| self.parting(&replay, accepted, runs));
        if replay.clue.is_none() && replay.wrong.is_empty() {
            replay.clue = self.clue_without_trails(&replay, &here);
        }
        replay
    }

    /// The first, unless a wrong value comes as early.
    fn parting(&self, replay: &Replay, accepted: &mut Replay, runs: &[Trails; 2]) -> Option<(u32, Clue)> {
        let are_versions = are_versions([replay, accepted].map(|it| &it.run.history.record));
        let found = first_parting(runs, &self.examples, are_versions)?;
        let first_wrong = replay.wrong.first().map(|wrong| wrong.position);
        if first_wrong.is_some_and(|first| first.saturating_sub(SAME_MOMENT) <= found.by) {
            return None;
        }
        let [own, other] = found.names.map(|(_, name)| name.clone());
        let Parting { position, is_lacking, other: step, .. } = found;
        let accepted = step.and_then(|position| accepted.step_then(position)).map(Box::new);
        Some((position, Clue::Parting { names: (own, other), is_lacking, accepted }))
    }

    fn clue_without_trails(&self, replay: &Replay, here: &Example) -> Option<(u32, Clue)> {
        let history = Some(&replay.run.history).filter(|history| !history.record.is_cut)?;
        if let Some((by, differing)) = offset(here, &self.examples) {
            return Some((history.last() + 1, Clue::Offset { by, differing }));
        }
        let found = telltale(here, &self.examples)?;
        let agreed = self.examples.iter().filter(|it| it.is_agreed).count();
        let clue = Clue::Condition {
            source: history.site(found.site).pieces.concat(),
            holds: found.holds,
            is_always: found.is_always,
            differing: self.examples.len() - agreed,
            agreed,
        };
        Some((found.position, clue))
    }
}
