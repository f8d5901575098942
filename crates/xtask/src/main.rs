//! Stands in for the `wasm-bindgen` command in `npm run wasm`.
//!
//! As a library, the lock file keeps it at the version that the module was compiled with, and there is nothing to install.

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [compiled, folder, name] = &arguments[..] else { bail!("usage: xtask COMPILED.wasm FOLDER NAME") };
    Bindgen::new()
        .input_path(compiled)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_producers_section(true)
        .generate(folder)
        .with_context(|| format!("cannot make bindings for {compiled}"))
}
