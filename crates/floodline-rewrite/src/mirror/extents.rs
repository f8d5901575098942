//! How much of each array is used. Programs make them for the largest input, and the rest is left out of the record.
//!
//! That is known only at the end, so a trace is gone through twice.

use std::collections::HashMap;

/// A list as short as this is always whole.
const LONGEST_UNCROPPED: usize = 8;
/// An array that is never used keeps enough entries not to be taken for a short list.
const UNUSED_LENGTH: usize = 5;

/// The lists that are cropped alike: those that one declaration makes, at one depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Family(u64);

impl Family {
    /// What a judge gives has just the right size, at every depth.
    pub const GIVEN: Self = Self(0);

    pub fn of_hook(hook: usize) -> Self {
        Self(1).inner(hook)
    }

    pub fn inner(self, nth: usize) -> Self {
        if self == Self::GIVEN { self } else { Self(self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ (nth as u64 + 1)) }
    }
}

/// The stores of one hook in a family.
struct Stores {
    extent: usize,
    first_value: Option<i32>,
    /// Whether all have had the same value, or their own index.
    are_plain: bool,
}

#[derive(Default)]
struct Usage {
    read_extent: usize,
    stores: HashMap<usize, Stores>,
    is_resized: bool,
    has_edited_text: bool,
}

#[derive(Default)]
pub struct Extents(HashMap<Family, Usage>);

impl Extents {
    fn of(&mut self, family: Family) -> &mut Usage {
        self.0.entry(family).or_default()
    }

    pub fn note_read(&mut self, family: Family, index: usize) {
        let usage = self.of(family);
        usage.read_extent = usage.read_extent.max(index + 1);
    }

    /// `value` is none where it is the entry's own index.
    pub fn note_store(&mut self, family: Family, index: usize, hook: usize, value: Option<i32>) {
        let unused = Stores { extent: 0, first_value: value, are_plain: true };
        let stores = self.of(family).stores.entry(hook).or_insert(unused);
        stores.extent = stores.extent.max(index + 1);
        stores.first_value = stores.first_value.or(value);
        stores.are_plain &= value.is_none() || value == stores.first_value;
    }

    pub fn note_resized(&mut self, family: Family) {
        self.of(family).is_resized = true;
    }

    /// A string whose letters are stored in is a row of a table.
    pub fn note_edited_text(&mut self, family: Family) {
        self.of(family).has_edited_text = true;
    }

    pub fn has_edited_text(&self, family: Family) -> bool {
        self.0.get(&family).is_some_and(|usage| usage.has_edited_text)
    }

    /// How many of a list's entries are recorded, if not all.
    pub fn cropped(&self, family: Family, len: usize, is_fixed: bool) -> Option<usize> {
        let usage = self.0.get(&family);
        if family == Family::GIVEN || len <= LONGEST_UNCROPPED || usage.is_some_and(|usage| usage.is_resized) {
            return None;
        }
        let read = usage.map_or(0, |usage| usage.read_extent);
        // A loop that only sets up the whole array says nothing about the input's size.
        let is_sweep =
            |it: &&Stores| it.are_plain && it.extent > 2 * read + LONGEST_UNCROPPED && it.extent > len / 10 * 9;
        let stores = usage.iter().flat_map(|usage| usage.stores.values());
        let used = stores.filter(|it| !is_sweep(it)).map(|it| it.extent).fold(read, usize::max);
        let is_oversized = if is_fixed { used < len } else { len > 2 * used + 40 };
        is_oversized.then_some(if used == 0 { UNUSED_LENGTH } else { used })
    }
}
