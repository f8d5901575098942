//! Why an answer is right, where a wrong method goes astray, how work grows, and what a learner can predict.

pub mod growth;
pub mod mistake;
pub mod on_graph;
pub mod predict;
pub mod proof;
mod shrink;
pub mod statement;
pub mod truth;

pub use shrink::shrink;
pub(crate) use shrink::{Fails, shrinking};
