//! What is kept of the runs on one input, to hold against those on others.

use std::collections::{BTreeMap, BTreeSet};

use super::trail::Trails;
use crate::record::History;

/// For each part of a condition, by its site, the first positions at which it is false and at which it is true.
pub(crate) struct Outcomes(pub(super) BTreeMap<u32, [Option<u32>; 2]>);

impl Outcomes {
    pub fn new(history: &History) -> Self {
        let mut firsts = BTreeMap::<_, [Option<u32>; 2]>::new();
        for (position, step) in (1..).zip(&history.steps) {
            for part in &history.parts[step.parts.start as usize..step.parts.end as usize] {
                firsts.entry(part.site).or_default()[usize::from(part.holds)].get_or_insert(position);
            }
        }
        Self(firsts)
    }

    pub(super) fn first(&self, site: u32, holds: bool) -> Option<u32> {
        self.0.get(&site)?[usize::from(holds)]
    }
}

/// An input on which the user's program has run to its end.
pub(crate) struct Example {
    pub is_agreed: bool,
    pub output: String,
    pub expected: String,
    pub steps: u32,
    pub outcomes: Outcomes,
    /// The user's and the accepted program's, if there is one.
    pub trails: Option<[Trails; 2]>,
}

/// So many different right outputs show that an offset is no chance.
const LEAST_OFFSETS: usize = 4;

pub(super) fn count_different<T: Ord>(items: impl Iterator<Item = T>) -> usize {
    items.collect::<BTreeSet<_>>().len()
}

/// What the user's answer always exceeds the right one by where they differ, and on how many inputs.
pub(crate) fn offset(here: &Example, examples: &[Example]) -> Option<(i32, usize)> {
    let excess = |it: &Example| it.output.trim().parse::<i32>().ok()?.checked_sub(it.expected.trim().parse().ok()?);
    let by = excess(here)?;
    let differing = || examples.iter().filter(|it| !it.is_agreed);
    let is_varied = count_different(differing().map(|it| it.expected.trim())) >= LEAST_OFFSETS;
    (is_varied && differing().all(|it| excess(it) == Some(by))).then(|| (by, differing().count()))
}
