//! What to tell a user whose program has a well-known trouble with judges, or whose judge was not found.

use floodline_code::{Exit, Failure, Report};
use floodline_core::Judge;

use super::tools::own_limit;
use crate::args::misuse;

/// A route over so many cells may reach Python's usual limit on recursion. Over so few, only an endless one does.
const DEEP_CELLS: u32 = 300;
const SHALLOW_CELLS: u32 = 100;

/// A likely cause that shows in the error or in the source.
pub fn on_failure(Failure { execution, extent, .. }: &Failure, source: &str) -> Option<String> {
    let is_redirect = |line: &str| line.trim_start().starts_with("freopen(");
    let opens_file =
        execution.message.contains("FileNotFound") || (source.lines().any(is_redirect) && !source.contains("#if"));
    let is_deep = execution.ending == Exit::Error && execution.message.starts_with("RecursionError");
    if opens_file {
        Some("it opens a file, but a judge gives its input on stdin and reads stdout".into())
    } else if is_deep && *extent >= DEEP_CELLS {
        Some("a route may be longer than its recursion limit, which is 1,000 unless it is raised: call sys.setrecursionlimit(10**6)".into())
    } else if is_deep && *extent <= SHALLOW_CELLS {
        Some("on so small an input, that means recursion without end".into())
    } else if execution.message.starts_with("AddressSanitizer") {
        Some(
            "LeetCode builds C++ with AddressSanitizer too, so a bad access fails there even if the answer is right"
                .into(),
        )
    } else {
        None
    }
}

fn with_judges(heading: &str, are_classes: bool) -> String {
    Judge::all().filter(|judge| judge.signature().is_some() == are_classes).fold(
        heading.into(),
        |text: String, judge| {
            format!(
                "{text}\n  {:<26} {}",
                judge.id(),
                judge.signature().map(|it| it.method).filter(|&it| it != "solution").unwrap_or(judge.title())
            )
        },
    )
}

pub fn on_unknown_class() -> String {
    with_judges(
        "its function is that of no problem that floodline knows; give an accepted one with --against, or name one of these with --judge:",
        true,
    )
}

/// Why there is no verdict.
pub fn on_no_verdict(report: &Report) -> anyhow::Error {
    match (&report.own_fault, &report.candidates[..]) {
        (Some(fault), _) if report.inputs == 0 => own_limit(fault),
        (Some(fault), _) => {
            own_limit(&format!("{fault}\nthere was no failure in {} inputs before that", report.inputs))
        }
        _ if report.is_unknown_class => misuse(&on_unknown_class()),
        (None, []) => {
            misuse(&with_judges("its answers do not show which judge it is for; name one with --judge:", false))
        }
        (None, judges) => misuse(&format!(
            "it passes the samples of {}, which is not enough to tell; name one with --judge",
            judges.join(" and ")
        )),
    }
}
