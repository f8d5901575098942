//! A graph with a row on each line: numbers between spaces, CSV, arrows, DIMACS, Matrix Market and Pajek.

use super::listing::{FROM_NAMES, Listing, Rows, TO_NAMES, WEIGHT_NAMES};
use crate::formats::read::array::tokens::{Kind, Tokens};
use crate::formats::read::error::Refusal;
use crate::formats::read::lines::{is_filler, span};
use crate::formats::read::loose::{Loose, START_NAMES};
use crate::formats::read::number::{is_value, natural};
use crate::formats::read::prose::{is_any, is_remark, is_word};

const JOINTS: [&str; 6] = ["<->", "-->", "->", "--", "→", "↔"];
const TWO_WAY_JOINTS: [&str; 3] = ["<->", "--", "↔"];
pub(super) const OPERATIONS: &[&str] = &["union", "find", "=", "?"];

/// The data on a line, and the comment after it.
fn without_comment(line: &str) -> (&str, &str) {
    let is_comment = |&at: &usize| line[..at].ends_with([' ', '\t']) || at == 0;
    let marks = memchr::memchr3_iter(b'#', b'%', b'/', line.as_bytes());
    let start = marks.filter(is_comment).find(|&at| !line[at..].starts_with('/') || line[at..].starts_with("//"));
    line.split_at(start.filter(|&at| line[..at].matches('"').count().is_multiple_of(2)).unwrap_or(line.len()))
}

/// What parts the cells of a line, unless it is spaces or punctuation that do.
fn delimiter(line: &str) -> Option<u8> {
    let bare = || line.split('"').step_by(2);
    let mark =
        [b'\t', b';', b'|', b','].into_iter().find(|&mark| bare().any(|part| part.as_bytes().contains(&mark)))?;
    let is_code = bare().any(|part| {
        part.contains(['>', '→', '{', '[', '=', '\''].as_slice())
            && !part.contains(|c: char| c.is_alphabetic() && mark != b',')
            || part.contains(": ")
    }) || line.trim_end_matches([' ', ';', ',']).ends_with(')');
    let has_spaced_numbers = |cell: &str| {
        cell.trim().split(' ').filter(|word| is_value(word)).count() > usize::from(mark != b',' || !line.contains(" -"))
            && cell.trim().contains(' ')
    };
    (!is_code && !bare().flat_map(|part| part.split(char::from(mark))).any(has_spaced_numbers)).then_some(mark)
}

struct Lines<'a> {
    listing: Listing<'a>,
    row: Vec<&'a str>,
    /// One for each delimiter, since making one is slow.
    readers: Vec<(u8, csv_core::Reader)>,
}

