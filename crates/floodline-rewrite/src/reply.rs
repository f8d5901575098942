//! What `FloodlineDriver.java` says of one run.

use floodline_code::{Execution, Exit};

/// How a Java program's run has ended, and what it has reported.
pub struct JavaReply {
    ending: String,
    returned: String,
    errors: String,
    nanoseconds: String,
    printed: String,
    /// Empty unless the program is one that records.
    pub trace: Vec<u8>,
}

impl JavaReply {
    /// From its parts, one after another.
    pub fn read(next: &mut dyn FnMut() -> Option<Vec<u8>>) -> Option<Self> {
        let mut text = || Some(String::from_utf8_lossy(&next()?).into_owned());
        Some(Self {
            ending: text()?,
            returned: text()?,
            errors: text()?,
            nanoseconds: text()?,
            printed: text()?,
            trace: next()?,
        })
    }

    pub(crate) fn refusal(said: &str) -> Self {
        let errors = said.lines().skip_while(|line| !line.contains("error")).collect::<Vec<_>>().join("\n");
        let [returned, nanoseconds, printed] = Default::default();
        Self { ending: "not-compiled".into(), returned, errors, nanoseconds, printed, trace: Vec::new() }
    }

    /// `file` is the source's name, as traces of calls have it.
    #[must_use]
    pub fn execution(&self, is_call: bool, file: &str) -> Execution {
        let seconds = self.nanoseconds.parse().map_or(0.0, |nanoseconds: f64| nanoseconds / 1e9);
        let execution = Execution { seconds, ..Execution::default() };
        let ending = match &*self.ending {
            "returned" if is_call => {
                return Execution { output: self.returned.trim().into(), prints: self.printed.clone(), ..execution };
            }
            "returned" => return Execution { output: self.printed.trim().into(), ..execution },
            "error" => Exit::Error,
            "not-compiled" => Exit::NotCompiled,
            "out-of-memory" => Exit::OutOfMemory,
            "timed-out" => Exit::TimedOut,
            "too-much-output" => Exit::TooMuchOutput,
            _ => Exit::OwnFault,
        };
        let places = self.errors.split(&format!("{file}:")).skip(1).map(str::to_owned).collect::<Vec<_>>();
        let line = places.iter().find_map(|rest| rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok());
        Execution { ending, message: self.errors.lines().next().unwrap_or_default().trim().into(), line, ..execution }
    }
}
