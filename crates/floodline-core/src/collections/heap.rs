//! A priority queue of cells in which equal keys leave in the order they entered, so a level spreads as a wave.

use super::Table;
use crate::grid::narrow;
use crate::trace::{Entry, Store, Structure, WINDOW};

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

    /// The same as `<` within one heap, with no branch to mispredict.
    #[expect(clippy::needless_bitwise_bool, reason = "a lazy operator is a branch")]
    #[inline]
    fn precedes(self, other: Self) -> bool {
        (self.key < other.key) | (self.key == other.key) & (self.arrival < other.arrival)
    }

    pub fn index(self) -> usize {
        self.cell as usize
    }
}

#[derive(Clone)]
pub(crate) struct Heap {
    /// A binary tree, level by level, in which no entry is less than its parent.
    entries: Table<Queued>,
    arrivals: u32,
    is_newest_first: bool,
}

impl Default for Heap {
    fn default() -> Self {
        Self::for_nodes(0)
    }
}

impl Heap {
    /// On rough ground, a search's heap gets a little over half as many entries as there are nodes.
    pub fn for_nodes(nodes: usize) -> Self {
        Self { entries: Table::growing(Queued::new(0, 0), nodes / 16 * 9), arrivals: 0, is_newest_first: false }
    }

    /// A heap in which equal keys leave in the opposite order, so that a search keeps to the way it is on.
    pub fn newest_first() -> Self {
        Self { is_newest_first: true, ..Self::default() }
    }

    #[inline]
    pub fn push(&mut self, key: i64, index: usize) {
        let arrival = if self.is_newest_first { !self.arrivals } else { self.arrivals };
        let entry = Queued { arrival, ..Queued::new(key, index) };
        self.entries.push(entry);
        self.lift(entry, self.len() - 1);
        self.arrivals += 1;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Queued> {
        let last = self.entries.pop()?;
        let Some(&top) = self.entries.first() else { return Some(last) };
        // The last entry belongs near the bottom, so it takes fewer comparisons to move the gap all the way down first.
        let mut gap = 0;
        while let Some(&left) = self.entries.get(2 * gap + 1) {
            let child =
                2 * gap + 1 + usize::from(self.entries.get(2 * gap + 2).is_some_and(|right| right.precedes(left)));
            self.entries[gap] = self.entries[child];
            gap = child;
        }
        self.lift(last, gap);
        Some(top)
    }

    /// Puts an entry in a gap, or as far above it as it belongs.
    #[inline]
    fn lift(&mut self, entry: Queued, mut gap: usize) {
        while gap > 0 && entry.precedes(self.entries[(gap - 1) / 2]) {
            self.entries[gap] = self.entries[(gap - 1) / 2];
            gap = (gap - 1) / 2;
        }
        self.entries[gap] = entry;
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn bytes(&self) -> usize {
        self.entries.bytes()
    }

    pub fn store(&mut self) -> &mut dyn Store {
        &mut self.entries
    }

    /// Every entry in array order, which is the tree level by level.
    pub fn iter(&self) -> impl Iterator<Item = Queued> {
        self.entries.iter().copied()
    }

    /// Visits entries from the root down, but none below one for which `visit` says false.
    pub fn descend(&self, mut visit: impl FnMut(Queued) -> bool) {
        let mut places = vec![0];
        while let Some(place) = places.pop() {
            if self.entries.get(place).is_some_and(|&entry| visit(entry)) {
                places.extend([2 * place + 2, 2 * place + 1]);
            }
        }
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
        let tree = &*self.entries;
        let mut candidates: Vec<usize> = (0..tree.len().min(1)).collect();
        std::iter::from_fn(move || {
            let best = (0..candidates.len()).min_by_key(|&nth| tree[candidates[nth]])?;
            let place = candidates.swap_remove(best);
            candidates.extend((2 * place + 1..2 * place + 3).filter(|&child| child < tree.len()));
            Some(tree[place])
        })
        .take(WINDOW)
    }
}
