//! Tells a program's text from a grid's.

use crate::language::Language;
use crate::source::{code_of, with_plain_spaces};

impl Language {
    /// The language of a program. `None` for anything else, such as a grid that is written as a Python or Java array.
    #[must_use]
    pub fn of(text: &str) -> Option<Self> {
        let text = with_plain_spaces(text, Self::Python);
        // What is code in every language: one program may hold another in its comments.
        let python = code_of(&text, Self::Python);
        let braced = code_of(&text, Self::Cpp);
        let common_lines = python.lines().zip(braced.lines()).filter(|(_, braced)| !braced.trim().is_empty());
        let code: Vec<_> = common_lines.map(|(python, _)| python.trim()).collect();
        let lines = || code.iter().copied();
        let begins = |starts: &[&str]| lines().any(|line| starts.iter().any(|start| line.starts_with(start)));
        let has = |parts: &[&str]| lines().any(|line| parts.iter().any(|part| line.contains(part)));
        let includes = text.lines().any(|line| line.trim_start().starts_with("#include"));
        let has_braced_block = python.split(')').skip(1).any(|rest| rest.trim_start().starts_with('{'));
        if begins(&["using namespace ", "public:", "int main("]) || (includes && has_braced_block) {
            Some(Self::Cpp)
        } else if lines().any(is_other_language) {
            Some(Self::Unknown)
        } else if begins(&["import java.", "public class "]) || lines().any(is_java_method) || has(&["void main("]) {
            Some(Self::Java)
        } else if has(&["input()", "sys.stdin", "stdin.read", "open(0)"]) || lines().any(is_definition) {
            Some(Self::Python)
        } else if begins(&["impl Solution", "class Solution"]) {
            Some(Self::Unknown)
        } else {
            // A grid may come with an import, a loop that prints it, or a sentence that begins with "for".
            (lines().any(is_statement) && !text.lines().map(str::trim).any(holds_cells)).then_some(Self::Python)
        }
    }
}

/// Whether a line defines a function or reads the input as only JavaScript, Kotlin, Go, Rust, Swift or C# does.
fn is_other_language(line: &str) -> bool {
    const MODIFIERS: [&str; 5] = ["pub ", "public ", "private ", "async ", "export "];
    const SIGNS: [&str; 8] = [
        "= require(",
        "readFileSync(",
        "process.stdin",
        "= function(",
        "= function (",
        "readLine()!",
        "System.`in`",
        "Console.ReadLine(",
    ];
    let bare = MODIFIERS.iter().find_map(|modifier| line.strip_prefix(modifier)).unwrap_or(line);
    let defines = |keyword| name_after(bare, keyword).is_some_and(|rest| rest.starts_with(['(', '<']));
    let is_declaration = ["const ", "let ", "var ", "val "].iter().any(|keyword| line.starts_with(keyword));
    ["fn ", "func ", "fun ", "function "].into_iter().any(defines)
        || line.starts_with("using System")
        || line.starts_with("require(")
        || (is_declaration && line.contains("=>"))
        || SIGNS.iter().any(|sign| line.contains(sign) && (is_declaration || !sign.starts_with('=')))
}

/// Whether a line begins a public method, with its type before its name.
fn is_java_method(line: &str) -> bool {
    let heading = line.strip_prefix("public ").and_then(|rest| rest.split_once('('));
    heading.is_some_and(|(before, _)| before.trim_end().contains([' ', ']', '>']))
}

/// What follows `keyword` and a name.
fn name_after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let named = line.strip_prefix(keyword)?.trim_start();
    let rest = named.trim_start_matches(|c: char| c.is_alphanumeric() || "_.".contains(c));
    (rest.len() < named.len()).then(|| rest.trim_start())
}

/// Whether a line begins a function or a class in Python.
fn is_definition(line: &str) -> bool {
    let opens_block = line.split('#').next().is_some_and(|code| code.trim_end().ends_with(':'));
    name_after(line, "def ").is_some_and(|rest| rest.starts_with('(') && (rest.contains(':') || !rest.contains(')')))
        || (name_after(line, "class ").is_some_and(|rest| rest.starts_with([':', '('])) && opens_block)
}

/// Whether a line is a loop, an import or a print in Python.
fn is_statement(line: &str) -> bool {
    let ends_name = |rest: &str| rest.is_empty() || rest.starts_with([',', ';', '#']) || rest.starts_with("as ");
    let is_loop =
        (line.starts_with("for ") && line.contains(" in ")) || line.starts_with("while ") || line.starts_with("while(");
    (is_loop && line.contains(':'))
        || line.starts_with("print(")
        || name_after(line, "import ").is_some_and(ends_name)
        || name_after(line, "from ").is_some_and(|rest| rest.starts_with("import "))
}

