use std::sync::Arc;

use floodline_core::read::{Options, read};
use floodline_core::{Cell, Problem, Shape};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

use super::*;

struct Case {
    problem: &'static Problem,
    grid: Arc<Grid>,
    claim: Value,
}

impl Case {
    fn new(problem: &'static Problem, grid: Grid) -> Self {
        let grid = problem.prepare(&Arc::new(grid)).unwrap();
        let (answer, proof) = (problem.solve(&grid).unwrap().to_string(), problem.proof(&grid).unwrap());
        Self { problem, claim: json!({ "problem": problem.id(), "answer": answer, "proof": proof }), grid }
    }

    fn parse(id: &str, text: &str) -> Self {
        let problem = Problem::find(id).unwrap();
        Self::new(problem, read(text.as_bytes(), &Options::new(problem.layout())).unwrap().grid)
    }

    fn check(&self, claim: &Value) -> Result<()> {
        check(self.problem, &self.grid, &ProvedAnswer::deserialize(claim)?)
    }

    /// Why the claim is rejected once the part at `pointer` is replaced.
    fn objection(&self, pointer: &str, part: Value) -> String {
        let mut claim = self.claim.clone();
        *claim.pointer_mut(pointer).unwrap() = part;
        format!("{:#}", self.check(&claim).unwrap_err())
    }
}

/// Ties, walls, negative and decimal heights, moved ends, and lists that repeat or leave out cells.
fn random_grid(problem: &Problem, (rows, cols): (u32, u32), rng: &mut Pcg32) -> Grid {
    let mut below = |bound: u32| rng.next_u32() % bound;
    if problem.layout().is_list() && below(2) == 0 {
        let cells = (0..below(3 * rows * cols)).map(|_| format!("{} {}\n", 1 + below(rows), 1 + below(cols)));
        let text: String = std::iter::once(format!("{rows} {cols}\n")).chain(cells).collect();
        return read(text.as_bytes(), &Options::new(problem.layout())).unwrap().grid;
    }
    let (range, walls) = ([2, 5, 40, 1 << 31][below(4) as usize], below(5).saturating_sub(1));
    let shift = if problem.id() == "cheapest" { 0 } else { below(3).cast_signed() };
    let values =
        (0..rows * cols).map(|_| if below(8) < walls { Grid::WALL } else { below(range).cast_signed() - shift });
    let mut grid = Grid::new(rows, cols, values.collect()).unwrap().with_decimals([0, 0, 2][below(3) as usize]);
    if below(2) == 0 {
        grid.set_start(Cell::new(1 + below(rows), 1 + below(cols))).ok();
        grid.set_goal(Cell::new(1 + below(rows), 1 + below(cols))).ok();
    }
    grid.with_diagonals(below(2) == 0).with_breaks([0, 1, 2, 99][below(4) as usize])
}

/// Pairs of cases that have the same problem and size.
fn random_pairs() -> impl Iterator<Item = [Case; 2]> {
    let mut rng = Pcg32::new(1, 1);
    let draws = Problem::all().iter().flat_map(|&problem| (0..360).map(move |nth| (problem, nth)));
    draws.map(move |(problem, nth)| {
        [(); 2].map(|()| Case::new(problem, random_grid(problem, (1 + nth % 6, 1 + nth / 6 % 6), &mut rng)))
    })
}

#[test]
fn proofs_verify_on_random_and_generated_grids() {
    let generated = Problem::all().iter().flat_map(|&problem| {
        Shape::ALL.iter().map(move |&shape| Case::new(problem, problem.generate(shape, 40, 41, 3).unwrap()))
    });
    for case in random_pairs().flatten().chain(generated) {
        case.check(&case.claim).unwrap_or_else(|error| panic!("{error:#}\n{}\n{:?}", case.claim, case.grid));
    }
}

#[test]
fn no_proof_supports_a_false_answer() {
    for [case, other] in random_pairs() {
        let answer = case.claim["answer"].as_str().unwrap();
        let near = answer.parse::<i64>().map_or(vec![], |number| vec![number - 1, number + 1]);
        let words = ["unreachable", "never", "always", "0", "", other.claim["answer"].as_str().unwrap()];
        let lies = near.iter().map(i64::to_string).chain(words.map(String::from)).filter(|lie| lie != answer);
        for lie in lies {
            for mut claim in [case.claim.clone(), other.claim.clone()] {
                claim["answer"] = lie.as_str().into();
                assert!(case.check(&claim).is_err(), "{claim}\n{:?}", case.grid);
            }
        }
    }
}

