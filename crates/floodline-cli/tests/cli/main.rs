//! Runs the built command as a user would.

mod against;
mod check;
mod commands;
mod conditions;
mod graphs;
mod judges;
mod large;
#[cfg(unix)]
mod manual;
mod release;
#[cfg(unix)]
mod stress;
mod watch;

use std::io::Write;
use std::process::{Child, Command, Stdio};

const FLOODLINE: &str = env!("CARGO_BIN_EXE_floodline");

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Outcome {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn assert(&self, status: i32, message: &str) {
        assert!(self.status == Some(status) && self.err.contains(message), "wanted {status}, {message:?}: {self:#?}");
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Starts the command with `words` split at spaces, and then `rest` as it is.
fn start(words: &str, rest: &[&str], input: impl AsRef<[u8]>) -> Child {
    let mut command = Command::new(FLOODLINE);
    command.args(words.split_whitespace()).args(rest);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Bad usage ends it before it reads.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    child
}

fn floodline(words: &str, input: impl AsRef<[u8]>) -> Outcome {
    Outcome::of(start(words, &[], input))
}
