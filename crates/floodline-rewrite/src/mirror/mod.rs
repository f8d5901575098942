//! Turns a trace into a record. The trace says what places hold, and the record says how they have changed.

mod extents;
mod log;
mod objects;
mod updating;

use std::collections::HashMap;

use floodline_code::{Act, Record, event};

use crate::plan::{Binding, Effect, Hook, Plan, Role};
use crate::trace::{CUT, Kind, LAST_LOOK, Seen, Trace};
use extents::{Extents, Family};
use log::{Log, Scalar, number};
use objects::{Difference, Held, Objects, Spot, index_of};

const UNSET: i32 = -1;

#[derive(Default)]
struct Frame {
    result: Option<(usize, i32)>,
    is_thrown: bool,
}

/// Where a hook that sets up a table has begun, and whether the table has been read since.
struct SetUp {
    first_path: Vec<i32>,
    reads: usize,
}

struct Mirror {
    objects: Objects,
    frames: Vec<Frame>,
    /// The variables that have been given a value since the last step, and what each variable has had last.
    bound: Vec<(usize, i32)>,
    variables: HashMap<usize, Held>,
    /// By table, how often it has been read, and when it was last made anew.
    reads: HashMap<usize, usize>,
    set_ups: HashMap<(usize, usize), SetUp>,
    /// The site of the last step, and whether a change has been found since.
    last_site: Option<usize>,
    has_loose_change: bool,
}

pub fn record(plan: &Plan, trace: &[u8]) -> Record {
    let extents = Mirror::after(plan, trace, None).objects.extents;
    Mirror::after(plan, trace, Some(extents)).objects.log.record
}

impl Mirror {
    fn after(plan: &Plan, trace: &[u8], extents: Option<Extents>) -> Self {
        let mut mirror = Self {
            objects: Objects::new(Log::new(plan.record.clone()), plan.has_value_semantics, extents),
            frames: Vec::new(),
            bound: Vec::new(),
            variables: HashMap::new(),
            reads: HashMap::new(),
            set_ups: HashMap::new(),
            last_site: None,
            has_loose_change: false,
        };
        let last_look = Hook { site: 0, role: Role::LastLook, is_input: false };
        let mut events = Trace(trace);
        let mut is_cut = false;
        while !is_cut && !events.0.is_empty() {
            let event = events.next().filter(|&(hook, _)| hook != CUT).and_then(|(hook, values)| {
                mirror.objects.hook = usize::try_from(hook).unwrap_or(plan.hooks.len());
                Some((if hook == LAST_LOOK { &last_look } else { plan.hooks.get(mirror.objects.hook)? }, values))
            });
            is_cut =
                event.is_none_or(|(hook, values)| mirror.take(hook, &values).is_none()) || mirror.objects.is_full();
        }
        if let Some(site) = mirror.last_site.filter(|_| mirror.has_loose_change && !is_cut) {
            mirror.line(site);
        }
        mirror.objects.log.record.is_cut = is_cut;
        mirror
    }

    fn log(&mut self, event: i32, site: usize, rest: &[i32]) {
        self.objects.log.add(event, &[&[number(site)], rest].concat());
    }

    fn spot(&self) -> Spot {
        Spot::of(Family::of_hook(self.objects.hook))
    }

    /// `None` if the values do not fit the hook.
    fn take(&mut self, hook: &Hook, values: &[Seen]) -> Option<()> {
        let site = hook.site;
        let spot = self.spot();
        match (&hook.role, values) {
            (Role::Read | Role::Ask, [root, keys @ .., value]) => self.read(hook, root, keys, value),
            (&Role::Change { effect, variable }, [path @ .., value]) => {
                self.change(hook, effect, variable, path, value)
            }
            (&Role::Bind { variable, binding }, [value]) => {
                let held = self.bound_value(value, binding, spot);
                self.bind(variable, held);
            }
            (&Role::Bind { variable, .. }, []) => self.bind(variable, Held::Plain(UNSET)),
            (&Role::Unshadow { variable }, [value]) => {
                let held = self.objects.shared(value, spot);
                self.bind(variable, held);
            }
            (Role::LastLook, [value]) => {
                if let Some(object) = self.objects.known(value, spot) {
                    self.objects.update(object, value, 0, None);
                }
            }
            (Role::Line, []) => self.end_statement(hook),
            (Role::Call { function, bindings }, _) if bindings.len() == values.len() => {
                self.call(site, *function, bindings, values);
            }
            (Role::Result, [] | [_]) => {
                let code = values.first().map(|value| self.objects.code_of(value, spot));
                self.frames.last_mut()?.result = Some((site, code.unwrap_or_else(|| self.nothing())));
            }
            (Role::Thrown, []) => self.frames.last_mut()?.is_thrown = true,
            (&Role::Leave { is_main }, []) => self.leave(site, is_main)?,
            (&Role::Operand { nth }, [value]) => {
                let code = self.objects.code_of(value, spot);
                self.log(event::OPERAND, site, &[nth, code]);
            }
            (Role::Part, [holds]) => self.log(event::PART, site, &[holds.is_true().into()]),
            (Role::Test, [holds]) => {
                if hook.is_input || !self.bound.is_empty() {
                    self.end_statement(hook);
                }
                self.log(event::TEST, site, &[holds.is_true().into()]);
            }
            _ => return None,
        }
        let objects = &mut self.objects;
        // A Java object is reported whole only once, even if that event has come to nothing.
        for value in values {
            if !objects.has_value_semantics && matches!(value, Seen::Whole(_)) && objects.known(value, spot).is_none() {
                objects.fresh(value, spot);
            }
        }
        let is_late = |it: &Difference| it.key.is_none_or(|key| objects.all[it.object].is_recorded(key));
        if objects.differences.iter().any(is_late) {
            objects.log.record.late_changes += 1;
            self.has_loose_change = true;
        }
        objects.differences.clear();
        Some(())
    }

