//! Tables: spreadsheet cells, CSV, TSV, Markdown, and numbers between spaces.

mod frame;

pub(super) use frame::Labels;

use super::Format;
use super::body::Body;
use super::cells::Separator;
use super::error::{Cause, Refusal, offset};
use super::number::{self, Marks, Seen, Value};
use super::sheet::Sheet;
use frame::Frame;

/// What is known of a table before it is read.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub separator: Option<Separator>,
    pub labels: Labels,
    pub comma_is_decimal: bool,
    pub is_list: bool,
}

impl Rules {
    pub const DETECT: Self = Self { separator: None, labels: Labels::Detect, comma_is_decimal: false, is_list: false };
    pub const UNLABELLED: Self = Self { labels: Labels::None, ..Self::DETECT };
}

/// Reads a table with the first separator that works. The refusal is that of the likeliest.
pub(super) fn read<'a>(body: &Body<'a>, rules: Rules) -> Result<(Sheet<'a>, Format), Refusal<'a>> {
    let first = body.first_line().trim_ascii();
    let has_gap = memchr::memchr_iter(b' ', first.as_bytes()).any(|at| {
        let (before, after) = (first[..at].bytes().next_back(), first[at + 1..].bytes().next());
        before.is_some_and(|byte| byte.is_ascii_digit())
            && after.is_some_and(|byte| byte.is_ascii_digit() || byte == b'-')
    });
    let mut first_fault = None;
    for separator in rules.separator.map_or_else(|| candidates(first, has_gap, rules), |forced| vec![forced]) {
        match read_with(body, separator, rules) {
            Ok(mut sheet) => {
                // In "1,5 200,5" and "100 200;300 400" either mark could be the separator.
                if has_gap && separator != Separator::Space {
                    sheet.notes.suspects.push(Format::SpaceSeparated);
                } else if has_gap && first.contains(',') {
                    sheet.notes.suspects.push(Format::CommaSeparated);
                }
                return Ok((sheet, separator.format()));
            }
            Err(refusal) => {
                // Spaces would close up an empty cell.
                let is_final = refusal.cause == Cause::EmptyCell || refusal.is_limit();
                first_fault.get_or_insert(refusal);
                if is_final {
                    break;
                }
            }
        }
    }
    Err(first_fault.unwrap_or(Refusal::new(first, Cause::NoGrid)))
}

fn candidates(first: &str, has_gap: bool, rules: Rules) -> Vec<Separator> {
    let has = |separator: Separator| memchr::memchr(separator as u8, first.as_bytes()).is_some();
    let mut found: Vec<_> = Separator::ALL.into_iter().filter(|&separator| has(separator)).collect();
    if found.is_empty() || (has(Separator::Tab) && !has(Separator::Space)) {
        found.push(Separator::Space);
    }
    let is_within_numbers = !first.contains('"') && (rules.comma_is_decimal || (has_gap && !first.contains(", ")));
    if is_within_numbers && found.first() == Some(&Separator::Comma) {
        found = vec![Separator::Space, Separator::Comma];
    }
    found
}

fn read_with<'a>(body: &Body<'a>, separator: Separator, rules: Rules) -> Result<Sheet<'a>, Refusal<'a>> {
    let mut sheet = Sheet::new(body.text, rules.is_list);
    let frame = frame::find(body, separator, rules.labels, &mut sheet.notes);
    let mut marks = Marks::new(rules.comma_is_decimal);
    fill(&mut sheet, frame, separator, &mut marks)?;

    let is_doubtful = marks.saw(Seen::DoubtfulComma) || marks.saw(Seen::DoubtfulPoint);
    if is_doubtful && (marks.saw(Seen::DecimalComma) || marks.saw(Seen::DotGroups)) {
        drop(sheet);
        return read_with(body, separator, Rules { comma_is_decimal: true, ..rules });
    }
    let notes = &mut sheet.notes;
    let dots_may_group = matches!(separator, Separator::Tab | Separator::Semicolon) && marks.saw(Seen::DoubtfulPoint);
    if !marks.saw(Seen::DecimalPoint) && (marks.saw(Seen::DoubtfulComma) || dots_may_group) {
        notes.suspects.push(Format::DecimalComma);
    }
    notes.plain.extend(marks.notes());
    notes.skipped.extend(body.footer);
    Ok(sheet)
}

fn fill<'a>(
    sheet: &mut Sheet<'a>,
    frame: Frame<'a>,
    separator: Separator,
    marks: &mut Marks,
) -> Result<(), Refusal<'a>> {
    let text = frame.rows.rest;
    let (mut previous_end, mut gaps) = (None, 0);
    // Empty cells at the end of a row are padding, unless the header or another row goes on there.
    let mut first_padding = None;
    for line in frame.rows {
        let mut empty = None;
        let mut cells = separator.split(line);
        cells.by_ref().take(frame.skip).for_each(drop);
        for _ in 0..frame.take {
            if empty.is_none()
                && let Some((whole, cell)) = cells.next_whole()
            {
                sheet.push(Value::Whole(whole), cell)?;
                continue;
            }
            let Some(cell) = cells.next() else { break };
            if cell.is_empty() {
                empty = empty.or(Some(cell));
            } else if let Some(empty) = empty {
                return Err(Refusal::new(empty, Cause::EmptyCell));
            } else {
                sheet.push(number::parse(cell, marks).map_err(|cause| Refusal::new(cell, cause))?, cell)?;
            }
        }
        // What follows a Markdown row's closing bar is no cell.
        let empty = empty.filter(|&cell| separator != Separator::Bar || offset(line, cell) < line.len());
        if sheet.rows == 0 {
            if let Some(empty) = empty.filter(|_| (sheet.pending() as usize) < frame.labelled_cols) {
                return Err(Refusal::new(empty, Cause::EmptyCell));
            }
            first_padding = empty;
        } else if sheet.pending() != sheet.cols
            && let Some(empty) = if sheet.pending() < sheet.cols { empty } else { first_padding }
        {
            return Err(Refusal::new(empty, Cause::EmptyCell));
        }
        sheet.end_row(line)?;

        let start = offset(text, line);
        let between = previous_end.replace(start + line.len() + 1).map_or("", |end| &text[end..start]);
        if !between.is_empty() && !between.contains(['-', '=']) {
            sheet.notes.gap.get_or_insert(between);
            gaps += u32::from(between.trim_ascii().is_empty());
        }
    }
    // A blank line after every row is only how some pages copy.
    if gaps + 1 == sheet.rows {
        sheet.notes.gap = None;
    }
    Ok(())
}
