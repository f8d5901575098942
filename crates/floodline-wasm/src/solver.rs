//! Answers from the tuned solvers.

use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_problem, for_a_while, grid_error, method_or_first};
use crate::grid::Grid;

/// About a quarter of a millisecond.
const EFFORT_BETWEEN_CLOCK_READINGS: u64 = 1 << 16;

/// The answer to `problem` on a grid, as a judge would want it printed.
#[wasm_bindgen]
pub fn solve(problem: &str, grid: &Grid) -> JsResult<String> {
    Ok(find_problem(problem)?.solve(grid.core()).map_err(grid_error)?.to_string())
}

/// The same answer in slices, for a caller that must not block. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Solver(floodline_core::Solver);

#[wasm_bindgen]
impl Solver {
    /// A solver that has done nothing yet. With a `method`, it seeks the answer that this should give.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, grid: &Grid, method: Option<String>) -> JsResult<Solver> {
        method_or_first(problem, method)?.solver(grid.core()).map(Self).map_err(grid_error)
    }

    /// Works for about so long, and gives the answer once it is known.
    pub fn work(&mut self, milliseconds: f64) -> JsResult<Option<String>> {
        let mut answer = None;
        for_a_while(milliseconds, || {
            answer = self.0.work(EFFORT_BETWEEN_CLOCK_READINGS);
            answer.is_some()
        })?;
        Ok(answer.map(|answer| answer.to_string()))
    }

    /// How much of the work is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}
