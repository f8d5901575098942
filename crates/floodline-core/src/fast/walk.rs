//! A depth-first walk that can pause.
//!
//! Along a corridor, each cell is pushed only to be popped at once, and the trip through memory costs more than the
//! visit. So the top of the stack stays in a register.

use crate::grid::narrow;

/// The cells that a visit has found.
pub(super) struct Found<'a> {
    top: Option<usize>,
    rest: &'a mut Vec<u32>,
}

impl Found<'_> {
    #[inline]
    pub fn add(&mut self, cell: usize) {
        if let Some(earlier) = self.top.replace(cell) {
            self.rest.push(narrow(earlier));
        }
    }
}

/// Visits up to `limit` cells, from `stack` and from what the visits find, and returns how many. The rest stay there.
#[inline]
pub(super) fn walk(stack: &mut Vec<u32>, limit: u64, mut visit: impl FnMut(usize, &mut Found)) -> u64 {
    let mut found = Found { top: None, rest: stack };
    for visited in 0..limit {
        let Some(cell) = found.top.take().or_else(|| found.rest.pop().map(|cell| cell as usize)) else {
            return visited;
        };
        visit(cell, &mut found);
    }
    found.rest.extend(found.top.map(narrow));
    limit
}
