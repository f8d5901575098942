//! What any method looks like from outside: its steps, its scene, its structures and its pseudocode.

mod engine;
mod run;
mod scene;
mod step;
mod structure;
mod work;

pub(crate) use engine::{Engine, Outcome, SLIP, finished};
pub use run::{CodeLine, Run};
pub use scene::{Ground, Label, Mark, Role, Scene};
pub(crate) use scene::{View, share};
pub use step::{Event, Looked, Passed, Relaxed, Returned, Step, Stride};
pub(crate) use structure::WINDOW;
pub use structure::{Branch, Entry, Guess, Structure};
pub use work::Counter;
pub(crate) use work::Work;
