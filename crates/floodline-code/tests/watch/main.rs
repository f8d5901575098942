//! Python's records, against what the programs really hold and are known to do.

mod causes;
mod idioms;
mod oracle;
mod stages;

use std::fs;

use floodline_code::StageKind;

/// For programs that are not the project's: `FLOODLINE_PROGRAMS=FOLDER cargo test --test watch -- --ignored`.
/// Each folder in it has `main.py`, `input.txt`, and `meta.json` with the `stage` that a reader would draw.
#[test]
#[ignore = "it needs a folder of programs"]
fn other_peoples_programs() {
    let folders =
        fs::read_dir(std::env::var("FLOODLINE_PROGRAMS").unwrap()).unwrap().map(|entry| entry.unwrap().path());
    let mut faults = 0;
    for folder in folders.collect::<std::collections::BTreeSet<_>>() {
        let text = |name| floodline_core::read::text_of(&fs::read(folder.join(name)).unwrap()).into_owned();
        let wanted = serde_json::from_str::<serde_json::Value>(&text("meta.json")).unwrap()["stage"].clone();
        let watched = oracle::watch(&[(&text("main.py"), &text("input.txt"))]).remove(0);
        let overview = watched.replay().overview();
        let kind = serde_json::to_value::<StageKind>(overview.kind).unwrap();
        let compared = watched.compare();
        faults += usize::from(compared.is_err() || !watched.is_alike);
        let tables = overview.tables.iter().filter(|table| table.has_panel);
        let tables: Vec<_> = tables
            .map(|it| format!("{}:{:?}{}", it.name, it.holds, if it.keys.is_some() { "" } else { "?" }))
            .collect();
        println!(
            "{} {:?} alike={} right_stage={} {:?} {compared:?} {tables:?}",
            folder.file_name().unwrap().display(),
            watched.plain.ending,
            watched.is_alike,
            kind == wanted,
            overview.stage.map(|stage| (stage.name, stage.form)),
        );
    }
    assert_eq!(faults, 0);
}
