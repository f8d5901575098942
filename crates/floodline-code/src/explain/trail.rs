//! What a run does with each table, container and function, in a form that another program's can equal.

use std::collections::BTreeMap;

use crate::record::{Access, Act, Definition, History, Memory, Value};

/// Only so many steps are followed, and so many parts of one value.
const MOST_STEPS: u32 = 20_000;
const MOST_PARTS: usize = 200;
const DEEPEST_PART: usize = 4;

/// Which of the things that are done with a name make up a trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aspect {
    /// The keys that a table gets values for, whatever those are.
    Places,
    /// What is stored or put in, or what a function is called with.
    Puts,
    /// What is taken out.
    Takes,
    /// What a recursive function returns.
    Returns,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub position: u32,
    /// Hashes of its keys, of its value, and of both.
    pub keys: u64,
    pub value: u64,
    pub whole: u64,
}

#[derive(Default)]
pub(super) struct Trail {
    pub marks: Vec<Mark>,
    /// Each `whole` once, in order of size.
    pub set: Vec<u64>,
}

pub(crate) type TrailName = (Aspect, String);

/// All the trails of one run.
pub(crate) struct Trails {
    pub(super) all: BTreeMap<TrailName, Trail>,
    /// Whether they stop before the run does.
    pub(super) is_cut: bool,
}

pub(super) const NO_KEYS: u64 = 0;

fn mixed(so_far: u64, next: u64) -> u64 {
    (so_far.rotate_left(23) ^ next ^ 1).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// The truth values of every language are 1 and 0.
pub(super) fn with_word(so_far: u64, word: &str) -> u64 {
    match word {
        "True" | "true" => mixed(so_far, 1_f64.to_bits()),
        "False" | "false" => mixed(so_far, 0_f64.to_bits()),
        _ => match word.parse::<f64>() {
            Ok(number) => mixed(so_far, number.to_bits()),
            Err(_) => mixed(so_far, word.bytes().fold(0, |hash, byte| mixed(hash, byte.into()))),
        },
    }
}

/// Brackets do not count, so `seen[1][2]`, `(1, 2)` and `[1, 2]` are alike.
struct Hasher<'a> {
    memory: &'a Memory,
    hash: u64,
    room: usize,
}

impl Hasher<'_> {
    fn add(&mut self, value: Value, depth: usize) {
        let memory = self.memory;
        self.room = self.room.saturating_sub(1);
        match memory.definition(value) {
            Some(Definition::Text(word) | Definition::Word(word)) => self.hash = with_word(self.hash, word),
            Some(Definition::Tuple(parts)) => self.add_all(&mut parts.iter().copied(), depth),
            Some(&Definition::Object(number)) => self.add_all(&mut memory.objects[number].items(), depth),
            _ if memory.is_endless(value) => self.hash = mixed(self.hash, u64::MAX),
            _ => self.hash = memory.number(value).map_or(self.hash, |number| mixed(self.hash, number.to_bits())),
        }
    }

    fn add_all(&mut self, values: &mut dyn Iterator<Item = Value>, depth: usize) {
        while let Some(value) = values.next().filter(|_| self.room > 0 && depth > 0) {
            self.add(value, depth - 1);
        }
    }
}

impl Trails {
    pub fn new(history: &mut History) -> Self {
        let is_cut = history.record.is_cut || history.last() > MOST_STEPS;
        let mut trails = Self { all: BTreeMap::new(), is_cut };
        for position in 1..=history.last().min(MOST_STEPS) {
            history.seek(position);
            if let Some(access) = history.access_of(position) {
                trails.note_access(history, access);
            }
        }
        for trail in trails.all.values_mut() {
            trail.set = trail.marks.iter().map(|mark| mark.whole).collect();
            trail.set.sort_unstable();
            trail.set.dedup();
        }
        trails
    }

    fn note_access(&mut self, history: &History, access: &Access) {
        let Some(name) = access.holder.map(|holder| history.name(holder)) else { return };
        let path = history.values(&access.path);
        let item = [access.item];
        let is_recursive = history.function_of(access).is_some_and(|function| history.is_recursive[function]);
        let mut note = |aspect, keys, value| self.note(history, (aspect, name.clone()), access.position, keys, value);
        match access.act {
            Act::Call => note(Aspect::Puts, history.keys(access), &[]),
            Act::Return if is_recursive => note(Aspect::Returns, history.keys(access), &item),
            // Any other result only sums up what has gone before.
            Act::Return => {}
            Act::Store => {
                note(Aspect::Places, path, &[]);
                note(Aspect::Puts, path, &item);
            }
            act if act.is_pop() || act == Act::Remove => note(Aspect::Takes, path, &item),
            _ => note(Aspect::Puts, path, &item),
        }
    }

    fn note(&mut self, history: &History, name: TrailName, position: u32, keys: &[Value], value: &[Value]) {
        let hash = |hash, values: &[Value]| {
            let mut hasher = Hasher { memory: &history.memory, hash, room: MOST_PARTS };
            hasher.add_all(&mut values.iter().copied(), DEEPEST_PART + 1);
            hasher.hash
        };
        let keys = hash(NO_KEYS, keys);
        let mark = Mark { position, keys, value: hash(NO_KEYS, value), whole: hash(keys, value) };
        self.all.entry(name).or_default().marks.push(mark);
    }

    /// It is empty if the run does nothing of the kind.
    pub(super) fn get(&self, name: &TrailName) -> &Trail {
        static EMPTY: Trail = Trail { marks: Vec::new(), set: Vec::new() };
        self.all.get(name).unwrap_or(&EMPTY)
    }
}

impl Trail {
    pub fn has(&self, mark: &Mark) -> bool {
        self.set.binary_search(&mark.whole).is_ok()
    }

    /// For how many marks they begin alike.
    pub fn shared_length(&self, other: &Self) -> usize {
        self.marks.iter().zip(&other.marks).take_while(|(a, b)| a.whole == b.whole).count()
    }

    /// Equal for trails that are equal, in or out of order.
    pub fn digest(&self, is_ordered: bool) -> u64 {
        if is_ordered {
            self.marks.iter().fold(0, |hash, mark| mixed(hash, mark.whole))
        } else {
            self.set.iter().fold(0, |hash, &whole| mixed(hash, whole))
        }
    }
}
