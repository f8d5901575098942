//! Finds a program's tables, containers and recursive functions, and what each is used as.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use floodline_core::narrow;
use serde::Serialize;

use super::keys::Keys;
use crate::record::{Access, Act, History, Holder, Kind, Value};

/// Only so many uses of a table are weighed.
pub(super) const MOST_WEIGHED: usize = 3000;

/// What one of a program's variables is used as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Holding {
    /// A value for each key.
    Values,
    /// A set.
    Marks,
    /// Another key for each key, which is followed to a root, as in union-find.
    Parents,
    /// Entries that are never taken from an end.
    List,
    /// First in and first out.
    Queue,
    /// Last in and first out.
    Stack,
    /// Entries that are put in at either end.
    Deque,
    /// Least out first.
    Heap,
    /// It is a recursive function: its open calls, and what each has returned.
    Calls,
}

impl Holding {
    /// Whether it is a row of entries, which come and go.
    #[must_use]
    pub fn is_container(self) -> bool {
        matches!(self, Self::List | Self::Queue | Self::Stack | Self::Deque | Self::Heap)
    }
}

/// A table, a container or a recursive function.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Table {
    /// As the program calls it. Where two have one name, the later has its function's too.
    pub name: String,
    /// What it is used as.
    pub holds: Holding,
    /// How it names places on the stage, if it does.
    pub keys: Option<Keys>,
    /// Every way that stays on the stage, the likeliest first.
    pub ways: Vec<Keys>,
    /// How many keys an entry has, or how many parts.
    pub arity: usize,
    /// Whether its values can be drawn on the stage.
    pub is_overlay: bool,
    /// Whether it is worth showing beside the stage.
    pub has_panel: bool,
    /// Which part of a container's entries is the layer.
    #[serde(skip)]
    pub(crate) layer_key: Option<u8>,
    #[serde(skip)]
    pub(crate) usage: Usage,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Usage {
    pub holder: usize,
    /// Each object that it gets in turn, with the position.
    pub bindings: Vec<(u32, Value)>,
    /// The numbers of its accesses.
    pub accesses: Vec<u32>,
    pub is_changed: bool,
}

impl Usage {
    /// The positions for which it has its `nth` object. The first begins at the start.
    pub fn span(&self, nth: usize, history: &History) -> RangeInclusive<u32> {
        let start = self.bindings.get(nth).filter(|_| nth > 0).map_or(0, |&(position, _)| position);
        start..=self.bindings.get(nth + 1).map_or(history.last(), |&(position, _)| position - 1)
    }

    pub fn binding_at(&self, position: u32) -> usize {
        self.bindings.partition_point(|&(start, _)| start <= position).saturating_sub(1)
    }

    pub fn during<'a>(
        &'a self,
        span: &RangeInclusive<u32>,
        history: &'a History,
    ) -> impl ExactSizeIterator<Item = (u32, &'a Access)> + use<'a> {
        let before =
            |position| self.accesses.partition_point(|&nth| history.accesses[nth as usize].position < position);
        let own = self.accesses.get(before(*span.start())..before(span.end() + 1)).unwrap_or_default();
        own.iter().map(|&nth| (nth, &history.accesses[nth as usize]))
    }

    pub fn all<'a>(&'a self, history: &'a History) -> impl Iterator<Item = &'a Access> {
        self.accesses.iter().map(|&nth| &history.accesses[nth as usize])
    }

    /// The object that is used most.
    pub fn main_binding(&self, history: &History) -> usize {
        (0..self.bindings.len())
            .rev()
            .max_by_key(|&nth| self.during(&self.span(nth, history), history).len())
            .unwrap_or(0)
    }
}

impl Table {
    /// The keys by which an access names one entry, if it does.
    pub(crate) fn keys_in<'a>(&self, access: &Access, history: &'a History) -> Option<&'a [Value]> {
        let keys = history.keys(access);
        let is_of_entry = match self.holds {
            Holding::Calls => true,
            Holding::Marks => access.act != Act::Other,
            Holding::Values | Holding::Parents => {
                return keys.get(..self.arity).filter(|_| !access.path.is_empty() || access.act == Act::Read);
            }
            _ => access.path.is_empty() && access.act != Act::Other,
        };
        is_of_entry.then_some(keys)
    }
}

/// Everything that has a name and holds an object, whether or not it changes.
pub(crate) fn survey(history: &mut History) -> Vec<Table> {
    let mut usages: Vec<_> = (0..history.holders.len()).map(|holder| Usage { holder, ..Usage::default() }).collect();
    for position in 1..=history.last() {
        history.seek(position);
        if history.step(position).is_some_and(|step| step.act == Act::Test) {
            continue;
        }
        for usage in &mut usages {
            let held =
                history.held(usage.holder).filter(|&held| usage.bindings.last().is_none_or(|last| last.1 != held));
            usage.bindings.extend(held.map(|held| (position, held)));
        }
    }
    for (nth, access) in history.accesses_between(0, history.last()).iter().enumerate() {
        if let Some(holder) = access.holder {
            usages[holder].accesses.push(narrow(nth));
            usages[holder].is_changed |= access.act != Act::Read;
        }
    }
    let mut tables: Vec<Table> = Vec::new();
    for mut usage in usages {
        let function = match history.holders[usage.holder] {
            Holder::Results { function, .. } if !history.is_recursive[function] => continue,
            Holder::Results { function, .. } => function,
            Holder::Variable { variable, .. } => history.record.variables[variable].function,
        };
        let objects = || usage.bindings.iter().filter_map(|&(_, object)| history.memory.object(object));
        let Some(kind) = objects().next().map(|object| object.kind) else { continue };
        let is_only_a_row = objects().all(|object| object.is_held);
        let is_changed = objects().any(|object| object.is_changed);
        usage.is_changed |= is_changed;
        let holds = holding(history, &usage, kind);
        let mut name = history.name(usage.holder);
        if tables.iter().any(|table| table.name == name) {
            name = format!("{name} ({})", history.record.functions[function]).replace(" ()", " (global)");
        }
        let has_panel = usage.is_changed && !(is_only_a_row && holds == Holding::List);
        let arity = arity(history, &usage, holds);
        tables.push(Table {
            name,
            holds,
            keys: None,
            ways: Vec::new(),
            arity,
            is_overlay: false,
            has_panel,
            layer_key: None,
            usage,
        });
    }
    tables
}

