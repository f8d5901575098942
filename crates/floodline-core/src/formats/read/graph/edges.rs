//! A list of edges, or of unions and finds.
//!
//! The size may be `V E` on one line or two, `V E start`, or `V` alone. A line with the start may follow it, or end the
//! list; there it may name a goal too, which no problem here needs.

use std::ops::Range;

use super::lines::OPERATIONS;
use super::listing::{FROM_NAMES, Listing, Rows, TO_NAMES, WEIGHT_NAMES};
use super::{Reader, SIZE_NAMES};
use crate::formats::read::error::{Cause, Refusal};
use crate::formats::read::legend::Meaning::{
    Edges, Find, From, Goal, Operation, Start, To, Union, Unused, Vertices, Weight,
};
use crate::formats::read::legend::{Meaning, Proposal, Topic, key_of};
use crate::formats::read::loose::Loose;
use crate::formats::read::number::{is_value, natural};
use crate::formats::read::prose::is_any;
use crate::formats::read::{Format, Layout, Note};
use crate::grid::{Query, narrow};

/// More different words than this in a column are no operations.
const MOST_OPERATIONS: usize = 4;
const INDEX_NAMES: &[&str] = &["", "id", "index", "no", "#", "번호"];

pub(in crate::formats::read) fn column_meanings(layout: Layout) -> &'static [Meaning] {
    if layout == Layout::Pairs { &[From, To, Weight, Operation, Unused] } else { &[From, To, Weight, Unused] }
}

fn is_natural(value: &str) -> bool {
    natural(value).is_some()
}

/// A word that says what to do makes a row no wider.
fn width(row: &[&str]) -> usize {
    row.len() - usize::from(row.first().is_some_and(|first| is_any(first, OPERATIONS)))
}

fn is_lone_vertex(row: &[&str]) -> bool {
    row.len() == 1
}

/// How many rows at the top hold one number each and count up, as a list of the vertices does.
fn listed_vertices(listing: &Listing<'_>) -> usize {
    let lone = || listing.from(0).map_while(|row| natural(row.first().filter(|_| row.len() == 1)?));
    let counts_up = lone().zip(lone().next().unwrap_or(0)..=u32::MAX).all(|(number, expected)| number == expected);
    if counts_up && lone().next() <= Some(1) && lone().count() > 1 { lone().count() } else { 0 }
}

/// A first line as wide as an edge is a size only if the rest fits it.
pub(super) fn has_size(listing: &Listing<'_>) -> bool {
    let is_size =
        |number: &Loose<'_>| is_any(number.name, SIZE_NAMES) || (number.name.is_empty() && is_natural(number.text));
    if listing.array.is_some() || listing.rows == Rows::Edges || listing.loose.iter().any(is_size) {
        return listing.loose.iter().any(is_size);
    }
    let head = listing.row(0).iter().map(|value| natural(value)).collect::<Option<Vec<_>>>();
    let Some(numbers) = head.filter(|_| listing.header.is_empty() && !listing.is_two_way(0)) else { return false };
    let fits = |vertices: u32, edges: u32| {
        let mut ends = listing
            .from(1)
            .flat_map(|row| row.iter().skip(row.len() - width(row)).take(2))
            .filter_map(|end| natural(end));
        let count = listing.from(1).filter(|row| row.len() > 1);
        let counts = [count.clone().count(), count.filter(|row| !is_any(row[0], &["find", "?"])).count()];
        vertices > 0 && counts.contains(&(edges as usize)) && ends.all(|end| end <= vertices)
    };
    match numbers[..] {
        [_] => listed_vertices(listing) == 0,
        [vertices, edges] => {
            listing.from(1).any(|row| row.len() != 2) || (listing.len(), edges) == (1, 0) || fits(vertices, edges)
        }
        [vertices, edges, start] => edges > 0 && start <= vertices && fits(vertices, edges),
        [vertices, edges, ..] => listing.row(1).len() < numbers.len() && fits(vertices, edges),
        [] => false,
    }
}

/// The rows that hold edges, and what the numbers round them say.
struct Frame<'a> {
    rows: Range<usize>,
    size: Option<u32>,
    stated_edges: Option<&'a str>,
}

