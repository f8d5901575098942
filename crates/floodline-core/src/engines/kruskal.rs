//! Kruskal's algorithm: join cells across the lightest edges first, until start and goal share a set.
//!
//! A set says "these cells reach each other", so an edge must weigh the same both ways.

use std::sync::Arc;

use super::union_find::{self, UnionFind};
use crate::grid::{Cell, Direction, Node, narrow, sort_by_high_half};
use crate::space::{Reach, Space};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Entry, Event, Label, Mark, Notation, Outcome, Quantity, Store, Structure,
    View, WINDOW, line,
};

/// What the problem's own moves are like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moves {
    BothWays,
    /// Slip: a move and its reverse differ, which makes this the wrong tool.
    OneWay,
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
    moves: Moves,
    edges: Arc<[u32]>,
    taken: usize,
    /// The weight of the latest edge.
    level: Option<i64>,
    sets: UnionFind,
    is_done: bool,
}

impl Iterator for Kruskal {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        if let Some(step) = self.sets.next() {
            return Some(step);
        }
        if self.is_done {
            return None;
        }
        let found = self.sets.ends_are_joined();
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
    pub fn new(space: Space, moves: Moves) -> Self {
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
        Self { space, moves, edges: sort_by_high_half(keyed).into(), taken: 0, level: None, sets, is_done: false }
    }

    fn join(&mut self, edge: u32) -> EngineStep {
        let (a, b) = self.ends(edge);
        let weight = self.space.edge(a, b);
        self.taken += 1;
        self.sets.begin_union(self.sets.id(a), self.sets.id(b));
        let event = Event::Link { a: Node::Cell(a), b: Node::Cell(b), weight: Some(self.space.number(weight)) };
        event.opening(label::JOIN).chapter_if(self.level.replace(weight) != Some(weight))
    }

    fn ends(&self, edge: u32) -> (Cell, Cell) {
        let cell = self.space.grid.cell(edge as usize / 2);
        (cell, self.space.grid.beside(cell, EDGE_DIRECTIONS[edge as usize % 2]).unwrap_or(cell))
    }

    fn answer(&self) -> Option<i64> {
        (self.is_done && self.sets.ends_are_joined()).then(|| self.level.unwrap_or(0))
    }
}

impl Engine for Kruskal {
    fn outcome(&self) -> Outcome {
        Outcome::Value(self.answer())
    }

    fn code(&self) -> Vec<CodeLine> {
        let weight = self.space.rule.weight_code("v");
        let mut code = vec![
            line(format!("weight(u, v) = {weight}")).faulty_if(self.moves == Moves::OneWay),
            line("for u, v in sorted(edges, by=weight):"),
            line("  union(u, v)").labelled(label::JOIN),
            line("  if find(S) == find(G): return weight(u, v)").labelled(label::RETURN),
            line("return None").labelled(label::NO_ROUTE),
        ];
        code.extend(self.sets.code());
        code
    }

    fn notation(&self) -> Notation {
        Notation { key: Some(Quantity::Weight), ..self.sets.notation() }
    }

    fn counters(&self) -> &'static [Counter] {
        union_find::COUNTERS
    }

    fn bytes(&self) -> usize {
        self.sets.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        self.sets.stores()
    }
}

impl View for Kruskal {
    /// A cell on its own stays unmarked, so that the terrain shows until sets form on it.
    fn mark(&self, cell: Cell) -> Mark {
        if self.sets.is_alone(cell) { Mark::default() } else { self.sets.mark(cell) }
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.sets.label(cell).filter(|_| !self.sets.is_alone(cell))
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.sets.parents(cell)
    }

    fn level(&self) -> Option<i64> {
        self.level
    }

    fn structures(&self, pointed: Option<Cell>) -> Vec<Structure> {
        let left = &self.edges[self.taken..];
        let entries = left.iter().take(WINDOW).map(|&edge| self.ends(edge)).map(|(a, b)| Entry {
            other: Some(b),
            ..Entry::new(a, Some(Label::Number(self.space.number(self.space.edge(a, b)))))
        });
        vec![self.sets.window(pointed), Structure::Edges { len: left.len(), entries: entries.collect() }]
    }

    fn route(&self) -> Vec<Cell> {
        self.answer().map_or_else(Vec::new, |limit| Reach::within(&self.space, limit).route())
    }
}
