//! `floodline check`: gives a verdict on a source file, with the user's own compilers.

mod advice;
mod against;
mod cause;
mod cpp;
pub mod describe;
mod java;
mod jvm;
pub mod process;
mod python;
#[cfg(test)]
mod recording_tests;
mod refusal;
pub mod runner;
#[cfg(test)]
mod tests;
pub mod tools;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use floodline_code::{Check, Execution, Exit, Next, Options, Report, Stage, Trial, Verdict, is_unknown_class};
use floodline_core::{Exercise, Judge};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use crate::args::{self, misuse};
use crate::solve::json_line;
use runner::{Runner, Source};

/// A larger input is saved to a file, and not printed.
pub const MOST_PRINTED_BYTES: usize = 2000;
/// For the run that looks for the line of a crash.
const CRASH_SECONDS: f64 = 3.0;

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
    let source = Source::read(&args.source)?;
    if let Some(accepted) = &args.against {
        return against::check(args, &source, accepted, out);
    }
    if args.judge.is_none() && is_unknown_class(&with_name(args, &source), source.language) {
        return Err(misuse(&advice::on_unknown_class()));
    }
    let (report, cause) = run(args, &source)?;
    let cause = cause.or_else(|| advice::on_failure(report.failure.as_ref()?, &source.text));

    let exercise = report.judge.and_then(Exercise::find);
    let has_error = report.failure.is_some().then_some(Verdict::Error);
    let Some(verdict) = report.verdict.or(has_error) else {
        return Err(advice::on_no_verdict(&report));
    };
    let message = describe::report(exercise, &report, verdict, cause.as_deref());
    let failure = report.failure.as_ref().or(report.timing.as_ref().and_then(|timing| timing.too_slow_on.as_ref()));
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
                like: report.like.or(report.timing.as_ref().and_then(|timing| timing.like)),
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

/// Where the tables of a program first go wrong on the input that it fails.
fn first_wrong_value(runner: &mut Runner, report: &Report) -> Option<String> {
    let judge = Judge::find(report.judge?)?;
    let failure = report.failure.as_ref().filter(|it| it.execution.ending == Exit::Returned && !it.prints_extra)?;
    let [case] = &judge.read(failure.input.as_bytes()).ok()?[..] else { return None };
    cause::first_cause(&mut runner.replay(judge.into(), &case.grid, report.is_python2)?, cause::Authority::Solver)
}

/// The file's name may have the problem's number.
fn with_name(args: &args::Check, source: &Source) -> String {
    format!("{}\n// {}", source.text, args.source.file_name().unwrap_or_default().display())
}

/// The report, and the cause if a record shows it.
fn run(args: &args::Check, source: &Source) -> Result<(Report, Option<String>)> {
    let mut options = Options::new(source.language);
    options.seed = args.seed;
    options.can_record = true;
    let check = Check::new(args.judge.map(Exercise::from), &with_name(args, source), options);
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear).with_message("compiling");
    progress.enable_steady_tick(Duration::from_millis(120));
    let mut runner = Runner::new(source)?;
    let mut report = drive(check, &progress, &mut |trial| runner.run(trial))?;
    if let Some(failure) = &mut report.failure
        && matches!(failure.execution.ending, Exit::Error | Exit::OutOfMemory)
        && failure.execution.line.is_none()
    {
        let mut trial = Trial::of_input(failure.input.clone(), CRASH_SECONDS);
        trial.megabytes = report.allowance.map_or(trial.megabytes, |allowance| allowance.megabytes);
        failure.execution.line = runner.line_of_crash(&trial)?;
    }
    let cause = first_wrong_value(&mut runner, &report);
    Ok((report, cause))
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
            Stage::Growing | Stage::Recording => "trying large inputs",
            _ => "trying small inputs",
        };
        progress
            .set_message(format!("{doing}: run {runs}, {}", describe::size(trial.is_graph, trial.rows, trial.cols)));
        next = check.resume(run(&trial)?);
    }
}
