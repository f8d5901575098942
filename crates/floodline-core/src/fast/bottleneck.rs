//! Six problems are one: find the route whose worst move is least bad.
//!
//! Each says what a move costs, as an unsigned number in which less is better, and where the two ends are. A crossing
//! from top to bottom is a route whose ends are whole rows.

use super::flood::{BLOCKED, MoveCost, joining_level};
use crate::grid::Grid;

/// The height gained.
#[derive(Clone, Copy)]
struct Climb {
    /// All ones when walking backwards: flipping every bit of both heights turns the terrain upside down.
    flip: i32,
}

impl MoveCost for Climb {
    const ON_CELLS: bool = false;

    #[inline]
    fn cost(self, from: i32, to: i32) -> u32 {
        let foot = from ^ self.flip;
        if to == Grid::WALL { BLOCKED } else { (to ^ self.flip).max(foot).wrapping_sub(foot).cast_unsigned() }
    }

    fn reversed(self) -> Self {
        Self { flip: !self.flip }
    }
}

/// The height gained or lost.
#[derive(Clone, Copy)]
struct Difference;

impl MoveCost for Difference {
    const ON_CELLS: bool = false;

    #[inline]
    fn cost(self, from: i32, to: i32) -> u32 {
        if to == Grid::WALL { BLOCKED } else { from.abs_diff(to) }
    }
}

/// How far the cell entered is from the best height there could be. A wall wraps round to [`BLOCKED`] either way.
#[derive(Clone, Copy)]
struct Height {
    sign: i32,
}

impl Height {
    const LOW_IS_BEST: Self = Self { sign: 1 };
    const HIGH_IS_BEST: Self = Self { sign: -1 };

    fn at_level(self, level: u32) -> i64 {
        (i64::from(level) - i64::from(i32::MAX)) * i64::from(self.sign)
    }
}

impl MoveCost for Height {
    const ON_CELLS: bool = true;

    #[inline]
    fn cost(self, _from: i32, to: i32) -> u32 {
        to.wrapping_mul(self.sign).wrapping_add(i32::MAX).cast_unsigned()
    }
}

fn start_to_goal(grid: &Grid, rule: impl MoveCost) -> Option<u32> {
    let (start, goal) = (grid.index(grid.start()), grid.index(grid.goal()));
    joining_level(grid, rule, start..start + 1, goal..goal + 1)
}

fn top_to_bottom(grid: &Grid, rule: Height) -> Option<i64> {
    let cols = grid.cols() as usize;
    joining_level(grid, rule, 0..cols, grid.len() - cols..grid.len()).map(|level| rule.at_level(level))
}

/// The least, over routes, of the largest climb.
pub(crate) fn ladder(grid: &Grid) -> Option<i64> {
    start_to_goal(grid, Climb { flip: 0 }).map(i64::from)
}

/// The least, over routes, of the largest difference between neighbours.
pub(crate) fn effort(grid: &Grid) -> Option<i64> {
    start_to_goal(grid, Difference).map(i64::from)
}

/// The least, over routes, of the highest cell.
pub(crate) fn swim(grid: &Grid) -> Option<i64> {
    start_to_goal(grid, Height::LOW_IS_BEST).map(|level| Height::LOW_IS_BEST.at_level(level))
}

/// The greatest, over routes, of the lowest cell.
pub(crate) fn maximin(grid: &Grid) -> Option<i64> {
    start_to_goal(grid, Height::HIGH_IS_BEST).map(|level| Height::HIGH_IS_BEST.at_level(level))
}

/// The last day with a dry crossing: the list's length if no day cuts it, `None` if walls do.
pub(crate) fn last_day(grid: &Grid) -> Option<i64> {
    top_to_bottom(grid, Height::HIGH_IS_BEST).map(|flooded| flooded - 1)
}

/// The place in the list at which top first joins bottom.
pub(crate) fn percolation(grid: &Grid) -> Option<i64> {
    top_to_bottom(grid, Height::LOW_IS_BEST).filter(|&place| grid.days().is_none_or(|days| place <= i64::from(days)))
}
