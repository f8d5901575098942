//! Seeking and stepping back, over any run.
//!
//! A log of 10⁸ steps does not fit in a tab, but a run is deterministic and can be cloned. So a scout runs ahead and
//! leaves checkpoints behind, and a seek replays from the nearest one.

mod checkpoints;
mod outline;
mod positions;
mod search;

use checkpoints::{Checkpoints, Restoring};
pub use outline::{Chapter, Outline};
use positions::Positions;
pub use search::{Search, Watch};

use crate::grid::Answer;
use crate::trace::{Run, Step, Stride};

/// A replay of this many steps is too short to notice.
const SHORT_REPLAY: u64 = 1 << 14;
/// The least that the trailer stays behind the cursor.
const LEAST_TRAIL: u64 = 1 << 10;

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
    /// A second run, a little behind where the cursor last landed or on its way to where it will. Whoever lands
    /// somewhere may step back, and this makes that cheap.
    trailer: Option<Restoring>,
    /// The scout once it has finished, until a trailer takes over its memory.
    spent: Option<Run>,
    /// The position of every chapter that the scout has passed.
    chapter_starts: Positions,
    outline: Outline,
}

impl Timeline {
    /// A timeline over a run that has not begun, with checkpoints of up to 48 bytes a cell in all.
    #[must_use]
    pub fn new(run: Run) -> Self {
        let budget = run.states().saturating_mul(48).clamp(8 << 20, 176 << 20);
        Self::with_budget(run, budget)
    }

    /// The same, with checkpoints of about `bytes` in all. Fewer bytes make seeks slower.
    #[must_use]
    pub fn with_budget(mut run: Run, bytes: usize) -> Self {
        let checkpoints = Checkpoints::new(&mut run, bytes);
        Self {
            cursor: run.clone(),
            scout: Ok(run),
            checkpoints,
            trailer: None,
            spent: None,
            chapter_starts: Positions::default(),
            outline: Outline::new(),
        }
    }

    /// A second timeline at the same step, which moves on its own. The two share the checkpoints made so far.
    #[must_use]
    pub fn fork(&self) -> Self {
        Self {
            cursor: self.cursor.clone(),
            scout: self.scout.clone(),
            checkpoints: self.checkpoints.clone(),
            trailer: None,
            spent: None,
            chapter_starts: self.chapter_starts.clone(),
            outline: self.outline.clone(),
        }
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
        self.index_and_look(steps, &mut |_| {});
    }

