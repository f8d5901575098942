//! Tries the formats in order of precedence: the first that fits is taken, and the others are offered.

use super::body::Body;
use super::cells::Separator;
use super::error::{Cause, Refusal};
use super::input::{Confidence, Found, Input};
use super::legend::Proposal;
use super::lines::{fields, lines};
use super::loose::Loose;
use super::number::natural;
use super::sheet::Sheet;
use super::size::Size;
use super::table::{self, Labels, Rules};
use super::{Format, Note, array, digits, esri, foreign, judge, letters, list, maze, moving_ai, pgm, points};

impl<'a> Input<'a> {
    /// The reading to take, and the formats that give another grid.
    pub fn choose(&self, forced: Option<Format>) -> Result<(Found<'a>, Vec<Format>), Refusal<'a>> {
        let (mut readings, refusal) = self.detect();
        let taken = match forced {
            Some(format) => self.force(format).map_err(|refusal| match refusal.cause {
                Cause::NoGrid => Refusal { cause: Cause::WrongFormat { format }, ..self.no_grid() },
                _ => refusal,
            })?,
            None if readings.is_empty() => {
                let mut refusal = refusal.unwrap_or_else(|| self.no_grid());
                // Walls may be drawn in a digit, with spaces for the corridors.
                let may_be_drawn = self.layout.is_map() && !self.is_drawn && self.text.contains("   ");
                refusal.choices.extend(may_be_drawn.then(|| Proposal::format(Format::Maze)));
                return Err(foreign::explain(self.text).filter(|_| !refusal.is_limit()).unwrap_or(refusal));
            }
            None => {
                let likeliest = readings.iter().position(|found| found.confidence != Confidence::Possible);
                let mut taken = readings.remove(likeliest.unwrap_or(0));
                taken.notes.question.take().map_or(Ok(taken), Err)?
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
        if let Some(refusal) = foreign::headed(self.text) {
            return (Vec::new(), Some(refusal));
        }
        let headed = [
            (Format::Esri, esri::is_esri(self.text)),
            (Format::Pgm, pgm::is_plain(self.text)),
            (Format::MovingAi, moving_ai::is_map(self.text)),
            (Format::Letters, letters::find(self.text, false).is_some()),
        ];
        let order = match headed.iter().find(|(_, has_header)| *has_header) {
            Some((format, _)) => std::slice::from_ref(format),
            None => &[
                Format::CellList,
                Format::BareCellList,
                Format::Array,
                Format::Judge,
                Format::Maze,
                Format::Digits,
                Format::Points,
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
            // The `(0, 1)` that names a drawing's start is no array.
            Format::CellList | Format::Array if self.is_drawn => false,
            Format::BareCellList if self.layout.is_list() => {
                return list::bare(self, false).map_err(Refusal::dismiss);
            }
            Format::CellList => return list::sized(self, self.layout.is_list()),
            Format::SpaceSeparated => return self.table(Rules::DETECT),
            Format::BareCellList => false,
            Format::Maze => self.is_drawn,
            Format::Digits => digits::is_block(self.body()?.text),
            _ => true,
        };
        if looks_right { self.force(format) } else { Err(self.no_grid()) }
    }

    fn force(&self, format: Format) -> Result<Found<'a>, Refusal<'a>> {
        let rules = match format {
            Format::CellList => return list::sized(self, true),
            Format::BareCellList => return list::bare(self, true),
            Format::Array => return self.array(),
            Format::EdgeList | Format::BareEdgeList | Format::AdjacencyMatrix | Format::NeighbourLists => {
                return Err(self.no_grid());
            }
            Format::Esri => return Found::new(esri::read(self.text)?, format),
            Format::MovingAi => return Found::new(moving_ai::read(self.text)?, format),
            Format::Letters => {
                let body = letters::find(self.text, true).ok_or_else(|| self.no_grid())?;
                return letters::read(&body);
            }
            Format::Points => {
                let (sheet, is_plain) = points::read(&self.body()?)?;
                let confidence = if is_plain { Confidence::Likely } else { Confidence::Possible };
                return Ok(Found { confidence, ..Found::new(sheet, format)? });
            }
            Format::Pgm => return Ok(Found::certain(pgm::plain(self.text)?, format, self.text)),
            Format::Judge => {
                let (sheet, cases) = judge::read(&self.body()?, self.case, self.is_drawn, self.layout)?;
                return Ok(Found { cases, ..Found::new(sheet, format)? });
            }
            Format::Maze | Format::Digits => {
                let body = self.body()?;
                let (rows, loose) =
                    if format == Format::Maze { maze::without_numbers(body.text) } else { (body.text, Vec::new()) };
                let mut sheet = if format == Format::Maze { maze::read(rows) } else { digits::read(rows) }?;
                sheet.notes.loose = loose;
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
            } else if (size.cols, size.rows) == (sheet.rows, sheet.cols) {
                sheet.notes.plain.push(Note::Reshaped { rows: sheet.rows, cols: sheet.cols });
            } else {
                sheet.notes.loose.insert(0, Loose { name: "size", ..Loose::bare(size.at) });
            }
        }
        Ok(Found { cases, confidence: Confidence::Certain, ..Found::new(sheet, Format::Array)? })
    }

    fn table(&self, rules: Rules) -> Result<Found<'a>, Refusal<'a>> {
        let body = self.body()?;
        let (mut sheet, format) = table::read(&body, rules)?;
        if sheet.rows > 1 && sheet.cols == 1 {
            sheet.notes.plain.push(Note::OneColumn);
        } else if rules.labels == Labels::Detect {
            doubt_first_row(&body, &mut sheet, format);
        }
        Found::new(sheet, format)
    }
}

/// Notes, offers or asks, as far as a table's first row looks like a size that does not quite fit.
fn doubt_first_row<'a>(body: &Body<'a>, sheet: &mut Sheet<'a>, format: Format) {
    let (found, notes) = (sheet.rows - 1, &mut sheet.notes);
    // Any title of two words passes for a header over numbers between spaces.
    let has_header = notes.plain.contains(&Note::HeaderSkipped) && format != Format::SpaceSeparated;
    let is_labelled = has_header || notes.plain.contains(&Note::RowNamesSkipped) || format == Format::Markdown;
    let Some(size) = Size::take(&mut lines(body.text)) else {
        // Many judges put a third number after the size.
        let sides = fields(body.first_line()).take(2).map(natural);
        if !is_labelled && sheet.cols == 3 && found > 2 && sides.eq([Some(found), Some(3)]) {
            notes.suspects.push(Format::HeaderRow);
        }
        return;
    };
    let largest_below = lines(body.text).skip(1).take(1).flat_map(fields).filter_map(natural).max().unwrap_or(0);
    let least_side = size.rows.min(size.cols);
    // Rows cut off after a size leave a table of two columns, whose first row is unlike the rest.
    let is_unlike = found == 0 || size.rows == size.cols || least_side / 10 > largest_below;
    if found <= 1 && least_side > 2 && is_unlike && format == Format::SpaceSeparated && !size.is_square {
        notes.question = Some(Refusal::new(size.at, Cause::SizeAlone).offering(vec![Proposal::format(format)]));
    }
    if found == 0 {
        return;
    }
    if size.cols == sheet.cols || size.rows == found || (size.rows, size.cols) == (sheet.cols, found) {
        notes.plain.push(Note::NoSizeLine);
    }
    if size.cols == sheet.cols && size.rows.abs_diff(found) == 1 && !is_labelled {
        let doubt = Refusal::new(size.at, Cause::SizeOrRow { expected: size.rows, found });
        notes.question = Some(doubt.offering([Format::HeaderRow, format].map(Proposal::format).into()));
        notes.suspects.push(Format::HeaderRow);
    }
}
