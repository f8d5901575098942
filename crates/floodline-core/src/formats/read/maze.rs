//! Mazes: `#` is a wall, `.` or a space is open, and letters mark the start and the goal.

use super::Note;
use super::cells::Separator;
use super::error::{Cause, Refusal, offset};
use super::lines::{first_gap, is_filler, is_rule, lines, span};
use super::number::Value;
use super::sheet::{End, Sheet, Symbol};
use super::size::Size;

const OPEN: Value = Value::Whole(1);
const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

pub(super) fn symbol(c: char) -> Option<Symbol> {
    Some(match c {
        '#' => (Value::Wall, None),
        '.' | ' ' => (OPEN, None),
        'S' | 's' => (OPEN, Some(End::Start)),
        'G' | 'g' | 'E' | 'e' => (OPEN, Some(End::Goal)),
        _ => return None,
    })
}

pub(super) fn is_symbol(c: char) -> bool {
    symbol(c).is_some()
}

pub(super) fn is_maze(text: &str) -> bool {
    !text.bytes().any(|byte| byte.is_ascii_digit())
        && (text.contains(['#', '.', 'S', 'G', 'E']) || (text.contains('|') && text.contains('s')))
}

/// Widens a maze over the lines round it that would pass for filler: its frame, and rows that are all open.
pub(super) fn with_outline<'a>(whole: &'a str, data: &'a str) -> &'a str {
    let mut rows = lines(data);
    let has_size = Size::take(&mut rows).is_some();
    let maze = if has_size { rows.rest } else { data };
    if !is_maze(maze) {
        return data;
    }
    let width = lines(maze).map(|row| row.trim_ascii_end().len()).max().unwrap_or(0);
    let is_drawn = lines(maze).any(|row| row.trim_ascii().starts_with('|') || row.trim_ascii().ends_with('|'));
    let has_open_spaces = !maze.contains('.') && lines(maze).any(|row| row.trim_ascii().contains(' '));
    let belongs = |line: &&str| match line.trim_ascii() {
        "" => has_open_spaces && !is_drawn && line.len() == width,
        drawing => is_drawn && drawing.bytes().all(|byte| b"+-=| ".contains(&byte)),
    };
    let start = offset(whole, data);
    let first = whole[..start].rsplit('\n').skip(1).take_while(belongs).last().filter(|_| !has_size);
    let last = whole[start + data.len()..].split('\n').skip(1).take_while(belongs).last();
    span(whole, first.unwrap_or(data), last.unwrap_or(data))
}

/// Reads a maze whose cells either touch, when a space is an open cell too, or all have separators between them.
pub(super) fn read(text: &str) -> Result<Sheet<'_>, Refusal<'_>> {
    let text = text.trim_matches('\n');
    let mut sheet = Sheet::new(text, false);
    sheet.notes.is_maze = true;
    if let Some(inside) = inside_frame(text) {
        touching(&mut sheet, inside.split('\n').map(|row| &row.trim_ascii()[1..row.trim_ascii().len() - 1]), symbol)?;
    } else if has_drawn_walls(text) {
        let rows = text.split('\n').filter(|row| !row.trim_ascii().is_empty());
        trimmed(&mut sheet, &rows, |c| if "+-|".contains(c) { symbol('#') } else { symbol(c) })?;
    } else if let Some(separator) = separator(text) {
        separated(&mut sheet, separator)?;
        sheet.notes.gap = first_gap(text);
    } else {
        let width = lines(text).map(|row| row.trim_ascii_end().len()).max().unwrap_or(0);
        let has_dots = text.contains('.');
        let is_open_row = |row: &str| !has_dots && row.len() >= width && row.bytes().all(|byte| byte == b' ');
        let is_row = |row: &&str| !is_filler(row) || is_open_row(row) || (is_rule(row) && row.len() == width);
        trimmed(&mut sheet, &text.split('\n').filter(is_row), symbol)?;
        sheet.notes.gap = first_gap(text).filter(|gap| !gap.split('\n').any(|row| is_row(&row)));
    }
    Ok(sheet)
}

/// The rows between a rule above and a rule below, if each has a bar at both ends and none within.
fn inside_frame(text: &str) -> Option<&str> {
    let (top, rest) = text.split_once('\n')?;
    let (inside, bottom) = rest.rsplit_once('\n')?;
    let is_solid = |rule: &str| is_rule(rule) && !rule.trim_ascii().contains([' ', '|']);
    let is_barred = |row: &str| {
        let cells = row.trim_ascii().strip_prefix('|').and_then(|row| row.strip_suffix('|'));
        cells.is_some_and(|cells| !cells.contains('|'))
    };
    // "| S . # |" has its cells apart.
    let is_spaced = inside.contains('.') && inside.split(['|', ' ', '\n']).all(|cell| cell.len() <= 1);
    (is_solid(top) && is_solid(bottom) && inside.split('\n').all(is_barred) && !is_spaced).then_some(inside)
}

