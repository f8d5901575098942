//! Every distance from the start of a weighted graph.

use super::{GraphProblem, MethodSpec, Problem, Proviso, Solution};
use crate::analysis::on_graph::wrong_distance;
use crate::analysis::proof::on_graph;
use crate::engines::bellman_ford::BellmanFord;
use crate::engines::dijkstra::{self, GraphVariant};
use crate::fast::{Distances, NearestFirst};
use crate::formats::read::Layout;
use crate::generate::Trap;

const NEGATIVE_EDGE: &str = "graph:4;names:S,A,B,C;directed;edges:0,1,2/0,2,5/2,1,-4/1,3,3";

pub static PROBLEM: Problem = Problem::on_graph(GraphProblem {
    id: "distances",
    layout: Layout::Directed,
    has_negative_edges: false,
    methods: &[
        MethodSpec::on_graph("dijkstra", |graph| Box::new(dijkstra::on_graph(graph, GraphVariant::Plain)))
            .wrong_on_negative_edges(NEGATIVE_EDGE, wrong_distance),
        MethodSpec::on_graph("bellman-ford", |graph| Box::new(BellmanFord::new(graph))),
        MethodSpec::on_graph("keeps-stale", |graph| Box::new(dijkstra::on_graph(graph, GraphVariant::KeepsStale)))
            .wrong_on_negative_edges(NEGATIVE_EDGE, wrong_distance)
            .slow_on("graph:7;names:S,A,B,H,X,Y,Z;directed;at:0,0/0,300/0,600/500,300/1000,0/1000,300/1000,600;edges:0,3,9/0,1,1/1,3,6/1,2,1/2,3,3/3,4,5/3,5,6/3,6,7")
            .worst_on_graph(|edges| Trap::Stale.graph(edges, edges, (1, i32::MAX))),
        MethodSpec::on_graph("bfs", |graph| Box::new(dijkstra::on_graph(graph, GraphVariant::OldestFirst)))
            .wrong_on("graph:4;names:S,A,B,C;directed;edges:0,3,9/0,1,1/1,2,2/2,3,1", wrong_distance).unless(Proviso::EqualWeights),
        MethodSpec::on_graph("settle-on-push", |graph| Box::new(dijkstra::on_graph(graph, GraphVariant::SettleOnPush)))
            .wrong_on("graph:3;names:S,A,B;directed;edges:0,1,7/0,2,2/2,1,3", wrong_distance),
        MethodSpec::on_graph("last-edge", |graph| Box::new(dijkstra::on_graph(graph, GraphVariant::LastEdge)))
            .wrong_on("graph:3;names:S,A,B;directed;edges:0,1,2/1,2,3/0,1,7", wrong_distance),
    ],
    solution: Solution {
        solve: |graph| {
            if graph.has_negative_edge() {
                let mut search = Distances::new(graph);
                Box::new(move |effort| search.work(effort))
            } else {
                let mut search = NearestFirst::new(graph);
                Box::new(move |effort| search.work(effort))
            }
        },
        prove: on_graph::shortest_tree,
    },
});
