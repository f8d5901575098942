//! Priority flood: from the border, a cell's cost is the level to which water can stand on it.

use super::purpose::{Purpose, Search, notation};
use super::{Dijkstra, label};
use crate::grid::{Cell, Node};
use crate::space::{GridSpace, Space};
use crate::trace::{
    CodeLine, EngineStep, Event, Finish, Label, LineLabel, Notation, Order, Outcome, Quantity, Role, RoleMeaning,
    Tallied, line,
};

const FILL: LineLabel = LineLabel("fill");

#[derive(Clone, Default)]
pub(crate) struct Flood {
    /// What stands on the settled cells.
    water: i64,
    /// A cell that has just been settled under water, which has yet to be added.
    to_fill: Option<Cell>,
}

pub(crate) fn priority_flood(space: GridSpace) -> Search<Flood> {
    Search { dijkstra: Dijkstra::new(space), purpose: Flood::default() }
}

#[inline]
fn depth(search: &Dijkstra<GridSpace>, cell: Cell) -> i64 {
    search.best.get(search.space.node(cell)) - search.space.entry(cell)
}

impl Purpose for Flood {
    type Space = GridSpace;

    #[inline(always)]
    fn step(&mut self, search: &mut Dijkstra<GridSpace>) -> Option<EngineStep> {
        if let Some(cell) = self.to_fill.take() {
            self.water += depth(search, cell);
            let units = [search.best.get(search.space.node(cell)), depth(search, cell), self.water];
            let [level, depth, total] = units.map(|units| search.space.number(units));
            return Some(Event::Fill { cell, level: Some(level), depth, total }.at(FILL));
        }
        let step = search.next()?;
        if let Event::Pop { cell, .. } = step.event {
            self.to_fill = (depth(search, cell) > 0).then_some(cell);
        }
        Some(step)
    }

    fn outcome(&self, _: &Dijkstra<GridSpace>) -> Outcome {
        Outcome::Value(Some(self.water))
    }

    /// Offers come lowest first, so the first to reach a cell is its best.
    fn code(&self, _: &GridSpace) -> Vec<CodeLine> {
        vec![
            line("for s in border:"),
            line("  level[s] = h[s]"),
            line("  heap.push(level[s], s)").labelled(label::PUSH_SOURCE),
            line("while heap:"),
            line("  key, u = heap.pop_min()").labelled(label::POP),
            line("  water += level[u] − h[u]").labelled(FILL),
            line("  for v in neighbours(u):"),
            line("    if v not in level:").labelled(label::COMPARE),
            line("      level[v] = max(level[u], h[v])").labelled(label::IMPROVE),
            line("      heap.push(level[v], v)"),
            line("return water").labelled(label::EXHAUSTED),
        ]
    }

    fn notation(&self) -> Notation {
        notation(Quantity::Value, Order::Best, Some(RoleMeaning::HoldsWater), Finish::Exhausted)
    }

    fn parents(&self, search: &Dijkstra<GridSpace>, cell: Cell) -> Vec<Node> {
        search.trail.parents(&search.space.grid, cell)
    }

    fn total(&self, search: &Dijkstra<GridSpace>) -> Option<(Tallied, Label)> {
        Some((Tallied::Water, Label::Number(search.space.number(self.water))))
    }

    fn role(&self, search: &Dijkstra<GridSpace>, node: usize) -> Role {
        match search.trail.role(node) {
            Role::Settled if depth(search, search.space.cell(node)) > 0 => Role::Flooded,
            role => role,
        }
    }
}
