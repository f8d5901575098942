//! A judge's exact form of input, put together from a few parts. [`read`](super::read) has its reader.

mod write;

use serde::Serialize;

use crate::grid::Grid;

/// How a judge lays out its input, and what its numbers mean.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub frame: Frame,
    pub symbols: Symbols,
}

#[derive(Clone, Copy)]
pub(crate) enum Frame {
    /// Lines of numbers.
    Stdin(Series, Sides, Rows),
    /// The arguments of a function, as a JSON value a line.
    Call(Signature),
}

/// How the cases of one input follow each other.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Series {
    One,
    /// Their number comes first.
    Counted,
    /// A size of 0 comes last.
    UntilZero,
}

/// What a size line gives.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sides {
    RowsFirst,
    ColumnsFirst,
    Square,
}

/// What follows a size line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rows {
    Spaced,
    Digits,
    /// A line for each cell that holds 1: its column and its row, from 0. Their number ends the size line.
    Places,
}

/// Each number that may be written for a cell, with what the grid holds for it. With none, a number is a height.
#[derive(Clone, Copy)]
pub(crate) struct Symbols(pub &'static [(i32, i32)]);

/// The method of `class Solution` that a judge calls.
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
    /// Rows of whole numbers.
    Numbers,
    /// Rows of strings, each of one digit.
    Characters,
    /// Pairs of a row and a column, from 1. A cell's first place is the one that counts.
    Order,
    /// Pairs of a row and a column, from 0. A cell may come twice.
    Positions,
}

impl Form {
    pub const fn stdin(series: Series, sides: Sides, rows: Rows, symbols: Symbols) -> Self {
        Self { frame: Frame::Stdin(series, sides, rows), symbols }
    }

    pub const fn call(method: &'static str, arguments: &'static [Argument], symbols: Symbols) -> Self {
        Self { frame: Frame::Call(Signature { method, arguments }), symbols }
    }
}

impl Symbols {
    pub const HEIGHTS: Self = Self(&[]);
    pub const BITS: Self = Self(&[(0, 0), (1, 1)]);

    /// What the grid holds for a written number, if the number may be written.
    pub fn held(self, written: i32) -> Option<i32> {
        let height = (self.0.is_empty() && written != Grid::WALL).then_some(written);
        height.or_else(|| self.0.iter().find(|pair| pair.0 == written).map(|pair| pair.1))
    }

    fn written(self, held: i32) -> Option<i32> {
        let height = (self.0.is_empty() && held != Grid::WALL).then_some(held);
        height.or_else(|| self.0.iter().find(|pair| pair.1 == held).map(|pair| pair.0))
    }
}

impl Holds {
    pub(crate) const fn named(self, name: &'static str) -> Argument {
        Argument { name, holds: self }
    }
}
