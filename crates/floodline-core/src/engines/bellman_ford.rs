//! Bellman-Ford: relax every edge, round after round.
//!
//! After round k no distance is above the best over routes of k edges, and a route that repeats no vertex has fewer
//! than V. So whatever still improves in round V has gone round a cycle of negative weight.

use std::sync::Arc;

use crate::collections::{Table, Tree};
use crate::grid::{Answer, Cell, Graph, Node};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Event, Finish, Label, LineLabel, Mark, Notation, Outcome, Quantity, Relaxed,
    Role, RoleMeaning, Store, View, line,
};

mod label {
    use crate::trace::LineLabel;

    pub const START: LineLabel = LineLabel("start");
    pub const ROUND: LineLabel = LineLabel("round");
    pub const COMPARE: LineLabel = LineLabel("compare");
    pub const IMPROVE: LineLabel = LineLabel("improve");
    pub const RETURN: LineLabel = LineLabel("return");
    pub const CYCLE: LineLabel = LineLabel("cycle");
}

/// However large the graph, it may take so many rounds before it is stopped.
const LEAST_ROUNDS: u64 = 100;

#[derive(Clone, Copy)]
enum Phase {
    Start,
    Round,
    /// An edge, and whether it is to be followed from its far end.
    Relax(u32, bool),
    Done,
}

#[derive(Clone)]
pub(crate) struct BellmanFord {
    graph: Arc<Graph>,
    dist: Table<Option<i64>>,
    tree: Tree,
    /// The round in which each distance last fell.
    fell_in: Table<u32>,
    round: u32,
    /// The vertex that improved last in this round.
    changed: Option<u32>,
    in_hand: Option<u32>,
    /// Once it is found, as [`Tree::cycle_behind`] gives it.
    cycle: Vec<u32>,
    phase: Phase,
}

impl Iterator for BellmanFord {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        self.in_hand = None;
        Some(match self.phase {
            Phase::Start => self.start(),
            Phase::Round => self.begin_round(),
            Phase::Relax(edge, is_back) if (edge as usize) < self.graph.edges().len() => self.relax(edge, is_back),
            Phase::Relax(..) => match self.changed {
                None => self.finish(Vec::new(), label::RETURN),
                Some(_) if self.round < self.graph.vertices() => self.begin_round(),
                Some(vertex) => self.finish(self.tree.cycle_behind(&self.graph, vertex), label::CYCLE),
            },
            Phase::Done => return None,
        })
    }
}

impl BellmanFord {
    pub fn new(graph: &Arc<Graph>) -> Self {
        let vertices = graph.vertices() as usize;
        Self {
            graph: Arc::clone(graph),
            dist: Table::new(None, vertices),
            tree: Tree::new(vertices),
            fell_in: Table::new(0, vertices),
            round: 0,
            changed: None,
            in_hand: None,
            cycle: Vec::new(),
            phase: Phase::Start,
        }
    }

    fn start(&mut self) -> EngineStep {
        self.dist[self.graph.start as usize] = Some(0);
        self.phase = Phase::Round;
        Event::Push { cell: Graph::cell(self.graph.start), value: self.graph.number(0) }.opening(label::START)
    }

    fn begin_round(&mut self) -> EngineStep {
        self.round += 1;
        self.changed = None;
        self.phase = Phase::Relax(0, false);
        Event::Round { round: self.round, most: self.graph.vertices() }.opening(label::ROUND).chapter_if(true)
    }

