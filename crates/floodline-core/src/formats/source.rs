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
        let opens_block = |line: &str| {
            let statement = line.split('#').next().unwrap_or(line).trim_end();
            statement.ends_with(':') && ["def ", "class ", "for ", "while "].iter().any(|word| line.starts_with(word))
        };
        if begins(&["#include", "using namespace ", "public:", "int main("]) {
            Some(Self::Cpp)
        } else if begins(&["import java.", "public class ", "public static void main", "public int ", "public List<"]) {
            Some(Self::Java)
        } else if lines().any(opens_block) || ["input()", "sys.stdin", "open(0)"].iter().any(|it| text.contains(it)) {
            Some(Self::Python)
        } else {
            begins(&["fn ", "func ", "fun ", "function ", "impl Solution", "class Solution"]).then_some(Self::Unknown)
        }
    }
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
            ("class Solution {\npublic:\n  int f() {}\n};", Some(Cpp)),
            ("#include <cstdio>\nint main() {}", Some(Cpp)),
            ("class Solution {\n  public int f() {}\n}", Some(Java)),
            ("import java.util.*;\nclass Main {}", Some(Java)),
            ("fn main() {}", Some(Unknown)),
            ("Input: grid = [[1,2],[3,4]]\nOutput: 3", None),
            ("import numpy as np\ngrid = np.array([[1, 2], [3, 4]])", None),
            ("int[][] grid = {{1,2},{3,4}};", None),
            ("# for class:\n#.#\n...", None),
        ] {
            assert_eq!(Language::of(text), language, "{text}");
        }
    }
}
