//! Judge text: a size, then the rows; perhaps several such cases.

use super::body::Body;
use super::cells::Separator;
use super::error::{Cause, Refusal, offset};
use super::legend::Proposal;
use super::lines::{Lines, fields, lines, span};
use super::loose::Loose;
use super::number::{is_value, natural};
use super::sheet::Sheet;
use super::size::{Size, has_width};
use super::table::{self, Rules};
use super::{Format, Layout, Note, digits, maze};
use crate::grid::{Grid, narrow};

/// How many cases a text holds, if it is a series of them.
pub(super) fn count_cases(body: &Body<'_>) -> Option<u32> {
    series(body.text, 1).map(|(cases, _)| cases)
}

/// Reads one case, and counts them all.
pub(super) fn read<'a>(
    body: &Body<'a>,
    case: u32,
    is_drawn: bool,
    layout: Layout,
) -> Result<(Sheet<'a>, u32), Refusal<'a>> {
    let no_grid = || Refusal::new(body.text, Cause::NoGrid);
    let mut widths = lines(body.text).map(|line| line.trim_ascii().chars().count());
    if is_drawn
        && digits::is_row(body.first_line())
        && widths.next().is_some_and(|top| top > 2 && Some(top) == widths.next())
    {
        // A frame that is drawn in digits.
        return Err(no_grid());
    }
    let (mut sheet, cases) = if let Some((cases, (size, rows))) = series(body.text, case) {
        (block(size, rows, is_drawn)?, cases)
    } else if let Some((size, rows, loose)) = with_more_numbers(body.text, layout) {
        let mut sheet = block(size, rows, is_drawn)?;
        sheet.notes.loose = loose;
        (sheet, 1)
    } else if lines(body.text).nth(1).is_none() {
        (one_line(body.text).ok_or_else(no_grid)?, 1)
    } else {
        let mut rows = lines(body.text);
        let sheet = block(Size::take(&mut rows).ok_or_else(no_grid)?, rows.rest, is_drawn);
        // The numbers over a drawing may be something else, such as its size in rooms.
        (
            sheet.map_err(|refusal| {
                refusal.offering(is_drawn.then(|| Proposal::format(Format::Maze)).into_iter().collect())
            })?,
            1,
        )
    };
    sheet.notes.skipped.extend(body.prose());
    Ok((sheet, cases))
}

/// Cases one after another, with their number first, a closing 0, or neither: how many, and the one that is wanted.
fn series(text: &str, wanted: u32) -> Option<(u32, (Size<'_>, &str))> {
    let walk = |mut lines| {
        let (mut cases, mut taken, mut is_closed) = (0, None, false);
        while let Some(line) = Lines::next(&mut lines) {
            let size = Size::of_line(line)?;
            if (size.rows, size.cols) == (0, 0) {
                is_closed = true;
                break;
            }
            let first = lines.clone().next().filter(|&row| has_width(row, size.cols))?;
            let last = lines.nth((size.rows as usize).checked_sub(1)?)?;
            cases += 1;
            if cases <= wanted {
                taken = Some((size, span(text, first, last)));
            }
        }
        lines.next().is_none().then_some(((cases, taken?), is_closed))
    };
    if let Some((found, is_closed)) = walk(lines(text)) {
        return (is_closed || found.0 > 1).then_some(found);
    }
    let mut rest = lines(text);
    let count = Size::of_line(rest.next()?).filter(|count| count.is_square)?.rows;
    walk(rest).map(|(found, _)| found).filter(|&(cases, _)| cases == count)
}

/// A size that the rows fit, and more numbers after it or below them: the ends, say, or the walls to break.
fn with_more_numbers(text: &str, layout: Layout) -> Option<(Size<'_>, &str, Vec<Loose<'_>>)> {
    let (mut rest, mut above) = (lines(text), Vec::new());
    for lines_above in 1..=5 {
        let line = rest.next()?;
        above.extend(Loose::alone_on(line)?);
        let number_at =
            |nth: usize| above.get(nth).and_then(|number: &Loose<'_>| natural(number.text)).filter(|&count| count > 0);
        let first = rest.clone().next()?;
        let is_drawing = !first.contains(|c: char| c.is_ascii_digit()) && !fields(first).all(is_value);
        let sizes = [(number_at(0), number_at(1), 2), (number_at(1), number_at(0), 2), (number_at(0), number_at(0), 1)];
        for (rows, cols, length) in sizes.into_iter().filter_map(|(rows, cols, length)| Some((rows?, cols?, length))) {
            // A line as wide as a row is one, unless it has just the size and the walls to break.
            let is_row = |line| {
                has_width(line, cols)
                    && !is_drawing
                    && !(layout == Layout::Walls && above.len() == 3 && first.len() > 1)
            };
            let mut below = rest.clone();
            // Under `3 2`, rows such as `#,#` have two cells, though they are three characters wide.
            let is_plain_size = length == 1
                && number_at(1) == Some(narrow(fields(first).count()))
                && !(layout.is_map() && digits::is_row(first));
            if cols < 3
                || is_plain_size
                || !has_width(first, cols)
                || is_row(line)
                || !below.nth(rows as usize - 1).is_some_and(|last| has_width(last, cols))
            {
                continue;
            }
            let end = offset(text, below.rest).max(offset(text, first));
            let beyond: Option<Vec<_>> =
                below.take(5).map(|line| Loose::alone_on(line).filter(|_| !has_width(line, cols))).collect();
            let Some(beyond) = beyond.filter(|lines| lines.len() < 5) else { continue };
            let loose: Vec<_> = above[length..].iter().copied().chain(beyond.into_iter().flatten()).collect();
            let size = Size { rows, cols, is_square: length == 1, at: above[0].text };
            return (!loose.is_empty() || (is_drawing && lines_above > 1))
                .then(|| (size, &text[offset(text, first)..end], loose));
        }
    }
    None
}

/// `ROWS COLS` or `N`, and just as many values, on one line.
fn one_line(line: &str) -> Option<Sheet<'_>> {
    let mut tokens = line.split_ascii_whitespace();
    let (first, second) = (tokens.next()?, tokens.next()?);
    let (side, after_size) = (natural(first)?, tokens.count());
    let holds = |cols: u32, values: usize| Grid::cell_count(side, cols) == Ok(values);
    let (cols, size_end) = match natural(second) {
        Some(cols) if holds(cols, after_size) => (cols, second),
        _ if side > 1 && holds(side, after_size + 1) => (side, first),
        _ => return None,
    };
    let values = Body::bare(&line[offset(line, size_end) + size_end.len()..]);
    let (mut sheet, _) = table::read(&values, Rules { separator: Some(Separator::Space), ..Rules::UNLABELLED }).ok()?;
    if !holds(cols, sheet.len()) {
        return None;
    }
    (sheet.rows, sheet.cols) = (side, cols);
    Some(sheet)
}

/// Reads the rows under a size line. [`Cause::NoGrid`] says that the line is better taken as a row itself.
fn block<'a>(size: Size<'a>, text: &'a str, is_maze: bool) -> Result<Sheet<'a>, Refusal<'a>> {
    let (rows, cols) = (size.rows, size.cols);
    let first = lines(text).next().ok_or(Refusal::new(text, Cause::NoGrid))?;
    let line_count = narrow(lines(text).count());
    let is_digits = digits::is_row(first) && cols > 1 && Some(line_count) != rows.checked_mul(cols);
    // Over a line as wide as itself, a first line is a size only if it fits exactly.
    let width = fields(first).count();
    let has_empty_cells = size.at.split([',', ';']).count() == width && width != cols as usize && width > 2;
    let could_be_row = !is_maze
        && (width == fields(size.at).count() || has_empty_cells)
        && !(is_digits && cols > 2 && has_width(first, cols));
    if could_be_row && !(line_count == rows && lines(text).any(|row| has_width(row, cols))) {
        return Err(Refusal::new(text, Cause::NoGrid));
    }
    let cells = size.cells()?;
    let read = match (is_maze, is_digits) {
        (true, _) => maze::read(text),
        (_, true) => digits::read(text),
        _ => table::read(&Body::bare(text), Rules::UNLABELLED).map(|(sheet, _)| sheet),
    };
    let extra_row = lines(text).nth(rows as usize);
    // A maze's rows of open cells pass for empty lines.
    let found = read.as_ref().map_or(line_count, |sheet| sheet.rows);
    let wrong_count = |at| Refusal::new(at, Cause::RowCount { expected: rows, found });
    let wrong_length = |found| Refusal::new(first, Cause::RowLength { expected: cols, found });
    let mut sheet = read.map_err(|refusal| match (&refusal.cause, extra_row) {
        (&Cause::RowLength { expected, .. }, _) if expected != cols => wrong_length(expected),
        (_, Some(extra)) if offset(text, refusal.at) >= offset(text, extra) => wrong_count(extra),
        _ => refusal,
    })?;
    // The size reads the other way round in `WIDTH HEIGHT`; else the values may all be in one row or one column.
    let is_swapped = (sheet.rows, sheet.cols) == (cols, rows);
    let is_run = sheet.len() == cells && (sheet.rows == 1 || sheet.cols == 1);
    if (sheet.rows, sheet.cols) == (rows, cols) {
        sheet.notes.gap = None;
    } else if is_swapped || is_run {
        if !is_swapped {
            (sheet.rows, sheet.cols) = (rows, cols);
        }
        sheet.notes.plain.push(Note::Reshaped { rows: sheet.rows, cols: sheet.cols });
    } else if sheet.cols != cols {
        return Err(wrong_length(sheet.cols));
    } else {
        let text = text.trim_ascii_end();
        return Err(wrong_count(extra_row.unwrap_or(&text[text.len()..])));
    }
    Ok(sheet)
}
