//! Smaller inputs of the same shape. An edit may leave the shape, so each result still has to be validated.

use std::ops::Range;

use super::expr::Expr;
use super::input::{Cell, Input, Part, Row};
use super::{LEAST_NUMBER, Rule, Shape, count_of, mentions, number_of};

/// Something is cut into at most so many pieces, so that a large input does not take a run for each cell.
const MOST_PIECES: usize = 150;

/// One way to make an input smaller.
#[derive(Clone, Debug)]
pub struct Edit {
    /// The part and the case that lead to each block on the way to the one that changes.
    path: Vec<(usize, usize)>,
    change: Change,
}

#[derive(Clone, Debug)]
enum Change {
    /// A part, and which of its lines or cases go.
    Drop(usize, Range<usize>),
    /// A part, a line, and a cell of a list on it that goes.
    DropCell(usize, usize, usize),
    /// A size, which of the rows or vertices that it counts go, and the first of the columns that go.
    Cut(usize, Range<usize>, usize),
    /// A part, and an edge of it whose ends become one.
    Contract(usize, usize),
    /// A part, and which of its cells get their plainest value.
    Clear(usize, Range<usize>),
    /// The same, but they go only half way.
    Halve(usize, Range<usize>),
}

/// The whole, then its halves, then its quarters, and so on. Later pieces come first, which renumbers less.
fn pieces(length: usize) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut size = length;
    while size > 0 && length / size <= MOST_PIECES {
        pieces.extend((0..length).step_by(size).rev().map(|start| start..length.min(start + size)));
        size = if size == 1 { 0 } else { size.div_ceil(2) };
    }
    pieces
}

fn remove<T>(list: &mut Vec<T>, range: &Range<usize>) {
    list.drain(range.start.min(list.len())..range.end.min(list.len()));
}

/// The cell of a field that is on a line of its own block.
fn single(parts: &mut [Part], field: usize) -> Option<&mut Cell> {
    let lines = parts.iter_mut().filter(|part| part.rows.len() == 1);
    lines.flat_map(|part| &mut part.rows[0]).find(|cell| cell.field == field)
}

impl Shape {
    /// Those that take most away come first.
    #[must_use]
    pub fn edits(&self, input: &Input) -> Vec<Edit> {
        let mut edits = Vec::new();
        self.block_edits(&input.0, &[], &mut edits);
        edits
    }

    fn block_edits(&self, parts: &[Part], path: &[(usize, usize)], edits: &mut Vec<Edit>) {
        let mut add = |change| edits.push(Edit { path: path.to_vec(), change });
        for (index, part) in parts.iter().enumerate() {
            let is_single = self.items[part.item].count.is_none();
            if self.list_field(part.item).is_none() && (!is_single || !part.cases.is_empty()) {
                // Cases that end by themselves need to be at least one.
                let count = part.rows.len() + part.cases.len();
                pieces(count).into_iter().skip(is_single.into()).for_each(|piece| add(Change::Drop(index, piece)));
            }
            for cell in part.rows.iter().flatten().filter(|cell| is_single && self.fields[cell.field].count.is_none()) {
                let size = if self.is_side(cell.field) { count_of(cell.value) } else { 0 };
                for piece in pieces(size) {
                    // A square may have to lose a row and another column.
                    let columns = [piece.start, 0, size - piece.len()];
                    for (nth, &column) in columns.iter().enumerate() {
                        if !columns[..nth].contains(&column) {
                            add(Change::Cut(cell.field, piece.clone(), column));
                        }
                    }
                }
            }
            for (at, row) in part.rows.iter().enumerate().take(MOST_PIECES) {
                if self.edge_fields(part.item).is_some() {
                    add(Change::Contract(index, at));
                } else if self.list_field(part.item).is_none() {
                    let listed =
                        (0..row.len().min(MOST_PIECES)).filter(|&it| self.fields[row[it].field].count.is_some());
                    listed.for_each(|cell| add(Change::DropCell(index, at, cell)));
                }
            }
        }
        for change in [Change::Clear, Change::Halve] {
            for (index, part) in parts.iter().enumerate() {
                for piece in pieces(part.rows.iter().map(Vec::len).sum()) {
                    add(change(index, piece));
                }
            }
        }
        for (index, part) in parts.iter().enumerate() {
            for (at, case) in part.cases.iter().enumerate().take(MOST_PIECES) {
                self.block_edits(case, &[path, &[(index, at)]].concat(), edits);
            }
        }
    }

