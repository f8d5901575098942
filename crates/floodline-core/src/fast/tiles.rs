//! Sets of cells as bits, in tiles of 8×8, so that one shift moves up to 64 cells at once.
//!
//! A tile's lowest byte is its left column, and a byte's lowest bit is at the top. Empty tiles lie all round the grid.
//! Whole rows of bits would not do: a wave crosses every row, and has only a cell or two in each.

use crate::grid::{Cell, Grid};

const SIDE: usize = 8;
const TOP_EDGE: u64 = 0x0101_0101_0101_0101;
const BOTTOM_EDGE: u64 = TOP_EDGE << (SIDE - 1);

/// Some cells of one tile.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub tile: usize,
    pub cells: u64,
}

impl Part {
    pub const NOWHERE: Self = Self { tile: 0, cells: 0 };
}

/// How a grid is cut into tiles. Diagonals are a constant, so that no loop has to ask about them.
#[derive(Clone, Copy)]
pub(super) struct Tiling<const HAS_DIAGONALS: bool = false> {
    cols: usize,
    /// The tiles in a row of them.
    pub across: usize,
    len: usize,
}

impl<const HAS_DIAGONALS: bool> Tiling<HAS_DIAGONALS> {
    pub fn new(grid: &Grid) -> Self {
        let (rows, cols) = (grid.rows() as usize, grid.cols() as usize);
        let across = cols.div_ceil(SIDE) + 1;
        Self { cols, across, len: (rows.div_ceil(SIDE) + 2) * across + 2 }
    }

    fn tile(self, row: usize, col: usize) -> usize {
        (row / SIDE + 1) * self.across + col / SIDE + 1
    }

    pub fn part(self, cell: Cell) -> Part {
        let (row, col) = (cell.row as usize - 1, cell.col as usize - 1);
        Part { tile: self.tile(row, col), cells: 1 << (col % SIDE * SIDE + row % SIDE) }
    }

    pub fn cells_where(self, grid: &Grid, test: impl Fn(i32) -> bool) -> Vec<u64> {
        self.pairs_where(grid, 0, |value, _| test(value))
    }

    /// The cells whose value passes a test against the one that comes `offset` places later.
    pub fn pairs_where(self, grid: &Grid, offset: usize, test: impl Fn(i32, i32) -> bool) -> Vec<u64> {
        let mut tiles = vec![0; self.len];
        // As wide as the values, so that nothing is narrowed until a row of tiles is whole.
        let mut columns = vec![0u32; self.cols.next_multiple_of(SIDE)];
        let mut bytes = Vec::new();
        let later = grid.values().get(offset..).unwrap_or_default();
        let band = SIDE * self.cols;
        for (nth, (values, others)) in grid.values().chunks(band).zip(later.chunks(band)).enumerate() {
            for (row, (values, others)) in values.chunks(self.cols).zip(others.chunks(self.cols)).enumerate() {
                for ((column, &value), &other) in columns.iter_mut().zip(values).zip(others) {
                    *column |= if test(value, other) { 1 << row } else { 0 };
                }
            }
            bytes.clear();
            bytes.extend(columns.iter_mut().map(|column| std::mem::take(column).to_le_bytes()[0]));
            for (tile, &eight) in tiles[self.tile(nth * SIDE, 0)..].iter_mut().zip(bytes.as_chunks().0) {
                *tile = u64::from_le_bytes(eight);
            }
        }
        tiles
    }

    /// The neighbours of some cells that lie in their own tile.
    #[inline]
    pub fn beside(cells: u64) -> u64 {
        let sideways = from_left(cells, 0) | from_right(cells, 0);
        let stacked = if HAS_DIAGONALS { cells | sideways } else { cells };
        sideways | from_above(stacked, 0) | from_below(stacked, 0)
    }

    /// The cells of a tile that may have a neighbour of `set` in another. With diagonals, that is its whole rim.
    #[inline]
    pub fn exits(self, tile: usize, set: impl Fn(usize) -> u64) -> u64 {
        let [above, left, right, below] = [tile - self.across, tile - 1, tile + 1, tile + self.across]
            .map(|other| if HAS_DIAGONALS { u64::MAX } else { set(other) });
        from_above(0, above) | from_left(0, left) | from_right(0, right) | from_below(0, below)
    }

    /// Calls `visit` with some cells' neighbours in each other tile. Most of those parts are empty.
    #[expect(clippy::inline_always, reason = "each direction gets its own copy of `visit`")]
    #[inline(always)]
    pub fn beyond(self, Part { tile, cells }: Part, mut visit: impl FnMut(Part)) {
        let (mut left, mut right, mut stacked) = (from_right(0, cells), from_left(0, cells), cells);
        if HAS_DIAGONALS {
            for (tile, cells) in [(tile - 1, &mut left), (tile + 1, &mut right)] {
                visit(Part { tile: tile - self.across, cells: from_below(0, *cells) });
                visit(Part { tile: tile + self.across, cells: from_above(0, *cells) });
                *cells |= from_above(*cells, 0) | from_below(*cells, 0);
            }
            stacked |= from_left(cells, 0) | from_right(cells, 0);
        }
        visit(Part { tile: tile - self.across, cells: from_below(0, stacked) });
        visit(Part { tile: tile - 1, cells: left });
        visit(Part { tile: tile + 1, cells: right });
        visit(Part { tile: tile + self.across, cells: from_above(0, stacked) });
    }
}

/// The tiles of a set that are not empty.
pub(super) fn parts_of(set: &[u64]) -> Vec<Part> {
    set.iter().enumerate().map(|(tile, &cells)| Part { tile, cells }).filter(|part| part.cells != 0).collect()
}

/// The cells of a tile whose left neighbour is among `own`, or among `other` in the tile on that side.
#[inline]
pub(super) fn from_left(own: u64, other: u64) -> u64 {
    own << SIDE | other >> (SIDE * (SIDE - 1))
}

#[inline]
pub(super) fn from_right(own: u64, other: u64) -> u64 {
    own >> SIDE | other << (SIDE * (SIDE - 1))
}

#[inline]
pub(super) fn from_above(own: u64, other: u64) -> u64 {
    (own & !BOTTOM_EDGE) << 1 | (other & BOTTOM_EDGE) >> (SIDE - 1)
}

#[inline]
pub(super) fn from_below(own: u64, other: u64) -> u64 {
    (own & !TOP_EDGE) >> 1 | (other & TOP_EDGE) << (SIDE - 1)
}
