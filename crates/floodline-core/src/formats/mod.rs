//! Grids from text and to text.

pub mod form;
pub mod printed;
pub mod read;
pub mod source;
pub mod write;
