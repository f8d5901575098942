//! Union-find by size with path compression, one hop at a time.
//!
//! Hanging the smaller tree under the larger keeps every tree shallow; pointing each node that a find passes
//! straight at the root flattens it further.

mod code;
mod vertices;

pub(super) use code::{compression_code, find_code, label};

use crate::collections::{Forest, Visits};
use crate::grid::{Cell, Node, Side, narrow};
use crate::space::Space;
use crate::trace::{
    Arrows, Counter, EngineStep, Event, Finish, Ground, Label, LineLabel, Mark, Notation, Quantity, Role, RoleMeaning,
    Store, Structure,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Balanced,
    /// Slow: no sizes and no compression.
    QuickUnion,
    /// The same, with the first root going under the second.
    FirstUnderSecond,
    /// Sizes, and no compression.
    BySizeAlone,
    /// Ranks in place of sizes.
    ByRank,
    /// Slow: each node holds the name of its set, so a union looks at them all.
    QuickFind,
    /// Slip: the nodes themselves are linked, and not their roots.
    LinksItems,
}

/// A longer way to a root is too long to be drawn.
const MOST_PASSED: usize = 256;

pub(crate) const COUNTERS: &[Counter] = &[Counter::Unions, Counter::Hops, Counter::Compressions];

#[derive(Clone, Copy)]
enum Phase {
    Idle,
    Climb { at: u32 },
    Compress { at: u32, root: u32 },
    Hang,
    Relabel { at: u32 },
}

#[derive(Clone)]
pub(crate) struct UnionFind<S> {
    pub space: S,
    variant: Variant,
    /// The space's nodes, and then its sides.
    pub forest: Forest,
    /// The same sets in shallow trees, so that colouring a quick-union forest does not take as long as using it.
    shallow: Option<Forest>,
    visits: Visits,
    /// The roots of the two nodes that a route joins: a pair of sides, or start and goal.
    end_roots: [Option<u32>; 2],
    /// The two nodes being joined, and the roots found for them so far.
    pair: [u32; 2],
    roots: [Option<u32>; 2],
    /// The node that the latest hop or compression began at, and the parent that it had.
    hop: [u32; 2],
    phase: Phase,
    textbook: Box<vertices::TextbookState>,
}

/// Yields the steps of the union that was last begun.
impl<S: Space> Iterator for UnionFind<S> {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        let (event, line) = loop {
            match self.phase {
                Phase::Idle => return None,
                Phase::Climb { at } => {
                    let stays = self.forest.parent(at) == at && self.variant != Variant::QuickFind;
                    break (self.climb(at), if stays { label::AT_ROOT } else { label::CLIMB });
                }
                Phase::Compress { at, root } if self.compresses() && self.forest.parent(at) != root => {
                    break (self.compress(at, root), label::COMPRESS);
                }
                Phase::Compress { root, .. } => self.found(root),
                Phase::Hang => break self.hang()?,
                Phase::Relabel { at } => break self.relabel(at)?,
            }
        };
        Some(match event {
            // Most unions only add a cell. One of two grown sets is a turn in the story.
            Event::Union { root_size: 2.., child_size: 2.., .. } => event.opening(line).chapter_if(true),
            _ => event.at(line),
        })
    }
}

impl<S: Space> UnionFind<S> {
    pub fn new(space: S, variant: Variant) -> Self {
        let mut forest = Forest::new(space.nodes() + space.sides().len());
        forest.nodes_after(space.nodes()).for_each(|side| forest.add(side));
        let is_slow = matches!(variant, Variant::QuickUnion | Variant::FirstUnderSecond);
        let shallow = is_slow.then(|| forest.clone());
        let visits = Visits::new(space.nodes(), is_slow);
        let end_roots = space.ends().map_or([None; 2], |ends| ends.map(|end| Some(narrow(end))));
        Self {
            space,
            variant,
            forest,
            shallow,
            visits,
            end_roots,
            pair: [0; 2],
            roots: [None; 2],
            hop: [0; 2],
            phase: Phase::Idle,
            textbook: Box::default(),
        }
    }

    pub fn add(&mut self, node: u32) {
        self.forest.add(node);
        self.shallow.iter_mut().for_each(|shallow| shallow.add(node));
        self.pair = [node; 2];
    }

    pub fn begin_union(&mut self, a: u32, b: u32) {
        self.pair = [a, b];
        self.roots = [None; 2];
        self.hop = [a; 2];
        self.phase = Phase::Climb { at: a };
        self.textbook.is_only_finding = false;
        self.textbook.passed.clear();
    }

    #[inline(always)]
    fn climb(&mut self, at: u32) -> Event {
        let node = self.sought();
        let to = self.forest.parent(at);
        let is_root = self.forest.parent(to) == to;
        self.hop = [at, to];
        if self.textbook.keeps_path {
            self.pass(node, at, to);
        }
        if at != to {
            self.visits.record(at as usize);
        }
        self.phase = if is_root { Phase::Compress { at: node, root: to } } else { Phase::Climb { at: to } };
        Event::Find { node: self.node(node), from: self.node(at), to: self.node(to), is_root }
    }

    #[inline(never)]
    fn pass(&mut self, node: u32, at: u32, to: u32) {
        if at == node {
            self.textbook.passed.clear();
            self.textbook.passed.push(node);
        }
        self.textbook.passed.extend((at != to && self.textbook.passed.len() < MOST_PASSED).then_some(to));
    }

    fn compress(&mut self, at: u32, root: u32) -> Event {
        let old = self.forest.repoint(at, root);
        self.hop = [at, old];
        self.phase = Phase::Compress { at: old, root };
        Event::Compress { node: self.node(at), old: self.node(old), root: self.node(root) }
    }

