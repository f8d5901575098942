//! How many routes reach the goal, each step strictly lower?
//!
//! No route can return to a cell, so the moves form a graph without cycles and counts simply add up.

use super::{Problem, Tuned, dry_land, score_or_unreachable};
use crate::engines::dfs::{Dfs, Memory};
use crate::engines::relay::{Order, Relay};
use crate::generate::worst;
use crate::limits::{Limits, Passage, Values};
use crate::method::Recipe;
use crate::mistake;
use crate::proof::Argument;
use crate::read::Layout;

pub(super) static PROBLEM: Problem = Problem {
    id: "downhill",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 500,
        max_cells: 250_000,
        square: false,
        lowest: 1,
        highest: 10_000,
        values: Values::Any,
        passage: Passage::Falling,
    },
    methods: &[
        Recipe::correct("memo", |grid| Box::new(Dfs::new(grid, Memory::Full))),
        Recipe::correct("height-order", |grid| Box::new(Relay::new(grid, Order::HighestFirst))),
        Recipe::slow(
            "plain-dfs",
            |grid| Box::new(Dfs::new(grid, Memory::None)),
            "9,8,7,6,5/8,7,6,5,4/7,6,5,4,3/6,5,4,3,2/5,4,3,2,1",
        ),
        Recipe::slow(
            "memo-zero",
            |grid| Box::new(Dfs::new(grid, Memory::ZeroIsUnknown)),
            "20,19,18,17,16,15/12,30,30,30,30,14/11,10,9,8,30,13/10,9,8,7,30,12/9,8,7,6,30,11/8,7,6,5,30,1",
        ),
        Recipe::wrong(
            "plain-bfs",
            |grid| Box::new(Relay::new(grid, Order::Arrival)),
            "9,5,2/8,6,1",
            mistake::late_count,
        ),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::downhill,
    tuned: Tuned::CountRoutes,
    argument: Argument::Counts,
    ground: dry_land,
};
