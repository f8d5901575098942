//! Holds each SIMD kernel equal to its scalar twin.
//!
//! `npm test` also compiles this file alone into a wasm program and runs it in Node, so it uses no other crate.

#[path = "../src/formats/read/plain/kernel/mod.rs"]
mod kernel;

use kernel::{BLOCK, WINDOW, classify, convert, prefetch, scalar};

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("without simd128 the twins would be compared with themselves");

const ROUNDS: u32 = 20_000;

/// A linear congruential generator.
struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 40) as usize % sides
    }

    fn text<const LENGTH: usize>(&mut self, alphabet: &[u8]) -> [u8; LENGTH] {
        std::array::from_fn(|_| alphabet[self.roll(alphabet.len())])
    }

    /// A number of any length, or one near a power of two at which an `i32` or a `u32` wraps, behind other text.
    fn window(&mut self) -> [u8; WINDOW] {
        let mut window = self.text(b"0123456789 \r\n");
        let (spread, padding) = (10u64.pow(u32::try_from(self.roll(9)).unwrap()), self.roll(WINDOW));
        let near_a_wrap = (1 << 31) * (1 + self.roll(4) as u64) + spread * self.roll(5) as u64 - 2 * spread;
        let number = if self.roll(2) == 0 { near_a_wrap } else { self.0 % 10_000_000_000_000_000 / spread / spread };
        let text = format!("{number:padding$}");
        window[WINDOW - text.len()..].copy_from_slice(text.as_bytes());
        window
    }
}

#[cfg_attr(test, test)]
fn main() {
    let mut dice = Dice(4);
    let any_byte: Vec<u8> = (0..=u8::MAX).collect();
    let mut in_range = 0;
    for _ in 0..ROUNDS {
        for alphabet in [&any_byte[..], b"0123456789 \n", b"/09:", b"7", b"\n"] {
            let block: [u8; BLOCK] = dice.text(alphabet);
            prefetch(&block, dice.roll(2 * BLOCK));
            assert_eq!(classify(&block), scalar::classify(&block), "{block:?}");
        }
        let windows = [(); 4].map(|()| dice.window());
        let tokens = windows.each_ref().map(|window| (window, dice.roll(WINDOW + 4)));
        assert_eq!(convert(tokens), scalar::convert(tokens), "{tokens:?}");
        in_range += u32::from(convert(tokens)[0] > 0);
    }
    assert!((ROUNDS / 4..ROUNDS * 3 / 4).contains(&in_range), "both outcomes are tried often");
}
