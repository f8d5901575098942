//! An account of the samples' lines: which numbers count which tables, and what is repeated.

use super::super::input::whole_number;
use super::super::read::Line;
use super::super::{count_of, number_of};

const MOST_OPERATIONS: usize = 5;

/// `times` × the size + `plus`. A size is a place among the values of the single lines so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Count {
    pub size: Option<usize>,
    pub times: i64,
    pub plus: i64,
    /// A size that multiplies it all, as the floors of a building do the rows of one floor.
    pub floors: Option<usize>,
}

impl Count {
    pub fn of_size(size: usize) -> Self {
        Self { size: Some(size), times: 1, plus: 0, floors: None }
    }

    pub fn constant(count: usize) -> Self {
        Self { size: None, times: 0, plus: number_of(count), floors: None }
    }

    pub fn of(self, sizes: &[i64]) -> Option<usize> {
        let floors = self.floors.map_or(Some(1), |floors| Some(sizes[floors]).filter(|&it| it > 0))?;
        let size = self.size.map_or(0, |size| sizes[size]).checked_mul(floors)?;
        size.checked_mul(self.times)?.checked_add(self.plus).filter(|&count| count >= 0 && size >= 0).map(count_of)
    }

    pub fn cost(self) -> usize {
        match (self.size, self.times, self.plus) {
            (None, ..) => 14,
            _ if self.floors.is_some() => 2,
            (_, 1, 0) => 0,
            (_, 1, -1) => 3,
            _ => 14,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// So many values, each with its own meaning.
    Fixed(usize),
    List(Count),
    Characters(Count),
    /// So many values, then a count, and then a list that is so many times as long as that.
    Counted(usize, i64),
    /// A list that ends with this number.
    Ended(i64),
    /// The first value says how many follow.
    Operations,
    /// An argument that is just this size. It takes no line.
    Size(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Step {
    /// With none, it is a single line.
    pub rows: Option<Count>,
    pub form: Form,
    /// Whether its values are JSON strings.
    pub is_quoted: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Repeat {
    Times(Count),
    /// The end of the input, if it is empty.
    Until(String),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Outline {
    pub steps: Vec<Step>,
    /// From which step on the rest is repeated, and how often.
    pub cases: Option<(usize, Repeat)>,
    /// Whether the first line is made up, to hold a function's sizes.
    pub is_call: bool,
}

/// The lines that a step took, in one case of one sample.
pub(super) struct Use<'a> {
    pub step: usize,
    pub lines: &'a [Line<'a>],
    pub sizes: Vec<i64>,
    pub follows_blank: bool,
}

/// How far one sample has been read.
#[derive(Clone, Default)]
pub(super) struct Cursor {
    pub at: usize,
    pub sizes: Vec<i64>,
}

impl Step {
    pub fn new(rows: Option<Count>, form: Form) -> Self {
        Self { rows, form, is_quoted: false }
    }

    /// The counts of its lines and of their values.
    pub fn counts(self) -> [Option<Count>; 2] {
        [self.rows, if let Form::List(count) | Form::Characters(count) = self.form { Some(count) } else { None }]
    }

    /// Whether these lines give any ground for taking them this way.
    pub fn is_founded(self, lines: &[&Line]) -> bool {
        let is_ragged = lines.iter().any(|line| line.tokens.len() != lines[0].tokens.len());
        match self.form {
            Form::Characters(_) => lines.iter().any(|line| line.tokens[0].chars().count() > 1),
            Form::Counted(..) => is_ragged || (self.rows.is_none() && lines.iter().any(|line| line.tokens.len() > 3)),
            Form::Ended(_) => is_ragged || (self.rows.is_none() && lines.iter().any(|line| line.tokens.len() > 3)),
            Form::Operations => {
                let mut operations: Vec<&Line> = Vec::new();
                for line in lines {
                    match operations.iter().find(|it| it.tokens[0] == line.tokens[0]) {
                        Some(earlier) if earlier.tokens.len() != line.tokens.len() => return false,
                        Some(_) => {}
                        None => operations.push(line),
                    }
                }
                is_ragged && self.rows.is_some() && operations.len() <= MOST_OPERATIONS.min(lines.len() - 1)
            }
            _ => !lines.is_empty(),
        }
    }

    pub fn take<'a>(self, lines: &'a [Line<'a>], cursor: &mut Cursor) -> Option<&'a [Line<'a>]> {
        let [rows, width] = self.counts().map(|count| count.map_or(Some(1), |count| count.of(&cursor.sizes)));
        let width = width?;
        let rows = if width == 0 || matches!(self.form, Form::Size(_)) { 0 } else { rows? };
        let taken = lines.get(cursor.at..)?.get(..rows)?;
        let fits = |Line { tokens, .. }: &Line| match self.form {
            Form::Fixed(width) => tokens.len() == width,
            Form::List(_) => tokens.len() == width,
            Form::Characters(_) => tokens.len() == 1 && tokens[0].chars().count() == width,
            Form::Counted(before, times) => {
                let count = tokens.get(before).and_then(|token| whole_number(token)?.checked_mul(times));
                count == Some(number_of(tokens.len()) - number_of(before + 1))
            }
            Form::Ended(ending) => {
                tokens.iter().position(|it| whole_number(it) == Some(ending)) == Some(tokens.len() - 1)
            }
            Form::Operations | Form::Size(_) => {
                taken.iter().find(|line| line.tokens[0] == tokens[0]).is_some_and(|it| it.tokens.len() == tokens.len())
            }
        };
        taken.iter().all(fits).then_some(())?;
        if let (None, Form::Fixed(_)) = (self.rows, self.form) {
            cursor.sizes.extend(taken[0].tokens.iter().map(|token| whole_number(token).unwrap_or(-1)));
        }
        cursor.at += rows;
        Some(taken)
    }
}

impl Outline {
    /// `None` unless it accounts for every line of every sample.
    pub fn uses<'a>(&self, samples: &'a [Vec<Line<'a>>]) -> Option<Vec<Use<'a>>> {
        let mut uses = Vec::new();
        for lines in samples {
            let mut take = |steps: std::ops::Range<usize>, cursor: &mut Cursor| {
                for step in steps {
                    let before = cursor.at.checked_sub(1).map_or(0, |at| lines[at].number);
                    let follows_blank = before > 0 && lines.get(cursor.at).is_some_and(|it| it.number > before + 1);
                    let lines = self.steps[step].take(lines, cursor)?;
                    uses.push(Use { step, lines, sizes: cursor.sizes.clone(), follows_blank });
                }
                Some(())
            };
            let mut cursor = Cursor::default();
            let first = self.cases.as_ref().map_or(self.steps.len(), |cases| cases.0);
            take(0..first, &mut cursor)?;
            let mut end = lines.len();
            if let Some((_, repeat)) = &self.cases {
                end -= usize::from(matches!(repeat, Repeat::Until(ending) if !ending.is_empty()));
                let outer_sizes = cursor.sizes.len();
                let mut cases = 0;
                while cursor.at < end && cases < end {
                    take(first..self.steps.len(), &mut cursor)?;
                    cursor.sizes.truncate(outer_sizes);
                    cases += 1;
                }
                if matches!(repeat, Repeat::Times(count) if count.of(&cursor.sizes) != Some(cases)) {
                    return None;
                }
            }
            (cursor.at == end).then_some(())?;
        }
        Some(uses)
    }

    pub fn counts(&self) -> Vec<Count> {
        let cases = if let Some((_, Repeat::Times(count))) = self.cases { Some(count) } else { None };
        self.steps.iter().flat_map(|step| step.counts()).chain([cases]).flatten().collect()
    }
}
