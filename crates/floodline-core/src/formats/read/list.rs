//! Lists of cells, as floods and percolation give them. Each cell's value is its first place in the list.

use super::body::Body;
use super::error::{Cause, Refusal, offset};
use super::input::{Confidence, Found, Input};
use super::lines::{fields, lines, span};
use super::number::{self, Marks};
use super::sheet::Sheet;
use super::size::Size;
use super::table::{self, Rules};
use super::{Format, Layout, Note, array};
use crate::grid::{Grid, narrow};

/// The most cells for each entry in a list that nobody asked for.
const SPARSEST: usize = 16;

/// Reads a list in an array, or in lines under a size.
pub(super) fn sized<'a>(input: &Input<'a>, wants_list: bool) -> Result<Found<'a>, Refusal<'a>> {
    if let Ok(array::Array { sheet, size, cases }) = array::read(input.text, input.case, true) {
        // A size that is the array's own shape may belong to two columns of heights.
        let is_plain = size.is_some_and(|size| (size.rows, size.cols) != (sheet.rows, 2));
        let is_named = input.text[..sheet.start.map_or(0, |row| offset(input.text, row))].contains("cells");
        let found = place(input, sheet, size, Format::CellList, wants_list || is_plain)
            .map_err(|refusal| if is_plain { refusal } else { refusal.dismiss() })?;
        let confidence = match (is_plain || (is_named && size.is_some()), wants_list, found.confidence) {
            (true, ..) | (_, true, Confidence::Certain) => Confidence::Certain,
            (_, true, _) => Confidence::Likely,
            (_, false, Confidence::Certain) => Confidence::Possible,
            (_, false, _) => Confidence::OnRequest,
        };
        return Ok(Found { cases, confidence, ..found });
    }
    let found =
        sized_lines(input, wants_list).map_err(|refusal| if wants_list { refusal } else { refusal.dismiss() })?;
    let is_board = found.grid.rows() > 1 && found.grid.cols() > 1;
    let confidence = match (wants_list, found.confidence) {
        (true, confidence) => confidence,
        (false, Confidence::Certain) if is_board => Confidence::Likely,
        (false, _) if found.grid.days() == Some(0) => Confidence::OnRequest,
        (false, _) => Confidence::Possible,
    };
    Ok(Found { confidence, ..found })
}

/// Reads lines of `r c` with no size above them. Unless they name every cell, nothing says that they are a list.
pub(super) fn bare<'a>(input: &Input<'a>, is_forced: bool) -> Result<Found<'a>, Refusal<'a>> {
    let body = input.body()?;
    let (sheet, _) = table::read(&body, Rules { is_list: true, ..Rules::DETECT })?;
    let found = place(input, sheet, None, Format::BareCellList, is_forced)?;
    let confidence = match found.confidence {
        Confidence::Certain => Confidence::Likely,
        _ if body.header.is_some_and(|header| fields(header).count() == 2) => Confidence::Possible,
        _ => Confidence::OnRequest,
    };
    Ok(Found { confidence, ..found })
}

fn sized_lines<'a>(input: &Input<'a>, wants_list: bool) -> Result<Found<'a>, Refusal<'a>> {
    let body = input.body()?;
    let no_grid = || Refusal::new(body.text, Cause::NoGrid);
    let mut entries = lines(body.text);
    let (size, mut sheet) = match Size::take(&mut entries) {
        Some(size) if !entries.rest.is_empty() => {
            (size, table::read(&Body::bare(entries.rest), Rules { is_list: true, ..Rules::UNLABELLED })?.0)
        }
        Some(size) if !size.is_square || input.layout == Layout::Sites => (size, Sheet::new(body.text, true)),
        None if entries.rest.is_empty() => return one_line(input, body.text).ok_or_else(no_grid),
        _ => return Err(no_grid()),
    };
    sheet.notes.skipped.extend(body.prose());
    let fits_as_heights = (size.rows, size.cols) == (sheet.rows, 2);
    let mut found = place(input, sheet, Some(size), Format::CellList, wants_list).map_err(|refusal| {
        let is_other_reading =
            fits_as_heights || bare(input, false).is_ok_and(|found| found.confidence != Confidence::OnRequest);
        if is_other_reading { refusal.dismiss() } else { refusal }
    })?;
    if fits_as_heights {
        found.confidence = Confidence::Likely;
    }
    Ok(found)
}

