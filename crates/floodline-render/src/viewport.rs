//! The part of a grid that is drawn.

use floodline_core::{Cell, Scene};
use serde::Deserialize;

/// Why something cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum DrawError {
    #[error("a palette needs at least three colours for sets of land, and three for sets of water")]
    TooFewColours,
    #[error("the viewport holds too many cells; give it a larger stride")]
    TooManyCells,
    #[error("a relief needs a scene, and room for between one pixel and an 8K screen")]
    BadRoom,
    #[error("the image of the tops must cover the cells exactly")]
    BadTops,
    #[error("there is no still of that step")]
    NoStill,
}

/// The most samples in a frame: an 8K screen's worth of pixels.
const MOST_SAMPLES: u64 = 1 << 25;

/// The part of the grid to draw. It is cut to the grid.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    /// The top left cell.
    pub first: Cell,
    /// The bottom right cell.
    pub last: Cell,
    /// An image has a pixel for each square of this many cells a side. Left out, the frame lists cells instead.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub stride: Option<u32>,
    /// How many pixels of an image a line is wide.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub line_width: Option<u32>,
    /// A cell whose chain of parents is to be drawn.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub chain: Option<Cell>,
    /// The layer that that cell is in.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub chain_layer: Option<u32>,
    /// The one layer to draw, from 0. Left out, all are drawn as one.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub layer: Option<u32>,
    /// A step of which there is a still, to draw in place of the scene. It is of the whole grid, at its own stride.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub still: Option<u64>,
}

/// A viewport that is known to lie on the grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
    pub stride: u32,
}

impl Area {
    pub fn new(scene: Scene<'_>, viewport: &Viewport) -> Result<Self, DrawError> {
        let (rows, cols) = (scene.grid().rows(), scene.grid().cols());
        let first = Cell::new(viewport.first.row.clamp(1, rows), viewport.first.col.clamp(1, cols));
        let last = Cell::new(viewport.last.row.clamp(first.row, rows), viewport.last.col.clamp(first.col, cols));
        let area = Self { first, last, stride: viewport.stride.unwrap_or(1).clamp(1, rows.max(cols)) };
        let weight = if viewport.stride.is_some() { 1 } else { 128 };
        if weight * u64::from(area.width()) * u64::from(area.height()) > MOST_SAMPLES {
            return Err(DrawError::TooManyCells);
        }
        Ok(area)
    }

    pub fn width(self) -> u32 {
        (self.last.col - self.first.col) / self.stride + 1
    }

    pub fn height(self) -> u32 {
        (self.last.row - self.first.row) / self.stride + 1
    }

    /// The number of samples.
    pub fn len(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    /// The rows and the columns that have samples.
    pub fn rows(self) -> impl Iterator<Item = u32> {
        (0..self.height()).map(move |nth| self.first.row + nth * self.stride)
    }

    pub fn cols(self) -> impl Iterator<Item = u32> {
        (0..self.width()).map(move |nth| self.first.col + nth * self.stride)
    }

    /// The number of the sample in whose square a cell lies.
    pub fn sample_of(self, cell: Cell) -> Option<usize> {
        let along = |at: u32, first: u32| ((at - first) / self.stride) as usize;
        let place = || along(cell.row, self.first.row) * self.width() as usize + along(cell.col, self.first.col);
        self.contains(cell).then(place)
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row) && (self.first.col..=self.last.col).contains(&cell.col)
    }
}
