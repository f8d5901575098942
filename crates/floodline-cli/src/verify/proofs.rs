//! One check for each kind of proof. Each shows that the answer can be had, and that no other can.

use anyhow::{Context, Result, ensure};
use floodline_core::Statement;

use super::board::{Board, Place};

/// 2⁶¹ − 1. A proof may not choose its own modulus: modulo 1, every count would be right.
const PRIME: u128 = (1 << 61) - 1;

/// A route costs no more than the answer. Any route begins outside the region or leaves it, which costs no less.
///
/// This is for statements by which a route is as bad as its worst move. It begins with a move from a cell to itself.
pub fn region(board: &Board, statement: Statement, answer: &str, route: &[Place], rows: &[String]) -> Result<()> {
    // A list of sites is crossed from top to bottom.
    let is_crossing = board.is_list();
    // Lower costs are better.
    let sign = if statement.wants_highest { -1 } else { 1 };
    let is_source = |cell| if is_crossing { board.is_top(cell) } else { cell == board.start };
    let is_target = |cell| if is_crossing { board.is_bottom(cell) } else { cell == board.goal };
    // A site that the list leaves out never opens.
    let height = |cell: usize| board.heights[cell].filter(|&turn| !is_crossing || turn <= board.days);
    let cost = |from, to| Some(sign * (statement.score)(&[height(from)?, height(to)?]));

    let mut best = i128::MAX;
    if answer != if is_crossing { "never" } else { "unreachable" } {
        best = sign * board.units(answer)?;
        let cells = board.chain(route, false, is_source, is_target).context("the route")?;
        for (&from, &to) in cells[..1].iter().chain(&cells).zip(&cells) {
            ensure!(cost(from, to).is_some_and(|cost| cost <= best), "the route cannot enter {}", board.name(to));
        }
    }

    let fits = rows.is_empty() || (rows.len() == board.rows && rows.iter().all(|row| row.len() == board.cols));
    ensure!(fits, "the region is not the size of the grid");
    let is_inside = |cell: usize| !rows.is_empty() && rows[cell / board.cols].as_bytes()[cell % board.cols] == b'1';
    for cell in board.cells() {
        ensure!(!(is_inside(cell) && is_target(cell)), "the region reaches {}", board.name(cell));
        let begins = is_source(cell).then_some(cell);
        let beats_answer = |from| cost(from, cell).is_some_and(|cost| cost < best);
        let leaks =
            !is_inside(cell) && board.around(cell).filter(|&from| is_inside(from)).chain(begins).any(beats_answer);
        ensure!(!leaks, "the region leaks at {}", board.name(cell));
    }
    Ok(())
}

/// A crossing is dry on the last day. On the next, water joins the banks, and no crossing can pass it.
pub fn barrier(board: &Board, answer: &str, route: &[Place], barrier: &[Place]) -> Result<()> {
    let last_day = match answer {
        "never" => -1,
        "always" => board.days,
        _ => Some(board.units(answer)?).filter(|day| (0..board.days).contains(day)).context("there is no such day")?,
    };
    let floods_on = |cell: usize| board.heights[cell].unwrap_or(0);
    if answer != "never" {
        let cells = board.chain(route, false, |cell| board.is_top(cell), |cell| board.is_bottom(cell));
        for cell in cells.context("the route")? {
            ensure!(floods_on(cell) > last_day, "the route is wet at {}", board.name(cell));
        }
    }
    if answer != "always" {
        let cells = board.chain(barrier, true, |cell| cell % board.cols == 0, |cell| (cell + 1) % board.cols == 0);
        for cell in cells.context("the barrier")? {
            ensure!(floods_on(cell) <= last_day + 1, "the barrier is dry at {}", board.name(cell));
        }
    }
    Ok(())
}

