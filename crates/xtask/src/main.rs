//! Writes the JavaScript and TypeScript bindings for a compiled wasm module. `npm run wasm` calls it.
//!
//! It stands in for the `wasm-bindgen` command: as a library, the lock file keeps it at the version that the module
//! was compiled with, and there is nothing to install.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = arguments.as_slice() else { bail!("usage: xtask MODULE.wasm OUTPUT_FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("floodline")
        .web(true)?
        .typescript(true)
        .remove_producers_section(true)
        .generate(folder)
        .with_context(|| format!("cannot make bindings for {}", module.display()))
}
