//! How many routes rise at every step? One may begin and end anywhere, and a single cell is one.

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, whole_number};
use crate::analysis::proof::ProofKind;
use crate::engines::dfs::{Dfs, Memory};
use crate::engines::pass_counts::PassCounts;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Limits, Passage, Values};
use crate::space::Slope;

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "all-climbs",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 1000,
        max_cells: 100_000,
        square: false,
        lowest: 1,
        highest: 100_000,
        values: Values::Any,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("memo", |grid| Box::new(Dfs::new(grid, Slope::AllClimbs, Memory::Full))),
        MethodSpec::correct("height-order", |grid| Box::new(PassCounts::rising(grid, Slope::AllClimbs))),
        MethodSpec::slow(
            "plain-dfs",
            |grid| Box::new(Dfs::new(grid, Slope::AllClimbs, Memory::None)),
            "1,2,3,4/2,3,4,5/3,4,5,6/4,5,6,7",
        ),
    ],
    admit: |_| Ok(()),
    conclude: whole_number,
    worst: worst::rising_slope,
    tuned: Tuned::CountClimbs,
    proof_kind: ProofKind::Climbs(Slope::AllClimbs),
    statement: None,
    ground: dry_land,
});
