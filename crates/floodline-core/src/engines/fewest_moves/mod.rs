//! Breadth-first search that counts moves.
//!
//! The queue holds cells at some distance, and behind them cells one move further. So cells leave it nearest first,
//! and the first route to reach a cell is a shortest one:
//!
//! ```text
//! S 1 2 #
//! 1 # 3 4      queue: 3 3 | 4
//! 2 3 . .
//! ```
//!
//! Where walls can be broken, a state is a cell and the number broken so far, and the same holds for states.

mod code;
mod view;

use std::collections::VecDeque;

use code::label;

use crate::collections::{Around, Status, Table, Trail, Visits};
use crate::grid::{Cell, Direction, narrow};
use crate::space::{Ends, GridSpace};
use crate::trace::{EngineStep, Event, Moved, State, finished, finishing};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// No cell is a target.
    Exhaustive,
    /// The goal is a source too, and the search ends where the two sides touch.
    BothEnds,
    /// Slow: a cell counts as seen only once it has left the queue.
    MarkOnPop,
    /// Slow: there is no queue, and each day scans the whole grid.
    ScanEachDay,
    /// Slip: a new cell has its turn at once.
    DepthFirst,
    /// Slip: each source spreads as far as it can before the next begins.
    OneSourceAtATime,
    /// Slip: a cell that is seen in one layer is seen in all.
    OneVisitedSet,
    /// Slip: moves differ in cost, which makes this the wrong tool.
    UnequalMoves,
}

/// How a search arrived.
#[derive(Clone, Copy)]
enum Arrival {
    At(State),
    /// Two neighbours, one reached from the start and one from the goal.
    Between(Cell, Cell),
}

#[derive(Clone, Copy)]
enum Phase {
    Sources(u32),
    Take,
    Look(Around, u32),
    Return(Arrival),
    Done(Option<Arrival>),
}

#[derive(Clone)]
pub(crate) struct FewestMoves {
    space: GridSpace,
    variant: Variant,
    layers: u32,
    /// For each state that has been reached, layer by layer, the cost of the route that reached it.
    values: Table<u32>,
    trail: Trail,
    queue: VecDeque<u32>,
    /// Depth first, the loops over neighbours that wait for a later cell to be done with.
    paused: Table<Around>,
    /// From both ends, which cells the goal's side has reached.
    from_goal: Table<bool>,
    /// If set, there are no layers, and these walls alone may be passed. They are sorted indices.
    opened: Option<Vec<u32>>,
    visits: Visits,
    /// How far a scan has got, or which source is to have the next turn.
    cursor: u32,
    /// The value of the latest cell to have its turn.
    level: Option<u32>,
    highest: u32,
    unreached: u32,
    phase: Phase,
}

impl Iterator for FewestMoves {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        loop {
            match &mut self.phase {
                &mut Phase::Sources(nth) => match self.next_source(nth) {
                    Some((cell, next)) => return Some(self.begin_at(cell, next)),
                    None => self.phase = Phase::Take,
                },
                Phase::Take => return Some(self.take()),
                Phase::Look(around, layer) => {
                    let next = around.next(&self.space.grid, self.space.directions);
                    let around = *around;
                    let layer = *layer;
                    match next {
                        Some((to, _)) if self.is_shut(to) => {}
                        Some((to, back)) => return Some(self.look(around, layer, to, back)),
                        None if self.variant == Variant::DepthFirst => return Some(self.back_up(around.cell)),
                        None => self.phase = Phase::Take,
                    }
                }
                &mut Phase::Return(arrival) => return Some(self.finish(Some(arrival))),
                Phase::Done(_) => return None,
            }
        }
    }
}

impl FewestMoves {
    pub fn new(space: GridSpace, variant: Variant) -> Self {
        Self::with_layers(space.layers(), space, variant)
    }

    /// Runs on past every target, which leaves the true value of each state within reach.
    pub fn exhausted(space: GridSpace) -> Self {
        finished(Self::new(space, Variant::Exhaustive))
    }

    /// The same in slices.
    pub async fn exhausting(space: GridSpace) -> Self {
        finishing(Self::new(space, Variant::Exhaustive)).await
    }

    /// A search that breaks no walls, and can be run again with some of them [opened](FewestMoves::restart).
    pub fn repeatable(space: GridSpace) -> Self {
        let visits = Visits::new(space.grid.len(), true);
        Self { opened: Some(Vec::new()), visits, ..Self::with_layers(1, space, Variant::Plain) }
    }

    fn with_layers(layers: u32, space: GridSpace, variant: Variant) -> Self {
        let grid = &space.grid;
        let states = space.grid.len() * layers as usize;
        Self {
            variant,
            layers,
            values: Table::new(0, states),
            trail: Trail::of_states(states),
            queue: VecDeque::new(),
            paused: Table::new(Around::new(grid.start()), 0),
            from_goal: Table::new(false, if variant == Variant::BothEnds { states } else { 0 }),
            opened: None,
            visits: Visits::new(grid.len(), variant == Variant::MarkOnPop),
            cursor: 0,
            level: None,
            highest: 0,
            unreached: narrow(grid.open_cells().count()),
            phase: Phase::Sources(0),
            space,
        }
    }

