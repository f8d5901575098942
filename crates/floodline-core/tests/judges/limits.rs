use floodline_core::read::unpack;
use floodline_core::{Breach, Grid, Judge, Shape};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{judge, on_grids, output};

fn generated(judge: &Judge, shape: Shape, rows: u32, cols: u32, seed: u32) -> Grid {
    let limits = judge.limits();
    let [rows, cols] = [rows, cols].map(|side| side.clamp(limits.min_side, limits.max_side));
    judge.generate(shape, if limits.square { cols } else { rows }, cols, seed).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_generated_keeps_to_the_limits_and_reads_back(
        shape in prop::sample::select(Shape::ALL), rows in 1..24u32, cols in 2..24u32, seed in 0..1000u32,
    ) {
        for judge in on_grids() {
            let count = if judge.has_cases() { 3 } else { 1 };
            let grids: Vec<_> = (0..count).map(|nth| generated(judge, shape, rows + nth, cols, seed + nth)).collect();
            prop_assert_eq!(judge.breach(&grids[0]), None, "{:?}", judge);
            let text = judge.write(&grids).unwrap();
            prop_assert!(text.ends_with('\n') && !text.contains(" \n") && !text.contains("  "));
            let read: Vec<_> = judge.read(text.as_bytes()).unwrap().into_iter().map(|case| case.grid).collect();
            prop_assert_eq!(read, grids, "{:?}", judge);
        }
    }
}

#[test]
fn shrinking_tries_only_what_the_judge_could_give() {
    for judge in on_grids() {
        let grid = generated(judge, Shape::Noise, 9, 9, 2);
        let mut fails = |smaller: &Grid| {
            assert_eq!(judge.breach(smaller), None, "{judge:?} {smaller:?}");
            smaller.rows() >= 3
        };
        let small = judge.shrink(&grid, &mut fails);
        let side = judge.limits().min_side.max(3);
        assert!(small.rows() == side && small.cols() <= side && small.breaks() == 1, "{judge:?} {small:?}");
    }
}

#[test]
fn a_slope_with_too_many_routes_keeps_as_many_as_are_allowed() {
    let downhill = judge("boj-1520");
    let free = downhill.problem().generate(Shape::Slope, 40, 40, 1).unwrap();
    assert_eq!(downhill.breach(&free), Some(Breach::LargeAnswer));
    let input = downhill.write(&[downhill.generate(Shape::Slope, 40, 40, 1).unwrap()]).unwrap();
    // Nine rows are left open, so there are C(47, 8) routes.
    assert_eq!(output(downhill, input), "314457495");
}

#[test]
fn each_kind_of_limit_is_named() {
    for (id, grid, breach) in [
        ("boj-2178", "0,0", Breach::Size),
        ("leetcode-2290", "0", Breach::Size),
        ("boj-1937", "1,2", Breach::Size),
        ("boj-1520", "1,0", Breach::Values),
        ("boj-1520", "1,x,2", Breach::Values),
        ("boj-1012", "0,0", Breach::Values),
        ("boj-7576", "x,x/x,x", Breach::Values),
        ("leetcode-778", "0,1/1,3", Breach::Values),
        ("leetcode-1970", "1,2/5,4;days:4", Breach::Values),
        ("boj-1520", "3,2,1;goal:1,2", Breach::MovedEnds),
        ("boj-2206", "0,1", Breach::WalledEnds),
        ("boj-2178", "0,1/1,0", Breach::NoRoute),
        ("boj-2206", "0,0;breaks:2", Breach::Settings),
        ("leetcode-1293", "0,0;breaks:3", Breach::Settings),
        ("boj-4963", "1", Breach::Settings),
    ] {
        assert_eq!(judge(id).breach(&unpack(grid).unwrap()), Some(breach), "{id} {grid}");
    }
}
