use std::sync::Arc;
use std::task::Poll;

use floodline_core::read::unpack;
use floodline_core::{Conditions, Edge, Graph, Grid, Kind, Method, Node, Problem, Role, Shape};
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

/// A rail of edges of one weight, and a rung from the start to each vertex on it. If a queue takes those in turn, each
/// improves all that lie beyond.
fn ladder(vertices: u32, weight: i32, more: impl Iterator<Item = Edge>) -> Arc<Grid> {
    let rungs = (2..vertices).rev().map(|to| Edge { from: 0, to, weight: 10 * to.cast_signed() });
    let rail = (1..vertices).map(|to| Edge { from: to - 1, to, weight });
    Arc::new(Graph::new(vertices, rungs.chain(rail).chain(more).collect(), true).into_grid().unwrap())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn distances_match_brute_force(grid in prop_oneof![graphs(0), graphs(-1), graphs(-4)]) {
        check("distances", &grid, &every_route(&grid));
    }

    #[test]
    fn bfs_is_correct_where_all_weights_are_equal(grid in graphs(0), weight in -1..3) {
        let graph = grid.graph().unwrap();
        let edges = graph.edges().iter().map(|&edge| Edge { weight, ..edge }).collect();
        let level = Arc::new(Graph::new(graph.vertices(), edges, graph.is_directed()).into_grid().unwrap());
        let bfs = problem("distances").method("bfs").unwrap();
        let is_sound = weight >= 0 || graph.edges().is_empty();
        prop_assert_eq!(bfs.kind_on(&level), if is_sound { Kind::Correct } else { Kind::Wrong });
        prop_assert_eq!(bfs.run(&level).unwrap().code().iter().all(|line| !line.faulty), is_sound);
        check("distances", &level, &every_route(&level));
    }

    /// These have many components, some with a negative cycle.
    #[test]
    fn the_solver_matches_bellman_ford_on_larger_graphs_with_negative_edges(
        edges in prop::collection::vec((0..40u32, -2..6i32, -3..30i32), 30..110),
    ) {
        let edge = |&(from, hop, weight): &(u32, i32, i32)| Edge { from, to: from.saturating_add_signed(hop), weight };
        let grid = Arc::new(Graph::new(45, edges.iter().map(edge).collect(), true).into_grid().unwrap());
        let rounds = problem("distances").method("bellman-ford").unwrap().run(&grid).unwrap().finish();
        prop_assert_eq!(problem("distances").solve(&grid).ok(), rounds);
    }

    /// The queue gives way to the heap on these, part of the way through.
    #[test]
    fn the_solver_matches_bellman_ford_on_a_ladder_with_a_few_more_edges(
        more in prop::collection::vec((0..30u32, 0..30u32, -12..40i32), 1..6),
    ) {
        let more = more.into_iter().chain([(29, 0, 50)]).map(|(from, to, weight)| Edge { from, to, weight });
        let grid = ladder(30, 1, more);
        let rounds = problem("distances").method("bellman-ford").unwrap().run(&grid).unwrap().finish();
        prop_assert_eq!(problem("distances").solve(&grid).ok(), rounds);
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
            let large = |seed| Arc::new(method.generate(Shape::Hills, 60, 150, seed).unwrap());
            let small = Arc::new((1..9).find_map(|seed| method.shrink(&large(seed)).unwrap()).unwrap());
            assert!(small.cols() < 60 && has_mistake(method, &small), "{method:?}");
        }
    }
}

/// Counts slices and not seconds.
#[test]
fn a_negative_edge_costs_the_solver_little() {
    const VERTICES: u32 = 2000;
    let slices = |more: &[Edge], weight: i32| {
        let grid = ladder(VERTICES, weight, more.iter().copied());
        let mut solver = problem("distances").solver(&grid).unwrap();
        (1..100_000).find(|_| solver.work(100).is_some()).unwrap()
    };
    let negative = Edge { from: 1, to: 2, weight: -1 };
    let back = Edge { from: VERTICES - 1, to: 0, weight: 1 };
    let plain = slices(&[], 1);
    assert!(plain > 100);
    assert!([slices(&[negative], 1), slices(&[negative, back], 1), slices(&[], -1)].iter().all(|&it| it <= 4 * plain));
}

#[test]
fn a_slow_method_falls_ever_further_behind_on_its_hardest_graphs() {
    let steps = |method: Method| {
        let mut growth = method.growth(Shape::Worst, Conditions::default()).unwrap();
        while growth.points().len() < 7 && !growth.work(u64::MAX) {}
        let point = growth.points()[6];
        let graph = growth.last_grid().unwrap();
        assert_eq!(graph.graph().unwrap().edges().len(), point.side.pow(2) as usize);
        assert_eq!(method.run(&graph).unwrap().count() as u64, point.steps);
        [growth.points()[2].steps, point.steps]
    };
    for method in Problem::on_graphs().iter().flat_map(|it| it.methods()).filter(|it| it.kind() != Kind::Wrong) {
        // Sixteen times the edges.
        let [small, large] = steps(method);
        assert_eq!(large > 100 * small, method.kind() == Kind::Slow || method.id() == "bellman-ford", "{method:?}");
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
