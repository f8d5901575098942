//! Says what a problem's inputs look like, in a few lines that a student can read and edit.
//!
//! ```text
//! n in 2..100, m in 1..500
//! m lines of a in 1..n, b in 1..n, w in 1..9
//!   require no loops
//!   assume connected
//! ```
//!
//! One [`Shape`] reads, writes, validates, generates and shrinks. `docs/shapes.md` describes the language.

mod assumption;
mod columns;
mod expr;
mod generate;
mod grid_rules;
mod infer;
mod input;
mod parse;
mod random;
mod read;
mod regularities;
mod shrink;
#[cfg(test)]
mod tests;
mod tokens;
mod validate;

use std::ops::Range;

use assumption::Rule;
pub use assumption::{Assumption, AssumptionKind, Strength};
pub use columns::{Columns, Series};
pub use expr::Expr;
pub use generate::Size;
pub use input::Input;
pub use input::Misfit;
pub use random::{Random, hash};
pub use regularities::Candidate;
pub use shrink::Edit;
pub use tokens::{ShapeError, Wanted};
pub use validate::Survey;

/// Shapes to start from where none is inferred, by their ids.
pub const TEMPLATES: [(&str, &str); 7] = [
    ("maze", "R in 1..8, C in 1..8\nR lines of C characters in \".#SE\"\n  require one \"S\"\n  require one \"E\"\n"),
    ("table", "R in 1..8, C in 1..8\nR lines of C numbers in 0..9\n"),
    (
        "graph",
        "n in 2..8, m in 1..16\nm lines of a in 1..n, b in 1..n, w in 1..9\n  assume no loops\n  assume no repeats\n  \
         assume connected\n",
    ),
    ("tree", "n in 2..8\nn-1 lines of a in 1..n, b in 1..n\n  require connected\n"),
    ("operations", "n in 1..8, m in 1..16\nm lines of 1, a in 1..n, b in 1..n or 2, a in 1..n\n"),
    ("cases", "T in 1..3\nT times\n  n in 1..8\n  n numbers in 1..9\n"),
    ("function", "arguments\nlet R in 1..8, let C in 1..8\nR lines of C numbers in 0..1\n"),
];

/// A value from here up to [`LEAST_NUMBER`] is a word: this plus its place among the shape's words.
const FIRST_WORD: i64 = i64::MIN;
const LEAST_NUMBER: i64 = FIRST_WORD + (1 << 32);
/// The field that stands for each number of the right output.
const ANSWER: usize = 0;

/// What the inputs of a problem look like.
///
/// ```
/// use floodline_shape::Shape;
///
/// let shape = Shape::parse("n in 1..5\nn numbers in 0..9\n  assume distinct").unwrap();
/// assert!(shape.broken_by("3\n4 1 5").unwrap().is_empty());
/// assert_eq!(shape.broken_by("3\n1 4 1").unwrap()[0].text, "distinct");
/// assert_eq!(shape.broken_by("3\n4 1 15").unwrap_err().line, 2);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Shape {
    text: String,
    /// Whether an input is a function's arguments, as one JSON value a line.
    is_call: bool,
    /// The items that are in no block.
    top: Vec<usize>,
    items: Vec<Item>,
    fields: Vec<Field>,
    words: Vec<String>,
    assumptions: Vec<Assumption>,
}

/// A line of a shape that stands for some of the input.
#[derive(Clone, Debug, Default)]
pub struct Item {
    /// Its line in the shape's text, from 1.
    line: usize,
    /// How many lines or cases there are. With none, there is one line, or cases until `ending`.
    pub count: Option<Expr>,
    /// The fields of each form that a line may take.
    forms: Vec<Range<usize>>,
    /// The items of one case. An item with these has no forms.
    block: Vec<usize>,
    /// The line after the last case, if there is one.
    ending: String,
}

/// One value on a line, or a list of them.
#[derive(Clone, Debug, Default)]
pub struct Field {
    /// Empty for a list, and for a value that is given outright.
    pub name: String,
    /// Whether it is left out of the input, as the length of an array is.
    is_hidden: bool,
    /// A list's length.
    pub count: Option<Expr>,
    /// How a list is written.
    pub spelling: Spelling,
    /// The least and the greatest value of each range that it may be in.
    pub ranges: Vec<(Expr, Expr)>,
}

