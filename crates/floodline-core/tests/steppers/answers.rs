//! Every sound method, and every tuned solver, gives the right answer.

use std::sync::Arc;

use floodline_core::{Cell, GridError, Kind, Problem, Shape};
use proptest::prelude::*;

use crate::brute;
use crate::grids::{all_methods, any_grid, config, method, methods_of, packed};

#[test]
fn known_answers() {
    for (problem, grid, expected) in [
        ("ladder", "1,2,3/6,5,4/7,8,9", "1"),
        ("ladder", "4,3,2,1", "0"),
        ("ladder", "-2147483647,2147483647", "4294967294"),
        ("ladder", "1,x,3/x,5,6", "unreachable"),
        ("last-day", "1,3/2,4;days:4", "2"),
        ("last-day", "1,2/x,x", "never"),
        ("last-day", "1,3/2,3;days:2", "always"),
        ("downhill", "50,45,37,32,30/35,50,40,20,25/30,30,25,17,28/27,24,22,15,10", "3"),
        ("cheapest", "2147483647,2147483647,2147483647", "6442450941"),
    ] {
        let (problem, grid) = (Problem::find(problem).unwrap(), packed(grid));
        assert_eq!(problem.solve(&grid).unwrap().to_string(), expected, "{problem:?}");
        for method in problem.methods().filter(|method| method.kind() != Kind::Wrong) {
            assert_eq!(method.run(&grid).unwrap().finish().unwrap().to_string(), expected, "{method:?}");
        }
    }
}

#[test]
fn steppers_count_exactly_past_64_bits() {
    let slope = Arc::new(Problem::find("downhill").unwrap().generate(Shape::Slope, 40, 40, 1).unwrap());
    for id in ["memo", "height-order", "memo-zero"] {
        let answer = method("downhill", id).run(&slope).unwrap().finish().unwrap();
        assert_eq!(answer.to_string(), "27217014869199032015600", "C(78, 39) by {id}");
    }
}

#[test]
fn a_route_of_a_hundred_thousand_cells_needs_no_deep_stack() {
    let line = Arc::new(Problem::find("downhill").unwrap().generate(Shape::Slope, 1, 100_000, 1).unwrap());
    let mut run = method("downhill", "memo").run(&line).unwrap();
    assert_eq!(run.finish().unwrap().to_string(), "1");
    assert_eq!(run.scene().route().len(), 100_000);
}

#[test]
fn cheapest_refuses_a_negative_cell() {
    let refusal = Problem::find("cheapest").unwrap().solve(&packed("1,x/-1,3"));
    assert_eq!(refusal, Err(GridError::NegativeCost { cell: Cell::new(2, 1) }));
}

#[test]
fn steppers_equal_tuned_solvers_on_every_shape() {
    for method in methods_of(Kind::Correct) {
        for (seed, &shape) in (1..).zip(Shape::ALL) {
            let grid = Arc::new(method.problem().generate(shape, 37, 70, seed).unwrap());
            assert_eq!(
                method.run(&grid).unwrap().finish(),
                method.problem().solve(&grid).ok(),
                "{method:?} on {shape}"
            );
        }
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn methods_agree_with_brute_force(grid in any_grid(4)) {
        for problem in Problem::all() {
            let Ok(tuned) = problem.solve(&grid) else { continue };
            prop_assert_eq!(&tuned, &brute::answer(problem, &grid), "{:?}", problem);
            for method in problem.methods().filter(|method| method.kind() != Kind::Wrong) {
                prop_assert_eq!(&method.run(&grid).unwrap().finish().unwrap(), &tuned, "{:?}", method);
            }
        }
    }

    #[test]
    fn steps_name_real_lines_and_routes_are_walkable(grid in any_grid(6)) {
        for method in all_methods() {
            let Ok(mut run) = method.run(&grid) else { continue };
            let code = run.code();
            prop_assert_eq!(code.iter().any(|line| line.faulty), method.kind() != Kind::Correct);
            prop_assert!(run.by_ref().all(|step| usize::from(step.line) < code.len()));
            let route = run.scene().route();
            prop_assert!(route.iter().all(|&cell| grid.height(cell).is_some()));
            prop_assert!(route.is_sorted_by(|a, b| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1), "{:?}", method);
        }
    }
}
