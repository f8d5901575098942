//! Where Dijkstra's cells wait.
//!
//! When every move costs 0 or 1, only two keys are waiting at any time. A deque then keeps them in order with no
//! comparing: the lower at the front, and the higher at the back.

use std::collections::VecDeque;

use super::{Heap, Queued};
use crate::trace::{Entry, Store, Structure, WINDOW};

/// How many entries of a deque's far end are shown.
const BACK_WINDOW: usize = 4;

#[derive(Clone)]
pub(crate) enum Frontier {
    Heap(Heap),
    Deque {
        entries: VecDeque<Queued>,
        last_taken: i64,
    },
    /// Whatever their keys, the oldest leaves first.
    Queue(VecDeque<Queued>),
}

impl Frontier {
    pub fn deque() -> Self {
        Self::Deque { entries: VecDeque::new(), last_taken: 0 }
    }

    pub fn queue() -> Self {
        Self::Queue(VecDeque::new())
    }

    #[inline]
    pub fn push(&mut self, key: i64, index: usize) {
        match self {
            Self::Heap(heap) => heap.push(key, index),
            Self::Deque { entries, last_taken } if key == *last_taken => entries.push_front(Queued::new(key, index)),
            Self::Deque { entries, .. } | Self::Queue(entries) => entries.push_back(Queued::new(key, index)),
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Queued> {
        match self {
            Self::Heap(heap) => heap.pop(),
            Self::Queue(entries) => entries.pop_front(),
            Self::Deque { entries, last_taken } => entries.pop_front().inspect(|entry| *last_taken = entry.key),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Heap(heap) => heap.bytes(),
            Self::Deque { entries, .. } | Self::Queue(entries) => entries.len() * size_of::<Queued>(),
        }
    }

    pub fn store(&mut self) -> Option<&mut dyn Store> {
        match self {
            Self::Heap(heap) => Some(heap.store()),
            Self::Deque { .. } | Self::Queue(_) => None,
        }
    }

    pub fn each(&self, visit: impl FnMut(Queued)) {
        match self {
            Self::Heap(heap) => heap.iter().for_each(visit),
            Self::Deque { entries, .. } | Self::Queue(entries) => entries.iter().copied().for_each(visit),
        }
    }

    /// The same, but it may skip entries that leave later than one for which `visit` says false.
    pub fn each_early(&self, mut visit: impl FnMut(Queued) -> bool) {
        match self {
            Self::Heap(heap) => heap.descend(visit),
            Self::Deque { .. } | Self::Queue(_) => self.each(|entry| _ = visit(entry)),
        }
    }

    /// The entries that may rightly leave next.
    pub fn due(&self) -> Vec<Queued> {
        match self {
            Self::Heap(heap) => heap.tied().collect(),
            Self::Deque { entries, .. } | Self::Queue(entries) => entries.front().copied().into_iter().collect(),
        }
    }

    pub fn window(&self, entry: impl Fn(Queued) -> Entry) -> Structure {
        match self {
            Self::Heap(heap) => heap.window(entry),
            Self::Queue(entries) => Structure::Queue {
                len: entries.len(),
                entries: entries.iter().copied().take(WINDOW).map(entry).collect(),
            },
            Self::Deque { entries, .. } => {
                let (len, all) = (entries.len(), || entries.iter().copied());
                let back = all().skip(WINDOW.max(len.saturating_sub(BACK_WINDOW))).map(&entry).collect();
                Structure::Deque { len, entries: all().take(WINDOW).map(&entry).collect(), back }
            }
        }
    }
}
