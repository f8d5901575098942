//! Why an input cannot be read, and where.

use serde::Serialize;

use super::Format;
use super::legend::Proposal;
use crate::grid::{Grid, narrow};

/// An input that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
    /// What is wrong there.
    pub cause: Cause,
    /// The place, ready to show.
    pub excerpt: Box<Excerpt>,
    /// The options for each reading that the user may have meant.
    pub choices: Vec<Proposal>,
}

/// A short piece of the offending line, cut in three. It holds no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Excerpt {
    /// What leads up to the fault.
    pub before: String,
    /// The fault itself; empty where something is missing.
    pub fault: String,
    /// What follows it.
    pub after: String,
}

/// What is wrong with an input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its fields mean")]
pub enum Cause {
    #[error("no grid found; give rows of numbers, an array or a maze")]
    NoGrid,
    #[error("this is an image; open a PNG height map in the page, or save it as PGM")]
    Image,
    #[error("this is a workbook or an archive; copy the cells, or save them as CSV")]
    Workbook,
    #[error("this is a binary file, not text")]
    Binary,
    #[error("the input is larger than the limit of {megabytes} MB")]
    TooManyBytes { megabytes: u32 },
    #[error("the grid is larger than the limit of {limit} cells")]
    TooManyCells { limit: u32 },
    #[error("brackets nest deeper than a grid needs: the limit is a list of rows")]
    TooDeep,
    #[error("“{text}” is not a number or a wall (#)")]
    NotANumber { text: String },
    #[error("a height lies within ±2147483647")]
    OutOfRange,
    #[error("a cell is empty; write a height, or # for a wall")]
    EmptyCell,
    #[error("this row's length is {found}, not {expected}")]
    RowLength { expected: u32, found: u32 },
    #[error("the number of rows is {found}, but the size says {expected}")]
    RowCount { expected: u32, found: u32 },
    #[error("the input stops before its data is complete")]
    CutOff,
    #[error("“...” stands for values that were left out; print the whole array")]
    Elided,
    #[error("({row}, {col}) is outside the {rows}×{cols} grid")]
    Outside { row: i32, col: i32, rows: u32, cols: u32 },
    #[error("a maze has one start and one goal at most")]
    SecondMarker,
    #[error("the header lacks a valid size or range, or the data does not match it")]
    BadHeader,
    #[error("there is no case {case}; the input holds {cases}")]
    NoSuchCase { case: u32, cases: u32 },
    #[error("the input cannot be read as “{}”", format.id())]
    WrongFormat { format: Format },
    #[error("the grid in the link is damaged")]
    DamagedLink,
    #[error(
        "is this line a size or a row of heights? As a size its row count is {expected}, but the input's is {found}"
    )]
    SizeOrRow { expected: u32, found: u32 },
    #[error("this row lies outside the brackets that hold the others; move it inside them")]
    StrayRow,
    #[error("this column seems to name the rows; delete it, or give it another label if it holds heights")]
    MisplacedNames,
    #[error("the input has more than the limit of {limit} lines")]
    TooManyLines { limit: u32 },
    #[error("the input has more than the limit of {limit} lines with no value; delete them")]
    TooManyEmptyLines { limit: u32 },
    #[error("this table was printed in blocks of columns; save it as CSV, with to_csv, write.csv or writematrix")]
    Wrapped,
    #[error(
        "these values are filed under keys, which may name rows or columns; give a list of rows, as df.values.tolist() does"
    )]
    Keyed,
    #[error("this is a NumPy .npy file; save it as text with numpy.savetxt(\"grid.txt\", numpy.load(FILE))")]
    Npy,
    #[error("this is a Surfer grid; convert it with gdal_translate -of AAIGrid FILE grid.asc")]
    Surfer,
    #[error("this is an SRTM .hgt tile; convert it with gdal_translate -of AAIGrid FILE grid.asc")]
    Hgt,
    #[error("this is a TIFF or GeoTIFF image; convert it with gdal_translate -of AAIGrid FILE grid.asc")]
    Tiff,
    #[error("“{text}” is not a whole number")]
    NotWhole { text: String },
    #[error("“{text}” cannot stand here, where the judge has {allowed}")]
    NotAllowed { text: Box<str>, allowed: Box<str> },
    #[error("the judge gives this line as “{form}”")]
    LineForm { form: String },
    #[error(
        "this row's length is {found}, not {expected}; the judge's size line gives the {} first",
        if *columns_first { "columns" } else { "rows" }
    )]
    SizeOrder { columns_first: bool, expected: u32, found: u32 },
    #[error("the judge writes a row {} spaces between its cells", if *is_spaced { "with" } else { "without" })]
    Spacing { is_spaced: bool },
    #[error("the judge's input ends before this line; check the size above it")]
    Leftover,
    #[error("the judge's matrix is symmetric, but this differs from its mirror image across the diagonal")]
    NotSymmetric,
    #[error("the judge's function takes ({names})")]
    Arguments { names: String },
    #[error("the input has more than the limit of {limit} cases")]
    TooManyCases { limit: u32 },
    #[error("no graph found; give one edge a line, as u v w, or a list of edges, or an adjacency matrix")]
    NoGraph,
    #[error("the graph is larger than the limit of {limit} vertices or edges")]
    GraphTooLarge { limit: u32 },
    #[error("an edge here is {expected} values, not {found}")]
    EdgeLength { expected: u32, found: u32 },
    #[error("the number of edges is {found}, but the size says {expected}")]
    EdgeCount { expected: u32, found: u32 },
    #[error("“{text}” is not a vertex: give a whole number from 0, or a name of letters, digits and simple marks")]
    NotAVertex { text: String },
    #[error("“{text}” is not among the {vertices} vertices that the size gives")]
    NoSuchVertex { text: String, vertices: u32 },
    #[error("“{text}” is not a weight: a number within ±2147483647, counted in the last decimal place that any has")]
    NotAWeight { text: String },
    #[error(
        "this cannot be read as DOT; quote negative numbers and names that are not plain ASCII, and give each edge two names"
    )]
    BadDot,
    #[error("this XML is damaged or cut short")]
    BadXml,
    #[error("the legend cannot have “{text}”")]
    BadLegend { text: String },
    #[error("these numbers do not name open cells of the grid, as a start or a goal must")]
    NoSuchEnd,
    #[error("what is “{text}” for? It is no part of the data, and this problem has no use for it")]
    LeftOver { text: String },
    #[error("what does “{text}” stand for?")]
    UnknownSymbol { text: String },
    #[error("is this line a size whose rows are missing, or a row of heights?")]
    SizeAlone,
    #[error("which cells do these numbers name? The row or the column may come first, counted from 0 or from 1")]
    WhichEnds,
    #[error("what does each column hold?")]
    WhichColumns,
    #[error("are these edges, each vertex's neighbours, or points?")]
    WhichGraph,
    #[error("this maze may have a frame of walls: are the 0s its walls, or its corridors?")]
    InnerWalls,
    #[error("is {text} a weight, or does it mean that there is no edge?")]
    MaybeNoEdge { text: String },
    #[error("no edge names {missing} of the numbers up to this one: are those vertices too?")]
    VertexGaps { missing: u32 },
    #[error("“{text}” differs from an earlier name only in case: is it the same vertex?")]
    CaseOnly { text: String },
    #[error("some heights differ only in decimals that do not fit: round them, or keep only their order?")]
    RoundedAlike,
}

