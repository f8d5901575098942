//! Counts routes by depth-first search: a cell's count is the sum of its lower neighbours' counts.
//!
//! That count does not depend on how the cell was reached, so it need be worked out only once.

use std::sync::Arc;

use crate::collections::{Around, Counts, Status, Trail, Visits};
use crate::grid::{Cell, Count, Direction, Grid, Node, narrow};
use crate::trace::{
    Arrows, CodeLine, Counter, Engine, EngineStep, Entry, Event, Finish, Label, Mark, Notation, Outcome, Quantity,
    Returned, Role, RoleMeaning, Structure, View, WINDOW, line,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Memory {
    Full,
    /// Slow: a stored 0 is taken for "not computed".
    ZeroIsUnknown,
    /// Slow: nothing is stored.
    None,
}

mod label {
    use crate::trace::LineLabel;

    pub const GOAL: LineLabel = LineLabel("goal");
    pub const RECALL: LineLabel = LineLabel("recall");
    pub const TEST: LineLabel = LineLabel("test");
    pub const CALL: LineLabel = LineLabel("call");
    pub const RETURN: LineLabel = LineLabel("return");
    pub const MAIN: LineLabel = LineLabel("main");
}

#[derive(Clone, Copy)]
enum Phase {
    Main,
    /// The newest call has its count already.
    Shortcut(Returned),
    Loop,
    Done,
}

#[derive(Clone)]
pub(crate) struct Dfs {
    grid: Arc<Grid>,
    memory: Memory,
    /// The routes from each cell to the goal: the sum so far while its call is open.
    counts: Counts,
    /// A cell's parents are the neighbours whose counts it has added.
    trail: Trail,
    /// The open calls, kept here because a route may be far deeper than the machine's stack.
    stack: Vec<Around>,
    visits: Visits,
    /// Whether a call has returned since the search last broke new ground, which makes the next a new branch.
    has_backed_up: bool,
    phase: Phase,
}

impl Iterator for Dfs {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        match self.phase {
            Phase::Main if self.grid.height(self.grid.start()).is_some() => Some(self.call(None, self.grid.start())),
            Phase::Shortcut(reason) => self.give_back(reason),
            Phase::Main | Phase::Loop => {
                let Some(around) = self.stack.last_mut() else { return Some(self.finish()) };
                match (around.cell, around.next(&self.grid, &Direction::STRAIGHT)) {
                    (from, Some((to, _))) if self.grid.value(to) < self.grid.value(from) => {
                        Some(self.call(Some(from), to))
                    }
                    (from, Some((to, _))) => Some(Event::NotLower { from, to }.at(label::TEST)),
                    (_, None) => self.give_back(Returned::Counted),
                }
            }
            Phase::Done => None,
        }
    }
}

impl Dfs {
    pub fn new(grid: &Arc<Grid>, memory: Memory) -> Self {
        let (counts, trail, visits) =
            (Counts::new(grid.len()), Trail::new(grid), Visits::new(grid, memory != Memory::Full));
        let (grid, stack) = (Arc::clone(grid), Vec::new());
        Self { grid, memory, counts, trail, stack, visits, has_backed_up: true, phase: Phase::Main }
    }

    fn call(&mut self, from: Option<Cell>, cell: Cell) -> EngineStep {
        let index = self.grid.index(cell);
        self.stack.push(Around::new(cell));
        let mut times = 0;
        if cell == self.grid.goal() {
            self.counts.set(index, Count::Exact(1));
            self.phase = Phase::Shortcut(Returned::Goal);
        } else if self.remembers(index) {
            self.phase = Phase::Shortcut(Returned::Remembered);
        } else {
            self.counts.set(index, Count::ZERO);
            self.trail.reach(index, None);
            times = self.visits.record(index);
            self.phase = Phase::Loop;
        }
        let is_branch = times == 1 && std::mem::take(&mut self.has_backed_up);
        Event::Call { from, cell, times }
            .opening(if from.is_some() { label::CALL } else { label::MAIN })
            .chapter_if(is_branch)
    }

    fn remembers(&self, index: usize) -> bool {
        match self.memory {
            Memory::Full => self.trail.status(index) == Status::Done,
            Memory::ZeroIsUnknown => self.counts.get(index) != Count::ZERO,
            Memory::None => false,
        }
    }

