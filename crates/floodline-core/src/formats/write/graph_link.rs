//! A graph in the form that links hold, which never changes.
//!
//! ```text
//! graph:3;names:S,A,B;directed;start:1;at:0,0/90,0/45,70;finds:2,0;given:5;edges:0,1,7/0,2,-0.5/2,1
//! ```
//!
//! Vertices are given by their places, from 0. A weight that is left out is 1. In a name, `~hex~` is any other
//! character than an ASCII letter or digit. Numbered vertices that count from 1 have `from:1` in place of names.

use super::Text;
use crate::formats::read::GRAPH_MARK;
use crate::grid::{Graph, Names};

pub(super) fn pack(graph: &Graph) -> String {
    let mut out = Text::default();
    out.text(GRAPH_MARK).number(graph.vertices);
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
    if graph.start > 0 {
        out.text(";start:").number(graph.start);
    }
    for (nth, &[x, y]) in graph.places.iter().enumerate() {
        out.text(if nth == 0 { ";at:" } else { "/" }).weight(x.into(), 0).text(",").weight(y.into(), 0);
    }
    for (nth, query) in graph.queries.iter().enumerate() {
        out.text(if nth == 0 { ";finds:" } else { "/" }).number(query.after).text(",").number(query.vertex);
    }
    for (nth, &number) in graph.given.iter().enumerate() {
        out.text(if nth == 0 { ";given:" } else { "," }).weight(number, 0);
    }
    for (nth, edge) in graph.edges.iter().enumerate() {
        out.text(if nth == 0 { ";edges:" } else { "/" }).number(edge.from).text(",").number(edge.to);
        if i64::from(edge.weight) != 10_i64.pow(graph.decimals.into()) {
            out.text(",").weight(edge.weight, graph.decimals);
        }
    }
    out.0
}
