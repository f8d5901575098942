//! A graph in the form that links hold, which never changes.
//!
//! ```text
//! graph:3;names:S,A,B;directed;start:1;at:0,0/90,0/45,70;finds:2,0;edges:0,1,7/0,2,-0.5/2,1
//! ```
//!
//! Vertices are given by their places, from 0. A weight that is left out is 1. In a name, `~hex~` is any other
//! character than an ASCII letter or digit. Numbered vertices that count from 1 have `from:1` in place of names.

use super::read::linked_value;
use super::write::Text;
use crate::grid::{Edge, Graph, Grid, Names, Query};

pub(super) const MARK: &str = "graph:";

pub(super) fn pack(grid: &Grid) -> String {
    let (graph, mut out) = (grid.as_graph(), Text::default());
    out.text(MARK).number(graph.vertices);
    match &graph.names {
        Names::From(0) => {}
        Names::From(_) => _ = out.text(";from:1"),
        Names::Given(names) => {
            for (nth, name) in names.iter().enumerate() {
                out.text(if nth == 0 { ";names:" } else { "," });
                for c in name.chars() {
                    if c.is_ascii_alphanumeric() {
                        out.0.push(c);
                    } else {
                        _ = out.text(&format!("~{:x}~", u32::from(c)));
                    }
                }
            }
        }
    }
    out.text(if graph.is_directed { ";directed" } else { "" });
    if grid.start_vertex() > 0 {
        out.text(";start:").number(grid.start_vertex());
    }
    for (nth, &[x, y]) in graph.places.iter().enumerate() {
        out.text(if nth == 0 { ";at:" } else { "/" }).weight(x.into(), 0).text(",").weight(y.into(), 0);
    }
    for (nth, query) in graph.queries.iter().enumerate() {
        out.text(if nth == 0 { ";finds:" } else { "/" }).number(query.after).text(",").number(query.vertex);
    }
    for (nth, edge) in graph.edges.iter().enumerate() {
        out.text(if nth == 0 { ";edges:" } else { "/" }).number(edge.from).text(",").number(edge.to);
        if i64::from(edge.weight) != 10_i64.pow(grid.decimals().into()) {
            out.text(",").weight(edge.weight, grid.decimals());
        }
    }
    out.0
}

pub(super) fn unpack(text: &str) -> Option<Grid> {
    let mut parts = text.strip_prefix(MARK)?.split(';');
    let mut graph = Graph::new(natural(parts.next()?)?, Vec::new(), false);
    let (mut start, mut decimals) = (0, 0);
    // Taking keys from one iterator allows each once, in this order.
    let mut keys = ["from", "names", "directed", "start", "at", "finds", "edges"].into_iter();
    for part in parts {
        let (key, value) = part.split_once(':').unwrap_or((part, ""));
        let pairs = || value.split('/').map(|pair| pair.split_once(','));
        match keys.find(|&known| known == key)? {
            "from" => graph.names = (value == "1").then_some(Names::From(1))?,
            "names" => graph.names = Names::Given(names(value).filter(|all| all.len() == graph.vertices as usize)?),
            "directed" => graph.is_directed = value.is_empty().then_some(true)?,
            "start" => start = natural(value).filter(|&start| start < graph.vertices)?,
            "at" => {
                let part = |text| i16::try_from(linked_value(text, 0)?).ok();
                graph.places = pairs().map(|it| Some([part(it?.0)?, part(it?.1)?])).collect::<Option<_>>()?;
            }
            "finds" => {
                let query = |(after, vertex)| Some(Query { after: natural(after)?, vertex: natural(vertex)? });
                graph.queries = pairs().map(|pair| query(pair?)).collect::<Option<_>>()?;
            }
            _ => {
                let places = value.split([',', '/']).filter_map(|token| Some(token.split_once('.')?.1.len())).max();
                decimals = u8::try_from(places.unwrap_or(0)).ok().filter(|&places| places <= Grid::MAX_DECIMALS)?;
                graph.edges = pairs().map(|pair| edge(pair?, decimals)).collect::<Option<_>>()?;
            }
        }
    }
    let afters = graph.queries.iter().map(|query| query.after as usize).chain([graph.edges.len()]);
    if !afters.is_sorted() || ![0, graph.vertices as usize].contains(&graph.places.len()) {
        return None;
    }
    let mut grid = graph.into_grid().ok()?.with_decimals(decimals);
    grid.set_start(Graph::cell(start)).ok().map(|()| grid)
}

fn natural(digits: &str) -> Option<u32> {
    linked_value(digits, 0)?.try_into().ok()
}

fn edge((from, rest): (&str, &str), decimals: u8) -> Option<Edge> {
    let (to, weight) = rest.split_once(',').unwrap_or((rest, "1"));
    let weight = linked_value(weight, decimals.into()).filter(|&weight| weight != Grid::WALL)?;
    Some(Edge { from: natural(from)?, to: natural(to)?, weight })
}

fn names(text: &str) -> Option<Vec<String>> {
    let name = |packed: &str| {
        let mut name = String::new();
        for (nth, piece) in packed.split('~').enumerate() {
            if nth % 2 == 0 {
                name.push_str(piece);
            } else {
                name.push(u32::from_str_radix(piece, 16).ok()?.try_into().ok()?);
            }
        }
        Graph::is_name(&name).then_some(name)
    };
    text.split(',').map(name).collect()
}