/// Whether a line could be a part of a grid: it has a list that begins with two cells or a row, or it is a row itself.
fn holds_cells(line: &str) -> bool {
    let is_cell = |text: &str| text.trim_start().starts_with(|c: char| c.is_ascii_digit() || "-\"'".contains(c));
    let begins_list = |rest: &str| {
        let first = rest.split([']', '}', '[', '{']).next().unwrap_or(rest);
        rest.trim_start().starts_with(['[', '{']) || (first.contains(',') && first.split(',').take(2).all(is_cell))
    };
    let is_row = line.contains(|c: char| c.is_ascii_digit() || c == '.')
        && !line.contains(|c: char| c.is_lowercase() || "=)".contains(c));
    is_row || line.match_indices(['[', '{']).any(|(at, _)| begins_list(&line[at + 1..]))
}

#[cfg(test)]
mod tests {
    use super::Language::{self, Cpp, Java, Python, Unknown};

    #[test]
    fn programs_are_known_and_grids_are_not_programs() {
        for (text, language) in [
            ("class Solution:  # mine\r\n  pass", Some(Python)),
            ("print(sum(map(int, input().split())))", Some(Python)),
            ("# include the border\nwhile True:\n  pass", Some(Python)),
            ("while True: pass", Some(Python)),
            ("for i in range(10**9): a[i] = 1", Some(Python)),
            ("print(3)", Some(Python)),
            ("import os", Some(Python)),
            ("import os, time; os.abort()", Some(Python)),
            ("from math import inf", Some(Python)),
            ("def f(n): return f(n + 1)\nf([[1, 2]])", Some(Python)),
            ("from sys import stdin\ndx = [0, 1]\nn = stdin.readline()", Some(Python)),
            ("class Solution {\npublic:\n  int f() {}\n};", Some(Cpp)),
            ("#include <cstdio>\nint main() {}", Some(Cpp)),
            ("class Solution {\n  public int f() {}\n}", Some(Java)),
            ("class Solution {\n  public boolean f(int[][] a) {}\n}", Some(Java)),
            ("class Solution {\n  public int[] f() {}\n}", Some(Java)),
            ("import java.util.*;\nclass Main {}", Some(Java)),
            ("fn main() {}", Some(Unknown)),
            ("#include the border too\nn = int(input())", Some(Python)),
            ("#include <cstdio>\n#int main() {}\nn = int(input())", Some(Python)),
            ("\'\'\'\nusing namespace std;\n\'\'\'\nfn = int(input())", Some(Python)),
            ("class\u{a0}Solution:\n\u{a0}def\u{a0}f(self): pass", Some(Python)),
            ("#include <stdio.h>\nvoid input()\n{\n}", Some(Cpp)),
            ("/*\nfun main() {}\n*/\nclass Main { static void main(String[] a) {} }", Some(Java)),
            ("import java.util.*\nfun main() = with(Scanner(System.`in`)) {}", Some(Unknown)),
            ("const rows = require('fs').readFileSync(0);\nconst d = [[0, 1], [1, 0]];", Some(Unknown)),
            ("var numIslands = function(grid) {\n};", Some(Unknown)),
            ("using System;\npublic class A {}", Some(Unknown)),
            ("const grid = [[1, 2], [3, 4]];\nconsole.log(grid);", None),
            ("Input: grid = [[1,2],[3,4]]\nOutput: 3", None),
            ("import numpy as np\ngrid = np.array([[1, 2], [3, 4]])", None),
            ("int[][] grid = {{1,2},{3,4}};", None),
            ("grid = [[1,2]]", None),
            ("grid = [[1],[2]]\nprint(grid)", None),
            ("grid = [\n  [1, 2],\n]\nfor row in grid:\n  print(row)", None),
            ("print(Solution().swimInWater([[0,2],[1,3]]))", None),
            ("import io\ntext = \"\"\"\n1 2\n3 4\n\"\"\"", None),
            ("for each cell in the grid:\n1 2\n3 4", None),
            ("while walking, mind the walls:\nS.#\n..G", None),
            ("import duties by year\nclass sizes by room:", None),
            ("# for class:\n#.#\n...", None),
        ] {
            assert_eq!(Language::of(text), language, "{text}");
        }
    }

    #[test]
    fn no_input_file_is_taken_for_a_program() {
        let files: Vec<_> =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../floodline-core/tests/fixtures/inputs"))
                .unwrap()
                .collect();
        assert!(files.len() > 30);
        for path in files.into_iter().map(|file| file.unwrap().path()) {
            let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
            assert_eq!(Language::of(&text), None, "{}", path.display());
        }
    }
}
