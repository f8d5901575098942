//! The tuned solvers beside the `pathfinding` crate, on the same generated grids. The two must agree before they race.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use floodline_core::{Grid, Problem, Shape};
use pathfinding::prelude::{count_paths, dijkstra};

const SIDE: u32 = 1000;
const SEED: u32 = 1;

/// A route's worst move. `dijkstra` adds costs, so adding takes the larger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Worst(i32);

impl std::ops::Add for Worst {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.max(other)
    }
}

impl pathfinding::num_traits::Zero for Worst {
    fn zero() -> Self {
        Self(0)
    }

    fn is_zero(&self) -> bool {
        self.0 == 0
    }
}

fn neighbours(grid: &Grid, cell: usize) -> impl Iterator<Item = usize> + use<> {
    let (cols, cells) = (grid.cols() as usize, grid.values().len());
    let left = (!cell.is_multiple_of(cols)).then(|| cell - 1);
    let right = (!(cell + 1).is_multiple_of(cols)).then_some(cell + 1);
    [cell.checked_sub(cols), left, right, Some(cell + cols).filter(|&below| below < cells)].into_iter().flatten()
}

fn ladder(grid: &Grid) -> String {
    let heights = grid.values();
    let moves = |&cell: &usize| neighbours(grid, cell).map(move |next| (next, Worst(heights[next] - heights[cell])));
    let (_, Worst(climb)) = dijkstra(&0, moves, |&cell| cell == heights.len() - 1).expect("there are no walls");
    climb.to_string()
}

/// A cell costs more the earlier it floods. One more node, past the last cell, leads to the whole top row.
fn last_day(grid: &Grid) -> String {
    let (days, cols) = (grid.values(), grid.cols() as usize);
    let above = days.len();
    let moves = |&cell: &usize| {
        let top_row = 0..if cell == above { cols } else { 0 };
        let beside = neighbours(grid, cell).filter(move |_| cell != above);
        top_row.chain(beside).map(|next| (next, Worst(i32::MAX - days[next])))
    };
    let is_bottom = |cell: &usize| (above - cols..above).contains(cell);
    let (_, Worst(cost)) = dijkstra(&above, moves, is_bottom).expect("there are no walls");
    (i32::MAX - cost - 1).to_string()
}

fn downhill(grid: &Grid) -> String {
    let heights = grid.values();
    let moves = |&cell: &usize| neighbours(grid, cell).filter(move |&next| heights[next] < heights[cell]);
    count_paths(0, moves, |&cell| cell == heights.len() - 1).to_string()
}

fn race(criterion: &mut Criterion, id: &str, peer: fn(&Grid) -> String, shapes: &[Shape]) {
    let problem = Problem::find(id).expect("a core problem");
    let mut group = criterion.benchmark_group(id);
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    for &shape in shapes {
        let grid = Arc::new(problem.generate(shape, SIDE, SIDE, SEED).expect("a size within the limit"));
        let solve = || problem.solve(black_box(&grid)).expect("a grid made for the problem");
        group.bench_function(BenchmarkId::new("floodline", shape), |bencher| bencher.iter(solve));
        let answer = solve().to_string();
        // The peer counts in a machine word.
        if answer.parse::<usize>().is_ok() {
            assert_eq!(peer(&grid), answer, "{id} on {shape}");
            group.bench_function(BenchmarkId::new("pathfinding", shape), |bencher| {
                bencher.iter(|| peer(black_box(&grid)));
            });
        }
    }
    group.finish();
}

fn main() {
    let races = || {
        let mut criterion = Criterion::default().configure_from_args();
        race(&mut criterion, "ladder", ladder, &[Shape::Hills, Shape::Noise, Shape::Maze]);
        race(&mut criterion, "last-day", last_day, &[Shape::Hills, Shape::Noise, Shape::Maze]);
        race(&mut criterion, "downhill", downhill, &[Shape::Maze, Shape::Spiral, Shape::Slope]);
        criterion.final_summary();
    };
    // `count_paths` recurses once for each cell of a route.
    let thread = std::thread::Builder::new().stack_size(1 << 30).spawn(races);
    thread.expect("room for the stack").join().expect("the answers agree");
}
