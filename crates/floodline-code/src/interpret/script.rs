//! A record's events about cells, in order, with each pop tied to its push.

use std::collections::{HashMap, VecDeque};

use floodline_core::engine::{Line, State, narrow};
use floodline_core::{Act, Cell, Holding};

use super::tables::Table;
use crate::record::{Logged, Recording};

/// A third key that goes higher than this is no layer.
const MOST_LAYERS: u32 = 100;
const MOST_STATES: usize = 1 << 24;

/// An entry of a container: its place in the order of leaving, and the event that put it there.
pub(crate) type Held = (i32, u32);

pub(crate) struct Script {
    pub recording: Recording,
    pub tables: Vec<Table>,
    /// The place in `tables` of each of the record's names.
    places: Vec<Option<usize>>,
    /// The event of each step.
    pub steps: Vec<u32>,
    /// For each event that pushes or pops, its entry.
    pub entries: Vec<Option<Held>>,
    /// For each table, its layers, and the event at which it was first seen.
    pub layers: Vec<u32>,
    pub first_seen: Vec<Option<u32>>,
}

impl Script {
    pub fn new(recording: Recording, tables: Vec<Table>) -> Self {
        let places = recording.log.record.names.iter().map(|name| tables.iter().position(|table| table.name == *name));
        let mut script = Self {
            places: places.collect(),
            steps: Vec::new(),
            entries: vec![None; recording.log.len()],
            layers: vec![1; tables.len()],
            first_seen: vec![None; tables.len()],
            recording,
            tables,
        };
        script.choose_steps();
        script.tie_pops_to_pushes();
        script
    }

    fn choose_steps(&mut self) {
        for (nth, event) in self.recording.log.events() {
            let Some(place) = self.places[event.table] else { continue };
            let table = &self.tables[place];
            if matches!(table.holds, Holding::Values | Holding::Marks) {
                self.layers[place] =
                    self.layers[place].max(table.keys.layer(event.keys).unwrap_or(0).saturating_add(1));
            }
            match event.act {
                Act::Read => {}
                Act::New if self.first_seen[place].is_none() => self.first_seen[place] = Some(nth),
                _ => self.steps.push(nth),
            }
        }
        let cells = self.recording.grid.len();
        for layers in
            self.layers.iter_mut().filter(|layers| **layers > MOST_LAYERS || **layers as usize * cells > MOST_STATES)
        {
            *layers = 1;
        }
    }

    fn tie_pops_to_pushes(&mut self) {
        let log = &self.recording.log;
        let mut by_keys: Vec<u32> =
            self.steps.iter().copied().filter(|&nth| log.event(nth).act == Act::PushHeap).collect();
        by_keys.sort_by(|&a, &b| {
            let mut orders = log.event(a).keys.iter().zip(log.event(b).keys).map(|(a, b)| a.total_cmp(b));
            orders.find(|order| order.is_ne()).unwrap_or_else(|| log.event(a).keys.len().cmp(&log.event(b).keys.len()))
        });
        for (rank, nth) in (0..).zip(by_keys) {
            self.entries[nth as usize] = Some((rank, nth));
        }
        let mut waiting = vec![HashMap::<Vec<u64>, VecDeque<Held>>::new(); self.tables.len()];
        for &nth in &self.steps {
            let event = log.event(nth);
            let Some(waiting) = self.places[event.table].map(|place| &mut waiting[place]) else { continue };
            let is_deque = self.places[event.table].is_some_and(|place| self.tables[place].holds == Holding::Deque);
            let keys = || event.keys.iter().map(|key| key.to_bits()).collect::<Vec<_>>();
            let entry = &mut self.entries[nth as usize];
            match event.act {
                Act::New => waiting.clear(),
                Act::PushFront => {
                    // A queue or a stack that is filled at its front is only the mirror image of a usual one.
                    let order = if is_deque { -nth.cast_signed() } else { nth.cast_signed() };
                    waiting.entry(keys()).or_default().push_front(*entry.insert((order, nth)));
                }
                Act::PushBack | Act::PushHeap | Act::Call => {
                    waiting.entry(keys()).or_default().push_back(*entry.get_or_insert((nth.cast_signed(), nth)));
                }
                Act::PopFront | Act::PopHeap => *entry = waiting.get_mut(&keys()).and_then(VecDeque::pop_front),
                Act::PopBack | Act::Return => *entry = waiting.get_mut(&keys()).and_then(VecDeque::pop_back),
                Act::Read | Act::Store | Act::Mark => {}
            }
        }
    }

    /// An event of a table that was found, with that table's place.
    pub fn event(&self, nth: u32) -> (usize, Logged<'_>) {
        let event = self.recording.log.event(nth);
        (self.places[event.table].unwrap_or(0), event)
    }

    pub fn line(&self, nth: u32) -> Line {
        let log = &self.recording.log;
        Line::Numbered(log.record.sites[log.event(nth).site].line.saturating_sub(1))
    }

    pub fn cell(&self, place: usize, keys: &[f64]) -> Option<Cell> {
        self.tables[place].keys.cell(keys, &self.recording.grid)
    }

    pub fn state(&self, place: usize, keys: &[f64]) -> Option<State> {
        let layer = self.tables[place].keys.layer(keys).filter(|_| self.layers[place] > 1).unwrap_or(0);
        Some(State { cell: self.cell(place, keys)?, layer })
    }

    /// The number of the step that is this event, or the next after it.
    pub fn position_of(&self, nth: u64) -> u64 {
        u64::from(narrow(self.steps.partition_point(|&step| u64::from(step) < nth))) + 1
    }
}
