//! What to tell a user whose program has a well-known trouble with judges, or whose judge was not found.

use floodline_code::{Exit, Failure, Report, has_solution_class};
use floodline_core::Judge;

/// Recursion over fewer cells than this reaches Python's usual limit only if it is endless.
const DEEP_CELLS: u32 = 900;

/// A likely cause that shows in the error or in the source.
pub fn on_failure(Failure { execution, rows, cols, .. }: &Failure, source: &str) -> Option<String> {
    let is_redirect = |line: &str| line.trim_start().starts_with("freopen(");
    let opens_file =
        execution.message.contains("FileNotFound") || (source.lines().any(is_redirect) && !source.contains("#if"));
    let is_deep = execution.ending == Exit::Error && execution.message.starts_with("RecursionError");
    if opens_file {
        Some("it opens a file, but a judge gives its input on stdin and reads stdout".into())
    } else if is_deep && rows * cols >= DEEP_CELLS {
        Some(
            "Python allows 1,000 nested calls, and a route may be longer, even if the judge's own tests have none: \
              call sys.setrecursionlimit(10**6)"
                .into(),
        )
    } else {
        None
    }
}

/// Why there is no verdict.
pub fn on_no_verdict(report: &Report, source: &str) -> String {
    if let Some(fault) = &report.own_fault {
        return format!("floodline could not run it, which says nothing about the program: {fault}");
    }
    let is_class = has_solution_class(source) && !source.contains("main");
    let which = match &report.candidates[..] {
        [] if is_class => "its class Solution has the method of no judge that floodline knows:".into(),
        [] => "its answers do not show which judge it is for; name one with --judge:".into(),
        judges => {
            let judges = judges.join(" and ");
            return format!("it passes the samples of {judges}, which is not enough to tell; name one with --judge");
        }
    };
    Judge::all().filter(|judge| judge.signature().is_some() == is_class).fold(which, |text: String, judge| {
        format!("{text}\n  {:<26} {}", judge.id(), judge.signature().map_or(judge.title(), |it| it.method))
    })
}
