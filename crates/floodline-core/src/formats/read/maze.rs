//! Drawn maps: a character is a cell, whatever it is. `symbols` says afterwards what each means.

use std::collections::BTreeMap;

use super::Note;
use super::cells::Separator;
use super::error::{Cause, Refusal, offset};
use super::lines::{fields, first_gap, is_filler, is_rule, lines, span};
use super::loose::Loose;
use super::number::{Value, is_value};
use super::prose::{head, is_comment, is_sentence, is_word};
use super::sheet::Sheet;

const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];
/// So many lines show which symbols make the ground.
const SAMPLED_LINES: usize = 200;
/// A longer line of digits that is as wide as the rows is one of them.
const LONGEST_HEADER: usize = 24;

fn width(row: &str) -> usize {
    row.chars().count()
}

/// Whether the rows of a text have no digit, some symbol that every maze reader knows, and nothing of a table of walls.
pub(super) fn is_maze(whole: &str) -> bool {
    let (text, numbers) = without_numbers(whole);
    let is_all_values = || lines(text).flat_map(fields).all(is_value) && !text.contains("#  ");
    if !numbers.is_empty() && (is_all_values() || lines(whole).count() > 2 * lines(text).count()) {
        return false;
    }
    let is_of_table = |line: &str| {
        line.contains('"')
            || fields(line).any(|field| field.len() > 1 && is_value(field))
            || (has_word(line) && line.contains(&SEPARATORS[1..]))
    };
    !text.bytes().any(|byte| byte.is_ascii_digit())
        && text.contains(['#', '.', 'S', 'G', 'E'])
        && !lines(text).take(SAMPLED_LINES).map(head).any(is_of_table)
}

/// Whether a line has a word of some language. `XOXO` and `wwcw` have too few different letters to be one.
pub(super) fn has_word(line: &str) -> bool {
    let is_spelt = |word: &str| {
        let letters: std::collections::BTreeSet<_> = word.chars().filter(|c| c.is_alphabetic()).collect();
        let are_marks = letters.iter().all(|&c| "ABEGOSXox".contains(c));
        !word.is_ascii() || (letters.len() > 2 && !are_marks && word.contains(['a', 'e', 'i', 'o', 'u']))
    };
    fields(head(line)).any(|field| is_word(field) && is_spelt(field)) || line.contains('=') && !is_rule(line)
}

