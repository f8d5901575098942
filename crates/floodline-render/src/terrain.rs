//! What a grid's values say about its colours, whatever a method does there.

use floodline_core::read::Layout;
use floodline_core::{Cell, Grid};

use crate::colour::FULL;
use crate::viewport::Area;

/// More sources than this are plain to see without the ones between the samples.
const MOST_LISTED_SOURCES: usize = 2000;

pub struct Terrain {
    layout: Layout,
    lowest: i32,
    /// Altitude for a unit of height, times 2³².
    scale: u64,
    /// Empty if there are many.
    pub sources: Vec<Cell>,
}

impl Terrain {
    /// The value of a source, where there are any.
    pub const SOURCE: i32 = 1;

    pub fn of(grid: &Grid, layout: Layout) -> Self {
        let (lowest, highest) = grid.span().unwrap_or_default();
        let scale = (u64::from(FULL) << 32) / u64::from(highest.abs_diff(lowest).max(1));
        let mut terrain = Self { layout, lowest, scale, sources: Vec::new() };
        if terrain.has_sources() {
            let sources = (0..).zip(grid.values()).filter(|&(_, &value)| value == Self::SOURCE);
            let cells = sources.map(|(index, _)| Cell::new(index / grid.cols() + 1, index % grid.cols() + 1));
            let cells: Vec<_> = cells.take(MOST_LISTED_SOURCES + 1).collect();
            terrain.sources = if cells.len() > MOST_LISTED_SOURCES { Vec::new() } else { cells };
        }
        terrain
    }

    /// Whether values only tell kinds of cell apart: open, wall or source.
    pub fn is_map(&self) -> bool {
        self.layout.is_map()
    }

    /// Whether neighbouring values make slopes, on land and under water.
    pub fn has_slopes(&self) -> bool {
        !self.is_map() && self.layout != Layout::Additions
    }

    pub fn has_sources(&self) -> bool {
        self.layout == Layout::Sources
    }

    /// Whether samples lie anywhere in their squares, and not at the corners.
    pub fn is_scattered(&self, area: Area) -> bool {
        self.is_map() && area.stride > 1
    }

    /// From 0 to [`FULL`].
    pub fn altitude(&self, height: i32) -> u32 {
        ((u64::from(height.abs_diff(self.lowest)).wrapping_mul(self.scale) >> 32) as u32).min(FULL)
    }
}
