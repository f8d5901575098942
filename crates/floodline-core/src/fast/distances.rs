//! Every distance from the start of a graph, in rounds. A vertex has one turn a round, and one that improves after its
//! turn waits for the next.
//!
//! A round by a heap, as Dijkstra's, settles a whole stretch of a route that has no negative edge. So k negative edges
//! take at most k + 1 such rounds. Where they are many, rounds by a queue are usually far quicker, but promise nothing.
//! So the queue goes first, until it has followed as many edges as k rounds by the heap could.
//!
//! No route comes back to a strongly connected component that it has left. So the components are solved one by one, in
//! the order of the edges, and only the negative edges inside one cost it rounds. With no cycle, each is one vertex.
//!
//! The parents can only form a cycle of negative weight, and will if there is one. Looking for that now and then ends
//! the search long before V rounds would.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::sync::Arc;

use super::components::Components;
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
    /// Those that are not solved yet.
    components: Components,
    round: u32,
    /// The round of each vertex's latest turn.
    turns: Vec<u32>,
    /// How many more edges rounds by the queue may follow, and whether this round is by the heap.
    patience: u64,
    is_by_heap: bool,
    heap: BinaryHeap<Reverse<(i64, u32)>>,
    queue: VecDeque<u32>,
    /// The vertices that wait for the next round, and whether each waits for this one or that.
    postponed: Vec<u32>,
    is_waiting: Vec<bool>,
    /// The edges followed since the last look for a cycle, and the walk back that has passed each vertex in it.
    unchecked: usize,
    walks: Vec<Option<u32>>,
}

impl Distances {
    pub fn new(graph: &Arc<Graph>) -> Self {
        let vertices = graph.vertices() as usize;
        let adjacency = Adjacency::new(graph, graph.is_directed());
        let negative_edges = graph.edges().iter().filter(|edge| edge.weight < 0).count() as u64;
        let components = if negative_edges > 0 {
            Components::new(&adjacency, graph.start)
        } else {
            Components::whole(graph.vertices())
        };
        let mut search = Self {
            graph: Arc::clone(graph),
            adjacency,
            dist: vec![None; vertices],
            tree: Tree::new(vertices),
            cycle: Vec::new(),
            components,
            round: 0,
            turns: vec![0; vertices],
            patience: negative_edges * graph.edges().len() as u64,
            is_by_heap: false,
            heap: BinaryHeap::new(),
            queue: VecDeque::new(),
            postponed: vec![graph.start],
            is_waiting: vec![false; vertices],
            unchecked: 0,
            walks: Vec::new(),
        };
        search.dist[graph.start as usize] = Some(0);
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
        while !self.components.first().is_empty() {
            match self.queue.pop_front().or_else(|| Some(self.heap.pop()?.0.1)) {
                Some(from) if self.turns[from as usize] == self.round => {}
                Some(from) => effort = effort.saturating_sub(4 * self.take_turn(from) as u64 + 4),
                None => self.begin_round(),
            }
            if effort == 0 {
                return None;
            }
        }
        let distances = || Answer::Distances { units: self.dist.clone(), decimals: self.graph.decimals };
        Some(if self.cycle.is_empty() { distances() } else { Answer::NegativeCycle })
    }

    /// Says how many edges it has followed.
    fn take_turn(&mut self, from: u32) -> usize {
        let Some(carried) = self.dist[from as usize] else { return 0 };
        self.turns[from as usize] = self.round;
        self.is_waiting[from as usize] = false;
        for exit in self.adjacency.leaving(from) {
            let offer = carried + i64::from(exit.weight);
            if self.dist[exit.to as usize].is_some_and(|old| old <= offer) {
                continue;
            }
            self.dist[exit.to as usize] = Some(offer);
            self.tree.set(exit.to, exit.edge);
            if !self.components.are_together(from, exit.to) {
                continue;
            }
            let was_waiting = std::mem::replace(&mut self.is_waiting[exit.to as usize], true);
            if self.is_by_heap && self.turns[exit.to as usize] != self.round {
                self.heap.push(Reverse((offer, exit.to)));
            } else if !was_waiting {
                self.postponed.push(exit.to);
            }
        }
        let edges = self.adjacency.slots(from).len();
        self.unchecked += edges;
        self.patience = self.patience.saturating_sub(edges as u64);
        edges
    }

    /// With the vertices that were postponed, or else with those of the next component that have a distance.
    fn begin_round(&mut self) {
        self.round += 1;
        self.is_by_heap = self.patience == 0;
        if self.postponed.is_empty() {
            self.components.pop();
            self.unchecked = 0;
            self.postponed.extend(self.components.first());
        } else if self.unchecked >= self.components.first().len() {
            self.unchecked = 0;
            if let Some(on_cycle) = self.find_cycle() {
                self.sink(on_cycle);
            }
        }
        for vertex in self.postponed.drain(..) {
            let Some(distance) = self.dist[vertex as usize].filter(|&it| it != BOTTOMLESS) else { continue };
            self.is_waiting[vertex as usize] = true;
            if self.is_by_heap {
                self.heap.push(Reverse((distance, vertex)));
            } else {
                self.queue.push_back(vertex);
            }
        }
    }

    /// Walks back from each vertex of the component. A walk that meets itself has found a cycle.
    fn find_cycle(&mut self) -> Option<u32> {
        self.walks.resize(self.dist.len(), None);
        for &vertex in self.components.first() {
            self.walks[vertex as usize] = None;
        }
        for &walk in self.components.first() {
            let mut at = Some(walk);
            while let Some(vertex) = at.filter(|&vertex| self.components.are_together(walk, vertex)) {
                match self.walks[vertex as usize] {
                    Some(earlier) if earlier == walk => return Some(vertex),
                    Some(_) => break,
                    None => self.walks[vertex as usize] = Some(walk),
                }
                at = self.tree.parent(&self.graph, vertex);
            }
        }
        None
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
