//! What differs on a graph: the edges are given, and it goes on until one set is left.

use std::sync::Arc;

use super::{Kruskal, Variant, label};
use crate::collections::Table;
use crate::engines::union_find::{self, UnionFind};
use crate::grid::{Answer, Cell, Grid, Node, sort_by_high_half};
use crate::space::{Rule, Space};
use crate::trace::{CodeLine, EngineStep, Event, LineLabel, Role, Stride, line};

const SKIP: LineLabel = LineLabel("skip");
const KEEP: LineLabel = LineLabel("keep");

/// The edges that have been kept and passed over.
#[derive(Clone)]
pub(super) struct Choices {
    pub roles: Table<Role>,
    pub total: i64,
    /// Whether the slip has yet to decide about the edge in hand.
    is_undecided: bool,
}

impl Kruskal {
    pub fn on_graph(grid: &Arc<Grid>, variant: Variant) -> Self {
        let edges = grid.as_graph().edges();
        let keyed = (0u32..).zip(edges).map(|(nth, it)| u64::from(it.weight.abs_diff(i32::MIN)) << 32 | u64::from(nth));
        Self {
            space: Space::new(grid, &Rule::PLAIN),
            variant,
            edges: sort_by_high_half(keyed.collect()).into(),
            taken: 0,
            level: None,
            sets: UnionFind::of_vertices(grid, union_find::Variant::Balanced),
            is_done: false,
            choices: Some(Choices { roles: Table::new(Role::Untouched, edges.len()), total: 0, is_undecided: false }),
        }
    }

    pub(super) fn in_hand(&self) -> Option<u32> {
        self.edges.get(self.taken.checked_sub(1)?).copied().filter(|_| !self.is_done)
    }

    /// The next step about the edge in hand, with a note of what becomes of that edge.
    #[inline(never)]
    pub(super) fn decide(&mut self) -> Option<EngineStep> {
        let edge = self.in_hand()?;
        let (a, b) = self.ends(edge);
        let step = if std::mem::take(&mut self.choices.as_mut()?.is_undecided) {
            self.decide_by_sight(a, b)
        } else {
            self.sets.next()?
        };
        let (weight, choices) = (self.weight(edge), self.choices.as_mut()?);
        match step.event {
            Event::Union { .. } | Event::Seen { is_skipped: false, .. } => {
                choices.roles[edge as usize] = Role::Settled;
                choices.total += weight;
            }
            Event::SameSet { .. } | Event::Seen { .. } => choices.roles[edge as usize] = Role::DeadEnd,
            _ => {}
        }
        Some(EngineStep { begins: Stride::Step, ..step })
    }

    pub(super) fn take_up(&mut self, a: Cell, b: Cell) {
        match &mut self.choices {
            Some(choices) if self.variant == Variant::SkipsSeen => choices.is_undecided = true,
            _ => self.sets.begin_union(self.sets.id(a), self.sets.id(b)),
        }
    }

    /// The slip has no sets. They are kept up all the same, to show which vertices its edges join.
    fn decide_by_sight(&mut self, a: Cell, b: Cell) -> EngineStep {
        let is_skipped = a == b || !(self.sets.is_alone(a) || self.sets.is_alone(b));
        if !is_skipped {
            self.sets.begin_union(self.sets.id(a), self.sets.id(b));
            self.sets.by_ref().for_each(drop);
        }
        Event::Seen { a: Node::Cell(a), b: Node::Cell(b), is_skipped }.at(if is_skipped { SKIP } else { KEEP })
    }

    pub(super) fn graph_answer(&self, choices: &Choices) -> Answer {
        let total = Answer::Value { units: choices.total, decimals: self.space.grid.decimals() };
        if self.sets.forest.sets == 1 { total } else { Answer::Unreachable }
    }

    pub(super) fn graph_listing(&self) -> Vec<CodeLine> {
        let mut code = vec![line("for u, v, w in sorted(edges, by=w):").labelled(label::JOIN)];
        if self.variant == Variant::SkipsSeen {
            code.push(line("  if u == v or seen[u] and seen[v]: continue").labelled(SKIP).faulty_if(true));
            code.push(line("  seen[u] = seen[v] = True; keep(u, v)").labelled(KEEP));
        } else {
            code.push(line("  if union(u, v): keep(u, v)"));
        }
        code.push(line("  if kept == V − 1: return total").labelled(label::RETURN));
        code.push(line("return None").labelled(label::NO_ROUTE));
        if self.variant != Variant::SkipsSeen {
            code.extend(self.sets.code());
            for (label, end) in [(union_find::label::SAME_SET, " False"), (union_find::label::HANG, "; return True")] {
                code.iter_mut().filter(|line| line.label == Some(label)).for_each(|line| line.text.push_str(end));
            }
        }
        code
    }
}
