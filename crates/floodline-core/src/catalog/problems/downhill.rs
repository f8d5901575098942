//! How many routes reach the goal, each step strictly lower?
//!
//! No route can return to a cell, so the moves form a graph without cycles and counts simply add up.

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, score_or_unreachable};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::engines::dfs::{Dfs, Memory};
use crate::engines::pass_counts::{PassCounts, Priority};
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Limits, Passage, Values};
use crate::space::Slope;

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "downhill",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 500,
        max_cells: 250_000,
        square: false,
        lowest: 1,
        highest: 10_000,
        values: Values::Any,
        passage: Passage::Falling,
    },
    methods: &[
        MethodSpec::correct("memo", |grid| Box::new(Dfs::new(grid, Slope::Downhill, Memory::Full)))
            .worst_on(worst::raised_goal),
        MethodSpec::correct("height-order", |grid| Box::new(PassCounts::new(grid, Priority::HighestFirst)))
            .worst_on(worst::raised_goal),
        MethodSpec::slow(
            "plain-dfs",
            |grid| Box::new(Dfs::new(grid, Slope::Downhill, Memory::None)),
            "9,8,7,6,5/8,7,6,5,4/7,6,5,4,3/6,5,4,3,2/5,4,3,2,1",
        )
        .worst_on(worst::raised_goal),
        MethodSpec::slow(
            "memo-zero",
            |grid| Box::new(Dfs::new(grid, Slope::Downhill, Memory::ZeroIsUnknown)),
            "20,19,18,17,16,15/12,30,30,30,30,14/11,10,9,8,30,13/10,9,8,7,30,12/9,8,7,6,30,11/8,7,6,5,30,1",
        )
        .worst_on(worst::raised_goal),
        MethodSpec::wrong(
            "plain-bfs",
            |grid| Box::new(PassCounts::new(grid, Priority::Arrival)),
            "9,5,2/8,6,1",
            mistake::late_count,
        ),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::downhill,
    tuned: Tuned::CountRoutes,
    proof_kind: ProofKind::Counts,
    statement: None,
    ground: dry_land,
});
