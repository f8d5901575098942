//! Union-find on its own: one union or find after another, as a list gives them.

use std::sync::Arc;

use super::union_find::{self, UnionFind, Variant};
use crate::grid::{Cell, Graph, Node};
use crate::space::GraphSpace;
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Event, Label, Mark, Notation, Outcome, Store, Stride, Structure, Tallied,
    View, line,
};

mod label {
    use crate::trace::LineLabel;

    pub const UNION: LineLabel = LineLabel("union");
    pub const FIND: LineLabel = LineLabel("find");
    pub const RETURN: LineLabel = LineLabel("return");
}

/// A step for each item, so many times over, before a method whose trees may be as tall as they are large is stopped.
const BUDGET_PER_ITEM: u64 = 200;

#[derive(Clone)]
pub(crate) struct Pairs {
    graph: Arc<Graph>,
    variant: Variant,
    sets: UnionFind<GraphSpace>,
    /// How many of each have been begun.
    unions: u32,
    finds: usize,
    is_done: bool,
}

impl Iterator for Pairs {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        if let Some(step) = self.sets.next() {
            return Some(EngineStep { begins: Stride::Step, ..step });
        }
        let graph = &self.graph;
        let node = |vertex| Node::Cell(Graph::cell(vertex));
        let query = graph.queries().get(self.finds).filter(|query| query.after <= self.unions);
        let step = match (query, graph.edges().get(self.unions as usize)) {
            (Some(query), _) => {
                self.finds += 1;
                self.sets.begin_find(query.vertex);
                Event::Seek { node: node(query.vertex) }.opening(label::FIND)
            }
            (None, Some(pair)) => {
                self.unions += 1;
                self.sets.begin_union(pair.from, pair.to);
                Event::Link { a: node(pair.from), b: node(pair.to), weight: None }.opening(label::UNION)
            }
            (None, None) => {
                let is_first = !std::mem::replace(&mut self.is_done, true);
                return is_first.then(|| Event::Finish { found: true }.opening(label::RETURN));
            }
        };
        Some(step.chapter_if(true))
    }
}

impl Pairs {
    pub fn new(graph: &Arc<Graph>, variant: Variant) -> Self {
        let sets = UnionFind::of_vertices(graph, variant);
        Self { graph: Arc::clone(graph), variant, sets, unions: 0, finds: 0, is_done: false }
    }

    fn union_code(&self) -> Vec<CodeLine> {
        use super::union_find::label::{COMPARE_NAME, HANG, RELABEL};
        let hang = |text| line(text).labelled(HANG);
        match self.variant {
            Variant::QuickFind => vec![
                line("  for i in items:").faulty_if(true),
                line("    if id[i] == a:").labelled(COMPARE_NAME),
                line("      id[i] = b").labelled(RELABEL),
                hang("  sets −= 1"),
            ],
            Variant::LinksItems => vec![hang("  parent[p] = q").faulty_if(true)],
            Variant::FirstUnderSecond | Variant::QuickUnion => vec![hang("  parent[a] = b").faulty_if(true)],
            Variant::ByRank => vec![
                line("  if rank[a] > rank[b]:"),
                line("    swap(a, b)"),
                hang("  parent[a] = b"),
                line("  if rank[a] == rank[b]:"),
                line("    rank[b] += 1"),
            ],
            Variant::Balanced | Variant::BySizeAlone => {
                vec![
                    line("  if size[a] > size[b]:"),
                    line("    swap(a, b)"),
                    hang("  parent[a] = b"),
                    line("  size[b] += size[a]"),
                ]
            }
        }
    }

    fn find_code(&self) -> Vec<CodeLine> {
        if self.variant == Variant::QuickFind {
            return vec![line("  return id[x]").labelled(union_find::label::CLIMB)];
        }
        union_find::find_code(self.sets.compresses().then(union_find::compression_code))
    }
}

impl Engine for Pairs {
    fn outcome(&self) -> Outcome {
        Outcome::Value(Some(self.sets.forest.sets.into()))
    }

    fn code(&self) -> Vec<CodeLine> {
        let mut code = vec![
            line("def union(p, q):").labelled(label::UNION),
            line("  a = find(p)"),
            line("  b = find(q)"),
            line("  if a == b:"),
            line("    return").labelled(union_find::label::SAME_SET),
        ];
        code.extend(self.union_code());
        code.push(line("def find(x):").labelled(label::FIND));
        code.extend(self.find_code());
        let count = if self.variant == Variant::QuickFind { "print(sets)" } else { "print(count(roots))" };
        code.push(line(count).labelled(label::RETURN));
        code
    }

    fn notation(&self) -> Notation {
        self.sets.notation_of_vertices()
    }

    fn counters(&self) -> &'static [Counter] {
        match self.variant {
            Variant::QuickFind => &[Counter::Unions, Counter::Scans],
            _ if self.sets.compresses() => &[Counter::Unions, Counter::Hops, Counter::Compressions],
            _ => &[Counter::Unions, Counter::Hops],
        }
    }

    fn bytes(&self) -> usize {
        self.sets.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        self.sets.stores()
    }

    fn budget_per_cell(&self) -> Option<u64> {
        (self.variant == Variant::LinksItems).then_some(BUDGET_PER_ITEM)
    }

    fn gauge(&self) -> Option<i64> {
        Some(i64::from(self.sets.forest.sets) * 10_i64.pow(self.graph.decimals.into()))
    }
}

impl View for Pairs {
    fn mark(&self, cell: Cell) -> Mark {
        self.sets.mark_of_vertex(cell)
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.sets.label_of_vertex(cell)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.sets.parents(cell)
    }

    fn level(&self) -> Option<i64> {
        None
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        vec![Structure::Total { of: Tallied::Sets, value: Some(Label::whole(self.sets.forest.sets)) }]
    }

    fn route(&self) -> Vec<Cell> {
        if self.is_done { Vec::new() } else { self.sets.path() }
    }
}
