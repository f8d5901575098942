//! `floodline check`: gives a verdict on a source file, with the user's own compilers.

mod advice;
mod compiled;
pub mod describe;
pub mod process;
mod python;
#[cfg(test)]
mod tests;
pub mod tools;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result};
use floodline_code::{Check, Execution, Exit, Language, Next, Options, Report, Stage, Trial, Verdict, judge_by_method};
use floodline_core::read::text_of;
use floodline_core::{Exercise, Judge};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use crate::args::{self, misuse};
use crate::program::Program;
use crate::solve::json_line;
use python::Python;

/// A larger input is saved to a file, and not printed.
pub const MOST_PRINTED_BYTES: usize = 2000;
/// Java takes a tenth of a second to start.
const JAVA_INPUTS: u32 = 120;

#[derive(Serialize)]
struct Summary<'a> {
    verdict: Verdict,
    judge: Option<&'a str>,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    like: Option<&'a str>,
    line: Option<u32>,
    inputs: u32,
    /// The estimate for the judge's largest input.
    seconds: Option<f64>,
    /// The verdict in words, with any warnings.
    message: &'a str,
}

pub fn check(args: &args::Check, out: &mut impl Write) -> Result<ExitCode> {
    let language = match args.source.extension().and_then(|it| it.to_str()).map(str::to_ascii_lowercase).as_deref() {
        Some("py") => Language::Python,
        Some("cpp" | "cc" | "cxx") => Language::Cpp,
        Some("java") => Language::Java,
        _ => {
            return Err(misuse(
                "the source must be a .py, .cpp or .java file; `floodline stress` runs any other program",
            ));
        }
    };
    let bytes = fs::read(&args.source).map_err(|error| misuse(&format!("{}: {error}", args.source.display())))?;
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let source = text_of(&bytes);
    let (report, cause) = run(args, language, &source, folder.path())?;
    let cause = cause.or_else(|| advice::on_failure(report.failure.as_ref()?, &source));

    let exercise = report.judge.and_then(Exercise::find);
    let has_error = report.failure.is_some().then_some(Verdict::Error);
    let Some(verdict) = report.verdict.or(has_error) else {
        return Err(misuse(&advice::on_no_verdict(&report, &source)));
    };
    let message = describe::report(exercise, &report, verdict, cause.as_deref());
    let slowest = report.timing.as_ref().filter(|_| verdict == Verdict::Slow).map(|timing| &timing.largest_run);
    let failure = report.failure.as_ref().or(slowest);
    let input = failure.filter(|failure| exercise.is_some() && !failure.input.is_empty());
    if args.json {
        let execution = failure.map(|failure| &failure.execution);
        let got = execution.map(|it| if it.ending == Exit::Returned { it.output.trim() } else { it.message.as_str() });
        json_line(
            out,
            &Summary {
                verdict,
                judge: report.judge,
                input: input.map(|failure| failure.input.as_str()),
                expected: input.map(|failure| failure.expected.as_str()),
                got,
                like: report.like,
                line: execution.and_then(|execution| execution.line),
                inputs: report.inputs,
                seconds: report.timing.as_ref().map(|timing| timing.seconds),
                message: &message,
            },
        )?;
    } else {
        // A closed pipe must not turn a failure into a success.
        writeln!(out, "{message}")
            .and_then(|()| input.map_or(Ok(()), |it| show_input(&it.input, &args.source, out)))
            .ok();
    }
    Ok(if verdict == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn show_input(input: &str, source: &Path, out: &mut impl Write) -> io::Result<()> {
    if input.len() <= MOST_PRINTED_BYTES {
        return write!(out, "input:\n{input}");
    }
    writeln!(out, "{}", save(input, &source.file_stem().unwrap_or_default().to_string_lossy())?)
}

/// Keeps an input in a new file among the temporary ones, and says where.
pub fn save(input: &str, name: &str) -> io::Result<String> {
    let (mut file, path) = tempfile::Builder::new().prefix(&format!("{name}-")).suffix(".in").tempfile()?.keep()?;
    file.write_all(input.as_bytes())?;
    Ok(format!("the input is saved as {}", path.display()))
}

/// Where the tables of a Python program first go wrong on the input that it fails.
fn first_wrong_value(python: &mut Python, report: &Report) -> Option<String> {
    let judge = Judge::find(report.judge?)?;
    let failure = report.failure.as_ref().filter(|it| it.execution.ending == Exit::Returned && !it.prints_extra)?;
    let [case] = &judge.read(failure.input.as_bytes()).ok()?[..] else { return None };
    describe::wrong_value(&python.replay(judge.into(), &case.grid)?)
}

/// The report, and the cause if a record shows it.
fn run(args: &args::Check, language: Language, source: &str, folder: &Path) -> Result<(Report, Option<String>)> {
    let signature = args.judge.or_else(|| judge_by_method(source)).and_then(Judge::signature);
    let mut options = Options::new(language);
    options.seed = args.seed;
    let name = args.source.file_name().unwrap_or_default().display();
    let check = |options| Check::new(args.judge.map(Exercise::from), &format!("// {name}\n{source}"), options);
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear).with_message("compiling");
    progress.enable_steady_tick(Duration::from_millis(120));
    if language == Language::Python {
        let mut python = Python::new(source, folder)?;
        let report = drive(check(options), &progress, &mut |trial| python.run(trial))?;
        let cause = first_wrong_value(&mut python, &report);
        return Ok((report, cause));
    }
    let (built, name) = if language == Language::Java {
        options.inputs = JAVA_INPUTS;
        compiled::java(source, signature, folder)?
    } else {
        (compiled::cpp(source.as_bytes(), signature, folder, false)?, compiled::CPP_NAME.into())
    };
    let command = match built {
        Ok(command) => command,
        Err(refusal) => return Ok((Report::of_refusal(*refusal), None)),
    };
    if language == Language::Cpp {
        process::limits::raise_stack();
    }
    let mut program = Program::new(&command)?;
    let mut latest = None;
    program.folder = Some(folder);
    program.prints_freely = signature.is_some();
    let mut report =
        drive(check(options), &progress, &mut |trial| process::run(&program, latest.insert(trial.clone()), &name))?;
    // A crash in C++ names no line. One more run, with the compiler's checks, often does.
    if let Some((failure, mut trial)) = report.failure.as_mut().zip(latest)
        && (language, failure.execution.ending) == (Language::Cpp, Exit::Error)
        && let Ok(checked) = compiled::cpp(source.as_bytes(), signature, folder, true)?
    {
        trial.input.clone_from(&failure.input);
        program.command = &checked;
        failure.execution.line = process::run(&program, &trial, &name)?.line;
    }
    Ok((report, None))
}

/// Runs each trial that a check asks for.
pub fn drive(
    mut check: Check,
    progress: &ProgressBar,
    run: &mut dyn FnMut(&Trial) -> Result<Execution>,
) -> Result<Report> {
    let mut next = check.start();
    let mut runs = 0;
    loop {
        let trial = match next {
            Next::Run(trial) => trial,
            Next::Done(report) => return Ok(*report),
        };
        runs += 1;
        let doing = match trial.stage {
            Stage::Finding => "finding its judge",
            Stage::Shrinking => "it failed; shrinking the input",
            Stage::Comparing => "comparing it with known slips",
            Stage::Growing | Stage::Recording => "timing it on large inputs",
            _ => "trying small inputs",
        };
        progress.set_message(format!("{doing}: run {runs}, {}×{}", trial.rows, trial.cols));
        next = check.resume(run(&trial)?);
    }
}
