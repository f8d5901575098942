//! The vertices of a graph in order: as BFS or DFS visits them, or topologically. None of these recurses.

use std::ops::Range;
use std::sync::Arc;

use crate::collections::Tree;
use crate::grid::{Answer, Graph};
use crate::space::Adjacency;

pub(crate) struct Listing {
    pub order: Vec<u32>,
    /// The edge by which the search came to each vertex, and by which a cycle does.
    pub tree: Tree,
    /// What stands in the way of a topological order, as [`Tree::cycle_behind`] gives it.
    pub cycle: Vec<u32>,
}

impl Listing {
    pub fn answer(self, graph: &Arc<Graph>) -> Answer {
        if self.cycle.is_empty() {
            Answer::Order { vertices: self.order, graph: Arc::clone(graph) }
        } else {
            Answer::Cycle
        }
    }
}

pub(crate) fn breadth_first(graph: &Graph) -> Listing {
    let adjacency = Adjacency::smallest_first(graph);
    let mut tree = Tree::new(graph.vertices() as usize);
    let mut is_seen = vec![false; graph.vertices() as usize];
    is_seen[graph.start as usize] = true;
    // The order is its own queue.
    let mut order = vec![graph.start];
    let mut taken = 0;
    while let Some(&from) = order.get(taken) {
        taken += 1;
        for exit in adjacency.leaving(from) {
            if !std::mem::replace(&mut is_seen[exit.to as usize], true) {
                tree.set(exit.to, exit.edge);
                order.push(exit.to);
            }
        }
    }
    Listing { order, tree, cycle: Vec::new() }
}

pub(crate) fn depth_first(graph: &Graph) -> Listing {
    let adjacency = Adjacency::smallest_first(graph);
    let mut tree = Tree::new(graph.vertices() as usize);
    let mut is_seen = vec![false; graph.vertices() as usize];
    is_seen[graph.start as usize] = true;
    let mut order = vec![graph.start];
    let mut calls = vec![adjacency.slots(graph.start)];
    while let Some(slots) = calls.last_mut() {
        let Some(exit) = slots.map(|slot| adjacency.at(slot)).find(|exit| !is_seen[exit.to as usize]) else {
            calls.pop();
            continue;
        };
        is_seen[exit.to as usize] = true;
        tree.set(exit.to, exit.edge);
        order.push(exit.to);
        calls.push(adjacency.slots(exit.to));
    }
    Listing { order, tree, cycle: Vec::new() }
}

/// Kahn's order. Only a search can name a cycle.
pub(crate) fn freed_first(graph: &Graph) -> Listing {
    let adjacency = Adjacency::smallest_first(graph);
    let mut in_degree = vec![0_u32; graph.vertices() as usize];
    for exit in (0..graph.vertices()).flat_map(|from| adjacency.leaving(from)) {
        in_degree[exit.to as usize] += 1;
    }
    let mut order = graph.smallest_first();
    order.retain(|&vertex| in_degree[vertex as usize] == 0);
    let mut taken = 0;
    while let Some(&from) = order.get(taken) {
        taken += 1;
        for exit in adjacency.leaving(from) {
            in_degree[exit.to as usize] -= 1;
            order.extend((in_degree[exit.to as usize] == 0).then_some(exit.to));
        }
    }
    if order.len() < in_degree.len() {
        return finished_last(graph);
    }
    Listing { order, tree: Tree::new(in_degree.len()), cycle: Vec::new() }
}

/// The order in which the calls of DFS end, backwards.
pub(crate) fn finished_last(graph: &Graph) -> Listing {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        New,
        Open,
        Done,
    }
    let adjacency = Adjacency::smallest_first(graph);
    let mut tree = Tree::new(graph.vertices() as usize);
    let mut states = vec![State::New; graph.vertices() as usize];
    let mut order = Vec::new();
    let mut calls: Vec<(u32, Range<u32>)> = Vec::new();
    for root in graph.smallest_first() {
        calls.extend((states[root as usize] == State::New).then(|| (root, adjacency.slots(root))));
        while let Some((from, slots)) = calls.last_mut() {
            states[*from as usize] = State::Open;
            let next = slots.map(|slot| adjacency.at(slot)).find(|exit| states[exit.to as usize] != State::Done);
            let Some(exit) = next else {
                states[*from as usize] = State::Done;
                order.push(*from);
                calls.pop();
                continue;
            };
            tree.set(exit.to, exit.edge);
            if states[exit.to as usize] == State::Open {
                return Listing { order: Vec::new(), cycle: tree.cycle_behind(graph, exit.to), tree };
            }
            calls.push((exit.to, adjacency.slots(exit.to)));
        }
    }
    order.reverse();
    Listing { order, tree, cycle: Vec::new() }
}
