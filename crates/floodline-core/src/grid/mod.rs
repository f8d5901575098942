//! The input of a problem: a rectangle of heights and walls with a start and a goal, or else a graph.

mod answer;
mod cell;
mod edit;
mod graph;
mod graph_edit;
mod limits;
mod list;
mod number;
mod sort;

use std::sync::Arc;

use serde::Serialize;

pub use answer::Answer;
pub(crate) use cell::Direction;
pub use cell::{Cell, Node, Side};
pub use edit::{Edit, Stroke};
pub(crate) use graph::Names;
pub use graph::{Edge, Graph, Input, Query};
pub use graph_edit::GraphEdit;
pub(crate) use limits::Passage;
pub use limits::{Limits, Values};
pub use number::{BigCount, Count, Number};
pub(crate) use sort::sort_by_high_half;

/// Why a grid cannot be made, changed or solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its fields mean")]
pub enum GridError {
    #[error("a grid has 1 to {} cells, not {rows}×{cols}", Grid::MAX_CELLS)]
    BadSize { rows: u32, cols: u32 },
    #[error("a {rows}×{cols} grid cannot hold {found} values")]
    WrongLength { rows: u32, cols: u32, found: usize },
    #[error("{cell} is outside the {rows}×{cols} grid")]
    Outside { cell: Cell, rows: u32, cols: u32 },
    #[error("{cell} is a wall, so a route cannot start or end there")]
    OnWall { cell: Cell },
    #[error("a height lies within ±2147483647, counted in its last decimal place")]
    OutOfRange,
    #[error("{cell} is negative: walking to and fro over it could pay for ever, so costs must be 0 or more")]
    NegativeCost { cell: Cell },
    #[error("a cell holds a number, or # for a wall")]
    NotAHeight,
    #[error("a place in a list is a whole number from 1")]
    NotAPlace,
    #[error("each wall that may be broken takes another copy of the grid, and this grid has room for {most}")]
    TooManyBreaks { most: u32 },
    #[error("this problem is about a graph, not a grid")]
    NeedsGraph,
    #[error("this problem is about a grid, not a graph")]
    NeedsGrid,
    #[error("a graph has 1 to {} vertices, and at most as many edges that join them", Graph::MAX_SIZE)]
    BadGraph,
    #[error("a weight is a number within ±2147483647, counted in the last decimal place that any weight has")]
    NotAWeight,
}

/// A rectangle of heights and walls.
///
/// A list of cells (`last-day`, `percolation`, `new-land`) is a grid too: each cell holds its place in the list.
///
/// ```
/// use floodline_core::{Cell, Grid};
///
/// let grid = Grid::new(2, 2, vec![Grid::WALL, 5, 3, 4])?;
/// assert_eq!(grid.start(), Cell::new(1, 2));
/// assert_eq!(grid.height(Cell::new(2, 1)), Some(3));
/// # Ok::<(), floodline_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: u32,
    cols: u32,
    /// Row by row, in units of the last decimal place.
    values: Vec<i32>,
    decimals: u8,
    /// Set for a list of cells: its length. Cells that it leaves out hold `days + 1`.
    days: Option<u32>,
    /// The index of the cell that each repeat in a list names, in order. Only `new-land` keeps them.
    repeats: Vec<u32>,
    has_diagonals: bool,
    breaks: u32,
    /// Set when the cells stand for the vertices of a graph.
    graph: Option<Arc<Graph>>,
    /// Walls only when every cell is one.
    start: Cell,
    goal: Cell,
}

impl Grid {
    /// The value that marks a wall.
    pub const WALL: i32 = i32::MIN;
    /// The largest number of cells.
    pub const MAX_CELLS: usize = 1 << 24;
    /// The most decimal places that heights keep.
    pub const MAX_DECIMALS: u8 = 9;
    /// How many walls a route may break, unless [`Grid::with_breaks`] says otherwise.
    pub const USUAL_BREAKS: u32 = 1;

    /// Makes a grid from its values, row by row. Start is the first open cell and goal the last.
    ///
    /// # Errors
    /// When the size is 0 or past [`Grid::MAX_CELLS`], or `values` does not fill it.
    pub fn new(rows: u32, cols: u32, values: Vec<i32>) -> Result<Self, GridError> {
        if values.len() != Self::cell_count(rows, cols)? {
            return Err(GridError::WrongLength { rows, cols, found: values.len() });
        }
        let corner = Cell::new(1, 1);
        let mut grid = Self {
            rows,
            cols,
            values,
            decimals: 0,
            days: None,
            repeats: Vec::new(),
            has_diagonals: false,
            breaks: Self::USUAL_BREAKS,
            graph: None,
            start: corner,
            goal: corner,
        };
        (grid.start, grid.goal) = grid.default_ends();
        Ok(grid)
    }

