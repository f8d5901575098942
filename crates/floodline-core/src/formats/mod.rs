//! Grids from text and to text.

pub mod form;
pub mod read;
pub mod write;
