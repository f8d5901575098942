//! Bytes to a grid, with notes or a located error.

mod error;
mod format;
mod link;
mod note;

pub use error::{Cause, Excerpt, ReadError};
pub use format::{Format, Layout, UnknownFormat};
pub use link::unpack;
pub use note::Note;

use crate::grid::{Grid, narrow};
use error::Fault;

/// The largest input, in bytes.
pub const MAX_BYTES: usize = 256 << 20;

/// How to read an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What the problem expects.
    pub layout: Layout,
    /// Forces one reading.
    pub format: Option<Format>,
    /// Which of several cases to take, counted from 1.
    pub case: Option<u32>,
}

impl Options {
    /// The first case, in whichever format fits.
    #[must_use]
    pub const fn new(layout: Layout) -> Self {
        Self { layout, format: None, case: None }
    }
}

/// A grid, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What the input holds.
    pub grid: Grid,
    /// The reading that was taken.
    pub format: Format,
    /// What was skipped, assumed or changed.
    pub notes: Vec<Note>,
    /// Other readings that succeed and give another grid.
    pub alternatives: Vec<Format>,
    /// How many cases the input holds.
    pub cases: u32,
    /// The one that was taken, counted from 1.
    pub case: u32,
    /// The answer that the input says to expect.
    pub expected: Option<String>,
}

/// Reads judge text of whole numbers.
///
/// # Errors
/// When the input is anything else.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let text = str::from_utf8(bytes).map_err(|_| Fault::new("", Cause::NotUnicode).locate(""));
    let text = text?;
    let number = |token: &str| match token {
        "#" => Ok(Grid::WALL),
        _ => {
            token.parse().map_err(|_| Fault::new(token, Cause::NotANumber { text: error::shorten(token) }).locate(text))
        }
    };
    let numbers = text.split_whitespace().map(number).collect::<Result<Vec<i32>, _>>()?;
    let grid = judge(&numbers, options.layout).ok_or_else(|| Fault::new(text, Cause::NoGrid).locate(text))?;
    Ok(Reading { grid, format: Format::Judge, notes: vec![], alternatives: vec![], cases: 1, case: 1, expected: None })
}

fn judge(numbers: &[i32], layout: Layout) -> Option<Grid> {
    let (size, body) = numbers.split_at_checked(if layout == Layout::Sites { 1 } else { 2 })?;
    let (rows, cols) = (u32::try_from(*size.first()?).ok()?, u32::try_from(*size.last()?).ok()?);
    if layout == Layout::Heights {
        return Grid::new(rows, cols, body.to_vec()).ok();
    }
    let days = narrow(body.len() / 2);
    let mut values = vec![days.cast_signed() + 1; Grid::cell_count(rows, cols).ok()?];
    for (day, cell) in (1..).zip(body.chunks_exact(2)) {
        let within = |at: i32, side| at.cast_unsigned().checked_sub(1).filter(|&at| at < side);
        let value = &mut values[(within(cell[0], rows)? * cols + within(cell[1], cols)?) as usize];
        *value = day.min(*value);
    }
    Some(Grid::new(rows, cols, values).ok()?.with_days(days))
}
