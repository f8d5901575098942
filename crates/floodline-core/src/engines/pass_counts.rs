//! Counts routes by passing each cell's count on to its lower neighbours.
//!
//! A cell may pass its count on only when it is complete. Taking the highest cell first sees to that, as
//! everything that feeds a cell is higher than it.

use std::sync::Arc;

use crate::collections::{Around, Counts, Heap, Queued, Status, Trail};
use crate::grid::{Cell, Count, Direction, Grid, Node, Number, narrow};
use crate::trace::{Counter, Engine, Entry, Event, Label, Mark, Outcome, Passed, Role, SLIP, Step, Structure, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    HighestFirst,
    /// Slip: first in, first out.
    Arrival,
}

mod line {
    pub const BEGIN: u8 = 0;
    pub const TAKE: u8 = 2;
    pub const TEST: u8 = 4;
    pub const ADD: u8 = 6;
    pub const RETURN: u8 = 7;
}

#[derive(Clone, Copy)]
enum Phase {
    Begin,
    Take,
    Pass(Around),
    Done,
}

#[derive(Clone)]
pub(crate) struct PassCounts {
    grid: Arc<Grid>,
    order: Order,
    /// The routes found so far from the start to each cell.
    ways: Counts,
    /// A cell's parents are the neighbours that have passed it a count.
    trail: Trail,
    /// With equal keys throughout, this is a plain queue.
    queue: Heap,
    /// The key of the latest cell taken.
    level: Option<i64>,
    phase: Phase,
}

impl Iterator for PassCounts {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        loop {
            match &mut self.phase {
                Phase::Begin if self.grid.height(self.grid.start()).is_some() => return Some(self.begin()),
                Phase::Begin | Phase::Take => return Some(self.take()),
                Phase::Pass(around) => match (around.cell, around.next(&self.grid, &Direction::STRAIGHT)) {
                    (from, Some((to, back))) => return Some(self.pass(from, to, back)),
                    (from, None) => self.leave(from),
                },
                Phase::Done => return None,
            }
        }
    }
}

impl PassCounts {
    pub fn new(grid: &Arc<Grid>, order: Order) -> Self {
        let (ways, trail) = (Counts::new(grid.len()), Trail::new(grid));
        Self { grid: Arc::clone(grid), order, ways, trail, queue: Heap::default(), level: None, phase: Phase::Begin }
    }

    fn begin(&mut self) -> Step {
        let cell = self.grid.start();
        self.ways.set(self.grid.index(cell), Count::Exact(1));
        self.push(cell);
        self.phase = Phase::Take;
        Event::Begin { cell }.opening(line::BEGIN, false)
    }

    #[inline(always)]
    fn take(&mut self) -> Step {
        let Some(entry) = self.queue.pop() else {
            self.phase = Phase::Done;
            return Event::Finish { found: self.has_route() }.opening(line::RETURN, false);
        };
        let cell = self.grid.cell(entry.index());
        self.trail.finish(entry.index());
        self.phase = Phase::Pass(Around::new(cell));
        let is_new_level = self.level.replace(entry.key) != Some(entry.key);
        Event::Take { cell, count: self.ways.get(entry.index()) }.opening(line::TAKE, is_new_level)
    }

    #[inline(always)]
    fn pass(&mut self, from: Cell, to: Cell, back: Direction) -> Step {
        if self.grid.value(to) >= self.grid.value(from) {
            return Event::NotLower { from, to }.at(line::TEST);
        }
        let (giver, taker) = (self.grid.index(from), self.grid.index(to));
        let outcome = match self.trail.status(taker) {
            Status::Unseen => Passed::First,
            Status::Waiting => Passed::Waiting,
            Status::Done => Passed::Late,
        };
        if outcome == Passed::First {
            self.push(to);
        }
        self.ways.add(taker, giver);
        self.trail.add_parent(taker, back);
        Event::Pass { from, to, count: self.ways.get(giver), total: self.ways.get(taker), outcome }.at(line::ADD)
    }

    fn leave(&mut self, cell: Cell) {
        if cell != self.grid.goal() {
            self.ways.release(self.grid.index(cell));
        }
        self.phase = Phase::Take;
    }

    fn push(&mut self, cell: Cell) {
        let key = if self.order == Order::HighestFirst { -i64::from(self.grid.value(cell)) } else { 0 };
        self.trail.reach(self.grid.index(cell), None);
        self.queue.push(key, self.grid.index(cell));
    }

    fn has_route(&self) -> bool {
        self.ways.get(self.grid.index(self.grid.goal())) != Count::ZERO
    }

    fn cell(&self, queued: Queued) -> Cell {
        self.grid.cell(queued.index())
    }
}

impl Engine for PassCounts {
    fn outcome(&self) -> Outcome {
        Outcome::Count(Arc::unwrap_or_clone(self.ways.exact(self.grid.index(self.grid.goal()))))
    }

    fn code(&self) -> String {
        let (queue, pop) = match self.order {
            Order::HighestFirst => ("heap", "pop_highest()".into()),
            Order::Arrival => ("queue", format!("pop_oldest(){SLIP}")),
        };
        format!(
            "ways[S] = 1; {queue}.push(S)
while {queue}:
  u = {queue}.{pop}
  for v in neighbours(u):
    if h[v] < h[u]:
      if ways[v] == 0: {queue}.push(v)
      ways[v] += ways[u]
return ways[G]"
        )
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Pops, Counter::Pushes, Counter::Looks]
    }

    fn bytes(&self) -> usize {
        self.ways.bytes() + self.trail.bytes() + self.queue.bytes()
    }

    fn due(&self) -> Vec<Cell> {
        let choices = if self.order == Order::HighestFirst { usize::MAX } else { 1 };
        self.queue.tied().take(choices).map(|queued| self.cell(queued)).collect()
    }

    fn gauge(&self) -> Option<i64> {
        self.level().or(Some(narrow(self.queue.len()).into()).filter(|_| self.order == Order::Arrival))
    }
}

impl View for PassCounts {
    fn mark(&self, cell: Cell) -> Mark {
        let index = self.grid.index(cell);
        let role = self.trail.role(index);
        Mark { heat: if role == Role::Settled { self.ways.heat(index) } else { 0.0 }, ..Mark::of(role) }
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        Some(self.ways.get(self.grid.index(cell))).filter(|&ways| ways != Count::ZERO).map(Label::Count)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.trail.parents(&self.grid, cell)
    }

    fn level(&self) -> Option<i64> {
        self.level.filter(|_| self.order == Order::HighestFirst).map(|key| -key)
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        self.queue.iter().for_each(|queued| visit(self.cell(queued)));
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let height = |queued: Queued| Label::Number(Number::new(-queued.key, self.grid.decimals()));
        vec![match self.order {
            Order::HighestFirst => self.queue.window(|queued| Entry::new(self.cell(queued), Some(height(queued)))),
            Order::Arrival => {
                let entries = self.queue.front().map(|queued| Entry::new(self.cell(queued), None));
                Structure::Queue { len: self.queue.len(), entries: entries.collect() }
            }
        }]
    }

    fn route(&self) -> Vec<Cell> {
        let is_found = matches!(self.phase, Phase::Done) && self.has_route();
        self.trail.route_to(&self.grid, is_found.then(|| self.grid.goal()))
    }
}
