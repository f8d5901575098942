//! Why an answer is right: as data for a checker, and as a scene for people.

mod exhibit;
mod merges;
pub(crate) mod on_graph;
pub(crate) mod route_counts;
mod threshold;

use std::sync::Arc;

use serde::Serialize;

pub use exhibit::{Claim, Dial, Exhibit};
use threshold::Threshold;

use crate::engines::bfs::{self, Bfs};
use crate::engines::dfs::{Dfs, Memory};
use crate::engines::dijkstra::{self, BestRoute, Search};
use crate::engines::fewest_moves::{self, FewestMoves};
use crate::grid::{Cell, Count, Grid};
use crate::space::{GridSpace, Reach, Rule, Slope};
use crate::trace::{Engine, Label, Notation, Outcome, State, View, at_once, finished, finishing};

/// The kind of proof that a problem on a grid has.
#[derive(Clone, Copy)]
pub(crate) enum ProofKind {
    /// A route, and a region that nothing better can leave.
    Region(&'static Rule),
    /// A crossing by the first rule, and a chain of water by the second.
    Barrier(&'static Rule, &'static Rule),
    Distances(&'static Rule),
    Groups(&'static Rule),
    Counts,
    /// Distances in each layer.
    Layers(&'static Rule),
    Days(&'static Rule),
    /// The level of the water on each cell.
    Levels(&'static Rule),
    Climbs(Slope),
    Merges(&'static Rule),
}

/// A proof about a graph, with all that it takes to draw it.
pub(crate) struct Certificate {
    pub proof: Proof,
    pub claim: Claim,
    pub notation: Notation,
    pub view: Box<dyn View + Send + Sync>,
}

impl ProofKind {
    /// The rule of the problem's own routes, if it has one.
    pub fn rule(self) -> Option<&'static Rule> {
        match self {
            Self::Region(rule)
            | Self::Barrier(rule, _)
            | Self::Distances(rule)
            | Self::Groups(rule)
            | Self::Layers(rule)
            | Self::Days(rule)
            | Self::Levels(rule)
            | Self::Merges(rule) => Some(rule),
            Self::Counts | Self::Climbs(_) => None,
        }
    }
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
    /// Each cell's count is the sum of its lower neighbours' counts, or for climbs one more than that of its higher.
    Counts {
        /// The routes from each cell, in decimal digits.
        counts: Vec<String>,
        /// The prime that counts are taken modulo, once one of them passes 64 bits.
        modulus: Option<String>,
    },
    /// No route that breaks few enough walls is shorter than this one.
    Layers {
        /// A route with as many moves as the answer.
        route: Vec<Cell>,
        /// For each number of walls broken, from 0, a lower bound on the moves to each cell. No move gains on them.
        /// A later layer, if the limit allows any, has the answer as its bound throughout.
        distances: Vec<Vec<Option<u32>>>,
    },
    /// Each cell is reached a day after the earliest of its neighbours.
    Days {
        /// Each cell's day. Walls and cells that are never reached have none.
        days: Vec<Option<u32>>,
    },
    /// Water stands this high, as it cannot run off any lower, and no higher, as it can run off from there.
    Levels {
        /// The top of the water or the land on each cell, in units of the last decimal place. Walls have none, and nor
        /// have cells that walls shut in.
        levels: Vec<Option<i64>>,
    },
    /// No rising route has more cells than this one.
    Lengths {
        /// A rising route with as many cells as the answer.
        route: Vec<Cell>,
        /// An upper bound on the cells of a rising route from each cell: it is more than any higher neighbour's.
        lengths: Vec<u64>,
    },
    /// Islands join in these places, and nowhere else.
    Merges {
        /// Pairs of neighbours, in the order in which both are land. Each joins two islands.
        merges: Vec<[Cell; 2]>,
    },
    /// These edges of a graph are its shortest routes, or join all that can be joined, at the least weight if that is asked.
    Forest {
        /// Their places in the input, from 0.
        edges: Vec<u32>,
    },
    /// These edges of a graph are the tree of BFS from its start.
    BreadthFirst {
        /// Their places in the input, from 0, in the order of the vertices that they lead to.
        edges: Vec<u32>,
    },
    /// The same of DFS.
    DepthFirst {
        /// Their places in the input, from 0, in the order of the vertices that they lead to.
        edges: Vec<u32>,
    },
    /// Every edge of a graph runs forwards in this order.
    Order {
        /// The places of the vertices, from 0.
        vertices: Vec<u32>,
    },
    /// A graph has this cycle. Where distances are asked for, the start leads to it and its weight is negative.
    Cycle {
        /// The place of its first vertex, from 0.
        from: u32,
        /// The places of its edges in the input, from 0, in the order in which it takes them.
        edges: Vec<u32>,
    },
}

impl Proof {
    pub(crate) fn new(kind: ProofKind, grid: &Arc<Grid>, best_score: BestScore) -> Self {
        match kind {
            ProofKind::Region(rule) => {
                let threshold = Threshold::new(grid, rule, None, best_score(grid));
                let flood = threshold.failing_limit().map(|limit| Reach::within(&threshold.space, limit));
                Self::Region {
                    route: at_once(threshold.route()),
                    region: flood.map_or_else(Vec::new, |flood| region_rows(grid, &flood)),
                }
            }
            ProofKind::Barrier(land, water) => {
                let threshold = Threshold::new(grid, land, Some(water), best_score(grid));
                let barrier = at_once(threshold.barrier(threshold.failing_limit()));
                Self::Barrier { route: at_once(threshold.route()), barrier }
            }
            ProofKind::Distances(rule) => {
                let search = at_once(distances(grid, rule));
                let cap = if let Outcome::Value(total) = search.outcome() { total } else { None };
                // What has not been settled costs at least as much as the goal.
                let bound = |index| search.cost(index).into_iter().chain(cap).min();
                Self::Distances { route: search.route(), distances: (0..grid.len()).map(bound).collect() }
            }
            ProofKind::Groups(rule) => Self::Groups { groups: at_once(groups(grid, rule)).groups().to_vec() },
            ProofKind::Counts => Self::counts(grid, Slope::Downhill),
            ProofKind::Layers(rule) => {
                let search = at_once(fewest_moves(grid, rule));
                let bound = |cell, layer| search.value(State { cell, layer }).into_iter().chain(search.answer()).min();
                let layer = |layer| cells(grid).map(|cell| bound(cell, layer)).collect();
                let distances = (0..GridSpace::new(grid, rule).layers()).map(layer).collect();
                Self::Layers { route: search.route(), distances }
            }
            ProofKind::Days(rule) => {
                let search = at_once(fewest_moves(grid, rule));
                Self::Days { days: cells(grid).map(|cell| search.value(State { cell, layer: 0 })).collect() }
            }
            ProofKind::Levels(rule) => {
                let search = finished(dijkstra::priority_flood(GridSpace::new(grid, rule)));
                Self::Levels { levels: (0..grid.len()).map(|index| search.cost(index)).collect() }
            }
            ProofKind::Climbs(Slope::LongestClimb) => {
                let search = at_once(climbs(grid, Slope::LongestClimb));
                let length =
                    |cell| if let Some(Label::Count(Count::Exact(length))) = search.label(cell) { length } else { 0 };
                Self::Lengths { route: search.route(), lengths: cells(grid).map(length).collect() }
            }
            ProofKind::Climbs(slope) => Self::counts(grid, slope),
            ProofKind::Merges(rule) => Self::Merges { merges: merges::merges(&GridSpace::new(grid, rule)) },
        }
    }

    fn counts(grid: &Grid, slope: Slope) -> Self {
        let mut order = grid.lowest_first();
        let goal = (slope == Slope::Downhill).then(|| grid.goal());
        if goal.is_none() {
            order.reverse();
        }
        let exact =
            at_once(route_counts::sum_along(grid, &order, goal, [Some(0u64), Some(1)], |a, b| a?.checked_add(b?)));
        let (counts, modulus) = match exact.into_iter().collect::<Option<Vec<u64>>>() {
            Some(counts) => (counts, None),
            None => {
                (at_once(route_counts::sum_along(grid, &order, goal, [0, 1], |a, b| (a + b) % MODULUS)), Some(MODULUS))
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

async fn distances(grid: &Arc<Grid>, rule: &'static Rule) -> Search<BestRoute> {
    finishing(dijkstra::best_route(GridSpace::new(grid, rule), dijkstra::Variant::Plain)).await
}

async fn groups(grid: &Arc<Grid>, rule: &'static Rule) -> Bfs {
    finishing(Bfs::new(GridSpace::new(grid, rule), bfs::Variant::Plain, 0)).await
}

async fn fewest_moves(grid: &Arc<Grid>, rule: &'static Rule) -> FewestMoves {
    finishing(FewestMoves::new(GridSpace::new(grid, rule), fewest_moves::Variant::Plain)).await
}

async fn climbs(grid: &Arc<Grid>, slope: Slope) -> Dfs {
    finishing(Dfs::new(grid, slope, Memory::Full)).await
}

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    (0..grid.len()).map(|index| grid.cell(index))
}
