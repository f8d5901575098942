//! The textbook's `prev[]`: for each vertex of a graph, the edge by which its number came.

use super::Table;
use crate::grid::{Graph, Node};
use crate::trace::Store;

const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub(crate) struct Tree(Table<u32>);

impl Tree {
    pub fn new(vertices: usize) -> Self {
        Self(Table::new(NONE, vertices))
    }

    pub fn set(&mut self, vertex: u32, edge: u32) {
        self.0[vertex as usize] = edge;
    }

    pub fn edge_to(&self, vertex: u32) -> Option<u32> {
        Some(self.0[vertex as usize]).filter(|&edge| edge != NONE)
    }

    pub fn parent(&self, graph: &Graph, vertex: u32) -> Option<u32> {
        self.edge_to(vertex).map(|edge| graph.edges()[edge as usize].other(vertex))
    }

    pub fn parents(&self, graph: &Graph, vertex: u32) -> Vec<Node> {
        Vec::from_iter(self.parent(graph, vertex).map(|parent| Node::Cell(Graph::cell(parent))))
    }

    /// The end of an edge that has it as its own.
    pub fn holder(&self, graph: &Graph, edge: u32) -> Option<u32> {
        let ends = graph.edges()[edge as usize];
        [ends.to, ends.from].into_iter().find(|&end| self.0[end as usize] == edge)
    }

    /// The vertices of the cycle that the parents of `vertex` lead into, in the order of its edges.
    /// The lowest is first, and last again. It is empty if they lead to a root.
    pub fn cycle_behind(&self, graph: &Graph, vertex: u32) -> Vec<u32> {
        let back = |from| std::iter::successors(Some(from), |&vertex| self.parent(graph, vertex));
        let Some(inside) = back(vertex).nth(self.0.len()) else { return Vec::new() };
        let round = |from| back(from).skip(1).take_while(move |&vertex| vertex != from);
        let lowest = round(inside).fold(inside, u32::min);
        let mut cycle: Vec<u32> = [lowest].into_iter().chain(round(lowest)).chain([lowest]).collect();
        cycle.reverse();
        cycle
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }

    pub fn store(&mut self) -> &mut dyn Store {
        &mut self.0
    }
}
