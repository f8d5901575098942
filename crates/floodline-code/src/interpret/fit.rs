//! Lays each table and container on the stage. Its keys are right when they name the places in hand at the time.

use std::collections::BTreeSet;

use super::ground::Ground;
use super::keys::{Keys, NO_LAYER, Spot};
use super::stage::{Form, Stage};
use super::tables::{Holding, MOST_WEIGHED, Table};
use crate::record::{Act, History, Value};

/// So many uses of other tables count as near, on either side.
const NEAR: usize = 4;
const MOST_WAYS: usize = 8;
/// What an unusual way loses of its score, shared among its uses.
const FEW_USES_DOUBT: usize = 600;

/// One use of an entry.
struct Use<'a> {
    /// The number of its access.
    nth: u32,
    is_pop: bool,
    keys: &'a [Value],
    /// The variables that the keys are taken from, where the program has one for each.
    variables: &'a [i32],
}

/// What has been laid so far.
#[derive(Default)]
struct Witnesses {
    /// Each use, in order.
    spots: Vec<(u32, Spot)>,
    /// The variables that name a place.
    namings: BTreeSet<[i32; 2]>,
}

impl Use<'_> {
    fn naming(&self, way: Keys) -> Option<[i32; 2]> {
        let places = match way {
            Keys::Pair { row, col, .. } => [row, col],
            Keys::Flat { key, .. } | Keys::Node { key, .. } => [key, key],
        };
        let [first, second] = places.map(|place| self.variables.get(usize::from(place)).filter(|&&it| it >= 0));
        Some([*first?, *second?])
    }
}

impl Witnesses {
    fn latest(&self, nth: u32) -> Option<Spot> {
        self.spots[..self.spots.partition_point(|&(other, _)| other < nth)].last().map(|&(_, spot)| spot)
    }

    fn near(&self, nth: u32) -> impl Iterator<Item = Spot> {
        let at = self.spots.partition_point(|&(other, _)| other < nth);
        self.spots[at.saturating_sub(NEAR)..self.spots.len().min(at + NEAR)].iter().map(|&(_, spot)| spot)
    }
}

fn percent<T>(all: &[T], counts: impl Fn(&T) -> bool) -> usize {
    100 * all.iter().filter(|it| counts(it)).count() / all.len().max(1)
}

fn is_table(table: &Table) -> bool {
    matches!(table.holds, Holding::Values | Holding::Parents | Holding::Marks)
}

/// Gives each table its keys, but for those that `chosen` has by name.
pub(crate) fn lay_out(history: &mut History, tables: &mut [Table], stage: Stage, chosen: &[(String, Option<Keys>)]) {
    let binding = tables[stage.table].usage.main_binding(history);
    let span = tables[stage.table].usage.span(binding, history);
    let ground = Ground::new(history, tables, stage, binding, &[]);
    let width = u8::try_from(if stage.form == Form::Keys { tables[stage.table].arity } else { 1 }).unwrap_or(1);
    let own = &mut tables[stage.table];
    own.keys = match stage.form {
        Form::Cells => Some(stage.cell_keys()),
        Form::Edges => None,
        form => Some(Keys::Node { key: (form == Form::Matrix).into(), count: width, shift: 0 }),
    };
    if !matches!(stage.form, Form::Edges | Form::Keys) && !matches!(own.holds, Holding::Marks | Holding::Calls) {
        own.holds = if own.holds == Holding::Parents { own.holds } else { Holding::Values };
        own.arity = if stage.form == Form::Neighbours { 1 } else { stage.depth };
    }
    let is_changed = own.usage.during(&span, history).any(|(_, it)| it.act != Act::Read && it.position > ground.built);
    own.is_overlay = is_changed && !own.holds.is_container() && !matches!(stage.form, Form::Neighbours | Form::Edges);
    own.has_panel = is_changed;

    // The stage comes first and then the tables, since a container's entries are told by the tables beside them.
    let mut witnesses = Witnesses::default();
    for round in [None, Some(true), Some(false)] {
        let mut more = Witnesses::default();
        for (nth, table) in tables.iter_mut().enumerate() {
            if round != (nth != stage.table).then(|| is_table(table)) {
                continue;
            }
            let accesses = table.usage.during(&span, history).filter(|(_, access)| access.act != Act::Return);
            let uses = accesses.filter_map(|(nth, access)| {
                let keys = table.keys_in(access, history).filter(|keys| !keys.is_empty())?;
                let variables = history.site(access.site).variables.as_slice();
                let variables = if variables.len() == keys.len() { variables } else { &[] };
                Some(Use { nth, is_pop: access.act.is_pop(), keys, variables })
            });
            let uses: Vec<_> = uses.collect();
            if round.is_some() && table.has_panel {
                let weighed = &uses[..uses.len().min(MOST_WEIGHED)];
                fit(table, weighed, &ground, &witnesses, stage.form, width);
                table.keys = chosen.iter().find(|(name, _)| *name == table.name).map_or(table.keys, |&(_, keys)| keys);
                table.layer_key = layer_key(table, weighed, &ground, &witnesses);
                table.is_overlay = table.keys.is_some() && !table.holds.is_container();
            }
            more.spots.extend(uses.iter().filter_map(|it| Some((it.nth, ground.spot(table, it.keys)?))));
            more.namings.extend(uses.iter().filter_map(|it| it.naming(table.keys?)));
        }
        witnesses.spots.extend(more.spots);
        witnesses.spots.sort_unstable();
        witnesses.namings.extend(more.namings);
    }
}

