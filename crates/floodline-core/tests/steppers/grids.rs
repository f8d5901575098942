//! Small grids for tests, by hand and at random.

use std::sync::Arc;

use floodline_core::read::{self, Layout, Options};
use floodline_core::{Cell, Edge, Graph, GraphEdit, Grid, Kind, Method, Problem};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn packed(text: &str) -> Arc<Grid> {
    Arc::new(read::unpack(text).unwrap())
}

pub fn method(problem: &str, id: &str) -> Method {
    Problem::find(problem).unwrap().method(id).unwrap()
}

pub fn grid_methods() -> impl Iterator<Item = Method> {
    Problem::all().iter().flat_map(|problem| problem.methods())
}

/// On grids and on graphs. Each refuses the other kind of input.
pub fn all_methods() -> impl Iterator<Item = Method> {
    grid_methods().chain(Problem::on_graphs().iter().flat_map(|problem| problem.methods()))
}

/// On grids.
pub fn methods_of(kind: Kind) -> impl Iterator<Item = Method> {
    grid_methods().filter(move |method| method.kind() == kind)
}

pub fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let cols = grid.cols();
    (1..=grid.rows()).flat_map(move |row| (1..=cols).map(move |col| Cell::new(row, col)))
}

/// Heights with many ties, negative or extreme ones, walls and moved ends; or a list with repeats and gaps.
pub fn any_grid(side: u32) -> impl Strategy<Value = Arc<Grid>> {
    (1..=side, 1..=side)
        .prop_flat_map(
            |(rows, cols)| prop_oneof![4 => heights(rows, cols), 2 => maze(rows, cols), 1 => list(rows, cols)],
        )
        .prop_flat_map(|grid| (Just(grid), prop::bool::weighted(0.3), 0..4u32))
        .prop_map(|(grid, has_diagonals, breaks)| Arc::new(grid.with_diagonals(has_diagonals).with_breaks(breaks)))
}

/// Up to so many vertices, with loops, repeated and negative edges, any start, and a find at the end.
pub fn any_graph(most_vertices: u32) -> impl Strategy<Value = Arc<Grid>> {
    (1..=most_vertices, prop_oneof![Just(0), Just(-2)]).prop_flat_map(|(vertices, lightest)| {
        let edge = (0..vertices, 0..vertices, lightest..9).prop_map(|(from, to, weight)| Edge { from, to, weight });
        let edges = prop::collection::vec(edge, 0..3 * vertices as usize);
        (edges, any::<bool>(), 0..vertices).prop_map(move |(edges, is_directed, start)| {
            let mut grid = Graph::new(vertices, edges, is_directed).into_grid().unwrap();
            grid.set_start(Graph::cell(start)).unwrap();
            Arc::new(grid.graph_edited(&GraphEdit::AddFind(start)).unwrap())
        })
    })
}

fn heights(rows: u32, cols: u32) -> impl Strategy<Value = Grid> {
    let range = prop_oneof![Just(0..=1), Just(0..=3), Just(1..=30), Just(-9..=9), Just(-i32::MAX..=i32::MAX)];
    let values = (range, prop_oneof![Just(0), Just(2), Just(9)]).prop_flat_map(move |(range, walls)| {
        let (lowest, highest) = (*range.start(), *range.end());
        let value = (range, 0..10).prop_map(move |(value, roll)| match roll {
            _ if roll < walls => Grid::WALL,
            8 => lowest,
            9 => highest,
            _ => value,
        });
        prop::collection::vec(value, (rows * cols) as usize)
    });
    let end = || prop::option::weighted(0.3, (1..=rows, 1..=cols));
    (values, end(), end(), 0..2u8).prop_map(move |(values, start, goal, decimals)| {
        let mut grid = Grid::new(rows, cols, values).unwrap().with_decimals(decimals);
        // An end that falls on a wall stays where it was.
        let _ = start.map(|(row, col)| grid.set_start(Cell::new(row, col)));
        let _ = goal.map(|(row, col)| grid.set_goal(Cell::new(row, col)));
        grid
    })
}

fn maze(rows: u32, cols: u32) -> impl Strategy<Value = Grid> {
    let wall = prop::bool::weighted(0.3).prop_map(i32::from);
    prop::collection::vec(wall, (rows * cols) as usize).prop_map(move |values| Grid::new(rows, cols, values).unwrap())
}

fn list(rows: u32, cols: u32) -> impl Strategy<Value = Grid> {
    prop::collection::vec((1..=rows, 1..=cols), 1..=(2 * rows * cols) as usize).prop_map(move |cells| {
        let pairs: Vec<String> = cells.iter().map(|(row, col)| format!("[{},{}]", row - 1, col - 1)).collect();
        let text = format!("row = {rows}, col = {cols}, cells = [{}]", pairs.join(","));
        read::read(text.as_bytes(), &Options::new(Layout::Additions)).unwrap().grid
    })
}
