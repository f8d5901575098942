//! An original problem's exact input, output and limits, on top of one of Floodline's problems.

mod fitting;
mod fitting_graphs;
mod limits;
mod output;
mod reply;
mod shrinking;

use std::fmt;
use std::time::Duration;

use floodline_shape::{Series, Shape};
use serde::Serialize;

pub use limits::Breach;
pub use output::Output;
pub use reply::Reply;

use super::problem::Problem;
use crate::formats::fields::{Content, Fields, Signature, Symbols};
use crate::formats::read::{Case, Naming, ReadError, read_exact};
use crate::grid::{Grid, Limits};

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
    declared: &'static Declaration,
    fields: Fields,
    limits: Limits,
}

/// All that there is to say of a judge.
pub(super) struct Declaration {
    /// The site's prefix, and the problem's number or name there.
    pub id: &'static str,
    pub title: &'static str,
    pub keywords: &'static str,
    pub problem: &'static Problem,
    /// As `name(first, second)`. It is empty where programs read stdin.
    pub function: &'static str,
    /// Its input with all its limits. [`Fields`] has the names that mean something.
    pub shape: &'static str,
    pub symbols: Symbols,
    pub has_diagonals: bool,
    pub output: Output,
    /// The milliseconds and megabytes, where they are known.
    pub allows: Option<(u64, u32)>,
    /// Whether slower languages get more time than that.
    pub gives_extra_time: bool,
    pub samples: &'static [Sample],
}

impl Declaration {
    /// What most judges have in common.
    pub const fn of(problem: &'static Problem) -> Self {
        Self {
            id: "",
            title: "",
            keywords: "",
            problem,
            function: "",
            shape: "",
            symbols: &[],
            has_diagonals: false,
            output: Output::Plain,
            allows: None,
            gives_extra_time: true,
            samples: &[],
        }
    }
}

/// The symbols of a map that holds its digits as they are.
pub(super) const BITS: Symbols = &[("0", 0), ("1", 1)];

pub(super) const fn sample(input: &'static str, output: &'static str) -> Sample {
    Sample { input, output }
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
    /// `school.programmers.co.kr`
    Programmers,
    /// `cses.fi`
    Cses,
}

/// An input from a problem's statement, with its output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Sample {
    /// In the judge's form.
    pub input: &'static str,
    /// With no final newline.
    pub output: &'static str,
}

impl Judge {
    /// # Panics
    /// If the shape is not in the language, which the tests would show.
    pub(super) fn new(declared: &'static Declaration) -> Self {
        let shape = Shape::parse(declared.shape).unwrap_or_else(|error| panic!("{}: {error}", declared.id));
        let content = match declared.problem.layout {
            layout if layout.is_graph() => Content::Graph,
            layout if layout.is_list() => Content::List,
            _ => Content::Grid,
        };
        let fields = Fields::new(shape, content, declared.symbols, declared.function);
        Self { declared, limits: limits::limits_of(&fields, declared.problem), fields }
    }

