//! Where each step happens, for as long as the stage is one object.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::ground::Ground;
use super::keys::{NO_LAYER, Spot, padded};
use super::stage::{Form, Stage};
use super::tables::{Holding, Table};
use crate::record::{Access, Act, History, Step, Value};

/// With more symbols than this, they are heights or costs, and none is a wall.
const MOST_KINDS: usize = 8;

#[derive(Clone, Copy, Default)]
pub(crate) struct Focus {
    /// What the step changes or tests.
    pub target: Option<Spot>,
    /// What was last taken from a container, or called for.
    pub current: Option<Spot>,
    /// The edge in hand, in a list of edges.
    pub edge: Option<(u32, u32)>,
    /// Whether the step is a test that turns its target away.
    pub is_refused: bool,
}

#[derive(Default)]
pub(crate) struct Scene {
    pub binding: usize,
    pub ground: Ground,
    pub start: u32,
    /// For each position from `start`.
    pub focuses: Vec<Focus>,
    /// For each symbol, whether the search tests such cells and never enters one.
    pub is_wall: Vec<bool>,
}

/// The variables that a table's keys are taken from somewhere in the program.
type Naming<'a> = (&'a Table, Vec<usize>);

impl Scene {
    pub fn new(history: &mut History, tables: &[Table], stage: Stage, binding: usize) -> Self {
        let span = tables[stage.table].usage.span(binding, history);
        let mut more = Vec::new();
        for table in tables.iter().filter(|_| stage.form == Form::Keys) {
            let changes = table.usage.during(&span, history).filter(|(_, access)| access.act != Act::Read);
            more.extend(changes.filter_map(|(_, it)| table.keys?.place(table.keys_in(it, history)?, [0, 0])));
        }
        let ground = Ground::new(history, tables, stage, binding, &more);
        let mut scene = Self { binding, ground, start: *span.start(), ..Self::default() };
        scene.follow(history, tables, stage, &span);
        scene.find_refusals(history);
        scene.find_walls(history);
        scene
    }

    pub fn focus(&self, position: u32) -> Focus {
        position.checked_sub(self.start).and_then(|nth| self.focuses.get(nth as usize)).copied().unwrap_or_default()
    }

    pub fn positions(&self) -> impl Iterator<Item = (u32, &Focus)> {
        (self.start..).zip(&self.focuses)
    }

    pub fn spot_of(&self, history: &History, tables: &[Table], access: &Access) -> Option<Spot> {
        let table = tables.iter().find(|table| Some(table.usage.holder) == access.holder)?;
        self.ground.spot(table, table.keys_in(access, history)?)
    }

    fn follow(&mut self, history: &mut History, tables: &[Table], stage: Stage, span: &RangeInclusive<u32>) {
        let namings = namings(history, tables, span);
        let edges: BTreeSet<_> = self.ground.edges.iter().map(|&(from, to, _)| (from, to)).collect();
        let mut callers = Vec::new();
        let mut focus = Focus::default();
        for position in span.clone() {
            history.seek(position);
            let Some(step) = history.step(position) else {
                self.focuses.push(focus);
                continue;
            };
            focus.target = history.access_of(position).and_then(|access| self.spot_of(history, tables, access));
            match step.act {
                Act::Call => {
                    callers.push(focus.current);
                    focus.current = focus.target.or(focus.current);
                }
                Act::Return => focus.current = callers.pop().flatten(),
                Act::Test if has_run_out(history, step) => focus.current = None,
                Act::Test => focus.target = self.tested(history, tables, &namings, position, focus.current),
                act if act.is_pop() => focus.current = focus.target.or(focus.current),
                _ => {}
            }
            if let Some(site) = step.statement.filter(|_| stage.form == Form::Edges && position > self.ground.built) {
                let mut parts = Vec::new();
                let variables = history.site(site).variables.iter().filter_map(|&it| usize::try_from(it).ok());
                variables.for_each(|variable| history.memory.components(history.variable(variable).value, &mut parts));
                let [from, to] = stage.axes.map(|end| self.ground.node(padded([*parts.get(usize::from(end))?])));
                focus.edge = from.zip(to).filter(|ends| edges.contains(ends)).or(focus.edge);
            }
            self.focuses.push(focus);
        }
    }

