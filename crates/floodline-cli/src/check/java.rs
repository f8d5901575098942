//! Compiles and runs a program in Java as its judge does, with a driver if it is a `class Solution`.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use floodline_code::{Execution, Exit, Language, Outline, Stage, Trial, drivers};
use floodline_rewrite::{JAVA_RECORDER, Rewritten};

use super::jvm::{Jvm, Request};
use super::process::{self, DEEP_INPUT_BYTES};
use super::refusal::{Built, refusal};
use super::tools::{self, Tool, own_limit};
use crate::program::Program;

/// In megabytes. The first is Baekjoon's.
const STACKS: [u32; 2] = [512, 128];
/// For a short input. Endless recursion then ends on its line, and not when memory runs out.
const SHALLOW_STACK: u32 = 32;
/// What Java takes beside its heap and its stack.
const SPARE_MEGABYTES: u32 = 192;
/// Java sets aside no more address space than it needs, as that may be limited.
const THRIFT: [&str; 4] =
    ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:CompressedClassSpaceSize=64m", "-XX:ReservedCodeCacheSize=64m"];
/// For the JVM that small inputs share.
const SHARED_MEGABYTES: u32 = 512;
/// The folders of the program as it is written, and as it is rewritten.
const PLAIN: &str = "plain";
const RECORDED: &str = "recorded";
/// The newest that a judge has.
const JUDGES_VERSION: u32 = 21;
/// What a compiler from before some version says of what came with it.
const NEWER_FEATURES: [(u32, &[&str]); 4] = [
    (11, &["class var", "method of(", "method repeat(", "method strip(", "method isBlank("]),
    (16, &["class record", "method toList("]),
    (JUDGES_VERSION, &["preview feature", "not supported in -source", "method clamp(", "method ceilDiv("]),
    (JUDGES_VERSION, &["method reversed(", "First(", "Last("]),
];

pub struct Java {
    folder: PathBuf,
    source: String,
    outline: Outline,
    /// Empty if it reads stdin.
    method: String,
    stack_megabytes: u32,
    jvm: Option<Jvm>,
    /// Whether it leaves the JVM as it found it, and takes its input from `System.in`.
    can_share_jvm: bool,
    /// The program that records, once that has been tried.
    rewritten: OnceCell<Option<Rewritten>>,
}

fn options(stack_megabytes: u32, heap_megabytes: u32) -> Vec<String> {
    let sizes = [format!("-Xss{stack_megabytes}m"), format!("-Xmx{heap_megabytes}m")];
    sizes.into_iter().chain(THRIFT.map(Into::into)).collect()
}

/// The megabytes of stack with which Java starts, and has room to spare. Each of its own threads takes as much, and
/// under a limit on memory its failure to start would pass for the program's.
fn stack(folder: &Path) -> Result<u32> {
    for megabytes in STACKS {
        let arguments = [options(2 * megabytes, Trial::USUAL_MEGABYTES), vec!["-version".into()]].concat();
        if Tool::JAVA.output(&arguments, folder)?.is_ok_and(|printed| printed.is_empty()) {
            return Ok(megabytes);
        }
    }
    Err(own_limit("Java does not start with a judge's stack; is memory limited?"))
}

/// Fails if the compiler's complaint is of something that came with a later version.
fn require_features(said: &str, folder: &Path) -> Result<()> {
    let version = Tool::JAVAC.output(&["-J-Xmx64m", "-version"], folder)?.unwrap_or_default();
    // Java 8 says its version on stderr.
    let version = version.split([' ', '.']).find_map(|word| word.trim().parse().ok()).unwrap_or(8);
    let complaints = || said.lines().filter(|line| line.contains("error") || line.trim_start().starts_with("symbol"));
    let is_met = |signs: &[&str]| complaints().any(|line| signs.iter().any(|sign| line.contains(sign)));
    match NEWER_FEATURES.iter().find(|(since, signs)| version < *since && is_met(signs)) {
        Some((since, _)) => Err(own_limit(&format!(
            "it may need Java {since}, and this is {version}; set JAVAC and JAVA to newer ones:\n{}",
            complaints().take(2).collect::<Vec<_>>().join("\n")
        ))),
        None => Ok(()),
    }
}

/// Compiles these sources, by their files' names, in a folder of their own.
fn compile(files: &[(&str, &str)], folder: &Path) -> Result<Result<String, String>> {
    fs::create_dir_all(folder.join("ours"))?;
    files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
    let own_options = ["-Xmx512m", "-XX:TieredStopAtLevel=1", "-Duser.language=en"].iter().chain(&THRIFT);
    let usual = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-d", "."];
    let rest = usual.into_iter().chain(files.iter().map(|&(name, _)| name)).map(Into::into);
    Tool::JAVAC.output(&own_options.map(|it| format!("-J{it}")).chain(rest).collect::<Vec<_>>(), folder)
}

impl Java {
    pub fn build(source: &str, method: Option<&str>, folder: &Path) -> Result<Built<Self>> {
        fs::create_dir_all(folder.join("run"))?;
        let outline = Outline::of(source, Language::Java);
        let java = Self {
            folder: folder.into(),
            source: source.into(),
            method: method.unwrap_or_default().into(),
            stack_megabytes: stack(folder)?,
            jvm: None,
            can_share_jvm: !outline.opens_real_streams,
            outline,
            rewritten: OnceCell::new(),
        };
        if let Err(said) = java.compile(source, ("FloodlineDriver.java", drivers::JAVA_DRIVER), PLAIN)? {
            require_features(&said, folder)?;
            return Ok(Err(refusal(&said, &java.outline.java_file())?));
        }
        Ok(Ok(java))
    }

