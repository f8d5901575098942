//! The longest rising route, on [tiles of bits](super::tiles).
//!
//! Peel off every cell that has no lower neighbour left, all at once, and count the rounds until none is left. Only
//! the tiles beside what has just gone need another look. A tile stays listed for as long as it loses cells in
//! every round, so most rounds change the list little.

use super::tiles::{Part, Tiling, from_above, from_below, from_left, from_right, parts_of};
use crate::grid::Grid;

pub(crate) fn longest_climb(grid: &Grid) -> u32 {
    let tiling = Tiling::new(grid, false);
    let slopes = |offset| {
        let rises = tiling.pairs_where(grid, offset, |here, next| here < next);
        (rises, tiling.pairs_where(grid, offset, |here, next| here > next))
    };
    let ((rises_right, falls_right), (rises_down, falls_down)) = (slopes(1), slopes(grid.cols() as usize));
    let mut left = tiling.cells_where(grid, |value| value != Grid::WALL);
    // The cells that put a tile on the list when a neighbour goes: none while it is there, and otherwise all it has.
    let mut wakers = vec![0; left.len()];
    let mut listed = parts_of(&left);
    let mut rounds = 0;
    loop {
        let mut kept = 0;
        for nth in 0..listed.len() {
            let tile = listed[nth].tile;
            let (here, before, above) = (left[tile], tile - 1, tile - tiling.across);
            let has_lower = from_left(here & rises_right[tile], left[before] & rises_right[before])
                | from_above(here & rises_down[tile], left[above] & rises_down[above])
                | from_right(here, left[tile + 1]) & falls_right[tile]
                | from_below(here, left[tile + tiling.across]) & falls_down[tile];
            let cells = here & !has_lower;
            listed[kept] = Part { tile, cells };
            kept += usize::from(cells != 0);
            wakers[tile] = if cells == 0 { here } else { 0 };
        }
        if kept == 0 {
            return rounds;
        }
        listed.truncate(kept);
        for nth in 0..kept {
            let peeled = listed[nth];
            left[peeled.tile] ^= peeled.cells;
            tiling.beyond(
                peeled,
                #[inline(always)]
                |beyond| {
                    if beyond.cells & wakers[beyond.tile] != 0 {
                        wakers[beyond.tile] = 0;
                        listed.push(beyond);
                    }
                },
            );
        }
        rounds += 1;
    }
}
