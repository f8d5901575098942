//! The ground's colours: those of the flat picture, with light on the slopes and a glow round the frontier.

use floodline_core::{Grid, Role};

use super::surface::Surface;
use crate::backdrop::Backdrop;
use crate::colour::{BLACK, FULL, WHITE, mix, rgb, rgba};
use crate::lines::Lines;
use crate::palette::{Colours, Palette};
use crate::pen::paint_lines;
use crate::raster::Brush;
use crate::samples::Samples;
use crate::terrain::Terrain;

/// How much the steepest slope is lightened or darkened, out of [`FULL`].
const LIGHTEST: f32 = 110.0;
const DARKEST: f32 = 150.0;
/// The frontier's share in a sample, by the square of the distance from it.
const GLOW: [u8; 9] = [255, 120, 75, 0, 36, 24, 0, 0, 8];
const GLOW_REACH: usize = 2;
/// A frontier on more samples is plain to see without a glow.
const MOST_GLOWING: usize = 12_000;

pub struct Paints<'a> {
    pub palette: &'a Palette,
    pub terrain: &'a Terrain,
    pub lines: &'a Lines,
    pub line_width: u32,
}

pub fn colour(surface: &mut Surface, grid: &Grid, samples: &Samples, paints: &Paints<'_>, is_poured: bool) {
    let Paints { palette, terrain, lines, line_width } = *paints;
    let area = surface.area;
    let colours = &palette.colours;
    surface.earth = mix(colours.land[1], BLACK, FULL / 5);
    surface.water = colours.water[0];
    surface.colours.resize(surface.tops.len(), [0; 4]);
    let backdrop = Backdrop::flat(grid, terrain, area);
    if is_poured {
        pour(surface, samples, &backdrop, colours);
    } else {
        let brush = Brush::new(palette, terrain, samples, area);
        for (pixels, first) in surface.colours.chunks_exact_mut(surface.cols).zip((0..).step_by(surface.cols)) {
            brush.paint(pixels, first, 0..surface.cols, samples, &backdrop);
        }
    }
    if surface.is_blocks {
        surface.sides.clone_from(&surface.colours);
    } else {
        light(surface);
        if samples.frontier() < MOST_GLOWING {
            glow(surface, samples, colours.frontier);
        }
    }
    if !is_poured {
        paint_lines(&mut surface.colours, lines, colours, terrain, area, line_width);
    }
}

/// Settled cells are water, darker where it is deeper, and the rest is bare land.
fn pour(surface: &mut Surface, samples: &Samples, backdrop: &Backdrop, colours: &Colours) {
    for (nth, ink) in samples.inks.iter().enumerate() {
        let depth = (surface.tops[nth] - surface.beds[nth]) / surface.ceiling;
        surface.colours[nth] = rgba(if ink.is(Role::Settled) {
            mix(colours.water[1], colours.water[0], ((depth * 900.0) as u32).min(FULL))
        } else {
            mix(colours.land[0], colours.land[1], backdrop.altitudes[nth].into())
        });
    }
}

/// From the left, and a little from behind. Water is level, so it stays as it is.
fn light(surface: &mut Surface) {
    let Surface { cols, rows, tops, beds, colours, .. } = surface;
    for row in 0..*rows {
        let (here, above, below) = (row * *cols, row.saturating_sub(1) * *cols, (row + 1).min(*rows - 1) * *cols);
        for col in (0..*cols).filter(|col| tops[here + col] <= beds[here + col]) {
            let across = tops[here + (col + 1).min(*cols - 1)] - tops[here + col.saturating_sub(1)];
            let facing = 0.45 * across + 0.2 * (tops[below + col] - tops[above + col]);
            let strength = facing.abs() / (1.0 + facing.abs());
            let (towards, most) = if facing > 0.0 { (WHITE, LIGHTEST) } else { (BLACK, DARKEST) };
            colours[here + col] = rgba(mix(rgb(colours[here + col]), towards, (strength * most) as u32));
        }
    }
}

fn glow(surface: &mut Surface, samples: &Samples, colour: u32) {
    let cols = surface.cols;
    let rows = surface.rows;
    let mut shares = vec![0; cols * rows];
    for (nth, _) in samples.inks.iter().enumerate().filter(|(_, ink)| ink.is_frontier()) {
        let (row, col) = (nth / cols, nth % cols);
        for y in row.saturating_sub(GLOW_REACH)..rows.min(row + GLOW_REACH + 1) {
            for x in col.saturating_sub(GLOW_REACH)..cols.min(col + GLOW_REACH + 1) {
                let share = &mut shares[y * cols + x];
                *share = GLOW[y.abs_diff(row).pow(2) + x.abs_diff(col).pow(2)].max(*share);
            }
        }
    }
    for (pixel, share) in surface.colours.iter_mut().zip(shares).filter(|&(_, share)| share > 0) {
        *pixel = rgba(mix(rgb(*pixel), colour, u32::from(share) + 1));
    }
}
