//! The least sum of cells on a route.
//!
//! The cost sits on the cell, so the first neighbour to be settled offers the best price there will ever be. Each
//! cell is queued once, its distance lives only in the queue, and one flag a cell is all the rest.

use super::neighbours::Neighbours;
use super::queue::RadixQueue;
use crate::grid::{Grid, narrow};

/// The least sum, both ends included. No cell may be negative.
pub(crate) fn cheapest(grid: &Grid) -> Option<i64> {
    let (values, neighbours) = (grid.values(), Neighbours::new(grid));
    let (start, goal) = (grid.index(grid.start()), grid.index(grid.goal()));
    let mut seen = vec![false; values.len()];
    let mut queue = RadixQueue::new();
    seen[start] = true;
    queue.push(u64::try_from(values[start]).ok()?, narrow(start));
    loop {
        let (sum, cell) = queue.pop(|_| true)?;
        if cell as usize == goal {
            return Some(sum.cast_signed());
        }
        neighbours.each(
            cell as usize,
            #[inline(always)]
            |_, next| {
                if seen.get(next) == Some(&false) {
                    seen[next] = true;
                    // A wall is negative.
                    if let Ok(cost) = u64::try_from(values[next]) {
                        queue.push(sum + cost, narrow(next));
                    }
                }
            },
        );
    }
}
