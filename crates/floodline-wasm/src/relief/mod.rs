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
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use self::columns::Texture;
pub use self::heights::KeptScale;
use self::projection::Projection;
use self::surface::Surface;
use crate::boundary::{JsResult, error, to_js};
use crate::exhibit::Exhibit;
use crate::frame::{Area, Subject, Viewport};
use crate::from_js;
use crate::palette::Palette;
use crate::raster::Inks;
use crate::run::Run;

/// The most pixels in a picture: an 8K screen's worth.
const MOST_PIXELS: f32 = 33_554_432.0;

/// How a scene becomes ground, and where that is seen from.
#[derive(Clone, Copy, Deserialize, Tsify)]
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
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Spot {
    x: f32,
    y: f32,
    is_hidden: bool,
}

/// Draws scenes in relief, and keeps the last for picking. Call `free()` when done with it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Relief {
    surface: Surface,
    projection: Projection,
    pixels: Vec<[u8; 4]>,
    steepest: Option<(Cell, Cell)>,
}

#[wasm_bindgen]
impl Relief {
    /// A relief with no ground yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Relief {
        Self::default()
    }

    /// Takes the ground from a part of a run's scene.
    #[wasm_bindgen(js_name = showRun)]
    pub fn show_run(
        &mut self,
        run: &mut Run,
        palette: &Palette,
        viewport: Ts<Viewport>,
        vantage: Ts<Vantage>,
    ) -> JsResult<()> {
        self.show(run.subject(), palette, viewport, vantage)
    }

    /// Takes the ground from a part of a proof.
    #[wasm_bindgen(js_name = showExhibit)]
    pub fn show_exhibit(
        &mut self,
        exhibit: &mut Exhibit,
        palette: &Palette,
        viewport: Ts<Viewport>,
        vantage: Ts<Vantage>,
    ) -> JsResult<()> {
        self.show(exhibit.subject(), palette, viewport, vantage)
    }

    /// The width of a cell, in the vantage's units.
    #[wasm_bindgen(getter, js_name = cellSize)]
    pub fn cell_size(&self) -> f32 {
        self.projection.scale / self.surface.area.stride as f32
    }

    /// The route's greatest climb, if it has one.
    #[wasm_bindgen(js_name = steepestClimb, unchecked_return_type = "[Cell, Cell] | undefined")]
    pub fn steepest_climb(&self) -> JsResult {
        to_js(&self.steepest)
    }

    /// The picture, with `density` pixels to a unit. It is a view of wasm memory: draw it before the next call.
    /// `tops` is an RGBA image of the cells from above, `side` pixels to a cell, for the tops of blocks; or else empty.
    pub fn paint(&mut self, density: f32, tops: &[u8], side: u32) -> JsResult<ImageData> {
        let projection = self.projection.magnified(density);
        let (width, height) = (projection.width.round(), projection.height.round());
        if !(width >= 1.0 && height >= 1.0 && width * height <= MOST_PIXELS) {
            return Err(error("a relief needs a scene, and room for between one pixel and an 8K screen"));
        }
        let texture = Texture::new(tops.as_chunks().0, side as usize, &self.surface);
        if texture.is_none() && !tops.is_empty() {
            return Err(error("the image of the tops must cover the cells exactly"));
        }
        self.pixels.clear();
        self.pixels.resize(width as usize * height as usize, [0; 4]);
        columns::paint(&mut self.pixels, width as usize, &self.surface, &projection, texture.as_ref());
        ImageData::new_with_u8_clamped_array(Clamped(self.pixels.as_flattened()), width as u32)
    }

    /// Where a point of a cell is, given as shares of its side. It is at that cell's height even when it lies beyond.
    #[wasm_bindgen(unchecked_return_type = "Spot | undefined")]
    pub fn spot(&self, cell: Ts<Cell>, across: f32, down: f32) -> JsResult {
        let (cell, surface) = (from_js::cell(cell)?, &self.surface);
        to_js(&surface.has(cell).then(|| {
            let (point, height) =
                (surface.point_of(cell, across, down), surface.height_at(surface.point_of(cell, 0.5, 0.5)));
            let [x, y] = self.projection.place(point, height);
            Spot { x, y, is_hidden: self.projection.is_hidden(surface, point, height) }
        }))
    }

    /// The cell that is seen at a point, or else the nearest; and whether it is seen there.
    #[wasm_bindgen(unchecked_return_type = "[Cell, boolean]")]
    pub fn pick(&self, x: f32, y: f32) -> JsResult {
        let (point, is_hit) = self.projection.pick(&self.surface, x, y);
        to_js(&(self.surface.cell_at(point), is_hit))
    }
}

impl Relief {
    fn show(
        &mut self,
        subject: Subject<'_>,
        palette: &Palette,
        viewport: Ts<Viewport>,
        vantage: Ts<Vantage>,
    ) -> JsResult<()> {
        let vantage = from_js::deserialize(vantage, "a vantage has a size, two angles and two switches")?;
        let viewport = Viewport::read(viewport)?;
        let area = Area::new(subject.scene, &viewport)?;
        self.show_area(subject, palette, area, &viewport, vantage);
        Ok(())
    }

    fn show_area(
        &mut self,
        subject: Subject<'_>,
        palette: &Palette,
        area: Area,
        viewport: &Viewport,
        vantage: Vantage,
    ) {
        let Subject { scene, version, kept, shades } = subject;
        let scale = kept.scale.of(scene.grid(), area, vantage.is_blocks);
        let (lines, terrain) = kept.lines_and_terrain(scene, version, None, viewport.chain.map(|cell| (cell, None)));
        heights::lift(&mut self.surface, scene, area, scale, vantage);
        let inks = Inks { palette, terrain, shades, line_width: viewport.line_width.unwrap_or(1) };
        colouring::colour(&mut self.surface, scene, lines, &inks, vantage.is_poured);
        self.projection = Projection::fitting(&self.surface, vantage);
        let climb = |&(from, to): &(Cell, Cell)| {
            Some(i64::from(scene.grid().height(to)?) - i64::from(scene.grid().height(from)?))
        };
        // Of equal climbs, the first.
        let moves = lines.route.windows(2).rev().map(|pair| (pair[0], pair[1]));
        self.steepest = moves.max_by_key(climb).filter(|steepest| climb(steepest) > Some(0));
    }
}
