//! Holds the growth of every method, its worst input and its kind to real runs.

use std::sync::Arc;
use std::thread;

use floodline_core::{Basis, Conditions, Growth, GrowthPoint, Kind, Method, Problem, Shape};

const MOST_REPEATED_STEPS: u64 = 10_000_000;

fn methods() -> impl Iterator<Item = Method> {
    Problem::all().iter().flat_map(|problem| problem.methods()).filter(|method| method.kind() != Kind::Wrong)
}

fn measured(method: Method, shape: Shape) -> Growth {
    let mut growth = method.growth(shape, Conditions::default()).unwrap();
    while !growth.work(u64::MAX) {}
    growth
}

fn points(method: Method, shape: Shape) -> Vec<GrowthPoint> {
    measured(method, shape).points().to_vec()
}

/// The steps of a run, and whether it reached an answer.
fn real_run(method: Method, shape: Shape, side: u32) -> (u64, bool) {
    let mut run = method.run(&Arc::new(method.generate(shape, side, side, 1).unwrap())).unwrap();
    let has_answer = run.finish().is_some();
    (run.taken(), has_answer)
}

fn check_last_points(methods: impl Iterator<Item = Method>) {
    for method in methods {
        let growth = measured(method, Shape::Worst);
        let GrowthPoint { side, steps, basis, .. } = *growth.points().last().unwrap();
        let admits = |side| method.problem().limits().admits(&method.generate(Shape::Worst, side, side, 1).unwrap());
        assert!(admits(side) && !admits(side + 1), "{method:?} at {side}");
        let grid = growth.last_grid().unwrap();
        assert_eq!([grid.rows(), grid.cols()], [side; 2], "{method:?}");
        if basis == Basis::Stopped && steps > MOST_REPEATED_STEPS {
            // The point comes from a run that used up its steps, and how many those are is known without another.
            assert_eq!(steps, 200 * grid.len() as u64, "{method:?}");
            continue;
        }
        let mut run = method.run(&grid).unwrap();
        let answer = run.finish();
        let real = run.taken();
        assert_eq!(answer, (basis != Basis::Stopped).then(|| method.problem().solve(&grid).unwrap()), "{method:?}");
        let allowed = if basis == Basis::Estimated { real / 20 } else { 0 };
        assert!(steps.abs_diff(real) <= allowed, "{method:?}: {steps} for {real}");
    }
}

#[test]
fn the_last_point_is_true_of_a_run_at_the_judges_size() {
    // These runs are long, so they share the cores.
    let cores = thread::available_parallelism().unwrap().get();
    thread::scope(|scope| {
        for core in 0..cores {
            scope.spawn(move || check_last_points(methods().skip(core).step_by(cores)));
        }
    });
}

#[test]
fn no_ordinary_grid_is_much_harder_than_a_methods_worst() {
    let mut harder = Vec::new();
    for method in methods() {
        // A slow method would be stopped on the larger ones.
        let sides: &[u32] = if method.kind() == Kind::Slow { &[10] } else { &[16, 48] };
        for &side in sides.iter().filter(|&&side| side <= method.problem().limits().max_side) {
            let worst = real_run(method, Shape::Worst, side).0;
            for &shape in Shape::ALL {
                let steps = real_run(method, shape, side).0;
                if steps > worst + worst / 10 {
                    harder.push(format!("{method:?} takes {steps} on {shape}, and {worst} at worst"));
                }
            }
        }
    }
    assert!(harder.is_empty(), "{harder:#?}");
}

#[test]
fn a_slow_method_falls_ever_further_behind_the_default() {
    for slow in methods().filter(|method| method.kind() == Kind::Slow) {
        let default = slow.problem().methods().next().unwrap();
        let times = |side| 100 * real_run(slow, Shape::Worst, side).0 / real_run(default, Shape::Worst, side).0;
        assert!(times(24) > 100 && 2 * times(24) > 3 * times(8), "{slow:?}: {}% and {}%", times(8), times(24));
    }
}

#[test]
fn a_stopped_run_is_kept_and_random_grids_are_never_estimated() {
    let downhill = Problem::find("downhill").unwrap();
    let forgetful = points(downhill.method("memo-zero").unwrap(), Shape::Hills);
    let stop = forgetful.iter().find(|point| point.basis == Basis::Stopped).unwrap();
    assert!(stop.side <= 96 && stop.steps == 10_000_000, "{stop:?}");
    let remembering = points(downhill.method("memo").unwrap(), Shape::Slope);
    assert!(remembering.iter().all(|point| point.basis == Basis::Finished));
    assert!(downhill.method("plain-bfs").unwrap().growth(Shape::Worst, Conditions::default()).is_none());
}
