//! Finds the step at which a cell changes, a stretch at a time so that the caller can stay responsive.

use serde::{Deserialize, Serialize};

use super::Timeline;
use crate::grid::{Cell, Node};
use crate::trace::{Ground, Label, Role, Run};

const FORWARD_STRETCH: u64 = 1 << 17;

/// What counts as a change of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Watch {
    /// Its number or its parents, or being reached at all.
    Value,
    /// That, or its ground, its role or its set.
    Anything,
}

/// How a stretch of a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "position", rename_all = "kebab-case")]
pub enum Search {
    /// The step with this number changes the cell.
    Found(u64),
    /// Nothing yet: search on from this position.
    Continue(u64),
    /// No step in that direction does.
    Exhausted,
}

#[derive(PartialEq)]
struct Sight {
    value: (bool, Option<Label>, Vec<Node>),
    rest: Option<(Ground, Role, Option<u32>)>,
}

impl Sight {
    fn of(run: &Run, cell: Cell, watch: Watch) -> Self {
        let scene = run.scene();
        let mark = scene.mark(cell);
        let rest = (watch == Watch::Anything).then(|| (scene.ground(cell), mark.role, mark.group));
        Self { value: (mark.role == Role::Untouched, scene.label(cell), scene.parents(cell)), rest }
    }

    /// Steps on until the cell looks different, but not past `end`.
    fn next_change(&mut self, run: &mut Run, cell: Cell, watch: Watch, end: u64) -> Option<u64> {
        while run.taken() < end && run.next().is_some() {
            let sight = Self::of(run, cell, watch);
            if sight != *self {
                *self = sight;
                return Some(run.taken());
            }
        }
        None
    }
}

impl Timeline {
    /// Moves the cursor on, to the next change of `cell` or to the end of a stretch.
    pub fn run_to_change(&mut self, cell: Cell, watch: Watch) -> Search {
        let end = self.cursor.taken() + FORWARD_STRETCH;
        match Sight::of(&self.cursor, cell, watch).next_change(&mut self.cursor, cell, watch, end) {
            Some(position) => Search::Found(position),
            None if self.cursor.is_over() => Search::Exhausted,
            None => Search::Continue(end),
        }
    }

    /// Looks for the last change of `cell` at or before `position`, back as far as one checkpoint. The cursor stays.
    pub fn last_change(&mut self, cell: Cell, watch: Watch, position: u64) -> Search {
        let Some(before) = position.checked_sub(1) else { return Search::Exhausted };
        self.index(position.saturating_sub(self.indexed()));
        let mut run = self.checkpoints.before(before).clone();
        let (from, mut sight) = (run.taken(), Sight::of(&run, cell, watch));
        let changes = std::iter::from_fn(|| sight.next_change(&mut run, cell, watch, position));
        changes.last().map_or(Search::Continue(from), Search::Found)
    }
}
