//! A question about a grid, with all that is needed to answer it and to show why.

mod method;
mod solver;

use std::fmt;
use std::sync::Arc;

pub(super) use method::MethodSpec;
pub use method::{Kind, Method};
pub use solver::Solver;
use solver::State;
pub(super) use solver::Tuned;

use crate::analysis::proof::{Exhibit, Proof, ProofKind};
use crate::analysis::statement::Statement;
use crate::analysis::truth::TrueValues;
use crate::engines::rounds::islands_at;
use crate::fast::ClimbCounter;
use crate::formats::read::Layout;
use crate::generate::{self, Shape, Worst};
use crate::grid::{Answer, Grid, GridError, Limits};
use crate::space::{Ends, Rule, Space, Walls};
use crate::trace::{Conclude, Engine, Ground, GroundAt, Run, Setup, Task, at_once};

/// A question about a grid, and the methods that answer it.
///
/// ```
/// use std::sync::Arc;
/// use floodline_core::{Grid, Problem};
///
/// let grid = Arc::new(Grid::new(2, 2, vec![4, 3, 2, 1])?);
/// let downhill = Problem::find("downhill").unwrap();
/// assert_eq!(downhill.solve(&grid)?.to_string(), "2");
/// # Ok::<(), floodline_core::GridError>(())
/// ```
pub struct Problem {
    pub(super) id: &'static str,
    pub(super) layout: Layout,
    pub(super) limits: Limits,
    /// The first is the default.
    pub(super) methods: &'static [MethodSpec],
    /// Refuses a grid on which the question makes no sense.
    pub(super) admit: fn(&Grid) -> Result<(), GridError>,
    pub(super) conclude: Conclude,
    pub(super) worst: Worst,
    pub(super) tuned: Tuned,
    pub(super) proof_kind: ProofKind,
    pub(super) ground: GroundAt,
    pub(super) statement: Option<Statement>,
}

impl Problem {
    /// Its name in links and on the command line.
    #[must_use]
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What its judge format holds.
    #[must_use]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Whether its routes run from a start to a goal, which can then be moved.
    #[must_use]
    pub fn has_ends(&self) -> bool {
        matches!(self.proof_kind, ProofKind::Counts) || self.rule().is_some_and(|rule| rule.ends == Ends::StartToGoal)
    }

    /// Whether it heeds [`Grid::has_diagonals`].
    #[must_use]
    pub fn takes_diagonals(&self) -> bool {
        self.rule().is_some_and(|rule| rule.takes_diagonals)
    }

    /// Whether it heeds [`Grid::breaks`].
    #[must_use]
    pub fn takes_breaks(&self) -> bool {
        self.rule().is_some_and(|rule| rule.walls == Walls::Breakable)
    }

