//! A program's values and objects at one step, and the changes that lead to the next.

use std::cmp::Ordering;
use std::collections::{BTreeMap, VecDeque};

/// A text is cut after so many characters.
const LONGEST_TEXT: usize = 60;
const DEEPEST_TEXT: usize = 4;
/// A list or an object with more parts than this is no entry of a queue.
const MOST_COMPONENTS: usize = 8;
/// From here up, programs mean "not reached".
const ENDLESS: f64 = 987_654_321.0;

/// As the log has it. Odd numbers below −1 are for tuples that the log does not define.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(pub i32);

impl Value {
    pub const UNSET: Self = Self(-1);

    pub fn of(number: impl TryInto<i32>) -> Self {
        number.try_into().ok().and_then(|number| number.checked_mul(2)).map_or(Self::UNSET, Self)
    }

    pub fn int(self) -> Option<i32> {
        (self.0 % 2 == 0).then_some(self.0 / 2)
    }

    pub fn index(self) -> Option<usize> {
        self.int()?.try_into().ok()
    }
}

pub(crate) enum Definition {
    Number(f64, String),
    Text(String),
    Word(String),
    /// A function, a module or a stream.
    Hidden,
    Tuple(Vec<Value>),
    Object(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    List,
    Map,
    Set,
    Fields,
}

/// An entry of an object, or a variable.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub value: Value,
    /// What it was filled with before the program gave it a value of its own.
    pub first: Value,
    /// The position of the step that gave it its value.
    pub written: u32,
}

impl Slot {
    pub const EMPTY: Self = Self { value: Value::UNSET, first: Value::UNSET, written: 0 };
}

pub(crate) struct Object {
    pub kind: Kind,
    pub type_name: Value,
    pub list: VecDeque<Slot>,
    pub map: BTreeMap<Value, Slot>,
    /// Whether it is changed at any time, and whether it is ever an entry of a list or a map.
    pub is_changed: bool,
    pub is_held: bool,
}

impl Object {
    pub fn new(kind: Kind, type_name: Value) -> Self {
        Self { kind, type_name, list: VecDeque::new(), map: BTreeMap::new(), is_changed: false, is_held: false }
    }

    pub fn len(&self) -> usize {
        self.list.len() + self.map.len()
    }

    pub fn get(&self, key: Value) -> Option<Slot> {
        if self.kind == Kind::List { self.list.get(key.index()?) } else { self.map.get(&key) }.copied()
    }

    pub fn entries(&self) -> impl Iterator<Item = (Value, Slot)> {
        let listed = self.list.iter().enumerate().map(|(index, &slot)| (Value::of(index), slot));
        listed.chain(self.map.iter().map(|(&key, &slot)| (key, slot)))
    }

    /// A set's keys, or another object's values.
    pub fn items(&self) -> impl Iterator<Item = Value> {
        self.entries().map(|(key, slot)| if self.kind == Kind::Set { key } else { slot.value })
    }
}

/// It holds what the object does not: the new entry before it is made, and the old one after.
pub(crate) struct Change {
    pub object: u32,
    pub key: Value,
    /// Whether the rest of a list moves.
    pub shifts: bool,
    pub slot: Slot,
}

#[derive(Default)]
pub(crate) struct Memory {
    pub defined: Vec<Definition>,
    pub made: Vec<Definition>,
    pub objects: Vec<Object>,
}

impl Memory {
    /// Makes a change, or takes it back.
    pub fn toggle(&mut self, change: &mut Change) {
        let object = &mut self.objects[change.object as usize];
        let is_removal = change.slot.value == Value::UNSET;
        let old = match change.key.index().filter(|_| object.kind == Kind::List) {
            Some(index) if !change.shifts => Some(std::mem::replace(&mut object.list[index], change.slot)),
            Some(index) if is_removal => object.list.remove(index),
            Some(index) => {
                object.list.insert(index, change.slot);
                None
            }
            None if is_removal => object.map.remove(&change.key),
            None => object.map.insert(change.key, change.slot),
        };
        change.slot = old.unwrap_or(Slot::EMPTY);
    }

