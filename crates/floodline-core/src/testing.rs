//! What the unit tests of every layer share.

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() }
}
