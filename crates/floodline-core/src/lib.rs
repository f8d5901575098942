//! Grid problems, solved one watchable step at a time.

mod cell;
mod fast;
pub mod generate;
mod grid;
mod limits;
pub mod read;
mod shrink;
mod sort;
pub mod write;

pub use cell::{Cell, Node, Side};
pub use grid::{Grid, GridError};
pub use limits::{Limits, Values};
pub use shrink::shrink;
