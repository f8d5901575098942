//! A folder of the crate imports only from columns to its left. `docs/architecture.md` says why.

use std::fs;
use std::path::{Path, PathBuf};

const COLUMNS: [&[&str]; 6] = [
    &["grid", "testing"],
    &["trace"],
    &["collections", "formats", "space"],
    &["engines", "fast", "timeline", "generate"],
    &["analysis"],
    &["catalog"],
];

fn column(layer: &str) -> Option<usize> {
    COLUMNS.iter().position(|column| column.contains(&layer))
}

/// What is wrong with the imports of `source`, which is the file at `path` under `src`.
fn objections(path: &str, source: &str) -> Vec<String> {
    let modules: Vec<&str> = path.trim_end_matches(".rs").split('/').filter(|&name| name != "mod").collect();
    let Some(own) = column(modules[0]) else { return vec![format!("{path} is in no layer")] };
    // Unit tests may use the whole crate, as its users do.
    if modules.last() == Some(&"tests") {
        return Vec::new();
    }
    let mut found = Vec::new();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    for (number, line) in (1..).zip(code.lines()).filter(|(_, line)| !line.trim_start().starts_with("//")) {
        let names = line.split("crate::").skip(1).map(|rest| rest.split([':', ';', ' ', ',']).next().unwrap());
        for name in names.filter(|&name| name != modules[0] && column(name).is_none_or(|other| other >= own)) {
            found.push(format!("{path}:{number} may not use crate::{name}"));
        }
        if line.contains(&"super::".repeat(modules.len())) {
            found.push(format!("{path}:{number} leaves its layer by super::"));
        }
    }
    found
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn every_import_keeps_to_the_layers() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in files(&source).iter().filter(|file| file.extension().is_some_and(|ending| ending == "rs")) {
        let path = file.strip_prefix(&source).unwrap().to_str().unwrap().replace('\\', "/");
        if path != "lib.rs" {
            found.extend(objections(&path, &fs::read_to_string(file).unwrap()));
        }
    }
    assert_eq!(found, Vec::<String>::new());
}

#[test]
fn imports_against_the_layers_are_seen() {
    for (path, source) in [
        ("trace/run.rs", "use crate::catalog::Problem;"),
        ("fast/walk.rs", "let heap = crate::engines::new();"),
        ("fast/walk.rs", "use crate::Problem;"),
        ("fast/walk.rs", "use crate::{fast, catalog};"),
        ("grid/mod.rs", "use super::trace::Run;"),
        ("grid/cell.rs", "use super::super::trace::Run;"),
        ("loose.rs", ""),
    ] {
        assert_eq!(objections(path, source).len(), 1, "{path}: {source}");
    }
    assert!(objections("engines/bfs.rs", "use super::dfs;\nuse crate::space::Space;").is_empty());
}
