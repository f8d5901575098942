//! What any method looks like from outside: its steps, its scene, its structures and its pseudocode.

mod code;
mod engine;
mod layers;
mod mark;
mod notation;
mod run;
mod scene;
mod step;
mod store;
mod structure;
mod task;
mod work;

pub use code::CodeLine;
pub(crate) use code::{LineLabel, line};
pub(crate) use engine::{Conclude, finished};
pub use engine::{Engine, Outcome};
pub use layers::{Layers, State};
pub use mark::{Glance, Ground, Label, Mark, Role};
pub(crate) use mark::{GroundAt, share};
pub use notation::{Arrows, Chapters, Finish, Notation, Order, Quantity, RoleMeaning};
pub use run::Run;
pub(crate) use run::Setup;
pub use scene::{Scene, View};
pub use step::{EngineStep, Event, Followed, Looked, Moved, Passed, Relaxed, Returned, Step, Stride};
pub(crate) use store::{Patch, Store};
pub use structure::{Branch, Entry, Guess, Round, Structure, Tallied, WINDOW};
pub use task::Task;
pub(crate) use task::{SLICE, at_once, finishing, pause, resume};
pub use work::Counter;
pub(crate) use work::Work;
