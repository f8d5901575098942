//! The number of walls that may be broken, where an input gives it beside its grid.

use super::input::Found;
use super::lines::lines;
use super::number::natural;
use super::prose::is_prose;
use super::{Note, Reading, read_exact};
use crate::formats::form::{Argument, Form, Holds, Symbols};

/// A line such as `k = 2`, above or below a table.
#[derive(Clone, Copy)]
pub(super) struct BreaksLine<'a> {
    count: u32,
    /// The side of that line which has the table.
    pub rest: &'a str,
    /// The first line of any words on its other side.
    skipped: Option<&'a str>,
}

impl<'a> BreaksLine<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        // An array's `k` is an argument, and each case has its own.
        if text.contains(['[', '{']) {
            return None;
        }
        let mut after = lines(text);
        if let Some((nth, count)) = find_k_line(&mut after) {
            return Some(Self { count, rest: after.rest, skipped: lines(text).next().filter(|_| nth > 0) });
        }
        let mut before = lines(text);
        let (nth, count) = find_k_line(before.by_ref().rev())?;
        Some(Self { count, rest: before.rest, skipped: lines(text).rev().take(nth).last() })
    }

    pub fn apply(self, found: &mut Found<'a>) {
        found.grid = found.grid.clone().with_breaks(self.count);
        found.notes.skipped.extend(self.skipped);
        found.notes.plain.push(Note::Breaks { count: self.count });
    }
}

/// Finds a line such as `k = 2` with only prose before it. Gives how many lines come before it, and its number.
fn find_k_line<'a>(lines: impl Iterator<Item = &'a str>) -> Option<(usize, u32)> {
    let count_on = |line: &str| {
        let (name, count) = line.split_once(['=', ':'])?;
        natural(count.trim_matches([' ', '\t', ',', ';'])).filter(|_| name.trim_ascii().eq_ignore_ascii_case("k"))
    };
    let (nth, line) = lines.enumerate().find(|(_, line)| count_on(line).is_some() || !is_prose(line))?;
    Some((nth, count_on(line)?))
}

/// Takes a number that comes with an array of walls, as in `grid = [[…]], k = 2`.
pub(super) fn take_from_arguments(bytes: &[u8], reading: &mut Reading) {
    const GRID_AND_K: &[Argument] = &[Holds::Numbers.named("grid"), Holds::Breaks.named("k")];
    let cases = read_exact(bytes, &Form::call("", GRID_AND_K, Symbols::HEIGHTS)).unwrap_or_default();
    if let Some(case) = cases.get(reading.case as usize - 1).filter(|_| cases.len() == reading.cases as usize) {
        let count = case.grid.breaks();
        reading.grid = reading.grid.clone().with_breaks(count);
        // That reader takes every number in the text, so no skipped one is left.
        reading.notes.retain(|note| !matches!(note, Note::TextSkipped { .. } | Note::Breaks { .. }));
        reading.notes.push(Note::Breaks { count });
    }
}
