//! A scene as ground seen from the side. Its cost follows the screen, not the grid, and it needs no GPU.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "geometry in floats, which is right to well under a pixel"
)]

mod colouring;
mod columns;
mod heights;
mod projection;
mod surface;
#[cfg(test)]
mod tests;

use floodline_core::Cell;
use serde::{Deserialize, Serialize};

use self::colouring::Paints;
use self::columns::Texture;
use self::projection::Projection;
use self::surface::Surface;
use crate::colour::Image;
use crate::drawable::Drawable;
use crate::frame::Frame;
use crate::legend::Contents;
use crate::lines::Lines;
use crate::palette::Palette;
use crate::terrain::Terrain;
use crate::viewport::{DrawError, Viewport};

/// The most pixels in a picture: an 8K screen's worth.
const MOST_PIXELS: f32 = 33_554_432.0;

/// How a scene becomes ground, and where that is seen from.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Vantage {
    /// The room that the ground is fitted into.
    width: f32,
    height: f32,
    /// Degrees clockwise, and degrees above the horizon.
    turn: f32,
    tilt: f32,
    /// Whether each cell is a block. Otherwise the ground is smooth.
    is_blocks: bool,
    /// Whether only the cells that a search has settled are water, and no route is drawn.
    is_poured: bool,
}

/// Where a point of the ground is in the picture.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Spot {
    x: f32,
    y: f32,
    is_hidden: bool,
}

/// Draws scenes in relief, and keeps the last for picking.
#[derive(Default)]
pub struct Relief {
    surface: Surface,
    projection: Projection,
    pixels: Vec<[u8; 4]>,
    steepest: Option<(Cell, Cell)>,
}

impl Relief {
    /// Takes the ground from a part of a scene. Gives its sides, and what its legend has to name.
    ///
    /// # Errors
    /// When the viewport holds more cells than any screen could show.
    pub fn show(
        &mut self,
        mut drawable: Drawable<'_>,
        palette: &Palette,
        viewport: &Viewport,
        vantage: Vantage,
    ) -> Result<Frame, DrawError> {
        let area = drawable.area(viewport)?;
        let sides = drawable.sample(viewport, None)?;
        let Drawable { scene, version, cache, .. } = drawable;
        let scale = cache.scale.of(scene.grid(), area, vantage.is_blocks);
        let terrain = cache.terrain.get_or_insert_with(|| Terrain::of(scene.grid(), cache.layout));
        let lines = match viewport.still {
            Some(_) => Lines::NONE,
            None => cache.lines.of(scene, version, None, viewport.chain.map(|cell| (cell, None))),
        };
        heights::lift(&mut self.surface, scene.grid(), &cache.samples, area, scale, vantage);
        let paints = Paints { palette, terrain, lines, line_width: viewport.line_width.unwrap_or(1) };
        colouring::colour(&mut self.surface, scene.grid(), &cache.samples, &paints, vantage.is_poured);
        self.projection = Projection::fitting(&self.surface, vantage);
        let climb = |&(from, to): &(Cell, Cell)| {
            Some(i64::from(scene.grid().height(to)?) - i64::from(scene.grid().height(from)?))
        };
        // Of equal climbs, the first.
        let moves = lines.route.windows(2).rev().map(|pair| (pair[0], pair[1]));
        self.steepest = moves.max_by_key(climb).filter(|steepest| climb(steepest) > Some(0));
        Ok(Frame::of(sides, Contents::of(&cache.samples.inks, area, lines, &terrain.sources)))
    }

    /// The width of a cell, in the vantage's units.
    #[must_use]
    pub fn cell_size(&self) -> f32 {
        self.projection.scale / self.surface.area.stride as f32
    }

    /// The route's greatest climb, if it has one.
    #[must_use]
    pub fn steepest_climb(&self) -> Option<(Cell, Cell)> {
        self.steepest
    }

    /// The picture, with `density` pixels to a unit.
    /// `tops` is an RGBA image of the cells from above, `side` pixels to a cell, for the tops of blocks; or else empty.
    ///
    /// # Errors
    /// When the picture would have no pixels or too many, or `tops` has the wrong size.
    pub fn paint(&mut self, density: f32, tops: &[u8], side: u32) -> Result<Image<'_>, DrawError> {
        let projection = self.projection.magnified(density);
        let (width, height) = (projection.width.round(), projection.height.round());
        if !(width >= 1.0 && height >= 1.0 && width * height <= MOST_PIXELS) {
            return Err(DrawError::BadRoom);
        }
        let texture = Texture::new(tops.as_chunks().0, side as usize, &self.surface);
        if texture.is_none() && !tops.is_empty() {
            return Err(DrawError::BadTops);
        }
        self.pixels.clear();
        self.pixels.resize(width as usize * height as usize, [0; 4]);
        columns::paint(&mut self.pixels, width as usize, &self.surface, &projection, texture.as_ref());
        Ok(Image { pixels: &self.pixels, width: width as u32 })
    }

    /// Where a point of a cell is, given as shares of its side. It is at that cell's height even when it lies beyond.
    #[must_use]
    pub fn spot(&self, cell: Cell, across: f32, down: f32) -> Option<Spot> {
        let surface = &self.surface;
        surface.has(cell).then(|| {
            let point = surface.point_of(cell, across, down);
            let height = surface.height_at(surface.point_of(cell, 0.5, 0.5));
            let [x, y] = self.projection.place(point, height);
            Spot { x, y, is_hidden: self.projection.is_hidden(surface, point, height) }
        })
    }

    /// The cell that is seen at a point, or else the nearest; and whether it is seen there.
    #[must_use]
    pub fn pick(&self, x: f32, y: f32) -> (Cell, bool) {
        let (point, is_hit) = self.projection.pick(&self.surface, x, y);
        (self.surface.cell_at(point), is_hit)
    }
}
