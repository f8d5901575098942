//! Flat frames and the relief, from the render crate.

use floodline_core::Cell;
use floodline_render::{Colours, Drawable, Image, Shades, Vantage, Viewport};
use js_sys::Reflect;
use tsify::Ts;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::boundary::{JsResult, to_js};
use crate::from_js;

fn read_viewport(viewport: Ts<Viewport>) -> JsResult<Viewport> {
    from_js::deserialize(viewport, "a viewport has a first and a last cell, and whole numbers")
}

fn image_data(image: &Image<'_>) -> JsResult<ImageData> {
    ImageData::new_with_u8_clamped_array(Clamped(image.pixels.as_flattened()), image.width)
}

/// Colours for frames, and the memory that their images are painted in. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Palette(pub(crate) floodline_render::Palette);

#[wasm_bindgen]
impl Palette {
    /// A palette of these colours.
    #[wasm_bindgen(constructor)]
    pub fn new(colours: Ts<Colours>) -> JsResult<Palette> {
        let colours = from_js::deserialize(colours, "a palette has all its colours, as whole numbers")?;
        Ok(Self(floodline_render::Palette::new(colours).map_err(JsError::from)?))
    }

    /// The colour of the set of the first or the second end. A run's `colourOfSet` knows the others too.
    #[wasm_bindgen(js_name = colourOfEnd)]
    pub fn colour_of_end(&self, end: u32, is_water: bool) -> u32 {
        self.0.colour_of_set(end, is_water, &Shades::default())
    }
}

impl Palette {
    pub(crate) fn frame(&mut self, drawable: Drawable<'_>, viewport: Ts<Viewport>) -> JsResult {
        let (frame, image) = self.0.frame(drawable, &read_viewport(viewport)?).map_err(JsError::from)?;
        let frame = to_js(&frame)?;
        // It is a view of wasm memory, so it is made last: any allocation may empty it.
        if let Some(image) = image {
            Reflect::set(&frame, &"image".into(), &image_data(&image)?.into())?;
        }
        Ok(frame)
    }
}

/// Draws scenes in relief, and keeps the last for picking. Call `free()` when done with it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Relief(floodline_render::Relief);

#[wasm_bindgen]
impl Relief {
    /// A relief with no ground yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Relief {
        Self::default()
    }

    /// The width of a cell, in the vantage's units.
    #[wasm_bindgen(getter, js_name = cellSize)]
    pub fn cell_size(&self) -> f32 {
        self.0.cell_size()
    }

    /// The route's greatest climb, if it has one.
    #[wasm_bindgen(js_name = steepestClimb, unchecked_return_type = "[Cell, Cell] | undefined")]
    pub fn steepest_climb(&self) -> JsResult {
        to_js(&self.0.steepest_climb())
    }

    /// The picture, with `density` pixels to a unit. It is a view of wasm memory: draw it before the next call.
    /// `tops` is an RGBA image of the cells from above, `side` pixels to a cell, for the tops of blocks; or else empty.
    pub fn paint(&mut self, density: f32, tops: &[u8], side: u32) -> JsResult<ImageData> {
        image_data(&self.0.paint(density, tops, side).map_err(JsError::from)?)
    }

    /// Where a point of a cell is, given as shares of its side. It is at that cell's height even when it lies beyond.
    #[wasm_bindgen(unchecked_return_type = "Spot | undefined")]
    pub fn spot(&self, cell: Ts<Cell>, across: f32, down: f32) -> JsResult {
        to_js(&self.0.spot(from_js::cell(cell)?, across, down))
    }

    /// The cell that is seen at a point, or else the nearest; and whether it is seen there.
    #[wasm_bindgen(unchecked_return_type = "[Cell, boolean]")]
    pub fn pick(&self, x: f32, y: f32) -> JsResult {
        to_js(&self.0.pick(x, y))
    }
}

impl Relief {
    pub(crate) fn show(
        &mut self,
        drawable: Drawable<'_>,
        palette: &Palette,
        viewport: Ts<Viewport>,
        vantage: Ts<Vantage>,
    ) -> JsResult {
        let vantage = from_js::deserialize(vantage, "a vantage has a size, two angles and two switches")?;
        to_js(&self.0.show(drawable, &palette.0, &read_viewport(viewport)?, vantage).map_err(JsError::from)?)
    }
}
