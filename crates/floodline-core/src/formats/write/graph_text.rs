//! A graph as text that the reader reads back. Its direction, its start and its places are not kept.

use super::{Style, Text};
use crate::formats::read::Layout;
use crate::grid::{Graph, Names, narrow};

pub(super) fn write(graph: &Graph, layout: Layout, style: Style) -> String {
    let is_pairs = layout == Layout::Pairs;
    // Weights that a problem does not heed are kept for the next, if there are any.
    let is_plain = graph.decimals == 0 && graph.edges.iter().all(|edge| edge.weight == 1);
    let has_weights = layout.is_weighted() || !(is_pairs || is_plain);
    let mut out = Text::default();
    // Numbers are written as the reader will count them.
    let names_first = graph.edges.iter().any(|edge| edge.from.min(edge.to) == 0);
    let first = u32::from(!(is_pairs || (graph.names == Names::From(0) && names_first)));
    let name = |out: &mut Text, vertex: u32| match &graph.names {
        Names::From(_) => _ = out.number(first + vertex),
        Names::Given(names) => {
            let name = &names[vertex as usize];
            let is_bare = style != Style::Leetcode
                && name.chars().all(char::is_alphanumeric)
                && !name.starts_with(char::is_numeric);
            let quote = if is_bare { "" } else { "\"" };
            out.text(quote).text(name).text(quote);
        }
    };
    let (gap, open, close) = match style {
        Style::Judge => (" ", "\n", ""),
        Style::Csv => (",", "\n", ""),
        Style::Leetcode => (",", ",[", "]"),
    };
    out.text(if style == Style::Leetcode { "n = " } else { "" }).number(graph.vertices);
    if style != Style::Leetcode && !is_pairs {
        out.text(gap).number(narrow(graph.edges.len()));
    }
    let head = out.0.len();
    if matches!(graph.names, Names::Given(_)) && !is_in_order_of_mention(graph) {
        for vertex in 0..graph.vertices {
            name(out.text(open), vertex);
            out.text(close);
        }
    }
    let mut queries = graph.queries.iter().filter(|_| is_pairs).peekable();
    for nth in 0..=narrow(graph.edges.len()) {
        while let Some(query) = queries.next_if(|query| query.after <= nth) {
            name(
                out.text(open).text(if style == Style::Leetcode { "\"find\"" } else { "find" }).text(gap),
                query.vertex,
            );
            out.text(close);
        }
        let Some(edge) = graph.edges.get(nth as usize) else { break };
        name(out.text(open), edge.from);
        name(out.text(gap), edge.to);
        if has_weights {
            out.text(gap).weight(edge.weight, graph.decimals);
        }
        out.text(close);
    }
    if style == Style::Leetcode {
        out.0.replace_range(head..out.0.len().min(head + 1), ", edges = [");
        out.text("]");
    }
    out.text("\n");
    out.0
}

fn is_in_order_of_mention(graph: &Graph) -> bool {
    let mut ends = graph.edges.iter().flat_map(|edge| [edge.from, edge.to]);
    let mentioned = ends.try_fold(0, |count, vertex| (vertex <= count).then_some(count.max(vertex + 1)));
    mentioned == Some(graph.vertices) && graph.queries.is_empty()
}
