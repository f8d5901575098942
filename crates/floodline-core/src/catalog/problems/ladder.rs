//! The shortest ladder that reaches the goal, where climbing x takes a ladder of length x and going down is free.
//!
//! One ladder serves the whole route, so a route costs its largest climb.

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, effort, score_or_unreachable};
use crate::analysis::mistake;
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

static CLIMB: Rule = Rule {
    ends: Ends::StartToGoal,
    score: Score::Largest,
    weight: Weight::Move(|from, to| to - from),
    formula: "h[$] − h[u]",
    ..Rule::PLAIN
};

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "ladder",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 1000,
        max_cells: 1_000_000,
        square: false,
        lowest: 0,
        highest: 1_000_000_000,
        values: Values::Any,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("dijkstra", |grid| {
            Box::new(dijkstra::best_route(GridSpace::new(grid, &CLIMB), dijkstra::Variant::Plain))
        }),
        MethodSpec::correct("bisect", |grid| Box::new(Bisect::new(GridSpace::new(grid, &CLIMB), bfs::Variant::Plain)))
            .worst_on(worst::tallest_fence),
        MethodSpec::wrong(
            "undirected",
            |grid| Box::new(Bottleneck::new(GridSpace::new(grid, &effort::DIFFERENCE), kruskal::Variant::OneWay)),
            "9,9,9/2,9,9/1,2,3",
            |run| mistake::overlooked_cell(run, &CLIMB),
        ),
        MethodSpec::wrong(
            "settle-on-push",
            |grid| Box::new(dijkstra::best_route(GridSpace::new(grid, &CLIMB), dijkstra::Variant::SettleOnPush)),
            "1,7,8/3,5,9",
            |run| mistake::wrong_value(run, &CLIMB),
        ),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::ladder,
    tuned: Tuned::AtOnce(fast::ladder),
    proof_kind: ProofKind::Region(&CLIMB),
    statement: Some(Statement::lowest_maximum(|route| {
        route.windows(2).map(|pair| pair[1] - pair[0]).fold(0, i128::max)
    })),
    ground: dry_land,
});