/// The lines of a drawing, with the lines of numbers that touch it. Digits are cells only if `may_have_digits`.
pub(super) fn find(text: &str, may_have_digits: bool) -> Option<&str> {
    let is_data =
        |line: &&str| !has_word(line) && !line.trim_ascii().is_empty() && !line.trim_ascii().starts_with("```");
    let sample = || text.split('\n').take(SAMPLED_LINES).filter(is_data).map(head);
    let is_drawn = |line: &str| {
        Loose::alone_on(line).is_none() && !is_rule(line) && fields(line).any(|it| it == "#" || !is_value(it))
    };
    if !sample().any(|line| !fields(line).all(is_value) && is_drawn(line)) {
        return None;
    }
    let has_digits = |line: &str| line.contains(|c: char| c.is_ascii_digit());
    let has_cells =
        |line: &str| fields(line).nth(1).is_none() || fields(line).all(|it| width(it) == 1) || !has_digits(line);
    let mut counts = BTreeMap::new();
    for line in sample().filter(|line| is_drawn(line) || (may_have_digits && fields(line).nth(2).is_some())) {
        if line.contains(['[', '{', '"']) || !has_cells(line) || (has_digits(line) && !may_have_digits) {
            return None;
        }
        line.chars().filter(|c| !SEPARATORS[1..4].contains(c)).for_each(|c| *counts.entry(c).or_insert(0) += 1);
    }
    // Among digits, a # is a wall of a table of numbers.
    let is_symbol = |c: &char| !c.is_ascii_digit() && !" #|".contains(*c);
    if sample().filter(|line| is_drawn(line)).all(has_digits) && !counts.keys().any(is_symbol) {
        return None;
    }
    let mut ground: Vec<_> = counts.iter().filter(|(c, _)| **c != ' ').collect();
    ground.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let is_ground =
        |c: &char| "#.".contains(*c) || ground.iter().take(3).any(|&(symbol, &count)| symbol == c && count > 1);
    let is_row = |line: &&str| {
        let cells = || head(line).chars().filter(|c| !SEPARATORS[..4].contains(c));
        let is_size = Loose::alone_on(line).is_some_and(|numbers| {
            !may_have_digits || numbers.iter().any(|it| !it.text.chars().all(|c| is_ground(&c)))
        });
        is_data(line) && !is_size && 2 * cells().filter(is_ground).count() >= cells().count().max(1)
    };
    let (first, last) = (text.split('\n').find(is_row)?, text.rsplit('\n').find(is_row)?);
    let rows = span(text, first, last);
    let widest = rows.split('\n').take(SAMPLED_LINES).map(|row| width(row.trim_ascii_end())).max()?;
    let has_open_spaces = !rows.contains('.') && rows.split('\n').any(|row| row.trim_ascii().contains(' '));
    // A row with few walls, or only a mark, is still a row. So is one of spaces, if it has them all.
    let belongs = |line: &&str| match line.trim_ascii() {
        "" => has_open_spaces && line.len() == widest,
        row if row.starts_with("```") => false,
        row if has_word(row) => !row.contains(' ') && width(row) == widest && !is_sentence(row) && !is_comment(row),
        row => width(line.trim_ascii_end()) == widest || (!is_sentence(row) && !is_filler(row)),
    };
    let is_frame = |line: &&str| belongs(line) || line.trim_ascii().is_empty();
    let (start, end) = (offset(text, first), offset(text, last) + last.len());
    let above = text[..start].rsplit('\n').skip(1);
    let top = above.clone().take_while(is_frame).filter(belongs).last().unwrap_or(first);
    let bottom = text[end..].split('\n').skip(1).take_while(is_frame).filter(belongs).last().unwrap_or(last);
    let drawing = span(text, top, bottom);
    // Numbers further out would be lost, so then this is no drawing of the whole text.
    let mut outside = lines(&text[..offset(text, top)]).chain(lines(&text[offset(text, bottom) + bottom.len()..]));
    (rows.contains('\n') && outside.all(|line| Loose::alone_on(line).is_none())).then_some(drawing)
}

/// Parts the lines of numbers above and below a drawing from its rows.
pub(super) fn without_numbers(text: &str) -> (&str, Vec<Loose<'_>>) {
    let form = |line: &str| (fields(line).count(), width(line.trim_ascii()));
    let drawn = lines(text).find(|line| Loose::alone_on(line).is_none());
    let is_row = |line: &str| {
        drawn.is_some_and(|drawn| {
            form(line) == form(drawn) || (line.len() == drawn.len() && line.len() > LONGEST_HEADER)
        })
    };
    let numbers = |line| Loose::alone_on(line).filter(|_| !is_row(line));
    let (mut rows, mut above, mut below) = (lines(text), Vec::new(), Vec::new());
    while let Some(found) = rows.clone().next().and_then(numbers) {
        above.extend(found);
        rows.next();
    }
    while let Some(found) = rows.clone().next_back().and_then(numbers) {
        below.splice(..0, found);
        rows.next_back();
    }
    above.append(&mut below);
    (rows.rest, above)
}

