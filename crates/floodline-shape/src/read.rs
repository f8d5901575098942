//! Reads an input's text into the fields of a shape. Ranges and assumptions are left to `validate`.

use std::ops::Range;

use super::expr::Expr;
use super::input::{Cell, Input, Misfit, Part, Row};
use super::{Shape, Spelling, count_of, number_of};

/// The value of a hidden field until the input shows what it is.
const UNKNOWN: i64 = i64::MAX;
/// Lines and cases that have no tokens use up no input, so their number needs a bound of its own.
const MOST_EMPTY_PARTS: usize = 1 << 20;

/// A line that is not blank, or an innermost array.
pub(crate) struct Line<'a> {
    pub number: usize,
    pub tokens: Vec<&'a str>,
}

/// One of a function's arguments.
pub(crate) struct Argument<'a> {
    pub number: usize,
    pub span: Range<usize>,
    /// How deeply its arrays are nested.
    pub depth: usize,
    pub has_strings: bool,
    pub rows: Vec<Line<'a>>,
}

pub(crate) fn lines(text: &str) -> Vec<Line<'_>> {
    let line = |(index, line)| Line { number: index + 1, tokens: str::split_whitespace(line).collect() };
    text.trim_start_matches('\u{feff}').lines().enumerate().map(line).filter(|line| !line.tokens.is_empty()).collect()
}

/// Takes JSON values with anything between them, and so a statement's `n = 2, edges = [[0,1]]` too.
pub(crate) fn arguments(text: &str) -> Vec<Argument<'_>> {
    let mut arguments: Vec<Argument> = Vec::new();
    let mut number = 1;
    let mut depth = 0_usize;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let is_token = first == '"' || first == '-' || first.is_alphanumeric();
        let length = match first {
            '"' => rest[1..].find('"').map_or(rest.len(), |end| end + 2),
            _ if is_token => rest.find(|c: char| c.is_whitespace() || ",[]=:".contains(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        rest = after;
        number += usize::from(first == '\n');
        let end = text.len() - rest.len();
        if let Some(argument) = arguments.last_mut().filter(|_| depth > 0) {
            argument.span.end = end;
        }
        depth -= usize::from(first == ']').min(depth);
        if (first != '[' && !is_token) || rest.trim_start().starts_with(['=', ':']) {
            continue;
        }
        if depth == 0 {
            arguments.push(Argument { number, span: end - length..end, depth, has_strings: false, rows: Vec::new() });
        }
        let Some(argument) = arguments.last_mut() else { continue };
        depth += usize::from(first == '[');
        argument.depth = argument.depth.max(depth);
        argument.has_strings |= first == '"';
        if (first == '[' && depth == 2) || (is_token && argument.rows.is_empty()) {
            argument.rows.push(Line { number, tokens: Vec::new() });
        }
        if let Some(row) = argument.rows.last_mut().filter(|_| is_token) {
            row.tokens.push(token.trim_matches('"'));
        }
    }
    arguments
}

struct Reader<'a> {
    shape: &'a Shape,
    /// What is left, the next last.
    lines: Vec<Line<'a>>,
    arguments: Vec<Argument<'a>>,
    /// The number of the line after the last.
    end: usize,
    values: Vec<i64>,
    empty_parts: usize,
}

impl Shape {
    /// An input that a user gave, as programs expect it: with plain line ends, no spaces before them and one at the
    /// end, or with each argument on a line of its own.
    #[must_use]
    pub fn tidied(input: &str, is_call: bool) -> String {
        let input = input.trim_start_matches(['\u{feff}', '\r', '\n']).trim_end();
        if is_call {
            let one_line = |argument: &Argument| input[argument.span.clone()].replace(['\r', '\n'], "") + "\n";
            arguments(input).iter().map(one_line).collect()
        } else {
            input.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
        }
    }

    /// The values in a text, whether or not they are within their ranges.
    ///
    /// # Errors
    /// When its lines are not those of the shape.
    pub fn read(&self, text: &str) -> Result<Input, Misfit> {
        let mut reader = Reader {
            shape: self,
            lines: if self.is_call { Vec::new() } else { lines(text) },
            arguments: if self.is_call { arguments(text) } else { Vec::new() },
            end: text.trim_end().lines().count() + 1,
            values: vec![0; self.fields.len()],
            empty_parts: 0,
        };
        reader.lines.reverse();
        reader.arguments.reverse();
        let parts = reader.block(&self.top)?;
        if reader.lines.is_empty() && reader.arguments.is_empty() {
            Ok(Input(parts))
        } else {
            Err(Misfit { line: reader.line_number(), shape_line: None })
        }
    }
}

