//! Samples copied from a statement, with their "Input" and "Output" labels.

use super::body::Body;
use super::lines::{fields, lines, span};
use super::number::is_grouped;
use super::prose::is_any;
use super::{letters, maze};

/// One input, and the output that goes with it.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    pub input: &'a str,
    output: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Input,
    Output,
    /// "Sample Input 1  Sample Output 1", over two columns that copy one after the other.
    Both,
    /// "Example 2", which may stand over an input or only over its label.
    Heading,
    Other,
}

const LABELS: [(&str, Label); 16] = [
    ("input", Label::Input),
    ("입력", Label::Input),
    ("stdin", Label::Input),
    ("stdout", Label::Output),
    ("output", Label::Output),
    ("expected", Label::Output),
    ("answer", Label::Output),
    ("출력", Label::Output),
    ("explanation", Label::Other),
    ("constraints", Label::Other),
    ("details", Label::Other),
    ("hint", Label::Other),
    ("설명", Label::Other),
    ("힌트", Label::Other),
    ("제한", Label::Other),
    ("출처", Label::Other),
];
const QUALIFIERS: [&str; 10] =
    ["sample", "example", "test", "case", "standard", "copy", "예제", "예시", "표준", "복사"];
/// Words that only go on from a label, as in "Output for the Sample Input".
const LINKS: [&str; 3] = ["for", "the", "예"];
/// The buttons beside a sample, which are copied with it.
const BUTTONS: [&str; 7] = ["copy", "copy code", "copy to clipboard", "copied", "copied!", "복사", "복사하기"];

/// Calls `visit` with each sample that holds data. Text without labels is one sample.
pub(super) fn each<'a>(text: &'a str, visit: &mut dyn FnMut(Sample<'a>)) {
    let end = &text[text.len()..];
    let labels = lines(text).filter_map(|line| label(line).map(|(label, inline)| (label, &line[..0], &inline[..0])));
    let (mut open, mut start) = (None, &text[..0]);
    let mut sample = None;
    // A statement's "Input" section describes the format, and text before any label may be the statement.
    let mut unlabelled = None;
    for (next, line, inline) in labels.chain([(Label::Other, end, end)]) {
        let section = without_buttons(span(text, start, line));
        match open {
            None => unlabelled = Some(Sample::whole(section)).filter(|_| has_data(section)),
            Some(kind @ (Label::Input | Label::Both)) if has_data(section) => {
                sample.replace(divide(section, kind)).into_iter().for_each(&mut *visit);
            }
            Some(Label::Heading) if next != Label::Input && has_data(section) => {
                sample.replace(Sample::whole(section)).or(unlabelled.take()).into_iter().for_each(&mut *visit);
            }
            Some(Label::Output) => {
                if let Some(sample) = sample.as_mut().or(unlabelled.as_mut()) {
                    sample.output = Some(section);
                }
            }
            Some(_) => {}
        }
        (open, start) = (Some(next), inline);
    }
    visit(sample.or(unlabelled).unwrap_or(Sample::whole(text)));
}

/// The first input under a label, and the output after it. In a whole statement, a sample comes before the section
/// that describes the format.
#[doc(hidden)]
#[must_use]
pub fn labelled_sample(text: &str) -> Option<(&str, Option<&str>)> {
    let labels: Vec<_> =
        lines(text).filter_map(|line| label(line).map(|(label, inline)| (label, line, inline))).collect();
    let section = |nth: usize| {
        let end = labels.get(nth + 1).map_or(&text[text.len()..], |&(_, line, _)| &line[..0]);
        without_buttons(span(text, &labels[nth].2[..0], end))
    };
    let inputs = || (0..labels.len()).filter(|&nth| matches!(labels[nth].0, Label::Input | Label::Both));
    let is_sample = |&nth: &usize| QUALIFIERS.iter().any(|word| labels[nth].1.to_lowercase().contains(word));
    let first = inputs().find(is_sample).or_else(|| inputs().next())?;
    let Sample { input, output } = divide(section(first), labels[first].0);
    let is_output = labels.get(first + 1).is_some_and(|&(label, ..)| label == Label::Output);
    Some((input, output.or(is_output.then(|| section(first + 1)))))
}

fn without_buttons(section: &str) -> &str {
    let is_button = |line: &str| is_any(line.trim_ascii(), &BUTTONS);
    let mut rest = lines(section);
    while rest.clone().next().is_some_and(is_button) {
        rest.next();
    }
    while rest.clone().next_back().is_some_and(is_button) {
        rest.next_back();
    }
    rest.rest
}

/// What a string of several lines holds, where a program's source has its grid in one.
pub(super) fn unquote(text: &str) -> &str {
    let inside = |quote: &str| {
        memchr::memchr(quote.as_bytes()[0], text.as_bytes())?;
        let (before, rest) = text.split_once(quote)?;
        let (inside, after) = rest.split_once(quote).filter(|(inside, _)| inside.contains('\n'))?;
        let is_code = quote.len() > 1 || before.trim_end_matches([' ', 'r', '#']).ends_with(['=', '(']);
        let after = after.trim_start_matches(|c| c != '\n' && c != ' ' && c != '\t');
        let is_all = is_code && !after.contains(quote) && has_data(inside) && !has_data(before) && !has_data(after);
        is_all.then(|| inside.strip_prefix("\\\n").unwrap_or(inside))
    };
    ["\"\"\"", "'''", "`", "\""].into_iter().find_map(inside).unwrap_or(text)
}

