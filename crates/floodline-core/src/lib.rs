//! Grid problems, solved one watchable step at a time.

mod cell;
mod fast;
pub mod generate;
mod grid;
pub mod read;
mod sort;
pub mod write;

pub use cell::{Cell, Node, Side};
pub use grid::{Grid, GridError};
