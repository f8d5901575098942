//! The shortest outline of the samples, found by a depth-first search with a bound on its cost.
//!
//! The search follows the first case of every sample at once, and tries each outline so far on the whole of them.

use super::super::input::whole_number;
use super::super::read::Line;
use super::outline::{Count, Cursor, Form, Outline, Repeat, Step, Use};

const MOST_COST: usize = 150;
const MOST_STEPS_BEFORE_CASES: usize = 3;
const MOST_STEPS: usize = 12;
const MOST_NUMBERS_ON_A_LINE: usize = 9;
const MOST_OUTLINES: usize = 40_000;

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
