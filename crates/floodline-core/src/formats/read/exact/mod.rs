//! Reads a judge's own [`Form`]. It forgives what saving and copying do to a text, and guesses nothing.

mod call;
mod stdin;

use super::error::{Cause, ReadError, Refusal, line_of, shorten};
use super::samples::{self, Sample};
use super::{Note, decode, limits};
use crate::formats::form::{Form, Frame, Symbols};
use crate::grid::{Grid, narrow};

const MAX_CASES: usize = 100_000;

/// One case of a judge's input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The grid as the judge's problem sees it.
    pub grid: Grid,
    /// Its number in its input, from 1. A text may hold several inputs, as a statement's samples do.
    pub number: u32,
    /// The line of output that the text gives for it, or else that of the sample which it is.
    pub expected: Option<String>,
    /// Whether its input is one of the judge's own samples.
    pub is_sample: bool,
    /// What was skipped on the way to it.
    pub notes: Vec<Note>,
    pub(crate) naming: Naming,
}

/// What a text calls a function's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    Nameless,
    Own,
    Other,
}

/// The cases so far. Together they have no more cells than one grid may.
#[derive(Default)]
struct Cases {
    found: Vec<Case>,
    cells: usize,
}

/// Every case of every input in a text.
pub(crate) fn read_exact(bytes: &[u8], form: &Form) -> Result<Vec<Case>, ReadError> {
    limits::check_length(bytes.len())?;
    let text = decode::decode(bytes)?;
    limits::check_lines(&text)?;
    let (mut cases, mut outcome) = (Cases::default(), Ok(()));
    samples::each(&text, &mut |sample| {
        if outcome.is_ok() {
            outcome = cases.add_sample(&text, sample, form);
        }
    });
    outcome.map(|()| cases.found).map_err(|refusal| refusal.locate(&text))
}

impl Cases {
    fn add_sample<'a>(&mut self, whole: &str, sample: Sample<'a>, form: &Form) -> Result<(), Refusal<'a>> {
        let (first, input) = (self.found.len(), samples::unquote(sample.input));
        let skipped = match form.frame {
            Frame::Stdin(series, sides, rows) => {
                stdin::Reader { series, sides, rows, symbols: form.symbols }.read(input, self)?
            }
            Frame::Call(signature) => call::read(input, signature.arguments, form.symbols, self).map(|()| vec![])?,
        };
        let head = self.found.get_mut(first).ok_or(Refusal::new(&input[..0], Cause::NoGrid))?;
        head.notes.extend(skipped.into_iter().map(|at| Note::TextSkipped { line: line_of(whole, at) }));
        for (case, line) in self.found[first..].iter_mut().zip(sample.output_lines()) {
            case.expected = Some(line);
        }
        Ok(())
    }

    /// Claims room for a grid of this size, before anything is allocated for it.
    fn reserve<'a>(&mut self, rows: u32, cols: u32, at: &'a str) -> Result<usize, Refusal<'a>> {
        if self.found.len() == MAX_CASES {
            return Err(Refusal::new(at, Cause::TooManyCases { limit: narrow(MAX_CASES) }));
        }
        let cells = Grid::cell_count(rows, cols).ok().filter(|cells| self.cells + cells <= Grid::MAX_CELLS);
        let cells = cells.ok_or(Refusal::new(at, Cause::too_many_cells()))?;
        self.cells += cells;
        Ok(cells)
    }

    fn push(&mut self, grid: Grid, number: u32, naming: Naming) {
        self.found.push(Case { grid, number, expected: None, is_sample: false, notes: Vec::new(), naming });
    }
}

fn whole(token: &str) -> Result<i32, Refusal<'_>> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    token.parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        PosOverflow | NegOverflow => Refusal::new(token, Cause::OutOfRange),
        _ if token.contains("...") || token.contains('…') => Refusal::new(token, Cause::Elided),
        _ => Refusal::new(token, Cause::NotWhole { text: shorten(token) }),
    })
}

fn within(token: &str, lowest: u32, highest: u32) -> Result<u32, Refusal<'_>> {
    let number = u32::try_from(whole(token)?).ok().filter(|number| (lowest..=highest).contains(number));
    number.ok_or_else(|| not_allowed(token, format!("{lowest}…{highest}")))
}

/// A number of rows, of columns or of anything else that a grid bounds.
fn count(token: &str, lowest: u32) -> Result<u32, Refusal<'_>> {
    within(token, lowest, narrow(Grid::MAX_CELLS))
}

/// What the grid holds for a cell that is written so.
fn value(token: &str, symbols: Symbols) -> Result<i32, Refusal<'_>> {
    symbols.held(whole(token)?).ok_or_else(|| match symbols.0 {
        [] => Refusal::new(token, Cause::OutOfRange),
        pairs => not_allowed(token, pairs.iter().map(|pair| pair.0.to_string()).collect::<Vec<_>>().join(", ")),
    })
}

fn not_allowed(token: &str, allowed: String) -> Refusal<'_> {
    Refusal::new(token, Cause::NotAllowed { text: shorten(token).into(), allowed: allowed.into() })
}

fn grid(rows: u32, cols: u32, values: Vec<i32>, at: &str) -> Result<Grid, Refusal<'_>> {
    Grid::new(rows, cols, values).map_err(|_| Refusal::new(at, Cause::NoGrid))
}
