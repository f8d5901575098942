//! What Floodline makes for a user keeps to the open judge and settings: the growth chart, Shrink and failing grids.

use std::sync::Arc;

use floodline_core::{Conditions, Grid, Growth, Judge, Kind, Method, Problem, Shape};

/// Every judge, and every setting with none.
fn all_conditions() -> Vec<(&'static Problem, Conditions)> {
    let usual = Conditions::default();
    let mut all = Vec::new();
    for judge in Judge::all() {
        let breaks: &[u32] = if judge.gives_breaks() { &[1, 3] } else { &[1] };
        let (has_diagonals, problem) = (judge.has_diagonals(), judge.problem());
        all.extend(breaks.iter().map(|&breaks| (problem, Conditions { judge: Some(judge), has_diagonals, breaks })));
    }
    for &problem in Problem::all() {
        all.extend(problem.takes_diagonals().then_some((problem, Conditions { has_diagonals: true, ..usual })));
        all.extend(problem.takes_breaks().then_some((problem, Conditions { breaks: 3, ..usual })));
    }
    all
}

fn methods_of(kinds: &[Kind]) -> Vec<(Method, Conditions)> {
    let pairs = all_conditions().into_iter().flat_map(|(problem, under)| problem.methods().map(move |it| (it, under)));
    pairs.filter(|(method, _)| kinds.contains(&method.kind())).collect()
}

fn is_on_grid((method, _): &(Method, Conditions)) -> bool {
    !method.problem().layout().is_graph()
}

fn generated(method: Method, under: Conditions, shape: Shape, side: u32, seed: u32) -> Option<Grid> {
    let set = |grid: Grid| grid.with_diagonals(under.has_diagonals).with_breaks(under.breaks);
    match under.judge {
        Some(judge) => judge.generate(shape, side, side, seed).map(set).ok(),
        None => method.problem().generate(shape, side, side, seed).map(set).ok(),
    }
}

fn keeps_to(grid: &Grid, under: Conditions) -> bool {
    (grid.has_diagonals(), grid.breaks()) == (under.has_diagonals, under.breaks)
        && under.judge.is_none_or(|judge| judge.breach(grid).is_none())
}

fn steps(method: Method, grid: &Grid) -> u64 {
    let mut run = method.run(&Arc::new(grid.clone())).unwrap();
    run.finish();
    run.taken()
}

fn fails(method: Method, grid: &Grid) -> bool {
    let grid = Arc::new(grid.clone());
    method.run(&grid).unwrap().finish() != method.solve(&grid).ok()
}

fn measured_up_to(method: Method, under: Conditions, side: u32) -> Growth {
    let mut growth = method.growth(Shape::Worst, under).unwrap();
    while growth.points().last().is_none_or(|point| point.side < side) && !growth.work(u64::MAX) {}
    growth
}

#[test]
fn a_worst_case_is_a_grid_that_could_be_given_and_no_ordinary_one_is_harder() {
    for (method, under) in methods_of(&[Kind::Correct, Kind::Slow]).into_iter().filter(is_on_grid) {
        let growth = measured_up_to(method, under, if method.kind() == Kind::Slow { 6 } else { 24 });
        let (point, grid) = (*growth.points().last().unwrap(), growth.last_grid().unwrap());
        assert!(keeps_to(&grid, under), "{method:?} {under:?}");
        assert_eq!((point.side, point.steps), (grid.rows(), steps(method, &grid)), "{method:?} {under:?}");
        for &shape in Shape::ALL {
            let ordinary = generated(method, under, shape, point.side, 1).unwrap();
            assert!(steps(method, &ordinary) <= point.steps, "{method:?} {under:?} on {shape}");
        }
    }
}

#[test]
fn the_largest_square_is_the_judges_own() {
    for (method, under) in methods_of(&[Kind::Correct]).into_iter().filter(is_on_grid) {
        let Some(judge) = under.judge else { continue };
        let limits = judge.limits();
        let fits = |side: u32| side <= limits.max_side && side * side <= limits.max_cells;
        let side = method.growth(Shape::Hills, under).unwrap().largest_side();
        assert!(fits(side) && !fits(side + 1), "{judge:?} at {side}");
    }
    let last_point = |id| {
        let judge = Judge::find(id).unwrap();
        let under = Conditions { judge: Some(judge), has_diagonals: judge.has_diagonals(), breaks: 1 };
        let growth = measured_up_to(judge.problem().method("bfs").unwrap(), under, u32::MAX);
        growth.points().last().map(|point| (point.side, point.steps)).unwrap()
    };
    assert_eq!(last_point("leetcode-994").0, 10);
    assert_eq!(last_point("leetcode-1091"), (100, 88_803));
}

#[test]
fn a_shrunk_grid_still_fails_and_could_be_given() {
    let mut shrunk_for = Vec::new();
    for (method, under) in methods_of(&[Kind::Wrong]) {
        let tries = (1..=12).flat_map(|seed| Shape::ALL.iter().map(move |&shape| (shape, seed)));
        let grids = tries.filter_map(|(shape, seed)| generated(method, under, shape, 9, seed));
        let shown = method.exposing_grid_under(under).filter(|grid| keeps_to(grid, under));
        for grid in grids.filter(|grid| fails(method, grid)).take(3).chain(shown) {
            let mut task = method.shrinking(&Arc::new(grid), under.judge).unwrap();
            let shrunk = std::iter::repeat_with(|| task.work()).flatten().next().unwrap().unwrap();
            assert!(fails(method, &shrunk) && keeps_to(&shrunk, under), "{method:?} {under:?}: {shrunk:?}");
            shrunk_for.extend(under.judge.map(Judge::id));
        }
    }
    assert!(shrunk_for.contains(&"boj-2206") && shrunk_for.contains(&"leetcode-1293"));
}

#[test]
fn shrinking_a_grid_that_the_judge_forbids_puts_no_end_on_a_wall() {
    let (judge, wrong) =
        (Judge::find("boj-2206"), Problem::find("break-walls").unwrap().method("one-visited").unwrap());
    let moved_goal = Arc::new(wrong.exposing_grid().unwrap());
    assert!(judge.unwrap().breach(&moved_goal).is_some());
    let mut task = wrong.shrinking(&moved_goal, judge).unwrap();
    let shrunk = std::iter::repeat_with(|| task.work()).flatten().next().unwrap().unwrap();
    assert!(fails(wrong, &shrunk) && shrunk.values().len() < moved_goal.values().len());
    assert_eq!([shrunk.start(), shrunk.goal()].map(|end| shrunk.height(end)), [Some(0); 2]);
}

#[test]
fn the_grid_that_shows_a_fault_keeps_to_the_conditions() {
    let mut outside = Vec::new();
    for (method, under) in methods_of(&[Kind::Wrong, Kind::Slow]) {
        let grid = method.exposing_grid_under(under).unwrap();
        assert!(method.kind() == Kind::Slow || fails(method, &grid), "{method:?} {under:?}");
        if !keeps_to(&grid, under) {
            outside.push(format!("{} {}", under.judge.unwrap().id(), method.id()));
        }
    }
    // These judges give no input on which the slip could show. The last gives no tree, which is where those two are slow.
    assert_eq!(
        outside.join(", "),
        "boj-14940 one-by-one, boj-11725 mark-on-push, boj-11725 mark-on-pop, boj-18352 bfs, boj-18352 settle-on-push, \
         boj-18352 last-edge, leetcode-743 last-edge, programmers-49189 bfs, programmers-49189 settle-on-push, \
         programmers-49189 last-edge, leetcode-684 quick-find, leetcode-684 quick-union"
    );
}
