//! Seeded grids that are the same on every platform.
//!
//! A shape draws a relief at any scale, which is then fitted to the problem's [`Limits`]. Only integers are used, and
//! golden tests pin the results, because a link carries just the shape, the size and the seed.

mod falling;
mod graphs;
mod hills;
mod mazes;
mod negative;
mod relief;
mod rng;
#[cfg(test)]
mod tests;
mod traps;
mod walled;
pub(crate) mod worst;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::grid::{Grid, GridError, Limits, Passage, Values, narrow};
pub(crate) use graphs::graph;
pub(crate) use negative::with_negative_edges;
use relief::Size;
pub(crate) use rng::Rng;
pub use traps::Trap;

/// The kind of grid to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// Ridges and valleys.
    Hills,
    /// Each cell on its own.
    Noise,
    /// Winding corridors between hedges.
    Maze,
    /// One corridor that winds in to the middle and out again.
    Spiral,
    /// A plane tilted from one corner to the other.
    Slope,
    /// Whatever gives the problem's slowest method the most work.
    Worst,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[Self::Hills, Self::Noise, Self::Maze, Self::Spiral, Self::Slope, Self::Worst];

    /// The name in links and on the command line.
    #[must_use]
    pub const fn id(self) -> &'static str {
        ["hills", "noise", "maze", "spiral", "slope", "worst"][self as usize]
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// No shape has the given name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shape is hills, noise, maze, spiral, slope or worst")]
#[non_exhaustive]
pub struct UnknownShape;

impl FromStr for Shape {
    type Err = UnknownShape;

    fn from_str(id: &str) -> Result<Self, UnknownShape> {
        Self::ALL.iter().copied().find(|shape| shape.id() == id).ok_or(UnknownShape)
    }
}

/// Makes a problem's [`Shape::Worst`], row by row. The values are clamped or ranked to fit the limits, not scaled.
pub(crate) type Worst = fn(rows: u32, cols: u32, rng: &mut Rng) -> Vec<i32>;

/// Makes a grid of any size. Its values keep to the limits, unless a falling route is too long for that.
pub(crate) fn grid(
    shape: Shape,
    rows: u32,
    cols: u32,
    seed: u32,
    limits: &Limits,
    worst: Worst,
) -> Result<Grid, GridError> {
    Grid::cell_count(rows, cols)?;
    let (size, rng) = (Size::new(rows, cols), &mut Rng::new(seed));
    let is_falling = limits.passage == Passage::Falling;
    let has_walls = matches!(limits.passage, Passage::Open | Passage::Walled | Passage::Spreading);
    let mut values = match shape {
        Shape::Worst => worst(rows, cols, rng),
        _ if has_walls => walled::shape(shape, size, limits.passage, rng),
        Shape::Hills if is_falling => falling::hills(size, rng),
        Shape::Noise if is_falling => falling::noise(size, rng),
        Shape::Maze if is_falling => falling::corridors(mazes::with_loops(size, rng)),
        Shape::Spiral if is_falling => falling::corridors(mazes::spiral(size)),
        Shape::Slope if is_falling => falling::slope(size),
        Shape::Hills if is_land_and_sea(limits) => hills::archipelago(size, rng),
        Shape::Hills => relief::ease_ends(hills::terrain(size, rng), size, size.steps() / 4, limits),
        Shape::Noise => relief::ease_ends(relief::noise(size, rng), size, 1, limits),
        Shape::Maze => relief::corridors(&mazes::maze(size, rng), limits.passage, rng),
        Shape::Spiral => relief::corridors(&mazes::spiral(size), limits.passage, rng),
        Shape::Slope => relief::slope(size, rng),
    };
    if limits.values == Values::Any && !is_falling && !has_walls {
        if shape == Shape::Worst {
            for value in &mut values {
                *value = (*value).min(limits.highest).max(limits.lowest);
            }
        } else {
            let (lowest, highest) = readable_range(size, limits);
            relief::stretch(&mut values, lowest, highest);
        }
    }
    let grid = limits.rank(Grid::new(rows, cols, values)?);
    Ok(if limits.values == Values::Entries && shape != Shape::Worst { with_repeats(&grid, rng) } else { grid })
}

/// The first half or so of a list, while its islands are still apart, with about every eighth entry a repeat.
fn with_repeats(list: &Grid, rng: &mut Rng) -> Grid {
    let mut entries = Vec::new();
    for index in list.entries().into_iter().take((list.len() * 4).div_ceil(7)) {
        entries.push(index);
        if rng.below(7) == 0 && entries.len() < list.len() {
            entries.push(entries[rng.below(narrow(entries.len())) as usize]);
        }
    }
    entries.truncate(list.len());
    list.listing(&entries)
}

fn is_land_and_sea(limits: &Limits) -> bool {
    limits.values == Values::Any && limits.highest.abs_diff(limits.lowest) == 1
}

/// Numbers that fit in the cells of a small grid, and enough of them to keep a large one free of plateaus.
fn readable_range(size: Size, limits: &Limits) -> (i32, i32) {
    let lowest = if is_land_and_sea(limits) { limits.lowest } else { limits.lowest.max(1) };
    let span = (3 * size.cells().isqrt()).max(size.cells() / 25).max(8);
    (lowest, limits.highest.min(lowest + span))
}
