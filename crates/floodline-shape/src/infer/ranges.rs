//! Writes an outline as a shape: each field gets a name, and the values that it has in the samples.
//!
//! Where a field's values fit under a size, they are taken to count up to it, as vertices and places do. That keeps
//! them valid when the size changes.

use std::fmt::Write;

use super::super::input::whole_number;
use super::column::{Column, quote};
use super::outline::{Count, Form, Outline, Repeat, Step, Use};

/// Sizes go up to these even if the samples' do not. Few statements allow less.
const USUAL_SIDE: i64 = 8;
const USUAL_LINES: i64 = 14;
const USUAL_WEIGHT: i64 = 9;
/// Fewer words that all differ may well be a few commands.
const FEWEST_FREE_WORDS: usize = 4;
/// Unless each has a line to itself, outside any table, and this many letters.
const SHORTEST_FREE_WORD: usize = 5;
const SIZE_NAMES: [&str; 12] = ["n", "m", "k", "q", "p", "h", "N", "M", "K", "Q", "P", "H"];
const NUMBER_NAMES: [&str; 9] = ["s", "t", "u", "v", "x", "y", "z", "i", "j"];
const COLUMN_NAMES: [&str; 9] = ["a", "b", "c", "d", "e", "f", "g", "l", "o"];

enum Values<'a> {
    Written(String),
    /// They count up to this size.
    Under(usize, Column<'a>),
}

/// A field as it is written: what comes before its values, and those.
type Piece<'a> = (String, Values<'a>);

struct Writer<'a> {
    outline: &'a Outline,
    uses: &'a [Use<'a>],
    /// The values of the single lines, in order.
    sizes: Vec<Column<'a>>,
    names: Vec<String>,
    /// The sizes of the rows and the columns of a grid, whether it is given in full or by places on it.
    plane: Option<(usize, usize)>,
    /// How many vertices there are.
    vertices: Option<usize>,
}

pub(super) fn write(outline: &Outline, uses: &[Use]) -> String {
    let mut writer = Writer { outline, uses, sizes: Vec::new(), names: Vec::new(), plane: None, vertices: None };
    let mut first_sizes = Vec::new();
    for (index, step) in outline.steps.iter().enumerate() {
        first_sizes.push(writer.sizes.len());
        if let (None, Form::Fixed(width)) = (step.rows, step.form) {
            writer.sizes.extend((0..width).map(|at| writer.column(index, None, at..at + 1)).collect::<Vec<_>>());
        }
    }
    writer.find_plane(first_sizes.get(outline.cases.as_ref().map_or(0, |cases| cases.0)).copied().unwrap_or(0));
    writer.name_sizes();
    // Tables first, since they show which sizes count vertices.
    let mut forms: Vec<_> = outline.steps.iter().enumerate().map(|(index, step)| writer.table(index, *step)).collect();
    for (index, step) in outline.steps.iter().enumerate() {
        if let Some(pieces) = writer.line(index, *step, first_sizes[index], &forms) {
            forms[index] = vec![pieces];
        }
    }
    writer.text(&forms)
}

