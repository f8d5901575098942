//! One run of a user's program: what is asked for, and what comes back.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use floodline_core::{Exercise, Grid};
use serde::Serialize;

use crate::record::{Execution, Exit};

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
#[non_exhaustive]
pub struct Trial {
    /// Why.
    pub stage: Stage,
    /// Its stdin, or the arguments of its method as a JSON value a line.
    pub input: String,
    /// The method of `Solution` to call, unless it reads stdin.
    pub method: Option<&'static str>,
    /// When to stop it.
    pub seconds: f64,
    /// Whether its [`Record`](crate::Record) is wanted.
    pub record: bool,
    /// The size of its first case.
    pub rows: u32,
    /// The size of its first case.
    pub cols: u32,
}

impl Trial {
    /// `None` if the cases cannot be written.
    #[must_use]
    pub fn new(exercise: Exercise, cases: &[Grid], stage: Stage, seconds: f64) -> Option<Self> {
        let method = exercise.judge.and_then(|judge| Some(judge.signature()?.method));
        let rows = cases.first()?.rows();
        let cols = cases.first()?.cols();
        let record = stage == Stage::Recording;
        Some(Self { stage, input: exercise.write(cases)?, method, seconds, record, rows, cols })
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

/// Runs the program, as far as a check's `async` code can tell.
#[derive(Clone, Default)]
pub(super) struct Runner(pub Rc<RefCell<Handover>>);

impl Runner {
    /// `None` if the cases cannot be written or solved.
    pub async fn attempt(&self, exercise: Exercise, cases: Vec<Grid>, stage: Stage, seconds: f64) -> Option<Attempt> {
        let trial = Trial::new(exercise, &cases, stage, seconds)?;
        let expected = exercise.expected(&cases)?;
        let input = trial.input.clone();
        self.0.borrow_mut().trial = Some(trial);
        let execution = poll_fn(|_| self.0.borrow_mut().execution.take().map_or(Poll::Pending, Poll::Ready)).await;
        let is_right = execution.ending == Exit::Returned && exercise.accepts(&expected, &execution.output);
        Some(Attempt { cases, input, expected, execution, is_right })
    }
}
