//! The least total weight of edges that join every vertex of a graph.

use super::{GraphProblem, MethodSpec, Problem, Solution, unsliced};
use crate::analysis::on_graph::skipped_edge;
use crate::analysis::proof::on_graph;
use crate::engines::dijkstra::{self, GraphVariant};
use crate::engines::kruskal::SpanningTree;
use crate::fast;
use crate::formats::read::Layout;

pub static PROBLEM: Problem = Problem::on_graph(GraphProblem {
    id: "spanning-tree",
    layout: Layout::Undirected,
    has_negative_edges: false,
    methods: &[
        MethodSpec::on_graph("kruskal", |graph| Box::new(SpanningTree::new(graph))),
        MethodSpec::on_graph("prim", |graph| Box::new(dijkstra::on_graph(graph, GraphVariant::Prim))),
        MethodSpec::on_graph("skips-seen", |graph| Box::new(SpanningTree::skipping_seen(graph)))
            .wrong_on("graph:4;names:A,B,C,D;edges:0,1,1/2,3,2/1,2,3/0,3,4", skipped_edge),
    ],
    solution: Solution {
        solve: |graph| unsliced(graph, |graph| fast::spanning_tree(graph)),
        prove: on_graph::lightest_forest,
    },
});
