//! The problems, their methods and their judges, which tie the other layers together.

mod choice;
mod conditions;
mod exercise;
mod judge;
mod judges;
mod problem;
mod problems;

pub use choice::{Choice, ReadOptions, ReadReport, Standing};
pub use conditions::Conditions;
pub use exercise::Exercise;
pub use judge::{Breach, Judge, Output, Reply, Sample, Site};
pub use problem::{Kind, Method, Problem, Proviso, Solver};
