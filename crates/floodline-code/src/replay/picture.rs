//! The stage at one step, with one table drawn on it.

use std::collections::{BTreeMap, BTreeSet};

use floodline_core::narrow;
use serde::Serialize;

use super::{Outlook, Replay};
use crate::explain::WrongValue;
use crate::interpret::{Focus, Form, Ground, Holding, Layer, NO_LAYER, Spot, StageKind, Table};
use crate::record::{Act, Value};

/// A larger graph is shown as a strip of its vertices.
const MOST_VERTICES: usize = 150;
const MOST_EDGES: usize = 1200;
const MOST_LAYERS: usize = 4;
/// A faulty forest may have a cycle, or chains as long as the stage.
const MOST_HOPS: usize = 256;

/// A cell, a vertex or an entry of a strip, in one layer.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a mark of its own")]
#[non_exhaustive]
pub struct Tile {
    /// Its number on the stage.
    pub node: u32,
    /// What the grid had there when it was read, or the name of a vertex or a key.
    pub symbol: String,
    /// Where that symbol comes among the grid's, from 0 to 100.
    pub shade: u32,
    /// Whether the search tests cells with that symbol, and enters none.
    pub is_wall: bool,
    /// What the table holds for it.
    pub value: String,
    /// Whether that is a value of the program's own, and not what the table was filled with.
    pub is_written: bool,
    /// Whether it is in a container, or has an open call.
    pub is_waiting: bool,
    /// Whether it was last taken out or called for.
    pub is_current: bool,
    /// Whether the step changes or tests it.
    pub is_target: bool,
    /// In a forest, the root of its set, unless it is alone.
    pub root: Option<u32>,
    /// Its parent's node.
    pub parent: Option<u32>,
    /// Where its value has come to be wrong, what it should be; empty if it should have none.
    pub should_be: Option<String>,
    /// Whether a move to it is missed.
    pub is_missed: bool,
}

/// One copy of the stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TileLayer {
    /// Its index, if the table has more keys than a place.
    pub caption: String,
    /// Row by row.
    pub tiles: Vec<Tile>,
}

/// The stage, or the part of it that there is room for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StagePicture {
    /// How it is laid out.
    pub kind: StageKind,
    /// A grid's first row and column that are shown, in the program's numbering.
    pub corner: [i32; 2],
    /// How many rows and columns are shown.
    pub sides: [u32; 2],
    /// How many nodes and layers the whole stage has.
    pub whole: [usize; 2],
    /// From, to and weight, by node.
    pub edges: Vec<(u32, u32, String)>,
    /// Whether edges run one way.
    pub is_directed: bool,
    /// The edge that the step is about.
    pub edge: Option<(u32, u32)>,
    /// Whether the step turns its target away.
    pub is_refused: bool,
    /// The containers and functions whose entries are marked as waiting.
    pub waiting_in: Vec<String>,
    /// Never none.
    pub layers: Vec<TileLayer>,
}

/// The page of `room` places that has `wanted` on it, as its start and its length. Pages overlap by half.
pub(super) fn page(wanted: usize, room: usize, whole: usize) -> (usize, usize) {
    let length = room.clamp(1, whole.max(1)).min(whole);
    let stride = length.div_ceil(2).max(1);
    ((wanted.saturating_sub(length / 4) / stride * stride).min(whole - length), length)
}

/// Numbers in order, and other symbols as they come.
fn shades(ground: &Ground) -> Vec<u32> {
    let numbers: Option<Vec<i64>> = ground.symbols.iter().map(|symbol| symbol.parse().ok()).collect();
    let keys = numbers.unwrap_or_else(|| (0..).take(ground.symbols.len()).collect());
    let ranks: Vec<_> = keys.iter().copied().collect::<BTreeSet<_>>().into_iter().collect();
    let rank = |key| 100 * ranks.partition_point(|&other| other < key) / ranks.len().saturating_sub(1).max(1);
    keys.iter().map(|&key| narrow(rank(key))).collect()
}

