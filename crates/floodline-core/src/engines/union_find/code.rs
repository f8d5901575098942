//! The pseudocode of `union` and `find`.

use super::UnionFind;
use crate::space::Space;
use crate::trace::{CodeLine, line};

pub(crate) mod label {
    use crate::trace::LineLabel;

    pub const SAME_SET: LineLabel = LineLabel("sets-same-set");
    pub const HANG: LineLabel = LineLabel("sets-hang");
    pub const COMPARE_NAME: LineLabel = LineLabel("sets-compare-name");
    pub const RELABEL: LineLabel = LineLabel("sets-relabel");
    pub const AT_ROOT: LineLabel = LineLabel("sets-at-root");
    pub const CLIMB: LineLabel = LineLabel("sets-climb");
    pub const COMPRESS: LineLabel = LineLabel("sets-compress");
}

impl<S: Space> UnionFind<S> {
    /// Both functions. If it `tells_outcome`, `union` returns whether it joined two sets.
    pub fn code(&self, tells_outcome: bool) -> Vec<CodeLine> {
        let refinement = |lines: [CodeLine; 2]| if self.is_balanced() { lines } else { lines.map(commented_out) };
        let mut code = vec![
            line("def union(u, v):"),
            line("  a = find(u)"),
            line("  b = find(v)"),
            line("  if a == b:"),
            line(if tells_outcome { "    return False" } else { "    return" }).labelled(label::SAME_SET),
        ];
        code.extend(refinement([line("  if size[a] ≤ size[b]:"), line("    swap(a, b)")]));
        code.extend([line("  parent[b] = a").labelled(label::HANG), line("  size[a] += size[b]")]);
        code.extend(tells_outcome.then(|| line("  return True")));
        code.push(line("def find(x):"));
        code.extend(find_code(Some(refinement(compression_code()))));
        code
    }
}

/// A line of a function's body that a slow method leaves out.
fn commented_out(mut line: CodeLine) -> CodeLine {
    line.text = line.text.replacen("  ", "  # ", 1);
    line.faulty = true;
    line
}

pub(crate) fn compression_code() -> [CodeLine; 2] {
    [line("  for y in path(x, root):"), line("    parent[y] = root").labelled(label::COMPRESS)]
}

/// The body of `find`.
pub(crate) fn find_code(compression: Option<[CodeLine; 2]>) -> Vec<CodeLine> {
    let mut code = vec![
        line("  root = x"),
        line("  while parent[root] != root:").labelled(label::AT_ROOT),
        line("    root = parent[root]").labelled(label::CLIMB),
    ];
    code.extend(compression.into_iter().flatten());
    code.push(line("  return root"));
    code
}
