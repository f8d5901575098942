//! An answer as a judge wants it printed.

use std::fmt::Display;

use serde::Serialize;

use super::Judge;

const MODULUS: u64 = 1_000_000_007;

/// What a judge makes of its problem's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Output {
    /// The number.
    Plain,
    /// The number, or −1 if there is none.
    OrMinusOne,
    /// The cells on the route, which are one more than its moves.
    Cells,
    /// Those cells, or −1 if there is no route.
    CellsOrMinusOne,
    /// `Problem 2: ` and the number, for the second case.
    Numbered,
    /// The count, modulo 10⁹ + 7.
    Modulo,
    /// A JSON array.
    List,
    /// The number, or `IMPOSSIBLE` if there is none.
    OrImpossible,

    /// The number of islands, and then their sizes, rising. Those are its [parts](super::Reply::parts), falling.
    Areas,
    /// The number of islands, and the size of the largest. It has the same parts.
    CountAndLargest,
    /// The size of the largest island. It has the same parts.
    Largest,
    /// A table of the moves to each cell, with 0 for a wall and −1 where nothing arrives.
    Moves,
    /// How many other vertices are in the set of the first. They are its parts.
    Reached,
    /// `YES` or `NO` for each two finds, by whether they are in one set then. Those pairs are its parts.
    SameSets,
    /// `YES` or `NO`, by whether all the finds end up in one set. They are its parts.
    OneSet,
    /// The first edge whose ends are joined already.
    ClosingEdge,
    /// The order of DFS, and then that of BFS.
    Visits,
    /// The parent of each vertex but the start. Those vertices are its parts.
    Parents,
    /// Whether there is an order. The vertices in that order are its parts.
    Acyclic,
    /// Every distance, or `INF`.
    Distances,
    /// Every distance but the first, or −1; and −1 alone for a negative cycle.
    DistancesOrCycle,
    /// The distance to the [goal](crate::Graph::goal).
    ToGoal,
    /// The vertices whose distance is the [limit](crate::Graph::limit), or −1.
    AtLimit,
    /// How many vertices are no farther than the limit. They are its parts.
    WithinLimit,
    /// How many vertices are the farthest. They are its parts.
    Farthest,
    /// The largest distance, or −1 if some vertex has no route. Its parts are the vertices that decide it.
    LastArrival,
}

impl Output {
    /// Whether it takes more than the problem's answer, so that only [`Judge::reply`] can give it.
    #[must_use]
    pub fn needs_input(self) -> bool {
        use Output::{Cells, CellsOrMinusOne, List, Modulo, Numbered, OrImpossible, OrMinusOne, Plain};
        !matches!(self, Plain | OrMinusOne | Cells | CellsOrMinusOne | Numbered | Modulo | List | OrImpossible)
    }
}

impl Judge {
    /// What it makes of an answer.
    #[must_use]
    pub fn output(&self) -> Output {
        self.declared.output
    }

    /// The line to print for case `number`, given an [`Answer`](crate::Answer) or its text. An answer that the judge's
    /// limits rule out, such as `unreachable` where a route is promised, stays a word. It is not for an output that
    /// [needs the input](Output::needs_input).
    #[must_use]
    pub fn print(&self, answer: &impl Display, number: u32) -> String {
        let answer = answer.to_string();
        let is_word = answer.starts_with(char::is_alphabetic);
        match self.output() {
            Output::OrMinusOne | Output::CellsOrMinusOne if is_word => "-1".into(),
            Output::Cells | Output::CellsOrMinusOne if let Ok(moves) = answer.parse::<u32>() => {
                (u64::from(moves) + 1).to_string()
            }
            Output::OrImpossible if is_word => "IMPOSSIBLE".into(),
            Output::Numbered => format!("Problem {number}: {answer}"),
            Output::Modulo if answer.bytes().all(|byte| byte.is_ascii_digit()) => {
                answer.bytes().fold(0, |rest, digit| (rest * 10 + u64::from(digit - b'0')) % MODULUS).to_string()
            }
            Output::List => format!("[{}]", answer.replace(' ', ",")),
            _ => answer,
        }
    }

    /// Whether a program's output is the expected one, but for spaces that no judge minds: those that end a line, those
    /// in an array, and those between the many values of one case.
    #[must_use]
    pub fn accepts(&self, expected: &str, printed: &str) -> bool {
        let printed = match self.output() {
            _ if expected.starts_with('[') => printed.replace(", ", ","),
            Output::SameSets => printed.replace("yes", "YES").replace("no", "NO"),
            _ => printed.to_owned(),
        };
        if self.has_cases() || self.signature().is_some() {
            printed.trim().lines().map(str::trim_end).eq(expected.lines())
        } else {
            printed.split_whitespace().eq(expected.split_whitespace())
        }
    }
}
