//! Dijkstra's algorithm: the best entry of the frontier is final, because going on can only make a route worse.
//!
//! That holds for a sum of non-negative weights, and just as well for the largest weight on a route.

mod bfs_reach;
mod code;
mod on_graph;

use std::sync::Arc;

use bfs_reach::BfsReach;
use code::label;
use on_graph::OnGraph;

use crate::collections::{Around, Costs, Frontier, Heap, Queued, Status, Trail};
use crate::grid::{Cell, Direction, Node, Number, Side};
use crate::space::{Ends, Score, Space, Weight};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Entry, Event, Finish, Label, LineLabel, Mark, Notation, Order, Outcome,
    Quantity, Relaxed, Role, RoleMeaning, Store, Structure, Tallied, View, at_once, finishing,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// No cell is a target.
    Exhaustive,
    /// A*: keys include a lower bound on the cost still to come.
    AStar,
    /// Every move costs 0 or 1, so a deque does for the heap.
    ZeroOne,
    /// Prim: a vertex's cost is that of its last edge alone.
    Prim,
    /// Slip: BFS, which takes the vertices of a graph as they came, and never improves one.
    OldestFirst,
    /// Slip: keys are the estimate alone.
    Greedy,
    /// Slip: a queued cell is never improved.
    SettleOnPush,
    /// Slip: no move goes up or left.
    RightDown,
}

#[derive(Clone, Copy)]
enum Phase {
    PushSources(u32),
    Pop,
    Return(Cell),
    Fill(Cell),
    Relax(Around),
    /// A vertex of a graph, and the place of its next edge.
    Follow(Cell, u32),
    Done(Option<Cell>),
}

#[derive(Clone)]
pub(crate) struct Dijkstra {
    space: Space,
    variant: Variant,
    /// The least that a move costs, which A* expects of every move to come. Otherwise 0.
    least_move: i64,
    /// The cost of the best route found to each cell that has been seen.
    best: Costs,
    trail: Trail,
    frontier: Frontier,
    /// From the border, the water that stands on the settled cells.
    water: i64,
    bfs: Option<Arc<BfsReach>>,
    graph: Option<OnGraph>,
    /// The key of the latest settled cell. Unless the search is greedy, it never falls.
    level: Option<i64>,
    phase: Phase,
}

impl Iterator for Dijkstra {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        let directions = self.directions();
        loop {
            match &mut self.phase {
                &mut Phase::PushSources(nth) => match self.space.source_from(nth) {
                    Some((cell, next)) => return Some(self.push_source(cell, next)),
                    None => self.phase = Phase::Pop,
                },
                Phase::Pop => return Some(self.pop()),
                &mut Phase::Return(target) => return Some(self.finish(Some(target), label::RETURN)),
                &mut Phase::Fill(cell) => return Some(self.fill(cell)),
                Phase::Relax(around) => match (around.cell, around.next(&self.space.grid, directions)) {
                    (from, Some((to, back))) => {
                        return Some(self.relax(from, to, self.space.edge(from, to), Some(back)));
                    }
                    (_, None) => self.phase = Phase::Pop,
                },
                &mut Phase::Follow(from, slot) => match self.follow(from, slot) {
                    None => self.phase = Phase::Pop,
                    step => return step,
                },
                Phase::Done(_) => return None,
            }
        }
    }
}

impl Dijkstra {
    pub fn new(space: Space, variant: Variant) -> Self {
        let least_move = if matches!(variant, Variant::AStar | Variant::Greedy) { space.least_move() } else { 0 };
        let best = match (space.rule.score, space.rule.weight) {
            (Score::Largest, Weight::Move(_)) => Costs::narrow(space.grid.len(), 0),
            (Score::Largest | Score::Smallest, Weight::Cell(_)) => Costs::narrow(space.grid.len(), i32::MIN.into()),
            _ => Costs::wide(space.grid.len()),
        };
        let trail = Trail::new(&space.grid);
        Self {
            space,
            variant,
            least_move,
            best,
            trail,
            frontier: if variant == Variant::ZeroOne { Frontier::deque() } else { Frontier::Heap(Heap::default()) },
            water: 0,
            bfs: None,
            graph: None,
            level: None,
            phase: Phase::PushSources(0),
        }
    }

