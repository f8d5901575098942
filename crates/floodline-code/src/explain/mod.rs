//! Why a program's answer is wrong: the first value that ends up wrong, and the slips that give the same answer.

mod likeness;
mod meaning;
mod moves;
mod printed;
mod wrong_value;

pub use likeness::Likeness;
pub(crate) use likeness::{prints_as, wrong_methods};
pub(crate) use meaning::finals;
pub use meaning::{Meaning, Meanings, Reference, practice_grids};
pub use moves::Loss;
pub(crate) use moves::SearchTree;
pub(crate) use printed::meaning_of_printed;
pub use wrong_value::{Miss, Unfinished, WrongValue};
pub(crate) use wrong_value::{missed_move, wrong_values};
