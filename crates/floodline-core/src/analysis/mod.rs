//! Why an answer is right, and where a wrong method goes astray.

pub mod mistake;
pub mod proof;
mod shrink;
pub mod statement;

pub use shrink::shrink;
