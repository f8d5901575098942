//! Counts routes by passing each cell's count on to its lower neighbours.
//!
//! A cell may pass its count on only when it is complete. Taking the highest cell first sees to that, as
//! everything that feeds a cell is higher than it. Rising routes are the same upside down, but they begin on every
//! cell, so a sorted list does for a heap.

use std::sync::Arc;

use super::climbs::Climbs;
use crate::collections::{Around, Counts, Heap, Queued, Status, Trail};
use crate::grid::{Cell, Count, Direction, Grid, Node, Number, narrow};
use crate::space::Slope;
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Entry, Event, Finish, Label, Mark, Notation, Order, Outcome, Passed,
    Quantity, Role, RoleMeaning, Store, Structure, View, WINDOW, line,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    HighestFirst,
    /// For rising routes.
    LowestFirst,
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
    slope: Slope,
    order: Priority,
    /// The routes found so far that end on each cell, or the length of the longest.
    ways: Counts,
    /// A cell's parents are the neighbours that have passed it a count.
    trail: Trail,
    /// With equal keys throughout, this is a plain queue.
    queue: Heap,
    /// For rising routes, every cell from the lowest up, and how many have been taken.
    sorted: Arc<[u32]>,
    taken: usize,
    climbs: Climbs,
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
        Self {
            grid: Arc::clone(grid),
            slope: Slope::Downhill,
            order,
            ways: Counts::new(grid.len()),
            trail: Trail::new(grid),
            queue: Heap::default(),
            sorted: Arc::default(),
            taken: 0,
            climbs: Climbs::new(Slope::Downhill),
            level: None,
            phase: Phase::Begin,
        }
    }

    pub fn rising(grid: &Arc<Grid>, slope: Slope) -> Self {
        let (sorted, climbs) = (grid.lowest_first().into(), Climbs::new(slope));
        let mut engine = Self { slope, sorted, climbs, phase: Phase::Take, ..Self::new(grid, Priority::LowestFirst) };
        grid.open_cells().for_each(|cell| engine.ways.set(grid.index(cell), Count::ONE));
        engine
    }

    fn begin(&mut self) -> EngineStep {
        let cell = self.grid.start();
        self.ways.set(self.grid.index(cell), Count::Exact(1));
        self.push(cell);
        self.phase = Phase::Take;
        Event::Begin { cell }.opening(label::BEGIN)
    }

    fn take(&mut self) -> EngineStep {
        let next = if self.rises() { self.take_lowest() } else { self.queue.pop().map(|it| (it.index(), it.key)) };
        let Some((index, key)) = next else {
            self.phase = Phase::Done;
            return Event::Finish { found: self.has_route() }.opening(label::RETURN);
        };
        let cell = self.grid.cell(index);
        self.trail.finish(index);
        self.phase = Phase::Pass(Around::new(cell));
        let is_new_level = self.level.replace(key) != Some(key);
        Event::Take { cell, count: self.ways.get(index) }.opening(label::TAKE).chapter_if(is_new_level)
    }

    /// The next cell of the sorted list and its key. Its count is complete, and goes into the answer.
    fn take_lowest(&mut self) -> Option<(usize, i64)> {
        let index = *self.sorted.get(self.taken)? as usize;
        self.taken += 1;
        self.climbs.keep_digits(&self.ways, index);
        self.climbs.include(&self.ways, index);
        Some((index, -i64::from(self.grid.values()[index])))
    }

    fn pass(&mut self, from: Cell, to: Cell, back: Direction) -> EngineStep {
        if !self.slope.allows(&self.grid, from, to) {
            return self.slope.refusal(from, to).at(label::TEST);
        }
        let (giver, taker) = (self.grid.index(from), self.grid.index(to));
        let outcome = if self.slope == Slope::LongestClimb {
            self.pass_length(giver, taker, back)
        } else {
            self.pass_count(giver, to, back)
        };
        Event::Pass { from, to, count: self.ways.get(giver), total: self.ways.get(taker), outcome }.at(label::ADD)
    }

    fn pass_length(&mut self, giver: usize, taker: usize, back: Direction) -> Passed {
        if !self.ways.lengthen(taker, giver) {
            return Passed::Kept;
        }
        self.trail.forget(taker);
        self.trail.add_parent(taker, back);
        Passed::Waiting
    }

    #[inline]
    fn pass_count(&mut self, giver: usize, to: Cell, back: Direction) -> Passed {
        let taker = self.grid.index(to);
        let outcome = match self.trail.status(taker) {
            Status::Unseen if !self.rises() => Passed::First,
            Status::Unseen | Status::Waiting => Passed::Waiting,
            Status::Done => Passed::Late,
        };
        if outcome == Passed::First {
            self.push(to);
        }
        self.ways.add(taker, giver);
        self.trail.add_parent(taker, back);
        outcome
    }

    fn leave(&mut self, cell: Cell) {
        if self.rises() || cell != self.grid.goal() {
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
        Count::ZERO != if self.rises() { self.climbs.total } else { self.ways.get(self.grid.index(self.grid.goal())) }
    }

    fn rises(&self) -> bool {
        self.order == Priority::LowestFirst
    }

    fn rising_code(&self) -> Vec<CodeLine> {
        let [first, include, add, result] = if self.slope == Slope::LongestClimb {
            ["len", "best = max(best, len[u])", "len[v] = max(len[v], len[u] + 1)", "best"]
        } else {
            ["ways", "total += ways[u]", "ways[v] += ways[u]", "total"]
        };
        vec![
            line("for u in cells:"),
            line(format!("  {first}[u] = 1")),
            line("for u in lowest_first(cells):"),
            line(format!("  {include}")).labelled(label::TAKE),
            line("  for v in neighbours(u):"),
            line(format!("    if {}:", self.slope.test_code())).labelled(label::TEST),
            line(format!("      {add}")).labelled(label::ADD),
            line(format!("return {result}")).labelled(label::RETURN),
        ]
    }

    fn cell(&self, queued: Queued) -> Cell {
        self.grid.cell(queued.index())
    }
}

