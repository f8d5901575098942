//! Items begin in sets of their own, and each pair of a list joins two. How many sets are left?

use super::{GRAPH_LIMITS, MethodSpec, Problem, Tuned, dry_land, no_worst_grid, whole_number};
use crate::analysis::on_graph::torn_set;
use crate::analysis::proof::{ProofKind, on_graph};
use crate::engines::pairs::Pairs;
use crate::engines::union_find::Variant;
use crate::fast;
use crate::formats::read::Layout;

/// Each union of item 0 makes its set larger, and under quick-union its tree taller.
const CHAIN: &str = "graph:8;edges:0,1/0,2/0,3/0,4/0,5/0,6/0,7";

pub static PROBLEM: Problem = Problem {
    id: "connect",
    layout: Layout::Pairs,
    limits: GRAPH_LIMITS,
    methods: &[
        MethodSpec::correct("by-size", |grid| Box::new(Pairs::new(grid, Variant::Balanced))),
        MethodSpec::correct("by-rank", |grid| Box::new(Pairs::new(grid, Variant::ByRank))),
        MethodSpec::correct("no-compression", |grid| Box::new(Pairs::new(grid, Variant::BySizeAlone))),
        MethodSpec::slow("quick-find", |grid| Box::new(Pairs::new(grid, Variant::QuickFind)), CHAIN),
        MethodSpec::slow("quick-union", |grid| Box::new(Pairs::new(grid, Variant::FirstUnderSecond)), CHAIN),
        MethodSpec::wrong(
            "links-items",
            |grid| Box::new(Pairs::new(grid, Variant::LinksItems)),
            "graph:4;edges:0,1/2,3/0,2",
            torn_set,
        ),
    ],
    admit: |_| Ok(()),
    conclude: whole_number,
    worst: no_worst_grid,
    tuned: Tuned::AtOnce(|grid| (grid.len() - fast::joining_edges(grid.as_graph()).len()).try_into().ok()),
    proof_kind: ProofKind::OnGraph(on_graph::joining_edges),
    statement: None,
    ground: dry_land,
};
