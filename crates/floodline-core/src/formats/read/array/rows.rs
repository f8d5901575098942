//! Reads one array, from the opening bracket of its first row.

use super::tokens::{Kind, Token, Tokens};
use crate::formats::read::error::{Cause, Refusal};
use crate::formats::read::lines::span;
use crate::formats::read::number::{self, Marks, Value, natural, not_a_number};
use crate::formats::read::sheet::Sheet;
use crate::formats::read::{digits, maze};

/// What stands round the first row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outer {
    /// `[[` or `{{`: surely a list of rows.
    List,
    /// A call or a block, as in `listOf(listOf(`, which may be a list of rows.
    Other,
    None,
}

/// A literal in one of the usual languages.
fn value(token: &str) -> Result<Value, Cause> {
    let parse = |token| number::parse(token, &mut Marks::default());
    parse(token).or_else(|cause| match token {
        "true" | "True" => Ok(Value::Whole(1)),
        "false" | "False" => Ok(Value::Whole(0)),
        "np.nan" | "np.inf" | "-np.inf" | "math.nan" | "math.inf" | "-math.inf" => Ok(Value::Missing),
        _ => token
            .strip_suffix("LL")
            .or(token.strip_suffix(['f', 'F', 'L', 'd', 'u', 'n']))
            .and_then(|bare| parse(bare).ok())
            .ok_or(cause),
    })
}

/// Whether a string is a row of a map or one of its cells, and not a name or a number.
fn is_symbols(token: Token<'_>) -> bool {
    let is_drawn =
        |text: &str| !text.is_empty() && !maze::has_word(text) && !text.contains([',', '_']) && value(text).is_err();
    token.kind == Kind::Quoted && (digits::is_row(token.text) || token.text == "#" || is_drawn(token.text))
}

/// Whether the next token is a row's first value, and not a name or a key.
pub(super) fn starts_row(mut tokens: Tokens<'_>) -> bool {
    let token = tokens.next();
    let is_value = !matches!(value(token.text), Err(Cause::NotANumber { .. } | Cause::EmptyCell)) || is_symbols(token);
    matches!(token.kind, Kind::Word | Kind::Quoted) && is_value && tokens.next().kind != Kind::Assign
}

fn unexpected(token: Token<'_>) -> Refusal<'_> {
    let cause = match token.kind {
        Kind::End => Cause::CutOff,
        Kind::Open => Cause::TooDeep,
        Kind::Comma | Kind::Close => Cause::EmptyCell,
        _ => not_a_number(token.text),
    };
    Refusal::new(token.text, cause)
}

/// Adds rows to `sheet`, up to the bracket that closes their list, which is left in `tokens`.
pub(super) fn read<'a>(
    tokens: &mut Tokens<'a>,
    mut open: &'a str,
    outer: Outer,
    mut sheet: Sheet<'a>,
) -> Result<Sheet<'a>, Refusal<'a>> {
    let first = tokens.peek();
    if outer != Outer::List && is_symbols(first) && first.text.chars().count() > 1 {
        return strings(tokens, sheet);
    }
    sheet.notes.is_drawn |= has_drawn_cell(*tokens, 1 + u32::from(outer != Outer::None));
    loop {
        row(tokens, open, outer, &mut sheet)?;
        match next_row(tokens, outer)? {
            Some(next) => open = next,
            None => return Ok(sheet),
        }
    }
}

/// Whether some string, before `depth` brackets have closed, is neither digits nor walls.
fn has_drawn_cell(mut tokens: Tokens<'_>, mut depth: u32) -> bool {
    while depth > 0 {
        let token = tokens.next();
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Quoted if is_symbols(token) && !token.text.bytes().all(|byte| b"#0123456789".contains(&byte)) => {
                return true;
            }
            Kind::End => break,
            // A list of numbers need not be searched to its end.
            Kind::Word if natural(token.text).is_some() => break,
            _ => {}
        }
    }
    false
}

