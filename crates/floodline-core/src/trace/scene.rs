//! A method's real state, in terms that are the same for every problem.

use std::collections::BTreeSet;

use crate::grid::{Cell, Grid, Node, Number, Side, narrow};
use crate::trace::{Glance, Ground, GroundAt, Label, Layers, Mark, Role, State, Structure};

/// The state behind a scene: an engine's, or a proof's.
pub trait View {
    fn mark(&self, cell: Cell) -> Mark;

    fn label(&self, _cell: Cell) -> Option<Label> {
        None
    }

    /// Each engine gets its own copy of this loop, with no call for each cell.
    fn glance(&self, cells: &[Cell], glances: &mut [Glance]) {
        for (glance, &cell) in glances.iter_mut().zip(cells) {
            *glance = Glance::new(self.mark(cell), || self.label(cell));
        }
    }

    fn estimate(&self, _cell: Cell) -> Option<Number> {
        None
    }

    fn parents(&self, _cell: Cell) -> Vec<Node> {
        Vec::new()
    }

    /// The value that the method has got to, in the grid's units.
    fn level(&self) -> Option<i64>;

    fn sides(&self) -> Vec<(Side, Option<u32>)> {
        Vec::new()
    }

    fn each_frontier_cell(&self, _visit: &mut dyn FnMut(Cell)) {}

    fn each_early_cell(&self, visit: &mut dyn FnMut(Cell) -> bool) {
        self.each_frontier_cell(&mut |cell| _ = visit(cell));
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        Vec::new()
    }

