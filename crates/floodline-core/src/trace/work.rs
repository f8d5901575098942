//! Counts the work of a run from its steps, so that no engine can miscount.

use serde::Serialize;

use crate::trace::{Event, Followed, Looked, Moved, Passed, Relaxed, Returned};

/// A kind of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Counter {
    /// Entries taken from a heap or a queue.
    Pops,
    /// Entries put into one.
    Pushes,
    /// Neighbours looked at.
    Looks,
    /// Guesses of a binary search.
    Guesses,
    /// Steps taken towards a root.
    Hops,
    /// Parents shortened to the root.
    Compressions,
    /// Sets merged.
    Unions,
    /// Calls of the DFS.
    Calls,
    /// Calls answered from memory.
    Recalls,
    /// Cells passed by a scan of the whole grid.
    Scans,
    /// Levels, turns or choices of walls that have been tried.
    Rounds,
}

#[derive(Clone, Default)]
pub struct Work([u64; Counter::Rounds as usize + 1]);

impl Work {
    pub fn get(&self, counter: Counter) -> u64 {
        self.0[counter as usize]
    }

    #[inline(always)]
    pub fn count(&mut self, event: &Event) {
        let mut add = |counter: Counter, happened: bool| self.0[counter as usize] += u64::from(happened);
        let mut look = |pushed: bool| {
            add(Counter::Looks, true);
            add(Counter::Pushes, pushed);
        };
        match *event {
            Event::Relax { outcome, .. } => look(outcome == Relaxed::Improved),
            Event::Look { outcome, .. } => look(outcome == Looked::Queued),
            Event::Pass { outcome, .. } => look(outcome == Passed::First),
            Event::Move { outcome, .. } => look(matches!(outcome, Moved::Reached | Moved::QueuedAgain)),
            Event::Follow { outcome, .. } => look(matches!(outcome, Followed::New | Followed::QueuedAgain)),
            Event::Release { left, .. } => look(left == 0),
            Event::NotLower { .. } | Event::NotHigher { .. } | Event::LookOut { .. } | Event::Unreached { .. } => {
                look(false);
            }
            Event::Scan { .. } | Event::Relabel { .. } => add(Counter::Scans, true),
            Event::Try { .. } | Event::Water { .. } | Event::Land { .. } | Event::Round { .. } => {
                add(Counter::Rounds, true);
            }
            Event::Push { .. } | Event::Begin { .. } | Event::Source { .. } | Event::Root { .. } => {
                add(Counter::Pushes, true);
            }
            Event::Seed { outcome, .. } => add(Counter::Pushes, outcome == Looked::Queued),
            Event::Pop { .. }
            | Event::SkipStale { .. }
            | Event::Dequeue { .. }
            | Event::Take { .. }
            | Event::Expand { .. } => {
                add(Counter::Pops, true);
            }
            // A turn is one or the other, and an engine shows only its own counter.
            Event::Visit { .. } => {
                add(Counter::Pops, true);
                add(Counter::Calls, true);
            }
            Event::Probe { .. } => add(Counter::Guesses, true),
            Event::Find { from, to, .. } => add(Counter::Hops, from != to),
            Event::Compress { .. } => add(Counter::Compressions, true),
            Event::Union { .. }
            | Event::UnionByRank { .. }
            | Event::Graft { .. }
            | Event::Seen { is_skipped: false, .. } => add(Counter::Unions, true),
            Event::Call { .. } => add(Counter::Calls, true),
            Event::Return { reason, .. } => add(Counter::Recalls, reason == Returned::Remembered),
            _ => {}
        }
    }
}
