//! Splits a text into lines, and a line into fields.

use super::error::offset;

/// The lines of a text, without those that only space things out: blanks, empty rows, rules and code fences.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    pub rest: &'a str,
}

pub(super) fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let end = memchr::memchr(b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len());
            let line = &self.rest[..end];
            self.rest = &self.rest[self.rest.len().min(end + 1)..];
            if !is_filler(line) {
                return Some(line);
            }
        }
        None
    }
}

impl DoubleEndedIterator for Lines<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let end = memchr::memrchr(b'\n', self.rest.as_bytes());
            let line = &self.rest[end.map_or(0, |end| end + 1)..];
            self.rest = &self.rest[..end.unwrap_or(0)];
            if !is_filler(line) {
                return Some(line);
            }
        }
        None
    }
}

pub(super) fn is_filler(line: &str) -> bool {
    match line.bytes().find(|byte| !matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"')) {
        None => true,
        Some(b'`' | b'~') => {
            let fence = line.trim_ascii();
            (fence.starts_with("```") || fence.starts_with("~~~")) && !fence.contains([' ', '[', '{', ','])
        }
        Some(b'-' | b'=' | b'+' | b':') => is_rule(line),
        Some(_) => false,
    }
}

/// A line drawn across a table, as under a Markdown header.
pub(super) fn is_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"-=+:| ".contains(&byte))
        && (line.contains("--") || line.contains("==") || line.contains("|-") || line.contains(":-"))
}

/// The part of `whole` from the start of `first` to the end of `last`.
pub(super) fn span<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
    &whole[offset(whole, first)..offset(whole, last) + last.len()]
}

/// The pieces of a line between spaces and separators of any kind.
pub(super) fn fields(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || take_field(&mut line))
}

/// It has many callers, and a copy in each would lengthen the page's download.
#[inline(never)]
fn take_field<'a>(line: &mut &'a str) -> Option<&'a str> {
    let is_gap = |byte: u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"');
    let rest = &line[line.bytes().position(|byte| !is_gap(byte))?..];
    let (field, after) = rest.split_at(rest.bytes().position(is_gap).unwrap_or(rest.len()));
    *line = after;
    Some(field)
}

/// The first gap between rows. A blank line after every row is only how some pages copy.
pub(super) fn first_gap(text: &str) -> Option<&str> {
    let between = |(upper, lower): (&str, &str)| &text[offset(text, upper) + upper.len() + 1..offset(text, lower)];
    let mut gaps = lines(text).zip(lines(text).skip(1)).map(between);
    let first = gaps.clone().find(|gap| !gap.is_empty() && !gap.contains(['-', '=']))?;
    gaps.any(|gap| gap.is_empty() || !gap.trim_ascii().is_empty()).then_some(first)
}
