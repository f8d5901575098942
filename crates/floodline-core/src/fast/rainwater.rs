//! The water that stays on a grid.
//!
//! Few cells need ordering. One under the water is at its level already. One on a slope that rises from the water is
//! dry, and so is any above it. Only a dry cell with lower ground behind it has to wait its turn. Most such ground is a
//! pit of one cell, so those are filled beforehand.

use std::hint::select_unpredictable;

use super::picked::Picked;
use super::queue::RadixQueue;
use crate::grid::{Grid, narrow};

/// The height of a cell that has been reached, and of a wall.
const TAKEN: u32 = 0;

#[inline]
fn height_of(value: i32) -> u32 {
    (value ^ Grid::WALL).cast_unsigned()
}

/// Each cell's height until it is reached, between two rows of taken cells. A move off a side wraps round to another
/// cell of the border, and those are all taken from the start.
struct Ground {
    heights: Vec<u32>,
    cols: usize,
}

impl Ground {
    /// No water stands lower than all four of a cell's neighbours, so each inner cell is raised that far.
    fn with_pits_filled(grid: &Grid) -> Self {
        let values = grid.values();
        let cols = grid.cols() as usize;
        let mut heights = Vec::with_capacity(values.len() + 2 * cols);
        heights.resize(cols, TAKEN);
        for (nth, row) in values.chunks(cols).enumerate() {
            let first = heights.len();
            heights.extend(row.iter().map(|&value| height_of(value)));
            if nth > 0 && nth + 1 < grid.rows() as usize && cols > 2 {
                let inner = &mut heights[first + 1..first + cols - 1];
                let from = |index: usize| &values[index..][..cols - 2];
                let middle = nth * cols + 1;
                let sideways = from(middle - 1).iter().zip(from(middle + 1)).map(|(&left, &right)| left.min(right));
                let upright = from(middle - cols).iter().zip(from(middle + cols)).map(|(&up, &down)| up.min(down));
                for (height, (one, other)) in inner.iter_mut().zip(sideways.zip(upright)) {
                    let floor = height_of(one.min(other)) & u32::from(*height != TAKEN).wrapping_neg();
                    *height = floor.max(*height);
                }
            }
        }
        heights.resize(values.len() + 2 * cols, TAKEN);
        Self { heights, cols }
    }

    /// How much the cells that are not taken have been raised in all.
    fn filling(&self, grid: &Grid) -> u64 {
        let raised = |(&height, &value): (&u32, &i32)| u64::from(height.saturating_sub(height_of(value)));
        self.heights[self.cols..].iter().zip(grid.values()).map(raised).sum()
    }

    /// A cell's neighbours, each with its height.
    #[inline(always)]
    fn around(&self, cell: u32) -> [(u32, u32); 4] {
        let cols = narrow(self.cols);
        [cell - cols, cell - 1, cell + 1, cell + cols].map(|next| (next, self.heights[next as usize]))
    }

    #[inline(always)]
    fn leads_on(&self, cell: u32) -> bool {
        self.around(cell).into_iter().fold(TAKEN, |any, (_, height)| any | height) != TAKEN
    }
}

#[expect(clippy::cast_possible_truncation, reason = "each key is a height")]
pub(crate) fn rainwater(grid: &Grid) -> i64 {
    let mut ground = Ground::with_pits_filled(grid);
    let mut water = ground.filling(grid);
    let mut rim = RadixQueue::new();
    let (cells, cols) = (grid.len(), ground.cols);
    let ends_of_rows = (0..cells).step_by(cols).flat_map(|first| [first, first + cols - 1]);
    for cell in (0..cols).chain(cells - cols..cells).chain(ends_of_rows).map(|index| index + cols) {
        if let height @ 1.. = std::mem::replace(&mut ground.heights[cell], TAKEN) {
            rim.push(height.into(), narrow(cell));
        }
    }
    let mut reached = Picked::default();
    let mut shore = Picked::default();
    while let Some((level, lowest)) = rim.pop(|cell| ground.leads_on(cell)) {
        let level = level as u32;
        reached.pick([([lowest, level], true)]);
        while let Some([cell, here]) = reached.pop() {
            water += u64::from(level.saturating_sub(here));
            // Water reaches every neighbour, and dry ground only those that are no lower.
            let least = select_unpredictable(here > level, here, TAKEN + 1);
            let around = ground.around(cell);
            let mut lower = TAKEN;
            for (next, height) in around {
                let left = select_unpredictable(height >= least, TAKEN, height);
                ground.heights[next as usize] = left;
                lower |= left;
            }
            reached.pick(around.map(|(next, height)| ([next, height], height >= least)));
            shore.pick([([cell, here], lower != TAKEN)]);
        }
        while let Some([cell, height]) = shore.pop() {
            if ground.leads_on(cell) {
                rim.push(height.into(), cell);
            }
        }
    }
    // No water counts where walls shut it in.
    (water - ground.filling(grid)).cast_signed()
}
