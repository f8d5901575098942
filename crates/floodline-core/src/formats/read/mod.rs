//! Bytes to a grid, with notes or a located error.
//!
//! Reading goes in stages: `decode` makes plain text, `samples` and `body` find the data in it, `choose` tries the
//! formats, and each of those splits its rows into a `sheet` of values that `number` reads. A line is left out of the
//! body only if it is `prose` and lacks the `shape` of a row.

mod array;
mod body;
mod breaks;
mod cells;
mod choose;
mod decode;
mod digits;
mod error;
mod esri;
mod exact;
mod foreign;
mod format;
mod graph;
mod input;
mod judge;
mod layout;
mod letters;
mod limits;
mod lines;
mod link;
mod list;
mod maze;
mod moving_ai;
mod note;
mod number;
mod pgm;
mod plain;
mod points;
mod prose;
mod samples;
mod shape;
mod sheet;
mod size;
mod table;
mod typed;

pub use error::{Cause, Excerpt, ReadError};
pub use exact::Case;
pub(crate) use exact::{Naming, read_exact};
pub use format::{Format, UnknownFormat};
pub use graph::graph_layout;
pub use layout::Layout;
pub(super) use layout::has_numbers_in_corners;
pub use limits::{MAX_BYTES, check_length};
pub(super) use link::GRAPH_MARK;
pub use link::unpack;
pub use note::Note;
pub(super) use points::passes_for_points;

use crate::grid::Grid;
use body::Body;
use input::{Found, Input};
use samples::Sample;

/// How to read an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What the problem expects.
    pub layout: Layout,
    /// Forces one reading.
    pub format: Option<Format>,
    /// Which of several cases to take, counted from 1.
    pub case: Option<u32>,
}

impl Options {
    /// The first case, in whichever format fits.
    #[must_use]
    pub const fn new(layout: Layout) -> Self {
        Self { layout, format: None, case: None }
    }
}

/// A grid, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What the input holds.
    pub grid: Grid,
    /// The reading that was taken.
    pub format: Format,
    /// Whether the cells were drawn as walls and open ground, so that the height 1 only means "open". That holds for
    /// [`Format::Maze`] and [`Format::MovingAi`], and for a maze under a size line or in an array.
    pub is_maze: bool,
    /// What was skipped, assumed or changed.
    pub notes: Vec<Note>,
    /// Other readings that succeed and give another grid.
    pub alternatives: Vec<Format>,
    /// How many cases the input holds.
    pub cases: u32,
    /// The one that was taken, counted from 1.
    pub case: u32,
    /// The answer that the input says to expect.
    pub expected: Option<String>,
}

/// Reads a grid in any of the [`Format`]s, from UTF-8, UTF-16 or a binary PGM.
///
/// ```
/// use floodline_core::read::{Format, Layout, Note, Options, read};
///
/// let reading = read(b"west;east\n1,5;2\n3;#\n", &Options::new(Layout::Heights))?;
/// assert_eq!(reading.format, Format::SemicolonSeparated);
/// assert_eq!(reading.notes, [Note::HeaderSkipped, Note::DecimalComma]);
/// assert_eq!(reading.grid.values()[..3], [15, 20, 30]);
/// # Ok::<(), floodline_core::read::ReadError>(())
/// ```
///
/// # Errors
/// When no format fits, or the input is past a limit. After [`Cause::NotUnicode`], decode the text and call again.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    check_length(bytes.len())?;
    if options.layout.is_graph() {
        return graph::read(&decode::decode(bytes)?, options);
    }
    let mut reading = plain::read_plain(bytes, options).map_or_else(|| read_forgivingly(bytes, options), Ok)?;
    options.layout.interpret(&mut reading);
    if options.layout == Layout::Walls && reading.format == Format::Array {
        breaks::take_from_arguments(bytes, &mut reading);
    }
    Ok(reading)
}

fn read_forgivingly(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let case = options.case.unwrap_or(1);
    let mut reading = if pgm::is_binary(bytes) && options.format.is_none_or(|format| format == Format::Pgm) {
        let grid = pgm::binary(bytes).map_err(ReadError::at_start)?;
        Reading {
            grid,
            format: Format::Pgm,
            is_maze: false,
            notes: vec![],
            alternatives: vec![],
            cases: 1,
            case,
            expected: None,
        }
    } else {
        read_text(&decode::decode(bytes)?, options, case)?
    };
    if !(1..=reading.cases).contains(&case) {
        return Err(ReadError::at_start(Cause::NoSuchCase { case, cases: reading.cases }));
    }
    if reading.cases > 1 {
        reading.notes.insert(0, Note::SeveralCases { case, cases: reading.cases });
    }
    Ok(reading)
}

fn read_text(text: &str, options: &Options, case: u32) -> Result<Reading, ReadError> {
    limits::check_lines(text)?;
    let (sample, case_in_sample, cases_in_samples) = pick_sample(text, options.layout, case.max(1));
    let whole = samples::unquote(sample.input);
    let stated = (options.layout == Layout::Walls).then(|| breaks::BreaksLine::find(whole)).flatten();
    let input = Input::new(stated.map_or(whole, |stated| stated.rest), options.layout, case_in_sample);
    let (mut found, alternatives) = input.choose(options.format).map_err(|refusal| refusal.locate(text))?;
    if let Some(stated) = stated {
        stated.apply(&mut found);
    }
    let Found { grid, format, notes, cases, .. } = found;
    let (cases, expected) = (cases_in_samples.unwrap_or(cases), sample.expected(case_in_sample));
    Ok(Reading { grid, format, is_maze: notes.is_maze, notes: notes.locate(text), alternatives, cases, case, expected })
}

/// The sample that holds a case, the case's number in it, and the cases in all samples if there are several.
fn pick_sample(text: &str, layout: Layout, case: u32) -> (Sample<'_>, u32, Option<u32>) {
    let (mut picked, mut samples, mut cases) = ((Sample::whole(text), case), 0, 0);
    samples::each(text, &mut |sample| {
        if cases < case {
            picked = (sample, case - cases);
        }
        let may_be_series = !layout.is_list() && sample.input.len() < text.len();
        let series = may_be_series.then(|| judge::count_cases(&Body::find(sample.input)?)).flatten();
        (samples, cases) = (samples + 1, cases + series.unwrap_or(1));
    });
    (picked.0, picked.1, (samples > 1).then_some(cases))
}
