//! The arguments of a function, by position or by name. Words and brackets round them, as in code, are passed over.

use super::{Cases, Naming, count, grid, value, within};
use crate::formats::form::{Argument, Holds, Symbols};
use crate::formats::read::array::tokens::{Kind, Token, Tokens};
use crate::formats::read::error::{Cause, Refusal};
use crate::grid::{Grid, narrow};

/// A number, or an array of rows.
#[derive(Clone, Copy)]
struct Given<'a> {
    name: Option<&'a str>,
    at: &'a str,
    /// For an array, what follows its first bracket.
    rows: Option<Tokens<'a>>,
}

/// Adds a case for each full set of arguments.
pub(super) fn read<'a>(
    text: &'a str,
    arguments: &[Argument],
    symbols: Symbols,
    cases: &mut Cases,
) -> Result<(), Refusal<'a>> {
    let misfit = |at| {
        let names = arguments.iter().map(|argument| argument.name).collect::<Vec<_>>().join(", ");
        Refusal::new(at, Cause::Arguments { names })
    };
    let (mut tokens, mut slots) = (Tokens::new(text), vec![None; arguments.len()]);
    while let Some(given) = next_given(&mut tokens)? {
        let slot = slot_for(given, arguments, &slots).ok_or_else(|| misfit(given.name.unwrap_or(given.at)))?;
        slots[slot] = Some(given);
        if let Some(all) = slots.iter().copied().collect::<Option<Vec<_>>>() {
            let grid = build(arguments, &all, symbols, cases)?;
            cases.push(grid, 1, naming(arguments, &all));
            slots.fill(None);
        }
    }
    let end = text.trim_ascii_end();
    if slots.iter().any(Option::is_some) { Err(misfit(&end[end.len()..])) } else { Ok(()) }
}

fn next_given<'a>(tokens: &mut Tokens<'a>) -> Result<Option<Given<'a>>, Refusal<'a>> {
    let (mut name, mut previous) = (None, None::<Token<'a>>);
    loop {
        let token = tokens.next();
        match token.kind {
            Kind::End => return Ok(None),
            Kind::Assign => name = previous.filter(is_word).map(|word| word.text).or(name),
            Kind::Open if begins_rows(*tokens) => {
                let rows = Some(*tokens);
                each_row(tokens, &mut |_, _| Ok(()))?;
                return Ok(Some(Given { name, at: token.text, rows }));
            }
            _ if is_word(&token) && token.text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) => {
                if let Some(bracket) = previous.filter(|previous| previous.text == "[") {
                    return Err(Refusal::new(bracket.text, Cause::StrayRow));
                }
                return Ok(Some(Given { name, at: token.text, rows: None }));
            }
            _ => {}
        }
        previous = Some(token);
    }
}

fn is_word(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::Word | Kind::Quoted)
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

/// Where a value goes. Only a table of cells may go by another name, since its meaning cannot hang on that.
fn slot_for(given: Given<'_>, arguments: &[Argument], slots: &[Option<Given<'_>>]) -> Option<usize> {
    let named = arguments.iter().position(|argument| given.is_called(argument));
    let slot = named.or_else(|| slots.iter().position(Option::is_none))?;
    let fits = match arguments[slot].holds {
        Holds::Numbers | Holds::Characters => given.rows.is_some(),
        _ if named.is_none() && given.name.is_some() => false,
        Holds::Order | Holds::Positions => given.rows.is_some(),
        Holds::Rows | Holds::Cols | Holds::Breaks => given.rows.is_none(),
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

fn build<'a>(
    arguments: &[Argument],
    all: &[Given<'a>],
    symbols: Symbols,
    cases: &mut Cases,
) -> Result<Grid, Refusal<'a>> {
    let (mut size, mut breaks, mut built) = ((1, 1), Grid::USUAL_BREAKS, None);
    for (&Given { at, rows, .. }, argument) in all.iter().zip(arguments) {
        match (argument.holds, rows) {
            (Holds::Rows, _) => size.0 = count(at, 1)?,
            (Holds::Cols, _) => size.1 = count(at, 1)?,
            (_, None) => breaks = within(at, 0, i32::MAX.unsigned_abs())?,
            (Holds::Order | Holds::Positions, Some(pairs)) => {
                let blank = vec![0; cases.reserve(size.0, size.1, all[0].at)?];
                built = Some(list(&grid(size.0, size.1, blank, at)?, pairs, argument.holds)?);
            }
            (_, Some(rows)) => built = Some(table(at, rows, symbols, cases)?),
        }
    }
    built.map(|grid| grid.with_breaks(breaks)).ok_or(Refusal::new(all[0].at, Cause::NoGrid))
}

fn table<'a>(at: &'a str, mut rows: Tokens<'a>, symbols: Symbols, cases: &mut Cases) -> Result<Grid, Refusal<'a>> {
    let (mut values, mut cols, mut height) = (Vec::new(), None, 0);
    each_row(&mut rows, &mut |bracket, words| {
        let found = narrow(words.len());
        let expected = *cols.get_or_insert(found);
        if found != expected {
            return Err(Refusal::new(bracket, Cause::RowLength { expected, found }));
        }
        cases.reserve(1, found, bracket)?;
        height += 1;
        words.iter().try_for_each(|word| value(word, symbols).map(|value| values.push(value)))
    })?;
    grid(height, cols.unwrap_or(0), values, at)
}

fn list<'a>(blank: &Grid, mut pairs: Tokens<'a>, holds: Holds) -> Result<Grid, Refusal<'a>> {
    let (first, mut entries) = (u32::from(holds == Holds::Order), Vec::new());
    let line = |word, lines: u32| within(word, first, lines - 1 + first).map(|line| line - first);
    each_row(&mut pairs, &mut |bracket, words| match *words {
        _ if entries.len() == Grid::MAX_CELLS => Err(Refusal::new(bracket, Cause::too_many_cells())),
        [row, col] => {
            entries.push(line(row, blank.rows())? * blank.cols() + line(col, blank.cols())?);
            Ok(())
        }
        _ => Err(Refusal::new(bracket, Cause::RowLength { expected: 2, found: narrow(words.len()) })),
    })?;
    let list = blank.listing(&entries);
    Ok(if holds == Holds::Order { list.to_heights().with_days(narrow(entries.len())) } else { list })
}
