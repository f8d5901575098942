//! Dijkstra's algorithm: the best entry of the frontier is final, because going on can only make a route worse.
//!
//! That holds for a sum of non-negative weights, and just as well for the largest weight on a route.

use crate::collections::{Around, Heap, Queued, Status, Trail};
use crate::grid::{Cell, Direction, Node, Number, Side};
use crate::space::{Ends, Score, Space, Weight};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Entry, Event, Finish, Label, LineLabel, Mark, Notation, Order, Outcome,
    Quantity, Relaxed, RoleMeaning, Structure, View, finished, line,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// No cell is a target.
    Exhaustive,
    /// A*: keys include a lower bound on the cost still to come.
    AStar,
    /// Slip: a queued cell is never improved.
    SettleOnPush,
    /// Slip: no move goes up or left.
    RightDown,
}

mod label {
    use crate::trace::LineLabel;

    pub const PUSH_SOURCE: LineLabel = LineLabel("push-source");
    pub const POP: LineLabel = LineLabel("pop");
    pub const SKIP_STALE: LineLabel = LineLabel("skip-stale");
    pub const RETURN: LineLabel = LineLabel("return");
    pub const COMPARE: LineLabel = LineLabel("compare");
    pub const IMPROVE: LineLabel = LineLabel("improve");
    pub const NO_ROUTE: LineLabel = LineLabel("no-route");
}

#[derive(Clone, Copy)]
enum Phase {
    PushSources(u32),
    Pop,
    Return(Cell),
    Relax(Around),
    Done(Option<Cell>),
}

#[derive(Clone)]
pub(crate) struct Dijkstra {
    space: Space,
    variant: Variant,
    /// The least that a move costs, which A* expects of every move to come. Otherwise 0.
    least_move: i64,
    /// The cost of the best route found to each cell that has been seen.
    best: Vec<i64>,
    trail: Trail,
    heap: Heap,
    /// The key of the latest settled cell; it never falls.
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
                Phase::Relax(around) => match (around.cell, around.next(&self.space.grid, directions)) {
                    (from, Some((to, back))) => return Some(self.relax(from, to, back)),
                    (_, None) => self.phase = Phase::Pop,
                },
                Phase::Done(_) => return None,
            }
        }
    }
}

impl Dijkstra {
    pub fn new(space: Space, variant: Variant) -> Self {
        let least_move = if variant == Variant::AStar { space.bounds().0 } else { 0 };
        let (best, trail) = (vec![0; space.grid.len()], Trail::new(&space.grid));
        Self {
            space,
            variant,
            least_move,
            best,
            trail,
            heap: Heap::default(),
            level: None,
            phase: Phase::PushSources(0),
        }
    }

    /// Runs on past every target, which leaves the true cost of each cell within reach.
    pub fn exhausted(space: Space) -> Self {
        finished(Self::new(space, Variant::Exhaustive))
    }

    fn push_source(&mut self, cell: Cell, next: u32) -> EngineStep {
        let cost = self.space.entry(cell);
        self.push(cell, cost, None);
        self.phase = Phase::PushSources(next);
        Event::Push { cell, value: self.space.number(cost) }.opening(label::PUSH_SOURCE)
    }

    #[inline(always)]
    fn pop(&mut self) -> EngineStep {
        let Some(entry) = self.heap.pop() else { return self.finish(None, label::NO_ROUTE) };
        let cell = self.space.grid.cell(entry.index());
        let (value, key) = (self.space.number(self.best[entry.index()]), self.space.number(entry.key));
        if self.is_stale(entry, cell) {
            let value = self.space.number(self.best[entry.index()] + self.estimate(cell));
            return Event::SkipStale { cell, value, key }.opening(label::SKIP_STALE);
        }
        self.trail.finish(entry.index());
        let has_arrived = self.space.is_target(cell) && self.variant != Variant::Exhaustive;
        self.phase = if has_arrived { Phase::Return(cell) } else { Phase::Relax(Around::new(cell)) };
        let is_new_level = self.level.replace(entry.key) != Some(entry.key);
        Event::Pop { cell, value, key }.opening(label::POP).chapter_if(is_new_level)
    }

    #[inline(always)]
    fn relax(&mut self, from: Cell, to: Cell, back: Direction) -> EngineStep {
        let (space, index) = (&self.space, self.space.grid.index(to));
        let (carried, weight) = (self.best[space.grid.index(from)], space.edge(from, to));
        let offer = space.extend(carried, weight);
        let old = self.cost(index);
        let outcome = match self.trail.status(index) {
            Status::Done => Relaxed::Settled,
            Status::Waiting if offer >= self.best[index] => Relaxed::Kept,
            Status::Waiting if self.variant == Variant::SettleOnPush => Relaxed::Refused,
            Status::Unseen | Status::Waiting => Relaxed::Improved,
        };
        let number = |cost| space.number(cost);
        let (carried, weight, old) = (number(carried), number(weight), old.map(number));
        let event = Event::Relax { from, to, carried, weight, offer: number(offer), old, outcome };
        if outcome != Relaxed::Improved {
            return event.at(label::COMPARE);
        }
        self.push(to, offer, Some(back));
        event.at(label::IMPROVE)
    }

    fn finish(&mut self, target: Option<Cell>, line: LineLabel) -> EngineStep {
        self.phase = Phase::Done(target);
        Event::Finish { found: target.is_some() }.opening(line)
    }

