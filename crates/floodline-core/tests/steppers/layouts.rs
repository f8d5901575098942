//! Each problem takes an input for what its users mean by it, and says so where it had to choose.

use std::sync::Arc;

use floodline_core::read::{Note, Options, read};
use floodline_core::write::{Style, pack, write};
use floodline_core::{Cell, Problem, Role};
use proptest::prelude::*;

use crate::grids::{any_grid, config, method, packed};

#[test]
fn mazes_and_sources_are_read_in_their_usual_forms() {
    for (id, text, expected, note) in [
        ("maze", "2 3\n010\n000\n", "0,1,0/0,0,0", None),
        ("maze", "2 3\n101\n111\n", "0,1,0/0,0,0", Some(Note::ZerosAreWalls)),
        ("maze", "#S.\n.#G\n", "1,0,0/0,1,0;start:1,2", None),
        ("maze", "S..\n..G\n", "0,0,0/0,0,0", None),
        ("maze", "0,255,0\n0,0,0\n", "0,1,0/0,0,0", Some(Note::NonZeroAreWalls)),
        ("maze", "3,#,5,6\n1,2,4,7\n", "0,1,0,0/0,0,0,0", Some(Note::HeightsIgnored)),
        ("fewest-walls", "2 3\n101\n111\n", "1,0,1/1,1,1", None),
        ("spread", "2 3\n1 -1 0\n0 0 0\n", "1,x,0/0,0,0", None),
        ("spread", "[[2,0,1],[1,1,1]]", "1,x,0/0,0,0", Some(Note::TwosAreSources)),
        ("spread", ".#S\nS..\n", "0,x,1/1,0,0", None),
        ("spread", "#..\n...\n", "x,1,0/0,0,0", Some(Note::StartIsSource)),
        ("new-land", "m = 2, n = 2, positions = [[1,1],[1,1],[1,1]]", "4,4/4,1;days:3;repeats:2,2/2,2", None),
    ] {
        let problem = Problem::find(id).unwrap();
        let reading = read(text.as_bytes(), &Options::new(problem.layout())).unwrap();
        assert!(
            note.map_or(id == "new-land" || reading.notes.is_empty(), |note| reading.notes == [note]),
            "{reading:?}"
        );
        assert_eq!(pack(&problem.prepare(&Arc::new(reading.grid)).unwrap()), expected, "{id} {text:?}");
    }
}

#[test]
fn layers_show_one_by_one_and_as_one() {
    let mut run = method("break-walls", "bfs").run(&packed("0,1,0/0,1,0")).unwrap();
    run.finish();
    let (scene, cell) = (run.scene(), Cell::new);
    assert_eq!(scene.layers(), 2);
    assert_eq!(scene.route(), [cell(1, 1), cell(1, 2), cell(1, 3), cell(2, 3)]);
    assert_eq!((scene.layer(0).route(), scene.layer(1).route()), (vec![cell(1, 1)], scene.route()));
    let roles = [scene.layer(0), scene.layer(1), scene].map(|scene| scene.mark(cell(1, 3)).role);
    assert_eq!(roles, [Role::Untouched, Role::Settled, Role::Settled]);
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn preparing_twice_changes_nothing_and_what_is_written_reads_back(grid in any_grid(5)) {
        for problem in Problem::all() {
            let Ok(prepared) = problem.prepare(&grid) else { continue };
            prop_assert!(Arc::ptr_eq(&prepared, &problem.prepare(&prepared).unwrap()), "{:?}", problem);
            prop_assert_eq!(&packed(&pack(&prepared)), &prepared);
            for style in [Style::Judge, Style::Leetcode, Style::Csv] {
                let text = write(&prepared, problem.layout(), style);
                let again = read(text.as_bytes(), &Options::new(problem.layout())).unwrap().grid;
                let again = problem.prepare(&Arc::new(again)).unwrap();
                // Only a link keeps trailing zeros, and a list with walls is written as heights.
                if prepared.decimals() == 0 && !prepared.values().contains(&floodline_core::Grid::WALL) {
                    prop_assert_eq!(again.values(), prepared.values(), "{:?} {}", problem, text);
                }
            }
        }
    }

    #[test]
    fn what_a_star_spares_is_visited_by_bfs(grid in any_grid(7)) {
        let [mut bfs, mut a_star] = ["bfs", "a-star"].map(|id| method("maze", id).run(&grid).unwrap());
        bfs.finish();
        while a_star.next().is_some() {
            let spared = crate::grids::cells(&grid).filter(|&cell| a_star.scene().mark(cell).role == Role::Spared);
            prop_assert!(spared.into_iter().all(|cell| bfs.scene().mark(cell).role == Role::Settled));
        }
    }
}
