//! Fractal terrain, grown coarse to fine: double a small grid smoothly, add finer bumps, and repeat.
//!
//! All the levels together have about 4/3 as many cells as the result, so ten octaves cost little more than one.

use super::Rng;
use super::relief::{PEAK, Size, stretch};

/// Rolling land crossed by sharp ridges, with wide valley floors.
pub fn terrain(size: Size, rng: &mut Rng) -> Vec<i32> {
    let levels = levels(size, 3);
    let (mut land, folds) = (fractal(size, levels, rng), fractal(size, levels, rng));
    for (height, fold) in land.iter_mut().zip(folds) {
        // Folding a smooth surface over at 0 leaves winding crests.
        *height -= fold.abs();
    }
    stretch(&mut land, 0, PEAK);
    for height in &mut land {
        *height = *height / 4 + (*height >> 14).pow(2) / 4 * 3;
    }
    land
}

/// Land (1) and sea (0).
pub fn archipelago(size: Size, rng: &mut Rng) -> Vec<i32> {
    fractal(size, levels(size, 16), rng).into_iter().map(|height| i32::from(height > PEAK / 16)).collect()
}

/// The number of doublings that leaves at least `features` large bumps along the longer side.
fn levels(size: Size, features: i32) -> u32 {
    (size.rows.max(size.cols) / features).max(2).ilog2()
}

/// Heights round 0, whose largest bumps are `2^levels` cells wide.
fn fractal(size: Size, levels: u32, rng: &mut Rng) -> Vec<i32> {
    if levels == 0 {
        return size.fill(|_, _| rng.between(-PEAK / 2, PEAK / 2));
    }
    let half = Size { rows: (size.rows - 1) / 2 + 2, cols: (size.cols - 1) / 2 + 2 };
    let coarse = fractal(half, levels - 1, rng);
    let bump = (PEAK / 3) >> levels;
    size.fill(|row, col| {
        // Each fine cell lies a quarter of the way from its nearest coarse cell to the next.
        let (near_row, far_row) = (row / 2 + row % 2, row / 2 + 1 - row % 2);
        let (near_col, far_col) = (col / 2 + col % 2, col / 2 + 1 - col % 2);
        let along = |row| (3 * coarse[half.index(row, near_col)] + coarse[half.index(row, far_col)]) >> 2;
        ((3 * along(near_row) + along(far_row)) >> 2) + rng.between(-bump, bump)
    })
}
