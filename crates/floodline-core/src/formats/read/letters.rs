//! Heights as letters: `a` is 1 and `z` is 26. The start `S` is as low as `a`, and the goal `E` as high as `z`.

use super::Format;
use super::body::Body;
use super::error::{Cause, Refusal, offset};
use super::input::Found;
use super::lines::{first_gap, lines, span};
use super::number::Value;
use super::prose::is_prose;
use super::sheet::Sheet;
use super::size::Size;
use crate::grid::Grid;

fn height(c: char) -> Option<Value> {
    let letter = [('S', 'a'), ('E', 'z')].into_iter().find(|&(mark, _)| mark == c).map_or(c, |(_, letter)| letter);
    letter.is_ascii_lowercase().then(|| Value::Whole(letter as i32 - 'a' as i32 + 1))
}

/// Whether a line is one token, and mostly in lower case.
fn is_row(line: &str) -> bool {
    let row = line.trim_ascii();
    !row.contains([' ', ':']) && row.bytes().filter(u8::is_ascii_lowercase).count() * 2 >= row.len()
}

/// The rows of letters in a text that has no other data. Unless `is_forced`, an `S` and an `E` tell them from words.
pub(super) fn find(text: &str, is_forced: bool) -> Option<Body<'_>> {
    let mut data = lines(text).filter(|line| !is_prose(line) && !is_row(line));
    if data.next().is_some_and(|line| Size::of_line(line).is_none() || data.next().is_some()) {
        return None;
    }
    let token = |line: &str| line.split_ascii_whitespace().next().map_or(0, str::len);
    let mut pairs = lines(text).zip(lines(text).skip(1));
    let (row, _) = pairs.find(|&(upper, lower)| is_row(upper) && is_row(lower) && token(upper) == token(lower))?;
    // A word with a capital is a title, unless it holds the start or the goal that the rows lack.
    let is_only = |mark: char| text.matches(mark).nth(1).is_none();
    let is_title = |line: &str| {
        line.trim_ascii().starts_with(|c: char| c.is_ascii_uppercase() && !(matches!(c, 'S' | 'E') && is_only(c)))
    };
    let belongs = |line: &&str| token(line) == token(row) || (is_row(line) && !is_title(line));
    let start = offset(text, row);
    let first = lines(&text[..start]).rev().take_while(belongs).last().unwrap_or(row);
    let rows = span(text, first, lines(&text[start..]).take_while(belongs).last()?);
    let has_ends = rows.matches('S').count() == 1 && rows.matches('E').count() == 1;
    (is_forced || has_ends).then(|| Body::within(text, rows))
}

pub(super) fn read<'a>(body: &Body<'a>) -> Result<Found<'a>, Refusal<'a>> {
    let mut found = Found::new(heights(body)?, Format::Letters)?;
    for (mark, set_end) in [('S', Grid::set_start as fn(&mut Grid, _) -> _), ('E', Grid::set_goal)] {
        if let Some(second) = body.text.matches(mark).nth(1) {
            return Err(Refusal::new(second, Cause::SecondMarker));
        }
        if let Some(index) = lines(body.text).flat_map(|row| row.trim_ascii().chars()).position(|c| c == mark) {
            let cell = found.grid.cell(index);
            set_end(&mut found.grid, cell).map_err(|_| Refusal::new(body.text, Cause::NoGrid))?;
        }
    }
    Ok(found)
}

fn heights<'a>(body: &Body<'a>) -> Result<Sheet<'a>, Refusal<'a>> {
    let mut sheet = Sheet::new(body.text, false);
    for row in lines(body.text).map(str::trim_ascii) {
        sheet.push_symbols(row, height)?;
        sheet.end_row(row)?;
    }
    sheet.notes.gap = first_gap(body.text);
    let Some(size) = body.header.and_then(Size::of_line) else {
        sheet.notes.skipped.extend(body.prose());
        return Ok(sheet);
    };
    if size.cols != sheet.cols {
        return Err(Refusal::new(body.first_line(), Cause::RowLength { expected: size.cols, found: sheet.cols }));
    }
    if size.rows != sheet.rows {
        return Err(Refusal::after(body.text, Cause::RowCount { expected: size.rows, found: sheet.rows }));
    }
    sheet.notes.skipped.extend(body.title.into_iter().chain(body.footer));
    Ok(sheet)
}
