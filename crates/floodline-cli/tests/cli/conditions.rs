//! `check` runs a program as its judge does, does no harm, and blames it for nothing that is this machine's.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::check::{assert_says, check_text, path};
use crate::{FLOODLINE, Outcome};

/// Right for `leetcode-994`, whose grids are small, with `AT_START` and `AT_END` to be replaced.
const ORANGES: &str = "
class Solution(object):
    AT_START
    def orangesRotting(self, grid):
        cells = lambda state: {(r, c) for r, row in enumerate(grid) for c, v in enumerate(row) if v == state}
        fresh, front, minutes = cells(1), cells(2), 0
        while fresh and front:
            front = {near for r, c in front for near in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]} & fresh
            fresh -= front
            minutes += 1
        AT_END
        return -1 if fresh else minutes
";

fn oranges(at_start: &str, at_end: &str) -> String {
    ORANGES.replace("AT_START", at_start).replace("AT_END", at_end)
}

fn program(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

#[track_caller]
fn verdict(name: &str, source: &str, words: &str, verdict: &str) -> Value {
    let outcome = check_text(name, source, &format!("--json {words}"));
    outcome.assert((verdict != "accepted").into(), "");
    assert_eq!(outcome.json()["verdict"], verdict, "{outcome:?}");
    outcome.json()
}

/// Runs `check` on a file from a shell, after `setting`.
#[cfg(unix)]
fn check_after(setting: &str, name: &str, source: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setting}; exec \"$0\" check {name}"), FLOODLINE]).current_dir(folder.path());
    Outcome::of(shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

#[test]
fn too_much_memory_is_a_verdict_in_each_language() {
    let report = verdict("a.py", "n = 10**5\ntable = [0] * n * n", "--judge boj-1520", "memory");
    assert_eq!(report["line"], 2);
    assert_says(&report, "allows this language 384 MB");
    let cpp = "#include <deque>\nint main() { std::deque<long> queue; for (;;) queue.push_back(1); }";
    assert_says(&verdict("a.cpp", cpp, "--judge boj-1520", "memory"), "128 MB");
    let java = "class A { public static void main(String[] a) {\nSystem.out.print(new long[1 << 28].length); } }";
    assert_eq!(verdict("a.java", java, "--judge boj-1520", "memory")["line"], 2);
}

#[test]
fn endless_recursion_is_the_programs_whatever_limit_it_sets() {
    for call in ["down(n + 1)", "any(down(m) for m in [n])"] {
        let source = format!("import sys\nsys.setrecursionlimit(10**9)\ndef down(n): return {call}\ndown(0)");
        let report = verdict("a.py", &source, "--judge boj-2178", "error");
        assert_eq!(report["line"], 3);
        assert_says(&report, "recursion without end");
    }
    let java = "class A { public static void main(String[] a) {\nmain(a); } }";
    assert_eq!(verdict("a.java", java, "--judge boj-2178", "error")["got"], "java.lang.StackOverflowError");
}

#[test]
fn a_programs_escape_codes_never_reach_the_terminal() {
    for (source, words) in [("raise ValueError('\\x1b[2J\\x9b\\r')", ""), ("print('\\x1b[2J')", "--judge boj-2178")] {
        let outcome = check_text("a.py", source, words);
        outcome.assert(1, "");
        assert!(outcome.out.contains("[2J") && !outcome.out.contains(['\x1b', '\u{9b}', '\r']), "{outcome:?}");
    }
}

/// The program's child holds a named pipe open, as does the program. So its end shows that both are gone.
#[cfg(unix)]
#[test]
fn python_and_its_children_end_with_the_command() {
    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let source = format!(
            "import subprocess\npipe = open({:?}, 'w')\nchild = subprocess.Popen(['sleep', '600'], stdout=pipe)\n\
             print(end='.', file=pipe, flush=True)\nchild.wait()",
            pipe.to_str().unwrap()
        );
        fs::write(folder.path().join("a.py"), source).unwrap();
        let mut command = Command::new(FLOODLINE);
        command.args(["check", "a.py", "--judge", "boj-2178"]).current_dir(folder.path());
        let mut child = command.env("TMPDIR", folder.path()).spawn().unwrap();
        let mut reader = fs::File::open(&pipe).unwrap();
        std::io::Read::read_exact(&mut reader, &mut [0]).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), (signal != Signal::KILL).then_some(130));
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(std::io::read_to_string(reader)));
        assert_eq!(receiver.recv_timeout(std::time::Duration::from_mins(1)).unwrap().unwrap(), "");
        assert!(signal == Signal::KILL || fs::read_dir(folder.path()).unwrap().count() == 2);
    }
}

#[test]
fn no_break_spaces_are_made_plain_and_named() {
    let report = verdict("a.py", &oranges("", "").replace("    ", "\u{a0} \u{a0} "), "", "accepted");
    assert_says(&report, "line 3 has a no-break space");
}

