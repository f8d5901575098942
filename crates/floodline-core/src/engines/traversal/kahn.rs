//! Kahn's algorithm: a vertex that no edge leads to can go first, and taking its edges away frees others.
//!
//! ```text
//! indeg = count_edges_in()            count
//! for u in sorted(vertices):          next_root
//!   if indeg[u] == 0:
//!     queue.push(u)
//! while queue:
//!   u = queue.pop_oldest()            pop
//!   order.append(u)
//!   for v in sorted(edges[u]):        release
//!     indeg[v] -= 1
//!     if indeg[v] == 0:
//!       queue.push(v)
//! if len(order) < V:                  finish
//!   return "cycle"
//! return order
//! ```
//!
//! Each vertex that is never freed has an edge from another such, so going backwards along those must come round.

use std::sync::Arc;

use super::{Algorithm, Neighbours, Traversal, Walk};
use crate::collections::{Table, Tree};
use crate::grid::Graph;
use crate::trace::{
    CodeLine, Counter, EngineStep, Event, Finish, Notation, Order, Quantity, Role, RoleMeaning, Store, line,
};

mod label {
    use crate::trace::LineLabel;

    pub const COUNT: LineLabel = LineLabel("count");
    pub const ROOT: LineLabel = LineLabel("root");
    pub const POP: LineLabel = LineLabel("pop");
    pub const LOWER: LineLabel = LineLabel("lower");
    pub const PUSH: LineLabel = LineLabel("push");
    pub const CYCLE: LineLabel = LineLabel("cycle");
    pub const RETURN: LineLabel = LineLabel("return");
}

#[derive(Clone)]
enum Phase {
    Count,
    Roots { tried: usize },
    Release(Neighbours),
}

#[derive(Clone)]
pub(crate) struct Kahn {
    vertices: Arc<[u32]>,
    /// For each vertex, the edges to it from vertices that have not had their turn.
    in_degree: Table<u32>,
    /// 1 for each edge that has been taken away.
    removed: Table<u8>,
    /// The queue only grows: its front comes after as many entries as have been listed.
    pushed: Table<u32>,
    phase: Phase,
}

impl Kahn {
    pub fn on(graph: &Arc<Graph>) -> Traversal<Self> {
        let algorithm = Self {
            vertices: graph.smallest_first().into(),
            in_degree: Table::new(0, graph.vertices() as usize),
            removed: Table::new(0, graph.edges().len()),
            pushed: Table::new(0, 0),
            phase: Phase::Count,
        };
        Traversal { walk: Walk::new(graph), algorithm }
    }

    fn count(&mut self, walk: &Walk) -> EngineStep {
        for exit in (0..walk.graph.vertices()).flat_map(|u| walk.adjacency.leaving(u)) {
            self.in_degree[exit.to as usize] += 1;
        }
        self.phase = Phase::Roots { tried: 0 };
        Event::CountEdges.opening(label::COUNT)
    }

    fn next_root(&mut self, walk: &mut Walk, tried: usize) -> EngineStep {
        let Some(passed) = self.vertices[tried..].iter().position(|&u| self.in_degree[u as usize] == 0) else {
            return self.pop(walk);
        };
        let root = self.vertices[tried + passed];
        self.push(walk, root);
        self.phase = Phase::Roots { tried: tried + passed + 1 };
        Event::Root { cell: Graph::cell(root) }.opening(label::ROOT)
    }

    fn pop(&mut self, walk: &mut Walk) -> EngineStep {
        let Some(&u) = self.waiting(walk).first() else { return self.finish(walk) };
        walk.trail.finish(u as usize);
        self.phase = Phase::Release(Neighbours { u, slots: walk.adjacency.slots(u) });
        Event::Visit { cell: Graph::cell(u), place: Some(walk.list(u)), times: 1 }.opening(label::POP).chapter_if(true)
    }

    #[inline(always)]
    fn release(&mut self, walk: &mut Walk, u: u32, slot: u32) -> EngineStep {
        let exit = walk.follow(slot);
        self.removed[exit.edge as usize] = 1;
        self.in_degree[exit.to as usize] -= 1;
        let left = self.in_degree[exit.to as usize];
        if left == 0 {
            self.push(walk, exit.to);
        }
        let event = Event::Release { from: Graph::cell(u), to: Graph::cell(exit.to), left };
        event.at(if left == 0 { label::PUSH } else { label::LOWER })
    }

    fn push(&mut self, walk: &mut Walk, vertex: u32) {
        walk.trail.reach(vertex as usize, None);
        self.pushed.push(vertex);
    }

    fn finish(&self, walk: &mut Walk) -> EngineStep {
        let left = || self.vertices.iter().copied().filter(|&u| self.in_degree[u as usize] > 0);
        let Some(first) = left().next() else { return walk.finish(label::RETURN) };
        let mut edges_in = Tree::new(self.vertices.len());
        for exit in left().flat_map(|u| walk.adjacency.leaving(u)) {
            edges_in.set(exit.to, exit.edge);
        }
        walk.show_cycle(&edges_in, first);
        walk.claims_cycle = true;
        walk.finish(label::CYCLE)
    }
}

impl Algorithm for Kahn {
    const COUNTERS: &'static [Counter] = &[Counter::Pops, Counter::Pushes, Counter::Looks];

    #[inline(always)]
    fn step(&mut self, walk: &mut Walk) -> EngineStep {
        match &mut self.phase {
            Phase::Count => self.count(walk),
            &mut Phase::Roots { tried } => self.next_root(walk, tried),
            &mut Phase::Release(Neighbours { u, ref mut slots }) => match slots.next() {
                Some(slot) => self.release(walk, u, slot),
                None => self.pop(walk),
            },
        }
    }

    fn code(&self) -> Vec<CodeLine> {
        vec![
            line("indeg = count_edges_in()").labelled(label::COUNT),
            line("for u in sorted(vertices):"),
            line("  if indeg[u] == 0:"),
            line("    queue.push(u)").labelled(label::ROOT),
            line("while queue:"),
            line("  u = queue.pop_oldest()").labelled(label::POP),
            line("  order.append(u)"),
            line("  for v in sorted(edges[u]):"),
            line("    indeg[v] −= 1").labelled(label::LOWER),
            line("    if indeg[v] == 0:"),
            line("      queue.push(v)").labelled(label::PUSH),
            line("if len(order) < V:"),
            line("  return \"cycle\"").labelled(label::CYCLE),
            line("return order").labelled(label::RETURN),
        ]
    }

    fn notation(&self) -> Notation {
        Notation {
            label: Some(Quantity::InDegree),
            order: Some(Order::Oldest),
            ..Notation::new(&[RoleMeaning::Queued, RoleMeaning::Listed], Finish::Exhausted)
        }
    }

    fn waiting(&self, walk: &Walk) -> &[u32] {
        self.pushed.split_at(walk.listed.len()).1
    }

    fn is_stack(&self) -> bool {
        false
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        vec![&mut self.in_degree, &mut self.removed, &mut self.pushed]
    }

    fn bytes(&self) -> usize {
        self.in_degree.bytes() + self.removed.bytes() + self.pushed.bytes()
    }

    fn number(&self, _: &Walk, vertex: u32) -> Option<u32> {
        (!matches!(self.phase, Phase::Count)).then(|| self.in_degree[vertex as usize])
    }

    fn edge_role(&self, _: &Walk, edge: u32) -> Role {
        if self.removed[edge as usize] == 0 { Role::Untouched } else { Role::DeadEnd }
    }
}
