//! Text to a graph: a list of edges with or without its size, or an adjacency matrix.

mod edges;
mod matrix;
mod rows;

use rows::Rows;

use super::error::{Cause, ReadError, Refusal, shorten};
use super::number::{self, Marks, Value};
use super::{Format, Layout, Note, Options, Reading, decode};
use crate::grid::{Graph, GraphEdit, Grid, GridError, narrow};

/// Other readings of a longer text are not looked for.
const LONGEST_SECOND_LOOK: usize = 1 << 20;
const ONE: i64 = number::NANOS;

/// A graph whose edges have yet to get their weights.
struct Draft<'a> {
    graph: Graph,
    /// Each edge's weight in billionths, and where it stands.
    weights: Vec<(i64, &'a str)>,
    notes: Vec<Note>,
}

pub(super) fn read(text: &str, options: &Options) -> Result<Reading, ReadError> {
    if let Some(case) = options.case.filter(|&case| case != 1) {
        return Err(ReadError::at_start(Cause::NoSuchCase { case, cases: 1 }));
    }
    let (rows, layout) = (Rows::of(text).map_err(|refusal| refusal.locate(text))?, options.layout);
    let format = options.format.unwrap_or_else(|| likeliest(&rows, layout));
    let (grid, notes) = read_as(format, text, &rows, layout).map_err(|refusal| refusal.locate(text))?;
    let others = [Format::EdgeList, Format::BareEdgeList, Format::AdjacencyMatrix].into_iter();
    let differs = |&other: &Format| read_as(other, text, &rows, layout).is_ok_and(|(other, _)| other != grid);
    let alternatives =
        others.filter(|&other| other != format && text.len() <= LONGEST_SECOND_LOOK).filter(differs).collect();
    Ok(Reading { grid, format, is_maze: false, notes, alternatives, cases: 1, case: 1, expected: None })
}

/// The kind of graph that an input is, where its form shows that it is one and not a grid.
///
/// That takes a size which fits the edges under it, vertices with names, or a square with nothing on its diagonal that
/// is symmetric or has `inf` in it.
#[must_use]
pub fn graph_layout(bytes: &[u8]) -> Option<Layout> {
    let text = decode::decode(bytes.get(..).filter(|_| bytes.len() <= LONGEST_SECOND_LOOK << 4)?).ok()?;
    let rows = Rows::of(&text).ok()?;
    [Layout::Directed, Layout::Pairs].into_iter().find(|&layout| {
        let format = likeliest(&rows, layout);
        let Ok((grid, notes)) = read_as(format, &text, &rows, layout) else { return false };
        let Some(graph) = grid.graph() else { return false };
        let has = |note| notes.contains(&note);
        let is_shown = match format {
            Format::AdjacencyMatrix => {
                (has(Note::Symmetric) || has(Note::ZeroIsAnEdge))
                    && graph.edges().iter().all(|edge| edge.from != edge.to)
            }
            _ => format == Format::EdgeList || has(Note::VerticesNamed),
        };
        is_shown && graph.edges().len() >= 2 && !has(Note::Unweighted) && !has(Note::WeightsIgnored)
    })
}

fn likeliest(rows: &Rows<'_>, layout: Layout) -> Format {
    if matrix::is_likely(rows, layout) {
        Format::AdjacencyMatrix
    } else if edges::has_size(rows, layout) {
        Format::EdgeList
    } else {
        Format::BareEdgeList
    }
}

fn read_as<'a>(
    format: Format,
    text: &'a str,
    rows: &Rows<'a>,
    layout: Layout,
) -> Result<(Grid, Vec<Note>), Refusal<'a>> {
    let whole = |cause| Refusal::new(&text[..0], cause);
    let Draft { mut graph, weights, mut notes } = match format {
        _ if rows.len() == 0 && !edges::has_size(rows, layout) => return Err(whole(Cause::NoGraph)),
        Format::AdjacencyMatrix => matrix::read(rows, layout).ok_or_else(|| whole(Cause::WrongFormat { format }))??,
        Format::EdgeList | Format::BareEdgeList => edges::read(text, rows, layout, format == Format::EdgeList)?,
        _ => return Err(whole(Cause::WrongFormat { format })),
    };
    let billionths: Vec<i64> = weights.iter().map(|&(weight, _)| weight).collect();
    graph.weigh(&billionths).map_err(|nth| not_a_weight(weights[nth].1))?;
    let count = narrow(billionths.iter().filter(|&&weight| weight < 0).count());
    notes.extend((count > 0 && format == Format::AdjacencyMatrix).then_some(Note::NegativeWeights { count }));
    let is_empty = graph.vertices() == 0;
    let refusal = |_| if is_empty { whole(Cause::NoGraph) } else { rows::too_large(&text[..0]) };
    Ok((graph.into_grid().map_err(refusal)?, notes))
}

/// In billionths. Commas are refused, since `1,234` could be either of two numbers.
fn weight(value: &str) -> Result<i64, Refusal<'_>> {
    match number::parse(rows::unquoted(value), &mut Marks::default()) {
        _ if value.contains(',') => None,
        Ok(Value::Decimal { is_exact: false, .. }) | Err(_) => None,
        Ok(value) => value.nanos(),
    }
    .ok_or_else(|| not_a_weight(value))
}

fn not_a_weight(value: &str) -> Refusal<'_> {
    Refusal::new(value, Cause::NotAWeight { text: shorten(value) })
}

impl Grid {
    /// The graph on this grid after a change.
    ///
    /// # Errors
    /// When there is no graph, no such vertex or edge, or no vertex left, and when a weight is no number or too large.
    pub fn graph_edited(&self, edit: &GraphEdit) -> Result<Self, GridError> {
        let read_weight = |typed: &str| {
            let typed = decode::decode(typed.as_bytes()).map_err(|_| GridError::NotAWeight)?;
            weight(typed.trim()).map_err(|_| GridError::NotAWeight)
        };
        self.graph().ok_or(GridError::NeedsGraph)?.edited(edit, read_weight)?.into_grid()
    }
}
