//! Kruskal's algorithm: join cells across the lightest edges first, until start and goal share a set.
//!
//! A set says "these cells reach each other", so an edge must weigh the same both ways.

mod on_graph;

use std::sync::Arc;

use on_graph::Choices;

use super::union_find::{self, UnionFind};
use crate::grid::{Cell, Direction, Edge, Graph, Node, narrow, sort_by_high_half};
use crate::space::{Reach, Space};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Entry, Event, Label, Mark, Notation, Outcome, Quantity, Role, Store,
    Structure, Tallied, View, WINDOW, line,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    BothWays,
    /// Slip: a move and its reverse differ, which makes this the wrong tool.
    OneWay,
    /// Slip: an edge of a graph is skipped when both its ends have been seen.
    SkipsSeen,
}

mod label {
    use crate::trace::LineLabel;

    pub const JOIN: LineLabel = LineLabel("join");
    pub const RETURN: LineLabel = LineLabel("return");
    pub const NO_ROUTE: LineLabel = LineLabel("no-route");
}

/// An edge is twice the index of its upper left cell, plus its place here.
const EDGE_DIRECTIONS: [Direction; 2] = [Direction::Right, Direction::Down];

#[derive(Clone)]
pub(crate) struct Kruskal {
    space: Space,
    variant: Variant,
    edges: Arc<[u32]>,
    taken: usize,
    /// The weight of the latest edge.
    level: Option<i64>,
    sets: UnionFind,
    is_done: bool,
    /// Set on a graph.
    choices: Option<Choices>,
}

impl Iterator for Kruskal {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        if let Some(step) = if self.choices.is_some() { self.decide() } else { self.sets.next() } {
            return Some(step);
        }
        if self.is_done {
            return None;
        }
        let found = if self.choices.is_some() { self.sets.forest.sets == 1 } else { self.sets.ends_are_joined() };
        match self.edges.get(self.taken) {
            Some(&edge) if !found => Some(self.join(edge)),
            _ => {
                self.is_done = true;
                Some(Event::Finish { found }.opening(if found { label::RETURN } else { label::NO_ROUTE }))
            }
        }
    }
}

impl Kruskal {
    pub fn new(space: Space, variant: Variant) -> Self {
        let grid = &space.grid;
        let mut sets = UnionFind::new(space.clone(), union_find::Variant::Balanced);
        let mut keyed = Vec::with_capacity(2 * grid.len());
        for cell in grid.open_cells() {
            sets.add(sets.id(cell));
            for (place, direction) in EDGE_DIRECTIONS.into_iter().enumerate() {
                let edge = u64::from(narrow(2 * grid.index(cell) + place));
                keyed.extend(
                    grid.neighbour(cell, direction).map(|other| space.edge(cell, other).unsigned_abs() << 32 | edge),
                );
            }
        }
        Self {
            space,
            variant,
            edges: sort_by_high_half(keyed).into(),
            taken: 0,
            level: None,
            sets,
            is_done: false,
            choices: None,
        }
    }

    fn join(&mut self, edge: u32) -> EngineStep {
        let (a, b) = self.ends(edge);
        let weight = self.weight(edge);
        self.taken += 1;
        self.take_up(a, b);
        let event = Event::Link { a: Node::Cell(a), b: Node::Cell(b), weight: Some(self.space.number(weight)) };
        event.opening(label::JOIN).chapter_if(self.level.replace(weight) != Some(weight))
    }

    #[inline]
    fn weight(&self, edge: u32) -> i64 {
        if let Some(graph) = self.space.grid.graph() {
            return graph.edges()[edge as usize].weight.into();
        }
        let (a, b) = self.ends(edge);
        self.space.edge(a, b)
    }

