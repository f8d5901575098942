//! The tokens of one line of a shape, and errors that point at one of them.

use std::fmt;

use serde::Serialize;

/// No real line comes near this, and it bounds the depth of an expression.
const MOST_TOKENS: usize = 600;

/// What should have stood at the place of an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages below say what each is")]
pub enum Wanted {
    Number,
    KnownName,
    In,
    Of,
    Is,
    From,
    Comparison,
    ClosingBracket,
    ClosingQuote,
    LineEnd,
    RisingRange,
    Assumption,
    Symbol,
    EdgesAbove,
    ListAbove,
    GridAbove,
    IndentedLines,
    InputLine,
    OneArgument,
}

/// Why a text is no shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ShapeError {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// What should have stood there.
    pub wanted: Wanted,
    /// What does. It is empty at the end of a line.
    pub found: String,
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wanted = match self.wanted {
            Wanted::Number => "a number or a name",
            Wanted::KnownName => "a name that was given earlier, as in `n in 1..9`",
            Wanted::In => "`in` and the values",
            Wanted::Of => "`of`",
            Wanted::Is => "`is`",
            Wanted::From => "`from` and a vertex",
            Wanted::Comparison => "one of = != < <= > >=",
            Wanted::ClosingBracket => "`)`",
            Wanted::ClosingQuote => "a closing quote",
            Wanted::LineEnd => "a comma or the end of the line",
            Wanted::RisingRange => "an end that is not below the start",
            Wanted::Assumption => "an assumption, such as `no loops`, `one \"S\"` or `n >= 2`",
            Wanted::Symbol => "one of the values that the list above may have",
            Wanted::EdgesAbove => "edges above this, such as `m lines of a in 1..n, b in 1..n`",
            Wanted::ListAbove => "a list or a table above this",
            Wanted::GridAbove => "a grid above this, such as `R lines of C numbers in 0..9`",
            Wanted::IndentedLines => "the lines of one case, indented under this",
            Wanted::InputLine => "a line of the input, such as `n in 1..9`",
            Wanted::OneArgument => "one argument, on a line of its own",
        };
        write!(f, "line {}, column {}: expected {wanted}", self.line, self.column)?;
        if self.found.is_empty() { Ok(()) } else { write!(f, ", but found `{}`", self.found) }
    }
}

impl std::error::Error for ShapeError {}

pub(crate) type Parsed<T> = Result<T, ShapeError>;

pub(crate) struct Tokens<'a> {
    line: usize,
    text: &'a str,
    /// Where each token starts and ends.
    spans: Vec<(usize, usize)>,
    pub next: usize,
}

pub(crate) fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

/// What a token has between its quotes.
pub(crate) fn quoted(token: &str) -> Option<&str> {
    token.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

impl<'a> Tokens<'a> {
    pub fn new(line: usize, text: &'a str) -> Parsed<Self> {
        let mut tokens = Self { line, text, spans: Vec::new(), next: 0 };
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
            let start = text.len() - rest.len();
            let length = match first {
                '"' | '\'' => rest[1..].find(first).map(|end| end + 2),
                _ if first.is_alphanumeric() || first == '_' => {
                    Some(rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len()))
                }
                _ if ["..", "<=", ">=", "!="].iter().any(|sign| rest.starts_with(sign)) => Some(2),
                _ => Some(first.len_utf8()),
            };
            tokens.next = tokens.spans.len();
            tokens.spans.push((start, start + length.unwrap_or(rest.len())));
            let length = length.ok_or_else(|| tokens.error(Wanted::ClosingQuote))?;
            if tokens.spans.len() > MOST_TOKENS {
                return Err(tokens.error(Wanted::LineEnd));
            }
            rest = rest[length..].trim_start();
        }
        tokens.next = 0;
        Ok(tokens)
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn indent(&self) -> usize {
        self.spans.first().map_or(0, |span| span.0)
    }

    /// It is empty past the end.
    pub fn ahead(&self, by: usize) -> &'a str {
        self.spans.get(self.next + by).map_or("", |&(start, end)| &self.text[start..end])
    }

    pub fn peek(&self) -> &'a str {
        self.ahead(0)
    }

    pub fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.next = self.spans.len().min(self.next + 1);
        token
    }

    /// Takes these tokens, which have spaces between them, if they all come next.
    pub fn eat(&mut self, phrase: &str) -> bool {
        let is_next = phrase.split(' ').enumerate().all(|(by, token)| self.ahead(by) == token);
        if is_next {
            self.next += phrase.split(' ').count();
        }
        is_next
    }

    pub fn expect(&mut self, token: &str, wanted: Wanted) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { Err(self.error(wanted)) }
    }

    pub fn has(&self, token: &str) -> bool {
        (0..self.spans.len()).any(|by| self.ahead(by) == token)
    }

    /// The text of the tokens that were taken, from this one on.
    pub fn since(&self, first: usize) -> &'a str {
        match self.spans.get(first..self.next) {
            Some([(start, _), .., (_, end)] | [(start, end)]) => &self.text[*start..*end],
            _ => "",
        }
    }

    pub fn take_rest(&mut self) -> &'a str {
        let first = std::mem::replace(&mut self.next, self.spans.len());
        self.since(first)
    }

    /// An error at the next token.
    pub fn error(&self, wanted: Wanted) -> ShapeError {
        let start = self.spans.get(self.next).map_or(self.spans.last().map_or(0, |span| span.1), |span| span.0);
        let column = self.text[..start].chars().count() + 1;
        ShapeError { line: self.line, column, wanted, found: self.peek().into() }
    }

    pub fn error_at(&mut self, token: usize, wanted: Wanted) -> ShapeError {
        self.next = token;
        self.error(wanted)
    }
}
