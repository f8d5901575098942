//! The words for what a user's own program does.

use serde::Serialize;

use crate::grid::Cell;

/// What a program does to a table, a container or a recursive function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// It uses a new object under the name.
    New,
    /// It reads an entry. That is never a step.
    Read,
    /// It gives an entry a value.
    Store,
    /// It gives an entry `True` or `False`, or adds to a set.
    Mark,
    /// It adds at the back.
    PushBack,
    /// It adds at the front.
    PushFront,
    /// It adds to a heap.
    PushHeap,
    /// It takes from the back.
    PopBack,
    /// It takes from the front.
    PopFront,
    /// It takes the least from a heap.
    PopHeap,
    /// It calls the function.
    Call,
    /// The call returns.
    Return,
}

/// What one of a program's variables keeps about cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Holding {
    /// A number for each.
    Values,
    /// Whether each is marked.
    Marks,
    /// Another cell for each, as in union-find.
    Parents,
    /// Some of them, first in and first out.
    Queue,
    /// Some of them, last in and first out.
    Stack,
    /// Some of them, put in at either end.
    Deque,
    /// Some of them, least out first.
    Heap,
    /// It is a recursive function: its open calls, and what each has returned.
    Calls,
}

impl Holding {
    /// Whether cells come into it and leave it.
    #[must_use]
    pub fn is_container(self) -> bool {
        !matches!(self, Self::Values | Self::Marks | Self::Parents)
    }
}

/// An entry of a program's container, or the arguments of an open call.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OwnEntry {
    /// The cell that it names, if it names one.
    pub cell: Option<Cell>,
    /// As the program has them.
    pub numbers: Vec<f64>,
}
