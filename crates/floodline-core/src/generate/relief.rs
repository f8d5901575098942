//! Heights at no particular scale, and the means to fit them to a problem.

use super::Rng;
use crate::grid::{Limits, Passage, Values};

/// The height of a relief's highest possible cell: fine enough that ranks rarely tie.
pub const PEAK: i32 = 1 << 28;

/// A checked size. Coordinates here count from 0 and are signed, like the heights that are worked out from them.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: i32,
    pub cols: i32,
}

impl Size {
    pub fn new(rows: u32, cols: u32) -> Self {
        Self { rows: rows.cast_signed(), cols: cols.cast_signed() }
    }

    pub fn cells(self) -> i32 {
        self.rows * self.cols
    }

    /// The moves in a shortest route from corner to corner.
    pub fn steps(self) -> i32 {
        self.rows + self.cols - 2
    }

    pub fn contains(self, row: i32, col: i32) -> bool {
        (0..self.rows).contains(&row) && (0..self.cols).contains(&col)
    }

    pub fn index(self, row: i32, col: i32) -> usize {
        (row * self.cols + col).cast_unsigned() as usize
    }

    /// A value for each cell, row by row.
    pub fn fill(self, mut value: impl FnMut(i32, i32) -> i32) -> Vec<i32> {
        let mut values = Vec::with_capacity(self.index(self.rows, 0));
        for row in 0..self.rows {
            values.extend((0..self.cols).map(|col| value(row, col)));
        }
        values
    }
}

pub fn noise(size: Size, rng: &mut Rng) -> Vec<i32> {
    size.fill(|_, _| rng.between(0, PEAK))
}

/// Rises from start to goal, a little roughly.
pub fn slope(size: Size, rng: &mut Rng) -> Vec<i32> {
    let rise = PEAK / (size.steps() + 3);
    size.fill(|row, col| (row + col) * rise + rng.between(0, 3 * rise))
}

/// Easy cells where `depths` has a corridor and forbidding ones where it has a hedge.
pub fn corridors(depths: &[i32], passage: Passage, rng: &mut Rng) -> Vec<i32> {
    let height = |&depth: &i32| {
        let hardship = if depth > 0 { rng.between(0, PEAK / 4) } else { rng.between(PEAK - PEAK / 8, PEAK) };
        if passage == Passage::High { PEAK - hardship } else { hardship }
    };
    depths.iter().map(height).collect()
}

/// Makes the cells within `reach` moves of start or goal easier, or else one of the two would often be the answer.
pub fn ease_ends(mut relief: Vec<i32>, size: Size, reach: i32, limits: &Limits) -> Vec<i32> {
    if matches!(limits.values, Values::Days | Values::Entries) || super::is_land_and_sea(limits) {
        return relief;
    }
    let easiest = if limits.passage == Passage::High { PEAK } else { 0 };
    for row in 0..size.rows {
        for col in 0..size.cols {
            let away = (row + col).min(size.steps() - row - col);
            if away < reach {
                let height = &mut relief[size.index(row, col)];
                // A parabola, which meets the untouched ground without a crease.
                let pull = (easiest - *height) / reach * (reach - away);
                *height += pull / reach * (reach - away) / 8 * 7;
            }
        }
    }
    relief
}

/// Maps the values onto `lowest..=highest`, giving each result an equal share of their range.
pub fn stretch(values: &mut [i32], lowest: i32, highest: i32) {
    let (least, most) = values.iter().fold((i32::MAX, i32::MIN), |(least, most), &v| (least.min(v), most.max(v)));
    let factor = ((u64::from(highest.abs_diff(lowest)) + 1) << 32) / (u64::from(most.abs_diff(least)) + 1);
    for value in values {
        *value = lowest.wrapping_add_unsigned(((u64::from(value.abs_diff(least)) * factor) >> 32) as u32);
    }
}
