//! What stands beside the stage: the variables, the containers, the forest, and the other tables in small.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Replay;
use super::picture::page;
use crate::interpret::{Focus, Holding, Keys, Table};
use crate::record::{Act, Definition, Holder, Kind, Object, PRIORITY_QUEUE, Slot, Value};

const MOST_VARIABLES: usize = 30;
const MOST_ITEMS: usize = 24;
const MOST_ROWS: usize = 8;
const MOST_COLUMNS: usize = 8;
const MOST_FOREST_NODES: usize = 40;
/// A longer list is not shown among the variables.
const LONGEST_CONSTANT: usize = 4;

/// The keys that lead to a row of a table, and each entry's own keys.
type Row = (Vec<Value>, Vec<(Vec<Value>, Slot)>);

/// A name, and its value as the program would write it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Shown {
    /// A variable, or a key.
    pub name: String,
    /// Cut short if it is long.
    pub value: String,
    /// Whether the step gives it that value, or is about it.
    pub is_new: bool,
}

/// A row of a table in small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SmallRow {
    /// The keys that lead to it.
    pub name: String,
    /// Each entry, and whether the program has given it a value of its own.
    pub entries: Vec<(Shown, bool)>,
}

/// A node of a forest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TreeNode {
    /// Its key.
    pub name: String,
    /// Its parent's place in the list.
    pub parent: Option<usize>,
    /// Its node on the stage.
    pub node: Option<u32>,
    /// Whether the step changes it.
    pub is_new: bool,
}

/// A container, a call stack, a forest or a table, or the part of it that matters now.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TablePanel {
    /// Its place among the tables.
    pub table: usize,
    /// How many entries it has.
    pub len: usize,
    /// Whether its function has returned, so that this is what it held last.
    pub is_gone: bool,
    /// The first entries of a container, a set or a call stack, the next to leave first.
    pub items: Vec<Shown>,
    /// Whether a heap's are as its array has them, since only the program can compare them.
    pub is_in_array_order: bool,
    /// A table's.
    pub rows: Vec<SmallRow>,
    /// A forest's, but for nodes that are alone.
    pub forest: Vec<TreeNode>,
    /// How many of its rows are one list.
    pub shared_rows: Option<usize>,
}

impl Replay {
    pub(super) fn is_live(&self, table: &Table) -> bool {
        let history = &self.run.history;
        let Holder::Variable { variable, .. } = history.holders[table.usage.holder] else { return true };
        let function = history.record.variables[variable].function;
        function == 0 || history.open_calls().any(|call| history.function_of(call) == Some(function))
    }

    pub(super) fn variable(&self, variable: usize, position: u32) -> Option<Shown> {
        let history = &self.run.history;
        let slot = history.variable(variable);
        let is_data =
            slot.value != Value::UNSET && !matches!(history.memory.definition(slot.value), Some(Definition::Hidden));
        let name = history.record.variables.get(variable).filter(|it| is_data && it.name != "_")?.name.clone();
        Some(Shown { name, value: history.memory.text(slot.value), is_new: slot.written == position })
    }

    pub(super) fn variables(&self, position: u32) -> Vec<Shown> {
        let run = &self.run;
        let history = &run.history;
        let memory = &history.memory;
        let innermost = history.open_calls().next_back().and_then(|call| history.function_of(call));
        let in_panels: Vec<_> =
            run.tables.iter().filter(|it| it.has_panel).filter_map(|it| history.held(it.usage.holder)).collect();
        let mut shown: Vec<Shown> = Vec::new();
        let mut taken = BTreeSet::new();
        for function in innermost.into_iter().chain([0]) {
            for (nth, variable) in history.record.variables.iter().enumerate().filter(|(_, it)| it.function == function)
            {
                // A local hides the top level's variable of the same name.
                if !taken.insert(&variable.name) {
                    continue;
                }
                let value = history.variable(nth).value;
                match memory.object(value) {
                    Some(object) if object.kind == Kind::Fields => {
                        let fields = object.entries().filter(|(_, slot)| memory.object(slot.value).is_none());
                        shown.extend(fields.map(|(field, slot)| Shown {
                            name: format!("{}.{}", variable.name, memory.label(field)),
                            value: memory.text(slot.value),
                            is_new: slot.written == position,
                        }));
                    }
                    Some(object) => {
                        let is_flat = object.items().take(LONGEST_CONSTANT).all(|item| memory.object(item).is_none());
                        let is_brief = object.len() <= LONGEST_CONSTANT && is_flat && !in_panels.contains(&value);
                        shown.extend(self.variable(nth, position).filter(|_| is_brief));
                    }
                    None => shown.extend(self.variable(nth, position)),
                }
            }
        }
        shown.truncate(MOST_VARIABLES);
        shown
    }

