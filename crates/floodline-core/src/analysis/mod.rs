//! Why an answer is right, where a wrong method goes astray, and how work grows.

pub mod growth;
pub mod mistake;
pub mod on_graph;
pub mod proof;
pub mod record;
mod shrink;
pub mod statement;

pub use shrink::shrink;
pub(crate) use shrink::shrinking;
