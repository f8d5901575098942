//! What can be asked of a method that is not correct.

use std::task::Poll;

use floodline_core::Mistake;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_method, for_a_while, grid_error, to_js};
use crate::conditions::conditions_of;
use crate::grid::Grid;
use crate::run::Run;

const STEPS_BETWEEN_CLOCK_READINGS: u64 = 1 << 13;

/// A small grid on which a wrong method fails, or a slow one repeats itself.
#[wasm_bindgen(js_name = exposingGrid)]
pub fn exposing_grid(problem: &str, method: &str) -> JsResult<Option<Grid>> {
    Ok(find_method(problem, method)?.exposing_grid().map(Grid::from))
}

/// The same with the settings of the grid `like` and within the judge's limits, if such a grid is found.
#[wasm_bindgen(js_name = exposingGridLike)]
pub fn exposing_grid_like(problem: &str, method: &str, like: &Grid, judge: Option<String>) -> JsResult<Option<Grid>> {
    Ok(find_method(problem, method)?.exposing_grid_under(conditions_of(like, judge)?).map(Grid::from))
}

/// How good a method is on one input: Dijkstra is wrong on a graph with a negative edge.
#[wasm_bindgen(js_name = kindOn, unchecked_return_type = "Kind")]
pub fn kind_on(problem: &str, method: &str, grid: &Grid) -> JsResult {
    to_js(&find_method(problem, method)?.kind_on(grid.core()))
}

/// A small grid, made from this one, on which a wrong method still fails.
#[wasm_bindgen]
pub fn shrink(problem: &str, method: &str, grid: &Grid) -> JsResult<Option<Grid>> {
    Ok(find_method(problem, method)?.shrink(grid.core()).map_err(grid_error)?.map(Grid::from))
}

/// A search for the step at which a wrong method first commits to something false. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Audit(Option<floodline_core::Audit>);

#[wasm_bindgen]
impl Audit {
    /// A search that has taken no step yet.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, method: &str, grid: &Grid) -> JsResult<Audit> {
        find_method(problem, method)?.audit(grid.core()).map(Self).map_err(grid_error)
    }

    /// The same for the grid of one of the method's runs, which has done the setting up already.
    #[wasm_bindgen(js_name = ofRun)]
    pub fn of_run(problem: &str, method: &str, run: &Run) -> JsResult<Audit> {
        Ok(Self(find_method(problem, method)?.audit_of(run.at_start())))
    }

    /// Works for about so long. It gives the mistake, `null` if there is none, and `undefined` until it knows.
    #[wasm_bindgen(unchecked_return_type = "Mistake | null | undefined")]
    pub fn work(&mut self, milliseconds: f64) -> JsResult {
        let mut outcome: Poll<Option<Mistake>> = Poll::Ready(None);
        if let Some(audit) = &mut self.0 {
            for_a_while(milliseconds, || {
                outcome = audit.work(STEPS_BETWEEN_CLOCK_READINGS);
                outcome.is_ready()
            })?;
        }
        match outcome {
            Poll::Ready(Some(mistake)) => to_js(&mistake),
            Poll::Ready(None) => Ok(JsValue::NULL),
            Poll::Pending => Ok(JsValue::UNDEFINED),
        }
    }
}
