//! The problems and their methods, and what can be asked of a method that is not correct.

use floodline_core::read::Layout;
use floodline_core::{Kind, Problem};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_method, to_js};
use crate::grid::Grid;

/// A problem. Its first method is the default.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ProblemInfo {
    id: &'static str,
    layout: Layout,
    /// Whether its routes run from a start to a goal.
    has_ends: bool,
    /// The most cells that its original allows.
    judge_cells: u32,
    methods: Vec<MethodInfo>,
}

/// A method.
#[derive(Serialize, Tsify)]
struct MethodInfo {
    id: &'static str,
    kind: Kind,
}

/// Every problem, with its methods.
#[wasm_bindgen(unchecked_return_type = "ProblemInfo[]")]
pub fn problems() -> JsResult {
    let describe = |problem: &&'static Problem| ProblemInfo {
        id: problem.id(),
        layout: problem.layout(),
        has_ends: problem.has_ends(),
        judge_cells: problem.limits().max_cells,
        methods: problem.methods().map(|method| MethodInfo { id: method.id(), kind: method.kind() }).collect(),
    };
    to_js(&Problem::all().iter().map(describe).collect::<Vec<_>>())
}

/// A small grid on which a wrong method fails, or a slow one repeats itself.
#[wasm_bindgen(js_name = exposingGrid)]
pub fn exposing_grid(problem: &str, method: &str) -> JsResult<Option<Grid>> {
    Ok(find_method(problem, method)?.example().map(Grid::from))
}

/// The step at which a wrong method first commits to something false on this grid.
#[wasm_bindgen(js_name = firstMistake, unchecked_return_type = "Mistake | undefined")]
pub fn first_mistake(problem: &str, method: &str, grid: &Grid) -> JsResult {
    to_js(&find_method(problem, method)?.first_mistake(grid.core()))
}

/// A small grid, made from this one, on which a wrong method still fails.
#[wasm_bindgen]
pub fn shrink(problem: &str, method: &str, grid: &Grid) -> JsResult<Option<Grid>> {
    Ok(find_method(problem, method)?.shrink(grid.core()).map(Grid::from))
}
