//! Floodline for JavaScript: grids, answers, step iterators and the raster. The algorithms live in the core crate.
//!
//! Whatever fails throws an `Error`. One about the user's input has a `detail` that says what and where.

mod boundary;
mod catalog;
mod check;
mod edit;
mod exhibit;
mod frame;
mod from_js;
mod graph;
mod grid;
mod growth;
mod history;
mod judge;
mod lines;
mod mistake;
mod palette;
mod raster;
mod relief;
mod replay;
mod run;
mod shades;
mod solver;
mod tasks;
mod terrain;
mod ties;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
