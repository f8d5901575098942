//! The edges of a graph that join two sets when they are taken in turn.

use crate::grid::{Answer, Graph, narrow};

/// In the order of the input.
pub(crate) fn joining_edges(graph: &Graph) -> Vec<u32> {
    joining(graph, 0..narrow(graph.edges().len()))
}

/// Lightest first, which makes them a minimum spanning forest.
pub(crate) fn lightest_forest(graph: &Graph) -> Vec<u32> {
    joining(graph, graph.edges_lightest_first())
}

pub(crate) fn spanning_tree(graph: &Graph) -> Answer {
    let forest = lightest_forest(graph);
    let units = forest.iter().map(|&edge| i64::from(graph.edges()[edge as usize].weight)).sum();
    if forest.len() + 1 == graph.vertices() as usize {
        Answer::Value { units, decimals: graph.decimals }
    } else {
        Answer::Unreachable
    }
}

pub(crate) fn count_sets(graph: &Graph) -> Answer {
    Answer::Value { units: (graph.vertices() - narrow(joining_edges(graph).len())).into(), decimals: 0 }
}

fn joining(graph: &Graph, order: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let mut parent: Vec<u32> = (0..graph.vertices()).collect();
    let joins = |&edge: &u32| {
        let edge = graph.edges()[edge as usize];
        let [a, b] = [edge.from, edge.to].map(|mut vertex| {
            // Halving each path is enough on its own for logarithmic time.
            while parent[vertex as usize] != vertex {
                parent[vertex as usize] = parent[parent[vertex as usize] as usize];
                vertex = parent[vertex as usize];
            }
            vertex
        });
        parent[a.max(b) as usize] = a.min(b);
        a != b
    };
    order.into_iter().filter(joins).collect()
}
