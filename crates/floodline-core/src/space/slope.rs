//! Routes that fall at every step, or rise at every step. Neither can come back to a cell.

use crate::grid::{Cell, Grid};
use crate::trace::Event;

/// Which such routes are meant, and what is asked about them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slope {
    /// How many fall from the start to the goal.
    Downhill,
    /// How many rise, from any cell to any.
    AllClimbs,
    /// The most cells on one that rises.
    LongestClimb,
}

impl Slope {
    #[inline]
    pub fn allows(self, grid: &Grid, from: Cell, to: Cell) -> bool {
        if self == Self::Downhill { grid.value(to) < grid.value(from) } else { grid.value(to) > grid.value(from) }
    }

    /// What is said of a move that it does not allow.
    #[inline]
    pub fn refusal(self, from: Cell, to: Cell) -> Event {
        if self == Self::Downhill { Event::NotLower { from, to } } else { Event::NotHigher { from, to } }
    }

    /// [`Slope::allows`] in pseudocode.
    pub fn test_code(self) -> &'static str {
        if self == Self::Downhill { "h[v] < h[u]" } else { "h[v] > h[u]" }
    }
}
