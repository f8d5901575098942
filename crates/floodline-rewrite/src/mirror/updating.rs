//! Brings the copy of an object up to date, and logs each difference.

use std::collections::BTreeSet;
use std::rc::Rc;

use floodline_code::{Act, event};

use super::log;
use super::objects::{Difference, Held, Objects, Spot, index_of, key_at};
use crate::plan::Effect;
use crate::trace::{DEEPEST, Kind, Seen, Whole};

/// A list's entries, each with its bytes from the one that stands for its run.
fn entries_of(whole: &Whole, offset: i64) -> impl Iterator<Item = (&Seen, i64)> {
    let moved = move |nth: i64| offset.wrapping_add(nth.wrapping_mul(whole.stride));
    whole.runs.iter().flat_map(move |(seen, count)| (0..).take(*count).map(move |nth| (seen, moved(nth))))
}

/// Where a list's last run begins.
fn start_of_rest(whole: &Whole) -> usize {
    whole.len - whole.runs.last().map_or(0, |&(_, count)| count)
}

impl Objects {
    /// Makes a list that is new or empty a copy of `whole`, and logs nothing.
    pub fn copy_list(&mut self, object: usize, whole: &Rc<Whole>, offset: i64) {
        let family = self.all[object].family;
        let extents = self.earlier_extents.as_ref();
        let cropped = extents.and_then(|extents| extents.cropped(family, whole.len, whole.kind == Kind::Fixed));
        let wanted = if extents.is_some() { cropped.unwrap_or(whole.len) } else { 0 };
        let own = &mut self.all[object];
        own.len = whole.len;
        own.cropped = cropped;
        own.rest = Some((Rc::clone(whole), offset));
        for (seen, offset) in entries_of(whole, offset).take(start_of_rest(whole)) {
            if !self.append(object, seen, offset) {
                return;
            }
        }
        // A Java object that is not copied now could not be told later from one that is new.
        self.reach(object, wanted.max(start_of_rest(whole) + 1));
        // What a list is made with counts as used, but for the value that it is padded with.
        let is_content = |held: Held| match held {
            Held::Plain(_) => true,
            Held::Object(row) => self.all[row].items.iter().any(|it| Some(it) != self.all[row].items.front()),
        };
        if let Some(last) = self.all[object].items.iter().take(start_of_rest(whole)).rposition(|&it| is_content(it)) {
            self.extents.note_read(family, last);
        }
    }

    fn append(&mut self, object: usize, seen: &Seen, offset: i64) -> bool {
        let held = self.entry(seen, self.inner_spot(object, 0, offset));
        self.own(object, key_at(self.all[object].items.len()), held);
        self.all[object].items.push_back(held);
        self.spend()
    }

    /// Copies a list's entries up to this length.
    pub fn reach(&mut self, object: usize, length: usize) {
        let own = &self.all[object];
        let Some((whole, offset)) = own.rest.clone().filter(|_| own.items.len() < length) else { return };
        let Some((seen, _)) = whole.runs.last() else { return };
        for index in own.items.len()..length.min(own.len) {
            let nth = i64::from(log::number(index.saturating_sub(start_of_rest(&whole))));
            if !self.append(object, seen, offset.wrapping_add(nth.wrapping_mul(whole.stride))) {
                return;
            }
        }
    }

    /// `effect` settles which end of a list an entry has come or gone at.
    pub fn update(&mut self, object: usize, seen: &Seen, offset: i64, effect: Option<Effect>) {
        // Only a forged trace has an object whole inside itself.
        if self.updating.contains(&object) || self.updating.len() > DEEPEST {
            return;
        }
        self.updating.push(object);
        let kind = self.all[object].kind;
        let act = match effect {
            Some(Effect::Push | Effect::Pop | Effect::PushBack | Effect::PopFront) if kind == Kind::Heap => None,
            Some(Effect::Push) if kind == Kind::Stack => Some(Act::PushBack),
            Some(Effect::Pop) if kind == Kind::Stack => Some(Act::PopBack),
            Some(Effect::PushBack) => Some(Act::PushBack),
            Some(Effect::Push | Effect::PushFront) => Some(Act::PushFront),
            Some(Effect::PopBack) => Some(Act::PopBack),
            Some(Effect::Pop | Effect::PopFront) => Some(Act::PopFront),
            _ => None,
        };
        match seen {
            Seen::Whole(whole) if whole.kind.is_keyed() != kind.is_keyed() => {}
            Seen::Whole(whole) if kind.is_keyed() => self.update_keyed(object, whole, offset),
            Seen::Whole(whole) => self.update_list(object, whole, offset, act),
            Seen::Ends(_, len, ends) if !kind.is_keyed() => {
                // In Java a new entry is whole only where it is first mentioned.
                if !self.has_value_semantics {
                    self.shared(&ends[0], self.inner_spot(object, 0, offset));
                }
                self.update_end(object, *len, ends.each_ref().map(|seen| (seen, offset)), act);
            }
            _ => {}
        }
        self.updating.pop();
    }

