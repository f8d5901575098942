//! What the original of a problem promises about its input.

use crate::grid::Grid;

/// The inputs that a judge may give. Generators and [`shrink`](crate::shrink) keep to them, so that a program written
/// for the judge can read what they make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The fewest rows, and the fewest columns.
    pub min_side: u32,
    /// The most rows, and the most columns.
    pub max_side: u32,
    /// The most cells.
    pub max_cells: u32,
    /// Whether there are as many rows as columns.
    pub square: bool,
    /// The lowest value. A list of cells ignores it.
    pub lowest: i32,
    /// The highest value. Only [`Values::Any`] heeds it.
    pub highest: i32,
    /// How the values relate to each other.
    pub values: Values,
    /// Few judges know walls, so generators need to know which values stand in for them.
    pub(crate) passage: Passage,
}

/// How the values of a grid relate to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Values {
    /// Each is free within the range.
    Any,
    /// The lowest value and those after it, each once.
    Permutation,
    /// A list that names every cell once.
    Days,
    /// A list that names at least one cell. It may leave cells out, and name one twice.
    Entries,
}

/// Which cells let a route through, and so what a maze's corridors are made of. Its hedges are the opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    /// Low cells, or those early in the list, as in `percolation`. `islands` takes this too: its hedges are the land.
    Low,
    /// High cells, as in `maximin`, or those late in the list, as in `last-day`.
    High,
    /// Each cell lower than the one before, as in `downhill`.
    Falling,
    /// Cells that hold 0, between walls that hold 1. There is always a way round the walls.
    Open,
    /// Cells that hold 0, between thick walls that hold 1, which routes are meant to break.
    Walled,
    /// Cells that hold 0, and a few sources that hold 1, between real walls.
    Spreading,
}

impl Limits {
    /// Whether the judge could give this grid: one within the limits, of whole numbers, without walls unless it
    /// has them, and with start and goal in their corners.
    #[must_use]
    pub fn admits(&self, grid: &Grid) -> bool {
        self.admits_size(grid.rows(), grid.cols())
            && grid.decimals() == 0
            && (self.passage == Passage::Spreading || !grid.values().contains(&Grid::WALL))
            && (grid.start(), grid.goal()) == grid.default_ends()
            && match self.values {
                Values::Any => grid
                    .values()
                    .iter()
                    .all(|value| *value == Grid::WALL || (self.lowest..=self.highest).contains(value)),
                Values::Permutation => is_permutation(grid.values(), self.lowest),
                Values::Days => grid.days().is_some_and(|days| days as usize == grid.len()),
                Values::Entries => grid.days().is_some_and(|days| (1..=self.max_cells).contains(&days)),
            }
    }

    /// Whether the judge could give a grid of this size.
    pub(crate) fn admits_size(&self, rows: u32, cols: u32) -> bool {
        rows.min(cols) >= self.min_side
            && rows.max(cols) <= self.max_side
            && u64::from(rows) * u64::from(cols) <= u64::from(self.max_cells)
            && (rows == cols || !self.square)
    }

    /// Replaces values by their ranks where the limits ask for a permutation or a list.
    pub(crate) fn rank(&self, grid: Grid) -> Grid {
        match self.values {
            Values::Any => grid,
            Values::Days | Values::Entries => grid.to_days(),
            Values::Permutation => {
                let mut values = grid.values().to_vec();
                for (rank, index) in (self.lowest..).zip(grid.lowest_first()) {
                    values[index as usize] = rank;
                }
                Grid::new(grid.rows(), grid.cols(), values).unwrap_or(grid)
            }
        }
    }
}

fn is_permutation(values: &[i32], lowest: i32) -> bool {
    let mut seen = vec![false; values.len()];
    values.iter().all(|&value| {
        let slot = seen.get_mut(value.abs_diff(lowest) as usize);
        value >= lowest && slot.is_some_and(|seen| !std::mem::replace(seen, true))
    })
}
