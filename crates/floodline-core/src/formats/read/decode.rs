//! Bytes to plain text: undoes what saving and copying do to it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::error::{Cause, ReadError};
use super::foreign;

/// The detector looks at so much, from the first byte that is not ASCII.
const SAMPLED_BYTES: usize = 1 << 16;

/// The text of a file, be it an input or a program. Where a short one leaves a doubt, Korean Windows wins.
#[must_use]
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample[..sample.len().min(SAMPLED_BYTES)], sample.len() <= SAMPLED_BYTES);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

/// The text, with `\n` line ends and the ASCII twin of every space, digit, dash and quote.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if let Some(cause) = foreign::binary(bytes) {
        return Err(ReadError::at_start(cause));
    }
    let text = text_of(bytes);
    if memchr::memchr(0, text.as_bytes()).is_some() {
        return Err(ReadError::at_start(Cause::Binary));
    }
    let is_plain = text.is_ascii() && memchr::memchr3(b'\r', 0x0b, 0x1a, text.as_bytes()).is_none();
    Ok(if is_plain { text } else { Cow::Owned(normalise(&text)) })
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
