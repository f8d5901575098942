//! A route problem as its statement puts it.
//!
//! No engine or solver sees this. The proof checker and the brute-force tests use it, so that a fault in a problem's
//! rule cannot vouch for itself.

/// How a route is scored, and which score is wanted.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Statement {
    /// The score of a route, from the values of its cells in order. There is at least one.
    pub score: fn(&[i128]) -> i128,
    /// Whether the best route has the highest score, and not the lowest.
    pub wants_highest: bool,
    /// What sort of score it is, which decides what a proof must show.
    pub scoring: Scoring,
}

/// How the score of a route follows from those of its moves.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// A route is as bad as its worst move.
    WorstMove,
    /// Each move adds to the score.
    Sum,
}

impl Statement {
    /// The route whose highest move is lowest.
    pub(crate) const fn lowest_maximum(score: fn(&[i128]) -> i128) -> Self {
        Self { score, wants_highest: false, scoring: Scoring::WorstMove }
    }

    /// The route whose lowest move is highest.
    pub(crate) const fn highest_minimum(score: fn(&[i128]) -> i128) -> Self {
        Self { score, wants_highest: true, scoring: Scoring::WorstMove }
    }

    pub(crate) const fn lowest_sum(score: fn(&[i128]) -> i128) -> Self {
        Self { score, wants_highest: false, scoring: Scoring::Sum }
    }
}
