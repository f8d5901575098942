//! Pseudocode. A line has a label and a step names the label, so nobody counts lines.
//!
//! A line holds one statement, in at most 38 characters, so that it can be set in large type without wrapping. A step
//! that runs several lines names the one that its sentence is about. The page may fold a `def` that is not indented.

use serde::Serialize;

/// The name by which an engine's steps refer to a line. Within one method's pseudocode, no two lines share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineLabel(pub &'static str);

/// A line of pseudocode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CodeLine {
    /// The line, indented with spaces.
    pub text: String,
    /// Whether this is what makes the method wrong or slow.
    pub faulty: bool,
    #[serde(skip)]
    pub(crate) label: Option<LineLabel>,
}

/// A sound line that no step names.
pub(crate) fn line(text: impl Into<String>) -> CodeLine {
    CodeLine { text: text.into(), faulty: false, label: None }
}

impl CodeLine {
    pub(crate) fn labelled(self, label: LineLabel) -> Self {
        Self { label: Some(label), ..self }
    }

    pub(crate) fn faulty_if(self, faulty: bool) -> Self {
        Self { faulty, ..self }
    }

    /// The line, one level deeper.
    pub(crate) fn indented(self) -> Self {
        Self { text: format!("  {}", self.text), ..self }
    }
}

/// The number of a line, from 0.
pub(super) fn number_of(code: &[CodeLine], label: LineLabel) -> u32 {
    let mut numbers = (0..).zip(code).filter(|(_, line)| line.label == Some(label)).map(|(number, _)| number);
    let first = numbers.next();
    debug_assert!(first.is_some() && numbers.next().is_none(), "{label:?} must label exactly one line");
    first.unwrap_or(0)
}
