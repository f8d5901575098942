//! What a problem's usual tables hold.

use floodline_core::{Cell, TrueValues};
use serde::Serialize;

/// Which routes a cell's value is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Routes {
    /// Those that end on it.
    Inward,
    /// Those that begin on it.
    Onward,
}

/// A table holds what the problem asks for, for some of the routes, plus a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Meaning {
    /// Which routes.
    pub routes: Routes,
    /// What is added, as when cells are counted and not moves.
    pub plus: i8,
}

impl Meaning {
    /// The usual ones first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [0, 1, -1].into_iter().flat_map(|plus| [Routes::Inward, Routes::Onward].map(|routes| Self { routes, plus }))
    }

    /// What a table with this meaning should hold for a cell.
    pub(crate) fn value(self, truth: &TrueValues, cell: Cell, layer: u32) -> Option<f64> {
        let value = match self.routes {
            Routes::Inward => truth.inward(cell, layer),
            Routes::Onward => truth.onward(cell, layer),
        };
        Some(value? + f64::from(self.plus))
    }
}