fn holding(history: &History, usage: &Usage, kind: Kind) -> Holding {
    let count = |act: Act| usage.all(history).filter(|access| access.act == act && access.path.is_empty()).count();
    let has = |act| count(act) > 0;
    let is_keyed = |access: &&Access| !access.path.is_empty();
    let keyed_changes = usage.all(history).filter(is_keyed).filter(|access| access.act.is_change()).count();
    let is_popped = count(Act::PopFront) + count(Act::PopBack) > keyed_changes;
    match kind {
        _ if matches!(history.holders[usage.holder], Holder::Results { .. }) => Holding::Calls,
        Kind::Set => Holding::Marks,
        _ if has(Act::PushHeap) || has(Act::PopHeap) => Holding::Heap,
        _ if is_popped && has(Act::PopFront) && has(Act::PopBack) => Holding::Deque,
        _ if is_popped && has(Act::PushFront) && has(Act::PushBack) => Holding::Deque,
        _ if is_popped && has(Act::PushFront) == has(Act::PopBack) => Holding::Queue,
        _ if is_popped => Holding::Stack,
        _ if keyed_changes > 0 && is_forest(history, usage) => Holding::Parents,
        Kind::List if keyed_changes == 0 => Holding::List,
        _ => Holding::Values,
    }
}

/// The usual number of keys in a store, or else in any use.
fn arity(history: &History, usage: &Usage, holds: Holding) -> usize {
    let mut counts = [[0; 8]; 2];
    for access in usage.all(history).take(MOST_WEIGHED) {
        let is_table = matches!(holds, Holding::Values | Holding::Parents);
        let is_row = history.memory.container(access.item).is_some() && access.act != Act::Other;
        let mut keys = Vec::new();
        history.values(&access.path).iter().for_each(|&key| history.memory.flatten(key, &mut keys));
        let count = if is_table { keys.len() } else { history.keys(access).len() };
        if count > 0 && (!is_table || !is_row || access.act.is_push()) {
            counts[usize::from(access.act == Act::Read)][count.min(7)] += 1;
        }
    }
    let used = counts.iter().find(|counts| counts.iter().any(|&count| count > 0));
    used.and_then(|counts| (1..8).max_by_key(|&arity| counts[arity])).unwrap_or(1)
}

/// Whether its values are its own keys, which the program follows until it comes to a root.
fn is_forest(history: &History, usage: &Usage) -> bool {
    let memory = &history.memory;
    let flat = |value| {
        let mut parts = Vec::new();
        memory.flatten(value, &mut parts);
        parts
    };
    let reads: Vec<_> = usage.all(history).filter(|access| access.act == Act::Read).take(MOST_WEIGHED).collect();
    let mut own_roots = 0;
    let mut root_keys = BTreeSet::new();
    let mut links = 0;
    let mut followed = 0;
    for (nth, read) in reads.iter().enumerate().filter(|(_, read)| !read.path.is_empty()) {
        let value = flat(read.item);
        if value == history.keys(read) {
            own_roots += 1;
            root_keys.insert(value);
        } else if read.item.int().is_none_or(|number| number >= 0) {
            links += 1;
            followed += usize::from(reads[nth + 1..].iter().take(4).any(|next| history.keys(next) == value));
        }
    }
    let stores_key =
        |access: &Access| access.act == Act::Store && flat(access.item).len() == history.keys(access).len();
    let is_followed = 10 * followed >= 6 * links && (own_roots >= 2 || (followed >= 2 && 10 * followed >= 9 * links));
    // In a table of marks, entry 0 may hold 0 and entry 1 may hold 1.
    let has_third_key = usage.all(history).any(|access| !matches!(access.item.int(), Some(-1..=1)));
    // One entry that is read again and again may equal its key by chance.
    let is_lone_entry = links == 0 && root_keys.len() == 1;
    if !is_followed || !has_third_key || is_lone_entry {
        return false;
    }
    // Running sums may seem to be followed, but a parent has been a key before it is stored.
    let mut keys = BTreeSet::new();
    let mut known = 0;
    let mut strays = 0;
    for access in usage.all(history).take(MOST_WEIGHED) {
        keys.insert(history.keys(access));
        if stores_key(access) && access.item.int().is_none_or(|number| number >= 0) {
            *(if keys.contains(flat(access.item).as_slice()) { &mut known } else { &mut strays }) += 1;
        }
    }
    known >= strays && usage.all(history).any(stores_key)
}
