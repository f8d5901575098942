//! One run of a user's program: what is asked for, and what comes back.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use floodline_core::narrow;
use floodline_core::{Exercise, Grid};
use serde::Serialize;

use super::allowance::{self, Allowance};
use crate::language::Language;
use crate::record::{Execution, Exit};
use crate::sample::{ArgumentError, EntryPoint};

/// No search has so many states for each cell, and so many calls besides.
const DEPTH_PER_CELL: u32 = 64;
const SPARE_DEPTH: u32 = 120_000;
/// On so few cells, only endless recursion goes this deep. That is sooner than it fills an interpreter's own stack.
const SHALLOW_CELLS: u32 = 100;
const SHALLOW_DEPTH: u32 = 400;
/// On an input that is small enough to watch.
const WATCHED_DEPTH: u32 = 120_000;
/// While its judge is not known, a program gets at least this much.
const FINDING_MEGABYTES: u32 = 512;

/// What a check is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    /// Trying every judge's samples, to find the program's own.
    Finding,
    /// Trying the samples and small inputs.
    Small,
    /// Making a failing input smaller.
    Shrinking,
    /// Trying more inputs, to see which slip it behaves like.
    Comparing,
    /// Timing it on ever larger inputs.
    Growing,
    /// Recording it, to see what it repeats.
    Recording,
}

/// A run that a check wants.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a setting of its own, which drivers read by name")]
pub struct Trial {
    /// Why.
    pub stage: Stage,
    /// Its stdin, or the arguments of its method as a JSON value a line.
    pub input: String,
    /// The method of `Solution` to call, or the function `solution`, unless it reads stdin.
    pub method: Option<String>,
    /// How many calls the input holds, one after another. They are made in one process, and each gives a line.
    pub calls: u32,
    /// When to stop it.
    pub seconds: f64,
    /// The memory that it may take.
    pub megabytes: u32,
    /// A depth of calls that only endless recursion reaches on this input, whatever limit a Python program sets.
    pub depth: Option<u32>,
    /// Whether a class that could be either is read as Python 2.
    pub is_python2: bool,
    /// Whether its [`Record`](crate::Record) is wanted.
    pub record: bool,
    /// Whether a file that it opens, and that is not there, holds the input. No judge does that.
    pub has_input_file: bool,
    /// The rows of its first case, or its vertices.
    pub rows: u32,
    /// Its columns, or its edges.
    pub cols: u32,
    /// Whether that case is a graph.
    pub is_graph: bool,
}

impl Trial {
    /// The memory for a run where no limit is known.
    pub const USUAL_MEGABYTES: u32 = allowance::USUAL_MEGABYTES;

    /// A run on any text, which needs no judge.
    #[must_use]
    pub fn of_input(input: String, seconds: f64) -> Self {
        Self {
            stage: Stage::Small,
            input,
            method: None,
            calls: 1,
            seconds,
            megabytes: Self::USUAL_MEGABYTES,
            depth: None,
            is_python2: false,
            record: false,
            has_input_file: false,
            rows: 0,
            cols: 0,
            is_graph: false,
        }
    }

    /// A recorded run of a program on what a user has given as its input. A function that is given nothing is
    /// not called, so that the program's own tests run.
    ///
    /// # Errors
    /// If it has a function to call, and the text is not that function's arguments.
    pub fn to_watch(source: &str, input: &str, seconds: f64) -> Result<Self, ArgumentError> {
        let language = Language::of(source).unwrap_or(Language::Python);
        Self::to_watch_in(language, source, input, seconds)
    }

    /// The same, where the language is known.
    ///
    /// # Errors
    /// As [`Self::to_watch`].
    pub fn to_watch_in(language: Language, source: &str, input: &str, seconds: f64) -> Result<Self, ArgumentError> {
        let has_own_tests = |entry: &EntryPoint| {
            language == Language::Python && !entry.parameters.is_empty() && input.trim().is_empty()
        };
        let entry = EntryPoint::of(source, language).filter(|entry| !has_own_tests(entry));
        let input = match &entry {
            Some(entry) => entry.arguments(input)?,
            None if input.is_empty() || input.ends_with('\n') => input.into(),
            None => format!("{input}\n"),
        };
        let method = entry.map(|entry| entry.name);
        Ok(Self {
            method,
            record: true,
            has_input_file: true,
            depth: Some(WATCHED_DEPTH),
            ..Self::of_input(input, seconds)
        })
    }

