//! An order of all the vertices of a graph in which every edge runs forwards, or else a cycle.
//!
//! There are often many such orders, and each method has its own. The problem's own answer is Kahn's.

use super::{GraphProblem, MethodSpec, Problem, Solution, unsliced};
use crate::analysis::on_graph::misread_mark;
use crate::analysis::proof::on_graph::order_or_cycle;
use crate::engines::traversal::{DepthFirst, Goal, Kahn};
use crate::fast::{finished_last, freed_first};
use crate::formats::read::Layout;

const DEPTH_FIRST: Solution = Solution {
    solve: |graph| unsliced(graph, |graph| finished_last(graph).answer(graph)),
    prove: |graph| order_or_cycle(graph, &finished_last(graph)),
};

pub static PROBLEM: Problem = Problem::on_graph(GraphProblem {
    id: "order",
    layout: Layout::Arcs,
    has_negative_edges: false,
    methods: &[
        MethodSpec::on_graph("kahn", |graph| Box::new(Kahn::on(graph))),
        MethodSpec::on_graph("dfs", |graph| Box::new(DepthFirst::on(graph, Goal::Sort))).held_to(DEPTH_FIRST),
        MethodSpec::on_graph("seen-is-cycle", |graph| Box::new(DepthFirst::on(graph, Goal::SortWithTwoColours)))
            .held_to(DEPTH_FIRST)
            .wrong_on("graph:4;names:A,B,C,D;directed;edges:0,1/0,2/1,3/2,3", misread_mark),
    ],
    solution: Solution {
        solve: |graph| unsliced(graph, |graph| freed_first(graph).answer(graph)),
        prove: |graph| order_or_cycle(graph, &freed_first(graph)),
    },
});
