//! The number of groups of land.
//!
//! Nothing needs a label: sink each island as the scan first touches it, and count the sinkings.

use super::neighbours::Neighbours;
use crate::grid::{Grid, narrow};

/// The number of groups of cells that are neither zero nor walls.
pub(crate) fn islands(grid: &Grid) -> u64 {
    let (neighbours, has_diagonals) = (Neighbours::new(grid), grid.has_diagonals());
    let mut land: Vec<bool> = grid.values().iter().map(|&value| value != 0 && value != Grid::WALL).collect();
    let mut stack = Vec::new();
    let mut count = 0;
    for first in 0..land.len() {
        if !std::mem::take(&mut land[first]) {
            continue;
        }
        count += 1;
        stack.push(narrow(first));
        while let Some(cell) = stack.pop() {
            let mut sink = |next: usize| {
                if land.get_mut(next).is_some_and(std::mem::take) {
                    stack.push(narrow(next));
                }
            };
            neighbours.each(cell as usize, |_, next| sink(next));
            if has_diagonals {
                neighbours.each_corner(cell as usize, sink);
            }
        }
    }
    count
}
