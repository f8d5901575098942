//! In what order does a search visit all that the start of a graph reaches? The smallest neighbour goes first.
//!
//! BFS and DFS each have one right order. The problem's own answer is that of BFS.

use super::{GraphProblem, MethodSpec, Problem, Solution, unsliced};
use crate::analysis::on_graph::{marked_early, misread_mark};
use crate::analysis::proof::on_graph::search_tree;
use crate::engines::traversal::{DepthFirst, Goal, Queueing, Variant};
use crate::fast::{breadth_first, depth_first};
use crate::formats::read::Layout;

const DEPTH_FIRST: Solution = Solution {
    solve: |graph| unsliced(graph, |graph| depth_first(graph).answer(graph)),
    prove: |graph| search_tree(graph, &depth_first(graph), true),
};

pub static PROBLEM: Problem = Problem::on_graph(GraphProblem {
    id: "traverse",
    layout: Layout::Links,
    has_negative_edges: false,
    methods: &[
        MethodSpec::on_graph("bfs", |graph| Box::new(Queueing::on(graph, Variant::Plain))),
        MethodSpec::on_graph("dfs", |graph| Box::new(DepthFirst::on(graph, Goal::Visit))).held_to(DEPTH_FIRST),
        MethodSpec::on_graph("mark-on-push", |graph| Box::new(Queueing::on(graph, Variant::Stack)))
            .held_to(DEPTH_FIRST)
            .wrong_on("graph:4;from:1;edges:0,1/0,2/1,2/1,3", marked_early),
        MethodSpec::on_graph("mark-on-pop", |graph| Box::new(Queueing::on(graph, Variant::MarksOnPop)))
            .wrong_on("graph:4;from:1;edges:0,1/0,2/1,3/2,3", misread_mark),
    ],
    solution: Solution {
        solve: |graph| unsliced(graph, |graph| breadth_first(graph).answer(graph)),
        prove: |graph| search_tree(graph, &breadth_first(graph), false),
    },
});
