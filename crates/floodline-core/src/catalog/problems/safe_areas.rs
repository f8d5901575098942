//! The most islands at any water level, where water covers every cell at or below its level. No flood is a level too.

use std::sync::Arc;

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, whole_number};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::engines::rounds::{Rounds, Variant};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Grid, Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Score, Weight};
use crate::trace::{Engine, Ground};

static ABOVE_WATER: Rule = Rule {
    ends: Ends::Nowhere,
    score: Score::Smallest,
    weight: Weight::Cell(|height| height),
    formula: "h[$] > level",
    ..Rule::PLAIN
};

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "safe-areas",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 2,
        max_side: 100,
        max_cells: 10_000,
        square: true,
        lowest: 1,
        highest: 100,
        values: Values::Any,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("bfs", |grid| count(grid, Variant::Afresh)),
        MethodSpec::correct("union-find", |grid| count(grid, Variant::UnionFind)).worst_on(worst::basin),
        MethodSpec::wrong(
            "always-floods",
            |grid| count(grid, Variant::SkipsDryLevel),
            "3,3,3/3,3,3/3,3,3",
            mistake::skipped_level,
        ),
    ],
    admit: |_| Ok(()),
    conclude: whole_number,
    worst: worst::pitted_plateau,
    tuned: Tuned::AtOnce(|grid| Some(fast::safe_areas(grid).into())),
    proof_kind: ProofKind::Merges(&ABOVE_WATER),
    statement: None,
    ground: |grid, value, level| match level {
        Some(level) if value != Grid::WALL && i64::from(value) <= level => Ground::Water,
        _ => dry_land(grid, value, level),
    },
});

fn count(grid: &Arc<Grid>, variant: Variant) -> Box<dyn Engine> {
    Box::new(Rounds::new(GridSpace::new(grid, &ABOVE_WATER), variant))
}
