//! The route whose lowest cell is highest, both ends included: `swim` upside down.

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

static LOWEST: Rule = Rule {
    ends: Ends::StartToGoal,
    score: Score::Smallest,
    weight: Weight::Cell(|height| height),
    formula: "h[$]",
    ..Rule::PLAIN
};

const ARRIVALS: Plan = Plan::new("highest_first(cells)", "h[u]");

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "maximin",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 100,
        max_cells: 10_000,
        square: false,
        lowest: 0,
        highest: 1_000_000_000,
        values: Values::Any,
        passage: Passage::High,
    },
    methods: &[
        MethodSpec::correct("dijkstra", |grid| {
            Box::new(dijkstra::best_route(GridSpace::new(grid, &LOWEST), dijkstra::Variant::Plain))
        }),
        MethodSpec::correct("union-find", |grid| Box::new(Sweep::new(GridSpace::new(grid, &LOWEST), ARRIVALS))),
        MethodSpec::correct("bisect", |grid| Box::new(Bisect::new(GridSpace::new(grid, &LOWEST), bfs::Variant::Plain)))
            .worst_on(worst::deepest_moat),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::maximin,
    tuned: Tuned::AtOnce(fast::maximin),
    proof_kind: ProofKind::Region(&LOWEST),
    statement: Some(Statement::highest_minimum(|route| route.iter().copied().fold(i128::MAX, i128::min))),
    ground: |grid, value, level| match level {
        Some(level) if value != Grid::WALL && i64::from(value) < level => Ground::Closed,
        _ => dry_land(grid, value, level),
    },
});
