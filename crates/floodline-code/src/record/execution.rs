//! What came of one run of a program.

use serde::{Deserialize, Serialize};

use super::log::Record;

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Exit {
    /// By itself, and without complaint.
    #[default]
    Returned,
    /// With an exception, a crash or a bad status.
    Error,
    /// It never began, as it does not compile.
    NotCompiled,
    /// It took or asked for more memory than it was given.
    OutOfMemory,
    /// It was stopped.
    TimedOut,
    /// It was stopped for printing without end.
    TooMuchOutput,
    /// What runs it has failed, which says nothing about the program.
    OwnFault,
}

/// What came of a run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Execution {
    /// How it ended.
    pub ending: Exit,
    /// Its stdout, or what its method returned as JSON. This is what is judged.
    pub output: String,
    /// What a method printed, which is not judged.
    pub prints: String,
    /// What an error says.
    pub message: String,
    /// The line of the error, or at which it was stopped.
    pub line: Option<u32>,
    /// The processor time that it took. Python's harness takes off what a slow or busy machine has added.
    pub seconds: f64,
    /// If one was wanted.
    #[serde(skip)]
    pub record: Option<Record>,
}
