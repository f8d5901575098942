//! ESRI ASCII grids: lines of `key value` in any order, then the heights in any layout.

use super::error::{Cause, Refusal};
use super::lines::{Lines, lines};
use super::number::{self, Marks, Value, natural};
use super::prose::{is_any, is_prose};
use super::sheet::Sheet;
use super::size::Size;

/// What marks a cell with no data where the header names nothing.
const USUAL_NO_DATA: &str = "-9999";
/// The header, and a title above it, end within so many lines.
const HEADER_LINES: usize = 24;

/// The key and the value on a line of the header.
fn entry(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split_ascii_whitespace();
    let key =
        words.next().filter(|key| key.starts_with(|c: char| c.is_ascii_alphabetic()) && !number::is_value(key))?;
    Some((key, words.next().unwrap_or("")))
}

/// The lines from the header on, and a title above them.
fn find_header(text: &str) -> Option<(Lines<'_>, Option<&str>)> {
    let top = || lines(text).take(HEADER_LINES).take_while(|line| is_prose(line) || entry(line).is_some());
    let is_side = |(key, value)| is_any(key, &["ncols", "nrows"]) && number::is_value(value);
    top().filter_map(entry).any(is_side).then_some(())?;
    let is_key = |(key, value): (&str, &str)| number::is_value(value) || key.to_ascii_lowercase().starts_with("nodata");
    let title_lines = top().position(|line| entry(line).is_some_and(is_key))?;
    let mut rest = lines(text);
    let title = rest.by_ref().take(title_lines).reduce(|first, _| first);
    Some((rest, title))
}

pub(super) fn is_esri(text: &str) -> bool {
    find_header(text).is_some()
}

pub(super) fn read(text: &str) -> Result<Sheet<'_>, Refusal<'_>> {
    let (mut body, title) = find_header(text).unwrap_or((lines(text), None));
    let at = body.clone().next().unwrap_or(text);
    let (mut rows, mut cols, mut no_data) = (None, None, USUAL_NO_DATA);
    while let Some(line) = body.clone().next()
        && let Some((key, value)) = entry(line).filter(|&(key, _)| key != no_data)
    {
        match key.to_ascii_lowercase().as_str() {
            "nrows" => rows = natural(value),
            "ncols" => cols = natural(value),
            "nodata_value" | "nodata" => no_data = value,
            // A row that begins with a slip has more values than a key has.
            _ if line.split_ascii_whitespace().nth(2).is_some_and(number::is_value) => break,
            _ => {}
        }
        body.next();
    }
    let (Some(rows @ 1..), Some(cols @ 1..)) = (rows, cols) else { return Err(Refusal::new(at, Cause::BadHeader)) };
    let cells = Size { rows, cols, is_square: false, at }.cells()?;

    let marker = height(no_data).ok().and_then(Value::nanos);
    let large_marker = large_number(no_data);
    let mut sheet = Sheet::new(text, false);
    sheet.notes.skipped.extend(title);
    for token in body.flat_map(str::split_ascii_whitespace) {
        if sheet.len() == cells {
            return Err(Refusal::new(token, Cause::BadHeader));
        }
        let value = match height(token) {
            Ok(value) if marker.is_some() && value.nanos() == marker => Value::Missing,
            Ok(value) => value,
            Err(_) if token == no_data || large_number(token).zip(large_marker).is_some_and(agree) => Value::Missing,
            Err(cause) => return Err(Refusal::new(token, cause)),
        };
        sheet.push(value, token)?;
    }
    if sheet.len() < cells {
        return Err(Refusal::after(text.trim_ascii_end(), Cause::CutOff));
    }
    (sheet.rows, sheet.cols) = (rows, cols);
    Ok(sheet)
}

/// A comma is always a decimal point here, and Fortran leaves out the 0 before it.
fn height(token: &str) -> Result<Value, Cause> {
    let marks = &mut Marks::new(token.contains(','));
    number::parse(token, marks).or_else(|cause| {
        let is_bare = token.trim_start_matches(['-', '+']).starts_with(',');
        if is_bare { number::parse(&token.replacen(',', "0,", 1), marks).map_err(|_| cause) } else { Err(cause) }
    })
}

/// A number too large to be a height, and the share of it that printing may have rounded away.
fn large_number(token: &str) -> Option<(f64, f64)> {
    let number = token.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())?;
    let rounding = token.split_once(['e', 'E']).map_or(0.0, |(digits, _)| {
        digits.bytes().filter(u8::is_ascii_digit).fold(5.0, |share: f64, _| share / 10.0).min(1e-3)
    });
    Some((number, rounding))
}

/// The lowest float is a common marker, and is printed to any number of digits.
fn agree(((one, rounding), (other, other_rounding)): ((f64, f64), (f64, f64))) -> bool {
    (one - other).abs() <= one.abs() * rounding.max(other_rounding)
}
