//! A copy of each of the program's objects as it was last seen.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::rc::Rc;

use floodline_code::{Act, PRIORITY_QUEUE, event};

use super::extents::{Extents, Family};
use super::log::{self, Log, Scalar};
use crate::trace::{Identity, Kind, Seen, Whole};

const MOST_ENTRIES: usize = 6_000_000;
const LONGEST_PATH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Held {
    /// As the log has it.
    Plain(i32),
    Object(usize),
}

/// Where a value is seen: the family of what it makes, and how far it lies from the entry that stands for its run.
#[derive(Clone, Copy)]
pub struct Spot {
    pub family: Family,
    pub offset: i64,
}

impl Spot {
    pub fn of(family: Family) -> Self {
        Self { family, offset: 0 }
    }
}

pub struct Object {
    pub kind: Kind,
    pub name: String,
    pub code: i32,
    pub family: Family,
    /// A list's first entries. The rest are all alike, and are copied from `rest` only when they are used.
    pub items: VecDeque<Held>,
    pub len: usize,
    pub rest: Option<(Rc<Whole>, i64)>,
    /// How many of them are in the record, if not all.
    pub cropped: Option<usize>,
    pub entries: BTreeMap<Held, Held>,
    /// Where it was last found.
    pub owner: Option<(usize, Held)>,
}

impl Object {
    pub fn is_recorded(&self, key: Held) -> bool {
        self.cropped.is_none_or(|cropped| index_of(key).is_some_and(|index| index < cropped))
    }

    pub fn get(&self, key: Held) -> Option<Held> {
        if self.kind.is_keyed() { self.entries.get(&key) } else { self.items.get(index_of(key)?) }.copied()
    }
}

pub fn key_at(index: usize) -> Held {
    Held::Plain(log::index(index))
}

pub fn index_of(key: Held) -> Option<usize> {
    if let Held::Plain(code) = key { usize::try_from(code / 2).ok() } else { None }
}

/// One way in which an object has come to differ from its copy.
#[derive(Clone, Copy)]
pub struct Difference {
    pub object: usize,
    pub act: Act,
    /// Of a store.
    pub key: Option<Held>,
    pub item: Held,
}

pub struct Objects {
    pub log: Log,
    pub all: Vec<Object>,
    pub by_identity: HashMap<Identity, usize>,
    /// What this time through the trace has found, and what the time before did.
    pub extents: Extents,
    pub earlier_extents: Option<Extents>,
    pub differences: Vec<Difference>,
    /// The objects that are being brought up to date, the outermost first.
    pub updating: Vec<usize>,
    /// The hook in hand, whether it fills what it changes, and whether what it reports has no values yet.
    pub hook: usize,
    pub is_filling: bool,
    pub is_blank: bool,
    pub has_value_semantics: bool,
    entries: usize,
}

impl Objects {
    pub fn new(log: Log, has_value_semantics: bool, earlier_extents: Option<Extents>) -> Self {
        Self {
            log,
            all: Vec::new(),
            by_identity: HashMap::new(),
            extents: Extents::default(),
            earlier_extents,
            differences: Vec::new(),
            updating: Vec::new(),
            hook: 0,
            is_filling: false,
            is_blank: false,
            has_value_semantics,
            entries: 0,
        }
    }

    pub fn is_full(&self) -> bool {
        self.entries > MOST_ENTRIES || self.log.is_full()
    }

    /// Whether there is room for one more entry.
    pub fn spend(&mut self) -> bool {
        self.entries += 1;
        !self.is_full()
    }

    pub fn code(&self, held: Held) -> i32 {
        match held {
            Held::Plain(code) => code,
            Held::Object(object) => self.all[object].code,
        }
    }

    pub fn hidden(&mut self) -> Held {
        Held::Plain(self.log.scalar(Scalar::Hidden, ""))
    }

    /// What an entry has before the program gives it a value.
    pub fn blank(&mut self) -> Held {
        Held::Plain(self.log.scalar(Scalar::Word, "?"))
    }

