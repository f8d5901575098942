//! Holds every method to brute force, and the timeline to plain stepping.

mod answers;
mod brute;
mod declarations;
mod grids;
mod layouts;
mod mistakes;
mod pseudocode;
mod questions;
mod released;
mod seeking;
mod stored;
mod traces;
