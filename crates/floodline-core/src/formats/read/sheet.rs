//! Where every format puts its values, row by row, and what turns them into a grid.

use super::error::{Cause, Refusal, line_of, offset, shorten};
use super::loose::Loose;
use super::number::{NANOS, Value};
use super::{Format, Note};
use crate::grid::{Grid, narrow};

const WALL_NANOS: i64 = i64::MIN;

/// Notes, some of which wait for their line number.
#[derive(Default)]
pub(super) struct Notes<'a> {
    pub plain: Vec<Note>,
    pub skipped: Vec<&'a str>,
    pub gap: Option<&'a str>,
    /// Formats that the evidence does not rule out.
    pub suspects: Vec<Format>,
    /// What the user must settle, by forcing a format, before this reading is taken.
    pub question: Option<Refusal<'a>>,
    /// The text of the cells, and whether each is a character, whose code the grid holds until it is given a meaning.
    pub cells: &'a str,
    pub is_drawn: bool,
    /// The numbers beside the grid, other than its size.
    pub loose: Vec<Loose<'a>>,
    /// The order of the heights, if rounding has made different ones equal.
    pub ranks: Option<Vec<i32>>,
}

impl Notes<'_> {
    pub fn locate(self, whole: &str) -> Vec<Note> {
        let mut notes: Vec<_> = self.skipped.iter().map(|at| Note::TextSkipped { line: line_of(whole, at) }).collect();
        notes.dedup();
        notes.extend(self.gap.map(|at| Note::GapSkipped { line: line_of(whole, at) }));
        notes.extend(self.plain);
        notes
    }
}

