//! DFS: follow an edge as soon as it leads somewhere new, and go back only when none does.
//!
//! ```text
//! def dfs(u):
//!   seen[u] = True                    enter
//!   order.append(u)
//!   for v in sorted(edges[u]):        look
//!     if not seen[v]:
//!       parent[v] = u
//!       dfs(v)
//!   return                            leave
//! dfs(start)                          next_root
//! return order
//! ```
//!
//! The open calls are a route, so an edge to one of them closes a cycle. If no edge does, each call ends after those of
//! all the vertices that it leads to, and the order of ending, backwards, is a topological one.
//!
//! The calls are kept in a table, so they may be a million deep.

use std::sync::Arc;

use super::{Algorithm, Traversal, Walk};
use crate::collections::{Status, Table};
use crate::grid::Graph;
use crate::trace::{
    CodeLine, Counter, EngineStep, Event, Finish, Followed, Notation, Order, Quantity, Role, RoleMeaning, Store, line,
};

mod label {
    use crate::trace::LineLabel;

    pub const ROOT: LineLabel = LineLabel("root");
    pub const ENTER: LineLabel = LineLabel("enter");
    pub const TEST: LineLabel = LineLabel("test");
    pub const CALL: LineLabel = LineLabel("call");
    pub const CYCLE: LineLabel = LineLabel("cycle");
    pub const STOP: LineLabel = LineLabel("stop");
    pub const LEAVE: LineLabel = LineLabel("leave");
    pub const RETURN: LineLabel = LineLabel("return");
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// What the start reaches, in the order of the calls.
    Visit,
    /// A topological order, or a cycle.
    Sort,
    /// Slip: the same, but an edge to a vertex that is done is taken for a cycle too.
    SortWithTwoColours,
}

#[derive(Clone, Copy)]
enum Phase {
    /// In the innermost call, or between calls if none is open.
    Look,
    Enter(u32),
    Stop,
}

#[derive(Clone)]
pub(crate) struct DepthFirst {
    goal: Goal,
    /// The vertices that it begins at if they are still new, and how many of them it has tried.
    roots: Arc<[u32]>,
    roots_tried: usize,
    /// The vertex of each open call, and the slot of the exit that it looks at next.
    calls: Table<u32>,
    next_slots: Table<u32>,
    phase: Phase,
}

impl DepthFirst {
    pub fn on(graph: &Arc<Graph>, goal: Goal) -> Traversal<Self> {
        let roots = if goal == Goal::Visit { vec![graph.start] } else { graph.smallest_first() };
        let algorithm = Self {
            goal,
            roots: roots.into(),
            roots_tried: 0,
            calls: Table::new(0, 0),
            next_slots: Table::new(0, 0),
            phase: Phase::Look,
        };
        Traversal { walk: Walk { lists_backwards: goal != Goal::Visit, ..Walk::new(graph) }, algorithm }
    }

    fn next_root(&mut self, walk: &mut Walk) -> EngineStep {
        while let Some(&root) = self.roots.get(self.roots_tried) {
            self.roots_tried += 1;
            if walk.trail.status(root as usize) == Status::Unseen {
                self.phase = Phase::Enter(root);
                return Event::Root { cell: Graph::cell(root) }.opening(label::ROOT);
            }
        }
        walk.finish(label::RETURN)
    }

    fn enter(&mut self, walk: &mut Walk, u: u32) -> EngineStep {
        walk.trail.reach(u as usize, None);
        self.calls.push(u);
        self.next_slots.push(walk.adjacency.slots(u).start);
        self.phase = Phase::Look;
        let place = (self.goal == Goal::Visit).then(|| walk.list(u));
        Event::Visit { cell: Graph::cell(u), place, times: 1 }.opening(label::ENTER).chapter_if(true)
    }

    #[inline(always)]
    fn look(&mut self, walk: &mut Walk, u: u32, slot: u32) -> EngineStep {
        let exit = walk.follow(slot);
        let v = exit.to;
        let (outcome, line) = match (walk.trail.status(v as usize), self.goal) {
            (Status::Unseen, _) => (Followed::New, label::CALL),
            (_, Goal::Visit) | (Status::Done, Goal::Sort) => (Followed::Seen, label::TEST),
            (Status::Waiting, _) => (Followed::Open, label::CYCLE),
            (Status::Done, Goal::SortWithTwoColours) => (Followed::TakenForCycle, label::CYCLE),
        };
        if outcome == Followed::New {
            walk.tree.set(v, exit.edge);
            self.phase = Phase::Enter(v);
        } else if outcome != Followed::Seen {
            self.phase = Phase::Stop;
        }
        if outcome == Followed::Open {
            let mut closed = walk.tree.clone();
            closed.set(v, exit.edge);
            walk.show_cycle(&closed, v);
        }
        Event::Follow { from: Graph::cell(u), to: Graph::cell(v), outcome }.at(line)
    }

