//! Why a program's answer is wrong: the first value that ends up wrong, and the slips that give the same answer.

mod likeness;
mod meaning;
mod printed;
mod wrong_value;

pub use likeness::Likeness;
pub(crate) use likeness::{prints_as, wrong_methods};
pub(crate) use meaning::finals;
pub use meaning::{Meaning, Meanings, Reference, practice_grids};
pub(crate) use printed::meaning_of_printed;
pub(crate) use wrong_value::wrong_values;
pub use wrong_value::{Unfinished, WrongValue};
