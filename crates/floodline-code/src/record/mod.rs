//! What a driver reports of one run: how it ended, what it printed, and the log of what it did.

mod execution;
mod log;
mod printed;

use std::sync::Arc;

use floodline_core::{Cell, Exercise, Grid, Problem};

pub use execution::{Execution, Exit};
pub(crate) use log::{Log, Logged, whole};
pub use log::{Record, SourcePlace};

/// One recorded run of a program on a grid.
#[derive(Clone)]
pub struct Recording {
    pub(crate) problem: &'static Problem,
    /// As the problem sees it.
    pub(crate) grid: Arc<Grid>,
    pub(crate) log: Arc<Log>,
    /// What it printed, if it came to an end.
    pub(crate) output: Option<String>,
    pub(crate) is_right: bool,
}

impl Recording {
    /// `None` if the execution has no record, or the problem refuses the grid.
    #[must_use]
    pub fn new(exercise: Exercise, grid: &Grid, execution: Execution) -> Option<Self> {
        let output = (execution.ending == Exit::Returned).then(|| execution.output.trim().to_owned());
        let is_right = output.as_ref().is_some_and(|output| {
            exercise.expected(std::slice::from_ref(grid)).is_some_and(|expected| exercise.accepts(&expected, output))
        });
        let problem = exercise.problem;
        let grid = problem.prepare(&Arc::new(grid.clone())).ok()?;
        Some(Self { problem, grid, log: Arc::new(Log::new(execution.record?)), output, is_right })
    }

    /// A table of the grid's size in what a program printed, as if the program had written it cell by cell.
    pub(crate) fn of_printed(problem: &'static Problem, grid: &Grid, printed: &str) -> Option<Self> {
        let grid = problem.prepare(&Arc::new(grid.clone())).ok()?;
        let values = printed::table(printed, grid.rows() as usize, grid.cols() as usize)?;
        let store = |(index, &value): (usize, &f64)| {
            let Cell { row, col } = grid.cell(index);
            [2.0, 0.0, 0.0, 18.0, f64::from(row - 1), f64::from(col - 1), value]
        };
        let numbers = values.iter().enumerate().filter(|(_, value)| !value.is_nan()).flat_map(store).collect();
        let sites = vec![SourcePlace { line: 1, variables: Vec::new() }];
        let log = Arc::new(Log::new(Record { names: vec![String::new()], sites, is_cut: false, numbers }));
        Some(Self { problem, grid, log, output: Some(String::new()), is_right: false })
    }
}
