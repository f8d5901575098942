//! The problems on graphs: their answers, their steps, and how graphs are read, written and edited.

mod answers;
mod orders;
mod reading;

use std::sync::Arc;

use floodline_core::{Edge, Graph, Grid, Problem};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() }
}

fn problem(id: &str) -> &'static Problem {
    Problem::find(id).unwrap()
}

/// Small graphs with loops, repeated edges and weights of 0, from any start. None weighs less than `lightest`.
fn graphs(lightest: i32) -> impl Strategy<Value = Arc<Grid>> {
    (1..8u32).prop_flat_map(move |vertices| {
        let edge = (0..vertices, 0..vertices, lightest..9).prop_map(|(from, to, weight)| Edge { from, to, weight });
        (prop::collection::vec(edge, 0..12), any::<bool>(), 0..vertices).prop_map(move |(edges, is_directed, start)| {
            let mut grid = Graph::new(vertices, edges, is_directed).into_grid().unwrap();
            grid.set_start(Graph::cell(start)).unwrap();
            Arc::new(grid)
        })
    })
}
