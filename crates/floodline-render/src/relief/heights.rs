//! From a grid's values to heights on the screen.

use floodline_core::{Grid, Ground, Number, Role};

use super::Vantage;
use super::surface::Surface;
use crate::samples::Samples;
use crate::scale::Scale;
use crate::viewport::Area;

/// Gives the surface its size and its heights. A wall has no height, so it is a pit down to the slab.
pub fn lift(surface: &mut Surface, grid: &Grid, samples: &Samples, area: Area, scale: Scale, vantage: Vantage) {
    let stride = area.stride as usize;
    surface.area = area;
    surface.is_blocks = vantage.is_blocks;
    (surface.cols, surface.rows) = (area.width() as usize, area.height() as usize);
    let in_samples = Scale { base: scale.base / stride as f32, rise: scale.rise / stride as f32, ..scale };
    surface.ceiling = in_samples.base + in_samples.rise;
    let unit = 10f64.powi(grid.decimals().into());
    let height_of = |number: Number| in_samples.height((number.get() * unit - f64::from(scale.lowest)) as f32);
    let level = samples.level.map_or(0.0, height_of);
    surface.tops.clear();
    surface.beds.clear();
    let rows = samples.inks.chunks_exact(surface.cols).zip(samples.figures.chunks_exact(surface.cols));
    for ((inks, figures), row) in rows.zip(area.rows()) {
        let values = &grid.values()[(row as usize - 1) * grid.cols() as usize..];
        for ((ink, figure), col) in inks.iter().zip(figures).zip(area.cols()) {
            let value = values[col as usize - 1];
            let above_lowest = value.abs_diff(scale.lowest) as f32;
            let bed = if value == Grid::WALL { in_samples.base / 2.0 } else { in_samples.height(above_lowest) };
            let water = if vantage.is_poured {
                if ink.is(Role::Settled) { level } else { bed }
            } else if ink.is(Role::Flooded) {
                in_samples.height(above_lowest + figure.get() * unit as f32)
            } else if ink.ground() == Ground::Water {
                level
            } else {
                bed
            };
            surface.beds.push(bed);
            surface.tops.push(if water > bed { water } else { bed });
        }
    }
}