    #[inline(always)]
    fn relax(&mut self, edge: u32, is_back: bool) -> EngineStep {
        let it = self.graph.edges()[edge as usize];
        let turns_back = !is_back && !self.graph.is_directed() && it.from != it.to;
        self.in_hand = Some(edge);
        self.phase = Phase::Relax(edge + u32::from(!turns_back), turns_back);
        let (u, v) = if is_back { (it.to, it.from) } else { (it.from, it.to) };
        let (from, to) = (Graph::cell(u), Graph::cell(v));
        let Some(carried) = self.dist[u as usize] else { return Event::Unreached { from, to }.opening(label::COMPARE) };
        let offer = carried + i64::from(it.weight);
        let old = self.dist[v as usize];
        let is_better = old.is_none_or(|old| offer < old);
        if is_better {
            self.dist[v as usize] = Some(offer);
            self.fell_in[v as usize] = self.round;
            self.changed = Some(v);
            self.tree.set(v, edge);
        }
        let (outcome, line) =
            if is_better { (Relaxed::Improved, label::IMPROVE) } else { (Relaxed::Kept, label::COMPARE) };
        let [carried, weight, offer] = [carried, it.weight.into(), offer].map(|units| self.graph.number(units));
        Event::Relax { from, to, carried, weight, offer, old: old.map(|old| self.graph.number(old)), outcome }
            .opening(line)
    }

    fn finish(&mut self, cycle: Vec<u32>, line: LineLabel) -> EngineStep {
        self.cycle = cycle;
        self.phase = Phase::Done;
        Event::Finish { found: self.cycle.is_empty() }.opening(line)
    }

    fn role(&self, vertex: u32) -> Role {
        match self.dist[vertex as usize] {
            None => Role::Untouched,
            Some(_) if self.fell_in[vertex as usize] == self.round => Role::Frontier,
            Some(_) => Role::Settled,
        }
    }
}

impl Engine for BellmanFord {
    fn outcome(&self) -> Outcome {
        Outcome::Answer(if self.cycle.is_empty() {
            Answer::Distances { units: self.dist.to_vec(), decimals: self.graph.decimals }
        } else {
            Answer::NegativeCycle
        })
    }

    fn code(&self) -> Vec<CodeLine> {
        let edges = if self.graph.is_directed() { "edges" } else { "both_ways(edges)" };
        vec![
            line("dist[start] = 0").labelled(label::START),
            line("for round in 1..V:").labelled(label::ROUND),
            line(format!("  for u, v, w in {edges}:")),
            line("    if dist[u] + w < dist[v]:").labelled(label::COMPARE),
            line("      dist[v] = dist[u] + w").labelled(label::IMPROVE),
            line("      prev[v] = u"),
            line("  if nothing changed:"),
            line("    return dist").labelled(label::RETURN),
            line("return negative_cycle(prev)").labelled(label::CYCLE),
        ]
    }

    fn notation(&self) -> Notation {
        let roles = [RoleMeaning::Improved, RoleMeaning::Visited];
        Notation { label: Some(Quantity::Value), ..Notation::new(&roles, Finish::Exhausted) }
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Rounds, Counter::Looks]
    }

    fn bytes(&self) -> usize {
        self.dist.bytes() + self.fell_in.bytes() + self.tree.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        vec![&mut self.dist, &mut self.fell_in, self.tree.store()]
    }

    fn budget_per_cell(&self) -> Option<u64> {
        Some(LEAST_ROUNDS * (2 * self.graph.edges().len() / self.dist.len() + 1) as u64)
    }
}

impl View for BellmanFord {
    fn mark(&self, cell: Cell) -> Mark {
        Mark::of(self.role(Graph::vertex_at(cell)))
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.dist[Graph::vertex_at(cell) as usize].map(|units| Label::Number(self.graph.number(units)))
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.tree.parents(&self.graph, Graph::vertex_at(cell))
    }

    fn level(&self) -> Option<i64> {
        None
    }

    fn route(&self) -> Vec<Cell> {
        self.cycle.iter().copied().map(Graph::cell).collect()
    }

    fn edge_role(&self, edge: u32) -> Role {
        match self.tree.holder(&self.graph, edge) {
            Some(vertex) if self.cycle.contains(&vertex) => Role::Travelled,
            Some(vertex) => self.role(vertex),
            None => Role::Untouched,
        }
    }

    fn edge_in_hand(&self) -> Option<u32> {
        self.in_hand
    }
}
