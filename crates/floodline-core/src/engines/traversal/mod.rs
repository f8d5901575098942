//! Searches that list the vertices of a graph and heed no weights. Each takes the smallest neighbour first.
//!
//! This file has what they all keep, which is a [`Walk`], and shows that as a scene. The others each have an algorithm.

mod depth_first;
mod kahn;
mod queueing;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use depth_first::{DepthFirst, Goal};
pub(crate) use kahn::Kahn;
pub(crate) use queueing::{Queueing, Variant};

use crate::collections::{Table, Trail, Tree};
use crate::grid::{Answer, Cell, Graph, Node, narrow};
use crate::space::{Adjacency, Exit};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Entry, Event, Label, LineLabel, Mark, Notation, Outcome, Role, Store,
    Structure, View, WINDOW,
};

#[derive(Clone)]
pub(crate) struct Walk {
    graph: Arc<Graph>,
    adjacency: Arc<Adjacency>,
    /// Whether each vertex is new, waiting or open, or done with.
    trail: Trail,
    tree: Tree,
    /// The vertices in the order in which they were listed.
    listed: Table<u32>,
    /// Where each vertex first comes among those, from 1; 0 until it does.
    place: Table<u32>,
    /// Whether each was listed in front of those before it.
    lists_backwards: bool,
    in_hand: Option<u32>,
    /// Whether it has stopped for a cycle, rightly or not.
    claims_cycle: bool,
    /// The cycle, if there is one, with its first vertex last again, and its edges in the order of their places.
    cycle: Vec<u32>,
    cycle_edges: Vec<u32>,
    is_over: bool,
}

impl Walk {
    fn new(graph: &Arc<Graph>) -> Self {
        let vertices = graph.vertices() as usize;
        Self {
            graph: Arc::clone(graph),
            adjacency: Arc::new(Adjacency::smallest_first(graph)),
            trail: Trail::of_states(vertices),
            tree: Tree::new(vertices),
            listed: Table::new(0, 0),
            place: Table::new(0, vertices),
            lists_backwards: false,
            in_hand: None,
            claims_cycle: false,
            cycle: Vec::new(),
            cycle_edges: Vec::new(),
            is_over: false,
        }
    }

    /// Lists a vertex, and says how many entries that makes.
    fn list(&mut self, vertex: u32) -> u32 {
        self.listed.push(vertex);
        let count = narrow(self.listed.len());
        if self.place[vertex as usize] == 0 {
            self.place[vertex as usize] = count;
        }
        count
    }

    /// The exit in a slot, which becomes the edge in hand.
    fn follow(&mut self, slot: u32) -> Exit {
        let exit = self.adjacency.at(slot);
        self.in_hand = Some(exit.edge);
        exit
    }

    /// Shows the cycle that the edges of `tree` lead into, backwards from `vertex`.
    fn show_cycle(&mut self, tree: &Tree, vertex: u32) {
        self.cycle = tree.cycle_behind(&self.graph, vertex);
        self.cycle_edges = self.cycle.iter().filter_map(|&vertex| tree.edge_to(vertex)).collect();
        self.cycle_edges.sort_unstable();
    }

    fn finish(&mut self, line: LineLabel) -> EngineStep {
        self.is_over = true;
        Event::Finish { found: !self.claims_cycle }.opening(line)
    }

    fn role(&self, vertex: u32) -> Role {
        self.trail.role(vertex as usize)
    }

    fn place_of(&self, vertex: u32) -> Option<u32> {
        Some(self.place[vertex as usize]).filter(|&place| place > 0)
    }

    /// An edge of the tree is as far on as the vertex that it leads to.
    fn tree_role(&self, edge: u32) -> Role {
        self.tree.holder(&self.graph, edge).map_or(Role::Untouched, |vertex| self.role(vertex))
    }

    fn answer(&self) -> Answer {
        if self.claims_cycle {
            return Answer::Cycle;
        }
        let mut vertices = self.listed.to_vec();
        if self.lists_backwards {
            vertices.reverse();
        }
        Answer::Order { vertices, graph: Arc::clone(&self.graph) }
    }

    /// The end of the list that grows.
    fn order_window(&self) -> Structure {
        let len = self.listed.len();
        let (_, newest) = self.listed.split_at(len.saturating_sub(WINDOW));
        let entries = if self.lists_backwards { from_last(newest) } else { from_first(newest) };
        Structure::Order { len, entries, grows_at_front: self.lists_backwards }
    }
}

/// A `for v in sorted(edges[u])` loop that can be paused.
#[derive(Clone)]
struct Neighbours {
    u: u32,
    slots: Range<u32>,
}

