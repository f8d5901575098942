//! The strongly connected components that the start of a graph reaches, by Tarjan's search with no recursion.

use std::ops::Range;

use crate::grid::narrow;
use crate::space::Adjacency;

const NONE: u32 = u32::MAX;

pub(super) struct Components {
    /// The vertices of one component after another. No edge leads to a later one, so the start's is last.
    members: Vec<u32>,
    /// Where each vertex's component begins among the members, which also names it.
    beginnings: Vec<u32>,
}

/// An open call of the search.
struct Call {
    vertex: u32,
    slots: Range<u32>,
    /// The lowest place on the stack that an edge from its subtree leads to.
    lowest: u32,
}

impl Components {
    pub fn new(adjacency: &Adjacency, start: u32) -> Self {
        let vertices = adjacency.vertices() as usize;
        let mut components = Self { members: Vec::new(), beginnings: vec![NONE; vertices] };
        // The vertices that have no component yet, and the place that each was given among them.
        let mut stack = vec![start];
        let mut places = vec![NONE; vertices];
        places[start as usize] = 0;
        let mut calls = vec![Call { vertex: start, slots: adjacency.slots(start), lowest: 0 }];
        while let Some(call) = calls.last_mut() {
            if let Some(slot) = call.slots.next() {
                let to = adjacency.at(slot).to;
                if places[to as usize] == NONE {
                    places[to as usize] = narrow(stack.len());
                    stack.push(to);
                    calls.push(Call { vertex: to, slots: adjacency.slots(to), lowest: places[to as usize] });
                } else if components.beginnings[to as usize] == NONE {
                    call.lowest = call.lowest.min(places[to as usize]);
                }
                continue;
            }
            let lowest = call.lowest;
            if lowest == places[call.vertex as usize] {
                components.add(stack.drain(lowest as usize..));
            }
            calls.pop();
            if let Some(caller) = calls.last_mut() {
                caller.lowest = caller.lowest.min(lowest);
            }
        }
        components
    }

    /// All the vertices as one, for a search that has no use for components.
    pub fn whole(vertices: u32) -> Self {
        Self { members: (0..vertices).collect(), beginnings: vec![0; vertices as usize] }
    }

    fn add(&mut self, component: impl Iterator<Item = u32>) {
        let beginning = narrow(self.members.len());
        for vertex in component {
            self.beginnings[vertex as usize] = beginning;
            self.members.push(vertex);
        }
    }

    /// Forgets the component that comes first by the edges.
    pub fn pop(&mut self) {
        self.members.truncate(self.members.len() - self.first().len());
    }

    /// The vertices of the one that no edge from another leads to. Empty once all have gone.
    pub fn first(&self) -> &[u32] {
        self.members.last().map_or(&[], |&last| &self.members[self.beginnings[last as usize] as usize..])
    }

    pub fn are_together(&self, one: u32, other: u32) -> bool {
        self.beginnings[one as usize] == self.beginnings[other as usize]
    }
}
