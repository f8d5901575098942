//! Seeded choices that are the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{count_of, number_of};

/// A stream of choices.
pub struct Random(Pcg32);

impl Random {
    /// The same seed gives the same choices.
    #[must_use]
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), 0))
    }

    /// Both ends are included. If they are the wrong way round, it gives `least`.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        least.wrapping_add_unsigned(self.0.next_u64() % most.max(least).abs_diff(least).saturating_add(1))
    }

    /// From 0, and less than `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        count_of(self.between(0, number_of(bound) - 1))
    }

    /// True once in so many times.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// Every order is as likely as any other.
    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in 1..list.len() {
            list.swap(last, self.below(last + 1));
        }
    }
}

/// Mixes one more number into a hash. Sets of such hashes stand in for sets of rows and of inputs.
#[must_use]
pub fn hash(so_far: u64, number: i64) -> u64 {
    let mixed = (so_far ^ number.cast_unsigned()).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
}
