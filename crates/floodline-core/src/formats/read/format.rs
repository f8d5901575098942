//! The names of the ways to read an input.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One way to read an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// A size, then the rows.
    Judge,
    /// An array literal or printout.
    Array,
    /// Rows of `#` and `.`.
    Maze,
    /// Rows with one digit a cell.
    Digits,
    /// A table with tabs between its cells.
    TabSeparated,
    /// A table with semicolons between its cells.
    SemicolonSeparated,
    /// A table with bars between its cells.
    Markdown,
    /// A table with commas between its cells.
    CommaSeparated,
    /// A table with spaces between its cells.
    SpaceSeparated,
    /// A table in which `1,234` is a decimal and `1.234` a whole number.
    DecimalComma,
    /// A table whose first row is a header, though it holds numbers.
    HeaderRow,
    /// A table with a header row and a column of row names, though they hold numbers.
    RowNames,
    /// A size, then a list of cells.
    CellList,
    /// A list of cells with no size.
    BareCellList,
    /// An ESRI ASCII grid.
    Esri,
    /// A PGM image, plain or binary.
    Pgm,
    /// A map of the Moving AI pathfinding benchmarks.
    MovingAi,
    /// Rows with one letter a cell, from `a` to `z`.
    Letters,
    /// Lines of `X Y Z` whose points lie on a grid. For a graph, points that are all joined to each other.
    Points,
    /// The size of a graph, then its edges.
    EdgeList,
    /// The edges of a graph, with no size.
    BareEdgeList,
    /// A table with a row and a column for each vertex of a graph.
    AdjacencyMatrix,
    /// A list or a dictionary of each vertex's neighbours.
    NeighbourLists,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Judge,
        Self::Array,
        Self::Maze,
        Self::Digits,
        Self::TabSeparated,
        Self::SemicolonSeparated,
        Self::Markdown,
        Self::CommaSeparated,
        Self::SpaceSeparated,
        Self::DecimalComma,
        Self::HeaderRow,
        Self::RowNames,
        Self::CellList,
        Self::BareCellList,
        Self::Esri,
        Self::Pgm,
        Self::MovingAi,
        Self::Letters,
        Self::Points,
        Self::EdgeList,
        Self::BareEdgeList,
        Self::AdjacencyMatrix,
        Self::NeighbourLists,
    ];

    /// The name in `--format` and in JSON.
    #[must_use]
    pub const fn id(self) -> &'static str {
        self.names().0
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Judge => ("judge", "judge text with a size line"),
            Self::Array => ("array", "array literal"),
            Self::Maze => ("maze", "maze"),
            Self::Digits => ("digits", "one digit a cell"),
            Self::TabSeparated => ("tab-separated", "tab-separated"),
            Self::SemicolonSeparated => ("semicolon-separated", "semicolon-separated"),
            Self::Markdown => ("markdown", "Markdown table"),
            Self::CommaSeparated => ("comma-separated", "comma-separated"),
            Self::SpaceSeparated => ("space-separated", "space-separated"),
            Self::DecimalComma => ("decimal-comma", "table with decimal commas"),
            Self::HeaderRow => ("header-row", "table with a header row"),
            Self::RowNames => ("row-names", "table with a header row and row names"),
            Self::CellList => ("cell-list", "list of cells"),
            Self::BareCellList => ("bare-cell-list", "list of cells with no size"),
            Self::Esri => ("esri", "ESRI ASCII grid"),
            Self::Pgm => ("pgm", "PGM image"),
            Self::MovingAi => ("moving-ai", "Moving AI map"),
            Self::Letters => ("letters", "one letter a cell, a = 1 to z = 26"),
            Self::Points => ("points", "points"),
            Self::EdgeList => ("edge-list", "edge list with a size"),
            Self::BareEdgeList => ("bare-edge-list", "edge list with no size"),
            Self::AdjacencyMatrix => ("adjacency-matrix", "adjacency matrix"),
            Self::NeighbourLists => ("neighbour-lists", "lists of neighbours"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().1)
    }
}

/// A name that is no [`Format::id`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the formats are {}", Format::ALL.iter().map(|format| format.id()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownFormat;

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(id: &str) -> Result<Self, UnknownFormat> {
        Self::ALL.iter().copied().find(|format| format.id() == id).ok_or(UnknownFormat)
    }
}
