//! `floodline stress`: finds a small input on which the user's program fails.

use std::io::Write;
use std::mem::discriminant;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use floodline_core::Grid;
use floodline_core::write::pack;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::Stress;
use crate::program::{Ending, MAX_OUTPUT, Program};
use floodline_core::check::Inputs;
use floodline_core::check::Subject;

/// Shrinking starts no run after this long, which matters when each failure is a time-out.
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// The longest side grows by one every so many inputs, or faster if it would not reach its limit in time.
const RUNS_PER_SIDE: u32 = 20;
/// How much of a wrong answer is shown.
const SHOWN_CHARS: usize = 200;
/// The link to a larger input would fill the terminal.
const MOST_LINKED_CELLS: u32 = 100;

const UNWRITABLE: &str = "the judge has no way to write this grid";

struct Failure {
    cases: Vec<Grid>,
    expected: String,
    ending: Ending,
}

struct Trial<'a> {
    args: &'a Stress,
    program: Program<'a>,
    progress: ProgressBar,
}

pub fn stress(args: &Stress, out: &mut impl Write) -> Result<()> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
    let progress = ProgressBar::new(args.runs.into()).with_style(style).with_finish(ProgressFinish::AndClear);
    let trial = Trial { args, program: Program::new(&args.command)?, progress };
    let Some(first) = trial.search()? else {
        trial.progress.finish_and_clear();
        crate::tell(format_args!("no failure in {} inputs", args.runs));
        return Ok(());
    };
    let found = format!("input {} ({})", trial.progress.position(), sizes(&first.cases));
    let Failure { cases, expected, ending } = trial.shrink(first)?;
    trial.progress.finish_and_clear();

    // A closed pipe must not turn a failure into a success.
    out.write_all(args.subject.write(&cases).context(UNWRITABLE)?.as_bytes()).and_then(|()| out.flush()).ok();
    let (verdict, got) = describe(ending, args.timeout);
    let (expected, advice) = (expected.escape_debug(), advice(args.subject, &cases));
    bail!("{verdict} on {found}, shrunk to {}\nexpected: {expected}\n     got: {got}{advice}", sizes(&cases))
}

fn sizes(cases: &[Grid]) -> String {
    cases.iter().map(|grid| format!("{}×{}", grid.rows(), grid.cols())).collect::<Vec<_>>().join(", ")
}

fn advice(Subject { problem, judge }: Subject, cases: &[Grid]) -> String {
    match cases {
        [grid] if grid.rows() * grid.cols() <= MOST_LINKED_CELLS => {
            let (id, judge) = (problem.id(), judge.map(|judge| format!("&judge={}", judge.id())).unwrap_or_default());
            format!("\nto step through it, paste this into the page: #v=1&problem={id}{judge}&grid={}", pack(grid))
        }
        [_] => String::new(),
        _ => "\nthe input holds several cases: check that the program starts each afresh".into(),
    }
}

impl Trial<'_> {
    fn search(&self) -> Result<Option<Failure>> {
        let &Stress { subject, runs, max_side, seed, .. } = self.args;
        let max_side = max_side.min(subject.limits().max_side);
        let mut inputs = Inputs::new(subject, seed);
        for run in 0..runs {
            let by_half_way = (run + 1).saturating_mul(2 * max_side) / runs;
            let cases = inputs.draw((2 + run / RUNS_PER_SIDE).max(by_half_way).min(max_side))?;
            self.progress.inc(1);
            if let Some(failure) = self.try_input(cases)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Drops the cases that are not needed, and then shrinks each of the rest.
    /// Keeps to one kind of failure, so that a wrong answer does not turn into a crash on a 1×1 grid.
    fn shrink(&self, mut failure: Failure) -> Result<Failure> {
        let (deadline, mut error, subject) = (Instant::now() + SHRINK_TIME, None, self.args.subject);
        let mut try_instead = |failure: &mut Failure, nth: usize, grid: Option<&Grid>| {
            let mut cases = failure.cases.clone();
            cases.splice(nth..=nth, grid.cloned());
            if cases.is_empty() || error.is_some() || Instant::now() > deadline {
                return false;
            }
            self.progress.set_message(format!("failed; shrinking from {}", sizes(&failure.cases)));
            let next = self.try_input(cases).map_err(|cause| error = Some(cause)).ok().flatten();
            let alike = next.filter(|next| discriminant(&next.ending) == discriminant(&failure.ending));
            alike.map(|next| *failure = next).is_some()
        };
        for nth in (0..failure.cases.len()).rev() {
            try_instead(&mut failure, nth, None);
        }
        for (nth, grid) in failure.cases.clone().iter().enumerate() {
            let mut fails = |smaller: &Grid| try_instead(&mut failure, nth, Some(smaller));
            let _ = subject.shrink(grid, &mut fails);
        }
        error.map_or(Ok(failure), Err)
    }

    fn try_input(&self, cases: Vec<Grid>) -> Result<Option<Failure>> {
        let subject = self.args.subject;
        let line = |(number, grid): (u32, &Grid)| {
            subject.problem.solve(&Arc::new(grid.clone())).map(|answer| subject.print(&answer, number))
        };
        let expected = (1..).zip(&cases).map(line).collect::<Result<Vec<_>, _>>()?.join("\n");
        let ending =
            self.program.run(subject.write(&cases).context(UNWRITABLE)?, self.args.timeout).with_context(|| {
                format!("cannot run '{}' (there is no shell: give each word apart)", self.args.command[0].display())
            })?;
        let is_right = |printed| subject.judge.map_or(printed == expected, |judge| judge.accepts(&expected, printed));
        let passes = matches!(&ending, Ending::Printed(printed) if is_right(printed.as_str()));
        Ok((!passes).then_some(Failure { cases, expected, ending }))
    }
}

/// The judge's verdict, and what the program gave instead of the answer.
fn describe(ending: Ending, time_limit: Duration) -> (&'static str, String) {
    match ending {
        Ending::Printed(text) if text.is_empty() => ("wrong answer", "nothing".into()),
        Ending::Printed(text) => {
            let shown: String = text.chars().take(SHOWN_CHARS).collect();
            ("wrong answer", format!("{}{}", shown.escape_debug(), if shown.len() < text.len() { "…" } else { "" }))
        }
        Ending::Crashed { status, errors } => ("crash", format!("{status}\n{errors}").trim_end().into()),
        Ending::TimedOut => ("time-out", format!("no answer in {time_limit:?}")),
        Ending::PrintedTooMuch => ("endless output", format!("more than {} MB", MAX_OUTPUT >> 20)),
    }
}
