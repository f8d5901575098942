use std::sync::Arc;

use floodline_core::read::unpack;
use floodline_core::write::pack;
use floodline_core::{Breach, Exercise, Grid, Judge, Kind, Shape};

use crate::{judge, output};

fn on_graphs() -> impl Iterator<Item = &'static Judge> {
    Judge::all().filter(|judge| judge.problem().layout().is_graph())
}

fn read_back(judge: &Judge, grid: &Grid) -> Grid {
    let text = judge.write(std::slice::from_ref(grid)).unwrap();
    assert!(judge.shape().broken_by(&text).unwrap().is_empty(), "{judge:?} {text}");
    judge.read(text.as_bytes()).unwrap().remove(0).grid
}

#[test]
fn each_judge_makes_its_own_output() {
    for (id, input, printed) in [
        ("boj-2667", "5\n11000\n00000\n10101\n00001\n00000\n", "4\n1\n1\n2\n2"),
        ("boj-1926", "1 2\n0 0\n", "0\n0"),
        ("boj-14940", "2 3\n2 0 1\n1 0 1\n", "0 0 -1\n1 0 -1"),
        ("leetcode-542", "mat = [[1,1,0]]", "[[2,1,0]]"),
        ("cses-1192", "2 2\n##\n##\n", "0"),
        ("boj-2606", "3\n1\n3 1\n", "1"),
        ("boj-1717", "2 3\n1 0 2\n0 2 0\n1 0 2\n", "NO\nYES"),
        ("boj-1717", "2 1\n0 1 2\n", ""),
        ("boj-1976", "2\n2\n0 0\n0 0\n2 2\n", "YES"),
        ("leetcode-684", "[[2,3],[1,3],[1,2],[1,4]]", "[1,2]"),
        ("boj-1260", "4 3 2\n2 3\n2 1\n1 4\n", "2 1 4 3\n2 1 3 4"),
        ("boj-11725", "3\n2 3\n3 1\n", "3\n1"),
        ("leetcode-207", "numCourses = 1, prerequisites = []", "true"),
        ("leetcode-207", "1\n[[0,0]]", "false"),
        ("boj-1916", "2\n2\n2 1 9\n2 1 4\n2 1\n", "4"),
        ("boj-18352", "2 2 2 1\n1 2\n2 1\n", "-1"),
        ("boj-11657", "3 2\n1 2 -1\n3 3 -1\n", "-1\n-1"),
        ("boj-11657", "3 1\n1 1 -1\n", "-1"),
        ("leetcode-743", "times = [[1,2,0]], n = 2, k = 1", "0"),
        ("programmers-12978", "3\n[[2,1,2],[2,3,1]]\n2", "2"),
        ("programmers-42861", "1\n[]", "0"),
        ("leetcode-1584", "[[-5,0],[5,1]]", "11"),
        ("cses-1675", "3 1\n1 2 1\n", "IMPOSSIBLE"),
    ] {
        assert_eq!(output(judge(id), input), printed, "{id} {input:?}");
    }
}

#[test]
fn a_table_of_examples_has_its_results_after_the_arguments() {
    let table = "n\tcomputers\treturn\n2\t[[1, 0], [0, 1]]\t2\n1\t[[1]]\t1\n";
    let cases = judge("programmers-43162").read(table.as_bytes()).unwrap();
    assert_eq!(cases.iter().map(|case| case.expected.as_deref()).collect::<Vec<_>>(), [Some("2"), Some("1")]);
    assert_eq!(Judge::recognise(table.as_bytes()), [judge("programmers-43162")]);
}

