//! The numbers that steps, labels and answers are made of.

use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

/// A height or a cost, in the units that the grid was written in.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "number"))]
pub struct Number(f64);

impl Number {
    /// `units` counted in the last of `decimals` places.
    #[expect(clippy::cast_precision_loss, reason = "only shown, and exact up to 2^53")]
    pub(crate) fn new(units: i64, decimals: u8) -> Self {
        Self(if decimals == 0 { units as f64 } else { units as f64 / f64::from(10u32.pow(decimals.into())) })
    }

    /// Any number, such as one that a user's program has stored.
    #[must_use]
    pub fn of(value: f64) -> Self {
        Self(value)
    }

    /// The value.
    #[must_use]
    pub fn get(self) -> f64 {
        self.0
    }
}

impl Serialize for Number {
    #[expect(clippy::cast_possible_truncation, reason = "checked to be whole and small")]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Whole numbers print as 4, not 4.0.
        let is_whole = self.0.fract() == 0.0 && self.0.abs() < 9e15;
        if is_whole { serializer.serialize_i64(self.0 as i64) } else { serializer.serialize_f64(self.0) }
    }
}

/// A number of routes as a step or a label shows it. Its text is `"120"` or `"≈2.7e22"`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub enum Count {
    /// A count that fits 64 bits.
    Exact(u64),
    /// The base-10 logarithm of a larger count, which a plain `f64` could not hold.
    Magnitude(f64),
}

impl Count {
    pub(crate) const ZERO: Self = Self::Exact(0);
    pub(crate) const ONE: Self = Self::Exact(1);

    /// The base-10 logarithm, and −∞ for 0.
    #[expect(clippy::cast_precision_loss, reason = "a magnitude is approximate")]
    pub(crate) fn log10(self) -> f64 {
        match self {
            Self::Exact(count) => (count as f64).log10(),
            Self::Magnitude(log10) => log10,
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        match (self, other) {
            (count, Self::ZERO) | (Self::ZERO, count) => count,
            (Self::Exact(a), Self::Exact(b)) if a.checked_add(b).is_some() => Self::Exact(a + b),
            _ => {
                let (a, b) = (self.log10(), other.log10());
                Self::Magnitude(a.max(b) + (1.0 + ten_to_the(-(a - b).abs())).log10())
            }
        }
    }

    pub(crate) fn times(self, other: Self) -> Self {
        match (self, other) {
            (_, Self::ZERO) | (Self::ZERO, _) => Self::ZERO,
            (Self::Exact(a), Self::Exact(b)) if a.checked_mul(b).is_some() => Self::Exact(a * b),
            _ => Self::Magnitude(self.log10() + other.log10()),
        }
    }
}

/// 10 to the `power`.
fn ten_to_the(power: f64) -> f64 {
    (power * std::f64::consts::LN_10).exp()
}

impl fmt::Display for Count {
    #[expect(clippy::cast_possible_truncation, reason = "two digits and an exponent of a few thousand")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exact(count) => write!(f, "{count}"),
            Self::Magnitude(log10) => {
                let (tenths, exponent) = match ((ten_to_the(log10.fract()) * 10.0).round() as i32, log10 as i32) {
                    (100, exponent) => (10, exponent + 1),
                    rounded => rounded,
                };
                write!(f, "≈{}.{}e{exponent}", tenths / 10, tenths % 10)
            }
        }
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A count of any size. Its text is all of its digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BigCount(pub(crate) BigUint);

impl From<u64> for BigCount {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl fmt::Display for BigCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_past_64_bits_become_magnitudes() {
        assert_eq!(Count::Exact(u64::MAX).plus(Count::Exact(u64::MAX)).to_string(), "≈3.7e19");
        assert_eq!(Count::Magnitude(600.9999).to_string(), "≈1.0e601");
        assert_eq!(Count::Magnitude(600.0).times(Count::ZERO), Count::ZERO);
    }
}