    /// Checks a size before anything is allocated for it.
    pub(crate) fn cell_count(rows: u32, cols: u32) -> Result<usize, GridError> {
        (rows as usize)
            .checked_mul(cols as usize)
            .filter(|cells| (1..=Self::MAX_CELLS).contains(cells))
            .ok_or(GridError::BadSize { rows, cols })
    }

    /// Reads the values as hundredths (for 2), thousandths (for 3) and so on, up to [`Grid::MAX_DECIMALS`].
    #[must_use]
    pub fn with_decimals(mut self, decimals: u8) -> Self {
        self.decimals = decimals.min(Self::MAX_DECIMALS);
        if let Some(graph) = &mut self.graph {
            Arc::make_mut(graph).decimals = self.decimals;
        }
        self
    }

    /// Reads the values as places in a list of `days` entries: distinct, from 1, and `days + 1` if left out.
    pub(crate) fn with_days(self, days: u32) -> Self {
        Self { days: Some(days), decimals: 0, ..self }
    }

    /// Gives each cell eight neighbours, or four, in the problems that [take diagonals](crate::Problem::takes_diagonals).
    #[must_use]
    pub fn with_diagonals(self, has_diagonals: bool) -> Self {
        Self { has_diagonals, ..self }
    }

    /// Sets how many walls a route may break, in the problems that [take breaks](crate::Problem::takes_breaks).
    #[must_use]
    pub fn with_breaks(self, breaks: u32) -> Self {
        Self { breaks, ..self }
    }

    /// Takes over another grid's diagonals and breaks.
    pub(crate) fn with_settings_of(self, other: &Self) -> Self {
        self.with_diagonals(other.has_diagonals).with_breaks(other.breaks)
    }

    /// A grid of whole numbers, each made from a value of this one. Start and goal stay, even on a wall.
    #[must_use]
    pub fn mapped(&self, convert: impl Fn(i32) -> i32) -> Self {
        let values = self.values.iter().map(|&value| convert(value)).collect();
        Self { values, decimals: 0, days: None, repeats: Vec::new(), graph: None, ..*self }
    }

    /// This grid with another value in one cell, unless that is a wall.
    pub(crate) fn with_value(mut self, cell: Cell, value: i32) -> Self {
        if self.height(cell).is_some() {
            let index = self.index(cell);
            self.values[index] = value;
        }
        self
    }

    /// Moves the start.
    ///
    /// # Errors
    /// When `cell` is a wall or outside the grid.
    pub fn set_start(&mut self, cell: Cell) -> Result<(), GridError> {
        self.start = self.open_cell(cell)?;
        if let Some(graph) = &mut self.graph {
            Arc::make_mut(graph).start = Graph::vertex_at(cell);
        }
        Ok(())
    }

    /// Moves the goal.
    ///
    /// # Errors
    /// When `cell` is a wall or outside the grid.
    pub fn set_goal(&mut self, cell: Cell) -> Result<(), GridError> {
        self.goal = self.open_cell(cell)?;
        Ok(())
    }

    /// The number of rows.
    #[must_use]
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    #[must_use]
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Every value, row by row, in units of the last decimal place.
    #[must_use]
    pub fn values(&self) -> &[i32] {
        &self.values
    }

    /// The number of decimal places in a value.
    #[must_use]
    pub fn decimals(&self) -> u8 {
        self.decimals
    }

    /// So many units of the last decimal place, as the number that people read.
    #[must_use]
    pub fn number(&self, units: i64) -> Number {
        Number::new(units, self.decimals)
    }

    /// The length of the list, when the values are places in one. A cell that it leaves out holds one more.
    #[must_use]
    pub fn days(&self) -> Option<u32> {
        self.days
    }

    /// Whether cells that touch at a corner are neighbours, where a problem leaves the choice.
    #[must_use]
    pub fn has_diagonals(&self) -> bool {
        self.has_diagonals
    }

    /// How many walls a route may break, where a problem lets it break any.
    #[must_use]
    pub fn breaks(&self) -> u32 {
        self.breaks
    }

