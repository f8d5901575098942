//! The pseudocode of each kind of search.

use super::Variant;
use crate::space::{Ends, GridSpace, Score, Weight};
use crate::trace::{CodeLine, line};

pub(super) mod label {
    use crate::trace::LineLabel;

    pub const SEEN_SOURCE: LineLabel = LineLabel("bfs-seen-source");
    pub const BLOCKED_SOURCE: LineLabel = LineLabel("bfs-blocked-source");
    pub const QUEUE_SOURCE: LineLabel = LineLabel("bfs-queue-source");
    pub const POP: LineLabel = LineLabel("bfs-pop");
    pub const SEEN: LineLabel = LineLabel("bfs-seen");
    pub const BLOCKED: LineLabel = LineLabel("bfs-blocked");
    pub const QUEUE: LineLabel = LineLabel("bfs-queue");
    pub const RETURN: LineLabel = LineLabel("bfs-return");
}

/// The pseudocode of a search, whose limit is called `guess`. Given a `heading`, it is the body of that function.
pub(crate) fn listing(space: &GridSpace, variant: Variant, heading: Option<&str>) -> Vec<CodeLine> {
    let has_one_source = space.rule.ends == Ends::StartToGoal;
    let mut code = match space.rule.ends {
        Ends::StartToGoal => from_start_code(space, variant),
        Ends::Nowhere => from_every_cell_code(space),
        _ => from_top_code(space, variant),
    };
    if let Some(heading) = heading {
        code = std::iter::once(line(heading)).chain(code.into_iter().map(CodeLine::indented)).collect();
    }
    if !has_one_source {
        code.push(line("def bfs(s):"));
        code.extend(from_source_code(space, variant).into_iter().map(CodeLine::indented));
    }
    code
}

/// The condition on which a cell may be entered.
fn allows_code(space: &GridSpace, cell: &str) -> String {
    let weight = space.rule.weight_code(cell);
    match (space.rule.ends, space.rule.score) {
        (Ends::Nowhere, _) => weight,
        (_, Score::Smallest) => format!("{weight} ≥ guess"),
        _ => format!("{weight} ≤ guess"),
    }
}

fn from_start_code(space: &GridSpace, variant: Variant) -> Vec<CodeLine> {
    let mut code = Vec::new();
    if matches!(space.rule.weight, Weight::Cell(_)) {
        let beyond = if space.rule.score == Score::Smallest { '<' } else { '>' };
        code.push(line(format!("if {} {beyond} guess:", space.rule.weight_code("S"))));
        code.push(line("  return False").labelled(label::BLOCKED_SOURCE));
    }
    code.extend([line("seen = {S}"), line("queue = [S]").labelled(label::QUEUE_SOURCE)]);
    code.extend(loop_code(space, variant, &["  if u == G:", "    return True"]));
    code.push(line("return False").labelled(label::RETURN));
    code
}

fn from_every_cell_code(space: &GridSpace) -> Vec<CodeLine> {
    vec![
        line("count = 0"),
        line("seen = set()"),
        line("for s in cells:"),
        line("  if s not in seen:").labelled(label::SEEN_SOURCE),
        line(format!("    if {}:", allows_code(space, "s"))).labelled(label::BLOCKED_SOURCE),
        line("      count += 1").labelled(label::QUEUE_SOURCE),
        line("      bfs(s)"),
        line("return count").labelled(label::RETURN),
    ]
}

fn from_top_code(space: &GridSpace, variant: Variant) -> Vec<CodeLine> {
    let test = line(format!("  if {}:", allows_code(space, "s"))).labelled(label::BLOCKED_SOURCE);
    let search = [line("    if bfs(s):"), line("      return True")];
    let mut code = Vec::new();
    if variant == Variant::Revisit {
        code.extend([line("for s in top:"), test, line("    seen = set()").faulty_if(true)]);
        code.extend(search);
    } else {
        code.extend([
            line("seen = set()"),
            line("for s in top:"),
            line("  if s not in seen:").labelled(label::SEEN_SOURCE),
            test.indented(),
        ]);
        code.extend(search.map(CodeLine::indented));
    }
    code.push(line("return False").labelled(label::RETURN));
    code
}

/// The search from one of many sources.
fn from_source_code(space: &GridSpace, variant: Variant) -> Vec<CodeLine> {
    let mut code = vec![line("seen.add(s)")];
    if space.rule.ends == Ends::Nowhere {
        code.push(line("queue = [s]"));
        code.extend(loop_code(space, variant, &["  island[u] = count"]));
    } else {
        code.push(line("queue = [s]").labelled(label::QUEUE_SOURCE));
        code.extend(loop_code(space, variant, &["  if u in bottom:", "    return True"]));
        code.push(line("return False"));
    }
    code
}

fn loop_code(space: &GridSpace, variant: Variant, after_pop: &[&str]) -> Vec<CodeLine> {
    let moves = if variant == Variant::NeverUp { "right_down_left(u)" } else { space.neighbours_code() };
    let mut code = vec![line("while queue:"), line("  u = queue.pop_oldest()").labelled(label::POP)];
    code.extend(after_pop.iter().copied().map(line));
    code.extend([
        line(format!("  for v in {moves}:")).faulty_if(variant == Variant::NeverUp),
        line("    if v not in seen:").labelled(label::SEEN),
        line(format!("      if {}:", allows_code(space, "v"))).labelled(label::BLOCKED),
        line("        seen.add(v)"),
        line("        queue.push(v)").labelled(label::QUEUE),
    ]);
    code
}
