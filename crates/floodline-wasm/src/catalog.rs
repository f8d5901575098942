//! The problems and their methods.

use floodline_core::read::Layout;
use floodline_core::{Kind, Method, Problem};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, to_js};

/// A problem. Its first method is the default.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "separate facts, for JavaScript to read")]
struct ProblemInfo {
    id: &'static str,
    layout: Layout,
    /// Whether its routes run from a start to a goal.
    has_ends: bool,
    /// Whether it heeds a grid's `neighbours`, and its `breaks`.
    takes_neighbours: bool,
    takes_breaks: bool,
    /// Whether it is on a graph whose weights matter, whose edges may run one way, and whose start may be chosen.
    is_weighted: bool,
    has_direction: bool,
    has_start: bool,
    /// The most cells that its original allows.
    judge_cells: u32,
    methods: Vec<MethodInfo>,
}

/// A method.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MethodInfo {
    id: &'static str,
    kind: Kind,
    /// Whether the answer that it should give may differ from the first method's, as DFS's order does from BFS's.
    has_own_answer: bool,
}

impl From<Method> for MethodInfo {
    fn from(method: Method) -> Self {
        Self { id: method.id(), kind: method.kind(), has_own_answer: method.has_own_answer() }
    }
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
        is_weighted: problem.layout().is_weighted(),
        has_direction: problem.layout().has_direction(),
        has_start: problem.layout().has_start(),
        judge_cells: problem.limits().max_cells,
        methods: problem.methods().map(MethodInfo::from).collect(),
    };
    to_js(&problems.iter().map(describe).collect::<Vec<_>>())
}
