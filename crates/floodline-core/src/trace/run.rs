//! A method at work on a grid.

use std::sync::Arc;

use super::code::number_of;
use super::{CodeLine, Conclude, Counter, Engine, Event, GroundAt, Notation, Scene, Step, Store, Stride, Work};
use crate::grid::{Answer, Cell, Grid};

/// A slow method may take this many steps on any grid, or so many for each cell if that is more.
/// Binary search takes under 170 a cell, so a slow method never stops before the first correct one would end.
const LEAST_BUDGET: u64 = 10_000_000;
const BUDGET_PER_CELL: u64 = 200;

/// What a run needs to know of its problem and its method.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub ground: GroundAt,
    pub conclude: Conclude,
    /// A slow method stops at a step budget.
    pub is_slow: bool,
}

/// A lazy iterator over a method's steps. A clone carries on from the same place, and shares the grid.
///
/// ```
/// use std::sync::Arc;
/// use floodline_core::{Event, Grid, Problem};
///
/// let grid = Arc::new(Grid::new(1, 3, vec![1, 4, 2])?);
/// let dijkstra = Problem::find("ladder").and_then(|ladder| ladder.method("dijkstra")).unwrap();
/// let mut run = dijkstra.run(&grid)?;
/// let pops = run.by_ref().filter(|step| matches!(step.event, Event::Pop { .. })).count();
/// assert_eq!(pops, 3);
/// assert_eq!(run.answer().unwrap().to_string(), "3");
/// # Ok::<(), floodline_core::GridError>(())
/// ```
#[derive(Clone)]
pub struct Run {
    setup: Setup,
    grid: Arc<Grid>,
    engine: Box<dyn Engine>,
    code: Arc<[CodeLine]>,
    taken: u64,
    budget: u64,
    latest: Option<Step>,
    work: Work,
}

impl Iterator for Run {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.leap(1)
    }
}

impl Run {
    pub(crate) fn new(setup: Setup, grid: Arc<Grid>, engine: Box<dyn Engine>) -> Self {
        let per_cell = engine.budget_per_cell().or(setup.is_slow.then_some(BUDGET_PER_CELL));
        let budget = per_cell.map_or(u64::MAX, |steps| LEAST_BUDGET.max(steps * grid.len() as u64));
        let code = engine.code().into();
        Self { setup, grid, engine, code, taken: 0, budget, latest: None, work: Work::default() }
    }

    /// Takes from 1 to `most` steps, stopping after one that begins a chapter, and gives the last.
    pub(crate) fn leap(&mut self, most: u64) -> Option<Step> {
        if self.is_over() {
            return None;
        }
        let (taken, step) = match self.budget - 1 - self.taken {
            0 => {
                let line = self.latest.map_or(0, |step| step.line);
                (1, Step { event: Event::GiveUp, line, begins: Stride::Cell })
            }
            left => {
                let (taken, step) = self.engine.leap(most.min(left), &mut self.work)?;
                (taken, Step { event: step.event, line: number_of(&self.code, step.line), begins: step.begins })
            }
        };
        self.taken += taken;
        self.latest = Some(step);
        self.latest
    }

    /// Takes up to `steps` steps.
    pub fn advance(&mut self, steps: u64) {
        let target = self.taken.saturating_add(steps);
        while self.taken < target && self.leap(target - self.taken).is_some() {}
    }

    /// Runs to the end, and gives [`Run::answer`].
    pub fn finish(&mut self) -> Option<Answer> {
        self.advance(u64::MAX);
        self.answer()
    }

    /// How many steps have been taken.
    #[must_use]
    pub fn taken(&self) -> u64 {
        self.taken
    }

    /// The step that was taken last.
    #[must_use]
    pub fn latest(&self) -> Option<Step> {
        self.latest
    }

    /// Whether the last step has been taken.
    #[must_use]
    #[inline]
    pub fn is_over(&self) -> bool {
        matches!(self.latest, Some(Step { event: Event::Finish { .. } | Event::GiveUp, .. }))
    }

    /// The method's own answer: `None` before its end, and when a slow method ran out of steps.
    #[must_use]
    pub fn answer(&self) -> Option<Answer> {
        let has_finished = matches!(self.latest?.event, Event::Finish { .. });
        has_finished.then(|| self.engine.outcome().answer(&self.grid, self.setup.conclude))
    }

    /// The state after the latest step.
    #[must_use]
    pub fn scene(&self) -> Scene<'_> {
        Scene::new(self.setup.ground, &self.grid, &*self.engine)
    }

    /// The pseudocode that [`Step::line`] indexes.
    #[must_use]
    pub fn code(&self) -> Vec<CodeLine> {
        self.code.to_vec()
    }

    /// What the method's marks, numbers and arrows mean.
    #[must_use]
    pub fn notation(&self) -> Notation {
        self.engine.notation()
    }

    /// How much of each kind of work has been done.
    #[must_use]
    pub fn work(&self) -> Vec<(Counter, u64)> {
        self.engine.counters().iter().map(|&counter| (counter, self.work.get(counter))).collect()
    }

    /// The number of the step at which it gives up.
    pub(crate) fn budget(&self) -> u64 {
        self.budget
    }

    pub(crate) fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// The cells of all layers.
    pub(crate) fn states(&self) -> usize {
        self.grid.len() * self.scene().layers() as usize
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.engine.bytes()
    }

    pub(crate) fn stores(&mut self) -> Vec<&mut dyn Store> {
        self.engine.stores()
    }

    /// A clone whose stores are empty.
    pub(crate) fn bare_clone(&mut self) -> Self {
        let taken: Vec<_> = self.stores().into_iter().map(Store::take).collect();
        let bare = self.clone();
        self.stores().into_iter().zip(taken).for_each(|(store, taken)| store.put_back(taken));
        bare
    }

    /// Has the stores of a bare clone take over the memory of another run's. Wasm never gives memory back, and arrays
    /// that were freed and made again at each seek would not always find their old places.
    pub(crate) fn reuse(&mut self, mut spent: Self) {
        self.stores().into_iter().zip(spent.stores()).for_each(|(store, spent)| store.reuse(spent));
    }

    /// A clone, in the memory of a run that is no longer needed.
    pub(crate) fn clone_over(&mut self, spent: Self) -> Self {
        let mut copy = self.bare_clone();
        copy.reuse(spent);
        copy.stores().into_iter().zip(self.stores()).for_each(|(store, original)| store.copy(original));
        copy
    }

    pub(crate) fn due(&self) -> Vec<Cell> {
        self.engine.due()
    }

    pub(crate) fn gauge(&self) -> Option<i64> {
        self.engine.gauge()
    }
}
