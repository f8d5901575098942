//! An exact count for each cell, in a machine word until it overflows.
//!
//! All the big numbers of a 1000×1000 slope would take 106 MB, so each is kept only until it is released.
//! Its magnitude stays behind for the cell's label.

use std::sync::Arc;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::number::Count;
use crate::scene::share;

#[derive(Clone)]
pub(crate) struct Counts {
    /// The count, or for a big one the bits of its magnitude.
    words: Vec<u64>,
    is_big: Vec<bool>,
    /// Shared between clones until one of them adds to it.
    exact: FxHashMap<usize, Arc<BigUint>>,
    largest: Count,
}

impl Counts {
    pub fn new(cells: usize) -> Self {
        Self { words: vec![0; cells], is_big: vec![false; cells], exact: FxHashMap::default(), largest: Count::ZERO }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Count {
        let word = self.words[index];
        if self.is_big[index] { Count::Magnitude(f64::from_bits(word)) } else { Count::Exact(word) }
    }

    pub fn set(&mut self, index: usize, count: Count) {
        (self.words[index], self.is_big[index]) = match count {
            Count::Exact(word) => (word, false),
            Count::Magnitude(log10) => (log10.to_bits(), true),
        };
        self.largest = match (self.largest, count) {
            (Count::Exact(a), Count::Exact(b)) => Count::Exact(a.max(b)),
            (Count::Magnitude(a), Count::Magnitude(b)) => Count::Magnitude(a.max(b)),
            (big @ Count::Magnitude(_), _) | (_, big) => big,
        };
    }

    /// Adds the count of `from`, which has not been released, to that of `to`.
    pub fn add(&mut self, to: usize, from: usize) {
        let sum = self.get(to).plus(self.get(from));
        let is_released = self.is_big[to] && !self.exact.contains_key(&to);
        if matches!(sum, Count::Magnitude(_)) && !is_released {
            let addend = self.exact(from);
            let total = if self.get(to) == Count::ZERO { addend } else { Arc::new(&*self.exact(to) + &*addend) };
            self.exact.insert(to, total);
        }
        self.set(to, sum);
    }

    /// The count of a cell that has not been released.
    pub fn exact(&self, index: usize) -> Arc<BigUint> {
        self.exact.get(&index).map_or_else(|| Arc::new(self.words[index].into()), Arc::clone)
    }

    #[inline]
    pub fn is_big(&self, index: usize) -> bool {
        self.is_big[index]
    }

    pub fn release(&mut self, index: usize) {
        if self.is_big[index] {
            self.exact.remove(&index);
        }
    }

    /// From 0 to 1, by the number of digits.
    pub fn heat(&self, index: usize) -> f32 {
        share(self.get(index).log10(), self.largest.log10())
    }

    pub fn bytes(&self) -> usize {
        let each_big = self.exact.values().next().map_or(0, |big| 64 + 8 * big.iter_u64_digits().len());
        size_of_val(self.words.as_slice()) + self.is_big.len() + self.exact.len() * each_big
    }
}