    /// Gives what the entry now holds.
    pub fn store(&mut self, object: usize, key: Held, seen: &Seen, spot: Spot) -> Held {
        let old = self.all[object].get(key);
        let row = self.as_row(seen, spot.family);
        let seen = row.as_ref().unwrap_or(seen);
        // In C++ a row stays the object that it is, whatever it is given.
        if let Some(Held::Object(inner)) = old
            && self.has_value_semantics
            && let (Seen::Whole(_) | Seen::Known(_), Some(identity)) = (seen, seen.identity())
            && self.all[inner].owner.is_some_and(|(owner, _)| owner == object)
        {
            self.by_identity.insert(identity.moved(spot.offset), inner);
            self.own(object, key, Held::Object(inner));
            self.update(inner, seen, spot.offset, None);
            return Held::Object(inner);
        }
        let held = self.entry(seen, spot);
        self.own(object, key, held);
        if old != Some(held) {
            self.set(object, key, held);
            let is_added = self.all[object].kind == Kind::Set;
            self.differences.push(if is_added {
                Difference { object, act: Act::Add, key: None, item: key }
            } else {
                Difference { object, act: Act::Store, key: Some(key), item: held }
            });
        }
        held
    }

    pub fn set(&mut self, object: usize, key: Held, held: Held) {
        let own = &mut self.all[object];
        if own.kind.is_keyed() {
            own.entries.insert(key, held);
        } else if let Some(item) = index_of(key).and_then(|index| own.items.get_mut(index)) {
            *item = held;
        } else {
            return;
        }
        if own.is_recorded(key) {
            let numbers = [own.code, self.code(key), self.code(held)];
            self.log.add(if self.is_filling { event::RESET } else { event::SET }, &numbers);
        }
    }

    fn update_keyed(&mut self, object: usize, whole: &Whole, offset: i64) {
        let mut keys = BTreeSet::new();
        for (nth, (key, value)) in whole.pairs.iter().enumerate() {
            let spot = self.inner_spot(object, nth, offset);
            let key = self.key(whole.kind, &whole.name, key, spot);
            self.store(object, key, value, spot);
            keys.insert(key);
        }
        let gone: Vec<_> = self.all[object].entries.keys().copied().filter(|key| !keys.contains(key)).collect();
        for key in gone {
            self.all[object].entries.remove(&key);
            self.log.add(event::DELETE, &[self.all[object].code, self.code(key)]);
            self.differences.push(Difference { object, act: Act::Remove, key: None, item: key });
        }
    }

    fn insert(&mut self, object: usize, index: usize, (seen, offset): (&Seen, i64)) -> Held {
        let held = self.entry(seen, self.inner_spot(object, 0, offset));
        self.own(object, key_at(index), held);
        let own = &mut self.all[object];
        own.items.insert(index, held);
        own.len += 1;
        let numbers = [own.code, log::index(index), self.code(held)];
        self.log.add(event::INSERT, &numbers);
        self.spend();
        held
    }

    fn delete(&mut self, object: usize, index: usize) -> Option<Held> {
        let own = &mut self.all[object];
        let held = own.items.remove(index)?;
        own.len -= 1;
        self.log.add(event::DELETE, &[own.code, log::index(index)]);
        Some(held)
    }

    /// Readies a list for entries to come and go, and says whether all of it is copied.
    fn unroll(&mut self, object: usize) -> bool {
        self.extents.note_resized(self.all[object].family);
        self.reach(object, self.all[object].len);
        let own = &mut self.all[object];
        own.rest = None;
        own.items.len() == own.len && own.cropped.is_none()
    }

    /// Whether the change was the one entry that `act` says.
    fn update_end(&mut self, object: usize, len: usize, [first, last]: [(&Seen, i64); 2], act: Option<Act>) -> bool {
        let old_len = self.all[object].len;
        let Some(act) = act.filter(|_| len.abs_diff(old_len) == 1 && self.unroll(object)) else { return false };
        let item = match act {
            Act::PushBack if len > old_len => Some(self.insert(object, old_len, last)),
            Act::PushFront if len > old_len => Some(self.insert(object, 0, first)),
            Act::PopBack if len < old_len => self.delete(object, len),
            Act::PopFront if len < old_len => self.delete(object, 0),
            _ => None,
        };
        self.differences.extend(item.map(|item| Difference { object, act, key: None, item }));
        item.is_some()
    }