    pub fn make(&mut self, definition: Definition) -> Value {
        self.made.push(definition);
        Value(-1 - Value::of(self.made.len()).0)
    }

    pub fn definition(&self, value: Value) -> Option<&Definition> {
        let nth = (value.0.unsigned_abs() / 2) as usize;
        match value.0 % 2 {
            0 => None,
            1 => self.defined.get(nth),
            _ => self.made.get(nth.checked_sub(1)?),
        }
    }

    pub fn object_number(&self, value: Value) -> Option<usize> {
        if let Definition::Object(number) = self.definition(value)? { Some(*number) } else { None }
    }

    pub fn object(&self, value: Value) -> Option<&Object> {
        Some(&self.objects[self.object_number(value)?])
    }

    /// A list, a map or a set.
    pub fn container(&self, value: Value) -> Option<&Object> {
        self.object(value).filter(|object| object.kind != Kind::Fields)
    }

    /// Whether it is an object of a few plain fields, such as a point, which a program passes on as it would a tuple.
    pub fn is_point(&self, value: Value) -> bool {
        let is_plain = |object: &Object| object.len() <= 4 && object.items().all(|item| item.int().is_some());
        self.object(value).is_some_and(|object| object.kind == Kind::Fields && object.len() > 1 && is_plain(object))
    }

    pub fn tuple(&self, value: Value) -> Option<&[Value]> {
        if let Definition::Tuple(parts) = self.definition(value)? { Some(parts) } else { None }
    }

    pub fn string(&self, value: Value) -> Option<&str> {
        if let Definition::Text(text) = self.definition(value)? { Some(text) } else { None }
    }

    pub fn number(&self, value: Value) -> Option<f64> {
        match self.definition(value) {
            Some(Definition::Number(number, _)) => Some(*number),
            _ => value.int().map(f64::from),
        }
    }

    /// Whether it is one of the numbers that programs use for infinity.
    pub fn is_endless(&self, value: Value) -> bool {
        self.number(value).is_some_and(|number| number.abs() >= ENDLESS)
    }

    /// Python's `True` is `true` in the other languages.
    pub fn is_word(&self, value: Value, words: &[&str]) -> bool {
        matches!(self.definition(value), Some(Definition::Word(word)) if words.iter().any(|it| it.eq_ignore_ascii_case(word)))
    }

    /// Adds a key, or the parts of one that is a tuple.
    pub fn flatten(&self, value: Value, into: &mut Vec<Value>) {
        self.open(value, false, DEEPEST_TEXT, into);
    }

    /// Adds the parts of an entry, which may also be a short list or an object of the program's own.
    pub fn components(&self, value: Value, into: &mut Vec<Value>) {
        self.open(value, true, DEEPEST_TEXT, into);
    }

    fn open(&self, value: Value, opens_objects: bool, depth: usize, into: &mut Vec<Value>) {
        let is_small = |object: &&Object| {
            opens_objects && object.len() <= MOST_COMPONENTS && matches!(object.kind, Kind::List | Kind::Fields)
        };
        let mut open = |part| self.open(part, false, depth - 1, into);
        match (self.tuple(value), self.object(value).filter(is_small)) {
            (Some(parts), _) if depth > 0 && parts.len() <= MOST_COMPONENTS => {
                parts.iter().copied().for_each(&mut open);
            }
            (_, Some(object)) => object.items().for_each(&mut open),
            _ => into.push(value),
        }
    }

