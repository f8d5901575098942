//! What a driver reports of one run: how it ended, what it printed, and the log of what it did.

mod execution;
mod history;
mod load;
mod log;
mod memory;
mod printed;

pub use execution::{Execution, Exit};
pub use history::Act;
pub(crate) use history::{Access, History, Holder, Step};
pub use log::{COMPUTED, LITERAL, PRIORITY_QUEUE, RECORD_VERSION, Record, SourcePlace, Variable, event};
pub(crate) use memory::{Definition, Kind, Memory, Object, Slot, Value};
pub(crate) use printed::table as printed_table;

impl Record {
    /// A table that a program printed, row by row, as if the program had written it cell by cell.
    pub(crate) fn of_printed(values: &[f64], rows: usize, cols: usize) -> Option<Self> {
        let site = |variables| SourcePlace { variables, ..SourcePlace::default() };
        let mut record = Self {
            version: RECORD_VERSION,
            sites: vec![site(vec![0]), site(vec![-1, -1])],
            variables: vec![Variable { name: "table".into(), function: 0 }],
            functions: vec![String::new()],
            texts: vec![String::new()],
            ..Self::default()
        };
        let defined = |nth: usize| Value::of(nth).0 + 1;
        let blank = defined(0);
        let table = defined(rows + 1);
        record.log(event::SCALAR, &[2, 0]);
        for row in 1..=rows {
            record.log(event::OBJECT, &[0, blank]);
            record.log(event::FILL, &[defined(row), cols.try_into().ok()?, blank]);
        }
        record.log(event::OBJECT, &[0, blank]);
        record.log(event::ITEMS, &std::iter::once(table).chain((1..=rows).map(defined)).collect::<Vec<_>>());
        record.log(event::LINE, &[0, table]);
        record.log(event::READ, &[1, blank, table, 0, 0]);
        record.log(event::READ, &[1, blank, table, 0, 0]);
        for (index, value) in values.iter().enumerate().filter(|(_, value)| !value.is_nan()) {
            let [row, col] = [index / cols, index % cols].map(|key| Value::of(key).0);
            record.log(event::SCALAR, &[0, record.texts.len().try_into().ok()?]);
            let number = defined(rows + 1 + record.texts.len());
            record.texts.push(value.to_string());
            record.log(event::SET, &[defined(index / cols + 1), col, number]);
            record.log(event::CHANGE, &[1, 0, number, table, row, col]);
        }
        Some(record)
    }
}