impl Reader<'_> {
    fn line_number(&self) -> usize {
        self.lines.last().map(|line| line.number).or(self.arguments.last().map(|it| it.number)).unwrap_or(self.end)
    }

    fn misfit(&self, item: usize) -> Misfit {
        Misfit { line: self.line_number(), shape_line: Some(self.shape.items[item].line) }
    }

    fn block(&mut self, items: &[usize]) -> Result<Vec<Part>, Misfit> {
        let mut parts = Vec::new();
        for &item in items {
            let mut part = Part { item, line: self.line_number(), ..Part::default() };
            if self.shape.items[item].block.is_empty() {
                part.rows = self.rows(item).ok_or_else(|| self.misfit(item))?;
            } else {
                part.cases = self.cases(item)?;
            }
            parts.push(part);
        }
        for row in parts.iter_mut().flat_map(|part| &mut part.rows) {
            self.reveal(row);
        }
        Ok(parts)
    }

    fn reveal(&self, row: &mut Row) {
        for cell in row.iter_mut().filter(|cell| cell.value == UNKNOWN) {
            cell.value = self.values[cell.field];
        }
    }

    fn cases(&mut self, index: usize) -> Result<Vec<Vec<Part>>, Misfit> {
        let item = &self.shape.items[index];
        let count = item.count.as_ref().map(|count| count_of(count.of(&self.values)));
        let mut cases = Vec::new();
        loop {
            let is_ending = |line: &mut Line| line.tokens.iter().copied().eq(item.ending.split_whitespace());
            let has_ended = match count {
                Some(count) => cases.len() == count,
                None if item.ending.is_empty() => self.lines.is_empty(),
                None => self.lines.pop_if(is_ending).is_some(),
            };
            if has_ended {
                return Ok(cases);
            }
            let left = self.lines.len();
            cases.push(self.block(&item.block)?);
            self.count_if_empty(left).ok_or_else(|| self.misfit(index))?;
        }
    }

    fn count_if_empty(&mut self, lines_before: usize) -> Option<()> {
        self.empty_parts += usize::from(self.lines.len() == lines_before);
        (self.empty_parts < MOST_EMPTY_PARTS).then_some(())
    }

    /// The value of a count. If that names a hidden field that is still unknown, `seen` decides the field.
    fn settle(&mut self, count: &Expr, seen: i64) -> i64 {
        let is_unknown = |&field: &usize| self.values[field] == UNKNOWN && count.mentions(field);
        if let Some(field) = (0..self.values.len()).find(is_unknown) {
            self.values[field] = 0;
            self.values[field] = seen.saturating_sub(count.of(&self.values));
        }
        count.of(&self.values)
    }

    fn rows(&mut self, index: usize) -> Option<Vec<Row>> {
        let item = &self.shape.items[index];
        let is_argument = self.shape.is_call && !self.shape.is_unwritten(index);
        if is_argument {
            let Argument { number, rows, .. } = self.arguments.pop()?;
            self.lines = if item.count.is_some() && !self.shape.is_array(index) {
                rows.iter().flat_map(|row| &row.tokens).map(|token| Line { number, tokens: vec![token] }).collect()
            } else {
                rows
            };
            self.lines.reverse();
        }
        let count = item.count.as_ref().map_or(1, |count| self.settle(count, number_of(self.lines.len())));
        let mut rows = Vec::new();
        for _ in 0..count {
            let left = self.lines.len();
            let line = self.lines.pop();
            let tokens = line.as_ref().map_or(&[][..], |line| &line.tokens);
            let row = item.forms.iter().find_map(|form| self.row(form.clone(), tokens, item.forms.len() > 1));
            let is_taken = row.as_ref().is_some_and(|&(_, taken)| taken == tokens.len());
            if !is_taken {
                self.lines.extend(line);
            }
            // A line with nothing on it is not among the lines.
            rows.push(row.filter(|&(_, taken)| is_taken || taken == 0)?.0);
            self.count_if_empty(left)?;
        }
        (!is_argument || self.lines.is_empty()).then_some(rows)
    }

    /// Gives how many tokens it took too. Among several forms, a line has the one whose first field fits.
    fn row(&mut self, form: Range<usize>, tokens: &[&str], has_rivals: bool) -> Option<(Row, usize)> {
        let shape = self.shape;
        let mut row = Vec::new();
        let mut rest = tokens;
        for index in form.clone() {
            let field = &shape.fields[index];
            let mut push = |token: &str| shape.value_of(token).map(|value| row.push(Cell { field: index, value }));
            match &field.count {
                _ if field.is_hidden => row.push(Cell { field: index, value: UNKNOWN }),
                Some(count) if field.spelling == Spelling::Characters => {
                    let length = rest.first().map_or(0, |token| token.chars().count());
                    if self.settle(count, number_of(length)) > 0 || rest.first() == Some(&"") {
                        rest.split_off_first()?.matches(|_| true).try_for_each(push)?;
                    }
                }
                Some(count) => {
                    let count = self.settle(count, number_of(rest.len()) - number_of(form.end - index - 1));
                    rest.split_off(..count_of(count))?.iter().copied().try_for_each(push)?;
                }
                None => push(rest.split_off_first()?)?,
            }
            if let Some(cell) = row.last().filter(|_| field.count.is_none()) {
                self.values[index] = cell.value;
                if field.name.is_empty() {
                    self.settle(&field.ranges[0].0, cell.value);
                }
                if has_rivals && index == form.start && !field.allows(cell.value, &self.values) {
                    return None;
                }
            }
        }
        self.reveal(&mut row);
        (!has_rivals || rest.is_empty()).then_some((row, tokens.len() - rest.len()))
    }
}
