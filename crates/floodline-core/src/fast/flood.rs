//! The least level at which two ends join, where a route costs its dearest move.
//!
//! Dijkstra orders every cell, but order only matters when the level has to rise. So flood with a plain stack through
//! all moves at or under the level, and queue only the dearer ones. When the stack runs dry the flood is shut in, and
//! the cheapest way out is a lower bound on the answer: the level rises to it.
//!
//! Two floods, one from each end, take turns and share the level. Whichever end is harder to leave raises it early,
//! and the other then runs almost without queueing.

use std::ops::Range;

use super::neighbours::Neighbours;
use super::queue::RadixQueue;
use crate::grid::{Grid, narrow};

/// The cost of a move into a wall.
pub(super) const BLOCKED: u32 = u32::MAX;
/// How many cells a flood takes in one turn.
const TURN: u32 = if cfg!(test) { 2 } else { 128 };

/// What a move costs.
pub(super) trait MoveCost: Copy {
    /// The cost depends only on the cell entered, so a queued cell never improves and the ends count too.
    const ON_CELLS: bool;

    /// The cost of spreading from a cell of value `from` to one of value `to`, or [`BLOCKED`].
    fn cost(self, from: i32, to: i32) -> u32;

    /// The rule for the flood that walks routes backwards.
    fn reversed(self) -> Self {
        self
    }
}

/// The least level at which some cell of `starts` reaches some cell of `goals`.
pub(super) fn joining_level<R: MoveCost>(
    grid: &Grid,
    rule: R,
    starts: Range<usize>,
    goals: Range<usize>,
) -> Option<u32> {
    // When a barrier parts two cells, flooding one side is enough to find it, and even turns would flood both. Between
    // whole rows, even turns make the unlucky grids cheaper.
    let turns = [if starts.len() == 1 { 4 * TURN } else { TURN }, TURN];
    let mut marks = vec![0; grid.len()];
    let mut floods =
        [Flood::new(grid, rule, 1, starts, &mut marks), Flood::new(grid, rule.reversed(), 2, goals, &mut marks)];
    let mut level = 0;
    loop {
        for (flood, cells) in floods.iter_mut().zip(turns) {
            match flood.take_turn(grid, &mut marks, level, cells) {
                Turn::Rose(to) => level = to,
                Turn::Met(at) => return Some(at),
                Turn::ShutIn => return None,
            }
        }
    }
}

enum Turn {
    Rose(u32),
    Met(u32),
    ShutIn,
}

struct Flood<R> {
    rule: R,
    /// This flood's bit in the marks: set on a cell once it is reached, or with costs on cells once it is seen.
    mark: u8,
    /// Reached cells whose neighbours have not been looked at.
    stack: Vec<u32>,
    /// Cells behind a move that was above the level when it was seen.
    waiting: RadixQueue,
}

impl<R: MoveCost> Flood<R> {
    fn new(grid: &Grid, rule: R, mark: u8, sources: Range<usize>, marks: &mut [u8]) -> Self {
        let mut flood = Self { rule, mark, stack: Vec::new(), waiting: RadixQueue::new() };
        for cell in sources {
            let value = grid.values()[cell];
            if value == Grid::WALL {
                continue;
            }
            marks[cell] |= mark;
            if R::ON_CELLS {
                flood.waiting.push(rule.cost(value, value).into(), narrow(cell));
            } else {
                flood.stack.push(narrow(cell));
            }
        }
        flood
    }

    fn take_turn(&mut self, grid: &Grid, marks: &mut [u8], mut level: u32, cells: u32) -> Turn {
        let (rule, mark, neighbours) = (self.rule, self.mark, Neighbours::new(grid));
        let values = &grid.values()[..marks.len()];
        for _ in 0..cells {
            let cell = if let Some(cell) = self.stack.pop() {
                cell as usize
            } else {
                let is_new = |cell: u32| R::ON_CELLS || marks[cell as usize] & mark == 0;
                let Some((cost, cell)) = self.waiting.pop(is_new) else { return Turn::ShutIn };
                level = level.max(u32::try_from(cost).unwrap_or(BLOCKED));
                marks[cell as usize] |= mark;
                cell as usize
            };
            if marks[cell] != mark {
                return Turn::Met(level);
            }
            let here = values[cell];
            neighbours.each(
                cell,
                #[inline(always)]
                |_, next| {
                    let Some(seen) = marks.get_mut(next).filter(|seen| **seen & mark == 0) else { return };
                    let cost = rule.cost(here, values[next]);
                    if cost <= level {
                        *seen |= mark;
                        self.stack.push(narrow(next));
                    } else if cost != BLOCKED {
                        if R::ON_CELLS {
                            *seen |= mark;
                        }
                        self.waiting.push(cost.into(), narrow(next));
                    }
                },
            );
        }
        Turn::Rose(level)
    }
}
