//! The inputs to try: small ones first, of every shape, with ties and with the original's extreme values.

use floodline_core::{Grid, GridError, Problem, Shape, Values};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Noise finds most faults. Corridors find the routes that turn back, which noise on a small grid rarely needs.
const SHAPES: [Shape; 10] = {
    use Shape::{Hills, Maze, Noise, Slope, Spiral, Worst};
    [Noise, Noise, Noise, Noise, Hills, Maze, Maze, Spiral, Slope, Worst]
};

pub struct Inputs {
    problem: &'static Problem,
    rng: Pcg32,
}

impl Inputs {
    pub fn new(problem: &'static Problem, seed: u32) -> Self {
        Self { problem, rng: Pcg32::new(seed.into(), 0) }
    }

    /// An input that the original admits, with no side past `max_side` unless the original allows none so short.
    pub fn draw(&mut self, max_side: u32) -> Result<Grid, GridError> {
        let limits = self.problem.limits();
        let max_side = max_side.clamp(limits.min_side, limits.max_side);
        let rows = self.side(max_side);
        let cols = if limits.square { rows } else { self.side(max_side).min(limits.max_cells / rows) };
        let shape = SHAPES[self.below(10) as usize];
        let grid = self.problem.generate(shape, rows, cols, self.rng.next_u32())?;
        let Some(span) = grid.span().filter(|_| limits.values == Values::Any) else { return Ok(grid) };
        let widest = (limits.lowest, limits.highest);
        let range = match self.below(6) {
            0 => widest,
            1 => (limits.lowest, limits.highest.min(limits.lowest + 3)),
            // A long falling route may need more heights than the original has.
            _ if !limits.admits(&grid) => widest,
            _ => return Ok(grid),
        };
        Grid::new(rows, cols, grid.values().iter().map(|&value| rescale(value, span, range)).collect())
    }

    /// The longer of two draws, so that thin grids turn up without crowding out the rest.
    fn side(&mut self, max_side: u32) -> u32 {
        let min_side = self.problem.limits().min_side;
        let choices = max_side - min_side + 1;
        min_side + self.below(choices).max(self.below(choices))
    }

    fn below(&mut self, bound: u32) -> u32 {
        self.rng.next_u32() % bound
    }
}

fn rescale(value: i32, (from_low, from_high): (i32, i32), (to_low, to_high): (i32, i32)) -> i32 {
    let stretched = u64::from(value.abs_diff(from_low)) * u64::from(to_high.abs_diff(to_low));
    let offset = stretched.checked_div(from_high.abs_diff(from_low).into());
    offset.and_then(|offset| i32::try_from(offset).ok()).map_or(to_high, |offset| to_low + offset)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_keeps_to_the_original_limits() {
        for &problem in Problem::all() {
            let mut inputs = Inputs::new(problem, 1);
            for max_side in (1..600).map(|run| run % 14).chain([400; 12]) {
                let grid = inputs.draw(max_side).unwrap();
                assert!(problem.limits().admits(&grid), "{problem:?} {grid:?}");
            }
        }
    }
}
