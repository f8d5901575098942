//! The pseudocode of each variant.

use super::{Counting, Rounds, Variant};
use crate::engines::bfs;
use crate::trace::{CodeLine, line};

pub(super) mod label {
    use crate::trace::LineLabel;

    pub const BEGIN: LineLabel = LineLabel("round-begin");
    pub const TALLY: LineLabel = LineLabel("round-tally");
    pub const RETURN: LineLabel = LineLabel("round-return");
}

const ALL_LEVELS: &str = "levels = [no_flood] + sorted(heights)";

impl Rounds {
    pub(super) fn listing(&self) -> Vec<CodeLine> {
        let mut code = self.opening();
        let count = match (&self.counting, self.variant) {
            (Counting::Afresh(_), _) => "islands()",
            (_, Variant::CountsRepeats) => "added − merges",
            _ => "number_of_roots()",
        };
        if let Counting::Sets(sweep) = &self.counting {
            code.extend(sweep.arrival_code().map(|line| line.indented().indented()));
        }
        let (tally, result) = if self.is_list() {
            (format!("  counts.push({count})"), "return counts")
        } else {
            (format!("  best = max(best, {count})"), "return best")
        };
        let is_slow = self.is_list() && self.variant == Variant::Afresh;
        code.extend([line(tally).labelled(label::TALLY).faulty_if(is_slow), line(result).labelled(label::RETURN)]);
        match &self.counting {
            Counting::Sets(sweep) => code.extend(sweep.sets_code()),
            Counting::Afresh(_) => code.extend(bfs::listing(&self.space, bfs::Variant::Plain, Some("def islands():"))),
        }
        code
    }

    /// The lines up to where the counting begins.
    fn opening(&self) -> Vec<CodeLine> {
        let begin = |text| line(text).labelled(label::BEGIN);
        match (self.is_list(), self.variant) {
            (true, Variant::Afresh) => vec![line("for u in positions:"), begin("  land[u] = True")],
            (true, Variant::CountsRepeats) => {
                vec![line("for u in positions:"), begin("  added += 1").faulty_if(true), line("  if u not in parent:")]
            }
            (true, _) => vec![line("for u in positions:"), begin("  if u not in parent:")],
            (false, Variant::SkipsDryLevel) => {
                vec![line("levels = sorted(heights)").faulty_if(true), begin("for level in levels:")]
            }
            (false, Variant::Afresh) => vec![line(ALL_LEVELS), begin("for level in levels:")],
            (false, _) => {
                vec![line(ALL_LEVELS), begin("for level in reversed(levels):"), line("  for u in newly_above(level):")]
            }
        }
    }
}
