//! Holds what is drawn at each step against what a line tracer saw the program hold.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use floodline_code::{Corrections, Execution, Exit, Holding, Keys, Outlook, Record, Replay, StageKind, Trial};
use serde::Deserialize;

/// A variable's text and its entries, unless it was too large to copy this time.
type Copy = Option<(Option<String>, Entries)>;
type Entries = BTreeMap<String, Option<String>>;
type Snapshot = (u32, BTreeMap<String, Copy>);

pub struct Watched {
    pub plain: Execution,
    /// Whether the recorded run ended as the plain one did, unless it was cut short.
    pub is_alike: bool,
    pub record: Record,
    snapshots: Vec<Snapshot>,
}

/// Runs programs on their inputs, all in one interpreter.
pub fn watch(programs: &[(&str, &str)]) -> Vec<Watched> {
    let folder = tempfile::tempdir().unwrap();
    let jobs: Vec<_> =
        programs.iter().map(|(source, input)| (source, Trial::to_watch(source, input, 3.0).unwrap())).collect();
    fs::write(folder.path().join("jobs"), serde_json::to_string(&jobs).unwrap()).unwrap();
    let mut python = Command::new("python3");
    python.args(["-B", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/watch/oracle.py"), "jobs", "results"]);
    assert!(python.current_dir(folder.path()).status().unwrap().success());
    let results = fs::read_to_string(folder.path().join("results")).unwrap();
    let results: Vec<(Execution, Exit, String, serde_json::Value, _, _)> = serde_json::from_str(&results).unwrap();
    let watched = |(plain, ending, output, traced, numbers, snapshots): (Execution, _, String, _, _, _)| Watched {
        is_alike: (ending == plain.ending && output == plain.output) || ending == Exit::TimedOut,
        plain,
        record: Record { numbers, ..Record::deserialize(&traced).unwrap() },
        snapshots,
    };
    results.into_iter().map(watched).collect()
}

/// Sets and maps have no order, and a long text is cut.
fn is_same(drawn: &str, real: Option<&String>) -> bool {
    let letters = |text: &str| text.chars().fold(0, |sum, letter| sum + u64::from(letter).pow(3));
    real.is_none_or(|real| match drawn.split_once('…') {
        Some((start, _)) => real.contains('{') || real.starts_with(start),
        None => {
            drawn == real
                || real.trim_matches('\'') == drawn.replace('\n', "\\n")
                || (real.contains('{') && letters(drawn) == letters(real))
        }
    })
}

impl Watched {
    pub fn replay(&self) -> Replay {
        Replay::new(self.record.clone(), &Corrections::default())
    }

    /// The number of things that were compared, or the first that differs.
    pub fn compare(&self) -> Result<usize, String> {
        let mut replay = self.replay();
        let overview = replay.overview();
        let mut real = BTreeMap::new();
        let mut compared = 0;
        for (nth, (logged, changes)) in self.snapshots.iter().enumerate() {
            real.extend(changes);
            // In the middle of a statement that goes over several lines, its step is not complete.
            let Some(position) = replay.position_at(*logged) else { continue };
            let moment = replay.moment(position, Outlook { table: overview.main_table, room: (30, 30), node: None });
            let line = moment.step.as_ref().map(|step| step.line);
            let mut check = |name: &str, what: &str, holds: &dyn Fn(Option<&String>, &Entries) -> bool| {
                let name = name.split(' ').next().unwrap();
                let mut copies =
                    real.iter().filter(|(own, _)| own.split_once(':').unwrap().1 == name).map(|(_, copy)| *copy);
                compared += 1;
                let is_true =
                    copies.any(|copy| copy.as_ref().is_none_or(|(text, entries)| holds(text.as_ref(), entries)));
                is_true.then_some(()).ok_or_else(|| format!("after line {line:?}, {name} is not {what}"))
            };
            for variable in &moment.variables {
                check(&variable.name, &variable.value, &|text, _| is_same(&variable.value, text))?;
            }
            let has = |entries: &Entries, key: &str, value: &str| {
                entries.get(key).is_some_and(|it| is_same(value, it.as_ref()))
            };
            let has_large = real.values().any(|copy| copy.is_none());
            for table in
                replay.tables(position).iter().filter(|it| it.holds != Holding::Calls && (!has_large || nth % 10 == 0))
            {
                let is_whole = |entries: &Entries| {
                    let is_covered = |key: &String| {
                        table.entries.iter().any(|(own, ..)| {
                            format!("{own},").starts_with(&format!("{key},")) || key.starts_with(&format!("{own},"))
                        })
                    };
                    entries.len() > 300
                        || entries
                            .iter()
                            .all(|(key, value)| is_covered(key) || value.as_ref().is_some_and(|it| it.len() <= 2))
                };
                let is_true = |entries: &Entries| table.entries.iter().all(|(key, value, _)| has(entries, key, value));
                check(&table.name, &format!("{:?}", &table.entries[..table.entries.len().min(9)]), &|_, it| {
                    is_true(it) && is_whole(it)
                })?;
            }
            for panel in &moment.panels {
                let table = &overview.tables[panel.table];
                let items = |entries: &Entries| {
                    let at = |nth: usize| match table.holds {
                        Holding::Stack => panel.len - 1 - nth,
                        _ => nth,
                    };
                    let is_there = |value: &str| entries.values().any(|it| is_same(value, it.as_ref()));
                    let is_in_order =
                        panel.items.iter().enumerate().all(|(nth, it)| has(entries, &at(nth).to_string(), &it.value));
                    let is_reversed = panel
                        .items
                        .iter()
                        .enumerate()
                        .all(|(nth, it)| has(entries, &(panel.len - 1 - nth).to_string(), &it.value));
                    let is_listed = is_in_order
                        || is_reversed
                        || (table.holds == Holding::Heap && panel.items.iter().all(|it| is_there(&it.value)));
                    is_listed && entries.keys().filter(|key| !key.contains(',')).count() == panel.len
                };
                if table.holds.is_container() {
                    check(&table.name, &format!("{:?}", panel.items), &|_, entries| items(entries))?;
                }
                for (row, (entry, _)) in
                    panel.rows.iter().flat_map(|row| row.entries.iter().map(move |entry| (row, entry)))
                {
                    let key = format!("{},{}", row.name, entry.name);
                    check(&table.name, &format!("{} at {key}", entry.value), &|_, it| {
                        has(it, key.trim_start_matches(','), &entry.value)
                    })?;
                }
            }
            let Some(table) =
                overview.main_table.map(|nth| &overview.tables[nth]).filter(|it| it.holds != Holding::Calls)
            else {
                continue;
            };
            let picture = &moment.picture;
            for (nth, tile) in (0..).zip(&picture.layers[0].tiles).filter(|(_, tile)| !tile.value.is_empty()) {
                let cols = picture.sides[1].cast_signed();
                let key = match (table.keys, table.arity) {
                    (Some(Keys::Pair { row: 0, col: 1, shift: 0 }), 2) => {
                        format!("{},{}", picture.corner[0] + nth / cols, picture.corner[1] + nth % cols)
                    }
                    (Some(Keys::Node { key: 0, count: 1, shift: 0 }), 1) if picture.kind != StageKind::Grid => {
                        tile.symbol.clone()
                    }
                    _ => continue,
                };
                check(&table.name, &format!("{} on {key}", tile.value), &|_, entries| has(entries, &key, &tile.value))?;
            }
        }
        Ok(compared)
    }
}
