//! `floodline watch`: records a program on one input, for the page to show.

use std::fs;
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use floodline_code::{
    Corrections, Execution, Exit, Holding, Language, Record, Replay, StageKind, TableContents, Trial,
};
use floodline_core::read::text_of;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::args;
use crate::check::describe;
use crate::check::runner::{Runner, Source};
use crate::check::tools::harmless;
use crate::input;
use crate::solve::json_line;

const SECONDS: f64 = 10.0;
/// A longer record is left out of the link, which then asks for Run. A saved file always has it.
const LONGEST_LINKED_RECORD: usize = 30_000;
/// Of a larger table, only the entries that were written are listed.
const MOST_ENTRIES: usize = 10_000;

#[derive(Serialize)]
struct Summary<'a> {
    output: &'a str,
    stage: StageKind,
    steps: usize,
    tables: Map<String, Value>,
    link: &'a str,
    /// Why it did not come to its end.
    error: Option<&'a str>,
    /// Whether the record stops before the program did.
    cut: bool,
    /// How many changes are shown later than they happened.
    late: usize,
}

/// As the page's own Python hands it over.
#[derive(Serialize)]
struct Recorded<'a> {
    #[serde(flatten)]
    execution: &'a Execution,
    #[serde(flatten)]
    record: &'a Record,
}

pub fn watch(args: &args::Watch, out: &mut impl Write) -> Result<ExitCode> {
    let source = Source::read(&args.source)?;
    let text = source.text.replace("\r\n", "\n");
    let pasted = input::load(&args.input, |bytes| Ok(text_of(bytes).replace("\r\n", "\n")))?;
    let input = floodline_code::PastedSample::of(&pasted).map_or(pasted, |sample| sample.input);
    let mut trial =
        Trial::to_watch_in(source.language, &text, &input, SECONDS).with_context(|| input::name(&args.input))?;
    let mut runner = Runner::new(&Source { text: text.clone(), ..source })?;
    let recorded = runner.run(&trial)?;
    let has_differed = runner.has_differed;
    trial.record = false;
    let plain = runner.run(&trial)?;
    let error = (plain.ending != Exit::Returned).then(|| describe::ending(&plain));
    let is_cut = recorded.record.as_ref().is_some_and(|record| record.is_cut);
    if has_differed || (!is_cut && (recorded.ending, &recorded.output) != (plain.ending, &plain.output)) {
        let reason =
            if source.language == Language::Cpp { "memory that it has not set" } else { "chance or the clock" };
        bail!("it gives another output when it is recorded, as a program that uses {reason} may; nothing is drawn");
    }
    let Some(record) = recorded.record.filter(|_| !matches!(plain.ending, Exit::NotCompiled | Exit::OwnFault)) else {
        bail!("{}", error.unwrap_or_else(|| "it could not be recorded".into()));
    };

    let packed_record = packed(&serde_json::to_string(&Recorded { execution: &plain, record: &record })?);
    let keys = format!("#v=1&method=your-code&code={}&input={}", packed(&text), packed(&input));
    let whole = format!("{keys}&record={packed_record}");
    if let Some(path) = &args.save {
        fs::write(path, format!("floodline{whole}\n")).with_context(|| path.display().to_string())?;
    }
    let link = if packed_record.len() <= LONGEST_LINKED_RECORD { &whole } else { &keys };
    let late = record.late_changes;
    let mut replay = Replay::new(record, &Corrections::default());
    let overview = replay.overview();
    let steps = replay.changes().len();
    if args.json {
        let tables = replay.tables(overview.end).into_iter().map(table_json).collect();
        let output = plain.output.strip_suffix('\n').unwrap_or(&plain.output);
        let error = error.as_deref();
        json_line(
            out,
            &Summary { output, stage: overview.kind, steps, tables, link, error, cut: overview.is_cut, late },
        )?;
    } else {
        let stage = serde_json::to_value(overview.kind)?;
        let on = overview.stage.map(|stage| format!(", from {}", stage.name)).unwrap_or_default();
        let cut = if overview.is_cut { ", and the record stops there" } else { "" };
        let report = [
            plain.output.trim_end().into(),
            error.clone().unwrap_or_default(),
            format!("stage: {}{on}\nsteps: {steps}{cut}", stage.as_str().unwrap_or_default()),
            if late > 0 {
                format!("{late} changes were out of the recorder's sight, and are shown late")
            } else {
                String::new()
            },
            match &args.save {
                Some(path) => format!("to watch it, drop {} on the page", path.display()),
                // The page can make the record again only in Python.
                None if link == &keys && source.language != Language::Python => {
                    "its record is too long for a link: to watch it, add --save FILE".into()
                }
                None => format!("to watch it, paste this into the page: {link}"),
            },
        ];
        for part in report.iter().filter(|part| !part.is_empty()) {
            writeln!(out, "{}", harmless(part))?;
        }
    }
    Ok(if error.is_none() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// As a link carries text.
fn packed(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 6))
}

fn table_json(TableContents { name, holds, entries, .. }: TableContents) -> (String, Value) {
    let is_small = entries.len() <= MOST_ENTRIES || holds != Holding::Values;
    let value = |text: String| match text.as_str() {
        "True" | "False" => Value::Bool(text == "True"),
        "None" => Value::Null,
        _ => match text.strip_prefix('\'').and_then(|inner| inner.strip_suffix('\'')) {
            Some(string) => string.into(),
            None => serde_json::from_str(&text.replace('(', "[").replace(')', "]")).unwrap_or(Value::String(text)),
        },
    };
    let listed = entries.into_iter().filter(|&(_, _, is_written)| is_small || is_written);
    (name, Value::Object(listed.map(|(key, text, _)| (key, value(text))).collect()))
}
