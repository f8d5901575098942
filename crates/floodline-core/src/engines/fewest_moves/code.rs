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
        let neighbours = if self.opened.is_some() { "neighbours(u, opened)" } else { self.space.neighbours_code() };
        let around = format!("for v in {neighbours}:");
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
    let has_unequal_moves = variant == Variant::UnequalMoves;
    let marks_on_pop = variant == Variant::MarkOnPop;
    let store = line(format!("      dist[v] = dist[u] + {weight}"));
    let mut code = vec![
        line(if has_unequal_moves { "dist[S] = wall[S]" } else { "dist[S] = 0" }),
        line("queue = [S]").labelled(label::SOURCE),
        line("while queue:"),
        line("  u = queue.pop_oldest()").labelled(label::TAKE).faulty_if(has_unequal_moves),
    ];
    code.extend(marks_on_pop.then(|| line("  seen.add(u)").faulty_if(true)));
    code.extend([
        line("  if u == G:"),
        line("    return dist[u]").labelled(label::RETURN),
        line(format!("  {around}")),
    ]);
    if marks_on_pop {
        code.extend([
            line("    if v not in seen:").labelled(label::TEST),
            line("      if v not in dist:"),
            store.indented(),
        ]);
    } else {
        code.extend([line("    if v not in dist:").labelled(label::TEST), store]);
    }
    code.extend([line("      queue.push(v)").labelled(label::QUEUE), line("return None").labelled(label::END)]);
    code
}

fn both_ends(around: &str) -> Vec<CodeLine> {
    vec![
        line("for s in S, G:"),
        line("  dist[s] = 0"),
        line("  end[s] = s"),
        line("  queue.push(s)").labelled(label::SOURCE),
        line("while queue:"),
        line("  u = queue.pop_oldest()").labelled(label::TAKE),
        line(format!("  {around}")),
        line("    if v not in dist:").labelled(label::TEST),
        line("      dist[v] = dist[u] + 1"),
        line("      end[v] = end[u]"),
        line("      queue.push(v)").labelled(label::QUEUE),
        line("    elif end[v] != end[u]:").labelled(label::MEET),
        line("      return dist[u] + 1 + dist[v]").labelled(label::RETURN),
        line("return None").labelled(label::END),
    ]
}

fn depth_first(around: &str) -> Vec<CodeLine> {
    vec![
        line("def dfs(u):"),
        line("  if u == G:"),
        line("    exit(dist[u])").labelled(label::RETURN).faulty_if(true),
        line(format!("  {around}")),
        line("    if v not in dist:").labelled(label::TEST),
        line("      dist[v] = dist[u] + 1"),
        line("      dfs(v)").labelled(label::QUEUE),
        line("  return").labelled(label::BACK_UP),
        line("dist[S] = 0"),
        line("dfs(S)").labelled(label::SOURCE),
        line("exit(None)").labelled(label::END),
    ]
}

fn layers(variant: Variant) -> Vec<CodeLine> {
    let is_slip = variant == Variant::OneVisitedSet;
    let test = if is_slip { "v not in seen" } else { "(v, c) not in dist" };
    let mut code = vec![line("dist[S, wall[S]] = 0")];
    code.extend(is_slip.then(|| line("seen = {S}")));
    code.extend([
        line("queue = [(S, wall[S])]").labelled(label::SOURCE),
        line("while queue:"),
        line("  u, b = queue.pop_oldest()").labelled(label::TAKE),
        line("  if u == G:"),
        line("    return dist[u, b]").labelled(label::RETURN),
        line("  for v in neighbours(u):"),
        line("    c = b + wall[v]"),
        line("    if c > k:"),
        line("      continue").labelled(label::BREAK),
        line(format!("    if {test}:")).labelled(label::TEST).faulty_if(is_slip),
    ]);
    code.extend(is_slip.then(|| line("      seen.add(v)")));
    code.extend([
        line("      dist[v, c] = dist[u, b] + 1"),
        line("      queue.push((v, c))").labelled(label::QUEUE),
        line("return None").labelled(label::END),
    ]);
    code
}

fn spread(variant: Variant) -> Vec<CodeLine> {
    let search = [
        line("while queue:"),
        line("  u = queue.pop_oldest()").labelled(label::TAKE),
        line("  for v in neighbours(u):"),
        line("    if v not in day:").labelled(label::TEST),
        line("      day[v] = day[u] + 1").labelled(label::QUEUE),
        line("      queue.push(v)"),
    ];
    let mut code = vec![line("for s in sources:"), line("  day[s] = 0").labelled(label::SOURCE)];
    match variant {
        Variant::ScanEachDay => code.extend([
            line("for today in 0, 1, 2, …:"),
            line("  for u in cells:").faulty_if(true),
            line("    if day[u] != today:"),
            line("      continue").labelled(label::SCAN),
            line("    for v in neighbours(u):").labelled(label::TAKE),
            line("      if v not in day:").labelled(label::TEST),
            line("        day[v] = day[u] + 1").labelled(label::QUEUE),
            line("  if no new cell got a day:"),
            line("    break"),
        ]),
        Variant::OneSourceAtATime => {
            code.extend([line("for s in sources:").faulty_if(true), line("  queue = [s]")]);
            code.extend(search.map(CodeLine::indented));
        }
        _ => {
            code.push(line("  queue.push(s)"));
            code.extend(search);
        }
    }
    code.extend([
        line("if every cell has a day:"),
        line("  return max(day)").labelled(label::RETURN),
        line("return None").labelled(label::END),
    ]);
    code
}
