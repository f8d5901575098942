//! Forms that are known but not read. Each is refused by its name, so that the message can say how to convert it.

use super::error::{Cause, Refusal};
use super::lines::lines;
use super::number::natural;

/// An SRTM tile has no header: it is a square of 16-bit heights, at one of two resolutions.
const HGT_LENGTHS: [usize; 2] = [2 * 1201 * 1201, 2 * 3601 * 3601];

pub(super) fn binary(bytes: &[u8]) -> Option<Cause> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', _, b'a', ..]
        | [b'P', b'3' | b'4' | b'6', b'\n', ..] => Some(Cause::Image),
        [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..] => Some(Cause::Tiff),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] | [0x1f, 0x8b, ..] => Some(Cause::Workbook),
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Some(Cause::Npy),
        [b'D', b'S', b'B' | b'R', b'B', ..] => Some(Cause::Surfer),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => None,
        _ if HGT_LENGTHS.contains(&bytes.len()) && bytes.iter().any(|&byte| byte < b'\t') => Some(Cause::Hgt),
        _ => None,
    }
}

/// A form that would be misread as a table, so it is looked for first.
pub(super) fn headed(text: &str) -> Option<Refusal<'_>> {
    lines(text).next().filter(|line| line.trim_ascii() == "DSAA").map(|line| Refusal::new(line, Cause::Surfer))
}

/// The form that explains why no format fits.
pub(super) fn explain(text: &str) -> Option<Refusal<'_>> {
    let wrapped =
        || lines(text).find(|line| heads_a_further_block(line)).map(|line| Refusal::new(line, Cause::Wrapped));
    keyed(text).map(|key| Refusal::new(key, Cause::Keyed)).or_else(wrapped)
}

/// The first key of a JSON object in an object or a list, if a number follows it and no list does.
fn keyed(text: &str) -> Option<&str> {
    let inner = text.trim_ascii_start().strip_prefix(['{', '['])?;
    let (_, members) = inner.split_once('{').filter(|_| !inner.contains('['))?;
    let (key, value) = members.split_once(':')?;
    value.trim_ascii_start().starts_with(|c: char| c.is_ascii_digit() || "-nN".contains(c)).then_some(key.trim_ascii())
}

/// Whether a line shows that a wide table was printed in blocks of columns, by pandas, R or MATLAB.
fn heads_a_further_block(line: &str) -> bool {
    let mut words = line.split_ascii_whitespace();
    let (first, second) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
    let is_later = |column: &str| natural(column).is_some_and(|column| column > 1);
    (line.starts_with(' ') && line.trim_ascii_end().ends_with("  \\"))
        || first.strip_prefix("[,").and_then(|rest| rest.strip_suffix(']')).is_some_and(is_later)
        || (matches!(first, "Column" | "Columns") && is_later(second.trim_end_matches(':')))
}
