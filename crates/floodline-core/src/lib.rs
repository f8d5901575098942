//! Grid problems, solved one watchable step at a time.
//!
//! [`read`] turns text into a [`Grid`]. A [`Problem`] answers at once, and each of its [`Method`]s gives a [`Run`]:
//! an iterator of [`Step`]s whose state is a [`Scene`]. A [`Timeline`] moves through a run in both directions.
//!
//! ```
//! use std::sync::Arc;
//! use floodline_core::{Problem, read};
//!
//! let ladder = Problem::find("ladder").unwrap();
//! let reading = read::read(b"3 3\n1 2 3\n6 5 4\n7 8 9\n", &read::Options::new(ladder.layout()))?;
//! let grid = Arc::new(reading.grid);
//! assert_eq!(ladder.solve(&grid)?.to_string(), "1");
//!
//! for step in ladder.method("dijkstra").unwrap().run(&grid)? {
//!     println!("line {}: {:?}", step.line, step.event);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![expect(clippy::inline_always, reason = "the wasm is built for size, which would not inline the steppers' hot paths")]

mod cell;
mod edit;
mod engines;
mod fast;
mod flood;
mod generate;
mod grid;
mod limits;
mod method;
mod mistake;
mod number;
mod problems;
mod proof;
pub mod read;
mod rule;
mod run;
mod scene;
mod shrink;
mod solver;
mod sort;
mod step;
mod structure;
mod timeline;
mod work;
pub mod write;

pub use cell::{Cell, Node, Side};
pub use edit::{Edit, Stroke};
pub use generate::{Shape, UnknownShape};
pub use grid::{Grid, GridError};
pub use limits::{Limits, Values};
pub use method::{Kind, Method};
pub use mistake::{Audit, Fault, Mistake};
pub use number::{Answer, BigCount, Count, Number};
pub use problems::Problem;
pub use proof::{Claim, Dial, Exhibit, Proof};
pub use run::{CodeLine, Run};
pub use scene::{Ground, Label, Mark, Role, Scene};
pub use shrink::shrink;
pub use solver::Solver;
pub use step::{Event, Looked, Passed, Relaxed, Returned, Step, Stride};
pub use structure::{Branch, Entry, Guess, Structure};
pub use timeline::{Ask, Chapter, Ending, Outline, Question, Search, Timeline, Watch};
pub use work::Counter;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
