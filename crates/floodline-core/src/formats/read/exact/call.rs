//! The arguments of a function, by position or by name. Words and brackets round them, as in code, are passed over.

use floodline_shape::Item;

use super::filling::Filling;
use super::{Cases, Naming};
use crate::formats::fields::{Argument, Fields, Holds, Role};
use crate::formats::read::array::tokens::{Kind, Token, Tokens};
use crate::formats::read::error::{Cause, Refusal};
use crate::formats::read::lines::{self, lines};
use crate::formats::read::prose::is_any;
use crate::grid::{Grid, narrow};

/// A number, or an array of rows.
#[derive(Clone, Copy)]
struct Given<'a> {
    name: Option<&'a str>,
    at: &'a str,
    /// For an array, what follows its first bracket.
    rows: Option<Tokens<'a>>,
    /// How many rows that is.
    length: u32,
}

/// Adds a case for each full set of arguments.
pub(super) fn read<'a>(
    text: &'a str,
    arguments: &[Argument],
    fields: &Fields,
    cases: &mut Cases,
) -> Result<(), Refusal<'a>> {
    let misfit = |at| {
        let names = arguments.iter().map(|argument| argument.name).collect::<Vec<_>>().join(", ");
        Refusal::new(at, Cause::Arguments { names })
    };
    let has_results = lines(text).any(|line| heads_examples(line, arguments));
    let mut tokens = Tokens::new(text);
    let mut slots = vec![None; arguments.len()];
    while let Some(given) = next_given(&mut tokens)? {
        let slot = slot_for(given, arguments, &slots).ok_or_else(|| misfit(given.name.unwrap_or(given.at)))?;
        slots[slot] = Some(given);
        if let Some(all) = slots.iter().copied().collect::<Option<Vec<_>>>() {
            let grid = build(fields, &all, cases)?;
            cases.push(grid, 1, if has_results { Naming::Own } else { naming(arguments, &all) });
            if has_results && let Some(case) = cases.found.last_mut() {
                case.expected = next_given(&mut tokens)?.map(|result| result.at.to_owned());
            }
            slots.fill(None);
        }
    }
    let end = text.trim_ascii_end();
    if slots.iter().any(Option::is_some) { Err(misfit(&end[end.len()..])) } else { Ok(()) }
}

/// Whether a line heads the table of examples that Programmers has, where a call's result follows its arguments.
fn heads_examples(line: &str, arguments: &[Argument]) -> bool {
    let words: Vec<_> = lines::fields(line).take(arguments.len() + 2).collect();
    words.len() == arguments.len() + 1
        && words[0].eq_ignore_ascii_case(arguments[0].name)
        && is_any(words[arguments.len()], &["return", "result", "answer"])
}

fn next_given<'a>(tokens: &mut Tokens<'a>) -> Result<Option<Given<'a>>, Refusal<'a>> {
    let (mut name, mut previous) = (None, None::<Token<'a>>);
    loop {
        let token = tokens.next();
        match token.kind {
            Kind::End => return Ok(None),
            Kind::Assign => name = previous.filter(is_word).map(|word| word.text).or(name),
            Kind::Open if begins_rows(*tokens) || is_empty_array(previous, token, *tokens) => {
                let rows = Some(*tokens);
                let mut length = 0;
                each_row(tokens, &mut |_, _| {
                    length += 1;
                    Ok(())
                })?;
                return Ok(Some(Given { name, at: token.text, rows, length }));
            }
            _ if is_word(&token) && token.text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) => {
                if let Some(bracket) = previous.filter(|previous| previous.text == "[") {
                    return Err(Refusal::new(bracket.text, Cause::StrayRow));
                }
                return Ok(Some(Given { name, at: token.text, rows: None, length: 0 }));
            }
            _ => {}
        }
        previous = Some(token);
    }
}

fn is_word(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::Word | Kind::Quoted)
}

/// The brackets of a type, as in `int[][]`, hold no array.
fn is_empty_array(previous: Option<Token<'_>>, bracket: Token<'_>, after: Tokens<'_>) -> bool {
    let begins_value = bracket.starts_line || previous.is_none_or(|it| matches!(it.kind, Kind::Assign | Kind::Comma));
    begins_value && bracket.text == "[" && after.peek().kind == Kind::Close
}

fn begins_rows(mut tokens: Tokens<'_>) -> bool {
    tokens.next().kind == Kind::Open && tokens.next().kind != Kind::Open
}

