//! Runs a command once for each trial, and times it.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use floodline_code::{Execution, Exit, Trial};

use super::compiled::line_in;
use super::tools::wall_limit;
use crate::program::{Ending, Program};

/// A driver prints this between what a class has printed and its result.
const SEPARATOR: char = '\x1e';
const PATIENCE: u32 = 3;

/// How a run ended, and its seconds.
pub fn timed(program: &Program, trial: &Trial, limit: Duration) -> io::Result<(Ending, f64)> {
    let began = Instant::now();
    let spent = limits::children_seconds();
    let ending = program.run(trial.input.clone(), limit)?;
    let seconds = limits::children_seconds().zip(spent).map_or(f64::INFINITY, |(now, before)| now - before);
    // Threads, such as Java's compilers, can make the processor's time the longer.
    Ok((ending, seconds.min(began.elapsed().as_secs_f64())))
}

/// `name` is the source file's, as traces of calls have it.
pub fn run(program: &Program, trial: &Trial, name: &str) -> Result<Execution> {
    let within = |limit| timed(program, trial, limit).context("cannot run the compiled program");
    let (ending, seconds) = match within(wall_limit(trial))? {
        // A busy machine gave it too little of its time, which must not pass for an endless loop.
        (Ending::TimedOut, seconds) if seconds < trial.seconds / 2.0 => within(PATIENCE * wall_limit(trial))?,
        run => run,
    };
    let execution = Execution { seconds, ..Execution::default() };
    Ok(match ending {
        Ending::Printed(text) => match text.rsplit_once(SEPARATOR).filter(|_| trial.method.is_some()) {
            Some((prints, output)) => Execution { output: output.into(), prints: prints.into(), ..execution },
            None => Execution { output: text, ..execution },
        },
        Ending::Crashed { status, errors } => {
            let said = errors
                .lines()
                .find(|line| ["Exception", "Error", "error:", "what():"].iter().any(|sign| line.contains(sign)));
            let said = said.map(|line| line.trim().trim_start_matches("Exception in thread \"main\" "));
            let is_out_of_memory = errors.contains("OutOfMemoryError") || errors.contains("bad_alloc");
            let ending = if is_out_of_memory && trial.rows * trial.cols > 400 { Exit::OwnFault } else { Exit::Error };
            Execution {
                ending,
                message: said.map_or_else(|| status.to_string(), Into::into),
                line: line_in(&errors, name),
                ..execution
            }
        }
        Ending::TimedOut => Execution { ending: Exit::TimedOut, ..execution },
        Ending::PrintedTooMuch => Execution { ending: Exit::TooMuchOutput, ..execution },
    })
}

#[cfg(unix)]
pub mod limits {
    use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
    use nix::sys::time::TimeValLike;

    /// A judge lets the stack take as much as the whole of its limit on memory.
    const STACK_BYTES: u64 = 1 << 30;

    /// For the programs that are started from now on.
    pub fn raise_stack() {
        let raise = |(_, hard): (_, u64)| setrlimit(Resource::RLIMIT_STACK, hard.min(STACK_BYTES), hard);
        getrlimit(Resource::RLIMIT_STACK).and_then(raise).ok();
    }

    pub fn children_seconds() -> Option<f64> {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
        let micros = (usage.user_time() + usage.system_time()).num_microseconds();
        Some(std::time::Duration::from_micros(micros.try_into().ok()?).as_secs_f64())
    }
}

#[cfg(not(unix))]
pub mod limits {
    pub fn raise_stack() {}

    pub fn children_seconds() -> Option<f64> {
        None
    }
}