    /// `None` if the cases cannot be written.
    #[must_use]
    pub fn new(exercise: Exercise, cases: &[Grid], stage: Stage, seconds: f64) -> Option<Self> {
        let method = exercise.judge.and_then(|judge| Some(judge.signature()?.method.to_owned()));
        let calls: Vec<_> = cases.chunks(if method.is_some() { 1 } else { cases.len().max(1) }).collect();
        let input = calls.iter().map(|cases| exercise.write(cases)).collect::<Option<String>>()?;
        let area = narrow(cases.iter().map(Grid::extent).max()?);
        let (rows, cols) = cases[0].size();
        Some(Self {
            stage,
            method,
            calls: narrow(calls.len()),
            depth: Some(area.saturating_mul(DEPTH_PER_CELL).saturating_add(SPARE_DEPTH)),
            record: stage == Stage::Recording,
            rows,
            cols,
            is_graph: exercise.is_on_graph(),
            ..Self::of_input(input, seconds)
        })
    }
}

/// Where a check leaves a trial, and finds its execution.
#[derive(Default)]
pub(super) struct Handover {
    pub trial: Option<Trial>,
    pub execution: Option<Execution>,
}

/// A run with all that is known about it.
#[derive(Clone)]
pub(super) struct Attempt {
    pub cases: Vec<Grid>,
    pub input: String,
    pub expected: String,
    pub execution: Execution,
    pub is_right: bool,
}

impl Attempt {
    pub fn is_stopped(&self) -> bool {
        self.execution.ending == Exit::TimedOut
    }
}

/// Runs the program, as far as a check's `async` code can tell.
pub(super) struct Runner {
    pub handover: Rc<RefCell<Handover>>,
    language: Language,
    /// `None` while a class has done the same in both Pythons.
    pub is_python2: Cell<Option<bool>>,
    /// Whether it has been seen to recurse without end, which is then cut short.
    is_shallow: Cell<bool>,
}

impl Runner {
    pub fn new(language: Language, may_be_python2: bool) -> Self {
        let is_python2 = Cell::new((!may_be_python2).then_some(false));
        Self { handover: Rc::default(), language, is_python2, is_shallow: Cell::new(false) }
    }

    async fn run(&self, trial: Trial) -> Execution {
        self.handover.borrow_mut().trial = Some(trial);
        poll_fn(|_| self.handover.borrow_mut().execution.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    /// Endless recursion through C brings an interpreter down, with no line. Under a low limit it has one.
    async fn run_guarded(&self, trial: &Trial) -> Execution {
        let extent = if trial.is_graph { trial.rows + trial.cols } else { trial.rows * trial.cols };
        let is_small = self.language == Language::Python && extent <= SHALLOW_CELLS;
        let shallow = || Trial { depth: Some(SHALLOW_DEPTH), ..trial.clone() };
        if is_small && self.is_shallow.get() {
            return self.run(shallow()).await;
        }
        let execution = self.run(trial.clone()).await;
        let is_endless =
            |it: &Execution| is_small && it.ending == Exit::Error && it.message.starts_with("RecursionError");
        let again = if is_small && execution.ending == Exit::OwnFault { Some(self.run(shallow()).await) } else { None };
        let execution = again.filter(is_endless).unwrap_or(execution);
        self.is_shallow.set(self.is_shallow.get() || is_endless(&execution));
        execution
    }

    /// `None` if the cases cannot be written or solved.
    pub async fn attempt(&self, exercise: Exercise, cases: Vec<Grid>, stage: Stage, seconds: f64) -> Option<Attempt> {
        let mut trial = Trial::new(exercise, &cases, stage, seconds)?;
        trial.megabytes = match (stage, Allowance::of(exercise, self.language).megabytes) {
            (Stage::Finding, allowed) => allowed.max(FINDING_MEGABYTES),
            (Stage::Recording, _) => Trial::USUAL_MEGABYTES,
            (_, allowed) => allowed,
        };
        trial.is_python2 = self.is_python2.get() == Some(true);
        let expected = exercise.expected(&cases)?;
        let is_right = |it: &Execution| it.ending == Exit::Returned && exercise.accepts(&expected, &it.output);
        let mut execution = self.run_guarded(&trial).await;
        let is_slow = execution.ending == Exit::TimedOut && stage != Stage::Small;
        if self.is_python2.get().is_none() && trial.method.is_some() && !is_right(&execution) && !is_slow {
            let older = self.run_guarded(&Trial { is_python2: true, ..trial.clone() }).await;
            if (older.ending, &older.output, &older.message)
                != (execution.ending, &execution.output, &execution.message)
            {
                self.is_python2.set(Some(older.ending == Exit::Returned));
                if older.ending == Exit::Returned {
                    execution = older;
                }
            }
        }
        let is_right = is_right(&execution);
        Some(Attempt { cases, input: trial.input, expected, execution, is_right })
    }
}
