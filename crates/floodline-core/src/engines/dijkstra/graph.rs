//! Every distance from the start of a graph, or Prim's spanning tree. Both go on until nothing waits.

use std::sync::Arc;

use super::purpose::{Purpose, Search, notation};
use super::{Dijkstra, Phase, label};
use crate::collections::{Frontier, Status, Tree};
use crate::grid::{Answer, Cell, Graph, Node};
use crate::space::{GraphSpace, Space};
use crate::trace::{
    CodeLine, EngineStep, Event, Finish, Label, Notation, Order, Outcome, Quantity, Relaxed, Role, Store, Tallied, line,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GraphVariant {
    Plain,
    /// A vertex's cost is that of its last edge alone.
    Prim,
    /// Slip: BFS, which takes the vertices as they came, and never improves one.
    OldestFirst,
    /// Slip: a queued vertex is never improved.
    SettleOnPush,
}

#[derive(Clone)]
pub(crate) struct GrowTree {
    variant: GraphVariant,
    prev: Tree,
    has_negative_edge: bool,
}

pub(crate) fn on_graph(graph: &Arc<Graph>, variant: GraphVariant) -> Search<GrowTree> {
    let plain = || Dijkstra::new(GraphSpace::new(graph));
    let dijkstra = match variant {
        GraphVariant::Plain => plain(),
        GraphVariant::Prim => Dijkstra::new(GraphSpace::spanning(graph)),
        GraphVariant::OldestFirst => Dijkstra { frontier: Frontier::queue(), never_improves: true, ..plain() },
        GraphVariant::SettleOnPush => Dijkstra { never_improves: true, ..plain() },
    };
    let prev = Tree::new(dijkstra.space.nodes());
    Search { dijkstra, purpose: GrowTree { variant, prev, has_negative_edge: graph.has_negative_edge() } }
}

/// The weight of the edges that Prim has taken.
fn tree_weight(search: &Dijkstra<GraphSpace>) -> i64 {
    let taken = (0..search.space.nodes()).filter(|&node| search.trail.status(node) == Status::Done);
    taken.map(|node| search.best.get(node)).sum()
}

impl Purpose for GrowTree {
    type Space = GraphSpace;

    #[inline(always)]
    fn step(&mut self, search: &mut Dijkstra<GraphSpace>) -> Option<EngineStep> {
        let step = search.next()?;
        if let Event::Relax { to, outcome: Relaxed::Improved, .. } = step.event {
            self.prev.set(Graph::vertex_at(to), Self::edge_in_hand(search)?);
        }
        Some(step.chapter_if(matches!(step.event, Event::Pop { .. })))
    }

    fn outcome(&self, search: &Dijkstra<GraphSpace>) -> Outcome {
        let mut costs = (0..search.space.nodes()).map(|node| search.cost(node));
        let decimals = search.space.graph.decimals;
        Outcome::Answer(match self.variant {
            GraphVariant::Prim if costs.all(|cost| cost.is_some()) => {
                Answer::Value { units: tree_weight(search), decimals }
            }
            GraphVariant::Prim => Answer::Unreachable,
            _ => Answer::Distances { units: costs.collect(), decimals },
        })
    }

    fn code(&self, _: &GraphSpace) -> Vec<CodeLine> {
        let is_prim = self.variant == GraphVariant::Prim;
        let (best, offer) = if is_prim { ("key", "w") } else { ("dist", "dist[u] + w") };
        let mut code = vec![line(format!("{best}[start] = 0; push(start)")).labelled(label::PUSH_SOURCE)];
        if self.variant == GraphVariant::OldestFirst {
            code.extend([line("while queue:"), line("  u = queue.pop_oldest()").labelled(label::POP).faulty_if(true)]);
        } else {
            code.extend([line("while heap:"), line("  u = heap.pop_min()").labelled(label::POP)]);
        }
        let test = if matches!(self.variant, GraphVariant::OldestFirst | GraphVariant::SettleOnPush) {
            line("    if dist[v] == ∞:").faulty_if(true)
        } else {
            code.push(line("  if done[u]: continue").labelled(label::SKIP_STALE));
            let done = if is_prim { "  done[u] = True; total += key[u]" } else { "  done[u] = True" };
            code.push(line(done).faulty_if(self.has_negative_edge && !is_prim));
            line(format!("    if not done[v] and {offer} < {best}[v]:"))
        };
        code.extend([
            line("  for v, w in edges[u]:"),
            test.labelled(label::COMPARE),
            line(format!("      {best}[v] = {offer}; prev[v] = u; push(v)")).labelled(label::IMPROVE),
            line(if is_prim { "return total if all(done) else None" } else { "return dist" })
                .labelled(label::EXHAUSTED),
        ]);
        code
    }

    fn notation(&self) -> Notation {
        let (key, order) = match self.variant {
            GraphVariant::Plain if !self.has_negative_edge => (Quantity::Value, Order::Best),
            GraphVariant::Plain | GraphVariant::SettleOnPush => (Quantity::Value, Order::BestUnproven),
            GraphVariant::Prim => (Quantity::Weight, Order::Best),
            GraphVariant::OldestFirst => (Quantity::Value, Order::Oldest),
        };
        notation(key, order, None, Finish::Exhausted)
    }

    fn parents(&self, search: &Dijkstra<GraphSpace>, cell: Cell) -> Vec<Node> {
        self.prev.parents(&search.space.graph, Graph::vertex_at(cell))
    }

    fn total(&self, search: &Dijkstra<GraphSpace>) -> Option<(Tallied, Label)> {
        let weight = || (Tallied::Weight, Label::Number(search.space.number(tree_weight(search))));
        (self.variant == GraphVariant::Prim).then(weight)
    }

    /// An edge is as final as the vertex that it leads to.
    fn edge_role(&self, search: &Dijkstra<GraphSpace>, edge: u32) -> Role {
        self.prev.holder(&search.space.graph, edge).map_or(Role::Untouched, |end| search.trail.role(end as usize))
    }

    fn edge_in_hand(search: &Dijkstra<GraphSpace>) -> Option<u32> {
        if let Phase::Relax { moves, .. } = search.phase { moves.in_hand } else { None }
    }

    fn store(&mut self) -> Option<&mut dyn Store> {
        Some(self.prev.store())
    }

    fn bytes(&self) -> usize {
        self.prev.bytes()
    }
}
