//! The exact number of downhill routes, a slice of work at a time.
//!
//! A table of counts is what costs: 8 MB of machine words for a million cells, or 100 MB of big numbers. So find the
//! shape of the routes first, in a byte a cell, and then let the counts travel through it:
//!
//! 1. Climb from the goal, noting in each cell the exits that lead there. Dead ends are never entered.
//! 2. Descend from the start along those exits, counting the arrivals at each cell.
//! 3. Descend again with the counts. A cell passes its count on once its last arrival is in, and forgets it.
//!
//! Only the cells on the moving front hold a number, and none of those exceeds the answer.

use std::sync::Arc;

use num_bigint::BigUint;
use slab::Slab;

use super::long_count::LongCount;
use super::neighbours::Neighbours;
use super::walk::walk;
use crate::grid::{Grid, narrow};

/// A bit for each direction in which a lower neighbour leads to the goal.
const EXITS: u8 = 0b1111;
/// The cell has had an arrival, and its count's key is in `keys`.
const HAS_PARTIAL: u8 = 1 << 4;
/// The bits from here up count the arrivals still to come.
const ARRIVAL: u8 = 1 << 5;
/// The units of budget that a cell takes in the first two passes, and in the third before its digits are counted.
const CELL_WORK: u64 = 2;
const MERGE_WORK: u64 = 8;

#[derive(Clone, Debug)]
enum Phase {
    FindExits,
    CountArrivals,
    PassCounts,
    Done(BigUint),
}

/// Counts the routes from start to goal on which every step goes strictly down.
#[derive(Clone, Debug)]
pub(crate) struct RouteCounter {
    grid: Arc<Grid>,
    phase: Phase,
    /// [`EXITS`], [`HAS_PARTIAL`] and [`ARRIVAL`] for each cell.
    marks: Vec<u8>,
    /// Cells that the first two passes have reached and not yet left.
    stack: Vec<u32>,
    /// The counts on the front. They stay in place, and only their keys move from cell to cell.
    counts: Slab<LongCount>,
    /// Cells whose count is complete, each with its key.
    ready: Vec<(u32, u32)>,
    /// The key of each cell that awaits more arrivals. Made when first needed, since corridors need none.
    keys: Vec<u32>,
    /// How many cells this pass has left, and the most that it could.
    visited: u64,
    expected: u64,
}

impl RouteCounter {
    pub fn new(grid: Arc<Grid>) -> Self {
        let is_open = grid.height(grid.goal()).is_some();
        Self {
            phase: if is_open { Phase::FindExits } else { Phase::Done(BigUint::ZERO) },
            marks: vec![0; grid.len()],
            stack: vec![narrow(grid.index(grid.goal()))],
            counts: Slab::new(),
            ready: Vec::new(),
            keys: Vec::new(),
            visited: 0,
            expected: grid.len() as u64,
            grid,
        }
    }

    /// Does about `budget` units of work, each a few nanoseconds, and returns the count once it is known.
    pub fn work(&mut self, mut budget: u64) -> Option<BigUint> {
        loop {
            let spent = match &self.phase {
                Phase::Done(count) => return Some(count.clone()),
                _ if budget == 0 => return None,
                Phase::FindExits => self.find_exits(budget.div_ceil(CELL_WORK)) * CELL_WORK,
                Phase::CountArrivals => self.count_arrivals(budget.div_ceil(CELL_WORK)) * CELL_WORK,
                Phase::PassCounts => self.pass_counts(budget),
            };
            budget = budget.saturating_sub(spent);
        }
    }

    /// The share of the work that is done, from 0 to 1. It never falls.
    #[expect(clippy::cast_precision_loss, reason = "a grid has at most 2^24 cells")]
    pub fn progress(&self) -> f32 {
        let share = self.visited as f32 / self.expected as f32;
        match self.phase {
            Phase::FindExits => share / 16.0,
            Phase::CountArrivals => (1.0 + share) / 16.0,
            Phase::PassCounts => (1.0 + 7.0 * share) / 8.0,
            Phase::Done(_) => 1.0,
        }
    }

    fn start(&self) -> u32 {
        narrow(self.grid.index(self.grid.start()))
    }

    fn begin(&mut self, phase: Phase) {
        self.phase = phase;
        self.expected = std::mem::take(&mut self.visited);
    }

