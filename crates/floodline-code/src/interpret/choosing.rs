//! Chooses the stage, by how the program uses each of its tables.

use std::collections::BTreeSet;

use floodline_core::narrow;

use super::edges::find_ends;
use super::ground::Ground;
use super::stage::{Form, Stage};
use super::tables::{Holding, MOST_WEIGHED, Table};
use crate::record::{Access, Act, History, Kind, LITERAL, Object, Value};

/// A stage that scores less is only offered.
const LEAST_SCORE: i32 = 6;
/// A list that is made anew more often than this is a part of one state, such as its digits.
const MOST_SEARCHES: usize = 20;

/// How a table is used as rows and columns.
#[derive(Default)]
struct CellUse {
    count: usize,
    depth: usize,
    /// Whether a row and a column go together into a container or a call.
    is_passed_in_pairs: bool,
    /// Whether a column also serves as a row, or as the key of another table.
    is_column_a_vertex: bool,
}

impl Stage {
    /// Every stage that the tables could give, the likeliest first, and whether that one is likely at all.
    pub fn all(history: &mut History, tables: &[Table]) -> (Vec<Self>, bool) {
        let vertices = vertex_variables(history, tables);
        let mut scored: Vec<(i32, Self)> = Vec::new();
        for table in 0..tables.len() {
            for (score, stage) in Self::of_table(history, tables, table, &vertices) {
                scored.insert(scored.partition_point(|&(other, _)| other >= score), (score, stage));
            }
        }
        let is_likely = scored.first().is_some_and(|&(score, _)| score >= LEAST_SCORE);
        (scored.into_iter().map(|(_, stage)| stage).collect(), is_likely)
    }

