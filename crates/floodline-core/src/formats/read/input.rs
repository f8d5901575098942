//! The text that each format is tried on, and what one finds in it.

use super::body::Body;
use super::error::{Cause, Refusal};
use super::lines::lines;
use super::sheet::{Notes, Sheet};
use super::{Format, Layout, maze};
use crate::grid::Grid;

/// How strongly a reading that succeeds claims the input.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Confidence {
    /// No other reading is worth offering.
    Certain,
    Likely,
    /// Offered, but taken only if nothing else fits.
    Possible,
    /// Taken only when it is forced.
    OnRequest,
}

/// One reading of an input.
pub(super) struct Found<'a> {
    pub grid: Grid,
    pub format: Format,
    pub notes: Notes<'a>,
    pub cases: u32,
    pub confidence: Confidence,
}

impl<'a> Found<'a> {
    pub fn certain(grid: Grid, format: Format, cells: &'a str) -> Self {
        Self { grid, format, notes: Notes { cells, ..Notes::default() }, cases: 1, confidence: Confidence::Certain }
    }

    pub fn new(sheet: Sheet<'a>, format: Format) -> Result<Self, Refusal<'a>> {
        let (grid, notes) = sheet.into_grid()?;
        Ok(Self { grid, format, notes, cases: 1, confidence: Confidence::Likely })
    }
}

/// The text of one sample, and what is wanted from it.
pub(super) struct Input<'a> {
    pub text: &'a str,
    pub layout: Layout,
    pub case: u32,
    pub body: Option<Body<'a>>,
    /// Whether that is a map with a character for each cell.
    pub is_drawn: bool,
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str, layout: Layout, case: u32) -> Self {
        let drawing = maze::find(text, layout.is_map());
        let body = drawing.map(|drawing| Body::within(text, drawing)).or_else(|| Body::find(text));
        let is_drawn = drawing.is_some() || body.is_some_and(|body| maze::is_maze(body.text));
        Self { text, layout, case, body, is_drawn }
    }

    pub fn body(&self) -> Result<Body<'a>, Refusal<'a>> {
        self.body.ok_or_else(|| self.no_grid())
    }

    pub fn no_grid(&self) -> Refusal<'a> {
        Refusal::new(lines(self.text).next().unwrap_or(&self.text[..0]), Cause::NoGrid)
    }
}
