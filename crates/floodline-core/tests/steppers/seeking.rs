//! However the cursor gets to a step, it finds what stepping there afresh finds.

use std::sync::Arc;

use floodline_core::{Cell, Kind, Method, Run, Search, Shape, Stride, Timeline, Watch};
use proptest::prelude::*;

use crate::grids::{all_methods, any_graph, any_grid, cells, config, method, packed};

fn picture(run: &Run) -> String {
    let scene = run.scene();
    let cells: Vec<_> = cells(scene.grid())
        .map(|cell| (scene.ground(cell), scene.mark(cell), scene.label(cell), scene.parents(cell)))
        .collect();
    let edges = (scene.edge_roles().collect::<Vec<_>>(), scene.edge_in_hand());
    let shown = (cells, edges, scene.structures(None), scene.sides(), scene.route());
    format!("{:?}", (run.taken(), run.latest(), run.work(), shown))
}

/// On the method's worst grid, or on a graph with as many edges as that has cells.
fn long_run(method: Method, rows: u32, cols: u32) -> Run {
    let size = if method.problem().layout().is_graph() { (rows * 10, rows * cols) } else { (rows, cols) };
    method.run(&Arc::new(method.generate(Shape::Worst, size.0, size.1, 3).unwrap())).unwrap()
}

fn after(fresh: &Run, steps: u64) -> Run {
    let mut run = fresh.clone();
    run.advance(steps);
    run
}

#[test]
fn seeks_survive_thinning_and_long_ways_back() {
    for method in all_methods().filter(|method| method.kind() == Kind::Correct) {
        let fresh = long_run(method, 60, 70);
        for budget in [50_000, usize::MAX] {
            let mut timeline = Timeline::with_budget(fresh.clone(), budget);
            timeline.index(u64::MAX);
            let total = timeline.ending().unwrap().total;
            for position in [total, total - 1, total / 3, (total / 3).saturating_sub(2), 0, total / 2] {
                timeline.seek(position);
                assert!(picture(timeline.cursor()) == picture(&after(&fresh, position)), "{method:?} at {position}");
            }
        }
    }
}

#[test]
fn an_approach_leaves_the_cursor_and_may_be_given_up() {
    for method in all_methods() {
        let fresh = long_run(method, 40, 50);
        let mut timeline = Timeline::new(fresh.clone());
        for (given_up, position) in [(9000, 60_000), (2000, 7000), (40_000, 5000), (4999, 30_000)] {
            let before = timeline.cursor().taken();
            timeline.approach(given_up);
            while !timeline.approach(position) {}
            assert_eq!(timeline.cursor().taken(), before);
            timeline.seek(position);
            assert!(picture(timeline.cursor()) == picture(&after(&fresh, position)), "{method:?} at {position}");
        }
    }
}

#[test]
fn the_outline_names_each_guess() {
    let mut timeline = Timeline::new(method("ladder", "bisect").run(&packed("1,2,3/6,5,4/7,8,9")).unwrap());
    timeline.index(u64::MAX);
    let guesses =
        timeline.outline().chapters.iter().map(|chapter| serde_json::to_value(chapter.step).unwrap()["guess"].clone());
    assert_eq!(guesses.collect::<Vec<_>>(), [4, 1, 0]);
}

#[test]
fn searches_find_the_steps_that_change_a_cell() {
    // (1, 2) is queued at 6 by step 3, improved to 2 by step 9, and settled by step 12.
    let mut timeline = Timeline::new(method("ladder", "dijkstra").run(&packed("1,7,8/3,5,9")).unwrap());
    let cell = Cell::new(1, 2);
    let forwards: Vec<_> = (0..4).map(|_| timeline.run_to_change_in(cell, None, Watch::Anything)).collect();
    assert_eq!(forwards, [Search::Found(3), Search::Found(9), Search::Found(12), Search::Exhausted]);
    assert_eq!(timeline.last_change_in(cell, None, Watch::Value, 15), Search::Found(9));
    assert_eq!(timeline.last_change_in(cell, None, Watch::Anything, 8), Search::Found(3));
    assert_eq!(timeline.last_change_in(cell, None, Watch::Anything, 2), Search::Continue(0));
    assert_eq!(timeline.last_change_in(cell, None, Watch::Anything, 0), Search::Exhausted);
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_seek_equals_stepping_there_afresh(grid in any_grid(9), graph in any_graph(40), targets in prop::collection::vec(0..3000u64, 6)) {
        for fresh in all_methods().filter_map(|method| method.run(&grid).or_else(|_| method.run(&graph)).ok()) {
            let mut timeline = Timeline::new(fresh.clone());
            for (nth, &target) in targets.iter().enumerate() {
                timeline.seek(target >> nth);
                prop_assert_eq!(picture(timeline.cursor()), picture(&after(&fresh, target >> nth)));
            }
        }
    }

    #[test]
    fn strides_stop_where_their_units_begin(grid in any_grid(5), graph in any_graph(9), moves in prop::collection::vec((0..3usize, -4..=4i64), 12)) {
        for fresh in all_methods().filter_map(|method| method.run(&grid).or_else(|_| method.run(&graph)).ok()) {
            let steps: Vec<_> = fresh.clone().collect();
            let (mut timeline, mut expected) = (Timeline::new(fresh), 0);
            for &(stride, count) in &moves {
                let stride = [Stride::Step, Stride::Cell, Stride::Chapter][stride];
                let is_stop = |&at: &usize| steps[at - 1].begins >= stride;
                for _ in 0..count.abs() {
                    expected = if count < 0 {
                        (1..expected).rfind(is_stop).unwrap_or(0)
                    } else {
                        (expected + 1..=steps.len()).find(is_stop).unwrap_or(steps.len())
                    };
                }
                timeline.stride(stride, count);
                prop_assert_eq!(timeline.cursor().taken(), expected as u64);
            }
        }
    }
}