impl Engine for PassCounts {
    fn outcome(&self) -> Outcome {
        if self.rises() {
            return self.climbs.outcome();
        }
        Outcome::Count(Arc::unwrap_or_clone(self.ways.exact(self.grid.index(self.grid.goal()))))
    }

    fn code(&self) -> Vec<CodeLine> {
        let (queue, pop) = match self.order {
            Priority::HighestFirst => ("heap", "pop_highest"),
            Priority::Arrival => ("queue", "pop_oldest"),
            Priority::LowestFirst => return self.rising_code(),
        };
        vec![
            line("ways[S] = 1").labelled(label::BEGIN),
            line(format!("{queue}.push(S)")),
            line(format!("while {queue}:")),
            line(format!("  u = {queue}.{pop}()")).labelled(label::TAKE).faulty_if(self.order == Priority::Arrival),
            line("  for v in neighbours(u):"),
            line("    if h[v] < h[u]:").labelled(label::TEST),
            line("      if ways[v] == 0:"),
            line(format!("        {queue}.push(v)")),
            line("      ways[v] += ways[u]").labelled(label::ADD),
            line("return ways[G]").labelled(label::RETURN),
        ]
    }

    fn notation(&self) -> Notation {
        let is_by_height = self.order != Priority::Arrival;
        let roles = [RoleMeaning::Frontier, RoleMeaning::Settled];
        Notation {
            label: Some(Quantity::Value),
            key: is_by_height.then_some(Quantity::Height),
            order: Some(if is_by_height { Order::Best } else { Order::Oldest }),
            ..Notation::new(&roles[usize::from(self.rises())..], Finish::Exhausted)
        }
    }

    fn counters(&self) -> &'static [Counter] {
        if self.rises() { &[Counter::Pops, Counter::Looks] } else { &[Counter::Pops, Counter::Pushes, Counter::Looks] }
    }

    fn bytes(&self) -> usize {
        self.ways.bytes() + self.trail.bytes() + self.queue.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        let mut stores = self.ways.stores();
        stores.extend([self.trail.store(), self.queue.store()]);
        stores
    }

    fn due(&self) -> Vec<Cell> {
        if self.rises() {
            let left = self.sorted[self.taken..].iter().map(|&index| self.grid.cell(index as usize));
            let lowest = left.clone().next().map(|cell| self.grid.value(cell));
            return left.take_while(|&cell| Some(self.grid.value(cell)) == lowest).collect();
        }
        let choices = if self.order == Priority::HighestFirst { usize::MAX } else { 1 };
        self.queue.tied().take(choices).map(|queued| self.cell(queued)).collect()
    }

    fn gauge(&self) -> Option<i64> {
        self.level().or(Some(narrow(self.queue.len()).into()).filter(|_| self.order == Priority::Arrival))
    }
}

impl View for PassCounts {
    #[inline]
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
        self.level.filter(|_| self.order != Priority::Arrival).map(|key| -key)
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        self.queue.iter().for_each(|queued| visit(self.cell(queued)));
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let height = |queued: Queued| Label::Number(Number::new(-queued.key, self.grid.decimals()));
        let waiting = match self.order {
            Priority::LowestFirst => {
                let left = &self.sorted[self.taken..];
                let cells = left.iter().take(WINDOW).map(|&index| self.grid.cell(index as usize));
                let height = |cell| Label::Number(Number::new(self.grid.value(cell).into(), self.grid.decimals()));
                Structure::Sorted {
                    len: left.len(),
                    entries: cells.map(|cell| Entry::new(cell, Some(height(cell)))).collect(),
                }
            }
            Priority::HighestFirst => self.queue.window(|queued| Entry::new(self.cell(queued), Some(height(queued)))),
            Priority::Arrival => {
                let entries = self.queue.front().map(|queued| Entry::new(self.cell(queued), None));
                Structure::Queue { len: self.queue.len(), entries: entries.collect() }
            }
        };
        std::iter::once(waiting).chain(self.climbs.structure()).collect()
    }

    fn route(&self) -> Vec<Cell> {
        let is_found = matches!(self.phase, Phase::Done) && self.has_route();
        let last =
            if self.rises() { self.climbs.longest.map(|index| self.grid.cell(index)) } else { Some(self.grid.goal()) };
        self.trail.route_to(&self.grid, last.filter(|_| is_found))
    }
}
