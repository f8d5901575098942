//! A graph, and the grid of one row that carries it across the public API.
//!
//! Links, `trace` and the library name vertex number `v`, from 0, as the cell in column `v + 1`. Code inside the crate
//! asks for [`Grid::input`] once, and from there on works on the [`Graph`] itself.

use std::collections::BinaryHeap;
use std::sync::Arc;

use crate::grid::{Cell, Grid, GridError, Number, narrow, sort_by_high_half};

/// An edge. Its ends are places in the list of vertices, from 0, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Where it begins.
    pub from: u32,
    /// Where it ends.
    pub to: u32,
    /// In units of the last decimal place.
    pub weight: i32,
}

impl Edge {
    /// The end that is not `vertex`.
    pub(crate) fn other(self, vertex: u32) -> u32 {
        if self.from == vertex { self.to } else { self.from }
    }
}

/// What the vertices are called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Names {
    /// By number, from 0 or from 1.
    From(u32),
    Given(Vec<String>),
}

/// A `find` on its own, among the unions that the edges stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// How many unions come before it.
    pub after: u32,
    /// Whose root it asks for.
    pub vertex: u32,
}

/// Vertices and weighted edges. Loops and repeated edges are allowed.
///
/// ```
/// use std::sync::Arc;
/// use floodline_core::{Edge, Graph, Problem};
///
/// let edges = [(0, 1, 7), (0, 2, 2), (2, 1, 3)].map(|(from, to, weight)| Edge { from, to, weight });
/// let grid = Arc::new(Graph::new(4, edges.into(), true).into_grid()?);
/// assert_eq!(Problem::find("distances").unwrap().solve(&grid)?.to_string(), "0 5 2 unreachable");
/// # Ok::<(), floodline_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    pub(crate) vertices: u32,
    pub(crate) edges: Vec<Edge>,
    pub(crate) is_directed: bool,
    pub(crate) names: Names,
    /// The vertex that routes begin at.
    pub(crate) start: u32,
    /// The decimal places in a weight.
    pub(crate) decimals: u8,
    /// In order.
    pub(crate) queries: Vec<Query>,
    /// Empty, or one for each vertex.
    pub(crate) places: Vec<[i16; 2]>,
    /// What a judge's input gives besides: a limit on distances, or the coordinates of each vertex.
    pub(crate) given: Vec<i32>,
}

impl Graph {
    /// The most vertices, and the most edges.
    pub const MAX_SIZE: u32 = 1 << 22;
    /// The most characters in a name.
    pub(crate) const LONGEST_NAME: usize = 100;

    /// A graph whose vertices are called by their numbers, from 0. Routes begin at the first.
    #[must_use]
    pub fn new(vertices: u32, edges: Vec<Edge>, is_directed: bool) -> Self {
        Self {
            vertices,
            edges,
            is_directed,
            names: Names::From(0),
            start: 0,
            decimals: 0,
            queries: Vec::new(),
            places: Vec::new(),
            given: Vec::new(),
        }
    }

    /// The grid that problems take it on.
    ///
    /// # Errors
    /// When it has no vertex or is past [`Graph::MAX_SIZE`], or an edge ends outside it.
    pub fn into_grid(self) -> Result<Grid, GridError> {
        let ends = self.edges.iter().map(|edge| edge.from.max(edge.to)).chain([self.start]);
        let is_within = ends.chain(self.queries.iter().map(|query| query.vertex)).all(|end| end < self.vertices);
        let is_small = (self.edges.len() + self.queries.len()) <= Self::MAX_SIZE as usize;
        if !(is_within && is_small && (1..=Self::MAX_SIZE).contains(&self.vertices)) {
            return Err(GridError::BadGraph);
        }
        let grid = Grid::new(1, self.vertices, vec![0; self.vertices as usize])?;
        Ok(Grid { start: Self::cell(self.start), decimals: self.decimals, graph: Some(Arc::new(self)), ..grid })
    }

    /// The number of vertices.
    #[must_use]
    pub fn vertices(&self) -> u32 {
        self.vertices
    }

    /// The edges, in the order of the input. To `connect`, each is a union.
    #[must_use]
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The finds between those unions.
    #[must_use]
    pub fn queries(&self) -> &[Query] {
        &self.queries
    }

    /// The vertex that a judge wants a route to: that of the last find, or else the last of all.
    #[must_use]
    pub fn goal(&self) -> u32 {
        self.queries.last().map_or(self.vertices - 1, |query| query.vertex)
    }

    /// The distance that a judge asks about. It is 1 unless the input gave another.
    #[must_use]
    pub fn limit(&self) -> i32 {
        if let [limit] = self.given[..] { limit } else { 1 }
    }

