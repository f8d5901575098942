//! Stills of a long run, taken while it is indexed, so that a hand on the timeline needs no replay.
//!
//! A still is the run's own scene at one step, sampled, and is kept as the samples that have changed since the still
//! before. So the film knows no method, and its size does not depend on the grid's.

use floodline_core::{Cell, Number, Reel, Run, Scene, Side};

use crate::ink::Ink;
use crate::lattice::Lattice;
use crate::samples::{Figure, Samples};
use crate::shades::Shades;
use crate::terrain::Terrain;
use crate::viewport::{Area, DrawError};

/// On fewer cells than this, in all layers, a seek takes less than a frame.
const FEWEST_FILMED: usize = 1 << 18;
/// In all the layers of a still.
const MOST_SAMPLES: usize = 1 << 16;
/// A timeline has about twice as many pixels as this.
const MOST_STILLS: usize = 384;
const MOST_BYTES: usize = 12 << 20;
const FIRST_SPACING: u64 = 1 << 14;

struct Still {
    step: u64,
    level: Option<Number>,
    sides: Vec<(Side, Option<u32>)>,
}

/// The samples of one layer, or of all as one.
struct Strip {
    layer: Option<u32>,
    inks: Reel<Ink>,
    figures: Reel<Figure>,
}

/// A run at evenly spaced steps, and at its end.
pub struct Film {
    pub(crate) lattice: Lattice,
    stills: Vec<Still>,
    strips: Vec<Strip>,
    /// The steps between two stills. It doubles when there are too many, so two films always have steps in common.
    spacing: u64,
    /// How many of the first stills keep to that spacing. The rest are dropped a few at a time.
    thinned: usize,
    is_complete: bool,
    scratch: Samples,
}

impl Film {
    /// For a run with this scene, unless it is too small to need one.
    pub(crate) fn new(scene: Scene<'_>, terrain: &Terrain) -> Option<Self> {
        let grid = scene.grid();
        if grid.graph().is_some() || grid.values().len() * (scene.layers() as usize) < FEWEST_FILMED {
            return None;
        }
        let apart = (0..scene.layers()).filter(|_| scene.layers() > 1).map(Some);
        let layers: Vec<_> = [None].into_iter().chain(apart).collect();
        let whole = |stride| Area { first: Cell::new(1, 1), last: Cell::new(grid.rows(), grid.cols()), stride };
        let area = (1..=grid.rows().max(grid.cols()))
            .map(whole)
            .find(|area| area.len() * scene.layers() as usize <= MOST_SAMPLES.max(layers.len()))?;
        let strip = |layer| Strip {
            layer,
            inks: Reel::new(Ink::default(), area.len()),
            figures: Reel::new(Figure::NONE, area.len()),
        };
        Some(Self {
            lattice: Lattice::new(grid, terrain, area),
            stills: Vec::new(),
            strips: layers.into_iter().map(strip).collect(),
            spacing: FIRST_SPACING,
            thinned: 0,
            is_complete: false,
            scratch: Samples::default(),
        })
    }

    /// The first step after `step` of which it wants a still.
    pub(crate) fn due_after(&self, step: u64) -> u64 {
        (step / self.spacing + 1) * self.spacing
    }

    /// Takes a still of the run, if one is due there.
    pub(crate) fn look_at(&mut self, run: &Run) {
        self.thin_a_little();
        let step = run.taken();
        let is_new = self.stills.last().is_none_or(|last| last.step < step);
        if !is_new || !(step.is_multiple_of(self.spacing) || run.is_over()) {
            return;
        }
        let scene = run.scene();
        for strip in &mut self.strips {
            // On a grid of this size, shades go by a set's number alone.
            self.lattice.sample(scene.in_layer(strip.layer), &Shades::default(), &mut self.scratch);
            strip.inks.record(&self.scratch.inks);
            strip.figures.record(&self.scratch.figures);
        }
        self.stills.push(Still { step, level: scene.level(), sides: scene.sides() });
        self.is_complete = run.is_over();
        let is_thinned = self.thinned + 2 >= self.stills.len();
        if is_thinned && (self.stills.len() > MOST_STILLS || self.bytes() > MOST_BYTES) {
            self.spacing *= 2;
            self.thinned = 0;
        }
    }

    /// Drops a still that the spacing has no place for. The last one stays, since the next is made from it.
    fn thin_a_little(&mut self) {
        while self.thinned + 1 < self.stills.len() && self.stills[self.thinned].step.is_multiple_of(self.spacing) {
            self.thinned += 1;
        }
        if self.thinned + 1 < self.stills.len() {
            self.stills.remove(self.thinned);
            for strip in &mut self.strips {
                strip.inks.remove(self.thinned);
                strip.figures.remove(self.thinned);
            }
        }
    }

    fn bytes(&self) -> usize {
        self.strips.iter().map(|strip| strip.inks.bytes() + strip.figures.bytes()).sum()
    }

    /// The latest step up to `step` of which there is a still. Any step past the run's end looks like its last.
    pub(crate) fn step_before(&self, step: u64) -> Option<u64> {
        self.place_before(step).map(|nth| if self.is_end(nth) { step } else { self.stills[nth].step })
    }

    fn place_before(&self, step: u64) -> Option<usize> {
        self.stills.partition_point(|still| still.step <= step).checked_sub(1)
    }

    fn is_end(&self, nth: usize) -> bool {
        self.is_complete && nth + 1 == self.stills.len()
    }

    /// Fills `samples` with a layer of the still of a step, and gives its sides.
    pub(crate) fn play(
        &self,
        step: u64,
        layer: Option<u32>,
        samples: &mut Samples,
    ) -> Result<&[(Side, Option<u32>)], DrawError> {
        let is_of_step = |&nth: &usize| self.stills[nth].step == step || self.is_end(nth);
        let nth = self.place_before(step).filter(is_of_step).ok_or(DrawError::NoStill)?;
        let strip = self.strips.iter().find(|strip| strip.layer == layer).unwrap_or(&self.strips[0]);
        strip.inks.play(nth, &mut samples.inks);
        strip.figures.play(nth, &mut samples.figures);
        samples.level = self.stills[nth].level;
        Ok(&self.stills[nth].sides)
    }
}
