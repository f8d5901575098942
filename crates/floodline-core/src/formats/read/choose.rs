//! Tries the formats in order of precedence: the first that fits is taken, and the others are offered.

use super::error::{Cause, Refusal};
use super::judge::Size;
use super::lines::{Body, lines};
use super::sheet::{Notes, Sheet};
use super::table::{self, Labels, Rules, Separator};
use super::{Format, Layout, Note, array, esri, judge, list, pgm, symbols};
use crate::grid::Grid;

/// How strongly a reading that succeeds claims the input.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Confidence {
    /// No other reading is worth offering.
    Certain,
    Likely,
    /// Offered, but taken only if nothing else fits.
    Possible,
    /// Taken only when it is forced.
    OnRequest,
}

/// One reading of an input.
pub(super) struct Found<'a> {
    pub grid: Grid,
    pub format: Format,
    pub notes: Notes<'a>,
    pub cases: u32,
    pub confidence: Confidence,
}

impl<'a> Found<'a> {
    fn new(sheet: Sheet<'a>, format: Format) -> Result<Self, Refusal<'a>> {
        let (grid, notes) = sheet.into_grid()?;
        Ok(Self { grid, format, notes, cases: 1, confidence: Confidence::Likely })
    }
}

/// The text of one sample, and what is wanted from it.
pub(super) struct Input<'a> {
    pub text: &'a str,
    pub layout: Layout,
    pub case: u32,
    body: Option<Body<'a>>,
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str, layout: Layout, case: u32) -> Self {
        Self { text, layout, case, body: Body::find(text) }
    }

    pub fn body(&self) -> Result<Body<'a>, Refusal<'a>> {
        self.body.ok_or_else(|| self.no_grid())
    }

    fn no_grid(&self) -> Refusal<'a> {
        Refusal::new(lines(self.text).next().unwrap_or(&self.text[..0]), Cause::NoGrid)
    }

    /// The reading to take, and the formats that give another grid.
    pub fn choose(&self, forced: Option<Format>) -> Result<(Found<'a>, Vec<Format>), Refusal<'a>> {
        let (mut readings, refusal) = self.detect();
        let taken = match forced {
            Some(format) => self.force(format).map_err(|refusal| match refusal.cause {
                Cause::NoGrid => Refusal { cause: Cause::WrongFormat { format }, ..self.no_grid() },
                _ => refusal,
            })?,
            None if readings.is_empty() => return Err(refusal.unwrap_or_else(|| self.no_grid())),
            None => {
                readings.remove(readings.iter().position(|found| found.confidence != Confidence::Possible).unwrap_or(0))
            }
        };
        let suspects = taken.notes.suspects.iter().filter_map(|&format| self.force(format).ok());
        let mut alternatives = Vec::new();
        for other in readings.into_iter().chain(suspects).filter(|other| other.cases >= self.case) {
            if other.grid != taken.grid && other.format != taken.format && !alternatives.contains(&other.format) {
                alternatives.push(other.format);
            }
        }
        Ok((taken, alternatives))
    }

    /// The readings that fit, and the refusal of the first that recognised the input but failed.
    fn detect(&self) -> (Vec<Found<'a>>, Option<Refusal<'a>>) {
        let headed = [(Format::Esri, esri::is_esri(self.text)), (Format::Pgm, pgm::is_plain(self.text))];
        let order = match headed.iter().find(|(_, has_header)| *has_header) {
            Some((format, _)) => std::slice::from_ref(format),
            None => &[
                Format::CellList,
                Format::BareCellList,
                Format::Array,
                Format::Judge,
                Format::Maze,
                Format::Digits,
                Format::SpaceSeparated,
            ],
        };
        let (mut readings, mut first_fault) = (Vec::new(), None);
        for &format in order {
            match self.recognise(format) {
                Ok(found) if found.confidence == Confidence::OnRequest => {}
                Ok(found) => {
                    let is_certain = found.confidence == Confidence::Certain;
                    readings.push(found);
                    if is_certain {
                        break;
                    }
                }
                Err(Refusal { cause: Cause::NoGrid, .. }) => {}
                Err(refusal) => {
                    // Once a format knows the input for its own, a later one that fits would be a misreading.
                    let is_final = match format {
                        Format::CellList => refusal.is_limit() || matches!(refusal.cause, Cause::Outside { .. }),
                        Format::Maze => false,
                        _ => true,
                    };
                    first_fault.get_or_insert(refusal);
                    if is_final {
                        break;
                    }
                }
            }
        }
        (readings, first_fault)
    }

    /// Reads the input in a format, if it looks like one. [`Format::SpaceSeparated`] stands for any table.
    fn recognise(&self, format: Format) -> Result<Found<'a>, Refusal<'a>> {
        let looks_right = match format {
            Format::BareCellList if self.layout != Layout::Heights => {
                return list::bare(self, false).map_err(Refusal::dismiss);
            }
            Format::CellList => return list::sized(self, self.layout != Layout::Heights),
            Format::SpaceSeparated => return self.table(Rules::DETECT),
            Format::BareCellList => false,
            Format::Maze => symbols::is_maze(self.body()?.text),
            Format::Digits => {
                let mut rows = lines(self.body()?.text).map(str::trim_ascii);
                let first = self.body()?.first_line().trim_ascii();
                let is_block = || rows.clone().nth(1).is_some() && rows.clone().all(|row| row.len() == first.len());
                let has_only_digits = || rows.clone().all(|row| !row.contains(['.', '-', ',', ' ']));
                symbols::is_digit_row(first)
                    && ((is_block() && has_only_digits()) || rows.any(symbols::is_unlike_a_number))
            }
            _ => true,
        };
        if looks_right { self.force(format) } else { Err(self.no_grid()) }
    }

    fn force(&self, format: Format) -> Result<Found<'a>, Refusal<'a>> {
        let rules = match format {
            Format::CellList => return list::sized(self, true),
            Format::BareCellList => return list::bare(self, true),
            Format::Array => return self.array(),
            Format::Esri => return Found::new(esri::read(self.text)?, format),
            Format::Pgm => {
                let grid = pgm::plain(self.text)?;
                return Ok(Found { grid, format, notes: Notes::default(), cases: 1, confidence: Confidence::Certain });
            }
            Format::Judge => {
                let (sheet, cases) = judge::read(&self.body()?, self.case)?;
                return Ok(Found { cases, ..Found::new(sheet, format)? });
            }
            Format::Maze | Format::Digits => {
                let body = self.body()?;
                let mut sheet =
                    if format == Format::Maze { symbols::maze(body.text) } else { symbols::digits(body.text) }?;
                sheet.notes.skipped.extend(body.prose());
                let confidence = if format == Format::Maze { Confidence::Certain } else { Confidence::Likely };
                return Ok(Found { confidence, ..Found::new(sheet, format)? });
            }
            Format::DecimalComma => Rules { comma_is_decimal: true, ..Rules::DETECT },
            Format::HeaderRow => Rules { labels: Labels::Header, ..Rules::DETECT },
            Format::RowNames => Rules { labels: Labels::HeaderAndNames, ..Rules::DETECT },
            _ => Rules { separator: Separator::ALL.into_iter().find(|each| each.format() == format), ..Rules::DETECT },
        };
        Ok(Found { format, ..self.table(rules)? })
    }

    fn array(&self) -> Result<Found<'a>, Refusal<'a>> {
        let array::Array { mut sheet, size, cases } = array::read(self.text, self.case, false)?;
        if let Some(size) = size.filter(|size| (size.rows, size.cols) != (sheet.rows, sheet.cols)) {
            if sheet.rows == 1 && size.cells().is_ok_and(|cells| cells == sheet.len()) {
                (sheet.rows, sheet.cols) = (size.rows, size.cols);
            } else {
                sheet.notes.plain.push(Note::Reshaped { rows: sheet.rows, cols: sheet.cols });
            }
        }
        Ok(Found { cases, confidence: Confidence::Certain, ..Found::new(sheet, Format::Array)? })
    }

    fn table(&self, rules: Rules) -> Result<Found<'a>, Refusal<'a>> {
        let body = self.body()?;
        let (mut sheet, format) = table::read(&body, rules)?;
        let half_fits = |size: Size<'_>| size.cols == sheet.cols || size.rows == sheet.rows - 1;
        if sheet.rows > 1 && sheet.cols == 1 {
            sheet.notes.plain.push(Note::OneColumn);
        } else if sheet.rows > 1 && Size::take(&mut lines(body.text)).is_some_and(half_fits) {
            sheet.notes.plain.push(Note::NoSizeLine);
        }
        Found::new(sheet, format)
    }
}
