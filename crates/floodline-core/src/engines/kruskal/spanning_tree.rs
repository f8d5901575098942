//! The edges that join two sets make the lightest tree that spans a graph.

use std::sync::Arc;

use super::{Kruskal, label};
use crate::collections::Table;
use crate::engines::union_find::{self, UnionFind};
use crate::grid::{Answer, Cell, Graph, Node};
use crate::space::{GraphSpace, Space};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Event, Label, LineLabel, Mark, Notation, Outcome, Role, Store, Stride,
    Structure, Tallied, View, line,
};

const SKIP: LineLabel = LineLabel("skip");
const KEEP: LineLabel = LineLabel("keep");

#[derive(Clone)]
pub(crate) struct SpanningTree {
    kruskal: Kruskal<GraphSpace>,
    /// Whether each edge has been kept or passed over.
    roles: Table<Role>,
    total: i64,
    /// Slip: an edge is skipped when both its ends have been seen.
    skips_seen: bool,
    /// The ends of an edge that the slip has yet to decide about.
    undecided: Option<[u32; 2]>,
}

impl Iterator for SpanningTree {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        let step = match self.undecided.take() {
            Some(ends) => Some(self.decide_by_sight(ends)),
            None => self.kruskal.sets.next(),
        };
        let Some(step) = step else {
            return self.kruskal.take_edge(self.is_spanned(), |sets, a, b| {
                if self.skips_seen { self.undecided = Some([a, b]) } else { sets.begin_union(a, b) }
            });
        };
        match step.event {
            Event::Union { .. } | Event::Seen { is_skipped: false, .. } => {
                let edge = self.edge_in_hand()?;
                self.roles[edge as usize] = Role::Settled;
                self.total += self.kruskal.level?;
            }
            Event::SameSet { .. } | Event::Seen { .. } => {
                let edge = self.edge_in_hand()?;
                self.roles[edge as usize] = Role::DeadEnd;
            }
            _ => {}
        }
        Some(EngineStep { begins: Stride::Step, ..step })
    }
}

impl SpanningTree {
    pub fn new(graph: &Arc<Graph>) -> Self {
        let kruskal = Kruskal::new(UnionFind::of_vertices(graph, union_find::Variant::Balanced));
        let roles = Table::new(Role::Untouched, graph.edges().len());
        Self { kruskal, roles, total: 0, skips_seen: false, undecided: None }
    }

    pub fn skipping_seen(graph: &Arc<Graph>) -> Self {
        Self { skips_seen: true, ..Self::new(graph) }
    }

    fn is_spanned(&self) -> bool {
        self.kruskal.sets.forest.sets == 1
    }

    /// The slip has no sets. They are kept up all the same, to show which vertices its edges join.
    #[inline(never)]
    fn decide_by_sight(&mut self, [a, b]: [u32; 2]) -> EngineStep {
        let sets = &mut self.kruskal.sets;
        let is_skipped = a == b || !(sets.is_alone(Graph::cell(a)) || sets.is_alone(Graph::cell(b)));
        if !is_skipped {
            sets.begin_union(a, b);
            sets.by_ref().for_each(drop);
        }
        Event::Seen { a: sets.node(a), b: sets.node(b), is_skipped }.at(if is_skipped { SKIP } else { KEEP })
    }
}

impl Engine for SpanningTree {
    fn outcome(&self) -> Outcome {
        let total = Answer::Value { units: self.total, decimals: self.kruskal.sets.space.graph.decimals };
        Outcome::Answer(if self.is_spanned() { total } else { Answer::Unreachable })
    }

    fn code(&self) -> Vec<CodeLine> {
        let mut code = vec![line("for u, v, w in sorted(edges, by=w):").labelled(label::JOIN)];
        let keep = line("  tree.append((u, v))");
        let add = line("  total += w");
        if self.skips_seen {
            code.extend([
                line("  if u == v or (seen[u] and seen[v]):").faulty_if(true),
                line("    continue").labelled(SKIP),
                line("  seen[u] = True"),
                line("  seen[v] = True"),
                keep.labelled(KEEP),
                add,
            ]);
        } else {
            code.extend([line("  if union(u, v):"), keep.indented(), add.indented()]);
        }
        code.extend([
            line("  if len(tree) == V − 1:"),
            line("    return total").labelled(label::RETURN),
            line("return None").labelled(label::NO_ROUTE),
        ]);
        if !self.skips_seen {
            code.extend(self.kruskal.sets.code(true));
        }
        code
    }

    fn notation(&self) -> Notation {
        let notation = self.kruskal.notation();
        if self.skips_seen { Notation { label: None, ..notation } } else { notation }
    }

    fn counters(&self) -> &'static [Counter] {
        if self.skips_seen { &[Counter::Unions] } else { union_find::COUNTERS }
    }

    fn bytes(&self) -> usize {
        self.kruskal.sets.bytes() + self.roles.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        let mut stores = self.kruskal.sets.stores();
        stores.push(&mut self.roles);
        stores
    }
}

impl View for SpanningTree {
    fn mark(&self, cell: Cell) -> Mark {
        self.kruskal.mark(cell)
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.kruskal.sets.label(cell).filter(|_| !self.skips_seen)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        if self.skips_seen { Vec::new() } else { self.kruskal.sets.parents(cell) }
    }

    fn edge_role(&self, edge: u32) -> Role {
        self.roles[edge as usize]
    }

    fn edge_in_hand(&self) -> Option<u32> {
        let Kruskal { edges, taken, is_done, .. } = &self.kruskal;
        edges.get(taken.checked_sub(1)?).copied().filter(|_| !is_done)
    }

    fn level(&self) -> Option<i64> {
        self.kruskal.level
    }

    fn structures(&self, pointed: Option<Cell>) -> Vec<Structure> {
        let sets = &self.kruskal.sets;
        let total = Structure::Total { of: Tallied::Weight, value: Some(Label::Number(sets.space.number(self.total))) };
        let forest = (!self.skips_seen).then(|| sets.window(pointed));
        [total, self.kruskal.edges_left()].into_iter().chain(forest).collect()
    }
}
