//! Finds the lines that hold the data, between titles above and remarks below.

use super::error::offset;
use super::number::is_value;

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

fn is_filler(line: &str) -> bool {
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
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '|', '"']).filter(|field| !field.is_empty())
}

/// The data lines of a text, and the prose round them.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    /// From the first data line to the last.
    pub text: &'a str,
    /// The first line of prose above `header`.
    pub title: Option<&'a str>,
    /// The line of prose just above the data.
    pub header: Option<&'a str>,
    /// The first line of prose below the data.
    pub footer: Option<&'a str>,
}

impl<'a> Body<'a> {
    pub fn bare(text: &'a str) -> Self {
        Self { text, title: None, header: None, footer: None }
    }

    pub fn find(text: &'a str) -> Option<Self> {
        let mut body = Self::bare(text);
        let mut above = lines(text);
        let first = loop {
            let line = above.next()?;
            if !is_prose(line) {
                break line;
            }
            body.title = body.title.or(body.header.replace(line));
        };
        let mut last = first;
        for line in above.rest.rsplit('\n').filter(|line| !is_filler(line)) {
            if !is_prose(line) {
                last = line;
                break;
            }
            body.footer = Some(line);
        }
        Some(Self { text: span(text, first, last), ..body })
    }

    /// The first line of each piece of prose.
    pub fn prose(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        [self.title.or(self.header), self.footer].into_iter().flatten()
    }

    pub fn first_line(&self) -> &'a str {
        lines(self.text).next().unwrap_or(self.text)
    }
}

/// Whether a line is words rather than a row. A row with a slip in it is still a row, so that the slip is reported.
fn is_prose(line: &str) -> bool {
    /// So much of a line tells.
    const SAMPLE_BYTES: usize = 400;
    let line = line[..line.floor_char_boundary(SAMPLE_BYTES)].trim_ascii();
    // R names its rows "[1,]", and that comma parts nothing.
    let line = line.strip_prefix('[').and_then(|rest| rest.split_once(",] ")).map_or(line, |(_, values)| values);
    let has_cells = line.contains(['\t', ',', ';', '|']);
    // A row may start with a spreadsheet's "#DIV/0!".
    let remark =
        line.strip_prefix('#').filter(|rest| !has_cells || rest.starts_with([' ', '#'])).or(line.strip_prefix("//"));
    if remark.is_some_and(|rest| rest.trim_start_matches(['#', ' ']).split(' ').next().is_some_and(is_plain_word)) {
        return true;
    }
    let pieces = line.split(|c| matches!(c, '\t' | ',' | ';' | '|') || (c == ' ' && !has_cells));
    let pieces = pieces.map(|piece| piece.trim_matches([' ', '"'])).filter(|piece| !piece.is_empty());
    let (mut words, mut values, mut starts_with_word) = (0, 0, false);
    for piece in pieces {
        if piece.split_ascii_whitespace().all(resembles_data) {
            values += 1;
        } else {
            starts_with_word |= words + values == 0;
            words += 1;
        }
    }
    words > values || (words == values && (starts_with_word || words == 0))
}

fn is_plain_word(word: &str) -> bool {
    word.len() > 1 && word.bytes().next().is_some_and(|byte| byte >= b'A') && !resembles_data(word)
}

/// Whether a token is a value or a row of symbols, or would be but for a slip. Dates, times and `3x4` are not.
pub(super) fn resembles_data(token: &str) -> bool {
    let count = |wanted: fn(&u8) -> bool| token.bytes().filter(wanted).count();
    let is_stamp = count(|byte| b"-/".contains(byte)) >= 2 || token.contains([':', '×']) || is_size(token);
    let starts_as_number = token.starts_with(|c: char| c.is_ascii_digit() || "+-.#".contains(c));
    let digits = count(u8::is_ascii_digit);
    let symbols = count(|byte| b"#.SGE".contains(byte));
    is_value(token)
        || symbols * 3 >= token.len() * 2
        || (!is_stamp
            && if starts_as_number { digits * 2 >= token.len() } else { digits > 3 && digits + 1 >= token.len() })
}

fn is_size(token: &str) -> bool {
    token.split_once('x').is_some_and(|(rows, cols)| is_value(rows) && is_value(cols) && token.len() < 10)
}
