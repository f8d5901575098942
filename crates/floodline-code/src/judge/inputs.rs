//! The inputs to try: small ones first, of every shape, with ties and with the original's extreme values.

use floodline_core::read::Layout;
use floodline_core::{Exercise, Grid, GridError, Judge, Limits, Shape, Values};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Noise finds most faults. Corridors find the routes that turn back, which noise on a small grid rarely needs.
const SHAPES: [Shape; 10] = {
    use Shape::{Hills, Maze, Noise, Slope, Spiral, Worst};
    [Noise, Noise, Noise, Noise, Hills, Maze, Maze, Spiral, Slope, Worst]
};

/// A seeded stream of inputs.
pub struct Inputs {
    exercise: Exercise,
    limits: Limits,
    /// Draws the sizes, shapes and ranges.
    rng: Pcg32,
    /// Draws what no shape gives. It is apart, so that a seed's shapes do not depend on it.
    odd_rng: Pcg32,
}

impl Inputs {
    /// The same seed gives the same inputs.
    #[must_use]
    pub fn new(exercise: Exercise, seed: u32) -> Self {
        let rng = |stream| Pcg32::new(seed.into(), stream);
        Self { exercise, limits: exercise.limits(), rng: rng(0), odd_rng: rng(1) }
    }

    /// The cases of one input. Where there may be several, there often are: a program must forget each for the next.
    ///
    /// # Errors
    /// When `max_side` is past what any grid may have, or a graph has no judge.
    pub fn draw(&mut self, max_side: u32) -> Result<Vec<Grid>, GridError> {
        let has_cases = self.exercise.judge.is_some_and(Judge::has_cases);
        let count = if has_cases { 1 + below(&mut self.odd_rng, 3) } else { 1 };
        let mut cases = Vec::new();
        while cases.len() < count as usize {
            if self.exercise.is_on_graph() {
                let judge = self.exercise.judge.ok_or(GridError::NeedsGrid)?;
                cases.extend(judge.draw(max_side.max(2), self.rng.next_u32()));
                continue;
            }
            let grid = self.draw_grid(max_side.max(2))?;
            let grid = if self.exercise.judge.is_some() { self.with_breaks(grid) } else { grid };
            cases.extend(self.exercise.fit(&grid));
        }
        Ok(cases)
    }

    /// A grid with no side past `max_side`, unless the original allows none so short.
    fn draw_grid(&mut self, max_side: u32) -> Result<Grid, GridError> {
        let limits = self.limits;
        let max_side = max_side.clamp(limits.min_side, limits.max_side);
        let rows = self.side(max_side);
        let cols = if limits.square { rows } else { self.side(max_side).min(limits.max_cells / rows) };
        let shape = SHAPES[below(&mut self.rng, 10) as usize];
        let grid = self.exercise.problem.generate(shape, rows, cols, self.rng.next_u32())?;
        let values = match self.exercise.problem.layout() {
            _ if limits.values != Values::Any => return Ok(grid),
            Layout::Heights => self.heights(&grid),
            _ if below(&mut self.odd_rng, 2) == 0 => return Ok(grid),
            Layout::Maze | Layout::Walls if below(&mut self.odd_rng, 3) == 0 => self.fenced(rows, cols),
            layout => self.scattered(layout, rows * cols),
        };
        Grid::new(rows, cols, values)
    }

    /// The grid's heights, often in another range, and now and then all the same.
    fn heights(&mut self, grid: &Grid) -> Vec<i32> {
        let Limits { lowest, highest, .. } = self.limits;
        let span = grid.span().unwrap_or_default();
        let range = match (below(&mut self.rng, 6), below(&mut self.odd_rng, 40)) {
            (_, 0) => (lowest, lowest),
            (_, 1) => (highest, highest),
            (0, _) => (lowest, highest),
            (1, _) => (lowest, highest.min(lowest + 3)),
            // A long falling route may need more heights than the original has.
            _ if !self.limits.admits(grid) => (lowest, highest),
            _ => span,
        };
        grid.values().iter().map(|&value| rescale(value, span, range)).collect()
    }

    /// Walls and sources at random. Unlike in any shape, the goal may be cut off, and there may be no source.
    fn scattered(&mut self, layout: Layout, cells: u32) -> Vec<i32> {
        let rng = &mut self.odd_rng;
        let walls = below(rng, 7);
        let sources = below(rng, 4);
        let cell = |_| match (layout, below(rng, 10) < walls) {
            (Layout::Sources, true) => Grid::WALL,
            (Layout::Sources, false) => (below(rng, 10) < sources).into(),
            (_, is_wall) => is_wall.into(),
        };
        (0..cells).map(cell).collect()
    }

    /// Open ground between long walls, each with one gap. Noise has no detour that ends in the open, nor has a maze.
    fn fenced(&mut self, rows: u32, cols: u32) -> Vec<i32> {
        let rng = &mut self.odd_rng;
        let is_turned = below(rng, 2) == 0;
        let (lines, length) = if is_turned { (cols, rows) } else { (rows, cols) };
        let mut gaps = vec![None; lines as usize];
        let mut line = 1 + below(rng, 2);
        let mut is_far_end = true;
        while line + 1 < lines {
            let end = if is_far_end { length - 1 } else { 0 };
            gaps[line as usize] = Some(if below(rng, 3) == 0 { below(rng, length) } else { end });
            is_far_end = !is_far_end;
            line += 2 + below(rng, 3);
        }
        let is_wall = |line: u32, along: u32| gaps[line as usize].is_some_and(|gap| gap != along);
        let places = (0..rows * cols).map(|nth| (nth / cols, nth % cols));
        places.map(|(row, col)| i32::from(if is_turned { is_wall(col, row) } else { is_wall(row, col) })).collect()
    }