impl Replay {
    pub(super) fn picture(&self, position: u32, focus: Focus, outlook: Outlook) -> StagePicture {
        let run = &self.run;
        let ground = &run.scene.ground;
        let kind = match run.stage.map_or(StageKind::Array, |stage| stage.form.kind()) {
            StageKind::Graph if ground.len() > MOST_VERTICES || ground.edges.len() > MOST_EDGES => StageKind::Array,
            kind => kind,
        };
        let table = outlook.table.and_then(|nth| run.tables.get(nth)).filter(|table| table.is_overlay);
        let recent =
            || (run.scene.start..position.min(run.history.last() + 1)).rev().find_map(|at| run.scene.focus(at).target);
        let middle = focus.current.or(focus.target).or_else(recent);
        let (corner, sides, nodes) =
            Self::window(ground, kind, outlook.node.or(middle.map(|spot| spot.node)), outlook.room);
        let is_graph = kind == StageKind::Graph;
        let layer_in_hand =
            [focus.target, focus.current, recent()].into_iter().flatten().find(|spot| spot.layer != NO_LAYER);
        let (layers, layer_count) =
            self.layers(table, layer_in_hand, if kind == StageKind::Grid { MOST_LAYERS } else { 1 });

        let shades = shades(ground);
        let mut tiles = BTreeMap::new();
        for spot in layers.iter().flat_map(|&layer| nodes.iter().map(move |&node| Spot { node, layer })) {
            let symbol = ground.symbol(spot);
            let is = |other: Option<Spot>| {
                other.is_some_and(|other| other.meets(spot) || (is_graph && other.node == spot.node))
            };
            let tile = Tile {
                node: spot.node,
                symbol: match symbol {
                    _ if kind != StageKind::Grid => run.place_name(spot.node),
                    symbol => symbol.map(|symbol| ground.symbols[symbol].clone()).unwrap_or_default(),
                },
                shade: symbol.map_or(0, |symbol| shades[symbol]),
                is_wall: symbol.is_some_and(|symbol| run.scene.is_wall[symbol]),
                is_current: is(focus.current),
                is_target: is(focus.target),
                ..Tile::default()
            };
            tiles.insert(spot, tile);
        }
        if let Some(table) = table {
            self.overlay(table, position, &mut tiles);
        }
        let mut each_layer = |spot: Spot, mark: &dyn Fn(&mut Tile)| {
            let all = Spot { layer: [Value(i32::MIN); 2], ..spot }..=Spot { layer: [Value(i32::MAX); 2], ..spot };
            tiles.range_mut(all).filter(|(own, _)| own.meets(spot)).for_each(|(_, tile)| mark(tile));
        };
        let waiting = || run.tables.iter().filter(|table| self.is_frontier(table));
        for spot in waiting().flat_map(|table| self.waiting_spots(table)) {
            each_layer(spot, &|tile| tile.is_waiting = true);
        }
        let is_shown = |wrong: &&WrongValue| Some(wrong.table) == outlook.table;
        for wrong in self.wrong.iter().filter(is_shown).filter(|wrong| wrong.position <= position) {
            each_layer(wrong.spot, &|tile| match (wrong.truth, &wrong.miss) {
                (None, Some(_)) => tile.is_missed = true,
                (truth, _) => tile.should_be = Some(truth.map(|it| it.to_string()).unwrap_or_default()),
            });
        }

        let captioned = table.or(run.stage.map(|stage| &run.tables[stage.table]));
        let layer_of = |&layer: &Layer| TileLayer {
            caption: captioned.map(|table| run.layer_name(table, layer)).unwrap_or_default(),
            tiles: nodes.iter().filter_map(|&node| tiles.remove(&Spot { node, layer })).collect(),
        };
        let between = focus.current.zip(focus.target).map(|(from, to)| (from.node, to.node));
        StagePicture {
            kind,
            corner,
            sides,
            whole: [ground.len(), layer_count],
            edges: if is_graph { ground.edges.clone() } else { Vec::new() },
            is_directed: ground.is_directed,
            edge: focus.edge.or(between),
            is_refused: focus.is_refused,
            waiting_in: waiting().map(|table| table.name.clone()).collect(),
            layers: layers.iter().map(layer_of).collect(),
        }
    }

    fn window(
        ground: &Ground,
        kind: StageKind,
        middle: Option<u32>,
        room: (u32, u32),
    ) -> ([i32; 2], [u32; 2], Vec<u32>) {
        let middle = middle.unwrap_or(0) as usize;
        if kind != StageKind::Grid {
            let room = if kind == StageKind::Graph { MOST_VERTICES } else { room.0 as usize * room.1 as usize / 6 };
            let (start, length) = page(middle, room, ground.len());
            return ([0, 0], [1, narrow(length)], (start..start + length).map(narrow).collect());
        }
        let [rows, cols] = ground.sides.map(|side| side as usize);
        let (top, height) = page(middle / cols.max(1), room.0 as usize, rows);
        let (left, width) = page(middle % cols.max(1), room.1 as usize, cols);
        let nodes = (top..top + height).flat_map(|row| (left..left + width).map(move |col| narrow(row * cols + col)));
        let corner = [ground.first[0] + narrow(top).cast_signed(), ground.first[1] + narrow(left).cast_signed()];
        (corner, [narrow(height), narrow(width)], nodes.collect())
    }

