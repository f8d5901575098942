//! From a grid's values to heights on the screen.

use floodline_core::{Cell, Grid, Ground, Label, Number, Role, Scene};

use super::Vantage;
use super::surface::Surface;
use crate::scale::Scale;
use crate::viewport::Area;

/// Gives the surface its size and its heights. A wall has no height, so it is a pit down to the slab.
pub fn lift(surface: &mut Surface, scene: Scene<'_>, area: Area, scale: Scale, vantage: Vantage) {
    let grid = scene.grid();
    let stride = area.stride as usize;
    surface.area = area;
    surface.is_blocks = vantage.is_blocks;
    (surface.cols, surface.rows) = (area.width() as usize, area.height() as usize);
    let in_samples = Scale { base: scale.base / stride as f32, rise: scale.rise / stride as f32, ..scale };
    surface.ceiling = in_samples.base + in_samples.rise;
    let unit = 10f64.powi(grid.decimals().into());
    let height_of = |number: Number| in_samples.height((number.get() * unit - f64::from(scale.lowest)) as f32);
    let level = scene.level().map_or(0.0, height_of);
    surface.tops.clear();
    surface.beds.clear();
    for row in (area.first.row..=area.last.row).step_by(stride) {
        let values = &grid.values()[(row as usize - 1) * grid.cols() as usize..];
        for col in (area.first.col..=area.last.col).step_by(stride) {
            let cell = Cell::new(row, col);
            let value = values[col as usize - 1];
            let bed = match value {
                Grid::WALL => in_samples.base / 2.0,
                _ => in_samples.height(value.abs_diff(scale.lowest) as f32),
            };
            let water = match scene.mark(cell).role {
                Role::Settled if vantage.is_poured => level,
                Role::Flooded if let Some(Label::Number(own)) = scene.label(cell) => height_of(own),
                _ if !vantage.is_poured && scene.ground(cell) == Ground::Water => level,
                _ => bed,
            };
            surface.beds.push(bed);
            surface.tops.push(if water > bed { water } else { bed });
        }
    }
}