    fn rule(&self) -> Option<&'static Rule> {
        self.proof_kind.rule()
    }

    /// The limits of its original. Floodline itself takes any grid.
    #[must_use]
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Its methods, the correct ones first.
    pub fn methods(&'static self) -> impl Iterator<Item = Method> {
        self.methods.iter().map(move |spec| Method::new(self, spec))
    }

    /// The method with this id.
    #[must_use]
    pub fn method(&'static self, id: &str) -> Option<Method> {
        self.methods().find(|method| method.id() == id)
    }

    /// The grid as this problem sees it: where it wants a list of cells, heights become places in one, and the
    /// other way round. A maze becomes 0 for open cells and 1 for walls; see [`Layout`].
    /// Everything that takes a grid does this itself, so calling it first only saves doing it twice.
    ///
    /// # Errors
    /// When the question makes no sense on the grid, as for `cheapest` with a negative cell.
    pub fn prepare(&self, grid: &Arc<Grid>) -> Result<Arc<Grid>, GridError> {
        match (self.layout.is_graph(), grid.graph()) {
            (true, None) => return Err(GridError::NeedsGraph),
            (false, Some(_)) => return Err(GridError::NeedsGrid),
            _ => (self.admit)(grid)?,
        }
        Ok(self.layout.fit(grid))
    }

    /// The answer, from the tuned solver.
    ///
    /// # Errors
    /// As for [`Problem::prepare`].
    pub fn solve(&'static self, grid: &Arc<Grid>) -> Result<Answer, GridError> {
        let mut solver = self.solver(grid)?;
        loop {
            if let Some(answer) = solver.work(u64::MAX) {
                return Ok(answer);
            }
        }
    }

    /// The tuned solver, for a caller that must not block.
    ///
    /// # Errors
    /// As for [`Problem::prepare`].
    pub fn solver(&'static self, grid: &Arc<Grid>) -> Result<Solver, GridError> {
        let grid = self.prepare(grid)?;
        let state = match self.tuned {
            Tuned::FirstMethod => State::Stepping(Box::new(Method::new(self, &self.methods[0]).run(&grid)?)),
            Tuned::AtOnce(solve) => State::Fresh(solve),
            Tuned::CountRoutes => State::FreshCount,
            Tuned::CountClimbs => State::Climbing(Box::new(ClimbCounter::new(Arc::clone(&grid)))),
            Tuned::InSlices(begin) => State::Slicing(begin(&grid)),
            Tuned::Listing(solve) => State::FreshList(solve),
        };
        Ok(Solver::new(state, self.conclude, grid))
    }

    /// A certificate of the answer, which can be checked without solving the problem.
    ///
    /// # Errors
    /// As for [`Problem::prepare`].
    pub fn proof(&'static self, grid: &Arc<Grid>) -> Result<Proof, GridError> {
        Ok(Proof::new(self.proof_kind, &self.prepare(grid)?, &|grid| self.score(grid)))
    }

    /// That proof as a scene to look at and try things on.
    ///
    /// # Errors
    /// As for [`Problem::prepare`].
    pub fn exhibit(&'static self, grid: &Arc<Grid>) -> Result<Exhibit, GridError> {
        Ok(at_once(self.exhibit_of(self.prepare(grid)?)))
    }

    /// The same in slices.
    ///
    /// # Errors
    /// As [`Problem::prepare`].
    pub fn exhibiting(&'static self, grid: &Arc<Grid>) -> Result<Task<Exhibit>, GridError> {
        let grid = self.prepare(grid)?;
        Ok(Task::new(grid.len(), self.exhibit_of(grid)))
    }

    async fn exhibit_of(&'static self, grid: Arc<Grid>) -> Exhibit {
        Exhibit::new(self.proof_kind, self.ground, grid, &|grid| self.score(grid)).await
    }

    /// A run that numbers the islands at one level, or after one turn, if the problem counts them afresh for each.
    #[doc(hidden)]
    #[must_use]
    pub fn islands_at(&self, grid: &Arc<Grid>, level: i64) -> Option<Run> {
        let (ProofKind::Merges(rule), Ok(grid)) = (self.proof_kind, self.prepare(grid)) else { return None };
        let search = Box::new(islands_at(&Space::new(&grid, rule), level));
        Some(Run::new(Setup { ground: self.ground, conclude: self.conclude, is_slow: false }, grid, search))
    }

    /// The true value of each cell of a grid that has been [prepared](Problem::prepare).
    #[doc(hidden)]
    #[must_use]
    pub fn true_values(&self, prepared: &Arc<Grid>) -> TrueValues {
        TrueValues::new(self.proof_kind, prepared)
    }

    /// A run of an engine that is none of its methods, such as the record of a user's program.
    #[doc(hidden)]
    #[must_use]
    pub fn run_of(&self, prepared: Arc<Grid>, engine: Box<dyn Engine>) -> Run {
        // It has no level for water to follow, so a list's cells are drawn as plain ground.
        let ground = if self.layout.is_list() { dry_land } else { self.ground };
        Run::new(Setup { ground, conclude: self.conclude, is_slow: false }, prepared, engine)
    }

    /// A grid that suits this problem. The same arguments give the same grid on every platform.
    /// For a graph, `rows` is the number of vertices and `cols` that of the edges.
    ///
    /// # Errors
    /// When the size is 0 or past [`Grid::MAX_CELLS`].
    pub fn generate(&self, shape: Shape, rows: u32, cols: u32, seed: u32) -> Result<Grid, GridError> {
        if self.layout.is_graph() {
            return generate::graph(self.layout, shape, rows, cols, seed);
        }
        generate::grid(shape, rows, cols, seed, &self.limits, self.worst)
    }

    /// How a route is scored, for checkers that must share nothing with the solvers.
    #[doc(hidden)]
    #[must_use]
    pub fn statement(&self) -> Option<Statement> {
        self.statement
    }

    /// The best score on a prepared grid, in its units.
    fn score(&self, grid: &Arc<Grid>) -> Option<i64> {
        match self.tuned {
            Tuned::AtOnce(solve) => solve(grid),
            _ => self.methods[0].score(grid),
        }
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

pub(super) fn dry_land(_: &Grid, value: i32, _: Option<i64>) -> Ground {
    if value == Grid::WALL { Ground::Wall } else { Ground::Land }
}
