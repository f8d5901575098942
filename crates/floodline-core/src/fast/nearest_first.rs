//! Every distance from the start of a graph with no negative edge, by Dijkstra's search.
//!
//! In a large graph the time goes on waiting for memory. So each vertex's distance lies just before its edges, in one
//! array, and an edge leads straight to that place: looking at a vertex also fetches the edges that its turn will need.

use super::queue::RadixQueue;
use crate::grid::{Answer, Graph};

/// Distances count from here, so that their highest bit tells them from edges.
const ZERO: u64 = 1 << 63;
const UNREACHED: u64 = u64::MAX;

pub(crate) struct NearestFirst {
    decimals: u8,
    /// Each vertex's distance and then its edges, and one more distance at the end. An edge has its weight in the high
    /// half, and in the low half the place of the distance that it leads to.
    words: Vec<u64>,
    /// The place of each vertex's distance.
    places: Vec<u32>,
    queue: RadixQueue,
}

impl NearestFirst {
    pub fn new(graph: &Graph) -> Self {
        let mut places = vec![0; graph.vertices() as usize];
        each_arc(graph, |from, _, _| places[from] += 1);
        let mut total = 0;
        for place in &mut places {
            let arcs = std::mem::replace(place, total);
            total += 1 + arcs;
        }
        let mut words = vec![UNREACHED; total as usize + 1];
        let mut filled = places.clone();
        each_arc(graph, |from, to, weight| {
            filled[from] += 1;
            words[filled[from] as usize] = u64::from(weight) << 32 | u64::from(places[to]);
        });
        let start = places[graph.start as usize];
        words[start as usize] = ZERO;
        let mut queue = RadixQueue::new();
        queue.push(0, start);
        Self { decimals: graph.decimals, words, places, queue }
    }

    /// Follows about `effort` edges, and gives the answer once it is known.
    #[expect(clippy::cast_possible_truncation, reason = "the low half is a place")]
    pub fn work(&mut self, mut effort: u64) -> Option<Answer> {
        let words = &mut self.words[..];
        while let Some((distance, place)) = self.queue.pop(|_| true) {
            let carried = ZERO + distance;
            let mut slot = place as usize + 1;
            if words[place as usize] == carried {
                while let edge @ ..ZERO = words[slot] {
                    let offer = carried + (edge >> 32);
                    let known = &mut words[edge as u32 as usize];
                    if offer < *known {
                        *known = offer;
                        self.queue.push(offer - ZERO, edge as u32);
                    }
                    slot += 1;
                }
            }
            effort = effort.checked_sub(4 * (slot as u64 - u64::from(place)))?;
        }
        let distance = |&place: &u32| Some(words[place as usize]).filter(|&word| word != UNREACHED);
        let units = self.places.iter().map(|place| distance(place).map(|word| (word - ZERO).cast_signed())).collect();
        Some(Answer::Distances { units, decimals: self.decimals })
    }
}

/// Each edge, and again from its other end unless the graph is directed.
#[inline(always)]
fn each_arc(graph: &Graph, mut visit: impl FnMut(usize, usize, u32)) {
    for edge in graph.edges() {
        visit(edge.from as usize, edge.to as usize, edge.weight.cast_unsigned());
    }
    for edge in graph.edges().iter().filter(|_| !graph.is_directed()) {
        visit(edge.to as usize, edge.from as usize, edge.weight.cast_unsigned());
    }
}
