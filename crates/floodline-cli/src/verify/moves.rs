//! The checks of proofs about the fewest moves.

use anyhow::{Context, Result, ensure};

use super::board::{Board, Place};

/// A route breaks few enough walls. No move gains on the bounds, so by induction no such route beats the goal's.
pub fn layers(board: &Board, answer: &str, route: &[Place], bounds: &[Vec<Option<u32>>]) -> Result<()> {
    ensure!(bounds.iter().all(|layer| layer.len() == board.heights.len()), "there is not one distance for each cell");
    let moves = (answer != "unreachable").then(|| board.units(answer)).transpose()?;
    let wall = |cell: usize| usize::from(board.heights[cell] != Some(0));
    // A layer that the proof leaves out has the answer throughout, which no move within it can gain on.
    let bound = |cell: usize, layer: usize| bounds.get(layer).map_or(moves, |layer| layer[cell].map(i128::from));
    let allows =
        |cell, layer, arrival| layer > board.breaks || bound(cell, layer).is_some_and(|bound| bound <= arrival);

    ensure!(allows(board.start, wall(board.start), 0), "the start's distance is not 0");
    for layer in (0..bounds.len()).take_while(|&layer| layer <= board.breaks) {
        for cell in board.cells() {
            let Some(distance) = bound(cell, layer) else { continue };
            for next in board.around(cell) {
                let holds = allows(next, layer + wall(next), distance + 1);
                ensure!(holds, "{} can be reached for less than its distance", board.name(next));
            }
        }
        let is_no_better = bound(board.goal, layer).is_none_or(|bound| moves.is_some_and(|moves| bound >= moves));
        ensure!(is_no_better, "the goal's distance is less than the answer");
    }
    if let Some(moves) = moves {
        let cells =
            board.chain(route, false, |cell| cell == board.start, |cell| cell == board.goal).context("the route")?;
        ensure!(cells.len() as i128 == moves + 1, "the route does not have as many moves as the answer");
        ensure!(cells.into_iter().map(wall).sum::<usize>() <= board.breaks, "the route breaks too many walls");
    }
    Ok(())
}

/// Sources have day 0, and any other cell the day after its earliest neighbour. Only one set of days fits.
pub fn days(board: &Board, answer: &str, days: &[Option<u32>]) -> Result<()> {
    ensure!(days.len() == board.heights.len(), "there is not one day for each cell");
    for cell in board.cells() {
        let day = match board.heights[cell] {
            None => None,
            Some(1) => Some(0),
            Some(_) => board.around(cell).filter_map(|next| days[next]).min().map(|day| u64::from(day) + 1),
        };
        ensure!(
            days[cell].map(u64::from) == day,
            "the day of {} does not follow from its neighbours",
            board.name(cell)
        );
    }
    let mut open = board.cells().filter(|&cell| board.heights[cell].is_some());
    let last = open.try_fold(0, |last, cell| days[cell].map(|day| day.max(last)));
    ensure!(answer == last.map_or("never".into(), |day| day.to_string()), "the last day is not the answer");
    Ok(())
}
