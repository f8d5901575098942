//! Draws over an image what must not fall between two samples: the route, a barrier, a chain, and sources.

use floodline_core::{Cell, Node};

use crate::colour::rgba;
use crate::lines::Lines;
use crate::palette::Colours;
use crate::terrain::Terrain;
use crate::viewport::Area;

/// A longer line is drawn thin, or it would cover what it runs through.
const LONGEST_THICK_LINE: usize = 20_000;
const MOST_LARGE_DOTS: usize = 200;

pub fn paint_lines(
    pixels: &mut [[u8; 4]],
    lines: &Lines,
    colours: &Colours,
    terrain: &Terrain,
    area: Area,
    line_width: u32,
) {
    let mut pen = Pen { pixels, area };
    let width = |cells: usize| if cells > LONGEST_THICK_LINE { 1 } else { line_width.clamp(1, 8) };
    for (line, colour) in [(&lines.barrier, colours.barrier), (&lines.route, colours.route)] {
        for &cell in line {
            pen.dot(cell, width(line.len()), colour);
        }
    }
    for (cells, colour) in [(&lines.broken, colours.broken), (&terrain.sources, colours.route)] {
        // Wider than a line, unless a cell is that wide already or there are enough to hide it.
        let size = if line_width > 1 && cells.len() <= MOST_LARGE_DOTS { width(0) + 3 } else { 1 };
        for &cell in cells {
            pen.dot(cell, size, colour);
        }
    }
    for &(_, parent) in &lines.chain {
        if let Node::Cell(cell) = parent {
            pen.dot(cell, width(lines.chain.len()), colours.chain);
        }
    }
}

struct Pen<'a> {
    pixels: &'a mut [[u8; 4]],
    area: Area,
}

impl Pen<'_> {
    fn dot(&mut self, cell: Cell, size: u32, colour: u32) {
        let area = self.area;
        if !area.contains(cell) {
            return;
        }
        let corner = |at: u32, first: u32, pixels: u32| {
            ((at - first) / area.stride).saturating_sub(size / 2).min(pixels.saturating_sub(size))
        };
        let (width, height) = (area.width(), area.height());
        let (top, left) = (corner(cell.row, area.first.row, height), corner(cell.col, area.first.col, width));
        for y in top..(top + size).min(height) {
            self.pixels[(y * width + left) as usize..][..size.min(width) as usize].fill(rgba(colour));
        }
    }
}