    /// In C++, a structure that holds no container is a value like a pair.
    pub fn is_value(&self, seen: &Seen) -> bool {
        match seen {
            Seen::Whole(whole) => {
                self.has_value_semantics
                    && whole.kind == Kind::Fields
                    && whole.pairs.iter().all(|(_, value)| self.is_value(value))
            }
            _ => seen.identity().is_none(),
        }
    }

    pub fn known(&self, seen: &Seen, spot: Spot) -> Option<usize> {
        self.by_identity.get(&seen.identity()?.moved(spot.offset)).copied().filter(|_| !self.is_value(seen))
    }

    /// For what may be an object that is known already, which is then brought up to date.
    pub fn shared(&mut self, seen: &Seen, spot: Spot) -> Held {
        match self.known(seen, spot) {
            Some(object) => {
                self.update(object, seen, spot.offset, None);
                Held::Object(object)
            }
            None => self.fresh(seen, spot),
        }
    }

    /// For an entry that is new in its container.
    pub fn entry(&mut self, seen: &Seen, spot: Spot) -> Held {
        match self.as_row(seen, spot.family) {
            Some(row) => self.fresh(&row, spot),
            None if self.has_value_semantics => self.fresh(seen, spot),
            None => self.shared(seen, spot),
        }
    }

    /// A string as the list of its letters, if they are going to be stored in.
    pub fn as_row(&self, seen: &Seen, family: Family) -> Option<Seen> {
        let Seen::Text(text) = seen else { return None };
        self.earlier_extents.as_ref().filter(|extents| extents.has_edited_text(family))?;
        Some(Seen::Whole(Rc::new(Whole::of_letters(text))))
    }

    pub fn fresh(&mut self, seen: &Seen, spot: Spot) -> Held {
        Held::Plain(match seen {
            Seen::Whole(whole) if !self.is_value(seen) => return Held::Object(self.adopt(whole, spot)),
            _ if self.is_blank => return self.blank(),
            Seen::Integer(value) => self.log.integer(*value),
            Seen::Number(text) => self.log.scalar(Scalar::Number, text),
            Seen::Text(text) => self.log.scalar(Scalar::Text, text),
            Seen::Word(word) => self.log.scalar(Scalar::Word, word),
            Seen::Letter(code) => self.log.letter(*code),
            Seen::Tuple(parts) => {
                let parts = parts.iter().map(|part| self.code_of(part, spot)).collect();
                self.log.compound(None, parts)
            }
            Seen::Whole(whole) => {
                let mut parts = Vec::new();
                for (name, value) in &whole.pairs {
                    let name = self.key(Kind::Fields, &whole.name, name, spot);
                    parts.extend([self.code(name), self.code_of(value, spot)]);
                }
                self.log.compound(Some(&whole.name), parts)
            }
            Seen::Hidden | Seen::Known(_) | Seen::Pointer(_) | Seen::Ends(..) => {
                return match (self.known(seen, spot), seen) {
                    (Some(object), _) => Held::Object(object),
                    // Only the entries that are used are known to be there.
                    (None, Seen::Pointer(at)) => Held::Object(self.adopt(&Rc::new(Whole::empty(*at, Kind::Map)), spot)),
                    (None, _) => self.hidden(),
                };
            }
        })
    }

    pub fn code_of(&mut self, seen: &Seen, spot: Spot) -> i32 {
        let held = self.shared(seen, spot);
        self.code(held)
    }

    /// As a key of an object of this kind and class.
    pub fn key(&mut self, kind: Kind, class: &str, seen: &Seen, spot: Spot) -> Held {
        match (kind, seen) {
            (Kind::Fields, Seen::Word(name) | Seen::Text(name)) => Held::Plain(self.log.field_name(class, name)),
            (Kind::Map | Kind::Set | Kind::Fields, _) => self.shared(seen, spot),
            _ => seen.index().map_or_else(|| self.shared(seen, spot), key_at),
        }
    }

