//! Splits the text of a graph into rows of values: its lines, or the innermost lists of an array.

use crate::formats::read::error::{Cause, Refusal};
use crate::grid::Graph;

/// Three for each edge of the largest graph, and some to spare.
const MOST_VALUES: usize = 4 * Graph::MAX_SIZE as usize;

#[derive(Default)]
pub(super) struct Rows<'a> {
    /// Each is a slice of the text, with its quotes if it has any. A blank cell is an empty one.
    values: Vec<&'a str>,
    /// Where each row ends among them.
    ends: Vec<usize>,
    /// What stands beside an array as `name = value`.
    arguments: Vec<(&'a str, &'a str)>,
    /// The rows whose ends are joined both ways, as in `A -- B`.
    two_way: Vec<usize>,
    pub is_array: bool,
}

impl<'a> Rows<'a> {
    pub fn of(text: &'a str) -> Result<Self, Refusal<'a>> {
        let mut rows = Self::default();
        let code = || text.lines().map(without_comment);
        rows.is_array = code().any(|line| line.contains(['[', '{']));
        if rows.is_array {
            rows.array(code())?;
        } else {
            code().try_for_each(|line| rows.line(line))?;
        }
        Ok(rows)
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Empty past the last.
    pub fn row(&self, nth: usize) -> &[&'a str] {
        let start = nth.checked_sub(1).and_then(|before| self.ends.get(before)).copied().unwrap_or(0);
        self.ends.get(nth).map_or(&[], |&end| &self.values[start..end])
    }

    pub fn from(&self, first: usize) -> impl Iterator<Item = &[&'a str]> + Clone {
        (first..self.len()).map(|nth| self.row(nth))
    }

    pub fn is_two_way(&self, row: usize) -> bool {
        self.two_way.binary_search(&row).is_ok()
    }

    pub fn argument(&self, names: &[&str]) -> Option<&'a str> {
        let is_wanted = |name: &str| names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name));
        self.arguments.iter().find(|(name, _)| is_wanted(name)).map(|&(_, value)| value)
    }

    fn push(&mut self, value: &'a str) -> Result<(), Refusal<'a>> {
        self.values.push(value);
        if self.values.len() > MOST_VALUES { Err(too_large(value)) } else { Ok(()) }
    }

    fn end_row(&mut self) {
        let start = self.ends.last().copied().unwrap_or(0);
        if self.values[start..].iter().all(|value| value.is_empty()) {
            self.values.truncate(start);
        } else {
            self.ends.push(self.values.len());
        }
    }

    /// Where commas, tabs or bars part the cells, a cell may be blank, and a name may have spaces.
    fn line(&mut self, line: &'a str) -> Result<(), Refusal<'a>> {
        let mark = ['\t', ';', '|', ','].into_iter().find(|&mark| line.contains(mark));
        let is_prose = line.contains(['(', '>', ':', '=']);
        if line.bytes().all(|byte| b"|-: ".contains(&byte)) {
            return Ok(());
        }
        let (start, mut is_two_way) = (self.values.len(), false);
        if let Some(mark) = mark.filter(|_| !is_prose) {
            let line = line.trim_matches(' ');
            let line = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(line);
            for cell in line.split(mark).map(str::trim) {
                if cell.contains(' ') && !is_quoted(cell) && !cell.split(' ').all(is_word) {
                    tokens(cell).try_for_each(|token| self.push(token))?;
                } else {
                    self.push(cell)?;
                }
            }
        } else {
            // In `A - B 4` a dash joins the ends; in a row of a matrix it is a cell.
            let count = tokens(line).filter(|token| !is_punctuation(token)).count();
            let is_joint = |nth, token| nth == 1 && token == "-" && is_word(line.trim_start()) && count <= 4;
            is_two_way = line.contains(['-', '↔']) && tokens(line).any(|token| TWO_WAY_JOINTS.contains(&token));
            for (nth, token) in tokens(line).filter(|token| !is_punctuation(token)).enumerate() {
                if is_joint(nth, token) {
                    is_two_way = true;
                } else {
                    self.push(token)?;
                }
            }
        }
        if let Some((from, to)) = dashed_ends(&self.values[start..]).filter(|_| !line.contains(['>', '→'])) {
            self.values.splice(start..=start, [from, to]);
            is_two_way = true;
        }
        self.two_way.extend(is_two_way.then_some(self.ends.len()));
        self.end_row();
        Ok(())
    }

    fn array(&mut self, lines: impl Iterator<Item = &'a str>) -> Result<(), Refusal<'a>> {
        // For each open bracket, how deep the lists are that it has held so far.
        let (mut open, mut before): (Vec<u8>, [&str; 2]) = (Vec::new(), [""; 2]);
        for token in lines.take_while(|line| !line.trim_start().starts_with("Output")).flat_map(tokens) {
            match token {
                // A call round the whole array is no list.
                "(" | ")" if open.is_empty() => {}
                "[" | "{" | "(" => {
                    if self.values.len() > self.ends.last().copied().unwrap_or(0) {
                        return Err(Refusal::new(token, Cause::NeighbourLists));
                    }
                    open.push(0);
                }
                "]" | "}" | ")" => {
                    let depth = open.pop().ok_or_else(|| Refusal::new(token, Cause::NoGraph))? + 1;
                    if depth > 2 {
                        return Err(Refusal::new(token, Cause::NeighbourLists));
                    }
                    open.last_mut().into_iter().for_each(|outer| *outer = depth.max(*outer));
                    self.end_row();
                }
                ":" if !open.is_empty() => return Err(Refusal::new(token, Cause::NeighbourLists)),
                // What stood before it in brackets was the size in a declaration, as in `int edges[2][3] =`.
                "=" if open.is_empty() && before[1] == "]" => (self.values, self.ends) = (Vec::new(), Vec::new()),
                _ if is_punctuation(token) => {}
                _ if !open.is_empty() => self.push(token)?,
                _ if before[1] == "=" => self.arguments.push((before[0], token)),
                _ => {}
            }
            before = [before[1], token];
        }
        if open.is_empty() { Ok(()) } else { Err(Refusal::after(before[1], Cause::CutOff)) }
    }
}

pub(super) fn too_large(at: &str) -> Refusal<'_> {
    Refusal::new(at, Cause::GraphTooLarge { limit: Graph::MAX_SIZE })
}

/// The ends of an edge that is written `A-B`, with or without a weight.
fn dashed_ends<'a>(row: &[&'a str]) -> Option<(&'a str, &'a str)> {
    let (&ends, rest) = row.split_first().filter(|(_, rest)| rest.len() <= 1)?;
    let (from, to) = ends.split_once('-')?;
    let is_plain = |end: &str| !end.is_empty() && end.chars().all(char::is_alphanumeric);
    let is_weight = |value: &&str| super::weight(value).is_ok();
    (is_plain(from) && is_plain(to) && !is_weight(&ends) && rest.iter().all(is_weight)).then_some((from, to))
}

