//! What a recorder reports. The program ran beside it, and a user may paste anything, so nothing here is trusted.
//!
//! All numbers are zigzag LEB128. An event is the number of a hook, a count, and so many values. A value begins with
//! its tag, which is its variant's place in [`Seen`].

use std::rc::Rc;

/// These stand for a hook: the recorder has run out of room, and it looks at an object once more at the end.
pub const CUT: i64 = -1;
pub const LAST_LOOK: i64 = -2;

/// Of a value inside others.
pub const DEEPEST: usize = 64;

/// Which object: in C++ its address and its type, and in Java its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity {
    address: i64,
    type_tag: i64,
}

impl Identity {
    /// For an object that the mirror makes, and that the program cannot name.
    const NONE: Self = Self { address: -1, type_tag: -1 };

    pub fn moved(self, bytes: i64) -> Self {
        Self { address: self.address.wrapping_add(bytes), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    List,
    /// An array whose size is a constant.
    Fixed,
    Stack,
    Queue,
    Heap,
    Map,
    Set,
    Fields,
}

impl Kind {
    pub fn is_keyed(self) -> bool {
        matches!(self, Self::Map | Self::Set | Self::Fields)
    }
}

/// A value as it was read from the program's memory.
#[derive(Clone, Debug, PartialEq)]
pub enum Seen {
    /// It is no data, as a stream is.
    Hidden,
    Integer(i64),
    Number(String),
    Text(String),
    Word(String),
    Letter(i64),
    Tuple(Vec<Seen>),
    /// An object that has been reported before.
    Known(Identity),
    /// The first of an unknown number of entries.
    Pointer(Identity),
    Whole(Rc<Whole>),
    /// A list that has gained or lost an entry at one end: its length, and its first and last entries.
    Ends(Identity, usize, Box<[Seen; 2]>),
}

/// An object with all that it holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Whole {
    pub identity: Identity,
    pub kind: Kind,
    /// The name of its class, if that is the program's own.
    pub name: String,
    pub len: usize,
    /// The bytes from one entry of a run to the next.
    pub stride: i64,
    /// A list's entries, each with how often it comes in a row.
    pub runs: Vec<(Seen, usize)>,
    /// Any other object's keys and values.
    pub pairs: Vec<(Seen, Seen)>,
}

impl Whole {
    pub fn empty(identity: Identity, kind: Kind) -> Self {
        Self { identity, kind, name: String::new(), len: 0, stride: 0, runs: Vec::new(), pairs: Vec::new() }
    }

    pub fn of_letters(text: &str) -> Self {
        let runs: Vec<_> = text.bytes().map(|byte| (Seen::Letter(byte.into()), 1)).collect();
        Self { len: runs.len(), runs, ..Self::empty(Identity::NONE, Kind::List) }
    }
}

impl Seen {
    pub fn empty_map() -> Self {
        Self::Whole(Rc::new(Whole::empty(Identity::NONE, Kind::Map)))
    }

    /// As a key of a list.
    pub fn index(&self) -> Option<usize> {
        match self {
            Self::Integer(number) | Self::Letter(number) => usize::try_from(*number).ok(),
            Self::Word(word) => ["false", "true"].iter().position(|it| it == word),
            _ => None,
        }
    }

    pub fn is_true(&self) -> bool {
        self.index() == Some(1)
    }

    pub fn identity(&self) -> Option<Identity> {
        match self {
            Self::Known(identity) | Self::Pointer(identity) | Self::Ends(identity, ..) => Some(*identity),
            Self::Whole(whole) => Some(whole.identity),
            _ => None,
        }
    }
}

/// Gives each event as its hook and its values, and ends before the first that is malformed.
pub struct Trace<'a>(pub &'a [u8]);

impl Iterator for Trace<'_> {
    type Item = (i64, Vec<Seen>);

    fn next(&mut self) -> Option<Self::Item> {
        Some((self.number()?, self.values(0)?))
    }
}

impl Trace<'_> {
    fn number(&mut self) -> Option<i64> {
        let length = self.0.iter().take(10).position(|&byte| byte < 128)? + 1;
        let (bytes, rest) = self.0.split_at(length);
        self.0 = rest;
        let zigzag = bytes.iter().rev().fold(0, |high: u64, &byte| high << 7 | u64::from(byte & 127));
        Some((zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed())
    }

    fn count(&mut self) -> Option<usize> {
        i32::try_from(self.number()?).ok()?.try_into().ok()
    }

    fn text(&mut self) -> Option<String> {
        let length = self.count()?;
        Some(String::from_utf8_lossy(self.0.split_off(..length)?).into_owned())
    }

    fn identity(&mut self) -> Option<Identity> {
        Some(Identity { address: self.number()?, type_tag: self.number()? })
    }

    fn values(&mut self, depth: usize) -> Option<Vec<Seen>> {
        (0..self.count()?).map(|_| self.value(depth)).collect()
    }

    fn value(&mut self, depth: usize) -> Option<Seen> {
        let inner = Some(depth + 1).filter(|&inner| inner < DEEPEST)?;
        Some(match self.number()? {
            0 => Seen::Hidden,
            1 => Seen::Integer(self.number()?),
            2 => Seen::Number(self.text()?),
            3 => Seen::Text(self.text()?),
            4 => Seen::Word(self.text()?),
            5 => Seen::Letter(self.number()?),
            6 => Seen::Tuple(self.values(inner)?),
            7 => Seen::Known(self.identity()?),
            8 => Seen::Pointer(self.identity()?),
            9 => Seen::Whole(Rc::new(self.whole(inner)?)),
            10 => Seen::Ends(self.identity()?, self.count()?, Box::new([self.value(inner)?, self.value(inner)?])),
            _ => return None,
        })
    }

    fn whole(&mut self, depth: usize) -> Option<Whole> {
        use Kind::{Fields, Fixed, Heap, List, Map, Queue, Set, Stack};
        let identity = self.identity()?;
        let kind = *[List, Fixed, Stack, Queue, Heap, Map, Set, Fields].get(self.count()?)?;
        let Seen::Word(name) = self.value(depth)? else { return None };
        let len = self.count()?;
        let mut whole = Whole { name, len, stride: self.number()?, ..Whole::empty(identity, kind) };
        let mut left = len;
        while left > 0 {
            let entry = self.value(depth)?;
            if kind.is_keyed() {
                whole.pairs.push((entry, self.value(depth)?));
                left -= 1;
            } else {
                let count = self.count().filter(|&count| count > 0)?;
                whole.runs.push((entry, count));
                left = left.checked_sub(count)?;
            }
        }
        Some(whole)
    }
}
