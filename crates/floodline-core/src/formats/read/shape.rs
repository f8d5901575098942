//! Whether a line has the shape of a row. Such a line is read, or refused at its place, but never skipped as prose.

use super::cells::Separator;
use super::digits;
use super::lines::fields;
use super::number::is_value;
use super::prose::{is_comment, is_mark, is_remark, is_sentence, is_word, resembles_data};

/// The side of the data on which a line stands. Labels belong at the top.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    Top,
    Bottom,
}

/// What a row that is plainly data looks like.
pub(super) struct Shape<'a> {
    row: &'a str,
    /// How many values it has.
    values: usize,
    /// Each separator that may part its cells, and how many that makes.
    splits: Vec<(Separator, usize)>,
    /// Which characters are its cells, if each is one.
    is_symbol: Option<fn(char) -> bool>,
}

fn is_maze_symbol(c: char) -> bool {
    "#. SsGgEe".contains(c)
}

fn filled(separator: Separator, line: &str) -> impl Iterator<Item = &str> + Clone {
    separator.split(line).filter(|cell| !cell.is_empty())
}

/// For each piece of a line, whether it is a value.
fn value_flags(line: &str) -> impl Iterator<Item = bool> {
    fields(line).map(|field| is_value(field.trim_matches(['[', ']', '(', ')', '{', '}', '\'', '`'])))
}

impl<'a> Shape<'a> {
    pub fn of(row: &'a str) -> Self {
        let parts = |&separator: &Separator| match separator {
            Separator::Space => filled(separator, row).skip(1).all(|cell| cell.len() == 1 || is_value(cell)),
            _ => row.contains(char::from(separator as u8)),
        };
        let splits = Separator::ALL.into_iter().filter(parts).map(|each| (each, filled(each, row).count()));
        let is_symbol: Option<fn(char) -> bool> = if digits::is_row(row) {
            Some(|c| c.is_ascii_digit() || c == '#')
        } else if row.chars().all(|c| is_maze_symbol(c) || "|+-".contains(c)) {
            Some(|c| is_maze_symbol(c) && c != ' ')
        } else {
            None
        };
        Self { row, values: value_flags(row).filter(|&is| is).count(), splits: splits.collect(), is_symbol }
    }

    /// Whether a line next to the data is a row with odd cells. `is_set_apart` says that an empty line parts them.
    pub fn fits(&self, line: &str, edge: Edge, is_set_apart: bool) -> bool {
        // "#AB.#" begins as a comment does.
        let is_drawn = self.is_symbol.is_some() && (line.ends_with('#') || !line.contains(' '));
        if is_drawn && line.starts_with('#') && line.len() == self.row.len() && self.has_symbols(line, edge) {
            return true;
        }
        if is_comment(line) || (is_set_apart && is_sentence(line)) {
            return false;
        }
        // What follows a row's values is a remark on them. Fewer may be a size, with its own remark.
        let leading = value_flags(line).take_while(|&is| is).count();
        let is_remarked = match (edge, self.values) {
            (Edge::Top, 0 | 1) => leading > 0 && !fields(line).nth(1).is_some_and(is_word),
            (Edge::Top, values) => leading >= values,
            (Edge::Bottom, values) => leading >= values.clamp(1, 2),
        };
        is_remarked
            || self.splits.iter().any(|&(separator, width)| has_cells(line, separator, width, edge))
            || (self.is_symbol.is_some() && self.has_symbols(line, edge))
    }

    /// Whether a line, wherever it stands, holds a whole row among its words.
    pub fn is_held_by(&self, line: &str) -> bool {
        /// Fewer values in a run are common in prose.
        const SHORTEST: usize = 3;
        if is_comment(line) {
            return false;
        }
        if let Some(is_symbol) = self.is_symbol.filter(|_| !is_sentence(line) || self.row.trim_ascii().len() > 8) {
            let width = self.row.trim_ascii().len();
            if width >= SHORTEST && line.split(|c| !is_symbol(c)).any(|run| run.len() == width && run != "...") {
                return true;
            }
        }
        let mut run = 0;
        self.values >= SHORTEST
            && value_flags(line).chain([false]).any(|is_value| {
                let is_whole = !is_value && run == self.values;
                run = if is_value { run + 1 } else { 0 };
                is_whole
            })
    }