/// How a list is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spelling {
    /// With spaces between them.
    #[default]
    Numbers,
    /// In JSON these are strings, even if they are digits.
    Words,
    /// With no spaces between them.
    Characters,
}

impl Item {
    /// The places of the fields of its first form.
    #[must_use]
    pub fn fields(&self) -> Range<usize> {
        self.forms.first().cloned().unwrap_or_default()
    }
}

impl Field {
    fn allows(&self, value: i64, values: &[i64]) -> bool {
        self.ranges.iter().any(|(least, most)| (least.of(values)..=most.of(values)).contains(&value))
    }

    /// The size that this counts up to, as a vertex does to `n`.
    fn bound(&self) -> Option<usize> {
        self.ranges.last()?.1.last_field()
    }
}

impl Shape {
    /// As it was written.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether an input is a function's arguments.
    #[must_use]
    pub fn is_call(&self) -> bool {
        self.is_call
    }

    /// In the order of their lines.
    #[must_use]
    pub fn assumptions(&self) -> &[Assumption] {
        &self.assumptions
    }

    /// The text, with another strength for the assumption on this line.
    #[must_use]
    pub fn with_strength(&self, line: usize, strength: Strength) -> String {
        let old = self.assumptions.iter().find(|assumption| assumption.line == line);
        let mut text = String::new();
        for (index, written) in self.text.lines().enumerate() {
            match old.filter(|_| index + 1 == line) {
                Some(old) => text += &written.replacen(old.strength.keyword(), strength.keyword(), 1),
                None => text += written,
            }
            text.push('\n');
        }
        text
    }

    /// The assumptions that an input breaks, leaving out those that are ignored.
    ///
    /// # Errors
    /// When the input does not have this shape at all.
    pub fn broken_by(&self, input: &str) -> Result<Vec<&Assumption>, Misfit> {
        Ok(self.validate(&self.read(input)?)?.into_iter().map(|index| &self.assumptions[index]).collect())
    }

    /// A small input that keeps every assumption. `None` if none was found, as when they contradict each other.
    #[must_use]
    pub fn example(&self, seed: u32) -> Option<String> {
        let mut random = Random::new(seed);
        let sizes = [5, 6, 8, 12, 30, 100].into_iter();
        sizes.map(Size::UpTo).find_map(|size| self.generate(&mut random, size, None)).map(|input| self.write(&input))
    }

    /// The fields that hold the two ends of an edge: the first two in a row that count up to the same size.
    fn edge_fields(&self, item: usize) -> Option<(usize, usize)> {
        let Item { count: Some(_), forms, .. } = &self.items[item] else { return None };
        let [form] = &forms[..] else { return None };
        let is_end = |field: &Field| field.count.is_none() && field.ranges.len() == 1 && field.bound().is_some();
        let is_edge = |pair: &[Field]| pair.iter().all(is_end) && pair[0].ranges == pair[1].ranges;
        let first = form.start + self.fields[form.clone()].windows(2).position(is_edge)?;
        Some((first, first + 1))
    }

    /// The one field of an item whose lines are each just a list.
    fn list_field(&self, item: usize) -> Option<usize> {
        let [form] = &self.items[item].forms[..] else { return None };
        (form.len() == 1 && self.fields[form.start].count.is_some()).then_some(form.start)
    }

    /// Whether a field decides how much input there is, or how far others count.
    fn is_size(&self, field: usize) -> bool {
        self.is_side(field) || self.items.iter().any(|item| mentions(item.count.as_ref(), field))
    }

    /// Whether it is the side of a grid, the length of a list or a number of vertices.
    fn is_side(&self, field: usize) -> bool {
        let is_height = |item| self.list_field(item).is_some() && mentions(self.items[item].count.as_ref(), field);
        self.fields.iter().any(|other| mentions(other.count.as_ref(), field) || other.bound() == Some(field))
            || (0..self.items.len()).any(is_height)
    }
}

fn mentions(count: Option<&Expr>, field: usize) -> bool {
    count.is_some_and(|count| count.mentions(field))
}

fn number_of(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

/// A negative count is none.
fn count_of(number: i64) -> usize {
    usize::try_from(number.max(0)).unwrap_or(usize::MAX)
}
