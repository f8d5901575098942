//! Gives the texts that the page's compiler builds, and reads a trace. It shares nothing with the first module.

mod deepening;

use floodline_code::{Language, with_plain_spaces};
use floodline_rewrite::{CppDriver, Rewritten, with_wide_long};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// As JSON: the program as it is `written` and as it is `rewritten`, if it can be, and the `driver` that calls `method`.
#[wasm_bindgen]
#[must_use]
pub fn sources(source: &str, method: Option<String>) -> String {
    let source = with_plain_spaces(source, Language::Cpp);
    let driver = method.map(|method| CppDriver::of(&source, &method));
    json!({
        "written": with_wide_long(&source),
        "rewritten": Rewritten::of_cpp(&source).map(|it| with_wide_long(&it.text)),
        "isClass": driver.as_ref().is_some_and(|it| it.is_class),
        "driver": driver.map(|it| it.text),
    })
    .to_string()
}

/// As JSON: the record of the run that has reported this trace.
///
/// # Errors
/// If that cannot be written.
#[wasm_bindgen]
pub fn record(source: &str, trace: &[u8]) -> Result<String, JsError> {
    let rewritten = Rewritten::of_cpp(&with_plain_spaces(source, Language::Cpp));
    Ok(serde_json::to_string(&rewritten.map(|it| it.record(trace)))?)
}

/// A compiled program that moves to a fresh stack whenever it has gone deep.
#[wasm_bindgen]
#[must_use]
pub fn deepened(program: &[u8]) -> Option<Vec<u8>> {
    deepening::deepened(program)
}
