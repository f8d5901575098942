//! The ground as samples, each with a height and a colour. Lengths are in samples, from the top left corner.

use floodline_core::Cell;

use crate::colour::{mix, rgb};
use crate::viewport::Area;

/// Across and down.
pub type Point = [f32; 2];

pub struct Surface {
    pub area: Area,
    pub cols: usize,
    pub rows: usize,
    pub is_blocks: bool,
    /// The height of what is seen, which is the water's where there is some.
    pub tops: Vec<f32>,
    /// The height of the land.
    pub beds: Vec<f32>,
    pub colours: Vec<[u8; 4]>,
    /// Each block's colour without the lines that cross its top.
    pub sides: Vec<[u8; 4]>,
    /// No top is higher than this, at any step.
    pub ceiling: f32,
    /// The colours of the cut sides.
    pub earth: u32,
    pub water: u32,
}

impl Default for Surface {
    fn default() -> Self {
        let area = Area { first: Cell::new(1, 1), last: Cell::new(1, 1), stride: 1 };
        let tops = vec![0.0];
        let beds = vec![0.0];
        let colours = vec![[0; 4]];
        let sides = colours.clone();
        Self { area, cols: 1, rows: 1, is_blocks: true, tops, beds, colours, sides, ceiling: 0.0, earth: 0, water: 0 }
    }
}

/// Four neighbouring samples, and how far a point is from the first.
#[derive(Clone, Copy)]
pub struct Between {
    corners: [usize; 4],
    across: f32,
    down: f32,
}

impl Between {
    #[inline]
    pub fn new([x, y]: Point, cols: usize, rows: usize) -> Self {
        let axis = |at: f32, count: usize| {
            let at = if at > 0.5 { at - 0.5 } else { 0.0 };
            let first = (at as usize).min(count - 1);
            (first, usize::from(first + 1 < count), at - first as f32)
        };
        let ((col, right, across), (row, below, down)) = (axis(x, cols), axis(y, rows));
        let first = row * cols + col;
        let below = below * cols;
        let share = |part: f32| if part < 1.0 { part } else { 1.0 };
        Self {
            corners: [first, first + right, first + below, first + below + right],
            across: share(across),
            down: share(down),
        }
    }

    #[inline]
    pub fn height(self, heights: &[f32]) -> f32 {
        let [a, b, c, d] = self.corners.map(|corner| heights[corner]);
        let (upper, lower) = (a + (b - a) * self.across, c + (d - c) * self.across);
        upper + (lower - upper) * self.down
    }

    #[inline]
    pub fn colour(self, colours: &[[u8; 4]]) -> u32 {
        let [a, b, c, d] = self.corners.map(|corner| rgb(colours[corner]));
        let across = (self.across * 256.0) as u32;
        mix(mix(a, b, across), mix(c, d, across), (self.down * 256.0) as u32)
    }
}

impl Surface {
    pub fn size(&self) -> Point {
        [self.cols as f32, self.rows as f32]
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.area.contains(cell)
    }

    /// The sample that a point lies in, or the nearest.
    pub fn index_at(&self, [x, y]: Point) -> usize {
        (y as usize).min(self.rows - 1) * self.cols + (x as usize).min(self.cols - 1)
    }

    pub fn height_at(&self, point: Point) -> f32 {
        if self.is_blocks {
            self.tops[self.index_at(point)]
        } else {
            Between::new(point, self.cols, self.rows).height(&self.tops)
        }
    }

    pub fn point_of(&self, cell: Cell, across: f32, down: f32) -> Point {
        let Area { first, stride, .. } = self.area;
        [
            ((cell.col - first.col) as f32 + across) / stride as f32,
            ((cell.row - first.row) as f32 + down) / stride as f32,
        ]
    }

    pub fn cell_at(&self, [x, y]: Point) -> Cell {
        let Area { first, last, stride } = self.area;
        let along = |at: f32, first: u32, last: u32| first.saturating_add((at * stride as f32) as u32).min(last);
        Cell::new(along(y, first.row, last.row), along(x, first.col, last.col))
    }
}
