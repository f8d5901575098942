//! Proofs and shrinking in slices, for a caller that must not block.

use floodline_core::Task;
use floodline_core::read::Layout;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_method, for_a_while, grid_error, method_or_first};
use crate::conditions::judge_of;
use crate::exhibit::Exhibit;
use crate::grid::Grid;

fn work_on<T>(task: &mut Task<T>, milliseconds: f64) -> JsResult<Option<T>> {
    let mut result = None;
    for_a_while(milliseconds, || {
        result = task.work();
        task.progress() >= 1.0
    })?;
    Ok(result)
}

/// An `Exhibit` in the making. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Proving(Task<floodline_core::Exhibit>, Layout);

#[wasm_bindgen]
impl Proving {
    /// It has done nothing yet. With a `method`, it proves the answer that this should give.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, grid: &Grid, method: Option<String>) -> JsResult<Proving> {
        let method = method_or_first(problem, method)?;
        Ok(Self(method.exhibiting(grid.core()).map_err(grid_error)?, method.problem().layout()))
    }

    /// Works for about so long, and gives the exhibit when it is made.
    pub fn work(&mut self, milliseconds: f64) -> JsResult<Option<Exhibit>> {
        Ok(work_on(&mut self.0, milliseconds)?.map(|proof| Exhibit::of(proof, self.1)))
    }

    /// A guess at how much is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}

/// What `shrink` does to a grid on which the method is known to fail, within a judge's limits if there is one.
/// Call `free()` when done with it.
#[wasm_bindgen]
pub struct Shrinking(Task<Option<floodline_core::Grid>>);

#[wasm_bindgen]
impl Shrinking {
    /// It has done nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, method: &str, grid: &Grid, judge: Option<String>) -> JsResult<Shrinking> {
        find_method(problem, method)?.shrinking_failure(grid.core(), judge_of(judge)?).map(Self).map_err(grid_error)
    }

    /// Works for about so long. It gives the grid, `null` if there is none, and `undefined` until it knows.
    #[wasm_bindgen(unchecked_return_type = "Grid | null | undefined")]
    pub fn work(&mut self, milliseconds: f64) -> JsResult {
        let found = work_on(&mut self.0, milliseconds)?;
        Ok(found.map_or(JsValue::UNDEFINED, |grid| grid.map_or(JsValue::NULL, |grid| Grid::from(grid).into())))
    }

    /// A guess at how much is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}
