//! Reads a log into a [`History`]. That ends before the first event that is malformed.

use std::collections::BTreeMap;
use std::ops::Range;

use floodline_core::narrow;

use super::history::{Access, Act, CALL_STACK, History, Holder, Part, Step, VARIABLES};
use super::log::{RECORD_VERSION, Record, event, next_event};
use super::memory::{Change, Definition, Kind, Memory, Object, Slot, Value};

const MOST_HOLDERS: usize = 100;
const MOST_OPERANDS: usize = 16;
/// Bounds on what a short log can ask for: entries and changes, and entries that are moved along.
const MOST_ENTRIES: usize = 12_000_000;
const MOST_MOVED: usize = 1 << 30;
/// A new map with so many entries is taken to be filled, as a new list is.
const LEAST_FILLED: usize = 3;

struct Frame {
    call: usize,
    function: usize,
    /// The key of its result.
    arguments: Value,
    /// The variables of the call of the same function that it hides.
    hidden: Vec<Slot>,
    /// How many parts of conditions its callers have waiting.
    parts: usize,
}

struct Loader {
    history: History,
    locals: Vec<Vec<usize>>,
    frames: Vec<Frame>,
    open: Vec<u32>,
    results: Vec<Option<usize>>,
    tuples: BTreeMap<Vec<Value>, Value>,
    /// By object, the holder that it was last found under.
    holder_of: Vec<Option<usize>>,
    /// The operands and the parts of the conditions in hand.
    operands: Vec<(u32, usize, Value)>,
    parts: Vec<Part>,
    inputs: u32,
    entries: usize,
    moved: usize,
}

impl History {
    pub fn new(mut record: Record) -> Self {
        let numbers = std::mem::take(&mut record.numbers);
        let functions = record.functions.len();
        record.variables.retain(|variable| variable.function < functions);
        let mut locals = vec![Vec::new(); functions];
        for (nth, variable) in record.variables.iter().enumerate() {
            locals[variable.function].push(nth);
        }
        let mut memory = Memory::default();
        memory.objects.extend([VARIABLES, CALL_STACK].map(|_| Object::new(Kind::List, Value::UNSET)));
        memory.objects[VARIABLES].list.resize(record.variables.len(), Slot::EMPTY);
        let mut log = if record.version == RECORD_VERSION { numbers.as_slice() } else { &[] };
        let history = Self {
            record,
            memory,
            holders: Vec::new(),
            steps: Vec::new(),
            accesses: Vec::new(),
            parts: Vec::new(),
            is_recursive: vec![false; functions],
            pool: Vec::new(),
            changes: Vec::new(),
            applied: 0,
        };
        let mut loader = Loader {
            history,
            locals,
            frames: Vec::new(),
            open: vec![0; functions],
            results: vec![None; functions],
            tuples: BTreeMap::new(),
            holder_of: Vec::new(),
            operands: Vec::new(),
            parts: Vec::new(),
            inputs: 0,
            entries: 0,
            moved: 0,
        };
        let mut logged = 0;
        while let Some((kind, event)) = next_event(&mut log)
            && loader.read(kind, event, narrow(numbers.len() - log.len())).is_some()
        {
            logged = numbers.len() - log.len();
        }
        let mut history = loader.history;
        history.record.is_cut |= logged < numbers.len();
        // An error ends the run where it happened, and not after it has left every call.
        history.seek(history.last());
        history
    }
}

