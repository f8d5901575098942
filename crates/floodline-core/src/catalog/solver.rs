//! Gets a problem's answer from its tuned solver, in slices where that takes long.

use std::sync::Arc;

use crate::catalog::{Problem, Tuned};
use crate::fast::RouteCounter;
use crate::grid::{Answer, Grid};
use crate::trace::Outcome;

/// An answer in the making. Only big counts take more than one call of [`Solver::work`].
pub struct Solver {
    problem: &'static Problem,
    grid: Arc<Grid>,
    state: State,
}

enum State {
    Fresh,
    Counting(Box<RouteCounter>),
    Done(Answer),
}

impl Solver {
    pub(crate) fn new(problem: &'static Problem, grid: Arc<Grid>) -> Self {
        Self { problem, grid, state: State::Fresh }
    }

    /// Does about `effort` operations of a few nanoseconds each, and gives the answer once it is known.
    pub fn work(&mut self, effort: u64) -> Option<Answer> {
        let outcome = match (&mut self.state, self.problem.tuned) {
            (State::Done(answer), _) => return Some(answer.clone()),
            (State::Counting(counter), _) => Outcome::Count(counter.work(effort)?),
            (State::Fresh, Tuned::AtOnce(solve)) => Outcome::Value(solve(&self.grid)),
            (State::Fresh, Tuned::CountRoutes) => {
                self.state = State::Counting(Box::new(RouteCounter::new(Arc::clone(&self.grid))));
                return self.work(effort);
            }
        };
        self.state = State::Done(self.problem.answer(&self.grid, outcome));
        self.work(effort)
    }

    /// How much of the work is done, from 0 to 1.
    #[must_use]
    pub fn progress(&self) -> f32 {
        match &self.state {
            State::Fresh => 0.0,
            State::Counting(counter) => counter.progress(),
            State::Done(_) => 1.0,
        }
    }
}
