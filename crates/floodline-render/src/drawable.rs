//! A scene, with what is remembered from one of its frames to the next.

use floodline_core::read::Layout;
use floodline_core::{Scene, Side, Timeline};

use crate::film::Film;
use crate::lattice::Lattice;
use crate::lines::LineCache;
use crate::palette::Colours;
use crate::raster::Raster;
use crate::samples::Samples;
use crate::scale::ScaleCache;
use crate::shades::Shades;
use crate::terrain::Terrain;
use crate::viewport::{Area, DrawError, Viewport};

/// What a run or a proof gives to be drawn.
pub struct Drawable<'a> {
    /// All its layers.
    pub scene: Scene<'a>,
    /// It changes whenever the scene does.
    pub version: u64,
    /// One for each run or proof.
    pub cache: &'a mut DrawingCache,
    /// The shades of its sets.
    pub shades: &'a Shades,
}

impl Drawable<'_> {
    /// The area of a viewport's samples.
    pub(crate) fn area(&self, viewport: &Viewport) -> Result<Area, DrawError> {
        match viewport.still {
            Some(_) => Ok(self.cache.film()?.lattice.area),
            None => Area::new(self.scene, viewport),
        }
    }

    /// Fills the cache's samples with a layer of the scene, or of the viewport's still. Gives the sides of either.
    pub(crate) fn sample(
        &mut self,
        viewport: &Viewport,
        layer: Option<u32>,
    ) -> Result<Vec<(Side, Option<u32>)>, DrawError> {
        let area = self.area(viewport)?;
        let DrawingCache { layout, terrain, film, lattice, samples, .. } = &mut *self.cache;
        if let Some((film, step)) = film.as_ref().zip(viewport.still) {
            return Ok(film.play(step, layer, samples)?.to_vec());
        }
        let terrain = terrain.get_or_insert_with(|| Terrain::of(self.scene.grid(), *layout));
        lattice.take_if(|lattice| lattice.area != area);
        let lattice = lattice.get_or_insert_with(|| Lattice::new(self.scene.grid(), terrain, area));
        lattice.sample(self.scene.in_layer(layer), self.shades, samples);
        Ok(self.scene.sides())
    }
}

/// A layer's latest image.
pub(crate) struct Painted {
    pub layer: Option<u32>,
    /// The version of the scene that it shows; none if it shows a still.
    pub version: Option<u64>,
    pub colours: Colours,
    pub raster: Raster,
}

/// What is too slow to work out again for each frame.
pub struct DrawingCache {
    pub(crate) layout: Layout,
    pub(crate) terrain: Option<Terrain>,
    pub(crate) lines: LineCache,
    pub(crate) painted: Vec<Painted>,
    pub(crate) samples: Samples,
    pub(crate) scale: ScaleCache,
    lattice: Option<Lattice>,
    film: Option<Film>,
}

impl DrawingCache {
    /// An empty one, for scenes of the same problem.
    #[must_use]
    pub fn fresh(&self) -> Self {
        Self::new(self.layout)
    }

    /// An empty one, for scenes of a problem with this layout.
    #[must_use]
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            terrain: None,
            lines: LineCache::default(),
            painted: Vec::new(),
            samples: Samples::default(),
            scale: ScaleCache::default(),
            lattice: None,
            film: None,
        }
    }

    /// Has [`DrawingCache::index`] take stills of a large grid, from the step that is the cursor's now.
    pub fn start_film(&mut self, timeline: &Timeline) {
        let scene = timeline.cursor().scene();
        self.film = Film::new(scene, self.terrain.get_or_insert_with(|| Terrain::of(scene.grid(), self.layout)));
        self.film.iter_mut().for_each(|film| film.look_at(timeline.cursor()));
    }

    /// Indexes up to `steps` more steps of the timeline, and films them.
    pub fn index(&mut self, timeline: &mut Timeline, steps: u64) {
        let Some(film) = &mut self.film else { return timeline.index(steps) };
        let steps = steps.min(film.due_after(timeline.indexed()) - timeline.indexed());
        timeline.index_and_look(steps, &mut |run| film.look_at(run));
    }

    /// The latest step up to `step` of which there is a still.
    #[must_use]
    pub fn still_before(&self, step: u64) -> Option<u64> {
        self.film.as_ref()?.step_before(step)
    }

    fn film(&self) -> Result<&Film, DrawError> {
        self.film.as_ref().ok_or(DrawError::NoStill)
    }
}