    /// Visits up to `limit` cells and returns how many.
    #[inline(never)]
    fn find_exits(&mut self, limit: u64) -> u64 {
        let (values, neighbours) = (self.grid.values(), Neighbours::new(&self.grid));
        let marks = &mut self.marks[..values.len()];
        let summit = self.grid.value(self.grid.start());
        let visited = walk(&mut self.stack, limit, |cell, found| {
            let here = values[cell];
            neighbours.each(
                cell,
                #[inline(always)]
                |direction, next| {
                    // A wall is lower than any height, so it is never climbed.
                    if values.get(next).is_some_and(|&there| here < there && there <= summit) {
                        if marks[next] == 0 {
                            found.add(next);
                        }
                        let way_back = 3 - direction;
                        marks[next] |= 1 << way_back;
                    }
                },
            );
        });
        self.visited += visited;
        if self.stack.is_empty() {
            self.stack.push(self.start());
            self.begin(Phase::CountArrivals);
        }
        visited
    }

    /// Visits up to `limit` cells and returns how many.
    #[inline(never)]
    fn count_arrivals(&mut self, limit: u64) -> u64 {
        let (marks, neighbours) = (&mut self.marks[..], Neighbours::new(&self.grid));
        let visited = walk(&mut self.stack, limit, |cell, found| {
            neighbours.chosen(
                cell,
                marks[cell],
                #[inline(always)]
                |next| {
                    if marks[next] < ARRIVAL {
                        found.add(next);
                    }
                    marks[next] += ARRIVAL;
                },
            );
        });
        self.visited += visited;
        if self.stack.is_empty() {
            self.ready.push((self.start(), narrow(self.counts.insert(LongCount::ONE))));
            self.begin(Phase::PassCounts);
        }
        visited
    }

    /// Spends about `budget` and returns how much.
    #[inline(never)]
    fn pass_counts(&mut self, budget: u64) -> u64 {
        let neighbours = Neighbours::new(&self.grid);
        let mut spent = 0;
        while spent < budget
            && let Some((cell, key)) = self.ready.pop()
        {
            let key = key as usize;
            let (cell, length) = along_corridor(&self.marks, neighbours, cell as usize, budget - spent);
            self.visited += 1 + length;
            spent += MERGE_WORK + self.counts[key].digits() as u64 / 2 + length;
            let exits = self.marks[cell] & EXITS;
            if exits == 0 {
                self.finish(cell, key);
                break;
            }
            // One neighbour can have this very number rather than a copy.
            let mut heir = None;
            neighbours.chosen(
                cell,
                exits,
                #[inline(always)]
                |next| {
                    self.marks[next] -= ARRIVAL;
                    if self.marks[next] & HAS_PARTIAL != 0 {
                        self.add_to(next, key);
                    } else if let Some(other) = heir.replace(next) {
                        self.copy_to(other, key);
                    }
                },
            );
            match heir {
                Some(heir) => self.hand_over(heir, key),
                None => drop(self.counts.remove(key)),
            }
        }
        spent
    }

    #[inline(never)]
    fn add_to(&mut self, cell: usize, key: usize) {
        let own = self.keys[cell];
        let (sum, count) = self.counts.get2_mut(own as usize, key).expect("both cells are on the front");
        sum.add(count);
        if self.marks[cell] < ARRIVAL {
            self.ready.push((narrow(cell), own));
        }
    }

    #[inline(never)]
    fn copy_to(&mut self, cell: usize, key: usize) {
        let copy = self.counts.insert(self.counts[key].clone());
        self.hand_over(cell, copy);
    }

    fn hand_over(&mut self, cell: usize, key: usize) {
        if self.marks[cell] < ARRIVAL {
            self.ready.push((narrow(cell), narrow(key)));
        } else {
            self.marks[cell] |= HAS_PARTIAL;
            if self.keys.is_empty() {
                self.keys = vec![0; self.marks.len()];
            }
            self.keys[cell] = narrow(key);
        }
    }

    /// Ends at a cell without exits: the goal, or else a start from which no route leads there.
    fn finish(&mut self, cell: usize, key: usize) {
        let is_goal = self.grid.cell(cell) == self.grid.goal();
        self.phase = Phase::Done(if is_goal { self.counts[key].to_big() } else { BigUint::ZERO });
        (self.marks, self.keys) = (Vec::new(), Vec::new());
    }
}

/// Follows up to `limit` moves that are the only way out of one cell and the only way into the next, since they leave
/// a count as it is. Returns where that ends, and after how many.
#[inline]
fn along_corridor(marks: &[u8], neighbours: Neighbours, mut cell: usize, limit: u64) -> (usize, u64) {
    for length in 0..limit {
        let Some(next) = neighbours.sole(cell, marks[cell] & EXITS).filter(|&next| marks[next] & !EXITS == ARRIVAL)
        else {
            return (cell, length);
        };
        cell = next;
    }
    (cell, limit)
}
