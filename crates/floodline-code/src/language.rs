//! The languages of users' programs.

use serde::{Deserialize, Serialize};

/// What a program is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "they are the languages' names")]
pub enum Language {
    Python,
    Cpp,
    Java,
    /// Any other.
    Unknown,
}
