//! The answer so far about rising routes, which may begin on any cell.

use num_bigint::BigUint;

use crate::collections::Counts;
use crate::grid::Count;
use crate::space::Slope;
use crate::trace::{Label, Outcome, Structure, Tallied};

/// The sum of the cells' counts, or the largest of their lengths.
#[derive(Clone)]
pub(super) struct Climbs {
    slope: Slope,
    /// As it is shown.
    pub total: Count,
    /// The sum with all its digits. A cell adds to it before its own digits are released.
    exact: BigUint,
    /// The index of the first cell that had the largest length.
    pub longest: Option<usize>,
}

impl Climbs {
    pub fn new(slope: Slope) -> Self {
        Self { slope, total: Count::ZERO, exact: BigUint::ZERO, longest: None }
    }

    /// To be called once for each cell, as soon as its count is complete.
    pub fn keep_digits(&mut self, counts: &Counts, index: usize) {
        if self.slope == Slope::AllClimbs {
            counts.add_into(&mut self.exact, index);
        }
    }

    /// To be called once for each cell, when the pseudocode takes its count into the answer.
    pub fn include(&mut self, counts: &Counts, index: usize) {
        match (self.slope, self.total, counts.get(index)) {
            (Slope::AllClimbs, total, count) => self.total = total.plus(count),
            (Slope::LongestClimb, Count::Exact(longest), Count::Exact(length)) if length > longest => {
                (self.total, self.longest) = (Count::Exact(length), Some(index));
            }
            _ => {}
        }
    }

    pub fn outcome(&self) -> Outcome {
        match (self.slope, self.total) {
            (Slope::LongestClimb, Count::Exact(length)) => Outcome::Value(length.try_into().ok()),
            _ => Outcome::Count(self.exact.clone()),
        }
    }

    pub fn structure(&self) -> Option<Structure> {
        let of = match self.slope {
            Slope::Downhill => return None,
            Slope::AllClimbs => Tallied::Routes,
            Slope::LongestClimb => Tallied::LongestRoute,
        };
        Some(Structure::Total { of, value: Some(Label::Count(self.total)) })
    }
}
