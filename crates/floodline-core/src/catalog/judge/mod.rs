//! An original problem's exact input, output and limits, on top of one of Floodline's problems.

mod limits;
mod output;

use std::fmt;

use serde::Serialize;

pub use limits::Breach;
pub(super) use limits::{Bounds, Promise};
pub use output::Output;

use super::problem::Problem;
use crate::formats::form::{Form, Frame, Series, Signature};
use crate::formats::read::{Case, Naming, ReadError, read_exact};
use crate::grid::Grid;

/// A problem as one site sets it.
///
/// ```
/// use std::sync::Arc;
/// use floodline_core::Judge;
///
/// let judge = Judge::find("boj-2178").unwrap();
/// let case = judge.read(b"2 3\n110\n011\n")?.remove(0);
/// let moves = judge.problem().solve(&Arc::new(case.grid))?;
/// assert_eq!([moves.to_string(), judge.print(&moves, case.number)], ["3", "4"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Judge {
    /// The site's prefix, and the problem's number or name there.
    pub(super) id: &'static str,
    pub(super) title: &'static str,
    pub(super) keywords: &'static str,
    pub(super) problem: &'static Problem,
    pub(super) form: Form,
    pub(super) output: Output,
    pub(super) bounds: Bounds,
    pub(super) samples: &'static [Sample],
}

/// Where a problem is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Site {
    /// `acmicpc.net`
    Baekjoon,
    /// `open.kattis.com`
    Kattis,
    /// `leetcode.com`
    Leetcode,
}

/// An input from a problem's statement, with its output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Sample {
    /// In the judge's form.
    pub input: &'static str,
    /// A line for each case.
    pub output: &'static str,
}

impl Judge {
    /// Its name in links and on the command line.
    #[must_use]
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The problem's name on its site.
    #[must_use]
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// More words to find it by: those of the title, in English or Korean.
    #[must_use]
    pub fn keywords(&self) -> &'static str {
        self.keywords
    }

    /// Where it is set.
    #[must_use]
    pub fn site(&self) -> Site {
        match self.id.split_once('-') {
            Some(("boj", _)) => Site::Baekjoon,
            Some(("kattis", _)) => Site::Kattis,
            _ => Site::Leetcode,
        }
    }

    /// Its number on that site, if the site has numbers.
    #[must_use]
    pub fn number(&self) -> Option<u32> {
        self.name_on_site().parse().ok()
    }

    fn name_on_site(&self) -> &'static str {
        self.id.split_once('-').map_or(self.id, |(_, name)| name)
    }

    /// The address of its statement.
    #[must_use]
    pub fn url(&self) -> String {
        match self.site() {
            Site::Baekjoon => format!("https://www.acmicpc.net/problem/{}", self.name_on_site()),
            Site::Kattis => format!("https://open.kattis.com/problems/{}", self.name_on_site()),
            Site::Leetcode => {
                format!("https://leetcode.com/problems/{}/", self.title.to_ascii_lowercase().replace(' ', "-"))
            }
        }
    }

    /// The question that it asks.
    #[must_use]
    pub fn problem(&self) -> &'static Problem {
        self.problem
    }

    /// The method that it calls, unless its programs read stdin.
    #[must_use]
    pub fn signature(&self) -> Option<Signature> {
        if let Frame::Call(signature) = self.form.frame { Some(signature) } else { None }
    }

    /// Whether one input may hold several cases.
    #[must_use]
    pub fn has_cases(&self) -> bool {
        matches!(self.form.frame, Frame::Stdin(Series::Counted | Series::UntilZero, ..))
    }

    /// The samples in its statement.
    #[must_use]
    pub fn samples(&self) -> &'static [Sample] {
        self.samples
    }

    /// Reads every case of a text in this judge's form, in any encoding and with any labels that
    /// [`read`](crate::read::read) takes. There is at least one. A case outside the limits is read too; see
    /// [`Judge::breach`].
    ///
    /// # Errors
    /// When the text is in another form, or has a number that means nothing to this judge.
    pub fn read(&self, bytes: &[u8]) -> Result<Vec<Case>, ReadError> {
        let mut cases = read_exact(bytes, &self.form)?;
        for sample in self.samples {
            let known = read_exact(sample.input.as_bytes(), &self.form)?;
            for input in cases.chunk_by_mut(|_, next| next.number > 1).filter(|input| input.len() == known.len()) {
                if input.iter().zip(&known).all(|(case, own)| case.naming != Naming::Other && case.grid == own.grid) {
                    for (case, line) in input.iter_mut().zip(sample.output.lines()) {
                        case.is_sample = true;
                        case.expected.get_or_insert_with(|| line.to_owned());
                    }
                }
            }
        }
        Ok(cases.into_iter().map(|case| Case { grid: self.with_settings(case.grid), ..case }).collect())
    }

    /// One input with these cases, exactly as the judge would give it. `None` if its form has no way to say them, as
    /// with a wall among heights, or with two cases where it takes one.
    #[must_use]
    pub fn write(&self, cases: &[Grid]) -> Option<String> {
        self.form.write(&cases.iter().map(|grid| self.converted(grid)).collect::<Vec<_>>())
    }

    /// The grid in the form of this judge's problem.
    fn converted(&self, grid: &Grid) -> Grid {
        self.problem.layout.converted(grid).unwrap_or_else(|| grid.clone())
    }
}

impl PartialEq for Judge {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}
