//! A way to solve a problem: a right one, a slow one or a wrong one.

use std::fmt;
use std::pin::Pin;
use std::sync::Arc;

use serde::Serialize;

use super::{Problem, Solution, Solver, dry_land};
use crate::analysis::growth::Growth;
use crate::analysis::mistake::Audit;
use crate::analysis::proof::{Exhibit, Proof};
use crate::analysis::{on_graph, shrinking};
use crate::formats::read::unpack;
use crate::generate::{self, Shape, Worst};
use crate::grid::{Answer, Graph, Grid, GridError, Input};
use crate::trace::{Engine, Outcome, Run, SLICE, Task, Work, at_once, pause};

/// How good a method is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Right, and a usual way to solve the problem.
    Correct,
    /// Right, but with needless work that grows faster than the grid. Its runs stop at a step budget.
    Slow,
    /// Wrong on some grids.
    Wrong,
}

/// What a graph must be like for a method to be trusted on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proviso {
    /// No edge weighs less than 0.
    NoNegativeEdge,
    /// All edges weigh the same, and not less than 0.
    EqualWeights,
}

impl Proviso {
    fn holds(self, graph: &Graph) -> bool {
        match self {
            Self::NoNegativeEdge => !graph.has_negative_edge(),
            Self::EqualWeights => graph.has_equal_weights(),
        }
    }
}

type GridEngine = fn(&Arc<Grid>) -> Box<dyn Engine>;
type GraphEngine = fn(&Arc<Graph>) -> Box<dyn Engine>;
type GraphAudit = fn(Run, Arc<Graph>) -> Audit;

/// How a method begins, and what finds its first mistake if it makes any.
#[derive(Clone, Copy)]
enum Algorithm {
    OnGrid { start: GridEngine, audit: Option<fn(Run) -> Audit> },
    OnGraph { start: GraphEngine, audit: Option<GraphAudit> },
}

/// A method as its problem's file describes it.
pub(crate) struct MethodSpec {
    id: &'static str,
    kind: Kind,
    proviso: Option<Proviso>,
    algorithm: Algorithm,
    /// A small input that shows the fault, in link form.
    exposed_by: Option<&'static str>,
    /// The grid that gives it the most work, where that is not its problem's.
    worst: Option<Worst>,
    /// The same for a method on graphs, with so many edges.
    hardest_graph: Option<fn(u32) -> Graph>,
    /// What it is held to, where a question has several right answers and its own is not the first method's.
    own_solution: Option<Solution>,
}

impl MethodSpec {
    const fn new(id: &'static str, algorithm: Algorithm) -> Self {
        Self {
            id,
            kind: Kind::Correct,
            proviso: None,
            hardest_graph: None,
            algorithm,
            exposed_by: None,
            worst: None,
            own_solution: None,
        }
    }

    pub const fn correct(id: &'static str, start: GridEngine) -> Self {
        Self::new(id, Algorithm::OnGrid { start, audit: None })
    }

    pub const fn slow(id: &'static str, start: GridEngine, exposed_by: &'static str) -> Self {
        Self::correct(id, start).slow_on(exposed_by)
    }

    pub const fn wrong(id: &'static str, start: GridEngine, exposed_by: &'static str, audit: fn(Run) -> Audit) -> Self {
        let algorithm = Algorithm::OnGrid { start, audit: Some(audit) };
        Self { kind: Kind::Wrong, exposed_by: Some(exposed_by), ..Self::new(id, algorithm) }
    }

    /// Declares the method's own worst grid.
    pub const fn worst_on(self, worst: Worst) -> Self {
        Self { worst: Some(worst), ..self }
    }

    /// A method on graphs, which is correct unless `slow_on` or `wrong_on` says otherwise.
    pub const fn on_graph(id: &'static str, start: GraphEngine) -> Self {
        Self::new(id, Algorithm::OnGraph { start, audit: None })
    }

    pub const fn worst_on_graph(self, hardest: fn(u32) -> Graph) -> Self {
        Self { hardest_graph: Some(hardest), ..self }
    }

    pub const fn held_to(self, solution: Solution) -> Self {
        Self { own_solution: Some(solution), ..self }
    }

    pub const fn slow_on(self, exposed_by: &'static str) -> Self {
        Self { kind: Kind::Slow, exposed_by: Some(exposed_by), ..self }
    }

    pub const fn wrong_on(self, exposed_by: &'static str, audit: GraphAudit) -> Self {
        Self { kind: Kind::Wrong, proviso: None, ..self.wrong_on_negative_edges(exposed_by, audit) }
    }

    /// Says where a wrong method is correct after all.
    pub const fn unless(self, proviso: Proviso) -> Self {
        Self { proviso: Some(proviso), ..self }
    }

    pub const fn wrong_on_negative_edges(self, exposed_by: &'static str, audit: GraphAudit) -> Self {
        let Algorithm::OnGraph { start, .. } = self.algorithm else { panic!("the method is not on graphs") };
        let algorithm = Algorithm::OnGraph { start, audit: Some(audit) };
        Self { algorithm, proviso: Some(Proviso::NoNegativeEdge), exposed_by: Some(exposed_by), ..self }
    }

