//! Seeking and stepping back, over any run.
//!
//! A log of 10⁸ steps does not fit in a tab, but a run is deterministic and can be cloned. So a scout runs ahead and
//! leaves clones behind, and a seek replays from the nearest one.

mod checkpoints;
mod outline;
mod question;
mod search;

use checkpoints::Checkpoints;
pub use outline::{Chapter, Outline};
pub use question::{Ask, Question};
pub use search::{Search, Watch};

use crate::grid::Answer;
use crate::trace::{Run, Step, Stride};

/// A replay of this many steps is too short to notice.
const SHORT_REPLAY: u64 = 1 << 14;

/// How a run ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The number of its last step.
    pub total: u64,
    /// Its own answer; `None` when a slow method ran out of steps.
    pub answer: Option<Answer>,
}

/// A run with a cursor that moves both ways.
///
/// ```
/// use std::sync::Arc;
/// use floodline_core::{Grid, Problem, Timeline};
///
/// let grid = Arc::new(Grid::new(2, 2, vec![4, 3, 2, 1])?);
/// let memo = Problem::find("downhill").and_then(|downhill| downhill.method("memo")).unwrap();
/// let mut timeline = Timeline::new(memo.run(&grid)?);
/// timeline.seek(u64::MAX);
/// assert!(timeline.cursor().is_over());
/// timeline.seek(3);
/// assert_eq!(timeline.cursor().latest(), memo.run(&grid)?.nth(2));
/// # Ok::<(), floodline_core::GridError>(())
/// ```
pub struct Timeline {
    cursor: Run,
    scout: Result<Run, Ending>,
    checkpoints: Checkpoints,
    /// The position of every chapter that the scout has passed.
    chapter_starts: Vec<u64>,
    outline: Outline,
}

impl Timeline {
    /// A timeline over a run that has not begun, with checkpoints of up to 128 bytes a cell in all.
    #[must_use]
    pub fn new(run: Run) -> Self {
        let budget = (128 * run.grid().len()).clamp(8 << 20, 768 << 20);
        Self::with_budget(run, budget)
    }

    /// The same, with checkpoints of about `bytes` in all. Fewer bytes make seeks slower.
    #[must_use]
    pub fn with_budget(run: Run, bytes: usize) -> Self {
        let checkpoints = Checkpoints::new(run.clone(), bytes);
        Self { scout: Ok(run.clone()), cursor: run, checkpoints, chapter_starts: Vec::new(), outline: Outline::new() }
    }

    /// The run at the cursor.
    #[must_use]
    pub fn cursor(&self) -> &Run {
        &self.cursor
    }

    /// How the run ends, once it has all been indexed.
    #[must_use]
    pub fn ending(&self) -> Option<&Ending> {
        self.scout.as_ref().err()
    }

    /// How many steps have been indexed. Seeks among them are quick.
    #[must_use]
    pub fn indexed(&self) -> u64 {
        self.scout.as_ref().map_or_else(|ending| ending.total, Run::taken)
    }

    /// The chapters and the graph of what has been indexed.
    #[must_use]
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Indexes up to `steps` more steps.
    pub fn index(&mut self, steps: u64) {
        let Ok(scout) = &mut self.scout else { return };
        let end = scout.taken().saturating_add(steps);
        while scout.taken() < end && !scout.is_over() {
            let pause = end.min(self.outline.due()).min(self.checkpoints.due());
            if let Some(step) = scout.leap(pause.saturating_sub(scout.taken()))
                && step.begins == Stride::Chapter
            {
                self.chapter_starts.push(scout.taken());
                self.outline.name(Chapter { position: scout.taken(), step });
            }
            if scout.taken() >= self.outline.due() {
                self.outline.plot(scout);
            }
            if scout.taken() >= self.checkpoints.due() {
                self.checkpoints.keep(scout);
            }
        }
        if scout.is_over() {
            self.scout = Err(Ending { total: scout.taken(), answer: scout.answer() });
        }
    }

