//! A large array of an engine. It is a plain `Vec`, beside a bit for each item that says it has been written.
//!
//! A checkpoint keeps only those items, as a film keeps only what moves, with a whole frame now and then. Pages that
//! are copied on write would save far less: a frontier crosses every row, and union-find writes all over the grid.

use std::any::Any;
use std::ops::{Deref, Index, IndexMut};
use std::sync::Arc;

use crate::grid::narrow;
use crate::trace::{Patch, Store};

/// The items whose bits share a word.
const BLOCK: usize = u64::BITS as usize;
/// Getting to a block costs about as much as writing this many items.
const BLOCK_COST: usize = 8;
/// A patch is whole once those before it cost as much as writing each item this many times.
const MOST_REWRITES: usize = 3;

pub(crate) trait Item: Copy + PartialEq + Send + Sync + 'static {}

impl<T: Copy + PartialEq + Send + Sync + 'static> Item for T {}

#[derive(Clone)]
pub(crate) struct Table<T> {
    items: Vec<T>,
    /// What an item holds until it is written.
    blank: T,
    written: Vec<u64>,
    /// The cost of applying the patches since the last whole one; none until there has been one.
    backlog: Option<usize>,
}

impl<T: Item> Table<T> {
    pub fn new(blank: T, len: usize) -> Self {
        Self { items: vec![blank; len], blank, written: vec![0; len.div_ceil(BLOCK)], backlog: None }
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
        self.items.push(item);
        self.written[index / BLOCK] |= 1 << (index % BLOCK);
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
        let backlog = self.backlog.map(|earlier| earlier + self.written.iter().map(cost).sum::<usize>());
        let backlog = backlog.filter(|&backlog| !is_first && backlog <= MOST_REWRITES * len);
        let mut changes = Changes { len, is_whole: backlog.is_none(), blocks: Vec::new(), items: Vec::new() };
        for (nth, (block, &written)) in self.items.chunks(BLOCK).zip(&self.written).enumerate() {
            let wanted = match backlog {
                Some(_) => written,
                None if block.iter().all(|item| *item == self.blank) => 0,
                None => u64::MAX,
            };
            changes.add_block(narrow(nth), wanted & u64::MAX >> (BLOCK - block.len()));
        }
        changes.items.reserve_exact(changes.count());
        for &Block { nth, mask } in &changes.blocks {
            let block = &self.items[nth as usize * BLOCK..];
            match mask {
                u64::MAX => changes.items.extend_from_slice(&block[..BLOCK]),
                _ => changes.items.extend(places(mask).map(|place| block[place])),
            }
        }
        self.written.fill(0);
        self.backlog = backlog.or(Some(0));
        changes.shared()
    }

    fn take(&mut self) -> Box<dyn Store> {
        Box::new(std::mem::replace(self, Self::new(self.blank, 0)))
    }

    fn put_back(&mut self, taken: Box<dyn Store>) {
        *self = *(taken as Box<dyn Any>).downcast().expect("an engine lists its tables in one order");
    }

    fn apply(&mut self, patch: &dyn Patch) {
        let changes = Changes::<T>::of(patch);
        self.items.resize(changes.len, self.blank);
        self.written.resize(changes.len.div_ceil(BLOCK), 0);
        for (Block { nth, mask }, items) in changes.each_block() {
            let block = &mut self.items[nth as usize * BLOCK..];
            match mask {
                u64::MAX => block[..BLOCK].copy_from_slice(items),
                _ => places(mask).zip(items).for_each(|(place, &item)| block[place] = item),
            }
        }
    }
}

/// Packed, as padding would add a third to it.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Block {
    nth: u32,
    /// Which of its items are meant.
    mask: u64,
}

struct Changes<T> {
    /// The table's length, past which no item lies.
    len: usize,
    is_whole: bool,
    /// In order, and so are their items.
    blocks: Vec<Block>,
    items: Vec<T>,
}

impl<T: Item> Changes<T> {
    fn of(patch: &dyn Patch) -> &Self {
        (patch as &dyn Any).downcast_ref().expect("an engine lists its tables in one order")
    }

    fn add_block(&mut self, nth: u32, mask: u64) {
        if mask != 0 {
            self.blocks.push(Block { nth, mask });
        }
    }

    fn count(&self) -> usize {
        self.blocks.iter().map(|block| block.mask.count_ones() as usize).sum()
    }

    fn each_block(&self) -> impl Iterator<Item = (Block, &[T])> {
        let mut rest = self.items.as_slice();
        self.blocks.iter().map_while(move |&block| Some((block, rest.split_off(..block.mask.count_ones() as usize)?)))
    }

    fn shared(mut self) -> Arc<dyn Patch> {
        self.blocks.shrink_to_fit();
        self.items.shrink_to_fit();
        Arc::new(self)
    }
}

impl<T: Item> Patch for Changes<T> {
    fn is_whole(&self) -> bool {
        self.is_whole
    }

    fn after(&self, earlier: &dyn Patch) -> Arc<dyn Patch> {
        let earlier = Self::of(earlier);
        let items = Vec::with_capacity(earlier.items.len() + self.items.len());
        let mut both = Self { len: self.len, is_whole: earlier.is_whole, blocks: Vec::new(), items };
        let mut sides = [earlier, self].map(|changes| changes.each_block().peekable());
        while let Some(nth) = sides.iter_mut().filter_map(|side| Some(side.peek()?.0.nth)).min() {
            let Some(left) = self.len.checked_sub(nth as usize * BLOCK).filter(|&left| left > 0) else { break };
            let (mut mask, mut merged) = (0, None);
            for (block, items) in sides.iter_mut().filter_map(|side| side.next_if(|(block, _)| block.nth == nth)) {
                let merged = merged.get_or_insert([items[0]; BLOCK]);
                places(block.mask).zip(items).for_each(|(place, &item)| merged[place] = item);
                mask |= block.mask & u64::MAX >> BLOCK.saturating_sub(left);
            }
            both.add_block(nth, mask);
            both.items.extend(merged.iter().flat_map(|merged| places(mask).map(|place| merged[place])));
        }
        both.shared()
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.blocks.as_slice()) + size_of_val(self.items.as_slice())
    }
}

/// The places of a mask's bits, from the lowest.
fn places(mut mask: u64) -> impl Iterator<Item = usize> {
    (0..mask.count_ones()).map(move |_| {
        let place = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        place
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn rebuilt(patches: &[Arc<dyn Patch>]) -> Vec<u8> {
        let mut table = Table::new(0, 0);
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
