//! The moves of a graph: a node is a vertex, and routes go from the start to everywhere.

use std::sync::{Arc, OnceLock};

use super::{Adjacency, Move, Space};
use crate::collections::Costs;
use crate::grid::{Cell, Graph, Number, narrow};

#[derive(Clone)]
pub(crate) struct GraphSpace {
    pub graph: Arc<Graph>,
    /// As for a spanning tree: every edge runs both ways, and a node costs only its last edge.
    is_spanning: bool,
    /// Made on first use, since union-find needs none.
    adjacency: Arc<OnceLock<Adjacency>>,
}

/// A paused loop over the edges that leave a vertex.
#[derive(Clone, Copy)]
pub(crate) struct Exits {
    next: u32,
    end: u32,
    /// The edge that it gave last.
    pub in_hand: Option<u32>,
}

impl GraphSpace {
    pub fn new(graph: &Arc<Graph>) -> Self {
        Self { graph: Arc::clone(graph), is_spanning: false, adjacency: Arc::default() }
    }

    pub fn spanning(graph: &Arc<Graph>) -> Self {
        Self { is_spanning: true, ..Self::new(graph) }
    }

    /// As if these edges were not there.
    pub fn without(graph: &Arc<Graph>, edges: impl Iterator<Item = u32>) -> Self {
        let mut is_kept = vec![true; graph.edges().len()];
        edges.for_each(|edge| is_kept[edge as usize] = false);
        Self { adjacency: Arc::new(Adjacency::of_some(graph, &is_kept).into()), ..Self::new(graph) }
    }

    #[inline]
    fn adjacency(&self) -> &Adjacency {
        self.adjacency.get_or_init(|| Adjacency::new(&self.graph, self.graph.is_directed() && !self.is_spanning))
    }
}

impl Space for GraphSpace {
    type Moves = Exits;

    fn nodes(&self) -> usize {
        self.graph.vertices() as usize
    }

    fn cell(&self, node: usize) -> Cell {
        Graph::cell(narrow(node))
    }

    fn node(&self, cell: Cell) -> usize {
        Graph::vertex_at(cell) as usize
    }

    fn flip(&self, cost: i64) -> i64 {
        cost
    }

    fn number(&self, cost: i64) -> Number {
        self.graph.number(cost)
    }

    fn cost_table(&self) -> Costs {
        Costs::wide(self.nodes())
    }

    fn next_source(&self, tried: &mut u32) -> Option<Move> {
        *tried += 1;
        (*tried == 1).then_some(Move { to: self.graph.start as usize, weight: 0, back: None })
    }

    fn moves(&self, node: usize) -> Exits {
        let slots = self.adjacency().slots(narrow(node));
        Exits { next: slots.start, end: slots.end, in_hand: None }
    }

    #[inline]
    fn next_move(&self, exits: &mut Exits) -> Option<Move> {
        let exit = (exits.next < exits.end).then(|| self.adjacency().at(exits.next))?;
        exits.next += 1;
        exits.in_hand = Some(exit.edge);
        Some(Move { to: exit.to as usize, weight: exit.weight.into(), back: None })
    }

    fn extend(&self, carried: i64, weight: i64) -> i64 {
        if self.is_spanning { weight } else { carried + weight }
    }

    fn edges_lightest_first(&self) -> Vec<u32> {
        self.graph.edges_lightest_first()
    }

    fn numbered_edge(&self, edge: u32) -> ([usize; 2], i64) {
        let edge = self.graph.edges()[edge as usize];
        ([edge.from as usize, edge.to as usize], edge.weight.into())
    }
}
