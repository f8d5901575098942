//! The user's own compilers and interpreters.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use anyhow::Result;
use floodline_code::Trial;

use crate::args::misuse;

/// A program that is looked for on the `PATH`, unless a variable names another.
pub struct Tool {
    usual: &'static str,
    variable: &'static str,
    needed: &'static str,
}

impl Tool {
    pub const PYTHON: Self = Self {
        usual: if cfg!(windows) { "python" } else { "python3" },
        variable: "PYTHON",
        needed: "Python 3.9 or later",
    };
    pub const CPP: Self = Self { usual: "g++", variable: "CXX", needed: "a C++ compiler" };
    pub const JAVAC: Self = Self { usual: "javac", variable: "JAVAC", needed: "a Java compiler" };
    pub const JAVA: Self = Self { usual: "java", variable: "JAVA", needed: "Java" };

    pub fn program(&self) -> OsString {
        std::env::var_os(self.variable).unwrap_or_else(|| self.usual.into())
    }

    pub fn require(&self, is_there: bool) -> Result<()> {
        let Self { variable, needed, .. } = self;
        let message = || {
            format!(
                "this needs {needed}, and '{}' is not that; install it, or set {variable}",
                self.program().display()
            )
        };
        if is_there { Ok(()) } else { Err(misuse(&message())) }
    }

    /// Runs it to its end in a folder.
    pub fn output(&self, arguments: &[impl AsRef<OsStr>], folder: &Path) -> Result<Output> {
        let output = Command::new(self.program()).args(arguments).current_dir(folder).stdin(Stdio::null()).output();
        self.require(output.is_ok())?;
        Ok(output?)
    }
}

/// A trial's limit is on processor time, and a busy machine gives a program only a part of each second.
pub fn wall_limit(trial: &Trial) -> Duration {
    Duration::from_secs_f64(1.5 * trial.seconds + 0.5)
}
