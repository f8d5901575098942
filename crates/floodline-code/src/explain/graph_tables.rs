//! The right `dist[]`, `visited[]` and `parent[]` of a graph, under the numbers that its input gives the vertices.

use std::collections::BTreeMap;
use std::sync::Arc;

use floodline_core::{Answer, Cell, Exercise, Graph, Grid, Judge, Node, Output, Problem};

/// A vertex, and the one that a search comes to it from.
pub(super) type Visit = (i32, Option<i32>);

pub(super) fn number_of(graph: &Graph, cell: Cell) -> Option<i32> {
    graph.name(cell.col - 1).parse().ok()
}

/// What BFS reaches from the start, in its order. Nothing, if the vertices have names.
pub(super) fn visits(grid: &Arc<Grid>) -> Option<Vec<Visit>> {
    let mut run = Problem::find("traverse")?.method("bfs")?.run(grid).ok()?;
    let Answer::Order { vertices, graph } = run.finish()? else { return None };
    let visit = |cell: Cell| {
        let parent = match run.scene().parents(cell)[..] {
            [Node::Cell(parent), ..] => number_of(&graph, parent),
            _ => None,
        };
        Some((number_of(&graph, cell)?, parent))
    };
    vertices.into_iter().map(Graph::cell).map(visit).collect()
}

#[expect(clippy::cast_precision_loss, reason = "a distance that is compared was recorded as a float too")]
fn distances(exercise: Exercise, grid: &Arc<Grid>) -> Option<BTreeMap<i32, f64>> {
    let Answer::Distances { units, decimals } = exercise.problem.solve(grid).ok()? else { return None };
    let entry = |(vertex, units): (u32, Option<i64>)| {
        Some((number_of(grid.graph()?, Graph::cell(vertex))?, units? as f64 / 10_f64.powi(decimals.into())))
    };
    Some((0..).zip(units).filter_map(entry).collect())
}

/// Each with its name. Only a tree has one right parent for each vertex.
pub(super) fn tables(exercise: Exercise, grid: &Arc<Grid>) -> Vec<(&'static str, BTreeMap<i32, f64>)> {
    let output = exercise.judge.map(Judge::output);
    let has_start = exercise.problem.layout().has_start() || output == Some(Output::Reached);
    let Some(visits) = visits(grid).filter(|_| has_start) else { return Vec::new() };
    let mut tables = Vec::from_iter(distances(exercise, grid).map(|table| ("distance", table)));
    if output == Some(Output::Parents) {
        let parents = visits.iter().filter_map(|&(vertex, parent)| Some((vertex, parent?.into())));
        tables.push(("parent", parents.collect()));
    }
    tables.push(("reached", visits.iter().map(|&(vertex, _)| (vertex, 1.0)).collect()));
    tables
}
