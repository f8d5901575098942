//! Holds the output and the exit statuses that `docs/cli.md` describes, and proofs that an earlier release wrote.
//!
//! The transcripts in `tests/release` give what each `$` line prints on stdout when it is run in `tests/release/inputs`
//! and, after `?`, any exit status but 0. Change one only to correct a wrong result. Notes and errors may be reworded.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{FLOODLINE, Outcome};

/// Lists that a later release may add entries to.
const GROWING: [&str; 2] = ["problems", "methods"];

/// Whether `now` has all that was `released`, under the key `name`. Objects may gain fields.
fn keeps(name: &str, released: &Value, now: &Value) -> bool {
    match (released, now) {
        (_, Value::Array(_)) if name == "notes" => true,
        (Value::Object(released), Value::Object(now)) => {
            released.iter().all(|(name, old)| now.get(name).is_some_and(|new| keeps(name, old, new)))
        }
        (Value::Array(released), Value::Array(now)) => {
            let mut rest = now.iter();
            (GROWING.contains(&name) || released.len() == now.len())
                && released.iter().all(|old| rest.any(|new| keeps("", old, new)))
        }
        _ => released == now,
    }
}

fn json_lines(text: &str) -> Option<Vec<Value>> {
    text.lines().map(|line| serde_json::from_str(line).ok()).collect()
}

/// What `list` prints, in the shape of its JSON.
fn listed(text: &str) -> Value {
    let problem = |line: &str| {
        let (id, methods) = line.split_once(' ').unwrap_or_default();
        json!({ "id": id, "methods": methods.trim_start().split(", ").collect::<Vec<_>>() })
    };
    text.lines().map(problem).collect()
}

fn keeps_output(words: &[&str], released: &str, now: &str) -> bool {
    if words == ["list"] {
        return keeps("problems", &listed(released), &listed(now));
    }
    if released.is_empty() || !words.contains(&"--json") {
        return released == now;
    }
    let (released, Some(now)) = (json_lines(released).unwrap(), json_lines(now)) else { return false };
    let name = if words[0] == "list" { "problems" } else { "" };
    released.len() == now.len() && released.iter().zip(&now).all(|(old, new)| keeps(name, old, new))
}

fn run(words: &[&str], stdin: Option<&str>) -> Outcome {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/inputs");
    let stdin = stdin.map_or_else(Stdio::null, |name| File::open(inputs.join(name)).unwrap().into());
    let mut command = Command::new(FLOODLINE);
    command.args(words.iter().map(|&word| if word == "floodline" { FLOODLINE } else { word })).current_dir(inputs);
    Outcome::of(command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

fn replay(transcript: &str) {
    let mut broken = Vec::new();
    for entry in transcript.strip_prefix("$ floodline ").unwrap().split("$ floodline ") {
        let (line, rest) = entry.split_once('\n').unwrap();
        let (out, status) = rest.rsplit_once("? ").unwrap_or((rest, "0"));
        let (words, stdin) = line.split_once(" < ").map_or((line, None), |(words, name)| (words, Some(name)));
        let words: Vec<_> = words.split(' ').collect();
        let now = run(&words, stdin);
        if now.status != Some(status.trim().parse().unwrap()) || !keeps_output(&words, out, &now.out) {
            broken.push(format!("$ floodline {entry}now gives {:?}:\n{}{}", now.status, now.out, now.err));
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn list() {
    replay(include_str!("../release/list.txt"));
}

#[test]
fn solve() {
    replay(include_str!("../release/solve.txt"));
}

#[test]
fn generate() {
    replay(include_str!("../release/generate.txt"));
}

#[test]
fn stress() {
    replay(include_str!("../release/stress.txt"));
}

#[test]
fn verify() {
    replay(include_str!("../release/verify.txt"));
}

#[test]
fn help_and_version_succeed() {
    let commands = ["solve", "list", "trace", "generate", "stress", "verify"].map(|command| vec![command, "--help"]);
    for words in ["--help", "-h", "help", "--version", "-V"].map(|flag| vec![flag]).iter().chain(&commands) {
        let outcome = run(words, None);
        assert!(outcome.status == Some(0) && outcome.out.contains("floodline"), "{words:?}: {outcome:#?}");
    }
}

#[test]
fn a_new_field_passes_and_a_changed_or_missing_one_fails() {
    let passes = |now| keeps_output(&["solve", "--json"], r#"{"answer":"2","old":null,"route":[{"row":1}]}"#, now);
    assert!(passes(r#"{"answer":"2","old":null,"route":[{"row":1,"layer":0}],"new":1}"#));
    for now in [
        r#"{"answer":"3","old":null,"route":[{"row":1}]}"#,
        r#"{"answer":2,"old":null,"route":[{"row":1}]}"#,
        r#"{"answer":"2","route":[{"row":1}]}"#,
        r#"{"answer":"2","old":null,"route":[{"row":2}]}"#,
        r#"{"answer":"2","old":null,"route":[{"row":1},{"row":1}]}"#,
        "2",
        "",
    ] {
        assert!(!passes(now), "{now}");
    }
}

#[test]
fn a_list_may_grow_but_not_lose_change_or_reorder_an_entry() {
    let passes = |now| keeps_output(&["list"], "a  x, y (slow)\nb  z\n", now);
    assert!(passes("a    x, new, y (slow)\nnew  x\nb    z\n"));
    for now in ["a  x, y (slow)\n", "a  x, y\nb  z\n", "a  y (slow), x\nb  z\n", "b  z\na  x, y (slow)\n"] {
        assert!(!passes(now), "{now}");
    }
}
