//! Graphs. Each lies on a grid of one row, so vertex number `v`, from 0, is the cell in column `v + 1`.

use floodline_core::{GraphEdit, GridError, Problem, Role, Scene};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{JsResult, grid_error, to_js};
use crate::catalog::describe;
use crate::from_js;
use crate::grid::Grid;

/// Every problem on a graph, with its methods.
#[wasm_bindgen(js_name = graphProblems, unchecked_return_type = "ProblemInfo[]")]
pub fn graph_problems() -> JsResult {
    describe(Problem::on_graphs())
}

/// A graph in brief.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct GraphInfo {
    vertices: u32,
    edges: usize,
    /// The finds between the unions that its edges stand for.
    finds: usize,
    is_directed: bool,
}

/// All of a graph but its names. Vertices are given by their places, from 0.
#[derive(Serialize, Tsify)]
struct GraphParts<'a> {
    /// From, to and weight.
    edges: Vec<(u32, u32, f64)>,
    /// How many unions come before each find, and its vertex.
    finds: Vec<(u32, u32)>,
    /// Where each vertex is drawn; empty unless someone has placed them.
    #[tsify(type = "[number, number][]")]
    places: &'a [[i16; 2]],
}

/// What has become of a graph's edges.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct EdgeStates {
    /// In the tree for now (`frontier`) or as far as its vertex is done with (`settled`), passed over (`dead-end`), or
    /// on a cycle (`travelled`).
    roles: Vec<Role>,
    /// The one that the latest step is about.
    in_hand: Option<u32>,
}

pub fn edge_states(scene: Scene<'_>) -> JsResult {
    to_js(&EdgeStates { roles: scene.edge_roles().collect(), in_hand: scene.edge_in_hand() })
}

#[wasm_bindgen]
impl Grid {
    /// The size of the graph that lies on this grid, if one does.
    #[wasm_bindgen(getter, unchecked_return_type = "GraphInfo | undefined")]
    pub fn graph(&self) -> JsResult {
        to_js(&self.core().graph().map(|graph| GraphInfo {
            vertices: graph.vertices(),
            edges: graph.edges().len(),
            finds: graph.queries().len(),
            is_directed: graph.is_directed(),
        }))
    }

    /// What the input calls the vertex in this place, from 0.
    #[wasm_bindgen(js_name = vertexName)]
    pub fn vertex_name(&self, vertex: f64) -> JsResult<Option<String>> {
        let vertex = from_js::whole(vertex)?;
        Ok(self.core().graph().filter(|graph| vertex < graph.vertices()).map(|graph| graph.name(vertex)))
    }

    /// The place of the vertex with this name.
    #[wasm_bindgen(js_name = findVertex)]
    pub fn find_vertex(&self, name: &str) -> Option<u32> {
        self.core().graph()?.vertex(name)
    }

    /// The graph's edges, finds and places.
    #[wasm_bindgen(js_name = partsOfGraph, unchecked_return_type = "GraphParts")]
    pub fn parts_of_graph(&self) -> JsResult {
        let graph = self.core().graph().ok_or_else(|| grid_error(GridError::NeedsGraph))?;
        let unit = f64::from(10u32.pow(self.core().decimals().into()));
        to_js(&GraphParts {
            edges: graph.edges().iter().map(|edge| (edge.from, edge.to, f64::from(edge.weight) / unit)).collect(),
            finds: graph.queries().iter().map(|query| (query.after, query.vertex)).collect(),
            places: graph.places(),
        })
    }

    /// The graph after a change, to be freed on its own.
    #[wasm_bindgen(js_name = withGraphEdit)]
    pub fn with_graph_edit(&self, edit: Ts<GraphEdit>) -> JsResult<Grid> {
        let edit = from_js::deserialize(edit, "that is not an edit of a graph")?;
        self.core().graph_edited(&edit).map(Self::from).map_err(grid_error)
    }
}