    fn adopt(&mut self, whole: &Rc<Whole>, spot: Spot) -> usize {
        let object = self.all.len();
        self.all.push(Object {
            kind: whole.kind,
            name: whole.name.clone(),
            code: 0,
            family: spot.family,
            items: VecDeque::new(),
            len: 0,
            rest: None,
            cropped: None,
            entries: BTreeMap::new(),
            owner: None,
        });
        self.by_identity.insert(whole.identity.moved(spot.offset), object);
        self.define(object);
        if whole.kind.is_keyed() {
            for (nth, (key, value)) in whole.pairs.iter().enumerate() {
                let key = self.key(whole.kind, &whole.name, key, spot);
                let value = self.entry(value, self.inner_spot(object, nth, spot.offset));
                self.all[object].entries.insert(key, value);
                self.own(object, key, value);
                self.spend();
            }
        } else {
            self.copy_list(object, whole, spot.offset);
        }
        self.log_contents(object);
        object
    }

    /// For an object's `nth` entry. Each field has a family of its own.
    pub fn inner_spot(&self, object: usize, nth: usize, offset: i64) -> Spot {
        let Object { kind, family, .. } = self.all[object];
        Spot { family: family.inner(if kind == Kind::Fields { nth } else { 0 }), offset }
    }

    fn define(&mut self, object: usize) {
        let kind = match self.all[object].kind {
            Kind::Map => 1,
            Kind::Set => 2,
            Kind::Fields => 3,
            _ => 0,
        };
        let is_heap = self.all[object].kind == Kind::Heap;
        let name = self.log.scalar(Scalar::Word, if is_heap { PRIORITY_QUEUE } else { &self.all[object].name });
        self.all[object].code = self.log.define(event::OBJECT, &[kind, name]);
    }

    fn log_contents(&mut self, object: usize) {
        let Object { code, items, entries, cropped, .. } = &self.all[object];
        let items = items.iter().take(cropped.unwrap_or(usize::MAX));
        let all = items.chain(entries.iter().flat_map(|(key, value)| [key, value]));
        let numbers: Vec<_> = std::iter::once(*code).chain(all.map(|&held| self.code(held))).collect();
        match numbers[1..] {
            [first, _, ..] if entries.is_empty() && numbers[1..].iter().all(|&it| it == first) => {
                self.log.add(event::FILL, &[numbers[0], log::number(numbers.len() - 1), first]);
            }
            [] => {}
            _ => self.log.add(event::ITEMS, &numbers),
        }
    }

    /// Makes a table and its rows new objects in the record, with what they hold now.
    pub fn renew(&mut self, object: usize, depth: usize) {
        for index in 0..self.all[object].cropped.unwrap_or(usize::MAX).min(self.all[object].items.len()) {
            if let Held::Object(row) = self.all[object].items[index]
                && depth < LONGEST_PATH
                && self.spend()
            {
                self.renew(row, depth + 1);
            }
        }
        self.entries += self.all[object].cropped.unwrap_or(self.all[object].len);
        self.define(object);
        self.log_contents(object);
    }

    pub fn own(&mut self, owner: usize, key: Held, held: Held) {
        if let Held::Object(inner) = held {
            self.all[inner].owner = Some((owner, key));
        }
    }

    /// The objects and keys that lead to an object, from the outermost that holds it.
    pub fn way_to(&self, mut object: usize) -> Vec<(usize, Held)> {
        let mut way = Vec::new();
        while let Some((owner, key)) = self.all[object].owner
            && self.all[owner].get(key) == Some(Held::Object(object))
            && way.len() < LONGEST_PATH
        {
            way.insert(0, (owner, key));
            object = owner;
        }
        way
    }

    /// Notes that an entry is read, or else that this is stored in it.
    pub fn note_use(&mut self, object: usize, key: Option<Held>, stored: Option<Held>) {
        let value = stored.filter(|&it| Some(it) != key).map(|it| if let Held::Plain(code) = it { code } else { -1 });
        for (object, key) in self.way_to(object).into_iter().chain(key.map(|key| (object, key))) {
            let Object { kind, family, len, .. } = self.all[object];
            match (index_of(key).filter(|&index| !kind.is_keyed() && index < len), stored) {
                (Some(index), Some(_)) => self.extents.note_store(family, index, self.hook, value),
                (Some(index), None) => self.extents.note_read(family, index),
                (None, _) => {}
            }
        }
    }
}
