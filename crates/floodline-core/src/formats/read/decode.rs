//! Bytes to plain text: undoes what saving and copying do to it.

use std::borrow::Cow;

use utf16string::{Utf16Error, WStr};

use super::error::{Cause, ReadError, Refusal};
use super::foreign;

/// The text, with `\n` line ends and the ASCII twin of every space, digit, dash and quote.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if let Some(cause) = foreign::binary(bytes) {
        return Err(ReadError::at_start(cause));
    }
    let text = match utf16(bytes) {
        Some(Ok(text)) => Cow::Owned(text),
        Some(Err(error)) => {
            return Err(ReadError::at_start(error.error_len().map_or(Cause::CutOff, |_| Cause::Binary)));
        }
        None => Cow::Borrowed(utf8(bytes)?),
    };
    if memchr::memchr(0, text.as_bytes()).is_some() {
        return Err(ReadError::at_start(Cause::Binary));
    }
    let is_plain = text.is_ascii() && memchr::memchr3(b'\r', 0x0b, 0x1a, text.as_bytes()).is_none();
    Ok(if is_plain { text } else { Cow::Owned(normalise(&text)) })
}

/// The text, if it is UTF-16. With no BOM, ASCII shows it: every other byte is 0.
///
/// `encoding_rs` would bring the tables of every legacy encoding into the wasm module.
fn utf16(bytes: &[u8]) -> Option<Result<String, Utf16Error>> {
    let head = &bytes[..bytes.len().min(1024)];
    let is_ascii_at = |low: usize| {
        let ascii = head.chunks_exact(2).filter(|pair| pair[1 - low] == 0 && matches!(pair[low], 9..=13 | 32..=126));
        ascii.count() * 4 > head.len()
    };
    if bytes.starts_with(b"\xff\xfe") || is_ascii_at(0) {
        Some(WStr::from_utf16le(bytes).map(WStr::to_utf8))
    } else if bytes.starts_with(b"\xfe\xff") || is_ascii_at(1) {
        Some(WStr::from_utf16be(bytes).map(WStr::to_utf8))
    } else {
        None
    }
}

fn utf8(bytes: &[u8]) -> Result<&str, ReadError> {
    str::from_utf8(bytes).map_err(|_| {
        if bytes.iter().any(|&byte| byte < b'\t') {
            return ReadError::at_start(Cause::Binary);
        }
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        Refusal::after(valid, Cause::NotUnicode).locate(valid)
    })
}

fn normalise(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some(odd) = text.bytes().position(|byte| !matches!(byte, b' '..=b'~' | b'\t' | b'\n')) {
        plain.push_str(&text[..odd]);
        let mut chars = text[odd..].chars();
        match chars.next() {
            Some('\r') if chars.as_str().starts_with('\n') => {}
            other => plain.extend(other.and_then(twin)),
        }
        text = chars.as_str();
    }
    plain + text
}

/// What a character stands for, or `None` if it is invisible.
fn twin(c: char) -> Option<char> {
    Some(match c {
        '\u{1a}'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => {
            return None;
        }
        '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0)?,
        '│' | '┃' | '║' => '|',
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '\u{2500}'..='\u{257f}' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}
