//! Proofs about graphs: a forest of their edges, or a negative cycle.

use anyhow::{Context, Result, ensure};
use floodline_core::{Edge, Graph};

use super::board::Board;

/// The edges in both directions, unless they run one way.
pub fn arcs(edges: impl Iterator<Item = Edge>, is_directed: bool) -> impl Iterator<Item = Edge> {
    edges.flat_map(move |edge| {
        [edge, Edge { from: edge.to, to: edge.from, ..edge }].into_iter().take(2 - usize::from(is_directed))
    })
}

pub fn chosen(graph: &Graph, places: &[usize]) -> Result<Vec<Edge>> {
    places
        .iter()
        .map(|&nth| graph.edges().get(nth).copied().with_context(|| format!("there is no edge {nth}")))
        .collect()
}

/// The weight of the first route that is found to each vertex along these edges.
fn walk(board: &Board, graph: &Graph, edges: &[Edge]) -> Vec<Option<i128>> {
    let mut leaving = vec![Vec::new(); board.cols];
    arcs(edges.iter().copied(), graph.is_directed()).for_each(|arc| leaving[arc.from as usize].push(arc));
    let (mut sums, mut stack) = (vec![None; board.cols], vec![(board.start, 0)]);
    while let Some((vertex, sum)) = stack.pop() {
        if sums[vertex].is_none() {
            sums[vertex] = Some(sum);
            stack.extend(leaving[vertex].iter().map(|arc| (arc.to as usize, sum + i128::from(arc.weight))));
        }
    }
    sums
}

/// The forest has a route of each distance, and no edge of the graph leads anywhere for less.
pub fn distances(board: &Board, graph: &Graph, answer: &str, forest: &[usize]) -> Result<()> {
    let sums = walk(board, graph, &chosen(graph, forest)?);
    let stated = answer.split(' ').map(|word| (word != "unreachable").then(|| board.units(word)).transpose());
    ensure!(stated.collect::<Result<Vec<_>>>()? == sums, "its edges do not give the distances in the answer");
    for Edge { from, to, weight } in arcs(graph.edges().iter().copied(), graph.is_directed()) {
        let offer = sums[from as usize].map(|sum| sum + i128::from(weight));
        let is_no_better = offer.is_none_or(|offer| sums[to as usize].is_some_and(|held| held <= offer));
        ensure!(is_no_better, "the edge from {} to {} gives a shorter route", graph.name(from), graph.name(to));
    }
    Ok(())
}

pub fn cycle(board: &Board, graph: &Graph, answer: &str, first: u32, cycle: &[usize]) -> Result<()> {
    ensure!(answer == "negative-cycle", "a cycle does not prove {answer:?}");
    ensure!(
        matches!(walk(board, graph, graph.edges()).get(first as usize), Some(Some(_))),
        "the start does not lead to it"
    );
    ensure!(weight_round(graph, first, cycle)? < 0, "it is no cycle of negative weight");
    Ok(())
}

/// The weight of edges that lead from `first` back to it.
pub fn weight_round(graph: &Graph, first: u32, cycle: &[usize]) -> Result<i128> {
    let (mut at, mut sum) = (first, 0);
    for edge in chosen(graph, cycle)? {
        let arc = arcs([edge].into_iter(), graph.is_directed()).find(|arc| arc.from == at);
        (at, sum) = (arc.context("its edges do not follow each other")?.to, sum + i128::from(edge.weight));
    }
    ensure!(at == first && !cycle.is_empty(), "its edges do not come round");
    Ok(sum)
}

/// The forest has no cycle, and joins the ends of every edge; if it `is_lightest`, by edges that are no heavier.
pub fn forest(board: &Board, graph: &Graph, answer: &str, forest: &[usize], is_lightest: bool) -> Result<()> {
    let kept = chosen(graph, forest)?;
    let mut all: Vec<_> =
        kept.iter().map(|edge| (edge, false)).chain(graph.edges().iter().map(|edge| (edge, true))).collect();
    all.sort_by_key(|&(edge, is_tested)| (if is_lightest { edge.weight } else { 0 }, is_tested));
    // Each tree lists its vertices, and the smaller of two is renamed.
    let mut tree_of: Vec<usize> = (0..board.cols).collect();
    let mut members: Vec<_> = (0..board.cols).map(|vertex| vec![vertex]).collect();
    for (edge, is_tested) in all {
        let mut ends = [edge.from, edge.to].map(|end| tree_of[end as usize]);
        let fault = if is_tested { "is better than its own between" } else { "closes a cycle between" };
        ensure!(
            (ends[0] == ends[1]) == is_tested,
            "an edge {fault} {} and {}",
            graph.name(edge.from),
            graph.name(edge.to)
        );
        if !is_tested {
            ends.sort_by_key(|&tree| members[tree].len());
            let moved = std::mem::take(&mut members[ends[0]]);
            for &vertex in &moved {
                tree_of[vertex] = ends[1];
            }
            members[ends[1]].extend(moved);
        }
    }
    let trees = board.cols - kept.len();
    let is_proved = match (is_lightest, trees) {
        (false, _) => answer == trees.to_string(),
        (true, 1) => board.units(answer)? == kept.iter().map(|edge| i128::from(edge.weight)).sum(),
        (true, _) => answer == "unreachable",
    };
    ensure!(is_proved, "its edges do not give the answer {answer:?}");
    Ok(())
}