impl Loader {
    fn read(&mut self, kind: i32, numbers: &[i32], logged: u32) -> Option<()> {
        let values = |numbers: &[i32]| numbers.iter().map(|&number| Value(number)).collect::<Vec<_>>();
        let sites = self.history.record.sites.len();
        let site = numbers.first().and_then(|&site| u32::try_from(site).ok()).filter(|&site| (site as usize) < sites);
        match (kind, numbers) {
            (event::SCALAR, &[kind, text]) => self.define_scalar(kind, text)?,
            (event::TUPLE, parts) => self.history.memory.defined.push(Definition::Tuple(values(parts))),
            (event::OBJECT, &[kind, name]) => {
                let kind = *[Kind::List, Kind::Map, Kind::Set, Kind::Fields].get(usize::try_from(kind).ok()?)?;
                let definition = self.new_object(kind, Value(name));
                self.history.memory.defined.push(definition);
            }
            (event::FILL, &[object, length, value]) => {
                let length = usize::try_from(length).ok().filter(|&length| length < MOST_ENTRIES)?;
                self.fill(Value(object), &vec![Value(value); length])?;
            }
            (event::ITEMS, [object, items @ ..]) => self.fill(Value(*object), &values(items))?,
            (event::SET | event::INSERT, &[object, key, value]) if Value(value) != Value::UNSET => {
                let object = self.history.memory.object_number(Value(object))?;
                self.change(object, Value(key), Value(value), kind == event::INSERT)?;
            }
            (event::RESET, &[object, key, value]) if Value(value) != Value::UNSET => {
                self.reset(self.history.memory.object_number(Value(object))?, Value(key), Value(value))?;
            }
            (event::DELETE, &[object, key]) => {
                self.change(self.history.memory.object_number(Value(object))?, Value(key), Value::UNSET, true)?;
            }
            (event::READ, [_, item, root, path @ ..]) => {
                self.access(site?, Act::Read, Value(*item), Value(*root), &values(path), false);
            }
            (event::CHANGE, [_, act, item, root, path @ ..]) => {
                let act = *Act::CHANGES.get(usize::try_from(*act).ok()?)?;
                self.access(
                    site?,
                    act,
                    Value(*item),
                    Value(*root),
                    &values(path),
                    !matches!(act, Act::Store | Act::Other),
                );
                self.step(site?, act, logged);
            }
            (event::LINE, [_, bound @ ..]) => self.end_statement(site?, &values(bound), logged)?,
            (event::CALL, [_, function, arguments @ ..]) => {
                self.call(site?, usize::try_from(*function).ok()?, values(arguments))?;
                self.step(site?, Act::Call, logged);
            }
            (event::RETURN, &[_, value]) => {
                self.leave(Some((site?, Value(value))))?;
                self.step(site?, Act::Return, logged);
            }
            (event::UNWIND, []) => self.leave(None)?,
            (event::OPERAND, &[_, nth, value]) => {
                self.operands.push((
                    site?,
                    usize::try_from(nth).ok().filter(|&nth| nth < MOST_OPERANDS)?,
                    Value(value),
                ));
            }
            (event::PART, &[_, holds]) => self.end_part(site?, holds != 0),
            (event::TEST, &[_, holds]) => {
                let own = self.frames.last().map_or(0, |frame| frame.parts).min(self.parts.len());
                let start = narrow(self.history.parts.len());
                self.history.parts.extend(self.parts.drain(own..));
                let parts = start..narrow(self.history.parts.len());
                let step = self.step(site?, Act::Test, logged);
                step.holds = holds != 0;
                step.parts = parts;
            }
            (event::INPUT, []) => self.inputs += 1,
            _ => return None,
        }
        Some(())
    }

    fn define_scalar(&mut self, kind: i32, text: i32) -> Option<()> {
        let text = std::mem::take(self.history.record.texts.get_mut(usize::try_from(text).ok()?)?);
        self.history.memory.defined.push(match kind {
            0 => Definition::Number(text.parse().unwrap_or(f64::NAN), text),
            1 => Definition::Text(text),
            2 => Definition::Word(text),
            _ => Definition::Hidden,
        });
        Some(())
    }

    fn new_object(&mut self, kind: Kind, name: Value) -> Definition {
        let objects = &mut self.history.memory.objects;
        objects.push(Object::new(kind, name));
        self.holder_of.resize(objects.len(), None);
        Definition::Object(objects.len() - 1)
    }

    fn position(&self) -> u32 {
        self.history.last() + 1
    }

