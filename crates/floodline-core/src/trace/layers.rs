//! A search whose states are more than cells, seen as a stack of grids.

use super::{Label, Mark};
use crate::grid::Cell;

/// A cell in a layer. The layer is the number of walls broken on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub cell: Cell,
    pub layer: u32,
}

pub trait Layers {
    fn count(&self) -> u32;

    fn mark_of(&self, state: State) -> Mark;

    fn label_of(&self, state: State) -> Option<Label>;

    fn parent_of(&self, state: State) -> Option<State>;

    /// The state that stands for a cell when the layers are seen as one: the first to be reached.
    fn best_of(&self, cell: Cell) -> State;

    /// The state in which the route that has been found ends.
    fn end(&self) -> Option<State>;

    fn each_waiting(&self, visit: &mut dyn FnMut(State));
}

impl dyn Layers + '_ {
    /// The states from this one back to the start.
    pub(crate) fn way_back(&self, state: Option<State>) -> impl Iterator<Item = State> {
        std::iter::successors(state, |&state| self.parent_of(state))
    }

    /// The cells of the route in one layer, after the cell from which it enters that layer.
    pub(crate) fn route_in(&self, layer: u32) -> Vec<Cell> {
        let mut route = Vec::new();
        for state in self.way_back(self.end()).skip_while(|state| state.layer > layer) {
            if state.layer == layer || !route.is_empty() {
                route.push(state.cell);
            }
            if state.layer < layer {
                break;
            }
        }
        route.reverse();
        route
    }
}