    fn route(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn barrier(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn edge_role(&self, _edge: u32) -> Role {
        Role::Untouched
    }

    fn edge_in_hand(&self) -> Option<u32> {
        None
    }

    /// Its layers one by one, if it has any. All else here shows them as one.
    fn layers(&self) -> Option<&dyn Layers> {
        None
    }
}

/// Everything that can be drawn about one moment of a run, or about a proof.
///
/// Cells outside the grid read as untouched walls.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    ground: GroundAt,
    grid: &'a Grid,
    view: &'a dyn View,
    level: Option<i64>,
    /// Set when the scene shows one layer of several.
    layer: Option<(&'a dyn Layers, u32)>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(ground: GroundAt, grid: &'a Grid, view: &'a dyn View) -> Self {
        Self { ground, grid, view, level: view.level(), layer: None }
    }

    /// How many copies of the grid the method searches: one for each number of walls broken, or else just one.
    #[must_use]
    pub fn layers(&self) -> u32 {
        self.view.layers().map_or(1, Layers::count)
    }

    /// One of those, from 0, as a scene of its own. Past the last, it is the last.
    ///
    /// Otherwise a scene shows them as one, where each cell has the number and parent with which it was first reached.
    #[must_use]
    pub fn layer(self, layer: u32) -> Self {
        Self { layer: self.view.layers().map(|layers| (layers, layer.min(layers.count() - 1))), ..self }
    }

    /// That, or with `None` all layers as one.
    #[must_use]
    pub fn in_layer(self, layer: Option<u32>) -> Self {
        layer.map_or(self, |layer| self.layer(layer))
    }

    /// The grid as the problem sees it.
    #[must_use]
    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    /// What the cell is made of.
    #[must_use]
    pub fn ground(&self, cell: Cell) -> Ground {
        if !self.grid.contains(cell) {
            return Ground::Wall;
        }
        (self.ground)(self.grid, self.grid.value(cell), self.level)
    }

    /// The cell's role, group and heat.
    #[must_use]
    pub fn mark(&self, cell: Cell) -> Mark {
        match self.layer {
            _ if !self.grid.contains(cell) => Mark::default(),
            Some((layers, layer)) => layers.mark_of(State { cell, layer }),
            None => self.view.mark(cell),
        }
    }

    /// The number on the cell.
    #[must_use]
    pub fn label(&self, cell: Cell) -> Option<Label> {
        match self.layer {
            _ if !self.grid.contains(cell) => None,
            Some((layers, layer)) => layers.label_of(State { cell, layer }),
            None => self.view.label(cell),
        }
    }

    /// Looks at many cells at once. They must all lie on the grid.
    #[doc(hidden)]
    pub fn glance(&self, cells: &[Cell], glances: &mut [Glance]) {
        if self.layer.is_none() {
            return self.view.glance(cells, glances);
        }
        for (glance, &cell) in glances.iter_mut().zip(cells) {
            *glance = Glance::new(self.mark(cell), || self.label(cell));
        }
    }

    /// What the method expects the way on from the cell to cost, if it adds that to its keys. It never changes.
    #[must_use]
    pub fn estimate(&self, cell: Cell) -> Option<Number> {
        self.grid.contains(cell).then(|| self.view.estimate(cell)).flatten()
    }

    /// Where the cell's number came from: its parent in a search or a forest, or the cells that its count sums.
    #[must_use]
    pub fn parents(&self, cell: Cell) -> Vec<Node> {
        match self.layer {
            _ if !self.grid.contains(cell) => Vec::new(),
            Some((layers, layer)) => {
                Vec::from_iter(layers.parent_of(State { cell, layer }).map(|parent| Node::Cell(parent.cell)))
            }
            None => self.view.parents(cell),
        }
    }

    /// The (child, parent) links behind a cell's number, nearest first and at most `limit` of them.
    #[must_use]
    pub fn chain(&self, cell: Cell, limit: usize) -> Vec<(Cell, Node)> {
        if let Some(layers) = self.view.layers().filter(|_| self.grid.contains(cell)) {
            let state = self.layer.map_or_else(|| layers.best_of(cell), |(_, layer)| State { cell, layer });
            let links = layers.way_back(Some(state)).zip(layers.way_back(Some(state)).skip(1));
            let links = links.take_while(|(child, _)| self.layer.is_none() || child.layer == state.layer);
            return links.map(|(child, parent)| (child.cell, Node::Cell(parent.cell))).take(limit).collect();
        }
        let mut links: Vec<_> = self.parents(cell).into_iter().map(|parent| (cell, parent)).collect();
        let mut seen = BTreeSet::new();
        let mut next = 0;
        while next < links.len() && links.len() < limit {
            if let Node::Cell(child) = links[next].1
                && seen.insert(narrow(self.grid.index(child)))
            {
                links.extend(self.parents(child).into_iter().map(|parent| (child, parent)));
            }
            next += 1;
        }
        links.truncate(limit);
        links
    }

    /// The ladder, day, guess or height that the method has got to.
    #[must_use]
    pub fn level(&self) -> Option<Number> {
        self.level.map(|level| Number::new(level, self.grid.decimals()))
    }

    /// The edges of the grid that a crossing joins, each with its set if union-find holds it as a node.
    #[must_use]
    pub fn sides(&self) -> Vec<(Side, Option<u32>)> {
        self.view.sides()
    }

    /// Calls `visit` on every cell of the frontier, in no particular order.
    pub fn each_frontier_cell(&self, mut visit: impl FnMut(Cell)) {
        match self.layer {
            Some((layers, layer)) => layers.each_waiting(&mut |state| {
                if state.layer == layer {
                    visit(state.cell);
                }
            }),
            None => self.view.each_frontier_cell(&mut visit),
        }
    }

    /// The same, but it may skip cells whose key is worse than that of one for which `visit` says false.
    pub fn each_early_cell(&self, mut visit: impl FnMut(Cell) -> bool) {
        match self.layer {
            Some(_) => self.each_frontier_cell(|cell| _ = visit(cell)),
            None => self.view.each_early_cell(&mut visit),
        }
    }

    /// How many entries wait in the heap, queue or stack. [`Scene::each_frontier_cell`] goes through them all.
    #[must_use]
    pub fn waiting(&self) -> usize {
        let len = |structure| match structure {
            Structure::Heap { len, .. }
            | Structure::Queue { len, .. }
            | Structure::Deque { len, .. }
            | Structure::Stack { len, .. } => len,
            _ => 0,
        };
        self.structures(None).into_iter().map(len).sum()
    }

    /// A window onto each structure in use. A large forest's window includes the `pointed` cell.
    #[must_use]
    pub fn structures(&self, pointed: Option<Cell>) -> Vec<Structure> {
        self.view.structures(pointed.filter(|&cell| self.grid.contains(cell)))
    }

    /// The route that has been found, from its start; empty until there is one. A layer has its own part of it.
    #[must_use]
    pub fn route(&self) -> Vec<Cell> {
        self.layer.map_or_else(|| self.view.route(), |(layers, layer)| layers.route_in(layer))
    }

    /// What has become of each edge of a graph: it is in the tree for now ([`Role::Frontier`]) or as far as its vertex is
    /// done with ([`Role::Settled`]), passed over ([`Role::DeadEnd`]), or on a cycle that it has found ([`Role::Travelled`]).
    /// A grid has none.
    pub fn edge_roles(&self) -> impl Iterator<Item = Role> {
        let edges = self.grid.graph().map_or(0, |graph| graph.edges().len());
        (0..narrow(edges)).map(|edge| self.view.edge_role(edge))
    }

    /// The place among them of the edge that the latest step is about.
    #[must_use]
    pub fn edge_in_hand(&self) -> Option<u32> {
        self.view.edge_in_hand()
    }

    /// A chain of water from the left bank to the right; empty until there is one.
    #[must_use]
    pub fn barrier(&self) -> Vec<Cell> {
        self.view.barrier()
    }
}
