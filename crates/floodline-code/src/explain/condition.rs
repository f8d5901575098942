//! Finds a condition in the user's program that tells the inputs on which it fails from all the others.

use super::example::{Example, count_different};

/// It takes so many other inputs of each kind.
const LEAST_AGREED: usize = 10;
const LEAST_DIFFERING: usize = 3;
/// So many of the agreed ones must have runs as long as this one, or else it is only size that tells them apart.
const LEAST_AS_LONG: usize = 3;

/// A part of a condition, which has an outcome just on the inputs that differ, or else just on those that do not.
pub(crate) struct Telltale {
    pub position: u32,
    pub site: u32,
    /// What it is at that position.
    pub holds: bool,
    /// Whether it tells by being that every time, and not by being that at all.
    pub is_always: bool,
}

/// The earliest on this input.
pub(crate) fn telltale(here: &Example, examples: &[Example]) -> Option<Telltale> {
    let (agreed, differing): (Vec<_>, Vec<_>) = examples.iter().partition(|it| it.is_agreed);
    // Otherwise a condition may only tell one output from another.
    let is_output_no_guide = count_different(agreed.iter().map(|it| &it.output)) > 1
        && (agreed.iter().any(|it| it.output == here.output) || differing.iter().any(|it| it.output != here.output));
    let as_long = agreed.iter().filter(|it| it.steps >= here.steps).count();
    if agreed.len() < LEAST_AGREED
        || differing.len() < LEAST_DIFFERING
        || as_long < LEAST_AS_LONG
        || !is_output_no_guide
    {
        return None;
    }
    let mut found = Vec::new();
    for (&site, holds) in here.outcomes.0.keys().flat_map(|site| [(site, false), (site, true)]) {
        let Some(position) = here.outcomes.first(site, holds) else { continue };
        let count =
            |runs: &[&Example], holds| runs.iter().filter(|it| it.outcomes.first(site, holds).is_some()).count();
        if count(&differing, holds) < differing.len() {
            continue;
        }
        let is_always = here.outcomes.first(site, !holds).is_none() && count(&differing, !holds) == 0;
        let otherwise = count(&agreed, !holds);
        let tells = if is_always {
            otherwise == agreed.len()
        } else {
            count(&agreed, holds) == 0 && 2 * otherwise >= agreed.len()
        };
        found.extend(tells.then_some(Telltale { position, site, holds, is_always }));
    }
    found.into_iter().min_by_key(|it| it.position)
}
