//! What a problem takes its cells to be, and how any grid becomes that.
//!
//! ```text
//! maze, walls     0 open, 1 wall. No cell is marked as a wall, so a route can break one, and an end can lie on one
//! sources         0 to be reached, 1 a source, and marked walls
//! lists           each cell holds its place
//! ```

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Note;
use crate::grid::Grid;

/// What a problem's judge format holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// `ROWS COLS`, then the rows.
    Heights,
    /// `ROWS COLS`, then one `r c` a day.
    Flood,
    /// `N`, then one `r c` a site.
    Sites,
    /// `ROWS COLS`, then rows in which 1 is a wall. If the first and the last cell hold 1, then 0 is.
    Maze,
    /// `ROWS COLS`, then rows in which 1 is a wall that can be broken.
    Walls,
    /// `ROWS COLS`, then rows in which 1 is a source and −1 a wall.
    Sources,
    /// `ROWS COLS`, then one `r c` a turn. A cell may come twice.
    Additions,
    /// `V E`, then one `u v w` an edge, which runs from `u` to `v`.
    Directed,
    /// `V E`, then one `u v w` an edge, which runs both ways.
    Undirected,
    /// `N`, then one `p q` a union.
    Pairs,
    /// `V E`, then one `u v` an edge, which runs both ways.
    Links,
    /// `V E`, then one `u v` an edge, which runs from `u` to `v`.
    Arcs,
}

impl Layout {
    /// Whether the input is a list of cells, and not a table.
    #[must_use]
    pub fn is_list(self) -> bool {
        matches!(self, Self::Flood | Self::Sites | Self::Additions)
    }

    /// Whether values only tell kinds of cell apart: open, wall or source.
    #[must_use]
    pub fn is_map(self) -> bool {
        matches!(self, Self::Maze | Self::Walls | Self::Sources)
    }

    /// Whether the input is a [`Graph`](crate::Graph).
    #[must_use]
    pub fn is_graph(self) -> bool {
        matches!(self, Self::Directed | Self::Undirected | Self::Pairs | Self::Links | Self::Arcs)
    }

    /// Whether it is a graph whose weights matter.
    #[must_use]
    pub fn is_weighted(self) -> bool {
        matches!(self, Self::Directed | Self::Undirected)
    }

    /// Whether it is a graph whose edges may run one way or both.
    #[must_use]
    pub fn has_direction(self) -> bool {
        matches!(self, Self::Directed | Self::Links | Self::Arcs)
    }

    /// Whether it is a graph whose start may be chosen.
    #[must_use]
    pub fn has_start(self) -> bool {
        matches!(self, Self::Directed | Self::Links)
    }

    /// The grid in this layout's own form. One that has that form already is shared.
    pub(crate) fn fit(self, grid: &Arc<Grid>) -> Arc<Grid> {
        self.converted(grid).map_or_else(|| Arc::clone(grid), Arc::new)
    }

    /// The same, or `None` if that is the grid itself.
    pub(crate) fn converted(self, grid: &Grid) -> Option<Grid> {
        let converted = match self {
            Self::Directed | Self::Undirected | Self::Pairs | Self::Links | Self::Arcs => return None,
            Self::Heights => return grid.days().map(|_| grid.to_heights()),
            Self::Flood | Self::Sites => return grid.days().is_none().then(|| grid.to_days()),
            Self::Additions if grid.names_every_entry() => return None,
            Self::Additions => {
                let list = grid.to_days();
                list.listing(&list.entries())
            }
            Self::Maze | Self::Walls | Self::Sources if self.is_own_table(grid) => return None,
            Self::Maze | Self::Walls if has_numbered_walls(grid) => grid.mapped(|value| (value != 0).into()),
            Self::Maze | Self::Walls => grid.mapped(|value| (value == Grid::WALL).into()),
            Self::Sources => match source_value(grid) {
                Some(1) => grid.mapped(|value| if value < 0 { Grid::WALL } else { value }),
                Some(_) => grid.mapped(|value| if value <= 0 { Grid::WALL } else { value - 1 }),
                None => from_start(grid),
            },
        };
        (converted != *grid).then_some(converted)
    }

    /// Whether it holds only 0, 1 and, among sources, walls. One quick pass spares a large grid several slow ones.
    fn is_own_table(self, grid: &Grid) -> bool {
        let wall = if self == Self::Sources { Grid::WALL } else { 0 };
        let bits = |values: &[i32]| values.iter().fold(0, |bits, &value| bits | if value == wall { 0 } else { value });
        grid.values().chunks(1024).all(|values| (0..=1).contains(&bits(values)))
            && grid.decimals() == 0
            && grid.days().is_none()
    }

    /// How a problem of this layout takes a grid that came in another form, where that needs saying.
    #[must_use]
    pub fn conversion(self, grid: &Grid) -> Option<Note> {
        match self {
            _ if self.is_graph() => None,
            _ if self.is_list() => grid.days().is_none().then_some(Note::HeightsAsOrder),
            Self::Heights => grid.days().map(|_| Note::OrderAsHeights),
            _ if self.is_own_table(grid) => None,
            Self::Sources => source_value(grid)
                .map_or(Some(Note::StartIsSource), |value| (value == 2).then_some(Note::TwosAreSources)),
            _ if !has_numbered_walls(grid) => Some(Note::HeightsIgnored),
            _ => grid.span().is_some_and(|(_, wall)| wall > 1).then_some(Note::NonZeroAreWalls),
        }
    }
}

/// Whether the cells are 0 and one other number, or all 1.
pub(super) fn has_numbered_walls(grid: &Grid) -> bool {
    match grid.span().filter(|_| grid.days().is_none()) {
        Some((0, wall)) => grid.values().iter().all(|value| [0, wall, Grid::WALL].contains(value)),
        Some((1, 1)) => grid.decimals() == 0 && !grid.values().contains(&Grid::WALL),
        _ => false,
    }
}

pub(crate) fn has_numbers_in_corners(grid: &Grid) -> bool {
    [0, grid.len() - 1].iter().all(|&corner| grid.values()[corner] > 0) && !grid.values().contains(&Grid::WALL)
}

/// The number that marks a source: 1 among −1 and 0, or 2 among 0 and 1.
pub(super) fn source_value(grid: &Grid) -> Option<i32> {
    let is_within = |lowest: i32| {
        let fits = |value: i32| (value == Grid::WALL) | (lowest..=lowest + 2).contains(&value);
        grid.values().chunks(1024).all(|values| values.iter().fold(true, |all_fit, &value| all_fit & fits(value)))
    };
    [1, 2].into_iter().find(|source| grid.decimals() == 0 && grid.days().is_none() && is_within(source - 2))
}

/// The start is the one source.
fn from_start(grid: &Grid) -> Grid {
    grid.mapped(|value| if value == Grid::WALL { value } else { 0 }).with_value(grid.start(), 1)
}
