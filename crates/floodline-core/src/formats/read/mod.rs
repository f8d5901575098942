//! Bytes to a grid, with notes or a located error.
//!
//! Reading goes in stages: `decode` makes plain text, `samples` and `body` find the data in it, `choose` tries the
//! formats, and each of those splits its rows into a `sheet` of values that `number` reads. A line is left out of the
//! body only if it is `prose` and lacks the `shape` of a row. Then `symbols` and `loose` give a meaning to each cell of
//! a map and each number beside the grid, and those make the `legend`. Where that is in doubt, `ask` offers the readings.

mod array;
mod ask;
mod body;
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
mod legend;
mod letters;
mod limits;
mod lines;
mod link;
mod list;
mod loose;
mod maze;
mod moving_ai;
mod note;
mod number;
mod pgm;
mod plain;
mod points;
mod prose;
mod samples;
mod settling;
mod shape;
mod sheet;
mod size;
mod symbols;
mod table;
mod typed;

pub use decode::text_of;
pub use error::{Cause, Excerpt, ReadError};
pub use exact::Case;
pub(crate) use exact::{Naming, read_exact};
pub use format::{Format, UnknownFormat};
pub use layout::Layout;
pub(super) use layout::has_numbers_in_corners;
pub use legend::{Legend, LegendEntry, Meaning, Proposal, Topic};
pub use limits::{MAX_BYTES, check_length};
pub(super) use link::GRAPH_MARK;
pub use link::unpack;
pub use note::Note;
pub(super) use points::passes_for_points;

use crate::grid::Grid;
use body::Body;
use error::Refusal;
use input::{Found, Input};
use samples::Sample;
pub use samples::labelled_sample;
use settling::Settling;

/// How to read an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What the problem expects.
    pub layout: Layout,
    /// Forces one reading.
    pub format: Option<Format>,
    /// Which of several cases to take, counted from 1.
    pub case: Option<u32>,
    /// What the user says of symbols, columns and numbers, in place of what would be guessed or asked.
    pub legend: Legend,
    /// Whether a map's symbols are land and water, and not ground and walls.
    pub is_land_and_sea: bool,
}

