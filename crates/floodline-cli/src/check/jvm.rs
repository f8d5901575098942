//! A JVM that stays, and runs a program on one small input after another. `FloodlineDriver.java` is its other end.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use anyhow::{Context, Result};
use floodline_code::{Execution, Exit, Trial};
use floodline_rewrite::JavaReply;

use super::tools;
use crate::program::{Excess, Limit, Running, WATCH_INTERVAL, Watch};

/// What starting takes, which is none of the program's time.
const START_SECONDS: f64 = 0.5;

pub struct Jvm {
    running: Running,
    replies: Receiver<JavaReply>,
    megabytes: u32,
    is_started: bool,
}

/// How one run is to be made.
pub struct Request<'a> {
    /// Where the program's classes are.
    pub classes: &'a Path,
    pub stack_megabytes: u32,
    /// 0 unless they record.
    pub trace_bytes: usize,
}

impl Jvm {
    /// The process may take `megabytes` in all.
    pub fn start(command: &mut Command, megabytes: u32) -> Result<Self> {
        command.envs(tools::variables()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut running = Running::start(command)?;
        let mut stdout = BufReader::new(running.child.stdout.take().context("no pipe")?);
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || while read_reply(&mut stdout).is_some_and(|reply| sender.send(reply).is_ok()) {});
        Ok(Self { running, replies, megabytes, is_started: false })
    }

    /// How it ended, and its trace. `None` if the JVM has gone, which says nothing about the program.
    pub fn run(&mut self, trial: &Trial, request: &Request<'_>, file: &str) -> Result<Option<(Execution, Vec<u8>)>> {
        let stack_bytes = u64::from(request.stack_megabytes) << 20;
        let numbers = [trial.calls.to_string(), stack_bytes.to_string(), request.trace_bytes.to_string()];
        let mut bytes = Vec::new();
        for text in
            [&*request.classes.to_string_lossy(), &trial.input].into_iter().chain(numbers.iter().map(String::as_str))
        {
            bytes.extend(u32::try_from(text.len())?.to_be_bytes());
            bytes.extend(text.as_bytes());
        }
        // If it has ended, that shows below.
        self.running.child.stdin.as_mut().context("no pipe")?.write_all(&bytes).ok();
        let seconds = trial.seconds + if std::mem::replace(&mut self.is_started, true) { 0.0 } else { START_SECONDS };
        let mut watch = Watch::new(&self.running, Limit::Usage { seconds, megabytes: self.megabytes });
        loop {
            match (self.replies.recv_timeout(WATCH_INTERVAL), watch.excess()?) {
                (Ok(reply), _) => return Ok(Some((reply.execution(trial.method.is_some(), file), reply.trace))),
                (Err(RecvTimeoutError::Disconnected), _) | (_, Some(Excess::Memory)) => return Ok(None),
                (_, Some(Excess::Time)) => {
                    let execution =
                        Execution { ending: Exit::TimedOut, seconds: trial.seconds, ..Execution::default() };
                    return Ok(Some((execution, Vec::new())));
                }
                (_, None) => {}
            }
        }
    }
}

fn read_reply(stdout: &mut impl Read) -> Option<JavaReply> {
    JavaReply::read(&mut || {
        let mut length = [0; 4];
        stdout.read_exact(&mut length).ok()?;
        let mut bytes = Vec::new();
        io::copy(&mut stdout.take(u32::from_be_bytes(length).into()), &mut bytes).ok()?;
        Some(bytes)
    })
}
