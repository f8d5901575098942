//! What a judge's shape promises about its inputs, and which of those promises a grid or a graph breaks.

use std::ops::RangeInclusive;
use std::sync::Arc;

use floodline_shape::AssumptionKind;
use serde::Serialize;

use super::Judge;
use crate::catalog::problem::Problem;
use crate::formats::fields::{Fields, Role};
use crate::grid::{Graph, Grid, Limits, Names};

/// Why a judge would never give a grid or a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Breach {
    #[error("it gives no input of this size")]
    Size,
    #[error("it gives no such values")]
    Values,
    #[error("its routes run from the first cell to the last")]
    MovedEnds,
    #[error("neither end of its routes is a wall")]
    WalledEnds,
    #[error("it has other neighbours, or another number of walls to break")]
    Settings,
    #[error("it promises a route")]
    NoRoute,
    #[error("it promises a smaller answer")]
    LargeAnswer,
    #[error("it numbers its vertices in another way")]
    Names,
    #[error("it gives edges that run one way where these run both, or the other way round")]
    Direction,
    #[error("its routes begin at the first vertex")]
    MovedStart,
    #[error("it promises no edge from a vertex to itself")]
    Loop,
    #[error("it promises no repeated edge")]
    RepeatedEdge,
    #[error("it promises that no vertex is cut off")]
    CutOff,
}

fn unsigned(number: i64) -> u32 {
    number.clamp(0, u32::MAX.into()).try_into().unwrap_or(0)
}

fn signed(range: RangeInclusive<i64>) -> (i32, i32) {
    ((*range.start()).try_into().unwrap_or(-i32::MAX), (*range.end()).try_into().unwrap_or(i32::MAX))
}

/// The sizes and values that a shape allows. For a graph, the sides are its vertices and the cells its edges.
pub(super) fn limits_of(fields: &Fields, problem: &Problem) -> Limits {
    let sides = fields.range(Role::Rows, &[]).or(fields.range(Role::Side, &[])).unwrap_or(1..=1);
    let longest = *sides.end();
    if fields.is_graph() {
        let max_side = unsigned(fields.vertices(longest));
        let (lowest, highest) = fields.range(Role::Weight, &[]).map_or((1, 1), signed);
        return Limits {
            min_side: unsigned(fields.vertices(*sides.start())),
            max_side,
            max_cells: unsigned(*fields.edge_counts(max_side).end()),
            lowest,
            highest,
            ..problem.limits
        };
    }
    let max_cells = unsigned(fields.shape.bound_after("rows*cols <=").unwrap_or(longest * longest));
    let (lowest, highest) = match fields.range(Role::Table, &fields.sized(longest, longest)) {
        Some(heights) if fields.symbols.is_empty() => signed(heights),
        _ if problem.layout.is_list() => (1, max_cells.cast_signed()),
        _ => (0, 1),
    };
    let square = fields.has(Role::Side);
    Limits {
        min_side: unsigned(*sides.start()),
        max_side: unsigned(longest),
        max_cells,
        square,
        lowest,
        highest,
        ..problem.limits
    }
}

impl Judge {
    /// Its sizes and values. It may promise more, which [`Judge::breach`] checks too. For a graph, the sides are its
    /// vertices, the cells its edges and the values their weights.
    #[must_use]
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Whether its input says how many walls may be broken.
    #[must_use]
    pub fn gives_breaks(&self) -> bool {
        self.fields.has(Role::Breaks)
    }

    /// How many walls it may let a route break on a grid of this size.
    pub(super) fn breaks_on(&self, grid: &Grid) -> RangeInclusive<u32> {
        let given = self.fields.range(Role::Breaks, &self.fields.sized(grid.rows().into(), grid.cols().into()));
        given.map_or(Grid::USUAL_BREAKS..=Grid::USUAL_BREAKS, |it| unsigned(*it.start())..=unsigned(*it.end()))
    }

    /// How many edges it may give so many vertices.
    pub(super) fn edges_for(&self, vertices: u32) -> RangeInclusive<u32> {
        let counts = self.fields.edge_counts(vertices);
        unsigned(*counts.start())..=unsigned(*counts.end())
    }

    /// The grid with this judge's neighbours, and with its number of walls to break unless the input gives that.
    pub(super) fn with_settings(&self, grid: Grid) -> Grid {
        let breaks = if self.gives_breaks() { grid.breaks() } else { Grid::USUAL_BREAKS };
        grid.with_diagonals(self.has_diagonals()).with_breaks(breaks)
    }

    /// A limit that the grid breaks, or `None` if the judge could give it. It may have to solve the grid.
    #[must_use]
    pub fn breach(&self, grid: &Grid) -> Option<Breach> {
        let is_sized = match grid.graph() {
            Some(graph) => self.fields.is_graph() && self.admits_graph_size(graph),
            None => !self.fields.is_graph() && self.admits_size(grid.rows(), grid.cols()),
        };
        if !is_sized {
            return Some(Breach::Size);
        }
        let grid = self.converted(grid);
        let Some(columns) = self.fields.columns(&grid) else { return Some(Breach::Values) };
        let setting = grid.graph().map_or_else(|| self.other_setting(&grid), |graph| self.other_reading(graph));
        setting.or_else(|| {
            let survey = self.shape().survey(&self.shape().assemble(&[columns]));
            let broken = survey.broken.first().map(|&promise| self.breach_of(promise));
            survey.misfit.map(|_| Breach::Values).or(broken).or_else(|| self.breach_by_answer(&grid))
        })
    }

