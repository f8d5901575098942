//! Union-find over the vertices of a graph, with the textbook's other ways to join two sets.

use std::sync::Arc;

use super::{Phase, UnionFind, Variant, label};
use crate::grid::{Cell, Graph};
use crate::space::{GraphSpace, Space};
use crate::trace::{Arrows, Event, Finish, Ground, Label, LineLabel, Mark, Notation, Quantity, Role, RoleMeaning};

/// What is kept only where union-find is itself the subject.
#[derive(Clone, Default)]
pub(super) struct TextbookState {
    /// By rank, a bound on the height of each root's tree.
    pub ranks: Vec<u8>,
    pub keeps_path: bool,
    /// If so, the first nodes that the latest find has passed.
    pub passed: Vec<u32>,
    /// The sizes of the sets that quick-find is joining.
    pub joined_sizes: [u32; 2],
    pub is_only_finding: bool,
}

impl UnionFind<GraphSpace> {
    /// Every vertex is a set of its own.
    pub fn of_vertices(graph: &Arc<Graph>, variant: Variant) -> Self {
        let mut sets = Self::new(GraphSpace::new(graph), variant);
        (0..graph.vertices()).for_each(|vertex| sets.add(vertex));
        sets.textbook.ranks = vec![0; if variant == Variant::ByRank { sets.space.nodes() } else { 0 }];
        sets.textbook.keeps_path = true;
        sets
    }
}

impl<S: Space> UnionFind<S> {
    /// A find that no union follows.
    pub fn begin_find(&mut self, node: u32) {
        self.begin_union(node, node);
        self.textbook.is_only_finding = true;
    }

    /// The first step of joining the sets of two roots, unless the variant just hangs one under the other.
    #[inline(never)]
    pub(super) fn join_otherwise(&mut self, a: u32, b: u32) -> Option<(Event, LineLabel)> {
        let event = match self.variant {
            Variant::QuickFind => return self.relabel(0),
            Variant::ByRank => {
                let (root, child) =
                    if self.textbook.ranks[a as usize] > self.textbook.ranks[b as usize] { (a, b) } else { (b, a) };
                let [root_rank, child_rank] = [root, child].map(|node| self.textbook.ranks[node as usize]);
                self.forest.hang(child, root);
                self.textbook.ranks[root as usize] += u8::from(root_rank == child_rank);
                Event::UnionByRank { root: self.node(root), child: self.node(child), root_rank, child_rank }
            }
            Variant::LinksItems => {
                let [child, parent] = self.pair;
                let old = self.forest.graft(child, parent).map(|old| self.node(old));
                Event::Graft { child: self.node(child), parent: self.node(parent), old }
            }
            _ => return None,
        };
        Some((event, label::HANG))
    }

    /// Quick-find looks at one more item. Its `id[]` is the forest's parents, in trees that are never more than one deep.
    #[inline(never)]
    pub(super) fn relabel(&mut self, at: u32) -> Option<(Event, LineLabel)> {
        let (old, new) = (self.roots[0]?, self.roots[1]?);
        if at == 0 {
            self.textbook.joined_sizes = [new, old].map(|root| self.forest.size(root));
        }
        if at as usize == self.space.nodes() {
            self.phase = Phase::Idle;
            let [root_size, child_size] = self.textbook.joined_sizes;
            return Some((
                Event::Union { root: self.node(new), child: self.node(old), root_size, child_size },
                label::HANG,
            ));
        }
        let held = self.forest.parent(at);
        if at == old {
            self.forest.hang(old, new);
        } else if held == old {
            self.forest.repoint(at, new);
        }
        self.phase = Phase::Relabel { at: at + 1 };
        let line = if held == old { label::RELABEL } else { label::COMPARE_NAME };
        let [node, held, old, new] = [at, held, old, new].map(|id| self.node(id));
        Some((Event::Relabel { node, held, old, new }, line))
    }

    /// The nodes that the latest find has passed, from the one that it was asked about.
    pub fn path(&self) -> Vec<Cell> {
        self.textbook.passed.iter().map(|&node| self.space.cell(node as usize)).collect()
    }

    pub fn notation_of_vertices(&self) -> Notation {
        let label = match self.variant {
            Variant::Balanced | Variant::BySizeAlone => Some(Quantity::SetSize),
            Variant::ByRank => Some(Quantity::Rank),
            _ => None,
        };
        let arrows = if self.variant == Variant::QuickFind { Arrows::SetName } else { Arrows::Pointer };
        Notation { label, arrows, sets: Some(Ground::Land), ..Notation::new(&[RoleMeaning::Member], Finish::Exhausted) }
    }

    /// A vertex on its own stays unmarked.
    pub fn mark_of_vertex(&self, cell: Cell) -> Mark {
        let id = self.id(cell);
        let group = match self.variant {
            _ if self.is_alone(cell) => return Mark::default(),
            Variant::QuickFind => Some(self.forest.parent(id) + 2),
            _ => self.group(id),
        };
        Mark { group, ..Mark::of(Role::Member) }
    }

    pub fn label_of_vertex(&self, cell: Cell) -> Option<Label> {
        match self.variant {
            Variant::Balanced | Variant::BySizeAlone => self.label(cell),
            Variant::ByRank => {
                self.label(cell).map(|_| Label::whole(self.textbook.ranks[self.id(cell) as usize].into()))
            }
            _ => None,
        }
    }
}
