//! What a check has found.

use floodline_core::write::pack;
use floodline_core::{Grid, narrow};
use serde::Serialize;

use super::allowance::Allowance;
use super::trial::Attempt;
use crate::record::Execution;
use crate::replay::Repeats;

/// What a judge would be likely to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// No input that was tried made it fail. That does not show it to be correct.
    Accepted,
    /// It prints something else than the answer.
    Wrong,
    /// It ends with an error.
    Error,
    /// It takes twice the time that is allowed, or does not end.
    Slow,
    /// It takes more memory than is allowed.
    Memory,
}

/// How the judge was known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FoundBy {
    /// The user said so, unless the report says that it is a guess.
    #[default]
    Choice,
    /// The program has its method.
    Method,
    /// The program passes its samples, and no other judge's.
    Samples,
}

/// An input on which the program fails.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Failure {
    /// In the judge's form.
    pub input: String,
    /// The same cases, as links hold them. With several, the program fails on none by itself.
    pub grids: Vec<String>,
    /// The rows of the first, or its vertices.
    pub rows: u32,
    /// Its columns, or its edges.
    pub cols: u32,
    /// Its cells, or its vertices and edges together.
    pub extent: u32,
    /// The right output.
    pub expected: String,
    /// What the program did.
    pub execution: Execution,
    /// Whether the right answer was there on every input tried, and what else it prints is the only fault.
    pub prints_extra: bool,
}

impl From<Attempt> for Failure {
    fn from(Attempt { cases, input, expected, execution, .. }: Attempt) -> Self {
        let (rows, cols) = cases.first().map_or((0, 0), Grid::size);
        let extent = cases.first().map_or(0, |grid| narrow(grid.extent()));
        Self {
            input,
            grids: cases.iter().map(pack).collect(),
            rows,
            cols,
            extent,
            expected,
            execution,
            prints_extra: false,
        }
    }
}

/// One timed run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Measurement {
    /// The rows of the grid, or the vertices of the graph.
    pub rows: u32,
    /// Its columns, or its edges.
    pub cols: u32,
    /// The size that its family was asked for, and how much that is.
    #[serde(skip)]
    pub(super) asked: (u32, u32),
    #[serde(skip)]
    pub(super) extent: u32,
    /// How long it took.
    pub seconds: f64,
    /// Whether it was stopped then, so that it takes longer.
    pub is_stopped: bool,
}

/// How the program's time grows on the kind of grid that is hardest for it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Timing {
    /// The smallest first.
    pub measurements: Vec<Measurement>,
    /// The last of those runs, if they show it to be too slow.
    pub too_slow_on: Option<Failure>,
    /// The time goes as about this power of the number of cells, or of vertices and edges. There is none where it grows faster than the third.
    pub power: Option<f64>,
    /// The largest such grid that the judge may give.
    pub rows: u32,
    /// The largest such grid that the judge may give.
    pub cols: u32,
    /// The seconds for that grid here, which are estimated unless the last measurement is of it.
    pub seconds: f64,
    /// Whether that is near the allowance or past it, or comes from searching each cell many times.
    pub is_worrying: bool,
    /// How many times it searches a typical cell, if that is many.
    pub searches: Option<u32>,
    /// What it does again and again, on a grid of `repeats_on` rows and columns.
    pub repeats: Option<Repeats>,
    /// That grid, as links hold it, with its rows and columns.
    pub repeats_on: Option<(String, u32, u32)>,
    /// The slow method that repeats itself in the same way.
    pub like: Option<&'static str>,
    /// A method that does not have the trouble, if there is one.
    pub fix: Option<&'static str>,
}

/// All that a check has found.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// There is none if the judge was not found, or after a fault of our own.
    pub verdict: Option<Verdict>,
    /// The judge's id.
    pub judge: Option<&'static str>,
    /// How that was known.
    pub found_by: FoundBy,
    /// Whether the samples did not tell, and it was guessed from the program's comments, its name or its answers.
    pub is_guess: bool,
    /// Where it was not found, the judges whose samples the program passes.
    pub candidates: Vec<&'static str>,
    /// How many inputs were tried, not counting those of shrinking.
    pub inputs: u32,
    /// For any verdict but a slow trend. It has no input if the program does not compile, and with no judge it is an
    /// error that the program has on any input.
    pub failure: Option<Failure>,
    /// The wrong method that gave the same output on every input tried.
    pub like: Option<&'static str>,
    /// Once it has passed the small inputs.
    pub timing: Option<Timing>,
    /// What it was held to, once the judge is known.
    pub allowance: Option<Allowance>,
    /// What went wrong on our side, and left no verdict. It has passed `inputs` before that.
    pub own_fault: Option<String>,
    /// Whether it is a `class Solution` with the method of no judge, and so was not run.
    pub is_unknown_class: bool,
    /// Whether it was read as Python 2, because it fails as Python 3.
    pub is_python2: bool,
    /// The first line that has a space which no compiler takes. It was checked with plain ones.
    pub odd_space_line: Option<u32>,
}

impl Report {
    /// For a program that does not compile, and so fails on no input.
    pub(super) fn of_refusal(execution: Execution, judge: Option<&'static str>) -> Self {
        let attempt =
            Attempt { cases: Vec::new(), input: String::new(), expected: String::new(), execution, is_right: false };
        Self { verdict: Some(Verdict::Error), failure: Some(attempt.into()), judge, ..Self::default() }
    }
}
