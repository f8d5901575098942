use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::{Outcome, floodline, start};

const LADDER: &str = "3 3\n1 2 3\n6 5 4\n7 8 9\n";

#[test]
fn every_listed_method_solves_and_traces_what_generate_prints() {
    let problems = floodline("list --json", "").json();
    assert_eq!(problems.as_array().unwrap().len(), 24);
    for problem in problems.as_array().unwrap() {
        let id = problem["id"].as_str().unwrap();
        let input = floodline(&format!("generate {id} --size 5x5 --shape noise"), "").out;
        let tuned = floodline(&format!("solve {id}"), &input).out;
        for method in problem["methods"].as_array().unwrap() {
            let flags = format!("{id} --method {}", method["id"].as_str().unwrap());
            let report = floodline(&format!("solve {flags} --json"), &input).json();
            let rows = if report["vertices"].is_array() { 1 } else { 5 };
            assert_eq!([&report["problem"], &report["rows"], &report["cols"]], [&json!(id), &json!(rows), &json!(5)]);
            let has_own_order = ["traverse --method dfs", "order --method dfs"].contains(&flags.as_str());
            assert!(method["kind"] == "wrong" || has_own_order || report["answer"] == tuned.trim(), "{flags}");

            let trace = floodline(&format!("trace {flags}"), &input).out;
            let steps: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
            let last = steps.last().unwrap();
            assert_eq!([&last["step"], &report["steps"]], [&json!(steps.len()); 2], "{flags}");
            assert_eq!(last["answer"], report["answer"], "{flags}");
        }
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for (words, message) in [
        ("", "Usage"),
        ("solve lader", "ladder"),
        ("solve ladder --method memo", "it has dijkstra, bisect"),
        ("solve ladder --proof", "--json"),
        ("solve ladder --start 0,1", "counted from 1"),
        ("solve ladder --case 0", "--case"),
        ("solve ladder --format xml", "comma-separated"),
        ("solve islands --goal 1,1", "no start or goal"),
        ("trace last-day --start 1,1", "no start or goal"),
        ("generate ladder --size 5000x5000", "16777216"),
        ("generate ladder --size 7", "8x12"),
        ("stress ladder", "COMMAND"),
        ("stress ladder --timeout NaN -- true", "seconds"),
        ("verify ladder - -", "both be stdin"),
    ] {
        let outcome = floodline(words, LADDER);
        outcome.assert(2, message);
        assert_eq!(outcome.out, "");
    }
}

#[test]
fn a_size_that_is_one_row_out_names_the_flags_that_settle_it() {
    let text = "3 2\n10 25\n30 40\n";
    let asked = floodline("solve ladder", text);
    for (format, rows) in [("header-row", 2), ("space-separated", 3)] {
        asked.assert(1, &format!("--format {format} reads {rows}×2"));
        assert_eq!(floodline(&format!("solve ladder --json --format {format}"), text).json()["rows"], rows);
    }
}

#[test]
fn bad_input_exits_with_1_and_says_where() {
    floodline("solve ladder", "").assert(1, "line 1");
    floodline("solve ladder", "2 2\n1 2\n3 x4\n").assert(1, "stdin: line 3, column 3");
    floodline("solve ladder no-such-file", "").assert(1, "no-such-file");
    floodline("solve ladder --goal 4,1", LADDER).assert(1, "--goal: (4, 1) is outside the 3×3 grid");
    floodline("solve cheapest", "2 2\n1 -1\n1 1\n").assert(1, "(1, 2) is negative");

    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((256 << 20) + 1).unwrap();
    Outcome::of(start("solve ladder", &[huge.path().to_str().unwrap()], "")).assert(1, "limit of 256 MB");
}

#[test]
fn each_option_that_a_question_prints_gives_its_reading() {
    let text = "0 4 -1 -1\n-1 0 2 -1\n-1 -1 0 3\n1 -1 -1 0\n";
    let asked = floodline("solve distances", text);
    asked.assert(1, "is -1 a weight");
    let options = asked.err.lines().filter(|line| line.starts_with("--")).filter_map(|line| line.split_once(" reads "));
    let answers: Vec<_> =
        options.map(|(option, _)| floodline(&format!("solve distances {option}").replace('"', ""), text).out).collect();
    assert_eq!(answers, ["0 4 6 9\n", "negative-cycle\n"]);
}

#[test]
fn start_and_goal_move() {
    assert_eq!(floodline("solve ladder --start 3,3 --goal 1,1", LADDER).out, "0\n");
}

#[test]
fn korean_windows_text_is_read() {
    let (bytes, ..) = encoding_rs::EUC_KR.encode("높이 지도\n1,2,3\n6,5,4\n7,8,9\n");
    let outcome = floodline("solve ladder", bytes);
    outcome.assert(0, "line 1");
    assert_eq!(outcome.out, "1\n");
}

#[test]
fn a_sample_is_compared_with_its_output() {
    let samples = format!("예제 입력 1\n{LADDER}예제 출력 1\n1\n예제 입력 2\n1 4\n4 3 2 1\n예제 출력 2\n5\n");
    floodline("solve ladder", &samples).assert(0, "matches the sample's output, 1");
    floodline("solve ladder", &samples).assert(0, "--case N");
    floodline("solve ladder --case 2", &samples).assert(0, "differs from the sample's output, 5");
    floodline("solve ladder --case 3", &samples).assert(1, "no case 3");
}

#[test]
fn a_slow_method_stops_without_an_answer() {
    let input = floodline("generate downhill --shape worst --size 30x30", "").out;
    for method in ["plain-dfs", "memo-zero"] {
        let outcome = floodline(&format!("solve downhill --method {method}"), &input);
        outcome.assert(1, "stopped without an answer");
        assert_eq!(outcome.out, "");
    }
}

#[test]
fn trace_is_quiet_when_its_reader_leaves() {
    let input = floodline("generate ladder --size 100x100", "").out;
    let mut child = start("trace ladder", &[], input);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(r#"{"step":1,"#));
    let outcome = Outcome::of(child);
    assert_eq!(outcome.status, Some(0));
    assert!(outcome.err.lines().all(|line| line.starts_with("note: read")), "{outcome:?}");
}

#[test]
fn verify_refuses_what_is_no_proof() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, LADDER).unwrap();
    let verify = |proof: &str| Outcome::of(start("verify ladder", &[file.path().to_str().unwrap(), "-"], proof));
    verify(&floodline("solve ladder --json", LADDER).out).assert(1, "missing field `proof`");
    verify("1").assert(1, "is not what `solve --json --proof` prints");
    verify(&floodline("solve ladder --json --proof --goal 2,2", LADDER).out).assert(1, "does not end where it must");
}
