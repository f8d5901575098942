//! The shortest account of the samples' lines, found by a depth-first search with a bound on its cost.
//!
//! The search follows the first case of every sample at once, and tries each outline so far on the whole of them.

use super::super::input::whole_number;
use super::super::read::Line;
use super::super::{count_of, number_of};

const MOST_COST: usize = 150;
const MOST_STEPS_BEFORE_CASES: usize = 3;
const MOST_STEPS: usize = 12;
const MOST_NUMBERS_ON_A_LINE: usize = 9;
const MOST_OUTLINES: usize = 40_000;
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

    fn constant(count: usize) -> Self {
        Self { size: None, times: 0, plus: number_of(count), floors: None }
    }

    fn of(self, sizes: &[i64]) -> Option<usize> {
        let floors = self.floors.map_or(Some(1), |floors| Some(sizes[floors]).filter(|&it| it > 0))?;
        let size = self.size.map_or(0, |size| sizes[size]).checked_mul(floors)?;
        size.checked_mul(self.times)?.checked_add(self.plus).filter(|&count| count >= 0 && size >= 0).map(count_of)
    }

    fn cost(self) -> usize {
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
struct Cursor {
    at: usize,
    sizes: Vec<i64>,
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
    fn is_founded(self, lines: &[&Line]) -> bool {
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

    fn take<'a>(self, lines: &'a [Line<'a>], cursor: &mut Cursor) -> Option<&'a [Line<'a>]> {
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

struct Search<'a> {
    samples: &'a [Vec<Line<'a>>],
    outline: Outline,
    best: Option<Outline>,
    best_cost: usize,
    outlines_left: usize,
}

pub(super) fn shortest<'a>(samples: &'a [Vec<Line<'a>>]) -> Option<Outline> {
    if samples.is_empty() || samples.iter().any(Vec::is_empty) {
        return None;
    }
    let outline = Outline::default();
    let mut search = Search { samples, outline, best: None, best_cost: 0, outlines_left: MOST_OUTLINES };
    // A low bound first, so that the search is not used up among long outlines before it meets a short one.
    while search.best.is_none() && search.best_cost < MOST_COST {
        search.best_cost += 15;
        search.extend(&vec![Cursor::default(); samples.len()], 0);
    }
    search.best
}

/// Whether the lines could be edges between as many vertices as some size says: no loops, and no end past it.
fn are_edges(lines: &[Line], sizes: &[i64]) -> bool {
    let is_edge = |line: &Line, size: i64| match line.tokens[..] {
        [from, to, ..] => {
            from != to && [from, to].iter().all(|end| whole_number(end).is_some_and(|it| (0..=size).contains(&it)))
        }
        _ => false,
    };
    let is_flag = |token: &&str| ["0", "1"].contains(token);
    (lines.len() < 3 || !lines.iter().flat_map(|line| &line.tokens).all(is_flag))
        && sizes.iter().any(|&size| lines.iter().all(|line| is_edge(line, size)))
}

fn sizes_in(steps: &[Step]) -> usize {
    steps.iter().map(|step| if let (None, Form::Fixed(width)) = (step.rows, step.form) { width } else { 0 }).sum()
}

impl<'a> Search<'a> {
    fn extend(&mut self, cursors: &[Cursor], cost: usize) {
        if cost >= self.best_cost || self.outlines_left == 0 {
            return;
        }
        self.outlines_left -= 1;
        if let Some(uses) = self.outline.uses(self.samples) {
            if let Some(total) = self.cost_of_uses(&uses).map(|more| cost + more).filter(|&it| it < self.best_cost) {
                self.best_cost = total;
                self.best = Some(self.outline.clone());
            }
            return;
        }
        if self.outline.steps.len() == MOST_STEPS {
            return;
        }
        for step in self.next_steps(cursors) {
            let cost = cost + self.cost_of(step);
            if cost >= self.best_cost {
                continue;
            }
            let mut moved = cursors.to_vec();
            let taken = self.samples.iter().zip(&mut moved).map(|(lines, cursor)| step.take(lines, cursor));

            if let Some(taken) = taken.collect::<Option<Vec<_>>>()
                && taken.iter().any(|lines| !lines.is_empty())
                && step.is_founded(&taken.into_iter().flatten().collect::<Vec<_>>())
            {
                self.outline.steps.push(step);
                self.extend(&moved, cost);
                self.outline.steps.pop();
            }
        }
        if self.outline.cases.is_none() && self.outline.steps.len() <= MOST_STEPS_BEFORE_CASES {
            for (repeat, more) in self.repeats(cursors) {
                self.outline.cases = Some((self.outline.steps.len(), repeat));
                self.extend(cursors, cost + more);
            }
            self.outline.cases = None;
        }
    }

    fn counts(cursors: &[Cursor]) -> Vec<Count> {
        let variants = |size| {
            [(1, 0), (1, -1), (1, -2), (1, 1), (2, 0)].map(|(times, plus)| Count {
                times,
                plus,
                ..Count::of_size(size)
            })
        };
        (0..cursors[0].sizes.len()).flat_map(variants).collect()
    }

    fn repeats(&self, cursors: &[Cursor]) -> Vec<(Repeat, usize)> {
        let mut repeats: Vec<_> =
            Self::counts(cursors).into_iter().map(|it| (Repeat::Times(it), 8 + it.cost())).collect();
        if self.outline.steps.is_empty() {
            let last = |lines: &'a Vec<Line<'a>>| &lines[lines.len() - 1].tokens;
            let ending = last(&self.samples[0]);
            let is_ending = |token: &&str| whole_number(token).is_none_or(|number| number <= 0);
            // It stands where a case's first line would.
            let is_short = ending.len() <= self.samples[0][0].tokens.len();
            if is_short && ending.iter().all(is_ending) && self.samples.iter().all(|lines| last(lines) == ending) {
                // The last row of a maze is a word too.
                let is_number = whole_number(ending[0]).is_some();
                repeats.push((Repeat::Until(ending.join(" ")), if is_number { 8 } else { 24 }));
            }
            repeats.push((Repeat::Until(String::new()), 30));
        }
        repeats
    }

    /// Tables come first, since they get furthest and so give the search its bound soonest.
    fn next_steps(&self, cursors: &[Cursor]) -> Vec<Step> {
        let counts = Self::counts(cursors);
        let rests = self.samples.iter().zip(cursors).map(|(lines, cursor)| &lines[cursor.at..]);
        let mut row_counts: Vec<_> = counts.iter().copied().map(Some).collect();
        let mut forms: Vec<_> = counts.iter().flat_map(|&it| [Form::Characters(it), Form::List(it)]).collect();
        let mut squares = Vec::new();
        for rest in rests {
            let Some(Line { tokens, .. }) = rest.first() else { continue };
            let length = tokens[0].chars().count();
            if tokens.len() <= MOST_NUMBERS_ON_A_LINE && !forms.contains(&Form::Fixed(tokens.len())) {
                forms.push(Form::Fixed(tokens.len()));
            }
            // A board of a size that the statement fixes.
            let is_alike = |line: &&Line| {
                line.tokens.len() == tokens.len() && (tokens.len() > 1 || line.tokens[0].len() == length)
            };
            let rows = rest.iter().take_while(is_alike).count();
            if tokens.len() == 1 && length.min(rows) >= 3 {
                squares.push(Step::new(Some(Count::constant(rows)), Form::Characters(Count::constant(length))));
            } else if (3..=rows).contains(&tokens.len()) {
                squares.push(Step::new(Some(Count::constant(tokens.len())), Form::List(Count::constant(tokens.len()))));
            }
        }
        forms.extend([0, 1, 2].into_iter().flat_map(|before| [Form::Counted(before, 1), Form::Counted(before, 2)]));
        forms.extend([Form::Ended(-1), Form::Ended(0), Form::Operations]);
        let places = || self.samples.iter().zip(cursors);
        forms.retain(|&form| {
            places().any(|(lines, cursor)| {
                Step::new(None, form).take(lines, &mut cursor.clone()).is_some_and(|it| !it.is_empty())
            })
        });
        row_counts.retain(|count| {
            places().all(|(lines, cursor)| {
                count.and_then(|it| it.of(&cursor.sizes)).is_some_and(|it| it <= lines.len() - cursor.at)
            })
        });
        row_counts.push(None);
        let steps = row_counts.into_iter().flat_map(|rows| forms.iter().map(move |&form| Step::new(rows, form)));
        steps.chain(squares.into_iter().take(1)).chain(Self::buildings(cursors)).collect()
    }

    /// Grids that lie one under another, after their three sizes in either order.
    fn buildings(cursors: &[Cursor]) -> Vec<Step> {
        let Some(first) = cursors[0].sizes.len().checked_sub(3) else { return Vec::new() };
        let forms = |(columns, floors)| {
            let rows = Count { floors: Some(floors), ..Count::of_size(first + 1) };
            [Form::List, Form::Characters].map(|form| Step::new(Some(rows), form(Count::of_size(columns))))
        };
        [(first, first + 2), (first + 2, first)].into_iter().flat_map(forms).collect()
    }

    /// Whether a count is the lone number on the line just before.
    fn is_announced(&self, count: Count) -> bool {
        let steps = &self.outline.steps;
        steps.last().is_some_and(|last| last.rows.is_none() && last.form == Form::Fixed(1))
            && count == Count::of_size(sizes_in(steps) - 1)
    }

    fn cost_of(&self, step: Step) -> usize {
        let used = self.outline.counts();
        let reuse = |count: &Count| match self.outline.cases {
            _ if count.size.is_none() => 0,
            // How many cases there are says nothing about any one of them.
            Some((_, Repeat::Times(cases))) if cases.size == count.size => 30,
            _ => 5 * usize::from(used.iter().any(|it| it.size == count.size)),
        };
        let counts: usize = step.counts().iter().flatten().map(|count| count.cost() + reuse(count)).sum();
        let form = match (step.rows, step.form) {
            (None, Form::Fixed(width)) => 6 + 4 * width,
            (None, Form::List(_)) => 10,
            (None, Form::Characters(_)) => 9,
            // Where two sizes are equal, edges are counted by the later one, and a grid's rows by the earlier.
            (Some(rows), Form::Fixed(width)) if rows == Count::of_size(self.first_size_of_case()) => {
                13 + 2 * width.min(4)
            }
            (Some(rows), Form::Fixed(_)) => 12 - usize::from(self.is_announced(rows)),
            (Some(rows), Form::List(columns) | Form::Characters(columns)) => {
                let is_next = rows.size.map(|size| size + 1) == columns.size;
                let order = if is_next { 0 } else { 1 + usize::from(rows.size != columns.size) };
                order + if matches!(step.form, Form::List(_)) { 14 } else { 10 }
            }
            (_, Form::Operations) => 44,
            _ => 20,
        };
        counts + form
    }

    fn first_size_of_case(&self) -> usize {
        sizes_in(&self.outline.steps[..self.outline.cases.as_ref().map_or(0, |cases| cases.0)])
    }

    /// What only the whole of the samples tells. `None` if they give no ground for some part of the outline.
    fn cost_of_uses(&self, all_uses: &[Use]) -> Option<usize> {
        self.outline.steps.get(self.outline.cases.as_ref().map_or(0, |cases| cases.0))?;
        // One line that is repeated so many times is a table.
        if matches!(self.outline.cases, Some((first, Repeat::Times(_))) if self.outline.steps[first..].len() == 1 && self.outline.steps[first].rows.is_none())
        {
            return None;
        }
        // A symmetric table is no accident.
        let is_symmetric = |Use { lines, step, .. }: &Use| {
            let is_mirrored = |(row, line): (usize, &Line)| {
                line.tokens.len() == lines.len()
                    && lines.iter().zip(&line.tokens).all(|(other, token)| other.tokens.get(row) == Some(token))
            };
            matches!(self.outline.steps[*step].form, Form::List(_))
                && lines.len() >= 3
                && lines.iter().enumerate().all(is_mirrored)
        };
        let mut cost = if all_uses.iter().any(is_symmetric) { 0 } else { 8 };
        for (index, step) in self.outline.steps.iter().enumerate() {
            let uses = || all_uses.iter().filter(|it| it.step == index);
            let lines: Vec<_> = uses().flat_map(|it| it.lines).collect();
            let width = lines.first()?.tokens.len();
            let is_repeated_once =
                self.outline.cases.as_ref().is_some_and(|it| it.0 == index) && uses().count() == self.samples.len();
            if !step.is_founded(&lines)
                || (is_repeated_once && !matches!(&self.outline.cases, Some((_, Repeat::Until(it))) if !it.is_empty()))
            {
                return None;
            }
            // That one line or a few values match a size is weak evidence, and so is a grid that is taken apart.
            let follows_list = |before: &Use| {
                let step = self.outline.steps[before.step];
                before.step + 1 == index
                    && step.rows.is_none()
                    && matches!(step.form, Form::List(_))
                    && before.lines.iter().any(|line| line.tokens.len() == width)
            };
            let is_weak = match (step.rows, step.form) {
                (Some(_), _) => {
                    uses().all(|it| it.lines.len() <= 1)
                        || (all_uses.iter().filter(|it| follows_list(it)).count() == uses().count())
                }
                (None, Form::List(count)) => {
                    let follows_pair = index > 1
                        && self.outline.steps[index - 1].rows.is_none()
                        && self.outline.steps[index - 1].form == Form::Fixed(2);
                    (count.cost() > 0 || follows_pair)
                        && lines.iter().all(|line| line.tokens.len() <= 2 + usize::from(!follows_pair))
                }
                _ => false,
            };
            cost += if is_weak { 8 } else { 0 };
            // Three columns under `3 3` are edges if they can be, and else a grid.
            if step.rows.is_some()
                && matches!(step.form, Form::Fixed(2..))
                && !uses().all(|it| are_edges(it.lines, &it.sizes))
            {
                cost += 3 + width / 2;
            }
        }
        Some(cost)
    }
}
