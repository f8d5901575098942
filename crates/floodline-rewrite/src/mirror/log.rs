//! Writes the record's log, and defines each value there once.

use std::collections::HashMap;

use floodline_code::{Record, SourcePlace, event};

const LARGEST_INLINE: i64 = 1 << 29;
const MOST_NUMBERS: usize = 16_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scalar {
    Number,
    Text,
    Word,
    Hidden,
}

pub struct Log {
    pub record: Record,
    defined: i32,
    scalars: HashMap<(Scalar, String), i32>,
    /// Tuples, and small objects that are values, by their class and their parts.
    compounds: HashMap<(Option<i32>, Vec<i32>), i32>,
    field_names: HashMap<(String, String), i32>,
    /// By a statement's site and the variables that it has bound.
    statements: HashMap<(usize, Vec<i32>), usize>,
}

/// No count in a record comes near the limit.
pub fn number(count: usize) -> i32 {
    i32::try_from(count).unwrap_or(i32::MAX)
}

/// As a key of a list.
pub fn index(index: usize) -> i32 {
    number(index).saturating_mul(2)
}

impl Log {
    pub fn new(record: Record) -> Self {
        Self {
            record,
            defined: 0,
            scalars: HashMap::new(),
            compounds: HashMap::new(),
            field_names: HashMap::new(),
            statements: HashMap::new(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.record.numbers.len() > MOST_NUMBERS
    }

    pub fn add(&mut self, event: i32, numbers: &[i32]) {
        self.record.log(event, numbers);
    }

    pub fn define(&mut self, event: i32, numbers: &[i32]) -> i32 {
        self.add(event, numbers);
        self.defined += 1;
        2 * self.defined - 1
    }

    fn new_scalar(&mut self, kind: Scalar, text: &str) -> i32 {
        self.record.texts.push(text.into());
        self.define(event::SCALAR, &[kind as i32, number(self.record.texts.len() - 1)])
    }

    pub fn scalar(&mut self, kind: Scalar, text: &str) -> i32 {
        let key = (kind, text.to_owned());
        let code = self.scalars.get(&key).copied().unwrap_or_else(|| self.new_scalar(kind, text));
        self.scalars.insert(key, code);
        code
    }

    pub fn integer(&mut self, value: i64) -> i32 {
        match i32::try_from(value) {
            Ok(small) if value.abs() < LARGEST_INLINE => 2 * small,
            _ => self.scalar(Scalar::Number, &value.to_string()),
        }
    }

    /// One that cannot be seen is its number.
    pub fn letter(&mut self, code: i64) -> i32 {
        match u32::try_from(code).ok().and_then(char::from_u32).filter(|&it| !it.is_control() || it == '\n') {
            Some(letter) => self.scalar(Scalar::Text, letter.encode_utf8(&mut [0; 4])),
            None if code == 0 => self.scalar(Scalar::Word, "\\0"),
            None => self.integer(code),
        }
    }

    /// Fields are shown in the order in which their names were defined, so each class has names of its own.
    pub fn field_name(&mut self, class: &str, name: &str) -> i32 {
        let key = (class.to_owned(), name.to_owned());
        let code = self.field_names.get(&key).copied().unwrap_or_else(|| self.new_scalar(Scalar::Text, name));
        self.field_names.insert(key, code);
        code
    }

    /// A tuple, or with a `class` an object whose `parts` are its fields' names and values in turn.
    pub fn compound(&mut self, class: Option<&str>, parts: Vec<i32>) -> i32 {
        let key = (class.map(|name| self.scalar(Scalar::Word, name)), parts);
        if let Some(&code) = self.compounds.get(&key) {
            return code;
        }
        let code = match key.0 {
            None => self.define(event::TUPLE, &key.1),
            Some(name) => {
                let code = self.define(event::OBJECT, &[3, name]);
                self.add(event::ITEMS, &[&[code], key.1.as_slice()].concat());
                code
            }
        };
        self.compounds.insert(key, code);
        code
    }

    /// Ends a statement. Which variables it binds is known only once it has run, so its site is made now.
    pub fn line(&mut self, site: usize, bound: &[(usize, i32)]) {
        let variables: Vec<_> = bound.iter().map(|&(variable, _)| number(variable)).collect();
        let sites = &mut self.record.sites;
        let own = *self.statements.entry((site, variables)).or_insert_with_key(|(_, variables)| {
            sites.push(SourcePlace { line: sites[site].line, variables: variables.clone(), ..SourcePlace::default() });
            sites.len() - 1
        });
        let numbers: Vec<_> = std::iter::once(number(own)).chain(bound.iter().map(|&(_, value)| value)).collect();
        self.add(event::LINE, &numbers);
    }
}
