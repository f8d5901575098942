//! The ground's colours: those of the flat picture, with light on the slopes and a glow round the frontier.

use floodline_core::{Cell, Grid, Role, Scene};

use super::surface::Surface;
use crate::colour::{BLACK, FULL, WHITE, mix, rgb, rgba};
use crate::lines::Lines;
use crate::raster::{self, Inks};

/// How much the steepest slope is lightened or darkened, out of [`FULL`].
const LIGHTEST: f32 = 110.0;
const DARKEST: f32 = 150.0;
/// The frontier's share in a sample, by the square of the distance from it.
const GLOW: [u8; 9] = [255, 120, 75, 0, 36, 24, 0, 0, 8];
const GLOW_REACH: usize = 2;
/// A frontier of more cells is plain to see without a glow.
const MOST_GLOWING: usize = 30_000;

pub fn colour(surface: &mut Surface, scene: Scene<'_>, lines: &Lines, inks: &Inks<'_>, is_poured: bool) {
    let area = surface.area;
    let colours = &inks.palette.colours;
    surface.earth = mix(colours.land[1], BLACK, FULL / 5);
    surface.water = colours.water[0];
    surface.colours.resize(surface.tops.len(), [0; 4]);
    let frontier = if is_poured {
        pour(surface, scene, inks)
    } else {
        raster::paint_cells(&mut surface.colours, scene, inks.shades, inks.palette, inks.terrain, area)
    };
    if surface.is_blocks {
        surface.sides.clone_from(&surface.colours);
    } else {
        light(surface);
        if (frontier as usize * area.stride as usize) < MOST_GLOWING {
            glow(surface, scene, colours.frontier);
        }
    }
    if !is_poured {
        raster::paint_lines(&mut surface.colours, lines, colours, inks.terrain, area, inks.line_width);
    }
}

/// Settled cells are water, darker where it is deeper, and the rest is bare land. Gives the samples on the frontier.
fn pour(surface: &mut Surface, scene: Scene<'_>, inks: &Inks<'_>) -> u32 {
    let area = surface.area;
    let colours = &inks.palette.colours;
    let cells = (area.first.row..=area.last.row).step_by(area.stride as usize).flat_map(|row| {
        (area.first.col..=area.last.col).step_by(area.stride as usize).map(move |col| Cell::new(row, col))
    });
    let mut frontier = 0;
    for (nth, cell) in cells.enumerate() {
        let depth = (surface.tops[nth] - surface.beds[nth]) / surface.ceiling;
        let role = scene.mark(cell).role;
        let value = scene.grid().height(cell).unwrap_or(Grid::WALL);
        frontier += u32::from(role == Role::Frontier);
        surface.colours[nth] = rgba(match role {
            Role::Settled => mix(colours.water[1], colours.water[0], ((depth * 900.0) as u32).min(FULL)),
            _ => mix(colours.land[0], colours.land[1], inks.terrain.altitude(value)),
        });
    }
    frontier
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

fn glow(surface: &mut Surface, scene: Scene<'_>, colour: u32) {
    let area = surface.area;
    let cols = surface.cols;
    let rows = surface.rows;
    let mut shares = vec![0; cols * rows];
    scene.each_frontier_cell(|cell| {
        if !area.contains(cell) {
            return;
        }
        let sample = |at: u32, first: u32| ((at - first) / area.stride) as usize;
        let (row, col) = (sample(cell.row, area.first.row), sample(cell.col, area.first.col));
        if shares[row * cols + col] == GLOW[0] {
            return;
        }
        for y in row.saturating_sub(GLOW_REACH)..rows.min(row + GLOW_REACH + 1) {
            for x in col.saturating_sub(GLOW_REACH)..cols.min(col + GLOW_REACH + 1) {
                let share = &mut shares[y * cols + x];
                *share = GLOW[y.abs_diff(row).pow(2) + x.abs_diff(col).pow(2)].max(*share);
            }
        }
    });
    for (pixel, share) in surface.colours.iter_mut().zip(shares).filter(|&(_, share)| share > 0) {
        *pixel = rgba(mix(rgb(*pixel), colour, u32::from(share) + 1));
    }
}
