//! The `floodline` command. `docs/cli.md` is its manual.

mod args;
mod check;
mod generate;
mod input;
mod list;
mod program;
mod question;
mod solve;
mod stress;
mod verify;
mod watch;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use args::Command;

/// It asks Linux for huge pages. A fault for every 4 KB of a large grid costs as much as reading the grid.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let error = match run(Command::parse()) {
        Ok(status) => return status,
        Err(error) => error,
    };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        // Whoever was reading, such as `head`, has all they want.
        Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Some(io::ErrorKind::Interrupted) => ExitCode::from(130),
        _ => {
            tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<ExitCode> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    match command {
        Command::Solve(args) => solve::solve(&args, out),
        Command::List { json } => list::list(json, out),
        Command::Judges { json } => list::judges(json, out),
        Command::Trace(args) => solve::trace(&args, out),
        Command::Generate(args) => generate::generate(&args, out),
        Command::Stress(args) => stress::stress(&args, out),
        Command::Check(args) => check::check(&args, out).map(|verdict| status = verdict),
        Command::Watch(args) => watch::watch(&args, out).map(|ending| status = ending),
        Command::Verify(args) => verify::verify(&args, out),
    }?;
    // A closed pipe must not turn a failing verdict into a success.
    out.flush().or_else(|error| if status == ExitCode::SUCCESS { Err(error) } else { Ok(()) })?;
    Ok(status)
}

/// Writes a line on stderr. Unlike `eprintln!`, it does not panic when nobody is listening.
fn tell(message: impl Display) {
    io::stderr().write_all(format!("{message}\n").as_bytes()).ok();
}

fn note(message: impl Display) {
    tell(format_args!("note: {message}"));
}