    /// A* where every move costs 1. Whole regions tie there, and taking the oldest would search all of them.
    pub fn through_maze(space: Space) -> Self {
        let bfs = Some(Arc::new(BfsReach::new(&space)));
        Self { frontier: Frontier::Heap(Heap::newest_first()), bfs, ..Self::new(space, Variant::AStar) }
    }

    /// Runs on past every target, which leaves the true cost of each cell within reach.
    pub fn exhausted(space: Space) -> Self {
        at_once(Self::exhausting(space))
    }

    /// The same in slices.
    pub async fn exhausting(space: Space) -> Self {
        finishing(Self::new(space, Variant::Exhaustive)).await
    }

    fn push_source(&mut self, cell: Cell, next: u32) -> EngineStep {
        let cost = self.space.entry(cell);
        self.push(cell, cost, None);
        self.phase = Phase::PushSources(next);
        Event::Push { cell, value: self.space.number(cost) }.opening(label::PUSH_SOURCE)
    }

    #[inline(always)]
    fn pop(&mut self) -> EngineStep {
        let Some(entry) = self.frontier.pop() else { return self.finish(None, label::NO_ROUTE) };
        let cell = self.space.grid.cell(entry.index());
        let (value, key) = (self.space.number(self.best.get(entry.index())), self.space.number(entry.key));
        if self.is_stale(entry, cell) {
            let value = self.space.number(self.best.get(entry.index()) + self.estimate(cell));
            return Event::SkipStale { cell, value, key }.opening(label::SKIP_STALE);
        }
        self.trail.finish(entry.index());
        if let Some(graph) = &self.graph {
            (self.level, self.phase) =
                (Some(entry.key), Phase::Follow(cell, graph.adjacency.slots(cell.col - 1).start));
            return Event::Pop { cell, value, key }.opening(label::POP).chapter_if(true);
        }
        let has_arrived = self.space.is_target(cell) && self.variant != Variant::Exhaustive;
        self.phase = match has_arrived {
            true => Phase::Return(cell),
            false if self.depth(cell) > 0 => Phase::Fill(cell),
            false => Phase::Relax(Around::new(cell)),
        };
        let is_new_level = self.level.replace(entry.key) != Some(entry.key);
        Event::Pop { cell, value, key }.opening(label::POP).chapter_if(is_new_level)
    }

    fn fill(&mut self, cell: Cell) -> EngineStep {
        self.water += self.depth(cell);
        self.phase = Phase::Relax(Around::new(cell));
        let [level, depth, total] = [self.best.get(self.space.grid.index(cell)), self.depth(cell), self.water]
            .map(|units| self.space.number(units));
        Event::Fill { cell, level: Some(level), depth, total }.at(label::FILL)
    }

    #[inline(always)]
    fn relax(&mut self, from: Cell, to: Cell, weight: i64, back: Option<Direction>) -> EngineStep {
        let (space, index) = (&self.space, self.space.grid.index(to));
        let carried = self.best.get(space.grid.index(from));
        let offer = if self.variant == Variant::Prim { weight } else { space.extend(carried, weight) };
        let old = self.cost(index);
        let outcome = match self.trail.status(index) {
            Status::Done => Relaxed::Settled,
            Status::Waiting if offer >= self.best.get(index) => Relaxed::Kept,
            Status::Waiting if self.never_improves() => Relaxed::Refused,
            Status::Unseen | Status::Waiting => Relaxed::Improved,
        };
        let number = |cost| space.number(cost);
        let (carried, weight, old) = (number(carried), number(weight), old.map(number));
        let event = Event::Relax { from, to, carried, weight, offer: number(offer), old, outcome };
        if outcome != Relaxed::Improved {
            return event.at(label::COMPARE);
        }
        self.push(to, offer, back);
        event.at(label::IMPROVE)
    }

