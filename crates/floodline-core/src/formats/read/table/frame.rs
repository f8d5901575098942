//! Tells a table's values from what frames them: a margin, a header row, row names and totals.

use super::cells::Separator;
use crate::formats::read::lines::{Body, Lines, is_rule, lines, resembles_data};
use crate::formats::read::number::natural;
use crate::formats::read::sheet::Notes;
use crate::formats::read::{Format, Note};

/// Which labels a table has.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::formats::read) enum Labels {
    None,
    Detect,
    Header,
    HeaderAndNames,
}

/// Where the values of a table lie.
pub(super) struct Frame<'a> {
    pub rows: Lines<'a>,
    /// How many cells come before the values in each row.
    pub skip: usize,
    /// How many values a row has, if a column of totals follows them.
    pub take: usize,
    /// How many columns of values the header names.
    pub labelled_cols: usize,
}

/// The top left of a table, which holds the evidence.
struct Corner<'a> {
    separator: Separator,
    /// The number of empty columns on the left.
    margin: usize,
    first: &'a str,
    below: Lines<'a>,
}

const INDEX_WORDS: [&str; 13] = ["id", "no", "no.", "row", "index", "name", "#", "r", "y", "i", "번호", "행", "이름"];
const TOTAL_WORDS: [&str; 6] = ["total", "totals", "sum", "합계", "총계", "계"];

