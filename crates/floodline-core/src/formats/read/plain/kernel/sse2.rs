//! The kernels in SSE2, which every x86-64 processor has.
#![expect(unsafe_code, reason = "SIMD kernels, held equal to their scalar twins")]

use std::arch::x86_64::{
    __m128i, _mm_add_epi8, _mm_add_epi32, _mm_castps_si128, _mm_castsi128_ps, _mm_cmpeq_epi8, _mm_cmplt_epi8,
    _mm_cvtsi128_si32, _mm_extract_epi16, _mm_madd_epi16, _mm_cmpgt_epi32, _mm_movemask_epi8, _mm_mullo_epi16,
    _mm_or_si128, _mm_packs_epi32, _mm_sad_epu8, _mm_set1_epi8, _mm_set1_epi16, _mm_set1_epi32, _mm_setzero_si128,
    _mm_shuffle_ps, _mm_slli_epi32, _mm_srai_epi32, _mm_srli_epi16, _mm_subs_epu8, _mm_prefetch, _MM_HINT_T0,
};
use std::mem::transmute;

use super::{BLOCK, Classes, Token, subtrahend};

#[inline]
fn load(bytes: &[u8; 16]) -> __m128i {
    // SAFETY: both types are 16 bytes of any value.
    unsafe { transmute(*bytes) }
}

#[inline]
pub fn classify(block: &[u8; BLOCK]) -> Classes {
    // SAFETY: SSE2 is part of x86-64.
    unsafe {
        let mut digits = 0;
        // Each lane starts at its four bytes, and a match adds -1.
        let mut others = _mm_set1_epi8(4);
        for (place, bytes) in block.as_chunks().0.iter().enumerate() {
            let bytes = load(bytes);
            // The only comparison is signed, so move `0` to -128 first.
            let is_digit = _mm_cmplt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(0x50)), _mm_set1_epi8(i8::MIN + 10));
            let is_space = _mm_cmpeq_epi8(bytes, _mm_set1_epi8(b' '.cast_signed()));
            digits |= u64::from(_mm_movemask_epi8(is_digit).cast_unsigned()) << (16 * place);
            others = _mm_add_epi8(others, _mm_or_si128(is_digit, is_space));
        }
        let halves = _mm_sad_epu8(others, _mm_setzero_si128());
        Classes { digits, others: (_mm_cvtsi128_si32(halves) + _mm_extract_epi16::<4>(halves)).cast_unsigned() }
    }
}

#[inline]
pub fn convert(tokens: [Token; 4]) -> [i32; 4] {
    // SAFETY: SSE2 is part of x86-64, and a vector is four `i32`s of any value.
    unsafe {
        let fours = |(window, length): Token| {
            let digits = _mm_subs_epu8(load(window), load(subtrahend(length)));
            let twos = _mm_srli_epi16::<8>(_mm_mullo_epi16(digits, _mm_set1_epi16((10 << 8) + 1)));
            _mm_madd_epi16(twos, _mm_set1_epi32((1 << 16) + 100))
        };
        let eights = |a, b| {
            _mm_castsi128_ps(_mm_madd_epi16(_mm_packs_epi32(fours(a), fours(b)), _mm_set1_epi32((1 << 16) + 10_000)))
        };
        let (first, second) = (eights(tokens[0], tokens[1]), eights(tokens[2], tokens[3]));
        let high = _mm_castps_si128(_mm_shuffle_ps::<0b10_00_10_00>(first, second));
        let low = _mm_castps_si128(_mm_shuffle_ps::<0b11_01_11_01>(first, second));
        // Up to 21 hundred million, too large a value sets the sign bit and cannot wrap past it.
        let wraps = _mm_cmpgt_epi32(high, _mm_set1_epi32(21));
        // There is no 32-bit multiplication, but 10⁸ = 625 · 625 · 2⁸.
        let factor = _mm_set1_epi32(625);
        let values = _mm_add_epi32(_mm_slli_epi32::<8>(_mm_madd_epi16(_mm_mullo_epi16(high, factor), factor)), low);
        transmute(_mm_or_si128(_mm_or_si128(values, wraps), _mm_srai_epi32::<31>(values)))
    }
}

#[inline]
pub fn prefetch(text: &[u8], place: usize) {
    if let Some(byte) = text.get(place) {
        // SAFETY: SSE is part of x86-64, and a hint changes no value.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(byte).cast()) }
    }
}
