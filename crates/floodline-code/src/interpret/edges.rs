//! Reads a graph's edges out of a table.

use std::collections::BTreeSet;

use super::stage::{Form, Stage};
use super::tables::{Holding, MOST_WEIGHED, Table};
use crate::record::{History, Kind, Memory, Value};

/// From, to and weight.
pub(super) type Edge = (Value, Value, Option<Value>);

/// Each entry of a table of neighbours with its vertex, or each entry of a list of edges, as its parts.
fn entries(memory: &Memory, root: Value, form: Form) -> Vec<(Value, Vec<Value>)> {
    let mut entries = Vec::new();
    let mut add = |vertex, items: &[Value]| {
        let mut parts = Vec::new();
        for &item in items {
            memory.components(item, &mut parts);
        }
        entries.push((vertex, parts));
    };
    let Some(root) = memory.object(root) else { return entries };
    for ((vertex, _), row) in root.entries().zip(root.items()) {
        match (form, memory.container(row)) {
            (Form::Edges, _) => add(Value::UNSET, &[row]),
            (_, Some(map)) if map.kind == Kind::Map => {
                map.entries().for_each(|(to, slot)| add(vertex, &[to, slot.value]));
            }
            (_, Some(list)) => list.items().for_each(|item| add(vertex, &[item])),
            _ => memory.tuple(row).into_iter().flatten().for_each(|&item| add(vertex, &[item])),
        }
    }
    entries
}

pub(super) fn edges_of(memory: &Memory, root: Value, stage: Stage) -> Vec<Edge> {
    if stage.form == Form::Matrix {
        return matrix_edges(memory, root);
    }
    let [from, to] = stage.axes.map(usize::from);
    let edge = |(vertex, parts): (Value, Vec<Value>)| {
        let start = if stage.form == Form::Edges { *parts.get(from)? } else { vertex };
        let mut rest = parts.iter().enumerate().filter(|&(nth, _)| nth != from && nth != to);
        let weight = rest.find_map(|(_, &part)| memory.number(part).map(|_| part));
        Some((start, *parts.get(to)?, weight))
    };
    entries(memory, root, stage.form).into_iter().filter_map(edge).collect()
}

/// No edge is what the table was filled with, or else infinity, or else zero.
fn matrix_edges(memory: &Memory, root: Value) -> Vec<Edge> {
    let mut cells = Vec::new();
    memory.walk(root, 2, &mut |keys, slot| {
        if let &[from, to] = keys {
            cells.extend((from != to).then_some((from, to, slot)));
        }
    });
    let was_filled = cells.windows(2).all(|pair| pair[0].2.first == pair[1].2.first);
    let was_filled = was_filled && cells.iter().any(|cell| cell.2.value != cell.2.first);
    cells.retain(|&(_, _, slot)| {
        let is_none =
            memory.is_word(slot.value, &["False", "None"]) || ["0", "N"].contains(&&*memory.label(slot.value));
        !memory.is_endless(slot.value) && if was_filled { slot.value != slot.first } else { !is_none }
    });
    let has_weights = cells.iter().any(|cell| memory.number(cell.2.value).is_some() && cell.2.value != Value::of(1));
    cells.into_iter().map(|(from, to, slot)| (from, to, has_weights.then_some(slot.value))).collect()
}

/// Which parts of an entry are vertices: those that the program unpacks into variables for vertices, or else those
/// that stay among the keys of its tables. For neighbours, both are the same part.
pub(super) fn find_ends(
    history: &mut History,
    tables: &[Table],
    stage: Stage,
    binding: usize,
    vertices: &BTreeSet<i32>,
) -> Option<[u8; 2]> {
    let table = &tables[stage.table];
    let built = stage.built(history, table, binding);
    history.seek(built);
    let root = history.held(table.usage.holder)?;
    let mut entries = entries(&history.memory, root, stage.form);
    entries.truncate(MOST_WEIGHED);
    let width = entries.iter().map(|(_, parts)| parts.len()).min().unwrap_or(1).min(4);
    let mut keys: BTreeSet<_> = history.memory.object(root)?.entries().map(|(key, _)| key).collect();
    keys.retain(|_| stage.form == Form::Neighbours);
    for other in
        tables.iter().filter(|other| matches!(other.holds, Holding::Values | Holding::Marks | Holding::Parents))
    {
        let uses = other.usage.all(history).take(MOST_WEIGHED);
        keys.extend(
            uses.filter_map(|access| other.keys_in(access, history)?.first()).filter(|_| other.usage.is_changed),
        );
    }
    let largest = keys.iter().filter_map(|key| key.int()).max();
    let is_vertex =
        |part: Value| part.int().map_or_else(|| history.memory.string(part).is_some(), |number| number >= 0);
    let is_known =
        |part: Value| keys.contains(&part) || part.int().zip(largest).is_some_and(|(it, most)| it <= most + 1);
    let fit = |nth: usize| {
        let parts = || entries.iter().map(|(_, parts)| parts[nth]);
        (20 * parts().filter(|&part| is_vertex(part)).count() >= 19 * entries.len())
            .then(|| 100 * parts().filter(|&part| is_known(part)).count() / entries.len().max(1))
    };
    let fits: Vec<_> = (0..width).map(fit).collect();

    let mut votes = vec![0; width];
    let known: BTreeSet<_> = entries.iter().map(|(_, parts)| parts.as_slice()).collect();
    for position in (built + 1..=history.last()).take(MOST_WEIGHED) {
        history.seek(position);
        let Some(site) = history.step(position)?.statement else { continue };
        let variables = &history.site(site).variables;
        let value = |&variable| usize::try_from(variable).map_or(Value::UNSET, |it| history.variable(it).value);
        if known.contains(variables.iter().map(value).collect::<Vec<_>>().as_slice()) {
            votes
                .iter_mut()
                .zip(variables)
                .for_each(|(count, variable)| *count += usize::from(vertices.contains(variable)));
        }
    }
    let most_votes = votes.iter().copied().max().unwrap_or(0).max(1);
    let score = |nth: usize| Some(fits[nth]? + 60 * votes[nth] / most_votes);
    let gap = usize::from(stage.form == Form::Edges);
    let scored = (gap..width).rev().filter_map(|to| Some((score(to - gap)? + score(to)?, to)));
    let to = scored.max_by_key(|&(score, _)| score)?.1;
    Some([u8::try_from(to - gap).ok()?, u8::try_from(to).ok()?])
}
