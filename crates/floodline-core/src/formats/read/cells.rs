//! Splits a line into cells.

use super::Format;
use super::number::leading_number;

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub(super) enum Separator {
    Tab = b'\t',
    Semicolon = b';',
    Bar = b'|',
    Comma = b',',
    /// Any run of spaces and tabs.
    Space = b' ',
}

impl Separator {
    /// In order of precedence.
    pub const ALL: [Self; 5] = [Self::Tab, Self::Semicolon, Self::Bar, Self::Comma, Self::Space];

    pub fn format(self) -> Format {
        match self {
            Self::Tab => Format::TabSeparated,
            Self::Semicolon => Format::SemicolonSeparated,
            Self::Bar => Format::Markdown,
            Self::Comma => Format::CommaSeparated,
            Self::Space => Format::SpaceSeparated,
        }
    }

    pub fn split(self, line: &str) -> Cells<'_> {
        Cells { line, at: 0, separator: self }
    }
}

/// The cells of a line, without the spaces and quotes round them.
#[derive(Clone)]
pub(super) struct Cells<'a> {
    line: &'a str,
    at: usize,
    separator: Separator,
}

impl<'a> Cells<'a> {
    /// Takes the next cell only if it is up to nine digits and nothing else, which needs just one pass over it.
    #[inline]
    pub fn next_whole(&mut self) -> Option<(i32, &'a str)> {
        let rest = self.line.get(self.at..)?;
        let (whole, length) = leading_number(rest.as_bytes())?;
        rest.as_bytes().get(length).is_none_or(|&after| after == self.separator as u8).then(|| {
            self.at += length + 1;
            (whole, &rest[..length])
        })
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let (bytes, separator) = (self.line.as_bytes(), self.separator);
        let is_padding = |byte: u8| byte == b' ' || (byte == b'\t' && separator != Separator::Tab);
        let start = self.at + bytes.get(self.at..)?.iter().take_while(|&&byte| is_padding(byte)).count();
        if separator == Separator::Space && start == bytes.len() {
            return None;
        }
        let other = if separator == Separator::Space { b'\t' } else { separator as u8 };
        let (mut end, mut is_quoted) = (start, false);
        let has_quotes = bytes.get(start) == Some(&b'"');
        while end < bytes.len() && (is_quoted || (bytes[end] != separator as u8 && bytes[end] != other)) {
            is_quoted ^= has_quotes && bytes[end] == b'"';
            end += 1;
        }
        self.at = end + 1;
        let cell = self.line[start..end].trim_ascii_end();
        Some(if has_quotes { cell[1..].strip_suffix('"').map_or(cell, str::trim_ascii) } else { cell })
    }
}