impl<'a> Reader<'_, 'a> {
    fn frame(&mut self, has_size: bool) -> Result<Frame<'a>, Refusal<'a>> {
        let listing = self.listing;
        let (mut rows, mut numbers, mut guesses) = (0..listing.len(), Vec::new(), Vec::new());
        if has_size
            && listing.array.is_none()
            && listing.rows != Rows::Edges
            && listing.loose.iter().all(|it| !is_any(it.name, SIZE_NAMES))
        {
            let is_more = |row: &[&str]| matches!(row, [number] if is_natural(number) && !self.is_quoted(number));
            while rows.start == 0 || (is_more(listing.row(rows.start)) && numbers.len() < 4) {
                numbers.extend(listing.row(rows.start).iter().copied().map(Loose::bare));
                rows.start += 1;
            }
            if numbers.is_empty() || !numbers.iter().all(|number| is_natural(number.text)) {
                return Err(Refusal::new(&self.data[..0], Cause::BadHeader));
            }
            guesses.extend([Vertices, Edges, Start].map(Some).into_iter().take(numbers.len()));
            // What follows the stated edges, on lines unlike theirs, is the start or a list of questions.
            let end = numbers
                .get(1)
                .and_then(|it| natural(it.text))
                .map_or(rows.end, |edges| rows.start.saturating_add(edges as usize));
            let is_unlike = end < rows.end && listing.row(end).len() < width(listing.row(rows.start));
            if is_unlike && (rows.start..end).all(|nth| listing.row(nth).len() > 1) {
                guesses.resize(numbers.len(), None);
                guesses.extend(
                    [Some(Start), Some(Goal)].into_iter().filter(|_| end + 1 == rows.end && numbers.len() == 2),
                );
                numbers.extend(listing.from(end).flatten().take(8).copied().map(Loose::bare));
                rows.end = end;
            }
        }
        let (size, stated_edges) = self.settle_numbers(numbers, guesses)?;
        Ok(Frame { rows, size: size.filter(|_| has_size), stated_edges })
    }

    /// What each column holds, by its heading or else by its values.
    fn guess_columns(&self, rows: &Range<usize>, count: usize) -> Result<Vec<Meaning>, Vec<Vec<Meaning>>> {
        let (listing, header) = (self.listing, &self.listing.header);
        let column = |nth: usize| {
            rows.clone()
                .map(|row| listing.row(row))
                .filter(|row| row.len() > 1)
                .filter_map(move |row| row.get(nth).copied())
        };
        let is_numeric =
            |nth: usize| column(nth).next().is_some() && column(nth).filter(|it| !it.is_empty()).any(is_value);
        let named =
            |names: &[&str]| names.iter().find_map(|name| header.iter().position(|heading| is_any(heading, &[name])));
        let with = |roles: &[(usize, Meaning)]| {
            (0..count).map(|nth| roles.iter().find(|it| it.0 == nth).map_or(Unused, |it| it.1)).collect::<Vec<_>>()
        };
        if !header.is_empty() {
            let mut free: Vec<_> = (0..count)
                .filter(|&nth| !header.get(nth).is_some_and(|heading| is_any(heading, INDEX_NAMES)))
                .collect();
            let by_name = named(FROM_NAMES).zip(named(TO_NAMES));
            let (from, to) = by_name.or(free.first().copied().zip(free.get(1).copied())).unwrap_or((0, 1));
            free.retain(|&nth| nth != from && nth != to && is_numeric(nth));
            let weighed = |weight: Option<usize>| with(&[(from, From), (to, To), (weight.unwrap_or(count), Weight)]);
            return match (named(WEIGHT_NAMES).filter(|&nth| nth != from && nth != to), &free[..]) {
                (Some(weight), _) | (None, &[weight]) => Ok(weighed(Some(weight))),
                (None, []) => Ok(weighed(None)),
                (None, several) => {
                    Err(several.iter().take(4).map(|&nth| Some(nth)).chain([None]).map(weighed).collect())
                }
            };
        }
        let shifted = |first: Meaning| with(&[(0, first), (1, From), (2, To), (3, Weight)]);
        let plain = with(&[(0, From), (1, To), (2, Weight)]);
        let is_code = |code: &str| matches!(code, "0" | "1" | "2");
        let is_remark = |nth: usize| {
            !is_numeric(nth) && !column(nth).any(|cell| column(0).chain(column(1)).take(200).any(|end| end == cell))
        };
        match count {
            _ if listing.rows == Rows::Edges => Ok(plain),
            // `[course, what it needs]`, so the second comes first.
            2 if self.layout == Layout::Arcs && listing.array.is_some_and(|name| is_any(name, &["prerequisites"])) => {
                Ok(vec![To, From])
            }
            3 if is_numeric(0) && !is_numeric(1) && !is_numeric(2) => Ok(shifted(Weight)),
            3 if self.layout == Layout::Pairs
                && column(2).all(is_natural)
                && (column(0).all(is_code) || !is_numeric(0) && is_numeric(1)) =>
            {
                Err(vec![shifted(Operation), plain])
            }
            3 if is_remark(2) && column(2).count() > 1 => Ok(with(&[(0, From), (1, To)])),
            _ if (3..count).all(|nth| !is_numeric(nth)) => Ok(plain),
            _ => Err(vec![plain, shifted(Unused), with(&[(0, From), (1, To), (3, Weight)])]),
        }
    }

    fn settle_columns(&mut self, rows: &Range<usize>, count: usize) -> Result<Vec<Meaning>, Refusal<'a>> {
        let is_given = (0..count).all(|nth| self.legend.given(Topic::Column, nth, "").is_some());
        let guesses = match self.guess_columns(rows, count) {
            Ok(guesses) => guesses,
            Err(_) if is_given => vec![Unused; count],
            Err(readings) => {
                let key = |nth| key_of(Topic::Column, nth, "");
                let choice = |meanings: Vec<Meaning>| {
                    Proposal::of(
                        (0..count)
                            .map(|nth| (key(nth), self.legend.given(Topic::Column, nth, "").unwrap_or(meanings[nth]))),
                    )
                };
                let doubt =
                    Refusal::new(self.listing.row(rows.start).first().unwrap_or(&self.data), Cause::WhichColumns);
                return Err(doubt.offering(readings.into_iter().map(choice).collect()));
            }
        };
        let choices = column_meanings(self.layout);
        // A meaning that the user gives to one column is no longer guessed for another.
        let is_taken = |meaning| {
            meaning != Unused && (0..count).any(|nth| self.legend.given(Topic::Column, nth, "") == Some(meaning))
        };
        let guesses: Vec<_> = guesses.into_iter().map(|guess| if is_taken(guess) { Unused } else { guess }).collect();
        let heading = |nth| self.listing.header.get(nth).copied().unwrap_or("");
        Ok((0..count)
            .map(|nth| self.legend.settle((Topic::Column, nth), heading(nth), guesses[nth], choices))
            .collect())
    }

    /// The first code that is used is taken for a union, unless a lower one or a word says otherwise.
    fn settle_operations(&mut self, mut codes: Vec<&'a str>) -> Result<Vec<(&'a str, Meaning)>, Refusal<'a>> {
        if let Some(extra) = codes.get(MOST_OPERATIONS) {
            return Err(Refusal::new(extra, Cause::WrongFormat { format: Format::EdgeList }));
        }
        codes.sort_by_key(|code| {
            (!code.starts_with(['u', 'U', '=', 'm', 'M']), code.starts_with(['f', 'F', '?']), *code)
        });
        let guess = |nth: usize, code: &str| if nth == 0 && !is_any(code, &["find", "?"]) { Union } else { Find };
        Ok(codes
            .iter()
            .enumerate()
            .map(|(nth, &code)| (code, self.legend.settle((Topic::Symbol, 0), code, guess(nth, code), &[Union, Find])))
            .collect())
    }

    pub fn read_edges(&mut self, has_size: bool) -> Result<(), Refusal<'a>> {
        let listing = self.listing;
        let Frame { rows, size, stated_edges } = self.frame(has_size)?;
        let is_worded = |row: &[&str]| self.layout == Layout::Pairs && row.len() > 1 && is_any(row[0], OPERATIONS);
        let plain_rows = || rows.clone().map(|nth| listing.row(nth)).filter(|row| row.len() > 1 && !is_worded(row));
        let count = match listing.rows {
            Rows::Edges => plain_rows().map(<[_]>::len).max().unwrap_or(2).clamp(2, 3),
            _ => listing.header.len().max(plain_rows().next().map_or(0, <[_]>::len)),
        };
        // In `AB 4`, the number is more likely a weight than a vertex.
        let lacks_an_end = |row: &[&str]| matches!(row, [name, number] if !is_value(name) && is_natural(number));
        if let Some(row) = plain_rows().next().filter(|_| {
            self.layout != Layout::Pairs && count == 2 && listing.rows != Rows::Edges && plain_rows().all(lacks_an_end)
        }) {
            return Err(Refusal::new(row[0], Cause::EdgeLength { expected: 3, found: 2 }));
        }
        let is_worded: Vec<_> = rows.clone().map(|nth| is_worded(listing.row(nth))).collect();
        if let Some(row) = plain_rows().find(|row| {
            row.len() > count && row[count..].iter().any(|cell| is_value(cell)) || row.len() > count && count < 3
        }) {
            return Err(wrong_length(self.data, row, count));
        }
        let columns = if count == 0 { Vec::new() } else { self.settle_columns(&rows, count)? };
        let column = |meaning| columns.iter().position(|&other| other == meaning);
        let needed = columns.iter().rposition(|&meaning| meaning != Unused).map_or(0, |last| last + 1);
        let mut codes = Vec::new();
        for row in rows.clone().filter_map(|nth| listing.row(nth).get(column(Operation)?)) {
            if !codes.contains(row) && codes.len() <= MOST_OPERATIONS {
                codes.push(*row);
            }
        }
        let operations = self.settle_operations(codes)?;
        let (mut mentions, mut steps) = (Vec::new(), Vec::new());
        let is_list_of_vertices = size.is_none() && listed_vertices(listing) > 0;
        for (nth, is_worded) in rows.clone().zip(is_worded) {
            let row = listing.row(nth);
            let code = if is_worded { row.first() } else { column(Operation).and_then(|at| row.get(at)) };
            let is_find = code
                .is_some_and(|code| is_any(code, &["find", "?"]) && is_worded || operations.contains(&(code, Find)));
            let cell = |meaning| column(meaning).and_then(|at| row.get(at).copied());
            if is_lone_vertex(row) && (!is_natural(row[0]) || is_list_of_vertices || self.is_quoted(row[0])) {
                mentions.push(row[0]);
                steps.push(None);
            } else if is_find && (!is_worded || row.len() <= 3) {
                let asked: Vec<_> =
                    if is_worded { row[1..].to_vec() } else { cell(From).into_iter().chain(cell(To)).collect() };
                steps.extend(asked.iter().map(|_| Some(Err(()))));
                mentions.extend(asked);
            } else if is_worded && row.len() == 3 {
                mentions.extend(&row[1..]);
                steps.push(Some(Ok((None, false))));
            } else if let Some((from, to)) = cell(From).zip(cell(To)).filter(|_| {
                !is_worded
                    && (row.len() >= needed || listing.rows == Rows::Edges)
                    && (row.len() <= count || listing.rows != Rows::Edges)
            }) {
                mentions.extend([from, to]);
                let is_two_way = listing.is_two_way(nth)
                    || (!listing.header.is_empty() && row.iter().any(|cell| is_any(cell, &["undirected"])));
                steps.push(Some(Ok((cell(Weight), is_two_way))));
            } else {
                return Err(wrong_length(self.data, row, if is_worded { 3 } else { needed.max(2) }));
            }
        }
        let found = narrow(steps.iter().filter(|step| matches!(step, Some(Ok(_)))).count());
        let lines = narrow(rows.clone().filter(|&nth| listing.row(nth).len() > 1).count());
        if let Some((stated, expected)) =
            stated_edges.and_then(|it| Some((it, natural(it)?))).filter(|it| it.1 != found && it.1 != lines)
        {
            let place = self.legend.entries.iter().find(|entry| entry.topic == Topic::Number && entry.meaning == Edges);
            let ignored = place.map(|entry| Proposal::of([(&entry.key, Unused)]));
            return Err(
                Refusal::new(stated, Cause::EdgeCount { expected, found }).offering(ignored.into_iter().collect())
            );
        }
        let mut places = self.name_vertices(&mentions, size, self.layout == Layout::Pairs)?.into_iter();
        let mut next = || places.next().unwrap_or(0);
        for step in steps {
            match step {
                None => _ = next(),
                Some(Err(())) => {
                    self.graph.queries.push(Query { after: narrow(self.graph.edges.len()), vertex: next() });
                }
                Some(Ok((weight, is_two_way))) => self.add_edge(next(), next(), weight, is_two_way),
            }
        }
        self.notes.extend((!listing.header.is_empty()).then_some(Note::HeaderSkipped));
        Ok(())
    }
}

/// Rows of different lengths may be lists of neighbours.
fn wrong_length<'a>(data: &'a str, row: &[&'a str], expected: usize) -> Refusal<'a> {
    let cause = Cause::EdgeLength { expected: narrow(expected), found: narrow(row.len()) };
    let at = row.get(expected).or(row.last()).copied().unwrap_or(&data[..0]);
    Refusal::new(at, cause).offering(vec![Proposal::format(Format::NeighbourLists)])
}