fn has_data(section: &str) -> bool {
    let opens_array = |(at, _)| section[at + 1..].trim_ascii_start().starts_with(['[', '(', '{', '"', '\'']);
    let is_edge = |line| (2..=4).contains(&fields(line).take(5).count());
    Body::find(section).is_some()
        || maze::find(section, false).is_some()
        || (lines(section).nth(1).is_some() && lines(section).all(is_edge))
        || letters::find(section, false).is_some()
        || section.match_indices(['[', '{']).any(opens_array)
}

/// Under both labels, the last line is the output, unless it is as wide as the row above it.
fn divide(section: &str, label: Label) -> Sample<'_> {
    let is_row = |input: &str, last: &str| {
        let above = lines(input).next_back().unwrap_or("").trim_ascii();
        let width = fields(last).count();
        width == fields(above).count() && (width > 1 || (above.len() > 3 && above.len() == last.trim_ascii().len()))
    };
    match section
        .trim_ascii_end()
        .rsplit_once('\n')
        .filter(|&(input, last)| label == Label::Both && !is_row(input, last))
    {
        Some((input, output)) => Sample { input, output: Some(output) },
        None => Sample::whole(section),
    }
}

/// The label that a line starts with, and what follows it on the line.
fn label(line: &str) -> Option<(Label, &str)> {
    const DECORATION: [char; 9] = [' ', '\t', '#', '*', '>', '<', '[', ']', '-'];
    if line.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (mut rest, mut found, mut is_numbered, mut is_qualified) = (line, None, false, false);
    // No label has more words than "Sample Input 1 Copy Sample Output 1 Copy".
    for _ in 0..=8 {
        rest = rest.trim_start_matches(DECORATION);
        if rest.is_empty() || rest.starts_with(':') {
            let heading = (is_qualified && is_numbered).then_some(Label::Heading);
            // "Input" and "Output" side by side may head the columns of a table.
            let found = found.filter(|&label| label != Label::Both || is_qualified);
            return Some((found.or(heading)?, rest.trim_start_matches([':', '*'])));
        }
        if let Some((after, label)) = LABELS.iter().find_map(|&(word, label)| Some((strip_word(rest, word)?, label))) {
            found = Some(match (found, label) {
                (Some(Label::Input), Label::Output) => Label::Both,
                (Some(Label::Output), Label::Input) => Label::Output,
                _ => label,
            });
            rest = after;
        } else if let Some(after) = QUALIFIERS.iter().find_map(|word| strip_word(rest, word)) {
            (rest, is_qualified) = (after, true);
        } else if let Some(after) =
            found.and_then(|_| LINKS.iter().find_map(|word| strip_word(rest, word)).or(strip_aside(rest)))
        {
            rest = after;
        } else if (is_qualified || found.is_some()) && !is_numbered || found == Some(Label::Both) {
            (rest, is_numbered) = (rest.trim_start_matches(|c: char| c.is_ascii_digit()), true);
        } else {
            break;
        }
    }
    None
}

/// What follows words in brackets, such as "(file ladder.in)".
fn strip_aside(text: &str) -> Option<&str> {
    let (aside, after) = text.strip_prefix('(')?.split_once(')')?;
    aside.starts_with(char::is_alphabetic).then_some(after)
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len()).filter(|(head, _)| head.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
}

impl<'a> Sample<'a> {
    pub fn whole(input: &'a str) -> Self {
        Self { input, output: None }
    }

    /// The lines of the output as a judge prints them, with no spaces in a list.
    pub fn output_lines(&self) -> impl Iterator<Item = String> + use<'a> {
        lines(self.output.unwrap_or("")).map(|line| {
            let line = line.trim_matches([' ', '\t', '`', '*', '"']).replace(char::is_control, " ");
            line.split_ascii_whitespace().collect::<Vec<_>>().join(if line.starts_with('[') { "" } else { " " })
        })
    }

    /// The expected answer to one of the sample's cases, without a prefix such as `Problem 2:` or idle zeros.
    pub fn expected(&self, case: u32) -> Option<String> {
        /// No count of routes on the largest grid has more digits.
        const LONGEST: usize = 1 << 23;
        let line = lines(self.output?).nth(case as usize - 1)?;
        let answer = line.rsplit(':').next()?.trim_matches([' ', '\t', '`', '*', '"']);
        if is_grouped(answer.as_bytes(), b',') {
            return Some(answer.replace(',', ""));
        }
        let mut words = fields(answer).filter(|word| !word.starts_with('#'));
        let answer = words.next().filter(|word| word.len() <= LONGEST && !word.contains(char::is_control))?;
        let answer = if answer.contains('.') { answer.trim_end_matches('0').trim_end_matches('.') } else { answer };
        words.next().is_none().then(|| answer.trim_start_matches('+').to_ascii_lowercase())
    }
}
