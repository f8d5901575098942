//! One listed cell floods each day. Which is the last day with a dry walk from the top row to the bottom row?
//!
//! A walk exists exactly as long as no chain of water joins the left bank to the right one. Walkers cannot cut
//! corners, so water that touches diagonally is a chain too:
//!
//! ```text
//! ~ . .
//! . ~ .
//! . . ~
//! ```

use super::{GridProblem, MethodSpec, Problem, Tuned, is_unlisted};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::engines::bfs;
use crate::engines::bisect::Bisect;
use crate::engines::dijkstra;
use crate::engines::sweep::{Joins, Plan, Sweep};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Answer, Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Score, Weight};
use crate::trace::Ground;

/// A cell lasts through the day before it floods, and a crossing as long as its shortest-lived cell.
static LASTING: Rule = Rule {
    ends: Ends::TopToBottom,
    score: Score::Smallest,
    weight: Weight::Cell(|day| day - 1),
    formula: "day[$] − 1",
    ..Rule::PLAIN
};

/// Walls are water from day 0.
static FLOODING: Rule = Rule {
    ends: Ends::LeftToRight,
    score: Score::Largest,
    weight: Weight::Cell(|day| day.max(0)),
    formula: "day[$]",
    ..Rule::PLAIN
};

const LAND_RETURNS: Plan = Plan::new("reversed(floods)", "day[u] − 1");

const WATER_RISES: Plan = Plan {
    takes: |grid, day| !is_unlisted(grid, day),
    joins: Joins::WithDiagonals,
    ground: Ground::Water,
    conclude: |grid, cut_on| match cut_on {
        Some(0) => None,
        Some(day) => Some(day - 1),
        None => grid.days().map(i64::from),
    },
    unjoined_code: "\"always\"",
    ..Plan::new("floods", "day[u] − 1")
};

const WATER_RISES_STRAIGHT: Plan = Plan { joins: Joins::ForgetsDiagonals, ..WATER_RISES };

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "last-day",
    layout: Layout::Flood,
    limits: Limits {
        min_side: 2,
        max_side: 10_000,
        max_cells: 20_000,
        square: false,
        lowest: 1,
        highest: 20_000,
        values: Values::Days,
        passage: Passage::High,
    },
    methods: &[
        MethodSpec::correct("union-find", |grid| Box::new(Sweep::new(GridSpace::new(grid, &LASTING), LAND_RETURNS)))
            .worst_on(worst::bottom_row_first),
        MethodSpec::correct("water-wall", |grid| Box::new(Sweep::new(GridSpace::new(grid, &FLOODING), WATER_RISES)))
            .worst_on(worst::right_column_last),
        MethodSpec::correct("bisect", |grid| {
            Box::new(Bisect::new(GridSpace::new(grid, &LASTING), bfs::Variant::Plain))
        }),
        MethodSpec::correct("dijkstra", |grid| {
            Box::new(dijkstra::best_route(GridSpace::new(grid, &LASTING), dijkstra::Variant::Plain))
        })
        .worst_on(worst::bottom_row_first),
        MethodSpec::slow(
            "bisect-revisit",
            |grid| Box::new(Bisect::new(GridSpace::new(grid, &LASTING), bfs::Variant::Revisit)),
            "24,23,22,21,20,19/18,17,16,15,14,13/12,11,10,9,8,7/1,2,3,4,5,6;days:24",
        ),
        MethodSpec::wrong(
            "water-4",
            |grid| Box::new(Sweep::new(GridSpace::new(grid, &FLOODING), WATER_RISES_STRAIGHT)),
            "5,10,8,12/1,2,11,6/9,7,3,4;days:12",
            mistake::missed_diagonal,
        ),
        MethodSpec::wrong(
            "never-up",
            |grid| Box::new(Bisect::new(GridSpace::new(grid, &LASTING), bfs::Variant::NeverUp)),
            "25,1,2,3,4/24,5,19,18,17/23,6,20,7,16/22,21,13,8,15/9,10,11,12,14;days:25",
            |run| mistake::wrong_verdict(run, &LASTING),
        ),
    ],
    admit: |_| Ok(()),
    conclude: |grid, last_day| match last_day {
        None => Answer::Never,
        Some(day) if grid.days().map(i64::from) == Some(day) => Answer::Always,
        Some(units) => Answer::Value { units, decimals: 0 },
    },
    worst: worst::last_day,
    tuned: Tuned::AtOnce(fast::last_day),
    proof_kind: ProofKind::Barrier(&LASTING, &FLOODING),
    statement: None,
    ground: |grid, day, today| {
        if i64::from(day) <= today.unwrap_or(0) && !is_unlisted(grid, day) { Ground::Water } else { Ground::Land }
    },
});
