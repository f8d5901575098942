//! The function that a judge calls.

use floodline_shape::{Item, Spelling};
use serde::Serialize;

use super::{Fields, Role};

/// The method of `class Solution` that a judge calls. On Programmers, it is a free function in Python and C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Signature {
    /// Its name.
    pub method: &'static str,
    /// Its arguments, in order.
    pub arguments: &'static [Argument],
}

/// An argument of a [`Signature`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Argument {
    /// Its name in the statement.
    pub name: &'static str,
    /// What is passed in it.
    pub holds: Holds,
}

/// What an [`Argument`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Holds {
    /// The number of rows.
    Rows,
    /// The number of columns.
    Cols,
    /// The number of walls that a route may break.
    Breaks,
    /// Any other whole number.
    Number,
    /// Rows of whole numbers.
    Numbers,
    /// Rows of strings, each of one digit.
    Characters,
    /// Pairs of a row and a column, from 1. A cell's first place is the one that counts.
    Order,
    /// Pairs of a row and a column, from 0. A cell may come twice.
    Positions,
}

impl Holds {
    /// Whether it is one number, and no array.
    #[must_use]
    pub fn is_number(self) -> bool {
        matches!(self, Self::Rows | Self::Cols | Self::Breaks | Self::Number)
    }

    fn of(fields: &Fields, item: &Item) -> Self {
        let first = item.fields().start;
        match fields.roles[first] {
            Role::Rows => Self::Rows,
            Role::Cols => Self::Cols,
            Role::Breaks => Self::Breaks,
            Role::Row if *fields.range_at(first, &[]).start() == 0 => Self::Positions,
            Role::Row => Self::Order,
            _ if item.count.is_none() => Self::Number,
            _ if fields.shape.fields()[first].spelling == Spelling::Words => Self::Characters,
            _ => Self::Numbers,
        }
    }
}

impl Signature {
    pub(super) fn of(fields: &Fields, function: &'static str) -> Option<Self> {
        let (method, names) = function.strip_suffix(')')?.split_once('(')?;
        let argument = |(name, item)| Argument { name, holds: Holds::of(fields, item) };
        let arguments: Vec<_> = names.split(", ").zip(fields.shape.written_items()).map(argument).collect();
        // The judges are made once, and last as long as the program.
        Some(Self { method, arguments: arguments.leak() })
    }
}