    fn finish(&mut self, target: Option<Cell>, line: LineLabel) -> EngineStep {
        self.phase = Phase::Done(target);
        Event::Finish { found: target.is_some() || self.fills() || self.graph.is_some() }.opening(line)
    }

    #[inline]
    fn push(&mut self, cell: Cell, cost: i64, parent: Option<Direction>) {
        let index = self.space.grid.index(cell);
        self.best.set(index, cost);
        self.trail.reach(index, parent);
        let known = if self.variant == Variant::Greedy { 0 } else { cost };
        self.frontier.push(known + self.estimate(cell), index);
    }

    #[inline]
    fn never_improves(&self) -> bool {
        matches!(self.variant, Variant::SettleOnPush | Variant::Greedy | Variant::OldestFirst)
    }

    /// From the border, a cell's cost is the level to which water can stand on it.
    #[inline]
    fn fills(&self) -> bool {
        self.space.rule.ends == Ends::FromBorder
    }

    #[inline]
    fn depth(&self, cell: Cell) -> i64 {
        if self.fills() { self.best.get(self.space.grid.index(cell)) - self.space.entry(cell) } else { 0 }
    }

    fn is_stale(&self, entry: Queued, cell: Cell) -> bool {
        entry.key > self.best.get(entry.index()) + self.estimate(cell)
    }

    fn estimate(&self, cell: Cell) -> i64 {
        if self.least_move == 0 { 0 } else { self.least_move * i64::from(self.space.moves_to_goal(cell)) }
    }

    fn directions(&self) -> &'static [Direction] {
        if self.variant == Variant::RightDown { &[Direction::Right, Direction::Down] } else { self.space.directions }
    }

    /// The cost of the best route found to a cell so far.
    #[inline]
    pub fn cost(&self, index: usize) -> Option<i64> {
        (self.trail.status(index) != Status::Unseen).then(|| self.best.get(index))
    }

    fn target(&self) -> Option<Cell> {
        if let Phase::Done(target) = self.phase { target } else { None }
    }

    fn entry(&self, queued: Queued) -> Entry {
        let cell = self.space.grid.cell(queued.index());
        let key = Some(Label::Number(self.space.number(queued.key)));
        Entry { stale: self.is_stale(queued, cell), ..Entry::new(cell, key) }
    }
}

impl Engine for Dijkstra {
    fn outcome(&self) -> Outcome {
        if self.graph.is_some() {
            return Outcome::Answer(self.graph_answer());
        }
        if self.fills() {
            return Outcome::Value(Some(self.water));
        }
        Outcome::Value(self.target().map(|cell| self.space.flip(self.best.get(self.space.grid.index(cell)))))
    }

    fn code(&self) -> Vec<CodeLine> {
        self.listing()
    }

