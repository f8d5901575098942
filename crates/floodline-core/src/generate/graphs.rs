//! Seeded graphs, connected wherever they have the edges for that.

use super::{Rng, Shape};
use crate::formats::read::Layout;
use crate::grid::{Edge, Graph, Grid, GridError, Names};

const HEAVIEST: i32 = 20;

pub(crate) fn graph(layout: Layout, shape: Shape, vertices: u32, edges: u32, seed: u32) -> Result<Grid, GridError> {
    if vertices == 0 || vertices.max(edges) > Graph::MAX_SIZE {
        return Err(GridError::BadGraph);
    }
    if matches!(layout, Layout::Links | Layout::Arcs) {
        return unweighted(layout == Layout::Arcs, shape, vertices, edges, &mut Rng::new(seed));
    }
    let (rng, is_pairs) = (&mut Rng::new(seed), layout == Layout::Pairs);
    // Edges between near numbers make a graph that can be drawn with few crossings.
    let reach = if shape == Shape::Noise { vertices } else { vertices.isqrt() + 1 };
    let edge = |nth: u32| {
        let is_first_tree = nth + 1 < vertices;
        let to =
            if is_first_tree && (!is_pairs || shape == Shape::Worst) { nth + 1 } else { 1 + rng.below(vertices - 1) };
        let (from, to) = match shape {
            _ if vertices == 1 => (0, 0),
            // One long chain under quick-union, and a path that Bellman-Ford meets from its far end.
            Shape::Worst if is_pairs => (0, to),
            Shape::Worst if is_first_tree => (vertices - to - 1, vertices - to),
            _ => (to - 1 - rng.below(reach.min(to)), to),
        };
        let (from, to) =
            if !is_first_tree && (shape == Shape::Worst || rng.below(2) == 0) { (to, from) } else { (from, to) };
        Edge { from, to, weight: if is_pairs { 1 } else { rng.between(1, HEAVIEST) } }
    };
    let graph = Graph::new(vertices, (0..edges).map(edge).collect(), layout == Layout::Directed);
    Graph { names: Names::From((!is_pairs).into()), ..graph }.into_grid()
}

/// Its edges all run forwards in a hidden order, so with a direction it has no cycle. The worst begins with one path
/// through every vertex, which is as deep as DFS can go.
fn unweighted(is_directed: bool, shape: Shape, vertices: u32, edges: u32, rng: &mut Rng) -> Result<Grid, GridError> {
    let mut hidden: Vec<u32> = (0..vertices).collect();
    if is_directed && shape != Shape::Worst {
        for place in 1..vertices {
            hidden.swap(place as usize, rng.below(place + 1) as usize);
        }
    }
    let reach = if shape == Shape::Noise { vertices } else { vertices.isqrt() + 1 };
    let edge = |nth: u32| {
        let is_first_tree = nth + 1 < vertices;
        let to = if is_first_tree { nth + 1 } else { (1 + rng.below(vertices - 1)).min(vertices - 1) };
        let back = if is_first_tree && shape == Shape::Worst { 1 } else { 1 + rng.below(reach.min(to)) };
        Edge { from: hidden[to.saturating_sub(back) as usize], to: hidden[to as usize], weight: 1 }
    };
    let graph = Graph::new(vertices, (0..edges).map(edge).collect(), is_directed);
    Graph { names: Names::From(1), ..graph }.into_grid()
}
