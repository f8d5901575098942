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

/// What a search keeps its eye on.
#[derive(Clone, Copy)]
struct Watched {
    cell: Cell,
    layer: Option<u32>,
    watch: Watch,
}

impl Sight {
    fn of(run: &Run, Watched { cell, layer, watch }: Watched) -> Self {
        let scene = run.scene().in_layer(layer);
        let mark = scene.mark(cell);
        let rest = (watch == Watch::Anything).then(|| (scene.ground(cell), mark.role, mark.group));
        Self { value: (mark.role == Role::Untouched, scene.label(cell), scene.parents(cell)), rest }
    }

    /// Steps on until the cell looks different, but not past `end`.
    fn next_change(&mut self, run: &mut Run, watched: Watched, end: u64) -> Option<u64> {
        while run.taken() < end && run.next().is_some() {
            let sight = Self::of(run, watched);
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
    /// It looks at the cell in one `layer`; with `None`, in all layers seen as one.
    pub fn run_to_change_in(&mut self, cell: Cell, layer: Option<u32>, watch: Watch) -> Search {
        let watched = Watched { cell, layer, watch };
        let end = self.cursor.taken() + FORWARD_STRETCH;
        match Sight::of(&self.cursor, watched).next_change(&mut self.cursor, watched, end) {
            Some(position) => Search::Found(position),
            None if self.cursor.is_over() => Search::Exhausted,
            None => Search::Continue(end),
        }
    }

    /// Looks for the last change of `cell` at or before `position`, back as far as one checkpoint. The cursor stays.
    /// `layer` is as for [`Timeline::run_to_change_in`].
    pub fn last_change_in(&mut self, cell: Cell, layer: Option<u32>, watch: Watch, position: u64) -> Search {
        let Some(before) = position.checked_sub(1) else { return Search::Exhausted };
        self.index(position.saturating_sub(self.indexed()));
        let watched = Watched { cell, layer, watch };
        let mut run = self.checkpoints.before(before).finish();
        let from = run.taken();
        let mut sight = Sight::of(&run, watched);
        let changes = std::iter::from_fn(|| sight.next_change(&mut run, watched, position));
        changes.last().map_or(Search::Continue(from), Search::Found)
    }
}
