//! Neighbours by index alone, with no padded copy of the grid and no division.
//!
//! A move off the top or bottom already lands outside the slice. A move off a side would wrap to another row, so it
//! needs to know whether the width divides the index: multiplying by 2⁶⁴ / width leaves the fractional part of
//! index / width, which is tiny exactly then.

use crate::grid::Grid;

#[derive(Clone, Copy, Debug)]
pub(super) struct Neighbours {
    cols: usize,
    /// One less than 2⁶⁴ / `cols` rounded up, so that it fits for one column too.
    reciprocal: u64,
}

impl Neighbours {
    pub fn new(grid: &Grid) -> Self {
        Self { cols: grid.cols() as usize, reciprocal: u64::MAX / u64::from(grid.cols()) }
    }

    /// Calls `visit` with 0 to 3 and the index above, left of, right of and below `cell`. An index above or below
    /// may lie outside the grid: the bounds check that `visit` needs anyway rejects it.
    #[expect(clippy::inline_always, reason = "four copies of `visit` give each direction its own branch history")]
    #[inline(always)]
    pub fn each(self, cell: usize, mut visit: impl FnMut(usize, usize)) {
        let starts_row = |cell: usize| (cell as u64).wrapping_mul(self.reciprocal.wrapping_add(1)) <= self.reciprocal;
        visit(0, cell.wrapping_sub(self.cols));
        if !starts_row(cell) {
            visit(1, cell - 1);
        }
        if !starts_row(cell + 1) {
            visit(2, cell + 1);
        }
        visit(3, cell + self.cols);
    }

    /// Calls `visit` with each index that touches `cell` at a corner. These too may lie outside the grid.
    pub fn each_corner(self, cell: usize, mut visit: impl FnMut(usize)) {
        self.each(cell, |direction, beside| {
            if matches!(direction, 1 | 2) {
                visit(beside.wrapping_sub(self.cols));
                visit(beside + self.cols);
            }
        });
    }

    /// Calls `visit` with the neighbours whose bits, numbered as in [`Self::each`], are set in `directions`.
    #[expect(clippy::inline_always, reason = "as for `each`")]
    #[inline(always)]
    pub fn chosen(self, cell: usize, directions: u8, mut visit: impl FnMut(usize)) {
        if directions & 1 != 0 {
            visit(cell - self.cols);
        }
        if directions & 2 != 0 {
            visit(cell - 1);
        }
        if directions & 4 != 0 {
            visit(cell + 1);
        }
        if directions & 8 != 0 {
            visit(cell + self.cols);
        }
    }

    /// The neighbour in `directions`, if there is exactly one.
    #[inline]
    pub fn sole(self, cell: usize, directions: u8) -> Option<usize> {
        match directions {
            1 => Some(cell - self.cols),
            2 => Some(cell - 1),
            4 => Some(cell + 1),
            8 => Some(cell + self.cols),
            _ => None,
        }
    }
}
