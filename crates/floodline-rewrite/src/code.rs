//! The text that is parsed, and where each part of it comes from in the source.

use std::ops::Range;

pub struct Code<'a> {
    pub source: &'a str,
    pub text: String,
    /// The same, but for signs that would mislead the parser.
    pub parsed: String,
    /// Each token's start in the text, and its place in the source. Empty if the text is the source.
    origins: Vec<(usize, Range<usize>)>,
    line_starts: Vec<usize>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, text: String, parsed: String, origins: Vec<(usize, Range<usize>)>) -> Self {
        let line_starts = std::iter::once(0).chain(source.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { source, text, parsed, origins, line_starts }
    }

    pub fn as_written(source: &'a str) -> Self {
        Self::new(source, source.into(), source.into(), Vec::new())
    }

    /// What a macro has made comes from the whole of the macro's use.
    pub fn origin(&self, range: Range<usize>) -> Range<usize> {
        let first = self.origins.partition_point(|(start, _)| *start <= range.start).saturating_sub(1);
        let end = self.origins.partition_point(|(start, _)| *start < range.end);
        let tokens = self.origins.get(first..end).unwrap_or_default().iter().map(|(_, origin)| origin.clone());
        let whole = tokens.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        whole.unwrap_or(if self.origins.is_empty() { range } else { 0..0 })
    }

    /// From 1, for a place in the text.
    pub fn line(&self, at: usize) -> u32 {
        let start = self.origin(at..at + 1).start;
        u32::try_from(self.line_starts.partition_point(|&line| line <= start)).unwrap_or(u32::MAX)
    }

    /// A part of the source in UTF-16 units, as an editor counts.
    pub fn span(&self, origin: &Range<usize>) -> (u32, u32) {
        let units = |end: usize| u32::try_from(self.source[..end].encode_utf16().count()).unwrap_or(u32::MAX);
        (units(origin.start), units(origin.end))
    }
}

/// With one space for each break and its indent.
pub fn on_one_line(text: &str) -> String {
    let mut lines = text.split('\n');
    let first = lines.next().unwrap_or_default().to_owned();
    lines.fold(first, |joined, line| format!("{} {}", joined.trim_end(), line.trim_start()))
}