    /// Whether a line is as wide as a row of digits or of a maze, and is not words.
    fn has_symbols(&self, line: &str, edge: Edge) -> bool {
        let (width, row) = (line.trim_ascii_end().chars().count(), self.row.trim_ascii_end());
        let has_words = line.split(' ').any(|token| {
            is_word(token) && token.chars().any(|c| !c.is_ascii() || "aeiu".contains(c.to_ascii_lowercase()))
        });
        let is_as_wide = width == row.len() || line.chars().count() == self.row.len();
        // "Aooo*" is drawn, though it could be a word.
        let has_only_marks = line.chars().all(|c| !c.is_alphanumeric() || "ABEGOSXox".contains(c));
        if has_words && !has_only_marks {
            let is_drawn = |start: &str| start.contains('#') && start.chars().all(is_maze_symbol);
            return line.get(..row.len()).is_some_and(is_drawn)
                || (is_as_wide && edge == Edge::Bottom && !is_sentence(line) && !line.trim_ascii().contains(' '));
        }
        // The rows of a maze may have lost the open cells at their ends.
        is_as_wide || (!digits::is_row(row) && line.contains(char::is_alphabetic) && !line.contains(char::is_numeric))
    }
}

/// Whether a line falls into as many cells as a row, and is neither a sentence nor a header.
fn has_cells(line: &str, separator: Separator, width: usize, edge: Edge) -> bool {
    let cells = filled(separator, line);
    let count = cells.clone().count();
    // A header may begin with "#".
    let labels = cells.clone().skip(usize::from(edge == Edge::Top && cells.clone().next() == Some("#")));
    let has_value = labels.clone().any(|cell| is_value(cell) || cell == ".");
    let is_spaced = separator == Separator::Space;
    if count != width {
        let has_empty_cells = separator.split(line).count() == width;
        let is_near = has_empty_cells || (count > 2 && count + 1 >= width);
        let has_no_words = count > 1 && cells.clone().all(|cell| is_value(cell) || is_mark(cell));
        return (has_no_words && (has_value || count + 1 >= width))
            || (!is_spaced && is_near && has_value && !is_sentence(line));
    }
    // "Lake Lake 9" begins as a sentence does, but no title says a word twice.
    let repeats = || count > 1 && cells.clone().nth(1) == cells.clone().next();
    let is_words = if has_value && (edge == Edge::Bottom || repeats()) { is_remark(line) } else { is_sentence(line) };
    if is_words && (is_spaced || cells.clone().any(|cell| cell.contains(':') || cell.matches(' ').count() > 1)) {
        return false;
    }
    has_value
        || match edge {
            Edge::Top => !could_be_labels(&labels.collect::<Vec<_>>()),
            Edge::Bottom => !is_spaced || (!cells.clone().any(is_word) && (count > 1 || is_mark(line.trim_ascii()))),
        }
}

/// Labels are not all marks such as `?` and `x`, and do not repeat a capital, as `W L W` does.
fn could_be_labels(cells: &[&str]) -> bool {
    let is_capital = |cell: &&str| cell.len() == 1 && cell.as_bytes()[0].is_ascii_uppercase();
    let repeats = || (1..cells.len().min(27)).any(|at| cells[..at].contains(&cells[at]));
    match cells {
        [only] => !matches!(*only, "?" | "-"),
        _ => {
            !(cells.iter().all(|cell| is_mark(cell) || resembles_data(cell))
                || (cells.iter().all(is_capital) && repeats()))
        }
    }
}
