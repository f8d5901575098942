//! What the fields of a judge's shape stand for. Their names say so:
//!
//! | name | stands for |
//! | --- | --- |
//! | `rows`, `cols`, `n` | The size. `n` is the side of a square, or counts a graph's vertices |
//! | a list on each of several lines | The cells, or an adjacency matrix |
//! | `row`, `col` | A cell of land, or an entry of a list |
//! | `breaks` | How many walls a route may break |
//! | `a`, `b`, or `from`, `to`, and `w` | An edge, or one that runs one way, and its weight |
//! | `op` | 0 for an edge, and 1 for a question about its two ends |
//! | `x`, `y` | A point. Every two are joined, by an edge of their Manhattan distance |
//! | `start`, `goal`, `limit`, a list on one line | What is asked about |
//!
//! Any other name counts lines or cases. [`read`](super::read) has the reader that fills them.

mod graph;
mod grid;
mod signature;

use std::ops::RangeInclusive;

use floodline_shape::{Columns, Expr, Field, Item, Series, Shape};

pub(crate) use graph::joined_points;
pub use signature::{Argument, Holds, Signature};

use crate::grid::Grid;

/// Each symbol that may be written for a cell, with what the grid holds for it. With none, a number is a height.
pub(crate) type Symbols = &'static [(&'static str, i32)];

/// What a case is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Grid,
    /// Of cells.
    List,
    Graph,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Rows,
    Cols,
    Side,
    Table,
    Row,
    Col,
    Breaks,
    From,
    To,
    Weight,
    Operation,
    X,
    Y,
    Start,
    Goal,
    Limit,
    Plan,
    Count,
    /// An argument that gives the hidden field at this place.
    Shows(usize),
}

const NAMES: [(&str, Role); 17] = [
    ("rows", Role::Rows),
    ("cols", Role::Cols),
    ("n", Role::Side),
    ("row", Role::Row),
    ("col", Role::Col),
    ("breaks", Role::Breaks),
    ("a", Role::From),
    ("b", Role::To),
    ("from", Role::From),
    ("to", Role::To),
    ("w", Role::Weight),
    ("op", Role::Operation),
    ("x", Role::X),
    ("y", Role::Y),
    ("start", Role::Start),
    ("goal", Role::Goal),
    ("limit", Role::Limit),
];

/// A judge's shape, and how its values become a grid or a graph and back.
pub(crate) struct Fields {
    pub shape: Shape,
    /// By the places of the shape's fields.
    pub roles: Vec<Role>,
    content: Content,
    pub symbols: Symbols,
    /// The same symbols as the shape's values.
    symbol_values: Vec<(i64, i32)>,
    pub signature: Option<Signature>,
}

impl Fields {
    /// `function` is written as `name(first, second)`, and is empty where programs read stdin.
    pub fn new(shape: Shape, content: Content, symbols: Symbols, function: &'static str) -> Self {
        let is_on_lines = |place| shape.written_items().any(|it| it.count.is_some() && it.fields().contains(&place));
        let role = |(place, field): (usize, &Field)| match (&field.count, &field.ranges[..]) {
            (Some(_), _) if is_on_lines(place) => Role::Table,
            (Some(_), _) => Role::Plan,
            (None, [(Expr::Field(hidden), _)]) if field.name.is_empty() => Role::Shows(*hidden),
            _ => NAMES.iter().find(|(name, _)| *name == field.name).map_or(Role::Count, |&(_, role)| role),
        };
        let roles = shape.fields().iter().enumerate().map(role).collect();
        let symbol_values =
            symbols.iter().filter_map(|&(symbol, held)| Some((shape.value_of(symbol)?, held))).collect();
        let fields = Self { shape, roles, content, symbols, symbol_values, signature: None };
        Self { signature: Signature::of(&fields, function), ..fields }
    }

    pub fn is_graph(&self) -> bool {
        self.content == Content::Graph
    }

    pub fn place(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&other| other == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.place(role).is_some()
    }

    /// The lines that have a field with this role.
    pub fn item(&self, role: Role) -> Option<&Item> {
        let place = self.place(role)?;
        self.shape.written_items().find(|item| item.fields().contains(&place))
    }

    /// Whether its edges run one way.
    pub fn is_directed(&self) -> bool {
        self.place(Role::From).is_some_and(|place| self.shape.fields()[place].name == "from")
    }

    /// Whether some symbol is no number.
    pub fn has_words(&self) -> bool {
        self.symbols.iter().any(|(symbol, _)| symbol.parse::<i32>().is_err())
    }

    /// What the grid holds for a cell's value in the input, if it may have that.
    pub fn held(&self, written: i64) -> Option<i32> {
        if self.symbol_values.is_empty() {
            return i32::try_from(written).ok().filter(|&height| height != Grid::WALL);
        }
        self.symbol_values.iter().find(|pair| pair.0 == written).map(|pair| pair.1)
    }

    /// The other way round.
    pub fn written(&self, held: i32) -> Option<i64> {
        if self.symbol_values.is_empty() {
            return (held != Grid::WALL).then_some(held.into());
        }
        self.symbol_values.iter().find(|pair| pair.1 == held).map(|pair| pair.0)
    }

    /// The values of the fields where only the sizes are known. A square's side is `cols`.
    pub fn sized(&self, rows: i64, cols: i64) -> Vec<i64> {
        let value = |role: &Role| match role {
            Role::Rows => rows,
            Role::Cols | Role::Side => cols,
            _ => 0,
        };
        self.roles.iter().map(value).collect()
    }

    /// From the least to the most that the field at a place may be, given the `values` of the others.
    pub fn range_at(&self, place: usize, values: &[i64]) -> RangeInclusive<i64> {
        let (least, most) = &self.shape.fields()[place].ranges[0];
        least.of(values)..=most.of(values)
    }

    pub fn range(&self, role: Role, values: &[i64]) -> Option<RangeInclusive<i64>> {
        Some(self.range_at(self.place(role)?, values))
    }

    pub fn blank(&self) -> Columns {
        vec![Vec::new(); self.roles.len()]
    }

    fn column<'a>(&self, columns: &'a Columns, role: Role) -> &'a [i64] {
        self.place(role).map_or(&[], |place| &columns[place])
    }

    fn number(&self, columns: &Columns, role: Role) -> Option<u32> {
        u32::try_from(*self.column(columns, role).first()?).ok()
    }

    fn set(&self, columns: &mut Columns, role: Role, values: Vec<i64>) {
        if let Some(place) = self.place(role) {
            columns[place] = values;
        }
    }

    /// What one case stands for. `None` if that is empty, or too large.
    pub fn grid(&self, columns: &Columns) -> Option<Grid> {
        if self.is_graph() { self.graph(columns)?.into_grid().ok() } else { self.cells(columns) }
    }

    /// The other way round. `None` if the shape has no way to say it, as with a wall among heights.
    pub fn columns(&self, grid: &Grid) -> Option<Columns> {
        match grid.graph() {
            _ if grid.decimals() > 0 || grid.graph().is_some() != self.is_graph() => None,
            Some(graph) => self.columns_of_graph(graph),
            None => self.columns_of_cells(grid),
        }
    }

    /// One input with these cases, to the byte: single spaces, none at the end of a line, and a final newline.
    pub fn write(&self, cases: &[Grid]) -> Option<String> {
        let cases = cases.iter().map(|grid| self.columns(grid)).collect::<Option<Vec<_>>>()?;
        let is_sayable = cases.len() == 1 || (cases.len() > 1 && self.shape.series() != Series::One);
        is_sayable.then(|| self.shape.write(&self.shape.assemble(&cases)))
    }
}
