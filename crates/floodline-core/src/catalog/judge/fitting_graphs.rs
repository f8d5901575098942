//! Changes a graph where it must be changed for a judge to give it.

use std::sync::Arc;

use floodline_shape::AssumptionKind;

use super::{Breach, Judge};
use crate::formats::fields::{Role, joined_points};
use crate::formats::read::Layout;
use crate::generate::{self, Rng, Shape, Trap};
use crate::grid::{Answer, Edge, Graph, Grid, Names, Query, narrow, sort_by_high_half};

impl Judge {
    pub(super) fn generate_graph(&self, shape: Shape, vertices: u32, edges: u32, seed: u32) -> Result<Grid, Breach> {
        if !(self.limits.min_side..=self.limits.max_side).contains(&vertices) || edges > self.limits.max_cells {
            return Err(Breach::Size);
        }
        // Only a list of unions leaves its first edges short of a tree.
        let grid = if self.problem().layout == Layout::Pairs && self.promises(AssumptionKind::Connected) {
            generate::graph(Layout::Undirected, shape, vertices, edges, seed)
        } else {
            self.problem().generate(shape, vertices, edges, seed)
        };
        let grid = grid.map_err(|_| Breach::Size)?;
        let graph = grid.graph().ok_or(Breach::Size)?;
        let fewest = *self.edges_for(vertices).start();
        match self.fit_graph(graph.clone()) {
            // Enough edges were asked for, but too many of them were loops or repeats.
            Err(Breach::Size) if edges >= fewest => self.fit_graph(with_distinct_edges(graph.clone(), fewest)),
            fitted => fitted,
        }
    }

    /// A graph with at most so many vertices and edges that the judge could give, and that springs a trap.
    ///
    /// # Errors
    /// When its promises rule that trap out, as a connected graph has no lone vertices.
    pub fn trap(&self, trap: Trap, vertices: u32, edges: u32) -> Result<Grid, Breach> {
        let vertices = vertices.clamp(self.limits.min_side, self.limits.max_side);
        let mut edges = edges.min(*self.edges_for(vertices).end());
        if self.fields.has(Role::Operation) {
            edges -= edges / 3;
        }
        let is_tree_like = self.edges_for(vertices).count() == 1;
        let mut graph = trap.graph(vertices, edges, (self.limits.lowest, self.limits.highest));
        if is_tree_like && graph.vertices > 2 {
            // A judge of graphs with one cycle takes this edge too. One of trees has no room for it.
            graph.edges.push(Edge { from: 0, to: graph.vertices - 1, weight: 1 });
            graph.edges.push(Edge { from: 1, to: graph.vertices - 1, weight: 1 });
        }
        self.fit_graph(graph)
    }

    /// Edges that it has no room for are dropped from the end, and none is added.
    pub(super) fn fit_graph(&self, mut graph: Graph) -> Result<Grid, Breach> {
        let fields = &self.fields;
        if !fields.is_graph() || graph.vertices > self.limits.max_side {
            return Err(Breach::Size);
        }
        // Points are drawn afresh. Their seed comes from the graph, so that another graph gives other points.
        let seed = graph
            .edges
            .iter()
            .take(8)
            .fold(graph.vertices, |seed, edge| seed.wrapping_mul(31) ^ edge.from ^ edge.weight.cast_unsigned());
        let rng = &mut Rng::new(seed);
        graph.vertices = graph.vertices.max(self.limits.min_side);
        graph.names = Names::From(fields.first_vertex());
        graph.is_directed = fields.is_directed();
        graph.start = if fields.has(Role::Start) { graph.start } else { 0 };
        graph.decimals = 0;
        self.fit_edges(&mut graph, rng);
        self.ask(&mut graph, rng);
        loop {
            // By way of its text it loses all that the judge has no way to say.
            let grid = graph.clone().into_grid().map_err(|_| Breach::Size)?;
            let grid = fields.columns(&grid).and_then(|columns| fields.grid(&columns)).ok_or(Breach::Values)?;
            match self.breach(&grid) {
                None => return Ok(grid),
                Some(Breach::LargeAnswer) => graph.edges.iter_mut().for_each(|edge| edge.weight /= 2),
                Some(breach) => return Err(breach),
            }
        }
    }