    fn found(&mut self, root: u32) {
        let is_first = self.roots[0].is_none();
        self.roots[usize::from(!is_first)] = Some(root);
        self.phase = match is_first {
            true if self.textbook.is_only_finding => Phase::Idle,
            true => Phase::Climb { at: self.pair[1] },
            false => Phase::Hang,
        };
    }

    #[inline(always)]
    fn hang(&mut self) -> Option<(Event, LineLabel)> {
        self.phase = Phase::Idle;
        self.textbook.passed.clear();
        let (a, b) = (self.roots[0]?, self.roots[1]?);
        if a == b {
            let event = Event::SameSet { a: self.node(self.pair[0]), b: self.node(self.pair[1]), root: self.node(a) };
            return Some((event, label::SAME_SET));
        }
        let (root, child) = match self.variant {
            Variant::Balanced | Variant::BySizeAlone => self.forest.by_size(a, b),
            Variant::QuickUnion => (a, b),
            Variant::FirstUnderSecond => (b, a),
            Variant::ByRank | Variant::QuickFind | Variant::LinksItems => return self.join_otherwise(a, b),
        };
        let [root_size, child_size] = [root, child].map(|node| self.forest.size(node));
        self.forest.hang(child, root);
        self.end_roots = self.end_roots.map(|end| if end == Some(child) { Some(root) } else { end });
        if let Some(shallow) = &mut self.shallow {
            let (root, child) = shallow.by_size(shallow.root(a), shallow.root(b));
            shallow.hang(child, root);
        }
        Some((Event::Union { root: self.node(root), child: self.node(child), root_size, child_size }, label::HANG))
    }

    fn sought(&self) -> u32 {
        self.pair[usize::from(self.roots[0].is_some())]
    }

    fn is_balanced(&self) -> bool {
        self.shallow.is_none()
    }

    #[inline]
    pub fn compresses(&self) -> bool {
        matches!(self.variant, Variant::Balanced | Variant::ByRank)
    }

    pub fn id(&self, cell: Cell) -> u32 {
        narrow(self.space.node(cell))
    }

    #[inline]
    pub fn node(&self, id: u32) -> Node {
        match (id as usize).checked_sub(self.space.nodes()) {
            Some(side) => Node::Side(self.space.sides()[side]),
            None => Node::Cell(self.space.cell(id as usize)),
        }
    }

    /// The sets of the two ends are groups 0 and 1 whatever their roots, so that each keeps one colour.
    #[inline]
    fn group(&self, id: u32) -> Option<u32> {
        let root = self.forest.has(id).then(|| self.shallow.as_ref().unwrap_or(&self.forest).root(id))?;
        Some(self.end_roots.iter().position(|&end| end == Some(root)).map_or(root + 2, narrow))
    }

    pub fn ends_are_joined(&self) -> bool {
        matches!(self.end_roots, [Some(a), Some(b)] if a == b && self.forest.has(a))
    }

    pub fn notation(&self) -> Notation {
        let finish = if self.space.ends().is_some() { Finish::Joined } else { Finish::Exhausted };
        Notation {
            label: Some(Quantity::SetSize),
            arrows: Arrows::Pointer,
            sets: Some(Ground::Land),
            ..Notation::new(&[RoleMeaning::Member], finish).repeating_if(!self.is_balanced())
        }
    }

    pub fn bytes(&self) -> usize {
        self.forest.bytes()
            + self.shallow.as_ref().map_or(0, Forest::bytes)
            + self.visits.bytes()
            + self.textbook.ranks.len()
    }

    pub fn stores(&mut self) -> Vec<&mut dyn Store> {
        let mut stores = vec![self.forest.store(), self.visits.store()];
        stores.extend(self.shallow.as_mut().map(Forest::store));
        stores
    }

    #[inline]
    pub fn mark(&self, cell: Cell) -> Mark {
        let id = self.id(cell);
        let Some(group) = self.group(id) else { return Mark::default() };
        Mark { group: Some(group), ..Mark::of(Role::Member) }
            .or_repeated(self.visits.times(id as usize), self.visits.most)
    }

    #[inline]
    pub fn is_alone(&self, cell: Cell) -> bool {
        let id = self.id(cell);
        self.forest.parent(id) == id && self.forest.size(id) == 1
    }

    /// A root shows the size of its set.
    pub fn label(&self, cell: Cell) -> Option<Label> {
        let id = self.id(cell);
        (self.forest.has(id) && self.forest.parent(id) == id).then(|| Label::whole(self.forest.size(id)))
    }

    pub fn parents(&self, cell: Cell) -> Vec<Node> {
        let id = self.id(cell);
        Some(self.forest.parent(id))
            .filter(|&parent| parent != id)
            .map(|parent| self.node(parent))
            .into_iter()
            .collect()
    }

    pub fn sides(&self) -> Vec<(Side, Option<u32>)> {
        self.space.sides().iter().zip(narrow(self.space.nodes())..).map(|(&side, id)| (side, self.group(id))).collect()
    }

    pub fn window(&self, pointed: Option<Cell>) -> Structure {
        let sides = self.forest.nodes_after(self.space.nodes());
        let is_joining = self.pair[0] != self.pair[1];
        let in_use = self.pair.into_iter().chain(self.hop).chain(self.roots.into_iter().flatten());
        let in_use: Vec<u32> = in_use.filter(|_| is_joining).collect();
        let focus: Vec<u32> = sides
            .chain(self.end_roots.into_iter().flatten())
            .chain(self.pair)
            .chain(pointed.map(|cell| self.id(cell)))
            .collect();
        self.forest.window(&focus, &in_use, |id| (self.node(id), self.group(id).unwrap_or(id)))
    }
}
