//! Moments of a run, kept within a memory budget. Any step is a short replay from the nearest earlier one.
//!
//! A checkpoint is a clone of the run without its large arrays, and for each of those a patch on the checkpoint before.

use std::sync::Arc;

use crate::trace::{Patch, Run};

const MOST_CHECKPOINTS: usize = 1000;
/// A budget that has no room for this many gives way.
const FEWEST_CHECKPOINTS: usize = 8;

#[derive(Clone)]
struct Checkpoint {
    bare: Run,
    patches: Vec<Arc<dyn Patch>>,
    bytes: usize,
}

impl Checkpoint {
    fn new(bare: Run, patches: Vec<Arc<dyn Patch>>) -> Self {
        let bytes = bare.bytes() + patches.iter().map(|patch| patch.bytes()).sum::<usize>();
        Self { bare, patches, bytes }
    }

    fn cut(run: &mut Run, is_first: bool) -> Self {
        let patches = run.stores().into_iter().map(|store| store.cut(is_first)).collect();
        Self::new(run.bare_clone(), patches)
    }

    /// The same moment, with no need of the checkpoint just before it.
    fn absorbing(self, earlier: &Self) -> Self {
        let merged = |(nth, patch): (usize, Arc<dyn Patch>)| {
            if patch.is_whole() { patch } else { patch.after(&*earlier.patches[nth]) }
        };
        Self::new(self.bare, self.patches.into_iter().enumerate().map(merged).collect())
    }
}

/// A run that is being put together again, a patch at a time.
pub(super) struct Restoring {
    run: Run,
    /// Each with the number of its array. The last is done first.
    left: Vec<(usize, Task)>,
}

enum Task {
    MakeRoom(Arc<dyn Patch>),
    Apply(Arc<dyn Patch>),
}

impl Restoring {
    pub fn taken(&self) -> u64 {
        self.run.taken()
    }

    /// It must not have begun.
    pub fn reusing(mut self, spent: Option<Run>) -> Self {
        if let Some(spent) = spent {
            self.run.reuse(spent);
        }
        self
    }

    /// The run, however far it has got, for its memory.
    pub fn abandon(self) -> Run {
        self.run
    }

    /// Applies one patch, or gives the run if none is left.
    pub fn work(&mut self) -> Option<&mut Run> {
        let Some((nth, task)) = self.left.pop() else { return Some(&mut self.run) };
        match task {
            Task::MakeRoom(last) => self.run.stores()[nth].make_room(&*last),
            Task::Apply(patch) => self.run.stores()[nth].apply(&*patch),
        }
        None
    }

    pub fn finish(mut self) -> Run {
        while self.work().is_none() {}
        self.run
    }
}

#[derive(Clone)]
pub(super) struct Checkpoints {
    /// In order of position. The first is the run before any step, and always stays.
    kept: Vec<Checkpoint>,
    /// The least number of steps between two; it grows as they are thinned.
    spacing: u64,
    budget: usize,
    /// How many may still be dropped before the next is kept, which bounds the time that keeping one takes.
    droppable: u8,
}

impl Checkpoints {
    /// Every later checkpoint must be of this same `scout`, which knows what it has written since the last.
    pub fn new(scout: &mut Run, budget: usize) -> Self {
        // Replaying fewer steps than this costs less than restoring does.
        let spacing = (scout.states() as u64 / 32).max(1024);
        Self { kept: vec![Checkpoint::cut(scout, true)], spacing, budget, droppable: 0 }
    }

    /// The position at which the next is wanted.
    pub fn due(&self) -> u64 {
        self.kept.last().map_or(0, |last| last.bare.taken()) + self.spacing
    }

    /// A checkpoint of at most this size costs next to nothing, as one at the start of a new search does.
    fn bargain_bytes(&self) -> usize {
        self.budget / MOST_CHECKPOINTS / 4
    }

    pub fn keep(&mut self, scout: &mut Run) {
        while self.make_room() {}
        self.kept.push(Checkpoint::cut(scout, false));
        self.droppable = 12;
    }

    /// Drops one checkpoint if there are too many, and says so. That takes as long as making one, so it is done apart.
    pub fn make_room(&mut self) -> bool {
        let is_too_large = || self.kept.len() > FEWEST_CHECKPOINTS && self.bytes() > self.budget;
        let is_due = self.droppable > 0 && (self.kept.len() > MOST_CHECKPOINTS || is_too_large());
        self.droppable = if is_due { self.droppable - 1 } else { 0 };
        if is_due {
            self.thin();
        }
        is_due
    }

    /// Drops the checkpoint that leaves the smallest gap. Where it is memory that is short, a bargain stays.
    fn thin(&mut self) {
        let gap = |&nth: &usize| self.kept[nth + 1].bare.taken() - self.kept[nth - 1].bare.taken();
        let is_worth_dropping =
            |&nth: &usize| self.kept.len() > MOST_CHECKPOINTS || self.kept[nth].bytes > self.bargain_bytes();
        if let Some(nth) = (1..self.kept.len() - 1).filter(is_worth_dropping).min_by_key(gap) {
            self.spacing = self.spacing.max(gap(&nth) / 2);
            let (dropped, next) = (self.kept.remove(nth), self.kept.remove(nth));
            self.kept.insert(nth, next.absorbing(&dropped));
        }
    }

    fn up_to(&self, position: u64) -> &[Checkpoint] {
        &self.kept[..self.kept.partition_point(|kept| kept.bare.taken() <= position).max(1)]
    }

    /// The latest checkpoint at or before `position`, without its arrays.
    pub fn bare_before(&self, position: u64) -> &Run {
        &self.kept[self.up_to(position).len() - 1].bare
    }

    /// The same checkpoint, with the patches that make its arrays.
    pub fn before(&self, position: u64) -> Restoring {
        let (earlier, mut left) = (self.up_to(position), Vec::new());
        let latest = &earlier[earlier.len() - 1];
        for nth in 0..latest.patches.len() {
            for patch in earlier.iter().rev().map(|kept| &kept.patches[nth]) {
                left.push((nth, Task::Apply(Arc::clone(patch))));
                if patch.is_whole() {
                    break;
                }
            }
            left.push((nth, Task::MakeRoom(Arc::clone(&latest.patches[nth]))));
        }
        Restoring { run: latest.bare.clone(), left }
    }

    pub fn bytes(&self) -> usize {
        self.kept.iter().map(|kept| kept.bytes).sum()
    }
}
