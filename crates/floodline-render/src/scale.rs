//! How high a grid's values stand in relief.

#![expect(clippy::cast_precision_loss, reason = "geometry in floats, which is right to well under a pixel")]

use floodline_core::{Cell, Grid};

use crate::viewport::Area;

/// The slab under the lowest ground, and the most that the highest rises above that, as shares of the longer side.
const BASE: f32 = 0.035;
const MOST_RISE: f32 = 0.2;
/// Rough ground is flattened to this mean slope, or near blocks would hide the numbers on far ones.
const BLOCK_SLOPE: f32 = 0.36;
const SMOOTH_SLOPE: f32 = 0.7;
/// Slopes are measured between about this many points a side.
const PROBES: u32 = 48;

/// Turns a value into a height in cells.
#[derive(Clone, Copy)]
pub struct Scale {
    pub lowest: i32,
    pub range: f32,
    pub base: f32,
    pub rise: f32,
}

impl Scale {
    fn of(grid: &Grid, Area { first, last, .. }: Area, is_blocks: bool) -> Self {
        let cols = grid.cols() as usize;
        let rows = grid.values().chunks_exact(cols).take(last.row as usize).skip(first.row as usize - 1);
        let values = rows.flat_map(|row| &row[first.col as usize - 1..last.col as usize]);
        let (lowest, highest) = values
            .filter(|&&value| value != Grid::WALL)
            .fold((i32::MAX, i32::MIN), |(lowest, highest), &value| (lowest.min(value), highest.max(value)));
        let range = if highest > lowest { highest.abs_diff(lowest) as f32 } else { 1.0 };

        let side = (last.row - first.row).max(last.col - first.col) + 1;
        let spacing = side.div_ceil(PROBES);
        let (mut total, mut count) = (0.0, 0.0);
        for row in (first.row..=last.row).step_by(spacing as usize) {
            for col in (first.col..=last.col).step_by(spacing as usize) {
                for next in [Cell::new(row + spacing, col), Cell::new(row, col + spacing)] {
                    let is_within = next.row <= last.row && next.col <= last.col;
                    if let Some((a, b)) = grid.height(Cell::new(row, col)).zip(grid.height(next)).filter(|_| is_within)
                    {
                        (total, count) = (total + a.abs_diff(b) as f32, count + 1.0);
                    }
                }
            }
        }
        let slope = if is_blocks { BLOCK_SLOPE } else { SMOOTH_SLOPE };
        let gentle = if total > 0.0 { slope * spacing as f32 * range * count / total } else { f32::INFINITY };
        Self { lowest, range, base: BASE * side as f32, rise: gentle.min(MOST_RISE * side as f32) }
    }

    /// Water above the highest ground in view stands just over it.
    pub fn height(self, above_lowest: f32) -> f32 {
        self.base + self.rise * (above_lowest / self.range).clamp(0.0, 1.0)
    }
}

/// The scale of the area that was drawn last, as finding it reads every cell there.
#[derive(Default)]
pub struct ScaleCache(Option<((Cell, Cell, bool), Scale)>);

impl ScaleCache {
    pub fn of(&mut self, grid: &Grid, area: Area, is_blocks: bool) -> Scale {
        let key = (area.first, area.last, is_blocks);
        let cached = self.0.filter(|&(known, _)| known == key).map(|(_, scale)| scale);
        self.0.insert((key, cached.unwrap_or_else(|| Scale::of(grid, area, is_blocks)))).1
    }
}
