use std::sync::Arc;
use std::task::Poll;

use floodline_core::read::unpack;
use floodline_core::{Edge, Graph, Grid, Kind, Method, Node, Problem, Role, Shape};
use pathfinding::prelude::{dijkstra_all, kruskal_indices};
use proptest::prelude::*;

use crate::{graphs, problem, seeded};

pub fn arcs(graph: &Graph) -> Vec<Edge> {
    let back = graph.edges().iter().filter(|_| !graph.is_directed()).map(|it| Edge { from: it.to, to: it.from, ..*it });
    graph.edges().iter().copied().chain(back).collect()
}

/// Tries every route that repeats no vertex, and every edge that closes one into a cycle.
fn every_route(grid: &Grid) -> String {
    fn go(arcs: &[Edge], route: &mut Vec<(u32, i32)>, best: &mut [Option<i32>]) -> Option<()> {
        let (at, sum) = *route.last()?;
        best[at as usize] = Some(best[at as usize].map_or(sum, |old| old.min(sum)));
        for arc in arcs.iter().filter(|arc| arc.from == at) {
            if let Some(&(_, before)) = route.iter().find(|&&(vertex, _)| vertex == arc.to) {
                (sum + arc.weight >= before).then_some(())?;
            } else {
                route.push((arc.to, sum + arc.weight));
                go(arcs, route, best)?;
                route.pop();
            }
        }
        Some(())
    }
    let mut best = vec![None; grid.cols() as usize];
    match go(&arcs(grid.graph().unwrap()), &mut vec![(grid.start().col - 1, 0)], &mut best) {
        Some(()) => {
            best.iter().map(|it| it.map_or("unreachable".into(), |it| it.to_string())).collect::<Vec<_>>().join(" ")
        }
        None => "negative-cycle".into(),
    }
}

fn count_sets(vertices: u32, edges: &[Edge]) -> usize {
    let mut names: Vec<u32> = (0..vertices).collect();
    for edge in edges {
        let (old, new) = (names[edge.from as usize], names[edge.to as usize]);
        names.iter_mut().filter(|name| **name == old).for_each(|name| *name = new);
    }
    (0..vertices).filter(|name| names.contains(name)).count()
}

fn every_subset(graph: &Graph) -> String {
    let subsets = (0u32..1 << graph.edges().len()).filter(|bits| bits.count_ones() + 1 == graph.vertices());
    let edges = |bits: u32| (0..).zip(graph.edges()).filter(|(nth, _)| bits >> nth & 1 == 1).map(|it| *it.1).collect();
    let trees = subsets.map(edges).filter(|edges: &Vec<Edge>| count_sets(graph.vertices(), edges) == 1);
    let least = trees.map(|tree| tree.iter().map(|edge| edge.weight).sum::<i32>()).min();
    least.map_or("unreachable".into(), |least| least.to_string())
}

pub fn has_mistake(method: Method, grid: &Arc<Grid>) -> bool {
    method.audit(grid).unwrap().is_some_and(|mut audit| matches!(audit.work(u64::MAX), Poll::Ready(Some(_))))
}

