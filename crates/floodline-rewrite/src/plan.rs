//! What each hook in a rewritten program means. The program reports only a hook's number and some values.

use floodline_code::Record;

/// What a statement does to a place, as far as its source tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Store,
    /// It gives entries the value that they start from, as `memset` or a loop over all of them does.
    Fill,
    PushBack,
    PushFront,
    PopBack,
    PopFront,
    /// At the back of a stack, and at the front of anything else.
    Push,
    Pop,
    /// Anything, or nothing.
    Unknown,
}

impl Effect {
    pub fn is_at_end(self) -> bool {
        !matches!(self, Self::Store | Self::Fill | Self::Unknown)
    }
}

/// How a variable comes by its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// It names an object that may have other names.
    Shared,
    /// It is a new object, whatever was at its address before.
    Fresh,
    /// The same, and the program has given it no value.
    Blank,
}

/// A *path* is an object and the keys that lead through it.
#[derive(Clone, Debug)]
pub enum Role {
    /// A path, and the entry there.
    Read,
    /// A path, and the answer to a question about that key.
    Ask,
    /// A path or none, and what is there afterwards. With no path, it may be the value of a `variable`.
    Change {
        effect: Effect,
        variable: Option<usize>,
    },
    /// A variable's value, or none if it has none.
    Bind {
        variable: usize,
        binding: Binding,
    },
    /// The value of a variable that is in sight again.
    Unshadow {
        variable: usize,
    },
    /// An object that should not have changed since it was last seen.
    LastLook,
    /// Nothing: a statement has ended.
    Line,
    /// The value of each of the site's variables.
    Call {
        function: usize,
        bindings: Vec<Binding>,
    },
    /// What a call is about to return, if anything.
    Result,
    /// Nothing: an exception is leaving the call.
    Thrown,
    /// Nothing: the call has ended. `main` stays open, so that the end shows its variables.
    Leave {
        is_main: bool,
    },
    Operand {
        nth: i32,
    },
    /// Whether it holds.
    Part,
    Test,
}

#[derive(Clone, Debug)]
pub struct Hook {
    pub site: usize,
    pub role: Role,
    /// Whether its statement reads from the program's input.
    pub is_input: bool,
}

#[derive(Clone, Debug)]
pub struct Plan {
    /// With its sites, variables and functions, and an empty log.
    pub record: Record,
    pub hooks: Vec<Hook>,
    /// Whether an assignment copies an object, as in C++, and does not give it another name.
    pub has_value_semantics: bool,
}
