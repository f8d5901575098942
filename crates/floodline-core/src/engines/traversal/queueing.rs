//! BFS: vertices have their turns in the order in which they were found, so those that are fewer edges away go first.
//!
//! ```text
//! seen[start] = True
//! queue = [start]                     start
//! while queue:
//!   u = queue.pop_oldest()            pop
//!   order.append(u)
//!   for v in sorted(edges[u]):        look
//!     if not seen[v]:
//!       seen[v] = True
//!       parent[v] = u
//!       queue.push(v)
//! return order
//! ```

use std::sync::Arc;

use super::{Algorithm, Neighbours, Traversal, Walk};
use crate::collections::{Status, Table, Visits};
use crate::grid::Graph;
use crate::trace::{
    CodeLine, Counter, EngineStep, Event, Finish, Followed, Mark, Notation, Order, Quantity, RoleMeaning, Store, line,
};

mod label {
    use crate::trace::LineLabel;

    pub const START: LineLabel = LineLabel("start");
    pub const POP: LineLabel = LineLabel("pop");
    pub const TEST: LineLabel = LineLabel("test");
    pub const PUSH: LineLabel = LineLabel("push");
    pub const RETURN: LineLabel = LineLabel("return");
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// Slip: a stack in place of the queue, taken for DFS. The largest neighbour is pushed first, to come out last.
    Stack,
    /// Slip: a vertex is marked only as it leaves the queue, so it may join several times.
    MarksOnPop,
}

#[derive(Clone)]
enum Phase {
    Start,
    Pop,
    Look(Neighbours),
}

#[derive(Clone)]
pub(crate) struct Queueing {
    variant: Variant,
    /// A queue only grows: its front comes after as many entries as have been listed.
    pushed: Table<u32>,
    visits: Visits,
    phase: Phase,
}

impl Queueing {
    pub fn on(graph: &Arc<Graph>, variant: Variant) -> Traversal<Self> {
        let visits = Visits::new(graph.vertices() as usize, variant == Variant::MarksOnPop);
        let algorithm = Self { variant, pushed: Table::new(0, 0), visits, phase: Phase::Start };
        Traversal { walk: Walk::new(graph), algorithm }
    }

    fn start(&mut self, walk: &mut Walk) -> EngineStep {
        let start = walk.graph.start;
        self.push(walk, start);
        self.phase = Phase::Pop;
        Event::Root { cell: Graph::cell(start) }.opening(label::START)
    }

    fn pop(&mut self, walk: &mut Walk) -> EngineStep {
        let next = if self.is_stack() { self.pushed.pop() } else { self.waiting(walk).first().copied() };
        let Some(u) = next else { return walk.finish(label::RETURN) };
        walk.trail.finish(u as usize);
        let times = self.visits.record(u as usize);
        self.phase = Phase::Look(Neighbours { u, slots: walk.adjacency.slots(u) });
        Event::Visit { cell: Graph::cell(u), place: Some(walk.list(u)), times }.opening(label::POP).chapter_if(true)
    }

    #[inline(always)]
    fn look(&mut self, walk: &mut Walk, u: u32, slot: u32) -> EngineStep {
        let exit = walk.follow(slot);
        let outcome = match walk.trail.status(exit.to as usize) {
            Status::Unseen => Followed::New,
            Status::Waiting if self.variant == Variant::MarksOnPop => Followed::QueuedAgain,
            Status::Waiting => Followed::Waiting,
            Status::Done => Followed::Seen,
        };
        let is_pushed = matches!(outcome, Followed::New | Followed::QueuedAgain);
        if is_pushed {
            walk.tree.set(exit.to, exit.edge);
            self.push(walk, exit.to);
        }
        let event = Event::Follow { from: Graph::cell(u), to: Graph::cell(exit.to), outcome };
        event.at(if is_pushed { label::PUSH } else { label::TEST })
    }

    fn push(&mut self, walk: &mut Walk, vertex: u32) {
        walk.trail.reach(vertex as usize, None);
        self.pushed.push(vertex);
    }
}

impl Algorithm for Queueing {
    const COUNTERS: &'static [Counter] = &[Counter::Pops, Counter::Pushes, Counter::Looks];

    #[inline(always)]
    fn step(&mut self, walk: &mut Walk) -> EngineStep {
        let is_stack = self.is_stack();
        match &mut self.phase {
            Phase::Start => self.start(walk),
            Phase::Pop => self.pop(walk),
            &mut Phase::Look(Neighbours { u, ref mut slots }) => {
                match if is_stack { slots.next_back() } else { slots.next() } {
                    Some(slot) => self.look(walk, u, slot),
                    None => self.pop(walk),
                }
            }
        }
    }

    fn code(&self) -> Vec<CodeLine> {
        let is_stack = self.is_stack();
        let marks_on_push = self.variant != Variant::MarksOnPop;
        let waiting = if is_stack { "stack" } else { "queue" };
        let lines = [
            marks_on_push.then(|| line("seen[start] = True")),
            Some(line(format!("{waiting} = [start]")).labelled(label::START)),
            Some(line(format!("while {waiting}:"))),
            Some(
                line(if is_stack { "  u = stack.pop_newest()" } else { "  u = queue.pop_oldest()" })
                    .labelled(label::POP),
            ),
            (!marks_on_push).then(|| line("  seen[u] = True").faulty_if(true)),
            Some(line("  order.append(u)")),
            Some(line(if is_stack { "  for v in largest_first(edges[u]):" } else { "  for v in sorted(edges[u]):" })),
            Some(line("    if not seen[v]:").labelled(label::TEST)),
            marks_on_push.then(|| line("      seen[v] = True").faulty_if(is_stack)),
            Some(line("      parent[v] = u")),
            Some(line(format!("      {waiting}.push(v)")).labelled(label::PUSH)),
            Some(line("return order").labelled(label::RETURN)),
        ];
        lines.into_iter().flatten().collect()
    }

    fn notation(&self) -> Notation {
        let waiting = match self.variant {
            Variant::Plain => RoleMeaning::Queued,
            Variant::Stack => RoleMeaning::Stacked,
            Variant::MarksOnPop => RoleMeaning::Unmarked,
        };
        Notation {
            label: Some(Quantity::Place),
            order: Some(if self.is_stack() { Order::Newest } else { Order::Oldest }),
            ..Notation::new(&[waiting, RoleMeaning::Listed], Finish::Exhausted).repeating_if(self.may_repeat())
        }
    }

    fn waiting(&self, walk: &Walk) -> &[u32] {
        let pushed: &[u32] = &self.pushed;
        if self.is_stack() { pushed } else { &pushed[walk.listed.len()..] }
    }

    fn is_stack(&self) -> bool {
        self.variant == Variant::Stack
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        vec![&mut self.pushed, self.visits.store()]
    }

    fn bytes(&self) -> usize {
        self.pushed.bytes() + self.visits.bytes()
    }

    fn mark(&self, walk: &Walk, vertex: u32) -> Mark {
        Mark::of(walk.role(vertex)).or_repeated(self.visits.times(vertex as usize), self.visits.most)
    }

    fn may_repeat(&self) -> bool {
        self.variant == Variant::MarksOnPop
    }
}
