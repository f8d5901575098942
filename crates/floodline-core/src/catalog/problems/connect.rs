//! Items begin in sets of their own, and each pair of a list joins two. How many sets are left?

use super::{GraphProblem, MethodSpec, Problem, Solution, unsliced};
use crate::analysis::on_graph::torn_set;
use crate::analysis::proof::on_graph;
use crate::engines::pairs::Pairs;
use crate::engines::union_find::Variant;
use crate::fast;
use crate::formats::read::Layout;

/// Each union of item 0 makes its set larger, and under quick-union its tree taller.
const CHAIN: &str = "graph:8;edges:0,1/0,2/0,3/0,4/0,5/0,6/0,7";

pub static PROBLEM: Problem = Problem::on_graph(GraphProblem {
    id: "connect",
    layout: Layout::Pairs,
    has_negative_edges: false,
    methods: &[
        MethodSpec::on_graph("by-size", |graph| Box::new(Pairs::new(graph, Variant::Balanced))),
        MethodSpec::on_graph("by-rank", |graph| Box::new(Pairs::new(graph, Variant::ByRank))),
        MethodSpec::on_graph("no-compression", |graph| Box::new(Pairs::new(graph, Variant::BySizeAlone))),
        MethodSpec::on_graph("quick-find", |graph| Box::new(Pairs::new(graph, Variant::QuickFind))).slow_on(CHAIN),
        MethodSpec::on_graph("quick-union", |graph| Box::new(Pairs::new(graph, Variant::FirstUnderSecond)))
            .slow_on(CHAIN),
        MethodSpec::on_graph("links-items", |graph| Box::new(Pairs::new(graph, Variant::LinksItems)))
            .wrong_on("graph:4;edges:0,1/2,3/0,2", torn_set),
    ],
    solution: Solution {
        solve: |graph| unsliced(graph, |graph| fast::count_sets(graph)),
        prove: on_graph::joining_edges,
    },
});