/// Whether `+`, `-` and `|` draw the walls. The rules of a table have no gaps, and its rows have equally many bars.
fn has_drawn_walls(text: &str) -> bool {
    let rows = || text.split('\n').map(str::trim_ascii);
    let mut bars = rows().filter(|row| row.starts_with('|')).map(|row| row.matches('|').count());
    let first = bars.next();
    rows().next().is_some_and(|top| top.starts_with(['+', '-']))
        && text.contains('|')
        && (rows().any(|row| row.starts_with(['+', '-']) && row.contains(' '))
            || bars.any(|count| Some(count) != first))
}

/// What stands between the cells, if none of them touch.
fn separator(text: &str) -> Option<Separator> {
    lines(text).all(|line| line.split(SEPARATORS).all(|cell| cell.len() <= 1)).then_some(())?;
    let parts = |separator: &Separator| {
        lines(text).all(|line| separator.split(line).all(|cell| cell.len() <= 1))
            && text.contains(char::from(*separator as u8))
    };
    let first = lines(text).next()?;
    let is_even = |line: &str| indent(line) == indent(first) && !line.trim_ascii().contains("  ");
    // With no dots, spaces that are not evenly set are the open cells.
    let found = Separator::ALL.into_iter().find(parts).unwrap_or(Separator::GridSpace);
    (found != Separator::GridSpace || text.contains('.') || lines(text).all(is_even)).then_some(found)
}

fn separated<'a>(sheet: &mut Sheet<'a>, separator: Separator) -> Result<(), Refusal<'a>> {
    let rows = lines(sheet.text);
    let margin = rows.clone().map(|row| separator.split(row).take_while(|cell| cell.is_empty()).count()).min();
    for row in rows {
        let mut empty = None;
        for cell in separator.split(row).skip(margin.unwrap_or(0)).map(|cell| cell.trim_matches(SEPARATORS)) {
            match (cell, empty) {
                ("", _) if separator == Separator::GridSpace => {}
                ("", _) => empty = empty.or(Some(cell)),
                (_, Some(empty)) => return Err(Refusal::new(empty, Cause::EmptyCell)),
                _ => sheet.push_symbols(cell, symbol)?,
            }
        }
        sheet.end_row(row)?;
    }
    Ok(())
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_ascii_start().len()
}

/// Reads rows without the spaces that all have before and after them.
fn trimmed<'a>(
    sheet: &mut Sheet<'a>,
    rows: &(impl Iterator<Item = &'a str> + Clone),
    symbol: fn(char) -> Option<Symbol>,
) -> Result<(), Refusal<'a>> {
    let filled = rows.clone().filter(|row| indent(row) < row.len());
    let margin = filled.clone().map(indent).min().unwrap_or(0);
    let ends = filled.clone().map(|row| row.trim_ascii_end().len());
    let (shortest, longest) = (ends.clone().min().unwrap_or(0), ends.max().unwrap_or(0));
    let has_open_spaces = !sheet.text.contains('.') && rows.clone().any(|row| row[margin..].contains(' '));
    if !has_open_spaces {
        return touching(sheet, rows.clone().map(|row| row[margin..].trim_ascii_end()), symbol);
    }
    // Spaces that bring uneven rows to one length are all cells.
    let length = filled.clone().map(str::len).min().unwrap_or(0);
    let end = if shortest < longest && filled.clone().all(|row| row.len() == length) { length } else { longest };
    // Editors strip the spaces at the ends of lines. But one short row that ends in a wall has more likely lost a cell.
    let mut short = rows.clone().filter(|row| row.len() < end);
    let is_stripped = short.next().is_some_and(|row| !row.ends_with(['#', '|']) || short.next().is_some());
    for row in rows.clone() {
        let cells = &row[margin..row.len().min(end)];
        sheet.push_symbols(cells, symbol)?;
        for _ in (row.len()..end).filter(|_| is_stripped) {
            sheet.push(OPEN, row)?;
        }
        sheet.end_row(cells)?;
    }
    sheet.notes.plain.extend(is_stripped.then_some(Note::ShortRowsOpen));
    sheet.notes.plain.extend((end > longest).then_some(Note::TrailingSpacesOpen));
    Ok(())
}

fn touching<'a>(
    sheet: &mut Sheet<'a>,
    mut rows: impl Iterator<Item = &'a str>,
    symbol: fn(char) -> Option<Symbol>,
) -> Result<(), Refusal<'a>> {
    rows.try_for_each(|row| sheet.push_symbols(row, symbol).and_then(|()| sheet.end_row(row)))
}
