//! A rising list of positions, at a bit each where they crowd: a run may have a chapter for every cell.

const BLOCK: u64 = u64::BITS as u64;

#[derive(Clone, Default)]
pub(super) struct Positions {
    /// The first position of each block that has any, and a bit for each of them.
    blocks: Vec<(u64, u64)>,
}

impl Positions {
    /// Adds one that is later than all the others.
    pub fn push(&mut self, position: u64) {
        let (first, bit) = (position - position % BLOCK, 1 << (position % BLOCK));
        match self.blocks.last_mut() {
            Some((last, bits)) if *last == first => *bits |= bit,
            _ => self.blocks.push((first, bit)),
        }
    }

    /// Those before `position`, the nearest first.
    pub fn before(&self, position: u64) -> impl Iterator<Item = u64> {
        let end = self.blocks.partition_point(|&(first, _)| first < position);
        each(&self.blocks[..end]).rev().filter(move |&found| found < position)
    }

    /// Those after `position`, the nearest first.
    pub fn after(&self, position: u64) -> impl Iterator<Item = u64> {
        let start = self.blocks.partition_point(|&(first, _)| first + BLOCK <= position);
        each(&self.blocks[start..]).filter(move |&found| found > position)
    }
}

fn each(blocks: &[(u64, u64)]) -> impl DoubleEndedIterator<Item = u64> {
    blocks.iter().flat_map(|&(first, bits)| {
        (0..BLOCK).filter(move |place| bits >> place & 1 == 1).map(move |place| first + place)
    })
}
