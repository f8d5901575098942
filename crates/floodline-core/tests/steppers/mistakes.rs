//! Wrong methods fail where they say they do, and slow ones are right at a greater cost.

use std::sync::Arc;
use std::task::Poll;

use floodline_core::{Cell, Count, Event, Fault, Grid, Kind, Method, Mistake, Problem, Shape};
use proptest::prelude::*;

use crate::grids::{any_grid, config, method, methods_of};

fn is_wrong(method: Method, grid: &Arc<Grid>) -> bool {
    method.run(grid).is_ok_and(|mut run| run.finish() != method.problem().solve(grid).ok())
}

fn first_mistake(method: Method, grid: &Arc<Grid>) -> Option<Mistake> {
    let Poll::Ready(mistake) = method.audit(grid).unwrap()?.work(u64::MAX) else { panic!("{method:?} goes on") };
    mistake
}

fn example(method: Method) -> Arc<Grid> {
    Arc::new(method.exposing_grid().unwrap())
}

#[test]
fn each_wrong_method_fails_on_its_example() {
    assert!(methods_of(Kind::Wrong).count() >= 6);
    for method in methods_of(Kind::Wrong) {
        assert!(is_wrong(method, &example(method)), "{method:?}");
    }
}

#[test]
fn each_slow_method_agrees_at_a_greater_cost() {
    for (problem, slow, sound) in [
        ("last-day", "bisect-revisit", "bisect"),
        ("downhill", "plain-dfs", "memo"),
        ("downhill", "memo-zero", "memo"),
        ("islands", "quick-union", "union-find"),
        ("maze", "mark-on-pop", "bfs"),
        ("spread", "scan-each-day", "bfs"),
        ("break-walls", "each-wall", "bfs"),
        ("longest-climb", "plain-dfs", "memo"),
        ("all-climbs", "plain-dfs", "memo"),
        ("new-land", "recount", "union-find"),
    ] {
        let grid = example(method(problem, slow));
        let [mut slow_run, mut sound_run] = [slow, sound].map(|id| method(problem, id).run(&grid).unwrap());
        assert_eq!(slow_run.finish().unwrap(), sound_run.finish().unwrap());
        assert!(
            slow_run.taken() * 10 > sound_run.taken() * 13,
            "{slow}: {} to {}",
            slow_run.taken(),
            sound_run.taken()
        );
    }
}

#[test]
fn a_slow_method_gives_up_without_an_answer() {
    let slope = Arc::new(Problem::find("downhill").unwrap().generate(Shape::Slope, 20, 20, 1).unwrap());
    let mut run = method("downhill", "plain-dfs").run(&slope).unwrap();
    assert_eq!(run.finish(), None);
    assert_eq!((run.taken(), run.latest().unwrap().event), (10_000_000, Event::GiveUp));
}

#[test]
fn the_first_mistake_says_what_was_true() {
    let fault = |problem, id| {
        let method = method(problem, id);
        first_mistake(method, &example(method)).unwrap().fault
    };
    let late = Fault::LateCount {
        cell: Cell::new(1, 2),
        other: Cell::new(2, 2),
        count: Count::Exact(1),
        truth: Count::Exact(2),
    };
    assert_eq!(fault("downhill", "plain-bfs"), late);
    assert_eq!(fault("last-day", "water-4"), Fault::MissedDiagonal { cell: Cell::new(3, 3), other: Cell::new(2, 2) });
    let others =
        [("ladder", "undirected"), ("ladder", "settle-on-push"), ("last-day", "never-up"), ("cheapest", "right-down")];
    let others = others.map(|(problem, id)| serde_json::to_string(&fault(problem, id)).unwrap());
    assert_eq!(
        others,
        [
            r#"{"kind":"overlooked","cell":{"row":2,"col":1},"level":1,"truth":0}"#,
            r#"{"kind":"wrong-value","cell":{"row":1,"col":2},"claimed":6,"truth":2}"#,
            r#"{"kind":"wrong-verdict","guess":12,"cell":{"row":4,"col":3},"other":{"row":3,"col":3}}"#,
            r#"{"kind":"wrong-value","cell":{"row":1,"col":3},"claimed":11,"truth":7}"#,
        ]
    );
}

