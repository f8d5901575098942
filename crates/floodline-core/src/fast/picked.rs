//! A queue that is added to with no branch, for where it cannot be foreseen which items belong in it.

#[derive(Default)]
pub(super) struct Picked<T> {
    /// Those from `front` to `back` wait. An item that is not picked is written too, and then written over.
    items: Vec<T>,
    front: usize,
    back: usize,
}

impl<T: Copy + Default> Picked<T> {
    /// Adds each item that comes with `true`.
    #[inline(always)]
    pub fn pick<const N: usize>(&mut self, offers: [(T, bool); N]) {
        if self.items.len() < self.back + N {
            *self = std::mem::take(self).with_room(N);
        }
        let room = &mut self.items[self.back..self.back + N];
        let mut picked = 0;
        for (item, is_picked) in offers {
            room[picked] = item;
            picked += usize::from(is_picked);
        }
        self.back += picked;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let item = *self.items[..self.back].get(self.front)?;
        self.front += 1;
        Some(item)
    }

    /// It borrows nothing, so that a queue's ends can stay in registers.
    #[cold]
    #[inline(never)]
    fn with_room(self, room: usize) -> Self {
        let Self { mut items, front, back } = self;
        let len = back - front;
        items.copy_within(front..back, 0);
        items.resize(items.len().max(2 * len + 256 * room), T::default());
        Self { items, front: 0, back: len }
    }
}
