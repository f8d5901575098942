//! A list of edges, or of unions and finds.
//!
//! The size may be `V E` on one line or two, `V E start`, or `V` alone. A line with the start may follow it, or end the
//! list; there it may name a goal too, which no problem here needs.

use std::collections::BTreeMap;

use super::rows::{Rows, too_large, unquoted};
use super::{Draft, ONE, weight};
use crate::formats::read::error::{Cause, Refusal, line_of, shorten};
use crate::formats::read::number::natural;
use crate::formats::read::{Layout, Note};
use crate::grid::{Edge, Graph, Names, Query, narrow};

const SIZE_NAMES: &[&str] = &["n", "v", "numNodes", "num_nodes", "vertices", "nodes"];
const START_NAMES: &[&str] = &["src", "source", "start", "s", "k"];
/// The first word of a header row.
const COLUMN_NAMES: &[&str] = &["from", "source", "src", "u", "p", "node1", "start", "출발", "시작"];
const OTHER_COLUMN_NAMES: &[&str] =
    &["to", "target", "dst", "dest", "destination", "v", "q", "node2", "end", "도착", "끝"];

/// What stands round the edges.
#[derive(Default)]
struct Frame<'a> {
    vertices: Option<&'a str>,
    edges: Option<&'a str>,
    start: Option<&'a str>,
    /// The rows that hold the edges.
    first: usize,
    end: usize,
}

fn is_natural(value: &str) -> bool {
    natural(value).is_some()
}

fn is_among(names: &[&str], value: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(unquoted(value)))
}

/// A spreadsheet pads short rows with blank cells.
fn trimmed<'r, 'a>(row: &'r [&'a str]) -> &'r [&'a str] {
    &row[..row.iter().rposition(|value| !value.is_empty()).map_or(0, |last| last + 1)]
}

enum Line<'r, 'a> {
    Edge(&'r [&'a str]),
    Find(&'a str),
    /// A name on its own.
    Vertex(&'a str),
}

pub(super) fn is_find(row: &[&str]) -> bool {
    matches!(line(row, Layout::Pairs), Line::Find(_))
}

fn line<'r, 'a>(row: &'r [&'a str], layout: Layout) -> Line<'r, 'a> {
    match trimmed(row) {
        [verb, vertex] if layout == Layout::Pairs && is_among(&["find"], verb) => Line::Find(vertex),
        [verb, ends @ ..] if layout == Layout::Pairs && ends.len() == 2 && is_among(&["union"], verb) => {
            Line::Edge(ends)
        }
        [name] if !is_natural(name) => Line::Vertex(name),
        row => Line::Edge(row),
    }
}

fn count_edges(rows: &Rows<'_>, first: usize, layout: Layout) -> usize {
    rows.from(first).filter(|row| matches!(line(row, layout), Line::Edge(_))).count()
}

/// A first line as wide as an edge is a size only if the rest fits it.
pub(super) fn has_size(rows: &Rows<'_>, layout: Layout) -> bool {
    if rows.is_array {
        return rows.argument(SIZE_NAMES).is_some_and(is_natural);
    }
    let head = trimmed(rows.row(0));
    let Some(numbers) = head.iter().map(|value| natural(value)).collect::<Option<Vec<_>>>() else { return false };
    let fits = |vertices: u32, edges: u32| {
        let ends = rows.from(1).flat_map(|row| row.iter().take(2));
        vertices > 0
            && edges as usize == count_edges(rows, 1, layout)
            && ends.filter_map(|end| natural(end)).all(|end| end <= vertices)
    };
    let is_wider = |row: &[&str]| matches!(line(row, layout), Line::Edge([_, _, _, ..] | [_]));
    match numbers[..] {
        [_] => true,
        [vertices, edges] => rows.from(1).any(is_wider) || (rows.len(), edges) == (1, 0) || fits(vertices, edges),
        [vertices, edges, start] => edges > 0 && start < vertices && fits(vertices, edges),
        _ => false,
    }
}

