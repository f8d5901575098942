//! An array at many moments, kept as what changed from each to the next.

use std::sync::Arc;

use super::Table;
use super::changes::{BLOCK, Changes};
use crate::trace::{Patch, Store};

/// Frames of one length, any of which can be played in a few passes over it.
pub struct Reel<T> {
    blank: T,
    latest: Table<T>,
    frames: Vec<Arc<dyn Patch>>,
}

impl<T: Copy + PartialEq + Send + Sync + 'static> Reel<T> {
    /// For frames of `len` items, of which those that are `blank` cost least.
    #[must_use]
    pub fn new(blank: T, len: usize) -> Self {
        Self { blank, latest: Table::new(blank, len), frames: Vec::new() }
    }

    /// Adds a frame.
    pub fn record(&mut self, items: &[T]) {
        for (block, first) in items.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
            // With no early return, this is compiled to SIMD.
            if block.iter().zip(&(*self.latest)[first..]).map(|(new, old)| new == old).fold(true, |all, one| all & one)
            {
                continue;
            }
            for (&item, index) in block.iter().zip(first..) {
                if self.latest[index] != item {
                    self.latest[index] = item;
                }
            }
        }
        self.frames.push(self.latest.cut(false));
    }

    /// Fills `items` with frame number `nth`.
    pub fn play(&self, nth: usize, items: &mut Vec<T>) {
        items.clear();
        items.resize(self.latest.len(), self.blank);
        let whole = self.frames[..=nth].iter().rposition(|frame| frame.is_whole()).unwrap_or(0);
        self.frames[whole..=nth].iter().for_each(|frame| Changes::of(&**frame).write_to(items));
    }

    /// Drops a frame that is not the last.
    pub fn remove(&mut self, nth: usize) {
        let dropped = self.frames.remove(nth);
        if !self.frames[nth].is_whole() {
            self.frames[nth] = self.frames[nth].after(&*dropped);
        }
    }

    /// About how much memory the frames take.
    #[must_use]
    pub fn bytes(&self) -> usize {
        self.frames.iter().map(|frame| frame.bytes()).sum()
    }
}