    fn spend(&mut self, entries: usize) -> Option<()> {
        self.entries += entries;
        (self.entries <= MOST_ENTRIES && self.moved <= MOST_MOVED).then_some(())
    }

    fn mark_held(&mut self, owner: usize, value: Value) {
        let memory = &mut self.history.memory;
        if let Some(inner) = memory.object_number(value).filter(|_| owner > CALL_STACK) {
            memory.objects[inner].is_held |= memory.objects[owner].kind != Kind::Fields;
        }
    }

    /// Nothing names a new object yet, so this is no change that a step back would undo.
    fn fill(&mut self, object: Value, items: &[Value]) -> Option<()> {
        self.spend(items.len())?;
        let number = self.history.memory.object_number(object)?;
        for &item in items {
            self.mark_held(number, item);
        }
        let written = self.position();
        let object = &mut self.history.memory.objects[number];
        if object.len() > 0 || object.is_changed || items.contains(&Value::UNSET) {
            return None;
        }
        if object.kind == Kind::List {
            object.list.extend(items.iter().map(|&value| Slot { value, first: value, written }));
            return Some(());
        }
        let is_filled = object.kind == Kind::Map && items.len() >= 2 * LEAST_FILLED;
        for &[key, value] in items.as_chunks().0 {
            object.map.insert(key, Slot { value, first: if is_filled { value } else { Value::UNSET }, written });
        }
        Some(())
    }

    fn change(&mut self, number: usize, key: Value, value: Value, shifts: bool) -> Option<()> {
        self.mark_held(number, value);
        let written = self.position();
        let object = &mut self.history.memory.objects[number];
        let old = object.get(key).filter(|_| !shifts);
        if object.kind == Kind::List {
            let is_insertion = shifts && value != Value::UNSET;
            let index = key.index().filter(|&index| index < object.len() + usize::from(is_insertion))?;
            self.moved += if shifts { index.min(object.len() - index) } else { 0 };
        }
        if old.is_some_and(|old| old.value == value) {
            return Some(());
        }
        object.is_changed = true;
        let first = old.map_or(if shifts { value } else { Value::UNSET }, |old| old.first);
        self.apply(Change { object: narrow(number), key, shifts, slot: Slot { value, first, written } })
    }

    fn reset(&mut self, number: usize, key: Value, value: Value) -> Option<()> {
        self.change(number, key, value, false)?;
        let slot = self.history.memory.objects[number].get(key)?;
        if slot.first == value {
            return Some(());
        }
        self.apply(Change { object: narrow(number), key, shifts: false, slot: Slot { first: value, ..slot } })
    }

    fn apply(&mut self, mut change: Change) -> Option<()> {
        self.spend(1)?;
        self.history.memory.toggle(&mut change);
        self.history.changes.push(change);
        self.history.applied += 1;
        Some(())
    }

    fn step(&mut self, site: u32, act: Act, logged: u32) -> &mut Step {
        let History { steps, changes, accesses, .. } = &mut self.history;
        let changes = narrow(changes.len());
        let accesses = narrow(accesses.len());
        steps.push_mut(Step { site, act, holds: false, parts: 0..0, statement: None, changes, accesses, logged })
    }

    fn bind(&mut self, site: u32, values: &[Value]) -> Option<()> {
        for (nth, &value) in values.iter().enumerate() {
            let Ok(variable) = usize::try_from(*self.history.site(site).variables.get(nth)?) else { continue };
            self.change(VARIABLES, Value::of(variable), value, false)?;
            let memory = &self.history.memory;
            if let Some(object) = memory.object_number(value)
                && memory.container(value).is_some_and(|object| !object.is_held)
                && self.holder_of[object].is_none()
            {
                self.holder_of[object] = self.register(Holder::Variable { variable, field: None });
            }
        }
        Some(())
    }

