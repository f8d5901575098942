//! Kruskal's algorithm: join nodes across the lightest edges first.
//!
//! A set says "these nodes reach each other", so an edge must weigh the same both ways. [`Bottleneck`] stops when start
//! and goal share a set, and [`SpanningTree`] when all nodes do.

mod bottleneck;
mod spanning_tree;

use std::sync::Arc;

pub(crate) use bottleneck::{Bottleneck, Variant};
pub(crate) use spanning_tree::SpanningTree;

use super::union_find::UnionFind;
use crate::grid::{Cell, narrow};
use crate::space::Space;
use crate::trace::{EngineStep, Entry, Event, Label, Mark, Notation, Quantity, Structure, WINDOW};

mod label {
    use crate::trace::LineLabel;

    pub const JOIN: LineLabel = LineLabel("join");
    pub const RETURN: LineLabel = LineLabel("return");
    pub const NO_ROUTE: LineLabel = LineLabel("no-route");
}

#[derive(Clone)]
struct Kruskal<S> {
    sets: UnionFind<S>,
    /// Lightest first.
    edges: Arc<[u32]>,
    taken: usize,
    /// The weight of the latest edge.
    level: Option<i64>,
    is_done: bool,
}

impl<S: Space> Kruskal<S> {
    fn new(sets: UnionFind<S>) -> Self {
        Self { edges: sets.space.edges_lightest_first().into(), sets, taken: 0, level: None, is_done: false }
    }

    /// Takes the next edge and hands its ends to `join`. It finishes once it has `found` its answer, or has no edge left.
    #[inline(always)]
    fn take_edge(&mut self, found: bool, join: impl FnOnce(&mut UnionFind<S>, u32, u32)) -> Option<EngineStep> {
        let Some(&edge) = self.edges.get(self.taken).filter(|_| !found) else {
            let finish = Event::Finish { found }.opening(if found { label::RETURN } else { label::NO_ROUTE });
            return (!std::mem::replace(&mut self.is_done, true)).then_some(finish);
        };
        let (ends, weight) = self.sets.space.numbered_edge(edge);
        let [a, b] = ends.map(narrow);
        self.taken += 1;
        join(&mut self.sets, a, b);
        let event =
            Event::Link { a: self.sets.node(a), b: self.sets.node(b), weight: Some(self.sets.space.number(weight)) };
        Some(event.opening(label::JOIN).chapter_if(self.level.replace(weight) != Some(weight)))
    }

    fn notation(&self) -> Notation {
        Notation { key: Some(Quantity::Weight), ..self.sets.notation() }
    }

    /// A node on its own stays unmarked, so that the terrain shows until sets form on it.
    fn mark(&self, cell: Cell) -> Mark {
        if self.sets.is_alone(cell) { Mark::default() } else { self.sets.mark(cell) }
    }

    fn edges_left(&self) -> Structure {
        let space = &self.sets.space;
        let entry = |&edge: &u32| {
            let ([a, b], weight) = space.numbered_edge(edge);
            Entry { other: Some(space.cell(b)), ..Entry::new(space.cell(a), Some(Label::Number(space.number(weight)))) }
        };
        let left = &self.edges[self.taken..];
        Structure::Edges { len: left.len(), entries: left.iter().take(WINDOW).map(entry).collect() }
    }
}
