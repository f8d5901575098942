//! The stage: the structure that the program built from its input.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::keys::Keys;
use super::tables::{Holding, Table};
use crate::record::{Access, Act, History};

/// What a program is drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StageKind {
    /// Rows and columns.
    Grid,
    /// Vertices and edges.
    Graph,
    /// A strip of keys.
    Array,
}

/// How a table is read as a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    /// As a grid.
    Cells,
    /// As each vertex's neighbours.
    Neighbours,
    /// As a list of edges.
    Edges,
    /// As a graph's matrix.
    Matrix,
    /// As a strip of its keys.
    Keys,
}

/// A table, and how it is read as the stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StageChoice {
    /// The table's name.
    pub name: String,
    /// How it is read.
    pub form: Form,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    /// Its place among the tables.
    pub table: usize,
    pub form: Form,
    /// How many keys a cell has.
    pub depth: usize,
    /// Which keys of a cell are its row and column, or which parts of an edge are its ends.
    pub axes: [u8; 2],
    /// For a grid that is kept in one list, its rows and columns.
    pub flat_sides: Option<[u32; 2]>,
}

impl Form {
    /// What it is drawn as.
    #[must_use]
    pub fn kind(self) -> StageKind {
        match self {
            Self::Cells => StageKind::Grid,
            Self::Keys => StageKind::Array,
            _ => StageKind::Graph,
        }
    }
}

impl Stage {
    pub fn choice(self, tables: &[Table]) -> StageChoice {
        StageChoice { name: tables[self.table].name.clone(), form: self.form }
    }

    /// How the keys of a grid's own table name its cells.
    pub fn cell_keys(self) -> Keys {
        match self.flat_sides {
            Some(_) => Keys::Flat { key: 0, first: 0, spare: 0, by_columns: false },
            None => Keys::Pair { row: self.axes[0], col: self.axes[1], shift: 0 },
        }
    }

    /// The position at which the table's `binding`th object has been filled, and nothing else done to it.
    pub fn built(self, history: &mut History, table: &Table, binding: usize) -> u32 {
        let made = table.usage.bindings.get(binding).map_or(0, |&(position, _)| position);
        let span = table.usage.span(binding, history);
        let uses: Vec<_> = table.usage.during(&span, history).map(|(_, access)| access).collect();
        let last_change = |uses: &[&Access]| uses.iter().rfind(|it| it.act.is_change()).map_or(made, |it| it.position);
        let growing = uses.iter().position(|it| it.act.is_pop() || it.act == Act::Remove).unwrap_or(uses.len());
        match self.form {
            Form::Keys => return made,
            Form::Cells if table.holds == Holding::Marks => return made,
            Form::Neighbours | Form::Edges => return last_change(&uses[..growing]),
            Form::Cells | Form::Matrix => {}
        }
        let adds_row = |it: &&Access| {
            let keys = if it.act == Act::Store { history.keys(it).len() } else { it.path.len() };
            it.act.is_change() && keys < self.depth
        };
        let shaped = uses[..growing].iter().rposition(adds_row).map_or(0, |nth| nth + 1);
        // While a table is filled, an entry is read only to store in it again, or once for each line of input.
        let mut inputs_at = vec![None; history.record.sites.len()];
        let mut searching = vec![false; inputs_at.len()];
        for read in uses.iter().filter(|it| it.act == Act::Read) {
            let before = inputs_at[read.site as usize].replace(read.inputs);
            searching[read.site as usize] |= before == Some(read.inputs);
        }
        let line = |access: &Access| history.site(access.site).line;
        let searches = |nth: &usize| {
            let read = uses[*nth];
            let is_stored_again = uses.get(nth + 1).is_some_and(|next| {
                next.act == Act::Store && line(next) == line(read) && history.keys(next) == history.keys(read)
            });
            read.act == Act::Read && searching[read.site as usize] && !is_stored_again
        };
        let filled = (shaped..uses.len()).find(searches).unwrap_or(uses.len());
        let shaped_at = last_change(&uses[..shaped]);
        // A store that stands alone marks where the search begins.
        let mut times = vec![0; inputs_at.len()];
        uses[shaped..filled].iter().for_each(|it| times[it.site as usize] += 1);
        let fills = |it: &&&Access| it.act.is_change() && (self.form == Form::Matrix || times[it.site as usize] > 1);
        let filled_at = uses[shaped..filled].iter().rfind(fills).map_or(shaped_at, |it| it.position);
        if self.form == Form::Matrix || filled_at == shaped_at {
            return filled_at;
        }
        history.seek(shaped_at);
        let mut values = BTreeSet::new();
        if let Some(root) = history.held(table.usage.holder) {
            history.memory.walk(root, self.depth, &mut |_, slot| _ = values.insert(slot.value));
        }
        if values.len() > 1 { shaped_at } else { filled_at }
    }
}
