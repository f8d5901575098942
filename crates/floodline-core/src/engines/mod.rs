//! The algorithms, each a lazy state machine whose phases follow its pseudocode.

pub mod bfs;
pub mod bisect;
mod counts;
pub mod dfs;
pub mod dijkstra;
mod forest;
mod heap;
pub mod kruskal;
pub mod relay;
pub mod sweep;
pub mod trail;
pub mod union_find;

use num_bigint::BigUint;

use crate::cell::Cell;
use crate::scene::View;
use crate::step::Step;
use crate::work::Counter;

/// What an engine returns, before its problem puts it into words.
pub(crate) enum Outcome {
    /// The best score in the grid's units, if there is a route.
    Value(Option<i64>),
    Count(BigUint),
}

pub(crate) trait Engine: Iterator<Item = Step> + View + BoxedClone + Send + Sync {
    /// Meaningful once the last step has been taken.
    fn outcome(&self) -> Outcome;

    /// The pseudocode, whose lines the steps name. A slip's line ends in [`SLIP`].
    fn code(&self) -> String;

    fn counters(&self) -> &'static [Counter];

    /// About how much memory a clone takes.
    fn bytes(&self) -> usize;

    /// The cells that may rightly leave the heap or the queue next.
    fn due(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// What a graph of the run should plot.
    fn gauge(&self) -> Option<i64> {
        self.level()
    }
}

/// Marks the faulty line of a pseudocode.
pub(crate) const SLIP: char = '!';

pub(crate) trait BoxedClone {
    fn boxed_clone(&self) -> Box<dyn Engine>;
}

impl<E: Engine + Clone + 'static> BoxedClone for E {
    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}
