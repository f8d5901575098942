//! Compiles and runs a program in C++ or C as its judge does, with a driver if it is a function.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use floodline_code::{Execution, Exit, Language, Trial, code_of, drivers};
use floodline_rewrite::{CPP_RECORDER, CPP_RECORDER_HEADER, CppDriver, Rewritten};

use super::process::{self, DEEP_INPUT_BYTES, limits};
use super::refusal::{Built, refusal};
use super::tools::{Tool, own_limit};
use crate::program::Program;

/// What the user's file is called in compilers' messages.
const NAME: &str = "solution.cpp";
const C_NAME: &str = "solution.c";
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

/// On Windows, a program's stack is fixed when it is linked.
const STACK: &[&str] = if cfg!(windows) { &["-Wl,--stack,536870912"] } else { &[] };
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
    source: String,
    is_c: bool,
    /// Whether a driver calls a function.
    is_called: bool,
    standard: &'static str,
    stack_megabytes: u64,
    /// The flags that keep a header out.
    hiding: &'static [&'static str],
    is_sanitized: bool,
    /// Whether the checked build works, once that has been tried.
    has_checked: Option<bool>,
    /// The program that records, likewise.
    rewritten: OnceCell<Option<Rewritten>>,
}

impl Cpp {
    pub fn build(source: &str, is_c: bool, method: Option<&str>, folder: &Path) -> Result<Built<Self>> {
        let name = if is_c { C_NAME } else { NAME };
        fs::write(folder.join(name), source)?;
        fs::create_dir_all(folder.join("bits"))?;
        fs::create_dir_all(folder.join("run"))?;
        fs::write(folder.join("bits/stdc++.h"), drivers::CPP_STANDARD_HEADER)?;
        let driver = method.map(|method| CppDriver::of(source, method));
        let is_class = driver.as_ref().is_some_and(|driver| driver.is_class);
        if let Some(driver) = driver {
            if is_c {
                return Err(own_limit("it can call a function in C++, and none in C"));
            }
            fs::write(folder.join("driver.hpp"), drivers::CPP_DRIVER)?;
            fs::write(folder.join(DRIVER_NAME), driver.text)?;
        }
        let mut cpp = Self {
            folder: folder.into(),
            source: source.into(),
            is_c,
            is_called: method.is_some(),
            standard: STANDARDS[0],
            stack_megabytes: 0,
            hiding: &[],
            is_sanitized: false,
            has_checked: None,
            rewritten: OnceCell::new(),
        };
        cpp.is_sanitized = is_class && cpp.has_sanitizer()?;
        let flags = match (cpp.is_sanitized, is_class) {
            (true, _) => SANITIZED,
            (false, true) => ASSERTING,
            (false, false) => PLAIN,
        };
        let mut complaints = Vec::new();
        for standard in STANDARDS.into_iter().take(if is_c { 1 } else { STANDARDS.len() }) {
            cpp.standard = standard;
            let Err(said) = cpp.compile(flags, "program")? else {
                return Ok(Ok(Self { stack_megabytes: limits::raise_stack(), ..cpp }));
            };
            complaints.push(said);
        }
        // Newer headers than a judge's bring in unistd.h, and with it names such as `link`, which programs use for arrays.
        if !is_c && !source.contains("unistd.h") && complaints.iter().any(|said| said.contains("/unistd.h")) {
            cpp.standard = STANDARDS[1];
            cpp.hiding = &["-D_UNISTD_H"];
            if cpp.compile(flags, "program")?.is_ok() {
                return Ok(Ok(Self { stack_megabytes: limits::raise_stack(), ..cpp }));
            }
        }
        cpp.require_features(source)?;
        // The standard that it was written for has the fewest objections.
        let said = complaints.iter().min_by_key(|said| (!said.contains(name), said.matches("error").count()));
        Ok(Err(refusal(said.map_or("", String::as_str), name)?))
    }

