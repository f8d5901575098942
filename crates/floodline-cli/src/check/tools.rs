//! The user's own compilers and interpreters.

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::args::misuse;
use crate::program::{Ending, Limit, Program};

const LONGEST_RUN: Duration = Duration::from_mins(5);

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
    pub const C: Self = Self { usual: "gcc", variable: "CC", needed: "a C compiler" };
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

    /// Runs it to its end in a folder. Gives what it printed, or else what it said as it failed.
    pub fn output(&self, arguments: &[impl AsRef<OsStr>], folder: &Path) -> Result<Result<String, String>> {
        let command = std::iter::once(self.program()).chain(arguments.iter().map(Into::into)).collect();
        let program = Program { command, variables: variables(), folder: Some(folder.into()), prints_freely: true };
        match program.run("", Limit::Clock(LONGEST_RUN)) {
            Ok(Ending::Printed(text)) => Ok(Ok(text)),
            Ok(Ending::Crashed { errors, .. }) => Ok(Err(errors)),
            Ok(_) => Ok(Err("it did not end".into())),
            Err(error) if error.kind() == ErrorKind::Interrupted => Err(error.into()),
            Err(error) => self.require(false).and(Err(error.into())),
        }
    }
}

/// Messages in English, which we read, and no more address space than is used, as that may be limited.
pub fn variables() -> Vec<(&'static str, String)> {
    [("LANGUAGE", "en"), ("MALLOC_ARENA_MAX", "2"), ("OPENBLAS_NUM_THREADS", "1")]
        .map(|(name, value)| (name, value.into()))
        .into()
}

/// There is no verdict, because of something on this machine.
pub fn own_limit(what: &str) -> anyhow::Error {
    misuse(&format!("floodline could not run it here, which says nothing about the program: {}", harmless(what)))
}

/// A program's own text, without the codes that a terminal would obey.
pub fn harmless(text: &str) -> String {
    let shown = |c: char| if c.is_control() && !"\n\t".contains(c) { c.escape_debug().to_string() } else { c.into() };
    text.replace("\r\n", "\n").chars().map(shown).collect()
}
