//! The assumptions about the cells of a grid: whether they hold, and how to make them hold.

use super::input::Row;
use super::random::Random;
use super::{Expr, Rule, count_of, number_of};

/// The value that a rule puts at a place, counted from 0.
fn fixed(rule: &Rule, rows: &[Row], (row, column): (usize, usize), values: &[i64]) -> Option<i64> {
    match rule {
        Rule::Border(value) => {
            (row == 0 || column == 0 || row + 1 == rows.len() || column + 1 == rows[row].len()).then_some(*value)
        }
        Rule::Diagonal(value) => (row == column).then_some(*value),
        Rule::Cell(at_row, at_column, value) => {
            (at_row.of(values) == number_of(row + 1) && at_column.of(values) == number_of(column + 1)).then_some(*value)
        }
        Rule::Symmetric if row > column => rows[column].get(row).map(|cell| cell.value),
        _ => None,
    }
}

fn places(rows: &[Row]) -> impl Iterator<Item = (usize, usize)> {
    rows.iter().enumerate().flat_map(|(row, cells)| (0..cells.len()).map(move |column| (row, column)))
}

fn times(rows: &[Row], value: i64) -> i64 {
    number_of(rows.iter().flatten().filter(|cell| cell.value == value).count())
}

pub(crate) fn holds(rule: &Rule, rows: &[Row], values: &[i64]) -> bool {
    if let Rule::Count(value, least, most) = rule {
        return (least.of(values)..=most.of(values)).contains(&times(rows, *value));
    }
    if let Rule::Cell(row, column, value) = rule {
        let place = |from_one: &Expr| count_of(from_one.of(values)).checked_sub(1);
        let cell = place(row).zip(place(column)).and_then(|(row, column)| rows.get(row)?.get(column));
        return cell.is_none_or(|cell| cell.value == *value);
    }
    let is_kept = |at: (usize, usize)| fixed(rule, rows, at, values).is_none_or(|it| it == rows[at.0][at.1].value);
    places(rows).all(is_kept)
}

/// Sets the cells that `rules` fix, and then adds each of `symbols` at free places until it is there so many times.
pub(crate) fn impose(rules: &[&Rule], symbols: &[(i64, i64)], rows: &mut [Row], values: &[i64], random: &mut Random) {
    let mut free = Vec::new();
    for (row, column) in places(rows).collect::<Vec<_>>() {
        match rules.iter().find_map(|rule| fixed(rule, rows, (row, column), values)) {
            Some(value) => rows[row][column].value = value,
            None => free.push((row, column)),
        }
    }
    for &(symbol, wanted) in symbols {
        for _ in 0..count_of(wanted.saturating_sub(times(rows, symbol))).min(free.len()) {
            let (row, column) = free.swap_remove(random.below(free.len()));
            rows[row][column].value = symbol;
        }
    }
}
