//! A scene at one cell for each pixel, which is all that an image is painted from.
//!
//! So the cost of a picture follows the pixels, not the cells, and a picture can be kept without its run.

use std::ops::Range;

use floodline_core::Number;

use crate::ink::Ink;

/// A number that a sample may have. It is the bits of an `f32`, so that two without one are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure(u32);

impl Figure {
    pub const NONE: Self = Self(f32::NAN.to_bits());

    #[expect(clippy::cast_possible_truncation, reason = "it only picks a shade")]
    pub fn new(number: f64) -> Self {
        if number.is_nan() { Self::NONE } else { Self((number as f32).to_bits()) }
    }

    /// An integer that is in the same order as the numbers, and can be compared four at a time.
    pub fn rank(self) -> i32 {
        flip_if_negative(self.0.cast_signed())
    }

    pub fn of_rank(rank: i32) -> Self {
        Self(flip_if_negative(rank).cast_unsigned())
    }

    /// NaN if there is none.
    pub fn get(self) -> f32 {
        f32::from_bits(self.0)
    }
}

fn flip_if_negative(bits: i32) -> i32 {
    bits ^ (bits >> 31 & i32::MAX)
}

/// Row by row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Samples {
    pub inks: Vec<Ink>,
    /// A settled cell's number, the depth of the water on a flooded one, or the heat of one whose colour goes by that.
    pub figures: Vec<Figure>,
    pub level: Option<Number>,
}

impl Samples {
    pub fn differs_from(&self, other: &Self, range: Range<usize>) -> bool {
        any_differs(&self.inks[range.clone()], &other.inks[range.clone()])
            || any_differs(&self.figures[range.clone()], &other.figures[range])
    }

    /// How many lie on the frontier.
    pub fn frontier(&self) -> usize {
        self.inks.iter().filter(|ink| ink.is_frontier()).count()
    }
}

/// With no early return, this is compiled to SIMD.
fn any_differs<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    a.iter().zip(b).map(|(a, b)| a != b).fold(false, |differs, here| differs | here)
}