    fn of_table(history: &mut History, tables: &[Table], table: usize, vertices: &BTreeSet<i32>) -> Vec<(i32, Self)> {
        let own = &tables[table];
        let binding = own.usage.main_binding(history);
        let cell_use = cell_use(history, own, vertices);
        let stage = |form| Self { table, form, depth: cell_use.depth.max(2), axes: [0, 1], flat_sides: None };
        let ground_of = |history: &mut History, stage| Ground::new(history, tables, stage, binding, &[]);
        let mut found = Vec::new();
        found.extend(strip_score(history, own).map(|score| (score, stage(Form::Keys))));
        if own.holds == Holding::Calls {
            found.extend((own.arity == 2 && cell_use.count > 0).then_some((9, stage(Form::Cells))));
            return found;
        }

        let is_pushed_by_key = own.usage.all(history).any(|access| access.act.is_push() && access.path.len() == 1);
        let is_read_by_key = own.usage.all(history).any(|access| {
            access.path.len() == 1 && history.site(access.site).variables.first().is_some_and(|&key| key != LITERAL)
        });
        let built = stage(Form::Edges).built(history, own, binding);
        history.seek(built);
        let Some(root_value) = history.held(own.usage.holder) else { return found };
        let Some(root) = history.memory.object(root_value) else { return found };
        let lengths = row_lengths(history, root);
        let is_even = lengths.iter().filter(|&&length| length > 0).collect::<BTreeSet<_>>().len() == 1;
        // A matrix that is cropped may have lost the rows of vertices that are never reached.
        let may_be_square = history.record.is_cropped && cell_use.is_column_a_vertex && !cell_use.is_passed_in_pairs;
        let is_square = is_even && (lengths.last() == Some(&root.len()) || may_be_square) && root.len() > 1;
        let is_map = root.kind == Kind::Map;
        let is_nested = lengths.len() == root.len();
        let has_words = root.items().any(|row| history.memory.string(row).is_some());
        let has_short_rows = is_nested && is_even && lengths.iter().all(|length| (2..=4).contains(length));

        if root.kind == Kind::List && lengths.is_empty() && is_read_by_key {
            let length = narrow(root.len());
            let cells = |sides| Self { depth: 1, flat_sides: Some(sides), ..stage(Form::Cells) };
            if let Some(cells) = flat_sides(history, tables, length, built).map(cells) {
                let is_input = ground_of(history, cells).symbols.len() > 1;
                found.push((if is_input { 55 } else { 1 }, cells));
            }
        }

        let mut is_binary = true;
        history.memory.walk(root_value, 2, &mut |_, slot| is_binary &= matches!(slot.value.int(), Some(0 | 1)));

        let is_rectangle = is_even || (cell_use.count > 0 && !is_pushed_by_key);
        if (is_nested && is_rectangle && !is_map) || cell_use.count > 0 {
            let mut cells = stage(Form::Cells);
            cells.axes = cells.cell_axes(history, own, binding);
            let ground = ground_of(history, cells);
            let is_input = ground.symbols.len() > 1;
            let score = match cell_use.count {
                0 if is_input => LEAST_SCORE,
                0 => 1,
                _ if !is_rectangle && !is_map && own.holds != Holding::Marks => 2,
                _ => 50 + 30 * i32::from(is_input) + 20 * i32::from(cell_use.is_passed_in_pairs),
            };
            let score = score + i32::from(cells.depth == 2);
            found.extend((ground.len() > 0).then_some((if is_map && is_nested { score - 30 } else { score }, cells)));
        }
        if is_square && cell_use.depth <= 2 && !ground_of(history, stage(Form::Matrix)).edges.is_empty() {
            let is_scanned =
                !cell_use.is_passed_in_pairs && !is_pushed_by_key && (cell_use.count > 0 || is_read_by_key);
            let score = match (cell_use.is_column_a_vertex, is_scanned) {
                (true, _) => 104,
                (false, true) if cell_use.count == 0 && !has_short_rows => 92,
                (false, _) if cell_use.count == 0 && !vertices.is_empty() && (is_binary || !has_short_rows) => 63,
                _ => 3,
            };
            found.push((score - 15 * i32::from(is_pushed_by_key), stage(Form::Matrix)));
        }
        let is_read_by_vertex = own.usage.all(history).any(|access| {
            access.path.len() == 1 && history.site(access.site).variables.iter().all(|key| vertices.contains(key))
        });
        let has_own_rows = is_pushed_by_key
            || is_map
            || !is_even
            || (cell_use.count == 0 && is_read_by_vertex)
            || (cell_use.count == 0 && !has_short_rows);
        let is_frontier = own.usage.all(history).skip_while(|access| !access.act.is_pop()).any(|it| it.act.is_push());
        for (form, fits) in
            [(Form::Neighbours, is_nested && has_own_rows), (Form::Edges, has_short_rows && !is_frontier)]
        {
            let Some(axes) = find_ends(history, tables, stage(form), binding, vertices).filter(|_| fits && !has_words)
            else {
                continue;
            };
            let graph = Self { axes, ..stage(form) };
            let ground = ground_of(history, graph);
            let score = match form {
                _ if !holds_what_is_searched(history, tables, table, &ground) => 4,
                Form::Neighbours if is_read_by_key || is_pushed_by_key => 90 + i32::from(is_read_by_key),
                Form::Neighbours => 5,
                _ => 60 + i32::from(lengths.first() == Some(&3)),
            };
            let is_result = is_built_while_merging(history, tables, own, binding, ground.built);
            found.push((if is_result { score * 5 / 9 } else { score }, graph));
        }
        found
    }

    /// Of three keys or more, an input's last two, and otherwise the two that have most values.
    fn cell_axes(self, history: &mut History, table: &Table, binding: usize) -> [u8; 2] {
        let built = self.built(history, table, binding);
        history.seek(built);
        let mut values = BTreeSet::new();
        let mut keys_at = vec![BTreeSet::new(); self.depth];
        let mut note = |keys: &[Value]| keys_at.iter_mut().zip(keys).for_each(|(seen, &key)| _ = seen.insert(key));
        if let Some(root) = history.held(table.usage.holder).filter(|_| self.depth > 2) {
            history.memory.walk(root, self.depth, &mut |keys, slot| {
                values.insert(slot.value);
                note(keys);
            });
            table.usage.all(history).take(MOST_WEIGHED).for_each(|access| note(history.keys(access)));
        }
        let width =
            |first: &usize| if values.len() > 1 { *first } else { keys_at[*first].len().min(keys_at[first + 1].len()) };
        let row = (0..self.depth - 1).rev().max_by_key(width).and_then(|row| u8::try_from(row).ok()).unwrap_or(0);
        [row, row + 1]
    }
}

