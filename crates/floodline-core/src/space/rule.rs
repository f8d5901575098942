//! What makes one route better than another. Each engine is written once, against a rule.

use crate::grid::Side;

pub(crate) struct Rule {
    pub ends: Ends,
    pub score: Score,
    pub weight: Weight,
    /// The weight in pseudocode, with `$` for the cell that is entered.
    pub formula: &'static str,
    pub walls: Walls,
    /// Whether the grid chooses between four neighbours and eight.
    pub takes_diagonals: bool,
}

/// Which cells stop a route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Walls {
    /// Those that the grid marks as walls.
    Marked,
    /// Those that hold 1.
    Ones,
    /// Those that hold 1, once the route has broken as many of them as the grid allows.
    Breakable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ends {
    StartToGoal,
    TopToBottom,
    LeftToRight,
    /// No route is wanted: every cell is a place to begin.
    Nowhere,
    /// From every cell that holds 1, to all others.
    FromSources,
    /// From every cell on an edge of the grid, to all others.
    FromBorder,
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
    /// The fewest moves from start to goal. Other rules say how they differ from it.
    pub const PLAIN: Self = Self {
        ends: Ends::StartToGoal,
        score: Score::Sum,
        weight: Weight::Move(|_, _| 1),
        formula: "1",
        walls: Walls::Marked,
        takes_diagonals: false,
    };

    pub fn weight_code(&self, cell: &str) -> String {
        self.formula.replace('$', cell)
    }

    /// The sides that a crossing joins.
    pub fn sides(&self) -> &'static [Side] {
        match self.ends {
            Ends::TopToBottom => &[Side::Top, Side::Bottom],
            Ends::LeftToRight => &[Side::Left, Side::Right],
            _ => &[],
        }
    }
}
