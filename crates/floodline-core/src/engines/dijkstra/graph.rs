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
const TEST_DONE: LineLabel = LineLabel("test-done");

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
            Event::Relax { outcome: Relaxed::Settled, .. } if !search.never_improves => {
                return Some(EngineStep { line: TEST_DONE, ..step });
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
        code.push(line(format!("{best}[start] = 0")));
        let is_bfs = self.variant == GraphVariant::OldestFirst;
        let is_sound_bfs = is_bfs && self.has_equal_weights;
        let keeps_stale = self.variant == GraphVariant::KeepsStale;
        if is_bfs {
            code.extend([
                line("queue.push(start)").labelled(label::PUSH_SOURCE),
                line("while queue:"),
                line("  u = queue.pop_oldest()").labelled(label::POP).faulty_if(!is_sound_bfs),
            ]);
        } else {
            code.extend([
                line("heap.push(0, start)").labelled(label::PUSH_SOURCE),
                line("while heap:"),
                line("  d, u = heap.pop_min()").labelled(label::POP).faulty_if(keeps_stale),
            ]);
        }
        let improve = [
            line(format!("      {best}[v] = {offer}")).labelled(label::IMPROVE),
            line("      prev[v] = u"),
            line(if is_bfs { "      queue.push(v)".into() } else { format!("      heap.push({best}[v], v)") }),
        ];
        if is_bfs || self.variant == GraphVariant::SettleOnPush {
            code.push(line("  for v, w in edges[u]:"));
            code.push(line("    if dist[v] == ∞:").labelled(label::COMPARE).faulty_if(!is_sound_bfs));
            code.extend(improve);
        } else {
            if !keeps_stale {
                code.extend([line("  if done[u]:"), line("    continue").labelled(label::SKIP_STALE)]);
            }
            code.push(line("  done[u] = True").faulty_if(self.has_negative_edge && !is_prim));
            code.extend(is_prim.then(|| line("  total += key[u]")));
            code.extend([
                line("  for v, w in edges[u]:"),
                line("    if not done[v]:").labelled(TEST_DONE),
                line(format!("      if {offer} < {best}[v]:")).labelled(label::COMPARE),
            ]);
            code.extend(improve.map(CodeLine::indented));
        }
        let result = if is_prim { "return total if all(done) else None" } else { "return dist" };
        code.push(line(result).labelled(label::EXHAUSTED));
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
