//! The number of rising routes. A cell passes its count up once all its lower neighbours have passed theirs.
//!
//! Taking cells in order of height would do too, but would jump all over memory.

use std::sync::Arc;

use num_bigint::BigUint;

use super::neighbours::Neighbours;
use crate::grid::{Grid, narrow};
use crate::trace::share;

/// Counts in slices, as the counts of a large slope have thousands of digits.
pub(crate) struct ClimbCounter {
    grid: Arc<Grid>,
    /// How many lower neighbours each cell still waits for.
    awaited: Vec<u8>,
    /// Cells that wait for none, and have not been taken.
    ready: Vec<u32>,
    taken: usize,
    /// The climbs that end on a cell are its word plus its overflow, which is dropped once it has been passed on.
    words: Vec<u64>,
    overflows: Vec<Option<Box<BigUint>>>,
    total_of_words: u128,
    total_of_overflows: BigUint,
}

impl ClimbCounter {
    pub fn new(grid: Arc<Grid>) -> Self {
        let (neighbours, heights) = (Neighbours::new(&grid), grid.values());
        let (mut awaited, mut ready) = (vec![0; grid.len()], Vec::new());
        for (cell, &here) in heights.iter().enumerate().rev().filter(|&(_, &here)| here != Grid::WALL) {
            let mut lower = 0;
            neighbours.each(cell, |_, next| {
                lower += heights.get(next).map_or(0, |&there| u8::from(there != Grid::WALL) & u8::from(there < here));
            });
            awaited[cell] = lower;
            if lower == 0 {
                ready.push(narrow(cell));
            }
        }
        let (words, overflows) = (vec![1; grid.len()], vec![None; grid.len()]);
        Self { grid, awaited, ready, taken: 0, words, overflows, total_of_words: 0, total_of_overflows: BigUint::ZERO }
    }

    /// Does about `effort` operations, and gives the count once it is known.
    pub fn work(&mut self, mut effort: u64) -> Option<BigUint> {
        let (neighbours, heights) = (Neighbours::new(&self.grid), self.grid.values());
        while let Some(cell) = self.ready.pop().map(|cell| cell as usize) {
            let (word, overflow) = (self.words[cell], self.overflows[cell].take());
            neighbours.each(cell, |_, next| {
                if heights.get(next).is_none_or(|&height| height <= heights[cell]) {
                    return;
                }
                if let Some(overflow) = &overflow {
                    **self.overflows[next].get_or_insert_default() += &**overflow;
                }
                match self.words[next].checked_add(word) {
                    Some(sum) => self.words[next] = sum,
                    None => **self.overflows[next].get_or_insert_default() += word,
                }
                self.awaited[next] -= 1;
                if self.awaited[next] == 0 {
                    self.ready.push(narrow(next));
                }
            });
            self.total_of_words += u128::from(word);
            self.taken += 1;
            effort = effort.saturating_sub(8 + overflow.as_ref().map_or(0, |overflow| overflow.bits() / 32));
            if let Some(overflow) = overflow {
                self.total_of_overflows += &*overflow;
            }
            if effort == 0 {
                return None;
            }
        }
        Some(&self.total_of_overflows + self.total_of_words)
    }

    #[expect(clippy::cast_precision_loss, reason = "a grid has at most 2^24 cells")]
    pub fn progress(&self) -> f32 {
        share(self.taken as f64, self.awaited.len() as f64)
    }
}
