//! Finds where one of a program's trails parts from the accepted program's trail that it otherwise follows.
//!
//! Two right programs differ in many harmless ways. So a parting counts only if the two trails are alike on most inputs
//! with equal outputs, and part on those with different ones.

use super::example::{Example, count_different};
use super::trail::{Aspect, Mark, NO_KEYS, Trail, TrailName, Trails, with_word};
use crate::record::Record;

/// Two trails follow each other if they are alike in so many different ways where the outputs agree,
const LEAST_ALIKE: usize = 4;
/// part on at most so many in a hundred of those inputs (fewer, if it is only in their order),
const MOST_HARMLESS_PERCENT: usize = 60;
const MOST_REORDERED_PERCENT: usize = 15;
/// and part on at least so many in a hundred of the others.
const LEAST_TELLING_PERCENT: usize = 80;
/// Programs that have so many in a hundred of their expressions in common are versions of one program.
const LEAST_SHARED_PERCENT: usize = 75;

/// The step at which two trails part.
pub(crate) struct Parting<'a> {
    pub names: [&'a TrailName; 2],
    /// The position of the user's step that has no match, or else of the step before the one that is lacking.
    pub position: u32,
    pub is_lacking: bool,
    /// The position in the accepted program's run of its step that has no match.
    pub other: Option<u32>,
    /// The position by which it has come about. A step that is lacking might have come at any time before the next.
    pub by: u32,
    way: Way,
}

/// The marks of the user's trail and the other that have no match, and how far along the trails that is.
struct Split {
    marks: [Option<Mark>; 2],
    index: usize,
}

/// The earlier say more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    /// The user's trail has a mark that the other has nowhere.
    Extra,
    /// The other way round.
    Lacking,
    /// They differ, mark for mark.
    Order,
}

struct Pairing<'a> {
    names: [&'a TrailName; 2],
    way: Way,
}

impl<'n> Pairing<'n> {
    /// Namesakes in two versions of one program need only begin alike.
    fn parting(&self, runs: &[Trails; 2], examples: &[Example], are_namesakes: bool) -> Option<Parting<'n>> {
        let split = self.split(runs)?;
        let [own, other] = self.trails(runs);
        let most_harmless = if own.set == other.set { MOST_REORDERED_PERCENT } else { MOST_HARMLESS_PERCENT };
        let is_matched = (are_namesakes && split.index > 0)
            || (own.marks.iter().any(|mark| other.has(mark)) && self.is_followed(examples, split.index, most_harmless));
        let index = self.own_mark(runs, &split).filter(|_| is_matched && self.is_telling(examples))?;
        let is_lacking = split.marks[0].is_none();
        Some(Parting {
            names: self.names,
            position: own.marks[index].position,
            is_lacking,
            other: split.marks[1].map(|mark| mark.position),
            by: own.marks.get(index + usize::from(is_lacking)).map_or(u32::MAX, |mark| mark.position),
            way: self.way,
        })
    }

    fn trails<'a>(&self, runs: &'a [Trails; 2]) -> [&'a Trail; 2] {
        [0, 1].map(|side| runs[side].get(self.names[side]))
    }

    /// Nothing is said to be absent from a run that was cut short.
    fn split(&self, runs: &[Trails; 2]) -> Option<Split> {
        let [own, other] = self.trails(runs);
        let split = match self.way {
            Way::Extra => {
                let index = own.marks.iter().position(|mark| !other.has(mark)).filter(|_| !runs[1].is_cut)?;
                let mark = own.marks[index];
                let instead =
                    other.marks.iter().find(|it| mark.keys != NO_KEYS && it.keys == mark.keys && !own.has(it));
                Split { marks: [Some(mark), instead.copied()], index }
            }
            Way::Lacking => {
                let index = other.marks.iter().position(|mark| !own.has(mark))?;
                Split { marks: [None, Some(other.marks[index])], index }
            }
            Way::Order => {
                let index = own.shared_length(other);
                Split { marks: [own, other].map(|trail| trail.marks.get(index).copied()), index }
            }
        };
        let is_known = |side: usize| split.marks[side].is_some() || !runs[side].is_cut;
        (split.marks.iter().any(Option::is_some) && is_known(0) && is_known(1)).then_some(split)
    }

    /// What both trails are, if they are alike.
    fn digest(&self, runs: &[Trails; 2]) -> Option<u64> {
        let [own, other] = self.trails(runs).map(|trail| trail.digest(self.way == Way::Order));
        (own == other).then_some(own)
    }

    /// Whether the trails are usually alike where the outputs are, and at least once beyond the `index`th mark.
    fn is_followed(&self, examples: &[Example], index: usize, most_percent: usize) -> bool {
        let agreed = || runs_of(examples, true);
        let alike: Vec<_> = agreed().filter_map(|(it, runs)| Some((it, runs, self.digest(runs)?))).collect();
        count_different(alike.iter().map(|it| it.2)) >= LEAST_ALIKE
            // Two searches may be alike only where neither ends early, as when there is no route.
            && count_different(alike.iter().map(|it| &it.0.output)) > 1
            && alike.iter().any(|it| self.trails(it.1)[0].marks.len() > index)
            && 100 * agreed().filter(|(_, runs)| self.split(runs).is_some()).count() <= most_percent * agreed().count()
    }

    fn is_telling(&self, examples: &[Example]) -> bool {
        let differing = || runs_of(examples, false);
        100 * differing().filter(|(_, runs)| self.digest(runs).is_none()).count()
            >= LEAST_TELLING_PERCENT * differing().count()
    }

    /// The index of the user's mark that has no match. Where one is lacking, that of the match for the mark before.
    fn own_mark(&self, runs: &[Trails; 2], split: &Split) -> Option<usize> {
        let [own, other] = self.trails(runs);
        match (split.marks[0], split.index.checked_sub(1)) {
            (Some(_), _) => Some(split.index),
            (None, None) => own.marks.first().map(|_| 0),
            (None, Some(before)) if self.way == Way::Order => Some(before),
            (None, Some(before)) => {
                let is_match = |mark: &Mark| mark.whole == other.marks[before].whole;
                let count = other.marks[..=before].iter().filter(|mark| is_match(mark)).count();
                let matched = (0..own.marks.len()).filter(|&index| is_match(&own.marks[index])).take(count).last();
                matched.max(own.shared_length(other).checked_sub(1))
            }
        }
    }
}

