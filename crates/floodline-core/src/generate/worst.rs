//! The grids that give the most work: one for each problem's slowest method, and others that single methods declare.

use super::relief::{PEAK, Size};
use super::{Rng, falling, mazes, walled};

const TALLEST: i32 = 1_000_000_000;

/// A plain, and a towering fence round the goal: every guess that is too low floods the whole plain first.
pub fn ladder(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    fenced(size, tower(size), rng)
}

/// [`ladder`] upside down: a plateau, and a moat round the goal.
pub fn maximin(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    let tower = tower(Size::new(rows, cols));
    ladder(rows, cols, rng).into_iter().map(|height| tower + 1 - height).collect()
}

/// Water rises from the bottom row, so a search from each top cell walks all the dry land and fails.
pub fn last_day(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    percolation(rows, cols, rng).into_iter().rev().collect()
}

/// A slope that ends at a ridge above the bottom row. Its countless routes are all dead ends, which count 0.
pub fn downhill(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    let mut heights = falling::slope(size);
    if size.rows > 1 {
        let ridge = heights[0] + 1;
        heights[size.index(size.rows - 2, 1)..size.index(size.rows - 1, 0)].fill(ridge);
    }
    heights
}

/// One cheap cell among dear ones: the estimate of A* is of little use, and every cell is settled.
pub fn cheapest(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    Size::new(rows, cols).fill(|row, col| if row + col == 0 { 1 } else { rng.between(7, 9) })
}

/// One continent with a few ponds. Each new cell becomes the root, so the cell above it lies a whole row deep.
pub fn islands(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    Size::new(rows, cols).fill(|_, _| i32::from(rng.below(24) != 0))
}

/// Sites open from the top row down, so every guess fills all that is open and the last row decides.
pub fn percolation(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    let band = PEAK / size.rows;
    size.fill(|row, _| row * band + rng.between(0, band - 1))
}

/// [`ladder`] with the tallest fence that the limits allow, so that a binary search makes the most guesses.
pub fn tallest_fence(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    fenced(Size::new(rows, cols), TALLEST, rng)
}

/// [`tallest_fence`] upside down.
pub fn deepest_moat(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    tallest_fence(rows, cols, rng).into_iter().map(|height| TALLEST + 1 - height).collect()
}

/// A random order, but the bottom row comes last: nearly every cell is added before top and bottom meet.
pub fn bottom_row_last(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    size.fill(|row, _| if row == size.rows - 1 { PEAK } else { rng.between(0, PEAK - 1) })
}

/// [`bottom_row_last`] for a method that goes through the days backwards.
pub fn bottom_row_first(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    bottom_row_last(rows, cols, rng).into_iter().map(|day| PEAK - day).collect()
}

/// A random order, but the right column comes last: nearly every cell is added before the banks meet.
pub fn right_column_last(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    size.fill(|_, col| if col == size.cols - 1 { PEAK } else { rng.between(0, PEAK - 1) })
}

/// A slope down to a goal that is too high to step onto: every move right or down is made, and no route counts.
pub fn raised_goal(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    let mut heights = falling::slope(size);
    heights[size.index(size.rows - 1, size.cols - 1)] = heights[0];
    heights
}

/// Higher towards the goal, so that a search reaches every cell that its guess allows.
pub fn rising(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    Size::new(rows, cols).fill(|row, col| row + col)
}

/// One island with no water at all.
pub fn all_land(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    Size::new(rows, cols).fill(|_, _| 1)
}

/// No walls at all: the shortest routes to a cell are countless, and each queues it once if it is marked too late.
pub fn open_field(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    Size::new(rows, cols).fill(|_, _| 0)
}

/// An open field with the goal walled in, so that no estimate saves any of it.
pub fn walled_goal(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    size.fill(|row, col| (row + col > 0 && row + col >= size.steps() - 2 && row + col < size.steps()).into())
}

/// Half wall and half open field: there is a search for each wall, and each covers the field.
pub fn half_walled(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    size.fill(|row, col| {
        (i64::from(row - 1) * i64::from(size.cols) > i64::from(col + 1) * i64::from(size.rows) - 1).into()
    })
}

/// A wall on every fourth cell, and none in the way, so that nearly every cell is reached in every layer.
pub fn pillars(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    size.fill(|row, col| (row % 2 == 1 && col % 2 == 1 && row + col < size.steps()).into())
}

/// One source at the end of one long corridor, so that there are half as many days as cells.
pub fn long_corridor(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    walled::marked(mazes::spiral(Size::new(rows, cols)).into_iter().map(|depth| (depth == 0).into()).collect())
}

/// One source in a corner of an open field.
pub fn lone_source(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    walled::marked(open_field(rows, cols, rng))
}

/// Every route that goes only right and down rises.
pub fn rising_slope(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    Size::new(rows, cols).fill(|row, col| 1 + row + col)
}

/// A high rim round a rough floor: every cell inside holds water.
pub fn basin(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    let is_inside = |row, col| size.contains(row - 1, col - 1) && size.contains(row + 1, col + 1);
    size.fill(|row, col| if is_inside(row, col) { rng.between(1, 89) } else { rng.between(90, 99) })
}

/// A plateau with a pit of every depth: there are as many levels as the judge allows, and each leaves nearly all dry.
pub fn pitted_plateau(rows: u32, cols: u32, _: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    let gap = (size.cells() / 100).max(1);
    size.fill(|row, col| if (row * size.cols + col) % gap == 0 { 1 + (row * size.cols + col) / gap } else { 100 })
}

/// Grows with the grid, from two digits to 10⁹ at a million cells.
fn tower(size: Size) -> i32 {
    size.cells().saturating_mul(size.cells().isqrt()).clamp(99, TALLEST)
}

fn fenced(size: Size, fence: i32, rng: &mut Rng) -> Vec<i32> {
    size.fill(|row, col| if row + col == size.steps() - 1 { fence } else { rng.between(1, 9) })
}
