//! The edge that first joins start and goal is the heaviest on the best route between them.

use std::sync::Arc;

use super::{Kruskal, label};
use crate::engines::union_find::{self, UnionFind};
use crate::grid::{Cell, Node};
use crate::space::{GridSpace, Reach};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Label, Mark, Notation, Outcome, Store, Structure, View, line,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    BothWays,
    /// Slip: a move and its reverse differ, which makes this the wrong tool.
    OneWay,
}

#[derive(Clone)]
pub(crate) struct Bottleneck {
    kruskal: Kruskal<GridSpace>,
    variant: Variant,
}

impl Iterator for Bottleneck {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        if let Some(step) = self.kruskal.sets.next() {
            return Some(step);
        }
        self.kruskal.take_edge(self.kruskal.sets.ends_are_joined(), UnionFind::begin_union)
    }
}

impl Bottleneck {
    pub fn new(space: GridSpace, variant: Variant) -> Self {
        let grid = Arc::clone(&space.grid);
        let mut sets = UnionFind::new(space, union_find::Variant::Balanced);
        grid.open_cells().for_each(|cell| sets.add(sets.id(cell)));
        Self { kruskal: Kruskal::new(sets), variant }
    }

    fn answer(&self) -> Option<i64> {
        (self.kruskal.is_done && self.kruskal.sets.ends_are_joined()).then(|| self.kruskal.level.unwrap_or(0))
    }
}

impl Engine for Bottleneck {
    fn outcome(&self) -> Outcome {
        Outcome::Value(self.answer())
    }

    fn code(&self) -> Vec<CodeLine> {
        let weight = self.kruskal.sets.space.rule.weight_code("v");
        let mut code = vec![
            line(format!("weight(u, v) = {weight}")).faulty_if(self.variant == Variant::OneWay),
            line("for u, v in sorted(edges, by=weight):"),
            line("  union(u, v)").labelled(label::JOIN),
            line("  if find(S) == find(G):"),
            line("    return weight(u, v)").labelled(label::RETURN),
            line("return None").labelled(label::NO_ROUTE),
        ];
        code.extend(self.kruskal.sets.code(false));
        code
    }

    fn notation(&self) -> Notation {
        self.kruskal.notation()
    }

    fn counters(&self) -> &'static [Counter] {
        union_find::COUNTERS
    }

    fn bytes(&self) -> usize {
        self.kruskal.sets.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        self.kruskal.sets.stores()
    }
}

impl View for Bottleneck {
    fn mark(&self, cell: Cell) -> Mark {
        self.kruskal.mark(cell)
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.kruskal.sets.label(cell).filter(|_| !self.kruskal.sets.is_alone(cell))
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.kruskal.sets.parents(cell)
    }

    fn level(&self) -> Option<i64> {
        self.kruskal.level
    }

    fn structures(&self, pointed: Option<Cell>) -> Vec<Structure> {
        vec![self.kruskal.sets.window(pointed), self.kruskal.edges_left()]
    }

    fn route(&self) -> Vec<Cell> {
        self.answer().map_or_else(Vec::new, |limit| Reach::within(&self.kruskal.sets.space, limit).route())
    }
}
