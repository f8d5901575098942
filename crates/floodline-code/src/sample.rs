//! What a user puts in the input box: a sample as it is copied from a statement, or a function's arguments.

use floodline_core::read::labelled_sample;
use serde::Serialize;

use crate::language::Language;
use crate::outline::Outline;
use crate::source::{code_of, with_plain_spaces};

/// An input, and the output that came with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PastedSample {
    /// Without its label.
    pub input: String,
    /// Where the text gave one.
    pub expected: Option<String>,
}

impl PastedSample {
    /// The first sample under labels such as "Input" and "예제 출력 1", or in a table whose last column is the result.
    #[must_use]
    pub fn of(text: &str) -> Option<Self> {
        let text = text.replace("\r\n", "\n").replace('\u{a0}', " ");
        let tidy = |part: &str| part.trim_matches(['\n', '\r']).trim_start_matches(' ').trim_end().to_owned();
        let mut rows = text.lines().map(|line| line.trim().split('\t').map(str::trim).collect::<Vec<_>>());
        let is_heading =
            |row: &Vec<&str>| row.len() > 1 && ["return", "result", "answer"].contains(&row[row.len() - 1]);
        if let Some(heading) = rows.find(is_heading)
            && let Some((expected, values)) =
                rows.find(|row| row.len() == heading.len()).as_ref().and_then(|row| row.split_last())
        {
            let named = heading.iter().zip(values).map(|(name, value)| format!("{name} = {value}"));
            return Some(Self { input: named.collect::<Vec<_>>().join("\n"), expected: Some((*expected).into()) });
        }
        let (input, expected) = labelled_sample(&text)?;
        Some(Self { input: tidy(input), expected: expected.map(tidy) })
    }
}

/// The function that a judge calls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EntryPoint {
    /// A method of `Solution`, or else `solution`.
    pub name: String,
    /// Those that need an argument.
    pub parameters: Vec<String>,
}

/// Why a text is not a function's arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ArgumentError {
    /// There are `found` values, which is not one for each parameter.
    Count {
        /// How many.
        found: usize,
    },
    /// On `line`, from 1, `text` is no part of a value.
    Unexpected {
        /// From 1.
        line: usize,
        /// Empty where a bracket or a quote is never closed.
        text: String,
    },
}

impl std::fmt::Display for ArgumentError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Count { found } => write!(f, "the input has {found} values, and not one for each parameter"),
            Self::Unexpected { line, text } if text.is_empty() => {
                write!(f, "line {line}: a bracket or a quote is not closed")
            }
            Self::Unexpected { line, text } => write!(f, "line {line}: “{text}” is no part of a value"),
        }
    }
}

impl std::error::Error for ArgumentError {}

impl EntryPoint {
    /// None if the program reads stdin.
    #[must_use]
    pub fn of(source: &str, language: Language) -> Option<Self> {
        match language {
            Language::Python | Language::Unknown => Self::of_python(source),
            Language::Cpp | Language::Java => {
                let outline = Outline::of(source, language);
                outline
                    .entry()
                    .map(|function| Self { name: function.name.clone(), parameters: function.parameters.clone() })
            }
        }
    }

    /// Of a Python program: the method of `Solution` that no other calls, or `solution`. None if it reads stdin.
    #[must_use]
    pub fn of_python(source: &str) -> Option<Self> {
        let code = code_of(&with_plain_spaces(source, Language::Python), Language::Python);
        let code = code.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
        let definition = |start: usize| {
            let (name, rest) = code[start..].split_once('(')?;
            let parameters = top_level_parts(rest).into_iter().take_while(|part| !part.contains('='));
            let names = parameters.filter_map(|part| part.split(':').next().map(str::trim));
            let names = names.filter(|name| !name.is_empty() && *name != "self" && !name.starts_with('*'));
            Some(Self { name: name.trim().into(), parameters: names.map(Into::into).collect() })
        };
        let Some(class) = code.find("class Solution") else {
            let reads_input = ["input()", "stdin", "open("].iter().any(|call| code.contains(call));
            let start = format!("\n{code}").find("\ndef solution").filter(|_| !reads_input)?;
            return definition(start + "def ".len()).filter(|entry| entry.name == "solution");
        };
        let body = code[class..].split_once('\n')?.1;
        let indent =
            &body.trim_start_matches('\n')[..body.trim_start_matches('\n').find(|c: char| !c.is_whitespace())?];
        let end = body.match_indices('\n').find(|&(at, _)| body[at + 1..].starts_with(|c: char| !c.is_whitespace()));
        let start = code.len() - body.len() - 1;
        let heading = format!("\n{indent}def ");
        let headings = code[start..=(start + end.map_or(body.len(), |(at, _)| at))].match_indices(&heading);
        let methods: Vec<_> = headings.filter_map(|(at, _)| definition(start + at + heading.len())).collect();
        let public = || methods.iter().filter(|method| !method.name.starts_with('_'));
        public().find(|method| !code.contains(&format!("self.{}", method.name))).or(public().next_back()).cloned()
    }

