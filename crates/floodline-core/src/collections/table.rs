//! A large array of an engine. It is a plain `Vec`, beside a bit for each item that says it has been written.
//!
//! A checkpoint keeps only those items, as a film keeps only what moves, with a whole frame now and then. Pages that
//! are copied on write would save far less: a frontier crosses every row, and union-find writes all over the grid.

use std::any::Any;
use std::ops::{Deref, Index, IndexMut};
use std::sync::Arc;

use super::changes::{BLOCK, Changes, Item, Writer};
use crate::trace::{Patch, Store};

/// Getting to a block costs about as much as writing this many items.
const BLOCK_COST: usize = 8;
/// A patch is whole once those before it cost as much as writing each item this many times.
const MOST_REWRITES: usize = 3;
/// Unless the table has more bytes than this: it would crowd out the other checkpoints, and be copied at each merge.
const LARGEST_WHOLE: usize = 16 << 20;

pub(crate) struct Table<T> {
    items: Vec<T>,
    /// What an item holds until it is written.
    blank: T,
    written: Vec<u64>,
    /// The cost of applying the patches since the last whole one; none until there has been one.
    backlog: Option<usize>,
    /// For a table that grows, about how long it may get.
    expected: Option<usize>,
}

impl<T: Item> Clone for Table<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.blank, 0);
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, original: &Self) {
        self.blank = original.blank;
        self.backlog = original.backlog;
        self.expected = original.expected;
        self.clear_for(original.len());
        self.items.extend_from_slice(original);
        self.written.clone_from(&original.written);
    }
}

impl<T: Item> Table<T> {
    pub fn new(blank: T, len: usize) -> Self {
        Self { items: vec![blank; len], blank, written: vec![0; len.div_ceil(BLOCK)], backlog: None, expected: None }
    }

    /// An empty one that is pushed on, and may well get as long as `expected`.
    pub fn growing(blank: T, expected: usize) -> Self {
        Self { expected: Some(expected), ..Self::new(blank, 0) }
    }

    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        (index < self.items.len()).then(|| &mut self[index])
    }

    pub fn last_mut(&mut self) -> Option<&mut T> {
        self.get_mut(self.items.len().wrapping_sub(1))
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        let index = self.items.len();
        if index / BLOCK == self.written.len() {
            self.written.push(0);
        }
        if index == self.items.capacity() {
            self.grow();
        }
        self.items.push(item);
        self.written[index / BLOCK] |= 1 << (index % BLOCK);
    }

    /// Leaves it with no items, and with room for `len`.
    fn clear_for(&mut self, len: usize) {
        self.items.clear();
        if self.items.capacity() < len {
            // Freed first, so that the same memory can serve again.
            self.items = Vec::new();
            self.items.reserve_exact(self.room_for(len));
        }
    }

    #[cold]
    fn grow(&mut self) {
        let len = self.items.len();
        self.items.reserve_exact(self.room_for(len).max(len + len / 2 + 1) - len);
    }

    /// A table that is on its way to the expected length gets room for all of that. Every copy then fits where another
    /// has been, whereas growing bit by bit leaves large holes in wasm's memory.
    fn room_for(&self, len: usize) -> usize {
        match self.expected {
            Some(expected) if (expected / 16..expected).contains(&len) => expected,
            Some(_) => len + len / 8,
            None => len,
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    /// Makes every item blank again.
    pub fn reset(&mut self) {
        self.items.fill(self.blank);
        self.backlog = None;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.items.as_slice())
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.items[index]
    }
}

impl<T> IndexMut<usize> for Table<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        self.written[index / BLOCK] |= 1 << (index % BLOCK);
        &mut self.items[index]
    }
}

impl<T: Item> Store for Table<T> {
    fn cut(&mut self, is_first: bool) -> Arc<dyn Patch> {
        let len = self.items.len();
        let cost = |&mask: &u64| if mask == 0 { 0 } else { BLOCK_COST + mask.count_ones() as usize };
        let backlog = self.backlog.map(|earlier| earlier.saturating_add(self.written.iter().map(cost).sum()));
        let backlog =
            backlog.filter(|&backlog| !is_first && (backlog <= MOST_REWRITES * len || self.bytes() > LARGEST_WHOLE));
        let mut writer = Writer::new(len, backlog.is_none());
        for (nth, (block, &written)) in self.items.chunks(BLOCK).zip(&self.written).enumerate() {
            match backlog {
                Some(_) => writer.add(nth, written, block),
                None if block.iter().all(|item| *item == self.blank) => {}
                None => writer.add(nth, u64::MAX, block),
            }
        }
        self.written.fill(0);
        self.backlog = backlog.or(Some(0));
        writer.finish()
    }

    fn take(&mut self) -> Box<dyn Store> {
        Box::new(std::mem::replace(self, Self { expected: self.expected, ..Self::new(self.blank, 0) }))
    }

    fn put_back(&mut self, taken: Box<dyn Store>) {
        *self = *(taken as Box<dyn Any>).downcast().expect("an engine lists its tables in one order");
    }

    fn reuse(&mut self, spent: &mut dyn Store) {
        if let Some(spent) = (spent as &mut dyn Any).downcast_mut::<Self>() {
            self.items = std::mem::take(&mut spent.items);
            self.written = std::mem::take(&mut spent.written);
        }
    }

    fn copy(&mut self, original: &dyn Store) {
        self.clone_from((original as &dyn Any).downcast_ref().expect("an engine lists its tables in one order"));
    }

    fn make_room(&mut self, last: &dyn Patch) {
        let len = Changes::<T>::of(last).len;
        self.clear_for(len);
        self.items.resize(len, self.blank);
        self.written.clear();
        self.written.resize(len.div_ceil(BLOCK), 0);
    }

    fn apply(&mut self, patch: &dyn Patch) {
        Changes::<T>::of(patch).write_to(&mut self.items);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn rebuilt(patches: &[Arc<dyn Patch>]) -> Vec<u8> {
        let mut table = Table::new(0, 0);
        table.make_room(&**patches.last().unwrap());
        for patch in &patches[patches.iter().rposition(|patch| patch.is_whole()).unwrap()..] {
            table.apply(&**patch);
        }
        table.items
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn patches_rebuild_a_table_however_they_are_merged(
            len in 0..400usize,
            rounds in prop::collection::vec(prop::collection::vec((0..40u8, 0..400usize, 0..4u8), 0..20), 1..12),
        ) {
            let (mut table, mut patches) = (Table::new(0, len), Vec::new());
            for edits in rounds {
                for (kind, place, item) in edits {
                    match kind {
                        0 => table.reset(),
                        1..5 => (0..place / 4).for_each(|_| table.push(item)),
                        5..9 => (0..place / 4).for_each(|_| _ = table.pop()),
                        _ => table.get_mut(place).into_iter().for_each(|old| *old = item),
                    }
                }
                patches.push(table.cut(false));
                prop_assert_eq!(&rebuilt(&patches), &table.items);
            }
            while patches.len() > 1 {
                let nth = len % (patches.len() - 1);
                let earlier = patches.remove(nth);
                if !patches[nth].is_whole() {
                    patches[nth] = patches[nth].after(&*earlier);
                }
                prop_assert_eq!(&rebuilt(&patches), &table.items);
            }
        }
    }
}
