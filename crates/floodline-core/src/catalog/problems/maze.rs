//! The fewest moves from start to goal, where 1 is a wall.

use std::sync::Arc;

use super::{GridProblem, MethodSpec, Problem, Tuned, ones_are_walls, score_or_unreachable};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::analysis::statement::Statement;
use crate::engines::dijkstra;
use crate::engines::fewest_moves::{FewestMoves, Variant};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Grid, Limits, Passage, Values};
use crate::space::{GridSpace, Rule, Walls};
use crate::trace::Engine;

static MOVES: Rule = Rule { walls: Walls::Ones, takes_diagonals: true, ..Rule::PLAIN };

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "maze",
    layout: Layout::Maze,
    limits: Limits {
        min_side: 2,
        max_side: 100,
        max_cells: 10_000,
        square: false,
        lowest: 0,
        highest: 1,
        values: Values::Any,
        passage: Passage::Open,
    },
    methods: &[
        MethodSpec::correct("bfs", |grid| search(grid, Variant::Plain)),
        MethodSpec::correct("both-ends", |grid| search(grid, Variant::BothEnds)),
        MethodSpec::correct("a-star", |grid| Box::new(dijkstra::through_maze(GridSpace::new(grid, &MOVES))))
            .worst_on(worst::walled_goal),
        MethodSpec::slow(
            "mark-on-pop",
            |grid| search(grid, Variant::MarkOnPop),
            "0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0",
        ),
        MethodSpec::wrong(
            "dfs",
            |grid| search(grid, Variant::DepthFirst),
            "0,0,0,0/0,1,1,0/0,1,0,0/0,0,0,1/1,1,0,0",
            |run| mistake::wrong_value(run, &MOVES),
        ),
        MethodSpec::wrong(
            "greedy",
            |grid| Box::new(dijkstra::best_route(GridSpace::new(grid, &MOVES), dijkstra::Variant::Greedy)),
            "0,0,0,0/0,1,1,0/0,1,0,0/0,0,0,1/1,1,0,0",
            |run| mistake::wrong_value(run, &MOVES),
        ),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::open_field,
    tuned: Tuned::AtOnce(fast::maze),
    proof_kind: ProofKind::Distances(&MOVES),
    statement: Some(Statement::lowest_sum(|route| route.len() as i128 - 1)),
    ground: ones_are_walls,
});

fn search(grid: &Arc<Grid>, variant: Variant) -> Box<dyn Engine> {
    Box::new(FewestMoves::new(GridSpace::new(grid, &MOVES), variant))
}
