//! Writes a `Main.java` and reads what it prints. Text goes in and text comes out, so it shares nothing with the first module.

use floodline_code::Round;
use floodline_rewrite::Standalone;
use wasm_bindgen::prelude::*;

/// `rounds` is JSON. Nothing, if the program cannot be given an input.
///
/// # Errors
/// If that is not what the first module's `rounds` gives.
#[wasm_bindgen(js_name = mainFile)]
#[expect(clippy::needless_pass_by_value, reason = "an optional string can cross only by value")]
pub fn main_file(source: &str, input: Option<String>, rounds: &str) -> Result<Option<String>, JsError> {
    let rounds: Vec<Round> = serde_json::from_str(rounds)?;
    Ok(Standalone::of(source).main_file(input.as_deref(), &rounds))
}

/// As JSON: the printout under `Ok`, or why the text is none under `Err`.
///
/// # Errors
/// If that cannot be written.
#[wasm_bindgen]
pub fn printout(source: &str, text: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Standalone::of(source).printout(text))?)
}