    /// A JSON value a line, from values as a statement or Python writes them, with or without their names.
    ///
    /// # Errors
    /// If the text is not one value for each parameter.
    pub fn arguments(&self, text: &str) -> Result<String, ArgumentError> {
        let mut values = values_in(text)?;
        if values.len() != self.parameters.len() {
            return Err(ArgumentError::Count { found: values.len() });
        }
        // A program may give its parameters other names than the statement does.
        let place = |name: &String| self.parameters.iter().position(|parameter| parameter == name);
        if let Some(places) = values.iter().map(|(name, _)| place(name)).collect::<Option<Vec<_>>>() {
            let in_order =
                (0..places.len()).filter_map(|nth| Some(values[places.iter().position(|&it| it == nth)?].clone()));
            values = Some(in_order.collect::<Vec<_>>()).filter(|sorted| sorted.len() == values.len()).unwrap_or(values);
        }
        Ok(values.into_iter().map(|(_, value)| value + "\n").collect())
    }
}

/// Up to the bracket that closes the list that has just been opened.
fn top_level_parts(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, c) in text.char_indices() {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        if depth < 0 || (depth == 0 && c == ',') {
            parts.push(&text[start..at]);
            start = at + 1;
        }
        if depth < 0 {
            break;
        }
    }
    parts
}

/// Whether an output is the expected one: word by word, or value by value.
#[must_use]
pub fn is_same_output(output: &str, expected: &str) -> bool {
    let is_same = |a: &str, b: &str| {
        a == b
            || matches!((a.parse::<f64>(), b.parse::<f64>()), (Ok(x), Ok(y)) if (a.contains('.') || b.contains('.')) && (x - y).abs() <= 1e-6 * y.abs().max(1.0))
    };
    let words = |text: &str| {
        let values = values_in(text).map(|values| values.into_iter().map(|(_, value)| value + " ").collect::<String>());
        let plain =
            values.ok().filter(|_| text.contains(['[', '"', '\'']) || !text.trim().contains(char::is_whitespace));
        plain.as_deref().unwrap_or(text).split_whitespace().map(str::to_owned).collect::<Vec<_>>()
    };
    let [output, expected] = [output, expected].map(words);
    output.len() == expected.len() && output.iter().zip(&expected).all(|(a, b)| is_same(a, b))
}

