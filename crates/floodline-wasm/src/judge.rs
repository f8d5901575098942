//! Judges: the originals' exact inputs, outputs and limits.

use floodline_core::{Graph, Judge, Output, Sample, Signature, Site};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, error, grid_error, to_js};
use crate::from_js::whole;
use crate::grid::Grid;
use crate::reading::with_bytes;

/// A problem as one site sets it.
#[derive(Serialize, Tsify)]
struct JudgeInfo {
    id: &'static str,
    problem: &'static str,
    url: String,
    site: Site,
    number: Option<u32>,
    title: &'static str,
    /// More words to find it by.
    keywords: &'static str,
    /// The method that it calls, unless its programs read stdin.
    signature: Option<Signature>,
    output: Output,
    /// Whether its output takes more than the answer, so that `outputFor` gives it and `judgeOutput` cannot.
    #[serde(rename = "needsInput")]
    needs_input: bool,
    /// What its inputs look like, with all their limits.
    shape: &'static str,
    /// The settings that it fixes, where its problem heeds them.
    #[tsify(type = "4 | 8 | undefined")]
    neighbours: Option<u8>,
    breaks: Option<u32>,
    samples: &'static [Sample],
}

/// What a judge's question about a graph may name.
#[derive(Default, Serialize, Tsify)]
struct Asked {
    first: String,
    start: String,
    goal: String,
    limit: i32,
}

pub fn find_judge(id: &str) -> JsResult<&'static Judge> {
    Judge::find(id).ok_or_else(|| error(&format!("there is no judge “{id}”")))
}

/// Every judge.
#[wasm_bindgen(unchecked_return_type = "JudgeInfo[]")]
pub fn judges() -> JsResult {
    let describe = |judge: &'static Judge| JudgeInfo {
        id: judge.id(),
        problem: judge.problem().id(),
        url: judge.url(),
        site: judge.site(),
        number: judge.number(),
        title: judge.title(),
        keywords: judge.keywords(),
        signature: judge.signature(),
        output: judge.output(),
        needs_input: judge.output().needs_input(),
        shape: judge.shape().text(),
        neighbours: judge.problem().takes_diagonals().then_some(if judge.has_diagonals() { 8 } else { 4 }),
        breaks: (judge.problem().takes_breaks() && !judge.gives_breaks()).then_some(floodline_core::Grid::USUAL_BREAKS),
        samples: judge.samples(),
    };
    to_js(&Judge::all().map(describe).collect::<Vec<_>>())
}

/// The line that a judge wants for its problem's answer to the case with this number, or else to the first.
#[wasm_bindgen(js_name = judgeOutput)]
pub fn judge_output(judge: &str, answer: &str, number: Option<f64>) -> JsResult<String> {
    let judge = find_judge(judge)?;
    if judge.output().needs_input() {
        return Err(error(&format!("{} wants more than the answer; use grid.outputFor", judge.id())));
    }
    Ok(judge.print(&answer, number.map_or(Ok(1), whole)?))
}

/// The judges that an input is known to be for: it is a sample of theirs, or names its arguments as only one does.
#[wasm_bindgen(js_name = recogniseJudges, unchecked_return_type = "string[]")]
pub fn recognise_judges(#[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue) -> JsResult {
    ids(&with_bytes(input, Judge::recognise)?)
}

/// The judges whose form and limits a short input has, and whose output it has if it comes with one.
#[wasm_bindgen(js_name = guessJudges, unchecked_return_type = "string[]")]
pub fn guess_judges(#[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue) -> JsResult {
    ids(&with_bytes(input, Judge::guess)?)
}

fn ids(judges: &[&Judge]) -> JsResult {
    to_js(&judges.iter().map(|judge| judge.id()).collect::<Vec<_>>())
}

#[wasm_bindgen]
impl Grid {
    /// A limit of the judge that this grid breaks, if there is one.
    #[wasm_bindgen(unchecked_return_type = "Breach | undefined")]
    pub fn breach(&self, judge: &str) -> JsResult {
        to_js(&find_judge(judge)?.breach(self.core()))
    }

    /// What the judge wants printed for this grid, as the case with this number or else the first.
    #[wasm_bindgen(js_name = outputFor, unchecked_return_type = "Reply")]
    pub fn output_for(&self, judge: &str, number: Option<f64>) -> JsResult {
        let judge = find_judge(judge)?;
        let grid = judge.problem().prepare(self.core()).map_err(grid_error)?;
        to_js(&judge.reply(&grid, None, number.map_or(Ok(1), whole)?).ok_or_else(|| error("there is no output"))?)
    }

    /// What a judge may ask about, if this is a graph.
    #[wasm_bindgen(unchecked_return_type = "Asked")]
    pub fn asked(&self) -> JsResult {
        let of_graph = |graph: &Graph| Asked {
            first: graph.name(0),
            start: graph.name(self.core().start().col - 1),
            goal: graph.name(graph.goal()),
            limit: graph.limit(),
        };
        to_js(&self.core().graph().map(of_graph).unwrap_or_default())
    }

    /// The grid as an input of the judge, unless its format has no way to say it.
    #[wasm_bindgen(js_name = writeFor)]
    pub fn write_for(&self, judge: &str) -> JsResult<Option<String>> {
        Ok(find_judge(judge)?.write(std::slice::from_ref(self.core())))
    }
}