#[test]
fn a_class_that_could_be_either_python_is_given_the_one_in_which_it_is_right() {
    let says_python_2 = |at_end| verdict("a.py", &oranges("", at_end), "", "accepted").to_string().contains("Python 2");
    assert!(!says_python_2("minutes = minutes if 1 / 2 else 7"));
    assert!(says_python_2("minutes = (2 * minutes + 1) / 2"));
}

#[test]
fn what_a_class_keeps_between_calls_fails_on_submit() {
    let python = oranges("total = [0]", "self.total[0] += minutes; minutes = self.total[0]");
    let cpp = program("islands_class.cpp").replace("int count = 0;", "static int count = 0;");
    for (name, source) in [("a.py", python), ("a.cpp", cpp)] {
        assert_says(&verdict(name, &source, "", "wrong"), "each of these 2 calls is right alone");
    }
}

#[cfg(unix)]
#[test]
fn a_class_in_cpp_may_not_read_past_a_row_even_where_the_sanitizer_cannot_start() {
    let source = "class Solution { public: int numIslands(vector<vector<char>>& grid) {\n\
                  forward_list<int> unused; return grid[0][grid[0].size()] == '1'; } };";
    let report = verdict("a.cpp", source, "", "error");
    assert_says(&report, "AddressSanitizer: heap-buffer-overflow");
    assert_eq!(report["line"], 2);
    if cfg!(target_os = "linux") {
        assert!(check_after("ulimit -v 8000000", "a.cpp", source).out.contains("Assertion"));
    }
}

#[cfg(unix)]
#[test]
fn cpp_gets_the_judges_macros_an_older_standard_and_a_file_for_stdin() {
    let source = "#include <bits/stdc++.h>\n#include <sys/stat.h>\nusing namespace std;\nint numbers;\n\
                  int main() { struct stat file; fstat(0, &file); numbers = get<0>(pair(7, 0));\n\
                  #if defined(BOJ) && defined(ONLINE_JUDGE)\ncout << (S_ISREG(file.st_mode) ? numbers : 0);\n#endif\n}";
    assert_eq!(verdict("a.cpp", source, "--judge boj-2178", "wrong")["got"], "7");
}

#[test]
fn an_array_may_have_a_name_that_only_newer_headers_take() {
    let source = "#include <csignal>\n#include <cstdio>\nint link[9];\nint main() { printf(\"%d\", link[0]); }";
    assert_eq!(verdict("a.cpp", source, "--judge boj-2178", "wrong")["got"], "0");
}

#[cfg(unix)]
#[test]
fn what_this_machine_lacks_is_no_verdict() {
    let deep = "#include <iostream>\nint n, m; char g[102][102];\n\
        int depth(int k) { volatile char frame[40000]; frame[0] = 0; return k ? depth(k - 1) + frame[0] + 1 : 0; }\n\
        int d[102][102], q[10001];\n\
        int main() { std::cin >> n >> m; for (int r = 1; r <= n; r++) std::cin >> &g[r][1];\n\
        int *at = &d[0][0], h = 0, t = 0; at[q[t++] = 103] = 1;\n\
        while (h < t) { int p = q[h++]; for (int s : {p + 1, p - 1, p + 102, p - 102})\n\
        if (g[s / 102][s % 102] == '1' && !at[s]) at[q[t++] = s] = at[p] + 1; }\n\
        std::cout << depth(d[n][m] / 2) + (d[n][m] + 1) / 2; }";
    check_after("ulimit -s 16384", "2178.cpp", deep).assert(2, "this system allows a stack of 16 MB");

    // Whatever compiler is here, this one has no newer feature and refuses the program.
    let old =
        "printf '#!/bin/sh\\necho solution.cpp:1: error: no >&2; exit 1' > old; chmod +x old; export CXX=$PWD/old";
    check_after(old, "a.cpp", "#include <print>\nint main() {}").assert(2, "it uses `<print>`");
    check_after(old, "a.cpp", "int main() {} // <print>").assert(1, "");
    check_after("export CXX=false", "a.cpp", "int main() {}").assert(2, "the compiler failed");
}

#[test]
fn a_class_for_an_unknown_problem_is_not_run() {
    for (name, source) in [
        ("a.py", "class Solution:\n    def twoSum(self, nums: List[int]): pass\nif __name__ == '__main__': pass"),
        ("a.cpp", "class Solution { public: vector<int> twoSum(vector<int>& remaining); };"),
        ("a.java", "class Solution { List<Integer> twoSum() { return null; } }"),
    ] {
        check_text(name, source, "").assert(2, "that of no problem that floodline knows");
    }
}

#[test]
fn a_program_that_does_not_compile_fails_on_no_input() {
    let report = verdict("a.py", "a = 1\nif a", "--judge boj-2178", "error");
    assert_eq!((&report["input"], &report["line"]), (&Value::Null, &json!(2)));
    assert_says(&report, "error: it does not compile\nline 2: SyntaxError");
}
