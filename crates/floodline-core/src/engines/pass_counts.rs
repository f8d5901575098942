//! Counts routes by passing each cell's count on to its lower neighbours.
//!
//! A cell may pass its count on only when it is complete. Taking the highest cell first sees to that, as
//! everything that feeds a cell is higher than it.

use std::sync::Arc;

use crate::collections::{Around, Counts, Heap, Queued, Status, Trail};
use crate::grid::{Cell, Count, Direction, Grid, Node, Number, narrow};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Entry, Event, Finish, Label, Mark, Notation, Order, Outcome, Passed,
    Quantity, Role, RoleMeaning, Structure, View, line,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    HighestFirst,
    /// Slip: first in, first out.
    Arrival,
}

mod label {
    use crate::trace::LineLabel;

    pub const BEGIN: LineLabel = LineLabel("begin");
    pub const TAKE: LineLabel = LineLabel("take");
    pub const TEST: LineLabel = LineLabel("test");
    pub const ADD: LineLabel = LineLabel("add");
    pub const RETURN: LineLabel = LineLabel("return");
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
    order: Priority,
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
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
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
    pub fn new(grid: &Arc<Grid>, order: Priority) -> Self {
        let (ways, trail) = (Counts::new(grid.len()), Trail::new(grid));
        Self { grid: Arc::clone(grid), order, ways, trail, queue: Heap::default(), level: None, phase: Phase::Begin }
    }

    fn begin(&mut self) -> EngineStep {
        let cell = self.grid.start();
        self.ways.set(self.grid.index(cell), Count::Exact(1));
        self.push(cell);
        self.phase = Phase::Take;
        Event::Begin { cell }.opening(label::BEGIN)
    }

    fn take(&mut self) -> EngineStep {
        let Some(entry) = self.queue.pop() else {
            self.phase = Phase::Done;
            return Event::Finish { found: self.has_route() }.opening(label::RETURN);
        };
        let cell = self.grid.cell(entry.index());
        self.trail.finish(entry.index());
        self.phase = Phase::Pass(Around::new(cell));
        let is_new_level = self.level.replace(entry.key) != Some(entry.key);
        Event::Take { cell, count: self.ways.get(entry.index()) }.opening(label::TAKE).chapter_if(is_new_level)
    }

    fn pass(&mut self, from: Cell, to: Cell, back: Direction) -> EngineStep {
        if self.grid.value(to) >= self.grid.value(from) {
            return Event::NotLower { from, to }.at(label::TEST);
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
        Event::Pass { from, to, count: self.ways.get(giver), total: self.ways.get(taker), outcome }.at(label::ADD)
    }

    fn leave(&mut self, cell: Cell) {
        if cell != self.grid.goal() {
            self.ways.release(self.grid.index(cell));
        }
        self.phase = Phase::Take;
    }

    fn push(&mut self, cell: Cell) {
        let key = if self.order == Priority::HighestFirst { -i64::from(self.grid.value(cell)) } else { 0 };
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

    fn code(&self) -> Vec<CodeLine> {
        let (queue, pop) = match self.order {
            Priority::HighestFirst => ("heap", "pop_highest"),
            Priority::Arrival => ("queue", "pop_oldest"),
        };
        vec![
            line(format!("ways[S] = 1; {queue}.push(S)")).labelled(label::BEGIN),
            line(format!("while {queue}:")),
            line(format!("  u = {queue}.{pop}()")).labelled(label::TAKE).faulty_if(self.order == Priority::Arrival),
            line("  for v in neighbours(u):"),
            line("    if h[v] < h[u]:").labelled(label::TEST),
            line(format!("      if ways[v] == 0: {queue}.push(v)")),
            line("      ways[v] += ways[u]").labelled(label::ADD),
            line("return ways[G]").labelled(label::RETURN),
        ]
    }

    fn notation(&self) -> Notation {
        let is_by_height = self.order == Priority::HighestFirst;
        Notation {
            label: Some(Quantity::Value),
            key: is_by_height.then_some(Quantity::Height),
            order: Some(if is_by_height { Order::Best } else { Order::Oldest }),
            ..Notation::new(&[RoleMeaning::Frontier, RoleMeaning::Settled], Finish::Exhausted)
        }
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Pops, Counter::Pushes, Counter::Looks]
    }

    fn bytes(&self) -> usize {
        self.ways.bytes() + self.trail.bytes() + self.queue.bytes()
    }

    fn due(&self) -> Vec<Cell> {
        let choices = if self.order == Priority::HighestFirst { usize::MAX } else { 1 };
        self.queue.tied().take(choices).map(|queued| self.cell(queued)).collect()
    }

    fn gauge(&self) -> Option<i64> {
        self.level().or(Some(narrow(self.queue.len()).into()).filter(|_| self.order == Priority::Arrival))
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
        self.level.filter(|_| self.order == Priority::HighestFirst).map(|key| -key)
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        self.queue.iter().for_each(|queued| visit(self.cell(queued)));
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let height = |queued: Queued| Label::Number(Number::new(-queued.key, self.grid.decimals()));
        vec![match self.order {
            Priority::HighestFirst => self.queue.window(|queued| Entry::new(self.cell(queued), Some(height(queued)))),
            Priority::Arrival => {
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
