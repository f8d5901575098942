//! The best route across a grid, by Dijkstra, by its two usual refinements, and by three slips.

use std::sync::Arc;

use super::bfs_reach::BfsReach;
use super::purpose::{Purpose, Search, notation};
use super::{Dijkstra, Key, Phase, label};
use crate::collections::{Frontier, Heap};
use crate::grid::{Cell, Direction, Node};
use crate::space::{Ends, GridSpace, Rule, Score, Space, Weight};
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

impl BestRoute {
    /// The key of a cell in pseudocode, given the `cost` of its route.
    fn key_code(&self, cell: &str, cost: &str) -> String {
        match self.variant {
            Variant::AStar => format!("{cost} + estimate({cell})"),
            Variant::Greedy => format!("estimate({cell})"),
            _ => cost.into(),
        }
    }

    fn sources_code(&self, rule: &Rule) -> Vec<CodeLine> {
        let source = if rule.ends == Ends::TopToBottom { "s" } else { "S" };
        let best = format!("best[{source}]");
        let cost = if matches!(rule.weight, Weight::Cell(_)) { rule.weight_code(source) } else { "0".into() };
        let push = match self.variant {
            Variant::ZeroOne => format!("deque.push_back({source})"),
            _ => format!("heap.push({}, {source})", self.key_code(source, &best)),
        };
        let begin = [line(format!("{best} = {cost}")), line(push).labelled(label::PUSH_SOURCE)];
        if rule.ends == Ends::TopToBottom {
            std::iter::once(line("for s in top:")).chain(begin.map(CodeLine::indented)).collect()
        } else {
            begin.into()
        }
    }

    /// What is done with each neighbour `v`.
    fn relax_code(&self, rule: &Rule) -> Vec<CodeLine> {
        let mut code = Vec::new();
        let mut weight = rule.weight_code("v");
        if matches!(rule.weight, Weight::Move(_)) && rule.score != Score::Sum {
            code.push(line(format!("w = {weight}")));
            weight = "w".into();
        }
        let offer = match rule.score {
            Score::Largest => format!("max(best[u], {weight})"),
            Score::Smallest => format!("min(best[u], {weight})"),
            Score::Sum => format!("best[u] + {weight}"),
        };
        let test = match (self.variant, rule.score) {
            (Variant::SettleOnPush | Variant::Greedy, _) => "if best[v] == ∞:",
            (_, Score::Smallest) => "if offer > best[v]:",
            _ => "if offer < best[v]:",
        };
        code.extend([
            line(format!("offer = {offer}")),
            line(test).labelled(label::COMPARE).faulty_if(self.variant == Variant::SettleOnPush),
            line("  best[v] = offer").labelled(label::IMPROVE),
        ]);
        let key = self.key_code("v", "offer");
        match self.variant {
            Variant::ZeroOne => code.extend(
                [&format!("  if {weight} == 0:"), "    deque.push_front(v)", "  else:", "    deque.push_back(v)"]
                    .map(line),
            ),
            Variant::AStar => code.extend([line(format!("  key = {key}")), line("  heap.push(key, v)")]),
            _ => code.push(line(format!("  heap.push({key}, v)")).faulty_if(self.variant == Variant::Greedy)),
        }
        code
    }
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
        let (pop, worse) = if rule.score == Score::Smallest { ("max", '<') } else { ("min", '>') };
        let at_target = if rule.ends == Ends::TopToBottom { "in bottom" } else { "== G" };
        let moves = if variant == Variant::RightDown { "right(u), down(u)" } else { space.neighbours_code() };
        let mut code = self.sources_code(rule);
        if variant == Variant::ZeroOne {
            code.extend([line("while deque:"), line("  u = deque.pop_front()").labelled(label::POP)]);
        } else {
            code.extend([line("while heap:"), line(format!("  key, u = heap.pop_{pop}()")).labelled(label::POP)]);
        }
        // In neither is a waiting cell ever improved.
        if !matches!(variant, Variant::ZeroOne | Variant::Greedy) {
            code.push(line(format!("  if key {worse} {}:", self.key_code("u", "best[u]"))));
            code.push(line("    continue").labelled(label::SKIP_STALE));
        }
        code.extend([
            line(format!("  if u {at_target}:")),
            line("    return best[u]").labelled(label::RETURN),
            line(format!("  for v in {moves}:")).faulty_if(variant == Variant::RightDown),
        ]);
        code.extend(self.relax_code(rule).into_iter().map(|line| line.indented().indented()));
        code.push(line("return None").labelled(label::EXHAUSTED));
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
