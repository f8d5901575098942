//! ESRI ASCII grids: lines of `key value`, then the heights in any layout.

use super::error::{Cause, Refusal};
use super::judge::Size;
use super::lines::lines;
use super::number::{self, Marks, NANOS, Value, natural};
use super::sheet::Sheet;

pub(super) fn is_esri(text: &str) -> bool {
    let mut words = lines(text).next().unwrap_or("").split_ascii_whitespace();
    words.next().is_some_and(|key| key.eq_ignore_ascii_case("ncols") || key.eq_ignore_ascii_case("nrows"))
        && words.next().is_some_and(number::is_value)
}

pub(super) fn read(text: &str) -> Result<Sheet<'_>, Refusal<'_>> {
    let (mut rows, mut cols, mut no_data) = (None, None, None);
    let mut body = lines(text);
    while let Some(mut words) = body.clone().next().map(str::split_ascii_whitespace)
        && let Some(key) = words.next().filter(|key| key.starts_with(|c: char| c.is_ascii_alphabetic()))
        && !number::is_value(key)
    {
        let value = words.next();
        match key.to_ascii_lowercase().as_str() {
            "nrows" => rows = value.and_then(natural),
            "ncols" => cols = value.and_then(natural),
            "nodata_value" | "nodata" => no_data = value,
            _ => {}
        }
        body.next();
    }
    let at = lines(text).next().unwrap_or(text);
    let (Some(rows @ 1..), Some(cols @ 1..)) = (rows, cols) else { return Err(Refusal::new(at, Cause::BadHeader)) };
    let cells = Size { rows, cols, is_square: false, at }.cells()?;

    let height = |token: &str| number::parse(token, &mut Marks::new(token.contains(',')));
    let no_data = no_data.map(|token| (token, height(token).map(in_nanos)));
    let mut sheet = Sheet::new(text, false);
    for token in lines(body.rest).flat_map(str::split_ascii_whitespace) {
        if sheet.len() == cells {
            return Err(Refusal::new(token, Cause::BadHeader));
        }
        let value = match (height(token), &no_data) {
            (Ok(value), Some((_, Ok(marker)))) if in_nanos(value) == *marker => Value::Missing,
            // The lowest float is a common marker, and is printed to any number of digits.
            (Err(Cause::OutOfRange), Some((marker, Err(_)))) if token.get(..6) == marker.get(..6) => Value::Missing,
            (value, _) => value.map_err(|cause| Refusal::new(token, cause))?,
        };
        sheet.push(value, token)?;
    }
    if sheet.len() < cells {
        return Err(Refusal::after(text.trim_ascii_end(), Cause::CutOff));
    }
    (sheet.rows, sheet.cols) = (rows, cols);
    Ok(sheet)
}

/// Makes `-9999` and `-9999.0` compare equal.
fn in_nanos(value: Value) -> Value {
    match value {
        Value::Whole(whole) => Value::Decimal { nanos: i64::from(whole) * NANOS, is_exact: true },
        other => other,
    }
}
