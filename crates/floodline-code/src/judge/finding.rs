//! Finds a program's judge: by the name of its method, by the samples that it passes, or else by a guess.

use floodline_core::{Edge, Graph, Grid, Judge, Limits, Signature, Site};

use super::failing::has_answer_inside;
use super::guessing::{SECONDS, by_answers, is_named};
use super::inputs::Inputs;
use super::report::{FoundBy, Report, Verdict};
use super::trial::{Attempt, Runner, Stage};
use crate::language::Language;
use crate::record::Exit;
use crate::source::code_of;

/// One small number may agree by chance. So a program must also be right on so many of so many more inputs.
const FURTHER_INPUTS: u32 = 12;
const LEAST_RIGHT: u32 = 6;

/// Whether `word` stands in `text` with no letter or digit beside it.
fn mentions(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric()).any(|each| each == word)
}

/// Whether it declares a `class Solution`. The word alone may stand in any program's comment.
#[must_use]
pub fn has_solution_class(source: &str) -> bool {
    let words: Vec<_> = source.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty()).collect();
    words.windows(2).any(|pair| matches!(pair, ["class" | "struct", "Solution"]))
}

/// The parameters of each definition of `solution`, which is what Programmers calls for every problem.
fn solution_parameters(source: &str) -> impl Iterator<Item = &str> {
    source.match_indices("solution").filter_map(|(at, name)| {
        let before = source[..at].rsplit('\n').next()?;
        let word_before = before.split_whitespace().next_back().filter(|_| before.ends_with([' ', '\t']))?;
        let is_type =
            word_before.ends_with(|c: char| c.is_alphanumeric() || "]>".contains(c)) && word_before != "return";
        let (parameters, _) = source[at + name.len()..].trim_start().strip_prefix('(')?.split_once(')')?;
        is_type.then_some(parameters)
    })
}

/// Whether it is a `class Solution` or a function `solution` that reads no input, and is that of no judge that we know.
#[must_use]
pub fn is_unknown_class(source: &str, language: Language) -> bool {
    let code = code_of(source, language);
    let is_function = has_solution_class(&code) || solution_parameters(&code).next().is_some();
    is_function && !reads_input(&code) && judge_by_method(source).is_none()
}

fn reads_input(code: &str) -> bool {
    const READERS: [&str; 9] =
        ["input", "stdin", "open", "read", "cin", "scanf", "getchar", "fread", "InputStreamReader"];
    READERS.iter().any(|word| mentions(code, word)) || code.contains("System.in")
}

/// Whether it defines a Programmers function with this judge's parameters, or as many under this judge's number.
fn has_function_of(source: &str, judge: &Judge) -> bool {
    let Some(Signature { arguments, .. }) = judge.signature() else { return false };
    let fits = |parameters: &str| {
        // A statement may call an argument by another name than its template does. That is among the keywords.
        let is_renamed = judge.keywords().split(' ').any(|word| mentions(parameters, word));
        let missing = arguments.iter().filter(|argument| !mentions(parameters, argument.name)).count();
        let has_names = missing == 0 || (missing == 1 && is_renamed && arguments.len() > 1);
        // Other problems have `maps` too, as strings.
        let has_strings = parameters.to_ascii_lowercase().contains("string");
        parameters.split(',').count() == arguments.len() && !has_strings && (has_names || is_named(source, judge))
    };
    solution_parameters(source).any(fits)
        && !reads_input(&code_of(source, Language::of(source).unwrap_or(Language::Python)))
}

/// The judge whose method a `class Solution` has, or whose function it defines. Of several, the one with the longest name.
#[must_use]
pub fn judge_by_method(source: &str) -> Option<&'static Judge> {
    let has_method = |judge: &&Judge| match judge.signature() {
        Some(_) if judge.site() == Site::Programmers => has_function_of(source, judge),
        signature => signature.is_some_and(|it| mentions(source, it.method)) && has_solution_class(source),
    };
    Judge::all().filter(has_method).max_by_key(|judge| judge.signature().map(|signature| signature.method.len()))
}

