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
        let all = || {
            (0..).zip(graph.edges()).flat_map(move |(edge, it)| {
                let from = |from, to| (from as usize, Exit { edge, to, weight: it.weight });
                let back = (!is_directed && it.from != it.to).then(|| from(it.to, it.from));
                std::iter::once(from(it.from, it.to)).chain(back)
            })
        };
        let mut starts = vec![0; graph.vertices() as usize + 1];
        all().for_each(|(from, _)| starts[from + 1] += 1);
        for vertex in 1..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }
        let (mut free, mut exits) = (starts.clone(), vec![Exit::default(); starts[starts.len() - 1] as usize]);
        for (from, exit) in all() {
            exits[free[from] as usize] = exit;
            free[from] += 1;
        }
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