    fn nothing(&mut self) -> i32 {
        self.objects.log.scalar(Scalar::Word, "None")
    }

    fn bound_value(&mut self, value: &Seen, binding: Binding, spot: Spot) -> Held {
        let objects = &mut self.objects;
        objects.is_blank = binding == Binding::Blank;
        let held = match (binding, value) {
            // A temporary may lie where another object did, and is no change to that.
            (Binding::Shared, Seen::Whole(_)) if objects.has_value_semantics => {
                let held = objects.shared(value, spot);
                objects.differences.clear();
                held
            }
            (Binding::Shared, _) => objects.shared(value, spot),
            _ => objects.fresh(value, spot),
        };
        objects.is_blank = false;
        held
    }

    fn bind(&mut self, variable: usize, held: Held) {
        self.variables.insert(variable, held);
        self.bound.retain(|&(other, _)| other != variable);
        self.bound.push((variable, self.objects.code(held)));
    }

    fn line(&mut self, site: usize) {
        self.objects.log.line(site, &std::mem::take(&mut self.bound));
        self.last_site = Some(site);
        self.has_loose_change = false;
    }

    fn end_statement(&mut self, hook: &Hook) {
        if hook.is_input {
            self.objects.log.add(event::INPUT, &[]);
        }
        self.line(hook.site);
    }

    fn call(&mut self, site: usize, function: usize, bindings: &[Binding], values: &[Seen]) {
        // The caller's variables must have their values before a call of the same function hides them.
        if let Some(last) = self.last_site.filter(|_| !self.bound.is_empty()) {
            self.line(last);
        }
        let mut numbers = vec![number(function)];
        for (nth, (value, &binding)) in values.iter().zip(bindings).enumerate() {
            let family = if self.frames.is_empty() { Family::GIVEN } else { self.spot().family.inner(nth) };
            let held = self.bound_value(value, binding, Spot::of(family));
            let variable = self.objects.log.record.sites[site].variables.get(nth).copied();
            self.variables.extend(variable.and_then(|variable| Some((usize::try_from(variable).ok()?, held))));
            numbers.push(self.objects.code(held));
        }
        self.log(event::CALL, site, &numbers);
        self.frames.push(Frame::default());
    }

    fn leave(&mut self, end_site: usize, is_main: bool) -> Option<()> {
        let Frame { result, is_thrown } = self.frames.pop()?;
        if is_main {
            return Some(());
        }
        let (site, value) = result.unwrap_or_else(|| (end_site, self.nothing()));
        if !self.bound.is_empty() {
            self.line(site);
        }
        if is_thrown {
            self.objects.log.add(event::UNWIND, &[]);
        } else {
            self.log(event::RETURN, site, &[value]);
        }
        Some(())
    }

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

    fn read(&mut self, hook: &Hook, root: &Seen, keys: &[Seen], value: &Seen) {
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
        let is_again = match self.set_ups.get_mut(&(self.objects.hook, root)) {
            Some(set_up) => is_first(set_up) && std::mem::replace(&mut set_up.reads, reads) < reads,
            None => {
                self.set_ups.insert((self.objects.hook, root), SetUp { first_path: path[1..].to_vec(), reads });
                false
            }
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

    fn change(&mut self, hook: &Hook, effect: Effect, variable: Option<usize>, path: &[Seen], value: &Seen) {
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
            self.store(row, next, value, effect)
        } else {
            self.store_beyond(row, next, rest, value, effect)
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
