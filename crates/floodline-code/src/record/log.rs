//! A program's record as its recorder wrote it. The program ran beside the recorder, so nothing here is trusted.

use floodline_core::Act;
use floodline_core::engine::narrow;
use serde::Deserialize;

/// A place in a program that reports what it does.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SourcePlace {
    /// Counted from 1.
    pub line: u32,
    /// The names that it uses.
    pub variables: Vec<String>,
}

/// What a program did, event by event.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Record {
    /// Its tables, containers and recursive functions.
    pub names: Vec<String>,
    /// Its places that report.
    pub sites: Vec<SourcePlace>,
    /// Whether the recorder ran out of room before the program ended.
    pub is_cut: bool,
    /// For each event its act, site and name, the lengths of its keys + 16 × values + 256 × variables, and those.
    #[serde(skip)]
    pub numbers: Vec<f64>,
}

/// In the order of the recorder's codes.
const ACTS: [Act; 12] = [
    Act::New,
    Act::Read,
    Act::Store,
    Act::PushBack,
    Act::PushFront,
    Act::PushHeap,
    Act::PopBack,
    Act::PopFront,
    Act::PopHeap,
    Act::Call,
    Act::Return,
    Act::Mark,
];

#[derive(Clone, Copy)]
pub(crate) struct Logged<'a> {
    pub act: Act,
    pub site: usize,
    pub table: usize,
    pub keys: &'a [f64],
    pub values: &'a [f64],
    pub variables: &'a [f64],
}

/// A record whose events can be looked up by number. It ends before the first that is malformed.
pub(crate) struct Log {
    pub record: Record,
    starts: Vec<u32>,
}

/// A small whole number, if it is one.
#[expect(clippy::cast_possible_truncation, reason = "checked by converting back")]
pub(crate) fn whole(number: f64) -> Option<i32> {
    Some(number as i32).filter(|&whole| (f64::from(whole) - number).abs() < 1e-9)
}

impl Log {
    pub fn new(record: Record) -> Self {
        let mut log = Self { record, starts: Vec::new() };
        let mut start = 0;
        while let Some(event) = log.event_at(start) {
            let next = start + 4 + event.keys.len() + event.values.len() + event.variables.len();
            log.starts.push(narrow(start));
            start = next;
        }
        log
    }

    fn event_at(&self, start: usize) -> Option<Logged<'_>> {
        let Record { names, sites, numbers, .. } = &self.record;
        let (header, rest) = numbers.get(start..)?.split_first_chunk::<4>()?;
        let [act, site, table, lengths] = header.map(|number| usize::try_from(whole(number)?).ok());
        let (keys, rest) = rest.split_at_checked(lengths? % 16)?;
        let (values, rest) = rest.split_at_checked(lengths? / 16 % 16)?;
        let site = site.filter(|&site| site < sites.len())?;
        let table = table.filter(|&table| table < names.len())?;
        Some(Logged { act: *ACTS.get(act?)?, site, table, keys, values, variables: rest.get(..lengths? / 256)? })
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn event(&self, nth: u32) -> Logged<'_> {
        let missing = Logged { act: Act::Read, site: 0, table: 0, keys: &[], values: &[], variables: &[] };
        self.event_at(self.starts[nth as usize] as usize).unwrap_or(missing)
    }

    pub fn events(&self) -> impl Iterator<Item = (u32, Logged<'_>)> {
        (0..narrow(self.len())).map(|nth| (nth, self.event(nth)))
    }

    pub fn table_named(&self, name: &str) -> Option<usize> {
        self.record.names.iter().position(|each| each == name)
    }
}
