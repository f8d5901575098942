//! Every tuned solver against the plainest method there is.

use std::cmp::Reverse;
use std::sync::Arc;

use num_bigint::BigUint;
use proptest::collection::vec;
use proptest::prelude::*;

use super::{
    NearestFirst, RouteCounter, cheapest, effort, islands, joining_edges, ladder, last_day, lightest_forest, maximin,
    percolation, swim,
};
use crate::catalog::Problem;
use crate::generate::Shape;
use crate::grid::{Edge, Graph, Grid, narrow};
use crate::testing::seeded;

/// Few heights, many or the extremes; no walls to nothing but walls; ends anywhere.
fn grids() -> impl Strategy<Value = Grid> {
    (1..10u32, 1..10u32, 0..4usize, prop::sample::select(vec![0, 0, 1, 3, 9]))
        .prop_flat_map(|(rows, cols, kind, walls)| {
            let height = match kind {
                0 => (-1..3).boxed(),
                1 => (0..300).boxed(),
                2 => (-i32::MAX..=i32::MAX).boxed(),
                _ => prop::sample::select(vec![-i32::MAX, 1 - i32::MAX, 0, i32::MAX - 1, i32::MAX]).boxed(),
            };
            let value = (0..10, height).prop_map(move |(roll, height)| if roll < walls { Grid::WALL } else { height });
            let cells = (rows * cols) as usize;
            (Just((rows, cols)), vec(value, cells), 0..2 * cells, 0..2 * cells)
        })
        .prop_map(|((rows, cols), values, start, goal)| {
            let mut grid = Grid::new(rows, cols, values).unwrap();
            // A wall or a place outside leaves that end where it was.
            grid.set_start(grid.cell(start)).ok();
            grid.set_goal(grid.cell(goal)).ok();
            grid
        })
}

/// Lists with gaps, with a share of the cells left out.
fn lists() -> impl Strategy<Value = Grid> {
    (grids(), 0..200i32).prop_map(|(grid, days)| {
        let values = grid.to_days().values().iter().map(|&day| day.saturating_mul(2).min(days + 1)).collect();
        Grid::new(grid.rows(), grid.cols(), values).unwrap().with_days(days.cast_unsigned())
    })
}

fn open_neighbours(grid: &Grid, index: usize) -> impl Iterator<Item = usize> {
    grid.neighbours(grid.cell(index)).map(|cell| grid.index(cell))
}

/// Relaxes every move until nothing changes. `first` prices a start, and `extend` takes (cost, from, to).
fn least(
    grid: &Grid,
    (starts, goals): (Vec<usize>, Vec<usize>),
    first: fn(i64) -> i64,
    extend: fn(i64, i64, i64) -> i64,
) -> Option<i64> {
    let value = |index: usize| i64::from(grid.values()[index]);
    let mut best = vec![None; grid.len()];
    for start in starts {
        best[start] = grid.height(grid.cell(start)).map(|height| first(height.into()));
    }
    loop {
        let before = best.clone();
        for from in 0..grid.len() {
            let Some(cost) = best[from] else { continue };
            for to in open_neighbours(grid, from) {
                let through = extend(cost, value(from), value(to));
                best[to] = Some(best[to].map_or(through, |known| through.min(known)));
            }
        }
        if best == before {
            return goals.into_iter().filter_map(|goal| best[goal]).min();
        }
    }
}

fn ends(grid: &Grid) -> (Vec<usize>, Vec<usize>) {
    (vec![grid.index(grid.start())], vec![grid.index(grid.goal())])
}

fn banks(grid: &Grid) -> (Vec<usize>, Vec<usize>) {
    let cols = grid.cols() as usize;
    ((0..cols).collect(), (grid.len() - cols..grid.len()).collect())
}

fn routes_by_height(grid: &Grid) -> BigUint {
    let values = grid.values();
    let mut order: Vec<usize> = (0..grid.len()).collect();
    order.sort_by_key(|&index| Reverse(values[index]));
    let mut ways = vec![BigUint::ZERO; grid.len()];
    ways[grid.index(grid.start())] = u8::from(grid.height(grid.start()).is_some()).into();
    for from in order {
        for to in open_neighbours(grid, from).filter(|&to| values[to] < values[from]) {
            ways[to] = &ways[to] + &ways[from];
        }
    }
    ways.swap_remove(grid.index(grid.goal()))
}

/// The count, and the number of slices that it took.
fn count_in_slices(grid: &Grid, budget: u64) -> (BigUint, u64) {
    let mut counter = RouteCounter::new(Arc::new(grid.clone()));
    let mut slices = 0;
    loop {
        let before = counter.progress();
        let count = counter.work(budget);
        slices += 1;
        assert!((before..=1.0).contains(&counter.progress()));
        if let Some(count) = count {
            assert_eq!(counter.work(0).as_ref(), Some(&count));
            return (count, slices);
        }
    }
}

