//! What a compiler says of a program that it does not take.

use anyhow::Result;
use floodline_code::{Execution, Exit};

use super::process::line_in;
use super::tools::own_limit;

const MOST_MESSAGE_LINES: usize = 12;

/// A program that is ready to run, or else what its compiler says.
pub type Built<T> = Result<T, Box<Execution>>;

/// What a compiler has said of the file with this name. If that is about no line, the fault is not the program's.
pub fn refusal(said: &str, name: &str) -> Result<Box<Execution>> {
    let is_error =
        |line: &&str| ["error", "undefined reference", "Undefined symbol"].iter().any(|it| line.contains(it));
    let errors: Vec<_> = said.lines().skip_while(|line| !is_error(line)).take(MOST_MESSAGE_LINES).collect();
    let message = errors.join("\n");
    let is_about_code = [".cpp:", ".c:", ".java:", "ndefined "].iter().any(|sign| said.contains(sign));
    if !is_about_code || message.is_empty() {
        return Err(own_limit(&format!("the compiler failed: {}", said.lines().next().unwrap_or_default())));
    }
    let line = line_in(&message, name).or_else(|| line_in(said, name));
    Ok(Box::new(Execution { ending: Exit::NotCompiled, line, message, ..Execution::default() }))
}
