//! Random numbers that never depend on the platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// A seeded stream of whole numbers.
pub(crate) struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(u64::from(seed), 0x00f1_00d1))
    }

    /// A number from 0 up to but not including `bound`, or 0 when `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from `lowest` to `highest`, both included.
    pub fn between(&mut self, lowest: i32, highest: i32) -> i32 {
        lowest.wrapping_add_unsigned(self.below(highest.abs_diff(lowest) + 1))
    }
}
