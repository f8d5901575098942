//! Paints samples, a pixel each, for grids too large to draw shape by shape.

use std::ops::Range;

use floodline_core::{Grid, Ground, Role};

use crate::backdrop::Backdrop;
use crate::colour::{BLACK, FULL, WHITE, mix, rgba};
use crate::contours::Contours;
use crate::ink::Ink;
use crate::palette::{Colours, Palette, share_of};
use crate::samples::Samples;
use crate::terrain::Terrain;
use crate::viewport::Area;

const CONTOUR_SHADE: u32 = FULL / 4;
/// The pixels of a row that are repainted together.
const SPAN: usize = 32;

/// The colours for one picture.
#[derive(PartialEq)]
pub struct Brush {
    /// Each ink's, from low to high.
    ramps: [[u32; 2]; Ink::COUNT],
    /// For settled cells that are shaded by their numbers.
    history: Option<(Contours, [u32; 2])>,
    rim: u32,
    has_regions: bool,
}

impl Brush {
    pub fn new(palette: &Palette, terrain: &Terrain, samples: &Samples, area: Area) -> Self {
        let colours = &palette.colours;
        let mut ramps = [[0; 2]; Ink::COUNT];
        for (ramp, ink) in ramps.iter_mut().zip(Ink::all()) {
            *ramp = [0, FULL].map(|share| {
                solid_colour(colours, terrain, ink).unwrap_or_else(|| palette.colour(ink, share, None, terrain))
            });
        }
        let history = colours.history.and_then(|ramp| {
            let contours = Contours::of(samples, !terrain.is_scattered(area))?;
            let wet = |colour| if contours.is_under_water { mix(colour, colours.water[0], FULL / 2) } else { colour };
            Some((contours, ramp.map(wet)))
        });
        let has_regions = samples.inks.iter().fold(false, |found, ink| found | ink.is_region());
        Self { ramps, history, rim: colours.route, has_regions }
    }

    /// Paints some columns of the row whose first sample is number `first`. A pixel depends on its own sample, and on
    /// those to the left of it and above.
    pub fn paint(
        &self,
        pixels: &mut [[u8; 4]],
        first: usize,
        cols: Range<usize>,
        samples: &Samples,
        backdrop: &Backdrop,
    ) {
        let width = pixels.len();
        let (inks, figures) = (&samples.inks[first..][..width], &samples.figures[first..][..width]);
        let (altitudes, light) = (&backdrop.altitudes[first..][..width], &backdrop.light[first..][..width]);
        let above = first.saturating_sub(width);
        let (inks_above, figures_above) = (&samples.inks[above..][..width], &samples.figures[above..][..width]);
        for col in cols {
            let (ink, figure, left) = (inks[col], figures[col], col.saturating_sub(1));
            let mut colour = match self.history {
                Some((contours, [low, high])) if ink.takes_contours() && !figure.get().is_nan() => {
                    let is_line = inks[left].takes_contours() & contours.part(figure, figures[left])
                        | inks_above[col].takes_contours() & contours.part(figure, figures_above[col]);
                    mix(mix(low, high, contours.share(figure)), BLACK, CONTOUR_SHADE * u32::from(is_line))
                }
                _ => {
                    let [low, high] = self.ramps[ink.index()];
                    mix(low, high, if ink.goes_by_heat() { share_of(figure.get()) } else { altitudes[col].into() })
                }
            };
            // A region has no colour of its own, so its rim is drawn.
            if self.has_regions && [inks[left], inks_above[col]].iter().any(|it| it.is_region() != ink.is_region()) {
                colour = mix(colour, self.rim, FULL / 2);
            }
            let light = if ink.is_frontier() { 0 } else { light[col] };
            pixels[col] = rgba(mix(colour, if light > 0 { WHITE } else { BLACK }, light.unsigned_abs().into()));
        }
    }
}

/// The colour that stands in an image for what a large cell shows by a shape.
fn solid_colour(colours: &Colours, terrain: &Terrain, ink: Ink) -> Option<u32> {
    let is_maze_wall = ink.ground() == Ground::Wall && terrain.is_map();
    match ink.role() {
        _ if ink.is_source() => Some(colours.route),
        Role::Frontier => Some(colours.frontier),
        Role::Opened => Some(colours.broken),
        Role::Untouched if is_maze_wall => Some(colours.faint_wall),
        _ => is_maze_wall.then_some(colours.faint_entered_wall),
    }
}

/// An image that is kept from frame to frame, so that a step repaints only what it has changed.
pub struct Raster {
    pub area: Area,
    backdrop: Backdrop,
    /// What the pixels were painted from and with.
    samples: Samples,
    brush: Option<Brush>,
    pub pixels: Vec<[u8; 4]>,
}

impl Raster {
    pub fn new(grid: &Grid, terrain: &Terrain, area: Area) -> Self {
        let backdrop = Backdrop::lit(grid, terrain, area);
        Self { area, backdrop, samples: Samples::default(), brush: None, pixels: vec![[0; 4]; area.len()] }
    }

    pub fn inks(&self) -> &[Ink] {
        &self.samples.inks
    }

    /// Takes the samples, and leaves its former ones in their place. Gives the number of pixels that it has painted.
    pub fn show(&mut self, samples: &mut Samples, palette: &Palette, terrain: &Terrain) -> usize {
        std::mem::swap(&mut self.samples, samples);
        let (old, new) = (&*samples, &self.samples);
        let brush = Brush::new(palette, terrain, new, self.area);
        let is_all_new = self.brush.as_ref() != Some(&brush);
        let width = self.area.width() as usize;
        let mut painted = 0;
        for (pixels, first) in self.pixels.chunks_exact_mut(width).zip((0usize..).step_by(width)) {
            let above = first.saturating_sub(width);
            let has_changed = |cols: Range<usize>| {
                is_all_new
                    || new.differs_from(old, first + cols.start.saturating_sub(1)..first + cols.end)
                    || new.differs_from(old, above + cols.start..above + cols.end)
            };
            if !has_changed(0..width) {
                continue;
            }
            for cols in (0..width).step_by(SPAN).map(|start| start..width.min(start + SPAN)) {
                if has_changed(cols.clone()) {
                    painted += cols.len();
                    brush.paint(pixels, first, cols, new, &self.backdrop);
                }
            }
        }
        self.brush = Some(brush);
        painted
    }
}