    fn give_back(&mut self, reason: Returned) -> Option<EngineStep> {
        let cell = self.stack.pop()?.cell;
        let (index, to) = (self.grid.index(cell), self.stack.last().map(|caller| caller.cell));
        let count = self.counts.get(index);
        self.trail.finish(index);
        self.has_backed_up |= reason == Returned::Counted;
        self.phase = Phase::Loop;
        let total = to.map_or(count, |caller| self.add_to_caller(caller, cell));
        let event = Event::Return { cell, count, to, total, reason };
        Some(match reason {
            Returned::Goal => event.at(label::GOAL),
            Returned::Remembered => event.at(label::RECALL),
            Returned::Counted => event.opening(label::RETURN),
        })
    }

    fn add_to_caller(&mut self, caller: Cell, cell: Cell) -> Count {
        let (to, from) = (self.grid.index(caller), self.grid.index(cell));
        if self.counts.get(from) != Count::ZERO {
            self.counts.add(to, from);
            self.trail.add_parent(to, Direction::between(caller, cell));
        }
        if self.counts.is_big(from) && self.all_callers_have_added(cell) {
            self.counts.release(from);
        }
        self.counts.get(to)
    }

    fn all_callers_have_added(&self, cell: Cell) -> bool {
        let mut callers = self.grid.neighbours(cell).filter(|&other| self.grid.value(other) > self.grid.value(cell));
        callers.all(|caller| self.trail.has_parent(self.grid.index(caller), Direction::between(caller, cell)))
    }

    fn finish(&mut self) -> EngineStep {
        self.phase = Phase::Done;
        Event::Finish { found: self.has_route() }.opening(label::MAIN)
    }

    fn has_route(&self) -> bool {
        self.counts.get(self.grid.index(self.grid.start())) != Count::ZERO
    }
}

impl Engine for Dfs {
    fn outcome(&self) -> Outcome {
        Outcome::Count(Arc::unwrap_or_clone(self.counts.exact(self.grid.index(self.grid.start()))))
    }

    fn code(&self) -> Vec<CodeLine> {
        let (recall, store) = match self.memory {
            Memory::Full => ("  if u in memo: return memo[u]", "memo[u] = total; "),
            Memory::ZeroIsUnknown => ("  if memo[u] != 0: return memo[u]", "memo[u] = total; "),
            Memory::None => ("  # if u in memo: return memo[u]", ""),
        };
        vec![
            line("def count(u):"),
            line("  if u == G: return 1").labelled(label::GOAL),
            line(recall).labelled(label::RECALL).faulty_if(self.memory != Memory::Full),
            line("  total = 0"),
            line("  for v in neighbours(u):"),
            line("    if h[v] < h[u]:").labelled(label::TEST),
            line("      total += count(v)").labelled(label::CALL),
            line(format!("  {store}return total")).labelled(label::RETURN),
            line("return count(S)").labelled(label::MAIN),
        ]
    }

    fn notation(&self) -> Notation {
        let roles = [RoleMeaning::OnStack, RoleMeaning::Settled, RoleMeaning::DeadEnd];
        Notation {
            label: Some(Quantity::Value),
            key: Some(Quantity::RunningSum),
            arrows: Arrows::ToParent,
            ..Notation::new(&roles, Finish::Exhausted).repeating_if(self.memory != Memory::Full)
        }
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Calls, Counter::Recalls]
    }

    fn bytes(&self) -> usize {
        self.counts.bytes() + self.trail.bytes() + self.visits.bytes() + size_of_val(self.stack.as_slice())
    }

    fn gauge(&self) -> Option<i64> {
        Some(narrow(self.stack.len()).into())
    }
}

impl View for Dfs {
    fn mark(&self, cell: Cell) -> Mark {
        let index = self.grid.index(cell);
        let mark = match self.trail.role(index) {
            Role::Settled if self.counts.get(index) == Count::ZERO => Mark::of(Role::DeadEnd),
            Role::Settled => Mark { heat: self.counts.heat(index), ..Mark::of(Role::Settled) },
            role => Mark::of(role),
        };
        mark.or_repeated(self.visits.times(index), self.visits.most)
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        let index = self.grid.index(cell);
        (self.trail.status(index) != Status::Unseen).then(|| Label::Count(self.counts.get(index)))
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.trail.parents(&self.grid, cell)
    }

    fn level(&self) -> Option<i64> {
        None
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        self.stack.iter().for_each(|call| visit(call.cell));
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let entries = self.stack.iter().rev().take(WINDOW).map(|call| Entry::new(call.cell, self.label(call.cell)));
        vec![Structure::Stack { len: self.stack.len(), entries: entries.collect() }]
    }

    fn route(&self) -> Vec<Cell> {
        let is_found = matches!(self.phase, Phase::Done) && self.has_route();
        if is_found { self.trail.walk(&self.grid, self.grid.start()) } else { Vec::new() }
    }
}
