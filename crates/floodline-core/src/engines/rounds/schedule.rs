//! The levels or turns at which islands are counted.

use std::sync::Arc;

use crate::grid::{Grid, narrow};

/// One occasion to count.
#[derive(Clone, Copy)]
pub(crate) struct Occasion {
    /// The water level in the grid's units, or the turn.
    pub level: i64,
    /// How many cells are land.
    pub land: u32,
    /// The index of the cell that a turn names.
    pub named: u32,
}

/// Each level at which water covers other cells, rising. The first lies just below the lowest cell, and covers none.
pub(crate) fn water_levels(grid: &Grid) -> Vec<Occasion> {
    let heights: Vec<i32> = grid.lowest_first().into_iter().map(|index| grid.values()[index as usize]).collect();
    let mut land = narrow(heights.len());
    let mut levels =
        vec![Occasion { level: heights.first().map_or(0, |&lowest| i64::from(lowest) - 1), land, named: 0 }];
    for equal in heights.chunk_by(i32::eq) {
        land -= narrow(equal.len());
        levels.push(Occasion { level: equal[0].into(), land, named: 0 });
    }
    levels
}

/// Each entry of a list.
pub(super) fn turns(list: &Grid) -> Arc<[Occasion]> {
    let mut land = 0;
    let occasion = |(turn, named): (i32, u32)| {
        land += u32::from(list.values()[named as usize] == turn);
        Occasion { level: turn.into(), land, named }
    };
    (1..).zip(list.entries()).map(occasion).collect()
}