    fn fit_edges(&self, graph: &mut Graph, rng: &mut Rng) {
        if let Some(range) = self.fields.range(Role::X, &[]) {
            // Each point has a band of x to itself, so no two are the same.
            let reach = i32::try_from(*range.end()).unwrap_or(0).min(graph.vertices.pow(3).max(9).cast_signed());
            let band = 2 * reach / graph.vertices.cast_signed();
            let point = |nth: i32| [nth * band - reach + rng.between(0, band - 1), rng.between(-reach, reach)];
            let mut points: Vec<_> = (0..graph.vertices.cast_signed()).map(point).collect();
            for last in 1..narrow(points.len()) {
                points.swap(last as usize, rng.below(last + 1) as usize);
            }
            graph.given = points.concat();
            graph.edges = joined_points(&graph.given).unwrap_or_default();
            return;
        }
        let is_matrix = self.fields.has(Role::Table);
        let rises = self.shape().assumptions().iter().any(|it| it.text == "a < b");
        for edge in &mut graph.edges {
            edge.weight = edge.weight.clamp(self.limits.lowest, self.limits.highest);
            if rises && edge.from > edge.to {
                std::mem::swap(&mut edge.from, &mut edge.to);
            }
        }
        if is_matrix || rises || self.promises(AssumptionKind::NoLoops) {
            graph.edges.retain(|edge| edge.from != edge.to);
        }
        let is_simple = is_matrix || self.promises(AssumptionKind::NoRepeats);
        if is_simple || self.promises(AssumptionKind::Distinct) {
            graph.edges = without_repeats(&graph.edges, is_simple);
        }
        graph.edges.truncate(*self.edges_for(graph.vertices).end() as usize);
    }

    /// Gives the graph what the judge's input asks about, if it has nothing of that kind.
    fn ask(&self, graph: &mut Graph, rng: &mut Rng) {
        let fields = &self.fields;
        let after = narrow(graph.edges.len());
        graph.queries.retain(|query| query.after <= after);
        let has_pairs = !graph.queries.is_empty() && graph.queries.len().is_multiple_of(2);
        let ends = graph.edges.first().zip(graph.edges.last()).map_or([0, 0], |(first, last)| [first.from, last.to]);
        let asked: Vec<_> = if fields.has(Role::Operation) && !has_pairs {
            // The two ends of a chain are the farthest apart, and many other pairs are not joined.
            let room = self.edges_for(graph.vertices).end() - after;
            let pair = |nth: u32| if nth.is_multiple_of(2) { ends } else { [0; 2].map(|_| rng.below(graph.vertices)) };
            (0..room.min(after / 2 + 1)).flat_map(pair).collect()
        } else if fields.has(Role::Plan) && graph.queries.is_empty() {
            ends.into_iter().chain((0..graph.vertices / 8).map(|_| rng.below(graph.vertices))).collect()
        } else if fields.has(Role::Goal) || (fields.has(Role::Limit) && graph.given.len() != 1) {
            let reached = self.nearest_first(graph);
            let limits = fields.range(Role::Limit, &[]);
            let middle = limits.map(|it| reached[reached.len() / 2].0.clamp(*it.start(), *it.end()));
            graph.given = Vec::from_iter(middle.and_then(|limit| limit.try_into().ok()));
            vec![reached[reached.len() - 1].1]
        } else {
            return;
        };
        graph.queries = asked.into_iter().map(|vertex| Query { after, vertex }).collect();
    }

    /// The vertices that the start reaches, with their distances. There is at least one.
    fn nearest_first(&self, graph: &Graph) -> Vec<(i64, u32)> {
        let answer = graph.clone().into_grid().and_then(|grid| self.problem().solve(&Arc::new(grid)));
        let Ok(Answer::Distances { units, .. }) = answer else { return vec![(0, graph.start)] };
        let keys = (0..)
            .zip(&units)
            .filter_map(|(vertex, units)| Some(u64::from(u32::try_from((*units)?).ok()?) << 32 | vertex));
        sort_by_high_half(keys.collect()).into_iter().map(|it| (units[it as usize].unwrap_or(0), it)).collect()
    }
}

/// The graph with `count` edges and no loop or repeat. Edges between near numbers make up for those that it lacks.
fn with_distinct_edges(mut graph: Graph, count: u32) -> Graph {
    graph.edges.retain(|edge| edge.from != edge.to);
    for gap in [1, 2] {
        graph.edges.extend((gap..graph.vertices).map(|to| Edge { from: to - gap, to, weight: 1 }));
    }
    graph.edges = without_repeats(&graph.edges, true);
    graph.edges.truncate(count as usize);
    graph
}

/// The first edge between each two vertices, or else from each to each.
fn without_repeats(edges: &[Edge], is_either_way: bool) -> Vec<Edge> {
    let ends =
        |edge: &Edge| if is_either_way && edge.from > edge.to { [edge.to, edge.from] } else { [edge.from, edge.to] };
    let mut places: Vec<_> = (0..narrow(edges.len())).collect();
    for end in [1, 0] {
        let key = |&place: &u32| u64::from(ends(&edges[place as usize])[end]) << 32 | u64::from(place);
        places = sort_by_high_half(places.iter().map(key).collect());
    }
    places.dedup_by_key(|&mut place| ends(&edges[place as usize]));
    let mut is_kept = vec![false; edges.len()];
    for place in places {
        is_kept[place as usize] = true;
    }
    edges.iter().zip(is_kept).filter_map(|(&edge, is_kept)| is_kept.then_some(edge)).collect()
}
