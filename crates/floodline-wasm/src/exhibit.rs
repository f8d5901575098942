//! A proof to draw and to try things on.

use floodline_core::Cell;
use floodline_core::read::Layout;
use floodline_render::{CellView, Drawable, DrawingCache, Shades, Vantage, Viewport};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_problem, grid_error, to_js};
use crate::drawing::{Palette, Relief};
use crate::from_js::{self, whole};
use crate::graph::edge_states;
use crate::grid::Grid;

/// Why the answer is what it is, as a scene. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Exhibit {
    proof: floodline_core::Exhibit,
    /// How often the dial has been turned.
    turns: u64,
    cache: DrawingCache,
    shades: Shades,
}

impl Exhibit {
    pub(crate) fn of(proof: floodline_core::Exhibit, layout: Layout) -> Self {
        Self { shades: Shades::of_scene(proof.scene()), proof, turns: 0, cache: DrawingCache::new(layout) }
    }

    fn drawable(&mut self) -> Drawable<'_> {
        Drawable { scene: self.proof.scene(), version: self.turns, cache: &mut self.cache, shades: &self.shades }
    }
}

#[wasm_bindgen]
impl Exhibit {
    /// The proof of the answer to `problem` on a grid.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, grid: &Grid) -> JsResult<Exhibit> {
        let problem = find_problem(problem)?;
        Ok(Self::of(problem.exhibit(grid.core()).map_err(grid_error)?, problem.layout()))
    }

    /// What `turnTo` can try, if anything.
    #[wasm_bindgen(unchecked_return_type = "Dial | undefined")]
    pub fn dial(&self) -> JsResult {
        to_js(&self.proof.dial())
    }

    /// Tries a level or shows a route; with no setting, shows the proof itself.
    #[wasm_bindgen(js_name = turnTo)]
    pub fn turn_to(&mut self, setting: Option<f64>) -> JsResult<()> {
        self.proof.turn_to(setting.map(whole).transpose()?);
        self.shades = Shades::of_scene(self.proof.scene());
        self.turns += 1;
        Ok(())
    }

    /// What the scene shows.
    #[wasm_bindgen(unchecked_return_type = "Claim")]
    pub fn claim(&self) -> JsResult {
        to_js(&self.proof.claim())
    }

    /// What its roles, numbers and arrows mean, where the scene is the end of a search.
    #[wasm_bindgen(unchecked_return_type = "Notation | undefined")]
    pub fn notation(&self) -> JsResult {
        to_js(&self.proof.notation())
    }

    /// Which edges of a graph the proof is made of.
    #[wasm_bindgen(js_name = edgeStates, unchecked_return_type = "EdgeStates")]
    pub fn edge_states(&self) -> JsResult {
        edge_states(self.proof.scene())
    }

    /// One cell's role, number, parents and set; in one layer, if that is given.
    #[wasm_bindgen(unchecked_return_type = "CellView")]
    pub fn cell(&self, cell: Ts<Cell>, layer: Option<u32>) -> JsResult {
        to_js(&CellView::new(self.proof.scene().in_layer(layer), from_js::cell(cell)?))
    }

    /// How many copies of the grid are searched: one for each number of walls broken, or else just one.
    #[wasm_bindgen(getter)]
    pub fn layers(&self) -> u32 {
        self.proof.scene().layers()
    }

    /// All that a canvas needs to draw a part of the grid.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self, palette: &mut Palette, viewport: Ts<Viewport>) -> JsResult {
        palette.frame(self.drawable(), viewport)
    }
}

#[wasm_bindgen]
impl Relief {
    /// Takes the ground from a part of a proof.
    #[wasm_bindgen(js_name = showExhibit, unchecked_return_type = "Frame")]
    pub fn show_exhibit(
        &mut self,
        exhibit: &mut Exhibit,
        palette: &Palette,
        viewport: Ts<Viewport>,
        vantage: Ts<Vantage>,
    ) -> JsResult {
        self.show(exhibit.drawable(), palette, viewport, vantage)
    }
}