    pub(super) fn panels(&self, position: u32, focus: Focus, on_stage: Option<usize>) -> Vec<TablePanel> {
        let run = &self.run;
        let history = &run.history;
        let mut panels = Vec::new();
        let first_function = run.tables.iter().position(|table| table.holds == Holding::Calls);
        for (nth, table) in run.tables.iter().enumerate().filter(|(_, table)| table.has_panel) {
            let Some(held) = history.held(table.usage.holder) else { continue };
            let Some(object) = history.memory.object(held) else { continue };
            let is_gone = !self.is_live(table);
            let mut panel = TablePanel { table: nth, len: object.len(), is_gone, ..TablePanel::default() };
            panel.shared_rows = self.shared_rows(table);
            // A table that has been handed on is shown under the name that has it now.
            let has_heir = |other: &Table| {
                other.has_panel && self.is_live(other) && history.held(other.usage.holder) == Some(held)
            };
            let is_whole_on_stage = Some(nth) == on_stage && table.is_overlay && !Self::has_layers_off_stage(table);
            match table.holds {
                _ if is_gone && run.tables.iter().any(has_heir) => continue,
                Holding::Calls if Some(nth) == first_function => self.fill_call_stack(&mut panel),
                Holding::Calls => continue,
                Holding::Parents => self.fill_forest(&mut panel, table, held, position),
                _ if is_whole_on_stage && panel.shared_rows.is_none() => continue,
                Holding::Values => panel.rows = self.small_rows(table, held, position, focus),
                holds => self.fill_items(&mut panel, holds, object, position),
            }
            panels.push(panel);
        }
        panels
    }

    /// A graph shows one layer at a time, such as one row of a table of all distances.
    fn has_layers_off_stage(table: &Table) -> bool {
        table.arity > 1 && matches!(table.keys, Some(Keys::Node { count: 1, .. }))
    }

    /// The most rows that are one and the same list, if any two are.
    pub(super) fn shared_rows(&self, table: &Table) -> Option<usize> {
        let history = &self.run.history;
        let root =
            history.held(table.usage.holder).filter(|_| table.holds == Holding::Values && table.usage.is_changed)?;
        let mut times = BTreeMap::new();
        // Lists at the last depth are entries, which only matter if they are changed in place.
        for depth in 1..=table.arity {
            history.memory.walk(root, depth, &mut |keys, slot| {
                if keys.len() == depth && history.memory.container(slot.value).is_some_and(|row| row.is_changed) {
                    *times.entry(slot.value).or_insert(0) += 1;
                }
            });
            if let Some(&most) = times.values().max().filter(|&&most| most > 1) {
                return Some(most);
            }
        }
        None
    }

    fn fill_call_stack(&self, panel: &mut TablePanel) {
        let history = &self.run.history;
        panel.len = history.open_calls().count();
        let shown = |call| Shown { name: String::new(), value: self.run.entry_name(call), is_new: false };
        panel.items = history.open_calls().rev().take(MOST_ITEMS).map(shown).collect();
    }

    fn fill_items(&self, panel: &mut TablePanel, holds: Holding, object: &Object, position: u32) {
        let history = &self.run.history;
        let memory = &history.memory;
        let table = &self.run.tables[panel.table];
        let uses = |act| table.usage.all(history).take(500).any(|access| access.act == act);
        let leaves_at_back = matches!(holds, Holding::Stack | Holding::Queue) && uses(Act::PopBack);
        let mut entries: Vec<_> = object.items().zip(object.entries().map(|(_, slot)| slot.written)).collect();
        if leaves_at_back {
            entries.reverse();
        }
        if holds == Holding::Heap {
            // Objects of the program's own class are compared as it says.
            let key = |item| {
                let mut parts = Vec::new();
                memory.components(item, &mut parts);
                memory.object(item).is_none_or(|object| object.kind == Kind::List).then_some(parts)
            };
            let mut least: Vec<(Vec<Value>, (Value, u32))> = Vec::new();
            let has_own_order = memory.is_word(object.type_name, &[PRIORITY_QUEUE]);
            let is_ordered = !has_own_order
                && entries.iter().all(|&entry| {
                    let Some(own) = key(entry.0) else { return false };
                    let at = least
                        .iter()
                        .position(|(other, _)| memory.compare(&own, other).is_some_and(std::cmp::Ordering::is_lt));
                    least.insert(at.unwrap_or(least.len()), (own, entry));
                    least.truncate(MOST_ITEMS);
                    true
                });
            // A list that is not yet a heap does not give its least first.
            panel.is_in_array_order =
                !is_ordered || least.first().map(|it| it.0.clone()) != entries.first().and_then(|it| key(it.0));
            if !panel.is_in_array_order {
                entries = least.into_iter().map(|(_, entry)| entry).collect();
            }
        }
        let pushed = history.access_of(position).filter(|it| it.act.is_push() && it.holder == Some(table.usage.holder));
        let is_new = |item, written| pushed.is_some_and(|it| it.item == item) && written == position;
        let shown = |&(item, written): &(Value, u32)| Shown {
            name: String::new(),
            value: memory.text(item),
            is_new: is_new(item, written),
        };
        panel.items = entries.iter().take(MOST_ITEMS).map(shown).collect();
    }

