use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{FLOODLINE, Outcome};

/// The distance from the first vertex to the last.
const ROADS: &str = "n, m = map(int, input().split())
w = [[0 if a == b else 10**9 for a in range(n)] for b in range(n)]
for _ in range(m):
    a, b, c = map(int, input().split())
    w[a-1][b-1] = w[b-1][a-1] = min(c, w[a-1][b-1])
for k in range(n):
    for a in range(n):
        for b in range(n):
            w[a][b] = min(w[a][b], w[a][k] + w[k][b])
print(w[0][-1])";
const ROADS_CPP: &str = "#include <cstdio>
int n, m, a[99], b[99], c[99], d[99];
int main() {
    scanf(\"%d %d\", &n, &m);
    for (int i = 0; i < m; i++) scanf(\"%d %d %d\", a + i, b + i, c + i);
    for (int i = 2; i <= n; i++) d[i] = 1000000000;
    for (int i = 0; i < n * m; i++) {
        int &x = d[a[i % m]], &y = d[b[i % m]], w = c[i % m];
        if (x + w < y) y = x + w;
        if (y + w < x) x = y + w;
    }
    printf(\"%d\\n\", d[n]);
}";
const SAMPLE: (&str, &str) = ("1.in", "4 4\n1 2 3\n3 2 1\n1 3 7\n3 4 2\n");

/// Runs `check` with these words, in a folder that has these files.
fn check(words: &str, files: &[(&str, &str)]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(FLOODLINE);
    command.arg("check").args(words.split(' ')).current_dir(&folder).env("TMPDIR", folder.path());
    Outcome::of(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

fn against_roads(mine: &str, more_words: &str, more_files: &[(&str, &str)]) -> Outcome {
    let files = [&[("mine.py", mine), ("good.py", ROADS), SAMPLE], more_files].concat();
    check(format!("mine.py --against good.py --sample . {more_words}").trim(), &files)
}

#[test]
fn a_slip_that_passes_the_sample_differs_from_a_program_in_another_language() {
    let mine = ROADS.replace("for k in range(n)", "for k in range(min(n, 3))");
    let files = [("mine.py", &mine[..]), ("good.cpp", ROADS_CPP), SAMPLE];
    let outcome = check("mine.py --against good.cpp --sample 1.in --json", &files);
    outcome.assert(1, "");
    let report = outcome.json();
    assert_eq!((&report["verdict"], &report["assumption"]), (&json!("differs"), &json!(null)));
    assert!(report["input"].as_str().unwrap().starts_with("5 4\n"), "{report}");
    assert_ne!(report["got"], report["expected"]);
    assert!(report["shape"].as_str().unwrap().contains("m lines of a in 1..n, b in 1..n, w in 1..9"));
}

#[test]
fn a_question_that_is_answered_with_no_is_not_asked_again() {
    let keeps_last = ROADS.replace("min(c, w[a-1][b-1])", "c if a != b else 0");
    let report = against_roads(&keeps_last, "--json", &[]).json();
    assert_eq!((&report["verdict"], &report["assumption"]), (&json!("differs"), &json!("no repeats")));
    assert!(report["message"].as_str().unwrap().contains("joined more than once. Is that allowed?"));
    assert!(against_roads(&keeps_last, "", &[]).out.contains("go on without it: add --shape "));

    let stricter = report["shape"].as_str().unwrap().replace("assume no repeats", "require no repeats");
    let outcome = against_roads(&keeps_last, "--shape shape --json", &[("shape", &stricter)]);
    outcome.assert(0, "");
    assert_eq!(outcome.json()["verdict"], "agrees");
}

#[test]
fn a_failure_on_a_sample_is_said_first() {
    let outcome = against_roads("print(1 // 0)", "", &[("1.out", "5\n")]);
    outcome.assert(1, "");
    assert!(outcome.out.starts_with("error: the accepted program fails sample 1\nexpected: 5\n     got: 6\n"));
    let report = against_roads("\nprint(1 // 0)", "--json", &[("1.out", "6\n")]).json();
    assert_eq!((&report["verdict"], &report["line"]), (&json!("error"), &json!(2)));
    assert!(against_roads("print(5)", "", &[]).out.starts_with("they differ on sample 1\n"));
}

#[test]
fn a_generator_takes_the_place_of_a_shape() {
    let generator = ("make.py", "print(2, 1)\nprint(1, 2, 50 + int(input()))");
    let mine = ROADS.replace("print(w[0][-1])", "print(min(w[0][-1], 60))");
    let report = against_roads(&mine, "--generator make.py --json", &[generator]).json();
    assert_eq!((&report["input"], &report["expected"]), (&json!("2 1\n1 2 61\n"), &json!("61")));
    let broken = against_roads(ROADS, "--generator make.py", &[("make.py", "print(x)")]);
    assert!(broken.out.starts_with("error: the generator gives no input for the seed 1\nline 1: NameError"));
}

#[test]
fn classes_are_called_with_arguments_as_leetcode_spells_them() {
    let good = "class Solution:\n  def f(self, n, edges):\n    return len({v for e in edges for v in e} - {n - 1})";
    let mine = good.replace("for v in e", "for v in e[:1]");
    let files = [("mine.py", &mine[..]), ("good.py", good), ("1.txt", "n = 4, edges = [[0,1],[1,2],[2,0]]")];
    let report = check("mine.py --against good.py --sample 1.txt --json", &files).json();
    assert_eq!(report["verdict"], "differs");
    assert!(report["input"].as_str().unwrap().starts_with("4\n[["), "{report}");
}

#[test]
fn bad_usage_is_refused_with_its_place() {
    against_roads(ROADS, "--shape s", &[("s", "n in 1..9\nm lines of a in 1..n")]).assert(2, "s: line 2, column 1");
    against_roads(ROADS, "missing.in", &[]).assert(2, "missing.in");
    against_roads(ROADS, "--judge boj-1520", &[]).assert(2, "cannot be used with");
    check("a.py --against a.py", &[("a.py", ROADS)]).assert(2, "give --sample, --shape or --generator");
    check("a.py --against a.py --sample .", &[("a.py", ROADS)]).assert(2, "has no .in file");
}

#[test]
fn the_cause_of_a_difference_is_found_in_c_too() {
    let good = include_str!("../programs/recorded/maze.c");
    let mine = good.replace("y < 0 ||", "y < r ||");
    let files = [("mine.c", &*mine), ("good.c", good), ("1.in", "4 5\n10111\n10101\n10101\n11101\n")];
    let outcome = check("mine.c --against good.c --sample 1.in", &files);
    assert!(outcome.status == Some(1) && outcome.out.contains("its line 21 sets dist[2][2] to 7"), "{outcome:?}");
}
