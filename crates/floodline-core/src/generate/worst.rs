//! For each problem, the grid that gives its slowest method the most work.

use super::relief::{PEAK, Size};
use super::{Rng, falling};

/// A plain, and a towering fence round the goal: every guess that is too low floods the whole plain first.
pub fn ladder(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32> {
    let size = Size::new(rows, cols);
    let tower = tower(size);
    size.fill(|row, col| if is_beside_goal(size, row, col) { tower } else { rng.between(1, 9) })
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

/// Grows with the grid, from two digits to 10⁹ at a million cells.
fn tower(size: Size) -> i32 {
    size.cells().saturating_mul(size.cells().isqrt()).clamp(99, 1_000_000_000)
}

fn is_beside_goal(size: Size, row: i32, col: i32) -> bool {
    row + col == size.steps() - 1
}
