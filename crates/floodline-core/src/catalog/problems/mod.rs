//! The problems. Each file holds one: its rule, its methods and its kind of proof.

pub(super) mod all_climbs;
pub(super) mod break_walls;
pub(super) mod cheapest;
pub(super) mod connect;
pub(super) mod distances;
pub(super) mod downhill;
pub(super) mod effort;
pub(super) mod fewest_walls;
pub(super) mod islands;
pub(super) mod ladder;
pub(super) mod last_day;
pub(super) mod longest_climb;
pub(super) mod maximin;
pub(super) mod maze;
pub(super) mod negative_edges;
pub(super) mod new_land;
pub(super) mod order;
mod percolation;
pub(super) mod rainwater;
pub(super) mod safe_areas;
pub(super) mod spanning_tree;
pub(super) mod spread;
pub(super) mod swim;
pub(super) mod traverse;

use super::problem::{
    GraphProblem, GridProblem, MethodSpec, Problem, Proviso, Solution, Tuned, dry_land, unsliced, whole_number,
};
use crate::grid::{Answer, Grid};
use crate::trace::Ground;

static ALL: &[&Problem] = &[
    &ladder::PROBLEM,
    &last_day::PROBLEM,
    &downhill::PROBLEM,
    &effort::PROBLEM,
    &swim::PROBLEM,
    &maximin::PROBLEM,
    &cheapest::PROBLEM,
    &islands::PROBLEM,
    &percolation::PROBLEM,
    &maze::PROBLEM,
    &spread::PROBLEM,
    &fewest_walls::PROBLEM,
    &break_walls::PROBLEM,
    &longest_climb::PROBLEM,
    &all_climbs::PROBLEM,
    &rainwater::PROBLEM,
    &safe_areas::PROBLEM,
    &new_land::PROBLEM,
];

static ON_GRAPHS: &[&Problem] = &[
    &distances::PROBLEM,
    &spanning_tree::PROBLEM,
    &connect::PROBLEM,
    &traverse::PROBLEM,
    &order::PROBLEM,
    &negative_edges::PROBLEM,
];

impl Problem {
    /// Every problem on a grid.
    #[must_use]
    pub fn all() -> &'static [&'static Self] {
        ALL
    }

    /// Every problem on a [`Graph`](crate::Graph).
    #[must_use]
    pub fn on_graphs() -> &'static [&'static Self] {
        ON_GRAPHS
    }

    /// The problem of either kind with this id.
    #[must_use]
    pub fn find(id: &str) -> Option<&'static Self> {
        ALL.iter().chain(ON_GRAPHS).copied().find(|problem| problem.id == id)
    }
}

fn score_or_unreachable(grid: &Grid, score: Option<i64>) -> Answer {
    score.map_or(Answer::Unreachable, |units| Answer::Value { units, decimals: grid.decimals() })
}

fn ones_are_walls(_: &Grid, value: i32, _: Option<i64>) -> Ground {
    if value == 0 { Ground::Land } else { Ground::Wall }
}

/// Whether a value belongs to a cell that its list leaves out.
fn is_unlisted(grid: &Grid, value: i32) -> bool {
    grid.days().is_some_and(|days| i64::from(value) > i64::from(days))
}
