//! Changes to a graph. Each gives a new one, so whoever keeps the old one can undo it.

use serde::Deserialize;

use super::graph::{Names, Query};
use crate::grid::{Edge, Graph, Grid, GridError, narrow};

/// A change to a graph. Vertices and edges are given by their places in its lists, from 0, and weights as they were typed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum GraphEdit {
    /// Makes the edges run one way, or both ways.
    Direct(bool),
    /// Says where each vertex is drawn; an empty list leaves that open again.
    Place(Vec<(i16, i16)>),
    /// Adds a vertex with the next free name. In a graph with places, it is drawn at this one.
    AddVertex(i16, i16),
    /// Takes out a vertex and its edges. Numbered vertices after it move up by one.
    RemoveVertex(u32),
    /// Adds an edge from one vertex to another. To `connect`, that is a union.
    AddEdge(u32, u32, String),
    /// Takes out an edge.
    RemoveEdge(u32),
    /// Gives an edge another weight.
    Weigh(u32, String),
    /// Adds a find after the last union.
    AddFind(u32),
    /// Takes out a find.
    RemoveFind(u32),
}

impl Graph {
    /// [`Grid::graph_edited`], where `read_weight` gives a typed weight in billionths.
    pub(crate) fn edited(
        &self,
        edit: &GraphEdit,
        read_weight: fn(&str) -> Result<i64, GridError>,
    ) -> Result<Self, GridError> {
        let mut graph = self.clone();
        let edges = narrow(graph.edges.len());
        let mut weighed = None;
        match *edit {
            GraphEdit::Direct(is_directed) => graph.is_directed = is_directed,
            GraphEdit::Place(ref places) if [0, self.vertices as usize].contains(&places.len()) => {
                graph.places = places.iter().copied().map(Into::into).collect();
            }
            GraphEdit::AddVertex(x, y) => graph.add_vertex([x, y]),
            GraphEdit::RemoveVertex(vertex) if vertex < graph.vertices => {
                return self.without(&|it| it == vertex, &|_| false);
            }
            GraphEdit::AddEdge(from, to, ref weight) => {
                graph.edges.push(Edge { from, to, weight: 0 });
                weighed = Some((edges, read_weight(weight)?));
            }
            GraphEdit::RemoveEdge(edge) if edge < edges => return self.without(&|_| false, &|it| it == edge),
            GraphEdit::Weigh(edge, ref weight) if edge < edges => weighed = Some((edge, read_weight(weight)?)),
            GraphEdit::AddFind(vertex) => graph.queries.push(Query { after: edges, vertex }),
            GraphEdit::RemoveFind(nth) if (nth as usize) < graph.queries.len() => {
                graph.queries.remove(nth as usize);
            }
            _ => return Err(GridError::BadGraph),
        }
        let mut billionths = graph.billionths();
        if let Some((edge, weight)) = weighed {
            billionths[edge as usize] = weight;
        }
        graph.weighed(&billionths)
    }

    /// This graph without some vertices and edges. If the start goes, the first vertex takes its place.
    pub(crate) fn without(
        &self,
        is_vertex: &dyn Fn(u32) -> bool,
        is_edge: &dyn Fn(u32) -> bool,
    ) -> Result<Self, GridError> {
        let kept: Vec<u32> = (0..self.vertices).filter(|&it| !is_vertex(it)).collect();
        let mut moved = vec![None; self.vertices as usize];
        (0..).zip(&kept).for_each(|(new, &vertex)| moved[vertex as usize] = Some(new));
        let mut graph = Self { decimals: self.decimals, ..Self::new(narrow(kept.len()), Vec::new(), self.is_directed) };
        let mut queries = self.queries.iter().peekable();
        for nth in 0..=narrow(self.edges.len()) {
            while let Some(query) = queries.next_if(|query| query.after <= nth) {
                let after = narrow(graph.edges.len());
                graph.queries.extend(moved[query.vertex as usize].map(|vertex| Query { after, vertex }));
            }
            let edge = self.edges.get(nth as usize).filter(|_| !is_edge(nth));
            let renamed = |it: &Edge| Some(Edge { from: moved[it.from as usize]?, to: moved[it.to as usize]?, ..*it });
            graph.edges.extend(edge.and_then(renamed));
        }
        graph.places = kept.iter().filter_map(|&vertex| self.places.get(vertex as usize).copied()).collect();
        graph.names = match &self.names {
            Names::From(first) => Names::From(*first),
            Names::Given(_) => Names::Given(kept.iter().map(|&vertex| self.name(vertex)).collect()),
        };
        graph.given.clone_from(&self.given);
        graph.start = moved[self.start as usize].unwrap_or(0);
        let billionths = graph.billionths();
        graph.weighed(&billionths)
    }

    fn billionths(&self) -> Vec<i64> {
        let unit = 10_i64.pow((Grid::MAX_DECIMALS - self.decimals).into());
        self.edges.iter().map(|edge| i64::from(edge.weight) * unit).collect()
    }

    fn weighed(mut self, billionths: &[i64]) -> Result<Self, GridError> {
        self.weigh(billionths).map(|()| self).map_err(|_| GridError::NotAWeight)
    }

    /// Gives the edges these weights, in as few decimal places as they need; or else says which is too large for that.
    pub(crate) fn weigh(&mut self, billionths: &[i64]) -> Result<(), usize> {
        let mut unit = 10_i64.pow(Grid::MAX_DECIMALS.into());
        self.decimals = 0;
        for weight in billionths {
            while weight % unit != 0 {
                unit /= 10;
                self.decimals += 1;
            }
        }
        for (nth, (edge, weight)) in self.edges.iter_mut().zip(billionths).enumerate() {
            edge.weight = i32::try_from(weight / unit).ok().filter(|&weight| weight != i32::MIN).ok_or(nth)?;
        }
        Ok(())
    }

    fn add_vertex(&mut self, place: [i16; 2]) {
        self.vertices += 1;
        if !self.places.is_empty() {
            self.places.push(place);
        }
        if let Names::Given(names) = &mut self.names {
            let mut all = ('A'..='Z').map(String::from).chain((1..=self.vertices).map(|number| format!("V{number}")));
            let free = all.find(|name| !names.contains(name));
            names.extend(free);
        }
    }
}