    /// Mostly few walls to break, and sometimes enough for any route. A judge that sets its own number ignores it.
    fn with_breaks(&mut self, grid: Grid) -> Grid {
        let most = if below(&mut self.odd_rng, 4) == 0 { grid.rows() * grid.cols() } else { 3 };
        grid.with_breaks(1 + below(&mut self.odd_rng, most))
    }

    /// The longer of two draws, so that thin grids turn up without crowding out the rest.
    fn side(&mut self, max_side: u32) -> u32 {
        let choices = max_side - self.limits.min_side + 1;
        self.limits.min_side + below(&mut self.rng, choices).max(below(&mut self.rng, choices))
    }
}

/// Corridors that turn back to the left and to the top, between walls too thick to break through.
pub(super) fn turning_back(exercise: Exercise) -> impl Iterator<Item = Vec<Grid>> {
    const SIDE: u32 = 7;
    let is_wall = |line: u32, along: u32| !line.is_multiple_of(3) && along != if line < 3 { SIDE - 1 } else { 0 };
    let has_walls = matches!(exercise.problem.layout(), Layout::Maze | Layout::Walls);
    [false, true].into_iter().filter(move |_| has_walls).filter_map(move |is_turned| {
        let places = (0..SIDE * SIDE).map(|nth| (nth / SIDE, nth % SIDE));
        let values = places.map(|(row, col)| i32::from(if is_turned { is_wall(col, row) } else { is_wall(row, col) }));
        Some(vec![exercise.fit(&Grid::new(SIDE, SIDE, values.collect()).ok()?)?])
    })
}

fn below(rng: &mut Pcg32, bound: u32) -> u32 {
    rng.next_u32() % bound
}

fn rescale(value: i32, (from_low, from_high): (i32, i32), (to_low, to_high): (i32, i32)) -> i32 {
    let stretched = u64::from(value.abs_diff(from_low)) * u64::from(to_high.abs_diff(to_low));
    let offset = stretched.checked_div(from_high.abs_diff(from_low).into());
    offset.and_then(|offset| i32::try_from(offset).ok()).map_or(to_high, |offset| to_low + offset)
}

#[cfg(test)]
mod tests {
    use super::*;
    use floodline_core::{Graph, Problem};
    use std::collections::HashSet;

    #[test]
    fn every_input_keeps_to_the_original_limits_and_is_written_in_numbers() {
        for id in Problem::all().iter().map(|problem| problem.id()).chain(Judge::all().map(Judge::id)) {
            let exercise = Exercise::find(id).unwrap();
            let mut inputs = Inputs::new(exercise, 1);
            for max_side in (1..300).map(|run| run % 14).chain([150; 4]) {
                let cases = inputs.draw(max_side).unwrap();
                assert!(id == "cses-1192" || !exercise.write(&cases).unwrap().contains('#'), "{id} {cases:?}");
                for grid in cases {
                    assert!(exercise.is_on_graph() || exercise.limits().admits(&grid), "{id} {grid:?}");
                    assert_eq!(exercise.judge.and_then(|judge| judge.breach(&grid)), None, "{id} {grid:?}");
                }
            }
        }
    }

    #[test]
    fn a_judge_that_may_answer_minus_one_is_given_inputs_where_it_does() {
        for id in ["leetcode-1091", "boj-7576", "leetcode-994", "boj-2206", "leetcode-1293"] {
            let exercise = Exercise::find(id).unwrap();
            let mut inputs = Inputs::new(exercise, 1);
            let mut output =
                || exercise.print(&exercise.problem.solve(&inputs.draw(8).unwrap().remove(0).into()).unwrap(), 1);
            assert!((0..100).any(|_| output() == "-1"), "{id}");
        }
    }

    #[test]
    fn small_graphs_have_each_trap_that_their_judge_allows() {
        let has_loop: fn(&Graph) -> bool = |graph| graph.edges().iter().any(|edge| edge.from == edge.to);
        let has_repeat: fn(&Graph) -> bool = |graph| {
            let ends: HashSet<_> = graph.edges().iter().map(|edge| (edge.from, edge.to)).collect();
            ends.len() < graph.edges().len()
        };
        let drawn = |id: &str| {
            let mut inputs = Inputs::new(Exercise::find(id).unwrap(), 1);
            (0..100).map(|_| inputs.draw(6).unwrap()).collect::<Vec<_>>()
        };
        for (id, has_trap) in [("boj-1922", has_loop), ("boj-1753", has_repeat), ("programmers-12978", has_repeat)] {
            assert!(drawn(id).iter().any(|cases| has_trap(cases[0].graph().unwrap())), "{id}");
        }
        for (id, shown) in
            [("boj-1753", "INF"), ("cses-1675", "IMPOSSIBLE"), ("boj-18352", "\n"), ("leetcode-207", "false")]
        {
            let exercise = Exercise::find(id).unwrap();
            assert!(drawn(id).iter().any(|cases| exercise.expected(cases).unwrap().contains(shown)), "{id}");
        }
    }
}
