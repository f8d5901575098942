//! The least sum of cells on a route, both ends included.

use super::{GridProblem, MethodSpec, Problem, Tuned, dry_land, score_or_unreachable};
use crate::analysis::mistake;
use crate::analysis::proof::ProofKind;
use crate::analysis::statement::Statement;
use crate::engines::dijkstra::{self, Variant};
use crate::fast;
use crate::formats::read::Layout;
use crate::generate::worst;
use crate::grid::{Grid, GridError, Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Score, Weight};

static TOLL: Rule = Rule {
    ends: Ends::StartToGoal,
    score: Score::Sum,
    weight: Weight::Cell(|cost| cost),
    formula: "cost[$]",
    ..Rule::PLAIN
};

pub static PROBLEM: Problem = Problem::on_grid(GridProblem {
    id: "cheapest",
    layout: Layout::Heights,
    limits: Limits {
        min_side: 2,
        max_side: 125,
        max_cells: 15_625,
        square: true,
        lowest: 0,
        highest: 9,
        values: Values::Any,
        passage: Passage::Low,
    },
    methods: &[
        MethodSpec::correct("dijkstra", |grid| {
            Box::new(dijkstra::best_route(GridSpace::new(grid, &TOLL), Variant::Plain))
        }),
        MethodSpec::correct("a-star", |grid| {
            Box::new(dijkstra::best_route(GridSpace::new(grid, &TOLL), Variant::AStar))
        }),
        MethodSpec::wrong(
            "right-down",
            |grid| Box::new(dijkstra::best_route(GridSpace::new(grid, &TOLL), Variant::RightDown)),
            "1,9,1,1,1/1,9,1,9,1/1,1,1,9,1",
            |run| mistake::wrong_value(run, &TOLL),
        ),
    ],
    admit: refuse_negative_cells,
    conclude: score_or_unreachable,
    worst: worst::cheapest,
    tuned: Tuned::AtOnce(fast::cheapest),
    proof_kind: ProofKind::Distances(&TOLL),
    statement: Some(Statement::lowest_sum(|route| route.iter().sum())),
    ground: dry_land,
});

fn refuse_negative_cells(grid: &Grid) -> Result<(), GridError> {
    let negative = grid.values().iter().position(|&cost| cost < 0 && cost != Grid::WALL);
    negative.map_or(Ok(()), |index| Err(GridError::NegativeCost { cell: grid.cell(index) }))
}
