//! What a search moves through: where it begins, what its moves cost, and where it may end.

mod adjacency;
mod graph;
mod grid;
mod reach;
mod rule;
mod slope;

pub(crate) use adjacency::{Adjacency, Exit};
pub(crate) use graph::GraphSpace;
pub(crate) use grid::{GridSpace, useful_breaks};
pub(crate) use reach::Reach;
pub(crate) use rule::{Ends, Rule, Score, Walls, Weight};
pub(crate) use slope::Slope;

use crate::collections::Costs;
use crate::grid::{Cell, Direction, Number, Side};

/// A move to a neighbouring node.
pub(crate) struct Move {
    pub to: usize,
    pub weight: i64,
    /// What a `Trail` keeps to find the way back, where that can be a direction.
    pub back: Option<Direction>,
}

/// Nodes, numbered from 0, and the moves between them. An engine that is written against this runs on a grid and on a
/// graph, and knows neither.
///
/// Engines deal in costs, where lower is always better: a rule that wants its score high gives negated weights.
pub(crate) trait Space: Clone + Send + Sync + 'static {
    /// A `for v in neighbours(u)` loop that can be paused.
    type Moves: Copy + Send + Sync;

    fn nodes(&self) -> usize;

    /// What steps and scenes call a node.
    fn cell(&self, node: usize) -> Cell;

    fn node(&self, cell: Cell) -> usize;

    /// Turns a cost into the value that it stands for, and back.
    fn flip(&self, cost: i64) -> i64;

    /// A cost as people read it.
    fn number(&self, cost: i64) -> Number;

    /// A table with room for any cost on each node.
    fn cost_table(&self) -> Costs;

    /// The move onto the next node where a route may begin. `tried` is 0 at first, and says how far the search has got.
    fn next_source(&self, tried: &mut u32) -> Option<Move>;

    fn moves(&self, node: usize) -> Self::Moves;

    fn next_move(&self, moves: &mut Self::Moves) -> Option<Move>;

    /// The cost of a route after one more move.
    fn extend(&self, carried: i64, weight: i64) -> i64;

    /// The number of every edge, lightest first and ties in the order of the input.
    fn edges_lightest_first(&self) -> Vec<u32>;

    /// The ends and the weight of the edge with this number.
    fn numbered_edge(&self, edge: u32) -> ([usize; 2], i64);

    /// Whether a route may end at a node.
    fn ends_at(&self, _node: usize) -> bool {
        false
    }

    /// The fewest moves from a node to the goal if nothing stood in the way.
    fn moves_left(&self, _node: usize) -> u32 {
        0
    }

    /// The sides that a crossing joins. Union-find numbers them after the nodes.
    fn sides(&self) -> &'static [Side] {
        &[]
    }

    /// The two nodes or sides that a route is to join, if there are just two.
    fn ends(&self) -> Option<[usize; 2]> {
        None
    }
}
