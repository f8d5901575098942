//! Holds every method to brute force, and the timeline to plain stepping.

mod answers;
mod brute;
mod declarations;
mod exhibits;
mod grids;
mod layouts;
mod mistakes;
mod pseudocode;
mod questions;
mod seeking;
mod stored;
