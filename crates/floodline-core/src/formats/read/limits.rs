//! How much input is read. Each limit is checked before the work that it bounds.

use super::error::{Cause, ReadError, Refusal};
use super::lines::fields;
use super::number::is_value;
use crate::grid::narrow;

/// The largest input, in bytes.
pub const MAX_BYTES: usize = 256 << 20;
/// Room for the largest grid with a line for each cell.
const MAX_LINES: usize = 20_000_000;
/// The most lines that hold no value, besides one after each line that does.
/// A spreadsheet may save all its 1,048,576 rows, empty or not.
pub(super) const MAX_EMPTY_LINES: usize = 2_000_000;

/// Refuses an input by its length alone, so that a caller need not load it first.
///
/// # Errors
/// When `bytes` is past [`MAX_BYTES`].
#[doc(hidden)]
pub fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_BYTES {
        return Err(ReadError::at_start(Cause::TooManyBytes { megabytes: narrow(MAX_BYTES >> 20) }));
    }
    Ok(())
}

/// Refuses a text with too many lines, before any format walks through them.
pub(super) fn check_lines(text: &str) -> Result<(), ReadError> {
    let count = memchr::memchr_iter(b'\n', text.as_bytes()).count() + usize::from(!text.ends_with('\n'));
    if count > MAX_LINES {
        return Err(ReadError::at_start(Cause::TooManyLines { limit: narrow(MAX_LINES) }));
    }
    if count <= MAX_EMPTY_LINES {
        return Ok(());
    }
    let (mut first_empty, mut allowed, mut empty) = (None, MAX_EMPTY_LINES, 0);
    for line in text.split_terminator('\n') {
        let has_symbol = line.bytes().any(|byte| matches!(byte, b'0'..=b'9' | b'#' | b'.'));
        if has_symbol || fields(line).next().is_some_and(is_value) {
            allowed += 1;
            continue;
        }
        let first = *first_empty.get_or_insert(line);
        empty += 1;
        if empty > allowed {
            return Err(Refusal::new(first, Cause::TooManyEmptyLines { limit: narrow(MAX_EMPTY_LINES) }).locate(text));
        }
    }
    Ok(())
}
