//! A record as steps, with the program's memory at any of them.

use std::ops::Range;

use serde::Serialize;

use super::log::{Record, SourcePlace};
use super::memory::{Change, Memory, Slot, Value};

/// The first two objects are a list of all variables, and a list of the steps that made the open calls.
pub(crate) const VARIABLES: usize = 0;
pub(crate) const CALL_STACK: usize = 1;

/// What a program does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// It gives an entry a value.
    Store,
    /// It adds at the back.
    PushBack,
    /// It adds at the front.
    PushFront,
    /// It adds to a heap.
    PushHeap,
    /// It takes from the back.
    PopBack,
    /// It takes from the front.
    PopFront,
    /// It takes the least from a heap.
    PopHeap,
    /// It adds to a set.
    Add,
    /// It takes out a certain entry.
    Remove,
    /// It changes an object in another way, as by sorting it.
    Other,
    /// It runs a statement that changes no object.
    Line,
    /// It calls a function.
    Call,
    /// The call returns.
    Return,
    /// It tests a condition.
    Test,
    /// It reads an entry, or asks whether there is one. That is never a step.
    Read,
}

impl Act {
    /// In the order of the log's codes.
    pub(super) const CHANGES: [Self; 10] = [
        Self::Store,
        Self::PushBack,
        Self::PushFront,
        Self::PushHeap,
        Self::PopBack,
        Self::PopFront,
        Self::PopHeap,
        Self::Add,
        Self::Remove,
        Self::Other,
    ];

    /// Its number in the log, if it is a change.
    #[must_use]
    pub fn code(self) -> Option<i32> {
        (0..).zip(Self::CHANGES).find(|&(_, act)| act == self).map(|(code, _)| code)
    }

    pub(crate) fn is_change(self) -> bool {
        Self::CHANGES.contains(&self)
    }

    pub(crate) fn is_push(self) -> bool {
        matches!(self, Self::PushBack | Self::PushFront | Self::PushHeap | Self::Add)
    }

    pub(crate) fn is_pop(self) -> bool {
        matches!(self, Self::PopBack | Self::PopFront | Self::PopHeap)
    }
}

/// What gives an object its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    /// A variable, or one field of the object that it is bound to.
    Variable { variable: usize, field: Option<Value> },
    /// A map from a function's arguments to what it has returned for them.
    Results { function: usize, map: Value },
}

/// One use of a table, a container or a function.
pub(crate) struct Access {
    /// The position of the step that it is, or is a part of.
    pub position: u32,
    pub site: u32,
    pub act: Act,
    pub holder: Option<usize>,
    /// What is read, stored, put in, taken out or returned. For a call, its arguments.
    pub item: Value,
    /// How often input had been read.
    pub inputs: u32,
    /// In the pool: the keys as the program gave them; then their parts, and those of an entry that comes or goes.
    pub path: Range<u32>,
    pub keys_end: u32,
}

/// A part of a condition that was evaluated.
pub(crate) struct Part {
    pub site: u32,
    pub holds: bool,
    /// In the pool. One that was not evaluated is unset.
    pub operands: Range<u32>,
}

pub(crate) struct Step {
    pub site: u32,
    pub act: Act,
    /// The outcome of a test, and its parts.
    pub holds: bool,
    pub parts: Range<u32>,
    /// The site of the statement that it ends, if it ends one.
    pub statement: Option<u32>,
    /// How many changes and accesses there have been, and how much of the log has been read.
    pub changes: u32,
    pub accesses: u32,
    pub logged: u32,
}

/// Position 0 is the start, and position *n* is just after step *n*.
pub(crate) struct History {
    pub record: Record,
    pub memory: Memory,
    pub holders: Vec<Holder>,
    pub steps: Vec<Step>,
    pub accesses: Vec<Access>,
    pub parts: Vec<Part>,
    /// For each function, whether it is ever called while it is running.
    pub is_recursive: Vec<bool>,
    pub(super) pool: Vec<Value>,
    pub(super) changes: Vec<Change>,
    pub(super) applied: usize,
}

impl History {
    pub fn last(&self) -> u32 {
        floodline_core::narrow(self.steps.len())
    }

    pub fn step(&self, position: u32) -> Option<&Step> {
        self.steps.get(position.checked_sub(1)? as usize)
    }

    pub fn seek(&mut self, position: u32) {
        let wanted = self.step(position.min(self.last())).map_or(0, |step| step.changes as usize);
        for change in self.changes.get_mut(self.applied..wanted).unwrap_or_default() {
            self.memory.toggle(change);
        }
        for change in self.changes.get_mut(wanted..self.applied).unwrap_or_default().iter_mut().rev() {
            self.memory.toggle(change);
        }
        self.applied = wanted;
    }

    pub fn site(&self, site: u32) -> &SourcePlace {
        &self.record.sites[site as usize]
    }

    pub fn values(&self, range: &Range<u32>) -> &[Value] {
        &self.pool[range.start as usize..range.end as usize]
    }

    pub fn keys(&self, access: &Access) -> &[Value] {
        self.values(&(access.path.end..access.keys_end))
    }

    /// Those of the steps after `from`, up to `to`.
    pub fn accesses_between(&self, from: u32, to: u32) -> &[Access] {
        let count = |position: u32| self.step(position.min(self.last())).map_or(0, |step| step.accesses as usize);
        self.accesses.get(count(from)..count(to)).unwrap_or_default()
    }

    /// The change, call or return that a step is.
    pub fn access_of(&self, position: u32) -> Option<&Access> {
        self.accesses_between(position.checked_sub(1)?, position).iter().rfind(|access| access.act != Act::Read)
    }

    pub fn variable(&self, variable: usize) -> Slot {
        self.memory.objects[VARIABLES].list.get(variable).copied().unwrap_or(Slot::EMPTY)
    }

    /// The container that a holder has now. One in a function that has returned keeps what it had last.
    pub fn held(&self, holder: usize) -> Option<Value> {
        let value = match self.holders[holder] {
            Holder::Results { map, .. } => map,
            Holder::Variable { variable, field: None } => self.variable(variable).value,
            Holder::Variable { variable, field: Some(field) } => {
                self.memory.object(self.variable(variable).value)?.get(field)?.value
            }
        };
        self.memory.container(value).map(|_| value)
    }

    pub fn name(&self, holder: usize) -> String {
        match self.holders[holder] {
            Holder::Results { function, .. } => self.record.functions[function].clone(),
            Holder::Variable { variable, field } => {
                let name = &self.record.variables[variable].name;
                field.map_or_else(|| name.clone(), |field| format!("{name}.{}", self.memory.label(field)))
            }
        }
    }

    /// The calls that are open, the outermost first.
    pub fn open_calls(&self) -> impl DoubleEndedIterator<Item = &Access> {
        let stack = self.memory.objects[CALL_STACK].list.iter();
        stack.filter_map(|slot| self.accesses.get(slot.value.index()?))
    }

    /// The function that a call or a return is of.
    pub fn function_of(&self, access: &Access) -> Option<usize> {
        if let Holder::Results { function, .. } = self.holders[access.holder?] { Some(function) } else { None }
    }
}
