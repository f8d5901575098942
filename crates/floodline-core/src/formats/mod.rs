//! Grids from text and to text.

pub mod fields;
pub mod read;
pub mod write;