#[test]
fn shrunk_grids_are_small_and_still_fail() {
    for method in methods_of(Kind::Wrong) {
        let grids = (1..40)
            .flat_map(|seed| Shape::ALL.iter().map(move |&shape| method.problem().generate(shape, 25, 25, seed)));
        // No shape is flat, and only a flat grid shows a missing level without walls.
        let flat = (method.id() == "always-floods").then(|| Grid::new(25, 25, vec![7; 625]));
        let failing =
            flat.into_iter().chain(grids).map(|grid| Arc::new(grid.unwrap())).find(|grid| is_wrong(method, grid));
        let failing = failing.unwrap_or_else(|| panic!("no shape shows {method:?}"));
        let shrunk = Arc::new(method.shrink(&failing).unwrap().unwrap());
        assert!(is_wrong(method, &shrunk) && shrunk.values().len() <= 64, "{method:?}: {shrunk:?}");
    }
}

/// The audit works the steps out without taking them, so it is held to the run itself. Says whether there is a mistake.
fn check_skipped_level(grid: &Arc<Grid>) -> bool {
    let wrong = method("safe-areas", "always-floods");
    let mut run = wrong.run(grid).unwrap();
    let [claimed, truth] =
        [run.finish(), wrong.solve(grid).ok()].map(|answer| answer.map(|it| it.to_string().parse::<u32>().unwrap()));
    let expected = claimed.zip(truth).filter(|(claimed, truth)| claimed != truth);
    let expected = expected.map(|(claimed, truth)| (run.taken(), Fault::SkippedLevel { claimed, truth }));
    assert_eq!(first_mistake(wrong, grid).map(|mistake| (mistake.position, mistake.fault)), expected, "{grid:?}");
    expected.is_some()
}

#[test]
fn a_skipped_level_is_no_mistake_of_a_run_that_gives_up_first() {
    // One cell that any flood covers, and beyond a wall a slope with a level for each cell.
    let island_and_slope = |levels: i32| {
        let values = [0, Grid::WALL].into_iter().chain(1..=levels).collect();
        Arc::new(Grid::new(1, levels.cast_unsigned() + 2, values).unwrap())
    };
    assert!(check_skipped_level(&island_and_slope(300)));
    assert!(!check_skipped_level(&island_and_slope(2100)));
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn a_skipped_level_is_found_at_the_last_step(grid in any_grid(7)) {
        check_skipped_level(&grid);
    }

    #[test]
    fn a_wrong_answer_always_has_a_first_mistake(grid in any_grid(7)) {
        for method in methods_of(Kind::Wrong).filter(|&method| is_wrong(method, &grid)) {
            prop_assert!(first_mistake(method, &grid).is_some(), "{:?}", method);
        }
    }
}

#[test]
fn proofs_and_shrinking_take_many_slices_of_a_large_grid() {
    fn sliced<T>(mut task: floodline_core::Task<T>) -> T {
        let mut progress = vec![task.progress()];
        loop {
            let result = task.work();
            progress.push(task.progress());
            if let Some(result) = result {
                assert!(progress.len() > 4 && progress.is_sorted(), "{progress:?}");
                assert!(task.progress() >= 1.0 && task.work().is_none());
                return result;
            }
        }
    }
    for (problem, wrong) in [("ladder", "undirected"), ("downhill", "plain-bfs"), ("maze", "dfs")] {
        let wrong = method(problem, wrong);
        let (problem, grid) = (wrong.problem(), Arc::new(wrong.generate(Shape::Hills, 150, 150, 1).unwrap()));
        assert_eq!(sliced(problem.exhibiting(&grid).unwrap()).claim(), problem.exhibit(&grid).unwrap().claim());
        assert_eq!(sliced(wrong.shrinking(&grid, None).unwrap()).unwrap(), wrong.shrink(&grid).unwrap().unwrap());
    }
}
