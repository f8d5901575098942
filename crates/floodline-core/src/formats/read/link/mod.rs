//! The strict form that links and saved state hold: see [`crate::write::pack`].

mod graph;

use super::error::{Cause, ReadError, Refusal};
use crate::grid::{Cell, Grid, narrow};

/// What the link of a graph begins with.
pub(crate) const GRAPH_MARK: &str = "graph:";

/// Reads what [`crate::write::pack`] wrote.
///
/// # Errors
/// When the text is anything else, or describes a grid that cannot exist.
pub fn unpack(text: &str) -> Result<Grid, ReadError> {
    parse(text).map_err(|refusal| refusal.locate(text))
}

fn damaged(at: &str) -> Refusal<'_> {
    Refusal::new(at, Cause::DamagedLink)
}

fn parse(text: &str) -> Result<Grid, Refusal<'_>> {
    if text.starts_with(GRAPH_MARK) {
        return graph::unpack(text).ok_or_else(|| damaged(text));
    }
    let mut parts = text.split(';');
    let mut grid = rows(parts.next().unwrap_or(text))?;
    // Taking keys from one iterator allows each once, in this order.
    let mut keys = ["decimals", "days", "repeats", "start", "goal", "neighbours", "breaks"].into_iter();
    for part in parts {
        let known = part.split_once(':').filter(|&(key, _)| keys.any(|known| known == key));
        grid = known.and_then(|(key, value)| apply(grid, key, value)).ok_or_else(|| damaged(part))?;
    }
    Ok(grid)
}

fn rows(text: &str) -> Result<Grid, Refusal<'_>> {
    let tokens = || text.split([',', '/']);
    if let Some(extra) = tokens().nth(Grid::MAX_CELLS) {
        return Err(Refusal::new(extra, Cause::too_many_cells()));
    }
    let decimals = tokens().map(|token| token.split_once('.').map_or(0, |(_, places)| places.len())).max();
    let decimals = decimals.unwrap_or(0).min(Grid::MAX_DECIMALS.into());
    let (mut values, mut cols) = (Vec::new(), None);
    for row in text.split('/') {
        let before = values.len();
        for token in row.split(',') {
            values.push(value(token, decimals).ok_or_else(|| damaged(token))?);
        }
        if *cols.get_or_insert(values.len()) != values.len() - before {
            return Err(damaged(row));
        }
    }
    let cols = cols.unwrap_or(1);
    let grid = Grid::new(narrow(values.len() / cols), narrow(cols), values).map_err(|_| damaged(text))?;
    Ok(grid.with_decimals(u8::try_from(decimals).map_err(|_| damaged(text))?))
}

/// A wall, or a number in units of the last of `decimals` places.
fn value(token: &str, decimals: usize) -> Option<i32> {
    if token == "x" {
        return Some(Grid::WALL);
    }
    let (sign, unsigned) = token.strip_prefix('-').map_or((1, token), |rest| (-1, rest));
    let (whole, places) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let fraction = if unsigned.len() == whole.len() { 0 } else { natural(places)? };
    let scale = |digits: usize| 10u64.pow(narrow(digits));
    let units =
        u64::from(natural(whole)?) * scale(decimals) + u64::from(fraction) * scale(decimals.checked_sub(places.len())?);
    Some(sign * i32::try_from(units).ok()?)
}

fn natural(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

fn apply(mut grid: Grid, key: &str, value: &str) -> Option<Grid> {
    let cell = |text: &str| text.split_once(',').and_then(|(row, col)| Some(Cell::new(natural(row)?, natural(col)?)));
    match key {
        "decimals" => {
            let decimals = u8::try_from(natural(value)?).ok().filter(|&decimals| decimals <= Grid::MAX_DECIMALS)?;
            grid.span().is_none().then(|| grid.with_decimals(decimals))
        }
        "days" => natural(value).filter(|&days| is_list(&grid, days)).map(|days| grid.with_days(days)),
        "repeats" => grid.with_repeats(&value.split('/').map(cell).collect::<Option<Vec<_>>>()?),
        "start" => grid.set_start(cell(value)?).is_ok().then_some(grid),
        "goal" => grid.set_goal(cell(value)?).is_ok().then_some(grid),
        "neighbours" => (value == "8").then(|| grid.with_diagonals(true)),
        _ => natural(value).map(|breaks| grid.with_breaks(breaks)),
    }
}

/// Whether the values are distinct places in a list of `days` entries, or the one after its end.
fn is_list(grid: &Grid, days: u32) -> bool {
    let days = days as usize;
    if grid.decimals() != 0 || days > Grid::MAX_CELLS {
        return false;
    }
    let mut taken = vec![false; days];
    grid.values().iter().filter(|&&value| value != Grid::WALL).all(|&value| match usize::try_from(value - 1) {
        Ok(place) if place < days => !std::mem::replace(&mut taken[place], true),
        place => place == Ok(days),
    })
}
