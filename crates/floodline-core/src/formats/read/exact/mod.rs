//! Reads an input that has a judge's own shape. It forgives what saving and copying do to a text, and guesses nothing.

mod call;
mod filling;
mod stdin;

use floodline_shape::Series;

use super::error::{Cause, ReadError, Refusal, line_of};
use super::samples::{self, Sample};
use super::{Note, decode, limits};
use crate::formats::fields::Fields;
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
    /// The output that the text gives for it, or else that of the sample which it is.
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
pub(crate) fn read_exact(bytes: &[u8], fields: &Fields) -> Result<Vec<Case>, ReadError> {
    limits::check_length(bytes.len())?;
    let text = decode::decode(bytes)?;
    limits::check_lines(&text)?;
    let (mut cases, mut outcome) = (Cases::default(), Ok(()));
    samples::each(&text, &mut |sample| {
        if outcome.is_ok() {
            outcome = cases.add_sample(&text, sample, fields);
        }
    });
    outcome.map(|()| cases.found).map_err(|refusal| refusal.locate(&text))
}

impl Cases {
    fn add_sample<'a>(&mut self, whole: &str, sample: Sample<'a>, fields: &Fields) -> Result<(), Refusal<'a>> {
        let (first, input) = (self.found.len(), samples::unquote(sample.input));
        let skipped = match fields.signature {
            None => stdin::read(input, fields, self)?,
            Some(signature) => call::read(input, signature.arguments, fields, self).map(|()| vec![])?,
        };
        let head = self.found.get_mut(first).ok_or(Refusal::new(&input[..0], Cause::NoGrid))?;
        head.notes.extend(skipped.into_iter().map(|at| Note::TextSkipped { line: line_of(whole, at) }));
        let mut lines: Vec<_> = sample.output_lines().collect();
        if fields.signature.is_none() && fields.shape.series() == Series::One && lines.len() > 1 {
            lines = vec![lines.join("\n")];
        }
        for (case, line) in self.found[first..].iter_mut().zip(lines) {
            case.expected = Some(line);
        }
        Ok(())
    }

    /// Claims room for a grid of this size, before anything is allocated for it.
    fn reserve<'a>(&mut self, (rows, cols): (u32, u32), at: &'a str) -> Result<(), Refusal<'a>> {
        if self.found.len() == MAX_CASES {
            return Err(Refusal::new(at, Cause::TooManyCases { limit: narrow(MAX_CASES) }));
        }
        let cells = Grid::cell_count(rows, cols).ok().filter(|cells| self.cells + cells <= Grid::MAX_CELLS);
        let cells = cells.ok_or(Refusal::new(at, Cause::too_many_cells()))?;
        self.cells += cells;
        Ok(())
    }

    fn push(&mut self, grid: Grid, number: u32, naming: Naming) {
        self.found.push(Case { grid, number, expected: None, is_sample: false, notes: Vec::new(), naming });
    }
}
