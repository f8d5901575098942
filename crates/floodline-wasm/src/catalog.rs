//! The problems and their methods.

use floodline_core::read::Layout;
use floodline_core::{Kind, Problem};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, to_js};

/// A problem. Its first method is the default.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ProblemInfo {
    id: &'static str,
    layout: Layout,
    /// Whether its routes run from a start to a goal.
    has_ends: bool,
    /// Whether it heeds a grid's `neighbours`, and its `breaks`.
    takes_neighbours: bool,
    takes_breaks: bool,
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

/// Every problem on a grid, with its methods.
#[wasm_bindgen(unchecked_return_type = "ProblemInfo[]")]
pub fn problems() -> JsResult {
    describe(Problem::all())
}

pub fn describe(problems: &[&'static Problem]) -> JsResult {
    let describe = |problem: &&'static Problem| ProblemInfo {
        id: problem.id(),
        layout: problem.layout(),
        has_ends: problem.has_ends(),
        takes_neighbours: problem.takes_diagonals(),
        takes_breaks: problem.takes_breaks(),
        judge_cells: problem.limits().max_cells,
        methods: problem.methods().map(|method| MethodInfo { id: method.id(), kind: method.kind() }).collect(),
    };
    to_js(&problems.iter().map(describe).collect::<Vec<_>>())
}
