//! All is sea, and each entry of a list makes one cell land. How many islands are there after each?

use std::sync::Arc;

use super::{GridProblem, MethodSpec, Problem, Tuned, whole_number};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::engines::rounds::{Rounds, Variant};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Grid, Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Score, Weight};
use crate::trace::{Engine, Ground};

static RAISING: Rule = Rule {
    ends: Ends::Nowhere,
    score: Score::Largest,
    weight: Weight::Cell(|turn| turn),
    formula: "land[$]",
    ..Rule::PLAIN
};

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "new-land",
    layout: Layout::Additions,
    limits: Limits {
        min_side: 1,
        max_side: 10_000,
        max_cells: 10_000,
        square: false,
        lowest: 1,
        highest: 10_000,
        values: Values::Entries,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("union-find", |grid| count(grid, Variant::UnionFind)),
        MethodSpec::slow("recount", |grid| count(grid, Variant::Afresh), "1,5,2,9/9,6,9,9/3,7,8,4;days:8"),
        MethodSpec::wrong(
            "counts-repeats",
            |grid| count(grid, Variant::CountsRepeats),
            "1,2,6/6,6,3/6,6,5;days:5;repeats:1,2",
            mistake::counted_twice,
        ),
    ],
    admit: |_| Ok(()),
    conclude: whole_number,
    worst: worst::percolation,
    tuned: Tuned::Listing(fast::new_land),
    proof_kind: ProofKind::Merges(&RAISING),
    statement: None,
    ground: |_, turn, now| match turn {
        Grid::WALL => Ground::Wall,
        _ if i64::from(turn) <= now.unwrap_or(0) => Ground::Land,
        _ => Ground::Water,
    },
});

fn count(grid: &Arc<Grid>, variant: Variant) -> Box<dyn Engine> {
    Box::new(Rounds::new(GridSpace::new(grid, &RAISING), variant))
}