/// A route adds up to the answer. No move gains on the bounds, so by induction no route beats the goal's.
pub fn distances(
    board: &Board,
    statement: Statement,
    answer: &str,
    route: &[Place],
    bounds: &[Option<i64>],
) -> Result<()> {
    ensure!(bounds.len() == board.heights.len(), "there is not one distance for each cell");
    let bound = |cell: usize| bounds[cell].filter(|_| board.heights[cell].is_some()).map(i128::from);
    for cell in board.cells() {
        let Some(height) = board.heights[cell] else { continue };
        let score = statement.score;
        let arrival = |from: usize| {
            let before = board.heights[from]?;
            Some(bound(from)? + score(&[before, height]) - score(&[before]))
        };
        let mut arrivals =
            board.around(cell).filter_map(arrival).chain((cell == board.start).then(|| score(&[height])));
        let holds = arrivals.all(|sum| bound(cell).is_some_and(|bound| bound <= sum));
        ensure!(holds, "{} can be reached for less than its distance", board.name(cell));
    }
    if answer == "unreachable" {
        ensure!(bound(board.goal).is_none(), "the goal has a distance");
        return Ok(());
    }
    let answer = Some(board.units(answer)?);
    ensure!(bound(board.goal) == answer, "the goal's distance is not the answer");
    let cells =
        board.chain(route, false, |cell| cell == board.start, |cell| cell == board.goal).context("the route")?;
    let heights: Option<Vec<_>> = cells.iter().map(|&cell| board.heights[cell]).collect();
    ensure!(answer == heights.map(|heights| (statement.score)(&heights)), "the route does not add up to the answer");
    Ok(())
}

/// Land that touches shares a number, and each number from 1 to the answer marks one piece.
pub fn groups(board: &Board, answer: &str, groups: &[u32]) -> Result<()> {
    ensure!(groups.len() == board.heights.len(), "there is not one group for each cell");
    let (mut is_seen, mut pieces) = (vec![false; groups.len()], Vec::new());
    for first in board.cells() {
        let is_land = board.heights[first].is_some_and(|height| height != 0);
        ensure!(is_land == (groups[first] > 0), "land and sea are mixed up at {}", board.name(first));
        if !is_land || std::mem::replace(&mut is_seen[first], true) {
            continue;
        }
        pieces.push(groups[first]);
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            ensure!(groups[cell] == groups[first], "{} touches another group", board.name(cell));
            waiting.extend(
                board.around(cell).filter(|&next| groups[next] > 0 && !std::mem::replace(&mut is_seen[next], true)),
            );
        }
    }
    pieces.sort_unstable();
    ensure!(pieces.iter().zip(1..).all(|(&group, nth)| group == nth), "a group is missing or in pieces");
    ensure!(answer == pieces.len().to_string(), "the number of groups is not the answer");
    Ok(())
}

/// The goal counts 1, and any other cell the sum over its lower neighbours. Without cycles, only one set of counts fits.
/// For `climbs`, each cell counts 1 and the sum over its higher neighbours, and the answer is the sum of all.
pub fn counts(board: &Board, climbs: bool, answer: &str, counts: &[String], modulus: Option<&str>) -> Result<()> {
    ensure!(counts.len() == board.heights.len(), "there is not one count for each cell");
    ensure!(modulus.is_none_or(|modulus| modulus.parse() == Ok(PRIME)), "the modulus is not {PRIME}");
    let reduce = |number: u128| if modulus.is_some() { number % PRIME } else { number };
    let counts: Result<Vec<_>, _> = counts.iter().map(|count| count.parse::<u64>().map(u128::from)).collect();
    let counts = counts.context("a count is not a 64-bit number")?;
    for cell in board.cells() {
        let lower = board.around(cell).filter(|&next| board.heights[next] < board.heights[cell]);
        let higher = board.around(cell).filter(|&next| board.heights[next] > board.heights[cell]);
        let sum = match board.heights[cell] {
            None => 0,
            Some(_) if climbs => 1 + higher.map(|next| counts[next]).sum::<u128>(),
            Some(_) if cell == board.goal => 1,
            Some(_) => lower.map(|next| counts[next]).sum(),
        };
        ensure!(counts[cell] == reduce(sum), "the count at {} does not add up", board.name(cell));
    }
    let append =
        |number: u128, digit: char| number.checked_mul(10)?.checked_add(digit.to_digit(10)?.into()).map(reduce);
    let total = answer.chars().try_fold(0, append).filter(|_| !answer.is_empty());
    if climbs {
        ensure!(total == Some(reduce(counts.iter().sum())), "the counts do not add up to the answer");
    } else {
        ensure!(total == Some(counts[board.start]), "the start's count is not the answer");
    }
    Ok(())
}
