//! What a shape says of its inputs beyond their sizes and ranges.

use serde::{Deserialize, Serialize};

use super::expr::{Comparison, Expr};

/// How sure an assumption is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    /// The statement promises it, so no input breaks it.
    Require,
    /// A guess. Inputs that break it are tried last, and a difference on one comes with a question.
    Assume,
    /// It is switched off.
    Ignore,
}

impl Strength {
    pub(crate) const ALL: [Self; 3] = [Self::Require, Self::Assume, Self::Ignore];

    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Require => "require",
            Self::Assume => "assume",
            Self::Ignore => "ignore",
        }
    }
}

/// Which sentence describes an assumption. Those that samples keep by mere chance most often come first, and are
/// questioned first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "they are the words of the language")]
pub enum AssumptionKind {
    Answer,
    Condition,
    Reachable,
    StronglyConnected,
    NoCycles,
    Forest,
    NoRepeats,
    Connected,
    Distinct,
    Rising,
    NoLoops,
    Cell,
    Border,
    Count,
    Diagonal,
    Symmetric,
}

/// One line of a shape that begins with `require`, `assume` or `ignore`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Assumption {
    /// From 1.
    pub line: usize,
    /// Its first word.
    pub strength: Strength,
    /// The rest of it.
    pub text: String,
    /// Which sentence describes it.
    pub kind: AssumptionKind,
    /// What that sentence is about: a symbol, some names, a vertex, or the opposites of a condition's comparisons.
    pub subjects: Vec<String>,
    /// A count as it is written, or the place of a cell.
    pub detail: String,
    /// The list or table that it is about.
    #[serde(skip)]
    pub(crate) item: usize,
    #[serde(skip)]
    pub(crate) rule: Rule,
}

#[derive(Clone, Debug)]
pub(crate) enum Rule {
    /// One of the comparisons holds. It is tested whenever this field, the last that they name, gets a value.
    Condition(usize, Vec<Comparison>),
    NoLoops,
    /// No two vertices are joined twice, whichever way round.
    NoRepeats,
    Connected,
    /// No cycle, even against the arcs.
    Forest,
    /// No cycle along the arcs.
    NoCycles,
    Reachable(Expr),
    StronglyConnected,
    /// No two lines are alike in these fields. With none, no two values are alike.
    Distinct(Vec<usize>),
    Rising,
    /// A value, and the least and the most times that it appears.
    Count(i64, Expr, Expr),
    /// A row and a column, from 1, and the value there.
    Cell(Expr, Expr, i64),
    Border(i64),
    Diagonal(i64),
    Symmetric,
}

impl Assumption {
    /// What is so in an input that breaks it, in English.
    #[must_use]
    pub fn breach(&self) -> String {
        let subject = self.subjects.join(if self.kind == AssumptionKind::Distinct { " and " } else { ", and " });
        let detail = &self.detail;
        match self.kind {
            AssumptionKind::Condition => subject,
            AssumptionKind::Answer => format!("{subject}, where answer is a number that the accepted program prints"),
            AssumptionKind::NoLoops => "an edge joins a vertex to itself".into(),
            AssumptionKind::NoRepeats => "two vertices are joined more than once".into(),
            AssumptionKind::Connected => "the graph is not connected".into(),
            AssumptionKind::Forest => "the graph has a cycle".into(),
            AssumptionKind::NoCycles => "the edges, taken one way as written, make a cycle".into(),
            AssumptionKind::Reachable => {
                format!("the edges, taken one way as written, do not lead from {subject} to every vertex")
            }
            AssumptionKind::StronglyConnected => {
                "the edges, taken one way as written, do not lead from every vertex to every other".into()
            }
            AssumptionKind::Distinct if subject.is_empty() => "a value is repeated".into(),
            AssumptionKind::Distinct => format!("two lines have the same {subject}"),
            AssumptionKind::Rising => "the values are not in rising order".into(),
            AssumptionKind::Count if detail.is_empty() => format!("no cell is {subject}"),
            AssumptionKind::Count => format!("the number of cells that are {subject} is not {detail}"),
            AssumptionKind::Cell => format!("the cell at ({detail}) is not {subject}"),
            AssumptionKind::Border => format!("the border is not all {subject}"),
            AssumptionKind::Diagonal => format!("the diagonal is not all {subject}"),
            AssumptionKind::Symmetric => "the table is not symmetric".into(),
        }
    }
}