    /// The layers to show, and how many there are. Those of a table are the ones that the run ever stores in.
    fn layers(&self, table: Option<&Table>, in_hand: Option<Spot>, room: usize) -> (Vec<Layer>, usize) {
        let run = &self.run;
        let mut layers: BTreeSet<_> = run.scene.ground.layers.keys().copied().collect();
        if let Some(table) = table.filter(|table| table.holds != Holding::Calls) {
            let span = run.scene.start..=run.scene.start + narrow(run.scene.focuses.len());
            let stores = table.usage.during(&span, &run.history).filter(|(_, access)| access.act.is_change());
            let spots = stores.filter_map(|(_, access)| run.scene.spot_of(&run.history, &run.tables, access));
            layers.extend(spots.map(|spot| spot.layer));
            if layers.len() <= 1 {
                run.each_entry(table, &mut |spot, _, _| _ = layers.insert(spot.layer));
            }
        }
        layers.remove(&NO_LAYER);
        let layers: Vec<_> = layers.into_iter().collect();
        let wanted = in_hand.and_then(|spot| layers.binary_search(&spot.layer).ok()).unwrap_or(0);
        let start = (wanted / room * room).min(layers.len().saturating_sub(room));
        let shown: Vec<_> = layers.iter().skip(start).take(room).copied().collect();
        (if shown.is_empty() { vec![NO_LAYER] } else { shown }, layers.len().max(1))
    }

    fn overlay(&self, table: &Table, position: u32, tiles: &mut BTreeMap<Spot, Tile>) {
        let run = &self.run;
        let memory = &run.history.memory;
        let ground = &run.scene.ground;
        let is_grid_itself = run.stage.is_some_and(|stage| {
            stage.form == Form::Cells
                && run.tables[stage.table].usage.holder == table.usage.holder
                && !ground.symbols.is_empty()
        });
        let parents = self.parents(table);
        let with_children: BTreeSet<_> = parents.values().copied().collect();
        run.each_entry(table, &mut |spot, _, slot| {
            let spot = if table.holds == Holding::Calls { Spot { layer: NO_LAYER, ..spot } } else { spot };
            let Some(tile) = tiles.get_mut(&spot) else { return };
            if table.holds != Holding::Marks
                && !(table.holds == Holding::Calls && memory.is_word(slot.value, &["None"]))
            {
                tile.value = memory.label(slot.value);
            }
            tile.is_written = if is_grid_itself {
                position > ground.built && tile.value != tile.symbol
            } else {
                run.is_written(slot)
            };
            if is_grid_itself && !tile.is_written {
                tile.value.clear();
            }
            if table.holds == Holding::Parents {
                tile.parent = parents.get(&spot.node).copied();
                let root =
                    std::iter::successors(Some(spot.node), |node| parents.get(node).copied()).take(MOST_HOPS).last();
                tile.root = root.filter(|_| tile.parent.is_some() || with_children.contains(&spot.node));
                tile.is_written = tile.root.is_some();
            }
        });
    }

    /// In a forest, the parent of each node that is no root.
    fn parents(&self, table: &Table) -> BTreeMap<u32, u32> {
        let run = &self.run;
        let mut parents = BTreeMap::new();
        if table.holds == Holding::Parents {
            run.each_entry(table, &mut |spot, _, slot| {
                let mut keys = Vec::new();
                run.history.memory.flatten(slot.value, &mut keys);
                let parent = run.scene.ground.spot(table, &keys).map(|parent| parent.node);
                let is_link = |&parent: &u32| parent != spot.node && slot.value.int().is_none_or(|it| it >= 0);
                parents.extend(parent.filter(is_link).map(|parent| (spot.node, parent)));
            });
        }
        parents
    }

    /// A list that is made anew again and again is a level of a search. One that only grows is an answer.
    fn is_frontier(&self, table: &Table) -> bool {
        let is_level = table.usage.bindings.len() > 1;
        let has_forest = || self.run.tables.iter().any(|other| other.holds == Holding::Parents);
        table.keys.is_some()
            && match table.holds {
                Holding::List => is_level,
                Holding::Calls => !has_forest(),
                holds => holds.is_container(),
            }
    }

    fn waiting_spots(&self, table: &Table) -> Vec<Spot> {
        let run = &self.run;
        let history = &run.history;
        if table.holds == Holding::Calls {
            let calls =
                history.open_calls().filter(|call| call.act == Act::Call && call.holder == Some(table.usage.holder));
            return calls.filter_map(|call| run.scene.ground.spot(table, history.keys(call))).collect();
        }
        let container = history.held(table.usage.holder).and_then(|held| history.memory.object(held));
        let spot = |item| {
            let mut keys = Vec::new();
            history.memory.components(item, &mut keys);
            run.scene.ground.spot(table, &keys)
        };
        container
            .filter(|_| self.is_live(table))
            .into_iter()
            .flat_map(|container| container.items().filter_map(spot))
            .collect()
    }
}
