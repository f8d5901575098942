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
}

impl Judge {
    /// What it makes of an answer.
    #[must_use]
    pub fn output(&self) -> Output {
        self.output
    }

    /// The line to print for case `number`, given an [`Answer`](crate::Answer) or its text. An answer that the judge's
    /// limits rule out, such as `unreachable` where a route is promised, stays a word.
    #[must_use]
    pub fn print(&self, answer: &impl Display, number: u32) -> String {
        let answer = answer.to_string();
        let is_word = answer.starts_with(char::is_alphabetic);
        match self.output {
            Output::OrMinusOne | Output::CellsOrMinusOne if is_word => "-1".into(),
            Output::Cells | Output::CellsOrMinusOne if let Ok(moves) = answer.parse::<u32>() => {
                (u64::from(moves) + 1).to_string()
            }
            Output::Numbered => format!("Problem {number}: {answer}"),
            Output::Modulo if answer.bytes().all(|byte| byte.is_ascii_digit()) => {
                answer.bytes().fold(0, |rest, digit| (rest * 10 + u64::from(digit - b'0')) % MODULUS).to_string()
            }
            Output::List => format!("[{}]", answer.replace(' ', ",")),
            _ => answer,
        }
    }

    /// Whether a program's output is the expected one, but for spaces that no judge minds: those that end a line, and
    /// those in an array.
    #[must_use]
    pub fn accepts(&self, expected: &str, printed: &str) -> bool {
        let printed = if self.output == Output::List { printed.replace(", ", ",") } else { printed.to_owned() };
        printed.trim().lines().map(str::trim_end).eq(expected.lines())
    }
}
