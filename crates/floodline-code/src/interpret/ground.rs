//! The stage as the program had it once it was filled: a grid's symbols, a graph's edges, or a strip's keys.

use std::collections::{BTreeMap, BTreeSet};

use floodline_core::narrow;

use super::edges::{Edge, edges_of};
use super::keys::{Keys, Layer, NO_LAYER, Place, Spot, padded};
use super::stage::{Form, Stage};
use super::tables::{Holding, Table};
use crate::record::{Act, History, Kind, Memory, Value};

const MOST_CELLS: i64 = 1 << 22;
/// Numbers that lie further apart than this are listed, and not laid along a strip.
const LONGEST_STRIP: i32 = 2000;
/// A list of neighbours that goes on for longer past the last vertex with an edge was made for the largest input.
const MOST_SPARE_VERTICES: i32 = 20;
const NO_SYMBOL: u32 = u32::MAX;

#[derive(Default)]
pub(crate) struct Ground {
    /// A grid's first row and column, and how many it has.
    pub first: [i32; 2],
    pub sides: [u32; 2],
    /// Its different symbols, and for each of its layers, each cell's.
    pub symbols: Vec<String>,
    pub layers: BTreeMap<Layer, Vec<u32>>,
    /// Any other stage's nodes, in order.
    pub places: Vec<Place>,
    /// From, to and weight.
    pub edges: Vec<(u32, u32, String)>,
    pub is_directed: bool,
    /// The position at which it was read.
    pub built: u32,
}

impl Ground {
    /// Of the table's `binding`th object. A strip also gets room for `more` places.
    pub fn new(history: &mut History, tables: &[Table], stage: Stage, binding: usize, more: &[Place]) -> Self {
        let table = &tables[stage.table];
        let mut ground = Self { built: stage.built(history, table, binding), ..Self::default() };
        history.seek(ground.built);
        let Some(root) = history.held(table.usage.holder) else { return ground };
        let span = table.usage.span(binding, history);
        let uses = table.usage.during(&span, history).map(|(_, access)| access);
        match stage.form {
            Form::Cells => {
                let is_sparse = history.memory.object(root).is_some_and(|root| root.kind != Kind::List);
                let changes = uses.filter(|access| is_sparse && access.act != Act::Read);
                ground.read_cells(
                    &history.memory,
                    root,
                    stage,
                    &changes.map(|it| history.keys(it)).collect::<Vec<_>>(),
                );
            }
            Form::Keys => {
                let entries = uses.filter_map(|access| table.keys_in(access, history));
                let mut places: BTreeSet<_> = entries.map(|keys| padded(keys.iter().copied())).collect();
                if let Some(small) = history.memory.object(root).filter(|root| root.len() <= 30 && table.arity == 1) {
                    let is_table = !table.holds.is_container() && table.holds != Holding::Calls;
                    places.extend(small.entries().filter(|_| is_table).map(|(key, _)| padded([key])));
                }
                places.extend(more);
                ground.set_places(places);
            }
            _ => ground.read_graph(history, tables, root, stage),
        }
        ground
    }

    pub fn len(&self) -> usize {
        self.sides[0] as usize * self.sides[1] as usize + self.places.len()
    }

    pub fn node(&self, place: Place) -> Option<u32> {
        if !self.places.is_empty() {
            return self.places.binary_search(&place).ok().map(narrow);
        }
        let along =
            |nth: usize| u32::try_from(place[nth].int()? - self.first[nth]).ok().filter(|&it| it < self.sides[nth]);
        Some(along(0)? * self.sides[1] + along(1)?)
    }

    pub fn place(&self, node: u32) -> Place {
        let cell = || {
            let cols = self.sides[1].max(1);
            padded(
                [self.first[0] + (node / cols).cast_signed(), self.first[1] + (node % cols).cast_signed()]
                    .map(Value::of),
            )
        };
        self.places.get(node as usize).copied().unwrap_or_else(cell)
    }

    /// Where an entry of a table lies, by its keys or its parts.
    pub fn spot(&self, table: &Table, keys: &[Value]) -> Option<Spot> {
        let way = table.keys?;
        let layer = match table.holds {
            Holding::Values | Holding::Marks | Holding::Parents => way.layer(keys),
            _ => padded(table.layer_key.and_then(|key| keys.get(usize::from(key)).copied())),
        };
        Some(Spot { node: self.node_by(way, keys)?, layer })
    }

    pub fn node_by(&self, way: Keys, keys: &[Value]) -> Option<u32> {
        self.node(way.place(keys, self.sides)?)
    }

    pub fn symbol(&self, Spot { node, layer }: Spot) -> Option<usize> {
        let cells = self.layers.get(&layer).or_else(|| self.layers.get(&NO_LAYER))?;
        cells.get(node as usize).filter(|&&symbol| symbol != NO_SYMBOL).map(|&symbol| symbol as usize)
    }

    /// A vertex may be counted from 1 in the edges, and from 0 in a table.
    pub(super) fn has_edge_at(&self, key: Value) -> bool {
        let nodes = [Some(key), key.int().map(|number| Value::of(number + 1))].map(|key| self.node(padded(key)));
        self.edges.iter().any(|&(from, to, _)| nodes.contains(&Some(from)) || nodes.contains(&Some(to)))
    }

    /// Numbers that lie close together get the ones between them too.
    fn set_places(&mut self, mut places: BTreeSet<Place>) {
        let numbers: Option<Vec<_>> =
            places.iter().map(|place| place[0].int().filter(|_| place[1] == Value::UNSET)).collect();
        if let Some(&[least, .., most]) = numbers.as_deref()
            && most - least < LONGEST_STRIP.min(20 + 2 * narrow(places.len()).cast_signed())
        {
            places.extend((least..most).map(|number| padded([Value::of(number)])));
        }
        self.places = places.into_iter().collect();
    }

