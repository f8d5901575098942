//! The problems and their methods, which tie the other layers together.

mod method;
mod problem;
mod problems;
mod solver;

pub use method::{Kind, Method};
pub use problem::Problem;
pub use solver::Solver;
