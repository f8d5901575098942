//! Graphs on which programs that are right on small inputs go wrong, or take too long.

use super::Rng;
use crate::grid::{Edge, Graph};

/// A kind of large graph. In all but [`Trap::Lonely`], the first vertex reaches every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trap {
    /// Many ever lighter edges to one vertex, and as many on from it. Each leaves a stale entry in a heap.
    Stale,
    /// One path of the heaviest edges. Recursion goes deep, sums overflow, and careless unions make one tall tree.
    Chain,
    /// The same with its edges listed from the far end, which takes Bellman-Ford the most rounds.
    BackwardChain,
    /// Every edge leaves the first vertex.
    Star,
    /// Pairs of vertices, each joined to both of the next pair. The routes double at every step.
    Diamonds,
    /// A tree, and then edges at random.
    Dense,
    /// One ring, gone round again and again by the lightest edges. If those are negative, sums overflow.
    Rings,
    /// One edge, and vertices that have none. A matrix has no room for them.
    Lonely,
}

impl Trap {
    /// Every trap.
    pub const ALL: &[Self] = &[
        Self::Stale,
        Self::Chain,
        Self::BackwardChain,
        Self::Star,
        Self::Diamonds,
        Self::Dense,
        Self::Rings,
        Self::Lonely,
    ];

    /// With at most so many vertices and edges, whose weights lie in this range.
    pub(crate) fn graph(self, most_vertices: u32, most_edges: u32, (lightest, heaviest): (i32, i32)) -> Graph {
        let rng = &mut Rng::new(1);
        let vertices = match self {
            Self::Lonely => most_vertices,
            Self::Stale | Self::Diamonds => most_vertices.min(most_edges / 2 + 1),
            _ => most_vertices.min(most_edges + 1),
        };
        // Negative edges at random make a cycle at once, and leave nothing else to go wrong.
        let light = lightest.max(0);
        let edge = |from, to, weight| Edge { from, to, weight };
        let chain = (1..vertices).map(|to| edge(to - 1, to, heaviest));
        let edges: Vec<_> = match self {
            _ if vertices == 1 => Vec::new(),
            Self::Chain => chain.collect(),
            Self::BackwardChain => chain.rev().collect(),
            Self::Star => (1..vertices).map(|to| edge(0, to, rng.between(light, heaviest))).collect(),
            Self::Stale => {
                let inward = (most_edges / 2).min(heaviest.abs_diff(light) + 1);
                let falling = (0..inward).map(|nth| edge(0, 1, heaviest.saturating_sub_unsigned(nth)));
                let spoke = |nth: u32| edge(1, (2 + nth % (vertices - 2).max(1)).min(vertices - 1), heaviest);
                falling.chain((0..most_edges - inward).map(spoke)).collect()
            }
            Self::Diamonds => {
                let pair_before = |to: u32| ((to - 1) / 2 * 2).saturating_sub(1)..=(to - 1) / 2 * 2;
                (1..vertices).flat_map(|to| pair_before(to).map(move |from| edge(from, to, light.max(1)))).collect()
            }
            Self::Dense => {
                let random = |nth: u32| {
                    let is_tree = nth + 1 < vertices;
                    let to = if is_tree { nth + 1 } else { rng.below(vertices) };
                    edge(rng.below(if is_tree { to } else { vertices }), to, rng.between(light, heaviest))
                };
                (0..most_edges).map(random).collect()
            }
            Self::Rings => (0..most_edges).map(|nth| edge(nth % vertices, (nth + 1) % vertices, lightest)).collect(),
            Self::Lonely => vec![edge(0, vertices - 1, heaviest)],
        };
        Graph::new(vertices, edges, true)
    }
}
