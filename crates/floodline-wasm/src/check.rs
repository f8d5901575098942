//! Checking a user's program. The page runs it, and says here what came of each run.

use floodline_code::{Execution, Language, Likeness, Next, Options, Record, Report, Round, Trial};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, find_exercise, to_js};
use crate::from_js;
use crate::grid::Grid;

/// The next run that a check wants, or else what it has found.
#[derive(Serialize, Tsify)]
struct CheckProgress {
    trial: Option<Trial>,
    report: Option<Box<Report>>,
}

/// An execution, with its record where `numbers` are given. The record's other parts are in the same object.
pub fn execution_of(execution: Ts<Execution>, numbers: Option<Vec<i32>>) -> JsResult<Execution> {
    let record = numbers.and_then(|numbers| {
        let record: Record = serde_wasm_bindgen::from_value(execution.js_value()).ok()?;
        Some(Record { numbers, ..record })
    });
    Ok(Execution {
        record,
        ..from_js::deserialize(execution, "an execution has an ending, an output and its seconds")?
    })
}

fn progress(next: Next) -> JsResult {
    to_js(&match next {
        Next::Run(trial) => CheckProgress { trial: Some(trial), report: None },
        Next::Done(report) => CheckProgress { trial: None, report: Some(report) },
    })
}

/// A check of a program. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Check(floodline_code::Check);

#[wasm_bindgen]
impl Check {
    /// Unless `is_sure` of the judge, it first looks whether the program is for another.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, judge: Option<String>, is_sure: bool) -> JsResult<Check> {
        let exercise = judge.map(|id| find_exercise(&id)).transpose()?;
        let language = Language::of(source).filter(|&it| it == Language::Cpp).unwrap_or(Language::Python);
        let mut options = Options::new(language);
        options.likely = exercise.and_then(|exercise| exercise.judge);
        Ok(Self(floodline_code::Check::new(exercise.filter(|_| is_sure), source, options)))
    }

    /// The check of a Java program that has been run on this judge's round.
    #[wasm_bindgen(js_name = ofRound)]
    pub fn of_round(judge: &str) -> JsResult<Option<Check>> {
        Ok(find_exercise(judge)?.judge.map(|judge| Self(Round::check(judge, Language::Java))))
    }

    /// What it wants first.
    #[wasm_bindgen(unchecked_return_type = "CheckProgress")]
    pub fn start(&mut self) -> JsResult {
        progress(self.0.start())
    }

    /// Takes what came of the latest trial, and the numbers of its record if it wanted one.
    #[wasm_bindgen(unchecked_return_type = "CheckProgress")]
    pub fn resume(&mut self, execution: Ts<Execution>, numbers: Option<Vec<i32>>) -> JsResult {
        progress(self.0.resume(execution_of(execution, numbers)?))
    }
}

/// The inputs that a Java program takes with it, for each judge that it may be for. Only the second module reads them.
#[wasm_bindgen(unchecked_return_type = "unknown[]")]
pub fn rounds(source: &str, input: &str, judge: Option<String>, is_sure: bool) -> JsResult {
    let judge = judge.map(|id| find_exercise(&id)).transpose()?.and_then(|exercise| exercise.judge);
    to_js(&Round::all(source, Language::Java, input, judge, is_sure))
}

/// The judge whose method a `class Solution` has, in any language.
#[wasm_bindgen(js_name = judgeByMethod)]
pub fn judge_by_method(source: &str) -> Option<String> {
    floodline_code::judge_by_method(source).map(|judge| judge.id().to_owned())
}

/// Holds the answer that a program printed for a grid against the right one and the slips.
#[wasm_bindgen(unchecked_return_type = "Likeness | undefined")]
pub fn likeness(judge_or_problem: &str, grid: &Grid, printed: &str) -> JsResult {
    to_js(&Likeness::of(find_exercise(judge_or_problem)?, grid.core(), printed))
}

/// A Python program with plain spaces where its code has no-break ones.
#[wasm_bindgen(js_name = withPlainSpaces)]
pub fn with_plain_spaces(source: &str) -> String {
    floodline_code::with_plain_spaces(source, Language::Python)
}

/// The language of a program; none for any other text.
#[wasm_bindgen(js_name = languageOf, unchecked_return_type = "Language | undefined")]
pub fn language_of(text: &str) -> JsResult {
    to_js(&Language::of(text))
}