    /// Whether an edge runs one way only, where a problem leaves the choice.
    #[must_use]
    pub fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// Where each vertex is drawn, as x and y in any unit; empty unless someone has placed them.
    #[must_use]
    pub fn places(&self) -> &[[i16; 2]] {
        &self.places
    }

    /// Whether some edge weighs less than 0.
    #[must_use]
    pub fn has_negative_edge(&self) -> bool {
        self.edges.iter().any(|edge| edge.weight < 0)
    }

    /// Whether all edges weigh the same, and not less than 0.
    pub(crate) fn has_equal_weights(&self) -> bool {
        self.edges.iter().all(|edge| edge.weight >= 0 && edge.weight == self.edges[0].weight)
    }

    /// What the input calls a vertex. Empty if there is no such vertex.
    #[must_use]
    pub fn name(&self, vertex: u32) -> String {
        match &self.names {
            _ if vertex >= self.vertices => String::new(),
            Names::From(first) => (first + vertex).to_string(),
            Names::Given(names) => names[vertex as usize].clone(),
        }
    }

    /// The vertex with this name.
    #[must_use]
    pub fn vertex(&self, name: &str) -> Option<u32> {
        match &self.names {
            Names::From(first) => name.parse::<u32>().ok()?.checked_sub(*first).filter(|&it| it < self.vertices),
            Names::Given(names) => names.iter().position(|given| given == name).map(narrow),
        }
    }

    /// The cell that stands for a vertex.
    #[must_use]
    pub fn cell(vertex: u32) -> Cell {
        Cell::new(1, vertex + 1)
    }

    /// The vertex that a cell stands for.
    pub(crate) fn vertex_at(cell: Cell) -> u32 {
        cell.col - 1
    }

    /// The places of the edges, with ties in the order of the input.
    pub(crate) fn edges_lightest_first(&self) -> Vec<u32> {
        let key = |(place, edge): (u32, &Edge)| u64::from(edge.weight.abs_diff(i32::MIN)) << 32 | u64::from(place);
        sort_by_high_half((0..).zip(&self.edges).map(key).collect())
    }

    /// The vertices by name: whole numbers by their values, and then the other names alphabetically.
    #[must_use]
    pub fn smallest_first(&self) -> Vec<u32> {
        let Names::Given(names) = &self.names else { return (0..self.vertices).collect() };
        let key = |name: &str| {
            let digits = name.bytes().all(|byte| byte.is_ascii_digit()).then(|| name.trim_start_matches('0'));
            (digits.map_or(usize::MAX, str::len), digits.unwrap_or(name).to_lowercase())
        };
        // A heap's code is a fraction of the size of a sort's.
        let keyed: BinaryHeap<_> = names.iter().map(|name| key(name)).zip(0..).collect();
        keyed.into_sorted_vec().into_iter().map(|(_, vertex)| vertex).collect()
    }

    pub(crate) fn number(&self, units: i64) -> Number {
        Number::new(units, self.decimals)
    }

    /// Letters with their accents and digits, with a few marks between them. None of those is markup in a sentence.
    pub(crate) fn is_name(text: &str) -> bool {
        text.starts_with(|c: char| c.is_alphanumeric() || c == '_')
            && text
                .chars()
                .all(|c| c.is_alphanumeric() || " _.'-,&/()+:#@!?".contains(c) || ('\u{300}'..='\u{36f}').contains(&c))
            && text.chars().count() <= Self::LONGEST_NAME
    }
}

/// What a problem is asked about.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// Cells with heights and walls.
    Grid(&'a Grid),
    /// Vertices and edges.
    Graph(&'a Arc<Graph>),
}

impl Grid {
    /// This grid, or else the graph that lies on it.
    #[must_use]
    pub fn input(&self) -> Input<'_> {
        self.graph.as_ref().map_or(Input::Grid(self), Input::Graph)
    }

    /// Its rows and columns, or a graph's vertices and edges.
    #[must_use]
    pub fn size(&self) -> (u32, u32) {
        self.graph().map_or((self.rows(), self.cols()), |graph| (graph.vertices, narrow(graph.edges.len())))
    }

    /// How much there is of it: its cells, or a graph's vertices, edges and finds.
    #[must_use]
    pub fn extent(&self) -> usize {
        self.len() + self.graph().map_or(0, |graph| graph.edges.len() + graph.queries.len())
    }

    /// The graph that lies on this grid, if one does.
    #[must_use]
    pub fn graph(&self) -> Option<&Graph> {
        self.graph.as_deref()
    }
}
