//! Counts islands again and again as the land changes: at each water level, or after each entry of a list.
//!
//! BFS must start afresh each time. Union-find carries on from the last count, as long as land is only ever added, so
//! it takes the levels from the highest down.

mod code;
mod schedule;

use std::sync::Arc;

use code::label;
use schedule::Occasion;

use super::bfs::{self, Bfs};
use super::sweep::{Plan, Sweep};
use crate::collections::Table;
use crate::grid::{Answer, Cell, Node, Number, narrow};
use crate::space::{GridSpace, Space};
use crate::trace::{
    Chapters, CodeLine, Counter, Engine, EngineStep, Event, Glance, Label, Mark, Notation, Outcome, Quantity, Round,
    Store, Stride, Structure, View, WINDOW,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    UnionFind,
    Afresh,
    /// Slip: the first level is that of the lowest cell.
    SkipsDryLevel,
    /// Slip: every entry adds an island, even one that names land.
    CountsRepeats,
}

#[derive(Clone)]
enum Counting {
    /// None before the first round.
    Afresh(Option<Bfs>),
    Sets(Sweep),
}

#[derive(Clone, Copy)]
enum Phase {
    Begin,
    Count(Occasion),
    Done,
}

#[derive(Clone)]
pub(crate) struct Rounds {
    space: GridSpace,
    variant: Variant,
    schedule: Arc<[Occasion]>,
    counting: Counting,
    /// The count of each round that is over.
    counts: Table<u32>,
    /// The first of those with the highest count.
    best: usize,
    /// The repeats that have been counted as islands.
    miscounted: u32,
    open_cells: u32,
    level: Option<i64>,
    phase: Phase,
}

impl Iterator for Rounds {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        match self.phase {
            Phase::Begin => Some(self.begin()),
            Phase::Count(occasion) => {
                let step = match &mut self.counting {
                    Counting::Afresh(search) => search.as_mut()?.next(),
                    Counting::Sets(sweep) => sweep.next(),
                }?;
                Some(match step.event {
                    Event::Finish { .. } => self.tally(occasion),
                    _ => EngineStep { begins: step.begins.min(Stride::Cell), ..step },
                })
            }
            Phase::Done => None,
        }
    }
}

/// A search of the land above a water level, or of what a list has named by a turn.
pub(crate) fn islands_at(space: &GridSpace, level: i64) -> Bfs {
    let search = Bfs::new(space.clone(), bfs::Variant::Plain, space.flip(level));
    if space.grid.days().is_some() { search } else { search.strictly() }
}

impl Rounds {
    pub fn new(space: GridSpace, variant: Variant) -> Self {
        let is_afresh = matches!(variant, Variant::Afresh | Variant::SkipsDryLevel);
        let schedule = if space.grid.days().is_some() {
            schedule::turns(&space.grid)
        } else {
            let levels =
                schedule::water_levels(&space.grid).into_iter().skip((variant == Variant::SkipsDryLevel).into());
            if is_afresh { levels.collect() } else { levels.rev().collect() }
        };
        let counting = if is_afresh {
            Counting::Afresh(None)
        } else {
            Counting::Sets(Sweep::new(space.clone(), Plan::new("", "")))
        };
        let counts = Table::new(0, 0);
        let phase = Phase::Begin;
        let open_cells = narrow(space.grid.open_cells().count());
        Self { space, variant, schedule, counting, counts, best: 0, miscounted: 0, open_cells, level: None, phase }
    }

    fn begin(&mut self) -> EngineStep {
        let Some(&occasion) = self.schedule.get(self.counts.len()) else {
            self.phase = Phase::Done;
            return Event::Finish { found: true }.opening(label::RETURN);
        };
        match &mut self.counting {
            Counting::Afresh(search) => {
                // The old search goes just before the new one comes, so that it leaves no hole in wasm's memory.
                *search = None;
                *search = Some(islands_at(&self.space, occasion.level));
            }
            Counting::Sets(sweep) => sweep.resume(occasion.land),
        }
        self.level = Some(occasion.level);
        self.phase = Phase::Count(occasion);
        let step = if self.is_list() { self.name_land(occasion) } else { self.set_water(occasion) };
        step.chapter_if(true)
    }

    fn name_land(&mut self, occasion: Occasion) -> EngineStep {
        let cell = self.space.grid.cell(occasion.named as usize);
        let is_repeat = i64::from(self.space.grid.value(cell)) != occasion.level;
        let is_miscounted = is_repeat && self.variant == Variant::CountsRepeats;
        self.miscounted += u32::from(is_miscounted);
        let turn = narrow(self.counts.len() + 1);
        Event::Land { cell, turn, is_repeat, is_miscounted }.opening(label::BEGIN)
    }

