//! The outline of a function's arguments. JSON shows its own structure, so there is nothing to search for.

use super::super::input::whole_number;
use super::super::number_of;
use super::super::read::{Argument, Line, arguments};
use super::outline::{Count, Form, Outline, Step};

/// Gives each sample as lines too, under a line of its sizes: the arguments that are numbers, then the arrays' lengths.
pub(super) fn outline(samples: &[&str]) -> Option<(Vec<String>, Outline)> {
    let samples: Vec<_> = samples.iter().map(|sample| arguments(sample)).collect();
    let count = samples.first()?.len();
    samples.iter().all(|sample| sample.len() == count).then_some(())?;
    let column = |index: usize| samples.iter().map(move |sample| &sample[index]);
    let number = |argument: &Argument| {
        whole_number(argument.rows.first()?.tokens.first()?).filter(|_| argument.depth == 0 && !argument.has_strings)
    };
    // Each size, with its value in every sample.
    let mut sizes: Vec<Vec<i64>> = (0..count).filter_map(|index| column(index).map(number).collect()).collect();
    let mut numbers = 0..;
    let mut steps = Vec::new();
    let mut bodies = vec![String::new(); samples.len()];
    for index in 0..count {
        if column(index).all(|argument| number(argument).is_some()) {
            steps.push(Step::new(None, Form::Size(numbers.next()?)));
            continue;
        }
        let mut size = |length: &dyn Fn(&Argument) -> Option<usize>, may_be_known: bool| {
            let lengths: Vec<_> = column(index).map(|argument| number_of(length(argument).unwrap_or(0))).collect();
            let known = sizes.iter().position(|size| *size == lengths).filter(|_| may_be_known);
            Count::of_size(known.unwrap_or_else(|| {
                sizes.push(lengths);
                sizes.len() - 1
            }))
        };
        let height = |argument: &Argument| Some(argument.rows.len());
        let width = |argument: &Argument| Some(argument.rows.first()?.tokens.len());
        let length = |argument: &Argument| Some(argument.rows.first()?.tokens.first()?.chars().count());
        let rows = || column(index).flat_map(|argument| &argument.rows);
        let has_strings = column(index).any(|argument| argument.has_strings);
        let first_width = rows().next()?.tokens.len();
        let is_tuple = |row: &Line| row.tokens.len() == first_width;
        let is_pair = |row: &Line| row.tokens.len() > 1 && row.tokens[0] != row.tokens[1];
        let depth = column(index).map(|argument| argument.depth).max()?;
        let is_map = depth == 1 && has_strings && rows().flat_map(|row| &row.tokens).all(|token| token.len() > 1);
        let step = match depth {
            0 => Step::new(None, Form::Characters(size(&length, false))),
            1 if is_map => Step::new(Some(size(&width, false)), Form::Characters(size(&length, false))),
            1 => Step::new(None, Form::List(size(&width, true))),
            // Short rows of one width are edges or points, unless they are all squares or most have two equal ends.
            2 if first_width <= 3
                && !has_strings
                && rows().all(is_tuple)
                && (first_width == 2 || rows().all(is_pair))
                && column(index).any(|argument| argument.rows.len() != first_width) =>
            {
                Step::new(Some(size(&height, false)), Form::Fixed(first_width))
            }
            2 => {
                let is_square = column(index).all(|argument| height(argument) == width(argument));
                Step::new(Some(size(&height, is_square)), Form::List(size(&width, is_square)))
            }
            _ => return None,
        };
        steps.push(Step { is_quoted: has_strings, ..step });
        for (body, argument) in bodies.iter_mut().zip(column(index)) {
            argument.rows.iter().for_each(|row| body.extend([&row.tokens.join(if is_map { "\n" } else { " " }), "\n"]));
        }
    }
    steps.insert(0, Step::new(None, Form::Fixed(sizes.len())));
    let header = |sample: usize| sizes.iter().map(|size| size[sample].to_string()).collect::<Vec<_>>().join(" ");
    let texts = bodies.iter().enumerate().map(|(sample, body)| format!("{}\n{body}", header(sample))).collect();
    Some((texts, Outline { steps, cases: None, is_call: true }))
}
