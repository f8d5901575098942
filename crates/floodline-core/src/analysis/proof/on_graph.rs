//! The proofs about graphs. Each is an order, or a few of the edges: a tree, a forest or a cycle.

use std::sync::Arc;

use super::{Certificate, Claim, Proof};
use crate::collections::Tree;
use crate::fast::{self, Distances, Listing};
use crate::grid::{Cell, Graph, Node, narrow};
use crate::space::Adjacency;
use crate::trace::{Finish, Ground, Label, Mark, Notation, Quantity, Role, RoleMeaning, View};

#[derive(Default)]
struct Drawing {
    roles: Vec<Role>,
    marks: Vec<Mark>,
    labels: Vec<Option<Label>>,
    parents: Vec<Option<u32>>,
    route: Vec<Cell>,
}

impl Drawing {
    fn of(graph: &Graph, edges: &[u32], role: Role) -> Self {
        let mut roles = vec![Role::Untouched; graph.edges().len()];
        for &edge in edges {
            roles[edge as usize] = role;
        }
        Self { roles, ..Self::default() }
    }
}

pub(crate) fn shortest_tree(graph: &Arc<Graph>) -> Certificate {
    let Distances { dist, tree, cycle, .. } = Distances::solved(graph);
    if !cycle.is_empty() {
        let weigh = |edges: &[u32]| edges.iter().map(|&edge| i64::from(graph.edges()[edge as usize].weight)).sum();
        let claim = |edges: &[u32]| Claim::Cycle { edges: narrow(edges.len()), weight: graph.number(weigh(edges)) };
        return closed_route(graph, &tree, &cycle, &claim);
    }
    let edges: Vec<u32> = (0..graph.vertices()).filter_map(|vertex| tree.edge_to(vertex)).collect();
    let drawing = Drawing {
        marks: dist.iter().map(|it| it.map_or_else(Mark::default, |_| Mark::of(Role::Settled))).collect(),
        labels: dist.iter().map(|it| it.map(|units| Label::Number(graph.number(units)))).collect(),
        parents: (0..graph.vertices()).map(|vertex| tree.parent(graph, vertex)).collect(),
        ..Drawing::of(graph, &edges, Role::Settled)
    };
    let notation =
        Notation { label: Some(Quantity::Value), ..Notation::new(&[RoleMeaning::Settled], Finish::Exhausted) };
    forest(graph, edges, notation, drawing)
}

fn closed_route(graph: &Graph, tree: &Tree, cycle: &[u32], claim: &dyn Fn(&[u32]) -> Claim) -> Certificate {
    let edges: Vec<u32> = cycle[1..].iter().filter_map(|&vertex| tree.edge_to(vertex)).collect();
    let route = cycle.iter().copied().map(Graph::cell).collect();
    Certificate {
        view: Box::new(Drawing { route, ..Drawing::of(graph, &edges, Role::Travelled) }),
        claim: claim(&edges),
        notation: Notation::new(&[], Finish::Exhausted),
        proof: Proof::Cycle { from: cycle[0], edges },
    }
}

pub(crate) fn search_tree(graph: &Graph, Listing { order, tree, .. }: &Listing, is_depth_first: bool) -> Certificate {
    let edges: Vec<u32> = order.iter().filter_map(|&vertex| tree.edge_to(vertex)).collect();
    let parents = (0..graph.vertices()).map(|vertex| tree.parent(graph, vertex)).collect();
    let drawing = Drawing { parents, ..Drawing::of(graph, &edges, Role::Settled) };
    let claim = Claim::SearchTree { is_depth_first, unreached: graph.vertices() - narrow(order.len()) };
    let proof = if is_depth_first { Proof::DepthFirst { edges } } else { Proof::BreadthFirst { edges } };
    numbered(graph, order, drawing, claim, proof)
}

pub(crate) fn order_or_cycle(graph: &Graph, Listing { order, tree, cycle }: &Listing) -> Certificate {
    if !cycle.is_empty() {
        return closed_route(graph, tree, cycle, &|edges| Claim::NoOrder { edges: narrow(edges.len()) });
    }
    let drawing = Drawing::of(graph, &[], Role::Untouched);
    numbered(graph, order, drawing, Claim::Order, Proof::Order { vertices: order.clone() })
}

/// A drawing in which each vertex has its place in an order.
fn numbered(graph: &Graph, order: &[u32], mut drawing: Drawing, claim: Claim, proof: Proof) -> Certificate {
    drawing.marks = vec![Mark::default(); graph.vertices() as usize];
    drawing.labels = vec![None; graph.vertices() as usize];
    for (place, &vertex) in (1..).zip(order) {
        drawing.marks[vertex as usize] = Mark::of(Role::Settled);
        drawing.labels[vertex as usize] = Some(Label::whole(place));
    }
    let notation =
        Notation { label: Some(Quantity::Place), ..Notation::new(&[RoleMeaning::Listed], Finish::Exhausted) };
    Certificate { proof, claim, notation, view: Box::new(drawing) }
}

pub(crate) fn lightest_forest(graph: &Arc<Graph>) -> Certificate {
    sets(graph, fast::lightest_forest(graph))
}

pub(crate) fn joining_edges(graph: &Arc<Graph>) -> Certificate {
    sets(graph, fast::joining_edges(graph))
}

/// A forest whose trees each have a group of their own.
fn sets(graph: &Graph, edges: Vec<u32>) -> Certificate {
    let adjacency = Adjacency::new(graph, false);
    let mut marks = vec![Mark::default(); graph.vertices() as usize];
    let mut trees = 0;
    for first in 0..graph.vertices() {
        let mut stack = Vec::from_iter(marks[first as usize].group.is_none().then_some(first));
        let mark = Mark { group: Some(trees), ..Mark::of(Role::Member) };
        trees += narrow(stack.len());
        while let Some(vertex) = stack.pop() {
            if std::mem::replace(&mut marks[vertex as usize], mark).group.is_none() {
                stack.extend(adjacency.leaving(vertex).map(|exit| exit.to));
            }
        }
    }
    let notation = Notation { sets: Some(Ground::Land), ..Notation::new(&[RoleMeaning::Member], Finish::Exhausted) };
    let drawing = Drawing { marks, ..Drawing::of(graph, &edges, Role::Settled) };
    forest(graph, edges, notation, drawing)
}

fn forest(graph: &Graph, edges: Vec<u32>, notation: Notation, drawing: Drawing) -> Certificate {
    let claim = Claim::Forest { edges: narrow(edges.len()), trees: graph.vertices() - narrow(edges.len()) };
    Certificate { proof: Proof::Forest { edges }, claim, notation, view: Box::new(drawing) }
}

impl View for Drawing {
    fn mark(&self, cell: Cell) -> Mark {
        self.marks.get(Graph::vertex_at(cell) as usize).copied().unwrap_or_default()
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        *self.labels.get(Graph::vertex_at(cell) as usize)?
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        let parent = self.parents.get(Graph::vertex_at(cell) as usize).copied().flatten();
        Vec::from_iter(parent.map(|parent| Node::Cell(Graph::cell(parent))))
    }

    fn level(&self) -> Option<i64> {
        None
    }

    fn route(&self) -> Vec<Cell> {
        self.route.clone()
    }

    fn edge_role(&self, edge: u32) -> Role {
        self.roles[edge as usize]
    }
}