    fn set_water(&self, occasion: Occasion) -> EngineStep {
        let flooded = self.open_cells - occasion.land;
        Event::Water { level: self.number(occasion.level), flooded, dry: occasion.land }.opening(label::BEGIN)
    }

    #[cold]
    fn tally(&mut self, occasion: Occasion) -> EngineStep {
        let islands = match &self.counting {
            Counting::Afresh(search) => search.as_ref().map_or(0, Bfs::searches),
            Counting::Sets(sweep) => sweep.sets() + self.miscounted,
        };
        if islands > self.most() {
            self.best = self.counts.len();
        }
        self.counts.push(islands);
        self.phase = Phase::Begin;
        Event::Tally { level: self.number(occasion.level), islands, most: self.most() }.opening(label::TALLY)
    }

    fn most(&self) -> u32 {
        self.counts.get(self.best).copied().unwrap_or(0)
    }

    fn is_list(&self) -> bool {
        self.space.grid.days().is_some()
    }

    fn number(&self, level: i64) -> Number {
        Number::new(level, self.space.grid.decimals())
    }

    fn round(&self, nth: usize) -> Round {
        Round { level: self.number(self.schedule[nth].level), islands: self.counts[nth] }
    }

    fn inner(&self) -> Option<&dyn Engine> {
        match &self.counting {
            Counting::Afresh(search) => search.as_ref().map(|search| search as &dyn Engine),
            Counting::Sets(sweep) => Some(sweep),
        }
    }
}

impl Engine for Rounds {
    fn outcome(&self) -> Outcome {
        if self.is_list() {
            Outcome::Answer(Answer::List(self.counts.to_vec()))
        } else {
            Outcome::Value(Some(self.most().into()))
        }
    }

    fn code(&self) -> Vec<CodeLine> {
        self.listing()
    }

    fn notation(&self) -> Notation {
        let notation = match &self.counting {
            Counting::Afresh(_) => {
                Notation { label: Some(Quantity::Island), ..bfs::notation(&self.space, bfs::Variant::Plain) }
            }
            Counting::Sets(sweep) => sweep.notation(),
        };
        Notation { chapters: Chapters::Levels, ..notation }
    }

    fn counters(&self) -> &'static [Counter] {
        match self.counting {
            Counting::Afresh(_) => &[Counter::Rounds, Counter::Pops, Counter::Looks],
            Counting::Sets(_) => &[Counter::Rounds, Counter::Unions, Counter::Hops, Counter::Compressions],
        }
    }

    fn bytes(&self) -> usize {
        self.inner().map_or(0, Engine::bytes) + self.counts.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        let mut stores: Vec<&mut dyn Store> = vec![&mut self.counts];
        match &mut self.counting {
            Counting::Afresh(search) => stores.extend(search.iter_mut().flat_map(Engine::stores)),
            Counting::Sets(sweep) => stores.extend(sweep.stores()),
        }
        stores
    }

    fn due(&self) -> Vec<Cell> {
        self.inner().map_or_else(Vec::new, Engine::due)
    }

    /// A level takes at most 6 steps a cell, so this is enough for the judge's 100 heights, and ends a run on terrain
    /// with many thousands.
    fn budget_per_cell(&self) -> Option<u64> {
        (matches!(self.counting, Counting::Afresh(_)) && !self.is_list()).then_some(700)
    }

    fn gauge(&self) -> Option<i64> {
        let unit = 10_i64.pow(self.space.grid.decimals().into());
        self.counts.last().map(|&islands| i64::from(islands) * unit)
    }
}

impl View for Rounds {
    fn mark(&self, cell: Cell) -> Mark {
        self.inner().map_or_else(Mark::default, |inner| inner.mark(cell))
    }

    fn glance(&self, cells: &[Cell], glances: &mut [Glance]) {
        match self.inner() {
            Some(inner) => inner.glance(cells, glances),
            None => glances.fill(Glance::new(Mark::default(), || None)),
        }
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.inner()?.label(cell)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.inner().map_or_else(Vec::new, |inner| inner.parents(cell))
    }

    fn level(&self) -> Option<i64> {
        self.level
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        if let Some(inner) = self.inner() {
            inner.each_frontier_cell(visit);
        }
    }

    fn structures(&self, pointed: Option<Cell>) -> Vec<Structure> {
        let len = self.counts.len();
        let latest = (len.saturating_sub(WINDOW)..len).map(|nth| self.round(nth)).collect();
        let most = (len > 0 && !self.is_list()).then(|| self.round(self.best));
        let mut structures = vec![Structure::Rounds { len, latest, most }];
        match self.inner() {
            Some(inner) => structures.extend(inner.structures(pointed)),
            None => structures.push(Structure::Queue { len: 0, entries: Vec::new() }),
        }
        structures
    }
}
