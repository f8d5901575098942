//! A file or stdin, as a grid.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::ops::Deref;
use std::path::Path;

use anyhow::{Context, Result};
use floodline_core::read::{Excerpt, MAX_BYTES, ReadError, check_length};
use memmap2::MmapOptions;
use unicode_width::UnicodeWidthStr;

/// A smaller file is copied, since mapping it would save next to nothing.
const MIN_MAPPED_BYTES: u64 = 256 << 10;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".into() } else { path.display().to_string() }
}

pub fn load<T>(path: &Path, read: impl Fn(&[u8]) -> Result<T>) -> Result<T> {
    bytes(path).and_then(|bytes| read(&bytes)).with_context(|| name(path))
}

type Bytes = Box<dyn Deref<Target = [u8]>>;

fn bytes(path: &Path) -> Result<Bytes> {
    if !is_stdin(path) {
        let file = File::open(path)?;
        check_length(usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX))?;
        return map(&file).map_or_else(|| copy(file), Ok);
    }
    if io::stdin().is_terminal() {
        crate::note("paste the input, then press Ctrl+D on a line of its own (on Windows, Ctrl+Z and Enter)");
    }
    stdin_as_file().and_then(|file| map(&file)).map_or_else(|| copy(io::stdin().lock()), Ok)
}

/// One byte past the limit is enough for the reader to refuse it.
fn copy(source: impl Read) -> Result<Bytes> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Box::new(bytes))
}

/// The rest of a large regular file, in place: the page faults of a fresh buffer cost about as much as parsing it.
#[expect(unsafe_code, reason = "a memory view of the input")]
fn map(mut file: &File) -> Option<Bytes> {
    let (length, position) = (file.metadata().ok().filter(Metadata::is_file)?.len(), file.stream_position().ok()?);
    let rest = length.checked_sub(position).filter(|&rest| rest >= MIN_MAPPED_BYTES)?;
    let mut options = MmapOptions::new();
    // All its pages at once cost less than a fault for every few, unless it is only going to be refused.
    if rest <= MAX_BYTES as u64 {
        options.populate();
    }
    // SAFETY: the view is read-only and is dropped once parsed. Nothing here writes to the file; as with any mapping,
    // another program must not do so in that moment.
    let view = unsafe { options.offset(position).map(file) }.ok()?;
    // Whoever shares stdin finds it used up, just as if it had been read.
    file.seek(SeekFrom::End(0)).ok()?;
    Some(Box::new(view))
}

#[cfg(unix)]
fn stdin_as_file() -> Option<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn stdin_as_file() -> Option<File> {
    None
}

/// The error, and under it the place.
pub fn show(error: &ReadError) -> String {
    let Excerpt { before, fault, after, .. } = &*error.excerpt;
    let line = format!("{before}{fault}{after}");
    if line.trim().is_empty() {
        return error.to_string();
    }
    let gutter = format!("{:>4} | ", error.line);
    let indent = " ".repeat(gutter.len() + before.width());
    let marks = "^".repeat(fault.width().max(1));
    format!(
        "{error}
{gutter}{line}
{indent}{marks}"
    )
}
