use std::collections::HashSet;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::{FLOODLINE, Outcome, floodline, start};

/// `ladder` by a table that only moves right and down.
const RIGHT_AND_DOWN: &str = "
function max(a, b) { return a > b ? a : b }
NR > 1 { for (c = 1; c <= NF; c++) {
    above = NR > 2 ? max(best[c], $c - height[c]) : 2e9
    left = c > 1 ? max(best[c - 1], $c - $(c - 1)) : NR > 2 ? 2e9 : 0
    last = best[c] = above < left ? above : left
    height[c] = $c
} }
END { printf \"%d\\n\", last }";

fn stress(words: &str, command: &[&str]) -> Outcome {
    Outcome::of(start(&format!("stress {words} --"), command, ""))
}

fn cells(input: &str) -> u32 {
    input.split_whitespace().take(2).map(|side| side.parse::<u32>().unwrap()).product()
}

/// Every problem on a grid, with each method of a kind.
fn methods(kind: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for problem in
        floodline("list --json", "").json().as_array().unwrap().iter().take(floodline_core::Problem::all().len())
    {
        for method in problem["methods"].as_array().unwrap().iter().filter(|method| method["kind"] == kind) {
            found.push((problem["id"].as_str().unwrap().into(), method["id"].as_str().unwrap().into()));
        }
    }
    assert!(!found.is_empty());
    found
}

#[test]
fn correct_programs_pass() {
    let mut grown = HashSet::new();
    for (problem, method) in methods("correct") {
        // The largest inputs take long, and are the same for every method of a problem.
        let sides = if grown.insert(problem.clone()) { "" } else { "--max-side 12" };
        let words = format!("{problem} --runs 25 --timeout 60 {sides}");
        let outcome = stress(&words, &[FLOODLINE, "solve", &problem, "--method", &method]);
        outcome.assert(0, "no failure in 25 inputs");
        assert_eq!(outcome.out, "");
    }
}

#[test]
fn every_wrong_method_is_caught_on_a_small_input_that_still_fails() {
    for (problem, method) in methods("wrong") {
        let outcome = stress(&format!("{problem} --timeout 60"), &[FLOODLINE, "solve", &problem, "--method", &method]);
        let right = floodline(&format!("solve {problem}"), &outcome.out).out;
        let wrong = floodline(&format!("solve {problem} --method {method}"), &outcome.out).out;
        assert_ne!(right, wrong, "{method}");
        outcome.assert(1, &format!("expected: {right}     got: {wrong}"));
        assert!(cells(&outcome.out) <= 25, "{method}: {outcome:?}");
    }
}

#[test]
fn wrong_methods_are_caught_within_a_judges_limits() {
    for (judge, method) in [
        ("boj-2178", "dfs"),
        ("leetcode-1091", "greedy"),
        ("leetcode-1293", "one-visited"),
        ("leetcode-994", "one-by-one"),
        ("leetcode-305", "counts-repeats"),
        ("boj-4485", "right-down"),
    ] {
        let outcome = stress(&format!("{judge} --timeout 60"), &[FLOODLINE, "solve", judge, "--method", method]);
        let right = floodline(&format!("solve {judge}"), &outcome.out);
        assert!(right.status == Some(0) && !right.err.contains("outside"), "{judge}: {right:?}");
        outcome.assert(1, &format!("expected: {}", right.out));
        outcome.assert(1, &format!("&judge={judge}&method={method}&view=mistake:0&grid="));
    }
}

#[test]
fn a_program_that_knows_only_one_case_is_caught() {
    let outcome = stress("boj-4963 --timeout 60", &[FLOODLINE, "solve", "boj-4963", "--case", "1"]);
    outcome.assert(1, "several cases");
    assert_eq!(outcome.out, "1 1\n0\n1 1\n0\n0 0\n");
    stress("boj-4963 --runs 25 --timeout 60", &[FLOODLINE, "solve", "boj-4963"]).assert(0, "no failure");
}

#[test]
fn moving_only_right_and_down_is_caught_on_at_most_16_cells() {
    for seed in 1..=4 {
        let outcome = stress(&format!("ladder --seed {seed} --timeout 60"), &["awk", RIGHT_AND_DOWN]);
        outcome.assert(1, "wrong answer");
        assert!((6..=16).contains(&cells(&outcome.out)), "{outcome:?}");
    }
}

#[test]
fn crashes_and_endless_output_are_failures() {
    let crash = stress("ladder --timeout 60", &["sh", "-c", "echo oops >&2; exit 7"]);
    crash.assert(1, "exit status: 7\noops");
    assert_eq!(crash.out, "1 1\n0\n");
    stress("ladder --timeout 60", &["yes"]).assert(1, "endless output");
    stress("ladder --timeout 60", &["true"]).assert(1, "got: nothing");
}

#[test]
fn the_command_never_meets_a_shell() {
    stress("ladder --timeout 60", &["echo", "$0;", "*"]).assert(1, "got: $0; *\n");
    let missing = stress("ladder", &["echo 0"]);
    missing.assert(1, "cannot run 'echo 0'");
    assert_eq!(missing.out, "");
}

/// The shell's child holds a named pipe open, so reading the pipe to its end shows that the child is gone.
#[test]
fn a_time_out_or_an_interrupt_also_stops_what_the_program_started() {
    for is_interrupted in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let words = format!("stress islands --timeout {} -- sh -c", if is_interrupted { 600 } else { 1 });
        let child = start(&words, &["sleep 600 > \"$0\" & wait", pipe.to_str().unwrap()], "");
        let reader = std::fs::File::open(&pipe).unwrap();
        if is_interrupted {
            kill_process(Pid::from_child(&child), Signal::INT).unwrap();
            Outcome::of(child).assert(130, "");
        } else {
            Outcome::of(child).assert(1, "time-out");
        }
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(std::io::read_to_string(reader)));
        assert_eq!(receiver.recv_timeout(Duration::from_mins(1)).unwrap().unwrap(), "");
    }
}
