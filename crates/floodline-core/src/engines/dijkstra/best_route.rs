//! The best route across a grid, by Dijkstra, by its two usual refinements, and by three slips.

use std::sync::Arc;

use super::bfs_reach::BfsReach;
use super::purpose::{Purpose, Search, notation};
use super::{Dijkstra, Key, Phase, label};
use crate::collections::{Frontier, Heap};
use crate::grid::{Cell, Direction, Node};
use crate::space::{Ends, GridSpace, Score, Space, Weight};
use crate::trace::{
    CodeLine, EngineStep, Finish, Label, Notation, Order, Outcome, Quantity, Role, RoleMeaning, Tallied, finishing,
    line,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// A*: keys include a lower bound on the cost still to come.
    AStar,
    /// Every move costs 0 or 1, so a deque does for the heap.
    ZeroOne,
    /// Slip: keys are the estimate alone.
    Greedy,
    /// Slip: a queued cell is never improved.
    SettleOnPush,
    /// Slip: no move goes up or left.
    RightDown,
}

#[derive(Clone)]
pub(crate) struct BestRoute {
    variant: Variant,
    /// What A* in a maze is shown against.
    bfs: Option<Arc<BfsReach>>,
}

pub(crate) fn best_route(space: GridSpace, variant: Variant) -> Search<BestRoute> {
    let mut dijkstra = Dijkstra { has_target: true, ..Dijkstra::new(space) };
    match variant {
        Variant::Plain => {}
        Variant::AStar => dijkstra.key = Key::CostAndEstimate { per_move: dijkstra.space.least_move() },
        Variant::ZeroOne => dijkstra.frontier = Frontier::deque(),
        Variant::Greedy => {
            dijkstra.key = Key::Estimate { per_move: dijkstra.space.least_move() };
            dijkstra.never_improves = true;
        }
        Variant::SettleOnPush => dijkstra.never_improves = true,
        Variant::RightDown => dijkstra.space.directions = &[Direction::Right, Direction::Down],
    }
    Search { dijkstra, purpose: BestRoute { variant, bfs: None } }
}

/// A* where every move costs 1. Whole regions tie there, and taking the oldest would search all of them.
pub(crate) fn through_maze(space: GridSpace) -> Search<BestRoute> {
    let mut search = best_route(space, Variant::AStar);
    search.purpose.bfs = Some(Arc::new(BfsReach::new(&search.dijkstra.space)));
    search.dijkstra.frontier = Frontier::Heap(Heap::newest_first());
    search
}

/// Runs on past every target, in slices, which leaves the true cost of each cell within reach.
pub(crate) async fn exhausting(space: GridSpace) -> Search<BestRoute> {
    let mut search = best_route(space, Variant::Plain);
    search.dijkstra.has_target = false;
    finishing(search).await
}

fn target(search: &Dijkstra<GridSpace>) -> Option<usize> {
    if let Phase::Done { target } = search.phase { target } else { None }
}

impl Purpose for BestRoute {
    type Space = GridSpace;

    #[inline(always)]
    fn step(&mut self, search: &mut Dijkstra<GridSpace>) -> Option<EngineStep> {
        search.next()
    }

    fn outcome(&self, search: &Dijkstra<GridSpace>) -> Outcome {
        Outcome::Value(target(search).map(|node| search.space.flip(search.best.get(node))))
    }