fn fit(table: &mut Table, uses: &[Use<'_>], ground: &Ground, witnesses: &Witnesses, form: Form, width: u8) {
    let count = u8::try_from(uses.iter().map(|it| it.keys.len()).min().unwrap_or(0).min(8)).unwrap_or(0);
    let ways = if form == Form::Cells { Keys::of_cells(count) } else { Keys::of_nodes(count, width) };
    let is_forest = table.holds == Holding::Parents;
    let mut scored: Vec<(bool, usize, Keys)> = Vec::new();
    for way in ways {
        let on_stage = percent(uses, |it| ground.node_by(way, it.keys).is_some());
        let placed: Vec<_> = uses.iter().filter_map(|it| Some((it, ground.node_by(way, it.keys)?))).collect();
        // A place is checked either as it goes into a container, or as it comes out.
        let agreement_of = |is_pop| {
            let own: Vec<_> = placed.iter().filter(|(it, _)| it.is_pop == is_pop).collect();
            percent(&own, |&&(it, node)| witnesses.near(it.nth).any(|spot| spot.node == node))
        };
        let agreement = if witnesses.spots.is_empty() { 50 } else { agreement_of(false).max(agreement_of(true)) };
        let named = percent(&placed, |(it, _)| it.naming(way).is_some_and(|it| witnesses.namings.contains(&it)));
        let spare_keys = (0..usize::from(count)).filter(|&nth| !way.takes(nth)).count();
        let is_likely = match way {
            _ if on_stage < if is_forest { 25 } else { 40 } => continue,
            _ if is_table(table) && spare_keys > NO_LAYER.len() => continue,
            // A forest is used at its roots, far from the cell in hand. Any counter may pass for a flat index.
            Keys::Flat { key, .. } => {
                let longest = ground.sides[0].max(ground.sides[1]) as usize;
                let passes_first_line = uses.iter().any(|it| it.keys[usize::from(key)].index() > Some(longest + 1));
                passes_first_line
                    && (is_forest || (on_stage >= 60 && agreement >= if is_table(table) { 60 } else { 85 }))
            }
            // A search may check the bounds only on arrival.
            Keys::Pair { .. } => agreement >= 50 || (is_table(table) && on_stage >= 90),
            Keys::Node { .. } if is_table(table) => on_stage >= 70 && (agreement >= 15 || is_forest),
            Keys::Node { .. } => on_stage >= 60 && agreement >= 50,
        };
        // Among scores that are nearly equal, the more usual way wins.
        let score = if is_forest && matches!(way, Keys::Flat { .. }) {
            // Its busiest roots may stand for no cell, and a way that is off by one still names a neighbour.
            percent(uses, |it| {
                witnesses.latest(it.nth).map(|spot| Some(spot.node)) == Some(ground.node_by(way, it.keys))
            })
        } else {
            // A table that lies across its grid, or beside it, is rare, and a few uses may look so by chance.
            let is_unusual =
                is_table(table) && matches!(way, Keys::Pair { row, col, shift } if row > col || shift != 0);
            let doubt = if is_unusual { FEW_USES_DOUBT / (uses.len() + 1) } else { 0 };
            // A layer's key that is taken for the row keeps all the uses within a few rows.
            let has_layers = is_table(table) && spare_keys > 0 && matches!(way, Keys::Pair { .. });
            let reached: BTreeSet<_> = placed.iter().filter(|_| has_layers).map(|&(_, node)| node).collect();
            let coverage = 100 * reached.len() / ground.len().max(1);
            (2 * on_stage + agreement + named / 2 + coverage / 2 + 2).saturating_sub(doubt) / 5
        };
        let at = scored.partition_point(|&(was_likely, other, _)| (was_likely, other) >= (is_likely, score));
        scored.insert(at, (is_likely, score, way));
    }
    table.keys = scored.first().filter(|&&(is_likely, ..)| is_likely).map(|&(.., way)| way);
    table.ways = scored.into_iter().take(MOST_WAYS).map(|(.., way)| way).collect();
}

/// The part of a container's entries that is mostly the layer of a table's entry for the same place.
fn layer_key(table: &Table, uses: &[Use<'_>], ground: &Ground, witnesses: &Witnesses) -> Option<u8> {
    let way = table.keys?;
    let agreement = |key: u8| {
        percent(uses, |it| {
            let own = (ground.node_by(way, it.keys), it.keys.get(usize::from(key)));
            witnesses.near(it.nth).any(|spot| own == (Some(spot.node), Some(&spot.layer[0])))
        })
    };
    (0..8).filter(|&key| !way.takes(key.into())).max_by_key(|&key| agreement(key)).filter(|&key| agreement(key) >= 45)
}