/// A list with a string for each row.
fn strings<'a>(tokens: &mut Tokens<'a>, mut sheet: Sheet<'a>) -> Result<Sheet<'a>, Refusal<'a>> {
    let is_drawn = has_drawn_cell(*tokens, 1);
    loop {
        let token = tokens.next();
        match token.kind {
            Kind::Quoted if is_drawn => sheet.push_drawn(token.text).and_then(|()| sheet.end_row(token.text))?,
            Kind::Quoted => digits::push_row(&mut sheet, token.text)?,
            Kind::Comma => {}
            Kind::Close => return Ok(sheet),
            _ => return Err(unexpected(token)),
        }
    }
}

/// Reads values up to a closing bracket. In a lone pair of brackets, semicolons and line ends part rows.
fn row<'a>(
    tokens: &mut Tokens<'a>,
    mut start: &'a str,
    outer: Outer,
    sheet: &mut Sheet<'a>,
) -> Result<(), Refusal<'a>> {
    let mut last_value = None;
    let (mut has_comma, mut uses_commas) = (false, None);
    loop {
        while has_comma
            && uses_commas == Some(true)
            && let Some((number, text)) = tokens.number_and_comma()
        {
            sheet.push(Value::Whole(number), text)?;
            last_value = Some(text);
        }
        let token = tokens.next();
        let is_value = matches!(token.kind, Kind::Word | Kind::Quoted);
        let breaks_row = outer != Outer::List && (token.kind == Kind::Semicolon || (is_value && token.starts_line));
        if breaks_row && let Some(last) = last_value.take() {
            has_comma = false;
            sheet.end_row(span(tokens.text, start, last))?;
            start = token.text;
        }
        match token.kind {
            Kind::Word | Kind::Quoted => {
                // "[1,5 2,5]" is not four values.
                if let Some(last) = last_value.replace(token.text)
                    && *uses_commas.get_or_insert(has_comma) != has_comma
                    && value(token.text).is_ok()
                {
                    let both = span(tokens.text, last, token.text);
                    return Err(Refusal::new(both, not_a_number(both)));
                }
                has_comma = false;
                match value(token.text) {
                    _ if sheet.notes.is_drawn && token.text.chars().count() == 1 => sheet.push_drawn(token.text)?,
                    Ok(value) if !sheet.notes.is_drawn => sheet.push(value, token.text)?,
                    Ok(_) => return Err(unexpected(token)),
                    Err(cause) => return Err(Refusal::new(token.text, cause)),
                }
            }
            Kind::Comma if last_value.is_some() && !has_comma => has_comma = true,
            Kind::Semicolon if breaks_row => {}
            Kind::Close if last_value.is_some() => return sheet.end_row(span(tokens.text, start, token.text)),
            Kind::Close if start.starts_with(';') => return Ok(()),
            _ => return Err(unexpected(token)),
        }
    }
}

/// Moves past the opening bracket of the next row, and past a constructor such as `new int[]` before it.
fn next_row<'a>(tokens: &mut Tokens<'a>, outer: Outer) -> Result<Option<&'a str>, Refusal<'a>> {
    let (mut ahead, mut name) = (*tokens, None);
    loop {
        let token = ahead.next();
        let is_name = token.text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '&');
        match token.kind {
            Kind::Comma if name.is_none() => {}
            Kind::Semicolon if outer == Outer::List => {}
            Kind::Word if outer != Outer::None && is_name => name = name.or(Some(token)),
            Kind::Open if ahead.peek().kind == Kind::Close && name.is_some() => _ = ahead.next(),
            Kind::Open if outer == Outer::List || ahead.peek().kind != Kind::Open => {
                *tokens = ahead;
                return Ok(Some(token.text));
            }
            Kind::Close if name.is_none() => return Ok(None),
            Kind::End if outer != Outer::None => return Err(unexpected(token)),
            _ if outer == Outer::List || not_a_number(token.text) == Cause::Elided => {
                return Err(unexpected(name.unwrap_or(token)));
            }
            _ => return Ok(None),
        }
    }
}
