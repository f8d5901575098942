//! Grid problems, solved one watchable step at a time.
//!
//! [`read`] turns text into a [`Grid`]. A [`Problem`] answers at once, and each of its [`Method`]s gives a [`Run`]:
//! an iterator of [`Step`]s whose state is a [`Scene`]. A [`Timeline`] moves through a run in both directions.
//! A [`Graph`] lies on a grid of one row, so all of that holds for the [problems on graphs](Problem::on_graphs) too.
//! A [`Judge`] puts an original problem's exact input, output and limits on top of a [`Problem`].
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

#![expect(
    clippy::inline_always,
    reason = "without it on the path from `leap` to a step, seeks in wasm take up to 1.8 times as long"
)]

mod analysis;
mod catalog;
mod collections;
mod engines;
mod fast;
mod formats;
mod generate;
mod grid;
mod space;
#[cfg(test)]
mod testing;
mod timeline;
mod trace;

pub use analysis::growth::{Basis, Growth, GrowthPoint};
pub use analysis::mistake::{Audit, Fault, Mistake};
pub use analysis::predict::{Ask, Question};
pub use analysis::proof::{Claim, Dial, Exhibit, Proof};
pub use analysis::shrink;
#[doc(hidden)]
pub use analysis::statement::{Scoring, Statement};
pub use analysis::truth::TrueValues;
pub use catalog::{
    Breach, Choice, Conditions, Exercise, Judge, Kind, Method, Output, Problem, Proviso, ReadOptions, ReadReport,
    Reply, Sample, Site, Solver, Standing,
};
pub use formats::fields::{Argument, Holds, Signature};
pub use formats::{read, write};
pub use generate::{Shape, Trap, UnknownShape};
pub use grid::{
    Answer, BigCount, Cell, Count, Edge, Edit, Graph, GraphEdit, Grid, GridError, Input, Limits, Node, Number, Query,
    Side, Stroke, Values,
};
pub use timeline::{Chapter, Ending, Outline, Search, Timeline, Watch};
pub use trace::{
    Arrows, Branch, Chapters, CodeLine, Counter, Entry, Event, Finish, Followed, Ground, Guess, Label, Looked, Mark,
    Moved, Notation, Order, Passed, Quantity, Relaxed, Returned, Role, RoleMeaning, Round, Run, Scene, Step, Stride,
    Structure, Tallied, Task,
};

#[doc(hidden)]
pub use collections::Reel;
#[doc(hidden)]
pub use grid::narrow;
#[doc(hidden)]
pub use trace::Glance;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
