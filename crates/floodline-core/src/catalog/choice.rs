//! Chooses how to read an input and whose it is: the open judge's, another judge's, or plainly the problem's.

use serde::{Deserialize, Serialize};

use super::{Exercise, Judge, Problem};
use crate::formats::read::{self, Case, Cause, Format, Layout, Legend, LegendEntry, Note, Options, ReadError, Reading};
use crate::grid::{Grid, narrow};

/// More judges that fit would only be chance.
const MOST_GUESSES: usize = 3;
/// A sample as small as `[[1]]` is among the tests of many problems.
const MOST_CELLS_OF_COMMON: usize = 4;
/// A longer input is not read a second time just to see whether it is a list.
const LONGEST_SECOND_LOOK: usize = 1 << 24;
/// Nor is a larger grid that reads well, to see whether it is a graph.
const MOST_CELLS_OF_GRAPH: usize = 50_000;

/// Choices for an input that can be read in several ways.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReadOptions {
    /// Forces one reading.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub format: Option<Format>,
    /// Which of several cases to take, from 1.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub case: Option<u32>,
    /// What its symbols, columns and loose numbers mean.
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, LegendMeaning>"))]
    pub legend: Option<Legend>,
}

impl ReadOptions {
    /// Whether they say how to read the input, which a judge's own reader cannot be told.
    #[must_use]
    pub fn are_forgiving(&self) -> bool {
        self.format.is_some() || self.legend.as_ref().is_some_and(|legend| !legend.is_empty())
    }
}

/// How an input was read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReadReport {
    format: Format,
    legend: Vec<LegendEntry>,
    notes: Vec<Note>,
    /// Other readings that succeed and give another grid.
    alternatives: Vec<Format>,
    cases: u32,
    case: u32,
    /// The answer that the input says to expect.
    expected: Option<String>,
    /// Set where a judge's reader read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    judged: Option<Judged>,
}

/// A case in a judge's own format.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Judged {
    judge: &'static str,
    /// Its number in the judge's output.
    number: u32,
    /// Whether it is from one of the judge's samples.
    is_sample: bool,
}

/// How firmly the open problem or judge stands against an input that is known to be another judge's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// The user asked for this input to be read so.
    Fixed,
    /// The user opened it. A judge then keeps a tiny input that it could give too.
    Chosen,
    /// An earlier input opened it.
    Recognised,
}

/// What an input is taken for, and what else it might be.
#[derive(Debug)]
pub struct Choice {
    /// What it is read as.
    pub exercise: Exercise,
    /// Whether that is a judge which the input itself has shown, and not what was open.
    pub is_recognised: bool,
    /// If so, whether it would also make sense under the problem that was open.
    pub could_stay: bool,
    /// By the judge's own reader if that takes it, and else by the forgiving one.
    pub reading: Result<(Grid, ReadReport), ReadError>,
    /// Why the judge's own reader refused what the forgiving one took.
    pub misfit: Option<ReadError>,
    /// Whether it also reads as a list of cells.
    pub is_list: bool,
    /// The kind of graph that it looks like, though a grid was wanted.
    pub as_graph: Option<Layout>,
    /// A few other judges that could have given it.
    pub guesses: Vec<&'static Judge>,
}

impl Problem {
    /// The first case of an input for it, in whichever format fits.
    #[must_use]
    pub fn read_options(&self) -> Options {
        let is_land_and_sea = self.layout == Layout::Heights && (self.limits.lowest, self.limits.highest) == (0, 1);
        Options { is_land_and_sea, ..Options::new(self.layout) }
    }

    /// The problems that would take an input as it is, for a user who has not chosen one.
    #[must_use]
    pub fn fitting(bytes: &[u8]) -> Vec<&'static Self> {
        let graph = read::graph_layout(bytes);
        let as_grid =
            || [Layout::Heights, Layout::Maze].into_iter().find_map(|it| read::likeliest(bytes, &Options::new(it)));
        let reading = as_grid().filter(|reading| graph.is_none() || reading.format != Format::CellList);
        let is_drawn =
            reading.as_ref().is_some_and(|it| it.legend.iter().any(|entry| entry.topic == read::Topic::Symbol));
        let grid = reading.map(|reading| reading.grid);
        let is_binary = grid.as_ref().and_then(Grid::span).is_some_and(|(lowest, highest)| lowest >= 0 && highest <= 1);
        let fits = |problem: &&Self| match (problem.layout, &grid) {
            (Layout::Pairs, _) => graph == Some(Layout::Pairs),
            (layout, _) if layout.is_graph() => graph.is_some(),
            (_, None) => false,
            (layout, Some(grid)) if layout.is_list() => {
                grid.days().is_some() || grid.cols() == 2 && reads_as_list(bytes)
            }
            _ if problem.read_options().is_land_and_sea => is_drawn || is_binary,
            (Layout::Heights, Some(grid)) => {
                !is_drawn && grid.days().is_none() && problem.prepare(&std::sync::Arc::new(grid.clone())).is_ok()
            }
            (layout, Some(grid)) => {
                is_drawn || !matches!(layout.conversion(grid), Some(Note::HeightsIgnored | Note::StartIsSource))
            }
        };
        Self::on_graphs().iter().chain(Self::all()).copied().filter(fits).collect()
    }
}

