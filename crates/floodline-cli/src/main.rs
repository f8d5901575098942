//! The `floodline` command. `docs/cli.md` is its manual.

mod args;
mod generate;
mod input;
mod list;
mod question;
mod solve;
mod stress;
mod subject;
mod verify;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use args::Command;

fn main() -> ExitCode {
    let Err(error) = run(Command::parse()) else { return ExitCode::SUCCESS };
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

fn run(command: Command) -> Result<()> {
    let out = &mut BufWriter::new(io::stdout().lock());
    match command {
        Command::Solve(args) => solve::solve(&args, out),
        Command::List { json } => list::list(json, out),
        Command::Judges { json } => list::judges(json, out),
        Command::Trace(args) => solve::trace(&args, out),
        Command::Generate(args) => generate::generate(&args, out),
        Command::Stress(args) => stress::stress(&args, out),
        Command::Verify(args) => verify::verify(&args, out),
    }?;
    Ok(out.flush()?)
}

/// Writes a line on stderr. Unlike `eprintln!`, it does not panic when nobody is listening.
fn tell(message: impl Display) {
    io::stderr().write_all(format!("{message}\n").as_bytes()).ok();
}

fn note(message: impl Display) {
    tell(format_args!("note: {message}"));
}
