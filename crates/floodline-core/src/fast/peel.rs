//! The longest rising route, on [tiles of bits](super::tiles).
//!
//! Peel off every cell that has no lower neighbour left, all at once, and count the rounds until none is left. Only
//! the tiles beside what has just gone need another look.

use super::tiles::{Part, Tiling, Wave, from_above, from_below, from_left, from_right};
use crate::grid::Grid;

pub(crate) fn longest_climb(grid: &Grid) -> u32 {
    let tiling = Tiling::new(grid, false);
    let slopes = |offset| {
        let rises = tiling.pairs_where(grid, offset, |here, next| here < next);
        (rises, tiling.pairs_where(grid, offset, |here, next| here > next))
    };
    let ((rises_right, falls_right), (rises_down, falls_down)) = (slopes(1), slopes(grid.cols() as usize));
    let mut left = tiling.cells_where(grid, |value| value != Grid::WALL);
    let (mut doubtful, mut peeled, mut rounds) = (Wave::new(tiling), Vec::new(), 0);
    doubtful.add_all(&left);
    loop {
        while let Some(Part { tile, .. }) = doubtful.pop() {
            let (here, before, above) = (left[tile], tile - 1, tile - tiling.across);
            let has_lower = from_left(here & rises_right[tile], left[before] & rises_right[before])
                | from_above(here & rises_down[tile], left[above] & rises_down[above])
                | from_right(here, left[tile + 1]) & falls_right[tile]
                | from_below(here, left[tile + tiling.across]) & falls_down[tile];
            peeled.push(Part { tile, cells: here & !has_lower });
        }
        if peeled.iter().all(|part| part.cells == 0) {
            return rounds;
        }
        for part in peeled.drain(..) {
            left[part.tile] ^= part.cells;
            let mut doubt = |Part { tile, cells }| doubtful.add(Part { tile, cells: cells & left[tile] });
            doubt(Part { cells: tiling.beside(part.cells), ..part });
            tiling.beyond(part, doubt);
        }
        rounds += 1;
    }
}