    /// `x = queue.pop()` is one step, after which `x` has its value.
    fn end_statement(&mut self, site: u32, values: &[Value], logged: u32) -> Option<()> {
        let line = |site| self.history.site(site).line;
        let is_same = |step: &Step| step.act.is_change() && step.statement.is_none() && line(step.site) == line(site);
        let has_step = self.history.steps.last().is_some_and(is_same);
        let (own_site, act) =
            self.history.steps.pop_if(|_| has_step).map_or((site, Act::Line), |step| (step.site, step.act));
        let position = self.position();
        for access in self.history.accesses.iter_mut().rev().take_while(|access| access.position > position) {
            access.position = position;
        }
        let bound = self.bind(site, values);
        self.step(own_site, act, logged).statement = Some(site);
        bound
    }

    fn register(&mut self, holder: Holder) -> Option<usize> {
        let holders = &mut self.history.holders;
        let known = holders.iter().position(|&known| known == holder);
        if known.is_none() && holders.len() < MOST_HOLDERS {
            holders.push(holder);
            return Some(holders.len() - 1);
        }
        known
    }

    fn is_live(&self, variable: usize) -> bool {
        let function = self.history.record.variables[variable].function;
        function == 0 || self.open[function] > 0
    }

    /// The name that a container goes by now: the one that it had, if it still has that, or else another table's, or
    /// else the outermost variable that is bound to it or to its `owner`.
    fn holder(&mut self, container: Value, owner: Option<(Value, Value)>) -> Option<usize> {
        let object = self.history.memory.object_number(container)?;
        let has_it = |&holder: &usize| {
            matches!(self.history.holders[holder], Holder::Variable { variable, .. } if self.is_live(variable))
                && self.history.held(holder) == Some(container)
        };
        let known = self.holder_of[object].into_iter().chain(0..self.history.holders.len()).find(has_it);
        let holder = known.or_else(|| {
            let bound = owner.map_or(container, |(owner, _)| owner);
            let functions = std::iter::once(0).chain(self.frames.iter().take(MOST_HOLDERS).map(|frame| frame.function));
            let mut variables = functions.flat_map(|function| self.locals[function].iter().copied());
            let variable = variables.find(|&variable| self.history.variable(variable).value == bound)?;
            self.register(Holder::Variable { variable, field: owner.map(|(_, field)| field) })
        });
        self.holder_of[object] = holder.or(self.holder_of[object]);
        holder
    }

    fn pooled(&mut self, values: &[Value]) -> Range<u32> {
        let start = narrow(self.history.pool.len());
        self.history.pool.extend(values);
        start..narrow(self.history.pool.len())
    }

    fn access(&mut self, site: u32, act: Act, item: Value, root: Value, mut path: &[Value], has_entry: bool) {
        let memory = &self.history.memory;
        let holder = match (memory.object(root).filter(|object| object.kind == Kind::Fields), path) {
            (None, _) => self.holder(root, None),
            (Some(owner), [field, rest @ ..]) => {
                path = rest;
                let inner = owner.get(*field).map(|slot| slot.value).filter(|&inner| memory.container(inner).is_some());
                inner.and_then(|inner| self.holder(inner, Some((root, *field))))
            }
            (Some(_), []) => None,
        };
        // A table that is put in a field is made, and has no entry stored.
        let holder = holder.filter(|_| act != Act::Store || !path.is_empty());
        if holder.is_none() && act == Act::Read {
            return;
        }
        let pooled = self.pooled(path);
        let History { memory, pool, .. } = &mut self.history;
        for &key in path {
            memory.flatten(key, pool);
        }
        if has_entry {
            memory.components(item, pool);
        }
        self.push_access(site, act, holder, item, pooled);
    }

    fn push_access(&mut self, site: u32, act: Act, holder: Option<usize>, item: Value, path: Range<u32>) {
        let position = self.position();
        let keys_end = narrow(self.history.pool.len());
        self.history.accesses.push(Access { position, site, act, holder, item, inputs: self.inputs, path, keys_end });
    }

