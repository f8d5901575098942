//! Counts routes by depth-first search: a cell's count is the sum of the counts of the neighbours that a route may go
//! on to. The longest route from it is found in the same way, as one more than the longest of theirs.
//!
//! Neither depends on how the cell was reached, so it need be worked out only once.

use std::sync::Arc;

use super::climbs::Climbs;
use crate::collections::{Around, Counts, Status, Table, Trail, Visits};
use crate::grid::{Cell, Count, Direction, Grid, Node, narrow};
use crate::space::Slope;
use crate::trace::{
    Arrows, CodeLine, Counter, Engine, EngineStep, Entry, Event, Finish, Label, Mark, Notation, Outcome, Quantity,
    Returned, Role, RoleMeaning, Store, Structure, View, WINDOW, line,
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
    /// The newest call has its count already.
    Shortcut(Returned),
    Loop,
    Done,
}

#[derive(Clone)]
pub(crate) struct Dfs {
    grid: Arc<Grid>,
    slope: Slope,
    memory: Memory,
    /// The routes from each cell, or the length of the longest: the figure so far while its call is open.
    counts: Counts,
    /// A cell's parents are the neighbours whose counts it has added.
    trail: Trail,
    /// The open calls, kept here because a route may be far deeper than the machine's stack.
    stack: Table<Around>,
    visits: Visits,
    /// Whether a call has returned since the search last broke new ground, which makes the next a new branch.
    has_backed_up: bool,
    /// How many cells the main program has gone past.
    begun: usize,
    climbs: Climbs,
    phase: Phase,
}

impl Iterator for Dfs {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        match self.phase {
            Phase::Shortcut(reason) => self.give_back(reason),
            Phase::Loop => {
                let Some(around) = self.stack.last_mut() else { return Some(self.main()) };
                match (around.cell, around.next(&self.grid, &Direction::STRAIGHT)) {
                    (from, Some((to, _))) if self.slope.allows(&self.grid, from, to) => Some(self.call(Some(from), to)),
                    (from, Some((to, _))) => Some(self.slope.refusal(from, to).at(label::TEST)),
                    (_, None) => self.give_back(Returned::Counted),
                }
            }
            Phase::Done => None,
        }
    }
}

impl Dfs {
    pub fn new(grid: &Arc<Grid>, slope: Slope, memory: Memory) -> Self {
        let counts = Counts::new(grid.len());
        let trail = Trail::new(grid);
        let visits = Visits::new(grid.len(), memory != Memory::Full);
        let stack = Table::new(Around::new(grid.start()), 0);
        let grid = Arc::clone(grid);
        let climbs = Climbs::new(slope);
        let phase = Phase::Loop;
        Self { grid, slope, memory, counts, trail, stack, visits, has_backed_up: true, begun: 0, climbs, phase }
    }

    /// Makes the main program's next call: for the start, or for each cell in turn.
    fn main(&mut self) -> EngineStep {
        let grid = &self.grid;
        let start = self.grid.index(self.grid.start());
        let (first, end) = if self.slope == Slope::Downhill { (start, start + 1) } else { (0, grid.len()) };
        let Some(index) = (first.max(self.begun)..end).find(|&index| grid.values()[index] != Grid::WALL) else {
            return self.finish();
        };
        self.begun = index + 1;
        self.call(None, self.grid.cell(index))
    }

