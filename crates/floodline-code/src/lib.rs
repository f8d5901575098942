//! Users' own programs. The page and the command share all of this, and differ only in what runs a program.
//!
//! | module | job |
//! | --- | --- |
//! | `record` | What came of one run, as one of the [`drivers`] reports it |
//! | `interpret` | Finds the tables and containers that are about cells, and steps through what happens to them |
//! | `explain` | Finds the first value that ends up wrong, and the slips that give the same answer |
//! | `replay` | Puts those together as a [`Replay`] |
//! | `judge` | Tries the program on many inputs, and gives its [`Verdict`] |
//! | `starter` | Writes the stdin of our own plain programs, which a class can start from |
//!
//! Each imports only from those above it.

pub mod drivers;
mod explain;
mod interpret;
mod judge;
mod language;
mod record;
mod replay;
mod source;
mod starter;

pub use explain::{Likeness, Unfinished, WrongValue};
pub use interpret::{Keys, Meaning, Routes, Table, practice_grids};
pub use judge::{
    Allowance, Check, Failure, FoundBy, Inputs, Measurement, Next, Options, Report, Stage, Timing, Trial, Verdict,
    is_unknown_class, judge_by_method,
};
pub use language::Language;
pub use record::{Execution, Exit, Record, Recording, SourcePlace};
pub use replay::{EventNumbers, Repeats, Replay};
pub use source::{code_of, with_plain_spaces};
pub use starter::starter_input;
