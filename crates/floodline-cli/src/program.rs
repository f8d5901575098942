//! Runs the user's program once, and stops it if it hangs or prints without end.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// The most that a program may print as its answer.
pub const MAX_OUTPUT: usize = 1 << 20;
/// How much is kept of each end of its stderr. A trace of calls has the place of a crash at one end or the other.
const KEPT_ERRORS: usize = 1 << 14;
/// How long to wait for the rest of the output once the program is gone.
const GRACE: Duration = Duration::from_secs(1);

/// How one run ended.
pub enum Ending {
    Printed(String),
    Crashed { status: ExitStatus, errors: String },
    TimedOut,
    PrintedTooMuch,
}

pub struct Program<'a> {
    pub command: &'a [OsString],
    is_interrupted: Arc<AtomicBool>,
    /// Where it runs, if not where the user is.
    pub folder: Option<&'a Path>,
    /// Whether only the end of its output is judged, so that it may print any amount before that.
    pub prints_freely: bool,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString]) -> io::Result<Self> {
        let is_interrupted = Arc::default();
        group::watch_signals(&is_interrupted)?;
        Ok(Self { command, is_interrupted, folder: None, prints_freely: false })
    }

    /// Fails when the program cannot be started, or with [`io::ErrorKind::Interrupted`] after Ctrl+C.
    pub fn run(&self, input: String, time_limit: Duration) -> io::Result<Ending> {
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
        let mut child = group::spawn(&mut command)?;
        let deadline = Instant::now() + time_limit;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        // A program is free not to read its input, so a failed write means nothing.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let prints_freely = self.prints_freely;
        let output = in_background(move || if prints_freely { ends(stdout, MAX_OUTPUT / 2) } else { head(stdout) });
        let errors = in_background(|| ends(stderr, KEPT_ERRORS));

        let mut printed = None;
        let status = loop {
            printed = printed.or_else(|| output.try_recv().ok());
            let is_flooding = printed.as_ref().is_some_and(|bytes| bytes.len() > MAX_OUTPUT);
            match child.try_wait() {
                Ok(None) if !is_flooding && Instant::now() < deadline && !self.is_interrupted() => {
                    thread::sleep(Duration::from_micros(500));
                }
                status => break status,
            }
        };
        group::stop(&mut child);
        if self.is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let printed = printed.or_else(|| output.recv_timeout(GRACE).ok()).unwrap_or_default();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
        Ok(match status? {
            _ if printed.len() > MAX_OUTPUT => Ending::PrintedTooMuch,
            None => Ending::TimedOut,
            Some(status) if status.success() => Ending::Printed(text(&printed)),
            Some(status) => Ending::Crashed { status, errors: text(&errors.recv_timeout(GRACE).unwrap_or_default()) },
        })
    }

    fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed)
    }
}

/// A channel rather than a join, because something that the program started may keep a pipe open for ever.
fn in_background(read: impl FnOnce() -> Vec<u8> + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()));
    receiver
}

/// Reads at most one byte too many.
fn head(pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    pipe.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes).ok();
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

/// The program gets a process group of its own, so that stopping a wrapper script also stops what it started.
/// That hides it from the terminal's Ctrl+C, which is therefore caught and acted on here.
#[cfg(unix)]
mod group {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    use super::{Arc, AtomicBool, Child, Command, io};

    pub fn watch_signals(flag: &Arc<AtomicBool>) -> io::Result<()> {
        [SIGINT, SIGTERM, SIGHUP].into_iter().try_for_each(|it| signal_hook::flag::register(it, flag.clone()).map(drop))
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn stop(child: &mut Child) {
        kill_process_group(Pid::from_child(child), Signal::KILL).ok();
        child.kill().and_then(|()| child.wait()).ok();
    }
}

#[cfg(not(unix))]
mod group {
    use super::{Arc, AtomicBool, Child, Command, io};

    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub fn watch_signals(_: &Arc<AtomicBool>) -> io::Result<()> {
        Ok(())
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn stop(child: &mut Child) {
        child.kill().and_then(|()| child.wait()).ok();
    }
}