/// For the entries that are rows: lists, tuples, sets, maps or strings.
fn strip_score(history: &History, table: &Table) -> Option<i32> {
    let changes = table.usage.all(history).filter(|access| access.act != Act::Read).count();
    let uses = i32::try_from(changes.max(1).ilog2()).unwrap_or(0);
    let rank = match table.holds {
        _ if table.usage.bindings.len() > MOST_SEARCHES => 0,
        Holding::Parents => 4,
        Holding::Values => 3,
        Holding::Marks => 2,
        Holding::List => 0,
        _ => 1,
    };
    let has_keys = table.arity <= 4 && (table.arity == 1 || !table.holds.is_container());
    (table.usage.is_changed && has_keys).then_some(LEAST_SCORE + 8 * rank + uses.min(7))
}

/// A graph that is built while sets are being merged is a result, such as a spanning tree.
fn is_built_while_merging(history: &History, tables: &[Table], own: &Table, binding: usize, built: u32) -> bool {
    let made = own.usage.bindings.get(binding).map_or(0, |&(position, _)| position);
    let is_searching = |access: &Access| {
        let is_forest = |other: &Table| Some(other.usage.holder) == access.holder && other.holds == Holding::Parents;
        access.act == Act::Read && tables.iter().any(is_forest)
    };
    history.accesses_between(made, built).iter().any(is_searching)
}

fn row_lengths(history: &History, root: &Object) -> Vec<usize> {
    let memory = &history.memory;
    let length = |row| {
        let letters = || memory.string(row).map(|text| text.trim_end().chars().count());
        // Java leaves out the row of a vertex 0 that there is not.
        let missing = memory.is_word(row, &["null"]).then_some(0);
        memory
            .object(row)
            .map(Object::len)
            .or_else(|| memory.tuple(row).map(<[Value]>::len))
            .or_else(letters)
            .or(missing)
    };
    root.items().filter_map(length).collect()
}

fn cell_use(history: &History, table: &Table, vertices: &BTreeSet<i32>) -> CellUse {
    let mut found = CellUse::default();
    let mut sites = BTreeSet::new();
    let mut depths = [0; 5];
    for access in table.usage.all(history).take(MOST_WEIGHED) {
        let keys = history.keys(access);
        let variables = &history.site(access.site).variables;
        let is_entry = access.path.is_empty() || !access.act.is_push();
        let has_keys = !table.holds.is_container() || !access.path.is_empty();
        let varies = variables.iter().skip(1).any(|&variable| variable != LITERAL) || !matches!(access.path.len(), 2..);
        if is_entry && has_keys && varies && (2..=4).contains(&keys.len()) && keys.iter().all(|key| key.int().is_some())
        {
            found.count += 1;
            // The rest of the keys may pick a part of what a cell holds.
            depths[keys.len()
                - variables.iter().skip(2).rev().take_while(|&&key| key == LITERAL).count().min(keys.len() - 2)] += 1;
            sites.insert(access.site);
        }
    }
    found.depth = (2..=4).rev().max_by_key(|&depth| depths[depth]).filter(|_| found.count > 0).unwrap_or(0);
    let keyed = || sites.iter().map(|&site| history.site(site)).filter(|site| site.variables.len() >= 2);
    let mut passing = BTreeSet::new();
    passing
        .extend(history.steps.iter().filter(|step| step.act.is_push() || step.act == Act::Call).map(|step| step.site));
    for site in keyed() {
        let [.., row, col] = site.variables[..found.depth.clamp(2, site.variables.len())] else { continue };
        let has_both =
            |&other: &u32| [row, col].iter().all(|key| *key >= 0 && history.site(other).variables.contains(key));
        found.is_passed_in_pairs |= passing.iter().any(has_both);
        let is_also_row = keyed().any(|other| other.line == site.line && other.variables[0] == col);
        found.is_column_a_vertex |= col >= 0 && col != row && (is_also_row || vertices.contains(&col));
    }
    found.is_passed_in_pairs |= table.holds == Holding::Marks && found.count > 0;
    found
}

