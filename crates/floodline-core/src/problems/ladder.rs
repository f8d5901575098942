//! The shortest ladder that reaches the goal, where climbing x takes a ladder of length x and going down is free.
//!
//! One ladder serves the whole route, so a route costs its largest climb.

use super::{Problem, Tuned, dry_land, effort, score_or_unreachable};
use crate::engines::bfs;
use crate::engines::bisect::Bisect;
use crate::engines::dijkstra::{self, Dijkstra};
use crate::engines::kruskal::Kruskal;
use crate::generate::worst;
use crate::limits::{Limits, Passage, Values};
use crate::method::Recipe;
use crate::proof::Argument;
use crate::read::Layout;
use crate::rule::{Course, Ends, Rule, Score, Weight};
use crate::{fast, mistake};

static CLIMB: Rule = Rule {
    ends: Ends::StartToGoal,
    score: Score::Largest,
    weight: Weight::Move(|from, to| to - from),
    formula: "h[$] − h[u]",
};

pub(super) static PROBLEM: Problem = Problem {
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
        Recipe::correct("dijkstra", |grid| {
            Box::new(Dijkstra::new(Course::new(grid, &CLIMB), dijkstra::Variant::Plain))
        }),
        Recipe::correct("bisect", |grid| Box::new(Bisect::new(Course::new(grid, &CLIMB), bfs::Variant::Plain))),
        Recipe::wrong(
            "undirected",
            |grid| Box::new(Kruskal::new(Course::new(grid, &effort::DIFFERENCE), true)),
            "9,9,9/2,9,9/1,2,3",
            |run| mistake::overlooked_cell(run, &CLIMB),
        ),
        Recipe::wrong(
            "settle-on-push",
            |grid| Box::new(Dijkstra::new(Course::new(grid, &CLIMB), dijkstra::Variant::SettleOnPush)),
            "1,7,8/3,5,9",
            |run| mistake::wrong_value(run, &CLIMB),
        ),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::ladder,
    tuned: Tuned::AtOnce(fast::ladder),
    argument: Argument::Region(&CLIMB),
    ground: dry_land,
};
