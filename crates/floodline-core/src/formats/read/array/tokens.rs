//! Splits source code into brackets, punctuation and words, and drops its comments.

use crate::formats::read::number::leading_number;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Open,
    Close,
    Comma,
    Semicolon,
    /// `=` or `:`.
    Assign,
    /// A name or a number.
    Word,
    /// The text between two quotes.
    Quoted,
    End,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub starts_line: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Tokens<'a> {
    pub text: &'a str,
    at: usize,
    /// After a row, a `#` starts a comment and cannot be a wall.
    follows_close: bool,
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';' | b'=' | b':' | b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, follows_close: false }
    }

    /// The empty text where the next token is looked for.
    pub fn rest_at(&self) -> &'a str {
        &self.text[self.at..self.at]
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    #[inline]
    pub fn next(&mut self) -> Token<'a> {
        let mut starts_line = false;
        let (kind, length) = loop {
            let rest = &self.text.as_bytes()[self.at..];
            let word = || rest.iter().position(|&byte| ends_word(byte)).unwrap_or(rest.len());
            match rest.first() {
                None => break (Kind::End, 0),
                Some(b'0'..=b'9') => break (Kind::Word, word()),
                Some(b',') => break (Kind::Comma, 1),
                Some(b'[' | b'{' | b'(') => break (Kind::Open, 1),
                Some(b']' | b'}' | b')') => break (Kind::Close, 1),
                Some(b';') => break (Kind::Semicolon, 1),
                Some(b'=' | b':') => break (Kind::Assign, 1),
                Some(&space @ (b' ' | b'\t' | b'\n')) => {
                    starts_line |= space == b'\n';
                    self.at += 1;
                }
                Some(_) => match (self.ignored(rest), self.wrapped(rest)) {
                    (0, Some((kind, text, length))) => {
                        (self.at, self.follows_close) = (self.at + length, false);
                        return Token { kind, text, starts_line };
                    }
                    (0, None) => break (Kind::Word, word()),
                    (length, _) => self.at += length,
                },
            }
        };
        let text = &self.text[self.at..self.at + length];
        self.at += length;
        self.follows_close = kind == Kind::Close || (self.follows_close && kind == Kind::Comma);
        Token { kind, text, starts_line }
    }

    /// Takes `123,` in one go, as most of a large array is nothing else.
    #[inline]
    pub fn number_and_comma(&mut self) -> Option<(i32, &'a str)> {
        let bytes = self.text.as_bytes();
        let start = self.at + usize::from(bytes.get(self.at) == Some(&b' '));
        let (number, length) = leading_number(&bytes[start..])?;
        (bytes.get(start + length) == Some(&b',')).then(|| {
            self.at = start + length + 1;
            (number, &self.text[start..start + length])
        })
    }

    /// The length of the comment here, or of a quote round a whole array.
    fn ignored(&self, rest: &[u8]) -> usize {
        let to_line_end = || memchr::memchr(b'\n', rest).unwrap_or(rest.len());
        match rest {
            [b'/', b'/', ..] => to_line_end(),
            [b'/', b'*', comment @ ..] => {
                comment.windows(2).position(|end| end == b"*/").map_or(rest.len(), |at| at + 4)
            }
            [b'#', after @ ..] => {
                let has_words =
                    after.iter().find(|&&byte| byte != b' ').is_some_and(|&byte| byte >= b'A' && !ends_word(byte));
                if self.follows_close || has_words { to_line_end() } else { 0 }
            }
            [b'"' | b'\'', b'[', ..] | [b'\\', b'\n', ..] => 1,
            _ => 0,
        }
    }

    /// A value inside quotes, `np.int64(…)` or `float("…")`, and the length of it all.
    fn wrapped(&self, rest: &[u8]) -> Option<(Kind, &'a str, usize)> {
        let (kind, start, end) = match rest {
            [quote @ (b'"' | b'\''), inside @ ..] => {
                let length = memchr::memchr2(*quote, b'\n', inside).filter(|&at| inside[at] == *quote)?;
                (Kind::Quoted, 1, 1 + length)
            }
            [b'n', b'p', b'.', b'i' | b'u' | b'f', ..] => {
                let end_of_word = |from: usize| Some(from + rest[from..].iter().position(|&byte| ends_word(byte))?);
                let open = end_of_word(0).filter(|&at| rest[at] == b'(')?;
                (Kind::Word, open + 1, end_of_word(open + 1).filter(|&at| rest[at] == b')')?)
            }
            [b'f', b'l', b'o', b'a', b't', b'(', quote @ (b'"' | b'\''), inside @ ..] => {
                let length = inside.iter().take(10).position(|byte| byte == quote)?;
                let text = &self.text[self.at + 7..self.at + 7 + length];
                return (inside.get(length + 1) == Some(&b')')).then_some((Kind::Word, text, length + 9));
            }
            _ => return None,
        };
        Some((kind, &self.text[self.at + start..self.at + end], end + 1))
    }
}
