//! The route whose largest height difference, up or down, is least.
//!
//! Unlike a climb, a difference is the same both ways, so union-find works here.

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, score_or_unreachable};
use crate::analysis::proof::ProofKind;
use crate::analysis::statement::Statement;
use crate::engines::bfs;
use crate::engines::bisect::Bisect;
use crate::engines::dijkstra;
use crate::engines::kruskal::{self, Bottleneck};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Score, Weight};

pub(super) static DIFFERENCE: Rule = Rule {
    ends: Ends::StartToGoal,
    score: Score::Largest,
    weight: Weight::Move(|from, to| (to - from).abs()),
    formula: "abs(h[$] − h[u])",
    ..Rule::PLAIN
};

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "effort",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 100,
        max_cells: 10_000,
        square: false,
        lowest: 1,
        highest: 1_000_000,
        values: Values::Any,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("dijkstra", |grid| {
            Box::new(dijkstra::best_route(GridSpace::new(grid, &DIFFERENCE), dijkstra::Variant::Plain))
        }),
        MethodSpec::correct("union-find", |grid| {
            Box::new(Bottleneck::new(GridSpace::new(grid, &DIFFERENCE), kruskal::Variant::BothWays))
        }),
        MethodSpec::correct("bisect", |grid| {
            Box::new(Bisect::new(GridSpace::new(grid, &DIFFERENCE), bfs::Variant::Plain))
        })
        .worst_on(worst::tallest_fence),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::ladder,
    tuned: Tuned::AtOnce(fast::effort),
    proof_kind: ProofKind::Region(&DIFFERENCE),
    statement: Some(Statement::lowest_maximum(|route| {
        route.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0, i128::max)
    })),
    ground: dry_land,
});
