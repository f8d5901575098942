//! Every public field, with its type.

use floodline_core::read::{Cause, Excerpt, Format, Layout, Note, Options, ReadError, Reading};
use floodline_core::{
    Answer, Ask, Branch, Cell, Chapter, CodeLine, Dial, Ending, Entry, Fault, Grid, Guess, Label, Limits, Mark,
    Mistake, Node, Number, Outline, Question, Role, Step, Stride, Stroke, Values,
};

macro_rules! fields {
    ($name:ty { $($field:ident: $type:ty),* $(,)? }) => {
        $(const _: fn($name) -> $type = |value| value.$field;)*
    };
}

fields! { Cell { row: u32, col: u32 } }
fields! { Stroke<'static> { points: &'static [Cell], radius: u16 } }
fields! { Limits {
    min_side: u32, max_side: u32, max_cells: u32, square: bool, lowest: i32, highest: i32, values: Values,
} }
fields! { Mistake { position: u64, fault: Fault } }
fields! { Dial { lowest: i64, at_answer: i64, highest: i64 } }
fields! { ReadError { line: u32, column: u32, cause: Cause, excerpt: Excerpt } }
fields! { Excerpt { before: String, fault: String, after: String } }
fields! { Options { layout: Layout, format: Option<Format>, case: Option<u32> } }
fields! { Reading {
    grid: Grid, format: Format, notes: Vec<Note>, alternatives: Vec<Format>, cases: u32, case: u32,
    expected: Option<String>,
} }
fields! { CodeLine { text: String, faulty: bool } }
fields! { Mark { role: Role, group: Option<u32>, heat: f32 } }
fields! { Step { line: u8, begins: Stride } }
fields! { Entry { cell: Cell, other: Option<Cell>, key: Option<Label>, stale: bool } }
fields! { Branch { node: Node, parent: Option<usize>, size: u32, group: u32, skips: bool } }
fields! { Guess { value: Number, works: Option<bool> } }
fields! { Ending { total: u64, answer: Option<Answer> } }
fields! { Chapter { position: u64, step: Step } }
fields! { Outline { chapters: Vec<Chapter>, graph: Vec<Option<Number>>, interval: u64 } }
fields! { Question { position: u64, reveal: u64, ask: Ask } }

// The only struct that callers can build, and match in full.
const _: fn(Cell) -> Cell = |Cell { row, col }| Cell { row, col };
