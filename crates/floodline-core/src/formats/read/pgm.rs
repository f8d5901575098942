//! PGM images, in which a pixel's grey is its height: plain (`P2`) and binary (`P5`).

use super::error::{Cause, Refusal};
use super::number::{natural, not_a_number};
use crate::grid::Grid;

/// The words of a header or a plain image, as ranges, without `#` comments.
struct Words<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Iterator for Words<'_> {
    type Item = std::ops::Range<usize>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut is_comment = false;
        let is_skipped = |&&byte: &&u8| {
            is_comment = (is_comment || byte == b'#') && !matches!(byte, b'\n' | b'\r');
            is_comment || byte.is_ascii_whitespace()
        };
        let start = self.at + self.bytes[self.at..].iter().take_while(is_skipped).count();
        self.at =
            start + self.bytes[start..].iter().take_while(|&&byte| !byte.is_ascii_whitespace() && byte != b'#').count();
        (start < self.at).then_some(start..self.at)
    }
}

impl<'a> Words<'a> {
    /// The words after the magic number, if it is there and a width follows it.
    fn after(magic: &[u8], bytes: &'a [u8]) -> Option<Self> {
        let mut words = Self { bytes, at: 0 };
        (bytes.trim_ascii_start().starts_with(magic) && words.next()?.len() == magic.len()).then_some(())?;
        Self { ..words }.natural().map(|_| words)
    }

    fn natural(&mut self) -> Option<u32> {
        natural(str::from_utf8(&self.bytes[self.next()?]).ok()?)
    }

    /// The rows, the columns, the number of cells, and the value of white.
    fn header(&mut self) -> Result<(u32, u32, usize, u16), Cause> {
        let (Some(cols @ 1..), Some(rows @ 1..), Some(Ok(white @ 1..))) =
            (self.natural(), self.natural(), self.natural().map(u16::try_from))
        else {
            return Err(Cause::BadHeader);
        };
        Ok((rows, cols, Grid::cell_count(rows, cols).map_err(|_| Cause::too_many_cells())?, white))
    }
}

pub(super) fn is_binary(bytes: &[u8]) -> bool {
    Words::after(b"P5", bytes).is_some()
}

pub(super) fn is_plain(text: &str) -> bool {
    Words::after(b"P2", text.as_bytes()).is_some()
}

pub(super) fn binary(bytes: &[u8]) -> Result<Grid, Cause> {
    let mut words = Words::after(b"P5", bytes).ok_or(Cause::NoGrid)?;
    let (rows, cols, cells, white) = words.header()?;
    let width = if white > 255 { 2 } else { 1 };
    // One byte of space ends the header; a header written as Windows text has two.
    let data = &bytes[words.at..];
    let space = if data.starts_with(b"\r\n") && data.len() > cells * width + 1 { 2 } else { 1 };
    let (pixels, rest) =
        data.get(space..).and_then(|data| data.split_at_checked(cells * width)).ok_or(Cause::CutOff)?;
    let grey = |pixel: &[u8]| pixel.iter().fold(0, |grey, &byte| grey << 8 | i32::from(byte));
    let values: Vec<_> = pixels.chunks_exact(width).map(grey).collect();
    if !rest.trim_ascii().is_empty() || values.iter().any(|&grey| grey > white.into()) {
        return Err(Cause::BadHeader);
    }
    Grid::new(rows, cols, values).map_err(|_| Cause::BadHeader)
}

pub(super) fn plain(text: &str) -> Result<Grid, Refusal<'_>> {
    let mut words = Words::after(b"P2", text.as_bytes()).ok_or(Refusal::new(text, Cause::NoGrid))?;
    let (rows, cols, cells, white) = words.header().map_err(|cause| Refusal::new(text, cause))?;
    let mut values = Vec::new();
    for word in words.map(|range| &text[range]) {
        let grey = natural(word).ok_or_else(|| Refusal::new(word, not_a_number(word)))?;
        let grey = u16::try_from(grey).ok().filter(|&grey| grey <= white && values.len() < cells);
        values.push(grey.ok_or(Refusal::new(word, Cause::BadHeader))?.into());
    }
    Grid::new(rows, cols, values).map_err(|_| Refusal::after(text.trim_ascii_end(), Cause::CutOff))
}
