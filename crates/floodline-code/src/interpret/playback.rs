//! Steps through a record as if it were one more method. One table is drawn on the grid, and all containers beside it.

use std::collections::BTreeSet;
use std::sync::Arc;

use floodline_core::engine::{Engine, EngineStep, Layers, Line, Outcome, State, View, WINDOW, narrow};
use floodline_core::{
    Act, Answer, Arrows, Cell, CodeLine, Counter, Event, Finish, Ground, Holding, Label, Mark, Node, Notation, Number,
    OwnEntry, Quantity, Role, RoleMeaning, Structure,
};

use super::script::{Held, Script};

/// A faulty forest may have a cycle, or chains as long as the grid.
const MOST_HOPS: usize = 256;

#[derive(Clone)]
pub(crate) struct Playback {
    script: Arc<Script>,
    shown: Option<usize>,
    /// The events that give the shown table's cells their last values where those are wrong, in order.
    wrong: Arc<[u32]>,
    taken: usize,
    /// For each state of the shown table, one more than the event that wrote it last.
    writes: Vec<u32>,
    /// The event at which the shown table was made. Earlier writes were to another.
    made: Option<u32>,
    containers: Vec<BTreeSet<Held>>,
    /// How many entries of all containers name each cell.
    waiting: Vec<u32>,
}

impl Iterator for Playback {
    type Item = EngineStep;

    fn next(&mut self) -> Option<EngineStep> {
        let script = Arc::clone(&self.script);
        self.taken += 1;
        let Some(&nth) = script.steps.get(self.taken - 1) else {
            let has_ended = script.recording.output.is_some() && !script.recording.log.record.is_cut;
            let line = script.steps.last().map_or(Line::Numbered(0), |&nth| script.line(nth));
            let last = if has_ended { Event::Finish { found: true } } else { Event::GiveUp };
            return (self.taken == script.steps.len() + 1).then(|| last.opening(line));
        };
        let (place, event) = script.event(nth);
        let state = script.state(place, event.keys);
        self.apply(nth, place, event.act, state);
        let cell = state.map(|state| state.cell);
        let layer = state.map_or(0, |state| state.layer);
        let line = script.line(nth);
        let step = Event::Recorded { act: event.act, table: narrow(place), cell, layer, nth };
        Some(match event.act {
            Act::New => step.opening(line).chapter_if(self.shown == Some(place)),
            Act::PopBack | Act::PopFront | Act::PopHeap | Act::Call => step.opening(line),
            _ => step.at(line),
        })
    }
}

impl Playback {
    pub fn new(script: Arc<Script>, shown: Option<usize>, wrong: Arc<[u32]>) -> Self {
        let cells = script.recording.grid.len();
        Self {
            shown,
            wrong,
            taken: 0,
            writes: vec![0; shown.map_or(0, |place| cells * script.layers[place] as usize)],
            made: shown.and_then(|place| script.first_seen[place]),
            containers: vec![BTreeSet::new(); script.tables.len()],
            waiting: vec![0; cells],
            script,
        }
    }

    fn apply(&mut self, nth: u32, place: usize, act: Act, state: Option<State>) {
        if act == Act::New {
            self.made = if self.shown == Some(place) { Some(nth) } else { self.made };
            for held in std::mem::take(&mut self.containers[place]) {
                self.count(held, -1);
            }
        }
        match (act, self.script.entries[nth as usize]) {
            (Act::PushBack | Act::PushFront | Act::PushHeap | Act::Call, Some(held)) => {
                self.containers[place].insert(held);
                self.count(held, 1);
            }
            (_, Some(held)) if self.containers[place].remove(&held) => self.count(held, -1),
            _ => {}
        }
        if let Some(state) =
            state.filter(|_| self.shown == Some(place) && matches!(act, Act::Store | Act::Mark | Act::Return))
        {
            let index = self.index(state);
            self.writes[index] = nth + 1;
        }
    }

    fn count(&mut self, held: Held, change: i32) {
        if let Some(cell) = self.cell_of(held) {
            let waiting = &mut self.waiting[self.script.recording.grid.index(cell)];
            *waiting = waiting.saturating_add_signed(change);
        }
    }

    fn cell_of(&self, (_, nth): Held) -> Option<Cell> {
        let (place, event) = self.script.event(nth);
        self.script.cell(place, event.keys)
    }

    fn index(&self, state: State) -> usize {
        let grid = &self.script.recording.grid;
        state.layer as usize * grid.len() + grid.index(state.cell)
    }

    fn holds(&self) -> Option<Holding> {
        self.shown.map(|place| self.script.tables[place].holds)
    }

    /// The event that gave a state of the shown table its value, unless that only took a mark away.
    fn written(&self, state: State) -> Option<u32> {
        let nth = self.writes.get(self.index(state))?.checked_sub(1).filter(|&nth| Some(nth) > self.made)?;
        let event = self.script.event(nth).1;
        (event.act != Act::Mark || event.values != [0.0]).then_some(nth)
    }

    fn pointer(&self, cell: Cell) -> Option<Cell> {
        let (place, event) = self.script.event(self.written(State { cell, layer: 0 })?);
        self.script.cell(place, event.values).filter(|&parent| parent != cell && self.holds() == Some(Holding::Parents))
    }

