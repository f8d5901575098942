//! A check's report in words.

use std::fmt::Write;

use floodline_code::{Allowance, Execution, Exit, Failure, FoundBy, Holding, Repeats, Report, Timing, Verdict};
use floodline_core::read::unpack;
use floodline_core::{Exercise, Judge};

use super::tools::harmless;

/// How much of an output is shown.
const SHOWN_CHARS: usize = 200;
/// The link to a larger input would fill the terminal.
const MOST_LINKED_CELLS: u32 = 400;
/// Past ten hours, an estimate says nothing more.
const AGES: f64 = 36_000.0;

/// Rows and columns, or vertices and edges.
pub fn size(is_graph: bool, rows: u32, cols: u32) -> String {
    if is_graph { format!("V = {rows}, E = {cols}") } else { format!("{rows}×{cols}") }
}

pub fn shortened(text: &str) -> String {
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

/// What it printed, or why it gave no answer.
pub fn ending(execution: &Execution) -> String {
    let place = execution.line.map(|line| format!("line {line}: ")).unwrap_or_default();
    match execution.ending {
        Exit::Returned => shortened(&execution.output),
        Exit::TimedOut => format!("{place}no answer; it was stopped after {}", duration(execution.seconds)),
        Exit::TooMuchOutput => format!("{place}output without end"),
        Exit::OutOfMemory => format!("{place}no answer; it ran out of memory"),
        Exit::Error | Exit::NotCompiled | Exit::OwnFault => format!("{place}{}", harmless(&execution.message)),
    }
}

/// What it did on the failing input, which is printed apart.
pub fn failure(exercise: Option<Exercise>, failure: &Failure, like: Option<&str>, cause: Option<&str>) -> String {
    let Failure { execution, expected, extent, grids, .. } = failure;
    let got = ending(execution);
    let Some(exercise) = exercise.filter(|_| !grids.is_empty()) else {
        return cause.map_or(got.clone(), |cause| format!("{got}\n{cause}"));
    };
    let mut text = format!("expected: {}\n     got: {got}", shortened(expected));
    let mut say = |more: String| write!(text, "\n{more}").ok();
    if !execution.prints.trim().is_empty() {
        say(format!("it also printed this, which is not judged: {}", shortened(&execution.prints)));
    }
    if failure.prints_extra {
        say("the right answer is in there on every input tried: remove the other prints, as the judge reads them too"
            .into());
    }
    if grids.len() > 1 && exercise.judge.and_then(Judge::signature).is_some() {
        say(format!(
            "each of these {} calls is right alone. LeetCode makes them all in one process, so Run passes and Submit \
             fails: something in the class, a static or a global is left from the call before",
            grids.len()
        ));
    } else if grids.len() > 1 {
        say("the input holds several cases: check that the program starts each afresh".into());
    }
    if let Some(cause) = cause {
        say(harmless(cause));
    }
    if execution.ending == Exit::Error {
        say("the input keeps to the statement's limits, though the judge's own tests may lack one like it".into());
    }
    if let Some(slip) = like {
        say(format!("it gives the same answers as the wrong method {slip} on every input tried"));
    }
    if let ([grid], true) = (&grids[..], *extent <= MOST_LINKED_CELLS) {
        let methods = like.map(|slip| format!("&method={slip}&view=mistake:0")).unwrap_or_default();
        say(format!("to step through it, paste this into the page: {}", link(exercise, &methods, grid)));
    }
    text
}

fn repeats(Repeats { name, holds, cell, most, typical, tables, .. }: &Repeats, on: &str) -> String {
    let Ok(grid) = unpack(on) else { return String::new() };
    let (rows, cols) = grid.size();
    let size = size(grid.graph().is_some(), rows, cols);
    let place =
        grid.graph().map_or_else(|| format!("cell {cell}"), |graph| format!("vertex {}", graph.name(cell.col - 1)));
    let verb = match holds {
        Holding::Calls => format!("is entered by {name}"),
        Holding::Values | Holding::Marks | Holding::Parents => format!("is set in {name}"),
        _ => format!("leaves {name}"),
    };
    let anew = if *tables > 1 { format!(", and a table is made anew {tables} times") } else { String::new() };
    format!("on {size}, the {place} {verb} {most} times, and a typical one {typical}{anew}")
}

fn timing(exercise: Exercise, timing: &Timing, allowance: Allowance) -> String {
    let Timing { measurements, rows, cols, seconds, fix, like, .. } = timing;
    let is_graph = exercise.is_on_graph();
    let measure = if is_graph { "V + E" } else { "the number of cells" };
    let runs = measurements[measurements.len().saturating_sub(3)..].iter().map(|run| {
        let over = if run.is_stopped { "over " } else { "" };
        format!(
            "{}{} {over}{}",
            size(is_graph, run.rows, run.cols),
            if is_graph { ":" } else { "" },
            duration(run.seconds)
        )
    });
    let growth = match timing.power {
        None => format!("faster than the cube of {measure}"),
        Some(..1.05) => format!("about in step with {measure}"),
        Some(power) => format!("about as {measure} to the power {power:.1}"),
    };
    let takes = match measurements.last() {
        // After a run that was stopped, the runs before it may give a longer estimate.
        Some(run) if (run.rows, run.cols) == (*rows, *cols) && *seconds < run.seconds + 0.1 => {
            if run.is_stopped {
                "is over"
            } else {
                "is"
            }
        }
        _ if *seconds >= AGES => "would be an estimated minimum of",
        _ => "would be an estimated",
    };
    let limit = match allowance {
        Allowance { is_time_known: true, seconds, .. } => format!("the judge allows this language {seconds} s"),
        Allowance { seconds, .. } => format!("the time limit is not known, and {seconds} s is assumed"),
    };
    let mut lines = Vec::new();
    if measurements.len() > 1 {
        lines.push(format!(
            "times: {}\nthey grow {growth}",
            runs.collect::<Vec<_>>().join(if is_graph { "; " } else { ", " })
        ));
    }
    let largest = size(is_graph, *rows, *cols);
    lines.push(format!("at the largest size, {largest}, its time {takes} {}; {limit}", duration(*seconds)));
    lines.extend(timing.repeats.as_ref().zip(timing.repeats_on.as_ref()).map(|(it, on)| harmless(&repeats(it, &on.0))));
    lines.extend(like.map(|slow| {
        if is_graph {
            format!("its steps grow as those of the slow method {slow} do")
        } else {
            format!("it comes back to cells as often as the slow method {slow} does")
        }
    }));
    let example =
        like.and_then(|id| Some((id, floodline_core::write::pack(&exercise.problem.method(id)?.exposing_grid()?))));
    lines.extend(fix.map(|fix| match example {
        Some((slow, grid)) => format!(
            "to compare that with {fix}, paste this into the page: {}",
            link(Exercise { judge: None, ..exercise }, &format!("&method={slow},{fix}"), &grid)
        ),
        None => format!(
            "to see the method {fix}, paste this into the page: #v=1&problem={}&method={fix}",
            exercise.problem.id()
        ),
    }));
    lines.join("\n")
}

fn headline(report: &Report, verdict: Verdict) -> String {
    let failure = report.failure.as_ref().filter(|failure| report.judge.is_some() && !failure.grids.is_empty());
    let is_graph = report.judge.and_then(Exercise::find).is_some_and(Exercise::is_on_graph);
    let place = if is_graph { "vertex" } else { "cell" };
    let on = failure.map_or_else(String::new, |it| match it.grids.len() {
        1 if is_graph => format!(" on this graph with {}", size(true, it.rows, it.cols)),
        1 => format!(" on this {}×{} input", it.rows, it.cols),
        cases => format!(" on this input of {cases} cases"),
    });
    let worry = report.timing.as_ref().filter(|timing| timing.is_worrying);
    let is_refused = report.failure.as_ref().is_some_and(|it| it.execution.ending == Exit::NotCompiled);
    match verdict {
        Verdict::Accepted => match worry.map(|timing| timing.searches) {
            None => format!("accepted: no failure in {} inputs", report.inputs),
            Some(None) => format!("right on {} inputs, but it may be too slow", report.inputs),
            Some(Some(times)) => {
                format!("right on {} inputs, but each {place} is searched {times} times", report.inputs)
            }
        },
        Verdict::Wrong => format!("wrong answer{on}"),
        Verdict::Error if is_refused => "error: it does not compile".into(),
        Verdict::Error => format!("error{on}"),
        Verdict::Slow => format!("too slow{on}"),
        Verdict::Memory => match report.allowance {
            Some(Allowance { is_memory_known: true, megabytes, .. }) => {
                format!("too much memory{on}: the judge allows this language {megabytes} MB")
            }
            Some(Allowance { megabytes, .. }) => {
                format!("too much memory{on}: the limit is not known, and {megabytes} MB is assumed")
            }
            None => "too much memory, on every input tried".into(),
        },
    }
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
    lines.push(headline(report, verdict));
    lines.extend(report.odd_space_line.map(|line| {
        format!(
            "line {line} has a no-break space or the like; it was checked with plain ones, which the judge needs too"
        )
    }));
    if report.is_python2 {
        lines.push("it was checked as Python 2, which LeetCode calls Python; as Python3 it fails".into());
    }
    lines.extend(report.failure.as_ref().map(|it| failure(exercise, it, report.like, cause)));
    lines.extend(exercise.and_then(|exercise| on_time(exercise, report)));
    lines.join("\n")
}

/// What larger inputs have shown of its time, where that is a worry.
pub fn on_time(exercise: Exercise, report: &Report) -> Option<String> {
    Some(timing(exercise, report.timing.as_ref().filter(|it| it.is_worrying)?, report.allowance?))
}
