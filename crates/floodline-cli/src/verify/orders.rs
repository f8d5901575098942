//! Proofs about the order of a graph's vertices. No search is run: each edge is held against the order and the tree.

use anyhow::{Context, Result, ensure};
use floodline_core::{Edge, Graph};

use super::board::Board;
use super::graphs::{arcs, chosen, weight_round};

fn all_arcs(graph: &Graph) -> impl Iterator<Item = Edge> {
    arcs(graph.edges().iter().copied(), graph.is_directed())
}

/// What the smaller of two vertices has less of: numbers go by value, and before other names.
fn size_of(graph: &Graph, vertex: u32) -> (usize, String, u32) {
    let name = graph.name(vertex);
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        let digits = name.trim_start_matches('0');
        (digits.len(), digits.into(), vertex)
    } else {
        (usize::MAX, name.to_lowercase(), vertex)
    }
}

fn check_answer(graph: &Graph, answer: &str, order: &[u32]) -> Result<()> {
    let stated = answer.split('"').enumerate().flat_map(|(nth, part)| match nth % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    });
    ensure!(stated.eq(order.iter().map(|&vertex| graph.name(vertex))), "it does not give the order in the answer");
    Ok(())
}

/// A search tree. Vertices are called by their places in its order.
struct Tree {
    order: Vec<u32>,
    /// The root is its own.
    parents: Vec<usize>,
    sizes: Vec<(usize, String, u32)>,
    /// Every edge that leaves a vertex of the tree.
    arcs: Vec<(usize, usize)>,
}

impl Tree {
    /// Each edge must lead from a listed vertex to the next new one, and no edge of the graph to any that is left out.
    fn new(board: &Board, graph: &Graph, answer: &str, edges: &[usize]) -> Result<Self> {
        let mut places = vec![None; board.cols];
        places[board.start] = Some(0);
        let mut order = vec![u32::try_from(board.start)?];
        let mut parents = vec![0];
        for edge in chosen(graph, edges)? {
            let leads_out =
                |arc: Edge| places[arc.from as usize].filter(|_| places[arc.to as usize].is_none()).zip(Some(arc.to));
            let (parent, vertex) = arcs([edge].into_iter(), graph.is_directed())
                .find_map(leads_out)
                .context("its edges do not grow a tree from the start")?;
            places[vertex as usize] = Some(order.len());
            order.push(vertex);
            parents.push(parent);
        }
        check_answer(graph, answer, &order)?;
        let by_places = |arc: Edge| {
            let from = places[arc.from as usize]?;
            let to = places[arc.to as usize].with_context(|| format!("{} is left out", graph.name(arc.to)));
            Some(to.map(|to| (from, to)))
        };
        let arcs = all_arcs(graph).filter_map(by_places).collect::<Result<_>>()?;
        let sizes = order.iter().map(|&vertex| size_of(graph, vertex)).collect();
        Ok(Self { order, parents, sizes, arcs })
    }

    fn name(&self, graph: &Graph, place: usize) -> String {
        graph.name(self.order[place])
    }
}

/// Each vertex's parent is the earliest with an edge to it, and vertices go by their parents and then by their names.
pub fn breadth_first(board: &Board, graph: &Graph, answer: &str, edges: &[usize]) -> Result<()> {
    let tree = Tree::new(board, graph, answer, edges)?;
    for &(from, to) in &tree.arcs {
        ensure!(tree.parents[to] <= from, "{} finds {} sooner", tree.name(graph, from), tree.name(graph, to));
    }
    let key = |place: usize| (tree.parents[place], &tree.sizes[place]);
    for place in 2..tree.order.len() {
        ensure!(key(place - 1) < key(place), "{} comes too late", tree.name(graph, place));
    }
    Ok(())
}

