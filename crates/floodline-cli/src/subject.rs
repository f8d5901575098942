//! What a command is about: a problem, perhaps as one judge sets it.

use std::fmt::Display;

use anyhow::{Context, Result};
use floodline_core::write::{Style, write};
use floodline_core::{Grid, Judge, Limits, Problem};

#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub problem: &'static Problem,
    pub judge: Option<&'static Judge>,
}

impl Subject {
    pub fn find(id: &str) -> Option<Self> {
        let judge = Judge::find(id);
        Some(Self { problem: judge.map(Judge::problem).or(Problem::find(id))?, judge })
    }

    pub fn limits(self) -> Limits {
        self.judge.map_or(*self.problem.limits(), Judge::limits)
    }

    /// The input that holds these cases. Only a judge's may hold more than one.
    pub fn write(self, cases: &[Grid]) -> Result<String> {
        match self.judge {
            Some(judge) => judge.write(cases).with_context(|| format!("{} has no way to write this grid", judge.id())),
            None => Ok(cases.iter().map(|grid| write(grid, self.problem.layout(), Style::Judge)).collect()),
        }
    }

    /// The line to print for the answer to case `number`.
    pub fn print(self, answer: &impl Display, number: u32) -> String {
        self.judge.map_or_else(|| answer.to_string(), |judge| judge.print(answer, number))
    }
}