fn is_any(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

fn is_name(cell: &str) -> bool {
    let is_marker = matches!(cell, "S" | "G" | "E");
    !cell.is_empty() && (is_marker || !cell.split(' ').all(resembles_data))
}

fn heads_an_index(cell: &str) -> bool {
    cell.is_empty() || is_any(cell, &INDEX_WORDS) || cell.contains(['/', '\\']) || cell.starts_with("Unnamed")
}

/// The first number, if the cells count up from 0 or 1.
fn counts_from(cells: &mut dyn Iterator<Item = &str>) -> Option<u32> {
    let first = natural(cells.next()?).filter(|&first| first <= 1)?;
    (first + 1..).zip(cells).all(|(expected, cell)| natural(cell) == Some(expected)).then_some(first)
}

impl<'a> Corner<'a> {
    /// The cells of a line, from `column` on and without the empty ones at its end.
    fn row(&self, line: &'a str, column: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let padding = [' ', char::from(self.separator as u8)];
        self.separator.split(line.trim_end_matches(padding)).skip(self.margin + column)
    }

    fn cell(&self, line: &'a str, column: usize) -> &'a str {
        self.row(line, column).next().unwrap_or("")
    }

    fn column_counts(&self, rows: Lines<'a>, column: usize) -> bool {
        counts_from(&mut rows.map(|line| self.cell(line, column)).filter(|cell| !is_any(cell, &TOTAL_WORDS))).is_some()
    }

    /// Whether the first line numbers the columns, or labels them with numbers over an empty corner.
    fn has_numbers_for_header(&self) -> bool {
        let Some(second) = self.below.clone().next() else { return false };
        let corner = self.cell(self.first, 0);
        let is_numbered = |column| counts_from(&mut self.row(self.first, column)).is_some();
        if is_name(self.cell(second, 0)) {
            return corner.is_empty() || (is_numbered(1) && heads_an_index(corner)) || is_numbered(0);
        }
        let is_ruled = self.separator == Separator::Bar && self.below.rest.split('\n').next().is_some_and(is_rule);
        let is_indented = self.separator == Separator::Space && self.first.starts_with(' ');
        let lacks_corner = || self.row(self.first, 0).count() + 1 == self.row(second, 0).count();
        let has_corner = (corner.is_empty() || is_name(corner)) && is_numbered(1);
        (is_ruled && is_numbered(0))
            || ((has_corner || (is_indented && is_numbered(0) && lacks_corner()))
                && self.column_counts(self.below.clone(), 0))
    }

    /// How many cells at the start of each row name it.
    fn name_columns(&self, header: Option<&'a str>, rows: &Lines<'a>) -> usize {
        let mut top = rows.clone();
        let (first, second) = (top.next().unwrap_or(self.first), top.next());
        let name = self.cell(first, 0);
        if is_name(name) && second.is_none_or(|second| is_name(self.cell(second, 0))) {
            // Spaces split "Row 1" in two.
            let is_split = self.separator == Separator::Space && second.is_some_and(|line| self.cell(line, 0) == name);
            return 1 + usize::from(is_split && self.column_counts(rows.clone(), 1));
        }
        let Some(header) = header else { return 0 };
        let (labels, width) = (self.row(header, 0).count(), self.row(first, 0).count());
        let corner = self.cell(header, 0);

        let is_index = (labels == width && (heads_an_index(corner) || counts_from(&mut self.row(header, 1)).is_some()))
            || (labels + 1 == width && (labels > 1 || header.starts_with(' ')));
        usize::from(
            width > 1 && is_index && ((corner.is_empty() && labels == width) || self.column_counts(rows.clone(), 0)),
        )
    }

    /// The reading to offer when the first row or column counts up, yet was kept as values.
    fn suspect(&self, has_header: bool, rows: &Lines<'a>, names: usize) -> Option<Format> {
        let is_long = |cells: &mut dyn Iterator<Item = &str>| cells.nth(2).is_some();
        let numbered_from = |column| counts_from(&mut self.row(self.first, column));
        if has_header {
            (names == 0 && rows.clone().nth(1).is_some() && self.column_counts(rows.clone(), 0))
                .then_some(Format::RowNames)
        } else if !is_long(&mut self.row(self.first, 0)) {
            None
        } else if numbered_from(1).is_some() && (names > 0 || self.column_counts(self.below.clone(), 0)) {
            Some(Format::RowNames)
        } else {
            numbered_from(0).filter(|&from| from == 0 || self.separator != Separator::Space).map(|_| Format::HeaderRow)
        }
    }
}

/// Finds the values of a table, and notes all that it leaves out.
pub(super) fn find<'a>(body: &Body<'a>, separator: Separator, labels: Labels, notes: &mut Notes<'a>) -> Frame<'a> {
    let mut margin = usize::MAX;
    for line in lines(body.text) {
        margin = separator.split(line).take(margin).take_while(|cell| cell.is_empty()).count();
        if margin == 0 {
            break;
        }
    }
    let (mut rows, mut below) = (lines(body.text), lines(body.text));
    let first = below.next().unwrap_or(body.text);
    let corner = Corner { separator, margin, first, below: below.clone() };
    notes.skipped.extend(body.title);
    if labels == Labels::None {
        return Frame { rows, skip: margin, take: usize::MAX, labelled_cols: 0 };
    }

    let filled = |line| corner.row(line, 0).filter(|cell| !cell.is_empty()).count();
    let mut header = body.header.filter(|&line| match separator {
        // Any title falls into cells at its spaces.
        Separator::Space if !line.starts_with([' ', '"']) => filled(line) == filled(first),
        _ => filled(line) >= filled(first).saturating_sub(1).clamp(1, 2),
    });
    let is_forced = labels == Labels::Header || (labels == Labels::HeaderAndNames && header.is_none());
    if is_forced || corner.has_numbers_for_header() {
        (header, rows) = (Some(first), below);
        notes.skipped.extend(body.header);
    } else if header.is_none() {
        notes.skipped.extend(body.header);
    }
    // A second header row, of units say, may stand under the one that shows the row names.
    let upper_header =
        body.title.filter(|&line| header.is_some() && filled(line) > 1 && corner.cell(line, 0).is_empty());
    let names = corner.name_columns(upper_header.or(header), &rows).max((labels == Labels::HeaderAndNames).into());
    notes.suspects.extend(corner.suspect(header.is_some(), &rows, names));
    notes.plain.extend(header.map(|_| Note::HeaderSkipped));
    notes.plain.extend((names > 0).then_some(Note::RowNamesSkipped));

    let labelled_cols = header.map_or(0, |line| corner.row(line, names).count());
    let mut frame = Frame { rows, skip: margin + names, take: usize::MAX, labelled_cols };
    let total_row = frame.rows.rest.rsplit_once('\n').filter(|&(_, last)| is_any(corner.cell(last, 0), &TOTAL_WORDS));
    if let Some((above, _)) = total_row {
        frame.rows = lines(above);
    }
    if header.and_then(|line| corner.row(line, 1).last()).is_some_and(|label| is_any(label, &TOTAL_WORDS)) {
        frame.take = frame.rows.clone().next().map_or(0, |line| corner.row(line, names + 1).count());
    }
    notes.plain.extend((total_row.is_some() || frame.take != usize::MAX).then_some(Note::TotalsSkipped));
    frame
}
