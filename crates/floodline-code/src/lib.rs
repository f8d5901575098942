//! Users' own programs. The page and the command share all of this, and differ only in what runs a program.
//!
//! | module | job |
//! | --- | --- |
//! | `record` | What came of one run, as one of the [`drivers`] reports it |
//! | `sample` | Reads what a user gives as an input: a labelled sample, or a function's arguments |
//! | `interpret` | Finds the stage that the program built from its input, and lays its tables and containers on that |
//! | `explain` | Finds the first value that ends up wrong, and the slips that give the same answer |
//! | `replay` | Puts those together as a [`Replay`] |
//! | `against` | Looks for an input on which the program and an accepted one differ: a [`Contrast`] |
//! | `judge` | Tries the program on many inputs, and gives its [`Verdict`] |
//! | `starter` | Writes the stdin of our own plain programs, which a class can start from |
//!
//! Each imports only from those above it.

mod against;
pub mod drivers;
mod explain;
mod interpret;
mod judge;
mod language;
mod outline;
mod recognise;
mod record;
mod replay;
mod sample;
mod source;
mod starter;

pub use against::{
    Agreement, Contrast, Difference, Finding, Obstacle, Party, Pursuit, Request, SampleCase, Setting, Wish,
};
pub use explain::{Likeness, Loss, Meaning, Miss, Unfinished, WrongValue, practice_grids};
pub use floodline_shape::{Assumption, AssumptionKind, Misfit, Shape, ShapeError, Strength, TEMPLATES, Wanted};
pub use interpret::{Corrections, Form, Holding, Keys, StageChoice, StageKind, Table};
pub use judge::{
    Allowance, Check, Failure, FoundBy, Inputs, Measurement, Next, Options, Report, Round, RoundInput, Stage, Timing,
    Trial, Verdict, is_unknown_class, judge_by_method,
};
pub use language::Language;
pub use outline::{Function, Outline};
pub use record::{
    Act, COMPUTED, Execution, Exit, LITERAL, PRIORITY_QUEUE, RECORD_VERSION, Record, SourcePlace, Variable, event,
};
pub use replay::{
    AboutPlace, Clue, Evidence, Numbering, Outlook, Overview, ProgramMoment, ProgramStep, Repeats, Replay, Shown,
    StagePicture, TableContents, TablePanel, Witness,
};
pub use sample::{ArgumentError, EntryPoint, PastedSample, is_same_output};
pub use source::{code_of, with_plain_spaces};
pub use starter::starter_input;
