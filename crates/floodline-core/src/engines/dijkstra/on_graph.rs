//! What differs on a graph: a vertex's moves are its edges, and the search runs until nothing waits.

use std::sync::Arc;

use super::code::label;
use super::{Dijkstra, Phase, Variant};
use crate::collections::{Costs, Frontier, Status, Tree};
use crate::grid::{Answer, Cell, Graph, Grid};
use crate::space::{Adjacency, Rule, Space};
use crate::trace::{CodeLine, EngineStep, Role, line};

#[derive(Clone)]
pub(super) struct OnGraph {
    pub adjacency: Arc<Adjacency>,
    pub tree: Tree,
    /// The edge that the latest step followed.
    pub in_hand: Option<u32>,
    pub has_negative_edge: bool,
}

impl Dijkstra {
    pub fn on_graph(grid: &Arc<Grid>, variant: Variant) -> Self {
        let graph = grid.as_graph();
        let on_graph = OnGraph {
            adjacency: Arc::new(Adjacency::new(graph, graph.is_directed() && variant != Variant::Prim)),
            tree: Tree::new(graph),
            in_hand: None,
            has_negative_edge: graph.has_negative_edge(),
        };
        let mut search = Self {
            graph: Some(on_graph),
            best: Costs::wide(grid.len()),
            ..Self::new(Space::new(grid, &Rule::PLAIN), variant)
        };
        if variant == Variant::OldestFirst {
            search.frontier = Frontier::queue();
        }
        search
    }

    /// Relaxes the edge in `slot`, unless `from` has no more.
    #[inline(never)]
    pub(super) fn follow(&mut self, from: Cell, slot: u32) -> Option<EngineStep> {
        let graph = self.graph.as_mut()?;
        let exit = graph.adjacency.slots(from.col - 1).contains(&slot).then(|| graph.adjacency.at(slot));
        graph.in_hand = exit.map(|exit| exit.edge);
        let exit = exit?;
        self.phase = Phase::Follow(from, slot + 1);
        let step = self.relax(from, Graph::cell(exit.to), exit.weight.into(), None);
        if matches!(step.event, crate::trace::Event::Relax { outcome: crate::trace::Relaxed::Improved, .. }) {
            self.graph.as_mut()?.tree.set(exit.to, exit.edge);
        }
        Some(step)
    }

    /// An edge is as final as the vertex that it leads to.
    pub(super) fn role_of_edge(&self, edge: u32) -> Option<Role> {
        let holder = self.graph.as_ref()?.tree.holder(self.space.grid.as_graph(), edge)?;
        Some(self.trail.role(holder as usize))
    }

    /// The weight of the edges that Prim has taken.
    pub(super) fn total(&self) -> i64 {
        let taken = (0..self.space.grid.len()).filter(|&index| self.trail.status(index) == Status::Done);
        taken.map(|index| self.best.get(index)).sum()
    }

    pub(super) fn graph_answer(&self) -> Answer {
        let (mut costs, decimals) =
            ((0..self.space.grid.len()).map(|index| self.cost(index)), self.space.grid.decimals());
        match self.variant {
            Variant::Prim if costs.all(|cost| cost.is_some()) => Answer::Value { units: self.total(), decimals },
            Variant::Prim => Answer::Unreachable,
            _ => Answer::Distances { units: costs.collect(), decimals },
        }
    }

    pub(super) fn graph_listing(&self, has_negative_edge: bool) -> Vec<CodeLine> {
        let is_prim = self.variant == Variant::Prim;
        let (best, offer) = if is_prim { ("key", "w") } else { ("dist", "dist[u] + w") };
        let mut code = vec![line(format!("{best}[start] = 0; push(start)")).labelled(label::PUSH_SOURCE)];
        if self.variant == Variant::OldestFirst {
            code.extend([line("while queue:"), line("  u = queue.pop_oldest()").labelled(label::POP).faulty_if(true)]);
        } else {
            code.extend([line("while heap:"), line("  u = heap.pop_min()").labelled(label::POP)]);
        }
        let test = if self.never_improves() {
            line("    if dist[v] == ∞:").faulty_if(true)
        } else {
            code.push(line("  if done[u]: continue").labelled(label::SKIP_STALE));
            let done = if is_prim { "  done[u] = True; total += key[u]" } else { "  done[u] = True" };
            code.push(line(done).faulty_if(has_negative_edge && !is_prim));
            line(format!("    if not done[v] and {offer} < {best}[v]:"))
        };
        code.extend([
            line("  for v, w in edges[u]:"),
            test.labelled(label::COMPARE),
            line(format!("      {best}[v] = {offer}; prev[v] = u; push(v)")).labelled(label::IMPROVE),
            line(if is_prim { "return total if all(done) else None" } else { "return dist" }).labelled(label::NO_ROUTE),
        ]);
        code
    }
}