impl Options {
    /// The first case, in whichever format fits.
    #[must_use]
    pub const fn new(layout: Layout) -> Self {
        Self { layout, format: None, case: None, legend: Legend::new(), is_land_and_sea: false }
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
    /// How its symbols, columns and loose numbers were understood.
    pub legend: Vec<LegendEntry>,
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

/// Reads a grid in any of the [`Format`]s, from text in any encoding or a binary PGM.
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
/// When no format fits, or the input is past a limit. Where it could be read in several ways, the error has those as
/// its [`choices`](ReadError::choices).
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    check_length(bytes.len())?;
    if pgm::is_binary(bytes) && options.format.is_none_or(|format| format == Format::Pgm) && !options.layout.is_graph()
    {
        // An image has no text to point into.
        let text = "";
        let read = |options: &Options| {
            let grid = pgm::binary(bytes).map_err(|cause| Refusal::new(text, cause))?;
            let case = options.case.unwrap_or(1);
            (case == 1).then_some(()).ok_or(Refusal::new(text, Cause::NoSuchCase { case, cases: 1 }))?;
            interpret(text, Found::certain(grid, Format::Pgm, text), options)
        };
        return ask::read_or_ask(options, &read).map_err(|refusal| refusal.locate(text));
    }
    read_plainly(bytes, options).map_or_else(|| read_forgivingly(bytes, options), Ok)
}

/// The reading, or the first that would be offered. It shows what an input is like, and is never taken unasked.
pub(crate) fn likeliest(bytes: &[u8], options: &Options) -> Option<Reading> {
    let reading = read(bytes, options).or_else(|error| {
        let Proposal { format, legend } =
            error.choices.first().filter(|_| error.cause.is_question()).cloned().ok_or(error)?;
        read(bytes, &Options { format, legend, ..options.clone() })
    });
    reading.ok()
}

/// The kind of graph that an input is, where its form shows that it is one and not a grid.
#[must_use]
pub fn graph_layout(bytes: &[u8]) -> Option<Layout> {
    const LONGEST: usize = 1 << 24;
    let is_shown = |&layout: &Layout| likeliest(bytes, &Options::new(layout)).is_some_and(|it| graph::is_shown(&it));
    [Layout::Directed, Layout::Pairs].into_iter().filter(|_| bytes.len() <= LONGEST).find(is_shown)
}

/// Nothing, if the text needs more care or has something to ask about.
fn read_plainly(bytes: &[u8], options: &Options) -> Option<Reading> {
    if options.layout.is_graph() {
        // Only a text with this many digits is sure to be given no other readings.
        let mut digits = bytes.chunks(255).scan(0, |total, chunk| {
            *total += usize::from(chunk.iter().map(|byte| u8::from(byte.is_ascii_digit())).sum::<u8>());
            Some(*total)
        });
        return digits
            .find(|&total| total > graph::LONGEST_SECOND_LOOK)
            .and_then(|_| plain::read_plain_graph(bytes, options));
    }
    let (found, alternatives) = plain::read_plain(bytes, options)?;
    Some(Reading { alternatives, ..interpret(found.notes.cells, found, options).ok()? })
}

fn read_forgivingly(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let text = decode::decode(bytes)?;
    limits::check_lines(&text)?;
    let case = options.case.unwrap_or(1);
    let (sample, case_in_sample, cases_in_samples) = pick_sample(&text, options.layout, case.max(1));
    let data = samples::unquote(sample.input);
    let outcome = if options.layout.is_graph() {
        graph::list(data)
            .and_then(|listing| ask::read_or_ask(options, &|options| graph::read(&text, data, &listing, options)))
    } else {
        let input = Input::new(data, options.layout, case_in_sample);
        ask::read_or_ask(options, &|options| read_grid(&text, &input, options))
    };
    let mut reading = outcome.map_err(|refusal| refusal.locate(&text))?;
    let cases = cases_in_samples.unwrap_or(reading.cases);
    if !(1..=cases).contains(&case) {
        return Err(ReadError::at_start(Cause::NoSuchCase { case, cases }));
    }
    if cases > 1 {
        reading.notes.insert(0, Note::SeveralCases { case, cases });
    }
    // Judges print distances, orders and finds each in their own way, so there a sample's output cannot be compared.
    let expected =
        sample.expected(case_in_sample).filter(|_| !options.layout.is_graph() || options.layout == Layout::Undirected);
    Ok(Reading { cases, case, expected, ..reading })
}

fn read_grid<'a>(text: &'a str, input: &Input<'a>, options: &Options) -> Result<Reading, Refusal<'a>> {
    let (mut found, alternatives) = input.choose(options.format)?;
    // An array has its own arguments, and these formats their own headers.
    let has_own_names = matches!(found.format, Format::Array | Format::Esri | Format::Pgm)
        || memchr::memmem::find(input.text.as_bytes(), b"[[").is_some();
    if let Some(body) = input.body.filter(|_| !has_own_names) {
        let named = body.named_numbers(input.text);
        let is_named =
            |line: &str| named.iter().any(|number| line.as_bytes().as_ptr_range().contains(&number.text.as_ptr()));
        found.notes.skipped.retain(|line| !is_named(line));
        found.notes.loose.extend(named);
    }
    Ok(Reading { alternatives, ..interpret(text, found, options)? })
}

/// Gives a meaning to all that a format has found in a slice of `text`.
fn interpret<'a>(text: &'a str, mut found: Found<'a>, options: &Options) -> Result<Reading, Refusal<'a>> {
    let mut legend = Settling::new(&options.legend);
    if let Some(ranks) = found.notes.ranks.take() {
        let doubt = Refusal::new(&found.notes.cells[..0], Cause::RoundedAlike);
        if legend.demand(Topic::Setting, "decimals", &[Meaning::Rounded, Meaning::Ranks], doubt)? == Meaning::Ranks {
            found.grid = Grid::new(found.grid.rows(), found.grid.cols(), ranks).unwrap_or(found.grid);
            found.notes.plain.retain(|note| !matches!(note, Note::Rounded { .. }));
        }
    }
    let distinct = symbols::interpret(&mut found, options, &mut legend)?;
    let Found { mut grid, format, mut notes, cases, .. } = found;
    notes.plain.extend(loose::apply(&notes.loose, &mut grid, options.layout, &mut legend)?);
    notes.plain.extend(options.layout.conversion(distinct.as_ref().unwrap_or(&grid)));
    let legend = legend.finish().map_err(|cause| Refusal::new(&text[..0], cause))?;
    Ok(Reading {
        grid,
        format,
        legend,
        notes: notes.locate(text),
        alternatives: Vec::new(),
        cases,
        case: 1,
        expected: None,
    })
}

/// The sample that holds a case, the case's number in it, and the cases in all samples if there are several.
fn pick_sample(text: &str, layout: Layout, case: u32) -> (Sample<'_>, u32, Option<u32>) {
    let (mut picked, mut samples, mut cases) = ((Sample::whole(text), case), 0, 0);
    samples::each(text, &mut |sample| {
        if cases < case {
            picked = (sample, case - cases);
        }
        let may_be_series = !layout.is_list() && !layout.is_graph() && sample.input.len() < text.len();
        let series = may_be_series.then(|| judge::count_cases(&Body::find(sample.input)?)).flatten();
        (samples, cases) = (samples + 1, cases + series.unwrap_or(1));
    });
    (picked.0, picked.1, (samples > 1).then_some(cases))
}