/// `ROWS COLS` and every cell, on one line.
fn one_line<'a>(input: &Input<'a>, line: &'a str) -> Option<Found<'a>> {
    let mut tokens = line.split_ascii_whitespace();
    let (rows, cols) = (number::natural(tokens.next()?)?, number::natural(tokens.next()?)?);
    (Grid::cell_count(rows, cols).ok()? * 2 == tokens.clone().count()).then_some(())?;
    let mut sheet = Sheet::new(line, true);
    while let (Some(row), Some(col)) = (tokens.next(), tokens.next()) {
        for token in [row, col] {
            sheet.push(number::parse(token, &mut Marks::default()).ok()?, token).ok()?;
        }
        sheet.end_row(span(line, row, col)).ok()?;
    }
    place(input, sheet, Some(Size { rows, cols, is_square: false, at: line }), Format::CellList, true).ok()
}

/// Puts the entries on a board. The reading is certain when they name each of its cells once.
fn place<'a>(
    input: &Input<'a>,
    mut sheet: Sheet<'a>,
    size: Option<Size<'a>>,
    format: Format,
    is_wanted: bool,
) -> Result<Found<'a>, Refusal<'a>> {
    let mut notes = std::mem::take(&mut sheet.notes);
    notes.suspects.clear();
    let pairs = sheet.pairs();
    let index = |at: i32, first: i32| at.wrapping_sub(first).cast_unsigned();
    let is_outside = |size: &Size<'_>, &[row, col]: &[i32; 2], first| {
        index(row, first) >= size.rows || index(col, first) >= size.cols
    };
    // One stray 0 in a list that counts from 1 is a slip, so the way that more entries fit is the way it counts.
    let misfits = |size, first| pairs.iter().filter(|pair| is_outside(size, pair, first)).count();
    let counts_from_zero = if input.layout == Layout::Additions && input.text.contains('[') {
        // Arrays of positions count from 0 even when none is in the first row or column.
        size.as_ref().is_none_or(|size| misfits(size, 0) <= misfits(size, 1))
    } else {
        pairs.as_flattened().contains(&0) && size.as_ref().is_none_or(|size| misfits(size, 0) < misfits(size, 1))
    };
    let first = i32::from(!counts_from_zero);
    let size = match (size, sheet.start) {
        (Some(size), _) => size,
        (None, Some(at)) => {
            let extent =
                |axis: usize| pairs.iter().map(|pair| index(pair[axis].max(first), first) + 1).max().unwrap_or(1);
            notes.plain.push(Note::SizeFromCells { rows: extent(0), cols: extent(1) });
            Size { rows: extent(0), cols: extent(1), is_square: false, at }
        }
        (None, None) => return Err(Refusal::new(sheet.text, Cause::NoGrid)),
    };
    let (rows, cols, cells) = (size.rows, size.cols, size.cells()?);
    if let Some(entry) = pairs.iter().position(|pair| is_outside(&size, pair, first)) {
        let [row, col] = pairs[entry];
        return Err(Refusal::new(sheet.entry(entry), Cause::Outside { row, col, rows, cols }));
    }

    // A few heights that could be cells far apart are not worth a large board.
    if !is_wanted && cells > SPARSEST * (pairs.len() + 1) {
        return Err(Refusal::new(size.at, Cause::NoGrid));
    }

    let days = narrow(pairs.len());
    let never = days.cast_signed() + 1;
    let (mut values, mut repeats) = (vec![never; cells], 0);
    for (day, &[row, col]) in (1..).zip(pairs) {
        let value = &mut values[(index(row, first) * cols + index(col, first)) as usize];
        repeats += u32::from(*value != never);
        *value = day.min(*value);
    }
    let unlisted = narrow(cells) - (days - repeats);
    notes.plain.extend(counts_from_zero.then_some(Note::CountsFromZero));
    notes.plain.extend((repeats > 0).then_some(Note::Repeats { count: repeats }));
    notes.plain.extend((unlisted > 0).then_some(Note::Unlisted { count: unlisted }));
    let mut grid = Grid::new(rows, cols, values).map_err(|_| Refusal::new(size.at, Cause::NoGrid))?.with_days(days);
    if input.layout == Layout::Additions && repeats > 0 {
        let entries: Vec<_> = pairs.iter().map(|&[row, col]| index(row, first) * cols + index(col, first)).collect();
        grid = grid.listing(&entries);
    }
    let confidence = if repeats + unlisted == 0 { Confidence::Certain } else { Confidence::Likely };
    Ok(Found { grid, format, notes, cases: 1, confidence })
}