    pub(super) fn admits_size(&self, rows: u32, cols: u32) -> bool {
        let fewest_cells = self.shape().bound_after("rows*cols >=").unwrap_or(1);
        self.limits.admits_size(rows, cols) && i64::from(rows * cols) >= fewest_cells
    }

    fn admits_graph_size(&self, graph: &Graph) -> bool {
        let questions = if self.fields.has(Role::Operation) { graph.queries.len() / 2 } else { 0 };
        let lines = (graph.edges.len() + questions).try_into().unwrap_or(u32::MAX);
        (self.limits.min_side..=self.limits.max_side).contains(&graph.vertices)
            && self.edges_for(graph.vertices).contains(&lines)
    }

    /// What a grid says that its text would not.
    fn other_setting(&self, grid: &Grid) -> Option<Breach> {
        let problem = self.problem();
        if problem.has_ends() && (grid.start(), grid.goal()) != grid.default_ends() {
            return Some(Breach::MovedEnds);
        }
        let has_other_neighbours = problem.takes_diagonals() && grid.has_diagonals() != self.has_diagonals();
        let has_other_breaks = problem.takes_breaks() && !self.breaks_on(grid).contains(&grid.breaks());
        (has_other_neighbours || has_other_breaks).then_some(Breach::Settings)
    }

    /// The same for a graph.
    fn other_reading(&self, graph: &Graph) -> Option<Breach> {
        let fields = &self.fields;
        let layout = self.problem().layout;
        let gives_weights = fields.has(Role::Weight) || fields.has(Role::X);
        if graph.names != Names::From(fields.first_vertex()) {
            Some(Breach::Names)
        } else if layout.has_direction() && graph.is_directed != fields.is_directed() {
            Some(Breach::Direction)
        } else if layout.has_start() && graph.start > 0 && !fields.has(Role::Start) {
            Some(Breach::MovedStart)
        } else {
            (layout.is_weighted() && !gives_weights && graph.edges.iter().any(|edge| edge.weight != 1))
                .then_some(Breach::Values)
        }
    }

    /// What it is to break the assumption at this place.
    fn breach_of(&self, promise: usize) -> Breach {
        match self.shape().assumptions()[promise].kind {
            AssumptionKind::Cell => Breach::WalledEnds,
            AssumptionKind::NoLoops => Breach::Loop,
            AssumptionKind::NoRepeats | AssumptionKind::Distinct if self.fields.has(Role::From) => Breach::RepeatedEdge,
            AssumptionKind::Connected | AssumptionKind::Reachable => Breach::CutOff,
            _ => Breach::Values,
        }
    }

    /// To a shape, an answer that is a word is −1.
    pub(super) fn breach_by_answer(&self, grid: &Grid) -> Option<Breach> {
        self.promises(AssumptionKind::Answer).then_some(())?;
        let output = self.reply(&Arc::new(grid.clone()), None, 1)?.output;
        let is_word = output.starts_with(char::is_alphabetic);
        let number = if is_word { -1 } else { output.parse().unwrap_or(i64::MAX) };
        let breach = if is_word { Breach::NoRoute } else { Breach::LargeAnswer };
        (!self.shape().broken_by_answer(&number.to_string()).is_empty()).then_some(breach)
    }

    pub(super) fn promises(&self, kind: AssumptionKind) -> bool {
        self.shape().assumptions().iter().any(|assumption| assumption.kind == kind)
    }

    /// What a grid breaks besides sizes and ranges, whether or not it keeps to those.
    pub(super) fn broken_promises(&self, grid: &Grid) -> Vec<Breach> {
        let survey = self.fields.columns(grid).map(|columns| self.shape().survey(&self.shape().assemble(&[columns])));
        let is_about_values = |&promise: &usize| {
            let promise = &self.shape().assumptions()[promise];
            promise.kind != AssumptionKind::Cell && !promise.text.starts_with("rows*cols")
        };
        let broken = survey.into_iter().flat_map(|survey| survey.broken).filter(is_about_values);
        // A shape speaks of the corners, but it means the ends, wherever a user has moved them.
        let is_walled =
            self.promises(AssumptionKind::Cell) && [grid.start(), grid.goal()].map(|end| grid.value(end)) != [0; 2];
        let breaks =
            (self.gives_breaks() && !self.breaks_on(grid).contains(&grid.breaks())).then_some(Breach::Settings);
        let broken = is_walled.then_some(Breach::WalledEnds).into_iter().chain(broken.map(|it| self.breach_of(it)));
        broken.chain(breaks).chain(self.breach_by_answer(grid)).collect()
    }

    /// A test of whether another grid keeps every promise that this one does.
    pub(crate) fn promises_kept_by(&self, grid: &Grid) -> impl Fn(&Grid) -> bool {
        let broken = self.broken_promises(grid);
        move |other| self.broken_promises(other).iter().all(|breach| broken.contains(breach))
    }
}
