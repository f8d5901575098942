//! A number of routes: it is only ever added to, so it needs little of a big integer.
//!
//! wasm has no add-with-carry, and `num-bigint` falls back to 32-bit digits there. A digit that leaves the top byte of
//! its word empty needs no carry flag: the carry is what spills into that byte.

use num_bigint::BigUint;

const DIGIT_BYTES: usize = 7;
const DIGIT_BITS: usize = 8 * DIGIT_BYTES;
const DIGIT_MASK: u64 = (1 << DIGIT_BITS) - 1;

#[derive(Clone, Debug)]
pub(super) struct LongCount {
    lowest: u64,
    /// The other digits, lowest first. Until one is needed, nothing is allocated.
    higher: Vec<u64>,
}

impl LongCount {
    pub const ONE: Self = Self { lowest: 1, higher: Vec::new() };

    pub fn digits(&self) -> usize {
        1 + self.higher.len()
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        let mut carry = 0;
        let mut add_to = |digit: &mut u64, more: u64| {
            let sum = *digit + more + carry;
            (*digit, carry) = (sum & DIGIT_MASK, sum >> DIGIT_BITS);
        };
        add_to(&mut self.lowest, other.lowest);
        if self.higher.len() < other.higher.len() {
            self.higher.resize(other.higher.len(), 0);
        }
        let (shared, rest) = self.higher.split_at_mut(other.higher.len());
        for (digit, &more) in shared.iter_mut().zip(&other.higher) {
            add_to(digit, more);
        }
        for digit in rest {
            add_to(digit, 0);
        }
        if carry != 0 {
            self.higher.push(carry);
        }
    }

    pub fn to_big(&self) -> BigUint {
        let digits = std::iter::once(&self.lowest).chain(&self.higher);
        let bytes: Vec<u8> = digits.flat_map(|digit| digit.to_le_bytes().into_iter().take(DIGIT_BYTES)).collect();
        BigUint::from_bytes_le(&bytes)
    }
}