    fn name(&self) -> &'static str {
        if self.is_c { C_NAME } else { NAME }
    }

    fn compile(&self, flags: &[&str], program: &str) -> Result<Result<String, String>> {
        if self.is_c {
            let usual = ["-std=gnu11", "-w", "-DONLINE_JUDGE", "-DBOJ", "-o", program, C_NAME, "-lm"];
            return Tool::C.output(&[flags, STACK, &usual].concat(), &self.folder);
        }
        self.compile_file(&[flags, &[self.standard]].concat(), NAME, program)
    }

    fn compile_file(&self, flags: &[&str], file: &str, program: &str) -> Result<Result<String, String>> {
        let included = format!("-DFLOODLINE_SOURCE=<{file}>");
        let main: &[&str] = if self.is_called { &[&included, DRIVER_NAME] } else { &["-DBOJ", file] };
        let usual = ["-w", "-DONLINE_JUDGE", "-idirafter", ".", "-o", program];
        Tool::CPP.output(&[flags, self.hiding, STACK, &usual, main].concat(), &self.folder)
    }

    /// Builds the program that records. C is recorded as C++, where that takes it.
    fn compile_rewritten(&self, rewritten: &Rewritten) -> Result<bool> {
        fs::write(self.folder.join("rewritten.cpp"), &rewritten.text)?;
        fs::write(self.folder.join("recorder.hpp"), CPP_RECORDER_HEADER)?;
        fs::write(self.folder.join("recorder.cpp"), CPP_RECORDER)?;
        // The recorder needs C++17, and must meet a bad access where the program as it is written does.
        let standard = if self.standard == STANDARDS[3] { STANDARDS[1] } else { self.standard };
        let sanitizer = self.is_sanitized.then_some("-fsanitize=address");
        let flags: Vec<_> = [standard, "-O0", "-fpermissive", "recorder.cpp"].into_iter().chain(sanitizer).collect();
        Ok(self.compile_file(&flags, "rewritten.cpp", "recorded")?.is_ok())
    }

    /// The run of the program as it is rewritten, if it can be.
    pub fn record(&self, trial: &Trial, trace_bytes: usize) -> Result<Option<Execution>> {
        let compiles = |it: &Rewritten| self.compile_rewritten(it).unwrap_or(false);
        let Some(rewritten) =
            self.rewritten.get_or_init(|| Rewritten::of(&self.source, Language::Cpp).filter(compiles))
        else {
            return Ok(None);
        };
        let path = self.folder.join("trace");
        fs::write(&path, [])?;
        let mut program = self.program("recorded", trial);
        program.variables.push(("FLOODLINE_TRACE", path.to_string_lossy().into_owned()));
        program.variables.push(("FLOODLINE_TRACE_BYTES", trace_bytes.to_string()));
        let execution = process::run(&program, trial, self.name(), SANITIZED_MEMORY * trial.megabytes)?;
        let mut record = rewritten.record(&fs::read(path)?);
        record.is_cut |= execution.ending == Exit::TimedOut;
        Ok(Some(Execution { record: Some(record), ..execution }))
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

    fn program(&self, build: &str, trial: &Trial) -> Program {
        let sanitizer = format!(
            "detect_leaks=0:detect_stack_use_after_return=0:quarantine_size_mb=32:malloc_context_size=2:\
             max_allocation_size_mb={}:handle_abort={checks}:symbolize={checks}:abort_on_error={}",
            trial.megabytes,
            // The recorder saves its trace as the program aborts.
            u8::from(build == "recorded"),
            checks = u8::from(build == "checked")
        );
        Program {
            command: vec![self.folder.join(build).into()],
            variables: vec![("ASAN_OPTIONS", sanitizer)],
            folder: Some(self.folder.join("run")),
            prints_freely: self.is_called,
        }
    }

    fn run_build(&self, build: &str, trial: &Trial, memory_factor: u32) -> Result<Execution> {
        process::run(&self.program(build, trial), trial, self.name(), memory_factor * trial.megabytes)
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
