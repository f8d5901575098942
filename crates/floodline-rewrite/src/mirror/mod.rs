//! Turns a trace into a record. The trace says what places hold, and the record says how they have changed.

mod extents;
mod log;
mod objects;
mod places;
#[cfg(test)]
mod tests;
mod updating;

use std::collections::HashMap;

use floodline_code::{Record, event};

use crate::plan::{Binding, Hook, Plan, Role};
use crate::trace::{CUT, LAST_LOOK, Seen, Trace};
use extents::{Extents, Family};
use log::{Log, Scalar, number};
use objects::{Difference, Held, Objects, Spot};
use places::SetUp;

const UNSET: i32 = -1;

#[derive(Default)]
struct Frame {
    result: Option<(usize, i32)>,
    is_thrown: bool,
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
                self.change(hook, effect, variable, path, value);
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
}
