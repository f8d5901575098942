//! Compiles and runs a program in Java as its judge does, with a driver if it is a `class Solution`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use floodline_code::{Execution, Exit, Language, Trial, code_of, drivers};
use floodline_core::Signature;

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
/// What the judge imports before a `class Solution`. It goes on the first line, so that no line moves.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; import javafx.util.*; ";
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
    /// The file's, which Java ties to the public class.
    name: String,
    /// The main class, and its arguments.
    main: Vec<String>,
    stack_megabytes: u32,
}

/// What a file declares outside all braces.
#[derive(Debug, Default, PartialEq)]
struct Outline<'a> {
    package: Option<&'a str>,
    public_class: Option<&'a str>,
    /// The class that has `main`, and of several the public one or the first.
    main_class: Option<&'a str>,
}

impl<'a> Outline<'a> {
    fn of(code: &'a str) -> Self {
        let words =
            |text: &'a str| text.split(|c: char| c.is_whitespace() || "(<".contains(c)).filter(|it| !it.is_empty());
        let mut outline = Self::default();
        let mut depth = 0_u32;
        let mut class = None;
        for part in code.split_inclusive(['{', '}', ';']) {
            let words: Vec<_> = words(part.trim_end_matches(['{', '}', ';'])).collect();
            let after =
                |keywords: &[&str]| words.windows(2).find(|pair| keywords.contains(&pair[0])).map(|pair| pair[1]);
            if depth == 0 {
                outline.package = outline.package.or(after(&["package"]));
                class = after(&["class", "interface", "enum", "record"]);
                outline.public_class = outline.public_class.or(class.filter(|_| words.contains(&"public")));
            } else if depth == 1
                && after(&["void"]) == Some("main")
                && (outline.main_class.is_none() || class == outline.public_class)
            {
                outline.main_class = class;
            }
            depth = (depth + u32::from(part.ends_with('{'))).saturating_sub(part.ends_with('}').into());
        }
        outline
    }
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

impl Java {
    pub fn build(source: &str, signature: Option<Signature>, folder: &Path) -> Result<Built<Self>> {
        let code = code_of(source, Language::Java);
        let Outline { package, public_class, main_class } = Outline::of(&code);
        let is_name = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
        let name = format!("{}.java", public_class.filter(is_name).unwrap_or("Solution"));
        let in_package = |class: &str| package.map_or(class.into(), |package| format!("{package}.{class}"));
        let mut text = source.to_owned();
        let mut files = vec![name.as_str()];
        let mut main = vec![in_package(main_class.or(public_class).unwrap_or("Main"))];
        if let Some(Signature { method, arguments, .. }) = signature {
            text.insert_str(package.and_then(|_| code.find(';')).map_or(0, |end| end + 1), IMPORTS);
            fs::create_dir_all(folder.join("javafx/util"))?;
            fs::write(folder.join("javafx/util/Pair.java"), drivers::JAVA_PAIR)?;
            fs::write(folder.join("FloodlineDriver.java"), drivers::JAVA_DRIVER)?;
            files.extend(["FloodlineDriver.java", "javafx/util/Pair.java"]);
            main = vec!["FloodlineDriver".into(), in_package("Solution"), method.into(), arguments.len().to_string()];
        }
        fs::write(folder.join(&name), text)?;
        fs::create_dir_all(folder.join("run"))?;
        let stack_megabytes = stack(folder)?;
        let own_options = ["-Xmx512m", "-XX:TieredStopAtLevel=1", "-Duser.language=en"].iter().chain(&THRIFT);
        let usual = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-d", "."];
        let arguments = own_options.map(|it| format!("-J{it}")).chain(usual.into_iter().chain(files).map(Into::into));
        if let Err(said) = Tool::JAVAC.output(&arguments.collect::<Vec<_>>(), folder)? {
            require_features(&said, folder)?;
            return Ok(Err(refusal(&said, &name)?));
        }
        Ok(Ok(Self { folder: folder.into(), name, main, stack_megabytes }))
    }

    pub fn run(&self, trial: &Trial) -> Result<Execution> {
        let may_be_deep = trial.input.len() > DEEP_INPUT_BYTES || trial.depth.is_none();
        let stack_megabytes = if may_be_deep { self.stack_megabytes } else { SHALLOW_STACK };
        let mut command = vec![Tool::JAVA.program()];
        // Objects that last get only two thirds of the heap.
        command.extend(options(stack_megabytes, trial.megabytes / 2 * 3).into_iter().map(OsString::from));
        command.extend(["-DONLINE_JUDGE=1", "-DBOJ=1", "-Dfile.encoding=UTF-8", "-cp"].map(OsString::from));
        command.push(self.folder.clone().into());
        command.extend(self.main.iter().map(OsString::from));
        let folder = Some(self.folder.join("run"));
        let program = Program { command, variables: tools::variables(), folder, prints_freely: trial.method.is_some() };
        let megabytes = trial.megabytes / 2 * 3 + stack_megabytes + SPARE_MEGABYTES;
        let execution = process::run(&program, trial, &self.name, megabytes)?;
        let is_short = self.stack_megabytes < STACKS[0] && trial.input.len() > DEEP_INPUT_BYTES;
        if is_short && execution.message.contains("StackOverflowError") {
            let message = format!("Java gets a stack of {} MB here, and on a judge far more", self.stack_megabytes);
            return Ok(Execution { ending: Exit::OwnFault, message, ..execution });
        }
        Ok(execution)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_are_found_however_they_are_laid_out() {
        let main = "static void main (String[] a) {}";
        for (source, package, public_class, main_class) in [
            (format!("import a.*; public final\nclass A{{{main}}}"), None, Some("A"), "A"),
            (
                format!(" package a.b ;/* public class B {{ */ class A<T> {{ public class C {{}} {main} }}"),
                Some("a.b"),
                None,
                "A",
            ),
            (format!("public class P {{ String s = \"}}\"; }} class A {{ {main} }}"), None, Some("P"), "A"),
            (format!("class Old {{ {main} }}\n\tpublic class A {{ {main} }}"), None, Some("A"), "A"),
        ] {
            let wanted = Outline { package, public_class, main_class: Some(main_class) };
            assert_eq!(Outline::of(&code_of(&source, Language::Java)), wanted, "{source}");
        }
    }
}
