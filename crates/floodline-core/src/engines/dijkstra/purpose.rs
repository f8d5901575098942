//! Shows the search as a method. What differs from one use of it to another is a [`Purpose`].

use super::{Dijkstra, Key};
use crate::collections::{Queued, Status};
use crate::grid::{Cell, Node, Number, Side};
use crate::space::Space;
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Entry, Finish, Label, Mark, Notation, Order, Outcome, Quantity, Role,
    RoleMeaning, Store, Structure, Tallied, View,
};

/// What a search is for, with anything that it keeps beside the search.
pub(crate) trait Purpose: Clone + Send + Sync + 'static {
    type Space: Space;

    /// The search's next step, or one of its own.
    fn step(&mut self, search: &mut Dijkstra<Self::Space>) -> Option<EngineStep>;

    fn outcome(&self, search: &Dijkstra<Self::Space>) -> Outcome;

    fn code(&self, space: &Self::Space) -> Vec<CodeLine>;

    fn notation(&self) -> Notation;

    fn parents(&self, search: &Dijkstra<Self::Space>, cell: Cell) -> Vec<Node>;

    /// A running figure to show beside the frontier.
    fn total(&self, search: &Dijkstra<Self::Space>) -> Option<(Tallied, Label)>;

    fn role(&self, search: &Dijkstra<Self::Space>, node: usize) -> Role {
        search.trail.role(node)
    }

    fn route(&self, _search: &Dijkstra<Self::Space>) -> Vec<Cell> {
        Vec::new()
    }

    fn edge_role(&self, _search: &Dijkstra<Self::Space>, _edge: u32) -> Role {
        Role::Untouched
    }

    fn edge_in_hand(&self, _search: &Dijkstra<Self::Space>) -> Option<u32> {
        None
    }

    /// Its own large arrays.
    fn stores(&mut self) -> Vec<&mut dyn Store> {
        Vec::new()
    }

    fn bytes(&self) -> usize {
        0
    }
}

/// The notation of a search whose nodes may also take one `more` role.
pub(super) fn notation(key: Quantity, order: Order, more: Option<RoleMeaning>, finish: Finish) -> Notation {
    let roles: Vec<_> = [RoleMeaning::Frontier, RoleMeaning::Settled].into_iter().chain(more).collect();
    Notation { label: Some(Quantity::Value), key: Some(key), order: Some(order), ..Notation::new(&roles, finish) }
}

#[derive(Clone)]
pub(crate) struct Search<P: Purpose> {
    pub(super) dijkstra: Dijkstra<P::Space>,
    pub(super) purpose: P,
}

impl<P: Purpose> Iterator for Search<P> {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        self.purpose.step(&mut self.dijkstra)
    }
}

impl<P: Purpose> Search<P> {
    /// The cost of the best route found to a node so far.
    pub fn cost(&self, node: usize) -> Option<i64> {
        self.dijkstra.cost(node)
    }

    fn entry(&self, queued: Queued) -> Entry {
        let space = &self.dijkstra.space;
        let key = Some(Label::Number(space.number(queued.key)));
        Entry { stale: self.dijkstra.is_stale(queued), ..Entry::new(space.cell(queued.index()), key) }
    }
}

impl<P: Purpose> Engine for Search<P> {
    fn outcome(&self) -> Outcome {
        self.purpose.outcome(&self.dijkstra)
    }

    fn code(&self) -> Vec<CodeLine> {
        self.purpose.code(&self.dijkstra.space)
    }

    fn notation(&self) -> Notation {
        self.purpose.notation()
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Pops, Counter::Pushes, Counter::Looks]
    }

    fn bytes(&self) -> usize {
        let Dijkstra { best, trail, frontier, .. } = &self.dijkstra;
        best.bytes() + trail.bytes() + frontier.bytes() + self.purpose.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        let Dijkstra { best, trail, frontier, .. } = &mut self.dijkstra;
        best.stores().into_iter().chain([trail.store()]).chain(frontier.store()).chain(self.purpose.stores()).collect()
    }

    fn due(&self) -> Vec<Cell> {
        let entries = self.dijkstra.frontier.due().into_iter().map(|queued| self.entry(queued));
        entries.filter(|entry| !entry.stale).map(|entry| entry.cell).collect()
    }
}

impl<P: Purpose> View for Search<P> {
    #[inline]
    fn mark(&self, cell: Cell) -> Mark {
        Mark::of(self.purpose.role(&self.dijkstra, self.dijkstra.space.node(cell)))
    }

    #[inline]
    fn label(&self, cell: Cell) -> Option<Label> {
        let space = &self.dijkstra.space;
        self.cost(space.node(cell)).map(|cost| Label::Number(space.number(cost)))
    }

    fn estimate(&self, cell: Cell) -> Option<Number> {
        let Dijkstra { space, key, .. } = &self.dijkstra;
        (*key != Key::Cost).then(|| space.number(self.dijkstra.key_at(space.node(cell), 0)))
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.purpose.parents(&self.dijkstra, cell)
    }

    fn edge_role(&self, edge: u32) -> Role {
        self.purpose.edge_role(&self.dijkstra, edge)
    }

    fn edge_in_hand(&self) -> Option<u32> {
        self.purpose.edge_in_hand(&self.dijkstra)
    }

    fn level(&self) -> Option<i64> {
        self.dijkstra.level.map(|cost| self.dijkstra.space.flip(cost))
    }

    fn sides(&self) -> Vec<(Side, Option<u32>)> {
        self.dijkstra.space.sides().iter().map(|&side| (side, None)).collect()
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        let Dijkstra { space, trail, frontier, .. } = &self.dijkstra;
        frontier.each(|queued| {
            if trail.status(queued.index()) == Status::Waiting {
                visit(space.cell(queued.index()));
            }
        });
    }

    fn each_early_cell(&self, visit: &mut dyn FnMut(Cell) -> bool) {
        let search = &self.dijkstra;
        search.frontier.each_early(|queued| search.is_stale(queued) || visit(search.space.cell(queued.index())));
    }

    fn structures(&self, _pointed: Option<Cell>) -> Vec<Structure> {
        let total = self.purpose.total(&self.dijkstra).map(|(of, value)| Structure::Total { of, value: Some(value) });
        [self.dijkstra.frontier.window(|queued| self.entry(queued))].into_iter().chain(total).collect()
    }

    fn route(&self) -> Vec<Cell> {
        self.purpose.route(&self.dijkstra)
    }
}
