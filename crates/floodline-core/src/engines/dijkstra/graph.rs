//! Every distance from the start of a graph, or Prim's spanning tree. Both go on until nothing waits.

use std::sync::Arc;

use super::purpose::{Purpose, Search, notation};
use super::{Dijkstra, Phase, label};
use crate::collections::{Frontier, Status, Tree, Visits};
use crate::grid::{Answer, Cell, Edge, Graph, Node};
use crate::space::{Adjacency, GraphSpace, Space};
use crate::trace::{
    CodeLine, EngineStep, Event, Finish, Label, LineLabel, Notation, Order, Outcome, Quantity, Relaxed, Role, Store,
    Tallied, line,
};

const OVERWRITE: LineLabel = LineLabel("overwrite");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GraphVariant {
    Plain,
    /// A vertex's cost is that of its last edge alone.
    Prim,
    /// BFS, which takes the vertices as they came, and never improves one. It is a slip unless all weights are equal.
    OldestFirst,
    /// Slip: a queued vertex is never improved.
    SettleOnPush,
    /// Slip: of the edges from one vertex to another, only the last is kept.
    LastEdge,
    /// Slip: a stale entry gives its vertex another turn.
    KeepsStale,
}

#[derive(Clone)]
pub(crate) struct GrowTree {
    variant: GraphVariant,
    prev: Tree,
    has_negative_edge: bool,
    has_equal_weights: bool,
    /// The edges that a slip loses, in the order of the input, and how many of them have had their step.
    lost: Arc<[Overwritten]>,
    lost_so_far: usize,
    turns: Visits,
}

pub(crate) fn on_graph(graph: &Arc<Graph>, variant: GraphVariant) -> Search<GrowTree> {
    let plain = || Dijkstra::new(GraphSpace::new(graph));
    let lost = if variant == GraphVariant::LastEdge { overwritten_edges(graph) } else { Vec::new() };
    let dijkstra = match variant {
        GraphVariant::Plain => plain(),
        GraphVariant::Prim => Dijkstra::new(GraphSpace::spanning(graph)),
        GraphVariant::OldestFirst => Dijkstra { frontier: Frontier::queue(), never_improves: true, ..plain() },
        GraphVariant::SettleOnPush => Dijkstra { never_improves: true, ..plain() },
        GraphVariant::LastEdge => Dijkstra::new(GraphSpace::without(graph, lost.iter().map(|it| it.edge))),
        GraphVariant::KeepsStale => Dijkstra { skips_stale: false, ..plain() },
    };
    let purpose = GrowTree {
        variant,
        prev: Tree::new(dijkstra.space.nodes()),
        has_negative_edge: graph.has_negative_edge(),
        has_equal_weights: graph.has_equal_weights(),
        lost: lost.into(),
        lost_so_far: 0,
        turns: Visits::new(dijkstra.space.nodes(), variant == GraphVariant::KeepsStale),
    };
    Search { dijkstra, purpose }
}

/// An edge, and the last one with the same ends.
#[derive(Clone, Copy)]
struct Overwritten {
    edge: u32,
    last: u32,
}

fn overwritten_edges(graph: &Graph) -> Vec<Overwritten> {
    let adjacency = Adjacency::new(graph, graph.is_directed());
    let mut last_to = vec![0; graph.vertices() as usize];
    let mut lasts = vec![0; graph.edges().len()];
    for from in 0..graph.vertices() {
        adjacency.leaving(from).for_each(|exit| last_to[exit.to as usize] = exit.edge);
        adjacency.leaving(from).for_each(|exit| lasts[exit.edge as usize] = last_to[exit.to as usize]);
    }
    (0..).zip(lasts).filter(|(edge, last)| edge != last).map(|(edge, last)| Overwritten { edge, last }).collect()
}

