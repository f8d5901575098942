//! Compiles a program in C++ or Java, with a driver if it is a `class Solution`.

use std::ffi::OsString;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use floodline_code::{Execution, Exit, drivers};
use floodline_core::{Holds, Signature};

use super::tools::Tool;
use crate::args::misuse;

/// What the user's file is called in compilers' messages.
pub const CPP_NAME: &str = "solution.cpp";
const MOST_MESSAGE_LINES: usize = 12;
const JAVA_STACKS: [u32; 2] = [512, 128];
/// What the judge imports before a `class Solution`. It goes on the first line, so that no line moves.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; import javafx.util.*; ";

/// The command that runs a program, or else what its compiler says.
pub type Built = Result<Vec<OsString>, Box<Execution>>;

/// The number after `name:` in a compiler's message or a trace of calls.
pub fn line_in(text: &str, name: &str) -> Option<u32> {
    text.split(&format!("{name}:"))
        .skip(1)
        .find_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}

fn compile(tool: &Tool, arguments: &[&str], folder: &Path, name: &str, command: Vec<OsString>) -> Result<Built> {
    let output = tool.output(arguments, folder)?;
    let said = String::from_utf8_lossy(&output.stderr);
    let errors = said.lines().skip_while(|line| !line.contains("error")).take(MOST_MESSAGE_LINES);
    let message = errors.fold("it does not compile:".to_owned(), |message, line| message + "\n" + line);
    let refusal = Execution { ending: Exit::Error, line: line_in(&message, name), message, ..Execution::default() };
    Ok(if output.status.success() { Ok(command) } else { Err(Box::new(refusal)) })
}

/// With `checks`, it stops at a bad index or an overflow and names the line.
pub fn cpp(source: &[u8], signature: Option<Signature>, folder: &Path, checks: bool) -> Result<Built> {
    fs::write(folder.join(CPP_NAME), source)?;
    fs::create_dir_all(folder.join("bits"))?;
    fs::write(folder.join("bits/stdc++.h"), drivers::CPP_STANDARD_HEADER)?;
    let mut main = CPP_NAME;
    if let Some(Signature { method, arguments, .. }) = signature {
        // The file may have a main function of its own, for its author's tests.
        let mut text = format!(
            "#include \"driver.hpp\"\n#define main own_main\n#include \"{CPP_NAME}\"\n#undef main\nint main() {{\n"
        );
        for argument in arguments {
            let read = match argument.holds {
                Holds::Rows | Holds::Cols | Holds::Breaks => "number()",
                Holds::Characters => "rows('0')",
                _ => "rows(0)",
            };
            writeln!(text, "auto given_{} = floodline::{read};", argument.name)?;
        }
        let given: Vec<_> = arguments.iter().map(|argument| format!("given_{}", argument.name)).collect();
        writeln!(text, "floodline::answer(floodline::json((new Solution())->{method}({})));\n}}", given.join(", "))?;
        fs::write(folder.join("driver.hpp"), drivers::CPP_DRIVER)?;
        main = "driver.cpp";
        fs::write(folder.join(main), text)?;
    }
    let (program, flags): (_, &[_]) = if checks {
        ("checked", &["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"])
    } else {
        ("program", &["-O2"])
    };
    let command = vec![OsString::from(folder.join(program))];
    // On Windows, a program's stack is fixed when it is linked.
    let stack: &[&str] = if cfg!(windows) { &["-Wl,--stack,536870912"] } else { &[] };
    let with = |standard| {
        compile(
            &Tool::CPP,
            &[flags, stack, &[standard, "-w", "-DONLINE_JUDGE", "-idirafter", ".", "-o", program, main]].concat(),
            folder,
            CPP_NAME,
            command.clone(),
        )
    };
    // Newer standards take names, such as `visit` and `size`, that older programs use for their own.
    let newest = with("-std=gnu++20")?;
    Ok(if newest.is_ok() { newest } else { with("-std=gnu++14")?.or(newest) })
}

/// The word after these words, if they follow each other in the text.
fn word_after<'a>(text: &'a str, before: &[&str]) -> Option<&'a str> {
    let words: Vec<_> =
        text.split(|c: char| c.is_whitespace() || "{;<".contains(c)).filter(|word| !word.is_empty()).collect();
    words.windows(before.len() + 1).find(|window| window.starts_with(before)).map(|window| window[before.len()])
}

fn java_options(stack_megabytes: u32) -> [String; 3] {
    [format!("-Xss{stack_megabytes}m"), "-XX:-UsePerfData".into(), "-XX:+UseSerialGC".into()]
}

/// The megabytes of stack with which Java starts, and has room to spare. Each of its own threads takes as much, and
/// under a limit on memory its failure to start would pass for the program's.
fn java_stack(folder: &Path) -> Result<u32> {
    for megabytes in JAVA_STACKS {
        let output = Tool::JAVA.output(&[&java_options(2 * megabytes)[..], &["-version".into()]].concat(), folder)?;
        if output.status.success() && output.stdout.is_empty() {
            return Ok(megabytes);
        }
    }
    Err(misuse(
        "Java does not start here with a judge's stack, which says nothing about the program; is memory limited?",
    ))
}

/// Gives the name of the file too, as Java ties that to the public class.
pub fn java(source: &str, signature: Option<Signature>, folder: &Path) -> Result<(Built, String)> {
    let source = source.trim_start_matches('\u{feff}');
    let declaring = |start: &str| source.lines().find(|line| line.starts_with(start));
    let public = declaring("public ").and_then(|line| word_after(line, &["class"]));
    let package = declaring("package ").and_then(|line| word_after(line, &["package"])).map(|name| format!("{name}."));
    let before_main = source.split("void main").next().unwrap_or(source);
    let last_class =
        before_main.lines().rfind(|line| line.starts_with("class ")).and_then(|line| word_after(line, &["class"]));
    let name = format!("{}.java", public.unwrap_or("Solution"));
    let mut text = source.to_owned();
    let mut files = vec![name.as_str()];
    let mut run = Vec::new();
    let class = |class: &str| format!("{}{class}", package.as_deref().unwrap_or_default());
    if let Some(signature) = signature {
        let after_package = declaring("package ").and_then(|line| Some(source.find(line)? + line.find(';')? + 1));
        text.insert_str(after_package.unwrap_or(0), JAVA_IMPORTS);
        fs::create_dir_all(folder.join("javafx/util"))?;
        fs::write(folder.join("javafx/util/Pair.java"), drivers::JAVA_PAIR)?;
        fs::write(folder.join("FloodlineDriver.java"), drivers::JAVA_DRIVER)?;
        files.extend(["FloodlineDriver.java", "javafx/util/Pair.java"]);
        run.extend(["FloodlineDriver".into(), class("Solution"), signature.method.into()]);
    } else {
        run.push(class(public.or(last_class).unwrap_or("Main")));
    }
    fs::write(folder.join(&name), text)?;
    let mut command = vec![Tool::JAVA.program()];
    command.extend(java_options(java_stack(folder)?).map(OsString::from));
    command.extend(["-cp".into(), folder.into()]);
    command.extend(run.into_iter().map(OsString::from));
    let arguments =
        [&["-encoding", "UTF-8", "-nowarn", "-XDstringConcat=inline", "-d", "."], files.as_slice()].concat();
    Ok((compile(&Tool::JAVAC, &arguments, folder, &name, command)?, name))
}