/// Reads a maze whose cells either touch, when a space is a cell too, or all have separators between them.
pub(super) fn read(text: &str) -> Result<Sheet<'_>, Refusal<'_>> {
    let text = text.trim_matches('\n');
    let mut sheet = Sheet::new(text, false);
    if let Some(inside) = inside_frame(text) {
        touching(&mut sheet, inside.split('\n').map(|row| &row.trim_ascii()[1..row.trim_ascii().len() - 1]))?;
    } else if has_drawn_walls(text) {
        trimmed(&mut sheet, &text.split('\n').filter(|row| !row.trim_ascii().is_empty()))?;
    } else if let Some(separator) = separator(text) {
        separated(&mut sheet, separator)?;
        sheet.notes.gap = first_gap(text);
    } else {
        let widest = lines(text).map(|row| width(row.trim_ascii_end())).max().unwrap_or(0);
        let has_dots = text.contains('.');
        let is_open_row = |row: &str| !has_dots && row.len() >= widest && row.bytes().all(|byte| byte == b' ');
        let is_barred = |row: &str| row.contains('|') && !is_rule(row);
        let is_row =
            |row: &&str| !is_filler(row) || is_barred(row) || is_open_row(row) || (is_rule(row) && row.len() == widest);
        trimmed(&mut sheet, &text.split('\n').filter(is_row))?;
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
    let is_spaced = inside.contains('.') && inside.split(['|', ' ', '\n']).all(|cell| width(cell) <= 1);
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
    lines(text).all(|line| line.split(SEPARATORS).all(|cell| width(cell) <= 1)).then_some(())?;
    let parts = |separator: &Separator| {
        lines(text).all(|line| separator.split(line).all(|cell| width(cell) <= 1))
            && text.contains(char::from(*separator as u8))
    };
    let first = lines(text).next()?;
    let is_even = |line: &str| indent(line) == indent(first) && !line.trim_ascii().contains("  ");
    // With no dots, spaces that are not evenly set are the open cells.
    let found = Separator::ALL.into_iter().find(parts).unwrap_or(Separator::Space);
    (found != Separator::Space || text.contains('.') || lines(text).all(is_even)).then_some(found)
}

fn separated<'a>(sheet: &mut Sheet<'a>, separator: Separator) -> Result<(), Refusal<'a>> {
    let rows = lines(sheet.text);
    let margin = rows.clone().map(|row| separator.split(row).take_while(|cell| cell.is_empty()).count()).min();
    for row in rows {
        let mut empty = None;
        for cell in separator.split(row).skip(margin.unwrap_or(0)).map(|cell| cell.trim_matches(SEPARATORS)) {
            match (cell, empty) {
                ("", _) if separator == Separator::Space => {}
                ("", _) => empty = empty.or(Some(cell)),
                (_, Some(empty)) => return Err(Refusal::new(empty, Cause::EmptyCell)),
                _ => sheet.push_drawn(cell)?,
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
fn trimmed<'a>(sheet: &mut Sheet<'a>, rows: &(impl Iterator<Item = &'a str> + Clone)) -> Result<(), Refusal<'a>> {
    let filled = rows.clone().filter(|row| indent(row) < row.len());
    let margin = filled.clone().map(indent).min().unwrap_or(0);
    let ends = filled.clone().map(|row| width(row.trim_ascii_end()));
    let (shortest, longest) = (ends.clone().min().unwrap_or(0), ends.max().unwrap_or(0));
    let has_open_spaces =
        sheet.text.matches('.').nth(1).is_none() && rows.clone().any(|row| row[margin..].contains(' '));
    if !has_open_spaces {
        return touching(sheet, rows.clone().map(|row| row[margin..].trim_ascii_end()));
    }
    // Spaces that bring uneven rows to one length are all cells.
    let length = filled.clone().map(width).min().unwrap_or(0);
    let end = if shortest < longest && filled.clone().all(|row| width(row) == length) { length } else { longest };
    // Editors strip the spaces at the ends of lines. But one short row that ends in a wall has more likely lost a cell.
    let mut short = rows.clone().filter(|row| width(row) < end);
    let is_stripped = short.next().is_some_and(|row| !row.ends_with(['#', '|']) || short.next().is_some());
    for row in rows.clone() {
        let cells = &row[margin..row.char_indices().nth(end).map_or(row.len(), |(at, _)| at)];
        sheet.push_drawn(cells)?;
        for _ in (width(row)..end).filter(|_| is_stripped) {
            sheet.push(Value::Whole(' ' as i32), row)?;
        }
        sheet.end_row(cells)?;
    }
    sheet.notes.plain.extend(is_stripped.then_some(Note::ShortRowsOpen));
    sheet.notes.plain.extend((end > longest).then_some(Note::TrailingSpacesOpen));
    Ok(())
}

fn touching<'a>(sheet: &mut Sheet<'a>, mut rows: impl Iterator<Item = &'a str>) -> Result<(), Refusal<'a>> {
    rows.try_for_each(|row| sheet.push_drawn(row).and_then(|()| sheet.end_row(row)))
}