fn without_comment(line: &str) -> &str {
    let end = line.find('#').into_iter().chain(line.find("//")).min();
    &line[..end.unwrap_or(line.len())]
}

fn is_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
}

fn is_quoted(text: &str) -> bool {
    text.len() >= 2 && ['"', '\''].iter().any(|&quote| text.starts_with(quote) && text.ends_with(quote))
}

pub(super) fn unquoted(value: &str) -> &str {
    if is_quoted(value) { &value[1..value.len() - 1] } else { value }
}

const JOINTS: [&str; 6] = ["<->", "-->", "->", "--", "→", "↔"];
const TWO_WAY_JOINTS: [&str; 3] = ["<->", "--", "↔"];
const MARKS: &[u8] = b"[]{}(),;:=|";

fn is_punctuation(token: &str) -> bool {
    matches!(token.as_bytes(), [mark] if MARKS.contains(mark)) || JOINTS.contains(&token)
}

/// Values and marks. Quoted text is one value, and so is `float('inf')`.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_ascii_start();
        let bytes = rest.as_bytes();
        let joint = |at: usize| JOINTS.iter().find(|joint| bytes[at..].starts_with(joint.as_bytes()));
        let ends_value = |&at: &usize| {
            !bytes[at].is_ascii_alphanumeric()
                && (bytes[at] <= b' ' || MARKS.contains(&bytes[at]) || joint(at).is_some())
        };
        let length = match *bytes.first()? {
            quote @ (b'"' | b'\'') => memchr::memchr(quote, &bytes[1..]).map_or(bytes.len(), |end| end + 2),
            b'f' if rest.starts_with("float(") => rest.find(')').map_or(bytes.len(), |end| end + 1),
            mark if MARKS.contains(&mark) => 1,
            first
                if !first.is_ascii_alphanumeric()
                    && let Some(joint) = joint(0) =>
            {
                joint.len()
            }
            _ => (1..bytes.len()).find(ends_value).unwrap_or(bytes.len()),
        };
        let token;
        (token, rest) = rest.split_at(length);
        Some(token)
    })
}
