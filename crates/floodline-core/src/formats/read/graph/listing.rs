//! What every way of writing a graph comes down to: rows of values, and what stands round them.

use crate::formats::read::error::{Cause, Refusal};
use crate::formats::read::loose::Loose;
use crate::formats::read::prose::is_any;
use crate::grid::Graph;

/// Three for each edge of the largest graph, and some to spare.
const MOST_VALUES: usize = 4 * Graph::MAX_SIZE as usize;

pub(super) const FROM_NAMES: &[&str] = &["from", "source", "src", "u", "p", "node1", "start", "origin", "출발", "시작"];
pub(super) const TO_NAMES: &[&str] =
    &["to", "target", "dst", "dest", "destination", "v", "q", "node2", "end", "도착", "끝"];
pub(super) const WEIGHT_NAMES: &[&str] =
    &["weight", "w", "cost", "distance", "dist", "length", "len", "value", "가중치", "비용", "거리"];

/// What the way that an input is written says of its rows.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::formats::read) enum Rows {
    #[default]
    Unknown,
    /// Each is an edge: two ends, and perhaps a weight.
    Edges,
    /// Each is a vertex and then its neighbours.
    Keyed,
    /// Each is a vertex, an arrow and a list, whose second value may be a weight.
    Arrows,
}

#[derive(Default)]
pub(in crate::formats::read) struct Listing<'a> {
    /// Each is a slice of the text. A blank cell is an empty one.
    values: Vec<&'a str>,
    /// Where each row ends among them.
    ends: Vec<usize>,
    /// The rows before this one are titles or a size.
    first: usize,
    pub rows: Rows,
    /// Whether each neighbour in a list comes with a weight.
    pub is_weighted: bool,
    /// The rows whose ends are joined both ways, as in `A -- B`.
    two_way: Vec<usize>,
    /// Whether the text says in words that no edge has a direction.
    pub is_undirected: bool,
    /// Whether it says by an arrow or in words that some edge has one.
    pub is_directed: bool,
    /// The vertices that are listed on their own, each with any label.
    pub declared: Vec<(&'a str, Option<&'a str>)>,
    pub loose: Vec<Loose<'a>>,
    /// What the array is called, if the rows are in one.
    pub array: Option<&'a str>,
    pub header: Vec<&'a str>,
    /// The first of any titles and remarks.
    pub skipped: Option<&'a str>,
}

pub(super) fn too_large(at: &str) -> Refusal<'_> {
    Refusal::new(at, Cause::GraphTooLarge { limit: Graph::MAX_SIZE })
}

impl<'a> Listing<'a> {
    pub fn len(&self) -> usize {
        self.ends.len().saturating_sub(self.first)
    }

    /// With its blank cells. Empty past the last.
    pub fn cells(&self, nth: usize) -> &[&'a str] {
        let nth = self.first + nth;
        let start = nth.checked_sub(1).and_then(|before| self.ends.get(before)).copied().unwrap_or(0);
        self.ends.get(nth).map_or(&[], |&end| &self.values[start..end])
    }

    /// Without the blank cells with which a spreadsheet pads a short row.
    pub fn row(&self, nth: usize) -> &[&'a str] {
        let cells = self.cells(nth);
        &cells[..cells.iter().rposition(|value| !value.is_empty()).map_or(0, |last| last + 1)]
    }

    pub fn from(&self, first: usize) -> impl Iterator<Item = &[&'a str]> + Clone {
        (first..self.len()).map(|nth| self.row(nth))
    }

    pub fn is_two_way(&self, nth: usize) -> bool {
        self.two_way.binary_search(&(self.first + nth)).is_ok()
    }

    pub fn drop_first(&mut self) {
        self.first += 1;
    }

    pub fn drop_last(&mut self) {
        self.ends.pop();
    }

    pub fn push(&mut self, row: &[&'a str], is_two_way: bool) -> Result<(), Refusal<'a>> {
        self.two_way.extend(is_two_way.then_some(self.ends.len()));
        self.values.extend(row);
        self.ends.push(self.values.len());
        row.last().filter(|_| self.values.len() > MOST_VALUES).map_or(Ok(()), |&last| Err(too_large(last)))
    }

    /// A vertex or an edge whose parts have names, as in JSON, GML and XML. Other fields describe it.
    pub fn push_record(
        &mut self,
        at: &'a str,
        fields: &[(&str, &'a str)],
        is_two_way: bool,
    ) -> Result<(), Refusal<'a>> {
        let field = |names: &[&str]| {
            names.iter().find_map(|name| fields.iter().find(|(key, _)| is_any(key, &[name])).map(|it| it.1))
        };
        self.rows = Rows::Edges;
        match (field(FROM_NAMES).zip(field(TO_NAMES)), field(&["id", "name"])) {
            (Some((from, to)), _) => {
                self.push(&[from, to].into_iter().chain(field(WEIGHT_NAMES)).collect::<Vec<_>>(), is_two_way)
            }
            (None, Some(id)) => {
                self.declared.push((id, field(&["label"])));
                Ok(())
            }
            _ => Err(Refusal::new(at, Cause::NoGraph)),
        }
    }
}