    fn start(&self, prepared: &Arc<Grid>) -> Result<Box<dyn Engine>, GridError> {
        match (self.algorithm, prepared.input()) {
            (Algorithm::OnGrid { start, .. }, _) => Ok(start(prepared)),
            (Algorithm::OnGraph { start, .. }, Input::Graph(graph)) => Ok(start(graph)),
            (Algorithm::OnGraph { .. }, Input::Grid(_)) => Err(GridError::NeedsGraph),
        }
    }

    /// The method's own score on a prepared grid.
    pub(super) fn score(&self, grid: &Arc<Grid>) -> Option<i64> {
        let mut engine = self.start(grid).ok()?;
        while engine.leap(u64::MAX, &mut Work::default()).is_some() {}
        if let Outcome::Value(score) = engine.outcome() { score } else { None }
    }
}

/// One of a problem's methods. Get it from [`Problem::method`].
#[derive(Clone, Copy)]
pub struct Method {
    problem: &'static Problem,
    spec: &'static MethodSpec,
}

impl Method {
    pub(crate) fn new(problem: &'static Problem, spec: &'static MethodSpec) -> Self {
        Self { problem, spec }
    }

    /// Its name in links and on the command line.
    #[must_use]
    pub fn id(self) -> &'static str {
        self.spec.id
    }

    /// Whether it is correct, slow or wrong.
    #[must_use]
    pub fn kind(self) -> Kind {
        self.spec.kind
    }

    /// Where this holds it gives the right answer, whatever its kind, and elsewhere it is a wrong method.
    #[must_use]
    pub fn proviso(self) -> Option<Proviso> {
        self.spec.proviso
    }

    /// Its kind on one input: Dijkstra is wrong on a graph with a negative edge, and BFS correct with equal weights.
    #[must_use]
    pub fn kind_on(self, grid: &Grid) -> Kind {
        match self.spec.proviso.zip(grid.graph()).map(|(proviso, graph)| proviso.holds(graph)) {
            Some(false) => Kind::Wrong,
            Some(true) if self.kind() == Kind::Wrong => Kind::Correct,
            _ => self.kind(),
        }
    }

    /// The problem that it solves.
    #[must_use]
    pub fn problem(self) -> &'static Problem {
        self.problem
    }

    /// Sets the method up on a grid, before its first step.
    ///
    /// # Errors
    /// When the problem refuses the grid; see [`Problem::prepare`].
    pub fn run(self, grid: &Arc<Grid>) -> Result<Run, GridError> {
        let grid = self.problem.prepare(grid)?;
        let engine = self.spec.start(&grid)?;
        Ok(Run::new(self.problem.setup(self.kind() == Kind::Slow), grid, engine))
    }

    /// Whether the answer that it should give may differ from [`Problem::solve`]'s, as the order of DFS does from that
    /// of BFS. All the methods of a problem for which this holds should give one answer.
    #[must_use]
    pub fn has_own_answer(self) -> bool {
        self.spec.own_solution.is_some()
    }

    fn own_solution(self, grid: &Grid) -> Option<(Solution, &Arc<Graph>)> {
        let Input::Graph(graph) = grid.input() else { return None };
        Some((self.spec.own_solution?, graph))
    }

    /// The answer that it should give, from a tuned solver.
    ///
    /// # Errors
    /// As for [`Method::run`].
    pub fn solve(self, grid: &Arc<Grid>) -> Result<Answer, GridError> {
        Ok(self.solver(grid)?.finish())
    }

    /// The same, for a caller that must not block.
    ///
    /// # Errors
    /// As for [`Method::run`].
    pub fn solver(self, grid: &Arc<Grid>) -> Result<Solver, GridError> {
        self.own_solution(grid).map_or_else(|| self.problem.solver(grid), |(own, graph)| Ok(own.solver(graph, grid)))
    }

    /// A certificate of that answer.
    ///
    /// # Errors
    /// As for [`Method::run`].
    pub fn proof(self, grid: &Arc<Grid>) -> Result<Proof, GridError> {
        self.own_solution(grid).map_or_else(|| self.problem.proof(grid), |(own, graph)| Ok((own.prove)(graph).proof))
    }

    /// That certificate as a scene, in slices.
    ///
    /// # Errors
    /// As for [`Method::run`].
    pub fn exhibiting(self, grid: &Arc<Grid>) -> Result<Task<Exhibit>, GridError> {
        let Some((own, graph)) = self.own_solution(grid) else { return self.problem.exhibiting(grid) };
        let graph = Arc::clone(graph);
        let given = Arc::clone(grid);
        Ok(Task::new(grid.len(), async move { Exhibit::of_graph((own.prove)(&graph), dry_land, given) }))
    }

    /// As [`Problem::generate`], but [`Shape::Worst`] is the hardest grid known for this method.
    ///
    /// # Errors
    /// As for [`Problem::generate`].
    pub fn generate(self, shape: Shape, rows: u32, cols: u32, seed: u32) -> Result<Grid, GridError> {
        match self.worst() {
            Some(worst) => generate::grid(shape, rows, cols, seed, &self.problem.limits, worst),
            None => self.problem.generate(shape, rows, cols, seed),
        }
    }

    /// What makes its hardest grid. A method on graphs has none.
    pub(in crate::catalog) fn worst(self) -> Option<Worst> {
        self.spec.worst.or(self.problem.grid_spec().map(|spec| spec.worst))
    }

    /// Its steps on ever larger graphs, made with seed 1. One of side n has n² edges.
    ///
    /// [`Shape::Worst`] is whichever is hardest of its own worst graph, a chain, and those with four edges a vertex.
    pub(in crate::catalog) fn growth_on_graphs(self, shape: Shape) -> Growth {
        let shapes = if shape == Shape::Worst { vec![Shape::Worst, Shape::Hills, Shape::Noise] } else { vec![shape] };
        let has_own = usize::from(shape == Shape::Worst);
        Growth::new(1..=self.problem.limits.max_cells.isqrt(), has_own + shapes.len(), move |family, side| {
            let edges = side * side;
            let graph = match (family.checked_sub(has_own), self.spec.hardest_graph) {
                (Some(nth), _) => self.problem.generate(shapes[nth], edges / 4, edges, 1),
                (None, Some(hardest)) => hardest(edges).into_grid(),
                (None, None) => self.problem.generate(Shape::Worst, edges + 1, edges, 1),
            };
            self.run(&Arc::new(graph.ok()?)).ok()
        })
    }

    /// A small grid on which a wrong method fails, or a slow one repeats itself.
    #[must_use]
    pub fn exposing_grid(self) -> Option<Grid> {
        unpack(self.spec.exposed_by?).ok()
    }

    /// A search for the step at which a wrong method first commits to something false, though its answer may still
    /// come out right. `None` unless the method is a wrong one.
    ///
    /// # Errors
    /// As for [`Method::run`].
    pub fn audit(self, grid: &Arc<Grid>) -> Result<Option<Audit>, GridError> {
        Ok(self.audit_of(self.run(grid)?))
    }

    /// The same for one of its runs that has yet to begin. A clone of one can cost far less than setting another up.
    #[doc(hidden)]
    #[must_use]
    pub fn audit_of(self, run: Run) -> Option<Audit> {
        let grid = Arc::clone(run.grid());
        match (self.spec.algorithm, grid.input()) {
            _ if self.kind_on(&grid) != Kind::Wrong => None,
            (Algorithm::OnGrid { audit: Some(audit), .. }, _) => Some(audit(run)),
            (Algorithm::OnGraph { audit: Some(audit), .. }, Input::Graph(graph)) => Some(audit(run, Arc::clone(graph))),
            _ => None,
        }
    }

    /// A small part of `grid` on which a wrong method still gives the wrong answer; `None` if it is right on `grid`.
    ///
    /// # Errors
    /// As for [`Method::run`].
    pub fn shrink(self, grid: &Arc<Grid>) -> Result<Option<Grid>, GridError> {
        let grid = self.problem.prepare(grid)?;
        Ok(at_once(self.fails_on(Arc::clone(&grid))).then(|| at_once(self.shrunk(grid))).flatten())
    }

    /// For a grid on which it fails.
    pub(in crate::catalog) async fn shrunk(self, grid: Arc<Grid>) -> Option<Grid> {
        let mut fails = |smaller: &Grid| self.fails_if(true, smaller);
        match grid.input() {
            Input::Grid(grid) => Some(shrinking(grid, None, &mut fails).await),
            Input::Graph(graph) => on_graph::shrinking(graph, &mut fails).await.into_grid().ok(),
        }
    }

    /// Whether it fails on a smaller grid that is allowed. One that the problem would have to convert never is.
    pub(in crate::catalog) fn fails_if(self, is_allowed: bool, smaller: &Grid) -> Pin<Box<dyn Future<Output = bool>>> {
        let is_allowed = is_allowed && self.problem.layout().converted(smaller).is_none();
        let smaller = is_allowed.then(|| Arc::new(smaller.clone()));
        Box::pin(async move { if let Some(smaller) = smaller { self.fails_on(smaller).await } else { false } })
    }

    pub(in crate::catalog) async fn fails_on(self, grid: Arc<Grid>) -> bool {
        let Some(Ok(mut run)) = (self.kind_on(&grid) == Kind::Wrong).then(|| self.run(&grid)) else { return false };
        while !run.is_over() {
            pause().await;
            run.advance(SLICE.into());
        }
        let Ok(mut solver) = self.solver(&grid) else { return false };
        loop {
            pause().await;
            if let Some(answer) = solver.work(8 * u64::from(SLICE)) {
                return run.answer() != Some(answer);
            }
        }
    }
}

impl fmt::Debug for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.problem.id(), self.id())
    }
}
