//! The longest rising route, on [tiles of bits](super::tiles).
//!
//! Peel off every cell that has no lower neighbour left, all at once, and count the rounds until none is left. Only
//! the tiles beside what has just gone need another look. A tile stays listed for as long as it loses cells in
//! every round, so most rounds change the list little.

use super::tiles::{Part, Tiling, from_above, from_below, from_left, from_right, parts_of};
use crate::grid::Grid;

/// For each cell of a tile, whether the neighbour on each side is lower.
struct Slopes {
    left: u64,
    right: u64,
    above: u64,
    below: u64,
}

fn slopes(tiling: Tiling, grid: &Grid) -> Vec<Slopes> {
    let [[rises_right, falls_right], [rises_down, falls_down]] = [1, grid.cols() as usize].map(|offset| {
        [
            tiling.pairs_where(grid, offset, |here, next| here < next),
            tiling.pairs_where(grid, offset, |here, next| here > next),
        ]
    });
    let of_tile = |tile: usize| Slopes {
        left: from_left(rises_right[tile], rises_right[tile.saturating_sub(1)]),
        right: falls_right[tile],
        above: from_above(rises_down[tile], rises_down[tile.saturating_sub(tiling.across)]),
        below: falls_down[tile],
    };
    (0..rises_right.len()).map(of_tile).collect()
}

pub(crate) fn longest_climb(grid: &Grid) -> u32 {
    let tiling: Tiling = Tiling::new(grid);
    let slopes = slopes(tiling, grid);
    let left = &mut tiling.cells_where(grid, |value| value != Grid::WALL)[..slopes.len()];
    // The cells that put a tile on the list when a neighbour goes: none while it is there, and otherwise all it has.
    let wakers = &mut vec![0; left.len()][..left.len()];
    let mut listed = parts_of(left);
    let mut rounds = 0;
    loop {
        let mut kept = 0;
        for nth in 0..listed.len() {
            let tile = listed[nth].tile;
            let (here, lower) = (left[tile], &slopes[tile]);
            let has_lower = from_left(here, left[tile - 1]) & lower.left
                | from_above(here, left[tile - tiling.across]) & lower.above
                | from_right(here, left[tile + 1]) & lower.right
                | from_below(here, left[tile + tiling.across]) & lower.below;
            let cells = here & !has_lower;
            listed[kept] = Part { tile, cells };
            kept += usize::from(cells != 0);
            wakers[tile] = std::hint::select_unpredictable(cells == 0, here, 0);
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
