//! The route whose highest cell is lowest, both ends included: water rises until one can swim from start to goal.

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, score_or_unreachable};
use crate::analysis::proof::ProofKind;
use crate::analysis::statement::Statement;
use crate::engines::bfs;
use crate::engines::bisect::Bisect;
use crate::engines::dijkstra;
use crate::engines::sweep::{Plan, Sweep};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Grid, Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Score, Weight};
use crate::trace::Ground;

static HIGHEST: Rule = Rule {
    ends: Ends::StartToGoal,
    score: Score::Largest,
    weight: Weight::Cell(|height| height),
    formula: "h[$]",
    ..Rule::PLAIN
};

const ARRIVALS: Plan = Plan { ground: Ground::Water, ..Plan::new("lowest_first(cells)", "h[u]") };

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "swim",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 50,
        max_cells: 2500,
        square: true,
        lowest: 0,
        highest: 2499,
        values: Values::Permutation,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("dijkstra", |grid| {
            Box::new(dijkstra::best_route(GridSpace::new(grid, &HIGHEST), dijkstra::Variant::Plain))
        }),
        MethodSpec::correct("union-find", |grid| Box::new(Sweep::new(GridSpace::new(grid, &HIGHEST), ARRIVALS))),
        MethodSpec::correct("bisect", |grid| {
            Box::new(Bisect::new(GridSpace::new(grid, &HIGHEST), bfs::Variant::Plain))
        })
        .worst_on(worst::rising),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::ladder,
    tuned: Tuned::AtOnce(fast::swim),
    proof_kind: ProofKind::Region(&HIGHEST),
    statement: Some(Statement::lowest_maximum(|route| route.iter().copied().fold(i128::MIN, i128::max))),
    ground: |grid, value, level| match level {
        Some(level) if value != Grid::WALL && i64::from(value) <= level => Ground::Water,
        _ => dry_land(grid, value, level),
    },
});