fn frame<'a>(rows: &Rows<'a>, layout: Layout, has_size: bool) -> Option<Frame<'a>> {
    let mut frame = Frame { end: rows.len(), ..Frame::default() };
    if rows.is_array {
        frame.start = rows.argument(START_NAMES).filter(|_| layout == Layout::Directed);
        frame.vertices = if has_size { Some(rows.argument(SIZE_NAMES).filter(|it| is_natural(it))?) } else { None };
        return Some(frame);
    }
    if !has_size {
        return Some(frame);
    }
    let mut head = trimmed(rows.row(0)).to_vec();
    frame.first = 1;
    while let &[value] = trimmed(rows.row(frame.first))
        && head.len() < 3
        && is_natural(value)
    {
        head.push(value);
        frame.first += 1;
    }
    if !(1..=3).contains(&head.len()) || !head.iter().all(|value| is_natural(value)) {
        return None;
    }
    [frame.vertices, frame.edges, frame.start] = [0, 1, 2].map(|nth| head.get(nth).copied());
    let (last, stated) = (trimmed(rows.row(rows.len() - 1)), frame.edges.and_then(natural));
    let is_one_over = stated.is_some_and(|edges| edges as usize + 1 == count_edges(rows, frame.first, layout));
    if is_one_over && frame.start.is_none() && last.len() < trimmed(rows.row(frame.first)).len() {
        (frame.start, frame.end) = (last.first().copied(), rows.len() - 1);
    }
    Some(frame)
}

pub(super) fn read<'a>(
    text: &'a str,
    rows: &Rows<'a>,
    layout: Layout,
    has_size: bool,
) -> Result<Draft<'a>, Refusal<'a>> {
    let mut frame = frame(rows, layout, has_size).ok_or_else(|| Refusal::new(&text[..0], Cause::BadHeader))?;
    let mut notes = Vec::new();
    if let [from, to, rest @ ..] = rows.row(frame.first)
        && is_among(COLUMN_NAMES, from)
        && is_among(OTHER_COLUMN_NAMES, to)
        && rest.first().is_none_or(|third| weight(third).is_err())
        && (from.len() > 1 || !rest.is_empty() || rows.row(frame.first + 1).first().is_some_and(|it| is_natural(it)))
    {
        frame.first += 1;
        notes.push(Note::HeaderSkipped);
    }
    let lines = || rows.from(frame.first).take(frame.end.saturating_sub(frame.first)).map(|row| line(row, layout));
    let width = lines().find_map(|line| if let Line::Edge(row) = line { Some(row.len().clamp(2, 3)) } else { None });
    // In `AB 4`, the number is more likely a weight than a vertex.
    let lacks_an_end =
        |line| matches!(line, Line::Edge(&[name, number]) if weight(name).is_err() && is_natural(number));
    if layout != Layout::Pairs && width == Some(2) && lines().all(lacks_an_end) {
        return Err(Refusal::new(rows.row(frame.first)[0], Cause::EdgeLength { expected: 3, found: 2 }));
    }
    let (mut mentions, mut weights) = (Vec::new(), Vec::new());
    for line in lines() {
        match line {
            Line::Edge(row) if Some(row.len()) != width => {
                let cause = Cause::EdgeLength { expected: narrow(width.unwrap_or(3)), found: narrow(row.len()) };
                return Err(Refusal::new(row.get(width.unwrap_or(3)).or(row.last()).unwrap_or(&text), cause));
            }
            Line::Edge(row) => {
                mentions.extend(&row[..2]);
                weights.push(row.get(2).map_or(Ok((ONE, row[1])), |&value| weight(value).map(|it| (it, value)))?);
            }
            Line::Find(vertex) | Line::Vertex(vertex) => mentions.push(vertex),
        }
    }
    if let Some((stated, expected)) =
        frame.edges.and_then(|it| Some((it, natural(it)?))).filter(|it| it.1 as usize != weights.len())
    {
        return Err(Refusal::new(stated, Cause::EdgeCount { expected, found: narrow(weights.len()) }));
    }
    let (mut graph, vertices) = name_vertices(&mentions, &frame, layout)?;
    let mut vertices = vertices.into_iter();
    for line in lines() {
        let mut next = || vertices.next().unwrap_or(0);
        match line {
            Line::Edge(_) => graph.edges.push(Edge { from: next(), to: next(), weight: 0 }),
            Line::Find(_) => graph.queries.push(Query { after: narrow(graph.edges.len()), vertex: next() }),
            Line::Vertex(_) => _ = next(),
        }
    }
    let edge_rows = (frame.first..).zip(lines()).filter(|(_, line)| matches!(line, Line::Edge(_)));
    let two_way: Vec<usize> =
        edge_rows.enumerate().filter(|(_, (row, _))| rows.is_two_way(*row)).map(|it| it.0).collect();
    open_both_ways(&mut graph, &mut weights, &two_way);
    notes.push(if let Names::From(first) = graph.names { Note::VerticesFrom { first } } else { Note::VerticesNamed });
    match (layout, width) {
        (Layout::Pairs, Some(3)) => notes.push(Note::WeightsIgnored),
        (Layout::Directed | Layout::Undirected, Some(2)) => notes.push(Note::Unweighted),
        _ => {}
    }
    let start =
        frame.start.map(|name| graph.vertex(unquoted(name)).ok_or_else(|| no_such_vertex(name, graph.vertices)));
    notes.extend(frame.start.map(|name| Note::StartGiven { line: line_of(text, name) }));
    graph.start = start.transpose()?.unwrap_or(0);
    Ok(Draft { graph, weights, notes })
}

