//! The two steps of reading numbers that gain from SIMD. `scalar` says what they mean; the others say it faster.
//!
//! A number is converted from the 16 bytes that end with its last digit. One saturating subtraction turns its digits
//! into values and wipes what came before; then neighbours merge, so that 16 digits take four rounds:
//!
//! ```text
//! "52 1234567890"  →  0 0 0 1 2 3 4 5 6 7 8 9 0  →  12 34 56 78 90  →  12 3456 7890  →  12 34567890  →  1234567890
//! ```
//!
//! This folder uses nothing else in the crate, so that `tests/kernel_twins.rs` can run it alone in wasm.

cfg_select! {
    target_arch = "x86_64" => {
        mod sse2;
        pub(super) use sse2::{classify, convert, prefetch};
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        mod simd128;
        pub(super) use scalar::prefetch;
        pub(super) use simd128::{classify, convert};
    }
    _ => {
        pub(super) use scalar::{classify, convert, prefetch};
    }
}

#[allow(dead_code, reason = "a build with SIMD needs the twins only in that test")]
pub(super) mod scalar;

/// The bytes that `classify` takes at once.
pub(super) const BLOCK: usize = 64;
/// The bytes that `convert` looks at for one number.
pub(super) const WINDOW: usize = 16;

/// What a block of text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Classes {
    /// A bit for each byte that is a digit.
    pub digits: u64,
    /// How many bytes are neither digits nor spaces.
    pub others: u32,
}

/// The bytes that end with a number's last digit, and how many have passed since the number before it ended.
pub(super) type Token<'a> = (&'a [u8; WINDOW], usize);

/// What to subtract from a window to leave only the digits among its last `length` bytes. Separators lie below `0`.
#[allow(dead_code, reason = "a build without SIMD has no use for it")]
#[inline]
fn subtrahend(length: usize) -> &'static [u8; WINDOW] {
    static TABLE: [[u8; WINDOW]; WINDOW + 2] = {
        let mut table = [[u8::MAX; WINDOW]; WINDOW + 2];
        let mut length = 1;
        while length <= WINDOW {
            table[length] = table[length - 1];
            table[length][WINDOW - length] = b'0';
            length += 1;
        }
        // Longer than the window: leave one byte whole, in a place that makes the number too large.
        table[WINDOW + 1][5] = 0;
        table
    };
    &TABLE[length.min(WINDOW + 1)]
}
