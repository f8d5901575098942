//! Tells a table's values from what frames them: a margin, a header row, row names and totals.

use crate::formats::read::body::Body;
use crate::formats::read::cells::Separator;
use crate::formats::read::error::{Cause, Refusal};
use crate::formats::read::lines::{Lines, is_rule, lines};
use crate::formats::read::number::{is_value, natural};
use crate::formats::read::prose::{is_any, is_mark, resembles_data};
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

/// Labels that head the names of rows, whatever is under them.
const NAME_WORDS: [&str; 14] = [
    "id",
    "idx",
    "index",
    "name",
    "rowname",
    "rownames",
    "row.names",
    "rowid",
    "row_id",
    "번호",
    "순번",
    "연번",
    "이름",
    "구분",
];
/// Labels that head the names of rows if those count up.
const INDEX_WORDS: [&str; 8] = ["no", "no.", "row", "#", "r", "y", "i", "행"];
const TOTAL_WORDS: [&str; 12] =
    ["total", "totals", "grand total", "sum", "mean", "average", "합계", "총계", "총합", "소계", "계", "평균"];
/// What a list or a quotation puts before each line.
const BULLETS: [&str; 5] = ["-", "*", "•", ">", "|"];

fn is_name(cell: &str) -> bool {
    let is_marker = matches!(cell, "S" | "G" | "E");
    !cell.is_empty() && (is_marker || !cell.split(' ').all(resembles_data))
}

fn heads_an_index(cell: &str) -> bool {
    cell.is_empty()
        || is_any(cell, &NAME_WORDS)
        || is_any(cell, &INDEX_WORDS)
        || cell.contains(['/', '\\'])
        || cell.starts_with("Unnamed")
}

/// The first number, if each cell is one more than the last.
fn runs_from(cells: &mut dyn Iterator<Item = &str>) -> Option<u32> {
    let first = natural(cells.next()?)?;
    (u64::from(first) + 1..)
        .zip(cells)
        .all(|(expected, cell)| natural(cell).map(u64::from) == Some(expected))
        .then_some(first)
}

/// The first number, if the cells count up from 0 or 1.
fn counts_from(cells: &mut dyn Iterator<Item = &str>) -> Option<u32> {
    let mut cells = cells.peekable();
    natural(cells.peek()?).filter(|&first| first <= 1)?;
    runs_from(&mut cells)
}

/// Whether labels count up after one stem, as `V1`, `V2` and `V3` do, and `corner` is not one of them.
fn is_series_after<'a>(corner: &str, labels: impl Iterator<Item = &'a str> + Clone) -> bool {
    let stem = labels.clone().next().unwrap_or("").trim_end_matches(|c: char| c.is_ascii_digit());
    let is_member = corner.strip_prefix(stem).is_some_and(|rest| natural(rest).is_some() || rest.is_empty());
    (stem.is_empty() || (!is_member && labels.clone().nth(1).is_some()))
        && counts_from(&mut labels.map(|label| label.strip_prefix(stem).unwrap_or(""))).is_some()
}

impl<'a> Corner<'a> {
    /// The cells of a line, from `column` on and without the empty ones at its end.
    fn row(&self, line: &'a str, column: usize) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let padding = [' ', char::from(self.separator as u8)];
        self.separator.split(line.trim_end_matches(padding)).skip(self.margin + column)
    }

