//! The text that each format is tried on, and what one finds in it.

use super::body::Body;
use super::error::{Cause, Refusal};
use super::lines::lines;
use super::sheet::{Notes, Sheet};
use super::{Format, Layout};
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
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str, layout: Layout, case: u32) -> Self {
        Self { text, layout, case, body: Body::find(text) }
    }

    pub fn body(&self) -> Result<Body<'a>, Refusal<'a>> {
        self.body.ok_or_else(|| self.no_grid())
    }

    pub fn no_grid(&self) -> Refusal<'a> {
        Refusal::new(lines(self.text).next().unwrap_or(&self.text[..0]), Cause::NoGrid)
    }
}
