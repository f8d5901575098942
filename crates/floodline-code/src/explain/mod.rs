//! Why a program's answer is wrong: the first value that ends up wrong, and the slips that give the same answer.

mod likeness;
mod wrong_value;

pub use likeness::Likeness;
pub(crate) use likeness::{prints_as, wrong_methods};
pub use wrong_value::{Unfinished, WrongValue};
pub(crate) use wrong_value::{meaning_of, wrong_values};
