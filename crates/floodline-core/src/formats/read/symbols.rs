//! Rows with one character a cell: bare digits, and mazes of `#` and `.`.

use super::error::{Cause, Refusal, shorten};
use super::lines::lines;
use super::number::Value;
use super::sheet::Sheet;

const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

pub(super) fn is_maze(text: &str) -> bool {
    !text.bytes().any(|byte| byte.is_ascii_digit()) && text.contains(['#', '.', 'S', 'G', 'E'])
}

pub(super) fn is_digit_row(line: &str) -> bool {
    let row = line.trim_ascii();
    row.len() > 1 && row.bytes().all(|byte| byte.is_ascii_digit() || byte == b'#')
}

/// Whether a row of digits would be an odd way to write one number.
pub(super) fn is_unlike_a_number(line: &str) -> bool {
    let row = line.trim_ascii();
    is_digit_row(row) && (row.starts_with('0') || row.len() > 10)
}

pub(super) fn digits(text: &str) -> Result<Sheet<'_>, Refusal<'_>> {
    let mut sheet = Sheet::new(text, false);
    for row in lines(text).map(str::trim_ascii) {
        push_row(&mut sheet, row, false)?;
    }
    Ok(sheet)
}

/// Reads a maze whose cells either touch, when a space is an open cell too, or all have separators between them.
pub(super) fn maze(text: &str) -> Result<Sheet<'_>, Refusal<'_>> {
    let mut sheet = Sheet::new(text, false);
    let is_spaced = lines(text).all(|line| line.split(SEPARATORS).all(|cell| cell.len() <= 1));
    let indent = lines(text).map(|line| line.len() - line.trim_ascii_start().len()).min().unwrap_or(0);
    for line in lines(text) {
        if is_spaced {
            for cell in line.split(SEPARATORS).filter(|cell| !cell.is_empty()) {
                push(&mut sheet, cell, true)?;
            }
            sheet.end_row(line)?;
        } else {
            push_row(&mut sheet, line[indent..].trim_ascii_end(), true)?;
        }
    }
    Ok(sheet)
}

pub(super) fn push_row<'a>(sheet: &mut Sheet<'a>, row: &'a str, is_maze: bool) -> Result<(), Refusal<'a>> {
    for (at, symbol) in row.char_indices() {
        push(sheet, &row[at..at + symbol.len_utf8()], is_maze)?;
    }
    sheet.end_row(row)
}

#[inline]
pub(super) fn push<'a>(sheet: &mut Sheet<'a>, symbol: &'a str, is_maze: bool) -> Result<(), Refusal<'a>> {
    let value = match (symbol.as_bytes(), is_maze) {
        (b"#", _) => Value::Wall,
        (&[digit @ b'0'..=b'9'], false) => Value::Whole((digit - b'0').into()),
        (b"." | b" ", true) => Value::Whole(1),
        (b"S" | b"G" | b"E", true) => {
            let index = sheet.len();
            if sheet.ends[usize::from(symbol != "S")].replace(index).is_some() {
                return Err(Refusal::new(symbol, Cause::SecondMarker));
            }
            Value::Whole(1)
        }
        _ => return Err(Refusal::new(symbol, Cause::NotANumber { text: shorten(symbol) })),
    };
    sheet.push(value, symbol)
}
