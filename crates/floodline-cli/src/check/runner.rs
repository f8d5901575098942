//! Runs a program in any of the three languages, on any input and within a trial's limits. It needs no judge.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use floodline_code::{Execution, Language, Trial, with_plain_spaces};
use floodline_core::Signature;
use floodline_core::read::text_of;
use tempfile::TempDir;

use super::cpp::Cpp;
use super::java::Java;
use super::python::Python;
use crate::args::misuse;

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
