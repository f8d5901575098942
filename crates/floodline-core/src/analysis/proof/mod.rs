//! Why an answer is right: as data for a checker, and as a scene for people.

mod exhibit;
pub(crate) mod route_counts;
mod threshold;

use std::sync::Arc;

use serde::Serialize;

pub use exhibit::{Claim, Dial, Exhibit};
use threshold::Threshold;

use crate::engines::bfs::{self, Bfs};
use crate::engines::dijkstra::{self, Dijkstra};
use crate::grid::{Cell, Grid};
use crate::space::{Reach, Rule, Space};
use crate::trace::{Engine, Outcome, View, finished};

/// The kind of proof that a problem has.
#[derive(Clone, Copy)]
pub(crate) enum ProofKind {
    /// A route, and a region that nothing better can leave.
    Region(&'static Rule),
    /// A crossing by the first rule, and a chain of water by the second.
    Barrier(&'static Rule, &'static Rule),
    Distances(&'static Rule),
    Groups(&'static Rule),
    Counts,
}

/// Solves the problem, for the kinds of proof that start from its answer.
type BestScore<'a> = &'a dyn Fn(&Arc<Grid>) -> Option<i64>;

/// 2⁶¹ − 1, a prime.
const MODULUS: u64 = (1 << 61) - 1;

/// A certificate of an answer. Lists with an item for each cell go row by row.
///
/// A half that makes no sense is empty: there is no `route` to an unreachable goal, and no `region` for a ladder of 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proof {
    /// The answer can be had, and no better one can.
    Region {
        /// A route that achieves the answer.
        route: Vec<Cell>,
        /// A string for each row, with `1` for a cell inside. It holds no target, and every way out of it, or of
        /// beginning outside it, is no better than the answer.
        region: Vec<String>,
    },
    /// There is a crossing on the last day, and none on the next.
    Barrier {
        /// A crossing that is dry on the last day.
        route: Vec<Cell>,
        /// Water of the next day (for `never`, of day 0) from the left column to the right, diagonals included.
        barrier: Vec<Cell>,
    },
    /// No route is cheaper than this one.
    Distances {
        /// A route whose sum is the answer.
        route: Vec<Cell>,
        /// A lower bound on each cell's sum, in units of the last decimal place: no move gains on it, and the goal's is
        /// the answer. Walls and cells that are cut off may have none.
        distances: Vec<Option<i64>>,
    },
    /// These are the groups.
    Groups {
        /// Each cell's group, from 1, or 0 for none.
        groups: Vec<u32>,
    },
    /// Each cell's count is the sum of its lower neighbours' counts.
    Counts {
        /// The routes from each cell to the goal, in decimal digits.
        counts: Vec<String>,
        /// The prime that counts are taken modulo, once one of them passes 64 bits.
        modulus: Option<String>,
    },
}

impl Proof {
    pub(crate) fn new(kind: ProofKind, grid: &Arc<Grid>, best_score: BestScore) -> Self {
        match kind {
            ProofKind::Region(rule) => {
                let threshold = Threshold::new(grid, rule, None, best_score(grid));
                let flood = threshold.failing_limit().map(|limit| Reach::within(&threshold.space, limit));
                Self::Region {
                    route: threshold.route(),
                    region: flood.map_or_else(Vec::new, |flood| region_rows(grid, &flood)),
                }
            }
            ProofKind::Barrier(land, water) => {
                let threshold = Threshold::new(grid, land, Some(water), best_score(grid));
                let barrier = threshold.failing_limit().map_or_else(Vec::new, |limit| threshold.barrier(limit));
                Self::Barrier { route: threshold.route(), barrier }
            }
            ProofKind::Distances(rule) => {
                let search = distances(grid, rule);
                let cap = if let Outcome::Value(total) = search.outcome() { total } else { None };
                // What has not been settled costs at least as much as the goal.
                let bound = |index| search.cost(index).into_iter().chain(cap).min();
                Self::Distances { route: search.route(), distances: (0..grid.len()).map(bound).collect() }
            }
            ProofKind::Groups(rule) => Self::Groups { groups: groups(grid, rule).groups().to_vec() },
            ProofKind::Counts => Self::counts(grid),
        }
    }

    fn counts(grid: &Grid) -> Self {
        let order = grid.lowest_first();
        let exact =
            route_counts::sum_along(grid, &order, grid.goal(), [Some(0u64), Some(1)], |a, b| a?.checked_add(b?));
        let (counts, modulus) = match exact.into_iter().collect::<Option<Vec<u64>>>() {
            Some(counts) => (counts, None),
            None => {
                (route_counts::sum_along(grid, &order, grid.goal(), [0, 1], |a, b| (a + b) % MODULUS), Some(MODULUS))
            }
        };
        Self::Counts {
            counts: counts.iter().map(u64::to_string).collect(),
            modulus: modulus.map(|prime| prime.to_string()),
        }
    }
}

fn region_rows(grid: &Grid, flood: &Reach) -> Vec<String> {
    let row = |row| (1..=grid.cols()).map(|col| if flood.covers(Cell::new(row, col)) { '1' } else { '0' }).collect();
    (1..=grid.rows()).map(row).collect()
}

fn distances(grid: &Arc<Grid>, rule: &'static Rule) -> Dijkstra {
    finished(Dijkstra::new(Space::new(grid, rule), dijkstra::Variant::Plain))
}

fn groups(grid: &Arc<Grid>, rule: &'static Rule) -> Bfs {
    finished(Bfs::new(Space::new(grid, rule), bfs::Variant::Plain, 0))
}
