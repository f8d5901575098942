//! The route whose highest cell is lowest, both ends included: water rises until one can swim from start to goal.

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

static HIGHEST: Rule =
    Rule { ends: Ends::StartToGoal, score: Score::Largest, weight: Weight::Cell(|height| height), formula: "h[$]" };

const ARRIVALS: Plan = Plan::new("lowest_first(cells)", "h[u]");

pub(super) static PROBLEM: Problem = Problem {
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
        Recipe::correct("dijkstra", |grid| {
            Box::new(Dijkstra::new(Course::new(grid, &HIGHEST), dijkstra::Variant::Plain))
        }),
        Recipe::correct("union-find", |grid| Box::new(Sweep::new(Course::new(grid, &HIGHEST), ARRIVALS))),
        Recipe::correct("bisect", |grid| Box::new(Bisect::new(Course::new(grid, &HIGHEST), bfs::Variant::Plain))),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::ladder,
    tuned: Tuned::AtOnce(fast::swim),
    argument: Argument::Region(&HIGHEST),
    ground: |grid, value, level| match level {
        Some(level) if value != Grid::WALL && i64::from(value) <= level => Ground::Water,
        _ => dry_land(grid, value, level),
    },
};
