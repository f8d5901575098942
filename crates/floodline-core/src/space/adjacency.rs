//! The moves of a graph: for each vertex, the edges that leave it, in the order of the input.

use std::ops::Range;

use crate::grid::{Graph, narrow};

/// An edge, as it is followed from one of its ends.
#[derive(Clone, Copy, Default)]
pub(crate) struct Exit {
    /// Its place among the graph's edges.
    pub edge: u32,
    pub to: u32,
    pub weight: i32,
}

pub(crate) struct Adjacency {
    /// The exits from vertex `v` are at `starts[v]..starts[v + 1]`.
    starts: Vec<u32>,
    exits: Vec<Exit>,
}

impl Adjacency {
    pub fn new(graph: &Graph, is_directed: bool) -> Self {
        Self::grouping(graph.vertices(), || arcs(graph, is_directed))
    }

    /// With only the edges that are marked.
    pub fn of_some(graph: &Graph, is_kept: &[bool]) -> Self {
        let kept = || arcs(graph, graph.is_directed()).filter(|(_, exit)| is_kept[exit.edge as usize]);
        Self::grouping(graph.vertices(), kept)
    }

    /// With each vertex's exits in the order of [`Graph::smallest_first`], and repeated edges in that of the input.
    pub fn smallest_first(graph: &Graph) -> Self {
        let turned = |(from, exit): (u32, Exit)| (exit.to, Exit { to: from, ..exit });
        let arriving = Self::grouping(graph.vertices(), || arcs(graph, graph.is_directed()).map(turned));
        let ends = graph.smallest_first();
        Self::grouping(graph.vertices(), || {
            ends.iter().flat_map(|&to| arriving.leaving(to).map(move |exit| turned((to, exit))))
        })
    }

    /// Groups exits by the vertex that they leave, and otherwise keeps their order.
    fn grouping<I: Iterator<Item = (u32, Exit)>>(vertices: u32, all: impl Fn() -> I) -> Self {
        let mut starts = vec![0; vertices as usize + 1];
        all().for_each(|(from, _)| starts[from as usize + 1] += 1);
        for vertex in 1..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }
        let mut free = starts.clone();
        let mut exits = vec![Exit::default(); starts[starts.len() - 1] as usize];
        all().for_each(|(from, exit)| {
            exits[free[from as usize] as usize] = exit;
            free[from as usize] += 1;
        });
        Self { starts, exits }
    }

    /// The places of the exits from a vertex, for a loop that can be paused.
    pub fn slots(&self, vertex: u32) -> Range<u32> {
        self.starts[vertex as usize]..self.starts[vertex as usize + 1]
    }

    pub fn at(&self, slot: u32) -> Exit {
        self.exits[slot as usize]
    }

    pub fn leaving(&self, vertex: u32) -> impl Iterator<Item = Exit> {
        self.slots(vertex).map(|slot| self.at(slot))
    }

    pub fn vertices(&self) -> u32 {
        narrow(self.starts.len() - 1)
    }
}

/// Each edge with the vertex that it leaves, and again from its other end unless it `is_directed`.
fn arcs(graph: &Graph, is_directed: bool) -> impl Iterator<Item = (u32, Exit)> {
    (0..).zip(graph.edges()).flat_map(move |(edge, it)| {
        let arc = |from, to| (from, Exit { edge, to, weight: it.weight });
        let back = (!is_directed && it.from != it.to).then(|| arc(it.to, it.from));
        std::iter::once(arc(it.from, it.to)).chain(back)
    })
}
