//! Plain judge text, read in one pass.
//!
//! Nearly every large input was written by a program: a size line, then full lines of numbers or digits. Such
//! text needs no guessing and no error messages, so this path has neither. At the first surprise it declines, and the
//! forgiving reader starts afresh. Where it accepts, the two give the same reading.

mod edges;
mod kernel;
mod scan;
mod signs;
#[cfg(test)]
mod tests;

pub(super) use edges::read_plain_graph;
use scan::scan;

use crate::formats::read::input::Found;
use crate::formats::read::limits::MAX_EMPTY_LINES;
use crate::formats::read::{Format, Layout, Note, Options};
use crate::grid::{Grid, narrow};

/// A narrower grid may be something else as well: with two columns, its size line looks like a row.
const MIN_SIDE: u32 = 3;
/// A shorter row of digits may be one number.
const MIN_DIGITS: usize = 20;

/// What plain judge text holds and the other formats that read it, or `None` for anything else.
pub(super) fn read_plain(bytes: &[u8], options: &Options) -> Option<(Found<'static>, Vec<Format>)> {
    let text = trimmed(bytes, options)?;
    let line_end = memchr::memchr(b'\n', text)?;
    let (size_line, body) = (&text[..line_end], &text[line_end + 1..]);
    let (rows, cols) = size(size_line, if options.layout == Layout::Sites { 1 } else { 2 })?;
    let (grid, format) = match options.layout {
        Layout::Flood | Layout::Sites => (list(body, rows, cols)?, Format::CellList),
        Layout::Additions => (list_with_repeats(body, rows, cols)?, Format::CellList),
        Layout::Heights | Layout::Maze | Layout::Walls | Layout::Sources => (table(body, rows, cols)?, Format::Judge),
        Layout::Directed | Layout::Undirected | Layout::Pairs | Layout::Links | Layout::Arcs => return None,
    };
    let (mut notes, mut alternatives) = (Vec::new(), Vec::new());
    let repeats = narrow(grid.repeats().count());
    if let Some(days) = grid.days().filter(|&days| days < rows * cols || repeats > 0) {
        // With one cell missing, the size line could be that cell. With few listed, they could be rows of heights.
        let count = Some(rows * cols - (days - repeats)).filter(|&count| count > 1 && days > rows.max(cols))?;
        notes.extend((repeats > 0).then_some(Note::Repeats { count: repeats }));
        notes.push(Note::Unlisted { count });
        alternatives.extend((options.layout != Layout::Sites).then_some(Format::SpaceSeparated));
    }
    let mut found = Found::certain(grid, format, "");
    found.notes.plain = notes;
    Some((found, alternatives))
}

/// The text up to its last number, unless the options or its empty lines need more care.
fn trimmed<'a>(bytes: &'a [u8], options: &Options) -> Option<&'a [u8]> {
    let last = bytes.iter().rposition(|byte| !b" \r\n".contains(byte))?;
    let is_usual = options.format.is_none() && options.case.is_none();
    Some(&bytes[..=last]).filter(|text| is_usual && bytes.len() - text.len() <= MAX_EMPTY_LINES)
}

fn size(line: &[u8], width: usize) -> Option<(u32, u32)> {
    let mut sides = Vec::new();
    scan(line.strip_suffix(b"\r").unwrap_or(line), width, &mut |numbers| {
        sides.extend_from_slice(numbers);
        Some(())
    })?;
    let (rows, cols) = (sides.first()?.cast_unsigned(), sides.last()?.cast_unsigned());
    (rows.min(cols) >= MIN_SIDE).then_some((rows, cols))
}

fn table(body: &[u8], rows: u32, cols: u32) -> Option<Grid> {
    let cells = Grid::cell_count(rows, cols).ok().filter(|&cells| cells <= body.len())?;
    let mut values = Vec::with_capacity(cells);
    for read in [digit_rows, signs::rows, unsigned_rows] {
        if read(body, cols as usize, &mut values).is_some() {
            return Grid::new(rows, cols, values).ok();
        }
        values.clear();
    }
    None
}

/// Each of these readers gives up rather than outgrow the capacity of `values`.
fn unsigned_rows(body: &[u8], cols: usize, values: &mut Vec<i32>) -> Option<()> {
    scan(body, cols, &mut |numbers| {
        (values.len() + numbers.len() <= values.capacity()).then(|| values.extend_from_slice(numbers))
    })
}

/// Rows of a digit a cell, with nothing between them.
fn digit_rows(mut body: &[u8], cols: usize, values: &mut Vec<i32>) -> Option<()> {
    while cols >= MIN_DIGITS && values.len() < values.capacity() {
        let (row, rest) = body.split_at_checked(cols)?;
        row.iter().fold(true, |is_row, byte| is_row & byte.is_ascii_digit()).then_some(())?;
        values.extend(row.iter().map(|&digit| i32::from(digit - b'0')));
        body = match rest {
            [] => return Some(()),
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
            _ => return None,
        };
    }
    None
}

/// A list in which no cell comes twice.
fn list(body: &[u8], rows: u32, cols: u32) -> Option<Grid> {
    let mut values = vec![0; Grid::cell_count(rows, cols).ok()?];
    let mut days = 0;
    scan(body, 2, &mut |numbers| {
        days = write_days(&mut values, cols, numbers.as_chunks().0, days)?;
        Some(())
    })?;
    // Counting the gaps afterwards finds a repeat, so that the scattered writes need not read.
    let unlisted: u32 = values.iter().map(|&day| u32::from(day == 0)).sum();
    if days.cast_unsigned() != narrow(values.len()) - unlisted {
        return None;
    }
    if unlisted > 0 {
        for day in &mut values {
            *day = if *day == 0 { days + 1 } else { *day };
        }
    }
    Some(Grid::new(rows, cols, values).ok()?.with_days(days.cast_unsigned()))
}

/// A list that keeps each cell that comes again.
fn list_with_repeats(body: &[u8], rows: u32, cols: u32) -> Option<Grid> {
    let (cells, mut entries) = (Grid::cell_count(rows, cols).ok()?, Vec::new());
    scan(body, 2, &mut |numbers| {
        for cell in numbers.as_chunks::<2>().0 {
            let [row, col] = cell.map(|place| place.cast_unsigned().wrapping_sub(1));
            (row < rows && col < cols && entries.len() < cells).then(|| entries.push(row * cols + col))?;
        }
        Some(())
    })?;
    Some(Grid::new(rows, cols, vec![0; cells]).ok()?.listing(&entries))
}

/// Gives each cell the next day after `day`, and returns the last.
fn write_days(values: &mut [i32], cols: u32, cells: &[[i32; 2]], mut day: i32) -> Option<i32> {
    for cell in cells {
        let [row, col] = cell.map(|place| place.cast_unsigned().wrapping_sub(1));
        let index = (col < cols).then_some(u64::from(row) * u64::from(cols) + u64::from(col))?;
        day += 1;
        *values.get_mut(usize::try_from(index).ok()?)? = day;
    }
    Some(day)
}