pub(super) fn sample_cases(judge: &Judge) -> impl Iterator<Item = Vec<Grid>> {
    let samples = judge.samples().iter().filter_map(|sample| judge.read(sample.input.as_bytes()).ok());
    samples.map(|cases| cases.into_iter().map(|case| case.grid).collect())
}

/// Prints that were left in before the answer do not hide which judge a program is for.
fn ends_rightly(attempt: &Attempt) -> bool {
    let last = attempt.expected.lines().last().unwrap_or_default();
    attempt.is_right || (has_answer_inside(attempt) && attempt.execution.output.trim_end().ends_with(last))
}

/// Whether the program can read an input of the judge's form at all. That is tried on the smallest grids, whose
/// numbers are harmless if they are taken for sizes. The digits `101111` of a sample are not.
async fn reads_form(runner: &Runner, judge: &'static Judge, first_failures: &mut Vec<Attempt>) -> bool {
    let Limits { lowest, min_side, .. } = judge.limits();
    let chain = |vertices| (1..vertices).map(|to| Edge { from: to - 1, to, weight: 1 }).collect();
    let smallest = |side: u32| {
        if judge.problem().layout().is_graph() {
            return judge.fit(&Graph::new(side, chain(side), false).into_grid().ok()?).ok();
        }
        let values = (0..side * side).map(|nth| lowest + i32::from(side <= 3 && nth % 5 == 1)).collect();
        judge.fit(&Grid::new(side, side, values).ok()?).ok()
    };
    let mut failure = None;
    for grid in [3, 2].into_iter().filter_map(|side| smallest(side.max(min_side))) {
        let Some(attempt) = runner.attempt(judge.into(), vec![grid], Stage::Finding, SECONDS).await else { continue };
        let has_printed = attempt.execution.ending == Exit::Returned && !attempt.execution.output.trim().is_empty();
        if has_printed || attempt.is_right {
            return true;
        }
        let is_costly = matches!(attempt.execution.ending, Exit::TimedOut | Exit::OutOfMemory | Exit::OwnFault);
        failure = Some(attempt);
        if is_costly {
            break;
        }
    }
    first_failures.extend(failure);
    false
}

async fn passes_samples(runner: &Runner, judge: &'static Judge, first_failures: &mut Vec<Attempt>) -> bool {
    for cases in sample_cases(judge) {
        match runner.attempt(judge.into(), cases, Stage::Finding, SECONDS).await {
            Some(attempt) if !ends_rightly(&attempt) => {
                first_failures.push(attempt);
                return false;
            }
            _ => {}
        }
    }
    true
}

async fn passes_a_sample(runner: &Runner, judge: &'static Judge) -> bool {
    for cases in sample_cases(judge) {
        if runner.attempt(judge.into(), cases, Stage::Finding, SECONDS).await.is_some_and(|it| it.is_right) {
            return true;
        }
    }
    false
}

async fn times_right(runner: &Runner, judge: &'static Judge) -> u32 {
    let mut inputs = Inputs::new(judge.into(), 0);
    let mut right = 0;
    for _ in 0..FURTHER_INPUTS {
        let Ok(cases) = inputs.draw(5) else { break };
        let attempt = runner.attempt(judge.into(), cases, Stage::Finding, SECONDS).await;
        right += u32::from(attempt.as_ref().is_some_and(ends_rightly));
    }
    right
}