    /// As the program would write it, cut short if it is long.
    pub fn text(&self, value: Value) -> String {
        let mut text = String::new();
        self.write(value, DEEPEST_TEXT, &mut text);
        match text.char_indices().nth(LONGEST_TEXT) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    /// A string without its quotes.
    pub fn label(&self, value: Value) -> String {
        self.string(value).map_or_else(|| self.text(value), str::to_owned)
    }

    pub fn labels(&self, values: &[Value], between: &str) -> String {
        let set = values.iter().filter(|&&value| value != Value::UNSET);
        set.map(|&value| self.label(value)).collect::<Vec<_>>().join(between)
    }

    fn write(&self, value: Value, depth: usize, text: &mut String) {
        let (ends, entries, kind): (_, &mut dyn Iterator<Item = (Value, Value)>, _) = match self.definition(value) {
            None => return text.extend(value.int().map(|number| number.to_string())),
            Some(Definition::Number(_, written) | Definition::Word(written)) => return text.push_str(written),
            Some(Definition::Text(string)) => return text.extend(["'", &string.replace('\n', "\\n"), "'"]),
            Some(Definition::Hidden) => return text.push('…'),
            Some(Definition::Tuple(parts)) => {
                let ends = ["(", if parts.len() == 1 { ",)" } else { ")" }];
                (ends, &mut parts.iter().map(|&part| (part, part)), Kind::List)
            }
            Some(&Definition::Object(number)) => {
                let object = &self.objects[number];
                if let (Kind::Fields, Some(Definition::Word(name))) = (object.kind, self.definition(object.type_name)) {
                    text.push_str(name);
                }
                let ends = match object.kind {
                    Kind::List => ["[", "]"],
                    Kind::Map | Kind::Set => ["{", "}"],
                    Kind::Fields => ["(", ")"],
                };
                (ends, &mut object.entries().map(|(key, slot)| (key, slot.value)), object.kind)
            }
        };
        text.push_str(ends[0]);
        for (nth, (key, value)) in entries.enumerate() {
            text.push_str(if nth > 0 { ", " } else { "" });
            if depth == 0 || text.len() > 4 * LONGEST_TEXT {
                text.push('…');
                break;
            }
            match kind {
                Kind::List => {}
                Kind::Fields => text.extend([self.string(key).unwrap_or_default(), "="]),
                Kind::Set | Kind::Map => self.write(key, depth - 1, text),
            }
            if kind != Kind::Set {
                text.push_str(if kind == Kind::Map { ": " } else { "" });
                self.write(value, depth - 1, text);
            }
        }
        text.push_str(ends[1]);
    }

    /// As a heap orders its entries. `None` where only the program knows.
    pub fn compare(&self, a: &[Value], b: &[Value]) -> Option<Ordering> {
        for (&a, &b) in a.iter().zip(b).filter(|(a, b)| a != b) {
            let order = match (self.number(a), self.number(b)) {
                (Some(a), Some(b)) => a.total_cmp(&b),
                _ => self.string(a)?.cmp(self.string(b)?),
            };
            if order.is_ne() {
                return Some(order);
            }
        }
        Some(a.len().cmp(&b.len()))
    }

    /// Visits the entries that lie `depth` keys deep in a table, or less where it ends sooner. A tuple that is a key
    /// counts as its parts.
    pub fn walk(&self, table: Value, depth: usize, visit: &mut dyn FnMut(&[Value], Slot)) {
        self.walk_from(table, depth, &mut Vec::new(), &mut { MOST_WALKED }, visit);
    }

    fn walk_from(
        &self,
        table: Value,
        depth: usize,
        keys: &mut Vec<Value>,
        room: &mut usize,
        visit: &mut dyn FnMut(&[Value], Slot),
    ) {
        let length = keys.len();
        let parts = self.tuple(table).into_iter().flatten().enumerate();
        let parts = parts.map(|(index, &value)| (Value::of(index), Slot { value, first: value, written: 0 }));
        for (key, slot) in self.container(table).into_iter().flat_map(Object::entries).chain(parts) {
            let Some(left) = room.checked_sub(1) else { return };
            *room = left;
            self.flatten(key, keys);
            let goes_on = self.container(slot.value).is_some() || self.tuple(slot.value).is_some();
            if goes_on && length < keys.len() && keys.len() < depth {
                self.walk_from(slot.value, depth, keys, room, visit);
            } else {
                visit(keys, slot);
            }
            keys.truncate(length);
        }
    }
}

/// Rows that are all one list make a table far larger than its memory.
const MOST_WALKED: usize = 1 << 22;