    fn fill_forest(&self, panel: &mut TablePanel, table: &Table, held: Value, position: u32) {
        let run = &self.run;
        let memory = &run.history.memory;
        let mut parents = BTreeMap::new();
        memory.walk(held, table.arity, &mut |keys, slot| {
            let mut parent = Vec::new();
            memory.flatten(slot.value, &mut parent);
            if parent != keys
                && parent.len() == keys.len()
                && slot.value.int().is_none_or(|it| it >= 0)
                && slot.value != slot.first
            {
                parents.insert(keys.to_vec(), (parent, slot.written));
            }
        });
        panel.len = parents.len();
        // The latest links come first, each with its way to the root.
        let latest: BTreeSet<_> = parents.iter().map(|(key, &(_, written))| (written, key)).collect();
        let mut nodes: BTreeSet<&Vec<Value>> = BTreeSet::new();
        for &(_, mut key) in latest.iter().rev() {
            if nodes.len() >= MOST_FOREST_NODES {
                break;
            }
            while nodes.insert(key) && nodes.len() < 2 * MOST_FOREST_NODES {
                key = parents.get(key).map_or(key, |(parent, _)| parent);
            }
        }
        let node = |&key: &&Vec<Value>| TreeNode {
            name: memory.labels(key, ","),
            parent: parents.get(key).and_then(|(parent, _)| nodes.iter().position(|other| *other == parent)),
            node: run.scene.ground.spot(table, key).map(|spot| spot.node),
            is_new: parents.get(key).is_some_and(|&(_, written)| written == position),
        };
        panel.forest = nodes.iter().map(node).collect();
    }

    /// The part round the place in hand, or else round the latest store.
    fn small_rows(&self, table: &Table, held: Value, position: u32, focus: Focus) -> Vec<SmallRow> {
        let run = &self.run;
        let memory = &run.history.memory;
        let is_nested =
            memory.object(held).is_some_and(|root| root.entries().all(|(key, _)| memory.tuple(key).is_none()));
        let mut rows: Vec<Row> = Vec::new();
        let mut middle = (0, 0, 0);
        let is_in_hand = |keys: &[Value]| {
            focus.target.is_some_and(|target| run.scene.ground.spot(table, keys).is_some_and(|spot| spot.meets(target)))
        };
        memory.walk(held, table.arity, &mut |keys, slot| {
            let (row, last) = keys.split_at(if is_nested { keys.len().saturating_sub(1) } else { 0 });
            if rows.last().is_none_or(|(last_row, _)| last_row != row) {
                rows.push((row.to_vec(), Vec::new()));
            }
            let row = rows.len() - 1;
            let weight = if is_in_hand(keys) {
                position
            } else if run.is_written(slot) {
                slot.written
            } else {
                0
            };
            if weight > middle.0 {
                middle = (weight, row, rows[row].1.len());
            }
            rows[row].1.push((last.to_vec(), slot));
        });
        let (top, height) = page(middle.1, MOST_ROWS, rows.len());
        let room = if rows.len() == 1 { MOST_ITEMS } else { MOST_COLUMNS };
        let row = |(row, entries): &Row| {
            let (left, width) = page(middle.2, room, entries.len());
            let entry = |(key, slot): &(Vec<Value>, Slot)| {
                let is_new =
                    slot.written == position && slot.value != slot.first || is_in_hand(&[&row[..], key].concat());
                (
                    Shown { name: memory.labels(key, ","), value: memory.label(slot.value), is_new },
                    run.is_written(*slot),
                )
            };
            SmallRow { name: memory.labels(row, ","), entries: entries[left..left + width].iter().map(entry).collect() }
        };
        rows[top..top + height].iter().map(row).collect()
    }
}
