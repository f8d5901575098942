//! Compiles and runs a program in C++ as its judge does, with a driver if it is a `class Solution`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use floodline_code::{Execution, Exit, Language, Trial, code_of, drivers};
use floodline_core::{Holds, Signature};

use super::process::{self, DEEP_INPUT_BYTES, limits};
use super::refusal::{Built, refusal};
use super::tools::{Tool, own_limit};
use crate::program::Program;

/// What the user's file is called in compilers' messages.
const NAME: &str = "solution.cpp";
const DRIVER_NAME: &str = "driver.cpp";
/// Judges offer each of these. Newer ones take names, such as `visit` and `numbers`, that programs use for their own.
const STANDARDS: [&str; 4] = ["-std=gnu++2a", "-std=gnu++17", "-std=gnu++2b", "-std=gnu++14"];
/// What a judge's compiler has and an older one lacks: its sign in the code, and the macro that says it is there.
const NEWER_FEATURES: [(&str, &str); 20] = [
    ("(this auto", "__cpp_explicit_this_parameter"),
    ("<format>", "__cpp_lib_format"),
    ("format(", "__cpp_lib_format"),
    ("<print>", "__cpp_lib_print"),
    ("println(", "__cpp_lib_print"),
    ("std::print(", "__cpp_lib_print"),
    ("ranges::", "__cpp_lib_ranges"),
    ("ranges::to", "__cpp_lib_ranges_to_container"),
    ("ranges::fold_", "__cpp_lib_ranges_fold"),
    ("ranges::iota(", "__cpp_lib_ranges_iota"),
    ("ranges::contains", "__cpp_lib_ranges_contains"),
    ("views::zip", "__cpp_lib_ranges_zip"),
    ("views::pairwise", "__cpp_lib_ranges_zip"),
    ("views::adjacent", "__cpp_lib_ranges_zip"),
    ("views::enumerate", "__cpp_lib_ranges_enumerate"),
    ("views::cartesian_product", "__cpp_lib_ranges_cartesian_product"),
    ("_range(", "__cpp_lib_containers_ranges"),
    ("flat_map", "__cpp_lib_flat_map"),
    ("flat_set", "__cpp_lib_flat_set"),
    ("mdspan", "__cpp_lib_mdspan"),
];

const PLAIN: &[&str] = &["-O2"];
/// As the judge of classes builds them.
const SANITIZED: &[&str] = &["-O1", "-fsanitize=address"];
/// Where that sanitizer is missing or cannot start, these find much of what it would.
const ASSERTING: &[&str] = &["-O2", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];
/// Stops at a bad index, and names the line.
const CHECKED: &[&str] = &["-g", "-fsanitize=address,bounds,integer-divide-by-zero", "-fno-sanitize-recover=all"];
/// A build with a sanitizer takes up to so many times the memory.
const SANITIZED_MEMORY: u32 = 2;

pub struct Cpp {
    folder: PathBuf,
    is_class: bool,
    standard: &'static str,
    stack_megabytes: u64,
    is_sanitized: bool,
    /// Whether the checked build works, once that has been tried.
    has_checked: Option<bool>,
}

impl Cpp {
    pub fn build(source: &str, signature: Option<Signature>, folder: &Path) -> Result<Built<Self>> {
        fs::write(folder.join(NAME), source)?;
        fs::create_dir_all(folder.join("bits"))?;
        fs::create_dir_all(folder.join("run"))?;
        fs::write(folder.join("bits/stdc++.h"), drivers::CPP_STANDARD_HEADER)?;
        if let Some(signature) = signature {
            fs::write(folder.join("driver.hpp"), drivers::CPP_DRIVER)?;
            fs::write(folder.join(DRIVER_NAME), driver(signature)?)?;
        }
        let is_class = signature.is_some();
        let mut cpp = Self {
            folder: folder.into(),
            is_class,
            standard: STANDARDS[0],
            stack_megabytes: 0,
            is_sanitized: false,
            has_checked: None,
        };
        cpp.is_sanitized = is_class && cpp.has_sanitizer()?;
        let flags = match (cpp.is_sanitized, is_class) {
            (true, _) => SANITIZED,
            (false, true) => ASSERTING,
            (false, false) => PLAIN,
        };
        let mut complaints = Vec::new();
        for standard in STANDARDS {
            cpp.standard = standard;
            let Err(said) = cpp.compile(flags, "program")? else {
                return Ok(Ok(Self { stack_megabytes: limits::raise_stack(), ..cpp }));
            };
            complaints.push(said);
        }
        cpp.require_features(source)?;
        // The standard that it was written for has the fewest objections.
        let said = complaints.iter().min_by_key(|said| (!said.contains(NAME), said.matches("error").count()));
        Ok(Err(refusal(said.map_or("", String::as_str), NAME)?))
    }