impl ReadError {
    /// An error that is about the whole input.
    #[doc(hidden)]
    #[must_use]
    pub fn at_start(cause: Cause) -> Self {
        Self { line: 1, column: 1, cause, excerpt: Box::default(), choices: Vec::new() }
    }
}

impl Cause {
    pub(super) fn too_many_cells() -> Self {
        Self::TooManyCells { limit: narrow(Grid::MAX_CELLS) }
    }
}

/// A cause and the slice of the input that it is about. Lines are counted only for the one that is reported.
#[derive(Debug)]
pub(super) struct Refusal<'a> {
    pub at: &'a str,
    pub cause: Cause,
    /// What might be said to settle it.
    pub choices: Vec<Proposal>,
}

impl<'a> Refusal<'a> {
    pub fn new(at: &'a str, cause: Cause) -> Self {
        Self { at, cause, choices: Vec::new() }
    }

    pub fn offering(self, choices: Vec<Proposal>) -> Self {
        Self { choices, ..self }
    }

    /// A refusal at the end of `text`, where more should have come.
    pub fn after(text: &'a str, cause: Cause) -> Self {
        Self::new(&text[text.len()..], cause)
    }

    /// Turns the refusal into a sign that the input is in some other format.
    pub fn dismiss(self) -> Self {
        Self { cause: Cause::NoGrid, ..self }
    }

    pub fn is_limit(&self) -> bool {
        matches!(self.cause, Cause::TooManyCells { .. })
    }

    /// Places the refusal in the text that it is a slice of.
    pub fn locate(self, whole: &str) -> ReadError {
        let (before, rest) = whole.split_at(offset(whole, self.at));
        let before = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
        let rest = &rest[..rest.find('\n').unwrap_or(rest.len())];
        let (fault, after) = rest.split_at(self.at.len().min(rest.len()));
        let column = before.chars().count();
        let before = match column.checked_sub(EXCERPT_CHARS + 1) {
            Some(hidden) => std::iter::once('…').chain(before.chars().skip(hidden + 1).map(printable)).collect(),
            None => shorten(before),
        };
        let excerpt = Box::new(Excerpt { before, fault: shorten(fault), after: shorten(after) });
        ReadError {
            line: line_of(whole, self.at),
            column: narrow(column + 1),
            cause: self.cause,
            excerpt,
            choices: self.choices,
        }
    }
}

/// The most characters in each part of an excerpt.
const EXCERPT_CHARS: usize = 30;

/// The start of `text`, safe to print.
pub(super) fn shorten(text: &str) -> String {
    let mut chars = text.chars().map(printable);
    let mut short: String = chars.by_ref().take(EXCERPT_CHARS).collect();
    short.extend(chars.next().map(|_| '…'));
    short
}

fn printable(c: char) -> char {
    if c.is_control() { ' ' } else { c }
}

/// Where `part`, a slice of `whole`, begins in it.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The line on which `part`, a slice of `whole`, begins.
pub(super) fn line_of(whole: &str, part: &str) -> u32 {
    narrow(memchr::memchr_iter(b'\n', &whole.as_bytes()[..offset(whole, part)]).count() + 1)
}
