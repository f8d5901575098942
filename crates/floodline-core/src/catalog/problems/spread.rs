//! Each day, every cell that has been reached reaches its neighbours. How many days until all are?
//!
//! A cell's day is its distance from the nearest source, which one BFS finds if all sources begin in its queue.

use std::sync::Arc;

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::engines::fewest_moves::{FewestMoves, Variant};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Answer, Grid, Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule};
use crate::trace::Engine;

static DAYS: Rule = Rule { ends: Ends::FromSources, ..Rule::PLAIN };

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "spread",
    layout: Layout::Sources,
    limits: Limits {
        min_side: 2,
        max_side: 1000,
        max_cells: 1_000_000,
        square: false,
        lowest: 0,
        highest: 1,
        values: Values::Any,
        passage: Passage::Spreading,
    },
    methods: &[
        MethodSpec::correct("bfs", |grid| search(grid, Variant::Plain)).worst_on(worst::lone_source),
        MethodSpec::slow("scan-each-day", |grid| search(grid, Variant::ScanEachDay), "1,0,0,0,0/x,x,x,x,0/0,0,0,0,0"),
        MethodSpec::wrong(
            "one-by-one",
            |grid| search(grid, Variant::OneSourceAtATime),
            "1,0,0,0,0/0,0,x,0,0/0,0,0,0,1",
            |run| mistake::wrong_value(run, &DAYS),
        ),
    ],
    admit: |_| Ok(()),
    conclude: |_, days| days.map_or(Answer::Never, |units| Answer::Value { units, decimals: 0 }),
    worst: worst::long_corridor,
    tuned: Tuned::AtOnce(fast::spread),
    proof_kind: ProofKind::Days(&DAYS),
    statement: None,
    ground: dry_land,
});

fn search(grid: &Arc<Grid>, variant: Variant) -> Box<dyn Engine> {
    Box::new(FewestMoves::new(GridSpace::new(grid, &DAYS), variant))
}
