//! The problems, their methods and their judges, which tie the other layers together.

pub mod check;
mod judge;
mod judges;
mod method;
mod problem;
mod problems;
mod solver;

pub use judge::{Breach, Judge, Output, Sample, Site};
pub use method::{Kind, Method};
pub use problem::Problem;
pub use solver::Solver;
