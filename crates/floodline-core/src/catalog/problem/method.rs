//! A way to solve a problem: a right one, a slow one or a wrong one.

use std::fmt;
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;

use serde::Serialize;

use super::Problem;
use crate::analysis::mistake::{Audit, Mistake};
use crate::analysis::{on_graph, shrinking};
use crate::formats::read::unpack;
use crate::generate::{self, Shape, Worst};
use crate::grid::{Grid, GridError};
use crate::trace::{Engine, Outcome, Run, SLICE, Setup, Work, at_once, pause};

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

type Start = fn(&Arc<Grid>) -> Box<dyn Engine>;

/// A method as its problem's file describes it.
pub(crate) struct MethodSpec {
    id: &'static str,
    kind: Kind,
    start: Start,
    /// A small grid that shows the fault, in link form.
    exposed_by: Option<&'static str>,
    audit: Option<fn(Run) -> Audit>,
    /// The input that gives it the most work, where that is not its problem's.
    worst: Option<Worst>,
}

impl MethodSpec {
    pub const fn correct(id: &'static str, start: Start) -> Self {
        Self { id, kind: Kind::Correct, start, exposed_by: None, audit: None, worst: None }
    }

    pub const fn slow(id: &'static str, start: Start, exposed_by: &'static str) -> Self {
        Self { id, kind: Kind::Slow, start, exposed_by: Some(exposed_by), audit: None, worst: None }
    }

    pub const fn wrong(id: &'static str, start: Start, exposed_by: &'static str, audit: fn(Run) -> Audit) -> Self {
        Self { id, kind: Kind::Wrong, start, exposed_by: Some(exposed_by), audit: Some(audit), worst: None }
    }

    /// Declares that a correct method is correct only while no edge is negative.
    pub const fn wrong_on_negative_edges(self, exposed_by: &'static str, audit: fn(Run) -> Audit) -> Self {
        Self { exposed_by: Some(exposed_by), audit: Some(audit), ..self }
    }

    /// Declares the method's own worst input.
    pub const fn worst_on(self, worst: Worst) -> Self {
        Self { worst: Some(worst), ..self }
    }

    /// The method's own score on a prepared grid.
    pub(super) fn score(&self, grid: &Arc<Grid>) -> Option<i64> {
        let mut engine = (self.start)(grid);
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

    /// The same on one input: Dijkstra is a wrong method on a graph with a negative edge.
    #[must_use]
    pub fn kind_on(self, grid: &Grid) -> Kind {
        if self.spec.audit.is_some() && grid.as_graph().has_negative_edge() { Kind::Wrong } else { self.kind() }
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
        let engine = (self.spec.start)(&grid);
        let Problem { ground, conclude, .. } = *self.problem;
        Ok(Run::new(Setup { ground, conclude, is_slow: self.kind() == Kind::Slow }, grid, engine))
    }

    /// As [`Problem::generate`], but [`Shape::Worst`] is the hardest grid known for this method.
    ///
    /// # Errors
    /// As for [`Problem::generate`].
    pub fn generate(self, shape: Shape, rows: u32, cols: u32, seed: u32) -> Result<Grid, GridError> {
        if self.problem.layout.is_graph() {
            return self.problem.generate(shape, rows, cols, seed);
        }
        generate::grid(shape, rows, cols, seed, &self.problem.limits, self.worst())
    }

    pub(in crate::catalog) fn worst(self) -> Worst {
        self.spec.worst.unwrap_or(self.problem.worst)
    }

    /// A small grid on which a wrong method fails, or a slow one repeats itself.
    #[must_use]
    pub fn exposing_grid(self) -> Option<Grid> {
        unpack(self.spec.exposed_by?).ok()
    }

    /// The step at which a wrong method first commits to something false on this grid, if it does.
    /// Its answer may still come out right.
    ///
    /// # Errors
    /// As for [`Method::run`].
    pub fn first_mistake(self, grid: &Arc<Grid>) -> Result<Option<Mistake>, GridError> {
        Ok(match self.audit(grid)?.map(|mut audit| audit.work(u64::MAX)) {
            Some(Poll::Ready(mistake)) => mistake,
            _ => None,
        })
    }

    /// The same search in slices; `None` unless the method is a wrong one.
    ///
    /// # Errors
    /// As for [`Method::run`].
    pub fn audit(self, grid: &Arc<Grid>) -> Result<Option<Audit>, GridError> {
        let run = self.run(grid)?;
        Ok(self.spec.audit.filter(|_| self.kind_on(grid) == Kind::Wrong).map(|audit| audit(run)))
    }

    /// A small part of `grid` on which a wrong method still gives the wrong answer; `None` if it is right on `grid`.
    ///
    /// # Errors
    /// As for [`Method::run`].
    pub fn shrink(self, grid: &Arc<Grid>) -> Result<Option<Grid>, GridError> {
        Ok(at_once(self.shrunk(self.problem.prepare(grid)?)))
    }

    pub(in crate::catalog) async fn shrunk(self, grid: Arc<Grid>) -> Option<Grid> {
        self.fails_on(Arc::clone(&grid)).await.then_some(())?;
        let mut fails = |smaller: &Grid| self.fails_if(true, smaller);
        Some(if grid.graph().is_some() {
            on_graph::shrinking(&grid, &mut fails).await
        } else {
            shrinking(&grid, None, &mut fails).await
        })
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
        let Ok(mut solver) = self.problem.solver(&grid) else { return false };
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
