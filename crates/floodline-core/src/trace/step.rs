//! One event worth a sentence, in the textbook's words.

use serde::{Deserialize, Serialize};

use super::LineLabel;
use crate::grid::{Cell, Count, Node, Number, Side};

/// One step of a method.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "Event & { line: number; begins: Stride }"))]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
    /// The index of its line in the method's pseudocode.
    pub line: u32,
    /// The largest unit of the run that begins here.
    pub begins: Stride,
}

/// A unit to move through a run by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stride {
    /// A pop, a neighbour, a union.
    Step,
    /// All the work on one cell.
    Cell,
    /// A guess, a new level, a new branch, or a merge of two grown sets.
    Chapter,
}

/// What a step did, with the cells and numbers that explain it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Event {
    /// Dijkstra queues a starting `cell` at `value`.
    Push { cell: Cell, value: Number },
    /// `cell` leaves the heap under `key`, and its `value` is final. The two differ in A*, and where a slip
    /// gives a stale entry a turn.
    Pop { cell: Cell, value: Number, key: Number },
    /// An entry leaves the heap under an outdated `key`, as that of `cell` has since improved to `value`.
    SkipStale { cell: Cell, value: Number, key: Number },
    /// The value `carried` to `from` and the move's `weight` make an `offer` to `to`, which held `old`.
    Relax {
        from: Cell,
        to: Cell,
        carried: Number,
        weight: Number,
        offer: Number,
        old: Option<Number>,
        outcome: Relaxed,
    },

    /// Binary search tries `guess`, the middle of `low` to `high`.
    Probe { guess: Number, low: Number, high: Number },
    /// BFS considers starting at `cell`, whose `weight` must suit `limit`.
    Seed { cell: Cell, weight: Number, limit: Number, outcome: Looked },
    /// `cell` leaves the BFS queue.
    Dequeue { cell: Cell },
    /// BFS considers a move, whose `weight` must suit `limit`.
    Look { from: Cell, to: Cell, weight: Number, limit: Number, outcome: Looked },
    /// Whether `guess` `works`. The range `low` to `high` is left, which is empty when `low > high`.
    Verdict { guess: Number, works: bool, low: Number, high: Number },

    /// `cell` becomes a set of its own as the sweep reaches `level`.
    Add { cell: Cell, level: Number },
    /// `a` and `b` touch, so their sets are to be joined. Kruskal's edges have a `weight`.
    Link { a: Node, b: Node, weight: Option<Number> },
    /// The search for the root of `node` goes `from` one node `to` its parent; a root leads to itself.
    Find { node: Node, from: Node, to: Node, is_root: bool },
    /// `node` now points straight at `root` instead of at `old`.
    Compress { node: Node, old: Node, root: Node },
    /// The root `child` is hung under `root`. The sizes are those before the union.
    Union { root: Node, child: Node, root_size: u32, child_size: u32 },
    /// `a` and `b` already share `root`.
    SameSet { a: Node, b: Node, root: Node },

    /// DFS asks for the count of `cell`, for the `times`th time that it has to work it out (0: it has not to).
    Call { from: Option<Cell>, cell: Cell, times: u32 },
    /// The call for `cell` gives `count` `to` its caller, whose sum is now `total`.
    Return { cell: Cell, count: Count, to: Option<Cell>, total: Count, reason: Returned },
    /// No route steps `from` here `to` there, as it is not lower.
    NotLower { from: Cell, to: Cell },
    /// The start `cell` is queued with the one route that stays put.
    Begin { cell: Cell },
    /// `cell` leaves the queue to pass its `count` on.
    Take { cell: Cell, count: Count },
    /// `count` routes go on `from` one cell `to` the next, which now has `total`. Or else both are lengths.
    Pass { from: Cell, to: Cell, count: Count, total: Count, outcome: Passed },

    /// No route steps `from` here `to` there, as it is not higher.
    NotHigher { from: Cell, to: Cell },

    /// A search that counts moves begins at `cell`, which holds `value`, in `layer`. It may be the one `from_goal`.
    Source { cell: Cell, layer: u32, value: u32, from_goal: bool },
    /// `cell` in `layer`, which holds `value`, has its turn for the `times`th time in this search.
    Expand { cell: Cell, layer: u32, value: u32, times: u32 },
    /// A move `from` a cell that has `carried` in `layer` offers `value` `to` a neighbour, one layer on if it `breaks` a wall.
    /// The neighbour `held` a number before, in `held_layer`, if it had been reached.
    Move {
        from: Cell,
        to: Cell,
        layer: u32,
        breaks: bool,
        carried: u32,
        value: u32,
        held: Option<u32>,
        held_layer: u32,
        outcome: Moved,
    },
    /// DFS has tried every neighbour of `cell`, and goes back `to` the cell before.
    BackUp { cell: Cell, to: Option<Cell> },
    /// A scan for the cells that were reached on `day` passes `cell`, which was not.
    Scan { cell: Cell, day: u32 },
    /// Search number `attempt` begins, with so many `walls` opened, of which `wall` is the last.
    Try { attempt: u32, walls: u32, wall: Option<Cell> },
    /// Search number `attempt` has found a route of so many `moves`, or none. The `best` is of all searches so far.
    Tried { attempt: u32, moves: Option<u32>, best: Option<u32> },

    /// From `cell` straight towards `side`, the `peak` is `height` high. There is none if a wall stands in that line.
    LookOut { cell: Cell, side: Side, peak: Option<Cell>, height: Option<Number> },
    /// Water stands on `cell` up to `level`, which is `depth` deep and makes the `total`. Four walls give no level.
    Fill { cell: Cell, level: Option<Number>, depth: Number, total: Number },

    /// The water stands at `level`. It covers so many `flooded` cells, and leaves so many `dry`.
    Water { level: Number, flooded: u32, dry: u32 },
    /// Entry number `turn` of the list names `cell`, which an earlier one has named if it `is_repeat`.
    /// A slip may count it as a new island all the same: then it `is_miscounted`.
    Land { cell: Cell, turn: u32, is_repeat: bool, is_miscounted: bool },
    /// At `level`, a water level or a turn, the method counts so many `islands`. The `most` is of all levels so far.
    Tally { level: Number, islands: u32, most: u32 },

    /// Bellman-Ford begins this `round` over all edges. One that changes anything as late as round `most` shows a cycle.
    Round { round: u32, most: u32 },
    /// The edge `from` one vertex `to` another offers nothing, as no route to its beginning is known.
    Unreached { from: Cell, to: Cell },
    /// The edge between `a` and `b` `is_skipped`, or else kept, by whether edges so far have touched both.
    Seen { a: Node, b: Node, is_skipped: bool },
    /// The root of `node` is asked for, and nothing is to be joined.
    Seek { node: Node },
    /// The root `child` is hung under `root`. The ranks are those before the union.
    UnionByRank { root: Node, child: Node, root_rank: u8, child_rank: u8 },
    /// Quick-find looks at `node`, whose set was named `held`. If that is `old`, it becomes `new`.
    Relabel { node: Node, held: Node, old: Node, new: Node },
    /// A slip points `child` at `parent`. It had an `old` parent, unless it was a root.
    Graft { child: Node, parent: Node, old: Option<Node> },

    /// A slip loses the edge of this `weight` `from` one vertex `to` another, since the last such edge is `kept`.
    Overwrite { from: Cell, to: Cell, weight: Number, kept: Number },

    /// A search that lists vertices begins at `cell`: it joins the queue or the stack, or is about to be called.
    Root { cell: Cell },
    /// `cell` has its turn, for the `times`th time. It takes this `place` in the order, from 1, unless that comes later.
    Visit { cell: Cell, place: Option<u32>, times: u32 },
    /// Such a search looks along the edge `from` one vertex `to` another.
    Follow { from: Cell, to: Cell, outcome: Followed },
    /// Kahn's algorithm counts the edges that lead to each vertex.
    CountEdges,
    /// It takes away the edge `from` one vertex `to` another, which has so many `left`. With none, that joins the queue.
    Release { from: Cell, to: Cell, left: u32 },

    /// The method returns its answer; `found` is false when it ran out of things to try.
    Finish { found: bool },
    /// A slow method has used up its step budget, or a record stops before its program gave an answer.
    GiveUp,
}