#[test]
fn what_is_drawn_keeps_to_the_shape_and_survives_its_text_and_its_link() {
    for judge in on_graphs() {
        let drawn: Vec<_> = (0..40).filter_map(|seed| judge.draw(2 + seed % 7, seed)).collect();
        let generated = Shape::ALL.iter().filter_map(|&shape| judge.generate(shape, 8, 12, 1).ok());
        assert!(drawn.len() >= 15 && judge.generate(Shape::Hills, 8, 12, 1).is_ok(), "{judge:?}");
        for grid in drawn.into_iter().chain(generated) {
            assert_eq!(judge.breach(&grid), None, "{judge:?} {grid:?}");
            assert_eq!(read_back(judge, &grid), grid, "{judge:?}");
            assert_eq!(unpack(&pack(&grid)).unwrap(), grid, "{judge:?}");
            let exercise = Exercise::from(judge);
            let cases = [grid];
            for method in judge.problem().methods().filter(|method| method.kind() != Kind::Wrong) {
                assert_eq!(exercise.output(&cases, Some(method)), exercise.expected(&cases), "{method:?} {cases:?}");
            }
        }
    }
}

#[test]
fn repeats_are_made_up_for_where_a_judge_needs_every_edge() {
    for judge in on_graphs() {
        for (shape, seed) in
            [Shape::Noise, Shape::Hills].into_iter().flat_map(|shape| (0..8).map(move |it| (shape, it)))
        {
            assert_ne!(judge.generate(shape, 10, 10, seed).err(), Some(Breach::Size), "{judge:?} {shape:?} {seed}");
        }
    }
    for &shape in Shape::ALL {
        assert_eq!(judge("leetcode-684").generate(shape, 10, 10, 1).map(|grid| grid.size()), Ok((10, 10)), "{shape:?}");
    }
}

#[test]
fn shrinking_keeps_a_graph_within_its_promises() {
    for judge in on_graphs() {
        let grid = judge.generate(Shape::Noise, 14, 24, 2).unwrap();
        let mut fails = |smaller: &Grid| {
            assert_eq!(&read_back(judge, smaller), smaller, "{judge:?}");
            smaller.size().1 >= 3
        };
        let (vertices, edges) = judge.shrink(&grid, &mut fails).size();
        assert!(vertices <= 5 && edges <= 4, "{judge:?}: {vertices} vertices, {edges} edges");
    }
}

#[test]
fn a_slip_is_shrunk_to_a_graph_that_the_judge_could_give() {
    let judge = judge("boj-1922");
    let slip = judge.problem().method("skips-seen").unwrap();
    let grid = Arc::new(judge.generate(Shape::Noise, 30, 60, 1).unwrap());
    let mut shrinking = slip.shrinking(&grid, Some(judge)).unwrap();
    let small = std::iter::repeat_with(|| shrinking.work()).flatten().next().unwrap().unwrap();
    assert_eq!((judge.breach(&small), small.size()), (None, (4, 3)));
}

#[test]
fn each_broken_promise_of_a_graph_is_named() {
    for (id, graph, breach) in [
        ("boj-11725", "graph:3;from:1;edges:0,1", Breach::Size),
        ("boj-1753", "graph:2;from:1;directed;edges:0,1,11", Breach::Values),
        ("boj-18352", "graph:2;from:1;directed;edges:0,1,2", Breach::Values),
        ("leetcode-1584", "graph:2;given:0,0,1,1;edges:0,1,3", Breach::Values),
        ("boj-1753", "graph:2;directed;edges:0,1", Breach::Names),
        ("boj-1753", "graph:2;from:1;edges:0,1", Breach::Direction),
        ("boj-11657", "graph:2;from:1;directed;start:1;edges:0,1", Breach::MovedStart),
        ("boj-1753", "graph:2;from:1;directed;edges:1,1", Breach::Loop),
        ("boj-11724", "graph:3;from:1;edges:0,1/1,0", Breach::RepeatedEdge),
        ("boj-1922", "graph:3;from:1;edges:0,1", Breach::CutOff),
        ("cses-1671", "graph:2;from:1;directed;edges:1,0", Breach::CutOff),
        ("boj-1916", "graph:2;from:1;directed;finds:1,1;edges:1,0", Breach::NoRoute),
        ("boj-1753", "1,2", Breach::Size),
        ("boj-1520", "graph:2", Breach::Size),
    ] {
        assert_eq!(judge(id).breach(&unpack(graph).unwrap()), Some(breach), "{id} {graph}");
    }
}
