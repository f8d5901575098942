//! How a timeline keeps an engine's large arrays: as what has changed from one checkpoint to the next.

use std::any::Any;
use std::sync::Arc;

/// An array that knows which of its items have been written.
pub trait Store: Any {
    /// What has been written since the last cut. It is a whole patch if `is_first`, or if that is quicker to apply.
    fn cut(&mut self, is_first: bool) -> Arc<dyn Patch>;

    /// Takes the items out, so that the engine can be cloned without them.
    fn take(&mut self) -> Box<dyn Store>;

    fn put_back(&mut self, taken: Box<dyn Store>);

    /// Takes over the memory of one that is no longer needed, if that is of its own type. Its items are not set.
    fn reuse(&mut self, spent: &mut dyn Store);

    /// Becomes a copy of the same array of another run.
    fn copy(&mut self, original: &dyn Store);

    /// Makes it blank, and as long as it was when one of its patches was cut.
    fn make_room(&mut self, last: &dyn Patch);

    /// Writes one of the patches that lead to that. The first must be whole, and the rest follow it in order.
    fn apply(&mut self, patch: &dyn Patch);
}

/// Some of an array's items, with their places.
pub trait Patch: Any + Send + Sync {
    /// Whether it needs no earlier patch.
    fn is_whole(&self) -> bool;

    /// One patch that does the work of `earlier` and then this.
    fn after(&self, earlier: &dyn Patch) -> Arc<dyn Patch>;

    fn bytes(&self) -> usize;
}