/// A rectangle of values that is being read.
pub(super) struct Sheet<'a> {
    pub text: &'a str,
    /// The values, until one is a decimal.
    whole: Vec<i32>,
    /// The values from then on.
    nanos: Vec<i64>,
    is_exact: bool,
    missing: u32,
    /// Whether the rows are the entries of a list, and so have two values each.
    is_list: bool,
    /// Where in `text` each row starts; kept for a list alone.
    entries: Vec<u32>,
    /// The first row.
    pub start: Option<&'a str>,
    pub rows: u32,
    pub cols: u32,
    pub notes: Notes<'a>,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, is_list: bool) -> Self {
        let (whole, nanos, entries) = Default::default();
        let notes = Notes { cells: text, ..Notes::default() };
        Self { text, whole, nanos, is_exact: true, missing: 0, is_list, entries, start: None, rows: 0, cols: 0, notes }
    }

    pub fn len(&self) -> usize {
        self.whole.len() + self.nanos.len()
    }

    /// How many values the unfinished row has.
    pub fn pending(&self) -> u32 {
        narrow(self.len()) - self.rows * self.cols
    }

    #[inline]
    pub fn push(&mut self, value: Value, at: &'a str) -> Result<(), Refusal<'a>> {
        match value {
            Value::Whole(whole) if self.nanos.is_empty() && self.whole.len() < Grid::MAX_CELLS => {
                self.whole.push(whole);
            }
            _ => self.push_any(value).map_err(|cause| Refusal::new(at, cause))?,
        }
        Ok(())
    }

    /// Adds a cell for each character.
    #[inline]
    pub fn push_symbols(
        &mut self,
        cells: &'a str,
        value_of: impl Fn(char) -> Option<Value>,
    ) -> Result<(), Refusal<'a>> {
        for (at, symbol) in cells.char_indices() {
            let text = &cells[at..at + symbol.len_utf8()];
            let unknown = || Refusal::new(text, Cause::NotANumber { text: shorten(text) });
            self.push(value_of(symbol).ok_or_else(unknown)?, text)?;
        }
        Ok(())
    }

    pub fn push_drawn(&mut self, cells: &'a str) -> Result<(), Refusal<'a>> {
        self.notes.is_drawn = true;
        self.push_symbols(cells, |symbol| (!symbol.is_control()).then_some(Value::Whole(symbol as i32)))
    }

    /// Kept out of [`Sheet::push`], so that that is small enough to be inlined.
    #[inline(never)]
    fn push_any(&mut self, value: Value) -> Result<(), Cause> {
        if self.len() >= Grid::MAX_CELLS << u8::from(self.is_list) {
            return Err(Cause::too_many_cells());
        }
        let widen = |whole| if whole == Grid::WALL { WALL_NANOS } else { i64::from(whole) * NANOS };
        let whole = match value {
            Value::Whole(whole) => whole,
            _ if self.is_list => return Err(Cause::NoGrid),
            Value::Wall | Value::Missing => Grid::WALL,
            Value::Decimal { nanos, is_exact } => {
                if self.nanos.is_empty() {
                    self.nanos = std::mem::take(&mut self.whole).into_iter().map(widen).collect();
                }
                self.nanos.push(nanos);
                self.is_exact &= is_exact;
                return Ok(());
            }
        };
        self.missing += u32::from(value == Value::Missing);
        if self.nanos.is_empty() {
            self.whole.push(whole);
        } else {
            self.nanos.push(widen(whole));
        }
        Ok(())
    }

    pub fn end_row(&mut self, row: &'a str) -> Result<(), Refusal<'a>> {
        let found = self.pending();
        if self.rows == 0 {
            if found == 0 || (self.is_list && found != 2) {
                return Err(Refusal::new(row, Cause::NoGrid));
            }
            (self.cols, self.start) = (found, Some(row));
        } else if found != self.cols {
            return Err(Refusal::new(row, Cause::RowLength { expected: self.cols, found }));
        }
        if self.is_list {
            self.entries.push(narrow(offset(self.text, row)));
        }
        self.rows += 1;
        Ok(())
    }

    /// The entries of a list.
    pub fn pairs(&self) -> &[[i32; 2]] {
        self.whole.as_chunks().0
    }

    /// The text of a list's entry.
    pub fn entry(&self, index: usize) -> &'a str {
        let rest = &self.text[self.entries[index] as usize..];
        &rest[..rest.find([']', ')', '}']).map_or(rest.len(), |close| close + 1)]
    }

    pub fn into_grid(mut self) -> Result<(Grid, Notes<'a>), Refusal<'a>> {
        let (values, decimals) = if self.nanos.is_empty() {
            (self.whole, 0)
        } else {
            let (values, decimals, finest, is_exact) = fewest_places(&self.nanos);
            self.notes.plain.extend((!is_exact || !self.is_exact).then_some(Note::Rounded { decimals: finest }));
            self.notes.ranks = (!is_exact).then(|| ranks_if_merged(&self.nanos, &values)).flatten();
            (values, decimals)
        };
        self.notes.plain.extend((self.missing > 0).then_some(Note::MissingAsWalls { count: self.missing }));
        let no_grid = |_| Refusal::new(self.text, Cause::NoGrid);
        Ok((Grid::new(self.rows, self.cols, values).map_err(no_grid)?.with_decimals(decimals), self.notes))
    }
}

/// Each height's place in their order, from 1, if two that differ are equal among the `rounded`.
fn ranks_if_merged(nanos: &[i64], rounded: &[i32]) -> Option<Vec<i32>> {
    let mut distinct: Vec<_> = nanos.iter().copied().zip(rounded).filter(|&(value, _)| value != WALL_NANOS).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let rank = |&value: &i64| {
        distinct.binary_search_by_key(&value, |it| it.0).map_or(Grid::WALL, |place| narrow(place + 1).cast_signed())
    };
    distinct.windows(2).any(|pair| pair[0].1 == pair[1].1).then(|| nanos.iter().map(rank).collect())
}

/// The values with as few decimal places as keep them, or as many as fit; then that number, the number that
/// would fit, and whether they are kept.
fn fewest_places(nanos: &[i64]) -> (Vec<i32>, u8, u8, bool) {
    let open = || nanos.iter().copied().filter(|&value| value != WALL_NANOS);
    let round = |value: i64, unit: i64| (value + value.signum() * (unit / 2)) / unit;
    let largest = open().map(i64::abs).max().unwrap_or(0);
    let (mut finest, mut most) = (1, Grid::MAX_DECIMALS);
    while round(largest, finest) > i32::MAX.into() {
        (finest, most) = (finest * 10, most - 1);
    }
    let (mut unit, mut decimals, mut is_exact) = (NANOS, 0, true);
    for value in open() {
        if value % unit != 0 {
            let rounded = round(value, finest) * finest;
            is_exact &= rounded == value;
            while rounded % unit != 0 && decimals < most {
                (unit, decimals) = (unit / 10, decimals + 1);
            }
        }
    }
    let in_units = |&value: &i64| match value {
        WALL_NANOS => Grid::WALL,
        _ => i32::try_from(round(value, unit)).unwrap_or(i32::MAX),
    };
    (nanos.iter().map(in_units).collect(), decimals, most, is_exact)
}