    fn compile(&self, flags: &[&str], program: &str) -> Result<Result<String, String>> {
        // On Windows, a program's stack is fixed when it is linked.
        let stack: &[&str] = if cfg!(windows) { &["-Wl,--stack,536870912"] } else { &[] };
        let main: &[&str] = if self.is_class { &[DRIVER_NAME] } else { &["-DBOJ", NAME] };
        let usual = [self.standard, "-w", "-DONLINE_JUDGE", "-idirafter", ".", "-o", program];
        Tool::CPP.output(&[flags, stack, &usual, main].concat(), &self.folder)
    }

    /// It is missing from some compilers, and does not start where address space is limited.
    fn has_sanitizer(&self) -> Result<bool> {
        fs::write(self.folder.join("empty.cpp"), "int main() {}")?;
        let built = Tool::CPP.output(&["-fsanitize=address", "-o", "empty", "empty.cpp"], &self.folder)?;
        let trial = Trial::of_input(String::new(), 2.0);
        Ok(built.is_ok() && self.run_build("empty", &trial, SANITIZED_MEMORY)?.ending == Exit::Returned)
    }

    /// Fails if the program uses something that this compiler lacks.
    fn require_features(&self, source: &str) -> Result<()> {
        let code = code_of(source, Language::Cpp);
        let used: Vec<_> = NEWER_FEATURES.iter().filter(|(sign, _)| code.contains(sign)).collect();
        if used.is_empty() {
            return Ok(());
        }
        fs::write(self.folder.join("features.cpp"), "#include <version>\n")?;
        let macros =
            Tool::CPP.output(&["-std=gnu++2b", "-dM", "-E", "features.cpp"], &self.folder)?.unwrap_or_default();
        match used.into_iter().find(|(_, feature)| !macros.contains(&format!("{feature} "))) {
            Some((sign, _)) => Err(own_limit(&format!(
                "it does not compile, but it uses `{}`, which a judge's compiler has and this one lacks; set CXX to a \
                 newer one",
                sign.trim_matches(['(', '_', ':'])
            ))),
            None => Ok(()),
        }
    }

    fn run_build(&self, build: &str, trial: &Trial, memory_factor: u32) -> Result<Execution> {
        let sanitizer = format!(
            "detect_leaks=0:detect_stack_use_after_return=0:quarantine_size_mb=32:malloc_context_size=2:\
             max_allocation_size_mb={}:handle_abort={checks}:symbolize={checks}",
            trial.megabytes,
            checks = u8::from(build == "checked")
        );
        let program = Program {
            command: vec![self.folder.join(build).into()],
            variables: vec![("ASAN_OPTIONS", sanitizer)],
            folder: Some(self.folder.join("run")),
            prints_freely: self.is_class,
        };
        process::run(&program, trial, NAME, memory_factor * trial.megabytes)
    }

    pub fn run(&mut self, trial: &Trial) -> Result<Execution> {
        let execution = self.run_build("program", trial, if self.is_sanitized { SANITIZED_MEMORY } else { 1 })?;
        let may_have_overflowed = |execution: &Execution| {
            execution.ending == Exit::Error
                && ["SIGSEGV", "stack-overflow"].iter().any(|it| execution.message.contains(it))
        };
        let is_short = self.stack_megabytes < trial.megabytes.min(512).into() && trial.input.len() > DEEP_INPUT_BYTES;
        if is_short
            && may_have_overflowed(&execution)
            && self.run_checked(trial)?.is_none_or(|checked| may_have_overflowed(&checked))
        {
            let message = format!("this system allows a stack of {} MB, and a judge far more", self.stack_megabytes);
            return Ok(Execution { ending: Exit::OwnFault, message, ..execution });
        }
        Ok(execution)
    }

    /// `None` where the compiler's checks do not work.
    pub fn run_checked(&mut self, trial: &Trial) -> Result<Option<Execution>> {
        if self.has_checked.is_none() {
            let has_sanitizer = self.is_sanitized || self.has_sanitizer()?;
            self.has_checked = Some(has_sanitizer && self.compile(CHECKED, "checked")?.is_ok());
        }
        let mut patient = trial.clone();
        patient.seconds = 2.0 * trial.seconds + 2.0;
        (self.has_checked == Some(true)).then(|| self.run_build("checked", &patient, SANITIZED_MEMORY)).transpose()
    }
}

/// A `main` that calls the method for each set of arguments on stdin.
fn driver(Signature { method, arguments, .. }: Signature) -> Result<String> {
    // The file may have a main function of its own, for its author's tests.
    let mut text = format!(
        "#include \"driver.hpp\"\n#define main own_main\n#include \"{NAME}\"\n#undef main\n\
         signed main() {{\nstd::string floodline_results;\nwhile (floodline::has_more()) {{\n"
    );
    for argument in arguments {
        let read = match argument.holds {
            holds if holds.is_number() => "number()",
            Holds::Characters => "rows('0')",
            _ => "rows(0)",
        };
        writeln!(text, "auto given_{} = floodline::{read};", argument.name)?;
    }
    let given: Vec<_> = arguments.iter().map(|argument| format!("given_{}", argument.name)).collect();
    writeln!(text, "floodline_results += floodline::json((new Solution())->{method}({})) + '\\n';", given.join(", "))?;
    Ok(text + "}\nfloodline::answer(floodline_results);\n}\n")
}
