//! The size that an input claims for its grid.

use super::error::{Cause, Refusal};
use super::lines::{Lines, fields};
use super::number::natural;
use crate::grid::Grid;

/// A claimed size, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Size<'a> {
    pub rows: u32,
    pub cols: u32,
    /// Whether one number gave both sides.
    pub is_square: bool,
    pub at: &'a str,
}

impl<'a> Size<'a> {
    /// Reads a line of one or two counts.
    pub fn of_line(line: &'a str) -> Option<Self> {
        let mut counts = fields(line).map(natural);
        let rows = counts.next()?.filter(|_| !line.starts_with([',', ';']))?;
        let cols = counts.next();
        let size = Self { rows, cols: cols.unwrap_or(Some(rows))?, is_square: cols.is_none(), at: line };
        counts.next().is_none().then_some(size)
    }

    /// Takes the size off the top of a text. Its two numbers may have a line each.
    pub fn take(lines: &mut Lines<'a>) -> Option<Self> {
        let mut size = Self::of_line(lines.next()?)?;
        if size.at.starts_with('\t') && !lines.rest.starts_with('\t') {
            return None;
        }
        let mut ahead = lines.clone();
        if let Some(second) = ahead.next().and_then(Self::of_line).filter(|second| size.is_square && second.is_square)
            && ahead.clone().next().is_some_and(|row| fields(row).nth(1).is_some())
        {
            (size.cols, size.is_square, *lines) = (second.rows, false, ahead);
        }
        Some(size).filter(|size| size.rows > 0 && size.cols > 0)
    }

    /// The number of cells, if a grid may have so many.
    pub fn cells(&self) -> Result<usize, Refusal<'a>> {
        Grid::cell_count(self.rows, self.cols).map_err(|_| Refusal::new(self.at, Cause::too_many_cells()))
    }
}

/// Whether a row has so many cells, be they fields or characters.
pub(super) fn has_width(row: &str, cols: u32) -> bool {
    let found = fields(row).count();
    found == cols as usize
        || (found == 1 && row.trim_ascii().chars().count() == cols as usize)
        || (row.chars().count() == cols as usize && !row.contains(|c: char| c.is_ascii_digit()))
}