    /// With one file of ours beside it.
    fn compile(&self, source: &str, ours: (&str, &str), build: &str) -> Result<Result<String, String>> {
        let name = self.outline.java_file();
        let text = if self.method.is_empty() { source.into() } else { self.outline.with_java_imports(source) };
        let pair = (!self.method.is_empty()).then_some(("ours/Pair.java", drivers::JAVA_PAIR));
        let folder = self.folder.join(build);
        compile(&[(&*name, &*text), ours].into_iter().chain(pair).collect::<Vec<_>>(), &folder)
    }

    /// The command line up to the class, and all the megabytes that the process may take.
    fn command(&self, stack_megabytes: u32, megabytes: u32) -> (Vec<OsString>, u32) {
        // Objects that last get only two thirds of the heap.
        let heap_megabytes = megabytes / 2 * 3;
        let mut command = vec![Tool::JAVA.program()];
        command.extend(options(stack_megabytes, heap_megabytes).into_iter().map(OsString::from));
        command.extend(["-DONLINE_JUDGE=1", "-DBOJ=1", "-Dfile.encoding=UTF-8", "-cp"].map(OsString::from));
        command.push(self.folder.join(PLAIN).into());
        (command, heap_megabytes + stack_megabytes + SPARE_MEGABYTES)
    }

    fn driver_arguments(&self, mode: &str) -> [OsString; 4] {
        ["FloodlineDriver", mode, &self.outline.java_start(!self.method.is_empty()), &self.method].map(Into::into)
    }

    fn stack_for(&self, trial: &Trial) -> u32 {
        let may_be_deep = trial.input.len() > DEEP_INPUT_BYTES || trial.depth.is_none();
        if may_be_deep { self.stack_megabytes } else { SHALLOW_STACK }
    }

    /// `None` if the run must have a JVM of its own.
    fn run_shared(&mut self, trial: &Trial, build: &str, trace_bytes: usize) -> Result<Option<(Execution, Vec<u8>)>> {
        let mut jvm = match self.jvm.take() {
            _ if !self.can_share_jvm => return Ok(None),
            Some(jvm) => jvm,
            None => {
                let (words, megabytes) = self.command(SHALLOW_STACK, SHARED_MEGABYTES);
                let mut command = Command::new(&words[0]);
                // Each run's classes are new, so compiling them well would not pay.
                command.arg("-XX:TieredStopAtLevel=1").args(&words[1..]).args(self.driver_arguments("serve"));
                Jvm::start(command.current_dir(self.folder.join("run")), megabytes + self.stack_megabytes)?
            }
        };
        let request =
            Request { classes: &self.folder.join(build), stack_megabytes: self.stack_for(trial), trace_bytes };
        let run = jvm.run(trial, &request, &self.outline.java_file())?;
        self.can_share_jvm = run.is_some();
        // What a stopped run has left behind may still be at work.
        let is_clean =
            run.as_ref().is_some_and(|(execution, _)| matches!(execution.ending, Exit::Returned | Exit::Error));
        self.jvm = is_clean.then_some(jvm);
        Ok(run.filter(|(execution, _)| execution.ending != Exit::OutOfMemory))
    }

    /// A large input gets a JVM of its own, since its time and its memory are measured.
    pub fn run(&mut self, trial: &Trial) -> Result<Execution> {
        let is_small = trial.input.len() <= DEEP_INPUT_BYTES && trial.stage != Stage::Growing;
        if is_small && let Some((execution, _)) = self.run_shared(trial, PLAIN, 0)? {
            return Ok(execution);
        }
        let (mut command, megabytes) = self.command(self.stack_for(trial), trial.megabytes);
        if self.method.is_empty() {
            command.push(self.outline.java_start(false).into());
        } else {
            command.extend(self.driver_arguments("once").into_iter().chain([trial.calls.to_string().into()]));
        }
        let folder = Some(self.folder.join("run"));
        let program = Program { command, variables: tools::variables(), folder, prints_freely: trial.method.is_some() };
        let execution = process::run(&program, trial, &self.outline.java_file(), megabytes)?;
        let is_short = self.stack_megabytes < STACKS[0] && trial.input.len() > DEEP_INPUT_BYTES;
        if is_short && execution.message.contains("StackOverflowError") {
            let message = format!("Java gets a stack of {} MB here, and on a judge far more", self.stack_megabytes);
            return Ok(Execution { ending: Exit::OwnFault, message, ..execution });
        }
        Ok(execution)
    }

    /// The run of the program as it is rewritten, if it can be.
    pub fn record(&mut self, trial: &Trial, trace_bytes: usize) -> Result<Option<Execution>> {
        let compiles = |it: &Rewritten| {
            matches!(self.compile(&it.text, ("ours/Recorder.java", JAVA_RECORDER), RECORDED), Ok(Ok(_)))
        };
        if self.rewritten.get_or_init(|| Rewritten::of(&self.source, Language::Java).filter(compiles)).is_none() {
            return Ok(None);
        }
        let run = self.run_shared(trial, RECORDED, trace_bytes)?.filter(|(_, trace)| !trace.is_empty());
        let rewritten = self.rewritten.get().and_then(Option::as_ref);
        Ok(run
            .zip(rewritten)
            .map(|((execution, trace), it)| Execution { record: Some(it.record(&trace)), ..execution }))
    }
}