impl GrowTree {
    fn overwrite(&mut self, graph: &Graph) -> Option<EngineStep> {
        let Overwritten { edge, last } = *self.lost.get(self.lost_so_far)?;
        self.lost_so_far += 1;
        let Edge { from, to, weight } = graph.edges()[edge as usize];
        let event = Event::Overwrite {
            from: Graph::cell(from),
            to: Graph::cell(to),
            weight: graph.number(weight.into()),
            kept: graph.number(graph.edges()[last as usize].weight.into()),
        };
        Some(event.opening(OVERWRITE))
    }

    fn lost_edges(&self) -> &[Overwritten] {
        &self.lost[..self.lost_so_far]
    }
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
        if self.lost_so_far < self.lost.len() {
            return self.overwrite(&search.space.graph);
        }
        let step = search.next()?;
        match step.event {
            Event::Relax { to, outcome: Relaxed::Improved, .. } => {
                self.prev.set(Graph::vertex_at(to), self.edge_in_hand(search)?);
            }
            Event::Pop { cell, .. } => _ = self.turns.record(Graph::vertex_at(cell) as usize),
            _ => {}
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

    fn code(&self, space: &GraphSpace) -> Vec<CodeLine> {
        let is_prim = self.variant == GraphVariant::Prim;
        let (best, offer) = if is_prim { ("key", "w") } else { ("dist", "dist[u] + w") };
        let mut code = Vec::new();
        if self.variant == GraphVariant::LastEdge {
            let given = if space.graph.is_directed() { "input" } else { "both_ways(input)" };
            code.push(line(format!("for u, v, w in {given}:")));
            code.push(line("  edges[u][v] = w").labelled(OVERWRITE).faulty_if(true));
        }
        code.push(line(format!("{best}[start] = 0; push(start)")).labelled(label::PUSH_SOURCE));
        let is_sound_bfs = self.variant == GraphVariant::OldestFirst && self.has_equal_weights;
        if self.variant == GraphVariant::OldestFirst {
            code.extend([
                line("while queue:"),
                line("  u = queue.pop_oldest()").labelled(label::POP).faulty_if(!is_sound_bfs),
            ]);
        } else {
            code.extend([
                line("while heap:"),
                line("  u = heap.pop_min()").labelled(label::POP).faulty_if(self.variant == GraphVariant::KeepsStale),
            ]);
        }
        let test = if matches!(self.variant, GraphVariant::OldestFirst | GraphVariant::SettleOnPush) {
            line("    if dist[v] == ∞:").faulty_if(!is_sound_bfs)
        } else {
            if self.variant != GraphVariant::KeepsStale {
                code.push(line("  if done[u]: continue").labelled(label::SKIP_STALE));
            }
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
            GraphVariant::Plain | GraphVariant::KeepsStale if !self.has_negative_edge => (Quantity::Value, Order::Best),
            GraphVariant::Prim => (Quantity::Weight, Order::Best),
            GraphVariant::OldestFirst => (Quantity::Value, Order::Oldest),
            _ => (Quantity::Value, Order::BestUnproven),
        };
        Notation {
            overwrites_edges: self.variant == GraphVariant::LastEdge,
            ..notation(key, order, None, Finish::Exhausted).repeating_if(self.variant == GraphVariant::KeepsStale)
        }
    }

    fn role(&self, search: &Dijkstra<GraphSpace>, node: usize) -> Role {
        if self.turns.times(node) > 1 { Role::Repeated } else { search.trail.role(node) }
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
        if self.lost_edges().binary_search_by_key(&edge, |lost| lost.edge).is_ok() {
            return Role::DeadEnd;
        }
        self.prev.holder(&search.space.graph, edge).map_or(Role::Untouched, |end| search.trail.role(end as usize))
    }

    fn edge_in_hand(&self, search: &Dijkstra<GraphSpace>) -> Option<u32> {
        match search.phase {
            Phase::PushSources { tried: 0 } => self.lost_edges().last().map(|lost| lost.edge),
            Phase::Relax { moves, .. } => moves.in_hand,
            _ => None,
        }
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        vec![self.prev.store(), self.turns.store()]
    }

    fn bytes(&self) -> usize {
        self.prev.bytes() + self.turns.bytes()
    }
}
