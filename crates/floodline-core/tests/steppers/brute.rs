//! Each problem answered straight from its statement, mostly by walking every simple route.

use floodline_core::{Answer, Cell, Grid, Problem};

use crate::grids::cells;

pub fn touch(a: Cell, b: Cell, diagonals: bool) -> bool {
    let gap = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
    matches!(gap, (0, 1) | (1, 0)) || diagonals && gap == (1, 1)
}

fn open_cells(grid: &Grid) -> Vec<Cell> {
    cells(grid).filter(|&cell| grid.height(cell).is_some()).collect()
}

/// The heights along every simple route from `sources` to a target, whose moves are all `allowed`.
fn routes_by(
    grid: &Grid,
    sources: Vec<Cell>,
    is_target: impl Fn(Cell) -> bool,
    allowed: impl Fn(Cell, Cell) -> bool,
) -> Vec<Vec<i64>> {
    let (all, mut found) = (open_cells(grid), Vec::new());
    let mut open: Vec<Vec<Cell>> =
        sources.into_iter().filter(|cell| all.contains(cell)).map(|cell| vec![cell]).collect();
    while let Some(route) = open.pop() {
        let last = route[route.len() - 1];
        if is_target(last) {
            found.push(route.iter().map(|&cell| grid.height(cell).unwrap().into()).collect());
            continue;
        }
        let onward = all.iter().filter(|&&next| allowed(last, next) && !route.contains(&next));
        open.extend(onward.map(|&next| [route.as_slice(), &[next]].concat()));
    }
    found
}

fn routes(grid: &Grid, sources: Vec<Cell>, is_target: impl Fn(Cell) -> bool) -> Vec<Vec<i64>> {
    routes_by(grid, sources, is_target, |a, b| touch(a, b, false))
}

fn climbs(grid: &Grid) -> Vec<Vec<i64>> {
    let rises = |a, b| touch(a, b, false) && grid.height(b) > grid.height(a);
    open_cells(grid).into_iter().flat_map(|end| routes_by(grid, open_cells(grid), |cell| cell == end, rises)).collect()
}

fn islands(grid: &Grid, diagonals: bool, is_land: impl Fn(i64) -> bool) -> u32 {
    let mut land: Vec<Cell> =
        cells(grid).filter(|&cell| grid.height(cell).is_some_and(|it| is_land(it.into()))).collect();
    let mut count = 0;
    while let Some(first) = land.pop() {
        count += 1;
        let mut open = vec![first];
        while let Some(cell) = open.pop() {
            open.extend(land.extract_if(.., |other| touch(cell, *other, diagonals)));
        }
    }
    count
}

/// Lets the cells that are `reached` spread over the `rest`, and gives the day on which `is_over` first holds.
fn days_until(
    mut reached: Vec<Cell>,
    mut rest: Vec<Cell>,
    diagonals: bool,
    is_over: impl Fn(&[Cell], &[Cell]) -> bool,
) -> Option<i64> {
    (0..100).find(|_| {
        is_over(&reached, &rest) || {
            let is_next = |cell: &mut Cell| reached.iter().any(|&other| touch(*cell, other, diagonals));
            let next: Vec<_> = rest.extract_if(.., is_next).collect();
            reached.extend(next);
            false
        }
    })
}

fn rainwater(grid: &Grid) -> i64 {
    let is_edge = |cell: Cell| [1, grid.rows()].contains(&cell.row) || [1, grid.cols()].contains(&cell.col);
    let depth = |cell| {
        let level = routes(grid, vec![cell], is_edge).into_iter().filter_map(|route| route.into_iter().max()).min()?;
        Some(level - i64::from(grid.height(cell)?))
    };
    cells(grid).filter_map(depth).sum()
}

/// `grid` is as the problem has prepared it.
pub fn answer(problem: &Problem, grid: &Grid) -> Answer {
    let walks = || routes(grid, vec![grid.start()], |cell| cell == grid.goal()).into_iter();
    let crossings =
        || routes(grid, cells(grid).filter(|cell| cell.row == 1).collect(), |cell| cell.row == grid.rows()).into_iter();
    let holding = |value| cells(grid).filter(|&cell| grid.height(cell) == Some(value)).collect::<Vec<_>>();
    let listed = i64::from(grid.days().unwrap_or(0));
    let whole = |units| Answer::Value { units, decimals: 0 };
    let length = |route: Vec<i64>| i64::try_from(route.len()).unwrap();
    let score = match problem.id() {
        "downhill" => {
            return Answer::Count((walks().filter(|route| route.is_sorted_by(|a, b| a > b)).count() as u64).into());
        }
        "islands" => return whole(islands(grid, grid.has_diagonals(), |value| value != 0).into()),
        "last-day" => {
            let cut_on = crossings().filter_map(|route| route.into_iter().min()).max();
            return cut_on.map_or(Answer::Never, |day| if day > listed { Answer::Always } else { whole(day - 1) });
        }
        "percolation" => {
            let joined_at = crossings().filter_map(|route| route.into_iter().max()).min();
            return joined_at.filter(|&turn| turn <= listed).map_or(Answer::Never, whole);
        }
        "maze" => {
            let (start, rest) = holding(0).into_iter().partition(|&cell| cell == grid.start());
            days_until(start, rest, grid.has_diagonals(), |reached, _| reached.contains(&grid.goal()))
        }
        "spread" => {
            return days_until(holding(1), holding(0), false, |_, rest| rest.is_empty()).map_or(Answer::Never, whole);
        }
        "break-walls" => {
            let allowed = walks().filter(|route| route.iter().sum::<i64>() <= grid.breaks().into());
            allowed.map(|route| length(route) - 1).min()
        }
        "longest-climb" => return whole(climbs(grid).into_iter().map(length).max().unwrap_or(0)),
        "all-climbs" => return Answer::Count((climbs(grid).len() as u64).into()),
        "rainwater" => Some(rainwater(grid)),
        "safe-areas" => {
            let levels = grid.values().iter().map(|&level| level.into()).chain([i64::MIN]);
            return whole(levels.map(|level| islands(grid, false, |height| height > level)).max().unwrap().into());
        }
        "new-land" => return Answer::List((1..=listed).map(|now| islands(grid, false, |turn| turn <= now)).collect()),
        _ => {
            let statement = problem.statement().expect("a problem without a statement needs its own brute force");
            let scores = walks().map(|route| (statement.score)(&route.into_iter().map(i128::from).collect::<Vec<_>>()));
            let best = if statement.wants_highest { scores.max() } else { scores.min() };
            best.map(|score| score.try_into().unwrap())
        }
    };
    score.map_or(Answer::Unreachable, |units| Answer::Value { units, decimals: grid.decimals() })
}
