//! The fewest walls that a route from start to goal must break. An end that lies on a wall counts too.

use super::{GridProblem, MethodSpec, Problem, Tuned, ones_are_walls, score_or_unreachable};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::analysis::statement::Statement;
use crate::engines::dijkstra;
use crate::engines::fewest_moves::{self, FewestMoves};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Limits, Passage, Values};
use crate::space::{GridSpace, Rule, Weight};

static BREAKING: Rule = Rule { weight: Weight::Cell(|wall| wall), formula: "wall[$]", ..Rule::PLAIN };

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "fewest-walls",
    layout: Layout::Walls,
    limits: Limits {
        min_side: 1,
        max_side: 100,
        max_cells: 10_000,
        square: false,
        lowest: 0,
        highest: 1,
        values: Values::Any,
        passage: Passage::Walled,
    },
    methods: &[
        MethodSpec::correct("zero-one", |grid| {
            Box::new(dijkstra::best_route(GridSpace::new(grid, &BREAKING), dijkstra::Variant::ZeroOne))
        }),
        MethodSpec::correct("dijkstra", |grid| {
            Box::new(dijkstra::best_route(GridSpace::new(grid, &BREAKING), dijkstra::Variant::Plain))
        }),
        MethodSpec::wrong(
            "plain-bfs",
            |grid| Box::new(FewestMoves::new(GridSpace::new(grid, &BREAKING), fewest_moves::Variant::UnequalMoves)),
            "0,1,1,0/0,1,1,0/0,0,0,0",
            |run| mistake::wrong_value(run, &BREAKING),
        ),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::walled_goal,
    tuned: Tuned::AtOnce(|grid| Some(fast::fewest_walls(grid))),
    proof_kind: ProofKind::Distances(&BREAKING),
    statement: Some(Statement::lowest_sum(|route| route.iter().sum())),
    ground: ones_are_walls,
});
