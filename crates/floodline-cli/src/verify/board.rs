//! The checker's own view of a grid. A cell is its index, row by row.

use anyhow::{Context, Result, ensure};
use floodline_core::read::Layout;
use floodline_core::{Cell, Grid, Problem};
use serde::Deserialize;

/// A cell as a proof names it, counted from 1.
#[derive(Clone, Copy, Deserialize)]
pub struct Place {
    row: usize,
    col: usize,
}

pub struct Board {
    pub rows: usize,
    pub cols: usize,
    /// A wall has none. They are wide, so that no sum with a number from a proof can overflow.
    pub heights: Vec<Option<i128>>,
    pub start: usize,
    pub goal: usize,
    /// The length of the list, where heights are places in one.
    pub days: i128,
    /// How many walls a route may break.
    pub breaks: usize,
    has_diagonals: bool,
    decimals: usize,
}

impl Board {
    pub fn new(problem: &Problem, grid: &Grid) -> Self {
        let wall = if problem.layout() == Layout::Maze { 1 } else { Grid::WALL };
        let index = |cell: Cell| ((cell.row - 1) * grid.cols() + cell.col - 1) as usize;
        Self {
            rows: grid.rows() as usize,
            cols: grid.cols() as usize,
            heights: grid.values().iter().map(|&value| (value != wall).then_some(value.into())).collect(),
            start: index(grid.start()),
            goal: index(grid.goal()),
            days: grid.days().map_or(i128::MAX, i128::from),
            breaks: grid.breaks() as usize,
            has_diagonals: problem.takes_diagonals() && grid.has_diagonals(),
            decimals: grid.decimals().into(),
        }
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.heights.len()
    }

    pub fn is_list(&self) -> bool {
        self.days != i128::MAX
    }

    pub fn is_top(&self, cell: usize) -> bool {
        cell < self.cols
    }

    pub fn is_bottom(&self, cell: usize) -> bool {
        cell / self.cols == self.rows - 1
    }

    pub fn is_on_border(&self, cell: usize) -> bool {
        self.is_top(cell)
            || self.is_bottom(cell)
            || cell.is_multiple_of(self.cols)
            || (cell + 1).is_multiple_of(self.cols)
    }

    pub fn name(&self, cell: usize) -> String {
        format!("({}, {})", cell / self.cols + 1, cell % self.cols + 1)
    }

    /// The neighbours of a cell, walls included.
    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (row, col) = (cell / self.cols, cell % self.cols);
        let near = |line: usize, lines: usize| line.saturating_sub(1)..lines.min(line + 2);
        let block = near(row, self.rows).flat_map(move |y| near(col, self.cols).map(move |x| (y, x)));
        let touches =
            move |&(y, x): &(usize, usize)| (y, x) != (row, col) && (self.has_diagonals || y == row || x == col);
        block.filter(touches).map(|(y, x)| y * self.cols + x)
    }

    /// The cells of a chain that is on the board, unbroken, and has the right ends.
    pub fn chain(
        &self,
        places: &[Place],
        allows_diagonals: bool,
        begins: impl Fn(usize) -> bool,
        ends: impl Fn(usize) -> bool,
    ) -> Result<Vec<usize>> {
        let mut cells = Vec::new();
        for (at, &Place { row, col }) in places.iter().enumerate() {
            ensure!((1..=self.rows).contains(&row) && (1..=self.cols).contains(&col), "({row}, {col}) is off the grid");
            if let Some(last) = places[..at].last() {
                let gap = (last.row.abs_diff(row), last.col.abs_diff(col));
                ensure!(
                    matches!(gap, (0, 1) | (1, 0)) || ((allows_diagonals || self.has_diagonals) && gap == (1, 1)),
                    "it jumps to ({row}, {col})"
                );
            }
            cells.push((row - 1) * self.cols + col - 1);
        }
        ensure!(cells.first().is_some_and(|&cell| begins(cell)), "it does not begin where it must");
        ensure!(cells.last().is_some_and(|&cell| ends(cell)), "it does not end where it must");
        Ok(cells)
    }

    /// An answer in the units of the heights.
    pub fn units(&self, answer: &str) -> Result<i128> {
        let (whole, fraction) = answer.split_once('.').unwrap_or((answer, ""));
        let digits = format!("{whole}{fraction:0<places$}", places = self.decimals);
        let is_well_formed = fraction.len() <= self.decimals && whole.ends_with(|c: char| c.is_ascii_digit());
        let units = digits.parse::<i64>().ok().filter(|_| is_well_formed);
        units.map(i128::from).with_context(|| format!("{answer:?} cannot be the answer"))
    }
}
