//! A file or stdin, as a grid.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use floodline_core::read::{Cause, Excerpt, MAX_BYTES, Options, ReadError, Reading, read};
use unicode_width::UnicodeWidthStr;

/// What an input holds.
pub struct Input {
    pub reading: Reading,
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

pub fn load(path: &Path, options: &Options) -> Result<Input> {
    let input = bytes(path).and_then(|bytes| decode(&bytes, options).map_err(|error| show(&error)));
    input.with_context(|| name(path))
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let (limit, mut bytes) = (MAX_BYTES as u64, Vec::new());
    let too_large = || Cause::TooManyBytes { megabytes: (limit >> 20).try_into().unwrap_or(u32::MAX) };
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            crate::note("paste the input, then press Ctrl+D on a line of its own (on Windows, Ctrl+Z and Enter)");
        }
        io::stdin().lock().take(limit + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        ensure!(length <= limit, too_large());
        bytes.reserve_exact(usize::try_from(length)? + 1);
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    ensure!(bytes.len() <= MAX_BYTES, too_large());
    Ok(bytes)
}

fn decode(bytes: &[u8], options: &Options) -> Result<Input, ReadError> {
    match read(bytes, options) {
        Err(error) if error.cause == Cause::NotUnicode => {
            // The web's EUC-KR is CP949.
            let text = encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).ok_or(error)?;
            Ok(Input { reading: read(text.as_bytes(), options)?, is_cp949: true })
        }
        reading => Ok(Input { reading: reading?, is_cp949: false }),
    }
}

/// The error, and under it the place.
fn show(error: &ReadError) -> anyhow::Error {
    let Excerpt { before, fault, after } = &error.excerpt;
    let line = format!("{before}{fault}{after}");
    if line.trim().is_empty() {
        return anyhow!("{error}");
    }
    let gutter = format!("{:>4} | ", error.line);
    let (indent, marks) = (" ".repeat(gutter.len() + before.width()), "^".repeat(fault.width().max(1)));
    anyhow!("{error}\n{gutter}{line}\n{indent}{marks}")
}
