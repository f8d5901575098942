//! `floodline check --against`: looks for an input on which a program and an accepted one differ.

mod cause;
mod describe;
mod samples;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use floodline_code::{
    Agreement, Contrast, EntryPoint, Exit, Finding, Obstacle, Party, Pursuit, Setting, Shape, Trial, Wish,
};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use super::runner::{Runner, Source};
use super::tools::own_limit;
use super::{CRASH_SECONDS, show_input};
use crate::args::{self, misuse};
use crate::solve::json_line;

/// The keys of a judge's verdict are all here too, so that one reader serves both.
#[derive(Serialize)]
struct Summary<'a> {
    verdict: Agreement,
    judge: (),
    input: Option<&'a str>,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    like: (),
    line: Option<u32>,
    inputs: u32,
    seconds: (),
    shape: Option<&'a str>,
    assumption: Option<&'a str>,
    message: &'a str,
}

pub fn check(args: &args::Check, mine: &Source, accepted: &Path, out: &mut impl Write) -> Result<ExitCode> {
    if args.sample.is_empty() && args.shape.is_none() && args.generator.is_none() {
        return Err(misuse("--against needs to know what the inputs look like: give --sample, --shape or --generator"));
    }
    let mut setting = Setting::new(samples::read(&args.sample)?);
    if let Some(path) = &args.shape {
        let shape = Shape::parse(&samples::text(path)?);
        setting.shape = Some(shape.map_err(|error| misuse(&format!("{}: {error}", path.display())))?);
    }
    setting.seed = args.seed;
    let generator = args.generator.as_deref().map(Source::read).transpose()?;
    let accepted = Source::read(accepted)?;
    let finding = search(setting.clone(), mine, &accepted, generator.as_ref())?;

    let difference = finding.difference.as_ref();
    if let (Some(Obstacle::OwnFault), Some(run)) = (finding.obstacle, difference) {
        return Err(own_limit(&[&run.accepted.message[..], &run.mine.message].concat()));
    }
    let differing = difference.filter(|_| finding.verdict == Agreement::Differs);
    let cause = differing.and_then(|run| cause::of(mine, &accepted, run, &finding.examples));
    let message = describe::finding(&finding, &setting, cause);
    let run = difference.filter(|_| finding.obstacle != Some(Obstacle::GeneratorFails));
    let run = run.filter(|run| ![run.mine.ending, run.accepted.ending].contains(&Exit::NotCompiled));
    if args.json {
        let mine = difference
            .filter(|_| !matches!(finding.obstacle, Some(Obstacle::AcceptedFails | Obstacle::GeneratorFails)));
        let mine = mine.map(|run| &run.mine);
        let summary = Summary {
            verdict: finding.verdict,
            judge: (),
            input: run.map(|run| run.input.as_str()),
            expected: run.filter(|_| mine.is_some()).map(|run| run.accepted.output.trim()),
            got: mine.map(|it| if it.ending == Exit::Returned { it.output.trim() } else { it.message.as_str() }),
            like: (),
            line: mine.and_then(|execution| execution.line),
            inputs: finding.inputs,
            seconds: (),
            shape: finding.shape.as_deref(),
            assumption: run.and_then(|run| run.broken.first()).map(|assumption| assumption.text.as_str()),
            message: &message,
        };
        json_line(out, &summary)?;
    } else {
        // A closed pipe must not turn a failure into a success.
        writeln!(out, "{message}")
            .and_then(|()| run.map_or(Ok(()), |run| show_input(&run.input, &args.source, out)))
            .and_then(|()| describe::shape(&finding, args, out))
            .ok();
    }
    Ok(if finding.verdict == Agreement::Agrees { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn search(mut setting: Setting, mine: &Source, accepted: &Source, generator: Option<&Source>) -> Result<Finding> {
    let own_method = EntryPoint::of(&mine.text, mine.language).map(|entry| entry.name);
    let entry = EntryPoint::of(&accepted.text, accepted.language);
    let method = entry.as_ref().map(|entry| entry.name.clone());
    if own_method.is_some() != method.is_some() {
        return Err(misuse(
            "one of the programs is a function and the other reads stdin, so they take different inputs",
        ));
    }
    setting.is_call = method.is_some();
    if let Some(entry) = entry {
        for (index, sample) in setting.samples.iter_mut().enumerate() {
            sample.input =
                entry.arguments(&sample.input).map_err(|error| misuse(&format!("sample {}: {error}", index + 1)))?;
        }
    }
    setting.has_generator = generator.is_some();
    if setting.shape.as_ref().is_some_and(|shape| shape.is_call() != setting.is_call) {
        return Err(misuse("a shape begins with the line `arguments` if the programs are functions, and only then"));
    }
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear).with_message("compiling");
    progress.enable_steady_tick(Duration::from_millis(120));
    let mut mine = Runner::new(mine)?;
    let mut accepted = Runner::new(accepted)?;
    let mut generator = generator.map(Runner::new).transpose()?;

    let mut contrast = Contrast::new(setting);
    let mut wish = contrast.start();
    let mut runs = 0;
    let mut finding = loop {
        let request = match wish {
            Wish::Run(request) => request,
            Wish::Done(finding) => break *finding,
        };
        runs += 1;
        let doing = match request.pursuit {
            Pursuit::Samples => "trying the samples",
            Pursuit::Small => "trying inputs like the samples",
            Pursuit::Large => "trying large inputs",
            Pursuit::Doubting => "trying inputs that break an assumption",
            Pursuit::Shrinking => "they differ; shrinking the input",
            Pursuit::Explaining => "they differ; looking for what is special about the input",
        };
        progress.set_message(format!("{doing}: run {runs}"));
        let mut trial = Trial::of_input(request.input, request.seconds);
        trial.method = match request.party {
            Party::Mine => own_method.clone(),
            Party::Accepted => method.clone(),
            Party::Generator => None,
        };
        wish = contrast.resume(match (request.party, &mut generator) {
            (Party::Generator, Some(generator)) => generator.run(&trial)?,
            (Party::Accepted, _) => accepted.run(&trial)?,
            _ => mine.run(&trial)?,
        });
    };
    if let Some(run) = finding.difference.as_mut().filter(|_| finding.obstacle != Some(Obstacle::GeneratorFails))
        && (run.mine.ending, run.mine.line) == (Exit::Error, None)
    {
        run.mine.line = mine.line_of_crash(&Trial::of_input(run.input.clone(), CRASH_SECONDS))?;
    }
    Ok(finding)
}
