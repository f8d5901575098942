//! What engines keep their state in.

mod changes;
mod costs;
mod counts;
mod forest;
mod frontier;
mod heap;
mod reel;
mod table;
mod trail;
mod tree;

pub(crate) use costs::Costs;
pub(crate) use counts::Counts;
pub(crate) use forest::Forest;
pub(crate) use frontier::Frontier;
pub(crate) use heap::{Heap, Queued};
pub use reel::Reel;
pub(crate) use table::Table;
pub(crate) use trail::{Around, Status, Trail, Visits};
pub(crate) use tree::Tree;
