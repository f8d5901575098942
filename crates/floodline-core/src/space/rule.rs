//! What makes one route better than another. Each engine is written once, against a rule.

use crate::grid::Side;

pub(crate) struct Rule {
    pub ends: Ends,
    pub score: Score,
    pub weight: Weight,
    /// The weight in pseudocode, with `$` for the cell that is entered.
    pub formula: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ends {
    StartToGoal,
    TopToBottom,
    LeftToRight,
    /// No route is wanted: every cell is a place to begin.
    Nowhere,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Score {
    /// Keep the largest weight on the route low.
    Largest,
    /// Keep the smallest weight on the route high.
    Smallest,
    /// Keep the sum of the weights low.
    Sum,
}

#[derive(Clone, Copy)]
pub(crate) enum Weight {
    /// From the heights before and after a move. Standing at the start is free.
    Move(fn(i64, i64) -> i64),
    /// From the height of each cell, the first one included.
    Cell(fn(i64) -> i64),
}

impl Rule {
    pub fn weight_code(&self, cell: &str) -> String {
        self.formula.replace('$', cell)
    }

    /// The sides that a crossing joins.
    pub fn sides(&self) -> &'static [Side] {
        match self.ends {
            Ends::TopToBottom => &[Side::Top, Side::Bottom],
            Ends::LeftToRight => &[Side::Left, Side::Right],
            Ends::StartToGoal | Ends::Nowhere => &[],
        }
    }
}
