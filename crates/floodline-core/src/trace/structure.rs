//! Windows onto the data structures of a run. They stay small however large the structure is.

use serde::Serialize;

use crate::grid::{Cell, Node, Number};
use crate::trace::Label;

/// The most entries that a window lists: five full levels of a heap.
pub const WINDOW: usize = 31;

/// A data structure that a method is using.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Structure {
    /// A binary heap of `len` entries: the first `entries` to leave it, and the top of its `tree` in array order.
    Heap { len: usize, entries: Vec<Entry>, tree: Vec<Entry> },
    /// A queue of `len`, with its `entries` from the front.
    Queue { len: usize, entries: Vec<Entry> },
    /// A deque of `len`, with its `entries` from the front, and the last of the rest at its `back`.
    Deque { len: usize, entries: Vec<Entry>, back: Vec<Entry> },
    /// The `len` cells that are left of a sorted list, with its first `entries`.
    Sorted { len: usize, entries: Vec<Entry> },
    /// A stack of `len` calls or vertices, with its `entries` from the top.
    Stack { len: usize, entries: Vec<Entry> },
    /// The `len` edges that are left, with the lightest `entries` first.
    Edges { len: usize, entries: Vec<Entry> },
    /// The `len` vertices that have been listed, with the newest `entries` in the order of the list. Those are its last,
    /// unless it `grows_at_front`.
    Order { len: usize, entries: Vec<Entry>, grows_at_front: bool },
    /// A forest of `sets` trees. When it is not `whole`, `nodes` holds the paths that matter now.
    Forest { sets: u32, whole: bool, nodes: Vec<Branch> },
    /// A binary search that began with `first` to `last` and has `low` to `high` left after its `guesses`.
    Range { first: Number, last: Number, low: Number, high: Number, guesses: Vec<Guess> },
    /// A running figure: the `value` so far `of` something, if there is one yet.
    Total { of: Tallied, value: Option<Label> },
    /// A count of islands for each of `len` levels or turns so far, with the `latest` of them in order, and the first
    /// with the `most` where that is what is asked.
    Rounds { len: usize, latest: Vec<Round>, most: Option<Round> },
}

/// What a running figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Tallied {
    /// The cells that have yet to be reached.
    Unreached,
    /// The fewest cells that plain BFS takes from its queue before it can finish.
    BfsCells,
    /// The moves of the best route.
    FewestMoves,
    /// The cells of the longest route.
    LongestRoute,
    /// The routes.
    Routes,
    /// The water held.
    Water,
    /// The weight of the edges that have been kept.
    Weight,
    /// The sets.
    Sets,
}

/// The islands at one level, or after one turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Round {
    /// The water level, or the turn.
    pub level: Number,
    /// How many there are.
    pub islands: u32,
}

/// An entry of a heap, a queue, a stack or a list of edges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Entry {
    /// The cell that it stands for.
    pub cell: Cell,
    /// The far end of an edge.
    pub other: Option<Cell>,
    /// Its priority, weight or running sum.
    pub key: Option<Label>,
    /// Whether a better entry for the cell has since been pushed.
    pub stale: bool,
    /// The layer that the cell is in, where there are layers.
    pub layer: Option<u32>,
}

impl Entry {
    pub(crate) fn new(cell: Cell, key: Option<Label>) -> Self {
        Self { cell, other: None, key, stale: false, layer: None }
    }
}

/// A node of a forest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Branch {
    /// The node.
    pub node: Node,
    /// The place of its parent in the same list; a root has none.
    pub parent: Option<usize>,
    /// The number of nodes in its whole set.
    pub size: u32,
    /// Its set, as cells' marks name it.
    pub group: u32,
    /// Whether the window leaves out nodes between it and that parent.
    pub skips: bool,
    /// Whether the latest union is about it: it is one of the pair, a root found for them, or on the latest hop.
    pub in_use: bool,
}

/// A guess of a binary search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Guess {
    /// The value that was tried.
    pub value: Number,
    /// Its verdict, once the BFS has ended.
    pub works: Option<bool>,
}