impl<'a> Writer<'a> {
    /// The tokens at these places of a step's lines, or of those that begin with `operation`.
    fn column(&self, step: usize, operation: Option<&str>, places: std::ops::Range<usize>) -> Column<'a> {
        let mut column = Column::default();
        for it in self.uses.iter().filter(|it| it.step == step) {
            for line in it.lines.iter().filter(|line| operation.is_none_or(|first| first == line.tokens[0])) {
                let tokens = line.tokens.iter().take(places.end).skip(places.start);
                column.0.extend(tokens.map(|token| (*token, &it.sizes[..])));
            }
        }
        column
    }

    fn is_count(&self, size: usize) -> bool {
        self.outline.counts().iter().any(|count| [count.size, count.floors].contains(&Some(size)))
    }

    fn counts_cases(&self, size: usize) -> bool {
        size == 0 && matches!(self.outline.cases, Some((1, Repeat::Times(count))) if count == Count::of_size(0))
    }

    fn find_plane(&mut self, first: usize) {
        let steps = &self.outline.steps;
        self.plane = steps.iter().find_map(|step| step.counts()[0]?.size.zip(step.counts()[1]?.size));
        let is_free = |size| size < self.sizes.len() && !self.is_count(size);
        let has_places = |(index, step): (usize, &Step)| {
            let column = |at| self.column(index, None, at..at + 1);
            let fits = |rows, columns| column(0).fits(rows) && column(1).fits(columns);
            step.rows.is_some()
                && matches!(step.form, Form::Fixed(2..))
                && (fits(first, first + 1) || fits(first + 1, first))
        };
        let first_step = steps[self.outline.cases.as_ref().map_or(0, |cases| cases.0)];
        if self.plane.is_none()
            && matches!(first_step.form, Form::Fixed(2..))
            && is_free(first)
            && is_free(first + 1)
            && steps.iter().enumerate().any(has_places)
        {
            self.plane = Some((first, first + 1));
        }
        // A board that is given by its side alone, and then places on it.
        let own_steps = &steps[self.outline.cases.as_ref().map_or(0, |cases| cases.0)..];
        if let [side, places @ ..] = own_steps
            && *side == Step::new(None, Form::Fixed(1))
            && !places.is_empty()
            && places.iter().all(|&step| step == Step::new(None, Form::Fixed(2)))
            && self.sizes[first + 1..].iter().all(|column| column.fits(first))
        {
            self.plane = Some((first, first));
        }
    }

    fn name_sizes(&mut self) {
        let mut size_names = SIZE_NAMES.into_iter();
        let mut number_names = NUMBER_NAMES.into_iter();
        let first = usize::from(self.counts_cases(0));
        for size in 0..self.sizes.len() {
            let name = match self.plane {
                _ if self.counts_cases(size) => Some("T"),
                Some((rows, columns)) if rows != columns && size == rows => Some("R"),
                Some((rows, columns)) if rows != columns && size == columns => Some("C"),
                _ if self.is_count(size) || size == first => size_names.next(),
                _ => number_names.next(),
            };
            self.names.push(name.map_or_else(|| format!("x{size}"), Into::into));
        }
    }

    fn count(&self, count: Count) -> String {
        let Some(size) = count.size else { return count.plus.to_string() };
        let name = &self.names[size];
        if let Some(floors) = count.floors {
            return format!("{name}*{}", self.names[floors]);
        }
        match (count.times, count.plus) {
            (1, 0) => name.clone(),
            (1, plus) => format!("{name}{plus:+}"),
            (times, _) => format!("{times}*{name}"),
        }
    }

    /// The size that these columns count up to: that of the vertices, or else the first that is not their own count.
    fn bound(&self, columns: &[Column], own: Option<Count>) -> Option<usize> {
        let own = own.filter(|count| count.plus == 0).and_then(|count| count.size);
        let others = (0..self.sizes.len()).filter(|&size| Some(size) != own && !self.counts_cases(size));
        let mut sizes = self.vertices.into_iter().chain(others).chain(own);
        sizes.find(|&size| columns.iter().all(|column| column.fits(size)))
    }

    /// The sizes that two columns count up to, if they could be a place on the plane.
    fn place(&self, pair: &[Column]) -> Option<[usize; 2]> {
        let (rows, columns) = self.plane?;
        let fits = |sizes: &[usize; 2]| pair.len() >= 2 && pair[0].fits(sizes[0]) && pair[1].fits(sizes[1]);
        [[rows, columns], [columns, rows]].into_iter().find(fits)
    }

    /// The forms of a table whose columns each have their own meaning.
    fn table(&mut self, index: usize, step: Step) -> Vec<Vec<Piece<'a>>> {
        match step.form {
            Form::Fixed(width) if step.rows.is_some() && width > 1 => vec![self.columns(index, None, 0..width, step)],
            Form::Operations => {
                let operations = self.column(index, None, 0..1);
                let form = |(operation, times): (&str, usize)| {
                    let width = self.column(index, Some(operation), 0..usize::MAX).0.len() / times;
                    let name = self.column(index, Some(operation), 0..1).choices();
                    let mut pieces = self.columns(index, Some(operation), 1..width, step);
                    pieces.insert(0, (String::new(), Values::Written(name)));
                    pieces
                };
                operations.kinds().into_iter().map(form).collect()
            }
            _ => Vec::new(),
        }
    }

    fn columns(
        &mut self,
        index: usize,
        operation: Option<&str>,
        places: std::ops::Range<usize>,
        step: Step,
    ) -> Vec<Piece<'a>> {
        let columns: Vec<_> = places.map(|at| self.column(index, operation, at..at + 1)).collect();
        let mut pieces = Vec::new();
        let mut rest = &columns[..];
        if let [first, second, third, ..] = rest {
            let has_loops = first.0.iter().zip(&second.0).any(|(from, to)| from.0 == to.0);
            let is_small = first.greatest() <= 2 + i64::from(has_loops) && first.0.len() >= 4;
            let has_ends = second.greatest().max(third.greatest()) > 3
                && self
                    .bound(&rest[1..3], step.rows)
                    .is_some_and(|size| Some(size) != step.rows.and_then(|it| it.size));
            if first.numbers().is_none()
                || (operation.is_none() && is_small && has_ends && (has_loops || first.0.len() >= 6))
            {
                pieces.push(("op in ".into(), Values::Written(first.choices())));
                rest = &rest[1..];
            }
        }
        let mut bounds = Vec::new();
        while let Some(place) = self.place(&rest[bounds.len()..]) {
            bounds.extend(place);
        }
        let is_first_graph = self.vertices.is_none();
        if bounds.is_empty() && !rest.is_empty() {
            if let Some(size) = self.bound(&rest[..rest.len().min(2)], step.rows) {
                // A third column of the edges is a weight, however small. Four that all fit are two places.
                let all_fit = rest.iter().all(|column| column.fits(size)) && (rest.len() != 3 || !is_first_graph);
                bounds = vec![size; if all_fit { rest.len() } else { rest.len().min(2) }];
                self.vertices.get_or_insert(size);
            } else if let Some(size) = self.vertices.filter(|&size| rest[0].fits(size)) {
                bounds.push(size);
            }
        }
        for (at, column) in rest.iter().enumerate() {
            let is_weight = at == 2 && bounds.len() == 2;
            let name =
                if is_weight { "w".into() } else { COLUMN_NAMES.get(at).map_or(format!("c{at}"), |it| (*it).into()) };
            let usual = if is_weight && column.greatest() > 2 { USUAL_WEIGHT } else { i64::MIN };
            let values =
                bounds.get(at).map_or(Values::Written(column.range(usual)), |&it| Values::Under(it, column.clone()));
            pieces.push((name + " in ", values));
        }
        pieces
    }

    /// The values of a list. One that is as long as there are vertices says something of each, and does not name them.
    fn listed(&self, column: Column<'a>, own: Option<Count>) -> Values<'a> {
        let own_size = own.and_then(|count| count.size);
        let is_of_each =
            own_size.is_some() && (own_size == self.vertices || self.plane.is_some_and(|it| Some(it.0) == own_size));
        let columns = std::slice::from_ref(&column);
        let is_flags = column.0.iter().any(|(token, _)| *token == "0") && column.greatest() <= 1;
        match self.bound(columns, own) {
            Some(size) if !is_of_each && !is_flags => Values::Under(size, column),
            _ => Values::Written(column.range(i64::MIN)),
        }
    }

    /// Whether a step's words could be any others. A command or a name would come up again, there or in another step.
    fn are_free_words(&self, index: usize, words: &Column) -> bool {
        let kinds = words.kinds();
        let other_lines = self.uses.iter().filter(|it| it.step != index).flat_map(|it| it.lines);
        let mut other_tokens = other_lines.flat_map(|line| &line.tokens);
        let is_lone = self.outline.steps[index].rows.is_none();
        let are_long = kinds.iter().all(|(word, _)| word.chars().count() >= SHORTEST_FREE_WORD);
        (kinds.len() >= FEWEST_FREE_WORDS || (is_lone && are_long))
            && kinds.iter().all(|&(word, times)| times == 1 && word.chars().all(char::is_alphabetic))
            && !other_tokens.any(|token| kinds.iter().any(|(word, _)| word == token))
    }

    /// The one form of any other step.
    fn line(&self, index: usize, step: Step, first_size: usize, tables: &[Vec<Vec<Piece>>]) -> Option<Vec<Piece<'a>>> {
        let all = self.column(index, None, 0..usize::MAX);
        let noun = if step.is_quoted || all.numbers().is_none() { "words" } else { "numbers" };
        let before = |count| {
            (0..count).map(|at| {
                (format!("{} in ", COLUMN_NAMES[at]), self.listed(self.column(index, None, at..at + 1), step.rows))
            })
        };
        Some(match step.form {
            Form::Fixed(1) if self.are_free_words(index, &all) => {
                let lengths = all.0.iter().map(|(word, _)| word.chars().count());
                let (shortest, longest) = (lengths.clone().min()?, lengths.max()?);
                vec![
                    ("let r in ".into(), Values::Written(format!("{shortest}..{longest}"))),
                    ("r characters in ".into(), Values::Written(all.characters())),
                ]
            }
            Form::Fixed(width) if step.rows.is_none() => self.single_line(first_size..first_size + width, tables),
            Form::Fixed(1) => before(1).collect(),
            Form::Fixed(_) | Form::Operations => return None,
            Form::Size(size) => vec![(String::new(), Values::Written(self.names[size].clone()))],
            Form::List(count) => {
                let values =
                    if step.rows.is_some() { Values::Written(all.symbols()) } else { self.listed(all, Some(count)) };
                vec![(format!("{} {noun} in ", self.count(count)), values)]
            }
            Form::Characters(count) => {
                vec![(format!("{} characters in ", self.count(count)), Values::Written(all.characters()))]
            }
            Form::Counted(count, times) => {
                let length = self.column(index, None, count..count + 1).range(3);
                let factor = if times == 1 { String::new() } else { format!("{times}*") };
                let list = self.listed(self.column(index, None, count + 1..usize::MAX), None);
                let rest = [("r in ".into(), Values::Written(length)), (format!("{factor}r {noun} in "), list)];
                before(count).chain(rest).collect()
            }
            Form::Ended(ending) => {
                let is_value = |(token, _): &(&str, &[i64])| whole_number(token) != Some(ending);
                let firsts = self.column(index, None, 0..1);
                let count = usize::from(firsts.0.iter().all(is_value));
                let mut list = self.column(index, None, count..usize::MAX);
                list.0.retain(is_value);
                let lines = self.uses.iter().filter(|it| it.step == index).flat_map(|it| it.lines);
                let longest = lines.map(|line| line.tokens.len() - count - 1).max()?;
                let rest = [
                    ("let r in ".into(), Values::Written(format!("0..{longest}"))),
                    (format!("r {noun} in "), self.listed(list, None)),
                    (String::new(), Values::Written(ending.to_string())),
                ];
                before(count).chain(rest).collect()
            }
        })
    }

    fn single_line(&self, sizes: std::ops::Range<usize>, tables: &[Vec<Vec<Piece>>]) -> Vec<Piece<'a>> {
        let is_bound =
            |size| tables.iter().flatten().flatten().any(|it| matches!(it.1, Values::Under(bound, _) if bound == size));
        let is_number = |size: usize| {
            size < sizes.end
                && !self.is_count(size)
                && !is_bound(size)
                && self.plane.is_none_or(|it| size > it.0.max(it.1))
        };
        let mut pieces = Vec::new();
        let mut second_of_place = None;
        for size in sizes.clone() {
            let column = &self.sizes[size];
            let mut bound = second_of_place.take();
            if bound.is_none() && is_number(size) {
                let place = self.place(&self.sizes[size..]).filter(|_| is_number(size + 1));
                second_of_place = place.map(|place| place[1]);
                let square = self.plane.filter(|it| it.0 == it.1).map(|it| it.0);
                bound =
                    place.map(|place| place[0]).or(self.vertices.or(square).filter(|&it| it < size && column.fits(it)));
            }
            let counts_lines = self.outline.steps.iter().any(|step| {
                matches!(step.form, Form::Fixed(2..) | Form::Operations) && step.rows == Some(Count::of_size(size))
            });
            let usual = match () {
                () if self.counts_cases(size) => 3,
                () if is_bound(size) => USUAL_SIDE,
                () if counts_lines => USUAL_LINES,
                () if self.is_count(size) => USUAL_SIDE,
                () => i64::MIN,
            };
            let values =
                bound.map_or(Values::Written(column.range(usual)), |bound| Values::Under(bound, column.clone()));
            let hiding = if self.outline.is_call { "let " } else { "" };
            pieces.push((format!("{hiding}{} in ", self.names[size]), values));
        }
        pieces
    }

    /// Whether counting starts at 0 is decided for all fields together, since one alone may never show it.
    fn range_under(&self, size: usize, forms: &[Vec<Vec<Piece>>]) -> String {
        let is_kin = |other| other == size || self.plane.is_some_and(|it| it == (size, other) || it == (other, size));
        let mut has_zero = false;
        let mut has_size = false;
        for (_, values) in forms.iter().flatten().flatten() {
            let Values::Under(bound, column) = values else { continue };
            for (token, sizes) in column.0.iter().filter(|_| is_kin(*bound)) {
                has_zero |= *token == "0";
                has_size |= whole_number(token) == Some(sizes[*bound]);
            }
        }
        format!("{}..{}{}", u8::from(!has_zero), self.names[size], if has_zero && !has_size { "-1" } else { "" })
    }

    fn text(&self, forms: &[Vec<Vec<Piece>>]) -> String {
        let mut text = String::from(if self.outline.is_call { "arguments\n" } else { "" });
        let mut indent = "";
        for (index, step) in self.outline.steps.iter().enumerate() {
            if let Some((_, repeat)) = self.outline.cases.as_ref().filter(|cases| cases.0 == index) {
                indent = "  ";
                text += &match repeat {
                    Repeat::Times(count) => self.count(*count) + " times\n",
                    Repeat::Until(ending) if ending.is_empty() => "until the end\n".into(),
                    Repeat::Until(ending) => [
                        "until ",
                        &if ending.contains(['#', '"', '\'']) { quote(ending) } else { ending.clone() },
                        "\n",
                    ]
                    .concat(),
                };
            }
            if self.uses.iter().filter(|it| it.step == index).all(|it| it.follows_blank) {
                text.extend([indent, "blank\n"]);
            }
            let piece = |(start, values): &Piece| match values {
                Values::Written(values) => format!("{start}{values}"),
                Values::Under(size, _) => format!("{start}{}", self.range_under(*size, forms)),
            };
            let written: Vec<_> =
                forms[index].iter().map(|form| form.iter().map(piece).collect::<Vec<_>>().join(", ")).collect();
            let rows = step.rows.map(|rows| self.count(rows) + " lines of ").unwrap_or_default();
            writeln!(text, "{indent}{rows}{}", written.join(" or ")).ok();
        }
        text
    }
}
