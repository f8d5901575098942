//! Breadth-first search over the moves that a limit allows, from one source after another.
//!
//! Sources share one visited set: what an earlier source reached without success is no use to a later one.

mod code;

use std::collections::VecDeque;

use code::label;
pub(crate) use code::listing;

use crate::collections::{Around, Status, Table, Trail, Visits};
use crate::grid::{Cell, Direction, Node, narrow};
use crate::space::{Ends, GridSpace, Space, Weight};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Entry, Event, Finish, Ground, Label, Looked, Mark, Notation, Order, Outcome,
    Quantity, Role, RoleMeaning, Store, Structure, View, WINDOW,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// Slow: each source gets a fresh visited set.
    Revisit,
    /// Slip: no move goes up.
    NeverUp,
}

#[derive(Clone, Copy)]
enum Phase {
    NextSource,
    Pop,
    Look(Around),
    Return(Option<Cell>),
    Done(Option<Cell>),
}

#[derive(Clone)]
pub(crate) struct Bfs {
    space: GridSpace,
    variant: Variant,
    /// The highest cost that a move may have.
    limit: i64,
    /// The limit as steps name it.
    shown_limit: i64,
    trail: Trail,
    queue: VecDeque<u32>,
    next_source: u32,
    /// How many sources have begun a search.
    searches: u32,
    /// Which search reached each cell. Kept only when there is no target, as the searches are then the point.
    groups: Table<u32>,
    visits: Visits,
    phase: Phase,
}

impl Iterator for Bfs {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        let directions = self.directions();
        loop {
            match &mut self.phase {
                Phase::NextSource => match self.space.source_from(self.next_source) {
                    Some((cell, next)) => return Some(self.seed(cell, next)),
                    None => self.phase = Phase::Return(None),
                },
                Phase::Pop => match self.queue.pop_front() {
                    Some(index) => return Some(self.take(index as usize)),
                    None => self.phase = Phase::NextSource,
                },
                Phase::Look(around) => match (around.cell, around.next(&self.space.grid, directions)) {
                    (from, Some((to, back))) => return Some(self.look(from, to, back)),
                    (_, None) => self.phase = Phase::Pop,
                },
                &mut Phase::Return(target) => {
                    self.phase = Phase::Done(target);
                    return Some(Event::Finish { found: target.is_some() }.opening(label::RETURN));
                }
                Phase::Done(_) => return None,
            }
        }
    }
}

impl Bfs {
    pub fn new(space: GridSpace, variant: Variant, limit: i64) -> Self {
        let grid = &space.grid;
        let groups = Table::new(0, if space.rule.ends == Ends::Nowhere { grid.len() } else { 0 });
        let trail = Trail::new(grid);
        let visits = Visits::new(grid.len(), variant == Variant::Revisit);
        let queue = VecDeque::new();
        let phase = Phase::NextSource;
        Self {
            space,
            variant,
            limit,
            shown_limit: limit,
            trail,
            queue,
            next_source: 0,
            searches: 0,
            groups,
            visits,
            phase,
        }
    }

    /// The same search, where a move must beat the limit and not just meet it.
    pub fn strictly(self) -> Self {
        Self { limit: self.limit - 1, ..self }
    }

    fn seed(&mut self, cell: Cell, next: u32) -> EngineStep {
        self.next_source = next;
        let weight = self.space.entry(cell);
        if self.variant == Variant::Revisit && weight <= self.limit {
            self.trail.clear();
        }
        let outcome = self.judge(cell, weight);
        let event = Event::Seed {
            cell,
            weight: self.space.number(weight),
            limit: self.space.number(self.shown_limit),
            outcome,
        };
        match outcome {
            Looked::Seen => return event.opening(label::SEEN_SOURCE),
            Looked::Blocked => return event.opening(label::BLOCKED_SOURCE),
            Looked::Queued => {}
        }
        self.searches += 1;
        self.enqueue(cell, None);
        self.phase = Phase::Pop;
        event.opening(label::QUEUE_SOURCE).chapter_if(self.counts_groups())
    }

    #[inline(always)]
    fn take(&mut self, index: usize) -> EngineStep {
        let cell = self.space.grid.cell(index);
        self.trail.finish(index);
        self.phase =
            if self.space.is_target(cell) { Phase::Return(Some(cell)) } else { Phase::Look(Around::new(cell)) };
        Event::Dequeue { cell }.opening(label::POP)
    }