    #[inline]
    fn ends(&self, edge: u32) -> (Cell, Cell) {
        if let Some(Edge { from, to, .. }) = self.space.grid.graph().map(|graph| graph.edges()[edge as usize]) {
            return (Graph::cell(from), Graph::cell(to));
        }
        let cell = self.space.grid.cell(edge as usize / 2);
        (cell, self.space.grid.beside(cell, EDGE_DIRECTIONS[edge as usize % 2]).unwrap_or(cell))
    }

    fn answer(&self) -> Option<i64> {
        (self.is_done && self.sets.ends_are_joined()).then(|| self.level.unwrap_or(0))
    }
}

impl Engine for Kruskal {
    fn outcome(&self) -> Outcome {
        self.choices.as_ref().map_or_else(|| Outcome::Value(self.answer()), |it| Outcome::Answer(self.graph_answer(it)))
    }

    fn code(&self) -> Vec<CodeLine> {
        if self.choices.is_some() {
            return self.graph_listing();
        }
        let weight = self.space.rule.weight_code("v");
        let mut code = vec![
            line(format!("weight(u, v) = {weight}")).faulty_if(self.variant == Variant::OneWay),
            line("for u, v in sorted(edges, by=weight):"),
            line("  union(u, v)").labelled(label::JOIN),
            line("  if find(S) == find(G): return weight(u, v)").labelled(label::RETURN),
            line("return None").labelled(label::NO_ROUTE),
        ];
        code.extend(self.sets.code());
        code
    }

    fn notation(&self) -> Notation {
        let notation = Notation { key: Some(Quantity::Weight), ..self.sets.notation() };
        if self.variant == Variant::SkipsSeen { Notation { label: None, ..notation } } else { notation }
    }

    fn counters(&self) -> &'static [Counter] {
        if self.variant == Variant::SkipsSeen { &[Counter::Unions] } else { union_find::COUNTERS }
    }

    fn bytes(&self) -> usize {
        self.sets.bytes() + self.choices.as_ref().map_or(0, |choices| choices.roles.len())
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        let mut stores = self.sets.stores();
        stores.extend(self.choices.as_mut().map(|choices| &mut choices.roles as &mut dyn Store));
        stores
    }
}

impl View for Kruskal {
    /// A cell on its own stays unmarked, so that the terrain shows until sets form on it.
    fn mark(&self, cell: Cell) -> Mark {
        if self.sets.is_alone(cell) { Mark::default() } else { self.sets.mark(cell) }
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        let is_shown = self.choices.is_some() || !self.sets.is_alone(cell);
        self.sets.label(cell).filter(|_| is_shown && self.variant != Variant::SkipsSeen)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        if self.variant == Variant::SkipsSeen { Vec::new() } else { self.sets.parents(cell) }
    }

    fn edge_role(&self, edge: u32) -> Role {
        self.choices.as_ref().map_or(Role::Untouched, |choices| choices.roles[edge as usize])
    }

    fn edge_in_hand(&self) -> Option<u32> {
        self.choices.as_ref().and(self.in_hand())
    }

    fn level(&self) -> Option<i64> {
        self.level
    }

    fn structures(&self, pointed: Option<Cell>) -> Vec<Structure> {
        let left = &self.edges[self.taken..];
        let entries =
            left.iter().take(WINDOW).map(|&edge| (self.ends(edge), self.weight(edge))).map(|((a, b), weight)| Entry {
                other: Some(b),
                ..Entry::new(a, Some(Label::Number(self.space.number(weight))))
            });
        let edges = Structure::Edges { len: left.len(), entries: entries.collect() };
        let Some(choices) = &self.choices else { return vec![self.sets.window(pointed), edges] };
        let total =
            Structure::Total { of: Tallied::Weight, value: Some(Label::Number(self.space.number(choices.total))) };
        let forest = (self.variant != Variant::SkipsSeen).then(|| self.sets.window(pointed));
        [total, edges].into_iter().chain(forest).collect()
    }

    fn route(&self) -> Vec<Cell> {
        self.answer().map_or_else(Vec::new, |limit| Reach::within(&self.space, limit).route())
    }
}
