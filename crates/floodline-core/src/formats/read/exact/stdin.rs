//! What a program reads from stdin: for each case, a size line and the lines under it.

use super::{Cases, Naming, count, grid, value, within};
use crate::formats::form::{Rows, Series, Sides, Symbols};
use crate::formats::read::body::Body;
use crate::formats::read::error::{Cause, Refusal};
use crate::formats::read::lines::{Lines, lines};
use crate::grid::narrow;

pub(super) struct Reader {
    pub series: Series,
    pub sides: Sides,
    pub rows: Rows,
    pub symbols: Symbols,
}

#[derive(Clone, Copy)]
struct Size {
    rows: u32,
    cols: u32,
    /// How many lines follow.
    lines: u32,
}

impl Reader {
    /// Adds the cases of one input, and gives the prose that was skipped round it.
    pub fn read<'a>(&self, input: &'a str, cases: &mut Cases) -> Result<Vec<&'a str>, Refusal<'a>> {
        let body = Body::find(input).ok_or(Refusal::new(lines(input).next().unwrap_or(input), Cause::NoGrid))?;
        let (mut rest, end) = (lines(body.text), body.text.trim_ascii_end());
        let total = match self.series {
            Series::One => 1,
            Series::Counted => count(numbers(rest.next().unwrap_or(end), "T")?[0], 1)?,
            Series::UntilZero => u32::MAX,
        };
        for number in 1..=total {
            let line = match rest.next() {
                // Nothing is in doubt when only the closing 0 is missing.
                None if self.series == Series::UntilZero => break,
                None => return Err(Refusal::after(end, Cause::CutOff)),
                Some(line) => line,
            };
            if self.series == Series::UntilZero && line.split_ascii_whitespace().all(|token| token == "0") {
                break;
            }
            let size = self.size(line)?;
            let values = self.values(size, cases.reserve(size.rows, size.cols, line)?, &mut rest, end)?;
            cases.push(grid(size.rows, size.cols, values, line)?, number, Naming::Nameless);
        }
        rest.next().map_or(Ok(body.prose().collect()), |extra| Err(Refusal::new(extra, Cause::Leftover)))
    }

    fn size<'a>(&self, line: &'a str) -> Result<Size, Refusal<'a>> {
        let sides = match self.sides {
            Sides::RowsFirst => "ROWS COLS",
            Sides::ColumnsFirst => "COLS ROWS",
            Sides::Square => "N",
        };
        let tokens = numbers(line, &format!("{sides}{}", if self.rows == Rows::Places { " K" } else { "" }))?;
        let first = count(tokens[0], 1)?;
        let (rows, cols) = match self.sides {
            Sides::RowsFirst => (first, count(tokens[1], 1)?),
            Sides::ColumnsFirst => (count(tokens[1], 1)?, first),
            Sides::Square => (first, first),
        };
        let lines = if self.rows == Rows::Places { count(tokens[tokens.len() - 1], 0)? } else { rows };
        Ok(Size { rows, cols, lines })
    }

    fn values<'a>(
        &self,
        size: Size,
        cells: usize,
        rest: &mut Lines<'a>,
        end: &'a str,
    ) -> Result<Vec<i32>, Refusal<'a>> {
        let mut values = vec![0; if self.rows == Rows::Places { cells } else { 0 }];
        for found in 0..size.lines {
            let too_few = || Refusal::after(end, Cause::RowCount { expected: size.lines, found });
            let line = rest.next().ok_or_else(too_few)?.trim_ascii();
            if self.rows == Rows::Places {
                let place = numbers(line, "COL ROW")?;
                let (col, row) = (within(place[0], 0, size.cols - 1)?, within(place[1], 0, size.rows - 1)?);
                values[(row * size.cols + col) as usize] = 1;
            } else {
                self.row(line, size, found == 0, &mut values)?;
            }
        }
        Ok(values)
    }

    fn row<'a>(&self, line: &'a str, size: Size, is_first: bool, values: &mut Vec<i32>) -> Result<(), Refusal<'a>> {
        let is_spaced = self.rows == Rows::Spaced;
        let (words, characters) = (narrow(line.split_ascii_whitespace().count()), narrow(line.chars().count()));
        let found = if is_spaced { words } else { characters };
        let cause = match found {
            _ if !is_spaced && words > 1 => Cause::Spacing { is_spaced },
            _ if found == size.cols => {
                let mut add = |token| value(token, self.symbols).map(|value| values.push(value));
                return if is_spaced {
                    line.split_ascii_whitespace().try_for_each(&mut add)
                } else {
                    line.split_inclusive(|_| true).try_for_each(&mut add)
                };
            }
            1 if is_spaced && characters == size.cols => Cause::Spacing { is_spaced },
            _ if is_first && found == size.rows => {
                Cause::SizeOrder { columns_first: self.sides == Sides::ColumnsFirst, expected: size.cols, found }
            }
            _ => Cause::RowLength { expected: size.cols, found },
        };
        Err(Refusal::new(line, cause))
    }
}

/// The words of a line, which must be as many as those of `pattern`.
fn numbers<'a>(line: &'a str, pattern: &str) -> Result<Vec<&'a str>, Refusal<'a>> {
    let wanted = pattern.split(' ').count();
    let tokens: Vec<_> = line.split_ascii_whitespace().take(wanted + 1).collect();
    if tokens.len() == wanted { Ok(tokens) } else { Err(Refusal::new(line, Cause::LineForm { form: pattern.into() })) }
}