    /// `None` if it changes nothing.
    #[must_use]
    pub fn edited(&self, input: &Input, edit: &Edit) -> Option<Input> {
        let mut edited = input.clone();
        let mut parts = &mut edited.0;
        for &(part, case) in &edit.path {
            parts = &mut parts[part].cases[case];
        }
        match &edit.change {
            Change::Drop(part, range) => {
                remove(&mut parts[*part].rows, range);
                remove(&mut parts[*part].cases, range);
            }
            Change::DropCell(part, row, cell) => _ = parts[*part].rows[*row].remove(*cell),
            Change::Cut(size, range, column) => self.cut(parts, *size, range, *column)?,
            Change::Contract(part, row) => {
                let item = parts[*part].item;
                let (from, to) = self.ends(item, &parts[*part].rows.remove(*row))?;
                let field = &self.fields[self.edge_fields(item)?.0];
                let size = field.bound()?;
                // Programs often start at the first vertex and end at the last, so those two stay.
                let first = field.ranges[0].0.of(&[]);
                let (kept, gone) =
                    if from.min(to) == first { (first, from.max(to)) } else { (from.max(to), from.min(to)) };
                let cells = parts.iter_mut().flat_map(|part| &mut part.rows).flatten();
                for cell in cells.filter(|cell| cell.value == gone && self.fields[cell.field].bound() == Some(size)) {
                    cell.value = kept;
                }
                let place = count_of(gone.saturating_sub(first));
                self.cut(parts, size, &(place..place.saturating_add(1)), place)?;
            }
            Change::Clear(part, range) | Change::Halve(part, range) => {
                let plainest: Vec<_> = (0..self.fields.len()).map(|field| self.plainest(field)).collect();
                for cell in parts[*part].rows.iter_mut().flatten().take(range.end).skip(range.start) {
                    let Some(plain) = plainest[cell.field].filter(|_| !self.is_placed(cell.value)) else { continue };
                    if matches!(edit.change, Change::Clear(..)) {
                        cell.value = plain;
                    } else if cell.value.min(plain) >= LEAST_NUMBER {
                        cell.value = plain.saturating_add(cell.value.saturating_sub(plain) / 2);
                    }
                }
            }
        }
        self.recount(parts);
        (edited != *input).then_some(edited)
    }

    /// The value nearest to zero in a field's first range. Sizes, vertices and places have none.
    fn plainest(&self, index: usize) -> Option<i64> {
        let field = &self.fields[index];
        let (least, most) = field.ranges.first().filter(|_| field.bound().is_none() && !self.is_size(index))?;
        Some(least.of(&[]).max(0).min(most.of(&[])))
    }

    /// Whether a value is a symbol such as the start, which clearing all round it should leave alone.
    fn is_placed(&self, value: i64) -> bool {
        value < LEAST_NUMBER
            && self
                .in_force()
                .any(|(_, it)| matches!(it.rule, Rule::Count(symbol, _, Expr::Value(1)) if symbol == value))
    }

    /// Takes some rows, columns or vertices out of everything that a size counts, and renumbers those after them.
    fn cut(&self, parts: &mut [Part], size: usize, range: &Range<usize>, first_column: usize) -> Option<()> {
        let length = number_of(range.len());
        single(parts, size)?.value -= length;
        for part in parts {
            let item = &self.items[part.item];
            let is_counted = mentions(item.count.as_ref(), size);
            let is_list = self.list_field(part.item).is_some();
            let bounds: Vec<_> =
                item.forms.iter().cloned().flatten().filter_map(|field| self.fields[field].bound()).collect();
            let has_vertices = bounds.len() > 1 && bounds.contains(&size);
            if is_counted && !has_vertices {
                remove(&mut part.rows, range);
                remove(&mut part.cases, range);
            }
            let is_permutation = is_counted
                && is_list
                && self.in_force().any(|(_, it)| it.item == part.item && matches!(it.rule, Rule::Distinct(_)));
            let may_lose_lines = item.count.is_some() && !is_list && (has_vertices || !is_counted);
            part.rows.retain_mut(|row: &mut Row| {
                if is_list && row.first().is_some_and(|cell| mentions(self.fields[cell.field].count.as_ref(), size)) {
                    let start = if is_counted { first_column } else { range.start };
                    remove(row, &(start..start + range.len()));
                }
                let mut names_one_gone = false;
                for cell in
                    row.iter_mut().filter(|cell| !is_permutation && self.fields[cell.field].bound() == Some(size))
                {
                    let first = self.fields[cell.field].ranges[0].0.of(&[]);
                    let place = count_of(cell.value.saturating_sub(first));
                    names_one_gone |= range.contains(&place);
                    if place >= range.start {
                        cell.value = cell
                            .value
                            .saturating_sub(length)
                            .max(first.saturating_add(number_of(range.start) - 1))
                            .max(first);
                    }
                }
                !(names_one_gone && may_lose_lines)
            });
            if is_permutation {
                self.close_gaps(&mut part.rows);
            }
        }
        Some(())
    }

    /// Replaces each value by its rank, counted from the least that its field may have.
    fn close_gaps(&self, rows: &mut [Row]) {
        let mut sorted: Vec<_> = rows.iter().flatten().map(|cell| cell.value).collect();
        sorted.sort_unstable();
        for cell in rows.iter_mut().flatten() {
            let rank = number_of(sorted.partition_point(|&value| value < cell.value));
            cell.value = self.fields[cell.field].ranges[0].0.of(&[]).saturating_add(rank);
        }
    }

    /// Sets each count that is just a name to what there now is.
    fn recount(&self, parts: &mut [Part]) {
        let mut counts = Vec::new();
        for part in &mut *parts {
            let item = &self.items[part.item];
            if let Some(Expr::Field(size)) = item.count {
                counts.push((size, part.rows.len() + part.cases.len()));
            }
            for list in item.forms.iter().cloned().flatten() {
                let Some(Expr::Field(size)) = self.fields[list].count else { continue };
                for row in &mut part.rows {
                    let length = row.iter().filter(|cell| cell.field == list).count();
                    if let Some(cell) = row.iter_mut().find(|cell| cell.field == size) {
                        cell.value = number_of(length);
                    }
                }
            }
        }
        for (size, count) in counts {
            if let Some(cell) = single(parts, size) {
                cell.value = number_of(count);
            }
        }
    }
}
