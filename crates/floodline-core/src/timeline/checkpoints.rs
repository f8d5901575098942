//! Clones of a run, kept within a memory budget. Any step is a short replay from the nearest earlier one.

use crate::trace::Run;

const MOST_CHECKPOINTS: usize = 400;
/// The clones that are kept near the cursor, beyond the budget.
const MOST_NEARBY: usize = 2;

pub(super) struct Checkpoints {
    /// In order of position. The first is the run before any step, and always stays.
    spaced: Vec<Run>,
    /// Left behind by seeks, oldest first.
    nearby: Vec<Run>,
    /// The least number of steps between two spaced ones; it grows as they are thinned.
    spacing: u64,
    budget: usize,
}

impl Checkpoints {
    pub fn new(first: Run, budget: usize) -> Self {
        // Replaying fewer steps than this costs less than a clone does.
        let spacing = (first.grid().len() as u64 / 4).max(1024);
        Self { spaced: vec![first], nearby: Vec::new(), spacing, budget }
    }

    /// The position at which the next spaced clone is wanted.
    pub fn due(&self) -> u64 {
        self.spaced.last().map_or(0, Run::taken) + self.spacing
    }

    pub fn keep(&mut self, run: &Run) {
        // Thinning first lets the clone reuse the memory.
        while self.spaced.len() > 1
            && (self.spaced.len() >= MOST_CHECKPOINTS || self.bytes() + run.bytes() > self.budget)
        {
            self.thin(run.taken());
        }
        self.spaced.push(run.clone());
    }

    /// Drops the clone that leaves the smallest gap for the memory that it frees.
    fn thin(&mut self, newest: u64) {
        let gap = |nth: usize| self.spaced.get(nth + 1).map_or(newest, Run::taken) - self.spaced[nth - 1].taken();
        let loss = |&nth: &usize| (u128::from(gap(nth)) << 32) / self.spaced[nth].bytes() as u128;
        if let Some(nth) = (1..self.spaced.len()).min_by_key(loss) {
            self.spacing = self.spacing.max(gap(nth) / 2);
            self.spaced.remove(nth);
        }
    }

    /// Keeps a clone for the seeks that are likely to follow, in place of one that lies beyond it or else the oldest.
    pub fn keep_nearby(&mut self, run: &Run) {
        if self.nearby.len() == MOST_NEARBY {
            let passed = self.nearby.iter().position(|kept| kept.taken() > run.taken());
            self.nearby.remove(passed.unwrap_or(0));
        }
        self.nearby.push(run.clone());
    }

    /// The latest clone at or before `position`.
    pub fn before(&self, position: u64) -> &Run {
        let earlier = self.spaced.iter().chain(&self.nearby).filter(|run| run.taken() <= position);
        earlier.max_by_key(|run| run.taken()).unwrap_or(&self.spaced[0])
    }

    pub fn bytes(&self) -> usize {
        self.spaced.iter().map(Run::bytes).sum()
    }
}
