//! An adjacency matrix, perhaps under its size or with the names of its vertices above it and beside it.

use super::Reader;
use super::lines::OPERATIONS;
use super::listing::Listing;
use crate::formats::read::error::{Cause, Refusal, shorten};
use crate::formats::read::legend::Meaning::{FromOne, FromZero, NoEdge, Weight};
use crate::formats::read::legend::Topic;
use crate::formats::read::number::{NANOS, natural};
use crate::formats::read::prose::is_any;
use crate::formats::read::{Layout, Note};
use crate::grid::{Edge, Graph, Names, narrow};

const NO_EDGE: &[&str] =
    &["", "-", ".", "x", "∞", "inf", "+inf", "infinity", "math.inf", "np.inf", "none", "null", "nan", "int_max"];

fn is_no_edge(value: &str) -> bool {
    is_any(value, NO_EDGE)
}

fn weight(value: &str) -> Result<i64, Refusal<'_>> {
    super::weight(value, value.contains(','))
}

/// The number that names count from, if that is what they do.
fn first_number(names: &[&str]) -> Option<u32> {
    (0..2).find(|&first| names.iter().zip(first..).all(|(name, number)| natural(name) == Some(number)))
}

struct Square<'r, 'a> {
    rows: &'r Listing<'a>,
    /// The row of the first vertex.
    first: usize,
    side: usize,
    /// Empty, or one for each vertex.
    names: &'r [&'a str],
}

impl<'r, 'a> Square<'r, 'a> {
    fn of(rows: &'r Listing<'a>) -> Option<Self> {
        let (head, under) = (rows.cells(0), rows.len().checked_sub(1)?);
        if let Some(corner) = rows.header.len().checked_sub(rows.len()).filter(|&corner| corner <= 1) {
            return Some(Self { rows, first: 0, side: rows.len(), names: &rows.header[corner..] });
        }
        let counts_rows = |size: &&str| natural(size) == Some(narrow(under));
        let is_size = matches!((rows.row(0).len(), under), (1, 1..) | (2, 3..)) && rows.row(0).iter().all(counts_rows);
        let names = &head[head.len().saturating_sub(under)..];
        let names_rows = rows.from(1).map(<[_]>::first).eq(names.iter().map(Some)) && rows.cells(1).len() == under + 1;
        let are_words = names.iter().all(|name| weight(name).is_err()) && !names.iter().all(|name| is_no_edge(name));
        // The first row and column of any symmetric matrix are alike, and so may be those of three edges.
        let is_set_apart =
            if head.len() == under { under > 2 } else { head.first().is_some_and(|corner| weight(corner).is_err()) };
        let are_numbers = names_rows && is_set_apart && first_number(names).is_some();
        let is_header = under > 1 && (under..=under + 1).contains(&head.len()) && (are_words || are_numbers);
        let first = usize::from(is_size || is_header);
        Some(Self { rows, first, side: rows.len() - first, names: if is_header { names } else { &[] } })
    }

    /// A row without its name.
    fn cells(&self, vertex: usize) -> &'r [&'a str] {
        let row = self.rows.cells(self.first + vertex);
        let is_named = self.names.get(vertex).is_some_and(|&name| row.first() == Some(&name));
        &row[usize::from(is_named)..]
    }

    fn is_square(&self) -> bool {
        (0..self.side).all(|vertex| self.cells(vertex).len() == self.side)
    }
}

/// Rows of two or three values could be edges, so there the diagonal must be that of a matrix.
pub(super) fn is_likely(rows: &Listing<'_>, layout: Layout) -> bool {
    // An array that comes with a number of vertices is a list of edges, unless it is too wide for one.
    let is_sized_list = rows.array.is_some() && rows.row(0).len() <= 3 && super::edges::has_size(rows);
    let is_edge = |nth| rows.is_two_way(nth) || rows.row(nth).first().is_some_and(|word| is_any(word, OPERATIONS));
    let has_columns = super::lines::names_the_ends(&rows.header)
        || rows.header.iter().any(|it| is_any(it, super::listing::WEIGHT_NAMES) && it.len() > 1);
    let is_list = is_sized_list || has_columns || (0..rows.len()).any(is_edge);
    let Some(square) = Square::of(rows).filter(|_| !is_list) else { return false };
    if !square.is_square() {
        return square.side > 4 && square.cells(0).len() == square.side
            || square.side == 4
                && square.cells(0).first() == Some(&"0")
                && square.cells(0).len() == 4
                && rows.header.is_empty();
    }
    let diagonal_is = |wanted| {
        (0..square.side).map(|it| square.cells(it)[it]).all(|it| is_no_edge(it) || weight(it).ok() == Some(wanted))
    };
    let is_ones = (0..square.side).flat_map(|vertex| square.cells(vertex)).all(|&it| it == "0" || it == "1");
    match square.side {
        _ if !square.names.is_empty() && (square.side > 3 || rows.cells(square.first).len() > square.side) => true,
        1 => rows.array.is_some() || rows.row(0) == ["0"],
        2 if layout == Layout::Pairs => false,
        2 => diagonal_is(0) && (is_ones || layout.is_weighted()),
        3 => diagonal_is(0) || (is_ones && diagonal_is(NANOS)),
        _ => true,
    }
}

