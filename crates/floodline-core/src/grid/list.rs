//! Lists that may name a cell twice. A cell holds its first place, so each repeat leaves a gap among the places.

use crate::grid::{Cell, Grid, narrow};

impl Grid {
    /// The index of the cell that each entry of the list names. Where a repeat's cell was not kept, it is taken to be
    /// that of the entry before.
    #[doc(hidden)]
    #[must_use]
    pub fn entries(&self) -> Vec<u32> {
        let mut firsts = vec![None; self.days.unwrap_or(0) as usize];
        for (index, &place) in (0..).zip(&self.values).filter(|&(_, &place)| place > 0) {
            if let Some(first) = firsts.get_mut(place.cast_unsigned() as usize - 1) {
                *first = Some(index);
            }
        }
        let (mut repeats, mut latest) = (self.repeats.iter().copied(), None);
        let entry = |first: Option<u32>| {
            latest = first.or_else(|| repeats.next()).or(latest);
            latest
        };
        firsts.into_iter().filter_map(entry).collect()
    }

    /// Whether this is a list that has kept the cell of each of its repeats.
    pub(crate) fn names_every_entry(&self) -> bool {
        self.days.is_some_and(|days| {
            let firsts = self.values.iter().filter(|&&place| (1..=days.cast_signed()).contains(&place)).count();
            firsts + self.repeats.len() == days as usize
        })
    }

    /// This grid as the list of these entries, repeats included. Its walls stay, and no entry may name one.
    pub(crate) fn listing(&self, entries: &[u32]) -> Self {
        let days = narrow(entries.len());
        let unlisted = days.cast_signed() + 1;
        let mut list = self.mapped(|value| if value == Self::WALL { value } else { unlisted }).with_days(days);
        for (place, &index) in (1..).zip(entries) {
            match &mut list.values[index as usize] {
                first if *first == unlisted => *first = place,
                _ => list.repeats.push(index),
            }
        }
        list
    }

    /// The cells that the list's repeats name, if it has kept them.
    pub(crate) fn repeats(&self) -> impl Iterator<Item = Cell> {
        self.repeats.iter().map(|&index| self.cell(index as usize))
    }

    /// Names the cell of each repeat, unless they do not fit the gaps of this list.
    pub(crate) fn with_repeats(self, cells: &[Cell]) -> Option<Self> {
        let indices = cells.iter().map(|&cell| self.height(cell).map(|_| narrow(self.index(cell))));
        let list = Self { repeats: indices.collect::<Option<_>>()?, ..self };
        (list.listing(&list.entries()) == list).then_some(list)
    }

    /// Puts back the repeats of the `old` list that this one was made from, where `moved` says what became of a cell.
    /// Each follows the entry that it followed before, and the first mention of its own cell.
    pub(crate) fn with_repeats_of(self, old: &Self, moved: impl Fn(Cell) -> Option<Cell>) -> Self {
        let Some(days) = self.days.filter(|_| !old.repeats.is_empty() && self.repeats.is_empty()) else { return self };
        let mut keyed: Vec<_> = self.entries().into_iter().map(|index| (self.values[index as usize], index)).collect();
        keyed.dedup();
        let mut followed = 0;
        for (old_place, index) in (1..).zip(old.entries()) {
            let cell = moved(old.cell(index as usize));
            let listed = cell.and_then(|cell| Some((self.height(cell)?, narrow(self.index(cell)))));
            let Some((place, new_index)) = listed.filter(|&(place, _)| place.cast_unsigned() <= days) else { continue };
            if old.values[index as usize] == old_place {
                followed = place;
            } else {
                keyed.push((place.max(followed), new_index));
            }
        }
        keyed.sort_by_key(|&(place, _)| place);
        self.listing(&keyed.into_iter().map(|(_, index)| index).collect::<Vec<_>>())
    }

    /// What a place becomes while the repeats that the list has kept are taken out of it.
    pub(super) fn place_among_firsts(&self, place: u32) -> u32 {
        let Some(days) = self.days.filter(|_| !self.repeats.is_empty()) else { return place };
        let earlier = 1..place.min(days + 1).cast_signed();
        narrow(self.values.iter().filter(|value| earlier.contains(value)).count()) + 1
    }
}
