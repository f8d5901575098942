//! Ties a program's records, or what it printed, to its problem.

use std::sync::Arc;

use serde::Serialize;

use super::Subject;
use super::failing::wrong_methods;
use super::trial::{Execution, Exit};
use crate::analysis::proof::ProofKind;
use crate::analysis::record::{Keys, Record, Recording, Replay};
use crate::catalog::Method;
use crate::catalog::problems::dry_land;
use crate::formats::printed;
use crate::generate::Shape;
use crate::grid::Grid;
use crate::trace::Setup;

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

/// What the answer that a program printed is like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Likeness {
    /// The right output.
    pub expected: String,
    /// Whether it is that.
    pub is_right: bool,
    /// If not, the wrong methods that print the same on this grid. One grid is no proof of a cause.
    pub like: Vec<&'static str>,
}

impl Subject {
    /// Small grids whose records show how a program lays out its tables, and what they mean.
    #[must_use]
    pub fn practice_grids(self) -> Vec<Grid> {
        let grid = |(seed, (shape, rows, cols))| {
            let cols = if self.limits().square { rows } else { cols };
            self.fit(&self.problem.generate(shape, rows, cols, seed).ok()?)
        };
        (1..).zip(PRACTICE).filter_map(grid).collect()
    }

    /// A recorded run on one grid. `None` if it has no record, or the problem refuses the grid.
    #[must_use]
    pub fn recording(self, grid: &Grid, execution: Execution) -> Option<Recording> {
        let output = (execution.ending == Exit::Returned).then(|| execution.output.trim().to_owned());
        let is_right = output.as_ref().and_then(|output| self.likeness(grid, output)).is_some_and(|it| it.is_right);
        Some(Recording::new(self.problem.prepare(&Arc::new(grid.clone())).ok()?, execution.record?, output, is_right))
    }

    /// `others` are records of the same program, such as those on [`Subject::practice_grids`]. Each of `corrections`
    /// says how the table with that name is to be read.
    #[must_use]
    pub fn replay(self, watched: &Recording, others: &[Recording], corrections: &[(String, Keys)]) -> Replay {
        Replay::new(self.setting(), watched, others, corrections)
    }

    /// Lays a table that a program printed over the true one. `None` if it printed none of the grid's size.
    #[must_use]
    pub fn overlay(self, grid: &Grid, printed: &str) -> Option<Replay> {
        let grid = self.problem.prepare(&Arc::new(grid.clone())).ok()?;
        let values = printed::table(printed, grid.rows() as usize, grid.cols() as usize)?;
        Some(Replay::of_printed(self.setting(), &Recording::of_table(grid, &values)))
    }

    /// Stands in for a record that has not been made. `None` if the problem refuses the grid.
    #[must_use]
    pub fn blank(self, grid: &Grid) -> Option<Replay> {
        let stopped = Execution { ending: Exit::TimedOut, record: Some(Record::default()), ..Execution::default() };
        Some(self.replay(&self.recording(grid, stopped)?, &[], &[]))
    }

    /// Holds the answer that a program printed for a grid against the right one and against the slips.
    #[must_use]
    pub fn likeness(self, grid: &Grid, printed: &str) -> Option<Likeness> {
        let cases = std::slice::from_ref(grid);
        let expected = self.expected(cases)?;
        let is_right = self.accepts(&expected, printed);
        let mut slips = if is_right { Vec::new() } else { wrong_methods(self) };
        slips.retain(|method| {
            self.output(cases, |grid| method.run(grid).ok()?.finish()).is_some_and(|own| self.accepts(&own, printed))
        });
        Some(Likeness { expected, is_right, like: slips.into_iter().map(Method::id).collect() })
    }

    fn setting(self) -> (ProofKind, Setup) {
        let problem = self.problem;
        // A program has no level for water to follow, so a list's cells are drawn as plain ground.
        let is_plain = problem.layout().is_list();
        let ground = if is_plain { dry_land } else { problem.ground };
        (problem.proof_kind, Setup { ground, conclude: problem.conclude, is_slow: false })
    }
}
