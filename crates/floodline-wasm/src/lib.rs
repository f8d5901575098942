//! Floodline for JavaScript: bindings to the core, code and render crates. They decide nothing.
//!
//! Whatever fails throws an `Error`. One about the user's input has a `detail` that says what and where.

mod against;
mod boundary;
mod catalog;
mod check;
mod conditions;
mod drawing;
mod edit;
mod exhibit;
mod from_js;
mod graph;
mod grid;
mod growth;
mod judge;
mod mistake;
mod reading;
mod replay;
mod run;
mod solver;
mod starter;
mod tasks;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
