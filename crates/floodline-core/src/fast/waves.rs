//! Breadth-first search a whole distance at a time, on [tiles of bits](super::tiles).

use super::tiles::{Part, Tiling, Wave};
use crate::grid::Grid;

/// Takes those cells of a part that are still in a set out of it, and gives them.
#[inline]
fn take(set: &mut [u64], Part { tile, cells }: Part) -> Part {
    let cells = cells & set[tile];
    set[tile] ^= cells;
    Part { tile, cells }
}

/// Spreads over `open` cells until the wave meets the goal or dies out. Gives its last distance, and which it was.
fn spread_over(tiling: Tiling, open: &mut [u64], mut wave: Wave, goal: Part) -> (i64, bool) {
    let (mut wave, mut next) = (&mut wave, &mut Wave::new(tiling));
    let mut distance = 0;
    while !wave.meets(goal) {
        if wave.len() == 1 {
            distance += follow(tiling, open, wave, goal.tile);
        }
        advance(tiling, open, wave, next);
        if next.len() == 0 {
            return (distance, false);
        }
        (wave, next, distance) = (next, wave, distance + 1);
    }
    (distance, true)
}

/// Moves a wave one cell on. In a function of its own, the compiler can keep both waves' lengths in registers.
#[inline(never)]
fn advance(tiling: Tiling, open: &mut [u64], wave: &mut Wave, next: &mut Wave) {
    while let Some(part) = wave.pop() {
        next.add(take(open, Part { cells: tiling.beside(part.cells), ..part }));
        tiling.beyond(part, |beyond| next.add(take(open, beyond)));
    }
}

/// Moves a wave on for as long as it lies in one tile, as along a corridor, and gives the distance. It stops short of
/// the goal's tile. The wave stays in a register, or each move would wait for the last one's trip through memory.
fn follow(tiling: Tiling, open: &mut [u64], wave: &mut Wave, goal_tile: usize) -> i64 {
    let Some(mut part) = wave.pop() else { return 0 };
    let mut distance = 0;
    while part.tile != goal_tile {
        let (exits, mut left) = (tiling.exits(part.tile, open), open[part.tile]);
        let mut inside = tiling.beside(part.cells) & left;
        while part.cells & exits == 0 && inside != 0 {
            (part.cells, left, distance) = (inside, left ^ inside, distance + 1);
            inside = tiling.beside(inside) & left;
        }
        open[part.tile] = left;
        let (mut ways_out, mut onward) = (0, part);
        tiling.beyond(part, |beyond| {
            if beyond.cells & open[beyond.tile] != 0 {
                (ways_out, onward) = (ways_out + 1, beyond);
            }
        });
        if inside != 0 || ways_out != 1 || onward.tile == goal_tile {
            break;
        }
        (part, distance) = (take(open, onward), distance + 1);
    }
    wave.add(part);
    distance
}

/// The fewest moves from start to goal over cells that hold 0.
pub(crate) fn maze(grid: &Grid) -> Option<i64> {
    let tiling = Tiling::new(grid, grid.has_diagonals());
    let (mut open, mut wave) = (tiling.cells_where(grid, |value| value == 0), Wave::new(tiling));
    wave.add(take(&mut open, tiling.part(grid.start())));
    let (moves, is_met) = spread_over(tiling, &mut open, wave, tiling.part(grid.goal()));
    is_met.then_some(moves)
}

/// The days until the cells that hold 1 have reached all that hold 0.
pub(crate) fn spread(grid: &Grid) -> Option<i64> {
    let tiling = Tiling::new(grid, false);
    let (mut waiting, mut wave) = (tiling.cells_where(grid, |value| value == 0), Wave::new(tiling));
    wave.add_all(&tiling.cells_where(grid, |value| value == 1));
    let (days, _) = spread_over(tiling, &mut waiting, wave, Part { tile: 0, cells: 0 });
    waiting.iter().all(|&cells| cells == 0).then_some(days)
}

/// The fewest walls on a route. A wave floods all that it can for nothing, and the walls that it touches are the next.
pub(crate) fn fewest_walls(grid: &Grid) -> i64 {
    let tiling = Tiling::new(grid, false);
    let (mut unseen, free) = (tiling.cells_where(grid, |_| true), tiling.cells_where(grid, |value| value == 0));
    let (mut wave, mut next) = (&mut Wave::new(tiling), &mut Wave::new(tiling));
    let (goal, mut walls) = (tiling.part(grid.goal()), i64::from(grid.value(grid.start()) != 0));
    wave.add(take(&mut unseen, tiling.part(grid.start())));
    while unseen[goal.tile] & goal.cells != 0 {
        while let Some(Part { tile, mut cells }) = wave.pop() {
            let open = unseen[tile] & free[tile];
            // Several moves at a time, since it cannot be foreseen which is the last.
            let grown = |cells| cells | tiling.beside(cells) & open;
            loop {
                let before = grown(grown(cells));
                cells = grown(before);
                if cells == before {
                    break;
                }
            }
            let reached = take(&mut unseen, Part { tile, cells: cells | tiling.beside(cells) });
            next.add(Part { tile, cells: reached.cells & !open });
            tiling.beyond(
                Part { tile, cells },
                #[inline(always)]
                |beyond| {
                    let Part { tile, cells } = take(&mut unseen, beyond);
                    wave.add(Part { tile, cells: cells & free[tile] });
                    next.add(Part { tile, cells: cells & !free[tile] });
                },
            );
        }
        if unseen[goal.tile] & goal.cells == 0 {
            return walls + i64::from(next.meets(goal));
        }
        (wave, next, walls) = (next, wave, walls + 1);
    }
    walls
}
