//! The checks of proofs about water that stays and routes that rise.

use anyhow::{Context, Result, bail, ensure};

use super::board::{Board, Place};

/// No level is above a neighbour's unless the land is, so none is too high. From each, water runs to the border without
/// rising, so none is too low.
pub fn levels(board: &Board, answer: &str, levels: &[Option<i64>]) -> Result<()> {
    ensure!(levels.len() == board.heights.len(), "there is not one level for each cell");
    let level = |cell: usize| levels[cell].filter(|_| board.heights[cell].is_some()).map(i128::from);
    let mut total = 0;
    for cell in board.cells() {
        let Some(height) = board.heights[cell] else { continue };
        let outside = board.is_on_border(cell).then_some(height);
        let lowest_way_out = board.around(cell).filter_map(level).chain(outside).min();
        let fits = level(cell) == lowest_way_out.map(|way_out| way_out.max(height));
        ensure!(fits, "the level of {} does not follow from its neighbours", board.name(cell));
        total += level(cell).map_or(0, |level| level - height);
    }

    let mut drains: Vec<_> = board.cells().map(|cell| board.is_on_border(cell) && level(cell).is_some()).collect();
    let mut waiting: Vec<_> = board.cells().filter(|&cell| drains[cell]).collect();
    while let Some(cell) = waiting.pop() {
        let above = board.around(cell).filter(|&next| level(next) >= level(cell));
        waiting.extend(above.filter(|&next| !std::mem::replace(&mut drains[next], true)));
    }
    if let Some(cell) = board.cells().find(|&cell| level(cell).is_some() && !drains[cell]) {
        bail!("the water on {} has no way out at its level", board.name(cell));
    }
    ensure!(total == board.units(answer)?, "the water does not add up to the answer");
    Ok(())
}

/// A route rises through so many cells. Each step of any other lowers the bound, so none has more than the highest.
pub fn lengths(board: &Board, answer: &str, route: &[Place], bounds: &[u64]) -> Result<()> {
    ensure!(bounds.len() == board.heights.len(), "there is not one length for each cell");
    let longest: u64 = answer.parse().with_context(|| format!("{answer:?} cannot be the answer"))?;
    for cell in board.cells().filter(|&cell| board.heights[cell].is_some()) {
        let higher = board.around(cell).filter(|&next| board.heights[next] > board.heights[cell]);
        let onward = higher.map(|next| bounds[next]).max().unwrap_or(0);
        ensure!(bounds[cell] > onward, "a route from {} is longer than its length", board.name(cell));
        ensure!(bounds[cell] <= longest, "the length of {} is more than the answer", board.name(cell));
    }
    if longest > 0 {
        let cells = board.chain(route, false, |cell| board.heights[cell].is_some(), |_| true).context("the route")?;
        ensure!(cells.is_sorted_by(|&a, &b| board.heights[a] < board.heights[b]), "the route does not always rise");
        ensure!(cells.len() as u64 == longest, "the route does not have as many cells as the answer");
    }
    Ok(())
}
