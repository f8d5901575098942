//! Every distance from the start of a graph: by a heap while no edge is negative, and else by a queue of the vertices
//! that have improved.
//!
//! The parents can only form a cycle of negative weight, and will if there is one. Looking for that now and then ends
//! the search long before V rounds would.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::sync::Arc;

use crate::collections::Tree;
use crate::grid::{Answer, Graph};
use crate::space::Adjacency;
use crate::trace::{SLICE, at_once, pause};

/// The distance of a vertex that a negative cycle leads to.
pub(crate) const BOTTOMLESS: i64 = i64::MIN;

pub(crate) struct Distances {
    graph: Arc<Graph>,
    adjacency: Adjacency,
    pub dist: Vec<Option<i64>>,
    pub tree: Tree,
    /// The first negative cycle that was found, as [`Tree::cycle_behind`] gives it.
    pub cycle: Vec<u32>,
    has_negative_edge: bool,
    heap: BinaryHeap<Reverse<(i64, u32)>>,
    queue: VecDeque<u32>,
    is_waiting: Vec<bool>,
    /// Improvements since the last look for cycles.
    unchecked: usize,
}

impl Distances {
    pub fn new(graph: &Arc<Graph>) -> Self {
        let vertices = graph.vertices() as usize;
        let mut search = Self {
            graph: Arc::clone(graph),
            adjacency: Adjacency::new(graph, graph.is_directed()),
            dist: vec![None; vertices],
            tree: Tree::new(vertices),
            cycle: Vec::new(),
            has_negative_edge: graph.has_negative_edge(),
            heap: BinaryHeap::new(),
            queue: VecDeque::new(),
            is_waiting: vec![false; vertices],
            unchecked: 0,
        };
        search.improve(graph.start, 0);
        search
    }

    pub fn solved(graph: &Arc<Graph>) -> Self {
        at_once(Self::solving(graph))
    }

    pub async fn solving(graph: &Arc<Graph>) -> Self {
        let mut search = Self::new(graph);
        while search.work(8 * u64::from(SLICE)).is_none() {
            pause().await;
        }
        search
    }

    /// Follows about `effort` edges, and gives the answer once it is known.
    pub fn work(&mut self, mut effort: u64) -> Option<Answer> {
        while let Some(from) = self.queue.pop_front().or_else(|| Some(self.heap.pop()?.0.1)) {
            let carried = self.dist[from as usize].filter(|&carried| carried != BOTTOMLESS);
            let Some(carried) = carried.filter(|_| std::mem::take(&mut self.is_waiting[from as usize])) else {
                continue;
            };
            let slots = self.adjacency.slots(from);
            effort = effort.saturating_sub(4 * slots.len() as u64 + 4);
            for slot in slots {
                let exit = self.adjacency.at(slot);
                let offer = carried + i64::from(exit.weight);
                if self.dist[exit.to as usize].is_none_or(|old| offer < old) {
                    self.tree.set(exit.to, exit.edge);
                    self.improve(exit.to, offer);
                }
            }
            if self.unchecked >= self.dist.len() {
                self.sink_cycles();
            }
            if effort == 0 {
                return None;
            }
        }
        let distances = || Answer::Distances { units: self.dist.clone(), decimals: self.graph.decimals };
        Some(if self.cycle.is_empty() { distances() } else { Answer::NegativeCycle })
    }

    fn improve(&mut self, vertex: u32, distance: i64) {
        self.dist[vertex as usize] = Some(distance);
        let was_waiting = std::mem::replace(&mut self.is_waiting[vertex as usize], true);
        if self.has_negative_edge {
            self.unchecked += 1;
            self.queue.extend((!was_waiting).then_some(vertex));
        } else {
            self.heap.push(Reverse((distance, vertex)));
        }
    }

    /// Walks back from each vertex. A walk that meets itself has found a cycle.
    fn sink_cycles(&mut self) {
        self.unchecked = 0;
        let mut walk_of = vec![None; self.dist.len()];
        for walk in 0..self.adjacency.vertices() {
            let mut at = Some(walk);
            while let Some(vertex) = at.filter(|&vertex| self.dist[vertex as usize] != Some(BOTTOMLESS)) {
                match walk_of[vertex as usize] {
                    Some(earlier) if earlier == walk => self.sink(vertex),
                    Some(_) => break,
                    None => (walk_of[vertex as usize], at) = (Some(walk), self.tree.parent(&self.graph, vertex)),
                }
            }
        }
    }

    /// Takes all that a cycle leads to out of the search. The other distances do not depend on it.
    fn sink(&mut self, on_cycle: u32) {
        if self.cycle.is_empty() {
            self.cycle = self.tree.cycle_behind(&self.graph, on_cycle);
        }
        let mut stack = vec![on_cycle];
        while let Some(vertex) = stack.pop() {
            if self.dist[vertex as usize].replace(BOTTOMLESS) != Some(BOTTOMLESS) {
                stack.extend(self.adjacency.leaving(vertex).map(|exit| exit.to));
            }
        }
    }
}