/// What became of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Relaxed {
    /// It was better, and the cell was pushed.
    Improved,
    /// It was no better than what a queued cell has.
    Kept,
    /// The cell is already settled.
    Settled,
    /// It was better, and a faulty method turned it down.
    Refused,
}

/// What BFS made of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Looked {
    /// It joins the queue.
    Queued,
    /// It was reached before.
    Seen,
    /// The limit forbids it.
    Blocked,
}

/// Where a call's count came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Returned {
    /// The cell is the goal.
    Goal,
    /// An earlier call stored it.
    Remembered,
    /// It was worked out from the neighbours.
    Counted,
}

/// When a count reached a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Passed {
    /// It was the first, so the cell joins the queue.
    First,
    /// The cell is waiting in the queue.
    Waiting,
    /// The cell has already passed its count on.
    Late,
    /// The cell has a longer route already.
    Kept,
}

/// What came of a move in a search that counts moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Moved {
    /// The neighbour is new, and takes the offer.
    Reached,
    /// It was reached before.
    Seen,
    /// It is waiting, and a slow method queues it once more.
    QueuedAgain,
    /// It is a wall, and the route may break no more.
    NoBreaksLeft,
    /// The search from the other end has reached it.
    Met,
}

/// What a search that lists vertices finds at the end of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Followed {
    /// A new vertex, which is pushed or called.
    New,
    /// One that has had its turn, and is passed by.
    Seen,
    /// One that is marked and waiting, and is passed by.
    Waiting,
    /// One that is waiting, and a slip queues it once more.
    QueuedAgain,
    /// One whose call is open, so the edge closes a cycle.
    Open,
    /// One whose call has ended, and a slip takes that for a cycle.
    TakenForCycle,
}

/// A step as an engine makes it, before its line has a number.
#[derive(Clone, Copy)]
pub struct EngineStep {
    pub event: Event,
    pub line: LineLabel,
    pub begins: Stride,
}

impl Event {
    /// This event as a step at `line`, in the middle of the work on a cell.
    #[must_use]
    pub(crate) fn at(self, line: LineLabel) -> EngineStep {
        EngineStep { event: self, line, begins: Stride::Step }
    }

    /// This event as the first step on a cell.
    #[must_use]
    pub(crate) fn opening(self, line: LineLabel) -> EngineStep {
        EngineStep { event: self, line, begins: Stride::Cell }
    }
}

impl EngineStep {
    /// The same step, as the first of a chapter if it `is_chapter`.
    #[must_use]
    pub fn chapter_if(self, is_chapter: bool) -> Self {
        Self { begins: if is_chapter { Stride::Chapter } else { self.begins }, ..self }
    }
}
