//! An adjacency matrix, perhaps under its size or with the names of its vertices above it and beside it.

use super::rows::{Rows, unquoted};
use super::{Draft, ONE, weight};
use crate::formats::read::error::{Cause, Refusal, shorten};
use crate::formats::read::number::natural;
use crate::formats::read::{Layout, Note};
use crate::grid::{Edge, Graph, Names, narrow};

const NO_EDGE: &[&str] = &[
    "",
    "-",
    ".",
    "x",
    "∞",
    "inf",
    "+inf",
    "infinity",
    "math.inf",
    "np.inf",
    "float('inf')",
    "float(\"inf\")",
    "none",
    "null",
    "nan",
    "int_max",
];

fn is_no_edge(value: &str) -> bool {
    NO_EDGE.iter().any(|word| word.eq_ignore_ascii_case(unquoted(value)))
}

/// The number that names count from, if that is what they do.
fn first_number(names: &[&str]) -> Option<u32> {
    (0..2).find(|&first| names.iter().zip(first..).all(|(name, number)| natural(name) == Some(number)))
}

struct Square<'r, 'a> {
    rows: &'r Rows<'a>,
    /// The row of the first vertex.
    first: usize,
    side: usize,
    /// Empty, or one for each vertex.
    names: &'r [&'a str],
}

impl<'r, 'a> Square<'r, 'a> {
    fn of(rows: &'r Rows<'a>) -> Option<Self> {
        let (head, under) = (rows.row(0), rows.len().checked_sub(1)?);
        let is_size = matches!(head, [size] if natural(size) == Some(narrow(under)) && under > 0);
        let names = &head[head.len().saturating_sub(under)..];
        let names_rows = rows.from(1).map(<[_]>::first).eq(names.iter().map(Some)) && rows.row(1).len() == under + 1;
        let are_words = names.iter().all(|name| weight(name).is_err()) && !names.iter().all(|name| is_no_edge(name));
        // The first row and column of any symmetric matrix are alike, and so may be those of three edges.
        let is_set_apart = if head.len() == under { under > 2 } else { weight(head[0]).is_err() };
        let are_numbers = names_rows && is_set_apart && first_number(names).is_some();
        let is_header = under > 1 && (under..=under + 1).contains(&head.len()) && (are_words || are_numbers);
        let first = usize::from(is_size || is_header);
        Some(Self { rows, first, side: rows.len() - first, names: if is_header { names } else { &[] } })
    }

    /// A row without its name.
    fn cells(&self, vertex: usize) -> &'r [&'a str] {
        let row = self.rows.row(self.first + vertex);
        let is_named = self.names.get(vertex).is_some_and(|&name| row.first() == Some(&name));
        &row[usize::from(is_named)..]
    }

    fn is_square(&self) -> bool {
        (0..self.side).all(|vertex| self.cells(vertex).len() == self.side)
    }
}

/// Rows of two or three values could be edges, so there the diagonal must be that of a matrix.
pub(super) fn is_likely(rows: &Rows<'_>, layout: Layout) -> bool {
    // An array that comes with a number of vertices is a list of edges, unless it is too wide for one.
    let is_sized_list = rows.is_array && rows.row(0).len() <= 3 && super::edges::has_size(rows, layout);
    let is_list =
        is_sized_list || (0..rows.len()).any(|nth| rows.is_two_way(nth) || super::edges::is_find(rows.row(nth)));
    let Some(square) = Square::of(rows).filter(|_| !is_list) else { return false };
    if !square.is_square() {
        return square.side > 3 && square.cells(0).len() == square.side;
    }
    let diagonal_is = |wanted| {
        (0..square.side).map(|it| square.cells(it)[it]).all(|it| is_no_edge(it) || weight(it).ok() == Some(wanted))
    };
    let is_ones = (0..square.side).flat_map(|vertex| square.cells(vertex)).all(|&it| it == "0" || it == "1");
    match square.side {
        _ if !square.names.is_empty() => true,
        1 => rows.is_array || rows.row(0) == ["0"],
        2 if layout == Layout::Pairs => false,
        2 => diagonal_is(0),
        3 => diagonal_is(0) || (is_ones && diagonal_is(ONE)),
        _ => true,
    }
}

/// Nothing, if the text has no rows.
pub(super) fn read<'a>(rows: &Rows<'a>, layout: Layout) -> Option<Result<Draft<'a>, Refusal<'a>>> {
    Square::of(rows).map(|square| square.draft(layout))
}

impl<'a> Square<'_, 'a> {
    fn weights(&self) -> Result<Vec<Option<i64>>, Refusal<'a>> {
        let mut weights = Vec::new();
        for vertex in 0..self.side {
            let cells = self.cells(vertex);
            if cells.len() != self.side {
                let cause = Cause::RowLength { expected: narrow(self.side), found: narrow(cells.len()) };
                return Err(Refusal::new(self.rows.row(self.first + vertex)[0], cause));
            }
            for &cell in cells {
                weights.push(if is_no_edge(cell) { None } else { Some(weight(cell)?) });
            }
        }
        Ok(weights)
    }

    fn names(&self, layout: Layout) -> Result<Names, Refusal<'a>> {
        if self.names.is_empty() {
            return Ok(Names::From((layout != Layout::Pairs && !self.rows.is_array).into()));
        }
        if let Some(first) = first_number(self.names) {
            return Ok(Names::From(first));
        }
        let is_bad =
            |&(nth, name): &(usize, &&str)| !Graph::is_name(unquoted(name)) || self.names[..nth].contains(name);
        match self.names.iter().enumerate().find(is_bad) {
            Some((_, name)) => Err(Refusal::new(name, Cause::NotAVertex { text: shorten(name) })),
            None => Ok(Names::Given(self.names.iter().map(|name| unquoted(name).to_owned()).collect())),
        }
    }

    fn draft(&self, layout: Layout) -> Result<Draft<'a>, Refusal<'a>> {
        let (side, cells) = (self.side, self.weights()?);
        let pairs = || (0..side).flat_map(|from| (0..side).map(move |to| (from, to)));
        let zero_is_an_edge = pairs().any(|(from, to)| from != to && cells[from * side + to].is_none());
        let at = |from: usize, to: usize| {
            cells[from * side + to].filter(|&it: &i64| it != 0 || (zero_is_an_edge && from != to))
        };
        let is_symmetric = pairs().all(|(from, to)| at(from, to) == at(to, from));
        let mut graph = Graph::new(narrow(side), Vec::new(), layout == Layout::Directed && !is_symmetric);
        graph.names = self.names(layout)?;
        let mut weights = Vec::new();
        // An item is in its own set already.
        let is_wanted =
            |&(from, to): &(usize, usize)| (from <= to || !is_symmetric) && (from != to || layout != Layout::Pairs);
        for (from, to) in pairs().filter(is_wanted) {
            let Some(weight) = at(from, to) else { continue };
            graph.edges.push(Edge { from: narrow(from), to: narrow(to), weight: 0 });
            weights.push((weight, self.cells(from)[to]));
        }
        let mut notes = vec![if zero_is_an_edge { Note::ZeroIsAnEdge } else { Note::ZeroIsNoEdge }];
        notes.extend(match layout {
            Layout::Directed => is_symmetric.then_some(Note::Symmetric),
            _ => (!is_symmetric).then_some(Note::DirectionsIgnored),
        });
        notes.extend(if let Names::From(first) = graph.names { Some(Note::VerticesFrom { first }) } else { None });
        Ok(Draft { graph, weights, notes })
    }
}
