//! What is done with a difference: it is made smaller, and then tried for what is special about it.

use std::collections::BTreeSet;

use floodline_shape::{AssumptionKind, Shape, Size};

use super::super::outputs::hash_of;
use super::super::pair::Outcome;
use super::super::{Party, Pursuit};
use super::{Lead, Search};
use crate::record::Exit;

/// Neither begins a run once the programs have taken so long at it.
const SHRINKING_SECONDS: f64 = 1.5;
const LARGE_SHRINKING_SECONDS: f64 = 12.0;
const LARGE_BYTES: usize = 10_000;
const MOST_SHRINKING_RUNS: usize = 1500;
const MOST_SHRINKING_BYTES: usize = 40 << 20;
/// Something is special if they differ on so many of a few inputs with it, and on none of many without it.
const SPECIAL_DIFFERENCES: u32 = 4;
const SPECIAL_INPUTS: u32 = 16;
const ORDINARY_INPUTS: u32 = 60;

impl Search {
    /// An endless loop is shrunk under a short limit, and must then still fail under the full one.
    pub(super) async fn shrunk(&mut self, shape: &Shape, first: Lead) -> Lead {
        let is_stopped = first.difference.mine.ending == Exit::TimedOut;
        self.pair.is_large = first.difference.input.len() > LARGE_BYTES;
        // A smaller input would only hide that it is slow.
        if is_stopped && self.pair.is_large {
            return first;
        }
        let mut lead = first.clone();
        self.pair.is_hasty = is_stopped;
        self.shrink(shape, &mut lead).await;
        self.pair.is_hasty = false;
        let is_in_doubt = is_stopped && lead.input != first.input;
        if is_in_doubt && self.pair.run(Party::Mine, &lead.difference.input).await.ending != Exit::TimedOut {
            first
        } else {
            lead
        }
    }

    /// Keeps each edit after which they differ in the same way, and which breaks no further assumption.
    async fn shrink(&mut self, shape: &Shape, lead: &mut Lead) {
        let Some(mut input) = lead.input.clone() else { return };
        self.pair.pursuit = Pursuit::Shrinking;

        let deadline = self.pair.seconds + if self.pair.is_large { LARGE_SHRINKING_SECONDS } else { SHRINKING_SECONDS };
        let mut seen = BTreeSet::new();
        let mut bytes = 0;
        let mut edits = shape.edits(&input);
        let mut next = 0;
        let mut failures = 0;
        while failures < edits.len()
            && seen.len() < MOST_SHRINKING_RUNS
            && bytes < MOST_SHRINKING_BYTES
            && self.pair.seconds < deadline
        {
            next %= edits.len();
            bytes += lead.difference.input.len();
            let is_no_worse = |broken: &[usize]| broken.iter().all(|index| lead.broken.contains(index));
            if let Some(smaller) = shape.edited(&input, &edits[next])
                && shape.validate(&smaller).is_ok_and(|broken| is_no_worse(&broken))
                && let text = shape.write(&smaller)
                && seen.insert(hash_of(&text))
                && let Outcome::Differed(difference) = self.pair.compare(&text).await
                && difference.mine.ending == lead.difference.mine.ending
                && difference.may_both_be_right <= lead.difference.may_both_be_right
                && let Some(found) = Self::lead(shape, smaller.clone(), difference)
                && is_no_worse(&found.broken)
            {
                lead.broken.retain(|index| found.broken.contains(index));
                lead.difference = found.difference;
                input = smaller;
                edits = shape.edits(&input);
                failures = 0;
            } else {
                next += 1;
                failures += 1;
            }
        }
        lead.input = Some(input);
    }

    /// Tries each corner case that the input is: first inputs that are one too, and then inputs that are not.
    pub(super) async fn find_special(&mut self, shape: &Shape, lead: &mut Lead) {
        let Some(input) = lead.input.as_ref().filter(|_| lead.difference.mine.ending != Exit::TimedOut) else { return };
        self.pair.pursuit = Pursuit::Explaining;
        self.pair.is_large = false;
        let deadline = self.pair.seconds + SHRINKING_SECONDS;
        for candidate in shape.corner_cases() {
            let Some(probe) = shape.with_assumptions(&[candidate]) else { continue };
            // The input keeps all the others, so whatever it breaks is the new one.
            let found = Self::lead(&probe, input.clone(), lead.difference.clone());
            let Some(&index) = found.as_ref().and_then(|found| found.broken.first()) else { continue };
            let breaking = (probe.assumptions()[index].kind != AssumptionKind::Answer).then_some(index);
            let mut differences = 0;
            let mut agreements = 0;
            for nth in 0..SPECIAL_INPUTS + ORDINARY_INPUTS {
                let is_corner = nth < SPECIAL_INPUTS;
                if self.pair.seconds > deadline || (!is_corner && differences < SPECIAL_DIFFERENCES) {
                    break;
                }
                let size = Size::UpTo((4 + nth % 5).into());
                let Some(other) = probe.generate(&mut self.random, size, breaking.filter(|_| is_corner)) else {
                    continue;
                };
                match self.pair.compare(&probe.write(&other)).await {
                    Outcome::Agreed(output) => {
                        agreements += u32::from(!is_corner && probe.broken_by_answer(&output).is_empty());
                    }
                    Outcome::Differed(difference) => match Self::lead(&probe, other, difference).map(|it| it.broken) {
                        Some(broken) if broken.contains(&index) => differences += 1,
                        Some(broken) if broken.is_empty() => {
                            agreements = 0;
                            break;
                        }
                        _ => {}
                    },
                    Outcome::Dropped => {}
                }
            }
            if agreements >= ORDINARY_INPUTS / 2 && self.pair.seconds <= deadline {
                lead.difference.special = Some(probe.assumptions()[index].clone());
                return;
            }
        }
    }
}
