//! A check's report in words.

use std::fmt::Write;

use floodline_code::{Exit, Failure, FoundBy, Repeats, Replay, Report, Table, Timing, Unfinished, Verdict, WrongValue};
use floodline_core::{Exercise, Holding, Kind};

/// How much of an output is shown.
const SHOWN_CHARS: usize = 200;
/// The link to a larger input would fill the terminal.
const MOST_LINKED_CELLS: u32 = 400;
/// Past ten hours, an estimate says nothing more.
const AGES: f64 = 36_000.0;

fn shortened(text: &str) -> String {
    let shown: String = text.trim().chars().take(SHOWN_CHARS).collect();
    let more = if shown.len() < text.trim().len() { "…" } else { "" };
    if shown.is_empty() { "nothing".into() } else { format!("{}{more}", shown.escape_debug()) }
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..0.1 => "under 0.1 s".into(),
        ..10.0 => format!("{seconds:.1} s"),
        ..600.0 => format!("{seconds:.0} s"),
        ..AGES => format!("{:.0} minutes", seconds / 60.0),
        _ => "10 hours".into(),
    }
}

fn link(exercise: Exercise, methods: &str, grid: &str) -> String {
    let judge = exercise.judge.map(|judge| format!("&judge={}", judge.id())).unwrap_or_default();
    format!("#v=1&problem={}{judge}{methods}&grid={grid}", exercise.problem.id())
}

/// What it did on the failing input, which is printed apart.
pub fn failure(exercise: Option<Exercise>, failure: &Failure, like: Option<&str>, cause: Option<&str>) -> String {
    let Failure { execution, expected, rows, cols, grids, .. } = failure;
    let place = execution.line.map(|line| format!("line {line}: ")).unwrap_or_default();
    let got = match execution.ending {
        Exit::Returned => shortened(&execution.output),
        Exit::TimedOut => format!("{place}no answer; it was stopped after {}", duration(execution.seconds)),
        Exit::TooMuchOutput => format!("{place}output without end"),
        Exit::Error | Exit::TooDeep | Exit::OwnFault => format!("{place}{}", execution.message),
    };
    let Some(exercise) = exercise else { return cause.map_or(got.clone(), |cause| format!("{got}\n{cause}")) };
    let mut text = format!("expected: {}\n     got: {got}", shortened(expected));
    let mut say = |more: String| write!(text, "\n{more}").ok();
    if !execution.prints.trim().is_empty() {
        say(format!("it also printed this, which is not judged: {}", shortened(&execution.prints)));
    }
    if failure.prints_extra {
        say("the right answer is in there on every input tried: remove the other prints, as the judge reads them too"
            .into());
    }
    if grids.len() > 1 {
        say("the input holds several cases: check that the program starts each afresh".into());
    }
    if let Some(cause) = cause {
        say(cause.into());
    }
    if let Some(slip) = like {
        say(format!("it gives the same answers as the wrong method {slip} on every input tried"));
    }
    if let ([grid], true) = (&grids[..], rows * cols <= MOST_LINKED_CELLS) {
        let methods = like.map(|slip| format!("&method={slip}&view=mistake:0")).unwrap_or_default();
        say(format!("to step through it, paste this into the page: {}", link(exercise, &methods, grid)));
    }
    text
}

/// The first value in a program's tables that ends up wrong.
pub fn wrong_value(replay: &Replay) -> Option<String> {
    let WrongValue { position, table, cell, value, truth, unfinished, .. } = replay.first_wrong_value()?;
    let step = replay.run(Some(table)).nth(usize::try_from(position).ok()? - 1)?;
    let source_line = step.line + 1;
    let Table { name, holds, .. } = &replay.tables()[table];
    let verb = if *holds == Holding::Calls { "returns" } else { "gets" };
    let early = unfinished.map(|Unfinished { cell, then, last, .. }| {
        format!("; it reads {then} for {cell}, which only later becomes {last}")
    });
    Some(format!(
        "the first value that ends up wrong: on line {source_line}, {name} {verb} {value} for the cell {cell}, where \
         {truth} is right{}",
        early.unwrap_or_default()
    ))
}

fn repeats(Repeats { name, holds, cell, most, typical, tables, .. }: &Repeats, rows: u32, cols: u32) -> String {
    let verb = match holds {
        Holding::Calls => format!("is entered by {name}"),
        Holding::Values | Holding::Marks | Holding::Parents => format!("is set in {name}"),
        _ => format!("leaves {name}"),
    };
    let anew = if *tables > 1 { format!(", and a table is made anew {tables} times") } else { String::new() };
    format!("on {rows}×{cols}, the cell {cell} {verb} {most} times, and a typical one {typical}{anew}")
}