fn slope(rows: u32, cols: u32, bump: impl Fn(usize) -> i32) -> Grid {
    let heights = (0..rows * cols).map(|index| bump(index as usize) - 4 * (index / cols + index % cols).cast_signed());
    Grid::new(rows, cols, heights.collect()).unwrap()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn bottlenecks_match_relaxation(grid in grids()) {
        prop_assert_eq!(ladder(&grid), least(&grid, ends(&grid), |_| 0, |cost, from, to| cost.max(to - from)));
        prop_assert_eq!(effort(&grid), least(&grid, ends(&grid), |_| 0, |cost, from, to| cost.max((to - from).abs())));
        prop_assert_eq!(swim(&grid), least(&grid, ends(&grid), |at| at, |cost, _, to| cost.max(to)));
        let deepest = least(&grid, ends(&grid), |at| -at, |cost, _, to| cost.max(-to));
        prop_assert_eq!(maximin(&grid), deepest.map(|depth| -depth));
    }

    #[test]
    fn crossings_match_relaxation(grid in lists()) {
        let earliest = least(&grid, banks(&grid), |at| -at, |cost, _, to| cost.max(-to));
        prop_assert_eq!(last_day(&grid), earliest.map(|day| -day - 1));
        let latest = least(&grid, banks(&grid), |at| at, |cost, _, to| cost.max(to));
        prop_assert_eq!(percolation(&grid), latest.filter(|&day| day <= grid.days().unwrap().into()));
    }

    #[test]
    fn cheapest_matches_relaxation(signed in grids()) {
        let costs = signed.values().iter().map(|value| value.wrapping_abs()).collect();
        let mut grid = Grid::new(signed.rows(), signed.cols(), costs).unwrap();
        grid.set_start(signed.start()).ok();
        grid.set_goal(signed.goal()).ok();
        prop_assert_eq!(cheapest(&grid), least(&grid, ends(&grid), |at| at, |cost, _, to| cost + to));
    }

    #[test]
    fn rainwater_matches_draining(grid in grids()) {
        let is_on_border = |index| {
            let cell = grid.cell(index);
            [1, grid.rows()].contains(&cell.row) || [1, grid.cols()].contains(&cell.col)
        };
        let open: Vec<usize> = (0..grid.len()).filter(|&index| grid.values()[index] != Grid::WALL).collect();
        let mut levels: Vec<_> = (0..grid.len()).map(|index| is_on_border(index).then(|| grid.values()[index])).collect();
        for &index in open.iter().cycle().take(open.len().pow(2)).filter(|&&index| !is_on_border(index)) {
            let outlet = open_neighbours(&grid, index).filter_map(|next| levels[next]).min();
            levels[index] = outlet.map(|level| level.max(grid.values()[index]));
        }
        let depths = open.iter().filter_map(|&index| Some(i64::from(levels[index]?) - i64::from(grid.values()[index])));
        prop_assert_eq!(super::rainwater(&grid), depths.sum::<i64>());
    }

    #[test]
    fn islands_match_spreading_labels(grid in grids()) {
        let is_land = |&index: &usize| ![0, Grid::WALL].contains(&grid.values()[index]);
        let land: Vec<usize> = (0..grid.len()).filter(is_land).collect();
        let mut label: Vec<usize> = (0..grid.len()).collect();
        for &index in land.iter().cycle().take(land.len().pow(2)) {
            label[index] = open_neighbours(&grid, index).filter(is_land).fold(label[index], |low, at| low.min(label[at]));
        }
        prop_assert_eq!(islands(&grid), land.iter().filter(|&&index| label[index] == index).count() as u64);
    }

    #[test]
    fn route_counts_match_height_order(grid in grids(), budget in 1..50u64) {
        prop_assert_eq!(count_in_slices(&grid, budget).0, routes_by_height(&grid));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn route_counts_stay_exact_past_a_word(bumps in vec(0..5, 70 * 80), budget in 1..5000u64) {
        let grid = slope(70, 80, |index| bumps[index] + if index == 0 { 9 } else { 0 });
        prop_assert_eq!(count_in_slices(&grid, budget).0, routes_by_height(&grid));
    }
}

/// Grids of several tiles, from nearly open to nearly all walls, with ends anywhere.
fn wide_grids(value: fn(bool, i32) -> i32) -> impl Strategy<Value = Grid> {
    (1..35u32, 1..35u32, 0..10, prop::sample::select(vec![2, 30, 600])).prop_flat_map(
        move |(rows, cols, walls, top)| {
            let cells = (rows * cols) as usize;
            let values = vec((0..10, 0..top).prop_map(move |(roll, height)| value(roll < walls, height)), cells);
            (values, 0..cells, 0..cells, any::<bool>()).prop_map(move |(values, start, goal, has_diagonals)| {
                let mut grid = Grid::new(rows, cols, values).unwrap().with_diagonals(has_diagonals);
                grid.set_start(grid.cell(start)).ok();
                grid.set_goal(grid.cell(goal)).ok();
                grid
            })
        },
    )
}

fn check_against_first_method(problem: &str, grid: Grid) {
    let (problem, grid) = (Problem::find(problem).unwrap(), Arc::new(grid));
    let mut run = problem.methods().next().unwrap().run(&grid).unwrap();
    assert_eq!(problem.solve(&grid).ok(), run.finish(), "{problem:?}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn waves_match_a_queue(
        walls in wide_grids(|is_wall, _| is_wall.into()),
        sources in wide_grids(|is_wall, roll| if is_wall && roll % 3 == 0 { -1 } else { (roll == 1).into() }),
    ) {
        check_against_first_method("maze", walls.clone());
        check_against_first_method("fewest-walls", walls);
        check_against_first_method("spread", sources);
    }

    #[test]
    fn peeling_matches_recursion(grid in wide_grids(|is_wall, height| if is_wall { Grid::WALL } else { height })) {
        check_against_first_method("longest-climb", grid);
    }

    #[test]
    fn rainwater_and_all_climbs_match_their_steppers(grid in wide_grids(|is_wall, height| if is_wall { Grid::WALL } else { height })) {
        check_against_first_method("rainwater", grid.clone());
        check_against_first_method("all-climbs", grid);
    }
}

/// Graphs of up to several batches of edges, from far apart to dense, with few weights or the heaviest.
fn graphs() -> impl Strategy<Value = Graph> {
    let weights = prop::sample::select(vec![0..=1, 0..=300, 0..=i32::MAX, i32::MAX - 1..=i32::MAX]);
    (1..400u32, weights).prop_flat_map(|(vertices, weights)| {
        let edge = (0..vertices, 0..vertices, weights).prop_map(|(from, to, weight)| Edge { from, to, weight });
        (vec(edge, 0..1200), any::<bool>(), 0..vertices)
            .prop_map(move |(edges, is_directed, start)| Graph { start, ..Graph::new(vertices, edges, is_directed) })
    })
}

/// The edges that join two sets, when each union relabels one of them.
fn joining_by_labels(graph: &Graph, mut order: Vec<u32>) -> Vec<u32> {
    let mut labels: Vec<u32> = (0..graph.vertices()).collect();
    order.retain(|&edge| {
        let Edge { from, to, .. } = graph.edges()[edge as usize];
        let (old, new) = (labels[from as usize], labels[to as usize]);
        labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        old != new
    });
    order
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn batches_join_the_edges_that_relabelling_does(graph in graphs()) {
        let mut order: Vec<u32> = (0..narrow(graph.edges().len())).collect();
        prop_assert_eq!(joining_edges(&graph), joining_by_labels(&graph, order.clone()));
        order.sort_by_key(|&edge| graph.edges()[edge as usize].weight);
        prop_assert_eq!(lightest_forest(&graph), joining_by_labels(&graph, order));
        for problem in ["connect", "spanning-tree"] {
            check_against_first_method(problem, Graph { is_directed: false, ..graph.clone() }.into_grid().unwrap());
        }
    }

    #[test]
    fn nearest_first_matches_the_steppers_in_any_slices(graph in graphs(), effort in 0..50u64) {
        let mut search = NearestFirst::new(&graph);
        let answer = std::iter::repeat_with(|| search.work(effort)).flatten().next();
        let grid = Arc::new(graph.into_grid().unwrap());
        for method in ["dijkstra", "bellman-ford"] {
            let mut run = Problem::find("distances").unwrap().method(method).unwrap().run(&grid).unwrap();
            prop_assert_eq!(&answer, &run.finish());
        }
    }
}

#[test]
fn a_wide_flood_outgrows_its_queue_and_stays_right() {
    for shape in Shape::ALL {
        check_against_first_method(
            "rainwater",
            Problem::find("rainwater").unwrap().generate(*shape, 250, 300, 1).unwrap(),
        );
    }
}

#[test]
fn tiles_follow_long_corridors_and_slopes() {
    for problem in ["maze", "fewest-walls", "spread", "longest-climb", "all-climbs", "rainwater"] {
        for (shape, seed) in Shape::ALL.iter().flat_map(|&shape| (0..6).map(move |seed| (shape, seed))) {
            let grid = Problem::find(problem).unwrap().generate(shape, 41 + seed, 70 - seed, seed).unwrap();
            check_against_first_method(problem, grid.with_diagonals(seed % 3 == 0));
        }
    }
}

#[test]
fn a_slope_has_a_binomial_number_of_routes_and_takes_many_slices() {
    let (count, slices) = count_in_slices(&slope(101, 101, |_| 0), 1000);
    assert_eq!(count, (1..=100u32).fold(BigUint::from(1u8), |product, k| product * (100 + k) / k));
    assert!(slices > 100);
}

#[test]
fn a_long_line_works_lying_or_standing() {
    let length = 200_000;
    let values: Vec<i32> = (0..length).map(|index| i32::MAX - narrow(index).cast_signed()).collect();
    let sum: i64 = values.iter().map(|&value| i64::from(value)).sum();
    for (rows, cols) in [(1, narrow(length)), (narrow(length), 1)] {
        let grid = Grid::new(rows, cols, values.clone()).unwrap();
        assert_eq!((ladder(&grid), effort(&grid), cheapest(&grid), islands(&grid)), (Some(0), Some(1), Some(sum), 1));
        assert_eq!(count_in_slices(&grid, u64::MAX), (1u8.into(), 1));
    }
}
