//! The kernels a byte at a time.

use super::{BLOCK, Classes, Token, WINDOW};

pub fn classify(block: &[u8; BLOCK]) -> Classes {
    Classes {
        digits: block.iter().rev().fold(0, |bits, byte| bits << 1 | u64::from(byte.is_ascii_digit())),
        others: block.iter().map(|&byte| u32::from(!byte.is_ascii_digit() && byte != b' ')).sum(),
    }
}

/// Each token's number, or -1 if it is too large or the token is longer than its window.
/// Bytes other than digits, spaces and line breaks give some value of no meaning.
pub fn convert(tokens: [Token; 4]) -> [i32; 4] {
    tokens.map(|(window, length)| {
        let Some(first) = WINDOW.checked_sub(length) else { return -1 };
        let value = window[first..].iter().fold(0, |value, byte| value * 10 + u64::from(byte.saturating_sub(b'0')));
        i32::try_from(value).unwrap_or(-1)
    })
}

/// A hint that this place in the text, if it has one, will soon be read.
#[inline]
pub fn prefetch(_text: &[u8], _place: usize) {}