/// Calls `visit` with each row's bracket and words, up to the bracket that closes the array.
fn each_row<'a>(
    tokens: &mut Tokens<'a>,
    visit: &mut impl FnMut(&'a str, &[&'a str]) -> Result<(), Refusal<'a>>,
) -> Result<(), Refusal<'a>> {
    let (mut open, mut words, mut previous) = (None, Vec::new(), Kind::Open);
    loop {
        let token = tokens.next();
        let refuse = |cause| Err(Refusal::new(token.text, cause));
        match (token.kind, open) {
            (Kind::End, _) => return refuse(Cause::CutOff),
            (Kind::Open, None) => open = Some(token.text),
            (Kind::Open, Some(_)) => return refuse(Cause::TooDeep),
            (Kind::Close, None) => return Ok(()),
            (Kind::Close, Some(_)) if words.is_empty() => return refuse(Cause::EmptyCell),
            (Kind::Close, Some(bracket)) => {
                visit(bracket, &words)?;
                words.clear();
                open = None;
            }
            (Kind::Comma, Some(_)) if matches!(previous, Kind::Comma | Kind::Open) => return refuse(Cause::EmptyCell),
            (Kind::Comma, _) => {}
            (_, None) if matches!(token.text, "..." | "…") => return refuse(Cause::Elided),
            (_, None) => return refuse(Cause::StrayRow),
            _ if words.len() == Grid::MAX_CELLS => return refuse(Cause::too_many_cells()),
            _ => words.push(token.text),
        }
        previous = token.kind;
    }
}

/// Where a value goes. Only a table of cells or edges may go by another name, since its meaning cannot hang on that.
fn slot_for(given: Given<'_>, arguments: &[Argument], slots: &[Option<Given<'_>>]) -> Option<usize> {
    let named = arguments.iter().position(|argument| given.is_called(argument));
    let slot = named.or_else(|| slots.iter().position(Option::is_none))?;
    let fits = match arguments[slot].holds {
        Holds::Numbers | Holds::Characters => given.rows.is_some(),
        _ if named.is_none() && given.name.is_some() => false,
        holds => given.rows.is_none() == holds.is_number(),
    };
    (fits && slots[slot].is_none()).then_some(slot)
}

fn naming(arguments: &[Argument], all: &[Given<'_>]) -> Naming {
    if all.iter().zip(arguments).all(|(given, argument)| given.is_called(argument)) {
        Naming::Own
    } else if all.iter().all(|given| given.name.is_none()) {
        Naming::Nameless
    } else {
        Naming::Other
    }
}

impl Given<'_> {
    fn is_called(&self, argument: &Argument) -> bool {
        self.name.is_some_and(|name| name.eq_ignore_ascii_case(argument.name))
    }
}

/// The numbers are taken first, as an array that comes before them may count up to one.
fn build<'a>(fields: &Fields, all: &[Given<'a>], cases: &mut Cases) -> Result<Grid, Refusal<'a>> {
    let mut filling = Filling::new(fields);
    let arguments = || all.iter().zip(fields.shape.written_items());
    for (given, item) in arguments().filter(|(given, _)| given.rows.is_none()) {
        filling.take(item.fields().start, given.at)?;
    }
    for (given, item) in arguments() {
        let Some((mut rows, count)) = given.rows.zip(item.count.as_ref()) else { continue };
        if fields.roles[item.fields().start] == Role::Table {
            table(given, item, &mut filling, cases)?;
            continue;
        }
        filling.count_or(count, given.length);
        let (height, width) = filling.size();
        cases.reserve((height, width.max(1)), all[0].at)?;
        each_row(&mut rows, &mut |bracket, words| {
            check_length(bracket, narrow(item.fields().len()), words)?;
            item.fields().zip(words).try_for_each(|(place, word)| filling.take(place, word))
        })?;
    }
    filling.grid(all[0].at)
}

fn table<'a>(given: &Given<'a>, item: &Item, filling: &mut Filling, cases: &mut Cases) -> Result<(), Refusal<'a>> {
    let place = item.fields().start;
    let fields = filling.fields;
    let Some((mut rows, length)) = given.rows.zip(fields.shape.fields()[place].count.as_ref()) else { return Ok(()) };
    each_row(&mut rows, &mut |bracket, words| {
        let cols = filling.count_or(length, narrow(words.len()));
        check_length(bracket, cols, words)?;
        cases.reserve((1, cols), bracket)?;
        words.iter().try_for_each(|word| filling.take(place, word))
    })?;
    let vertices = filling.count(length);
    if fields.is_graph() && vertices != given.length {
        return Err(Refusal::new(given.at, Cause::RowCount { expected: vertices, found: given.length }));
    }
    Ok(())
}

fn check_length<'a>(bracket: &'a str, expected: u32, words: &[&str]) -> Result<(), Refusal<'a>> {
    let found = narrow(words.len());
    if found == expected { Ok(()) } else { Err(Refusal::new(bracket, Cause::RowLength { expected, found })) }
}