/// Each subtree is listed in one piece, children go by their names, and a neighbour that is passed by has been listed.
pub fn depth_first(board: &Board, graph: &Graph, answer: &str, edges: &[usize]) -> Result<()> {
    let tree = Tree::new(board, graph, answer, edges)?;
    let count = tree.order.len();
    let mut children = vec![Vec::new(); count];
    // The first place after each subtree.
    let mut ends = vec![count; count];
    let mut route = vec![0];
    for place in 1..count {
        let parent = tree.parents[place];
        while let Some(left) = route.pop_if(|last| *last != parent) {
            ends[left] = place;
        }
        let is_in_turn = children[parent].last().is_none_or(|&elder: &usize| tree.sizes[elder] < tree.sizes[place]);
        ensure!(!route.is_empty() && is_in_turn, "{} comes too late", tree.name(graph, place));
        children[parent].push(place);
        route.push(place);
    }
    for &(from, to) in &tree.arcs {
        let next = children[from].partition_point(|&child| tree.sizes[child] <= tree.sizes[to]);
        let passed_at = children[from].get(next).copied().unwrap_or(ends[from]);
        ensure!(to < passed_at, "{} passes {} by while it is new", tree.name(graph, from), tree.name(graph, to));
    }
    Ok(())
}

/// Any order will do in which each vertex comes once, and every edge runs forwards.
pub fn topological(graph: &Graph, answer: &str, order: &[u32]) -> Result<()> {
    let mut places = vec![None; graph.vertices() as usize];
    for (place, &vertex) in order.iter().enumerate() {
        *places.get_mut(vertex as usize).with_context(|| format!("there is no vertex {vertex}"))? = Some(place);
    }
    ensure!(order.len() == places.len() && !places.contains(&None), "it does not list each vertex once");
    check_answer(graph, answer, order)?;
    for Edge { from, to, .. } in all_arcs(graph) {
        let is_forwards = places[from as usize] < places[to as usize];
        ensure!(is_forwards, "the edge from {} to {} does not run forwards", graph.name(from), graph.name(to));
    }
    Ok(())
}

pub fn cycle(graph: &Graph, answer: &str, first: u32, edges: &[usize]) -> Result<()> {
    ensure!(answer == "cycle", "a cycle does not prove {answer:?}");
    weight_round(graph, first, edges).map(drop)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use floodline_core::{Problem, Shape};

    use super::*;

    /// Every list of edges that grows a tree from the start, with the order that it gives.
    fn each_tree(graph: &Graph, order: &mut Vec<u32>, edges: &mut Vec<usize>, visit: &mut dyn FnMut(&[u32], &[usize])) {
        visit(order, edges);
        for (nth, &edge) in graph.edges().iter().enumerate() {
            for arc in arcs([edge].into_iter(), graph.is_directed()) {
                if order.contains(&arc.from) && !order.contains(&arc.to) {
                    order.push(arc.to);
                    edges.push(nth);
                    each_tree(graph, order, edges, visit);
                    order.pop();
                    edges.pop();
                }
            }
        }
    }

    #[test]
    fn of_all_trees_only_those_that_give_the_right_order_pass() {
        type Check = fn(&Board, &Graph, &str, &[usize]) -> Result<()>;
        let traverse = Problem::find("traverse").unwrap();
        for seed in 0..24 {
            let maker = Problem::find(if seed % 2 == 0 { "traverse" } else { "distances" }).unwrap();
            let grid = Arc::new(maker.generate(Shape::Noise, 5, 7, seed).unwrap());
            let graph = grid.graph().unwrap();
            let board = Board::new(traverse, &grid);
            for (method, check) in [("bfs", breadth_first as Check), ("dfs", depth_first)] {
                let mut passed = Vec::new();
                each_tree(graph, &mut vec![0], &mut Vec::new(), &mut |order, edges| {
                    let answer = order.iter().map(|&vertex| graph.name(vertex)).collect::<Vec<_>>().join(" ");
                    passed.extend(check(&board, graph, &answer, edges).ok().map(|()| answer));
                });
                passed.dedup();
                assert_eq!(passed, [traverse.method(method).unwrap().solve(&grid).unwrap().to_string()], "{seed}");
            }
        }
    }
}
