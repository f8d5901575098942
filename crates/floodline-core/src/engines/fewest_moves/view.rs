//! What the search looks like from outside.

use super::{Arrival, FewestMoves, Phase, Variant};
use crate::collections::Status;
use crate::grid::{Cell, Node, narrow};
use crate::trace::{
    CodeLine, Counter, Engine, Entry, Finish, Label, Layers, Mark, Notation, Order, Outcome, Quantity, Role,
    RoleMeaning, State, Store, Structure, Tallied, View, WINDOW,
};

impl FewestMoves {
    /// The open calls of a depth-first search, the latest first.
    fn calls(&self) -> impl Iterator<Item = Cell> {
        let latest = match self.phase {
            Phase::Look(around, _) => Some(around.cell),
            Phase::Return(Arrival::At(state)) | Phase::Done(Some(Arrival::At(state))) => Some(state.cell),
            _ => None,
        };
        latest.into_iter().chain(self.paused.iter().rev().map(|around| around.cell))
    }

    fn entry(&self, state: State) -> Entry {
        Entry { layer: self.has_layers().then_some(state.layer), ..Entry::new(state.cell, self.label_of(state)) }
    }

    fn has_layers(&self) -> bool {
        self.layers > 1
    }

    fn way_from(&self, state: State) -> Vec<Cell> {
        let layers: &dyn Layers = self;
        layers.way_back(Some(state)).map(|state| state.cell).collect()
    }
}

impl Engine for FewestMoves {
    fn outcome(&self) -> Outcome {
        Outcome::Value(self.answer().map(i64::from))
    }

    fn code(&self) -> Vec<CodeLine> {
        self.listing()
    }

    fn notation(&self) -> Notation {
        let (roles, finish): (&[_], _) = match self.variant {
            Variant::DepthFirst => (&[RoleMeaning::OnStack, RoleMeaning::Visited], Finish::Arrived),
            Variant::BothEnds => (&[RoleMeaning::Frontier, RoleMeaning::Visited, RoleMeaning::FromGoal], Finish::Met),
            _ if self.opened.is_some() => {
                (&[RoleMeaning::Frontier, RoleMeaning::Visited, RoleMeaning::Opened], Finish::Exhausted)
            }
            _ if self.spreads() => (&[RoleMeaning::Frontier, RoleMeaning::Visited], Finish::Exhausted),
            _ => (&[RoleMeaning::Frontier, RoleMeaning::Visited], Finish::Arrived),
        };
        let quantity =
            Some(if self.variant == Variant::BothEnds { Quantity::MovesFromOwnEnd } else { Quantity::Value });
        let order = match self.variant {
            Variant::DepthFirst => None,
            Variant::ScanEachDay => Some(Order::Scanned),
            Variant::OneSourceAtATime => Some(Order::OneSource),
            _ => Some(Order::Oldest),
        };
        let repeats = self.variant == Variant::MarkOnPop || self.opened.is_some();
        Notation { label: quantity, key: quantity, order, ..Notation::new(roles, finish).repeating_if(repeats) }
    }

    fn counters(&self) -> &'static [Counter] {
        match self.variant {
            Variant::DepthFirst => &[Counter::Looks],
            Variant::ScanEachDay => &[Counter::Scans, Counter::Looks],
            _ => &[Counter::Pops, Counter::Pushes, Counter::Looks],
        }
    }

    fn bytes(&self) -> usize {
        let words = self.values.len() + self.queue.len();
        let lists = self.paused.bytes() + self.from_goal.len();
        size_of::<u32>() * words + lists + self.trail.bytes() + self.visits.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        vec![&mut self.values, self.trail.store(), &mut self.paused, &mut self.from_goal, self.visits.store()]
    }

    fn due(&self) -> Vec<Cell> {
        self.queue.front().map(|&index| self.state(index as usize).cell).into_iter().collect()
    }

    /// Marking on pop fills the queue about as fast as it takes steps. A search that marks on push takes at most 9.
    fn budget_per_cell(&self) -> Option<u64> {
        (self.variant == Variant::MarkOnPop).then_some(20)
    }

    fn gauge(&self) -> Option<i64> {
        if self.variant == Variant::DepthFirst {
            Some(narrow(self.paused.len()).into())
        } else {
            self.level.map(i64::from)
        }
    }
}

