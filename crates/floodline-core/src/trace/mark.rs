//! What a scene says of one cell: its ground, its role and its number.

use serde::Serialize;

use crate::grid::{Count, Grid, Number};

/// What a cell is made of at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ground {
    /// Dry, and open to routes.
    Land,
    /// Under water.
    Water,
    /// Shut at the present level.
    Closed,
    /// Shut for good.
    Wall,
}

/// What a cell of some value is made of while a method is at some level.
pub(crate) type GroundAt = fn(&Grid, i32, Option<i64>) -> Ground;

/// What a method has made of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// Nothing yet.
    #[default]
    Untouched,
    /// It waits in a heap or a queue, or its call is open.
    Frontier,
    /// It is done with.
    Settled,
    /// It is done with, and no route leads on from it.
    DeadEnd,
    /// It belongs to a set.
    Member,
    /// It has been worked on more than once.
    Repeated,
    /// Routes pass through it.
    Travelled,
    /// A search that began at the goal is done with it.
    Backward,
    /// The method has not been there, and a plainer one would have had to go.
    Spared,
    /// It is done with, and water stands on it.
    Flooded,
    /// It is a wall that has been taken away for now.
    Opened,
}

/// How a cell is coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    /// What the method has made of it.
    pub role: Role,
    /// Its set or region, where cells have one. Union-find numbers the sets of the two ends 0 and 1.
    pub group: Option<u32>,
    /// From 0 to 1: how many routes, or how much repeated work.
    pub heat: f32,
}

impl Mark {
    /// A role, with no group and no heat.
    #[must_use]
    pub fn of(role: Role) -> Self {
        Self { role, group: None, heat: 0.0 }
    }

    /// This mark, unless the cell was worked on several `times`; no cell was more than `most` times.
    pub(crate) fn or_repeated(self, times: u32, most: u32) -> Self {
        if times < 2 || self.role == Role::Frontier {
            return self;
        }
        Self { role: Role::Repeated, heat: share(f64::from(times).ln(), f64::from(most.max(8)).ln()), ..self }
    }
}

/// What a picture needs of a cell that is no larger than a pixel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glance {
    /// Its role, group and heat.
    pub mark: Mark,
    /// The number of a settled or flooded cell, and else NaN. For a count of routes, it is the logarithm.
    pub number: f64,
}

impl Glance {
    #[inline]
    pub(crate) fn new(mark: Mark, label: impl FnOnce() -> Option<Label>) -> Self {
        let number = match matches!(mark.role, Role::Settled | Role::Flooded).then(label).flatten() {
            Some(Label::Number(number)) => number.get(),
            Some(Label::Count(count)) => count.log10().max(0.0),
            None => f64::NAN,
        };
        Self { mark, number }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "a share from 0 to 1")]
pub(crate) fn share(part: f64, whole: f64) -> f32 {
    if whole > 0.0 { (part / whole).clamp(0.0, 1.0) as f32 } else { 0.0 }
}

/// The number that a method has written on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Label {
    /// A best value, a set's size or a group's number.
    Number(Number),
    /// A number of routes.
    Count(Count),
}

impl Label {
    pub(crate) fn whole(number: u32) -> Self {
        Self::Number(Number::new(number.into(), 0))
    }
}
