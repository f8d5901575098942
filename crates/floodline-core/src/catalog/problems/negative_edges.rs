//! Every distance from the start of a graph whose edges may be negative. Here Dijkstra is the slip.

use super::{GraphProblem, MethodSpec, Problem, Solution};
use crate::analysis::on_graph::wrong_distance;
use crate::analysis::proof::on_graph;
use crate::engines::bellman_ford::BellmanFord;
use crate::engines::dijkstra::{self, GraphVariant};
use crate::fast::Distances;
use crate::formats::read::Layout;

pub static PROBLEM: Problem = Problem::on_graph(GraphProblem {
    id: "negative-edges",
    layout: Layout::Directed,
    has_negative_edges: true,
    methods: &[
        MethodSpec::on_graph("bellman-ford", |graph| Box::new(BellmanFord::new(graph))),
        MethodSpec::on_graph("dijkstra", |graph| Box::new(dijkstra::on_graph(graph, GraphVariant::Plain)))
            .wrong_on("graph:4;names:S,A,B,C;directed;edges:0,1,2/0,2,5/2,1,-4/1,3,3", wrong_distance),
    ],
    solution: Solution {
        solve: |graph| {
            let mut search = Distances::new(graph);
            Box::new(move |effort| search.work(effort))
        },
        prove: on_graph::shortest_tree,
    },
});
