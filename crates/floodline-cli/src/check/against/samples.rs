//! Reads samples from files and folders.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use floodline_code::SampleCase;
use floodline_core::read::text_of;

use crate::args::misuse;

pub fn text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(|error| misuse(&format!("{}: {error}", path.display())))?;
    Ok(text_of(&bytes).into())
}

fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// In the order of their numbers, if they have any: `2.in` comes before `10.in`.
fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|error| misuse(&format!("{}: {error}", folder.display())))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(|path| ends_in(path, "in")).collect();
    paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    if paths.is_empty() {
        return Err(misuse(&format!("{} has no .in file", folder.display())));
    }
    Ok(paths)
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<SampleCase>> {
    let mut samples = Vec::new();
    // The shell gives the outputs too, for `samples/*`.
    let is_output = |path: &Path| ends_in(path, "out") && paths.contains(&path.with_extension("in"));
    for path in paths.iter().filter(|path| !is_output(path)) {
        for path in if path.is_dir() { inputs_in(path)? } else { vec![path.clone()] } {
            let input = text(&path)?;
            if input.trim().is_empty() {
                return Err(misuse(&format!("{} is empty", path.display())));
            }
            let output = path.with_extension("out");
            let output = if ends_in(&path, "in") && output.is_file() { text(&output)? } else { String::new() };
            samples.push(SampleCase { input, output });
        }
    }
    Ok(samples)
}
