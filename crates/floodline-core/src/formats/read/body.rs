//! Finds the lines that hold the data, between titles above and remarks below.

use super::error::offset;
use super::lines::{Lines, fields, is_filler, lines, span};
use super::loose::Loose;
use super::prose::{is_comment, is_prose};
use super::shape::{Edge, Shape};
use super::size::{Size, has_width};

/// The data lines of a text, and the prose round them.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    /// From the first data line to the last.
    pub text: &'a str,
    /// The first line of prose above `header`.
    pub title: Option<&'a str>,
    /// The line of prose just above `header`.
    pub upper_header: Option<&'a str>,
    /// The line of prose just above the data.
    pub header: Option<&'a str>,
    /// The first line of prose below the data.
    pub footer: Option<&'a str>,
}

impl<'a> Body<'a> {
    pub fn bare(text: &'a str) -> Self {
        Self { text, title: None, upper_header: None, header: None, footer: None }
    }

    /// The lines that are plainly data, and those round them that have the shape of their rows.
    pub fn find(text: &'a str) -> Option<Self> {
        let first = lines(text).find(|line| !is_prose(line))?;
        let last = lines(text).rfind(|line| !is_prose(line))?;
        Some(Self::within(text, with_odd_rows(text, span(text, first, last))))
    }

    /// The body that `data`, a slice of `whole`, makes.
    pub fn within(whole: &'a str, data: &'a str) -> Self {
        let (mut above, mut below) = around(whole, data);
        let header = above.next_back();
        let upper_header = above.clone().next_back();
        Self { text: data, title: above.next(), upper_header, header, footer: below.next() }
    }

    /// The first line of each piece of prose.
    pub fn prose(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        [self.title.or(self.header), self.footer].into_iter().flatten()
    }

    /// The numbers that lines such as `k = 2` give among the prose of `whole`.
    pub fn named_numbers(&self, whole: &'a str) -> Vec<Loose<'a>> {
        let (above, below) = around(whole, self.text);
        above.chain(below).filter(|line| !is_comment(line)).filter_map(Loose::on_line).take(8).flatten().collect()
    }

    pub fn first_line(&self) -> &'a str {
        lines(self.text).next().unwrap_or(self.text)
    }
}

/// The lines of `whole` above and below a slice of it.
fn around<'a>(whole: &'a str, part: &str) -> (Lines<'a>, Lines<'a>) {
    let start = offset(whole, part);
    (lines(&whole[..start]), lines(&whole[start + part.len()..]))
}

/// Widens `data` over the lines that read as prose, yet have the shape of its rows.
fn with_odd_rows<'a>(whole: &'a str, data: &'a str) -> &'a str {
    let (above, below) = around(whole, data);
    if above.clone().chain(below.clone()).next().is_none() {
        return data;
    }
    let (first, last) = (lines(data).next().unwrap_or(data), lines(data).next_back().unwrap_or(data));
    let mut rows = lines(data);
    let size = Size::take(&mut rows);
    let second = rows.clone().next();
    if let Some(size) = size.filter(|size| size.cols > 1 && second.is_none())
        && let Some(row) = below.clone().take_while(|row| has_width(row, size.cols)).last()
    {
        return span(whole, first, row);
    }
    // A size says where the grid begins, and one that is met says where it ends.
    let is_met = size.is_some_and(|size| rows.count() == size.rows as usize);
    let is_sized = is_met || (size.is_some() && second.is_some_and(|row| fields(row).count() > 2));
    let is_close = !data.split('\n').nth(1).is_some_and(is_filler);
    let outermost = |row: &'a str, edge: Edge, outwards: &mut dyn Iterator<Item = &'a str>| {
        let (shape, mut outermost, mut touches) = (Shape::of(row), row, true);
        for line in outwards {
            let (upper, lower) = if edge == Edge::Top { (line, outermost) } else { (outermost, line) };
            let is_set_apart = is_close && offset(whole, lower) > offset(whole, upper) + upper.len() + 1;
            touches = (touches && shape.fits(line, edge, is_set_apart)) || (!is_met && shape.is_held_by(line));
            outermost = if touches { line } else { outermost };
        }
        outermost
    };
    let first = if is_sized { first } else { outermost(first, Edge::Top, &mut above.rev()) };
    span(whole, first, outermost(last, Edge::Bottom, &mut below.clone()))
}
