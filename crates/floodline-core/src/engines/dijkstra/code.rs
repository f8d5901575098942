//! The pseudocode of each variant.

use super::{Dijkstra, Variant};
use crate::space::{Ends, Score, Weight};
use crate::trace::{CodeLine, line};

pub(super) mod label {
    use crate::trace::LineLabel;

    pub const PUSH_SOURCE: LineLabel = LineLabel("push-source");
    pub const POP: LineLabel = LineLabel("pop");
    pub const SKIP_STALE: LineLabel = LineLabel("skip-stale");
    pub const RETURN: LineLabel = LineLabel("return");
    pub const COMPARE: LineLabel = LineLabel("compare");
    pub const IMPROVE: LineLabel = LineLabel("improve");
    pub const FILL: LineLabel = LineLabel("fill");
    pub const NO_ROUTE: LineLabel = LineLabel("no-route");
}

impl Dijkstra {
    pub(super) fn listing(&self) -> Vec<CodeLine> {
        if let Some(graph) = &self.graph {
            return self.graph_listing(graph.has_negative_edge);
        }
        if self.fills() {
            return priority_flood();
        }
        let (rule, variant) = (self.space.rule, self.variant);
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
        let moves = if variant == Variant::RightDown { "right(u), down(u)" } else { self.space.neighbours_code() };
        let test = if self.never_improves() { "best[v] == ∞".into() } else { format!("offer {better} best[v]") };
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
            line("return None").labelled(label::NO_ROUTE),
        ]);
        if variant == Variant::ZeroOne {
            let test = format!("  if {weight}: deque.push_back(v)");
            code.extend(["def push(v):", &test, "  else: deque.push_front(v)"].map(line));
        } else {
            code.push(line(format!("def push(v): heap.add({}, v)", key("v"))).faulty_if(variant == Variant::Greedy));
        }
        code
    }
}

/// Offers come lowest first, so the first to reach a cell is its best.
fn priority_flood() -> Vec<CodeLine> {
    vec![
        line("for s in border: level[s] = h[s]; push(s)").labelled(label::PUSH_SOURCE),
        line("while heap:"),
        line("  u = heap.pop_min()").labelled(label::POP),
        line("  water += level[u] − h[u]").labelled(label::FILL),
        line("  for v in neighbours(u):"),
        line("    if v not in level:").labelled(label::COMPARE),
        line("      level[v] = max(level[u], h[v]); push(v)").labelled(label::IMPROVE),
        line("return water").labelled(label::NO_ROUTE),
        line("def push(v): heap.add(level[v], v)"),
    ]
}
