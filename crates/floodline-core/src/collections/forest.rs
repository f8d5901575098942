//! Disjoint sets as a forest of parent pointers, and a window onto it.

use super::Table;
use crate::grid::{Node, narrow};
use crate::trace::{Branch, Store, Structure};

/// A forest with more nodes than this is shown by a few of its paths.
const WHOLE_WINDOW: usize = 160;
/// How much of one path to a root is shown.
const PATH_WINDOW: usize = 6;

/// Marks a slot that holds a size rather than a parent.
const ROOT: u32 = 1 << 31;

#[derive(Clone)]
pub(crate) struct Forest {
    /// A node's parent, or [`ROOT`] plus the size of its set, which is 0 until it is added.
    slots: Table<u32>,
    pub sets: u32,
}

impl Forest {
    pub fn new(nodes: usize) -> Self {
        Self { slots: Table::new(ROOT, nodes), sets: 0 }
    }

    pub fn add(&mut self, node: u32) {
        self.slots[node as usize] = ROOT + 1;
        self.sets += 1;
    }

    pub fn has(&self, node: u32) -> bool {
        self.slots[node as usize] != ROOT
    }

    /// A root is its own parent.
    pub fn parent(&self, node: u32) -> u32 {
        let slot = self.slots[node as usize];
        if slot < ROOT { slot } else { node }
    }

    pub fn size(&self, root: u32) -> u32 {
        self.slots[root as usize] - ROOT
    }

    /// Points a node at one of its ancestors, and gives its old parent.
    pub fn repoint(&mut self, node: u32, ancestor: u32) -> u32 {
        std::mem::replace(&mut self.slots[node as usize], ancestor)
    }

    /// The nodes that come after the first `cells`.
    pub fn nodes_after(&self, cells: usize) -> std::ops::Range<u32> {
        narrow(cells)..narrow(self.slots.len())
    }

    /// Finds the root without changing anything, so that looking at a scene never alters a run.
    #[inline]
    pub fn root(&self, mut node: u32) -> u32 {
        while self.parent(node) != node {
            node = self.parent(node);
        }
        node
    }

    /// Two roots as (larger, smaller). On a tie `b` stays the root, so the older set keeps its colour.
    pub fn by_size(&self, a: u32, b: u32) -> (u32, u32) {
        if self.size(a) <= self.size(b) { (b, a) } else { (a, b) }
    }

    pub fn hang(&mut self, child: u32, root: u32) {
        self.slots[root as usize] += self.size(child);
        self.slots[child as usize] = root;
        self.sets -= 1;
    }

    /// Points a node at one in another tree, and gives its old parent. Of sizes, only whether one is 1 stays true.
    pub fn graft(&mut self, node: u32, parent: u32) -> Option<u32> {
        if self.parent(parent) == parent {
            self.slots[parent as usize] += 1;
        }
        let old = Some(self.repoint(node, parent)).filter(|&old| old < ROOT);
        self.sets -= u32::from(old.is_none());
        old
    }

    pub fn bytes(&self) -> usize {
        self.slots.bytes()
    }

    pub fn store(&mut self) -> &mut dyn Store {
        &mut self.slots
    }

    /// The whole of a small forest, or else the paths from `focus` and `in_use` to their roots.
    /// `name` gives a node and its group.
    pub fn window(&self, focus: &[u32], in_use: &[u32], name: impl Fn(u32) -> (Node, u32)) -> Structure {
        let whole = self.slots.len() <= WHOLE_WINDOW;
        let all: Vec<u32> = (0..if whole { narrow(self.slots.len()) } else { 0 }).collect();
        let mut shown: Vec<u32> = Vec::new();
        for &node in all.iter().chain(focus).chain(in_use).filter(|&&node| self.has(node)) {
            let path = std::iter::successors(Some(node), |&node| Some(self.parent(node))).take(PATH_WINDOW);
            for node in path.chain([self.root(node)]) {
                if let Err(place) = shown.binary_search(&node) {
                    shown.insert(place, node);
                }
            }
        }
        let place = |node: u32| shown.binary_search(&node).ok();
        let branch = |&id: &u32| {
            let ((node, group), root) = (name(id), self.root(id));
            let direct = place(self.parent(id));
            let parent = (id != root).then(|| direct.or(place(root))).flatten();
            Branch { node, parent, size: self.size(root), group, skips: direct.is_none(), in_use: in_use.contains(&id) }
        };
        Structure::Forest { sets: self.sets, whole, nodes: shown.iter().map(branch).collect() }
    }
}