    fn update_list(&mut self, object: usize, whole: &Rc<Whole>, offset: i64, act: Option<Act>) {
        let old_len = self.all[object].len;
        if whole.len.abs_diff(old_len) == 1 && self.unroll(object) {
            if whole.kind == Kind::Heap {
                return self.update_heap(object, whole, offset);
            }
            let ends = [entries_of(whole, offset).next(), entries_of(whole, offset).last()];
            if !self.update_end(object, whole.len, ends.map(|end| end.unwrap_or((&Seen::Hidden, 0))), act) {
                self.update_middle(object, whole, offset);
            }
        } else if whole.len != old_len {
            return self.replace_list(object, whole, offset);
        }
        self.all[object].rest = Some((Rc::clone(whole), offset));
        let blank = self.blank();
        let copied = self.all[object].items.len();
        for (index, (seen, offset)) in entries_of(whole, offset).enumerate().take(copied.max(start_of_rest(whole))) {
            // Cleared bytes stand for no value, until the program is seen to give or to read one.
            let is_clear = !self.is_filling && (seen.index() == Some(0) || *seen == Seen::Number("0".into()));
            if index < copied && is_clear && self.all[object].items[index] == blank {
                continue;
            }
            if index < copied {
                self.store(object, key_at(index), seen, self.inner_spot(object, 0, offset));
            } else if !self.append(object, seen, offset) {
                return;
            }
        }
        if start_of_rest(whole) > copied && !self.is_filling {
            let last = key_at(start_of_rest(whole) - 1);
            self.note_use(object, Some(last), self.all[object].get(last));
        }
    }

    fn is_same(&mut self, held: Held, (seen, offset): (&Seen, i64)) -> bool {
        let spot = Spot { offset, ..Spot::of(super::extents::Family::GIVEN) };
        if self.is_value(seen) {
            self.fresh(seen, spot) == held
        } else {
            self.known(seen, spot).map(Held::Object) == Some(held)
        }
    }

    /// One entry has come or gone, at the first place that differs.
    fn update_middle(&mut self, object: usize, whole: &Whole, offset: i64) {
        let items = self.all[object].items.clone();
        let alike = items.iter().zip(entries_of(whole, offset)).take_while(|&(&held, seen)| self.is_same(held, seen));
        let index = alike.count();
        let (act, item) = if let Some(seen) = entries_of(whole, offset).nth(index).filter(|_| whole.len > items.len()) {
            let act = [(items.len(), Act::PushBack), (0, Act::PushFront)].into_iter().find(|it| it.0 == index);
            (act.map_or(Act::Other, |it| it.1), Some(self.insert(object, index, seen)))
        } else {
            let act = [(0, Act::PopFront), (whole.len, Act::PopBack)].into_iter().find(|it| it.0 == index);
            (act.map_or(Act::Remove, |it| it.1), self.delete(object, index))
        };
        self.differences.extend(item.map(|item| Difference { object, act, key: None, item }));
    }

    /// Its entries trade places, and the one that has come or gone is the odd one out.
    fn update_heap(&mut self, object: usize, whole: &Whole, offset: i64) {
        let old = Vec::from(self.all[object].items.clone());
        let earlier_differences = self.differences.len();
        match entries_of(whole, offset).last().filter(|_| whole.len > old.len()) {
            Some(last) => _ = self.insert(object, old.len(), last),
            None => _ = self.delete(object, whole.len),
        }
        for (index, (seen, offset)) in entries_of(whole, offset).enumerate() {
            self.store(object, key_at(index), seen, self.inner_spot(object, 0, offset));
        }
        let mut both = [old.clone(), self.all[object].items.clone().into()];
        for items in &mut both {
            items.sort_unstable();
        }
        both.sort_by_key(Vec::len);
        let [shorter, longer] = both;
        let odd = longer.iter().enumerate().find(|&(nth, item)| shorter.get(nth) != Some(item)).map(|(_, &item)| item);
        let act = match whole.len > old.len() {
            true => Act::PushHeap,
            false if odd == old.first().copied() => Act::PopHeap,
            false => Act::Remove,
        };
        self.differences.truncate(earlier_differences);
        self.differences.extend(odd.map(|item| Difference { object, act, key: None, item }));
    }

    fn replace_list(&mut self, object: usize, whole: &Rc<Whole>, offset: i64) {
        let code = self.all[object].code;
        let recorded = |objects: &Self| objects.all[object].cropped.unwrap_or(objects.all[object].items.len());
        for index in (0..recorded(self)).rev() {
            self.log.add(event::DELETE, &[code, log::index(index)]);
        }
        self.all[object].items.clear();
        self.copy_list(object, whole, offset);
        for index in 0..recorded(self).min(self.all[object].items.len()) {
            self.log.add(event::INSERT, &[code, log::index(index), self.code(self.all[object].items[index])]);
        }
        self.differences.push(Difference { object, act: Act::Other, key: None, item: Held::Object(object) });
    }
}