/// The rows and columns of a list, if the search changes only entries beside the one that it has taken out or called.
fn flat_sides(history: &History, tables: &[Table], length: u32, built: u32) -> Option<[u32; 2]> {
    let mut in_hand: &[Value] = &[];
    let mut moves = Vec::new();
    for access in history.accesses_between(built, history.last()).iter().take(MOST_WEIGHED) {
        let Some(table) = tables.iter().find(|table| Some(table.usage.holder) == access.holder) else { continue };
        match (table.holds, table.keys_in(access, history).unwrap_or_default()) {
            (_, keys) if access.act.is_pop() || access.act == Act::Call => in_hand = keys,
            (Holding::Values | Holding::Marks, [key]) if access.act.is_change() && !in_hand.is_empty() => {
                moves.push((in_hand, key.int()?));
            }
            _ => {}
        }
    }
    let fits = |&(part, cols): &(usize, i32)| {
        let step = |&(from, to): &(&[Value], i32)| {
            let from = from.get(part)?.int()?;
            Some([from / cols - to / cols, from % cols - to % cols].map(i32::abs))
        };
        let steps: Option<BTreeSet<_>> = moves.iter().map(step).collect();
        steps.is_some_and(|steps| {
            steps.contains(&[0, 1]) && steps.contains(&[1, 0]) && steps.iter().flatten().all(|&gap| gap <= 1)
        })
    };
    let widths = (2..=length / 2).filter(|&cols| length.is_multiple_of(cols)).rev();
    let (_, cols) = widths.flat_map(|cols| (0..3).map(move |part| (part, cols.cast_signed()))).find(fits)?;
    Some([length / cols.cast_unsigned(), cols.cast_unsigned()])
}

/// The variables that are the one key of a table that changes, or are passed to a function for such a variable.
fn vertex_variables(history: &History, tables: &[Table]) -> BTreeSet<i32> {
    let mut vertices = BTreeSet::new();
    let is_of_vertices = |table: &&Table| table.usage.is_changed && table.arity == 1 && table.holds != Holding::Calls;
    for table in tables.iter().filter(is_of_vertices).filter(|table| table.holds != Holding::List) {
        for access in table.usage.all(history).take(MOST_WEIGHED).filter(|it| history.memory.object(it.item).is_none())
        {
            let site = history.site(access.site);
            let is_key = access.path.len() == 1 && !access.act.is_push();
            let is_entry = access.path.is_empty() && access.act.is_push();
            if let ([variable @ (0..)], true) = (site.variables.as_slice(), is_key || is_entry) {
                vertices.insert(*variable);
            }
        }
    }
    let calls = history.accesses.iter().filter(|access| access.act == Act::Call).take(MOST_WEIGHED);
    let entered: BTreeSet<_> = calls.filter_map(|call| Some((call.site, history.function_of(call)?))).collect();
    // Twice, for a `union` that calls a `find`.
    for &(entry, function) in entered.iter().chain(&entered) {
        let calls =
            history.record.sites.iter().filter(|site| site.pieces == history.record.functions[function..=function]);
        for call in calls {
            // From the last, since a method's first parameter is no argument.
            for (&argument, parameter) in call.variables.iter().rev().zip(history.site(entry).variables.iter().rev()) {
                if argument >= 0 && vertices.contains(parameter) {
                    vertices.insert(argument);
                }
            }
        }
    }
    vertices
}

/// A list of pairs is no graph if the search goes mostly elsewhere, as with the ladders of a board game.
fn holds_what_is_searched(history: &History, tables: &[Table], own: usize, ground: &Ground) -> bool {
    let searched = tables.iter().enumerate().filter(|&(nth, table)| {
        nth != own && table.arity == 1 && matches!(table.holds, Holding::Values | Holding::Marks | Holding::Parents)
    });
    let share = |(_, table): (usize, &Table)| {
        let stores = table.usage.all(history).filter(|access| access.act.is_change()).take(MOST_WEIGHED);
        let keys: BTreeSet<_> = stores.filter_map(|access| table.keys_in(access, history)?.first().copied()).collect();
        let on_graph = keys.iter().filter(|&&key| ground.has_edge_at(key)).count();
        (keys.len() > 20).then_some(3 * on_graph >= 2 * keys.len())
    };
    let mut verdicts = searched.filter_map(share).peekable();
    ground.len() > 0 && (verdicts.peek().is_none() || verdicts.any(|is_on_graph| is_on_graph))
}