    /// Begins again. Only the cells that were reached are cleared, so that a short search stays cheap on a large grid.
    pub fn restart(&mut self, opened: Vec<u32>) {
        let grid = &self.space.grid;
        let mut reached = vec![grid.start()];
        while let Some(cell) = reached.pop() {
            if self.trail.status(grid.index(cell)) != Status::Unseen {
                self.trail.forget(grid.index(cell));
                self.unreached += 1;
                reached.extend(grid.neighbours(cell));
            }
        }
        self.queue.clear();
        self.opened = Some(opened);
        self.level = None;
        self.phase = Phase::Sources(0);
    }

    fn next_source(&self, nth: u32) -> Option<(Cell, u32)> {
        let grid = &self.space.grid;
        let goal = self.space.grid.goal();
        if self.variant == Variant::BothEnds && nth == 1 {
            return (goal != grid.start() && grid.height(goal).is_some()).then_some((goal, 2));
        }
        let is_possible = |cell| !self.is_shut(cell) && u32::from(self.breaks(cell)) < self.layers;
        self.space.source_from(nth).filter(|&(cell, _)| is_possible(cell))
    }

    fn begin_at(&mut self, cell: Cell, next: u32) -> EngineStep {
        let state = State { cell, layer: self.breaks(cell).into() };
        let value = small(self.space.entry(cell));
        let from_goal = self.variant == Variant::BothEnds && next == 2;
        let index = self.index(state);
        self.reach(index, value, None, from_goal);
        self.phase = Phase::Sources(next);
        match self.variant {
            Variant::DepthFirst => self.enter(state),
            Variant::OneSourceAtATime | Variant::ScanEachDay => {}
            _ => self.queue.push_back(narrow(index)),
        }
        Event::Source { cell, layer: state.layer, value, from_goal }.opening(label::SOURCE)
    }

    #[inline(always)]
    fn take(&mut self) -> EngineStep {
        match (self.queue.pop_front(), self.variant) {
            (Some(index), _) => self.expand(index as usize),
            (None, Variant::ScanEachDay) => self.scan(),
            (None, Variant::OneSourceAtATime) if let Some((source, next)) = self.space.source_from(self.cursor) => {
                self.cursor = next;
                self.expand(self.space.grid.index(source))
            }
            (None, _) => self.finish(None),
        }
    }

    #[inline(always)]
    fn expand(&mut self, index: usize) -> EngineStep {
        let state = self.state(index);
        let value = self.values[index];
        self.trail.finish(index);
        let visit = self.visits.record(index);
        self.enter(state);
        let is_new_level = self.level.replace(value) != Some(value) && self.variant != Variant::UnequalMoves;
        let times = if self.variant == Variant::MarkOnPop { visit } else { 1 };
        Event::Expand { cell: state.cell, layer: state.layer, value, times }
            .opening(label::TAKE)
            .chapter_if(is_new_level)
    }

    #[inline(always)]
    fn enter(&mut self, state: State) {
        let has_arrived =
            self.space.is_target(state.cell) && self.variant != Variant::Exhaustive && !self.is_from_goal(state.cell);
        self.phase = if has_arrived {
            Phase::Return(Arrival::At(state))
        } else {
            Phase::Look(Around::new(state.cell), state.layer)
        };
    }

    #[inline(always)]
    fn look(&mut self, around: Around, layer: u32, to: Cell, back: Direction) -> EngineStep {
        let from = around.cell;
        let breaks = self.breaks(to);
        let next = State { cell: to, layer: layer + u32::from(breaks) };
        let carried = self.values[self.index(State { cell: from, layer })];
        let value = carried + small(self.space.edge(from, to));
        let seen = if next.layer < self.layers { self.seen_as(next) } else { None };
        let outcome = match seen {
            None if next.layer == self.layers => Moved::NoBreaksLeft,
            None => Moved::Reached,
            Some(_) if self.is_from_goal(from) != self.is_from_goal(to) => Moved::Met,
            Some(state) if self.variant == Variant::MarkOnPop && self.status(state) == Status::Waiting => {
                Moved::QueuedAgain
            }
            Some(_) => Moved::Seen,
        };
        let held = seen.and_then(|state| self.value(state));
        let held_layer = seen.unwrap_or(next).layer;
        let event = Event::Move { from, to, layer, breaks, carried, value, held, held_layer, outcome };
        match outcome {
            Moved::Seen => return event.at(label::TEST),
            Moved::NoBreaksLeft => return event.at(label::BREAK),
            Moved::Met => {
                let (near, far) = if self.is_from_goal(to) { (from, to) } else { (to, from) };
                self.phase = Phase::Return(Arrival::Between(near, far));
                return event.at(label::MEET);
            }
            Moved::Reached => self.reach(self.index(next), value, Some(back), self.is_from_goal(from)),
            Moved::QueuedAgain => {}
        }
        match self.variant {
            Variant::DepthFirst => {
                self.paused.push(around);
                self.enter(next);
                return event.opening(label::QUEUE);
            }
            Variant::ScanEachDay => {}
            _ => self.queue.push_back(narrow(self.index(next))),
        }
        event.at(label::QUEUE)
    }

