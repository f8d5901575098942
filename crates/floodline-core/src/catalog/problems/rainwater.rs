//! How much water stays on the land after rain? It runs off at the edges of the grid, and never through a wall.
//!
//! Water on a cell rises until it finds a way out, so its level is the highest cell on the lowest route to the border.
//! That is `swim`, from the whole border to every cell. Cells that walls shut in have no level, and are left out.

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, score_or_unreachable};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::engines::dijkstra;
use crate::engines::straight_lines::StraightLines;
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Score, Weight};

static DRAINING: Rule = Rule {
    ends: Ends::FromBorder,
    score: Score::Largest,
    weight: Weight::Cell(|height| height),
    formula: "h[$]",
    ..Rule::PLAIN
};

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "rainwater",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 200,
        max_cells: 40_000,
        square: false,
        lowest: 0,
        highest: 20_000,
        values: Values::Any,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("priority-flood", |grid| {
            Box::new(dijkstra::priority_flood(GridSpace::new(grid, &DRAINING)))
        }),
        MethodSpec::wrong(
            "straight-lines",
            |grid| Box::new(StraightLines::new(grid)),
            "7,7,7,7/7,1,2,7/7,7,3,7/7,7,4,7",
            |run| mistake::leak(run, &DRAINING),
        ),
    ],
    admit: |_| Ok(()),
    conclude: score_or_unreachable,
    worst: worst::basin,
    tuned: Tuned::AtOnce(|grid| Some(fast::rainwater(grid))),
    proof_kind: ProofKind::Levels(&DRAINING),
    statement: None,
    ground: dry_land,
});
