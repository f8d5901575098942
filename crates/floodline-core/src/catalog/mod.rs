//! The problems and their methods, which tie the other layers together.

mod method;
mod problem;
mod problems;
mod solver;

pub(crate) use method::MethodSpec;
pub use method::{Kind, Method};
pub use problem::Problem;
pub(crate) use problem::Tuned;
pub use solver::Solver;