impl Exercise {
    /// One case in exactly the judge's format, or with no judge in any format.
    ///
    /// # Errors
    /// As for [`Judge::read`] and [`read::read`].
    pub fn read(self, bytes: &[u8], options: &ReadOptions) -> Result<(Grid, ReadReport), ReadError> {
        let Some(judge) = self.judge else {
            let options = Options {
                format: options.format,
                case: options.case,
                legend: options.legend.clone().unwrap_or_default(),
                ..self.problem.read_options()
            };
            let Reading { grid, format, legend, notes, alternatives, cases, case, expected } =
                read::read(bytes, &options)?;
            return Ok((grid, ReadReport { format, legend, notes, alternatives, cases, case, expected, judged: None }));
        };
        let all = judge.read(bytes)?;
        let cases = narrow(all.len());
        let case = options.case.unwrap_or(1);
        let taken = case.checked_sub(1).and_then(|before| all.into_iter().nth(before as usize));
        let Case { grid, number, expected, is_sample, notes, .. } =
            taken.ok_or_else(|| ReadError::at_start(Cause::NoSuchCase { case, cases }))?;
        let format = if judge.signature().is_some() { Format::Array } else { Format::Judge };
        let judged = Some(Judged { judge: judge.id(), number, is_sample });
        Ok((
            grid,
            ReadReport { format, legend: Vec::new(), notes, alternatives: Vec::new(), cases, case, expected, judged },
        ))
    }

    /// Reads an input that comes while this is open.
    #[must_use]
    pub fn choose_reading(self, standing: Standing, bytes: &[u8], options: &ReadOptions) -> Choice {
        let may_leave = standing != Standing::Fixed && !options.are_forgiving() && options.case.is_none();
        let known = may_leave.then(|| self.judge_to_leave_for(standing, bytes)).flatten();
        let exercise = known.map_or(self, Self::from);
        let forgiving = || Self { judge: None, ..exercise }.read(bytes, options);
        let exact = (exercise.judge.is_some() && !options.are_forgiving()).then(|| exercise.read(bytes, options));
        let (reading, misfit) = match exact {
            None => (forgiving(), None),
            Some(Ok(exact)) => (Ok(exact), None),
            Some(Err(misfit)) => match forgiving() {
                Ok(loose) => (Ok(loose), Some(misfit)),
                Err(loose) => (Err(clearer(misfit, loose)), None),
            },
        };
        let (may_be_graph, is_list) = match &reading {
            _ if exercise.problem.layout.is_graph() => (false, false),
            Ok((_, ReadReport { judged: Some(_), .. })) => (false, false),
            Ok((grid, _)) => {
                (grid.len() <= MOST_CELLS_OF_GRAPH, grid.days().is_some() || grid.cols() == 2 && reads_as_list(bytes))
            }
            Err(_) => (true, reads_as_list(bytes)),
        };
        let guesses = match &reading {
            Ok(_) if known.is_some() || exercise.problem.layout.is_graph() => Vec::new(),
            reading => exercise.guesses(bytes, reading.as_ref().ok().map(|(_, report)| report)),
        };
        Choice {
            exercise,
            is_recognised: known.is_some(),
            could_stay: known.is_some_and(|known| self.could_keep(known, bytes)),
            reading,
            misfit,
            is_list,
            as_graph: may_be_graph.then(|| read::graph_layout(bytes)).flatten(),
            guesses,
        }
    }

    fn judge_to_leave_for(self, standing: Standing, bytes: &[u8]) -> Option<&'static Judge> {
        let known = Judge::recognise(bytes);
        let first = *known.first()?;
        let is_common = || {
            first.read(bytes).is_ok_and(|cases| cases[0].is_sample && cases[0].grid.extent() <= MOST_CELLS_OF_COMMON)
        };
        let stays = self.judge.is_some_and(|open| {
            known.contains(&open) || standing == Standing::Chosen && is_common() && Judge::guess(bytes).contains(&open)
        });
        (!stays).then_some(first)
    }

    /// Whether an input that is known as another problem's also makes sense under this one.
    fn could_keep(self, known: &Judge, bytes: &[u8]) -> bool {
        let is_alike = || self.problem.layout == known.problem().layout;
        known.problem().id != self.problem.id
            && self.judge.map_or_else(is_alike, |open| Judge::guess(bytes).contains(&open))
    }

    /// The few judges that could have given an input which this one could not. A refused input has no `report`.
    fn guesses(self, bytes: &[u8], report: Option<&ReadReport>) -> Vec<&'static Judge> {
        let mut guesses = Judge::guess(bytes);
        let is_own = self.judge.is_some_and(|open| guesses.contains(&open));
        guesses.retain(|judge| !is_copy(judge) && !judge.problem().layout.is_graph());
        if is_own || guesses.len() > MOST_GUESSES {
            return Vec::new();
        }
        // One table of heights looks like any other.
        let is_telling = self.problem.layout.is_map() || report.is_none_or(|it| it.expected.is_some() || it.cases > 1);
        guesses.retain(|judge| is_telling || judge.problem().layout.is_map());
        guesses
    }
}

/// Whether an earlier judge sets the very same problem.
fn is_copy(judge: &Judge) -> bool {
    let sample = |judge: &Judge| judge.samples().first().map(|sample| sample.input);
    Judge::all().find(|other| other.problem().id == judge.problem().id && sample(other) == sample(judge)) != Some(judge)
}

/// Of two refusals, the judge's is the better if it got as far, and the other speaks only of the layout.
fn clearer(exact: ReadError, loose: ReadError) -> ReadError {
    let is_mislaid = matches!(
        loose.cause,
        Cause::NoGrid | Cause::RowLength { .. } | Cause::RowCount { .. } | Cause::EmptyCell | Cause::Outside { .. }
    );
    let is_mislaid = is_mislaid && loose.choices.is_empty();
    if is_mislaid && (exact.line, exact.column) >= (loose.line, loose.column) { exact } else { loose }
}

fn reads_as_list(bytes: &[u8]) -> bool {
    bytes.len() <= LONGEST_SECOND_LOOK
        && read::read(bytes, &Options::new(Layout::Flood)).is_ok_and(|reading| reading.grid.days().is_some())
}
