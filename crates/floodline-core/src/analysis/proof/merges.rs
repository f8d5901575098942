//! Where islands join as land is added. The islands at any time are the cells so far, less the merges so far.

use crate::engines::sweep::{Plan, Sweep};
use crate::grid::{Cell, Grid, Node};
use crate::space::GridSpace;
use crate::trace::Event;

pub(super) fn merges(space: &GridSpace) -> Vec<[Cell; 2]> {
    let takes = |grid: &Grid, value| value != Grid::WALL && grid.days().is_none_or(|days| value <= days.cast_signed());
    let mut merges = Vec::new();
    let mut linked = None;
    for step in Sweep::new(space.clone(), Plan { takes, ..Plan::new("", "") }) {
        match step.event {
            Event::Link { a: Node::Cell(a), b: Node::Cell(b), .. } => linked = Some([a, b]),
            Event::Union { .. } => merges.extend(linked),
            _ => {}
        }
    }
    merges
}
