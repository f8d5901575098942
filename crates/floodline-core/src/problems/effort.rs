//! The route whose largest height difference, up or down, is least.
//!
//! Unlike a climb, a difference is the same both ways, so union-find works here.

use super::{Problem, Tuned, dry_land, score_or_unreachable};
use crate::engines::bfs;
use crate::engines::bisect::Bisect;
use crate::engines::dijkstra::{self, Dijkstra};
use crate::engines::kruskal::Kruskal;
use crate::fast;
use crate::generate::worst;
use crate::limits::{Limits, Passage, Values};
use crate::method::Recipe;
use crate::proof::Argument;
use crate::read::Layout;
use crate::rule::{Course, Ends, Rule, Score, Weight};

pub(super) static DIFFERENCE: Rule = Rule {
    ends: Ends::StartToGoal,
    score: Score::Largest,
    weight: Weight::Move(|from, to| (to - from).abs()),
    formula: "abs(h[$] − h[u])",
};

pub(super) static PROBLEM: Problem = Problem {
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
        Recipe::correct("dijkstra", |grid| {
            Box::new(Dijkstra::new(Course::new(grid, &DIFFERENCE), dijkstra::Variant::Plain))
        }),
        Recipe::correct("union-find", |grid| Box::new(Kruskal::new(Course::new(grid, &DIFFERENCE), false))),
        Recipe::correct("bisect", |grid| Box::new(Bisect::new(Course::new(grid, &DIFFERENCE), bfs::Variant::Plain))),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::ladder,
    tuned: Tuned::AtOnce(fast::effort),
    argument: Argument::Region(&DIFFERENCE),
    ground: dry_land,
};