    fn entry(&self, held: Held) -> OwnEntry {
        OwnEntry { cell: self.cell_of(held), numbers: self.script.event(held.1).1.keys.to_vec() }
    }
}

impl Engine for Playback {
    fn outcome(&self) -> Outcome {
        Outcome::Answer(Answer::Printed(self.script.recording.output.clone().unwrap_or_default()))
    }

    fn code(&self) -> Vec<CodeLine> {
        Vec::new()
    }

    fn notation(&self) -> Notation {
        let is_forest = self.holds() == Some(Holding::Parents);
        let mut roles = vec![if is_forest { RoleMeaning::Member } else { RoleMeaning::Written }];
        let has_containers = self.script.tables.iter().any(|table| table.holds.is_container());
        roles.extend(has_containers.then_some(RoleMeaning::Frontier));
        roles.extend((!self.wrong.is_empty()).then_some(RoleMeaning::Mistaken));
        Notation {
            label: matches!(self.holds(), Some(Holding::Values | Holding::Calls)).then_some(Quantity::Stored),
            arrows: Arrows::Pointer,
            sets: is_forest.then_some(Ground::Land),
            ..Notation::new(&roles, Finish::Exhausted)
        }
    }

    fn counters(&self) -> &'static [Counter] {
        let has = |wanted: fn(Holding) -> bool| self.script.tables.iter().any(|table| wanted(table.holds));
        match (has(|holds| holds == Holding::Calls), has(|holds| holds.is_container() && holds != Holding::Calls)) {
            (true, true) => &[Counter::Writes, Counter::Calls, Counter::Pops, Counter::Pushes],
            (true, false) => &[Counter::Writes, Counter::Calls],
            (false, true) => &[Counter::Writes, Counter::Pops, Counter::Pushes],
            (false, false) => &[Counter::Writes],
        }
    }

    fn bytes(&self) -> usize {
        let held: usize = self.containers.iter().map(BTreeSet::len).sum();
        size_of::<u32>() * (self.writes.len() + self.waiting.len()) + 2 * size_of::<Held>() * held
    }

    fn gauge(&self) -> Option<i64> {
        Some(narrow(self.containers.iter().map(BTreeSet::len).sum()).into())
    }
}

impl Layers for Playback {
    fn count(&self) -> u32 {
        self.shown.map_or(1, |place| self.script.layers[place])
    }

    fn mark_of(&self, state: State) -> Mark {
        let grid = &self.script.recording.grid;
        match self.written(state) {
            Some(nth) if self.wrong.binary_search(&nth).is_ok() => Mark::of(Role::Mistaken),
            written if self.waiting[grid.index(state.cell)] > 0 && (written.is_some() || Layers::count(self) == 1) => {
                Mark::of(Role::Frontier)
            }
            Some(_) if self.holds() == Some(Holding::Parents) => {
                let root = std::iter::successors(Some(state.cell), |&cell| self.pointer(cell)).take(MOST_HOPS).last();
                // Groups 0 and 1 are kept for the ends of a route.
                Mark { group: root.map(|root| narrow(grid.index(root)) + 2), ..Mark::of(Role::Member) }
            }
            Some(_) => Mark::of(Role::Settled),
            None => Mark::default(),
        }
    }

    fn label_of(&self, state: State) -> Option<Label> {
        let shows = matches!(self.holds(), Some(Holding::Values | Holding::Calls));
        let values = self.script.event(self.written(state).or(self.made).filter(|_| shows)?).1.values;
        values.first().filter(|value| !value.is_nan()).map(|&value| Label::Number(Number::of(value)))
    }

    fn parent_of(&self, _state: State) -> Option<State> {
        None
    }

    fn best_of(&self, cell: Cell) -> State {
        let states = (0..Layers::count(self)).map(|layer| State { cell, layer });
        states.min_by_key(|&state| self.written(state).unwrap_or(u32::MAX)).unwrap_or(State { cell, layer: 0 })
    }

    fn end(&self) -> Option<State> {
        None
    }

    fn each_waiting(&self, visit: &mut dyn FnMut(State)) {
        self.containers
            .iter()
            .flatten()
            .filter_map(|&held| self.cell_of(held))
            .for_each(|cell| visit(self.best_of(cell)));
    }
}

impl View for Playback {
    fn mark(&self, cell: Cell) -> Mark {
        self.mark_of(self.best_of(cell))
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.label_of(self.best_of(cell))
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        Vec::from_iter(self.pointer(cell).map(Node::Cell))
    }

    fn level(&self) -> Option<i64> {
        None
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        self.each_waiting(&mut |state| visit(state.cell));
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let containers =
            self.script.tables.iter().zip(&self.containers).filter(|(table, _)| table.holds.is_container());
        let window = |(table, held): (&super::Table, &BTreeSet<Held>)| {
            let next_first: Box<dyn Iterator<Item = &Held>> = match table.holds {
                Holding::Stack | Holding::Calls => Box::new(held.iter().rev()),
                _ => Box::new(held.iter()),
            };
            let items = next_first.take(WINDOW).map(|&held| self.entry(held)).collect();
            Structure::Own { name: table.name.clone(), holds: table.holds, len: held.len(), items }
        };
        containers.map(window).collect()
    }

    fn layers(&self) -> Option<&dyn Layers> {
        (Layers::count(self) > 1).then_some(self)
    }
}
