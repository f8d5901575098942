//! The fewest moves from start to goal for a route that may break so many walls. An end on a wall uses one up.
//!
//! What can be done from a cell depends on how many breaks are left, so the search is over pairs of the two.

use std::sync::Arc;

use super::{GridProblem, MethodSpec, Problem, Tuned, ones_are_walls, score_or_unreachable};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::engines::attempts::Attempts;
use crate::engines::fewest_moves::{FewestMoves, Variant};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Grid, GridError, Limits, Passage, Values, narrow};
use crate::space::{GridSpace, Rule, Walls, useful_breaks};
use crate::trace::Engine;

/// The most states in a search, which keeps five bytes for each.
const MOST_STATES: usize = 1 << 25;

static MOVES: Rule = Rule { walls: Walls::Breakable, ..Rule::PLAIN };

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "break-walls",
    layout: Layout::Walls,
    limits: Limits {
        min_side: 1,
        max_side: 1000,
        max_cells: 1_000_000,
        square: false,
        lowest: 0,
        highest: 1,
        values: Values::Any,
        passage: Passage::Open,
    },
    methods: &[
        MethodSpec::correct("bfs", |grid| search(grid, Variant::Plain)).worst_on(worst::pillars),
        MethodSpec::slow(
            "each-wall",
            |grid| Box::new(Attempts::new(GridSpace::new(grid, &MOVES))),
            "0,1,0,0,0/0,1,0,1,0/0,0,0,1,0",
        ),
        MethodSpec::wrong(
            "one-visited",
            |grid| search(grid, Variant::OneVisitedSet),
            "0,1,0,0,1,0/0,1,0,1,1,1/0,0,0,1,1,1;goal:1,6",
            |run| mistake::lost_state(run, &MOVES),
        ),
    ],
    admit: refuse_too_many_layers,
    conclude: score_or_unreachable,
    worst: worst::half_walled,
    tuned: Tuned::AtOnce(fast::break_walls),
    proof_kind: ProofKind::Layers(&MOVES),
    statement: None,
    ground: ones_are_walls,
});

fn search(grid: &Arc<Grid>, variant: Variant) -> Box<dyn Engine> {
    Box::new(FewestMoves::new(GridSpace::new(grid, &MOVES), variant))
}

fn refuse_too_many_layers(grid: &Grid) -> Result<(), GridError> {
    let most = narrow(MOST_STATES / grid.len() - 1);
    if useful_breaks(grid) > most { Err(GridError::TooManyBreaks { most }) } else { Ok(()) }
}