fn runs_of(examples: &[Example], is_agreed: bool) -> impl Iterator<Item = (&Example, &[Trails; 2])> {
    examples.iter().filter(move |it| it.is_agreed == is_agreed).filter_map(|it| Some((it, it.trails.as_ref()?)))
}

/// Whether one of the user's trails mostly ends in its answer. That such a one parts says no more than the outputs do.
fn is_answer(name: &TrailName, examples: &[Example]) -> bool {
    let ends_in_answer = |(example, runs): &(&Example, &[Trails; 2])| {
        let last = runs[0].get(name).marks.last().filter(|mark| mark.keys == NO_KEYS || name.0 == Aspect::Returns);
        let answer = example.output.split_whitespace().last().map(|word| with_word(NO_KEYS, word));
        last.map(|mark| mark.value) == answer
    };
    let is_usual = 3 * runs_of(examples, true).filter(ends_in_answer).count() > runs_of(examples, true).count();
    name.0 != Aspect::Takes && is_usual
}

/// Whether one is an edit of the other, so that a name means the same in both.
pub(crate) fn are_versions(records: [&Record; 2]) -> bool {
    let [own, other] = records.map(|record| {
        let texts = record.sites.iter().map(|site| [site.text.clone(), site.pieces.concat()].concat());
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>()
    });
    100 * own.iter().filter(|text| other.contains(text)).count() >= LEAST_SHARED_PERCENT * own.len().max(other.len())
}

/// The earliest in the user's and the accepted program's `runs`.
pub(crate) fn first_parting<'a>(
    runs: &'a [Trails; 2],
    examples: &[Example],
    are_versions: bool,
) -> Option<Parting<'a>> {
    let is_put = |name: &TrailName| matches!(name.0, Aspect::Places | Aspect::Puts);
    let mut found = Vec::new();
    for own in runs[0].all.keys().filter(|own| !is_answer(own, examples)) {
        let has_namesake = are_versions && runs[1].all.contains_key(own);
        let may_match = |other: &&TrailName| {
            if has_namesake { own == *other } else { own.0 == other.0 || (is_put(own) && is_put(other)) }
        };
        for other in runs[1].all.keys().filter(may_match) {
            let ways = [Way::Extra, Way::Lacking, Way::Order].map(|way| Pairing { names: [own, other], way });
            found.extend(ways.iter().filter_map(|pairing| pairing.parting(runs, examples, has_namesake)));
        }
    }
    found.into_iter().min_by_key(|it| (it.by, it.way, it.other.is_none(), it.position))
}