    fn leave(&mut self, walk: &mut Walk, u: u32) -> EngineStep {
        self.calls.pop();
        self.next_slots.pop();
        walk.trail.finish(u as usize);
        if self.goal != Goal::Visit {
            walk.list(u);
        }
        Event::BackUp { cell: Graph::cell(u), to: self.calls.last().copied().map(Graph::cell) }.opening(label::LEAVE)
    }

    fn visiting_code() -> Vec<CodeLine> {
        vec![
            line("def dfs(u):"),
            line("  seen[u] = True").labelled(label::ENTER),
            line("  order.append(u)"),
            line("  for v in sorted(edges[u]):"),
            line("    if not seen[v]:").labelled(label::TEST),
            line("      parent[v] = u"),
            line("      dfs(v)").labelled(label::CALL),
            line("  return").labelled(label::LEAVE),
            line("dfs(start)").labelled(label::ROOT),
            line("return order").labelled(label::RETURN),
        ]
    }

    fn sorting_code(is_slip: bool) -> Vec<CodeLine> {
        let test = if is_slip { "    if state[v] != NEW:" } else { "    if state[v] == OPEN:" };
        vec![
            line("def dfs(u):"),
            line("  state[u] = OPEN").labelled(label::ENTER),
            line("  for v in sorted(edges[u]):"),
            line(test).labelled(label::CYCLE).faulty_if(is_slip),
            line("      stop(\"cycle\")").labelled(label::STOP),
            line("    if state[v] == NEW:").labelled(label::TEST),
            line("      dfs(v)").labelled(label::CALL),
            line("  state[u] = DONE").labelled(label::LEAVE),
            line("  order.push_front(u)"),
            line("for u in sorted(vertices):"),
            line("  if state[u] == NEW:"),
            line("    dfs(u)").labelled(label::ROOT),
            line("return order").labelled(label::RETURN),
        ]
    }
}

impl Algorithm for DepthFirst {
    const COUNTERS: &'static [Counter] = &[Counter::Calls, Counter::Looks];

    #[inline(always)]
    fn step(&mut self, walk: &mut Walk) -> EngineStep {
        match (self.phase, self.calls.last().zip(self.next_slots.last_mut())) {
            (Phase::Enter(u), _) => self.enter(walk, u),
            (Phase::Look, None) => self.next_root(walk),
            (Phase::Look, Some((&u, next))) if *next < walk.adjacency.slots(u).end => {
                let slot = *next;
                *next += 1;
                self.look(walk, u, slot)
            }
            (Phase::Look, Some((&u, _))) => self.leave(walk, u),
            (Phase::Stop, _) => {
                walk.claims_cycle = true;
                walk.finish(label::STOP)
            }
        }
    }

    fn code(&self) -> Vec<CodeLine> {
        match self.goal {
            Goal::Visit => Self::visiting_code(),
            goal => Self::sorting_code(goal == Goal::SortWithTwoColours),
        }
    }

    fn notation(&self) -> Notation {
        Notation {
            label: Some(if self.goal == Goal::Visit { Quantity::Place } else { Quantity::FinishingPlace }),
            order: Some(Order::Deepest),
            ..Notation::new(&[RoleMeaning::Open, RoleMeaning::Finished], Finish::Exhausted)
        }
    }

    fn waiting(&self, _: &Walk) -> &[u32] {
        &self.calls
    }

    fn is_stack(&self) -> bool {
        true
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        vec![&mut self.calls, &mut self.next_slots]
    }

    fn bytes(&self) -> usize {
        self.calls.bytes() + self.next_slots.bytes()
    }

    /// An edge is on the way of the open calls from the moment that it is followed.
    fn edge_role(&self, walk: &Walk, edge: u32) -> Role {
        match self.phase {
            Phase::Enter(v) if walk.tree.edge_to(v) == Some(edge) => Role::Frontier,
            _ => walk.tree_role(edge),
        }
    }
}