    /// The same, and then shows `look` the run where that has got to, unless it had all been indexed before.
    pub fn index_and_look(&mut self, steps: u64, look: &mut dyn FnMut(&Run)) {
        let Ok(scout) = &mut self.scout else { return };
        let end = scout.taken().saturating_add(steps);
        let states = scout.states() as u64;
        self.checkpoints.make_room();
        while scout.taken() < end && !scout.is_over() {
            let pause = end.min(self.outline.due()).min(self.checkpoints.due());
            if let Some(step) = scout.leap(pause.saturating_sub(scout.taken()))
                && step.begins == Stride::Chapter
            {
                let chapter_length = scout.taken() - self.outline.chapters.last().map_or(0, |last| last.position);
                // After a pass over the whole grid, a method is likely to be starting afresh.
                if chapter_length >= SHORT_REPLAY.max(states) {
                    self.checkpoints.keep(scout);
                }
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
        look(scout);
        if scout.is_over() {
            while self.checkpoints.make_room() {}
            let ending = Ending { total: scout.taken(), answer: scout.answer() };
            self.spent = std::mem::replace(&mut self.scout, Err(ending)).ok();
        }
    }

    /// Moves the cursor to just after step number `position`, or to the end. 0 is before the first step.
    pub fn seek(&mut self, position: u64) {
        if !self.is_replay_quicker(position) {
            self.index(position.saturating_sub(self.indexed()));
            let position = position.min(self.indexed());
            let behind = self.trail_to(position);
            let spent = std::mem::replace(&mut self.cursor, self.checkpoints.bare_before(0).clone());
            self.cursor = loop {
                if let Some(trailer) = self.bring_trailer(position, behind) {
                    break trailer.clone_over(spent);
                }
            };
        }
        self.cursor.advance(position.saturating_sub(self.cursor.taken()));
    }

    /// Does a little of the work of seeking to `position`, and leaves the cursor. True once that seek will be quick.
    pub fn approach(&mut self, position: u64) -> bool {
        if position > self.indexed() && self.ending().is_none() {
            self.index(SHORT_REPLAY.min(position - self.indexed()));
            return false;
        }
        let from = self.cursor.taken();
        let position = position.min(self.indexed());
        (from..=from + SHORT_REPLAY).contains(&position)
            || self.bring_trailer(position, self.trail_to(position)).is_some()
    }

    /// About how many steps can be replayed in the time that it takes to restore a checkpoint.
    fn restoring_cost(&self) -> u64 {
        SHORT_REPLAY.max(self.cursor.states() as u64 / 16)
    }

    fn is_replay_quicker(&self, position: u64) -> bool {
        let from = self.cursor.taken();
        let trailer = self.trailer.as_ref().map(Restoring::taken).filter(|&taken| taken <= position);
        from <= position
            && (position - from <= SHORT_REPLAY
                || position <= self.indexed()
                    && trailer.is_none_or(|taken| taken <= from + SHORT_REPLAY)
                    && self.checkpoints.bare_before(position).taken() <= from + self.restoring_cost())
    }

    /// How far behind `position` the trailer is to stop. Whoever goes back a little will do so again, and this balances
    /// the replays from the trailer against bringing up another.
    fn trail_to(&self, position: u64) -> u64 {
        let back = self.cursor.taken().checked_sub(position).filter(|&back| back < self.restoring_cost());
        back.map_or(0, |back| (4 * back * self.restoring_cost()).isqrt()).max(LEAST_TRAIL)
    }

    /// Does a little towards having the trailer at most so many steps `behind` a position, and gives it once it is.
    fn bring_trailer(&mut self, position: u64, behind: u64) -> Option<&mut Run> {
        let stop = position.saturating_sub(behind);
        let earliest = self.checkpoints.bare_before(stop).taken().saturating_sub(self.restoring_cost());
        let useless = self.trailer.take_if(|trailer| !(earliest..=position).contains(&trailer.taken()));
        let spent = useless.map(Restoring::abandon).or_else(|| self.spent.take());
        let run = self.trailer.get_or_insert_with(|| self.checkpoints.before(stop).reusing(spent)).work()?;
        run.advance(stop.saturating_sub(run.taken()).min(SHORT_REPLAY));
        (run.taken() >= stop).then_some(run)
    }

    /// Step number `position`, or the last one if there are fewer. The cursor stays.
    pub fn step_at(&mut self, position: u64) -> Option<Step> {
        self.index(position.saturating_sub(self.indexed()));
        let mut run = self.checkpoints.before(position).finish();
        run.advance(position - run.taken());
        run.latest()
    }

    /// Moves the cursor on by one step and gives it, unless the run is over.
    pub fn step(&mut self) -> Option<Step> {
        self.cursor.next()
    }

    /// Moves the cursor by `count` strides; backwards if that is negative.
    pub fn stride(&mut self, stride: Stride, count: i64) {
        let from = self.cursor.taken();
        let distance = count.unsigned_abs();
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

    fn chapter_from(&mut self, mut position: u64, count: i64) -> u64 {
        self.index(position.saturating_sub(self.indexed()));
        let mut skip = usize::try_from(count.unsigned_abs() - 1).unwrap_or(usize::MAX);
        if count < 0 {
            return self.chapter_starts.before(position).nth(skip).unwrap_or(0);
        }
        loop {
            for start in self.chapter_starts.after(position) {
                let Some(fewer) = skip.checked_sub(1) else { return start };
                skip = fewer;
            }
            if let Some(ending) = self.ending() {
                return ending.total;
            }
            position = self.indexed();
            self.index(SHORT_REPLAY);
        }
    }
}
