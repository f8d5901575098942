//! The least total weight of edges that join every vertex of a graph.

use std::sync::Arc;

use super::{GRAPH_LIMITS, MethodSpec, Problem, Tuned, dry_land, no_worst_grid, score_or_unreachable};
use crate::analysis::on_graph::skipped_edge;
use crate::analysis::proof::{ProofKind, on_graph};
use crate::engines::dijkstra::{self, Dijkstra};
use crate::engines::kruskal::{Kruskal, Variant};
use crate::fast;
use crate::formats::read::Layout;

pub static PROBLEM: Problem = Problem {
    id: "spanning-tree",
    layout: Layout::Undirected,
    limits: GRAPH_LIMITS,
    methods: &[
        MethodSpec::correct("kruskal", |grid| Box::new(Kruskal::on_graph(grid, Variant::BothWays))),
        MethodSpec::correct("prim", |grid| Box::new(Dijkstra::on_graph(grid, dijkstra::Variant::Prim))),
        MethodSpec::wrong(
            "skips-seen",
            |grid| Box::new(Kruskal::on_graph(grid, Variant::SkipsSeen)),
            "graph:4;names:A,B,C,D;edges:0,1,1/2,3,2/1,2,3/0,3,4",
            skipped_edge,
        ),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: no_worst_grid,
    tuned: Tuned::InSlices(|grid| {
        let grid = Arc::clone(grid);
        Box::new(move |_| Some(fast::spanning_tree(&grid)))
    }),
    proof_kind: ProofKind::OnGraph(on_graph::lightest_forest),
    statement: None,
    ground: dry_land,
};