    /// Where routes begin.
    #[must_use]
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where routes end.
    #[must_use]
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// The value of a cell, or `None` for a wall or a cell outside the grid.
    #[must_use]
    #[inline]
    pub fn height(&self, cell: Cell) -> Option<i32> {
        self.contains(cell).then(|| self.value(cell)).filter(|&value| value != Self::WALL)
    }

    /// Whether the cell lies on the grid.
    #[must_use]
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(1) < self.rows && cell.col.wrapping_sub(1) < self.cols
    }

    /// The lowest and highest value, unless every cell is a wall.
    #[must_use]
    pub fn span(&self) -> Option<(i32, i32)> {
        // Subtracting 1 wraps a wall round to the top, out of the minimum's way.
        let lowest = self.values.iter().map(|value| value.wrapping_sub(1)).min()?.wrapping_add(1);
        let highest = *self.values.iter().max()?;
        (highest != Self::WALL).then_some((lowest, highest))
    }

    /// This grid as a list of cells: lowest first, ties in reading order, walls left as they are.
    #[must_use]
    pub fn to_days(&self) -> Self {
        if self.days.is_some() {
            return self.clone();
        }
        let order = self.lowest_first();
        let mut values = vec![Self::WALL; self.len()];
        for (day, &index) in (1..).zip(&order) {
            values[index as usize] = day;
        }
        Self { values, decimals: 0, days: Some(narrow(order.len())), repeats: Vec::new(), graph: None, ..*self }
    }

    /// The same values as plain heights.
    pub(crate) fn to_heights(&self) -> Self {
        Self { days: None, repeats: Vec::new(), ..self.clone() }
    }

    /// The indices of the open cells, lowest first and ties in reading order.
    pub(crate) fn lowest_first(&self) -> Vec<u32> {
        let open = (0u32..).zip(&self.values).filter(|&(_, &value)| value != Self::WALL);
        let keyed = open.map(|(index, &value)| u64::from(value.abs_diff(Self::WALL)) << 32 | u64::from(index));
        sort_by_high_half(keyed.collect())
    }

    /// Where start and goal are unless moved: the first and the last open cell.
    pub(crate) fn default_ends(&self) -> (Cell, Cell) {
        let is_open = |&value: &i32| value != Self::WALL;
        let first = self.values.iter().position(is_open).unwrap_or(0);
        let last = self.values.iter().rposition(is_open).unwrap_or(self.len() - 1);
        (self.cell(first), self.cell(last))
    }

    /// The number of cells.
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "no grid is empty")]
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// The place of a cell of the grid among [`Grid::values`].
    #[must_use]
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        ((cell.row - 1) * self.cols + cell.col - 1) as usize
    }

    /// The cell at a place among [`Grid::values`].
    #[must_use]
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        let index = narrow(index);
        Cell::new(index / self.cols + 1, index % self.cols + 1)
    }

    /// The value of a cell on the grid, [`Grid::WALL`] included.
    #[must_use]
    pub fn value(&self, cell: Cell) -> i32 {
        self.values[self.index(cell)]
    }

    /// The cells that are not walls, in reading order.
    pub(crate) fn open_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = (1..=self.rows).flat_map(|row| (1..=self.cols).map(move |col| Cell::new(row, col)));
        cells.filter(|&cell| self.value(cell) != Self::WALL)
    }

    /// The next cell in a direction, wall or not.
    #[inline]
    pub(crate) fn beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (down, right) = direction.offset();
        let next = Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        self.contains(next).then_some(next)
    }

    /// The next cell in a direction, if it is open.
    #[inline]
    pub(crate) fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.beside(cell, direction).filter(|&next| self.value(next) != Self::WALL)
    }

    /// The open cells above, right of, below and left of a cell.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::STRAIGHT.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    pub(crate) fn inside(&self, cell: Cell) -> Result<Cell, GridError> {
        if self.contains(cell) { Ok(cell) } else { Err(GridError::Outside { cell, rows: self.rows, cols: self.cols }) }
    }

    fn open_cell(&self, cell: Cell) -> Result<Cell, GridError> {
        self.height(self.inside(cell)?).map(|_| cell).ok_or(GridError::OnWall { cell })
    }
}

/// An index or a count of cells as `u32`, which halves the arrays that hold them.
#[expect(clippy::cast_possible_truncation, reason = "a grid has at most 2^24 cells")]
#[inline]
#[must_use]
pub fn narrow(index: usize) -> u32 {
    index as u32
}