/// A graph whose edges all run both ways is undirected. Among arrows, each such edge gets its reverse.
fn open_both_ways(graph: &mut Graph, weights: &mut Vec<(i64, &str)>, two_way: &[usize]) {
    if !two_way.is_empty() && two_way.len() == graph.edges.len() {
        graph.is_directed = false;
    } else if graph.is_directed {
        for &nth in two_way {
            let edge = graph.edges[nth];
            graph.edges.push(Edge { from: edge.to, to: edge.from, ..edge });
            weights.push(weights[nth]);
        }
    }
}

fn no_such_vertex(name: &str, vertices: u32) -> Refusal<'_> {
    Refusal::new(name, Cause::NoSuchVertex { text: shorten(name), vertices })
}

/// A graph with no edges yet, and the vertex that each mention stands for.
fn name_vertices<'a>(
    mentions: &[&'a str],
    frame: &Frame<'a>,
    layout: Layout,
) -> Result<(Graph, Vec<u32>), Refusal<'a>> {
    let size = frame.vertices.and_then(natural);
    if let Some(at) = frame.vertices.filter(|_| size > Some(Graph::MAX_SIZE)) {
        return Err(too_large(at));
    }
    let graph = |vertices, names| Graph { names, ..Graph::new(vertices, Vec::new(), layout == Layout::Directed) };
    let Some(numbers) = mentions.iter().map(|name| natural(name)).collect::<Option<Vec<u32>>>() else {
        let (names, vertices) = by_name(mentions, size)?;
        return Ok((graph(narrow(names.len()), Names::Given(names)), vertices));
    };
    let names_zero = numbers.contains(&0) || frame.start.and_then(natural) == Some(0);
    let is_from_one = !names_zero && (layout != Layout::Pairs || size.is_none_or(|size| numbers.contains(&size)));
    let first = u32::from(is_from_one);
    if let Some(nth) = numbers.iter().position(|number| number - first >= size.unwrap_or(Graph::MAX_SIZE)) {
        return Err(size.map_or_else(|| too_large(mentions[nth]), |size| no_such_vertex(mentions[nth], size)));
    }
    let vertices: Vec<u32> = numbers.into_iter().map(|number| number - first).collect();
    let count = size.or(vertices.iter().max().map(|last| last + 1)).unwrap_or(0);
    Ok((graph(count, Names::From(first)), vertices))
}

/// Where the size gives more vertices than are named, the others have no edge, and are named by their places.
fn by_name<'a>(mentions: &[&'a str], size: Option<u32>) -> Result<(Vec<String>, Vec<u32>), Refusal<'a>> {
    let (mut places, mut names, mut vertices) = (BTreeMap::new(), Vec::new(), Vec::new());
    // One word among numbers is a slip of the hand, and no reason to take them all for names.
    let is_mostly_numbers = 2 * mentions.iter().filter(|name| is_natural(name)).count() > mentions.len();
    for &mention in mentions {
        let name = unquoted(mention);
        let is_number = !is_natural(mention) && weight(mention).is_ok() && name == mention;
        if !Graph::is_name(name) || is_number || (is_mostly_numbers && !is_natural(mention)) {
            return Err(Refusal::new(mention, Cause::NotAVertex { text: shorten(mention) }));
        }
        let place = *places.entry(name).or_insert(narrow(names.len()));
        if let Some(size) = size.filter(|&size| place >= size) {
            return Err(no_such_vertex(mention, size));
        }
        names.extend((place as usize == names.len()).then(|| name.to_owned()));
        vertices.push(place);
    }
    let spare = (names.len() + 1..).map(|place| format!("V{place}")).filter(|name| !places.contains_key(name.as_str()));
    let missing = (size.unwrap_or(0) as usize).saturating_sub(names.len());
    names.extend(spare.take(missing).collect::<Vec<_>>());
    Ok((names, vertices))
}
