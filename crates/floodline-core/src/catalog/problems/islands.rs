//! The number of groups of non-zero cells, joined up, right, down and left, and at corners if the grid says so.

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, whole_number};
use crate::analysis::proof::ProofKind;
use crate::engines::bfs::{self, Bfs};
use crate::engines::sweep::{Plan, Sweep};
use crate::engines::union_find;
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Grid, Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Score, Weight};
use crate::trace::Ground;

/// Land weighs 0 and sea 1, so a search with a limit of 0 keeps to the land.
static SEA: Rule = Rule {
    ends: Ends::Nowhere,
    score: Score::Largest,
    weight: Weight::Cell(|value| (value == 0).into()),
    formula: "land[$]",
    takes_diagonals: true,
    ..Rule::PLAIN
};

const LAND: Plan =
    Plan { takes: |_, value| value != 0 && value != Grid::WALL, ..Plan::new("land", "number_of_roots()") };
const UNBALANCED: Plan = Plan { sets: union_find::Variant::QuickUnion, ..LAND };

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "islands",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 1,
        max_side: 300,
        max_cells: 90_000,
        square: false,
        lowest: 0,
        highest: 1,
        values: Values::Any,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("union-find", |grid| Box::new(Sweep::new(GridSpace::new(grid, &SEA), LAND)))
            .worst_on(worst::all_land),
        MethodSpec::correct("bfs", |grid| Box::new(Bfs::new(GridSpace::new(grid, &SEA), bfs::Variant::Plain, 0)))
            .worst_on(worst::all_land),
        MethodSpec::slow(
            "quick-union",
            |grid| Box::new(Sweep::new(GridSpace::new(grid, &SEA), UNBALANCED)),
            "1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1/1,1,1,1,1,1,0,0/1,1,1,1,1,0,1,1",
        )
        .worst_on(worst::all_land),
    ],
    admit: |_| Ok(()),
    conclude: whole_number,
    worst: worst::islands,
    tuned: Tuned::AtOnce(|grid| fast::islands(grid).try_into().ok()),
    proof_kind: ProofKind::Groups(&SEA),
    statement: None,
    ground: |grid, value, level| if value == 0 { Ground::Water } else { dry_land(grid, value, level) },
});
