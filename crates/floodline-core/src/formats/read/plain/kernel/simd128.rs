//! The kernels in WebAssembly's 128-bit SIMD.
#![expect(unsafe_code, reason = "SIMD kernels, held equal to their scalar twins")]

use std::arch::wasm32::{
    i8x16_lt, i8x16_splat, i16x8_narrow_i32x4, i32x4_dot_i16x8, i32x4_shr, u8x16_bitmask, u8x16_eq,
    u8x16_splat, u8x16_sub, u8x16_sub_sat, u16x8_mul, u16x8_shr, u16x8_splat, u32x4_add, i32x4_gt, u32x4_mul,
    u32x4_shuffle, u32x4_splat, v128, v128_or,
};
use std::mem::transmute;

use super::{BLOCK, Classes, Token, subtrahend};

#[inline]
fn load(bytes: &[u8; 16]) -> v128 {
    // SAFETY: both types are 16 bytes of any value.
    unsafe { transmute(*bytes) }
}

#[inline]
pub fn classify(block: &[u8; BLOCK]) -> Classes {
    let (mut digits, mut spaces) = (0, 0);
    for (place, bytes) in block.as_chunks().0.iter().enumerate() {
        let bytes = load(bytes);
        // The signed comparison is the cheap one on x86, so move `0` to -128 first.
        let is_digit = i8x16_lt(u8x16_sub(bytes, u8x16_splat(b'0' + 128)), i8x16_splat(i8::MIN + 10));
        digits |= u64::from(u8x16_bitmask(is_digit)) << (16 * place);
        spaces |= u64::from(u8x16_bitmask(u8x16_eq(bytes, u8x16_splat(b' ')))) << (16 * place);
    }
    Classes { digits, others: (digits | spaces).count_zeros() }
}

#[inline]
pub fn convert(tokens: [Token; 4]) -> [i32; 4] {
    let fours = |(window, length): Token| {
        let digits = u8x16_sub_sat(load(window), load(subtrahend(length)));
        let twos = u16x8_shr(u16x8_mul(digits, u16x8_splat((10 << 8) + 1)), 8);
        i32x4_dot_i16x8(twos, u32x4_splat((1 << 16) + 100))
    };
    let eights = |a, b| i32x4_dot_i16x8(i16x8_narrow_i32x4(fours(a), fours(b)), u32x4_splat((1 << 16) + 10_000));
    let (first, second) = (eights(tokens[0], tokens[1]), eights(tokens[2], tokens[3]));
    let high = u32x4_shuffle::<0, 2, 4, 6>(first, second);
// Up to 21 hundred million, too large a value sets the sign bit and cannot wrap past it.
let wraps = i32x4_gt(high, u32x4_splat(21));
    let values = u32x4_add(u32x4_mul(high, u32x4_splat(100_000_000)), u32x4_shuffle::<1, 3, 5, 7>(first, second));
    // SAFETY: a vector is four `i32`s of any value.
    unsafe { transmute(v128_or(v128_or(values, wraps), i32x4_shr(values, 31))) }
}