    #[inline(always)]
    fn call(&mut self, from: Option<Cell>, cell: Cell) -> EngineStep {
        let index = self.grid.index(cell);
        self.stack.push(Around::new(cell));
        let mut times = 0;
        if self.slope == Slope::Downhill && cell == self.grid.goal() {
            self.counts.set(index, Count::Exact(1));
            self.phase = Phase::Shortcut(Returned::Goal);
        } else if self.remembers(index) {
            self.phase = Phase::Shortcut(Returned::Remembered);
        } else {
            // A climb may end anywhere, so a cell is a route by itself.
            self.counts.set(index, if self.slope == Slope::Downhill { Count::ZERO } else { Count::ONE });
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

    #[inline(always)]
    fn give_back(&mut self, reason: Returned) -> Option<EngineStep> {
        let cell = self.stack.pop()?.cell;
        let index = self.grid.index(cell);
        let to = self.stack.last().map(|caller| caller.cell);
        let count = self.counts.get(index);
        self.trail.finish(index);
        self.has_backed_up |= reason == Returned::Counted;
        self.phase = Phase::Loop;
        if reason == Returned::Counted && self.visits.times(index) <= 1 {
            self.climbs.keep_digits(&self.counts, index);
        }
        let total = match to {
            Some(caller) => self.add_to_caller(caller, cell),
            None if self.slope == Slope::Downhill => count,
            None => {
                self.climbs.include(&self.counts, index);
                self.climbs.total
            }
        };
        let event = Event::Return { cell, count, to, total, reason };
        Some(match reason {
            Returned::Goal => event.at(label::GOAL),
            Returned::Remembered => event.at(label::RECALL),
            Returned::Counted => event.opening(label::RETURN),
        })
    }

    fn add_to_caller(&mut self, caller: Cell, cell: Cell) -> Count {
        let (to, from) = (self.grid.index(caller), self.grid.index(cell));
        if self.slope == Slope::LongestClimb {
            if self.counts.lengthen(to, from) {
                self.trail.reach(to, Some(Direction::between(caller, cell)));
            }
        } else if self.counts.get(from) != Count::ZERO {
            self.counts.add(to, from);
            self.trail.add_parent(to, Direction::between(caller, cell));
        }
        if self.counts.is_big(from) && self.all_callers_have_added(cell) {
            self.counts.release(from);
        }
        self.counts.get(to)
    }

    fn all_callers_have_added(&self, cell: Cell) -> bool {
        let mut callers = self.grid.neighbours(cell).filter(|&other| self.slope.allows(&self.grid, other, cell));
        callers.all(|caller| self.trail.has_parent(self.grid.index(caller), Direction::between(caller, cell)))
    }

    fn finish(&mut self) -> EngineStep {
        self.phase = Phase::Done;
        Event::Finish { found: self.has_route() }.opening(label::MAIN)
    }

    fn has_route(&self) -> bool {
        let start = self.grid.index(self.grid.start());
        Count::ZERO != if self.slope == Slope::Downhill { self.counts.get(start) } else { self.climbs.total }
    }
}

impl Engine for Dfs {
    fn outcome(&self) -> Outcome {
        if self.slope != Slope::Downhill {
            return self.climbs.outcome();
        }
        Outcome::Count(Arc::unwrap_or_clone(self.counts.exact(self.grid.index(self.grid.start()))))
    }

    fn code(&self) -> Vec<CodeLine> {
        let (name, sum, first, add, main) = match self.slope {
            Slope::Downhill => ("count", "total", 0, "total += count(v)", "count(S)"),
            Slope::AllClimbs => ("count", "total", 1, "total += count(v)", "sum(count(u) for u in cells)"),
            Slope::LongestClimb => {
                ("longest", "best", 1, "best = max(best, 1 + longest(v))", "max(longest(u) for u in cells)")
            }
        };
        let [test, recall] = match self.memory {
            Memory::Full => ["  if u in memo:", "    return memo[u]"],
            Memory::ZeroIsUnknown => ["  if memo[u] != 0:", "    return memo[u]"],
            Memory::None => ["  # if u in memo:", "  #   return memo[u]"],
        };
        let mut code = vec![line(format!("def {name}(u):"))];
        if self.slope == Slope::Downhill {
            code.extend([line("  if u == G:"), line("    return 1").labelled(label::GOAL)]);
        }
        code.extend([
            line(test).faulty_if(self.memory != Memory::Full),
            line(recall).labelled(label::RECALL).faulty_if(self.memory == Memory::None),
            line(format!("  {sum} = {first}")),
            line("  for v in neighbours(u):"),
            line(format!("    if {}:", self.slope.test_code())).labelled(label::TEST),
            line(format!("      {add}")).labelled(label::CALL),
        ]);
        code.extend((self.memory != Memory::None).then(|| line(format!("  memo[u] = {sum}"))));
        code.extend([
            line(format!("  return {sum}")).labelled(label::RETURN),
            line(format!("return {main}")).labelled(label::MAIN),
        ]);
        code
    }

    fn notation(&self) -> Notation {
        let roles = [RoleMeaning::OnStack, RoleMeaning::Settled, RoleMeaning::DeadEnd];
        let roles = if self.slope == Slope::Downhill { &roles[..] } else { &roles[..2] };
        Notation {
            label: Some(Quantity::Value),
            key: Some(if self.slope == Slope::LongestClimb { Quantity::Value } else { Quantity::RunningSum }),
            arrows: Arrows::ToParent,
            ..Notation::new(roles, Finish::Exhausted).repeating_if(self.memory != Memory::Full)
        }
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Calls, Counter::Recalls]
    }

    fn bytes(&self) -> usize {
        self.counts.bytes() + self.trail.bytes() + self.visits.bytes() + self.stack.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        let mut stores = self.counts.stores();
        stores.extend([self.trail.store(), self.visits.store(), &mut self.stack]);
        stores
    }

    fn gauge(&self) -> Option<i64> {
        Some(narrow(self.stack.len()).into())
    }
}

impl View for Dfs {
    #[inline]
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
        let stack = Structure::Stack { len: self.stack.len(), entries: entries.collect() };
        std::iter::once(stack).chain(self.climbs.structure()).collect()
    }

    fn route(&self) -> Vec<Cell> {
        let first = match self.slope {
            Slope::Downhill => self.has_route().then(|| self.grid.start()),
            _ => self.climbs.longest.map(|index| self.grid.cell(index)),
        };
        let first = first.filter(|_| matches!(self.phase, Phase::Done));
        first.map_or_else(Vec::new, |cell| self.trail.walk(&self.grid, cell))
    }
}
