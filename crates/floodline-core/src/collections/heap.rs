//! A priority queue of cells in which equal keys leave in the order they entered, so a level spreads as a wave.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::narrow;
use crate::trace::{Entry, Structure, WINDOW};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Queued {
    pub key: i64,
    arrival: u32,
    cell: u32,
}

impl Queued {
    pub(super) fn new(key: i64, index: usize) -> Self {
        Self { key, arrival: 0, cell: narrow(index) }
    }

    pub fn index(self) -> usize {
        self.cell as usize
    }
}

#[derive(Clone, Default)]
pub(crate) struct Heap {
    entries: BinaryHeap<Reverse<Queued>>,
    arrivals: u32,
    is_newest_first: bool,
}

impl Heap {
    /// A heap in which equal keys leave in the opposite order, so that a search keeps to the way it is on.
    pub fn newest_first() -> Self {
        Self { is_newest_first: true, ..Self::default() }
    }

    #[inline]
    pub fn push(&mut self, key: i64, index: usize) {
        let arrival = if self.is_newest_first { !self.arrivals } else { self.arrivals };
        self.entries.push(Reverse(Queued { arrival, ..Queued::new(key, index) }));
        self.arrivals += 1;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Queued> {
        self.entries.pop().map(|entry| entry.0)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice())
    }

    /// Every entry in array order, which is the tree level by level.
    pub fn iter(&self) -> impl Iterator<Item = Queued> {
        self.entries.as_slice().iter().map(|entry| entry.0)
    }

    /// The entries that share the smallest key.
    pub fn tied(&self) -> impl Iterator<Item = Queued> {
        let smallest = self.iter().next().map(|entry| entry.key);
        self.iter().filter(move |entry| Some(entry.key) == smallest)
    }

    pub fn window(&self, entry: impl Fn(Queued) -> Entry) -> Structure {
        let tree = self.iter().take(WINDOW).map(&entry).collect();
        Structure::Heap { len: self.len(), entries: self.front().map(&entry).collect(), tree }
    }

    /// The first entries to leave, found by walking down from the root without sorting the rest.
    pub fn front(&self) -> impl Iterator<Item = Queued> {
        let tree = self.entries.as_slice();
        let mut candidates: Vec<usize> = (0..tree.len().min(1)).collect();
        std::iter::from_fn(move || {
            let best = (0..candidates.len()).min_by_key(|&nth| tree[candidates[nth]].0)?;
            let place = candidates.swap_remove(best);
            candidates.extend((2 * place + 1..2 * place + 3).filter(|&child| child < tree.len()));
            Some(tree[place].0)
        })
        .take(WINDOW)
    }
}