    /// Moves the cursor to just after step number `position`, or to the end. 0 is before the first step.
    pub fn seek(&mut self, position: u64) {
        let from = self.cursor.taken();
        if !(from..=from + SHORT_REPLAY).contains(&position) {
            self.index(position.saturating_sub(self.indexed()));
            let checkpoint = self.checkpoints.before(position);
            if position < from || checkpoint.taken() > from + SHORT_REPLAY {
                self.cursor = checkpoint.clone();
            }
        }
        // Whoever lands somewhere may step back, and whoever went back a little will do so again: clones close behind
        // make that cheap.
        let back = from.checked_sub(position).filter(|back| (1..64 * SHORT_REPLAY).contains(back));
        let far_behind = back.map(|back| 16 * back.max(SHORT_REPLAY / 2));
        for behind in far_behind.into_iter().chain([SHORT_REPLAY / 2]) {
            let replay = position.min(self.indexed()).saturating_sub(self.cursor.taken());
            if replay > 2 * behind && (back.is_some() || replay > 4 * SHORT_REPLAY) {
                self.cursor.advance(replay - behind);
                self.checkpoints.keep_nearby(&self.cursor);
            }
        }
        self.cursor.advance(position.saturating_sub(self.cursor.taken()));
    }

    /// Step number `position`, or the last one if there are fewer. The cursor stays.
    pub fn step_at(&mut self, position: u64) -> Option<Step> {
        self.index(position.saturating_sub(self.indexed()));
        let mut run = self.checkpoints.before(position).clone();
        run.advance(position - run.taken());
        run.latest()
    }

    /// Moves the cursor by `count` strides; backwards if that is negative.
    pub fn stride(&mut self, stride: Stride, count: i64) {
        let (from, distance) = (self.cursor.taken(), count.unsigned_abs());
        let position = match (stride, count < 0) {
            _ if count == 0 => return,
            (Stride::Step, _) => from.saturating_add_signed(count),
            (Stride::Cell, false) => return self.pass_cells(distance),
            (Stride::Cell, true) => self.cell_before(from, distance),
            (Stride::Chapter, _) => self.chapter_from(from, count),
        };
        self.seek(position);
    }

    fn pass_cells(&mut self, mut cells: u64) {
        while cells > 0
            && let Some(step) = self.cursor.next()
        {
            cells -= u64::from(step.begins >= Stride::Cell);
        }
    }

    /// Replays ever longer stretches before `position` until enough cells begin in one.
    fn cell_before(&mut self, position: u64, cells: u64) -> u64 {
        let mut stretch = cells.saturating_mul(32);
        loop {
            let from = position.saturating_sub(stretch);
            self.seek(from);
            let steps = (from + 1..position).zip(self.cursor.by_ref());
            let starts: Vec<u64> = steps.filter(|(_, step)| step.begins >= Stride::Cell).map(|(at, _)| at).collect();
            match usize::try_from(cells - 1).ok().and_then(|nth| starts.iter().rev().nth(nth)) {
                Some(&start) => return start,
                None if from == 0 => return 0,
                None => stretch = stretch.saturating_mul(8),
            }
        }
    }

    fn chapter_from(&mut self, position: u64, count: i64) -> u64 {
        self.index(position.saturating_sub(self.indexed()));
        let skip = usize::try_from(count.unsigned_abs() - 1).unwrap_or(usize::MAX);
        if count < 0 {
            let earlier = &self.chapter_starts[..self.chapter_starts.partition_point(|&start| start < position)];
            return earlier.iter().rev().nth(skip).copied().unwrap_or(0);
        }
        let first_later = self.chapter_starts.partition_point(|&start| start <= position);
        loop {
            match (self.chapter_starts[first_later..].get(skip), self.ending()) {
                (Some(&start), _) => return start,
                (None, Some(ending)) => return ending.total,
                (None, None) => self.index(SHORT_REPLAY),
            }
        }
    }
}
