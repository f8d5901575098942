//! An input as the values of a shape's fields, and its text.

use std::fmt::{self, Write};

use serde::Serialize;

use super::{FIRST_WORD, LEAST_NUMBER, Shape, Spelling, count_of, number_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub field: usize,
    pub value: i64,
}

/// The values on one line, hidden ones too.
pub(crate) type Row = Vec<Cell>;

/// What one item of the shape stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part {
    pub item: usize,
    /// Where it began in the text that was read, from 1.
    pub line: usize,
    pub rows: Vec<Row>,
    pub cases: Vec<Vec<Part>>,
}

/// One input, as the values of a shape's fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input(pub(crate) Vec<Part>);

/// Where an input first fails to have a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Misfit {
    /// The line of the input, from 1.
    pub line: usize,
    /// The line of the shape that it does not fit. There is none if the shape has ended.
    pub shape_line: Option<usize>,
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape_line {
            Some(shape_line) => write!(f, "its line {} does not fit line {shape_line} of the shape", self.line),
            None => write!(f, "its line {} comes after the end of the shape", self.line),
        }
    }
}

impl std::error::Error for Misfit {}

/// A number only if it is written in the usual way, so that `007` is written back as it came.
pub(crate) fn whole_number(token: &str) -> Option<i64> {
    let is_usual = token == "0" || !token.trim_start_matches('-').starts_with(['0', '+']);
    token.parse().ok().filter(|&number| is_usual && number >= LEAST_NUMBER)
}

pub(crate) fn value_in(row: &[Cell], field: usize) -> i64 {
    row.iter().find(|cell| cell.field == field).map_or(0, |cell| cell.value)
}

impl Shape {
    /// `None` for a word that the shape does not have.
    #[must_use]
    pub fn value_of(&self, token: &str) -> Option<i64> {
        whole_number(token).or_else(|| Some(FIRST_WORD + number_of(self.words.iter().position(|it| it == token)?)))
    }

    pub(crate) fn word(&self, value: i64) -> Option<&str> {
        (value < LEAST_NUMBER).then(|| self.words.get(count_of(value - FIRST_WORD)))?.map(String::as_str)
    }

    /// With single spaces and a final newline, as programs that call `split(" ")` need.
    #[must_use]
    pub fn write(&self, input: &Input) -> String {
        let mut text = String::new();
        self.write_block(&input.0, &mut text);
        text
    }

    fn write_block(&self, parts: &[Part], text: &mut String) {
        for part in parts {
            let item = &self.items[part.item];
            for case in &part.cases {
                self.write_block(case, text);
            }
            if !item.ending.is_empty() {
                *text += &item.ending;
                text.push('\n');
            }
            if self.is_unwritten(part.item) {
                continue;
            }
            let rows = part.rows.iter().map(|row| self.row_text(part.item, row));
            if self.is_call && item.count.is_some() {
                writeln!(text, "[{}]", rows.collect::<Vec<_>>().join(",")).ok();
            } else {
                rows.for_each(|row| text.extend([&row, "\n"]));
            }
        }
    }

    /// Whether all of an item's fields are hidden, so that it has no line.
    pub(crate) fn is_unwritten(&self, item: usize) -> bool {
        let mut forms = self.items[item].forms.iter();
        forms.all(|form| !form.is_empty() && self.fields[form.clone()].iter().all(|field| field.is_hidden))
    }

    /// Whether a line of this item is a JSON array, and not one number or string.
    pub(crate) fn is_array(&self, item: usize) -> bool {
        self.items[item].forms.iter().any(|form| {
            let mut written = self.fields[form.clone()].iter().filter(|field| !field.is_hidden);
            written.next().is_some_and(|first| first.count.is_some() && first.spelling != Spelling::Characters)
                || written.next().is_some()
        })
    }

    fn row_text(&self, item: usize, row: &[Cell]) -> String {
        let mut text = String::new();
        let is_one_token = |first: &Cell, second: &Cell| {
            first.field == second.field && self.fields[first.field].spelling == Spelling::Characters
        };
        for token in row.chunk_by(is_one_token).filter(|token| !self.fields[token[0].field].is_hidden) {
            if !text.is_empty() {
                text.push(if self.is_call { ',' } else { ' ' });
            }
            let is_string = self.fields[token[0].field].spelling != Spelling::Numbers || token[0].value < LEAST_NUMBER;
            let quote = if self.is_call && is_string { "\"" } else { "" };
            text += quote;
            for cell in token {
                match self.word(cell.value) {
                    Some(word) => text += word,
                    None => text += itoa::Buffer::new().format(cell.value),
                }
            }
            text += quote;
        }
        match self.is_call {
            true if self.is_array(item) => format!("[{text}]"),
            true if text.is_empty() => "\"\"".into(),
            _ => text,
        }
    }
}