    /// Its name in links and on the command line.
    #[must_use]
    pub fn id(&self) -> &'static str {
        self.declared.id
    }

    /// The problem's name on its site.
    #[must_use]
    pub fn title(&self) -> &'static str {
        self.declared.title
    }

    /// More words to find it by: those of the title, in English or Korean.
    #[must_use]
    pub fn keywords(&self) -> &'static str {
        self.declared.keywords
    }

    /// Where it is set.
    #[must_use]
    pub fn site(&self) -> Site {
        match self.declared.id.split_once('-') {
            Some(("boj", _)) => Site::Baekjoon,
            Some(("kattis", _)) => Site::Kattis,
            Some(("programmers", _)) => Site::Programmers,
            Some(("cses", _)) => Site::Cses,
            _ => Site::Leetcode,
        }
    }

    /// Its number on that site, if the site has numbers.
    #[must_use]
    pub fn number(&self) -> Option<u32> {
        self.name_on_site().parse().ok()
    }

    fn name_on_site(&self) -> &'static str {
        self.declared.id.split_once('-').map_or(self.declared.id, |(_, name)| name)
    }

    /// The address of its statement.
    #[must_use]
    pub fn url(&self) -> String {
        match self.site() {
            Site::Baekjoon => format!("https://www.acmicpc.net/problem/{}", self.name_on_site()),
            Site::Kattis => format!("https://open.kattis.com/problems/{}", self.name_on_site()),
            Site::Programmers => {
                format!("https://school.programmers.co.kr/learn/courses/30/lessons/{}", self.name_on_site())
            }
            Site::Cses => format!("https://cses.fi/problemset/task/{}", self.name_on_site()),
            Site::Leetcode => {
                format!("https://leetcode.com/problems/{}/", self.declared.title.to_ascii_lowercase().replace(' ', "-"))
            }
        }
    }

    /// The question that it asks.
    #[must_use]
    pub fn problem(&self) -> &'static Problem {
        self.declared.problem
    }

    /// The method that it calls, unless its programs read stdin.
    #[must_use]
    pub fn signature(&self) -> Option<Signature> {
        self.fields.signature
    }

    /// What its inputs look like, with all their limits.
    #[must_use]
    pub fn shape(&self) -> &Shape {
        &self.fields.shape
    }

    /// Whether its cells have eight neighbours.
    #[must_use]
    pub fn has_diagonals(&self) -> bool {
        self.declared.has_diagonals
    }

    /// Its time limit before any allowance for a language, where that is known.
    #[must_use]
    pub fn time_limit(&self) -> Option<Duration> {
        self.declared.allows.map(|(milliseconds, _)| Duration::from_millis(milliseconds))
    }

    /// Whether slower languages get more than the time limit.
    #[must_use]
    pub fn gives_extra_time(&self) -> bool {
        self.declared.gives_extra_time
    }

    /// Its memory limit in megabytes before any allowance for a language, where that is known.
    #[must_use]
    pub fn memory_limit(&self) -> Option<u32> {
        self.declared.allows.map(|(_, megabytes)| megabytes)
    }

    /// Whether one input may hold several cases.
    #[must_use]
    pub fn has_cases(&self) -> bool {
        self.shape().series() != Series::One
    }

    /// The samples in its statement.
    #[must_use]
    pub fn samples(&self) -> &'static [Sample] {
        self.declared.samples
    }

    /// Reads every case of a text in this judge's form, in any encoding and with any labels that
    /// [`read`](crate::read::read) takes. There is at least one. A case outside the limits is read too; see
    /// [`Judge::breach`].
    ///
    /// # Errors
    /// When the text is in another form, or has a number that means nothing to this judge.
    pub fn read(&self, bytes: &[u8]) -> Result<Vec<Case>, ReadError> {
        let mut cases = read_exact(bytes, &self.fields)?;
        for sample in self.declared.samples {
            let known = read_exact(sample.input.as_bytes(), &self.fields)?;
            for input in cases.chunk_by_mut(|_, next| next.number > 1).filter(|input| input.len() == known.len()) {
                if input.iter().zip(&known).all(|(case, own)| case.naming != Naming::Other && case.grid == own.grid) {
                    let outputs = sample.output.splitn(known.len(), '\n');
                    for (case, output) in input.iter_mut().zip(outputs) {
                        case.is_sample = true;
                        case.expected.get_or_insert_with(|| output.to_owned());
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
        self.fields.write(&cases.iter().map(|grid| self.converted(grid)).collect::<Vec<_>>())
    }

    /// The grid in the form of this judge's problem.
    fn converted(&self, grid: &Grid) -> Grid {
        self.declared.problem.layout.converted(grid).unwrap_or_else(|| grid.clone())
    }
}

impl PartialEq for Judge {
    fn eq(&self, other: &Self) -> bool {
        self.declared.id == other.declared.id
    }
}

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.declared.id)
    }
}
