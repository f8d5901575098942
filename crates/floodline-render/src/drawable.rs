//! A scene, with what is remembered from one of its frames to the next.

use floodline_core::Scene;
use floodline_core::read::Layout;

use crate::lines::LineCache;
use crate::raster::GroundCache;
use crate::scale::ScaleCache;
use crate::shades::Shades;
use crate::terrain::Terrain;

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

/// What is too slow to work out again for each frame.
pub struct DrawingCache {
    pub(crate) layout: Layout,
    pub(crate) terrain: Option<Terrain>,
    pub(crate) lines: LineCache,
    pub(crate) ground: GroundCache,
    pub(crate) scale: ScaleCache,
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
            ground: GroundCache::default(),
            scale: ScaleCache::default(),
        }
    }
}
