//! A graph in the form that links hold. `write/graph_link.rs` has an example.

use super::{GRAPH_MARK, value as value_in_link};
use crate::grid::{Edge, Graph, Grid, Names, Query};

pub(super) fn unpack(text: &str) -> Option<Grid> {
    let mut parts = text.strip_prefix(GRAPH_MARK)?.split(';');
    let mut graph = Graph::new(natural(parts.next()?)?, Vec::new(), false);
    // Taking keys from one iterator allows each once, in this order.
    let mut keys = ["from", "names", "directed", "start", "at", "finds", "given", "edges"].into_iter();
    for part in parts {
        let (key, value) = part.split_once(':').unwrap_or((part, ""));
        let pairs = || value.split('/').map(|pair| pair.split_once(','));
        match keys.find(|&known| known == key)? {
            "from" => graph.names = (value == "1").then_some(Names::From(1))?,
            "names" => graph.names = Names::Given(names(value).filter(|all| all.len() == graph.vertices as usize)?),
            "directed" => graph.is_directed = value.is_empty().then_some(true)?,
            "start" => graph.start = natural(value)?,
            "at" => {
                let part = |text| i16::try_from(value_in_link(text, 0)?).ok();
                graph.places = pairs().map(|it| Some([part(it?.0)?, part(it?.1)?])).collect::<Option<_>>()?;
            }
            "finds" => {
                let query = |(after, vertex)| Some(Query { after: natural(after)?, vertex: natural(vertex)? });
                graph.queries = pairs().map(|pair| query(pair?)).collect::<Option<_>>()?;
            }
            "given" => {
                let number = |text| value_in_link(text, 0).filter(|&number| number != Grid::WALL);
                graph.given = value.split(',').map(number).collect::<Option<_>>()?;
            }
            _ => {
                let places = value.split([',', '/']).filter_map(|token| Some(token.split_once('.')?.1.len())).max();
                graph.decimals =
                    u8::try_from(places.unwrap_or(0)).ok().filter(|&places| places <= Grid::MAX_DECIMALS)?;
                graph.edges = pairs().map(|pair| edge(pair?, graph.decimals)).collect::<Option<_>>()?;
            }
        }
    }
    let afters = graph.queries.iter().map(|query| query.after as usize).chain([graph.edges.len()]);
    if !afters.is_sorted() || ![0, graph.vertices as usize].contains(&graph.places.len()) {
        return None;
    }
    graph.into_grid().ok()
}

fn natural(digits: &str) -> Option<u32> {
    value_in_link(digits, 0)?.try_into().ok()
}

fn edge((from, rest): (&str, &str), decimals: u8) -> Option<Edge> {
    let (to, weight) = rest.split_once(',').unwrap_or((rest, "1"));
    let weight = value_in_link(weight, decimals.into()).filter(|&weight| weight != Grid::WALL)?;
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
