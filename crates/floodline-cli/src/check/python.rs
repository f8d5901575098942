//! Runs a Python program in the harness that the page uses too, which stays loaded between trials.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use floodline_code::{Execution, Exit, Record, Recording, Replay, Stage, Trial, drivers, practice_grids};
use floodline_core::{Exercise, Grid};
use serde::Deserialize;

use super::tools::{Tool, wall_limit};

const RECORDING_SECONDS: f64 = 0.3;

pub struct Python {
    folder: PathBuf,
    source: String,
    server: Option<Server>,
}

struct Server {
    child: Child,
    executions: Receiver<Execution>,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

impl Python {
    pub fn new(source: &str, folder: &Path) -> Result<Self> {
        let is_new_enough = ["-c", "import sys; sys.exit(sys.version_info < (3, 9))"];
        Tool::PYTHON.require(Tool::PYTHON.output(&is_new_enough, folder)?.status.success())?;
        drivers::PYTHON.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        Ok(Self { folder: folder.into(), source: source.into(), server: None })
    }

    fn start(&self) -> Result<Server> {
        // The program never learns where the user's own file is, so it cannot write over it.
        fs::write(self.folder.join("source.txt"), &self.source)?;
        let mut command = Command::new(Tool::PYTHON.program());
        command.args(["-B", "serve.py"]).current_dir(&self.folder);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut stdout, (sender, executions)) =
            (BufReader::new(child.stdout.take().context("no pipe")?), mpsc::channel());
        thread::spawn(
            move || while read_execution(&mut stdout).is_ok_and(|execution| sender.send(execution).is_ok()) {},
        );
        Ok(Server { child, executions })
    }

    pub fn run(&mut self, trial: &Trial) -> Result<Execution> {
        let mut server = self.server.take().map_or_else(|| self.start(), Ok)?;
        let line = serde_json::to_string(trial)? + "\n";
        // If it has ended, that shows below.
        server.child.stdin.as_mut().context("no pipe")?.write_all(line.as_bytes()).ok();
        // The harness stops a loop by itself, but not one long call into C. A busy machine must not pass for that.
        match server.executions.recv_timeout(3 * wall_limit(trial) + Duration::from_secs(2)) {
            Ok(execution) => {
                self.server = Some(server);
                Ok(execution)
            }
            Err(RecvTimeoutError::Timeout) => {
                Ok(Execution { ending: Exit::TimedOut, seconds: trial.seconds, ..Execution::default() })
            }
            Err(RecvTimeoutError::Disconnected) => {
                let message = format!("Python stopped without a word ({})", server.child.wait()?);
                Ok(Execution { ending: Exit::OwnFault, message, ..Execution::default() })
            }
        }
    }

    /// Its record on a grid, read with the help of its records on a few others.
    pub fn replay(&mut self, exercise: Exercise, grid: &Grid) -> Option<Replay> {
        let mut record = |grid: &Grid| {
            let trial = Trial::new(exercise, std::slice::from_ref(grid), Stage::Recording, RECORDING_SECONDS)?;
            Recording::new(exercise, grid, self.run(&trial).ok()?)
        };
        let watched = record(grid)?;
        let others: Vec<_> = practice_grids(exercise).iter().filter_map(record).collect();
        Some(Replay::new(&watched, &others, &[]))
    }
}

fn read_execution(stdout: &mut BufReader<ChildStdout>) -> io::Result<Execution> {
    let mut line = String::new();
    stdout.read_line(&mut line)?;
    let (fields, length): (serde_json::Value, u64) = serde_json::from_str(&line)?;
    let mut bytes = Vec::new();
    stdout.take(length).read_to_end(&mut bytes)?;
    let numbers = bytes.as_chunks().0.iter().map(|&bytes| f64::from_ne_bytes(bytes)).collect();
    let record = Record::deserialize(&fields).ok().map(|record| Record { numbers, ..record });
    Ok(Execution { record, ..Execution::deserialize(&fields)? })
}
