//! Runs a command once for each trial, and times it.

use std::io;
use std::time::Instant;

use anyhow::{Context, Result};
use floodline_code::{Execution, Exit, Trial};

use crate::program::{Ending, Excess, Limit, Program};

/// A driver prints this between what a class has printed and its results.
const SEPARATOR: char = '\x1e';
const ERROR_SIGNS: [&str; 5] = ["Exception", "Error", "error:", "what():", "Assertion"];
const MEMORY_SIGNS: [&str; 4] = ["OutOfMemoryError", "bad_alloc", "allocation-size-too-big", "out-of-memory"];
/// On a shorter input, recursion fills even a usual stack only if it is endless.
pub const DEEP_INPUT_BYTES: usize = 2000;

/// How a run ended, and its seconds.
pub fn timed(program: &Program, input: &str, limit: Limit) -> io::Result<(Ending, f64)> {
    let began = Instant::now();
    let spent = limits::children_seconds();
    let ending = program.run(input, limit)?;
    let seconds = limits::children_seconds().zip(spent).map_or(f64::INFINITY, |(now, before)| now - before);
    // Threads, such as Java's compilers, can make the processor's time the longer.
    Ok((ending, seconds.min(began.elapsed().as_secs_f64())))
}

/// The number after `name:` in a compiler's message or a trace of calls.
pub fn line_in(text: &str, name: &str) -> Option<u32> {
    text.split(&format!("{name}:"))
        .skip(1)
        .find_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}

/// The line of a crashed program's stderr that says what happened, without what changes from run to run.
fn complaint(errors: &str) -> Option<String> {
    if let Some((_, summary)) = errors.split_once("SUMMARY: AddressSanitizer: ") {
        return Some(format!("AddressSanitizer: {}", summary.split_whitespace().next()?));
    }
    let line = errors.lines().find(|line| ERROR_SIGNS.iter().any(|sign| line.contains(sign)))?;
    let line = line.find("Assertion").map_or(line, |at| &line[at..]);
    Some(line.trim().trim_start_matches("Exception in thread \"main\" ").into())
}

/// `name` is the source file's, as traces of calls have it. The process may take `megabytes` in all.
pub fn run(program: &Program, trial: &Trial, name: &str, megabytes: u32) -> Result<Execution> {
    let limit = Limit::Usage { seconds: trial.seconds, megabytes };
    let (ending, seconds) = timed(program, &trial.input, limit).context("cannot run the compiled program")?;
    let execution = Execution { seconds, ..Execution::default() };
    Ok(match ending {
        Ending::Printed(text) => match text.rsplit_once(SEPARATOR).filter(|_| trial.method.is_some()) {
            Some((prints, output)) => Execution { output: output.into(), prints: prints.into(), ..execution },
            None => Execution { output: text, ..execution },
        },
        Ending::Crashed { status, errors } => {
            let message = complaint(&errors).unwrap_or_else(|| status.to_string());
            let is_full = MEMORY_SIGNS.iter().any(|sign| message.contains(sign));
            let ending = if is_full { Exit::OutOfMemory } else { Exit::Error };
            Execution { ending, message, line: line_in(&errors, name), ..execution }
        }
        Ending::Stopped(Excess::Time) => Execution { ending: Exit::TimedOut, seconds: trial.seconds, ..execution },
        Ending::Stopped(Excess::Memory) => Execution { ending: Exit::OutOfMemory, ..execution },
        Ending::PrintedTooMuch => Execution { ending: Exit::TooMuchOutput, ..execution },
    })
}

#[cfg(unix)]
pub mod limits {
    use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
    use nix::sys::time::TimeValLike;

    /// A judge lets the stack take as much as the whole of its limit on memory.
    const STACK_BYTES: u64 = 1 << 30;

    /// For the programs that are started from now on. Gives the megabytes that they get.
    pub fn raise_stack() -> u64 {
        let raise = |(_, hard): (_, u64)| setrlimit(Resource::RLIMIT_STACK, hard.min(STACK_BYTES), hard);
        getrlimit(Resource::RLIMIT_STACK).and_then(raise).ok();
        getrlimit(Resource::RLIMIT_STACK).map_or(0, |(soft, _)| soft >> 20)
    }

    pub fn children_seconds() -> Option<f64> {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
        let micros = (usage.user_time() + usage.system_time()).num_microseconds();
        Some(std::time::Duration::from_micros(micros.try_into().ok()?).as_secs_f64())
    }
}

#[cfg(not(unix))]
pub mod limits {
    /// The linker sets it.
    pub fn raise_stack() -> u64 {
        512
    }

    pub fn children_seconds() -> Option<f64> {
        None
    }
}
