//! The problems. Each file holds one: its rule, its methods and its kind of proof.

mod cheapest;
mod downhill;
mod effort;
mod islands;
mod ladder;
mod last_day;
mod maximin;
mod percolation;
mod swim;

use super::method::MethodSpec;
use super::problem::Problem;
use super::solver::Tuned;
use crate::grid::{Answer, Grid};
use crate::trace::Ground;

pub(super) static ALL: &[&Problem] = &[
    &ladder::PROBLEM,
    &last_day::PROBLEM,
    &downhill::PROBLEM,
    &effort::PROBLEM,
    &swim::PROBLEM,
    &maximin::PROBLEM,
    &cheapest::PROBLEM,
    &islands::PROBLEM,
    &percolation::PROBLEM,
];

fn score_or_unreachable(grid: &Grid, score: Option<i64>) -> Answer {
    score.map_or(Answer::Unreachable, |units| Answer::Value { units, decimals: grid.decimals() })
}

fn dry_land(_: &Grid, value: i32, _: Option<i64>) -> Ground {
    if value == Grid::WALL { Ground::Wall } else { Ground::Land }
}

/// Whether a value belongs to a cell that its list leaves out.
fn is_unlisted(grid: &Grid, value: i32) -> bool {
    grid.days().is_some_and(|days| i64::from(value) > i64::from(days))
}
