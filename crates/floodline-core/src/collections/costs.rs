//! A cost for each cell, in 32 bits unless costs add up.

use super::Table;
use crate::trace::Store;

#[derive(Clone)]
pub(crate) struct Costs {
    /// What is kept is each cost's distance from this.
    least: i64,
    low: Table<u32>,
    /// Empty when every distance fits in the low half.
    high: Table<u32>,
}

impl Costs {
    /// For costs from `least` to less than 2³² above it.
    pub fn narrow(cells: usize, least: i64) -> Self {
        Self { least, low: Table::new(0, cells), high: Table::new(0, 0) }
    }

    pub fn wide(cells: usize) -> Self {
        Self { least: 0, low: Table::new(0, cells), high: Table::new(0, cells) }
    }

    #[inline]
    pub fn get(&self, index: usize) -> i64 {
        self.least + (self.high.get(index).map_or(0, |&high| i64::from(high) << 32) | i64::from(self.low[index]))
    }

    #[expect(clippy::cast_possible_truncation, reason = "each half is wanted by itself")]
    #[inline]
    pub fn set(&mut self, index: usize, cost: i64) {
        let distance = (cost - self.least).cast_unsigned();
        self.low[index] = distance as u32;
        let high = (distance >> 32) as u32;
        if self.high.get(index).unwrap_or(&0) != &high {
            self.high[index] = high;
        }
    }

    pub fn bytes(&self) -> usize {
        self.low.bytes() + self.high.bytes()
    }

    pub fn stores(&mut self) -> Vec<&mut dyn Store> {
        vec![&mut self.low, &mut self.high]
    }
}