    fn back_up(&mut self, cell: Cell) -> EngineStep {
        self.trail.finish(self.space.grid.index(cell));
        let caller = self.paused.pop();
        self.phase = caller.map_or(Phase::Take, |around| Phase::Look(around, 0));
        Event::BackUp { cell, to: caller.map(|around| around.cell) }.opening(label::BACK_UP)
    }

    /// Passes the next cell in the scan for those that were reached on the present day, or gives it its turn.
    fn scan(&mut self) -> EngineStep {
        let grid = &self.space.grid;
        let mut day = self.level.unwrap_or(0);
        let open_from = |first: usize| (first..grid.len()).find(|&index| grid.height(grid.cell(index)).is_some());
        let mut next = open_from(self.cursor as usize);
        if next.is_none() && self.highest > day {
            next = open_from(0);
            day += 1;
        }
        let Some(index) = next else { return self.finish(None) };
        self.cursor = narrow(index) + 1;
        if self.trail.status(index) == Status::Waiting && self.values[index] == day {
            return self.expand(index);
        }
        let is_new_day = self.level.replace(day) != Some(day);
        Event::Scan { cell: self.space.grid.cell(index), day }.opening(label::SCAN).chapter_if(is_new_day)
    }

    fn finish(&mut self, arrival: Option<Arrival>) -> EngineStep {
        self.phase = Phase::Done(arrival);
        let found = self.answer().is_some();
        Event::Finish { found }.opening(if found { label::RETURN } else { label::END })
    }

    #[inline(always)]
    fn reach(&mut self, index: usize, value: u32, parent: Option<Direction>, from_goal: bool) {
        self.values[index] = value;
        self.trail.reach(index, parent);
        self.highest = self.highest.max(value);
        self.unreached = self.unreached.saturating_sub(1);
        if from_goal {
            self.from_goal[index] = true;
        }
    }

    /// The state that makes this one count as seen, if any.
    #[inline(always)]
    fn seen_as(&self, state: State) -> Option<State> {
        if self.variant == Variant::OneVisitedSet {
            return self.states_of(state.cell).find(|&state| self.status(state) != Status::Unseen);
        }
        (self.status(state) != Status::Unseen).then_some(state)
    }

    fn states_of(&self, cell: Cell) -> impl Iterator<Item = State> + use<> {
        (0..self.layers).map(move |layer| State { cell, layer })
    }

    #[inline]
    fn breaks(&self, cell: Cell) -> bool {
        self.space.must_break(cell) && self.opened.is_none()
    }

    /// Whether the cell is a wall that this search may neither break nor pass.
    #[inline]
    fn is_shut(&self, cell: Cell) -> bool {
        self.opened.is_some() && self.space.must_break(cell) && !self.is_opened(cell)
    }

    fn is_opened(&self, cell: Cell) -> bool {
        self.opened.as_ref().is_some_and(|opened| opened.binary_search(&narrow(self.space.grid.index(cell))).is_ok())
    }

    #[inline]
    fn is_from_goal(&self, cell: Cell) -> bool {
        self.from_goal.get(self.space.grid.index(cell)) == Some(&true)
    }

    #[inline]
    fn index(&self, state: State) -> usize {
        state.layer as usize * self.space.grid.len() + self.space.grid.index(state.cell)
    }

    #[inline]
    fn state(&self, index: usize) -> State {
        let grid = &self.space.grid;
        let cells = self.space.grid.len();
        let layer = if index < cells { 0 } else { index / cells };
        State { cell: grid.cell(index - layer * cells), layer: narrow(layer) }
    }

    #[inline]
    fn status(&self, state: State) -> Status {
        self.trail.status(self.index(state))
    }

    /// The cost of the route that reached a state, if one has.
    #[inline]
    pub fn value(&self, state: State) -> Option<u32> {
        (self.status(state) != Status::Unseen).then(|| self.values[self.index(state)])
    }

    /// How many open cells have not been reached, where there is one layer.
    pub fn unreached(&self) -> u32 {
        self.unreached
    }

    /// The moves or days that it has found, once it has finished.
    pub fn answer(&self) -> Option<u32> {
        let flat = |cell| self.value(State { cell, layer: 0 });
        match self.phase {
            Phase::Done(_) if self.spreads() => (self.unreached == 0).then_some(self.highest),
            Phase::Done(Some(Arrival::At(state))) => self.value(state),
            Phase::Done(Some(Arrival::Between(near, far))) => Some(flat(near)? + 1 + flat(far)?),
            _ => None,
        }
    }

    fn spreads(&self) -> bool {
        self.space.rule.ends == Ends::FromSources
    }
}

/// A cost of 0 or 1.
#[inline]
fn small(cost: i64) -> u32 {
    (cost > 0).into()
}