    #[inline(always)]
    fn look(&mut self, from: Cell, to: Cell, back: Direction) -> EngineStep {
        let weight = self.space.edge(from, to);
        let outcome = self.judge(to, weight);
        if outcome == Looked::Queued {
            self.enqueue(to, Some(back));
        }
        let event = Event::Look {
            from,
            to,
            weight: self.space.number(weight),
            limit: self.space.number(self.shown_limit),
            outcome,
        };
        event.at(match outcome {
            Looked::Seen => label::SEEN,
            Looked::Blocked => label::BLOCKED,
            Looked::Queued => label::QUEUE,
        })
    }

    #[inline(always)]
    fn judge(&self, cell: Cell, weight: i64) -> Looked {
        match self.trail.status(self.space.grid.index(cell)) {
            Status::Unseen if weight <= self.limit => Looked::Queued,
            Status::Unseen => Looked::Blocked,
            Status::Waiting | Status::Done => Looked::Seen,
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, cell: Cell, parent: Option<Direction>) {
        let index = self.space.grid.index(cell);
        self.trail.reach(index, parent);
        self.queue.push_back(narrow(index));
        self.visits.record(index);
        if let Some(group) = self.groups.get_mut(index) {
            *group = self.searches;
        }
    }

    fn directions(&self) -> &'static [Direction] {
        if self.variant == Variant::NeverUp { &Direction::STRAIGHT[1..] } else { self.space.directions }
    }

    fn counts_groups(&self) -> bool {
        !self.groups.is_empty()
    }

    /// How many sources have begun a search, which is the number of groups where there is no target.
    pub fn searches(&self) -> u32 {
        self.searches
    }

    /// The number of each cell's group, from 1, and 0 for a cell in none.
    pub fn groups(&self) -> &[u32] {
        &self.groups
    }

    fn group(&self, cell: Cell) -> Option<u32> {
        self.groups.get(self.space.grid.index(cell)).copied().filter(|&group| group > 0)
    }

    fn waiting(&self) -> impl Iterator<Item = Cell> {
        self.queue.iter().map(|&index| self.space.grid.cell(index as usize))
    }
}

pub(crate) fn notation(space: &GridSpace, variant: Variant) -> Notation {
    let counts_groups = space.rule.ends == Ends::Nowhere;
    let revisits = variant == Variant::Revisit;
    let done = if counts_groups { RoleMeaning::Member } else { RoleMeaning::Visited };
    Notation {
        label: if counts_groups { Some(Quantity::Value) } else { revisits.then_some(Quantity::Visits) },
        sets: counts_groups.then_some(Ground::Land),
        order: Some(Order::Oldest),
        tests_sources: matches!(space.rule.weight, Weight::Cell(_)),
        ..Notation::new(&[RoleMeaning::Frontier, done], Finish::Exhausted).repeating_if(revisits)
    }
}

impl Engine for Bfs {
    fn outcome(&self) -> Outcome {
        Outcome::Value(Some(self.searches.into()))
    }

    fn code(&self) -> Vec<CodeLine> {
        listing(&self.space, self.variant, None)
    }

    fn notation(&self) -> Notation {
        notation(&self.space, self.variant)
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Pops, Counter::Looks]
    }

    fn bytes(&self) -> usize {
        self.trail.bytes() + self.visits.bytes() + size_of::<u32>() * (self.queue.len() + self.groups.len())
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        vec![self.trail.store(), self.visits.store(), &mut self.groups]
    }

    fn due(&self) -> Vec<Cell> {
        self.waiting().take(1).collect()
    }

    fn gauge(&self) -> Option<i64> {
        Some(self.searches.into())
    }
}

impl View for Bfs {
    #[inline]
    fn mark(&self, cell: Cell) -> Mark {
        let index = self.space.grid.index(cell);
        match (self.trail.role(index), self.group(cell)) {
            (Role::Settled, group @ Some(_)) => Mark { group, ..Mark::of(Role::Member) },
            (role, _) => Mark::of(role).or_repeated(self.visits.times(index), self.visits.most),
        }
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        let times = self.visits.times(self.space.grid.index(cell));
        self.group(cell).or((times > 1).then_some(times)).map(Label::whole)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.trail.parents(&self.space.grid, cell)
    }

    fn level(&self) -> Option<i64> {
        None
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        self.waiting().for_each(visit);
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let entries = self.waiting().take(WINDOW).map(|cell| Entry::new(cell, None)).collect();
        vec![Structure::Queue { len: self.queue.len(), entries }]
    }

    fn route(&self) -> Vec<Cell> {
        let Phase::Done(target) = self.phase else { return Vec::new() };
        self.trail.route_to(&self.space.grid, target)
    }
}