    fn code(&self, space: &GridSpace) -> Vec<CodeLine> {
        let rule = space.rule;
        let variant = self.variant;
        let weight = rule.weight_code("v");
        let (offer, pop, better, worse) = match rule.score {
            Score::Largest => (format!("max(best[u], {weight})"), "min", '<', '>'),
            Score::Smallest => (format!("min(best[u], {weight})"), "max", '>', '<'),
            Score::Sum => (format!("best[u] + {weight}"), "min", '<', '>'),
        };
        let key = |cell| match variant {
            Variant::AStar => format!("best[{cell}] + estimate({cell})"),
            Variant::Greedy => format!("estimate({cell})"),
            _ => format!("best[{cell}]"),
        };
        let (begin, at_target) = match (rule.ends, rule.weight) {
            (Ends::TopToBottom, _) => {
                (format!("for s in top: best[s] = {}; push(s)", rule.weight_code("s")), "in bottom")
            }
            (_, Weight::Cell(_)) => (format!("best[S] = {}; push(S)", rule.weight_code("S")), "== G"),
            (_, Weight::Move(_)) => ("best[S] = 0; push(S)".into(), "== G"),
        };
        let moves = if variant == Variant::RightDown { "right(u), down(u)" } else { space.neighbours_code() };
        let test = if matches!(variant, Variant::SettleOnPush | Variant::Greedy) {
            "best[v] == ∞".into()
        } else {
            format!("offer {better} best[v]")
        };
        let mut code = vec![line(begin).labelled(label::PUSH_SOURCE)];
        if variant == Variant::ZeroOne {
            code.extend([line("while deque:"), line("  u = deque.pop_front()").labelled(label::POP)]);
        } else {
            code.extend([line("while heap:"), line(format!("  key, u = heap.pop_{pop}()")).labelled(label::POP)]);
        }
        // In neither is a waiting cell ever improved.
        if !matches!(variant, Variant::ZeroOne | Variant::Greedy) {
            code.push(line(format!("  if key {worse} {}: continue", key("u"))).labelled(label::SKIP_STALE));
        }
        code.extend([
            line(format!("  if u {at_target}: return best[u]")).labelled(label::RETURN),
            line(format!("  for v in {moves}:")).faulty_if(variant == Variant::RightDown),
            line(format!("    offer = {offer}")),
            line(format!("    if {test}:")).labelled(label::COMPARE).faulty_if(variant == Variant::SettleOnPush),
            line("      best[v] = offer; push(v)").labelled(label::IMPROVE),
            line("return None").labelled(label::EXHAUSTED),
        ]);
        if variant == Variant::ZeroOne {
            let test = format!("  if {weight}: deque.push_back(v)");
            code.extend(["def push(v):", &test, "  else: deque.push_front(v)"].map(line));
        } else {
            code.push(line(format!("def push(v): heap.add({}, v)", key("v"))).faulty_if(variant == Variant::Greedy));
        }
        code
    }

    fn notation(&self) -> Notation {
        let (key, order) = match self.variant {
            Variant::Plain => (Quantity::Value, Order::Best),
            Variant::AStar => (Quantity::ValueAndEstimate, Order::Best),
            Variant::ZeroOne => (Quantity::Value, Order::Front),
            Variant::Greedy => (Quantity::Estimate, Order::BestUnproven),
            Variant::SettleOnPush | Variant::RightDown => (Quantity::Value, Order::BestUnproven),
        };
        notation(key, order, self.bfs.is_some().then_some(RoleMeaning::Spared), Finish::Arrived)
    }

    fn parents(&self, search: &Dijkstra<GridSpace>, cell: Cell) -> Vec<Node> {
        search.trail.parents(&search.space.grid, cell)
    }

    fn total(&self, search: &Dijkstra<GridSpace>) -> Option<(Tallied, Label)> {
        Some((Tallied::BfsCells, Label::whole(self.bfs.as_ref()?.cells_taken(search.level.unwrap_or(0)))))
    }

    fn role(&self, search: &Dijkstra<GridSpace>, node: usize) -> Role {
        let is_spared = || self.bfs.as_ref().zip(search.level).is_some_and(|(bfs, key)| bfs.takes(node, key));
        match search.trail.role(node) {
            Role::Untouched if is_spared() => Role::Spared,
            role => role,
        }
    }

    fn route(&self, search: &Dijkstra<GridSpace>) -> Vec<Cell> {
        search.trail.route_to(&search.space.grid, target(search).map(|node| search.space.cell(node)))
    }
}
