//! One `Main.java` that needs only a JDK. It checks and records a program, and what it prints is read back here.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use floodline_code::{Execution, Exit, Language, Outline, Record, Round, drivers, with_plain_spaces};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Serialize;

use crate::reply::JavaReply;
use crate::rewritten::{JAVA_RECORDER, Rewritten};

const MAIN: &str = include_str!("../drivers/Main.java");
const FIRST_LINE: &str = "FLOODLINE: copy from this line";
const LAST_LINE: &str = "FLOODLINE: to this line";
/// A class file takes no string of over 65,535 bytes.
const PACKED_LINE: usize = 2000;
const MOST_UNPACKED_BYTES: usize = 64 << 20;

/// Why a text is not what a program's `Main.java` has printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum PrintoutError {
    /// It has neither the first line nor the last.
    Foreign,
    /// A part of it is missing or changed.
    Damaged,
    /// The program has been edited since, or the page is of another release.
    OtherProgram,
}

/// One run, as the page's own Python hands it over.
#[derive(Debug, Serialize)]
pub struct PrintedRun {
    /// Stdin, or a function's arguments.
    pub input: String,
    /// How it has ended.
    pub execution: Execution,
    /// Only a run of the rewritten program has one.
    pub record: Option<Record>,
}

/// All that a `Main.java` has printed.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Printout {
    /// What the compiler has said, if it did not take the program.
    pub refusal: Option<Execution>,
    /// The one whose [`Round`] is among the runs.
    pub judge: Option<String>,
    /// Whether the program's answers show it to be for that judge.
    pub is_found: bool,
    /// In their order.
    pub runs: Vec<PrintedRun>,
}

/// A Java program, ready to be run elsewhere.
pub struct Standalone {
    source: String,
    outline: Outline,
    rewritten: Option<Rewritten>,
}

impl Standalone {
    /// It need not compile.
    #[must_use]
    pub fn of(source: &str) -> Self {
        let source = with_plain_spaces(source, Language::Java);
        Self { outline: Outline::of(&source, Language::Java), rewritten: Rewritten::of_java(&source), source }
    }

    /// A trace means something only with the very hooks that wrote it. This is FNV-1a.
    fn fingerprint(&self) -> String {
        let bytes = self.rewritten.iter().flat_map(|it| it.text.bytes()).chain(self.source.trim_end().bytes());
        let bytes = bytes.filter(|byte| !byte.is_ascii_whitespace() || *byte == b'\n');
        bytes
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
            .to_string()
    }

    /// It runs the rounds, takes the judge whose round goes best, and records `input` and the first that fails.
    /// `None` if the program cannot be given an input.
    #[must_use]
    pub fn main_file(&self, input: Option<&str>, rounds: &[Round]) -> Option<String> {
        if self.outline.opens_real_streams {
            return None;
        }
        let method = self.outline.entry().map(|entry| entry.name.as_str());
        let mut bytes = Vec::new();
        let mut add = |part: &dyn ToString| {
            let text = part.to_string();
            bytes.extend(u32::try_from(text.len()).unwrap_or(u32::MAX).to_be_bytes());
            bytes.extend(text.into_bytes());
        };
        add(&self.fingerprint());
        add(&self.outline.java_start(method.is_some()));
        add(&method.unwrap_or_default());
        // With no rewriting, the second compiler is given a file that it refuses.
        let rewritten = self.rewritten.as_ref().map_or("?", |it| &it.text);
        for (text, recorder) in [(self.source.as_str(), ""), (rewritten, JAVA_RECORDER)] {
            let text = if method.is_some() { self.outline.with_java_imports(text) } else { text.into() };
            add(&3);
            for part in
                [&self.outline.java_file(), &text, "ours/Pair.java", drivers::JAVA_PAIR, "ours/Recorder.java", recorder]
            {
                add(&part);
            }
        }
        add(&input.iter().len());
        if let Some(input) = input {
            add(&input);
        }
        add(&rounds.len());
        for round in rounds {
            add(&round.judge);
            add(&u8::from(round.is_assumed));
            add(&u8::from(round.is_likely));
            add(&round.inputs.len());
            for each in &round.inputs {
                add(&each.input);
                add(&each.calls);
                add(&each.expected);
            }
            add(&round.practice.len());
            round.practice.iter().for_each(|input| add(input));
        }
        let packed = BASE64_STANDARD.encode(compress_to_vec_zlib(&bytes, 9));
        let lines: Vec<_> = packed
            .as_bytes()
            .chunks(PACKED_LINE)
            .map(|line| format!("\n        \"{}\"", String::from_utf8_lossy(line)))
            .collect();
        let driver = drivers::JAVA_DRIVER.split_once("public class").map_or("", |(_, class)| class);
        Some(
            MAIN.replace("/* PACKED */", &lines.join(","))
                .replace("/* DRIVER */", &format!("public static class{driver}")),
        )
    }

    /// # Errors
    /// If the text does not hold all that this program's [`Self::main_file`] has printed.
    pub fn printout(&self, text: &str) -> Result<Printout, PrintoutError> {
        if !text.contains(FIRST_LINE) && !text.contains(LAST_LINE) {
            return Err(PrintoutError::Foreign);
        }
        let bytes = unpacked(text).ok_or(PrintoutError::Damaged)?;
        let mut rest = bytes.as_slice();
        let mut next = || {
            let length = u32::from_be_bytes(*rest.split_off(..4)?.first_chunk()?);
            rest.split_off(..length as usize).map(<[u8]>::to_vec)
        };
        if next() != Some(self.fingerprint().into_bytes()) {
            return Err(PrintoutError::OtherProgram);
        }
        self.read(&mut next).ok_or(PrintoutError::Damaged)
    }

    fn read(&self, next: &mut dyn FnMut() -> Option<Vec<u8>>) -> Option<Printout> {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        let file = self.outline.java_file();
        let complaint = text(next()?);
        if !complaint.is_empty() {
            return Some(Printout {
                refusal: Some(JavaReply::refusal(&complaint).execution(false, &file)),
                ..Printout::default()
            });
        }
        let judge = Some(text(next()?)).filter(|judge| !judge.is_empty());
        let mut printout = Printout { judge, is_found: next()? == b"found", ..Printout::default() };
        while let Some(input) = next() {
            let is_recorded = next()? == b"recorded";
            let reply = JavaReply::read(next)?;
            let mut execution = reply.execution(self.outline.entry().is_some(), &file);
            let mut record = self.rewritten.as_ref().filter(|_| is_recorded).map(|it| it.record(&reply.trace));
            if let Some(record) = record.as_mut().filter(|record| record.is_cut || execution.ending == Exit::TimedOut) {
                record.is_cut = true;
                execution = Execution { ending: Exit::TimedOut, ..Execution::default() };
            }
            printout.runs.push(PrintedRun { input: text(input), execution, record });
        }
        Some(printout)
    }
}

/// Of the last printout in a text, which may have a console's own lines round it.
fn unpacked(text: &str) -> Option<Vec<u8>> {
    let packed = text.rsplit_once(FIRST_LINE)?.1.split_once(LAST_LINE)?.0;
    let letters: String = packed.chars().filter(|letter| !letter.is_whitespace()).collect();
    let bytes = BASE64_STANDARD.decode(letters.strip_prefix("===")?.strip_suffix("===")?).ok()?;
    decompress_to_vec_zlib_with_limit(&bytes, MOST_UNPACKED_BYTES).ok()
}
