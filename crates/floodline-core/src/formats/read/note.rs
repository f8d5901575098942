//! What the reader decided on the user's behalf.

use std::fmt;

use serde::Serialize;

/// Something that was skipped, assumed or changed on the way to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its fields mean")]
pub enum Note {
    SeveralCases { case: u32, cases: u32 },
    TextSkipped { line: u32 },
    GapSkipped { line: u32 },
    HeaderSkipped,
    RowNamesSkipped,
    TotalsSkipped,
    NoSizeLine,
    OneColumn,
    Reshaped { rows: u32, cols: u32 },
    Thousands,
    DecimalComma,
    Rounded { decimals: u8 },
    MissingAsWalls { count: u32 },
    SizeFromCells { rows: u32, cols: u32 },
    CountsFromZero,
    Repeats { count: u32 },
    Unlisted { count: u32 },
    HeightsAsOrder,
    OrderAsHeights,
    ShortRowsOpen,
    ZerosAreWalls,
    NonZeroAreWalls,
    HeightsIgnored,
    TwosAreSources,
    StartIsSource,
    TrailingSpacesOpen,
    Breaks { count: u32 },
    VerticesNamed,
    Unweighted,
    ZeroIsAnEdge,
    NegativeWeights { count: u32 },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SeveralCases { case, cases } => write!(f, "case {case} of {cases}"),
            Self::TextSkipped { line } => write!(f, "text at line {line} skipped"),
            Self::GapSkipped { line } => write!(f, "empty row at line {line} skipped"),
            Self::VerticesNamed => f.write_str("vertices have names, and are listed as they are first mentioned"),
            Self::Unweighted => f.write_str("no weights are given, so each edge weighs 1"),
            Self::ZeroIsAnEdge => {
                f.write_str("something else means no edge, so a 0 off the diagonal is an edge of weight 0")
            }
            Self::NegativeWeights { count } => write!(f, "negative numbers are weights ({count})"),
            Self::HeaderSkipped => f.write_str("header row skipped"),
            Self::RowNamesSkipped => f.write_str("row names skipped"),
            Self::TotalsSkipped => f.write_str("totals skipped"),
            Self::NoSizeLine => f.write_str("the first line does not fit as a size, so it is read as heights"),
            Self::OneColumn => f.write_str("each line is read as one number"),
            Self::Reshaped { rows, cols } => {
                write!(f, "the lines are not laid out as the size says; read as {rows}×{cols}")
            }
            Self::Thousands => f.write_str("marks before groups of three digits are read as thousands separators"),
            Self::DecimalComma => f.write_str("commas in numbers are read as decimal points"),
            Self::Rounded { decimals } => write!(f, "numbers rounded to the nearest {}", last_place(decimals)),
            Self::MissingAsWalls { count } => write!(f, "cells with no data are walls ({count})"),
            Self::SizeFromCells { rows, cols } => write!(f, "no size given; the listed cells span {rows}×{cols}"),
            Self::CountsFromZero => f.write_str("rows and columns in the list count from 0"),
            Self::Repeats { count } => write!(f, "repeated cells take up their turn and change nothing ({count})"),
            Self::Unlisted { count } => write!(f, "cells that are never listed stay as they began ({count})"),
            Self::HeightsAsOrder => f.write_str("heights give the order: lowest first, ties in reading order"),
            Self::OrderAsHeights => f.write_str("a list of cells: each cell's height is its place in the list"),
            Self::ShortRowsOpen => f.write_str("short rows of the maze end in open cells"),
            Self::ZerosAreWalls => f.write_str("neither corner holds 0, so the cells that do are read as the walls"),
            Self::NonZeroAreWalls => f.write_str("cells that hold 0 are open, and the others are walls"),
            Self::HeightsIgnored => f.write_str("the numbers are not a maze of 0 and 1, so every cell but a # is open"),
            Self::TwosAreSources => f.write_str("2 is a source, 1 a cell to reach and 0 a wall"),
            Self::StartIsSource => f.write_str("no numbers mark sources, so the start is the only one"),
            Self::Breaks { count } => write!(f, "k = {count} is the most walls to break, where a problem sets a limit"),
            Self::TrailingSpacesOpen => f.write_str("the spaces at the end of every row of the maze are open cells"),
        }
    }
}

fn last_place(decimals: u8) -> String {
    match decimals.checked_sub(1) {
        Some(zeros) => format!("0.{}1", "0".repeat(zeros.into())),
        None => "whole number".to_owned(),
    }
}
