//! The shapes for routes that must fall at every step. Each has such a route, and heights from 1 up.

use super::relief::{Size, stretch};
use super::{Rng, hills};

/// Every route that goes only right and down falls.
pub fn slope(size: Size) -> Vec<i32> {
    size.fill(|row, col| 1 + size.steps() - row - col)
}

pub fn hills(size: Size, rng: &mut Rng) -> Vec<i32> {
    let fall = if size.steps() < 50 { 2 } else { 6 };
    let mut bumps = hills::terrain(size, rng);
    stretch(&mut bumps, 0, fall * size.steps() / 2);
    tilt(&bumps, size, fall)
}

pub fn noise(size: Size, rng: &mut Rng) -> Vec<i32> {
    tilt(&size.fill(|_, _| rng.between(0, 5)), size, 2)
}

/// Corridors that fall as they go deeper, between hedges that are higher than the start.
pub fn corridors(mut depths: Vec<i32>) -> Vec<i32> {
    let hedge = depths.iter().max().map_or(1, |deepest| deepest + 1);
    for depth in &mut depths {
        *depth = hedge - *depth;
    }
    depths
}

/// Lays the bumps on a slope, and lets a stream cut through whatever dams it on its way from start to goal.
fn tilt(bumps: &[i32], size: Size, fall: i32) -> Vec<i32> {
    let mut heights = size.fill(|row, col| 1 + fall * (size.steps() - row - col) + bumps[size.index(row, col)]);
    let (mut row, mut col) = (0, 0);
    for _ in 0..size.steps() {
        let level = heights[size.index(row, col)];
        // The gentlest fall keeps the stream high, where more routes branch off it. Failing that, the lowest dam.
        let effort = |&(row, col): &(i32, i32)| {
            let height = heights[size.index(row, col)];
            (height >= level, height.abs_diff(level))
        };
        let onward = [(row, col + 1), (row + 1, col)].into_iter().filter(|&(row, col)| size.contains(row, col));
        (row, col) = onward.min_by_key(effort).unwrap_or((row, col));
        let height = &mut heights[size.index(row, col)];
        *height = (*height).min(level - 1);
    }
    heights
}
