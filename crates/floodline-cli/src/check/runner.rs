//! Runs a program in any of the languages, on any input and within a trial's limits. It needs no judge.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use floodline_code::{
    Corrections, Evidence, Execution, Exit, Language, Replay, Stage, Trial, Witness, practice_grids, with_plain_spaces,
};
use floodline_core::read::text_of;
use floodline_core::{Exercise, Grid};
use tempfile::TempDir;

use super::cpp::Cpp;
use super::java::Java;
use super::python::Python;
use crate::args::misuse;

const RECORDING_SECONDS: f64 = 0.3;
/// A trace may have so many bytes for each second of its trial, up to a limit. It fills before the time is up.
const TRACE_BYTES_A_SECOND: f64 = 8e6;
const MOST_TRACE_BYTES: f64 = 30e6;
const SPARE_RECORDING_SECONDS: f64 = 4.0;

/// A program's file, decoded.
#[derive(Clone)]
pub struct Source {
    pub language: Language,
    pub text: String,
    /// C is compiled as C, and otherwise taken for C++.
    pub is_c: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let extension = path.extension().and_then(|it| it.to_str()).map(str::to_ascii_lowercase);
        let language = match extension.as_deref() {
            Some("py") => Language::Python,
            Some("cpp" | "cc" | "cxx" | "c") => Language::Cpp,
            Some("java") => Language::Java,
            _ => {
                return Err(misuse(
                    "the source must be a .py, .cpp, .c or .java file; `floodline stress` runs any other program",
                ));
            }
        };
        let bytes = fs::read(path).map_err(|error| misuse(&format!("{}: {error}", path.display())))?;
        Ok(Self { language, text: text_of(&bytes).into(), is_c: extension.is_some_and(|it| it == "c") })
    }
}

enum Ready {
    Python(Python),
    Cpp(Cpp),
    Java(Java),
    Refused(Box<Execution>),
}

/// It runs a copy, in a folder of its own that goes when this is dropped.
pub struct Runner {
    source: Source,
    ready: Option<Ready>,
    /// Whether the last record was left out because the program did something else while it was recorded.
    pub has_differed: bool,
    folder: TempDir,
}

impl Runner {
    pub fn new(source: &Source) -> Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let source = Source { text: with_plain_spaces(&source.text, source.language), ..*source };
        let is_python = matches!(source.language, Language::Python | Language::Unknown);
        let ready = is_python.then(|| Python::new(&source.text, folder.path()).map(Ready::Python)).transpose()?;
        Ok(Self { source, ready, has_differed: false, folder })
    }

    /// The first trial compiles it, with a driver if that calls a function. If it does not compile, every run says so.
    /// A program in C++ or Java that cannot be recorded is run as it is written, and has no record.
    pub fn run(&mut self, trial: &Trial) -> Result<Execution> {
        let method = trial.method.as_deref();
        let ready = match self.ready.take() {
            Some(ready) => ready,
            None if self.source.language == Language::Java => {
                Java::build(&self.source.text, method, self.folder.path())?.map_or_else(Ready::Refused, Ready::Java)
            }
            None => Cpp::build(&self.source.text, self.source.is_c, method, self.folder.path())?
                .map_or_else(Ready::Refused, Ready::Cpp),
        };
        let ready = self.ready.insert(ready);
        #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is within the limit")]
        let trace_bytes = (trial.seconds * TRACE_BYTES_A_SECOND).clamp(1e6, MOST_TRACE_BYTES) as usize;
        let mut patient = trial.clone();
        patient.seconds += SPARE_RECORDING_SECONDS;
        let recorded = match ready {
            Ready::Cpp(cpp) if trial.record => cpp.record(&patient, trace_bytes)?,
            Ready::Java(java) if trial.record => java.record(&patient, trace_bytes)?,
            _ => None,
        };
        if let Some(cut) = recorded.as_ref().and_then(|it| it.record.as_ref()).filter(|record| record.is_cut) {
            return Ok(Execution { ending: Exit::TimedOut, record: Some(cut.clone()), ..Execution::default() });
        }
        let plain = match ready {
            Ready::Python(python) => return python.run(trial),
            Ready::Cpp(cpp) => cpp.run(trial)?,
            Ready::Java(java) => java.run(trial)?,
            Ready::Refused(refusal) => (**refusal).clone(),
        };
        self.has_differed =
            recorded.as_ref().is_some_and(|it| (it.ending, &it.output) != (plain.ending, &plain.output));
        Ok(Execution { record: recorded.and_then(|it| it.record).filter(|_| !self.has_differed), ..plain })
    }

    /// Its record on a grid, read with the help of its records on a few others.
    pub fn replay(&mut self, exercise: Exercise, grid: &Grid, is_python2: bool) -> Option<Replay> {
        let mut record = |grid: &Grid| {
            let mut trial = Trial::new(exercise, std::slice::from_ref(grid), Stage::Recording, RECORDING_SECONDS)?;
            trial.is_python2 = is_python2;
            Some((self.run(&trial).ok()?, Witness::Solver(exercise, grid.clone())))
        };
        let mut evidence = Evidence::default();
        for (execution, witness) in practice_grids(exercise).iter().filter_map(&mut record) {
            evidence.add(execution, witness);
        }
        let (execution, witness) = record(grid)?;
        Some(evidence.explain(execution.record?, &execution.output, witness, &Corrections::default()))
    }

    /// The line of a crash in C++, which takes another build and one more run to find.
    pub fn line_of_crash(&mut self, trial: &Trial) -> Result<Option<u32>> {
        let Some(Ready::Cpp(cpp)) = &mut self.ready else { return Ok(None) };
        Ok(cpp.run_checked(trial)?.and_then(|execution| execution.line))
    }
}