impl<'a> Lines<'a> {
    fn split_cells(&mut self, line: &'a str, mark: u8) {
        if !self.readers.iter().any(|reader| reader.0 == mark) {
            self.readers.push((mark, csv_core::ReaderBuilder::new().delimiter(mark).build()));
        }
        let Some((_, reader)) = self.readers.iter_mut().find(|reader| reader.0 == mark) else { return };
        reader.reset();
        let line = line.trim_matches(' ');
        let mut rest = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(line);
        let mut unquoted = vec![0; rest.len() + 1];
        loop {
            rest = rest.trim_start_matches(' ');
            let (outcome, length, _) = reader.read_field(rest.as_bytes(), &mut unquoted);
            let goes_on = length > 0 && outcome == csv_core::ReadFieldResult::Field { record_end: false };
            let cell = rest[..length - usize::from(goes_on)].trim_end_matches(' ');
            self.row.push(cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell));
            rest = &rest[length..];
            if !goes_on {
                return;
            }
        }
    }

    /// Splits at punctuation and arrows, and says whether an arrow runs both ways.
    fn split_words(&mut self, line: &'a str) -> bool {
        let mut tokens = Tokens::new(line);
        let (mut is_two_way, mut has_arrow, mut depth) = (false, false, 0);
        loop {
            let (token, next) = (tokens.next(), tokens.peek());
            match token.kind {
                Kind::End => return is_two_way,
                Kind::Open => depth += 1,
                Kind::Assign if self.row.is_empty() => self.row.push(token.text),
                Kind::Assign if self.row.len() == 1 && !self.row[0].contains('-') => self.listing.rows = Rows::Keyed,
                Kind::Comma if has_arrow && depth == 0 && self.listing.rows == Rows::Unknown => {
                    self.listing.rows = Rows::Arrows;
                }
                // The name of a call, as in `add_edge(1, 2)`.
                Kind::Word if self.row.is_empty() && next.text == "(" && !is_any(token.text, OPERATIONS) => {}
                // Of an edge's attributes, as in `1 2 {'weight': 4}`, only its weight is data.
                Kind::Word | Kind::Quoted
                    if next.kind == Kind::Assign && depth > 0 && self.listing.rows != Rows::Keyed =>
                {
                    let passed = if is_any(token.text, WEIGHT_NAMES) { 0 } else { 2 };
                    (0..passed).for_each(|_| _ = tokens.next());
                }
                Kind::Quoted => self.row.push(token.text),
                Kind::Word => {
                    let mut rest = token.text;
                    while let Some((at, joint)) =
                        JOINTS.iter().filter_map(|joint| Some((rest.find(joint)?, joint))).min_by_key(|it| it.0)
                    {
                        self.row.extend(Some(&rest[..at]).filter(|end| !end.is_empty()));
                        (is_two_way, has_arrow) = (is_two_way || TWO_WAY_JOINTS.contains(joint), true);
                        self.listing.is_directed |= !TWO_WAY_JOINTS.contains(joint);
                        rest = &rest[at + joint.len()..];
                    }
                    self.row.extend(Some(rest).filter(|end| !end.is_empty() && *end != "|"));
                    self.listing.is_weighted |= self.listing.rows == Rows::Keyed && next.text == "(";
                }
                _ => {}
            }
            self.listing.is_weighted |=
                self.listing.rows == Rows::Keyed && self.row.len() > 1 && depth > 0 && token.kind == Kind::Assign
                    || self.listing.rows == Rows::Keyed && token.text == "(";
        }
    }

    /// In `A - B 4` and `A-B 4` a dash joins the ends both ways. In a row of a matrix it is a cell.
    fn part_at_dash(&mut self) -> bool {
        let is_plain = |end: &str| !end.is_empty() && end.chars().all(char::is_alphanumeric);
        match self.row[..] {
            [from, "-", to] | [from, "-", to, _]
                if from.starts_with(char::is_alphabetic) && !is_value(from) && is_plain(to) =>
            {
                _ = self.row.remove(1);
            }
            [ends, ref weight @ ..] if weight.len() <= 1 && !is_value(ends) && weight.iter().all(|it| is_value(it)) => {
                let Some((from, to)) = ends.split_once('-').filter(|&(from, to)| is_plain(from) && is_plain(to)) else {
                    return false;
                };
                self.row.splice(..1, [from, to]);
            }
            _ => return false,
        }
        true
    }

    fn add(&mut self, line: &'a str, is_two_way: bool) -> Result<(), Refusal<'a>> {
        self.row.clear();
        let mut is_two_way = is_two_way;
        let mut words = line.split_ascii_whitespace();
        if line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
            self.row.extend(words);
        } else if words.clone().nth(1).is_some()
            && words.clone().skip(1).all(is_pair)
            && words.next().and_then(natural).is_some()
        {
            // A vertex, then `neighbour,weight` for each edge.
            self.split_words(line);
            (self.listing.rows, self.listing.is_weighted) = (Rows::Keyed, true);
        } else if let Some(mark) = delimiter(line) {
            self.split_cells(line, mark);
            is_two_way |= self.part_at_dash();
        } else {
            is_two_way |= self.split_words(line) || (!line.contains(['>', '→', '"']) && self.part_at_dash());
        }
        if self.row.iter().all(|cell| cell.is_empty()) { Ok(()) } else { self.listing.push(&self.row, is_two_way) }
    }
}

fn is_pair(word: &str) -> bool {
    word.split_once(',').is_some_and(|(vertex, weight)| natural(vertex).is_some() && natural(weight).is_some())
}

/// Notes what a title or a comment says of the edges' direction.
fn heed(listing: &mut Listing<'_>, words: &str) {
    for word in words.split(|c: char| !c.is_alphabetic()) {
        listing.is_undirected |= is_any(word, &["undirected", "symmetric", "sym", "무방향", "양방향"]);
        listing.is_directed |= is_any(word, &["directed", "digraph", "dag", "general", "방향", "유향", "단방향"]);
    }
}

