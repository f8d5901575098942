//! The maps of the Moving AI pathfinding benchmarks: `type`, `height`, `width` and `map`, then a character a cell.

use super::error::{Cause, Refusal};
use super::lines::{Lines, lines};
use super::number::natural;
use super::sheet::Sheet;
use super::size::Size;

/// The header, and a title above it, end within so many lines.
const HEADER_LINES: usize = 8;

/// The size, the first line that is no part of the header, and the rows.
fn header(text: &str) -> Option<(Size<'_>, Option<&str>, Lines<'_>)> {
    let (mut rest, mut rows, mut cols, mut title) = (lines(text), None, None, None);
    for _ in 0..HEADER_LINES {
        let line = rest.next()?;
        let mut words = line.split_ascii_whitespace();
        match (words.next()?, words.next()) {
            ("type", Some(_)) => {}
            ("height", Some(value)) => rows = natural(value).map(|rows| (rows, line)),
            ("width", Some(value)) => cols = natural(value),
            ("map", None) => {
                let (rows, at) = rows?;
                let has_symbols = !rest.clone().next().is_some_and(|row| row.contains(|c: char| c.is_ascii_digit()));
                return has_symbols.then_some((Size { rows, cols: cols?, is_square: false, at }, title, rest));
            }
            _ => title = title.or(Some(line)),
        }
    }
    None
}

pub(super) fn is_map(text: &str) -> bool {
    header(text).is_some()
}

pub(super) fn read(text: &str) -> Result<Sheet<'_>, Refusal<'_>> {
    let (size, title, rows) = header(text).ok_or(Refusal::new(text, Cause::NoGrid))?;
    if size.rows == 0 || size.cols == 0 {
        return Err(Refusal::new(size.at, Cause::BadHeader));
    }
    size.cells()?;
    let mut sheet = Sheet::new(rows.rest, false);
    sheet.notes.skipped.extend(title);
    for row in rows.clone().map(str::trim_ascii) {
        sheet.push_drawn(row)?;
        if sheet.pending() != size.cols {
            return Err(Refusal::new(row, Cause::RowLength { expected: size.cols, found: sheet.pending() }));
        }
        sheet.end_row(row)?;
    }
    if sheet.rows != size.rows {
        let cause = Cause::RowCount { expected: size.rows, found: sheet.rows };
        let end = text.trim_ascii_end();
        return Err(Refusal::new(rows.clone().nth(size.rows as usize).unwrap_or(&end[end.len()..]), cause));
    }
    Ok(sheet)
}
