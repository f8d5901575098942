//! A question about a grid or a graph, with all that is needed to answer it and to show why.

mod method;
mod solver;

use std::fmt;
use std::sync::Arc;

pub(super) use method::MethodSpec;
pub use method::{Kind, Method, Proviso};
pub use solver::Solver;
use solver::State;
pub(super) use solver::{Solution, Tuned, unsliced};

use crate::analysis::proof::{Exhibit, Proof, ProofKind};
use crate::analysis::statement::Statement;
use crate::analysis::truth::TrueValues;
use crate::engines::rounds::islands_at;
use crate::fast::ClimbCounter;
use crate::formats::read::Layout;
use crate::generate::{self, Shape, Worst};
use crate::grid::{Answer, Graph, Grid, GridError, Input, Limits, Passage, Values};
use crate::space::{Ends, GridSpace, Rule, Walls};
use crate::trace::{Conclude, Ground, GroundAt, Run, Setup, Task, at_once};

/// A question about a grid or a graph, and the methods that answer it.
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
    methods: &'static [MethodSpec],
    domain: Domain,
}

/// A problem on a grid, as its file describes it.
pub(super) struct GridProblem {
    pub id: &'static str,
    pub layout: Layout,
    pub limits: Limits,
    /// The first is the default.
    pub methods: &'static [MethodSpec],
    /// Refuses a grid on which the question makes no sense.
    pub admit: fn(&Grid) -> Result<(), GridError>,
    pub conclude: Conclude,
    pub worst: Worst,
    pub tuned: Tuned,
    pub proof_kind: ProofKind,
    pub ground: GroundAt,
    pub statement: Option<Statement>,
}

/// A problem on a graph, as its file describes it.
pub(super) struct GraphProblem {
    pub id: &'static str,
    pub layout: Layout,
    /// The first is the default.
    pub methods: &'static [MethodSpec],
    pub solution: Solution,
    /// Whether the graphs that are made for it have some.
    pub has_negative_edges: bool,
}

enum Domain {
    Grid(GridProblem),
    Graph(GraphProblem),
}

