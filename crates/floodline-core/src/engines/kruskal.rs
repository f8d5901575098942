//! Kruskal's algorithm: join cells across the lightest edges first, until start and goal share a set.
//!
//! A set says "these cells reach each other", so an edge must weigh the same both ways.

use std::sync::Arc;

use super::union_find::{self, UnionFind};
use crate::grid::{Cell, Direction, Node, narrow, sort_by_high_half};
use crate::space::{Reach, Space};
use crate::trace::{Counter, Engine, Entry, Event, Label, Mark, Outcome, SLIP, Step, Structure, View, WINDOW};

mod line {
    pub const JOIN: u8 = 2;
    pub const RETURN: u8 = 3;
    pub const NO_ROUTE: u8 = 4;
}

/// An edge is twice the index of its upper left cell, plus its place here.
const EDGE_DIRECTIONS: [Direction; 2] = [Direction::Right, Direction::Down];

#[derive(Clone)]
pub(crate) struct Kruskal {
    space: Space,
    /// Whether the problem's own moves are one-way, which makes this the wrong tool.
    is_misapplied: bool,
    edges: Arc<[u32]>,
    taken: usize,
    /// The weight of the latest edge.
    level: Option<i64>,
    sets: UnionFind,
    is_done: bool,
}

impl Iterator for Kruskal {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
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
                Some(Event::Finish { found }.opening(if found { line::RETURN } else { line::NO_ROUTE }, false))
            }
        }
    }
}

impl Kruskal {
    pub fn new(space: Space, is_misapplied: bool) -> Self {
        let grid = &space.grid;
        let mut sets = UnionFind::new(space.clone(), union_find::Variant::Balanced, line::NO_ROUTE + 1);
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
            is_misapplied,
            edges: sort_by_high_half(keyed).into(),
            taken: 0,
            level: None,
            sets,
            is_done: false,
        }
    }

    #[inline(always)]
    fn join(&mut self, edge: u32) -> Step {
        let (a, b) = self.ends(edge);
        let weight = self.space.edge(a, b);
        self.taken += 1;
        self.sets.begin_union(self.sets.id(a), self.sets.id(b));
        let event = Event::Link { a: Node::Cell(a), b: Node::Cell(b), weight: Some(self.space.number(weight)) };
        event.opening(line::JOIN, self.level.replace(weight) != Some(weight))
    }

    #[inline(always)]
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

    fn code(&self) -> String {
        let (weight, sets) = (self.space.rule.weight_code("v"), self.sets.code());
        let slip = if self.is_misapplied { SLIP.to_string() } else { String::new() };
        format!(
            "weight(u, v) = {weight}{slip}
for u, v in sorted(edges, by=weight):
  union(u, v)
  if find(S) == find(G): return weight(u, v)
return None
{sets}"
        )
    }

    fn counters(&self) -> &'static [Counter] {
        union_find::COUNTERS
    }

    fn bytes(&self) -> usize {
        self.sets.bytes()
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