#[test]
fn tampered_routes_and_regions_are_rejected() {
    let case = Case::parse("ladder", "2 3\n1 2 9\n8 4 5\n");
    let cell = |row: u32, col: u32| json!({ "row": row, "col": col });
    assert_eq!(case.objection("/proof/route/1", cell(2, 1)), "the route cannot enter (2, 1)");
    assert_eq!(case.objection("/proof/route/1", cell(2, 2)), "the route: it jumps to (2, 2)");
    assert_eq!(case.objection("/proof/route/1", cell(0, 1)), "the route: (0, 1) is off the grid");
    assert_eq!(case.objection("/proof/route", json!([cell(2, 3)])), "the route: it does not begin where it must");
    assert_eq!(case.objection("/proof/route", json!([cell(1, 1)])), "the route: it does not end where it must");
    assert_eq!(case.objection("/proof/region/0", json!("100")), "the region leaks at (1, 2)");
    assert_eq!(case.objection("/proof/region", json!([])), "the region leaks at (1, 1)");
    assert_eq!(case.objection("/proof/region", json!(["111", "111"])), "the region reaches (2, 3)");
    assert_eq!(case.objection("/proof/region/1", json!("0")), "the region is not the size of the grid");
    assert_eq!(case.objection("/problem", json!("effort")), "it is about \"effort\"");

    let case = Case::parse("last-day", "2 2\n1 1\n2 2\n1 2\n2 1\n");
    assert_eq!(case.objection("/proof/barrier/1", cell(1, 2)), "the barrier is dry at (1, 2)");
    assert_eq!(case.objection("/proof/route", json!([cell(1, 1), cell(2, 1)])), "the route is wet at (1, 1)");
}

#[test]
fn tampered_numbers_are_rejected() {
    let case = Case::parse("cheapest", "2 2\n1 2\n5 1\n");
    assert_eq!(case.objection("/proof/distances/1", json!(4)), "(1, 2) can be reached for less than its distance");
    assert_eq!(case.objection("/proof/distances/0", Value::Null), "(1, 1) can be reached for less than its distance");
    assert_eq!(
        case.objection("/proof/route/1", json!({ "row": 2, "col": 1 })),
        "the route does not add up to the answer"
    );

    let case = Case::parse("islands", "1 4\n1 1 0 1\n");
    assert_eq!(case.objection("/proof/groups/1", json!(3)), "(1, 2) touches another group");
    assert_eq!(case.objection("/proof/groups/3", json!(1)), "a group is missing or in pieces");
    assert_eq!(case.objection("/proof/groups/3", json!(0)), "land and sea are mixed up at (1, 4)");

    let downhill = Problem::find("downhill").unwrap();
    let case = Case::new(downhill, downhill.generate(Shape::Slope, 40, 40, 1).unwrap());
    assert_eq!(case.objection("/proof/counts/0", json!("7")), "the count at (1, 1) does not add up");
    assert_eq!(case.objection("/proof/modulus", json!("1")), "the modulus is not 2305843009213693951");
    assert_eq!(case.objection("/answer", json!("27217014869199032015601")), "the start's count is not the answer");
}

#[test]
fn tampered_moves_levels_and_merges_are_rejected() {
    let cell = |row: u32, col: u32| json!({ "row": row, "col": col });
    let case = Case::parse("maze", "2 3\n0 1 0\n0 0 0\n");
    assert_eq!(case.objection("/proof/route/1", cell(2, 2)), "the route: it jumps to (2, 2)");
    assert_eq!(case.objection("/proof/route/1", cell(1, 2)), "the route does not add up to the answer");

    let case = Case::parse("break-walls", "2 3\n0 1 0\n1 1 0\n");
    assert_eq!(case.objection("/proof/distances/1/1", json!(2)), "(1, 2) can be reached for less than its distance");
    assert_eq!(case.objection("/proof/distances", json!([])), "the start's distance is not 0");
    assert_eq!(case.objection("/proof/route/2", cell(2, 2)), "the route breaks too many walls");

    let case = Case::parse("spread", "1 3\n1 0 0\n");
    assert_eq!(case.objection("/proof/days/2", json!(3)), "the day of (1, 3) does not follow from its neighbours");

    let case = Case::parse("rainwater", "3 4\n5 5 5 5\n5 1 1 5\n5 5 5 5\n");
    let low_pool = json!([5, 5, 5, 5, 5, 3, 3, 5, 5, 5, 5, 5]);
    assert_eq!(case.objection("/proof/levels", low_pool), "the water on (2, 2) has no way out at its level");
    assert_eq!(case.objection("/proof/levels/0", json!(6)), "the level of (1, 1) does not follow from its neighbours");

    let case = Case::parse("longest-climb", "1 3\n1 2 3\n");
    assert_eq!(case.objection("/proof/lengths/0", json!(2)), "a route from (1, 1) is longer than its length");
    assert_eq!(case.objection("/proof/route/2", cell(1, 1)), "the route does not always rise");

    let case = Case::parse("safe-areas", "1 3\n2 1 2\n");
    assert_eq!(case.objection("/proof/merges", json!([])), "(1, 2) touches another island");
    assert_eq!(case.objection("/proof/merges/1", json!([cell(1, 3), cell(1, 2)])), "the merge at (1, 3) joins nothing");
}
