//! Each problem answered straight from its statement, by walking every simple route.

use floodline_core::{Answer, Cell, Grid, Problem};

use crate::grids::cells;

fn open_neighbours(grid: &Grid, Cell { row, col }: Cell) -> Vec<Cell> {
    let around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
    around.map(|(row, col)| Cell::new(row, col)).into_iter().filter(|&cell| grid.height(cell).is_some()).collect()
}

/// The heights along every simple route from `sources` to a target.
fn routes(grid: &Grid, sources: Vec<Cell>, is_target: impl Fn(Cell) -> bool) -> Vec<Vec<i64>> {
    let mut open: Vec<Vec<Cell>> =
        sources.into_iter().filter(|&cell| grid.height(cell).is_some()).map(|cell| vec![cell]).collect();
    let mut found = Vec::new();
    while let Some(route) = open.pop() {
        let last = route[route.len() - 1];
        if is_target(last) {
            found.push(route.iter().map(|&cell| grid.height(cell).unwrap().into()).collect());
            continue;
        }
        let onward = open_neighbours(grid, last).into_iter().filter(|next| !route.contains(next));
        open.extend(onward.map(|next| [route.as_slice(), &[next]].concat()));
    }
    found
}

fn islands(grid: &Grid) -> i64 {
    let mut land: Vec<Cell> = cells(grid).filter(|&cell| grid.height(cell).is_some_and(|value| value != 0)).collect();
    let mut count = 0;
    while let Some(first) = land.pop() {
        count += 1;
        let mut open = vec![first];
        while let Some(cell) = open.pop() {
            open.extend(land.extract_if(.., |other| open_neighbours(grid, cell).contains(other)));
        }
    }
    count
}

pub fn answer(problem: &Problem, grid: &Grid) -> Answer {
    let walks = || routes(grid, vec![grid.start()], |cell| cell == grid.goal()).into_iter();
    let days = grid.to_days();
    let crossings = || {
        routes(&days, cells(grid).filter(|cell| cell.row == 1).collect(), |cell| cell.row == grid.rows()).into_iter()
    };
    let listed = i64::from(days.days().unwrap());
    let whole = |units| Answer::Value { units, decimals: 0 };
    let score = match problem.id() {
        "downhill" => {
            return Answer::Count((walks().filter(|route| route.is_sorted_by(|a, b| a > b)).count() as u64).into());
        }
        "islands" => return whole(islands(grid)),
        "last-day" => {
            let cut_on = crossings().filter_map(|route| route.into_iter().min()).max();
            return cut_on.map_or(Answer::Never, |day| if day > listed { Answer::Always } else { whole(day - 1) });
        }
        "percolation" => {
            let joined_at = crossings().filter_map(|route| route.into_iter().max()).min();
            return joined_at.filter(|&turn| turn <= listed).map_or(Answer::Never, whole);
        }
        _ => {
            let statement = problem.statement().expect("a problem without a statement needs its own brute force");
            let scores = walks().map(|route| (statement.score)(&route.into_iter().map(i128::from).collect::<Vec<_>>()));
            let best = if statement.wants_highest { scores.max() } else { scores.min() };
            best.map(|score| score.try_into().unwrap())
        }
    };
    score.map_or(Answer::Unreachable, |units| Answer::Value { units, decimals: grid.decimals() })
}
