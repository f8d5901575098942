//! A program's record as its recorder wrote it, in one format for all languages. The program ran beside the recorder,
//! and a link may bring any record, so nothing here is trusted.
//!
//! The log is a list of whole numbers. An event's first is its kind plus 32 times the count of those that follow.
//! A value is twice a small whole number, or −1 for none, or else 2*n* + 1 for the *n*th value defined, from 0.
//! Objects are known by identity, and variables are bound to them, so two names for one list show as that.

use serde::{Deserialize, Serialize};

/// The format that this crate reads and its drivers write.
pub const RECORD_VERSION: u32 = 1;

const PER_NUMBER: i32 = 32;

/// Among a site's variables, this stands for an expression.
pub const COMPUTED: i32 = -1;
/// And this for a literal.
pub const LITERAL: i32 = -2;

/// The name of the type of a heap whose order only the program knows. Python's always gives its least first.
pub const PRIORITY_QUEUE: &str = "priority queue";

/// A place in a program that reports what it does.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SourcePlace {
    /// Counted from 1.
    pub line: u32,
    /// The source of what it reads, stores in or calls a method of.
    pub text: String,
    /// The variables that a line binds or a test mentions; or one for each key of an entry or argument of a call.
    pub variables: Vec<i32>,
    /// Where a part of a condition begins and ends in the source, in UTF-16 units.
    pub span: (u32, u32),
    /// That part's source, cut so that every second piece is an operand. For a call, the function's name.
    pub pieces: Vec<String>,
    /// The variables of the first change that a test guards.
    pub guarded: Vec<i32>,
    /// The outcome of a test that skips that change.
    pub turns_away: Option<bool>,
}

/// A name in a program.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Variable {
    /// As the program has it.
    pub name: String,
    /// The function that it is local to, where 0 is the top level.
    pub function: usize,
}

/// What a program did, event by event.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    /// [`RECORD_VERSION`].
    pub version: u32,
    /// Its places that report.
    pub sites: Vec<SourcePlace>,
    /// Its variables.
    pub variables: Vec<Variable>,
    /// Its functions' names, after one for the top level.
    pub functions: Vec<String>,
    /// How its strings, words and other numbers are written.
    pub texts: Vec<String>,
    /// Whether the recorder ran out of room or time before the program ended.
    pub is_cut: bool,
    /// Whether an array that was made for the largest input has only the part that was used.
    #[serde(default)]
    pub is_cropped: bool,
    /// How many changes the recorder found only after their step, when their place was read or at the end.
    #[serde(default)]
    pub late_changes: usize,
    /// The log. A driver hands it over apart from the rest.
    #[serde(skip_deserializing)]
    pub numbers: Vec<i32>,
}

/// The kinds of event, each with the numbers that follow. A *path* is an object and the keys that lead through it.
pub mod event {
    /// Defines a value: its kind (a number, a string, a word such as `True`, or not data), and its text.
    pub const SCALAR: i32 = 0;
    /// Defines a value from its parts.
    pub const TUPLE: i32 = 1;
    /// Defines an empty object: its kind (a list, a map, a set, or named fields), and the name of its type.
    pub const OBJECT: i32 = 2;
    /// A new list, its length, and the one value that it is filled with.
    pub const FILL: i32 = 3;
    /// A new object, and its values, or its keys and values in turn.
    pub const ITEMS: i32 = 4;
    /// An object, a key and a value.
    pub const SET: i32 = 5;
    /// An object and a key. The rest of a list moves up.
    pub const DELETE: i32 = 6;
    /// A list, an index and a value.
    pub const INSERT: i32 = 7;
    /// A site, the value read, and its path.
    pub const READ: i32 = 8;
    /// Ends a step that has changed an object: a site, the act, the value stored, put in or taken out, and the path.
    pub const CHANGE: i32 = 9;
    /// Ends a statement: a site, and a value for each of its variables.
    pub const LINE: i32 = 10;
    /// A site, a function, and a value for each of the site's variables.
    pub const CALL: i32 = 11;
    /// A site and a value.
    pub const RETURN: i32 = 12;
    /// An exception leaves a call.
    pub const UNWIND: i32 = 13;
    /// The site of a part of a condition, the number of an operand, and its value.
    pub const OPERAND: i32 = 14;
    /// That site, and whether the part holds.
    pub const PART: i32 = 15;
    /// A site, and whether the whole condition holds.
    pub const TEST: i32 = 16;
    /// The program reads from its input.
    pub const INPUT: i32 = 17;
    /// As `SET`, where the value is what the entry is filled with before the program gives it one of its own.
    pub const RESET: i32 = 18;
}

/// Splits the first event off a log, as its kind and its numbers.
pub(crate) fn next_event<'a>(log: &mut &'a [i32]) -> Option<(i32, &'a [i32])> {
    let (&head, rest) = log.split_first()?;
    let (numbers, rest) = rest.split_at_checked(usize::try_from(head / PER_NUMBER).ok()?)?;
    *log = rest;
    Some((head % PER_NUMBER, numbers))
}

impl Record {
    /// Adds an [`event`].
    pub fn log(&mut self, event: i32, numbers: &[i32]) {
        self.numbers.push(event + PER_NUMBER * i32::try_from(numbers.len()).unwrap_or(0));
        self.numbers.extend(numbers);
    }
}
