//! A file or stdin, as a grid.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::ops::Deref;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use floodline_core::read::{Cause, Excerpt, Format, MAX_BYTES, ReadError, check_length};
use memmap2::MmapOptions;
use unicode_width::UnicodeWidthStr;

/// A smaller file is copied, since mapping it would save next to nothing.
const MIN_MAPPED_BYTES: u64 = 256 << 10;

/// What an input holds.
pub struct Input<T> {
    pub reading: T,
    /// Whether it was in the Korean Windows encoding, which the core crate leaves to its callers.
    pub is_cp949: bool,
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".into() } else { path.display().to_string() }
}

pub fn load<T>(path: &Path, read: impl Fn(&[u8]) -> Result<T, ReadError>) -> Result<Input<T>> {
    let input = bytes(path).and_then(|bytes| decode(&bytes, read).map_err(|error| show(&error)));
    input.with_context(|| name(path))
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
    if length.checked_sub(position)? < MIN_MAPPED_BYTES {
        return None;
    }
    // SAFETY: the view is read-only and is dropped once parsed. Nothing here writes to the file; as with any mapping,
    // another program must not do so in that moment.
    let view = unsafe { MmapOptions::new().offset(position).map(file) }.ok()?;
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

fn decode<T>(bytes: &[u8], read: impl Fn(&[u8]) -> Result<T, ReadError>) -> Result<Input<T>, ReadError> {
    match read(bytes) {
        Err(error) if error.cause == Cause::NotUnicode => {
            // The web's EUC-KR is CP949.
            let text = encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).ok_or(error)?;
            Ok(Input { reading: read(text.as_bytes())?, is_cp949: true })
        }
        reading => Ok(Input { reading: reading?, is_cp949: false }),
    }
}

/// The error, and under it the place.
fn show(error: &ReadError) -> anyhow::Error {
    let Excerpt { before, fault, after, .. } = &error.excerpt;
    let line = format!("{before}{fault}{after}");
    if line.trim().is_empty() {
        return anyhow!("{error}");
    }
    let gutter = format!("{:>4} | ", error.line);
    let (indent, marks) = (" ".repeat(gutter.len() + before.width()), "^".repeat(fault.width().max(1)));
    anyhow!("{error}\n{gutter}{line}\n{indent}{marks}{}", choices(&error.cause))
}

/// The flags that settle an input with two readings, a line for each.
fn choices(cause: &Cause) -> String {
    let Cause::SizeOrRow { found, format, .. } = cause else { return String::new() };
    let (as_size, as_heights, all_rows) = (Format::HeaderRow.id(), format.id(), found + 1);
    format!(
        "\n--format {as_size} takes it as a size, and reads the {found}×2 grid under it\
         \n--format {as_heights} takes it as heights, and reads a {all_rows}×2 grid"
    )
}