    fn end_part(&mut self, site: u32, holds: bool) {
        let mut operands = Vec::new();
        while let Some((_, nth, value)) = self
            .operands
            .pop_if(|&mut (own, nth, _)| own == site && operands.get(nth).is_none_or(|&known| known == Value::UNSET))
        {
            operands.resize(operands.len().max(nth + 1), Value::UNSET);
            operands[nth] = value;
            if nth == 0 {
                break;
            }
        }
        let memory = &self.history.memory;
        if let [item, container] = operands[..]
            && memory.container(container).is_some()
            && self.history.site(site).pieces.get(2).is_some_and(|operator| operator.contains("in"))
        {
            self.access(site, Act::Read, item, container, &[], true);
        }
        let operands = self.pooled(&operands);
        self.parts.push(Part { site, holds, operands });
    }

    fn tuple(&mut self, parts: Vec<Value>) -> Value {
        let memory = &mut self.history.memory;
        *self.tuples.entry(parts).or_insert_with_key(|parts| memory.make(Definition::Tuple(parts.clone())))
    }

    fn call(&mut self, site: u32, function: usize, arguments: Vec<Value>) -> Option<()> {
        let is_running = *self.open.get(function).filter(|_| function > 0)? > 0;
        self.history.is_recursive[function] |= is_running;
        self.open[function] += 1;
        let locals = self.locals[function].clone();
        let hidden = locals.iter().filter(|_| is_running).map(|&variable| self.history.variable(variable)).collect();
        for variable in locals {
            self.change(VARIABLES, Value::of(variable), Value::UNSET, false)?;
        }
        self.bind(site, &arguments)?;
        if self.results[function].is_none() {
            let definition = self.new_object(Kind::Map, Value::UNSET);
            let map = self.history.memory.make(definition);
            self.results[function] = self.register(Holder::Results { function, map });
        }
        let memory = &self.history.memory;
        let mut keys = Vec::new();
        // A table that is passed along is no part of the place.
        for (&argument, &variable) in arguments.iter().zip(&self.history.site(site).variables) {
            let name = usize::try_from(variable).ok().and_then(|it| self.history.record.variables.get(it));
            let is_point = memory.is_point(argument) && name.is_some_and(|it| it.name != "self");
            let is_hidden = matches!(memory.definition(argument), Some(Definition::Hidden));
            if is_point || (memory.object(argument).is_none() && !is_hidden) {
                memory.components(argument, &mut keys);
            }
        }
        let call = self.history.accesses.len();
        let pooled = self.pooled(&keys);
        let item = self.tuple(arguments);
        self.push_access(site, Act::Call, self.results[function], item, pooled.start..pooled.start);
        let arguments = self.tuple(keys);
        self.change(CALL_STACK, Value::of(self.frames.len()), Value::of(call), true)?;
        self.frames.push(Frame { call, function, arguments, hidden, parts: self.parts.len() });
        Some(())
    }

    fn leave(&mut self, result: Option<(u32, Value)>) -> Option<()> {
        let Frame { call, function, arguments, hidden, parts } = self.frames.pop()?;
        self.open[function] -= 1;
        self.parts.truncate(parts);
        self.change(CALL_STACK, Value::of(self.frames.len()), Value::UNSET, true)?;
        for (nth, slot) in hidden.into_iter().enumerate() {
            let key = Value::of(self.locals[function][nth]);
            self.apply(Change { object: narrow(VARIABLES), key, shifts: false, slot })?;
        }
        let Some((site, value)) = result else { return Some(()) };
        let holder = self.results[function];
        if let Some(map) = holder.and_then(|holder| self.history.memory.object_number(self.history.held(holder)?)) {
            let slot = Slot { value, first: Value::UNSET, written: self.position() };
            if self.history.memory.objects[map].get(arguments).is_none_or(|old| old.value != value) {
                self.apply(Change { object: narrow(map), key: arguments, shifts: false, slot })?;
            }
        }
        // Its path is the call's number, by which its arguments are found.
        let keys = self.history.keys(&self.history.accesses[call]).to_vec();
        let path = self.pooled(&[Value::of(call)]);
        self.pooled(&keys);
        self.push_access(site, Act::Return, holder, value, path);
        Some(())
    }
}
