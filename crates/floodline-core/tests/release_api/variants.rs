//! Every variant, with all its fields and their types.

use floodline_core::read::{Cause, Format, Layout, Note};
use floodline_core::write::Style;
use floodline_core::{
    Answer, Ask, BigCount, Branch, Cell, Claim, Count, Counter, Edit, Entry, Event, Fault, GridError, Ground, Guess,
    Kind, Label, Looked, Node, Number, Passed, Proof, Relaxed, Returned, Role, Search, Shape, Side, Stride, Stroke,
    Structure, Values, Watch,
};

/// Stands for a value of exactly this type, in code that is compiled and never run.
fn any<T>() -> T {
    unreachable!()
}

/// Builds each variant, which takes exactly the fields that a pattern without `..` does.
macro_rules! variants {
    ($name:ident: $($variant:ident $({ $($field:ident: $type:ty),* })? $(($($item:ty),*))?),* $(,)?) => {
        $(const _: fn() = || {
            let _: $name = $name::$variant $({ $($field: any::<$type>()),* })? $(($(any::<$item>()),*))?;
        };)*
    };
}

/// The same, for an enum that callers can match without a wildcard.
macro_rules! all_variants {
    ($name:ident: $($variant:ident $(($item:ty))?),*) => {
        variants! { $name: $($variant $(($item))?),* }
        const _: fn($name) = |value| match value {
            $($name::$variant { .. })|* => {}
        };
    };
}