    fn cell(&self, line: &'a str, column: usize) -> &'a str {
        self.row(line, column).next().unwrap_or("")
    }

    fn column(&self, rows: Lines<'a>, column: usize) -> impl Iterator<Item = &'a str> {
        rows.map(move |line| self.cell(line, column)).filter(|cell| !is_any(cell, &TOTAL_WORDS))
    }

    fn column_counts(&self, rows: Lines<'a>, column: usize) -> bool {
        counts_from(&mut self.column(rows, column)).is_some()
    }

    /// Whether a header is set over all but the first column, and flush right with them, as pandas and R print it.
    fn is_printed_over(&self, header: &'a str, row: &'a str) -> bool {
        self.separator == Separator::Space
            && header.starts_with("  ")
            && !row.starts_with("  ")
            && self.row(header, 0).count() + 1 == self.row(row, 0).count()
            && header.trim_ascii_end().chars().count() == row.trim_ascii_end().chars().count()
    }

    /// Whether `name` is the line on which pandas names its index, between the labels of the columns and the rows.
    fn names_the_index(&self, labels: &'a str, name: &'a str, rows: &Lines<'a>) -> bool {
        let Some(row) = rows.clone().next() else { return false };
        let (count, width) = (self.row(labels, 0).count(), self.row(row, 0).count());
        let is_padded = name.len() == row.len() && name.len() == labels.len();
        let is_alone = self.row(name, 0).count() == 1 || is_padded;
        self.separator == Separator::Space
            && width > 1
            && is_alone
            && self.row(name, 0).all(is_name)
            && self.row(name, 0).count() + 1 < width.max(3)
            && (self.is_printed_over(labels, row)
                || (count == width && (is_padded || (labels.contains("  ") && self.column_counts(rows.clone(), 0)))))
    }

    /// Whether the first column holds names, and not cells that lack a number.
    fn starts_with_names(&self, rows: &Lines<'a>) -> bool {
        let names = || self.column(rows.clone(), 0);
        let is_bullet = |cell| self.separator == Separator::Space && BULLETS.contains(&cell);
        // "1." and "2." number the lines, where no other value ends so.
        let is_numbered = || {
            counts_from(&mut names().map(|cell| cell.strip_suffix(['.', ')']).unwrap_or(""))).is_some()
                && self.column(rows.clone(), 1).all(|cell| !cell.is_empty() && !cell.contains('.'))
        };
        let is_named = names().take(2).all(is_name) && names().next().is_some();
        if is_named {
            !names().any(is_value) && !names().all(|cell| is_mark(cell) && !is_bullet(cell))
        } else {
            self.separator == Separator::Space && names().nth(1).is_some() && is_numbered()
        }
    }

    /// Whether the first line numbers the columns, or labels them with numbers over an empty corner.
    fn has_numbers_for_header(&self) -> bool {
        let Some(second) = self.below.clone().next() else { return false };
        let corner = self.cell(self.first, 0);
        let is_numbered = |column| counts_from(&mut self.row(self.first, column)).is_some();
        if is_name(self.cell(second, 0)) {
            let is_years = self.row(self.first, 2).next().is_some()
                && runs_from(&mut self.row(self.first, 1)).is_some_and(|first| (1900..2100).contains(&first))
                && runs_from(&mut self.row(second, 1)).is_none();
            return corner.is_empty()
                || is_any(corner, &NAME_WORDS)
                || (is_name(corner) && is_years)
                || (is_numbered(1) && heads_an_index(corner))
                || is_numbered(0);
        }
        let is_ruled = self.separator == Separator::Bar && self.below.rest.split('\n').next().is_some_and(is_rule);
        let is_indented = self.separator == Separator::Space && self.first.starts_with(' ');
        let lacks_corner = || self.row(self.first, 0).count() + 1 == self.row(second, 0).count();
        let has_corner = (corner.is_empty() || is_name(corner)) && is_numbered(1);
        (is_ruled && is_numbered(0))
            || (is_any(corner, &NAME_WORDS) && is_value(self.cell(second, 0)))
            || (self.is_printed_over(self.first, second) && runs_from(&mut self.row(self.first, 0)).is_some())
            || ((has_corner || (is_indented && is_numbered(0) && lacks_corner()))
                && self.column_counts(self.below.clone(), 0))
    }

    /// How many cells at the start of each row name it.
    fn name_columns(&self, header: Option<&'a str>, rows: &Lines<'a>) -> usize {
        let mut top = rows.clone();
        let (first, second) = (top.next().unwrap_or(self.first), top.next());
        let name = self.cell(first, 0);
        if self.starts_with_names(rows) {
            // Spaces split "Row 1" in two.
            let is_split = self.separator == Separator::Space && second.is_some_and(|line| self.cell(line, 0) == name);
            return 1 + usize::from(is_split && self.column_counts(rows.clone(), 1));
        }
        let Some(header) = header else { return 0 };
        let (labels, width) = (self.row(header, 0).count(), self.row(first, 0).count());
        let corner = self.cell(header, 0);
        if labels == width && (corner.is_empty() || is_any(corner, &NAME_WORDS)) || self.is_printed_over(header, first)
        {
            return usize::from(width > 1);
        }
        let is_index = if labels == width {
            (heads_an_index(corner) || is_series_after(corner, self.row(header, 1)))
                && self.column_counts(rows.clone(), 0)
        } else {
            let runs =
                second.is_some() && header.starts_with('"') && runs_from(&mut self.column(rows.clone(), 0)).is_some();
            labels + 1 == width
                && (labels > 1 || header.starts_with(' '))
                && (runs || self.column_counts(rows.clone(), 0))
        };
        usize::from(width > 1 && is_index)
    }

    /// The label of a column that names the rows, but is not the first.
    fn misplaced_names(&self, header: &'a str, rows: &Lines<'a>) -> Option<&'a str> {
        let mut top = rows.clone();
        let first = top.next().filter(|_| self.separator != Separator::Space)?;
        let mut columns = self.separator.split(header).skip(self.margin).zip(self.row(first, 0)).enumerate().skip(1);
        let (column, (label, _)) = columns.find(|&(_, (label, cell))| {
            is_any(label, &NAME_WORDS) || (label.is_empty() && matches!(cell, "0" | "1"))
        })?;
        (!label.is_empty() || (top.next().is_some() && self.column_counts(rows.clone(), column))).then_some(label)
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

    let mut under_name = below.clone();
    let indexed_rows = match (body.upper_header.zip(body.header), under_name.next()) {
        (Some((labels, name)), _) if corner.names_the_index(labels, name, &rows) => {
            notes.skipped.retain(|&title| title != labels);
            Some(rows.clone())
        }
        (_, Some(name)) if corner.names_the_index(first, name, &under_name) => {
            notes.skipped.extend(body.header);
            Some(under_name)
        }
        _ => None,
    };
    if let Some(rows) = indexed_rows {
        notes.plain.extend([Note::HeaderSkipped, Note::RowNamesSkipped]);
        return Frame { rows, skip: margin + 1, take: usize::MAX, labelled_cols: 0 };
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
    // Under a printed series, pandas gives its type.
    let is_series = filled(first) == 2 && body.footer.is_some_and(|line| line.contains("dtype: "));
    let has_names = labels == Labels::HeaderAndNames || is_series;
    let names = corner.name_columns(upper_header.or(header), &rows).max(has_names.into());
    notes.suspects.extend(corner.suspect(header.is_some(), &rows, names));
    let misplaced = header.and_then(|header| corner.misplaced_names(header, &rows));
    notes.question = misplaced.map(|label| Refusal::new(label, Cause::MisplacedNames));
    notes.plain.extend(header.map(|_| Note::HeaderSkipped));
    notes.plain.extend((names > 0).then_some(Note::RowNamesSkipped));

    let labelled_cols = header.map_or(0, |line| corner.row(line, names).count());
    let mut frame = Frame { rows, skip: margin + names, take: usize::MAX, labelled_cols };
    let mut has_total_row = false;
    while let Some((above, last)) = frame.rows.rest.rsplit_once('\n')
        && is_any(corner.cell(last, 0), &TOTAL_WORDS)
    {
        (frame.rows, has_total_row) = (lines(above), true);
    }
    if header.and_then(|line| corner.row(line, 1).last()).is_some_and(|label| is_any(label, &TOTAL_WORDS)) {
        frame.take = frame.rows.clone().next().map_or(0, |line| corner.row(line, names + 1).count());
    }
    notes.plain.extend((has_total_row || frame.take != usize::MAX).then_some(Note::TotalsSkipped));
    frame
}
