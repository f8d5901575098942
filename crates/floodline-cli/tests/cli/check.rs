use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::{FLOODLINE, Outcome, floodline, start};

pub fn path(name: &str) -> String {
    format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn check_text(name: &str, source: &str, words: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, source).unwrap();
    Outcome::of(start(&format!("check {words}"), &[file.to_str().unwrap()], ""))
}

/// Checks one of our programs with `from` replaced by `to`, and holds any failing input against `solve`.
#[track_caller]
fn check_edited(name: &str, (from, to): (&str, &str), verdict: &str, judge: &str) -> Value {
    let source = fs::read_to_string(path(name)).unwrap();
    assert!(source.contains(from));
    let outcome = check_text(name, &source.replace(from, to), "--json");
    outcome.assert((verdict != "accepted").into(), "");
    let report = outcome.json();
    assert_eq!((&report["verdict"], &report["judge"]), (&json!(verdict), &json!(judge)), "{}", report["message"]);
    if let Some(input) = report["input"].as_str() {
        let solved = floodline(&format!("solve {judge}"), input);
        assert_eq!(report["expected"], solved.out.trim());
        assert!(!solved.err.contains("outside"), "{solved:?}");
    }
    report
}

#[track_caller]
fn check(name: &str, verdict: &str, judge: &str) -> Value {
    check_edited(name, ("", ""), verdict, judge)
}

#[track_caller]
pub fn assert_says(report: &Value, words: &str) {
    assert!(report["message"].as_str().unwrap().contains(words), "{}", report["message"]);
}

#[test]
fn right_programs_are_accepted() {
    for (name, judge) in [
        ("cheapest_cases.py", "boj-4485"),
        ("climb_cached.py", "leetcode-329"),
        ("downhill_memo.py", "boj-1520"),
        ("swim_python_2.py", "leetcode-778"),
        ("islands_class.cpp", "leetcode-200"),
    ] {
        assert_says(&check(name, "accepted", judge), "no failure in");
    }
}

#[test]
fn a_python_program_is_run_as_a_decoded_copy_with_no_arguments() {
    let writes_to_argument = "import sys\nassert len(sys.argv) == 1 or open(sys.argv[1], 'w').close()\n높이 = 1\n";
    let source = writes_to_argument.to_owned() + &fs::read_to_string(path("downhill_memo.py")).unwrap();
    let (bytes, ..) = encoding_rs::EUC_KR.encode(&source);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("1520.py");
    fs::write(&file, &bytes).unwrap();
    let outcome = Outcome::of(start("check --json", &[file.to_str().unwrap()], ""));
    assert_eq!(fs::read(&file).unwrap(), &*bytes);
    assert_eq!(outcome.json()["verdict"], "accepted");
}

#[test]
fn a_plain_queue_is_wrong_and_its_first_wrong_value_is_shown() {
    let report = check("downhill_plain_queue.py", "wrong", "boj-1520");
    assert_eq!(report["like"], "plain-bfs");
    assert_says(&report, "on line 17, ways[2][0] gets 1, where 2 is right");
    assert_says(&report, "&judge=boj-1520&method=plain-bfs&view=mistake:0&grid=");
}

#[test]
fn zero_for_unknown_is_too_slow() {
    let report = check("downhill_zero_is_unknown.py", "slow", "boj-1520");
    assert_eq!(report["like"], "memo-zero");
    assert_says(&report, "is entered by count");
}

#[test]
fn a_fresh_visited_list_for_each_top_cell_is_too_slow() {
    assert_says(&check("last_day_fresh_visited.py", "slow", "leetcode-1970"), "a table is made anew");
}

#[test]
fn binary_search_is_headed_by_how_often_it_searches_each_cell() {
    let report = check("ladder_binary_search.py", "accepted", "boj-13349");
    assert_eq!(report["like"], Value::Null);
    assert_says(&report, "inputs, but each cell is searched 30 times");
    assert_says(&report, "leaves queue");
}

#[test]
fn a_program_that_fails_the_sample_gets_a_verdict() {
    let report = check_edited("maze_border.py", ("cells[1][1] = 1", "cells[1][1] = 2"), "wrong", "boj-2178");
    assert_says(&report, "guessed");
}

