//! Tells a program's text from a grid's.

use serde::{Deserialize, Serialize};

/// What a program is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "they are the languages' names")]
pub enum Language {
    Python,
    Cpp,
    Java,
    /// Any other.
    Unknown,
}

impl Language {
    /// The language of a program. `None` for anything else, such as a grid that is written as a Python or Java array.
    #[must_use]
    pub fn of(text: &str) -> Option<Self> {
        let lines = || text.lines().map(str::trim);
        let begins = |starts: &[&str]| lines().any(|line| starts.iter().any(|start| line.starts_with(start)));
        let reads_input = ["input()", "sys.stdin", "stdin.read", "open(0)"].iter().any(|it| text.contains(it));
        if begins(&["#include", "using namespace ", "public:", "int main("]) {
            Some(Self::Cpp)
        } else if begins(&["import java.", "public class ", "public static void main", "public int ", "public List<"]) {
            Some(Self::Java)
        } else if reads_input || lines().any(is_definition) {
            Some(Self::Python)
        } else if begins(&["fn ", "func ", "fun ", "function ", "impl Solution", "class Solution"]) {
            Some(Self::Unknown)
        } else {
            // A grid may come with an import, a loop that prints it, or a sentence that begins with "for".
            (lines().any(is_statement) && !lines().any(holds_cells)).then_some(Self::Python)
        }
    }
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
            ("import java.util.*;\nclass Main {}", Some(Java)),
            ("fn main() {}", Some(Unknown)),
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
