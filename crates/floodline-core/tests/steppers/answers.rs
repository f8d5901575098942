//! Every sound method, and every tuned solver, gives the right answer.

use std::sync::Arc;

use floodline_core::{Cell, GridError, Kind, Problem, Shape};
use proptest::prelude::*;

use crate::brute;
use crate::grids::{any_grid, config, grid_methods, method, methods_of, packed};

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
        ("maze", "0,1,0/0,1,0/0,0,0;goal:1,3", "6"),
        ("maze", "0,1/1,0", "unreachable"),
        ("maze", "0,1/1,0;neighbours:8", "1"),
        ("maze", "1,0/0,0", "unreachable"),
        ("islands", "1,0/0,1;neighbours:8", "1"),
        ("spread", "1,0,0,0,1", "2"),
        ("spread", "1,-1,0", "never"),
        ("spread", "2,1,1/1,1,0/0,1,1", "4"),
        ("fewest-walls", "0,1,1/1,1,1/1,1,0", "3"),
        ("break-walls", "0,1,1,0", "unreachable"),
        ("break-walls", "0,1,1,0;breaks:2", "3"),
        ("break-walls", "0,1,1,0;breaks:4294967295", "3"),
        ("longest-climb", "1,2,3/6,5,4/7,8,9", "9"),
        ("all-climbs", "1,2/2,3", "10"),
        ("rainwater", "5,5,5/5,1.5,4/5,5,5", "2.5"),
        ("rainwater", "5,x,5/x,1,x/5,x,5", "0"),
        ("safe-areas", "3,1,3,2,3", "3"),
        ("safe-areas", "3,3", "1"),
        ("new-land", "1,4,2;days:4;repeats:1,1", "1 2 2 1"),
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
fn climbs_are_counted_exactly_past_64_bits() {
    let slope = Arc::new(Problem::find("all-climbs").unwrap().generate(Shape::Worst, 40, 40, 1).unwrap());
    for id in ["memo", "height-order"] {
        let answer = method("all-climbs", id).run(&slope).unwrap().finish().unwrap();
        assert_eq!(answer.to_string(), "424784580848791721627158", "C(82, 41) − 1682 by {id}");
    }
}

#[test]
fn too_many_layers_are_refused() {
    let problem = Problem::find("break-walls").unwrap();
    let grid = Arc::new(problem.generate(Shape::Worst, 1000, 1000, 1).unwrap().with_breaks(33));
    assert_eq!(problem.solve(&grid), Err(GridError::TooManyBreaks { most: 32 }));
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
            prop_assert_eq!(&tuned, &brute::answer(problem, &problem.prepare(&grid).unwrap()), "{:?}", problem);
            for method in problem.methods().filter(|method| method.kind() != Kind::Wrong) {
                prop_assert_eq!(&method.run(&grid).unwrap().finish().unwrap(), &tuned, "{:?}", method);
            }
        }
    }

    #[test]
    fn steps_name_real_lines_and_routes_are_walkable(grid in any_grid(6)) {
        for method in grid_methods() {
            let Ok(mut run) = method.run(&grid) else { continue };
            let code = run.code();
            prop_assert_eq!(code.iter().any(|line| line.faulty), method.kind() != Kind::Correct);
            prop_assert!(run.by_ref().all(|step| (step.line as usize) < code.len()));
            let route = run.scene().route();
            let (grid, problem) = (run.scene().grid(), method.problem());
            prop_assert!(route.iter().all(|&cell| grid.height(cell).is_some()));
            let diagonals = problem.takes_diagonals() && grid.has_diagonals();
            prop_assert!(route.is_sorted_by(|&a, &b| brute::touch(a, b, diagonals)), "{:?}", method);
            // Where the answer is a length, it is that of the route which is drawn.
            let cells = match problem.id() {
                "maze" | "break-walls" => route.len().checked_sub(1),
                "longest-climb" => Some(route.len()),
                _ => continue,
            };
            let length = cells.map_or("unreachable".into(), |length| length.to_string());
            prop_assert_eq!(run.answer().unwrap().to_string(), length, "{:?}", method);
        }
    }
}
