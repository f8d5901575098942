//! `floodline stress`: the core's check, on any command that reads stdin.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use floodline_code::{Check, Execution, Exit, Failure, Language, Options, Stage, Trial, judge_by_method};
use floodline_core::{Exercise, Judge, Problem};
use indicatif::{ProgressBar, ProgressFinish};

use crate::args::{Stress, misuse};
use crate::check::{MOST_PRINTED_BYTES, describe, drive, process, save};
use crate::program::{Ending, Limit, Program};

const SHRINKING_SECONDS: f64 = 20.0;
/// How much is shown of the end of what a program says as it crashes.
const SHOWN_ERRORS: usize = 2000;
/// A word of the command that names a larger file than this names no solution's source.
const LONGEST_SOURCE: u64 = 1 << 16;

/// The inputs that were tried in search of a failure.
#[derive(Default)]
struct Tried {
    count: u32,
    /// The rows and columns of the latest.
    size: (u32, u32),
}

pub fn stress(args: &Stress, out: &mut impl Write) -> Result<()> {
    if args.exercise.is_on_graph() && args.exercise.judge.is_none() {
        let problem = args.exercise.problem;
        let ids: Vec<_> = judges_of(problem).map(Judge::id).collect();
        return Err(misuse(&format!(
            "a graph has no one format; in place of {}, give one of {}",
            problem.id(),
            ids.join(", ")
        )));
    }
    let mut options = Options::new(Language::Unknown);
    options.inputs = args.runs;
    options.seed = args.seed;
    options.seconds = args.timeout.as_secs_f64();
    options.shrinking_seconds = SHRINKING_SECONDS;
    options.max_side = args.max_side.unwrap_or(options.max_side);
    options.grows = args.max_side.is_none();
    process::limits::raise_stack();
    let program = Program { command: args.command.clone(), ..Program::default() };
    let mut tried = Tried::default();
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let report = drive(Check::new(Some(args.exercise), "", options), &progress, &mut |trial| {
        if matches!(trial.stage, Stage::Small | Stage::Growing) {
            tried = Tried { count: tried.count + 1, size: (trial.rows, trial.cols) };
        }
        run(&program, trial, args.timeout).with_context(|| {
            format!("cannot run '{}' (there is no shell: give each word apart)", args.command[0].display())
        })
    })?;
    progress.finish_and_clear();

    let on_time = describe::on_time(args.exercise, &report);
    let slowest = report.timing.as_ref().and_then(|timing| timing.too_slow_on.as_ref());
    match (&report.failure, slowest) {
        (Some(failure), _) => {
            let advice = if tried.count == 1 { on_first_input(args, failure)? } else { String::new() };
            let saved = hand_over(&failure.input, out);
            let diagnosis = describe::failure(Some(args.exercise), failure, report.like, None);
            bail!("{}{saved}{advice}\n{diagnosis}", headline(args.exercise, failure, &tried))
        }
        (None, Some(run)) => bail!("too slow{}\n{}", hand_over(&run.input, out), on_time.unwrap_or_default()),
        (None, None) => {
            crate::tell(format_args!("no failure in {} inputs", args.runs));
            if tried.count > args.runs {
                crate::tell("nor in larger ones");
            }
            if let Some(on_time) = on_time {
                crate::tell(format_args!("warning: it may be too slow\n{on_time}"));
            }
            Ok(())
        }
    }
}

fn judges_of(problem: &Problem) -> impl Iterator<Item = &'static Judge> {
    Judge::all().filter(move |judge| judge.problem().id() == problem.id())
}

fn run(program: &Program, trial: &Trial, timeout: Duration) -> io::Result<Execution> {
    // The command may be a wrapper, whose own processor time says nothing. A busy machine gives it a part of each second.
    let limit =
        if trial.stage == Stage::Growing { Duration::from_secs_f64(3.0 * trial.seconds + 0.5) } else { timeout };
    let (ending, seconds) = process::timed(program, &trial.input, Limit::Clock(limit))?;
    let execution = Execution { seconds, ..Execution::default() };
    Ok(match ending {
        Ending::Printed(output) => Execution { output, ..execution },
        Ending::Crashed { status, errors } => {
            let errors = &errors[errors.ceil_char_boundary(errors.len().saturating_sub(SHOWN_ERRORS))..];
            Execution { ending: Exit::Error, message: format!("{status}\n{errors}").trim_end().into(), ..execution }
        }
        // A program that only waits takes no processor time.
        Ending::Stopped(_) => {
            Execution { ending: Exit::TimedOut, seconds: trial.seconds.min(limit.as_secs_f64()), ..execution }
        }
        Ending::PrintedTooMuch => Execution { ending: Exit::TooMuchOutput, ..execution },
    })
}

fn headline(
    exercise: Exercise,
    Failure { execution, rows, cols, .. }: &Failure,
    Tried { count, size }: &Tried,
) -> String {
    let verdict = match execution.ending {
        Exit::Returned => "wrong answer",
        Exit::TimedOut => "time-out",
        Exit::TooMuchOutput => "endless output",
        Exit::Error | Exit::NotCompiled | Exit::OutOfMemory | Exit::OwnFault => "crash",
    };
    let [first, last] = [*size, (*rows, *cols)].map(|(rows, cols)| describe::size(exercise.is_on_graph(), rows, cols));
    format!("{verdict} on input {count} ({first}), shrunk to {last}")
}

/// Prints the input, unless it would flood a terminal. Then it gives a line that says where it is.
fn hand_over(input: &str, out: &mut impl Write) -> String {
    let would_flood = input.len() > MOST_PRINTED_BYTES && io::stdout().is_terminal();
    if let Some(Ok(saved)) = would_flood.then(|| save(input, "stress")) {
        return format!("\n{saved}");
    }
    // A closed pipe must not turn a failure into a success.
    out.write_all(input.as_bytes()).and_then(|()| out.flush()).ok();
    String::new()
}

/// A program that fails at once may be right, and only expect its input in another way.
fn on_first_input(Stress { exercise, command, .. }: &Stress, failure: &Failure) -> Result<String> {
    let is_class = |word: &&_| {
        fs::metadata(word).is_ok_and(|file| file.is_file() && file.len() < LONGEST_SOURCE)
            && fs::read_to_string(word).is_ok_and(|source| judge_by_method(&source).is_some())
    };
    if let Some(file) = command.iter().find(is_class).filter(|_| failure.execution.output.is_empty()) {
        let file = file.display();
        return Err(misuse(&format!("{file} has a class Solution and prints nothing; run `floodline check {file}`")));
    }
    let Exercise { problem, judge: None } = exercise else { return Ok(String::new()) };
    let judges = judges_of(problem).filter(|judge| judge.signature().is_none());
    Ok(match judges.map(Judge::id).collect::<Vec<_>>().join(" or ") {
        ids if ids.is_empty() => ids,
        ids => format!("\nif it was written for {ids}, give that in place of {}", problem.id()),
    })
}
