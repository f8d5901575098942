//! An exact count for each cell, in a machine word until it overflows.
//!
//! All the big numbers of a 1000×1000 slope would take 106 MB, so each is kept only until it is released.
//! Its magnitude stays behind for the cell's label.

use std::sync::Arc;

use num_bigint::BigUint;
use slab::Slab;

use super::Table;
use crate::grid::{Count, narrow};
use crate::trace::{Store, share};

/// What a cell's word holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Count,
    /// The key of its [`Big`].
    Key,
    /// The bits of a released count's magnitude.
    Magnitude,
}

#[derive(Clone)]
struct Big {
    log10: f64,
    /// Shared between clones until one of them adds to it.
    exact: Arc<BigUint>,
}

#[derive(Clone)]
pub(crate) struct Counts {
    words: Table<u64>,
    forms: Table<Form>,
    bigs: Slab<Big>,
    largest: Count,
    /// Kept, since a picture asks for it at every pixel.
    largest_log10: f64,
}

impl Counts {
    pub fn new(cells: usize) -> Self {
        Self {
            words: Table::new(0, cells),
            forms: Table::new(Form::Count, cells),
            bigs: Slab::new(),
            largest: Count::ZERO,
            largest_log10: Count::ZERO.log10(),
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Count {
        match self.forms[index] {
            Form::Count => Count::Exact(self.words[index]),
            Form::Key => Count::Magnitude(self.bigs[self.key(index)].log10),
            Form::Magnitude => Count::Magnitude(f64::from_bits(self.words[index])),
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "a key is below the number of cells")]
    fn key(&self, index: usize) -> usize {
        self.words[index] as usize
    }

    /// Replaces a count. Of a big one, only the magnitude is known afterwards.
    #[inline]
    pub fn set(&mut self, index: usize, count: Count) {
        self.release(index);
        (self.words[index], self.forms[index]) = match count {
            Count::Exact(word) => (word, Form::Count),
            Count::Magnitude(log10) => (log10.to_bits(), Form::Magnitude),
        };
        let largest = match (self.largest, count) {
            (Count::Exact(a), Count::Exact(b)) => Count::Exact(a.max(b)),
            (Count::Magnitude(a), Count::Magnitude(b)) => Count::Magnitude(a.max(b)),
            (big @ Count::Magnitude(_), _) | (_, big) => big,
        };
        if largest != self.largest {
            self.largest = largest;
            self.largest_log10 = largest.log10();
        }
    }

    /// Adds the count of `from`, which has not been released, to that of `to`.
    pub fn add(&mut self, to: usize, from: usize) {
        let sum = self.get(to).plus(self.get(from));
        let big = match sum {
            Count::Magnitude(log10) if self.forms[to] != Form::Magnitude => {
                let addend = self.exact(from);
                let exact = if self.get(to) == Count::ZERO { addend } else { Arc::new(&*self.exact(to) + &*addend) };
                Some(Big { log10, exact })
            }
            _ => None,
        };
        self.set(to, sum);
        if let Some(big) = big {
            (self.words[to], self.forms[to]) = (narrow(self.bigs.insert(big)).into(), Form::Key);
        }
    }

    /// Adds the count of a cell that has not been released to a sum.
    pub fn add_into(&self, sum: &mut BigUint, index: usize) {
        match self.forms[index] {
            Form::Key => *sum += &*self.bigs[self.key(index)].exact,
            Form::Count | Form::Magnitude => *sum += self.words[index],
        }
    }

    /// Takes the count of `from` for the length of a route, and gives `to` one more if that beats its own.
    pub fn lengthen(&mut self, to: usize, from: usize) -> bool {
        let offer = self.words[from] + 1;
        let is_longer = offer > self.words[to];
        if is_longer {
            self.set(to, Count::Exact(offer));
        }
        is_longer
    }

    /// The count of a cell that has not been released.
    pub fn exact(&self, index: usize) -> Arc<BigUint> {
        match self.forms[index] {
            Form::Key => Arc::clone(&self.bigs[self.key(index)].exact),
            Form::Count | Form::Magnitude => Arc::new(self.words[index].into()),
        }
    }

    #[inline]
    pub fn is_big(&self, index: usize) -> bool {
        self.forms[index] != Form::Count
    }

    pub fn release(&mut self, index: usize) {
        if self.forms[index] == Form::Key {
            (self.words[index], self.forms[index]) =
                (self.bigs.remove(self.key(index)).log10.to_bits(), Form::Magnitude);
        }
    }

    /// From 0 to 1, by the number of digits.
    pub fn heat(&self, index: usize) -> f32 {
        share(self.get(index).log10(), self.largest_log10)
    }

    pub fn bytes(&self) -> usize {
        let each_big = self.bigs.iter().next().map_or(0, |(_, big)| 48 + 8 * big.exact.iter_u64_digits().len());
        self.words.bytes() + self.forms.bytes() + self.bigs.capacity() * size_of::<Big>() + self.bigs.len() * each_big
    }

    pub fn stores(&mut self) -> Vec<&mut dyn Store> {
        vec![&mut self.words, &mut self.forms]
    }
}
