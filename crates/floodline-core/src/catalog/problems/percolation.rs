//! Sites open in a listed order. At which place in the list does the top first join the bottom?
//!
//! This is `last-day` with time already running the way that union-find needs.

use super::{GridProblem, MethodSpec, Problem, Tuned, is_unlisted};
use crate::analysis::proof::ProofKind;
use crate::analysis::statement::Statement;
use crate::engines::bfs;
use crate::engines::bisect::Bisect;
use crate::engines::sweep::{Plan, Sweep};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Answer, Grid, Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Score, Weight};
use crate::trace::Ground;

static OPENING: Rule = Rule {
    ends: Ends::TopToBottom,
    score: Score::Largest,
    weight: Weight::Cell(|turn| turn),
    formula: "turn[$]",
    ..Rule::PLAIN
};

const SITES: Plan =
    Plan { takes: |grid, turn| turn != Grid::WALL && !is_unlisted(grid, turn), ..Plan::new("sites", "turn[u]") };

pub(super) static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "percolation",
    layout: Layout::Sites,
    limits: Limits {
        min_side: 1,
        max_side: 1000,
        max_cells: 1_000_000,
        square: true,
        lowest: 1,
        highest: 1_000_000,
        values: Values::Days,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("union-find", |grid| Box::new(Sweep::new(GridSpace::new(grid, &OPENING), SITES)))
            .worst_on(worst::bottom_row_last),
        MethodSpec::correct("bisect", |grid| {
            Box::new(Bisect::new(GridSpace::new(grid, &OPENING), bfs::Variant::Plain))
        }),
    ],
    admit: |_| Ok(()),
    conclude: |_, turn| turn.map_or(Answer::Never, |units| Answer::Value { units, decimals: 0 }),
    worst: worst::percolation,
    tuned: Tuned::AtOnce(fast::percolation),
    proof_kind: ProofKind::Region(&OPENING),
    statement: Some(Statement::lowest_maximum(|route| route.iter().copied().fold(i128::MIN, i128::max))),
    ground: |_, turn, now| match turn {
        Grid::WALL => Ground::Wall,
        _ if i64::from(turn) <= now.unwrap_or(0) => Ground::Land,
        _ => Ground::Closed,
    },
});
