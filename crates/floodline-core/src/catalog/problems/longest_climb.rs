//! The most cells on a route that rises at every step. It may begin and end anywhere.

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, whole_number};
use crate::analysis::proof::ProofKind;
use crate::engines::dfs::{Dfs, Memory};
use crate::engines::pass_counts::PassCounts;
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Limits, Passage, Values};
use crate::space::Slope;

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "longest-climb",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 500,
        max_cells: 250_000,
        square: true,
        lowest: 1,
        highest: 1_000_000,
        values: Values::Any,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("memo", |grid| Box::new(Dfs::new(grid, Slope::LongestClimb, Memory::Full))),
        MethodSpec::correct("height-order", |grid| Box::new(PassCounts::rising(grid, Slope::LongestClimb))),
        MethodSpec::slow(
            "plain-dfs",
            |grid| Box::new(Dfs::new(grid, Slope::LongestClimb, Memory::None)),
            "1,2,3,4/2,3,4,5/3,4,5,6/4,5,6,7",
        ),
    ],
    admit: |_| Ok(()),
    conclude: whole_number,
    worst: worst::rising_slope,
    tuned: Tuned::AtOnce(|grid| Some(fast::longest_climb(grid).into())),
    proof_kind: ProofKind::Climbs(Slope::LongestClimb),
    statement: None,
    ground: dry_land,
});