    fn notation(&self) -> Notation {
        let (key, order) = match self.variant {
            Variant::Plain if self.graph.as_ref().is_some_and(|graph| graph.has_negative_edge) => {
                (Quantity::Value, Order::BestUnproven)
            }
            Variant::Prim => (Quantity::Weight, Order::Best),
            Variant::OldestFirst => (Quantity::Value, Order::Oldest),
            Variant::Plain | Variant::Exhaustive => (Quantity::Value, Order::Best),
            Variant::AStar => (Quantity::ValueAndEstimate, Order::Best),
            Variant::ZeroOne => (Quantity::Value, Order::Front),
            Variant::Greedy => (Quantity::Estimate, Order::BestUnproven),
            Variant::SettleOnPush | Variant::RightDown => (Quantity::Value, Order::BestUnproven),
        };
        let mut roles = vec![RoleMeaning::Frontier, RoleMeaning::Settled];
        roles.extend(self.fills().then_some(RoleMeaning::HoldsWater));
        roles.extend(self.bfs.is_some().then_some(RoleMeaning::Spared));
        let finish = if self.fills() || self.graph.is_some() { Finish::Exhausted } else { Finish::Arrived };
        Notation { label: Some(Quantity::Value), key: Some(key), order: Some(order), ..Notation::new(&roles, finish) }
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Pops, Counter::Pushes, Counter::Looks]
    }

    fn bytes(&self) -> usize {
        self.best.bytes()
            + self.trail.bytes()
            + self.frontier.bytes()
            + self.graph.as_ref().map_or(0, |graph| graph.tree.bytes())
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        let mut stores = self.best.stores();
        stores.extend(std::iter::once(self.trail.store()).chain(self.frontier.store()));
        stores.extend(self.graph.as_mut().map(|graph| graph.tree.store()));
        stores
    }

    fn due(&self) -> Vec<Cell> {
        self.frontier
            .due()
            .into_iter()
            .map(|queued| self.entry(queued))
            .filter(|entry| !entry.stale)
            .map(|entry| entry.cell)
            .collect()
    }
}

impl View for Dijkstra {
    fn mark(&self, cell: Cell) -> Mark {
        let index = self.space.grid.index(cell);
        let is_spared = || self.bfs.as_ref().zip(self.level).is_some_and(|(bfs, key)| bfs.takes(index, key));
        Mark::of(match self.trail.role(index) {
            Role::Untouched if is_spared() => Role::Spared,
            Role::Settled if self.depth(cell) > 0 => Role::Flooded,
            role => role,
        })
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.cost(self.space.grid.index(cell)).map(|cost| Label::Number(self.space.number(cost)))
    }

    fn estimate(&self, cell: Cell) -> Option<Number> {
        matches!(self.variant, Variant::AStar | Variant::Greedy).then(|| self.space.number(self.estimate(cell)))
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        match &self.graph {
            Some(graph) => graph.tree.parents(self.space.grid.as_graph(), cell.col - 1),
            None => self.trail.parents(&self.space.grid, cell),
        }
    }

    fn edge_role(&self, edge: u32) -> Role {
        self.role_of_edge(edge).unwrap_or_default()
    }

    fn edge_in_hand(&self) -> Option<u32> {
        self.graph.as_ref()?.in_hand
    }

    fn level(&self) -> Option<i64> {
        self.level.map(|cost| self.space.flip(cost))
    }

    fn sides(&self) -> Vec<(Side, Option<u32>)> {
        self.space.rule.sides().iter().map(|&side| (side, None)).collect()
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        self.frontier.each(|queued| {
            if self.trail.status(queued.index()) == Status::Waiting {
                visit(self.space.grid.cell(queued.index()));
            }
        });
    }

    fn each_early_cell(&self, visit: &mut dyn FnMut(Cell) -> bool) {
        self.frontier.each_early(|queued| {
            let cell = self.space.grid.cell(queued.index());
            self.is_stale(queued, cell) || visit(cell)
        });
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let water = self.fills().then(|| (Tallied::Water, Label::Number(self.space.number(self.water))));
        let bfs =
            self.bfs.as_ref().map(|bfs| (Tallied::BfsCells, Label::whole(bfs.cells_taken(self.level.unwrap_or(0)))));
        let weight =
            (self.variant == Variant::Prim).then(|| (Tallied::Weight, Label::Number(self.space.number(self.total()))));
        let total = water.or(bfs).or(weight).map(|(of, value)| Structure::Total { of, value: Some(value) });
        std::iter::once(self.frontier.window(|queued| self.entry(queued))).chain(total).collect()
    }

    fn route(&self) -> Vec<Cell> {
        self.trail.route_to(&self.space.grid, self.target())
    }
}
