//! What a program reads from stdin: for each case, the lines of the judge's shape.

use floodline_shape::{Field, Item, Series, Spelling};

use super::filling::{Filling, count};
use super::{Cases, Naming};
use crate::formats::fields::{Fields, Role};
use crate::formats::read::body::Body;
use crate::formats::read::error::{Cause, Refusal, offset};
use crate::formats::read::lines::{Lines, lines};
use crate::grid::narrow;

/// Adds the cases of one input, and gives the prose that was skipped round it.
pub(super) fn read<'a>(input: &'a str, fields: &Fields, cases: &mut Cases) -> Result<Vec<&'a str>, Refusal<'a>> {
    let nothing = if fields.is_graph() { Cause::NoGraph } else { Cause::NoGrid };
    let mut body = Body::find(input).ok_or(Refusal::new(lines(input).next().unwrap_or(input), nothing))?;
    if fields.has_words() {
        // A row of walls looks like a comment.
        body = Body::within(input, &input[offset(input, body.text)..]);
    }
    let mut reader = Reader { rest: lines(body.text), end: body.text.trim_ascii_end() };
    let series = fields.shape.series();
    let total = match series {
        Series::One => 1,
        Series::Counted => {
            let line = reader.line(Cause::CutOff)?;
            check_width(line, ["T"].into_iter())?;
            count(line.trim_ascii(), 1)?
        }
        Series::Ended => u32::MAX,
    };
    for number in 1..=total {
        // Nothing is in doubt when only the closing 0 is missing.
        let is_last = |line: &str| line.split_ascii_whitespace().all(|token| token == "0");
        let first = reader.rest.clone().next();
        if series == Series::Ended && first.is_none_or(is_last) {
            reader.rest.next();
            break;
        }
        let first = first.unwrap_or(reader.end);
        let mut filling = Filling::new(fields);
        for item in fields.shape.written_items() {
            if item.count.is_some() {
                cases.reserve(filling.size(), first)?;
            }
            reader.item(item, &mut filling)?;
        }
        cases.push(filling.grid(first)?, number, Naming::Nameless);
    }
    reader.rest.next().map_or(Ok(body.prose().collect()), |extra| Err(Refusal::new(extra, Cause::Leftover)))
}

struct Reader<'a> {
    rest: Lines<'a>,
    end: &'a str,
}

impl<'a> Reader<'a> {
    fn line(&mut self, missing: Cause) -> Result<&'a str, Refusal<'a>> {
        self.rest.next().ok_or(Refusal::after(self.end, missing))
    }

    fn item(&mut self, item: &Item, filling: &mut Filling) -> Result<(), Refusal<'a>> {
        let places = item.fields();
        let fields = &filling.fields.shape.fields()[places.clone()];
        let expected = item.count.as_ref().map_or(1, |count| filling.count(count));
        for found in 0..expected {
            let line = self.line(match filling.fields.roles[places.start] {
                _ if item.count.is_none() => Cause::CutOff,
                Role::From => Cause::EdgeCount { expected, found },
                _ => Cause::RowCount { expected, found },
            })?;
            if let Some(length) = &fields[0].count {
                let rows = (found == 0 && item.count.is_some()).then_some(expected);
                list(line.trim_ascii(), &fields[0], (rows, filling.count(length)), filling.fields)?
                    .try_for_each(|token| filling.take(places.start, token))?;
            } else {
                check_width(line, fields.iter().map(|field| field.name.as_str()))?;
                let mut tokens = places.clone().zip(line.split_ascii_whitespace());
                tokens.try_for_each(|(place, token)| filling.take(place, token))?;
            }
        }
        Ok(())
    }
}

/// The tokens of a line that has so many `cols`. The first line of a table is told its `rows` too.
fn list<'a>(
    line: &'a str,
    field: &Field,
    (rows, cols): (Option<u32>, u32),
    fields: &Fields,
) -> Result<Box<dyn Iterator<Item = &'a str> + 'a>, Refusal<'a>> {
    let is_spaced = field.spelling != Spelling::Characters;
    let words = narrow(line.split_ascii_whitespace().count());
    let characters = narrow(line.chars().count());
    let found = if is_spaced { words } else { characters };
    let cause = match found {
        _ if !is_spaced && words > 1 => Cause::Spacing { is_spaced },
        _ if found == cols && is_spaced => return Ok(Box::new(line.split_ascii_whitespace())),
        _ if found == cols => return Ok(Box::new(line.split_inclusive(|_| true))),
        1 if is_spaced && characters == cols => Cause::Spacing { is_spaced },
        _ if Some(found) == rows => Cause::SizeOrder {
            columns_first: fields.place(Role::Cols) < fields.place(Role::Rows),
            expected: cols,
            found,
        },
        _ => Cause::RowLength { expected: cols, found },
    };
    Err(Refusal::new(line, cause))
}

/// A line must have a word for each of these names.
fn check_width<'a, 'n>(line: &'a str, names: impl ExactSizeIterator<Item = &'n str>) -> Result<(), Refusal<'a>> {
    if line.split_ascii_whitespace().take(names.len() + 1).count() == names.len() {
        return Ok(());
    }
    Err(Refusal::new(line, Cause::LineForm { form: names.collect::<Vec<_>>().join(" ").to_ascii_uppercase() }))
}
