//! Every distance from the start of a weighted graph.

use super::{GRAPH_LIMITS, MethodSpec, Problem, Tuned, dry_land, no_worst_grid, score_or_unreachable};
use crate::analysis::on_graph::wrong_distance;
use crate::analysis::proof::{ProofKind, on_graph};
use crate::engines::bellman_ford::BellmanFord;
use crate::engines::dijkstra::{Dijkstra, Variant};
use crate::fast::Distances;
use crate::formats::read::Layout;

pub static PROBLEM: Problem = Problem {
    id: "distances",
    layout: Layout::Directed,
    limits: GRAPH_LIMITS,
    methods: &[
        MethodSpec::correct("dijkstra", |grid| Box::new(Dijkstra::on_graph(grid, Variant::Plain)))
            .wrong_on_negative_edges("graph:4;names:S,A,B,C;directed;edges:0,1,2/0,2,5/2,1,-4/1,3,3", wrong_distance),
        MethodSpec::correct("bellman-ford", |grid| Box::new(BellmanFord::new(grid))),
        MethodSpec::wrong(
            "bfs",
            |grid| Box::new(Dijkstra::on_graph(grid, Variant::OldestFirst)),
            "graph:4;names:S,A,B,C;directed;edges:0,3,9/0,1,1/1,2,2/2,3,1",
            wrong_distance,
        ),
        MethodSpec::wrong(
            "settle-on-push",
            |grid| Box::new(Dijkstra::on_graph(grid, Variant::SettleOnPush)),
            "graph:3;names:S,A,B;directed;edges:0,1,7/0,2,2/2,1,3",
            wrong_distance,
        ),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: no_worst_grid,
    tuned: Tuned::InSlices(|grid| {
        let mut search = Distances::new(grid);
        Box::new(move |effort| search.work(effort))
    }),
    proof_kind: ProofKind::OnGraph(on_graph::shortest_tree),
    statement: None,
    ground: dry_land,
};
