//! Rows with one digit a cell.

use super::error::Refusal;
use super::lines::{first_gap, lines};
use super::number::Value;
use super::sheet::Sheet;

pub(super) fn is_row(line: &str) -> bool {
    let row = line.trim_ascii();
    row.len() > 1 && row.bytes().all(|byte| byte.is_ascii_digit() || byte == b'#')
}

/// Whether the lines are rows of digits rather than one column of numbers.
pub(super) fn is_block(text: &str) -> bool {
    let mut rows = lines(text).map(str::trim_ascii);
    let Some(first) = rows.clone().next().filter(|row| is_row(row)) else { return false };
    let is_even = |row: &str| row.len() == first.len() && !row.contains(['.', '-', ',', ' ']);
    let is_unlike_a_number = |row: &str| is_row(row) && (row.starts_with('0') || row.len() > 10);
    (rows.clone().nth(1).is_some() && rows.clone().all(is_even)) || rows.any(is_unlike_a_number)
}

pub(super) fn read(text: &str) -> Result<Sheet<'_>, Refusal<'_>> {
    let mut sheet = Sheet::new(text, false);
    for row in lines(text).map(str::trim_ascii) {
        push_row(&mut sheet, row)?;
    }
    sheet.notes.gap = first_gap(text);
    Ok(sheet)
}

pub(super) fn push_row<'a>(sheet: &mut Sheet<'a>, row: &'a str) -> Result<(), Refusal<'a>> {
    sheet.push_symbols(row, |symbol| match symbol {
        '#' => Some(Value::Wall),
        _ => Some(Value::Whole(symbol.to_digit(10)?.cast_signed())),
    })?;
    sheet.end_row(row)
}