#[test]
fn an_endless_loop_has_its_input_and_no_estimate() {
    let source = fs::read_to_string(path("maze_border.py")).unwrap().replace(" and not cells[ny][nx]", "");
    let report = check_text("2178.py", &source, "--json").json();
    assert_eq!((&report["verdict"], &report["seconds"], &report["like"]), (&json!("slow"), &Value::Null, &Value::Null));
    assert_says(&report, "no answer");
}

#[test]
fn prints_that_were_left_in_are_named() {
    let edit = ("print(cells[n][m])", "print('size', n, m)\nprint(cells[n][m])");
    assert_says(&check_edited("maze_border.py", edit, "wrong", "boj-2178"), "remove the other prints");
}

#[test]
fn recursion_past_pythons_usual_limit_is_an_error_with_advice() {
    let report = check_edited("downhill_memo.py", ("sys.setrecursionlimit(10**6)", ""), "error", "boj-1520");
    assert_says(&report, "call sys.setrecursionlimit");
}

#[test]
fn a_crash_in_cpp_or_java_has_its_line() {
    assert_eq!(check("maze_bad_index.cpp", "error", "boj-2178")["line"], 19);
    assert_eq!(check("islands_recursive.java", "error", "boj-4963")["line"], 22);
}

#[test]
fn a_java_class_is_driven_and_its_slip_named() {
    assert_eq!(check("new_land_counts_repeats.java", "wrong", "leetcode-305")["like"], "counts-repeats");
}

#[test]
fn a_program_that_does_not_compile_is_an_error_on_its_line() {
    for (name, source) in [("a.py", "a = 1\nif a"), ("a.cpp", "\nint main() { b; }"), ("A.java", "\nclass A { b }")] {
        let report = check_text(name, source, "--json").json();
        assert_eq!((&report["verdict"], &report["line"]), (&json!("error"), &json!(2)), "{name}");
    }
}

#[test]
fn bad_usage_and_a_missing_compiler_are_no_verdict() {
    check_text("a.rs", "", "").assert(2, "floodline stress");
    floodline("check absent.py", "").assert(2, "absent.py");
    check_text("a.py", "print('hello')", "").assert(2, "--judge");
    check_text("a.py", "class Solution:\n    def twoSum(self): pass", "").assert(2, "numIslands");
    let output =
        Command::new(FLOODLINE).args(["check", &path("islands_class.cpp")]).env("CXX", "absent").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("set CXX"));
}

#[cfg(unix)]
#[test]
fn a_java_that_does_not_start_is_not_the_programs_fault() {
    let mut command = Command::new(FLOODLINE);
    let output = command.args(["check", &path("islands_recursive.java")]).env("JAVA", "false").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("says nothing about the program"));
}

#[test]
fn a_graph_is_shrunk_and_timed_as_a_grid_is() {
    let one_way = check_edited("virus_queue.py", ("    wires[b].append(a)\n", ""), "wrong", "boj-2606");
    assert_eq!(one_way["input"], "2\n1\n2 1\n");
    assert_says(&one_way, "the move from 1 to 2 is missed");
    let first_offer =
        check_edited("bus_dijkstra.py", ("paid + fare < dist[v]", "dist[v] == 10**18"), "wrong", "boj-1916");
    assert_says(&first_offer, "the first value that ends up wrong: on line 20, dist[");
    assert_eq!(first_offer["like"], "settle-on-push");
    let stale = check_edited("bus_dijkstra.py", ("paid > dist[u]", "False"), "slow", "boj-1916");
    assert_says(&stale, "V = 1000, E = 100000");
    assert_eq!(stale["like"], "keeps-stale");
}

#[test]
fn a_function_of_programmers_is_known_by_its_parameters_and_its_answers() {
    let networks = "def solution(n, computers):
    name = list(range(n))
    for a in range(n):
        for b in range(a):
            if computers[a][b]:
                name = [name[a] if it == name[b] else it for it in name] if name[a] != name[b] else name
    return len(set(name))";
    let report =
        check_text("mine.py", &networks.replace("in range(a):", "in range(max(a - 2, 0), a):"), "--json").json();
    assert_eq!((&report["verdict"], &report["judge"]), (&json!("wrong"), &json!("programmers-43162")));
    check_text("mine.py", "def solution(maps):\n    return [len(row.split('X')) for row in maps]", "")
        .assert(2, "--against");
}

#[test]
fn the_cause_is_found_in_java_too() {
    let message = check("maze_no_way_up.java", "wrong", "boj-2178")["message"].to_string();
    assert!(message.contains("line 21 turns it away, where r < at[0] is"), "{message}");
}