pub(super) fn read<'a>(text: &'a str) -> Result<Listing<'a>, Refusal<'a>> {
    let mut lines = Lines { listing: Listing::default(), row: Vec::new(), readers: Vec::new() };
    let named = |name, text| Loose { name, ..Loose::bare(text) };
    let first_words = |line: &'a str| line.split_ascii_whitespace().take(5).collect::<Vec<_>>();
    let is_problem_line = |line| matches!(first_words(line)[..], ["p", kind, vertices, _] if is_word(kind) && natural(vertices).is_some());
    let is_dimacs = text.lines().take(200).any(is_problem_line);
    // Pajek's sections, each under a line that begins with a star.
    let (mut section, mut awaits_size) = ("", text.trim_ascii_start().starts_with("%%MatrixMarket matrix coordinate"));
    // Excel is told a CSV file's delimiter by a first line such as `sep=,`.
    let names_delimiter = |line: &str| line.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| rest.len() <= 1);
    for line in text.lines().filter(|line| !is_filler(line) && !names_delimiter(line)) {
        let (line, comment) = if is_dimacs && line.starts_with('c') { ("", line) } else { without_comment(line) };
        if lines.listing.len() == 0 {
            heed(&mut lines.listing, comment);
        }
        let is_plain = line.starts_with(|c: char| c.is_ascii_digit()) && !awaits_size && section.is_empty();
        if is_plain {
            lines.add(line, false)?;
            continue;
        }
        match first_words(line)[..] {
            [] => {}
            ["p", kind, vertices, edges] if is_dimacs => {
                lines.listing.loose.extend([named("vertices", vertices), named("edges", edges)]);
                lines.listing.is_undirected |= kind != "sp";
                lines.listing.is_directed |= kind == "sp";
            }
            [rows, cols, entries] if std::mem::take(&mut awaits_size) => {
                lines.listing.loose.extend([named("vertices", rows), named("vertices", cols), named("edges", entries)]);
                lines.listing.rows = Rows::Edges;
            }
            [star, ref count @ ..] if star.starts_with('*') && is_word(star) => {
                section = star;
                lines.listing.is_directed |= is_any(star, &["*arcs", "*arcslist"]);
                lines.listing.loose.extend(
                    count.first().filter(|_| is_any(star, &["*vertices"])).map(|count| named("vertices", count)),
                );
                lines.listing.rows =
                    if star.to_ascii_lowercase().ends_with("list") { Rows::Keyed } else { Rows::Edges };
            }
            [id, ..] if is_any(section, &["*vertices"]) => {
                let mut tokens = Tokens::new(line);
                tokens.next();
                lines.listing.declared.push((id, Some(tokens.next().text)));
            }
            ["a" | "e", first, ..] if is_dimacs => lines.add(span(text, first, line), false)?,
            [name, start] if name.strip_suffix(':').is_some_and(|name| name.len() > 1 && is_any(name, START_NAMES)) => {
                lines.listing.loose.push(named("start", start));
            }
            _ => match Loose::on_line(line).filter(|_| line.contains('=') && !line.contains('(')) {
                Some(numbers) => lines.listing.loose.extend(numbers),
                None => lines.add(line, section.to_ascii_lowercase().starts_with("*edges"))?,
            },
        }
    }
    let mut listing = lines.listing;
    if is_dimacs {
        listing.rows = Rows::Edges;
    } else if matches!(listing.rows, Rows::Unknown | Rows::Arrows) {
        take_words(&mut listing);
    }
    Ok(listing)
}

pub(super) fn names_the_ends(row: &[&str]) -> bool {
    [FROM_NAMES, TO_NAMES].iter().all(|names| row.iter().any(|cell| is_any(cell, names)))
}

/// Takes the titles, the header row and the remarks off the rows. A line that names a vertex is none of those.
fn take_words(listing: &mut Listing<'_>) {
    const MOST_LINES: usize = 8;
    let is_mentioned = |listing: &Listing<'_>, nth: usize| {
        let others =
            (0..listing.len()).filter(|&other| other != nth).flat_map(|other| listing.row(other).iter().take(2));
        others.into_iter().any(|name| !is_value(name) && listing.row(nth).iter().take(2).any(|own| own == name))
    };
    let is_prose = |listing: &Listing<'_>, nth: usize, body: &[&str]| {
        let row = listing.row(nth);
        let words = || row.iter().flat_map(|cell| cell.split(' '));
        let (count, numbers) =
            (words().filter(|word| is_word(word)).count(), words().filter(|word| is_value(word)).count());
        let is_numbered = body.iter().rev().take(2).all(|cell| is_value(cell)) && body.len() > 1;
        let is_sentence = count > 1
            && (words().any(|word| is_remark(word) || is_any(word, &["graph", "edges"]))
                || (numbers == 0 && row.len() > 1 && row.len() != body.len()));
        let starts_with_word = words().next().is_some_and(|word| is_word(word) && !is_any(word, OPERATIONS));
        starts_with_word && ((is_numbered && count >= numbers) || is_sentence) && !is_mentioned(listing, nth)
    };
    let is_header = |listing: &Listing<'_>, nth: usize| {
        let (row, next) = (listing.cells(nth), listing.cells(nth + 1));
        let is_over_numbers = row.len() == next.len() && next.iter().any(|cell| is_value(cell)) && row.len() > 1;
        let is_labelled = names_the_ends(row) && (row.iter().any(|cell| cell.len() > 1) || is_over_numbers);
        !row.iter().any(|cell| is_value(cell)) && (is_labelled || is_over_numbers) && !is_mentioned(listing, nth)
    };
    let header = (0..listing.len().min(MOST_LINES))
        .take_while(|&nth| !listing.row(nth).iter().all(|cell| is_value(cell)))
        .find(|&nth| is_header(listing, nth));
    for nth in 0..MOST_LINES.min(listing.len()) {
        let (row, body) = (listing.row(0).to_vec(), listing.row(listing.len() / 2));
        if Some(nth) == header {
            listing.header = listing.cells(0).to_vec();
        } else if (header > Some(nth)
            && row.iter().filter(|cell| is_value(cell)).count() <= 1
            && !is_mentioned(listing, 0))
            || is_prose(listing, 0, body)
        {
            for cell in &row {
                heed(listing, cell);
            }
            listing.skipped = listing.skipped.or(row.first().copied());
        } else {
            break;
        }
        listing.drop_first();
    }
    for _ in 0..MOST_LINES {
        let Some(last) =
            listing.len().checked_sub(1).filter(|&last| last > 0 && is_prose(listing, last, listing.row(last / 2)))
        else {
            break;
        };
        listing.skipped = listing.skipped.or(listing.row(last).first().copied());
        listing.drop_last();
    }
}