fn from_first(vertices: &[u32]) -> Vec<Entry> {
    vertices.iter().take(WINDOW).map(|&vertex| Entry::new(Graph::cell(vertex), None)).collect()
}

fn from_last(vertices: &[u32]) -> Vec<Entry> {
    vertices.iter().rev().take(WINDOW).map(|&vertex| Entry::new(Graph::cell(vertex), None)).collect()
}

/// One way to walk, with all that it keeps beside the [`Walk`].
pub(crate) trait Algorithm: Clone + Send + Sync + 'static {
    const COUNTERS: &'static [Counter];

    /// It is not asked again once the walk is over.
    fn step(&mut self, walk: &mut Walk) -> EngineStep;

    fn code(&self) -> Vec<CodeLine>;

    fn notation(&self) -> Notation;

    /// The vertices in its queue from the front, or in its stack from the bottom.
    fn waiting(&self, walk: &Walk) -> &[u32];

    fn is_stack(&self) -> bool;

    fn stores(&mut self) -> Vec<&mut dyn Store>;

    fn bytes(&self) -> usize;

    fn mark(&self, walk: &Walk, vertex: u32) -> Mark {
        Mark::of(walk.role(vertex))
    }

    fn number(&self, walk: &Walk, vertex: u32) -> Option<u32> {
        walk.place_of(vertex)
    }

    fn edge_role(&self, walk: &Walk, edge: u32) -> Role {
        walk.tree_role(edge)
    }

    fn may_repeat(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub(crate) struct Traversal<A> {
    walk: Walk,
    algorithm: A,
}

impl<A: Algorithm> Iterator for Traversal<A> {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        if self.walk.is_over {
            return None;
        }
        self.walk.in_hand = None;
        Some(self.algorithm.step(&mut self.walk))
    }
}

impl<A: Algorithm> Engine for Traversal<A> {
    fn outcome(&self) -> Outcome {
        Outcome::Answer(self.walk.answer())
    }

    fn code(&self) -> Vec<CodeLine> {
        self.algorithm.code()
    }

    fn notation(&self) -> Notation {
        self.algorithm.notation()
    }

    fn counters(&self) -> &'static [Counter] {
        A::COUNTERS
    }

    fn bytes(&self) -> usize {
        let Walk { trail, tree, listed, place, .. } = &self.walk;
        trail.bytes() + tree.bytes() + listed.bytes() + place.bytes() + self.algorithm.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        let Walk { trail, tree, listed, place, .. } = &mut self.walk;
        let mut stores: Vec<&mut dyn Store> = vec![trail.store(), tree.store(), listed, place];
        stores.append(&mut self.algorithm.stores());
        stores
    }

    fn due(&self) -> Vec<Cell> {
        let waiting = self.algorithm.waiting(&self.walk);
        let next = if self.algorithm.is_stack() { waiting.last() } else { waiting.first() };
        Vec::from_iter(next.copied().map(Graph::cell))
    }

    /// A search that queues a vertex again can take exponentially long. It may take twice the steps of a sound one.
    fn budget_per_cell(&self) -> Option<u64> {
        let graph = &self.walk.graph;
        self.algorithm.may_repeat().then(|| 4 * (graph.edges().len() as u64 / u64::from(graph.vertices()) + 2))
    }
}

impl<A: Algorithm> View for Traversal<A> {
    fn mark(&self, cell: Cell) -> Mark {
        self.algorithm.mark(&self.walk, Graph::vertex_at(cell))
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.algorithm.number(&self.walk, Graph::vertex_at(cell)).map(Label::whole)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.walk.tree.parents(&self.walk.graph, Graph::vertex_at(cell))
    }

    fn level(&self) -> Option<i64> {
        None
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        for &vertex in self.algorithm.waiting(&self.walk) {
            if self.walk.role(vertex) == Role::Frontier {
                visit(Graph::cell(vertex));
            }
        }
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let waiting = self.algorithm.waiting(&self.walk);
        let len = waiting.len();
        let window = if self.algorithm.is_stack() {
            Structure::Stack { len, entries: from_last(waiting) }
        } else {
            Structure::Queue { len, entries: from_first(waiting) }
        };
        vec![window, self.walk.order_window()]
    }

    fn route(&self) -> Vec<Cell> {
        self.walk.cycle.iter().copied().map(Graph::cell).collect()
    }

    fn edge_role(&self, edge: u32) -> Role {
        let is_on_cycle = self.walk.cycle_edges.binary_search(&edge).is_ok();
        if is_on_cycle { Role::Travelled } else { self.algorithm.edge_role(&self.walk, edge) }
    }

    fn edge_in_hand(&self) -> Option<u32> {
        self.walk.in_hand
    }
}
