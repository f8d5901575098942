//! A graph from a judge's fields, and back. The vertices that an input asks about are the graph's finds.

use std::ops::RangeInclusive;

use floodline_shape::{AssumptionKind, Columns, Expr};

use super::{Fields, Role};
use crate::grid::{Edge, Graph, Grid, Names, Query, narrow};

/// The points are drawn in a square with this side.
const DRAWN_SIDE: i64 = 1000;

/// An edge between every two points, whose coordinates follow each other. `None` if they are too many or too far apart.
pub(crate) fn joined_points(coordinates: &[i32]) -> Option<Vec<Edge>> {
    let (points, _) = coordinates.as_chunks::<2>();
    let count = narrow(points.len());
    (u64::from(count).pow(2) / 2 <= Graph::MAX_SIZE.into()).then_some(())?;
    let edge = |(from, to): (u32, u32)| {
        let [first, second] = [from, to].map(|point| points[point as usize]);
        let weight = first[0].abs_diff(second[0]).checked_add(first[1].abs_diff(second[1]))?.try_into().ok()?;
        Some(Edge { from, to, weight })
    };
    (0..count).flat_map(|from| (from + 1..count).map(move |to| (from, to))).map(edge).collect()
}

/// Where to draw points, with y rising upwards.
fn drawn(xs: &[i64], ys: &[i64]) -> Option<Vec<[i16; 2]>> {
    let left = xs.iter().min()?;
    let top = ys.iter().max()?;
    let side = (xs.iter().max()? - left).max(top - ys.iter().min()?).max(1);
    let scaled = |offset: i64| i16::try_from(offset * DRAWN_SIDE / side).ok();
    xs.iter().zip(ys).map(|(x, y)| Some([scaled(x - left)?, scaled(top - y)?])).collect()
}

impl Fields {
    /// The numbers of the vertices, where the input gives this `n`.
    fn vertex_numbers(&self, n: i64) -> RangeInclusive<i64> {
        let values = self.sized(n, n);
        self.range(Role::From, &values).or(self.range(Role::Plan, &values)).unwrap_or(0..=n - 1)
    }

    /// The number of the first vertex.
    pub fn first_vertex(&self) -> u32 {
        (*self.vertex_numbers(1).start() == 1).into()
    }

    /// How many vertices there are, where the input gives this `n`.
    pub fn vertices(&self, n: i64) -> i64 {
        let numbers = self.vertex_numbers(n);
        numbers.end() - numbers.start() + 1
    }

    /// The other way round.
    fn n_for(&self, vertices: u32) -> i64 {
        i64::from(vertices) - self.vertices(0)
    }

    /// How many edges so many vertices may have. A question about two of them counts as one.
    pub fn edge_counts(&self, vertices: u32) -> RangeInclusive<i64> {
        let n = self.n_for(vertices);
        let values = self.sized(n, n);
        let pairs = n * (n - 1) / 2;
        match self.item(Role::From).and_then(|item| item.count.as_ref()) {
            Some(&Expr::Field(count)) if self.roles[count] == Role::Count => self.range_at(count, &values),
            Some(count) => count.of(&values)..=count.of(&values),
            None if self.has(Role::X) => pairs..=pairs,
            None => 0..=pairs,
        }
    }

    pub(super) fn graph(&self, columns: &Columns) -> Option<Graph> {
        let column = |role| self.column(columns, role);
        let vertices = self.vertices(self.number(columns, Role::Side)?.into()).try_into().ok()?;
        let first = self.first_vertex();
        let vertex = |number: &i64| u32::try_from(*number).ok()?.checked_sub(first);
        let mut graph = Graph { names: Names::From(first), ..Graph::new(vertices, Vec::new(), self.is_directed()) };
        for (line, (from, to)) in column(Role::From).iter().zip(column(Role::To)).enumerate() {
            let weight = column(Role::Weight).get(line).map_or(Ok(1), |&weight| weight.try_into()).ok()?;
            let edge = Edge { from: vertex(from)?, to: vertex(to)?, weight };
            if column(Role::Operation).get(line) == Some(&1) {
                let after = narrow(graph.edges.len());
                graph.queries.extend([edge.from, edge.to].map(|vertex| Query { after, vertex }));
            } else {
                graph.edges.push(edge);
            }
        }
        for (from, row) in (0..).zip(column(Role::Table).chunks(vertices.max(1) as usize)) {
            let joined = (0..).zip(row).filter(|&(to, &cell)| to > from && cell != 0);
            graph.edges.extend(joined.map(|(to, _)| Edge { from, to, weight: 1 }));
        }
        let coordinates = column(Role::X).iter().zip(column(Role::Y)).flat_map(|(x, y)| [x, y]);
        let given = coordinates.chain(column(Role::Limit)).map(|&number| number.try_into().ok());
        graph.given = given.collect::<Option<_>>()?;
        if self.has(Role::X) {
            graph.edges = joined_points(&graph.given)?;
            graph.places = drawn(column(Role::X), column(Role::Y))?;
        }
        let after = narrow(graph.edges.len());
        for asked in column(Role::Goal).iter().chain(column(Role::Plan)) {
            graph.queries.push(Query { after, vertex: vertex(asked)? });
        }
        graph.start = column(Role::Start).first().map_or(Some(0), vertex)?;
        Some(graph)
    }