/// A number that programs write where there is no edge.
fn may_mean_no_edge(cell: &str) -> bool {
    cell == "-1"
        || (cell.len() > 2 && cell.bytes().all(|digit| digit == b'9'))
        || weight(cell).is_ok_and(|it| it >= 987_654_321 * NANOS)
}

impl<'a> Reader<'_, 'a> {
    fn name_rows(&mut self, square: &Square<'_, 'a>) -> Result<(), Refusal<'a>> {
        let names = square.names;
        let is_bad = |&(nth, name): &(usize, &&str)| !Graph::is_name(name) || names[..nth].contains(name);
        self.graph.vertices = narrow(square.side);
        self.graph.names = match (first_number(names), names.iter().enumerate().find(is_bad)) {
            _ if names.is_empty() => {
                let guess =
                    if self.layout == Layout::Pairs || self.listing.array.is_some() { FromZero } else { FromOne };
                Names::From((self.legend.setting("counting", guess, &[FromZero, FromOne]) == FromOne).into())
            }
            (Some(first), _) => Names::From(first),
            (_, Some((_, name))) => return Err(Refusal::new(name, Cause::NotAVertex { text: shorten(name) })),
            _ => Names::Given(names.iter().map(|&name| name.to_owned()).collect()),
        };
        Ok(())
    }

    pub fn read_matrix(&mut self) -> Result<(), Refusal<'a>> {
        let square = Square::of(self.listing).ok_or(Refusal::new(&self.data[..0], Cause::NoGraph))?;
        let side = square.side;
        if let Some(vertex) = (0..side).find(|&vertex| square.cells(vertex).len() != side) {
            let cause = Cause::RowLength { expected: narrow(side), found: narrow(square.cells(vertex).len()) };
            return Err(Refusal::new(self.listing.cells(square.first + vertex).first().unwrap_or(&self.data), cause));
        }
        let (stated, _) = self.settle_numbers(Vec::new(), Vec::new())?;
        if stated.is_some_and(|stated| stated as usize != side) {
            return Err(Refusal::new(&self.data[..0], Cause::BadHeader));
        }
        let cells = || {
            (0..side)
                .flat_map(|from| (0..side).map(move |to| (from, to)))
                .map(|(from, to)| (from, to, square.cells(from)[to]))
        };
        let mut absent = None;
        let is_explained = self.legend.explains_a_number();
        let is_given = |cell| is_explained && cell != "0" && self.legend.given(Topic::Symbol, 0, cell).is_some();
        let is_doubtful =
            |&(from, to, cell): &_| (from != to || cell == "-1") && may_mean_no_edge(cell) || is_given(cell);
        if let Some((.., cell)) = cells().find(is_doubtful) {
            let doubt = Refusal::new(cell, Cause::MaybeNoEdge { text: shorten(cell) });
            absent = (self.legend.demand(Topic::Symbol, cell, &[NoEdge, Weight], doubt)? == NoEdge).then_some(cell);
        }
        let is_absent = |cell: &str| is_no_edge(cell) || Some(cell) == absent;
        let guess = if cells().any(|(from, to, cell)| from != to && is_absent(cell)) { Weight } else { NoEdge };
        let zero_is_an_edge = self.legend.settle((Topic::Symbol, 0), "0", guess, &[NoEdge, Weight]) == Weight;
        self.notes.extend(zero_is_an_edge.then_some(Note::ZeroIsAnEdge));
        // An item is in its own set already.
        let is_pairs = self.layout == Layout::Pairs;
        for (from, to, cell) in cells().filter(|&(.., cell)| !is_absent(cell)) {
            let weight = self.weight(cell)?;
            if (weight != 0 || (zero_is_an_edge && from != to)) && (from != to || !is_pairs) {
                self.graph.edges.push(Edge { from: narrow(from), to: narrow(to), weight: 0 });
                self.weights.push((Some(weight), cell));
            }
        }
        self.may_list_edges_twice = true;
        self.name_rows(&square)
    }
}
