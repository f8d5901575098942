//! Places on and around a grid.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell as people name it: rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cell {
    /// 1 is the top row.
    pub row: u32,
    /// 1 is the left column.
    pub col: u32,
}

impl Cell {
    /// The cell at `row` and `col`, both counted from 1.
    #[must_use]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// An edge of the grid, which union-find treats as one more node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// Touches the first row.
    Top,
    /// Touches the last row.
    Bottom,
    /// Touches the first column.
    Left,
    /// Touches the last column.
    Right,
}

impl Side {
    /// In the order of [`Direction::STRAIGHT`].
    pub(crate) const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];
}

/// A member of a union-find forest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Node {
    /// A cell of the grid.
    Cell(Cell),
    /// A whole edge of the grid.
    Side(Side),
}

/// A move to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
}

impl Direction {
    /// The order in which every method looks at neighbours. Step numbers in links depend on it.
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    pub const WITH_DIAGONALS: [Self; 8] =
        [Self::Up, Self::Right, Self::Down, Self::Left, Self::UpRight, Self::DownRight, Self::DownLeft, Self::UpLeft];

    /// The change in (row, column).
    pub const fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)][self as usize]
    }

    /// The straight move from a cell to its neighbour.
    pub fn between(from: Cell, to: Cell) -> Self {
        match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Ordering::Less, _) => Self::Up,
            (Ordering::Greater, _) => Self::Down,
            (_, Ordering::Less) => Self::Left,
            _ => Self::Right,
        }
    }

    pub const fn opposite(self) -> Self {
        Self::WITH_DIAGONALS[self as usize ^ 2]
    }
}
