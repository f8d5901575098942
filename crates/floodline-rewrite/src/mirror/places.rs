//! Reads and changes: the place that a path leads to, and the step that a change there is.

use floodline_code::{Act, event};

use super::Mirror;
use super::objects::{Difference, Held, index_of};
use crate::plan::{Effect, Hook, Role};
use crate::trace::{Kind, Seen};

/// Where a hook that sets up a table has begun, and whether the table has been read since.
pub struct SetUp {
    first_path: Vec<i32>,
    reads: usize,
}

impl Mirror {
    /// Follows keys as far as there are objects. Gives the last object, its key, and the keys that are left.
    fn follow<'a>(&mut self, root: &Seen, keys: &'a [Seen]) -> Option<(usize, Held, &'a [Seen])> {
        let spot = self.spot();
        let objects = &mut self.objects;
        let Held::Object(mut object) = objects.shared(root, spot) else { return None };
        let (mut seen, mut rest) = keys.split_first()?;
        loop {
            let kind = objects.all[object].kind;
            let key = objects.key(kind, &objects.all[object].name.clone(), seen, spot);
            if !kind.is_keyed() {
                objects.reach(object, seen.index().filter(|&index| index < objects.all[object].len)? + 1);
            }
            let (Some(Held::Object(inner)), Some(next)) = (objects.all[object].get(key), rest.split_first()) else {
                return Some((object, key, rest));
            };
            objects.own(object, key, Held::Object(inner));
            object = inner;
            (seen, rest) = next;
        }
    }

    /// The outermost object that holds this one, and the keys that lead from there. None in a part that is cropped.
    fn path(&self, object: usize, key: Option<Held>) -> Option<Vec<i32>> {
        let objects = &self.objects;
        let way: Vec<_> = objects.way_to(object).into_iter().chain(key.map(|key| (object, key))).collect();
        let root = objects.all[way.first().map_or(object, |&(root, _)| root)].code;
        let keys = way.iter().map(|&(object, key)| objects.all[object].is_recorded(key).then(|| objects.code(key)));
        std::iter::once(Some(root)).chain(keys).collect()
    }

    fn root_of(&self, object: usize) -> usize {
        self.objects.way_to(object).first().map_or(object, |&(root, _)| root)
    }

    pub(super) fn read(&mut self, hook: &Hook, root: &Seen, keys: &[Seen], value: &Seen) {
        let Some((object, key, rest)) = self.follow(root, keys) else { return };
        let is_question = matches!(hook.role, Role::Ask);
        let kind = self.objects.all[object].kind;
        if kind == Kind::Fields || (is_question && (!kind.is_keyed() || !rest.is_empty())) {
            return;
        }
        let spot = self.objects.inner_spot(object, 0, 0);
        let old = self.objects.all[object].get(key);
        // Asking a Java map for a key that it lacks gives null, and asking one in C++ adds the key.
        let is_absent = old.is_none() && !self.objects.has_value_semantics;
        let item = if is_question || is_absent || !rest.is_empty() {
            self.objects.shared(value, spot)
        } else {
            let blank = self.objects.blank();
            let item = self.objects.store(object, key, value, spot);
            if old.is_none() || old == Some(blank) {
                self.objects.differences.clear();
            }
            item
        };
        self.objects.note_use(object, Some(key), None);
        *self.reads.entry(self.root_of(object)).or_default() += 1;
        let Some(mut path) = self.path(object, Some(key)) else { return };
        path.extend(rest.iter().map(|key| self.objects.code_of(key, spot)));
        path.insert(0, self.objects.code(item));
        self.log(event::READ, hook.site, &path);
    }

    /// A table that is filled again after it has been searched, as for the next case, is a new one in the record.
    fn renew_if_set_up_again(&mut self, site: usize, object: usize, key: Option<Held>) {
        let root = self.root_of(object);
        let Some(path) = self.path(object, key).filter(|_| !self.objects.all[root].kind.is_keyed()) else { return };
        let reads = self.reads.get(&root).copied().unwrap_or(0);
        let is_first = |set_up: &SetUp| set_up.first_path == path[1..];
        let is_again = if let Some(set_up) = self.set_ups.get_mut(&(self.objects.hook, root)) {
            is_first(set_up) && std::mem::replace(&mut set_up.reads, reads) < reads
        } else {
            self.set_ups.insert((self.objects.hook, root), SetUp { first_path: path[1..].to_vec(), reads });
            false
        };
        let mut names: Vec<_> =
            self.variables.iter().filter(|it| *it.1 == Held::Object(root)).map(|it| *it.0).collect();
        if !is_again || names.is_empty() {
            return;
        }
        self.set_ups.iter_mut().filter(|(key, _)| key.1 == root).for_each(|(_, set_up)| set_up.reads = reads);
        self.objects.renew(root, 0);
        names.sort_unstable();
        for variable in names {
            self.bind(variable, Held::Object(root));
        }
        self.line(site);
    }

    pub(super) fn change(&mut self, hook: &Hook, effect: Effect, variable: Option<usize>, path: &[Seen], value: &Seen) {
        let spot = self.spot();
        let place = path.split_first().and_then(|(root, keys)| self.follow(root, keys));
        let changed = match place {
            // A method is called on the entry, and a store gives it another value.
            Some((object, key, []))
                if !matches!(effect, Effect::Store | Effect::Fill) || matches!(value, Seen::Whole(_)) =>
            {
                let entry = self.objects.all[object].get(key);
                self.objects.own(object, key, entry.unwrap_or(key));
                let is_same =
                    |&inner: &usize| self.objects.has_value_semantics || self.objects.known(value, spot) == Some(inner);
                entry.and_then(|entry| if let Held::Object(inner) = entry { Some(inner) } else { None }).filter(is_same)
            }
            Some(_) => None,
            None => self.objects.known(value, spot).filter(|_| matches!(value, Seen::Whole(_) | Seen::Ends(..))),
        };
        let target = changed.map(|object| (object, None)).or(place.map(|(object, key, _)| (object, Some(key))));
        if let Some((object, key)) = target.filter(|_| effect == Effect::Fill || (hook.is_input && !effect.is_at_end()))
        {
            self.renew_if_set_up_again(hook.site, object, key);
        }
        self.objects.is_filling = effect == Effect::Fill || (effect == Effect::Store && changed.is_some());
        let is_late = !std::mem::take(&mut self.objects.differences).is_empty();
        self.objects.log.record.late_changes += usize::from(is_late);
        match (changed, place) {
            (Some(object), _) => {
                self.objects.by_identity.extend(value.identity().map(|identity| (identity, object)));
                self.objects.update(object, value, 0, Some(effect));
            }
            (None, Some((object, key, []))) => self.store(object, key, value, effect),
            (None, Some((object, key, rest))) => self.store_beyond(object, key, rest, value, effect),
            (None, None) => {
                if let Some(variable) = variable.filter(|_| path.is_empty()) {
                    let held = self.objects.shared(value, spot);
                    self.bind(variable, held);
                }
            }
        }
        self.objects.is_filling = false;
        if let Some((object, _)) = target {
            self.end_change(hook.site, object, effect);
        }
    }

    fn store(&mut self, object: usize, key: Held, value: &Seen, effect: Effect) {
        let objects = &mut self.objects;
        let nth = objects.all[object].entries.keys().position(|&it| it == key).unwrap_or(0);
        let spot = objects.inner_spot(object, nth, 0);
        let item = objects.store(object, key, value, spot);
        if objects.differences.is_empty() && matches!(effect, Effect::Store | Effect::Fill) {
            // It is a store, and may be a filling, even if the entry had that value.
            objects.set(object, key, item);
            objects.differences.push(Difference { object, act: Act::Store, key: Some(key), item });
        } else if let (Held::Object(inner), true) = (item, effect.is_at_end()) {
            // The list is new in its map, and has had its first entry pushed.
            let pushed = objects.all[inner].items.back().copied();
            objects.differences.clear();
            objects.differences.extend(pushed.map(|item| Difference {
                object: inner,
                act: Act::PushBack,
                key: None,
                item,
            }));
        }
    }

    /// The entry is a string whose letter is stored in, or a map's row that has just come to be.
    fn store_beyond(&mut self, object: usize, key: Held, rest: &[Seen], value: &Seen, effect: Effect) {
        let objects = &mut self.objects;
        let spot = objects.inner_spot(object, 0, 0);
        if objects.all[object].get(key).is_some() {
            return objects.extents.note_edited_text(spot.family);
        }
        let Some((next, rest)) = rest.split_first().filter(|_| objects.all[object].kind == Kind::Map) else { return };
        let Held::Object(row) = objects.store(object, key, &Seen::empty_map(), spot) else { return };
        objects.differences.clear();
        let next = objects.shared(next, spot);
        if rest.is_empty() {
            self.store(row, next, value, effect);
        } else {
            self.store_beyond(row, next, rest, value, effect);
        }
    }

    /// Logs the step: the one difference that there is, or else that the object has changed in some way.
    fn end_change(&mut self, site: usize, target: usize, effect: Effect) {
        let differences = std::mem::take(&mut self.objects.differences);
        let Some(&first) = differences.first() else { return };
        for difference in differences.iter().filter(|_| effect != Effect::Fill || differences.len() == 1) {
            let is_entry = difference.key.is_some_and(|key| index_of(key).is_some());
            self.objects.note_use(difference.object, difference.key, Some(difference.item).filter(|_| is_entry));
        }
        let object = if differences.iter().all(|it| it.object == first.object) { first.object } else { target };
        let whole = Difference { object, act: Act::Other, key: None, item: Held::Object(object) };
        let Difference { object, act, key, item } =
            if differences.len() == 1 && first.act != Act::Other { first } else { whole };
        if let Some(path) = self.path(object, key) {
            let head = [act.code().unwrap_or_default(), self.objects.code(item)];
            self.log(event::CHANGE, site, &[&head, path.as_slice()].concat());
        }
    }
}
