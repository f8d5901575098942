//! What any method looks like from outside: its steps, its scene, its structures and its pseudocode.

mod code;
mod engine;
mod layers;
mod notation;
mod own;
mod run;
mod scene;
mod step;
mod store;
mod structure;
mod task;
mod work;

pub use code::CodeLine;
pub(crate) use code::{LineLabel, line};
pub(crate) use engine::{Conclude, Engine, Outcome, finished};
pub(crate) use layers::{Layers, State};
pub use notation::{Arrows, Chapters, Finish, Notation, Order, Quantity, RoleMeaning};
pub use own::{Act, Holding, OwnEntry};
pub use run::Run;
pub(crate) use run::Setup;
pub use scene::{Ground, Label, Mark, Role, Scene};
pub(crate) use scene::{GroundAt, View, share};
pub(crate) use step::EngineStep;
pub use step::{Event, Looked, Moved, Passed, Relaxed, Returned, Step, Stride};
pub(crate) use store::{Patch, Store};
pub(crate) use structure::WINDOW;
pub use structure::{Branch, Entry, Guess, Round, Structure, Tallied};
pub use task::Task;
pub(crate) use task::{SLICE, at_once, finishing, pause, resume};
pub use work::Counter;
pub(crate) use work::Work;
