//! What is to be solved: a problem, perhaps as one judge sets it.

use std::fmt::Display;
use std::sync::Arc;

use super::{Breach, Judge, Method, Problem};
use crate::analysis::shrink;
use crate::formats::read::Layout;
use crate::formats::write::{Style, write};
use crate::grid::{Grid, Limits};

/// A problem, perhaps as one judge sets it.
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    /// The question.
    pub problem: &'static Problem,
    /// Its form and its limits. Without one, they are the problem's own.
    pub judge: Option<&'static Judge>,
}

impl From<&'static Judge> for Exercise {
    fn from(judge: &'static Judge) -> Self {
        Self { problem: judge.problem(), judge: Some(judge) }
    }
}

impl Exercise {
    /// The judge or the problem with this id.
    #[must_use]
    pub fn find(id: &str) -> Option<Self> {
        Problem::find(id).map(|problem| Self { problem, judge: None }).or_else(|| Judge::find(id).map(Self::from))
    }

    /// Whether its inputs are graphs.
    #[must_use]
    pub fn is_on_graph(self) -> bool {
        self.problem.layout().is_graph()
    }

    /// Its sizes and values.
    #[must_use]
    pub fn limits(self) -> Limits {
        self.judge.map_or(*self.problem.limits(), Judge::limits)
    }

    /// The input that holds these cases, if there is a way to write them. Only a judge's may hold more than one.
    #[must_use]
    pub fn write(self, cases: &[Grid]) -> Option<String> {
        match self.judge {
            Some(judge) => judge.write(cases),
            None => Some(cases.iter().map(|grid| write(grid, self.problem.layout(), Style::Judge)).collect()),
        }
    }

    /// The line to print for the answer to case `number`, as [`Judge::print`] gives it.
    pub fn print(self, answer: &impl Display, number: u32) -> String {
        self.judge.map_or_else(|| answer.to_string(), |judge| judge.print(answer, number))
    }

    /// What to print for these cases, by a method's own account or else rightly.
    #[must_use]
    pub fn output(self, cases: &[Grid], method: Option<Method>) -> Option<String> {
        let lines = (1..).zip(cases).map(|(number, grid)| {
            let grid = &Arc::new(grid.clone());
            Some(match (self.judge, method) {
                (Some(judge), _) => judge.reply(grid, method, number)?.output,
                (None, Some(method)) => method.run(grid).ok()?.finish()?.to_string(),
                (None, None) => self.problem.solve(grid).ok()?.to_string(),
            })
        });
        Some(lines.collect::<Option<Vec<_>>>()?.join("\n"))
    }

    /// The right output.
    #[must_use]
    pub fn expected(self, cases: &[Grid]) -> Option<String> {
        self.output(cases, None)
    }

    /// Whether an output is the expected one, but for spaces that no judge minds.
    #[must_use]
    pub fn accepts(self, expected: &str, printed: &str) -> bool {
        self.judge.map_or(printed.trim() == expected, |judge| judge.accepts(expected, printed))
    }

    /// The grid, changed where it must be to be fair to a program, if that can be done.
    ///
    /// With no judge, a maze's ends are open, some cell is no wall, and the answer is no larger than any judge of the
    /// problem allows. That also keeps a maze in plain digits, which cannot say that both ends are walls.
    #[must_use]
    pub fn fit(self, grid: &Grid) -> Option<Grid> {
        let mut judges = Judge::all().filter(|judge| judge.problem().id() == self.problem.id());
        if let Some(judge) = self.judge.or_else(|| judges.find(|judge| judge.breach(grid) == Some(Breach::LargeAnswer)))
        {
            return judge.fit(grid).ok();
        }
        let is_maze = matches!(self.problem.layout(), Layout::Maze | Layout::Walls);
        let has_open_ends = [grid.start(), grid.goal()].iter().all(|&end| grid.height(end) == Some(0));
        (grid.span().is_some() && (!is_maze || has_open_ends) && self.limits().admits(grid)).then(|| grid.clone())
    }

    /// As [`shrink`], but `fails` sees only grids that are fair.
    #[must_use]
    pub fn shrink(self, grid: &Grid, fails: &mut dyn FnMut(&Grid) -> bool) -> Grid {
        match self.judge {
            Some(judge) => judge.shrink(grid, fails),
            None => {
                shrink(grid, Some(&self.limits()), &mut |grid| self.fit(grid).as_ref() == Some(grid) && fails(grid))
            }
        }
    }
}
