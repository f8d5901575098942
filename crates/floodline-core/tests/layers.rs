//! The order of imports in every crate, as `docs/architecture.md` gives it: a top-level folder imports only from the
//! columns to its left, and no files or folders that lie side by side import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Columns = &'static [&'static [&'static str]];

const CORE: Columns = &[
    &["grid", "testing"],
    &["trace"],
    &["collections", "formats"],
    &["space"],
    &["engines", "fast", "timeline", "generate"],
    &["analysis"],
    &["catalog"],
];
const CODE: Columns = &[
    &["drivers", "language", "record", "starter"],
    &["source"],
    &["outline"],
    &["recognise", "sample"],
    &["interpret"],
    &["explain"],
    &["replay"],
    &["against", "judge"],
];

/// A module or an item, as the names that lead to it from the root of its crate.
type ItemPath = Vec<String>;

/// The code of each module, without its comments and unit tests.
struct Crate(BTreeMap<ItemPath, String>);

impl Crate {
    /// Each file's path is taken from `src`.
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |(path, source): (&str, &str)| {
            let names = path.trim_end_matches(".rs").split('/').filter(|name| !["mod", "lib", "main"].contains(name));
            let lines = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            (names.map(String::from).collect(), code.join("\n"))
        };
        Self(files.into_iter().filter(|(path, _)| !path.ends_with("tests.rs")).map(module).collect())
    }

    fn read(name: &str) -> Self {
        let mut files = Vec::new();
        read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src"), "", &mut files);
        Self::of(files.iter().map(|(path, source)| (path.as_str(), source.as_str())))
    }

    /// What a module names by a path that begins with `crate`, `super` or one of its own modules.
    fn imports(&self, module: &ItemPath) -> Vec<ItemPath> {
        let code = &self.0[module];
        let is_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
        let starts = code.char_indices().filter(|&(at, c)| c.is_alphabetic() && !code[..at].ends_with(is_path));
        let written = starts.flat_map(|(at, _)| paths_at(&mut &code[at..])).filter(|path| path.len() > 1);
        let absolute = |path: ItemPath| {
            let ups = path.iter().take_while(|name| *name == "super").count();
            match path[0].as_str() {
                "crate" => Some(path[1..].to_vec()),
                "super" => Some([&module[..module.len() - ups], &path[ups..]].concat()),
                _ => self.0.contains_key(&[module, &path[..1]].concat()).then(|| [&module[..], &path].concat()),
            }
        };
        written.filter_map(absolute).collect()
    }

    /// The module that defines an item, behind any that pass it on.
    fn home(&self, item: &[String]) -> ItemPath {
        let depth = (0..=item.len()).rfind(|&depth| self.0.contains_key(&item[..depth])).unwrap();
        let module = item[..depth].to_vec();
        let is_passed_on =
            |path: &ItemPath| path.len() > depth + 1 && path.starts_with(&module) && path.last() == item.get(depth);
        self.imports(&module).into_iter().find(is_passed_on).map_or(module.clone(), |path| self.home(&path))
    }

    fn against_layers(&self, columns: Columns) -> Vec<String> {
        let column = |path: &ItemPath| columns.iter().position(|column| column.contains(&path[0].as_str()));
        let mut found = Vec::new();
        for module in self.0.keys().filter(|module| !module.is_empty()) {
            let name = module.join("::");
            found.extend(column(module).is_none().then(|| format!("{name} is in no layer")));
            for item in self.imports(module).iter().filter(|item| item[0] != module[0]) {
                if column(item).is_none() || column(item) >= column(module) {
                    found.push(format!("{name} may not use {}", item.join("::")));
                }
            }
        }
        found
    }

    /// A folder's `mod.rs` and its other files are one unit, and may use each other.
    fn circles(&self) -> Vec<String> {
        let mut uses = BTreeSet::new();
        for module in self.0.keys() {
            for home in self.imports(module).iter().map(|item| self.home(item)) {
                if let Some(fork) = module.iter().zip(&home).position(|(own, other)| own != other) {
                    uses.insert((module[..=fork].join("::"), home[..=fork].join("::")));
                }
            }
        }
        // What is left when all that uses nothing, or that nothing uses, has been taken away lies on a circle.
        loop {
            let before = uses.clone();
            uses.retain(|(user, used)| before.iter().any(|it| it.0 == *used) && before.iter().any(|it| it.1 == *user));
            if uses.len() == before.len() {
                return uses.iter().map(|(user, used)| format!("{user} uses {used}")).collect();
            }
        }
    }
}

fn read_folder(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            read_folder(&path, &format!("{name}/"), files);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            files.push((name, fs::read_to_string(path).unwrap()));
        }
    }
}

/// Reads `a::{b, c::d}` off the front of a text, as `a::b` and `a::c::d`.
fn paths_at(text: &mut &str) -> Vec<ItemPath> {
    let mut paths = Vec::new();
    if text.starts_with('{') {
        while let Some(rest) = text.strip_prefix(['{', ',']) {
            *text = rest.trim_start();
            paths.extend(paths_at(text).into_iter().filter(|path| !path[0].is_empty()));
            *text = &text[text.find([',', '}']).unwrap()..];
        }
        *text = &text[1..];
        return paths;
    }
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    *text = rest.strip_prefix("::").unwrap_or(rest);
    let tails = if rest.starts_with("::") { paths_at(text) } else { vec![Vec::new()] };
    tails.into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect()
}

#[test]
fn every_import_keeps_to_the_layers() {
    assert_eq!(Crate::read("floodline-core").against_layers(CORE), [""; 0]);
    assert_eq!(Crate::read("floodline-code").against_layers(CODE), [""; 0]);
}

#[test]
fn no_imports_go_in_a_circle() {
    let crates = [
        "floodline-shape",
        "floodline-core",
        "floodline-code",
        "floodline-render",
        "floodline-rewrite",
        "floodline-wasm",
        "floodline-cli",
    ];
    let circles: Vec<_> = crates.into_iter().flat_map(|name| Crate::read(name).circles()).collect();
    assert!(circles.is_empty(), "{circles:#?}");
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
        assert_eq!(Crate::of([(path, source)]).against_layers(CORE).len(), 1, "{path}: {source}");
    }
    let sound = Crate::of([("engines/bfs.rs", "use super::dfs;\nuse crate::space::Space;")]);
    assert_eq!(sound.against_layers(CORE), [""; 0]);
}

#[test]
fn a_circle_is_seen_through_a_name_that_is_passed_on() {
    let with = |sheet| {
        let folder =
            [("lib.rs", ""), ("read/mod.rs", "pub use note::Note;"), ("read/note.rs", "use super::sheet::Sheet;")];
        Crate::of(folder.into_iter().chain([("read/sheet.rs", sheet)])).circles()
    };
    assert_eq!(with("use super::{Note, Options};"), ["read::note uses read::sheet", "read::sheet uses read::note"]);
    assert_eq!(with("use super::Options;"), [""; 0]);
}
