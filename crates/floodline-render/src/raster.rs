//! Paints a scene at a pixel a cell or less, for grids too large to draw shape by shape.
//!
//! The cost follows the pixels, not the cells. What must not fall between two samples (the frontier, the route) is
//! drawn over them from its own list.

use floodline_core::{Cell, Grid, Ground, Node, Role, Scene};

use crate::colour::{BLACK, FULL, WHITE, mix, rgb, rgba};
use crate::contours;
use crate::lines::Lines;
use crate::palette::{Colours, Palette};
use crate::shades::Shades;
use crate::terrain::Terrain;
use crate::viewport::Area;

/// How far an ordinary slope darkens or lightens a pixel, and how far any may.
const USUAL_SHADE: i64 = 16;
const DEEPEST_SHADE: i64 = 56;
/// A frontier that covers this many samples is plain to see without the cells between them.
const PLAIN_FRONTIER: u32 = 12_000;
/// More entries than this would take most of a frame to go through, so the samples have to do.
const MOST_LISTED: usize = 200_000;
/// A longer line is drawn thin, or it would cover what it runs through.
const LONGEST_THICK_LINE: usize = 20_000;
const MOST_LARGE_DOTS: usize = 200;
const MOST_CACHED_PIXELS: usize = 1 << 19;

pub struct Inks<'a> {
    pub palette: &'a Palette,
    pub terrain: &'a Terrain,
    pub shades: &'a Shades,
    pub line_width: u32,
}

/// Each layer's latest ground, so that pointing at a cell or choosing one repaints only the lines.
#[derive(Default)]
pub struct GroundCache(Vec<(GroundKey, Vec<[u8; 4]>)>);

/// All that a ground's pixels depend on.
#[derive(PartialEq)]
pub struct GroundKey {
    pub version: u64,
    pub layer: Option<u32>,
    pub area: Area,
    pub colours: Colours,
}

impl GroundCache {
    pub fn copy_or_paint(&mut self, key: GroundKey, pixels: &mut Vec<[u8; 4]>, paint: impl FnOnce(&mut Vec<[u8; 4]>)) {
        if let Some((_, cached)) = self.0.iter().find(|(known, _)| *known == key) {
            return pixels.clone_from(cached);
        }
        paint(pixels);
        self.0.retain(|(known, _)| known.layer != key.layer && (known.version, known.area) == (key.version, key.area));
        if pixels.len() * (self.0.len() + 1) <= MOST_CACHED_PIXELS {
            self.0.push((key, pixels.clone()));
        }
    }
}

/// Everything but the lines.
pub fn paint_ground(pixels: &mut Vec<[u8; 4]>, scene: Scene<'_>, inks: &Inks<'_>, area: Area) {
    let Inks { palette, terrain, shades, .. } = *inks;
    pixels.resize(area.width() as usize * area.height() as usize, [0; 4]);
    let frontier_pixels = paint_cells(pixels, scene, shades, palette, terrain, area);
    let colour = palette.colours.frontier;
    if terrain.has_slopes() {
        Light::on(scene.grid(), area.stride as usize).fall_on(pixels, scene.grid(), area, colour);
    }
    if area.stride > 1 && frontier_pixels < PLAIN_FRONTIER && scene.waiting() <= MOST_LISTED {
        let mut pen = Pen { pixels, area };
        scene.each_frontier_cell(|cell| pen.dot(cell, 1, colour));
    }
}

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