    pub(super) fn columns_of_graph(&self, graph: &Graph) -> Option<Columns> {
        let first = i64::from(self.first_vertex());
        let number = |vertex: u32| first + i64::from(vertex);
        let mut columns = self.blank();
        let mut set = |role, values| self.set(&mut columns, role, values);
        set(Role::Side, vec![self.n_for(graph.vertices)]);
        set(Role::Start, vec![number(graph.start)]);
        set(Role::Goal, vec![number(graph.goal())]);
        set(Role::Limit, vec![graph.limit().into()]);
        set(Role::Plan, graph.queries.iter().map(|query| number(query.vertex)).collect());
        if self.has(Role::Plan) && graph.queries.is_empty() {
            return None;
        }
        if self.has(Role::Table) {
            set(Role::Table, self.matrix(graph)?);
        } else if self.has(Role::X) {
            (graph.given.len() == 2 * graph.vertices as usize && joined_points(&graph.given)? == graph.edges)
                .then_some(())?;
            set(Role::X, graph.given.iter().step_by(2).map(|&x| x.into()).collect());
            set(Role::Y, graph.given.iter().skip(1).step_by(2).map(|&y| y.into()).collect());
        } else if self.has(Role::Operation) {
            let lines = operations(graph)?;
            set(Role::Operation, lines.iter().map(|line| line[0].into()).collect());
            set(Role::From, lines.iter().map(|line| number(line[1])).collect());
            set(Role::To, lines.iter().map(|line| number(line[2])).collect());
        } else {
            set(Role::From, graph.edges.iter().map(|edge| number(edge.from)).collect());
            set(Role::To, graph.edges.iter().map(|edge| number(edge.to)).collect());
            set(Role::Weight, graph.edges.iter().map(|edge| edge.weight.into()).collect());
        }
        Some(columns)
    }

    /// What a matrix has for a vertex and itself.
    pub fn diagonal(&self) -> Option<i64> {
        let promise = self.shape.assumptions().iter().find(|it| it.kind == AssumptionKind::Diagonal)?;
        self.shape.value_of(promise.subjects.first()?)
    }

    fn matrix(&self, graph: &Graph) -> Option<Vec<i64>> {
        let side = graph.vertices as usize;
        let mut cells = vec![0; Grid::cell_count(graph.vertices, graph.vertices).ok()?];
        for edge in &graph.edges {
            let [from, to] = [edge.from, edge.to].map(|vertex| vertex as usize);
            cells[from * side + to] = 1;
            cells[to * side + from] = 1;
        }
        let diagonal = self.diagonal()?;
        cells.iter_mut().step_by(side + 1).for_each(|cell| *cell = diagonal);
        Some(cells)
    }
}

/// 0 and the ends of a union, or 1 and two finds that follow each other. `None` if some find has no partner.
fn operations(graph: &Graph) -> Option<Vec<[u32; 3]>> {
    let (pairs, []) = graph.queries.as_chunks::<2>() else { return None };
    let mut pairs = pairs.iter().peekable();
    let mut lines = Vec::new();
    for unions in 0..=narrow(graph.edges.len()) {
        while let Some([first, second]) = pairs.next_if(|pair| pair[0].after <= unions) {
            lines.push((first.after == second.after).then_some([1, first.vertex, second.vertex])?);
        }
        lines.extend(graph.edges.get(unions as usize).map(|edge| [0, edge.from, edge.to]));
    }
    Some(lines)
}
