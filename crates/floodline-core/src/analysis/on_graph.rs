//! First mistakes and shrinking, for the methods on graphs.

use std::sync::Arc;

use super::mistake::{Audit, Fault, inspector, watch, watch_once_ready};
use super::shrink::Fails;
use crate::fast::{self, BOTTOMLESS, Distances};
use crate::grid::{Cell, Graph, Node};
use crate::trace::{Event, Followed, Relaxed, Run};

/// Shrinking solves the graph again for each try, so it gives up after about so many vertices and edges in all.
const SHRINKING_EFFORT: usize = 40_000_000;

/// For a search that takes a distance as final too early, or loses an edge. Most lost edges are no use, and are let go.
pub(crate) fn wrong_distance(run: Run, graph: Arc<Graph>) -> Audit {
    watch_once_ready(run, async move {
        let solved = Distances::solving(&graph).await;
        inspector(move |run, event| {
            let (cell, claimed) = match event {
                Event::Overwrite { from, to, weight, kept } if weight < kept => {
                    let units = graph.edges()[run.scene().edge_in_hand()? as usize].weight;
                    let distance = |cell| solved.dist[Graph::vertex_at(cell) as usize].filter(|&it| it != BOTTOMLESS);
                    let is_taken = |&(other, cell): &(Cell, Cell)| {
                        cell != other
                            && cell != Graph::cell(graph.start)
                            && distance(other).is_some_and(|carried| distance(cell) == Some(carried + i64::from(units)))
                    };
                    let ways = [(from, to), (to, from)].into_iter().take(if graph.is_directed() { 1 } else { 2 });
                    return ways
                        .filter(is_taken)
                        .map(|(other, cell)| Fault::LostEdge { cell, other, weight, kept })
                        .next();
                }
                Event::Relax { to, old: Some(old), outcome: Relaxed::Refused, .. } => (to, old),
                Event::Pop { cell, value, .. } => (cell, value),
                _ => return None,
            };
            let truth = match solved.dist[Graph::vertex_at(cell) as usize]? {
                BOTTOMLESS => return Some(Fault::Bottomless { cell, claimed }),
                units => graph.number(units),
            };
            (claimed != truth).then_some(Fault::WrongValue { cell, claimed: Some(claimed), truth })
        })
    })
}

/// For Kruskal that takes two ends which it has seen to be joined.
pub(crate) fn skipped_edge(run: Run, _: Arc<Graph>) -> Audit {
    watch(run, |run, event| {
        let Event::Seen { a: Node::Cell(cell), b: Node::Cell(other), is_skipped: true } = event else { return None };
        (run.scene().mark(cell).group != run.scene().mark(other).group).then_some(Fault::SkippedEdge { cell, other })
    })
}

/// For a union that moves an item and not its root.
pub(crate) fn torn_set(run: Run, _: Arc<Graph>) -> Audit {
    watch(run, |_, event| match event {
        Event::Graft { child: Node::Cell(cell), old: Some(Node::Cell(other)), .. } => Some(Fault::Torn { cell, other }),
        _ => None,
    })
}

/// For a stack that marks on pushing. If each vertex gets its true parent, the order is right too.
pub(crate) fn marked_early(run: Run, graph: Arc<Graph>) -> Audit {
    watch_once_ready(run, async move {
        let tree = fast::depth_first(&graph).tree;
        inspector(move |_, event| {
            let Event::Follow { from, to, outcome: Followed::New } = event else { return None };
            let other = Graph::cell(tree.parent(&graph, Graph::vertex_at(to))?);
            (other != from).then_some(Fault::MarkedEarly { cell: to, other })
        })
    })
}

/// For a search whose own steps say where it slips.
pub(crate) fn misread_mark(run: Run, _: Arc<Graph>) -> Audit {
    watch(run, |_, event| match event {
        Event::Follow { to, outcome: Followed::QueuedAgain, .. } => Some(Fault::QueuedTwice { cell: to }),
        Event::Follow { from, to, outcome: Followed::TakenForCycle } => Some(Fault::NoCycle { cell: to, other: from }),
        _ => None,
    })
}

/// A part of a graph that still `fails`. Runs of vertices and of edges are taken out, the longest first.
pub(crate) async fn shrinking(graph: &Graph, fails: Fails<'_>) -> Graph {
    let mut best = graph.clone();
    let mut effort = 0;
    let size = |graph: &Graph| graph.vertices() as usize + graph.edges().len();
    let mut length = size(graph).next_power_of_two() / 2;
    while length > 0 {
        let before = size(&best);
        for takes_vertices in [true, false] {
            let mut first = 0;
            while first < if takes_vertices { best.vertices() as usize } else { best.edges().len() } {
                effort += size(&best);
                if effort > SHRINKING_EFFORT {
                    return best;
                }
                let is_taken = |place: u32| (first..first + length).contains(&(place as usize));
                let smaller = if takes_vertices {
                    best.without(&is_taken, &|_| false)
                } else {
                    best.without(&|_| false, &is_taken)
                };
                match smaller {
                    Ok(smaller)
                        if let Ok(grid) = smaller.clone().into_grid()
                            && fails(&grid).await =>
                    {
                        best = smaller;
                    }
                    _ => first += length,
                }
            }
        }
        if length > 1 || size(&best) == before {
            length /= 2;
        }
    }
    Graph { queries: Vec::new(), ..best }
}