/// Two sites may set one problem. The one with a known time limit says more.
fn one_for_each_problem(mut judges: Vec<&'static Judge>) -> Vec<&'static Judge> {
    judges.sort_by_key(|judge| (judge.title(), judge.time_limit().is_none()));
    judges.dedup_by_key(|judge| judge.title());
    judges
}

/// The beginning of a report, which has no judge if one must be asked for.
pub(super) async fn find(runner: &Runner, hint: &str, likely: Option<&'static Judge>) -> Report {
    if let Some(judge) = judge_by_method(hint) {
        // Many of Programmers' problems share their parameters' names, so those alone do not tell.
        let is_shown = judge.site() != Site::Programmers
            || is_named(hint, judge)
            || likely == Some(judge)
            || passes_a_sample(runner, judge).await
            || by_answers(runner, &[judge]).await.is_some();
        return if is_shown {
            found(judge, FoundBy::Method)
        } else {
            Report { is_unknown_class: true, ..Report::default() }
        };
    }
    let likely = likely.filter(|judge| judge.signature().is_none() && !has_solution_class(hint));
    if let Some(judge) = likely
        && reads_form(runner, judge, &mut Vec::new()).await
        && passes_samples(runner, judge, &mut Vec::new()).await
    {
        return found(judge, FoundBy::Choice);
    }
    let report = search(runner, hint).await;
    likely.filter(|_| report.judge.is_none()).map_or(report, |judge| found(judge, FoundBy::Choice))
}

fn found(judge: &'static Judge, found_by: FoundBy) -> Report {
    Report { judge: Some(judge.id()), found_by, ..Report::default() }
}

async fn search(runner: &Runner, hint: &str) -> Report {
    let mut judges: Vec<_> = Judge::all().filter(|judge| judge.signature().is_none()).collect();
    judges.sort_by_key(|judge| !is_named(hint, judge));
    let mut passed = Vec::new();
    let mut ended = Vec::new();
    let mut failures = Vec::<Attempt>::new();
    let is_costly = |it: &Attempt| matches!(it.execution.ending, Exit::TimedOut | Exit::OutOfMemory | Exit::OwnFault);
    for &judge in &judges {
        let can_read = reads_form(runner, judge, &mut failures).await;
        let is_right = can_read && passes_samples(runner, judge, &mut failures).await;
        if is_right && is_named(hint, judge) {
            return found(judge, FoundBy::Samples);
        }
        passed.extend(is_right.then_some(judge));
        ended.extend((is_right || (can_read && !failures.last().is_some_and(is_costly))).then_some(judge));
        if failures.len() == 2 && failures.iter().all(is_costly) {
            break;
        }
    }
    let passed = one_for_each_problem(passed);
    let mut likely = Vec::new();
    for &judge in &passed {
        likely.push((judge, times_right(runner, judge).await));
    }
    likely.retain(|&(_, right)| right >= LEAST_RIGHT);
    if let [(judge, _)] = likely[..] {
        return found(judge, FoundBy::Samples);
    }
    // Two judges may share a form, and differ only in a corner case.
    likely.retain(|&(_, right)| right == FURTHER_INPUTS);
    let named: Vec<_> = judges.into_iter().filter(|judge| is_named(hint, judge)).collect();
    let guess = match (&named[..], &likely[..]) {
        (&[judge], _) | (_, &[(judge, _)]) => Some(judge),
        _ => by_answers(runner, &one_for_each_problem(ended)).await,
    };
    if let Some(judge) = guess {
        return Report { is_guess: true, ..found(judge, FoundBy::Choice) };
    }
    let mut report = Report { candidates: passed.iter().map(|judge| judge.id()).collect(), ..Report::default() };
    let is_same = |pair: &[Attempt]| pair[0].execution.message == pair[1].execution.message;
    let always = failures.first().filter(|_| passed.is_empty() && failures.windows(2).all(is_same));
    match always.map(|attempt| (attempt.execution.ending, attempt)) {
        Some((Exit::OwnFault, attempt)) => report.own_fault = Some(attempt.execution.message.clone()),
        Some((Exit::Error, attempt)) => report.failure = Some(attempt.clone().into()),
        Some((Exit::OutOfMemory, attempt)) => {
            report.verdict = Some(Verdict::Memory);
            report.failure = Some(attempt.clone().into());
        }
        _ => {}
    }
    report
}