/// A problem with an input of its own kind.
enum Posed<'a> {
    Grid(&'a GridProblem, Arc<Grid>),
    Graph(&'a GraphProblem, Arc<Graph>),
}

/// No judge sets the problems on graphs. This is the size that they are made for, with edges as the cells.
const GRAPH_LIMITS: Limits = Limits {
    min_side: 1,
    max_side: 1_000_000,
    max_cells: 1_000_000,
    square: false,
    lowest: -i32::MAX,
    highest: i32::MAX,
    values: Values::Any,
    passage: Passage::Low,
};

impl Problem {
    pub(super) const fn on_grid(spec: GridProblem) -> Self {
        Self {
            id: spec.id,
            layout: spec.layout,
            limits: spec.limits,
            methods: spec.methods,
            domain: Domain::Grid(spec),
        }
    }

    pub(super) const fn on_graph(spec: GraphProblem) -> Self {
        Self {
            id: spec.id,
            layout: spec.layout,
            limits: GRAPH_LIMITS,
            methods: spec.methods,
            domain: Domain::Graph(spec),
        }
    }

    pub(super) fn grid_spec(&self) -> Option<&GridProblem> {
        if let Domain::Grid(spec) = &self.domain { Some(spec) } else { None }
    }

    fn pose(&self, grid: &Arc<Grid>) -> Result<Posed<'_>, GridError> {
        match (&self.domain, grid.input()) {
            (Domain::Grid(spec), Input::Grid(_)) => {
                (spec.admit)(grid).map(|()| Posed::Grid(spec, self.layout.fit(grid)))
            }
            (Domain::Graph(spec), Input::Graph(graph)) => Ok(Posed::Graph(spec, Arc::clone(graph))),
            (Domain::Grid(_), Input::Graph(_)) => Err(GridError::NeedsGrid),
            (Domain::Graph(_), Input::Grid(_)) => Err(GridError::NeedsGraph),
        }
    }

    /// What a run of one of its methods needs to know of it.
    fn setup(&self, is_slow: bool) -> Setup {
        match &self.domain {
            Domain::Grid(spec) => Setup { ground: spec.ground, conclude: spec.conclude, is_slow },
            Domain::Graph(_) => Setup { ground: dry_land, conclude: whole_number, is_slow },
        }
    }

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
        self.grid_spec().is_some_and(|spec| matches!(spec.proof_kind, ProofKind::Counts))
            || self.rule().is_some_and(|rule| rule.ends == Ends::StartToGoal)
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
        self.grid_spec()?.proof_kind.rule()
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
        Ok(match self.pose(grid)? {
            Posed::Grid(_, prepared) => prepared,
            Posed::Graph(..) => Arc::clone(grid),
        })
    }

    /// The answer, from the tuned solver. Where that is an order it is the first method's; see [`Method::solve`].
    ///
    /// # Errors
    /// As for [`Problem::prepare`].
    pub fn solve(&'static self, grid: &Arc<Grid>) -> Result<Answer, GridError> {
        Ok(self.solver(grid)?.finish())
    }

    /// The tuned solver, for a caller that must not block.
    ///
    /// # Errors
    /// As for [`Problem::prepare`].
    pub fn solver(&'static self, grid: &Arc<Grid>) -> Result<Solver, GridError> {
        let (spec, grid) = match self.pose(grid)? {
            Posed::Grid(spec, grid) => (spec, grid),
            Posed::Graph(spec, graph) => return Ok(spec.solution.solver(&graph, grid)),
        };
        let state = match spec.tuned {
            Tuned::FirstMethod => State::Stepping(Box::new(Method::new(self, &self.methods[0]).run(&grid)?)),
            Tuned::AtOnce(solve) => State::Fresh(solve),
            Tuned::CountRoutes => State::FreshCount,
            Tuned::CountClimbs => State::Climbing(Box::new(ClimbCounter::new(Arc::clone(&grid)))),
            Tuned::Listing(solve) => State::FreshList(solve),
        };
        Ok(Solver::new(state, spec.conclude, grid))
    }

    /// A certificate of the answer, which can be checked without solving the problem.
    ///
    /// # Errors
    /// As for [`Problem::prepare`].
    pub fn proof(&'static self, grid: &Arc<Grid>) -> Result<Proof, GridError> {
        Ok(match self.pose(grid)? {
            Posed::Grid(spec, grid) => Proof::new(spec.proof_kind, &grid, &|grid| spec.score(grid)),
            Posed::Graph(spec, graph) => (spec.solution.prove)(&graph).proof,
        })
    }

    /// That proof as a scene to look at and try things on.
    ///
    /// # Errors
    /// As for [`Problem::prepare`].
    pub fn exhibit(&'static self, grid: &Arc<Grid>) -> Result<Exhibit, GridError> {
        Ok(at_once(self.exhibit_of(grid)?))
    }

    /// The same in slices.
    ///
    /// # Errors
    /// As [`Problem::prepare`].
    pub fn exhibiting(&'static self, grid: &Arc<Grid>) -> Result<Task<Exhibit>, GridError> {
        Ok(Task::new(grid.len(), self.exhibit_of(grid)?))
    }

    fn exhibit_of(&'static self, grid: &Arc<Grid>) -> Result<impl Future<Output = Exhibit> + use<>, GridError> {
        let posed = self.pose(grid)?;
        let given = Arc::clone(grid);
        Ok(async move {
            match posed {
                Posed::Grid(spec, grid) => {
                    Exhibit::new(spec.proof_kind, spec.ground, grid, &|grid| spec.score(grid)).await
                }
                Posed::Graph(spec, graph) => Exhibit::of_graph((spec.solution.prove)(&graph), dry_land, given),
            }
        })
    }

    /// A run that numbers the islands at one level, or after one turn, if the problem counts them afresh for each.
    #[doc(hidden)]
    #[must_use]
    pub fn islands_at(&self, grid: &Arc<Grid>, level: i64) -> Option<Run> {
        let ProofKind::Merges(rule) = self.grid_spec()?.proof_kind else { return None };
        let grid = self.prepare(grid).ok()?;
        let search = Box::new(islands_at(&GridSpace::new(&grid, rule), level));
        Some(Run::new(self.setup(false), grid, search))
    }

    /// The true value of each cell of a grid that has been [prepared](Problem::prepare).
    #[doc(hidden)]
    #[must_use]
    pub fn true_values(&self, prepared: &Arc<Grid>) -> TrueValues {
        self.grid_spec().map_or_else(TrueValues::default, |spec| TrueValues::new(spec.proof_kind, prepared))
    }

    /// A grid that suits this problem. The same arguments give the same grid on every platform.
    /// For a graph, `rows` is the number of vertices and `cols` that of the edges.
    ///
    /// # Errors
    /// When the size is 0 or past [`Grid::MAX_CELLS`].
    pub fn generate(&self, shape: Shape, rows: u32, cols: u32, seed: u32) -> Result<Grid, GridError> {
        match &self.domain {
            Domain::Grid(spec) => generate::grid(shape, rows, cols, seed, &self.limits, spec.worst),
            Domain::Graph(spec) if spec.has_negative_edges => {
                generate::with_negative_edges(&generate::graph(self.layout, shape, rows, cols, seed)?, seed)
            }
            Domain::Graph(_) => generate::graph(self.layout, shape, rows, cols, seed),
        }
    }

    /// How a route is scored, for checkers that must share nothing with the solvers.
    #[doc(hidden)]
    #[must_use]
    pub fn statement(&self) -> Option<Statement> {
        self.grid_spec()?.statement
    }
}

impl GridProblem {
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

pub(super) fn whole_number(_: &Grid, count: Option<i64>) -> Answer {
    Answer::Value { units: count.unwrap_or(0), decimals: 0 }
}
