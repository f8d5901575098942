//! `traverse` and `order`, against their definitions.

use std::sync::Arc;

use floodline_core::read::unpack;
use floodline_core::{Answer, Ask, Edge, Graph, Grid, Kind, Node, Question, Role, Scene, Shape, Timeline};
use proptest::prelude::*;

use crate::answers::{arcs, has_mistake};
use crate::{graphs, problem, seeded};

/// Each vertex that the start reaches, with the route to it that repeats no vertex and has the least `key`. They are in
/// the order of those keys.
fn by_least_route<Key: Ord>(grid: &Grid, key: impl Fn(&[u32]) -> Key) -> Vec<Vec<u32>> {
    let arcs = arcs(grid.graph().unwrap());
    let mut routes = vec![vec![grid.start().col - 1]];
    for nth in 0.. {
        let Some(route) = routes.get(nth).cloned() else { break };
        let ends = (0..grid.cols()).filter(|to| !route.contains(to));
        let onward = ends.filter(|&to| arcs.iter().any(|arc| Some(&arc.from) == route.last() && arc.to == to));
        routes.extend(onward.map(|to| [&route[..], &[to]].concat()));
    }
    routes.sort_by_key(|route| key(route));
    let mut is_listed = vec![false; grid.cols() as usize];
    routes.retain(|route| !std::mem::replace(&mut is_listed[route[route.len() - 1] as usize], true));
    routes
}

fn listed(answer: Answer) -> Option<Vec<u32>> {
    match answer {
        Answer::Order { vertices, .. } => Some(vertices),
        other => (other != Answer::Cycle).then(|| panic!("{other} is no order")),
    }
}

fn has_cycle(graph: &Graph) -> bool {
    let arcs = arcs(graph);
    let step = |ends: Vec<u32>, _| {
        (0..graph.vertices()).filter(|&to| arcs.iter().any(|arc| arc.to == to && ends.contains(&arc.from))).collect()
    };
    !(0..graph.vertices()).fold((0..graph.vertices()).collect(), step).is_empty()
}

fn shows_cycle(scene: Scene<'_>) -> bool {
    let graph = scene.grid().graph().unwrap();
    let marked = scene.edge_roles().zip(graph.edges()).filter(|it| it.0 == Role::Travelled).map(|it| *it.1);
    let marked = arcs(&Graph::new(graph.vertices(), marked.collect(), graph.is_directed()));
    let route = scene.route();
    let is_marked = |from: u32, to: u32| marked.iter().any(|arc| (arc.from + 1, arc.to + 1) == (from, to));
    route.len() > 1 && route.first() == route.last() && route.windows(2).all(|it| is_marked(it[0].col, it[1].col))
}

/// Few random graphs have no cycle, so these have every edge turned to run down a shuffled list.
fn acyclic_graphs() -> impl Strategy<Value = Arc<Grid>> {
    (graphs(0), Just((0..8).collect::<Vec<u32>>()).prop_shuffle()).prop_map(|(grid, heights)| {
        let edges = grid.graph().unwrap().edges().iter().filter(|edge| edge.from != edge.to);
        let falling = |&edge: &Edge| {
            let is_falling = heights[edge.from as usize] > heights[edge.to as usize];
            if is_falling { edge } else { Edge { from: edge.to, to: edge.from, ..edge } }
        };
        Arc::new(Graph::new(grid.cols(), edges.map(falling).collect(), true).into_grid().unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(800))]

    /// DFS comes to each vertex by the route that is first in a dictionary, and BFS by the first of the shortest.
    #[test]
    fn searches_follow_the_least_routes(grid in graphs(0)) {
        let breadth = by_least_route(&grid, |route| (route.len(), route.to_vec()));
        let depth = by_least_route(&grid, <[u32]>::to_vec);
        for method in problem("traverse").methods() {
            let routes = if method.has_own_answer() { &depth } else { &breadth };
            let truth: Vec<u32> = routes.iter().map(|route| route[route.len() - 1]).collect();
            prop_assert_eq!(&listed(method.solve(&grid).unwrap()).unwrap(), &truth);
            let mut run = method.run(&grid).unwrap();
            let order = listed(run.finish().unwrap()).unwrap();
            let has_parent = |route: &Vec<u32>| {
                let mut back = route.iter().rev().map(|&vertex| Graph::cell(vertex));
                run.scene().parents(back.next().unwrap()) == Vec::from_iter(back.next().map(Node::Cell))
            };
            let is_right = order == truth && routes.iter().all(has_parent);
            prop_assert_eq!(has_mistake(method, &grid), !is_right, "{:?}", method);
        }
    }

    #[test]
    fn every_edge_runs_forwards_or_a_cycle_is_shown(grid in prop_oneof![graphs(0), acyclic_graphs()]) {
        let graph = grid.graph().unwrap();
        for method in problem("order").methods() {
            let truth = method.solve(&grid).unwrap();
            let mut run = method.run(&grid).unwrap();
            let answer = run.finish().unwrap();
            if has_mistake(method, &grid) {
                prop_assert!(method.kind() == Kind::Wrong && answer == Answer::Cycle && run.scene().route().is_empty());
                continue;
            }
            prop_assert_eq!(&answer, &truth);
            let Some(order) = listed(answer) else {
                prop_assert!(has_cycle(graph) && shows_cycle(run.scene()));
                prop_assert!(shows_cycle(problem("order").exhibit(&grid).unwrap().scene()));
                continue;
            };
            let place = |vertex| order.iter().position(|&it| it == vertex).unwrap();
            prop_assert!(order.len() == grid.cols() as usize && (0..grid.cols()).all(|vertex| order.contains(&vertex)));
            prop_assert!(arcs(graph).iter().all(|arc| place(arc.from) < place(arc.to)));
        }
    }
}

#[test]
fn names_go_by_value_and_then_alphabetically() {
    let star = "graph:7;names:S,b,10,cycle,9,A,New~20~York;edges:0,1/0,2/0,3/0,4/0,5/0,6";
    for method in problem("traverse").methods() {
        let answer = method.run(&Arc::new(unpack(star).unwrap())).unwrap().finish().unwrap();
        assert_eq!(answer.to_string(), r#"S 9 10 A b "cycle" "New York""#, "{method:?}");
    }
}

#[test]
fn a_long_path_needs_no_deep_stack() {
    const VERTICES: u32 = 100_000;
    for id in ["traverse", "order"] {
        let path = Arc::new(problem(id).generate(Shape::Worst, VERTICES, VERTICES - 1, 1).unwrap());
        for method in problem(id).methods() {
            let answer = method.run(&path).unwrap().finish().unwrap();
            assert_eq!(answer, method.solve(&path).unwrap());
            assert!(listed(answer).unwrap().into_iter().eq(0..VERTICES), "{method:?}");
        }
    }
}

#[test]
fn dfs_is_asked_where_it_goes_next_even_after_backing_up() {
    let fork = Arc::new(unpack("graph:4;edges:0,3/0,2/0,1").unwrap());
    let mut timeline = Timeline::new(problem("traverse").method("dfs").unwrap().run(&fork).unwrap());
    let next = || Question::next(&mut timeline, 0).inspect(|question| timeline.seek(question.position + 1));
    let asked = std::iter::from_fn(next).filter_map(|question| match question.ask {
        Ask::NextCell { answers } => Some((question.position, answers)),
        _ => None,
    });
    assert_eq!(asked.collect::<Vec<_>>(), [(2, vec![Graph::cell(1)]), (4, vec![Graph::cell(2)])]);
}
