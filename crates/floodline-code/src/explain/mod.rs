//! Why a program's answer is wrong: the first value that ends up wrong, the step at which it parts from an accepted
//! program, the condition that tells its failures, and the slips that give the same answer.

mod condition;
mod example;
mod graph_tables;
mod likeness;
mod meaning;
mod moves;
mod parting;
mod printed;
mod trail;
mod wrong_value;

pub(crate) use condition::telltale;
pub(crate) use example::{Example, Outcomes, offset};
pub use likeness::Likeness;
pub(crate) use likeness::{prints_as, wrong_methods};
pub use meaning::{Meaning, practice_grids};
pub(crate) use meaning::{Meanings, Reference, finals};
pub use moves::Loss;
pub(crate) use moves::SearchTree;
pub(crate) use parting::{Parting, are_versions, first_parting};
pub(crate) use printed::meaning_of_printed;
pub(crate) use trail::Trails;
pub use wrong_value::{Miss, Unfinished, WrongValue};
pub(crate) use wrong_value::{missed_move, wrong_values};