impl Layers for FewestMoves {
    fn count(&self) -> u32 {
        self.layers
    }

    #[inline]
    fn mark_of(&self, state: State) -> Mark {
        let index = self.index(state);
        match self.trail.role(index) {
            Role::Untouched if self.is_opened(state.cell) => Mark::of(Role::Opened),
            Role::Settled if self.is_from_goal(state.cell) => Mark::of(Role::Backward),
            Role::Settled => Mark::of(Role::Settled).or_repeated(self.visits.times(index), self.visits.most),
            role => Mark::of(role),
        }
    }

    fn label_of(&self, state: State) -> Option<Label> {
        self.value(state).map(Label::whole)
    }

    fn parent_of(&self, state: State) -> Option<State> {
        let cell = self.space.grid.beside(state.cell, self.trail.parent(self.index(state))?)?;
        Some(State { cell, layer: state.layer - u32::from(self.breaks(state.cell)) })
    }

    fn best_of(&self, cell: Cell) -> State {
        let best = self.states_of(cell).min_by_key(|&state| self.value(state).unwrap_or(u32::MAX));
        best.unwrap_or(State { cell, layer: 0 })
    }

    fn end(&self) -> Option<State> {
        if let Phase::Done(Some(Arrival::At(state))) = self.phase { Some(state) } else { None }
    }

    fn each_waiting(&self, visit: &mut dyn FnMut(State)) {
        let is_waiting = |&index: &usize| self.trail.status(index) == Status::Waiting;
        match self.variant {
            Variant::DepthFirst => self.calls().for_each(|cell| visit(State { cell, layer: 0 })),
            // Their queues, if they have one, lack some waiting cells or hold some many times.
            Variant::ScanEachDay | Variant::OneSourceAtATime | Variant::MarkOnPop => {
                (0..self.values.len()).filter(is_waiting).for_each(|index| visit(self.state(index)));
            }
            _ => self.queue.iter().for_each(|&index| visit(self.state(index as usize))),
        }
    }
}

impl View for FewestMoves {
    /// A cell that waits in any layer is on the frontier.
    #[inline]
    fn mark(&self, cell: Cell) -> Mark {
        if !self.has_layers() {
            return self.mark_of(State { cell, layer: 0 });
        }
        let waiting = self.states_of(cell).find(|&state| self.status(state) == Status::Waiting);
        self.mark_of(waiting.unwrap_or_else(|| self.best_of(cell)))
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.label_of(self.best_of(cell))
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        Vec::from_iter(self.parent_of(self.best_of(cell)).map(|parent| Node::Cell(parent.cell)))
    }

    fn level(&self) -> Option<i64> {
        self.level.filter(|_| self.variant != Variant::UnequalMoves).map(i64::from)
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        self.each_waiting(&mut |state| visit(state.cell));
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let mut structures = Vec::from_iter(match self.variant {
            Variant::ScanEachDay => None,
            Variant::DepthFirst => {
                let entries: Vec<_> =
                    self.calls().take(WINDOW).map(|cell| Entry::new(cell, self.label(cell))).collect();
                Some(Structure::Stack { len: self.paused.len() + entries.len().min(1), entries })
            }
            _ => {
                let entries = self.queue.iter().take(WINDOW).map(|&index| self.entry(self.state(index as usize)));
                Some(Structure::Queue { len: self.queue.len(), entries: entries.collect() })
            }
        });
        let unreached = Structure::Total { of: Tallied::Unreached, value: Some(Label::whole(self.unreached)) };
        structures.extend(self.spreads().then_some(unreached));
        structures
    }

    fn route(&self) -> Vec<Cell> {
        let flat = |cell| State { cell, layer: 0 };
        let (mut route, onward) = match self.phase {
            Phase::Done(Some(Arrival::At(state))) => (self.way_from(state), Vec::new()),
            Phase::Done(Some(Arrival::Between(near, far))) => (self.way_from(flat(near)), self.way_from(flat(far))),
            _ => return Vec::new(),
        };
        route.reverse();
        route.extend(onward);
        route
    }

    fn layers(&self) -> Option<&dyn Layers> {
        self.has_layers().then_some(self)
    }
}