    /// A set or a map also needs room for the keys that it is going to get.
    fn read_cells(&mut self, memory: &Memory, root: Value, stage: Stage, later: &[&[Value]]) {
        let way = stage.cell_keys();
        let flat_sides = stage.flat_sides.unwrap_or_default();
        let mut numbers: BTreeMap<String, u32> = BTreeMap::new();
        let mut known: BTreeMap<Value, u32> = BTreeMap::new();
        let mut cells = Vec::new();
        let mut add = |keys: &[Value], symbol| {
            if let Some([row, col, ..]) =
                way.place(keys, flat_sides).map(|place| place.map(|key| key.int().unwrap_or(0)))
            {
                cells.push(([row, col], way.layer(keys), symbol));
            }
        };
        let mut number_of = |symbol: String| {
            let next = narrow(numbers.len());
            *numbers.entry(symbol).or_insert(next)
        };
        memory.walk(root, stage.depth, &mut |keys, slot| match memory.string(slot.value) {
            Some(row) if keys.len() + 1 == stage.depth => {
                for (col, letter) in row.trim_end_matches(['\r', '\n']).chars().enumerate() {
                    add(&[keys, &[Value::of(col)]].concat(), number_of(letter.into()));
                }
            }
            // A line that was read with its end has that as one more letter.
            Some("\n") => {}
            _ => add(keys, *known.entry(slot.value).or_insert_with(|| number_of(memory.label(slot.value)))),
        });
        for keys in later {
            add(keys, NO_SYMBOL);
        }
        let ends = [0, 1].map(|axis| {
            let along = || cells.iter().map(|cell| i64::from(cell.0[axis]));
            (along().min().unwrap_or(0), along().max().map_or(0, |most| most + 1))
        });
        let sides = ends.map(|(least, end)| end - least);
        if sides[0].saturating_mul(sides[1]) > MOST_CELLS {
            return;
        }
        self.first = ends.map(|(least, _)| i32::try_from(least).unwrap_or(0));
        self.sides = sides.map(|side| u32::try_from(side).unwrap_or(0));
        // One symbol says nothing, and is only what the table was filled with.
        if numbers.len() < 2 {
            return;
        }
        self.symbols = vec![String::new(); numbers.len()];
        for (symbol, number) in numbers {
            self.symbols[number as usize] = symbol;
        }
        let size = self.len();
        for (cell, layer, symbol) in cells.into_iter().filter(|cell| cell.2 != NO_SYMBOL) {
            let has_room = self.layers.contains_key(&layer) || i64::from(narrow(self.layers.len() * size)) < MOST_CELLS;
            if let Some(node) = self.node(padded(cell.map(Value::of))).filter(|_| has_room) {
                self.layers.entry(layer).or_insert_with(|| vec![NO_SYMBOL; size])[node as usize] = symbol;
            }
        }
    }

    fn read_graph(&mut self, history: &History, tables: &[Table], root: Value, stage: Stage) {
        let memory = &history.memory;
        let mut edges = edges_of(memory, root, stage);
        let mut places: BTreeSet<Place> =
            edges.iter().flat_map(|&(from, to, _)| [padded([from]), padded([to])]).collect();
        let last = places.last().and_then(|place| place[0].int()).unwrap_or(0);
        // A list has a vertex 0 even where they are counted from 1.
        let is_zero_used = || {
            let mut uses = tables[stage.table].usage.all(history).filter(|access| !access.act.is_change());
            uses.any(|access| history.keys(access).first() == Some(&Value::of(0)))
        };
        if let Some(root) = memory.object(root).filter(|_| stage.form != Form::Edges) {
            let has_spare = root.kind == Kind::List && narrow(root.len()).cast_signed() > last + MOST_SPARE_VERTICES;
            let is_vertex = |key: &Value| match key.int() {
                Some(0) if root.kind == Kind::List => is_zero_used(),
                _ => !has_spare,
            };
            places.extend(root.entries().map(|(key, _)| key).filter(is_vertex).map(|key| padded([key])));
        }
        self.set_places(places);
        self.is_directed = if stage.form == Form::Edges {
            // A list does not say. Distances from a source go along edges, and a forest joins their ends.
            let has = |holds| tables.iter().any(|table| table.holds == holds);
            !has(Holding::Parents) && history.accesses.iter().any(|access| memory.is_endless(access.item))
        } else {
            !merge_opposites(&mut edges)
        };
        let numbered = |(from, to, weight): Edge| {
            let weight = weight.map(|weight| memory.text(weight)).unwrap_or_default();
            Some((self.node(padded([from]))?, self.node(padded([to]))?, weight))
        };
        self.edges = edges.into_iter().filter_map(numbered).collect();
    }
}

/// If each edge has its opposite, keeps one of each two.
fn merge_opposites(edges: &mut Vec<Edge>) -> bool {
    let mut balance: BTreeMap<Edge, i32> = BTreeMap::new();
    for &(from, to, weight) in edges.iter().filter(|(from, to, _)| from != to) {
        *balance.entry((from.min(to), from.max(to), weight)).or_default() += if from < to { 1 } else { -1 };
    }
    let is_symmetric = balance.values().all(|&balance| balance == 0);
    edges.retain(|(from, to, _)| !is_symmetric || from <= to);
    is_symmetric
}
