//! Runs a program once, and stops it if it hangs, prints without end or takes too much memory.

mod running;

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

pub use running::{Excess, Limit, Running, WATCH_INTERVAL, Watch};

/// The most that a program may print as its answer, besides so many bytes for each of its input: a table of distances
/// is longer than its map.
pub const MAX_OUTPUT: usize = 1 << 20;
const OUTPUT_PER_BYTE: usize = 8;
/// How much is kept of each end of its stderr. A trace of calls has the place of a crash at one end or the other.
const KEPT_ERRORS: usize = 1 << 14;
/// How long to wait for the rest of the output once the program is gone.
const GRACE: Duration = Duration::from_secs(5);

/// How one run ended.
pub enum Ending {
    Printed(String),
    Crashed { status: ExitStatus, errors: String },
    Stopped(Excess),
    PrintedTooMuch,
}

#[derive(Clone, Default)]
pub struct Program {
    pub command: Vec<OsString>,
    /// Variables to add to its environment.
    pub variables: Vec<(&'static str, String)>,
    /// Where it runs, if not where the user is.
    pub folder: Option<PathBuf>,
    /// Whether only the end of its output is judged, so that it may print any amount before that.
    pub prints_freely: bool,
}

impl Program {
    /// Fails when the program cannot be started, or with [`io::ErrorKind::Interrupted`] after Ctrl+C.
    pub fn run(&self, input: &str, limit: Limit) -> io::Result<Ending> {
        // As on a judge, stdin is a file, which one `read` or `mmap` takes whole.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind())?;
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(name);
        command.args(arguments).envs(self.variables.iter().cloned());
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let mut running = Running::start(&mut command)?;
        let (Some(stdout), Some(stderr)) = (running.child.stdout.take(), running.child.stderr.take()) else {
            unreachable!("both are piped")
        };
        let prints_freely = self.prints_freely;
        let most = MAX_OUTPUT + OUTPUT_PER_BYTE * input.len();
        let output = in_background(move || if prints_freely { ends(stdout, most / 2) } else { head(stdout, most) });
        let errors = in_background(|| ends(stderr, KEPT_ERRORS));

        let mut watch = Watch::new(&running, limit);
        let mut printed = None;
        let status = loop {
            printed = printed.or_else(|| output.try_recv().ok());
            if printed.as_ref().is_some_and(|bytes| bytes.len() > most) {
                return Ok(Ending::PrintedTooMuch);
            }
            let excess = watch.excess()?;
            match (running.child.try_wait()?, excess) {
                (Some(status), _) => break status,
                (None, Some(excess)) => return Ok(Ending::Stopped(excess)),
                (None, None) => thread::sleep(Duration::from_micros(500)),
            }
        };
        drop(running);
        let printed = printed.or_else(|| output.recv_timeout(GRACE).ok()).unwrap_or_default();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
        Ok(match status {
            _ if printed.len() > most => Ending::PrintedTooMuch,
            status if status.success() => Ending::Printed(text(&printed)),
            status => Ending::Crashed { status, errors: text(&errors.recv_timeout(GRACE).unwrap_or_default()) },
        })
    }
}

/// A channel rather than a join, because something that the program started may keep a pipe open for ever.
fn in_background(read: impl FnOnce() -> Vec<u8> + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()));
    receiver
}

/// Reads at most one byte too many.
fn head(pipe: impl Read, most: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    pipe.take(most as u64 + 1).read_to_end(&mut bytes).ok();
    bytes
}

/// The first and the last `most` bytes.
fn ends(mut pipe: impl Read, most: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    pipe.by_ref().take(most as u64).read_to_end(&mut bytes).ok();
    [bytes, tail(pipe, most)].concat()
}

fn tail(mut pipe: impl Read, most: usize) -> Vec<u8> {
    let (mut kept, mut buffer) = (VecDeque::new(), [0; 8192]);
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        kept.extend(&buffer[..length]);
        kept.drain(..kept.len().saturating_sub(most));
    }
    kept.into()
}