/// The solver and every method that is sound here give the answer. Any other that misses it has a first mistake.
fn check(id: &str, grid: &Arc<Grid>, truth: &str) {
    assert_eq!(problem(id).solve(grid).unwrap().to_string(), truth);
    for method in problem(id).methods() {
        let answer = method.run(grid).unwrap().finish().unwrap().to_string();
        let is_astray = has_mistake(method, grid);
        assert!(answer == truth || is_astray, "{method:?} gives {answer}, not {truth}");
        assert!(!is_astray || method.kind_on(grid) == Kind::Wrong);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn distances_match_brute_force(grid in prop_oneof![graphs(0), graphs(-1), graphs(-4)]) {
        check("distances", &grid, &every_route(&grid));
    }

    #[test]
    fn spanning_trees_match_brute_force(grid in graphs(-3)) {
        check("spanning-tree", &grid, &every_subset(grid.graph().unwrap()));
    }

    #[test]
    fn sets_match_brute_force(grid in graphs(0)) {
        check("connect", &grid, &count_sets(grid.cols(), grid.graph().unwrap().edges()).to_string());
    }

    #[test]
    fn a_negative_cycle_is_shown_as_one(grid in graphs(-4)) {
        let mut run = problem("distances").method("bellman-ford").unwrap().run(&grid).unwrap();
        let has_cycle = run.finish().unwrap().to_string() == "negative-cycle";
        let (graph, exhibit) = (grid.graph().unwrap(), problem("distances").exhibit(&grid).unwrap());
        for scene in [run.scene(), exhibit.scene()] {
            let (route, shown) = (scene.route(), scene.edge_roles().zip(graph.edges()).filter(|it| it.0 == Role::Travelled));
            let shown = Graph::new(graph.vertices(), shown.map(|it| *it.1).collect(), graph.is_directed());
            let weight = |from: u32, to: u32| arcs(&shown).iter().find(|it| (it.from + 1, it.to + 1) == (from, to)).unwrap().weight;
            prop_assert_eq!(route.first(), route.last());
            let is_negative = route.windows(2).map(|pair| weight(pair[0].col, pair[1].col)).sum::<i32>() < 0;
            // Of two edges between the same ends, this test cannot tell which is taken which way.
            prop_assert!(is_negative == has_cycle || shown.edges().iter().map(|it| it.weight).sum::<i32>() < 0);
        }
    }

    #[test]
    fn the_edges_that_are_marked_weigh_what_is_answered(grid in graphs(-3)) {
        for id in ["kruskal", "prim"] {
            let mut run = problem("spanning-tree").method(id).unwrap().run(&grid).unwrap();
            let answer = run.finish().unwrap().to_string();
            let scene = run.scene();
            let kept = scene.edge_roles().zip(grid.graph().unwrap().edges()).filter(|it| it.0 == Role::Settled);
            prop_assert!(answer == "unreachable" || answer == kept.map(|it| it.1.weight).sum::<i32>().to_string());
        }
    }
}

#[test]
fn larger_graphs_match_the_pathfinding_crate() {
    for (seed, shape) in (0..12).zip([Shape::Noise, Shape::Hills, Shape::Worst].into_iter().cycle()) {
        let grid = Arc::new(problem("distances").generate(shape, 300, 900, seed).unwrap());
        let edges = grid.graph().unwrap().edges();
        let found = dijkstra_all(&0, |&at| edges.iter().filter(move |it| it.from == at).map(|it| (it.to, it.weight)));
        let distances: Vec<_> = (0..300).map(|it| if it == 0 { 0 } else { found[&it].1 }.to_string()).collect();
        check("distances", &grid, &distances.join(" "));
        let triples: Vec<_> = edges.iter().map(|it| (it.from as usize, it.to as usize, it.weight)).collect();
        check("spanning-tree", &grid, &kruskal_indices(300, triples).map(|it| it.2).sum::<i32>().to_string());
    }
}

#[test]
fn each_slip_fails_on_its_own_example_and_shrinks_a_larger_one() {
    for method in Problem::on_graphs().iter().flat_map(|problem| problem.methods()) {
        let Some(grid) = method.exposing_grid().map(Arc::new) else {
            assert_eq!(method.kind(), Kind::Correct);
            continue;
        };
        let is_wrong = method.run(&grid).unwrap().finish() != method.solve(&grid).ok();
        assert_eq!(is_wrong, method.kind_on(&grid) == Kind::Wrong, "{method:?}");
        if method.kind() == Kind::Wrong {
            let large = Arc::new(method.generate(Shape::Noise, 60, 150, 1).unwrap());
            let small = Arc::new(method.shrink(&large).unwrap().unwrap());
            assert!(small.cols() < 60 && has_mistake(method, &small), "{method:?}");
        }
    }
}

#[test]
fn a_problem_refuses_the_other_kind_of_input() {
    let (grid, graph) = (Arc::new(unpack("1,2").unwrap()), Arc::new(unpack("graph:2;edges:0,1").unwrap()));
    assert!(Problem::all().iter().all(|problem| problem.solve(&graph).is_err()));
    assert!(Problem::on_graphs().iter().all(|problem| problem.solve(&grid).is_err()));
}

#[test]
fn the_parents_are_the_textbooks() {
    let grid = Arc::new(unpack("graph:6;finds:5,0;edges:0,1/2,3/0,2/4,5/4,3").unwrap());
    for (id, parents) in [
        ("quick-find", [3, 3, 3, 3, 3, 3]),
        ("quick-union", [1, 3, 3, 3, 5, 3]),
        ("no-compression", [1, 3, 3, 3, 5, 3]),
        ("by-size", [3, 3, 3, 3, 5, 3]),
        ("by-rank", [3, 3, 3, 3, 5, 3]),
        ("links-items", [2, 1, 3, 3, 3, 5]),
    ] {
        let mut run = problem("connect").method(id).unwrap().run(&grid).unwrap();
        run.finish();
        let parent = |item| match run.scene().parents(Graph::cell(item))[..] {
            [Node::Cell(parent)] => parent.col - 1,
            _ => item,
        };
        assert_eq!([0, 1, 2, 3, 4, 5].map(parent), parents, "{id}");
    }
}
