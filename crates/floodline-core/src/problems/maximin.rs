//! The route whose lowest cell is highest, both ends included: `swim` upside down.

use super::{Problem, Tuned, dry_land, score_or_unreachable};
use crate::engines::bfs;
use crate::engines::bisect::Bisect;
use crate::engines::dijkstra::{self, Dijkstra};
use crate::engines::sweep::{Plan, Sweep};
use crate::fast;
use crate::generate::worst;
use crate::grid::Grid;
use crate::limits::{Limits, Passage, Values};
use crate::method::Recipe;
use crate::proof::Argument;
use crate::read::Layout;
use crate::rule::{Course, Ends, Rule, Score, Weight};
use crate::scene::Ground;

static LOWEST: Rule =
    Rule { ends: Ends::StartToGoal, score: Score::Smallest, weight: Weight::Cell(|height| height), formula: "h[$]" };

const ARRIVALS: Plan = Plan::new("highest_first(cells)", "h[u]");

pub(super) static PROBLEM: Problem = Problem {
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
        Recipe::correct("dijkstra", |grid| {
            Box::new(Dijkstra::new(Course::new(grid, &LOWEST), dijkstra::Variant::Plain))
        }),
        Recipe::correct("union-find", |grid| Box::new(Sweep::new(Course::new(grid, &LOWEST), ARRIVALS))),
        Recipe::correct("bisect", |grid| Box::new(Bisect::new(Course::new(grid, &LOWEST), bfs::Variant::Plain))),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::maximin,
    tuned: Tuned::AtOnce(fast::maximin),
    argument: Argument::Region(&LOWEST),
    ground: |grid, value, level| match level {
        Some(level) if value != Grid::WALL && i64::from(value) < level => Ground::Closed,
        _ => dry_land(grid, value, level),
    },
};
