//! What the vertices are called, and which each mention stands for.

use std::collections::{BTreeMap, BTreeSet};

use super::listing::too_large;
use super::{COUNTINGS, Reader};
use crate::formats::read::Note;
use crate::formats::read::error::{Cause, Refusal, offset, shorten};
use crate::formats::read::legend::Meaning::{Different, FromOne, FromZero, Names as ByName, Same};
use crate::formats::read::legend::{Proposal, Topic};
use crate::formats::read::number::{is_value, natural};
use crate::grid::{Graph, Names, narrow};

pub(super) fn no_such_vertex(name: &str, vertices: u32) -> Refusal<'_> {
    Refusal::new(name, Cause::NoSuchVertex { text: shorten(name), vertices })
}

impl<'a> Reader<'_, 'a> {
    pub fn is_quoted(&self, value: &str) -> bool {
        self.text[..offset(self.text, value)].ends_with(['"', '\''])
    }

    /// Makes the vertices, and gives that of each mention. Numbers count from 1 unless 0 is among them, or unless
    /// `prefers_zero` and they fit so.
    pub fn name_vertices(
        &mut self,
        mentions: &[&'a str],
        size: Option<u32>,
        prefers_zero: bool,
    ) -> Result<Vec<u32>, Refusal<'a>> {
        let declared = &self.listing.declared;
        // Where the vertices are listed by name and the edges give numbers, as for D3, those are places in that list.
        let listed = |&mention: &&'a str| Some(declared.get(natural(mention)? as usize)?.0);
        let by_place: Option<Vec<_>> = mentions.iter().map(listed).collect();
        let by_place = by_place.filter(|_| {
            declared.iter().all(|it| natural(it.0).is_none()) && !mentions.iter().any(|name| self.is_quoted(name))
        });
        let mentions = by_place.as_deref().unwrap_or(mentions);
        let all: Vec<_> = declared.iter().map(|it| it.0).chain(mentions.iter().copied()).collect();
        // Under a size, quotes are how a number is written as a name.
        let numbers = all.iter().map(|&name| natural(name).filter(|_| size.is_none() || !self.is_quoted(name)));
        let mut places = match numbers.collect::<Option<Vec<u32>>>() {
            Some(numbers) => self.by_number(&all, numbers, size, prefers_zero)?,
            None => self.by_name(&all, size)?,
        };
        let labels: Option<Vec<_>> = declared.iter().map(|it| it.1.filter(|label| Graph::is_name(label))).collect();
        let are_distinct =
            |labels: &Vec<&str>| labels.iter().collect::<BTreeSet<_>>().len() == self.graph.vertices as usize;
        if let Some(labels) = labels
            .filter(are_distinct)
            .filter(|labels| places.iter().copied().take(labels.len()).eq(0..self.graph.vertices))
        {
            self.graph.names = Names::Given(labels.into_iter().map(str::to_owned).collect());
        }
        Ok(places.split_off(declared.len()))
    }

    fn by_number(
        &mut self,
        mentions: &[&'a str],
        numbers: Vec<u32>,
        size: Option<u32>,
        prefers_zero: bool,
    ) -> Result<Vec<u32>, Refusal<'a>> {
        let has_zero = numbers.contains(&0) || self.start.and_then(natural) == Some(0);
        let fits_from_zero = prefers_zero && size.is_some_and(|size| !numbers.contains(&size));
        let mut guess = if has_zero || fits_from_zero { FromZero } else { FromOne };
        let largest = (0..numbers.len()).max_by_key(|&nth| numbers[nth]);
        if let Some(largest) =
            largest.filter(|_| size.is_none() && self.legend.given(Topic::Setting, 0, "counting").is_none())
        {
            let mut distinct = numbers.clone();
            distinct.sort_unstable();
            distinct.dedup();
            let missing = numbers[largest].saturating_add(has_zero.into()).saturating_sub(narrow(distinct.len()));
            if missing > 0 && self.listing.declared.is_empty() {
                let doubt = Refusal::new(mentions[largest], Cause::VertexGaps { missing });
                return Err(doubt.offering(Proposal::each("counting", &[ByName, guess])));
            }
            guess = if missing > 0 { ByName } else { guess };
        }
        let first = match self.legend.setting("counting", guess, &COUNTINGS) {
            ByName => return self.by_name(mentions, size),
            counting => u32::from(counting == FromOne),
        };
        if let Some(nth) =
            numbers.iter().position(|number| number.wrapping_sub(first) >= size.unwrap_or(Graph::MAX_SIZE))
        {
            let fault = size
                .or((numbers[nth] == 0).then_some(0))
                .map_or_else(|| too_large(mentions[nth]), |size| no_such_vertex(mentions[nth], size));
            return Err(fault.offering(Proposal::each("counting", &[ByName])));
        }
        let places: Vec<u32> = numbers.into_iter().map(|number| number - first).collect();
        self.graph.vertices = size.or(places.iter().max().map(|last| last + 1)).unwrap_or(0);
        self.graph.names = Names::From(first);
        Ok(places)
    }

    /// Where the size gives more vertices than are named, the others have no edge, and are named by their places.
    fn by_name(&mut self, mentions: &[&'a str], size: Option<u32>) -> Result<Vec<u32>, Refusal<'a>> {
        let (mut known, mut folded) = (BTreeMap::new(), BTreeMap::new());
        let (mut names, mut places, mut case) = (Vec::new(), Vec::new(), None);
        // One word among numbers is a slip of the hand, and no reason to take them all for names.
        let is_number = |name: &str| natural(name).is_some();
        let is_mostly_numbers =
            2 * mentions.iter().filter(|name| is_number(name) && !self.is_quoted(name)).count() > mentions.len();
        for &name in mentions {
            if let Some(&place) = known.get(name) {
                places.push(place);
                continue;
            }
            let is_slip = !is_number(name)
                && !self.is_quoted(name)
                && (is_mostly_numbers || name.contains(|c: char| c.is_ascii_digit()) && is_value(name));
            if !Graph::is_name(name) || is_slip {
                return Err(Refusal::new(name, Cause::NotAVertex { text: shorten(name) }));
            }
            let mut place = narrow(names.len());
            let twin = *folded.entry(name.to_lowercase()).or_insert(place);
            if twin != place && case.is_none() {
                let doubt = Refusal::new(name, Cause::CaseOnly { text: shorten(name) });
                case = Some(self.legend.demand(Topic::Setting, "case", &[Same, Different], doubt)?);
            }
            if twin != place && case == Some(Same) {
                place = twin;
            } else if let Some(size) = size.filter(|&size| place >= size) {
                return Err(no_such_vertex(name, size));
            } else {
                names.push(name.to_owned());
            }
            known.insert(name, place);
            places.push(place);
        }
        let spare =
            (names.len() + 1..).map(|place| format!("V{place}")).filter(|name| !known.contains_key(name.as_str()));
        let missing = (size.unwrap_or(0) as usize).saturating_sub(names.len());
        names.extend(spare.take(missing).collect::<Vec<_>>());
        (self.graph.vertices, self.graph.names) = (narrow(names.len()), Names::Given(names));
        self.notes.push(Note::VerticesNamed);
        Ok(places)
    }
}
