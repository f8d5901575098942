//! Gets a problem's answer from its tuned solver, in slices where that takes long.

use std::sync::Arc;

use super::whole_number;
use crate::analysis::proof::Certificate;
use crate::fast::{ClimbCounter, RouteCounter};
use crate::grid::{Answer, Graph, Grid};
use crate::trace::{Conclude, Outcome, Run};

/// About how many units of effort a step of a method takes.
const EFFORT_PER_STEP: u64 = 4;

/// What answers a problem when nobody watches.
#[derive(Clone, Copy)]
pub(crate) enum Tuned {
    /// The problem's first method is quick enough.
    #[allow(dead_code, reason = "a new problem begins with this")]
    FirstMethod,
    AtOnce(fn(&Grid) -> Option<i64>),
    CountRoutes,
    CountClimbs,
    Listing(fn(&Grid) -> Vec<u32>),
}

/// Does so much work each time that it is called, and gives the answer once it is known.
pub(crate) type Slices = Box<dyn FnMut(u64) -> Option<Answer> + Send + Sync>;

/// Does all the work at the first call.
pub(crate) fn unsliced(graph: &Arc<Graph>, solve: fn(&Arc<Graph>) -> Answer) -> Slices {
    let graph = Arc::clone(graph);
    Box::new(move |_| Some(solve(&graph)))
}

/// What answers a question about a graph, and proves the answer.
#[derive(Clone, Copy)]
pub(crate) struct Solution {
    pub solve: fn(&Arc<Graph>) -> Slices,
    pub prove: fn(&Arc<Graph>) -> Certificate,
}

impl Solution {
    /// The `grid` is the one that the graph lies on.
    pub(super) fn solver(self, graph: &Arc<Graph>, grid: &Arc<Grid>) -> Solver {
        Solver::new(State::Slicing((self.solve)(graph)), whole_number, Arc::clone(grid))
    }
}

/// An answer in the making. It may take more than one call of [`Solver::work`].
pub struct Solver {
    conclude: Conclude,
    grid: Arc<Grid>,
    state: State,
}

pub(super) enum State {
    Fresh(fn(&Grid) -> Option<i64>),
    FreshList(fn(&Grid) -> Vec<u32>),
    Stepping(Box<Run>),
    Slicing(Slices),
    FreshCount,
    Counting(Box<RouteCounter>),
    Climbing(Box<ClimbCounter>),
    Done(Answer),
}

impl Solver {
    pub(super) fn new(state: State, conclude: Conclude, grid: Arc<Grid>) -> Self {
        Self { conclude, grid, state }
    }

    /// Does about `effort` operations of a few nanoseconds each, and gives the answer once it is known.
    pub fn work(&mut self, effort: u64) -> Option<Answer> {
        self.state = match &mut self.state {
            State::Done(answer) => return Some(answer.clone()),
            State::Fresh(solve) => State::Done((self.conclude)(&self.grid, solve(&self.grid))),
            State::FreshList(solve) => State::Done(Answer::List(solve(&self.grid))),
            State::Stepping(run) => {
                run.advance(effort.div_ceil(EFFORT_PER_STEP));
                State::Done(run.answer()?)
            }
            State::Slicing(work) => State::Done(work(effort)?),
            State::FreshCount => State::Counting(Box::new(RouteCounter::new(Arc::clone(&self.grid)))),
            State::Climbing(counter) => {
                State::Done(Outcome::Count(counter.work(effort)?).answer(&self.grid, self.conclude))
            }
            State::Counting(counter) => {
                State::Done(Outcome::Count(counter.work(effort)?).answer(&self.grid, self.conclude))
            }
        };
        self.work(effort)
    }

    pub(super) fn finish(mut self) -> Answer {
        loop {
            if let Some(answer) = self.work(u64::MAX) {
                return answer;
            }
        }
    }

    /// How much of the work is done, from 0 to 1.
    #[must_use]
    pub fn progress(&self) -> f32 {
        match &self.state {
            State::Fresh(_) | State::FreshList(_) | State::Stepping(_) | State::Slicing(_) | State::FreshCount => 0.0,
            State::Counting(counter) => counter.progress(),
            State::Climbing(counter) => counter.progress(),
            State::Done(_) => 1.0,
        }
    }
}