/// Gives the number of pixels that fell on the frontier.
pub fn paint_cells(
    pixels: &mut [[u8; 4]],
    scene: Scene<'_>,
    shades: &Shades,
    palette: &Palette,
    terrain: &Terrain,
    area: Area,
) -> u32 {
    let grid = scene.grid();
    let stride = area.stride as usize;
    let values = grid.values();
    let cols = grid.cols() as usize;
    let colours = &palette.colours;
    let mut numbers = Vec::new();
    let samples = pixels.len();
    let is_scattered = terrain.is_map() && stride > 1;
    let mut frontier_pixels = 0;
    let mut groups_above = vec![None; area.width() as usize];
    let mut nth = 0;
    let mut is_under_water = false;
    for (line, row) in pixels.chunks_exact_mut(area.width() as usize).zip((area.first.row..).step_by(stride)) {
        let here = &values[(row as usize - 1) * cols..][..cols];
        let mut col = area.first.col;
        let mut group_before = None;
        for (pixel, group_above) in line.iter_mut().zip(&mut groups_above) {
            let corner = Cell::new(row, col);
            let index = col as usize - 1;
            let cell = if is_scattered { scattered(corner, area.stride, grid) } else { corner };
            let value = if is_scattered { grid.height(cell).unwrap_or(Grid::WALL) } else { here[index] };
            let mark = scene.mark(cell);
            let ground = scene.ground(cell);
            let mut colour = palette.colour(ground, mark, value, terrain, shades);
            // A region has no colour of its own, so its rim is drawn.
            let region = mark.group.filter(|_| mark.role == Role::Settled);
            let is_rim =
                col > area.first.col && region != group_before || row > area.first.row && region != *group_above;
            group_before = region;
            *group_above = region;
            if mark.role == Role::Frontier {
                colour = colours.frontier;
                frontier_pixels += 1;
            } else if is_rim {
                colour = mix(colour, colours.route, FULL / 2);
            } else if terrain.is_source(value) {
                colour = colours.route;
            } else if mark.role == Role::Opened {
                colour = colours.broken;
            } else if ground == Ground::Wall && terrain.is_map() {
                colour = if mark.role == Role::Untouched { colours.faint_wall } else { colours.faint_entered_wall };
            } else if mark.role == Role::Settled
                && colours.history.is_some()
                && (ground != Ground::Wall && region.is_none())
                && let Some(label) = scene.label(cell)
            {
                numbers.resize(samples, f32::NAN);
                numbers[nth] = contours::number_of(label, mark);
                is_under_water |= ground == Ground::Water;
            }
            *pixel = rgba(colour);
            col += area.stride;
            nth += 1;
        }
    }
    if let Some(ramp) = colours.history {
        let ramp = ramp.map(|colour| if is_under_water { mix(colour, colours.water[0], FULL / 2) } else { colour });
        contours::shade(pixels, &numbers, area.width() as usize, ramp, !is_scattered);
    }
    frontier_pixels
}

/// Some cell of the square at `corner`, always the same. Evenly spaced samples could miss all of a maze's walls.
fn scattered(corner: Cell, stride: u32, grid: &Grid) -> Cell {
    let mixed = corner.row.wrapping_mul(0x9E37_79B9) ^ corner.col.wrapping_mul(0x85EB_CA6B);
    let hash = (mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE35);
    let offset = |byte: u32| byte.saturating_mul(stride) / 256;
    Cell::new(
        (corner.row + offset(hash >> 24)).min(grid.rows()),
        (corner.col + offset(hash >> 16 & 0xFF)).min(grid.cols()),
    )
}

/// Light from the upper left, scaled so that any terrain shows its slopes.
struct Light {
    /// Shade for a unit of rise, times 2²⁴.
    scale: i64,
}

impl Light {
    fn on(grid: &Grid, stride: usize) -> Self {
        let values = grid.values();
        let diagonal = stride * (grid.cols() as usize + 1);
        let pairs = values.iter().zip(values.get(diagonal..).unwrap_or_default()).step_by((values.len() / 2000) | 1);
        let rises =
            pairs.filter(|&(&a, &b)| a != Grid::WALL && b != Grid::WALL).map(|(a, b)| i64::from(a.abs_diff(*b)));
        let (total, count) = rises.fold((0, 0), |(total, count), rise| (total + rise, count + 1));
        Self { scale: ((USUAL_SHADE << 24) * count / total.max(1)).min(DEEPEST_SHADE << 24) }
    }

    /// Pixels of the colour `spared` stay as they are.
    fn fall_on(&self, pixels: &mut [[u8; 4]], grid: &Grid, area: Area, spared: u32) {
        let values = grid.values();
        let cols = grid.cols() as usize;
        let stride = area.stride as usize;
        let rows = (area.first.row as usize - 1..).step_by(stride);
        for (line, row) in pixels.chunks_exact_mut(area.width() as usize).zip(rows) {
            let (here, above) = (&values[row * cols..][..cols], &values[row.saturating_sub(stride) * cols..][..cols]);
            let samples = line.iter_mut().zip((area.first.col as usize - 1..).step_by(stride));
            for (pixel, col) in samples.filter(|(pixel, _)| rgb(**pixel) != spared) {
                *pixel = rgba(self.shade(rgb(*pixel), here[col], above[col.saturating_sub(stride)]));
            }
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "the shade is clamped")]
    fn shade(&self, colour: u32, height: i32, upper_left: i32) -> u32 {
        if height == Grid::WALL || upper_left == Grid::WALL {
            return colour;
        }
        let shade =
            (((i64::from(height) - i64::from(upper_left)) * self.scale) >> 24).clamp(-DEEPEST_SHADE, DEEPEST_SHADE);
        mix(colour, if shade > 0 { WHITE } else { BLACK }, shade.unsigned_abs() as u32)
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
