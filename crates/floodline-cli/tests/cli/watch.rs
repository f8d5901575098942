//! `floodline watch`.

use std::fs;

use serde_json::json;

use crate::{Outcome, start};

fn watch(source: &str, input: &str, more: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    fs::write(&path, source).unwrap();
    Outcome::of(start("watch", &[&[path.to_str().unwrap()], more].concat(), input))
}

#[test]
fn it_gives_the_output_the_stage_and_each_tables_last_state() {
    let source = include_str!("../programs/flood_far.py");
    let summary = watch(source, "Sample Input 1\r\n2\r\n.#\r\n..\r\nSample Output 1\r\nfar 2", &["--json"]).json();
    assert_eq!(
        (&summary["output"], &summary["stage"], &summary["steps"]),
        (&json!("far 2"), &json!("grid"), &json!(12))
    );
    assert_eq!(summary["tables"]["dist"], json!({"0,0": 0, "0,1": -1, "1,0": 1, "1,1": 2}));

    let cities = "def solution(roads):
    near, far = {}, {'Oslo': 0}
    for a, b, km in roads:
        near.setdefault(a, []).append((b, km))
    for b, km in near['Oslo']:
        far[b] = far['Oslo'] + km
    return sorted(far)";
    let summary = watch(cities, "roads = [['Oslo', '부산', 7]]", &["--json"]).json();
    assert_eq!((&summary["output"], &summary["stage"]), (&json!(r#"["Oslo","부산"]"#), &json!("graph")));
    assert_eq!(summary["tables"]["far"], json!({"Oslo": 0, "부산": 7}));
}

#[test]
fn a_file_holds_the_same_record_as_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.floodline");
    let summary = watch("t = [0]\nt[0] = 1", "", &["--json", "--save", path.to_str().unwrap()]).json();
    let link = summary["link"].as_str().unwrap();
    assert!(link.contains("&record="));
    assert_eq!(fs::read_to_string(path).unwrap(), format!("floodline{link}\n"));
}

#[test]
fn a_crash_is_recorded_and_what_cannot_be_is_refused_with_its_place() {
    let crashed = watch("t = [0]\nt[0] = 1\nprint('\\x1b[2J')\nt[1] = 2", "", &[]);
    assert!(crashed.status == Some(1) && crashed.out.contains("line 4: IndexError"), "{crashed:?}");
    assert!(crashed.out.contains("steps: 3") && !crashed.out.contains('\x1b'), "{crashed:?}");
    watch("if 1\n  pass", "", &[]).assert(1, "line 1: SyntaxError");
    watch("def solution(a):\n  pass", "[1,\n2 3]", &[]).assert(1, "line 2: “3” is no part of a value");
    watch("import random\nprint(random.random())", "", &[]).assert(1, "another output when it is recorded");
}
