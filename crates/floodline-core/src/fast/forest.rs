//! The edges of a graph that join two sets when they are taken in turn.
//!
//! A plain find waits for memory at each hop, and cannot foresee which hop is its last. So a batch of edges first takes
//! a few hops with no branch, and all those waits overlap. Edges whose ends meet at the first hop are dropped, and the
//! others nearly always arrive at their roots.

use crate::grid::{Answer, Edge, Graph, narrow};

const BATCH: usize = 256;
/// The hops with no branch that follow the first.
const HOPS: usize = 2;

/// In the order of the input.
pub(crate) fn joining_edges(graph: &Graph) -> Vec<u32> {
    let mut joining = Vec::new();
    join(graph, |nth| nth, |edge| joining.push(narrow(edge)));
    joining
}

/// Lightest first, which makes them a minimum spanning forest.
pub(crate) fn lightest_forest(graph: &Graph) -> Vec<u32> {
    let order = graph.edges_lightest_first();
    let mut joining = Vec::new();
    join(graph, |nth| order[nth] as usize, |edge| joining.push(narrow(edge)));
    joining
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
    Answer::Value { units: join(graph, |nth| nth, |_| {}).into(), decimals: 0 }
}

/// Takes the edges in an `order`, calls `on_join` with each that joins two sets, and gives the number of sets left.
fn join(graph: &Graph, order: impl Fn(usize) -> usize, mut on_join: impl FnMut(usize)) -> u32 {
    let edges = graph.edges();
    let mut sets = graph.vertices();
    let parent = &mut (0..sets).collect::<Vec<_>>()[..];
    let mut ends = [[0; 2]; BATCH];
    let mut apart = [0; BATCH];
    for first in (0..edges.len()).step_by(BATCH) {
        let ends = &mut ends[..BATCH.min(edges.len() - first)];
        for (nth, pair) in ends.iter_mut().enumerate() {
            let Edge { from, to, .. } = edges[order(first + nth)];
            *pair = [from, to];
        }
        for end in ends.as_flattened_mut() {
            *end = parent[*end as usize];
        }
        let mut len = 0;
        for (nth, pair) in ends.iter().enumerate() {
            apart[len % BATCH] = nth;
            len += usize::from(pair[0] != pair[1]);
        }
        for _ in 0..HOPS {
            for &nth in &apart[..len] {
                ends[nth] = ends[nth].map(|end| parent[end as usize]);
            }
        }
        for &nth in &apart[..len] {
            let [a, b] = ends[nth].map(|mut vertex| {
                // Halving each path is enough on its own for logarithmic time.
                while parent[vertex as usize] != vertex {
                    parent[vertex as usize] = parent[parent[vertex as usize] as usize];
                    vertex = parent[vertex as usize];
                }
                vertex
            });
            let root = a.min(b);
            parent[a.max(b) as usize] = root;
            let edge = order(first + nth);
            parent[edges[edge].from as usize] = root;
            parent[edges[edge].to as usize] = root;
            if a != b {
                sets -= 1;
                on_join(edge);
            }
        }
        if sets == 1 {
            break;
        }
    }
    sets
}
