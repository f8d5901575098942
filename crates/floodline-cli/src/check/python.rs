//! Runs a Python program in the harness that the page uses too, which stays loaded between trials.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::{fs, thread};

use anyhow::{Context, Result};
use floodline_code::{Execution, Exit, Record, Trial, drivers};
use serde::Deserialize;

use super::tools::{self, Tool};
use crate::program::{Excess, Limit, Running, WATCH_INTERVAL, Watch};

/// The harness keeps to a trial's limits by itself, and names the line. But it cannot stop one long call into C, nor
/// refuse memory on every system. So the process is stopped at so many times the seconds, and so much more memory.
const PATIENCE: f64 = 4.0;
const SPARE_MEGABYTES: u32 = 96;

pub struct Python {
    folder: PathBuf,
    source: String,
    server: Option<Server>,
}

struct Server {
    running: Running,
    executions: Receiver<Execution>,
}

impl Python {
    pub fn new(source: &str, folder: &Path) -> Result<Self> {
        let is_new_enough = ["-c", "import sys; sys.exit(sys.version_info < (3, 9))"];
        Tool::PYTHON.require(Tool::PYTHON.output(&is_new_enough, folder)?.is_ok())?;
        drivers::PYTHON.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        Ok(Self { folder: folder.into(), source: source.into(), server: None })
    }

    fn start(&self) -> Result<Server> {
        // The program never learns where the user's own file is, so it cannot write over it.
        fs::write(self.folder.join("source.txt"), &self.source)?;
        let mut command = Command::new(Tool::PYTHON.program());
        command.args(["-B", "serve.py"]).current_dir(&self.folder);
        // Its own folder is then made inside ours, and goes with that.
        command.envs(tools::variables()).env("TMPDIR", &self.folder);
        let mut running = Running::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()))?;
        let mut stdout = BufReader::new(running.child.stdout.take().context("no pipe")?);
        let (sender, executions) = mpsc::channel();
        thread::spawn(
            move || while read_execution(&mut stdout).is_ok_and(|execution| sender.send(execution).is_ok()) {},
        );
        Ok(Server { running, executions })
    }

    pub fn run(&mut self, trial: &Trial) -> Result<Execution> {
        let mut server = self.server.take().map_or_else(|| self.start(), Ok)?;
        let line = serde_json::to_string(trial)? + "\n";
        // If it has ended, that shows below.
        server.running.child.stdin.as_mut().context("no pipe")?.write_all(line.as_bytes()).ok();
        let megabytes = trial.megabytes + SPARE_MEGABYTES;
        let mut watch =
            Watch::new(&server.running, Limit::Usage { seconds: PATIENCE * trial.seconds + 1.0, megabytes });
        loop {
            let reply = server.executions.recv_timeout(WATCH_INTERVAL);
            let (ending, message) = match (reply, watch.excess()?) {
                (Ok(execution), _) => {
                    // An interpreter that has been full does not give all of that back.
                    self.server = (execution.ending != Exit::OutOfMemory).then_some(server);
                    return Ok(execution);
                }
                (Err(RecvTimeoutError::Disconnected), _) => {
                    (Exit::OwnFault, format!("Python stopped without a word ({})", server.running.child.wait()?))
                }
                (_, Some(Excess::Time)) => (Exit::TimedOut, String::new()),
                (_, Some(Excess::Memory)) => (Exit::OutOfMemory, String::new()),
                (_, None) => continue,
            };
            return Ok(Execution { ending, message, seconds: trial.seconds, ..Execution::default() });
        }
    }
}

fn read_execution(stdout: &mut BufReader<ChildStdout>) -> io::Result<Execution> {
    let mut line = String::new();
    stdout.read_line(&mut line)?;
    let (fields, length): (serde_json::Value, u64) = serde_json::from_str(&line)?;
    let mut bytes = Vec::new();
    stdout.take(length).read_to_end(&mut bytes)?;
    let numbers = bytes.as_chunks().0.iter().map(|&bytes| i32::from_ne_bytes(bytes)).collect();
    let record = Record::deserialize(&fields).ok().map(|record| Record { numbers, ..record });
    Ok(Execution { record, ..Execution::deserialize(&fields)? })
}
