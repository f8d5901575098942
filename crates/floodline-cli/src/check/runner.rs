//! Runs a program in any of the three languages, on any input and within a trial's limits. It needs no judge.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use floodline_code::{Execution, Exit, Language, Trial, with_plain_spaces};
use floodline_core::Signature;
use floodline_core::read::text_of;
use tempfile::TempDir;

use super::cpp::Cpp;
use super::java::Java;
use super::process::line_in;
use super::python::Python;
use super::tools::own_limit;
use crate::args::misuse;

const MOST_MESSAGE_LINES: usize = 12;

/// A program's file, decoded.
pub struct Source {
    pub language: Language,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let language = match path.extension().and_then(|it| it.to_str()).map(str::to_ascii_lowercase).as_deref() {
            Some("py") => Language::Python,
            Some("cpp" | "cc" | "cxx") => Language::Cpp,
            Some("java") => Language::Java,
            _ => {
                return Err(misuse(
                    "the source must be a .py, .cpp or .java file; `floodline stress` runs any other program",
                ));
            }
        };
        let bytes = fs::read(path).map_err(|error| misuse(&format!("{}: {error}", path.display())))?;
        Ok(Self { language, text: text_of(&bytes).into() })
    }
}

/// A program that is ready to run, or else what its compiler says.
pub type Built<T> = Result<T, Box<Execution>>;

/// What a compiler has said of the file with this name. If that is about no line, the fault is not the program's.
pub fn refusal(said: &str, name: &str) -> Result<Box<Execution>> {
    let is_error =
        |line: &&str| ["error", "undefined reference", "Undefined symbol"].iter().any(|it| line.contains(it));
    let errors: Vec<_> = said.lines().skip_while(|line| !is_error(line)).take(MOST_MESSAGE_LINES).collect();
    let message = errors.join("\n");
    let is_about_code = [".cpp:", ".java:", "ndefined "].iter().any(|sign| said.contains(sign));
    if !is_about_code || message.is_empty() {
        return Err(own_limit(&format!("the compiler failed: {}", said.lines().next().unwrap_or_default())));
    }
    let line = line_in(&message, name).or_else(|| line_in(said, name));
    Ok(Box::new(Execution { ending: Exit::NotCompiled, line, message, ..Execution::default() }))
}

enum Ready {
    Python(Python),
    Cpp(Cpp),
    Java(Java),
    Refused(Box<Execution>),
}

/// It runs a copy, in a folder of its own that goes when this is dropped.
pub struct Runner {
    ready: Ready,
    _folder: TempDir,
}

impl Runner {
    /// Compiles it, with a driver if it is a class with this `signature`. If it does not compile, every run says so.
    pub fn new(source: &Source, signature: Option<Signature>) -> Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let text = with_plain_spaces(&source.text, source.language);
        let ready = match source.language {
            Language::Cpp => Cpp::build(&text, signature, folder.path())?.map_or_else(Ready::Refused, Ready::Cpp),
            Language::Java => Java::build(&text, signature, folder.path())?.map_or_else(Ready::Refused, Ready::Java),
            Language::Python | Language::Unknown => Ready::Python(Python::new(&text, folder.path())?),
        };
        Ok(Self { ready, _folder: folder })
    }

    pub fn run(&mut self, trial: &Trial) -> Result<Execution> {
        match &mut self.ready {
            Ready::Python(python) => python.run(trial),
            Ready::Cpp(cpp) => cpp.run(trial),
            Ready::Java(java) => java.run(trial),
            Ready::Refused(refusal) => Ok((**refusal).clone()),
        }
    }

    /// The line of a crash in C++, which takes another build and one more run to find.
    pub fn line_of_crash(&mut self, trial: &Trial) -> Result<Option<u32>> {
        let Ready::Cpp(cpp) = &mut self.ready else { return Ok(None) };
        Ok(cpp.run_checked(trial)?.and_then(|execution| execution.line))
    }

    pub fn python(&mut self) -> Option<&mut Python> {
        if let Ready::Python(python) = &mut self.ready { Some(python) } else { None }
    }
}