    fn push(&mut self, cell: Cell, cost: i64, parent: Option<Direction>) {
        let index = self.space.grid.index(cell);
        self.best[index] = cost;
        self.trail.reach(index, parent);
        self.heap.push(cost + self.estimate(cell), index);
    }

    fn is_stale(&self, entry: Queued, cell: Cell) -> bool {
        entry.key > self.best[entry.index()] + self.estimate(cell)
    }

    fn estimate(&self, cell: Cell) -> i64 {
        let goal = self.space.grid.goal();
        self.least_move * i64::from(cell.row.abs_diff(goal.row) + cell.col.abs_diff(goal.col))
    }

    fn directions(&self) -> &'static [Direction] {
        if self.variant == Variant::RightDown { &[Direction::Right, Direction::Down] } else { &Direction::STRAIGHT }
    }

    /// The cost of the best route found to a cell so far.
    pub fn cost(&self, index: usize) -> Option<i64> {
        (self.trail.status(index) != Status::Unseen).then(|| self.best[index])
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
        Outcome::Value(self.target().map(|cell| self.space.flip(self.best[self.space.grid.index(cell)])))
    }

    fn code(&self) -> Vec<CodeLine> {
        let rule = self.space.rule;
        let weight = rule.weight_code("v");
        let (offer, pop, better, worse) = match rule.score {
            Score::Largest => (format!("max(best[u], {weight})"), "min", '<', '>'),
            Score::Smallest => (format!("min(best[u], {weight})"), "max", '>', '<'),
            Score::Sum => (format!("best[u] + {weight}"), "min", '<', '>'),
        };
        let key = |cell| match self.variant {
            Variant::AStar => format!("best[{cell}] + estimate({cell})"),
            _ => format!("best[{cell}]"),
        };
        let (begin, at_target) = match (rule.ends, rule.weight) {
            (Ends::TopToBottom, _) => {
                (format!("for s in top: best[s] = {}; push(s)", rule.weight_code("s")), "in bottom")
            }
            (_, Weight::Cell(_)) => (format!("best[S] = {}; push(S)", rule.weight_code("S")), "== G"),
            (_, Weight::Move(_)) => ("best[S] = 0; push(S)".into(), "== G"),
        };
        let moves = if self.variant == Variant::RightDown { "right(u), down(u)" } else { "neighbours(u)" };
        let test = match self.variant {
            Variant::SettleOnPush => "best[v] == ∞".into(),
            _ => format!("offer {better} best[v]"),
        };
        vec![
            line(begin).labelled(label::PUSH_SOURCE),
            line("while heap:"),
            line(format!("  key, u = heap.pop_{pop}()")).labelled(label::POP),
            line(format!("  if key {worse} {}: continue", key("u"))).labelled(label::SKIP_STALE),
            line(format!("  if u {at_target}: return best[u]")).labelled(label::RETURN),
            line(format!("  for v in {moves}:")).faulty_if(self.variant == Variant::RightDown),
            line(format!("    offer = {offer}")),
            line(format!("    if {test}:")).labelled(label::COMPARE).faulty_if(self.variant == Variant::SettleOnPush),
            line("      best[v] = offer; push(v)").labelled(label::IMPROVE),
            line("return None").labelled(label::NO_ROUTE),
            line(format!("def push(v): heap.add({}, v)", key("v"))),
        ]
    }

    fn notation(&self) -> Notation {
        let is_slip = matches!(self.variant, Variant::SettleOnPush | Variant::RightDown);
        Notation {
            label: Some(Quantity::Value),
            key: Some(if self.variant == Variant::AStar { Quantity::ValueAndEstimate } else { Quantity::Value }),
            order: Some(if is_slip { Order::BestUnproven } else { Order::Best }),
            ..Notation::new(&[RoleMeaning::Frontier, RoleMeaning::Settled], Finish::Arrived)
        }
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Pops, Counter::Pushes, Counter::Looks]
    }

    fn bytes(&self) -> usize {
        size_of_val(self.best.as_slice()) + self.trail.bytes() + self.heap.bytes()
    }

    fn due(&self) -> Vec<Cell> {
        self.heap.tied().map(|queued| self.entry(queued)).filter(|entry| !entry.stale).map(|entry| entry.cell).collect()
    }
}

impl View for Dijkstra {
    fn mark(&self, cell: Cell) -> Mark {
        Mark::of(self.trail.role(self.space.grid.index(cell)))
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.cost(self.space.grid.index(cell)).map(|cost| Label::Number(self.space.number(cost)))
    }

    fn estimate(&self, cell: Cell) -> Option<Number> {
        (self.variant == Variant::AStar).then(|| self.space.number(self.estimate(cell)))
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.trail.parents(&self.space.grid, cell)
    }

    fn level(&self) -> Option<i64> {
        self.level.map(|cost| self.space.flip(cost))
    }

    fn sides(&self) -> Vec<(Side, Option<u32>)> {
        self.space.rule.sides().iter().map(|&side| (side, None)).collect()
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        let waiting = self.heap.iter().map(Queued::index).filter(|&index| self.trail.status(index) == Status::Waiting);
        waiting.for_each(|index| visit(self.space.grid.cell(index)));
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        vec![self.heap.window(|queued| self.entry(queued))]
    }

    fn route(&self) -> Vec<Cell> {
        self.trail.route_to(&self.space.grid, self.target())
    }
}
