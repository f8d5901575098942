//! The steps that follow the compiler in `npm run wasm`.
//!
//! `bind` stands in for the `wasm-bindgen` command: as a library, the lock file keeps it at the version that the module
//! was compiled with, and there is nothing to install. `split` cuts the module into what the page loads first and the
//! parts that it fetches later.

mod references;
mod split;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

use references::References;
use split::Part;

const USAGE: &str = "usage: xtask bind COMPILED.wasm FOLDER
       xtask split COMPILED.wasm BOUND.wasm FOLDER PART=EXPORT,EXPORT…";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", compiled, folder] => {
            bind(compiled, folder).with_context(|| format!("cannot make bindings for {compiled}"))
        }
        ["split", compiled, bound, folder, ref parts @ ..] => {
            let parts = parts.iter().map(|part| Part::parse(part)).collect::<Option<Vec<_>>>().context(USAGE)?;
            let references = References::read(&fs::read(compiled)?)?;
            fs::create_dir_all(folder)?;
            for (name, bytes) in split::split(&fs::read(bound)?, &references, &parts)? {
                fs::write(Path::new(folder).join(format!("{name}.wasm")), bytes)?;
            }
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

fn bind(compiled: &str, folder: &str) -> Result<()> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .out_name("floodline")
        .web(true)?
        .typescript(true)
        .remove_producers_section(true)
        .generate_output()?;
    // These describe the code as it was before the bindings changed it.
    for section in ["linking", "reloc.CODE", "reloc.DATA"] {
        output.wasm_mut().customs.remove_raw(section);
    }
    output.emit(folder)
}
