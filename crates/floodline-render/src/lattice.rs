//! The cells at which an area is sampled.

use floodline_core::{Cell, Glance, Grid, Ground, Number, Role, Scene};

use crate::ink::Ink;
use crate::samples::{Figure, Samples};
use crate::shades::Shades;
use crate::terrain::Terrain;
use crate::viewport::Area;

/// A frontier that covers this many samples is plain to see without the cells between them.
const PLAIN_FRONTIER: usize = 12_000;
/// More entries than this would take too long to go through, so the samples have to do.
const MOST_LISTED: usize = 100_000;
/// The cells that are looked at in one call.
const BATCH: usize = 256;

pub struct Lattice {
    pub area: Area,
    /// Row by row.
    cells: Vec<Cell>,
    /// The places among them of the sources.
    sources: Vec<usize>,
    /// What each was made of when it was last looked at, and at which level.
    grounds: Vec<Ground>,
    level: Option<Number>,
}

impl Lattice {
    pub fn new(grid: &Grid, terrain: &Terrain, area: Area) -> Self {
        let mut cells = Vec::with_capacity(area.len());
        for row in area.rows() {
            cells.extend(area.cols().map(|col| Cell::new(row, col)));
        }
        if terrain.is_scattered(area) {
            for cell in &mut cells {
                *cell = scattered(*cell, area.stride, grid);
            }
        }
        let is_source = |&nth: &usize| grid.value(cells[nth]) == Terrain::SOURCE;
        let sources = if terrain.has_sources() { (0..cells.len()).filter(is_source).collect() } else { Vec::new() };
        Self { area, cells, sources, grounds: Vec::new(), level: None }
    }

    /// Every scene that it is given must be of the same problem and grid.
    pub fn sample(&mut self, scene: Scene<'_>, shades: &Shades, samples: &mut Samples) {
        if self.grounds.is_empty() || self.level != scene.level() {
            self.level = scene.level();
            self.grounds.clear();
            self.grounds.extend(self.cells.iter().map(|&cell| scene.ground(cell)));
        }
        samples.level = self.level;
        samples.inks.resize(self.cells.len(), Ink::default());
        samples.figures.resize(self.cells.len(), Figure::NONE);
        let mut glances = [Glance::default(); BATCH];
        let outputs = samples.inks.chunks_mut(BATCH).zip(samples.figures.chunks_mut(BATCH));
        for ((cells, grounds), (inks, figures)) in self.cells.chunks(BATCH).zip(self.grounds.chunks(BATCH)).zip(outputs)
        {
            scene.glance(cells, &mut glances);
            for (nth, ((ink, figure), (&ground, glance))) in
                inks.iter_mut().zip(figures).zip(grounds.iter().zip(&glances)).enumerate()
            {
                *ink = Ink::of(ground, glance.mark, shades);
                *figure = Figure::new(if ink.goes_by_heat() {
                    glance.mark.heat.into()
                } else if ink.is(Role::Flooded) {
                    glance.number - scene.grid().number(scene.grid().value(cells[nth]).into()).get()
                } else {
                    glance.number
                });
            }
        }
        for &nth in &self.sources {
            if !samples.inks[nth].is_frontier() {
                (samples.inks[nth], samples.figures[nth]) = (samples.inks[nth].at_source(), Figure::NONE);
            }
        }
        if self.area.stride > 1 && samples.frontier() < PLAIN_FRONTIER && scene.waiting() <= MOST_LISTED {
            // A thin frontier must not fall between two samples.
            scene.each_frontier_cell(|cell| {
                if let Some(nth) = self.area.sample_of(cell) {
                    (samples.inks[nth], samples.figures[nth]) = (samples.inks[nth].on_frontier(), Figure::NONE);
                }
            });
        }
    }
}

/// Some cell of the square at `corner`, always the same. Evenly spaced samples could miss all of a maze's walls.
fn scattered(corner: Cell, stride: u32, grid: &Grid) -> Cell {
    let mixed = corner.row.wrapping_mul(0x9E37_79B9) ^ corner.col.wrapping_mul(0x85EB_CA6B);
    let hash = (mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE35);
    let offset = |byte: u32| byte.saturating_mul(stride) / 256;
    Cell::new(
        (corner.row + offset(hash >> 24)).min(grid.rows()),
        (corner.col + offset(hash >> 16 & 0xFF)).min(grid.cols()),
    )
}
