//! The ways in which a program's keys may name a place on the stage.

use serde::{Deserialize, Serialize};

use crate::record::Value;

/// The keys of a cell, a vertex or an entry of a strip. Those that it lacks are unset.
pub(crate) type Place = [Value; 4];
/// The keys of an entry that are no part of its place.
pub(crate) type Layer = [Value; 2];
pub(crate) const NO_LAYER: Layer = [Value::UNSET; 2];

/// A place on the stage by its number, and a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub node: u32,
    pub layer: Layer,
}

/// How the keys of a table, the entries of a container or the arguments of a function name a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Keys {
    /// The numbers at places `row` and `col` are each `shift` more than the grid's own.
    Pair { row: u8, col: u8, shift: i8 },
    /// The number at place `key` counts cells from `first`, in lines that are `spare` longer than the grid's. The
    /// lines are rows, unless it goes `by_columns`.
    Flat { key: u8, first: u8, spare: u8, by_columns: bool },
    /// The `count` keys from place `key` are a vertex or an entry of the strip. A number is `shift` more than that.
    Node { key: u8, count: u8, shift: i8 },
}

pub(super) fn padded<const N: usize>(keys: impl IntoIterator<Item = Value>) -> [Value; N] {
    let mut keys = keys.into_iter();
    std::array::from_fn(|_| keys.next().unwrap_or(Value::UNSET))
}

impl Keys {
    /// Every way for so many keys to name a cell, the usual ones first.
    pub(super) fn of_cells(count: u8) -> Vec<Self> {
        let mut all = Vec::new();
        for shift in [0, 1, -1] {
            for gap in 1..count {
                all.extend((gap..count).map(|col| Self::Pair { row: col - gap, col, shift }));
                all.extend((gap..count).map(|row| Self::Pair { row, col: row - gap, shift }));
            }
        }
        for by_columns in [false, true] {
            for (first, spare) in [(0, 0), (1, 0), (0, 1), (0, 2)] {
                all.extend((0..count).map(|key| Self::Flat { key, first, spare, by_columns }));
            }
        }
        all
    }

    /// The same for a node that has `width` keys of its own.
    pub(super) fn of_nodes(count: u8, width: u8) -> Vec<Self> {
        let at = |shift| (width..=count).map(move |end| Self::Node { key: end - width, count: width, shift });
        [0, -1, 1].into_iter().take(if width == 1 { 3 } else { 1 }).flat_map(at).collect()
    }

    /// `sides` are the grid's rows and columns.
    pub(super) fn place(self, keys: &[Value], sides: [u32; 2]) -> Option<Place> {
        let at = |place: u8, shift: i32| Some(keys.get(usize::from(place))?.int()? - shift);
        let cell = match self {
            Self::Pair { row, col, shift } => [at(row, shift.into())?, at(col, shift.into())?],
            Self::Flat { key, first, spare, by_columns } => {
                let index = at(key, first.into()).filter(|&index| index >= 0)?;
                let length = (sides[usize::from(!by_columns)] + u32::from(spare)).max(1).cast_signed();
                if by_columns { [index % length, index / length] } else { [index / length, index % length] }
            }
            Self::Node { key, count, shift: 0 } => {
                return Some(padded(keys.get(key.into()..usize::from(key) + usize::from(count))?.iter().copied()));
            }
            Self::Node { key, shift, .. } => return Some(padded([Value::of(at(key, shift.into())?)])),
        };
        Some(padded(cell.map(Value::of)))
    }

    /// Whether the key at this place is a part of the place.
    pub(crate) fn takes(self, nth: usize) -> bool {
        match self {
            Self::Pair { row, col, .. } => nth == row.into() || nth == col.into(),
            Self::Flat { key, .. } => nth == key.into(),
            Self::Node { key, count, .. } => (key.into()..usize::from(key) + usize::from(count)).contains(&nth),
        }
    }

    pub(super) fn layer(self, keys: &[Value]) -> Layer {
        padded(keys.iter().enumerate().filter(|&(nth, _)| !self.takes(nth)).map(|(_, &key)| key))
    }
}

impl Spot {
    pub fn in_every_layer(node: u32) -> Self {
        Self { node, layer: NO_LAYER }
    }

    /// One whose layer is not known is in all.
    pub fn meets(self, other: Self) -> bool {
        self.node == other.node && (self.layer == other.layer || self.layer == NO_LAYER || other.layer == NO_LAYER)
    }
}
