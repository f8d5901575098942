//! What each sample owes to the grid alone: its altitude, and the light on its slope.

use floodline_core::Grid;

use crate::terrain::Terrain;
use crate::viewport::Area;

/// How far an ordinary slope darkens or lightens a pixel, and how far any may.
const USUAL_SHADE: i64 = 16;
const DEEPEST_SHADE: i64 = 56;

/// Row by row.
#[derive(Default)]
pub struct Backdrop {
    pub altitudes: Vec<u16>,
    /// A share of white, or if it is negative of black.
    pub light: Vec<i8>,
}

impl Backdrop {
    /// With no light.
    #[expect(clippy::cast_possible_truncation, reason = "an altitude is at most 256")]
    pub fn flat(grid: &Grid, terrain: &Terrain, area: Area) -> Self {
        let mut altitudes = Vec::with_capacity(area.len());
        for row in area.rows() {
            let values = row_of(grid, row);
            altitudes.extend(area.cols().map(|col| terrain.altitude(values[col as usize - 1]) as u16));
        }
        Self { altitudes, light: vec![0; area.len()] }
    }

    /// Lit from the upper left, if the terrain has slopes.
    pub fn lit(grid: &Grid, terrain: &Terrain, area: Area) -> Self {
        let mut backdrop = Self::flat(grid, terrain, area);
        if !terrain.has_slopes() {
            return backdrop;
        }
        let stride = area.stride as usize;
        let scale = shade_per_rise(grid, stride);
        for (line, row) in backdrop.light.chunks_exact_mut(area.width() as usize).zip(area.rows()) {
            let (here, above) = (row_of(grid, row), row_of(grid, row.saturating_sub(area.stride).max(1)));
            for (light, col) in line.iter_mut().zip(area.cols()) {
                let index = col as usize - 1;
                *light = shade(here[index], above[index.saturating_sub(stride)], scale);
            }
        }
        backdrop
    }
}

fn row_of(grid: &Grid, row: u32) -> &[i32] {
    let cols = grid.cols() as usize;
    &grid.values()[(row as usize - 1) * cols..][..cols]
}

/// The shade for a unit of rise, times 2²⁴, such that any terrain shows its slopes.
fn shade_per_rise(grid: &Grid, stride: usize) -> i64 {
    let values = grid.values();
    let diagonal = stride * (grid.cols() as usize + 1);
    let pairs = values.iter().zip(values.get(diagonal..).unwrap_or_default()).step_by((values.len() / 2000) | 1);
    let rises = pairs.filter(|&(&a, &b)| a != Grid::WALL && b != Grid::WALL).map(|(a, b)| i64::from(a.abs_diff(*b)));
    let (total, count) = rises.fold((0, 0), |(total, count), rise| (total + rise, count + 1));
    ((USUAL_SHADE << 24) * count / total.max(1)).min(DEEPEST_SHADE << 24)
}

#[expect(clippy::cast_possible_truncation, reason = "the shade is clamped")]
fn shade(height: i32, upper_left: i32, scale: i64) -> i8 {
    if height == Grid::WALL || upper_left == Grid::WALL {
        return 0;
    }
    (((i64::from(height) - i64::from(upper_left)) * scale) >> 24).clamp(-DEEPEST_SHADE, DEEPEST_SHADE) as i8
}
