//! Dijkstra's algorithm: the best entry of the frontier is final, because going on can only make a route worse.
//!
//! ```text
//! best[S] = 0
//! heap.push(best[S], S)               push_source
//! while heap:
//!   key, u = heap.pop_min()           pop
//!   if key > best[u]:
//!     continue
//!   if u == G:
//!     return best[u]                  finish
//!   for v, w in neighbours(u):        relax
//!     offer = best[u] + w
//!     if offer < best[v]:
//!       best[v] = offer
//!       heap.push(offer, v)
//! return None                         finish
//! ```
//!
//! That holds for a sum of non-negative weights, and just as well for the largest weight on a route. This file has the
//! search, on any [`Space`]. The others say what it is used for: [`best_route`], [`priority_flood`] and [`on_graph`].

mod best_route;
mod bfs_reach;
mod flood;
mod graph;
mod purpose;

pub(crate) use best_route::{BestRoute, Variant, best_route, exhausting, through_maze};
pub(crate) use flood::priority_flood;
pub(crate) use graph::{GraphVariant, on_graph};
pub(crate) use purpose::Search;

use crate::collections::{Costs, Frontier, Heap, Queued, Status, Trail};
use crate::space::{Move, Space};
use crate::trace::{EngineStep, Event, LineLabel, Relaxed};

mod label {
    use crate::trace::LineLabel;

    pub const PUSH_SOURCE: LineLabel = LineLabel("push-source");
    pub const POP: LineLabel = LineLabel("pop");
    pub const SKIP_STALE: LineLabel = LineLabel("skip-stale");
    pub const RETURN: LineLabel = LineLabel("return");
    pub const COMPARE: LineLabel = LineLabel("compare");
    pub const IMPROVE: LineLabel = LineLabel("improve");
    pub const EXHAUSTED: LineLabel = LineLabel("exhausted");
}

/// What the frontier is ordered by. An estimate expects each move that is left to cost `per_move`.
#[derive(Clone, Copy, PartialEq)]
enum Key {
    Cost,
    CostAndEstimate { per_move: i64 },
    Estimate { per_move: i64 },
}

#[derive(Clone, Copy)]
enum Phase<Moves> {
    PushSources { tried: u32 },
    Pop,
    Relax { u: usize, moves: Moves },
    Return { u: usize },
    Done { target: Option<usize> },
}

#[derive(Clone)]
pub(crate) struct Dijkstra<S: Space> {
    space: S,
    /// The cost of the best route found to each node that has been seen.
    best: Costs,
    /// Whether each node is unseen, waiting or done.
    trail: Trail,
    frontier: Frontier,
    key: Key,
    /// Without one, it goes on until nothing waits.
    has_target: bool,
    /// A slip: a node keeps the first offer that it gets.
    never_improves: bool,
    /// Without this, which is a slip, a node has a turn for each entry.
    skips_stale: bool,
    /// The key of the latest settled node. Unless the search is greedy, it never falls.
    level: Option<i64>,
    phase: Phase<S::Moves>,
}

impl<S: Space> Iterator for Dijkstra<S> {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        loop {
            match &mut self.phase {
                Phase::PushSources { tried } => match self.space.next_source(tried) {
                    Some(source) => return Some(self.push_source(&source)),
                    None => self.phase = Phase::Pop,
                },
                Phase::Pop => return Some(self.pop()),
                &mut Phase::Relax { u, ref mut moves } => match self.space.next_move(moves) {
                    Some(next) => return Some(self.relax(u, &next)),
                    None => self.phase = Phase::Pop,
                },
                &mut Phase::Return { u } => return Some(self.finish(Some(u), label::RETURN)),
                Phase::Done { .. } => return None,
            }
        }
    }
}

impl<S: Space> Dijkstra<S> {
    /// The plain search for every node's cost. Each variant changes a field of it.
    fn new(space: S) -> Self {
        Self {
            best: space.cost_table(),
            trail: Trail::of_states(space.nodes()),
            frontier: Frontier::Heap(Heap::for_nodes(space.nodes())),
            key: Key::Cost,
            has_target: false,
            never_improves: false,
            skips_stale: true,
            level: None,
            phase: Phase::PushSources { tried: 0 },
            space,
        }
    }

    fn push_source(&mut self, source: &Move) -> EngineStep {
        self.push(source, source.weight);
        let event = Event::Push { cell: self.space.cell(source.to), value: self.space.number(source.weight) };
        event.opening(label::PUSH_SOURCE)
    }

    #[inline(always)]
    fn pop(&mut self) -> EngineStep {
        let Some(entry) = self.frontier.pop() else { return self.finish(None, label::EXHAUSTED) };
        let u = entry.index();
        let cell = self.space.cell(u);
        let key = self.space.number(entry.key);
        if self.is_stale(entry) && self.skips_stale {
            return Event::SkipStale { cell, value: self.space.number(self.key_at(u, self.best.get(u))), key }
                .opening(label::SKIP_STALE);
        }
        self.trail.finish(u);
        let has_arrived = self.has_target && self.space.ends_at(u);
        self.phase = if has_arrived { Phase::Return { u } } else { Phase::Relax { u, moves: self.space.moves(u) } };
        let is_new_level = self.level.replace(entry.key) != Some(entry.key);
        let event = Event::Pop { cell, value: self.space.number(self.best.get(u)), key };
        event.opening(label::POP).chapter_if(is_new_level)
    }

    #[inline(always)]
    fn relax(&mut self, u: usize, next: &Move) -> EngineStep {
        let v = next.to;
        let carried = self.best.get(u);
        let offer = self.space.extend(carried, next.weight);
        let old = self.cost(v);
        let outcome = match self.trail.status(v) {
            Status::Done => Relaxed::Settled,
            Status::Waiting if offer >= self.best.get(v) => Relaxed::Kept,
            Status::Waiting if self.never_improves => Relaxed::Refused,
            Status::Unseen | Status::Waiting => Relaxed::Improved,
        };
        if outcome == Relaxed::Improved {
            self.push(next, offer);
        }
        let number = |cost| self.space.number(cost);
        let event = Event::Relax {
            from: self.space.cell(u),
            to: self.space.cell(v),
            carried: number(carried),
            weight: number(next.weight),
            offer: number(offer),
            old: old.map(number),
            outcome,
        };
        event.at(if outcome == Relaxed::Improved { label::IMPROVE } else { label::COMPARE })
    }

    fn finish(&mut self, target: Option<usize>, line: LineLabel) -> EngineStep {
        self.phase = Phase::Done { target };
        Event::Finish { found: target.is_some() || !self.has_target }.opening(line)
    }

    #[inline]
    fn push(&mut self, next: &Move, cost: i64) {
        self.best.set(next.to, cost);
        self.trail.reach(next.to, next.back);
        self.frontier.push(self.key_at(next.to, cost), next.to);
    }

    #[inline]
    fn key_at(&self, node: usize, cost: i64) -> i64 {
        match self.key {
            Key::Cost => cost,
            Key::CostAndEstimate { per_move } => cost + per_move * i64::from(self.space.moves_left(node)),
            Key::Estimate { per_move } => per_move * i64::from(self.space.moves_left(node)),
        }
    }

    /// Whether a better entry for the same node has been pushed since.
    #[inline]
    fn is_stale(&self, entry: Queued) -> bool {
        entry.key > self.key_at(entry.index(), self.best.get(entry.index()))
    }

    /// The cost of the best route found to a node so far.
    #[inline]
    fn cost(&self, node: usize) -> Option<i64> {
        (self.trail.status(node) != Status::Unseen).then(|| self.best.get(node))
    }
}
