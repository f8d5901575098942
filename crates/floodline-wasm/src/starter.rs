//! The input of each problem's plain Python program.

use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_problem, grid_error};
use crate::grid::Grid;

/// The grid or graph as the stdin of the problem's starter.
#[wasm_bindgen(js_name = starterInput)]
pub fn starter_input(problem: &str, grid: &Grid) -> JsResult<String> {
    floodline_code::starter_input(find_problem(problem)?, grid.core()).map_err(grid_error)
}
