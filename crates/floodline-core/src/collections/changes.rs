//! Some of a [`Table`](super::Table)'s items, with their places.
//!
//! They lie in small pieces. Wasm never gives memory back, and patches of every size, made and merged all the time,
//! would leave holes that later ones do not fit.

use std::any::Any;
use std::sync::Arc;

use crate::grid::narrow;
use crate::trace::Patch;

/// The items whose bits share a word.
pub const BLOCK: usize = u64::BITS as usize;
const PIECE_BYTES: usize = 16 << 10;

pub trait Item: Copy + PartialEq + Send + Sync + 'static {}

impl<T: Copy + PartialEq + Send + Sync + 'static> Item for T {}

/// Packed, as padding would add a third to it.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Block {
    nth: u32,
    /// Which of its items are meant.
    mask: u64,
}

/// Blocks in order, and their items in the same order.
#[derive(Clone)]
struct Piece<T> {
    blocks: Vec<Block>,
    items: Vec<T>,
}

impl<T> Piece<T> {
    fn bytes(&self) -> usize {
        size_of_val(self.blocks.as_slice()) + size_of_val(self.items.as_slice())
    }

    fn each_block(&self) -> impl Iterator<Item = (Block, &[T])> {
        let mut rest = self.items.as_slice();
        self.blocks.iter().map_while(move |&block| Some((block, rest.split_off(..block.mask.count_ones() as usize)?)))
    }
}

pub struct Changes<T> {
    /// The table's length, past which no item lies.
    pub len: usize,
    is_whole: bool,
    pieces: Vec<Piece<T>>,
}

impl<T: Item> Changes<T> {
    pub fn of(patch: &dyn Patch) -> &Self {
        (patch as &dyn Any).downcast_ref().expect("an engine lists its tables in one order")
    }

    /// Items past the end of `table` are left out.
    pub fn write_to(&self, table: &mut [T]) {
        for piece in &self.pieces {
            for (Block { nth, mask }, items) in piece.each_block() {
                let Some(block) = table.get_mut(nth as usize * BLOCK..) else { return };
                match mask & first_places(block.len()) {
                    u64::MAX => block[..BLOCK].copy_from_slice(items),
                    mask => places(mask).zip(items).for_each(|(place, &item)| block[place] = item),
                }
            }
        }
    }
}

impl<T: Item> Patch for Changes<T> {
    fn is_whole(&self) -> bool {
        self.is_whole
    }

    fn after(&self, earlier: &dyn Patch) -> Arc<dyn Patch> {
        let earlier = Self::of(earlier);
        let mut both = Writer::new(self.len, earlier.is_whole);
        let mut sides = [earlier, self].map(|changes| changes.pieces.iter().flat_map(Piece::each_block).peekable());
        let mut merged = None;
        while let Some(nth) = sides.iter_mut().filter_map(|side| Some(side.peek()?.0.nth)).min() {
            let Some(left) = self.len.checked_sub(nth as usize * BLOCK) else { break };
            let mut mask = 0;
            for (block, items) in sides.iter_mut().filter_map(|side| side.next_if(|(block, _)| block.nth == nth)) {
                let merged = merged.get_or_insert([items[0]; BLOCK]);
                match block.mask {
                    u64::MAX => merged.copy_from_slice(items),
                    mask => places(mask).zip(items).for_each(|(place, &item)| merged[place] = item),
                }
                mask |= block.mask;
            }
            if let Some(merged) = &merged {
                both.add(nth as usize, mask, &merged[..left.min(BLOCK)]);
            }
        }
        both.finish()
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.pieces.as_slice()) + self.pieces.iter().map(Piece::bytes).sum::<usize>()
    }
}

/// Makes a patch, a block at a time.
pub struct Writer<T> {
    changes: Changes<T>,
    unfinished: Piece<T>,
}

impl<T: Item> Writer<T> {
    pub fn new(len: usize, is_whole: bool) -> Self {
        Self {
            changes: Changes { len, is_whole, pieces: Vec::new() },
            unfinished: Piece { blocks: Vec::new(), items: Vec::new() },
        }
    }

    /// Takes the items of block number `nth` that `mask` names.
    #[inline]
    pub fn add(&mut self, nth: usize, mask: u64, block: &[T]) {
        let mask = mask & first_places(block.len());
        match mask {
            0 => return,
            u64::MAX => self.unfinished.items.extend_from_slice(block),
            _ => self.unfinished.items.extend(places(mask).map(|place| block[place])),
        }
        self.unfinished.blocks.push(Block { nth: narrow(nth), mask });
        if self.unfinished.bytes() >= PIECE_BYTES {
            self.end_piece();
        }
    }

    fn end_piece(&mut self) {
        // A clone has no spare room.
        self.changes.pieces.push(self.unfinished.clone());
        self.unfinished.blocks.clear();
        self.unfinished.items.clear();
    }

    pub fn finish(mut self) -> Arc<dyn Patch> {
        if !self.unfinished.blocks.is_empty() {
            self.end_piece();
        }
        self.changes.pieces.shrink_to_fit();
        Arc::new(self.changes)
    }
}

/// The mask of a block's first `count` items.
fn first_places(count: usize) -> u64 {
    if count >= BLOCK { u64::MAX } else { (1 << count) - 1 }
}

/// The places of a mask's bits, from the lowest.
fn places(mut mask: u64) -> impl Iterator<Item = usize> {
    (0..mask.count_ones()).map(move |_| {
        let place = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        place
    })
}