all_variants! { Side: Top, Bottom, Left, Right }
all_variants! { Node: Cell(Cell), Side(Side) }
variants! { Edit:
    Type(Cell, &'static str), Raise(Stroke<'static>, i32), Wall(Stroke<'static>), Erase(Stroke<'static>), Start(Cell),
    Goal(Cell), Resize(u32, u32), Order(Stroke<'static>, u32),
}
variants! { Shape: Hills, Noise, Maze, Spiral, Slope, Worst }
variants! { GridError:
    BadSize { rows: u32, cols: u32 },
    WrongLength { rows: u32, cols: u32, found: usize },
    Outside { cell: Cell, rows: u32, cols: u32 },
    OnWall { cell: Cell },
    OutOfRange,
    NegativeCost { cell: Cell },
    NotAHeight, NotAPlace,
}
variants! { Values: Any, Permutation, Days }
all_variants! { Kind: Correct, Slow, Wrong }
variants! { Fault:
    WrongValue { cell: Cell, claimed: Option<Number>, truth: Number },
    Overlooked { cell: Cell, level: Number, truth: Number },
    MissedDiagonal { cell: Cell, other: Cell },
    WrongVerdict { guess: Number, cell: Cell, other: Cell },
    LateCount { cell: Cell, other: Cell, count: Count, truth: Count },
}
all_variants! { Count: Exact(u64), Magnitude(f64) }
variants! { Answer: Value { units: i64, decimals: u8 }, Count(BigCount), Unreachable, Never, Always }
variants! { Claim:
    Threshold {
        moves: Option<u32>, from: Option<Cell>, to: Option<Cell>, failing: Option<Number>, region: Option<u32>
    },
    Trial { level: Number, region: u32, works: bool },
    Distances { moves: Option<u32> },
    Groups,
    Routes { total: Count, nth: Option<u32> },
}
variants! { Proof:
    Region { route: Vec<Cell>, region: Vec<String> },
    Barrier { route: Vec<Cell>, barrier: Vec<Cell> },
    Distances { route: Vec<Cell>, distances: Vec<Option<i64>> },
    Groups { groups: Vec<u32> },
    Counts { counts: Vec<String>, modulus: Option<String> },
}
variants! { Cause:
    NoGrid, NotUnicode, Image, Workbook, Binary,
    TooManyBytes { megabytes: u32 },
    TooManyCells { limit: u32 },
    TooDeep,
    NotANumber { text: String },
    OutOfRange, EmptyCell,
    RowLength { expected: u32, found: u32 },
    RowCount { expected: u32, found: u32 },
    CutOff, Elided,
    Outside { row: i32, col: i32, rows: u32, cols: u32 },
    SecondMarker, BadHeader,
    NoSuchCase { case: u32, cases: u32 },
    WrongFormat { format: Format },
    DamagedLink,
}
variants! { Layout: Heights, Flood, Sites }
variants! { Format:
    Judge, Array, Maze, Digits, TabSeparated, SemicolonSeparated, Markdown, CommaSeparated, SpaceSeparated,
    DecimalComma, HeaderRow, RowNames, CellList, BareCellList, Esri, Pgm,
}
variants! { Note:
    SeveralCases { case: u32, cases: u32 },
    TextSkipped { line: u32 },
    GapSkipped { line: u32 },
    HeaderSkipped, RowNamesSkipped, TotalsSkipped, NoSizeLine, OneColumn,
    Reshaped { rows: u32, cols: u32 },
    Thousands, DecimalComma,
    Rounded { decimals: u8 },
    MissingAsWalls { count: u32 },
    SizeFromCells { rows: u32, cols: u32 },
    CountsFromZero,
    Repeats { count: u32 },
    Unlisted { count: u32 },
    HeightsAsOrder, OrderAsHeights,
}
variants! { Ground: Land, Water, Closed, Wall }
variants! { Role: Untouched, Frontier, Settled, DeadEnd, Member, Repeated, Travelled }
variants! { Label: Number(Number), Count(Count) }
all_variants! { Stride: Step, Cell, Chapter }
variants! { Event:
    Push { cell: Cell, value: Number },
    Pop { cell: Cell, value: Number, key: Number },
    SkipStale { cell: Cell, value: Number, key: Number },
    Relax {
        from: Cell, to: Cell, carried: Number, weight: Number, offer: Number, old: Option<Number>, outcome: Relaxed
    },
    Probe { guess: Number, low: Number, high: Number },
    Seed { cell: Cell, weight: Number, limit: Number, outcome: Looked },
    Dequeue { cell: Cell },
    Look { from: Cell, to: Cell, weight: Number, limit: Number, outcome: Looked },
    Verdict { guess: Number, works: bool, low: Number, high: Number },
    Add { cell: Cell, level: Number },
    Link { a: Node, b: Node, weight: Option<Number> },
    Find { node: Node, from: Node, to: Node, is_root: bool },
    Compress { node: Node, old: Node, root: Node },
    Union { root: Node, child: Node, root_size: u32, child_size: u32 },
    SameSet { a: Node, b: Node, root: Node },
    Call { from: Option<Cell>, cell: Cell, times: u32 },
    Return { cell: Cell, count: Count, to: Option<Cell>, total: Count, reason: Returned },
    NotLower { from: Cell, to: Cell },
    Begin { cell: Cell },
    Take { cell: Cell, count: Count },
    Pass { from: Cell, to: Cell, count: Count, total: Count, outcome: Passed },
    Finish { found: bool },
    GiveUp,
}
variants! { Relaxed: Improved, Kept, Settled, Refused }
variants! { Looked: Queued, Seen, Blocked }
variants! { Returned: Goal, Remembered, Counted }
variants! { Passed: First, Waiting, Late }
variants! { Structure:
    Heap { len: usize, entries: Vec<Entry>, tree: Vec<Entry> },
    Queue { len: usize, entries: Vec<Entry> },
    Stack { len: usize, entries: Vec<Entry> },
    Edges { len: usize, entries: Vec<Entry> },
    Forest { sets: u32, whole: bool, nodes: Vec<Branch> },
    Range { first: Number, last: Number, low: Number, high: Number, guesses: Vec<Guess> },
}
variants! { Ask:
    NextCell { answers: Vec<Cell> },
    Value { from: Cell, cell: Cell, answer: Label },
    Merge { a: Node, b: Node, answer: bool },
    Guess { guess: Number, answer: bool },
}
variants! { Watch: Value, Anything }
all_variants! { Search: Found(u64), Continue(u64), Exhausted }
variants! { Counter: Pops, Pushes, Looks, Guesses, Hops, Compressions, Unions, Calls, Recalls }
variants! { Style: Judge, Leetcode, Csv }
