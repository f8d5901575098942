//! Grids from text and to text.

pub mod form;
mod graph_link;
mod graph_text;
pub mod printed;
pub mod read;
pub mod source;
pub mod write;
