//! The shape of a whole run: where its chapters begin, and a graph of its level.

use serde::Serialize;

use crate::grid::Number;
use crate::trace::{Run, Step};

/// About how many named chapters and points of the graph are kept: more than a scrubber has room for.
const RESOLUTION: usize = 256;

/// The step with which a guess, a level or a branch begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chapter {
    /// The number of the step.
    pub position: u64,
    /// The step.
    pub step: Step,
}

/// A summary of as much of a run as has been indexed. Its size is bounded, however long the run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Outline {
    /// The chapters. Of many that begin close together, only some are listed.
    pub chapters: Vec<Chapter>,
    /// The run's level (or depth, or number of sets) after every `interval` steps.
    pub graph: Vec<Option<Number>>,
    /// The number of steps between two points of the graph.
    pub interval: u64,
}

impl Outline {
    pub(super) fn new() -> Self {
        Self { chapters: Vec::new(), graph: Vec::new(), interval: 1 }
    }

    /// The position at which the graph wants its next point.
    pub(super) fn due(&self) -> u64 {
        (self.graph.len() as u64 + 1) * self.interval
    }

    pub(super) fn plot(&mut self, run: &Run) {
        self.graph.push(run.gauge().map(|units| Number::new(units, run.grid().decimals())));
        if self.graph.len() == 2 * RESOLUTION {
            self.graph = self.graph.iter().copied().skip(1).step_by(2).collect();
            self.interval *= 2;
        }
    }

    pub(super) fn name(&mut self, chapter: Chapter) {
        if self.chapters.len() == 4 * RESOLUTION {
            // The last of each crowd stays, as it is the one that goes on for long.
            self.chapters.reverse();
            self.chapters.dedup_by_key(|chapter| chapter.position / self.interval);
            self.chapters.reverse();
        }
        self.chapters.push(chapter);
    }
}
