//! The pseudocode of each variant.

use super::{FewestMoves, Variant};
use crate::space::Walls;
use crate::trace::{CodeLine, line};

pub(super) mod label {
    use crate::trace::LineLabel;

    pub const SOURCE: LineLabel = LineLabel("moves-source");
    pub const TAKE: LineLabel = LineLabel("moves-take");
    pub const SCAN: LineLabel = LineLabel("moves-scan");
    pub const RETURN: LineLabel = LineLabel("moves-return");
    pub const BREAK: LineLabel = LineLabel("moves-break");
    pub const TEST: LineLabel = LineLabel("moves-test");
    pub const QUEUE: LineLabel = LineLabel("moves-queue");
    pub const MEET: LineLabel = LineLabel("moves-meet");
    pub const BACK_UP: LineLabel = LineLabel("moves-back-up");
    pub const END: LineLabel = LineLabel("moves-end");
}

impl FewestMoves {
    pub(super) fn listing(&self) -> Vec<CodeLine> {
        let around = format!("for v in {}:", self.space.neighbours_code());
        match self.variant {
            _ if self.spreads() => spread(self.variant),
            _ if self.space.rule.walls == Walls::Breakable && self.opened.is_none() => layers(self.variant),
            Variant::BothEnds => both_ends(&around),
            Variant::DepthFirst => depth_first(&around),
            _ => plain(self.variant, &around, &self.space.rule.weight_code("v")),
        }
    }
}

fn plain(variant: Variant, around: &str, weight: &str) -> Vec<CodeLine> {
    let (first, take, test, store) = match variant {
        Variant::MarkOnPop => ("0", "; seen.add(u)", "seen", "if v not in dist: "),
        Variant::UnequalMoves => ("wall[S]", "", "dist", ""),
        _ => ("0", "", "dist", ""),
    };
    vec![
        line(format!("dist[S] = {first}; queue = [S]")).labelled(label::SOURCE),
        line("while queue:"),
        line(format!("  u = queue.pop_oldest(){take}")).labelled(label::TAKE).faulty_if(variant != Variant::Plain),
        line("  if u == G: return dist[u]").labelled(label::RETURN),
        line(format!("  {around}")),
        line(format!("    if v not in {test}:")).labelled(label::TEST),
        line(format!("      {store}dist[v] = dist[u] + {weight}")),
        line("      queue.push(v)").labelled(label::QUEUE),
        line("return None").labelled(label::END),
    ]
}

fn both_ends(around: &str) -> Vec<CodeLine> {
    vec![
        line("for s in S, G:"),
        line("  dist[s] = 0; end[s] = s; queue.push(s)").labelled(label::SOURCE),
        line("while queue:"),
        line("  u = queue.pop_oldest()").labelled(label::TAKE),
        line(format!("  {around}")),
        line("    if v not in dist:").labelled(label::TEST),
        line("      dist[v] = dist[u] + 1; end[v] = end[u]"),
        line("      queue.push(v)").labelled(label::QUEUE),
        line("    elif end[v] != end[u]:").labelled(label::MEET),
        line("      return dist[u] + 1 + dist[v]").labelled(label::RETURN),
        line("return None").labelled(label::END),
    ]
}

fn depth_first(around: &str) -> Vec<CodeLine> {
    vec![
        line("def dfs(u):"),
        line("  if u == G: exit(dist[u])").labelled(label::RETURN).faulty_if(true),
        line(format!("  {around}")),
        line("    if v not in dist:").labelled(label::TEST),
        line("      dist[v] = dist[u] + 1; dfs(v)").labelled(label::QUEUE),
        line("  return").labelled(label::BACK_UP),
        line("dist[S] = 0; dfs(S)").labelled(label::SOURCE),
        line("exit(None)").labelled(label::END),
    ]
}

fn layers(variant: Variant) -> Vec<CodeLine> {
    let is_slip = variant == Variant::OneVisitedSet;
    let test = if is_slip { "v not in seen" } else { "(v, c) not in dist" };
    vec![
        line("dist[S, wall[S]] = 0; queue = [(S, wall[S])]").labelled(label::SOURCE),
        line("while queue:"),
        line("  u, b = queue.pop_oldest()").labelled(label::TAKE),
        line("  if u == G: return dist[u, b]").labelled(label::RETURN),
        line("  for v in neighbours(u):"),
        line("    c = b + wall[v]"),
        line("    if c > k: continue").labelled(label::BREAK),
        line(format!("    if {test}:")).labelled(label::TEST).faulty_if(is_slip),
        line(format!("      dist[v, c] = dist[u, b] + 1{}", if is_slip { "; seen.add(v)" } else { "" })),
        line("      queue.push((v, c))").labelled(label::QUEUE),
        line("return None").labelled(label::END),
    ]
}

fn spread(variant: Variant) -> Vec<CodeLine> {
    let look = |then: &str| {
        [
            line("  for v in neighbours(u):"),
            line("    if v not in day:").labelled(label::TEST),
            line(format!("      day[v] = day[u] + 1{then}")).labelled(label::QUEUE),
        ]
    };
    let search = [line("while queue:"), line("  u = queue.pop_oldest()").labelled(label::TAKE)];
    let search = search.into_iter().chain(look("; queue.push(v)"));
    let mut code = Vec::new();
    match variant {
        Variant::ScanEachDay => {
            code.extend([
                line("for s in sources: day[s] = 0").labelled(label::SOURCE),
                line("for today in 0, 1, 2, …:"),
                line("  for u in cells:").faulty_if(true),
                line("    if day[u] != today: continue").labelled(label::SCAN),
                line("    # u was reached today").labelled(label::TAKE),
            ]);
            code.extend(look("").map(CodeLine::indented));
            code.push(line("  if no cell was reached: break"));
        }
        Variant::OneSourceAtATime => {
            code.extend([
                line("for s in sources: day[s] = 0").labelled(label::SOURCE),
                line("for s in sources:").faulty_if(true),
                line("  queue = [s]"),
            ]);
            code.extend(search.map(CodeLine::indented));
        }
        _ => {
            code.push(line("for s in sources: day[s] = 0; queue.push(s)").labelled(label::SOURCE));
            code.extend(search);
        }
    }
    code.push(line("return max(day) if all are reached else None").labelled(label::END));
    code
}