/// Each value as JSON, with its name if it has one.
fn values_in(text: &str) -> Result<Vec<(String, String)>, ArgumentError> {
    let unexpected = |rest: &str, found: &str| ArgumentError::Unexpected {
        line: 1 + text[..text.len() - rest.len()].matches('\n').count(),
        text: found.chars().take(20).collect(),
    };
    let mut values = Vec::new();
    let mut name = String::new();
    let mut json = String::new();
    let mut open: Vec<(char, &str)> = Vec::new();
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    while let Some(c) = rest.chars().next() {
        let word = &rest[..rest.find(|c: char| !(c.is_alphanumeric() || "_+-.".contains(c))).unwrap_or(rest.len())];
        let mut length = word.len().max(c.len_utf8());
        let begins_value = !",:)]}".contains(c);
        if begins_value == (!json.is_empty() && !json.ends_with([',', ':', '[', '{']))
            && (begins_value || json.ends_with(':') || (!open.is_empty() && ",:".contains(c)))
        {
            return Err(unexpected(rest, &rest[..length]));
        }
        match c {
            '[' | '(' | '{' => {
                open.push((if c == '{' { '}' } else { ']' }, rest));
                json.push(if c == '{' { c } else { '[' });
            }
            ']' | ')' | '}' => {
                let closer = if c == '}' { c } else { ']' };
                open.pop().filter(|&(own, _)| own == closer).ok_or_else(|| unexpected(rest, &rest[..1]))?;
                json.truncate(json.trim_end_matches(',').len());
                json.push(closer);
            }
            ',' if open.is_empty() => {}
            ',' => json.push(c),
            ':' if open.last().is_some_and(|&(closer, _)| closer == '}') => json.push(c),
            '"' | '\'' | '“' | '‘' => length = quoted(rest, &mut json).ok_or_else(|| unexpected(rest, ""))?,
            _ if open.is_empty() && !word.is_empty() && rest[length..].trim_start().starts_with('=') => {
                name = word.into();
                length = rest.find('=').unwrap_or(length) + 1;
            }
            _ => match word {
                "true" | "True" | "false" | "False" | "null" => json.push_str(&word.to_lowercase()),
                "None" => json.push_str("null"),
                _ if word.ends_with(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok() => {
                    json.push_str(word.trim_start_matches('+'));
                }
                _ => return Err(unexpected(rest, &rest[..length])),
            },
        }
        if open.is_empty() && !json.is_empty() {
            values.push((std::mem::take(&mut name), std::mem::take(&mut json)));
        }
        rest = rest[length..].trim_start();
    }
    open.last().map_or(Ok(values), |&(_, rest)| Err(unexpected(rest, "")))
}

/// Adds the string that `text` begins with, and gives its length there.
fn quoted(text: &str, json: &mut String) -> Option<usize> {
    let mut letters = text.char_indices();
    let closer = match letters.next()?.1 {
        '“' => '”',
        '‘' => '’',
        quote => quote,
    };
    json.push('"');
    loop {
        match letters.next()? {
            (at, c) if c == closer => {
                json.push('"');
                return Some(at + c.len_utf8());
            }
            (_, '\\') => match letters.next()?.1 {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            (_, '\n') => return None,
            (_, '"') => json.push_str("\\\""),
            (_, '\t') => json.push_str("\\t"),
            (_, c) => json.push(c),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{ArgumentError, EntryPoint, PastedSample, is_same_output};

    #[test]
    fn a_labelled_sample_is_its_input_and_its_output() {
        for (text, input, expected) in [
            ("예제 입력 1 복사\n2 1\n1 2\n예제 출력 1 복사\n1\n예제 입력 2\n9", "2 1\n1 2", Some("1")),
            ("입력\n첫째 줄에 N\n출력\n답\n예제 입력 1\n5 17\r\n예제 출력 1\n4", "5 17", Some("4")),
            (
                "Example 1:\n\nInput: n = 2, k = [[1,0]]\nOutput: true\nExplanation: so",
                "n = 2, k = [[1,0]]",
                Some("true"),
            ),
            ("Sample Input\n3\n", "3", None),
            ("입출력 예\nn\tedges\treturn\n3\t[[1, 2]]\t2\n4\t[]\t1", "n = 3\nedges = [[1, 2]]", Some("2")),
        ] {
            let sample = PastedSample::of(text).unwrap();
            assert_eq!((sample.input.as_str(), sample.expected.as_deref()), (input, expected), "{text}");
        }
        assert_eq!(PastedSample::of("2 1\n1 2\n"), None);
    }

    #[test]
    fn the_entry_point_is_the_method_that_no_other_calls() {
        let class = "class Solution:\n\n  def __init__(self): pass\n  def go(self, x): pass\n  def count(self,\n   \
                     g: Dict[int, int], k: int, seen=None) -> int:\n    def inner(y): pass\n    self.go(1)\ndef other(z): pass";
        for (source, wanted) in [
            (class, Some("count g k")),
            ("def solution(n, edges):  # input()\n  pass", Some("solution n edges")),
            ("def solution(n):\n  pass\nsolution(input())", None),
            ("def solution2(n):\n  pass", None),
        ] {
            let found = EntryPoint::of_python(source).map(|it| [vec![it.name], it.parameters].concat().join(" "));
            assert_eq!(found.as_deref(), wanted, "{source}");
        }
    }

    #[test]
    fn arguments_are_read_as_statements_and_python_write_them() {
        let entry = EntryPoint::of_python("def solution(n, names): pass").unwrap();
        for text in [
            "2\n[\"a\",\"b'\"]",
            "n = 2, names = [\n  'a',\n  'b\\'',\n]",
            "names = (“a”, \"b'\")\r\nn=+2",
            "size = 2\twords = [\"a\", \"b'\"]",
        ] {
            assert_eq!(entry.arguments(text).as_deref(), Ok("2\n[\"a\",\"b'\"]\n"), "{text}");
        }
        let unexpected = |line, text: &str| Err(ArgumentError::Unexpected { line, text: text.into() });
        assert_eq!(entry.arguments("2"), Err(ArgumentError::Count { found: 1 }));
        assert_eq!(entry.arguments("2\n[1 2]"), unexpected(2, "2"));
        assert_eq!(entry.arguments("2\n[1,,2]"), unexpected(2, ","));
        assert_eq!(entry.arguments("2\n[abc]"), unexpected(2, "abc"));
        assert_eq!(entry.arguments("[[1],\n[2]"), unexpected(1, ""));
    }

    #[test]
    fn outputs_differ_only_in_their_words_or_values() {
        for (a, b, is_same) in [
            ("1 2\n3", "1 2 \r\n3\n", true),
            ("[[1,2]]", "[[1, 2]]", true),
            ("\"a\"", "'a'", true),
            ("true", "True", true),
            ("0.50000", "0.5", true),
            ("10000000", "10000001", false),
            ("1 2", "1 2 3", false),
            ("YES", "yes", false),
        ] {
            assert_eq!(is_same_output(a, b), is_same, "{a} {b}");
        }
    }
}
