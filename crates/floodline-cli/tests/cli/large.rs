//! Inputs large enough to be mapped rather than copied.

use std::io::{Seek, SeekFrom, Write};
use std::process::{Command, Stdio};

use crate::{FLOODLINE, Outcome, floodline};

/// Flat but for a step up to the last row.
fn terrace() -> String {
    format!("500 500\n{}{}\n", ("10 ".repeat(500) + "\n").repeat(499), "17 ".repeat(500))
}

fn outcome_of(command: &mut Command) -> Outcome {
    Outcome::of(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

#[test]
fn a_large_file_reads_like_a_pipe() {
    for (text, status, out) in [(terrace(), 0, "7\n"), (terrace().replacen("17", "1?", 1), 1, "")] {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(text.as_bytes()).unwrap();
        let named = outcome_of(Command::new(FLOODLINE).args(["solve", "ladder"]).arg(file.path()));
        for outcome in [named, floodline("solve ladder", &text)] {
            outcome.assert(status, if status == 0 { "500×500" } else { "line 501" });
            assert_eq!(outcome.out, out);
        }
    }
}

#[test]
fn redirected_stdin_is_read_from_where_it_stands_to_its_end() {
    let (taken, mut file) = ("1 1\n5\n", tempfile::tempfile().unwrap());
    write!(file, "{taken}{}", terrace()).unwrap();
    let end = file.stream_position().unwrap();
    file.seek(SeekFrom::Start(taken.len() as u64)).unwrap();
    let outcome = outcome_of(Command::new(FLOODLINE).args(["solve", "ladder"]).stdin(file.try_clone().unwrap()));
    assert_eq!((outcome.out.as_str(), file.stream_position().unwrap()), ("7\n", end));
}
