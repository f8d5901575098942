//! The fewest moves with a limit on broken walls, without layers.
//!
//! A later arrival at a cell is worth following only if it has more breaks left than every earlier one.

use super::neighbours::Neighbours;
use crate::grid::{Grid, narrow};

pub(crate) fn break_walls(grid: &Grid) -> Option<i64> {
    let (neighbours, walls) = (Neighbours::new(grid), grid.values());
    let (start, goal) = (grid.index(grid.start()), narrow(grid.index(grid.goal())));
    // For each cell, one more than the most breaks that a route has had left there.
    let mut most_left = vec![0_u32; walls.len()];
    most_left[start] = grid.breaks().saturating_add(1) - walls[start].unsigned_abs();
    let (mut wave, mut next_wave) = (vec![(narrow(start), most_left[start])], Vec::new());
    wave.retain(|&(_, left)| left > 0);
    let mut moves = 0;
    while !wave.is_empty() {
        for (cell, left) in wave.drain(..) {
            if cell == goal {
                return Some(moves);
            }
            neighbours.each(cell as usize, |_, next| {
                let Some(most) = most_left.get_mut(next) else { return };
                let left = left - walls[next].unsigned_abs();
                if left > *most {
                    *most = left;
                    next_wave.push((narrow(next), left));
                }
            });
        }
        std::mem::swap(&mut wave, &mut next_wave);
        moves += 1;
    }
    None
}
