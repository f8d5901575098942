//! Floodline for JavaScript: grids, answers, step iterators and the raster. The algorithms live in the core crate.
//!
//! Whatever fails throws an `Error`. One about the user's input has a `detail` that says what and where.

#![expect(clippy::inline_always, reason = "the wasm is built for size, which would not inline the raster's hot path")]

mod boundary;
mod catalog;
mod edit;
mod exhibit;
mod frame;
mod from_js;
mod grid;
mod mistake;
mod palette;
mod raster;
mod run;
mod solver;

use wasm_bindgen::prelude::wasm_bindgen;

/// Smaller to download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