fn timing(exercise: Exercise, timing: &Timing, like: Option<&str>) -> String {
    let Timing { measurements, rows, cols, seconds, fix, .. } = timing;
    let runs = measurements[measurements.len().saturating_sub(3)..].iter().map(|run| {
        format!("{}×{} {}{}", run.rows, run.cols, if run.is_stopped { "over " } else { "" }, duration(run.seconds))
    });
    let growth = match timing.power {
        None => "faster than the cube of the number of cells".into(),
        Some(..1.05) => "about in step with the number of cells".into(),
        Some(power) => format!("about as the number of cells to the power {power:.1}"),
    };
    let takes = match measurements.last() {
        Some(run) if run.is_stopped || *seconds >= AGES => "would be at least",
        Some(run) if (run.rows, run.cols) == (*rows, *cols) => "is",
        _ => "would be an estimated",
    };
    let limit = timing.limit.map_or("the time limit is not known".into(), |limit| {
        format!("the judge allows {limit} s before any extra for the language")
    });
    let mut lines = vec![
        format!("times: {}", runs.collect::<Vec<_>>().join(", ")),
        format!("they grow {growth}"),
        format!("at the largest size, {rows}×{cols}, that {takes} {} on this machine; {limit}", duration(*seconds)),
    ];
    lines.extend(timing.repeats.as_ref().zip(timing.repeats_on.as_ref()).map(|(it, on)| repeats(it, on.1, on.2)));
    lines.extend(like.map(|slow| format!("that is the worst case of the slow method {slow}")));
    let slow = like.and_then(|id| exercise.problem.method(id)).filter(|method| method.kind() == Kind::Slow);
    let example = slow.and_then(|slow| Some((slow.id(), floodline_core::write::pack(&slow.exposing_grid()?))));
    lines.push(example.map_or_else(
        || {
            format!(
                "to see the method {fix}, paste this into the page: #v=1&problem={}&method={fix}",
                exercise.problem.id()
            )
        },
        |(slow, grid)| {
            format!(
                "to compare that with {fix}, paste this into the page: {}",
                link(Exercise { judge: None, ..exercise }, &format!("&method={slow},{fix}"), &grid)
            )
        },
    ));
    lines.join("\n")
}

/// All but the failing input itself.
pub fn report(exercise: Option<Exercise>, report: &Report, verdict: Verdict, cause: Option<&str>) -> String {
    let mut lines = Vec::new();
    match (report.judge, report.found_by) {
        (Some(judge), _) if report.is_guess => {
            lines.push(format!("guessed to be for {judge}, from its name, comments or answers; --judge names another"));
        }
        (Some(judge), FoundBy::Samples) => {
            lines.push(format!("taken to be for {judge}, as it passes those samples; --judge names another"));
        }
        (Some(judge), FoundBy::Method) => lines.push(format!("taken to be for {judge}, by the name of its method")),
        _ => {}
    }
    let on = report
        .failure
        .as_ref()
        .filter(|_| exercise.is_some())
        .map(|it| format!(" on this {}×{} input", it.rows, it.cols));
    lines.push(match verdict {
        Verdict::Accepted => format!("accepted: no failure in {} inputs", report.inputs),
        Verdict::Wrong => format!("wrong answer{}", on.unwrap_or_default()),
        Verdict::Error => format!("error{}", on.unwrap_or_default()),
        Verdict::Slow => format!("too slow{}", on.unwrap_or_default()),
    });
    lines.extend(report.failure.as_ref().map(|it| failure(exercise, it, report.like, cause)));
    lines.extend(exercise.map(|exercise| on_large_inputs(exercise, report)).unwrap_or_default());
    lines.join("\n")
}

/// What larger inputs have shown, where that is worth saying.
pub fn on_large_inputs(exercise: Exercise, report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(it) = report.timing.as_ref().filter(|it| it.is_worrying) {
        lines.extend((report.verdict == Some(Verdict::Accepted)).then(|| "warning: it may be too slow".into()));
        lines.push(timing(exercise, it, report.like));
    }
    if let Some(Failure { rows, cols, .. }) = report.too_deep {
        lines.push(format!(
            "warning: on a {rows}×{cols} input with one long route, it passes the recursion limit that it sets"
        ));
    }
    lines.extend(
        report.own_fault.as_ref().map(|fault| format!("note: the largest inputs could not be tried here: {fault}")),
    );
    lines
}
