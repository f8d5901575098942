//! A method's steps against the size of the grid.

use floodline_core::Shape;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, error, find_method, for_a_while, grid_error, to_js};
use crate::conditions::conditions_of;
use crate::from_js;
use crate::grid::Grid;

const STEPS_BETWEEN_CLOCK_READINGS: u64 = 1 << 13;

/// Measures a method that is not a wrong one on ever larger squares. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Growth(floodline_core::Growth);

#[wasm_bindgen]
impl Growth {
    /// A graph of side n has n² edges. The squares have the settings of the grid `like`, and keep to the judge's limits.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, method: &str, shape: Ts<Shape>, like: &Grid, judge: Option<String>) -> JsResult<Growth> {
        let growth = find_method(problem, method)?.growth(from_js::choice(shape)?, conditions_of(like, judge)?);
        growth.map(Self).ok_or_else(|| error("a wrong method is not measured"))
    }

    /// The side of the largest square that the limits allow.
    #[wasm_bindgen(getter, js_name = largestSide)]
    pub fn largest_side(&self) -> u32 {
        self.0.largest_side()
    }

    /// The grid that the last point is about.
    #[wasm_bindgen(js_name = lastGrid)]
    pub fn last_grid(&self) -> Option<Grid> {
        self.0.last_grid().map(|grid| Grid::from(floodline_core::Grid::clone(&grid)))
    }

    /// Works for about so long, and says whether the last point is known.
    pub fn work(&mut self, milliseconds: f64) -> JsResult<bool> {
        for_a_while(milliseconds, || self.0.work(STEPS_BETWEEN_CLOCK_READINGS))
    }

    /// The points so far, smallest first.
    #[wasm_bindgen(unchecked_return_type = "GrowthPoint[]")]
    pub fn points(&self) -> JsResult {
        to_js(self.0.points())
    }
}

/// The square on which `Growth` measures a method's worst case.
#[wasm_bindgen(js_name = worstGrid)]
pub fn worst_grid(problem: &str, method: &str, side: u32) -> JsResult<Grid> {
    find_method(problem, method)?.generate(Shape::Worst, side, side, 1).map(Grid::from).map_err(grid_error)
}
