//! What a [`Run`](super::Run) needs of an algorithm.

use num_bigint::BigUint;

use super::{CodeLine, Counter, EngineStep, Event, Notation, Store, Stride, View, Work};
use crate::grid::{Answer, BigCount, Cell, Grid};

/// What an engine returns, before its problem puts it into words.
pub enum Outcome {
    /// The best score in the grid's units, if there is a route.
    Value(Option<i64>),
    Count(BigUint),
    Answer(Answer),
}

/// Puts the best score, or the lack of a route, into words.
pub(crate) type Conclude = fn(&Grid, Option<i64>) -> Answer;

impl Outcome {
    pub(crate) fn answer(self, grid: &Grid, conclude: Conclude) -> Answer {
        match self {
            Self::Value(score) => conclude(grid, score),
            Self::Count(count) => Answer::Count(BigCount(count)),
            Self::Answer(answer) => answer,
        }
    }
}

pub trait Engine: Stepper + View + Send + Sync {
    /// Meaningful once the last step has been taken.
    fn outcome(&self) -> Outcome;

    /// The pseudocode, whose lines the steps name.
    fn code(&self) -> Vec<CodeLine>;

    fn notation(&self) -> Notation;

    fn counters(&self) -> &'static [Counter];

    /// About how much memory a clone takes.
    fn bytes(&self) -> usize;

    /// The arrays that checkpoints are to keep as patches; any others are cloned whole. Each keeps its place in the
    /// list for as long as it lasts.
    fn stores(&mut self) -> Vec<&mut dyn Store> {
        Vec::new()
    }

    /// The cells that may rightly leave the heap or the queue next.
    fn due(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// The steps that it may take for each cell, if the usual budget of a slow or a correct method will not do.
    fn budget_per_cell(&self) -> Option<u64> {
        None
    }

    /// What a graph of the run should plot.
    fn gauge(&self) -> Option<i64> {
        self.level()
    }
}

/// What every cloneable iterator of steps can do behind a `dyn Engine`.
pub trait Stepper {
    /// Takes at least one step and at most `most`, but none after the last or after one that begins a chapter.
    /// Gives their number and the last of them.
    ///
    /// This is the one caller of an engine's `next`, which is inlined into it: a step that nobody will see is then
    /// never put together, which is most of its cost.
    fn leap(&mut self, most: u64, work: &mut Work) -> Option<(u64, EngineStep)>;

    fn boxed_clone(&self) -> Box<dyn Engine>;
}

impl<E: Engine + Iterator<Item = EngineStep> + Clone + 'static> Stepper for E {
    #[inline(never)]
    fn leap(&mut self, most: u64, work: &mut Work) -> Option<(u64, EngineStep)> {
        let mut taken = 0;
        loop {
            let step = self.next()?;
            taken += 1;
            work.count(&step.event);
            if taken >= most
                || step.begins == Stride::Chapter
                || matches!(step.event, Event::Finish { .. } | Event::GiveUp)
            {
                return Some((taken, step));
            }
        }
    }

    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}

/// An engine after its last step.
pub(crate) fn finished<E: Engine>(mut engine: E) -> E {
    while engine.leap(u64::MAX, &mut Work::default()).is_some() {}
    engine
}

impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}