    /// The place that a test is about: the one that its freshest variables name, or else one that it reads, or else the
    /// one that the change behind it is for.
    fn tested(
        &self,
        history: &History,
        tables: &[Table],
        namings: &[Naming<'_>],
        position: u32,
        current: Option<Spot>,
    ) -> Option<Spot> {
        let site = history.site(history.step(position)?.site);
        let named_among = |variables: &[i32]| {
            let is_among = |&own: &usize| variables.iter().any(|&variable| usize::try_from(variable) == Ok(own));
            let age = |own: &[usize]| own.iter().map(|&variable| history.variable(variable).written).max();
            let spot = |(table, own): &Naming<'_>| {
                let mut keys = Vec::new();
                let value =
                    |&variable| if variable == usize::MAX { Value::UNSET } else { history.variable(variable).value };
                own.iter().map(value).for_each(|value| history.memory.components(value, &mut keys));
                let is_needed =
                    |&(nth, _): &(usize, &usize)| own.len() == 1 || table.keys.is_some_and(|way| way.takes(nth));
                let needed: Vec<_> = own.iter().enumerate().filter(is_needed).map(|(_, &variable)| variable).collect();
                // A place off the stage is still the one that is meant.
                let spot = self.ground.spot(table, &keys);
                let layer = |spot: Spot| if own.iter().all(is_among) { spot.layer } else { NO_LAYER };
                let spot = spot.map(|spot| Spot { layer: layer(spot), ..spot });
                (!needed.is_empty() && needed.iter().all(is_among)).then(|| (age(&needed), spot != current, spot))
            };
            namings.iter().filter_map(spot).max().map(|(_, _, spot)| spot)
        };
        let is_current = |spot: &Spot| current.is_some_and(|current| current.node == spot.node);
        let reads = history.accesses_between(position - 1, position).iter();
        let read =
            reads.filter_map(|access| self.spot_of(history, tables, access)).max_by_key(|spot| !is_current(spot));
        match named_among(&site.variables) {
            Some(named) if named.is_some_and(|named| is_current(&named)) => read.or(named),
            Some(named) => read.filter(|read| named.is_some_and(|named| named.node == read.node)).or(named),
            None => read.or_else(|| named_among(&site.guarded)?),
        }
    }

    /// A test turns its place away if it skips a change, and nothing else is then done for that place.
    fn find_refusals(&mut self, history: &History) {
        let mut next: Option<(Spot, &Step)> = None;
        for (nth, focus) in self.focuses.iter_mut().enumerate().rev() {
            let Some((spot, step)) = focus.target.zip(history.step(self.start + floodline_core::narrow(nth))) else {
                continue;
            };
            let goes_on = next.is_some_and(|(later, following)| {
                let is_later_line = history.site(following.site).line > history.site(step.site).line;
                later.node == spot.node
                    && is_later_line
                    && (following.act.is_change() || following.act == Act::Test)
                    && !following.act.is_pop()
            });
            focus.is_refused =
                step.act == Act::Test && history.site(step.site).turns_away == Some(step.holds) && !goes_on;
            next = Some((spot, step));
        }
    }

    fn find_walls(&mut self, history: &History) {
        let kinds = self.ground.symbols.len();
        let mut is_refused = vec![false; kinds];
        let mut is_entered = vec![kinds > MOST_KINDS || history.record.is_cut; kinds];
        for (position, focus) in self.positions().filter(|&(position, _)| position > self.ground.built) {
            if let Some(symbol) = focus.target.and_then(|spot| self.ground.symbol(spot)) {
                is_refused[symbol] |= focus.is_refused;
                is_entered[symbol] |= history.step(position).is_some_and(|step| step.act.is_change());
            }
        }
        // Where several numbers are never entered, they are heights.
        let shut = || is_refused.iter().zip(&is_entered).map(|(&is_refused, &is_entered)| is_refused && !is_entered);
        let is_plain = shut().filter(|&is_shut| is_shut).count() == 1 && is_entered.contains(&true);
        self.is_wall = shut().map(|is_shut| is_shut && is_plain).collect();
    }
}

/// Whether a test finds a container empty, as at the end of `while queue`.
fn has_run_out(history: &History, step: &Step) -> bool {
    let last = history.parts[step.parts.start as usize..step.parts.end as usize].last();
    let operands = last.map(|part| history.values(&part.operands)).unwrap_or_default();
    matches!(operands, [only] if history.memory.container(*only).is_some_and(|container| container.len() == 0))
}

fn namings<'a>(history: &History, tables: &'a [Table], span: &RangeInclusive<u32>) -> Vec<Naming<'a>> {
    let mut namings = Vec::new();
    for table in tables.iter().filter(|table| table.keys.is_some()) {
        let is_naming = |access: &Access| match table.holds {
            Holding::Values | Holding::Parents => !access.path.is_empty() && !access.act.is_push(),
            _ => access.act.is_push() || access.act == Act::Call,
        };
        let uses = table.usage.during(span, history).filter(|(_, access)| is_naming(access));
        let is_whole = |access: &Access| {
            let count = history.site(access.site).variables.len();
            table.keys_in(access, history).is_some()
                && (count == history.keys(access).len() || count == access.path.len().max(1))
        };
        for site in uses.filter(|(_, access)| is_whole(access)).map(|(_, access)| access.site).collect::<BTreeSet<_>>()
        {
            let variables = history.site(site).variables.iter().map(|&it| usize::try_from(it).unwrap_or(usize::MAX));
            namings.push((table, variables.collect()));
        }
    }
    namings.dedup_by(|a, b| a.1 == b.1 && a.0.keys == b.0.keys);
    namings
}
