//! `floodline stress`: finds a small input on which the user's program fails.

mod inputs;
mod program;

use std::io::Write;
use std::mem::discriminant;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use floodline_core::write::{Style, pack, write};
use floodline_core::{Grid, shrink};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::Stress;
use inputs::Inputs;
use program::{Ending, MAX_OUTPUT, Program};

/// Shrinking starts no run after this long, which matters when each failure is a time-out.
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// The longest side grows by one every so many inputs, or faster if it would not reach its limit in time.
const RUNS_PER_SIDE: u32 = 20;
/// How much of a wrong answer is shown.
const SHOWN_CHARS: usize = 200;
/// The link to a larger input would fill the terminal.
const MOST_LINKED_CELLS: u32 = 100;

struct Failure {
    grid: Grid,
    expected: String,
    ending: Ending,
}

struct Judge<'a> {
    args: &'a Stress,
    program: Program<'a>,
    progress: ProgressBar,
}

pub fn stress(args: &Stress, out: &mut impl Write) -> Result<()> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
    let progress = ProgressBar::new(args.runs.into()).with_style(style).with_finish(ProgressFinish::AndClear);
    let judge = Judge { args, program: Program::new(&args.command, args.timeout)?, progress };
    let Some(first) = judge.search()? else {
        judge.progress.finish_and_clear();
        crate::tell(format_args!("no failure in {} inputs", args.runs));
        return Ok(());
    };
    let found = format!("input {} ({}×{})", judge.progress.position(), first.grid.rows(), first.grid.cols());
    let Failure { grid, expected, ending } = judge.shrink(first)?;
    judge.progress.finish_and_clear();

    // A closed pipe must not turn a failure into a success.
    out.write_all(judge.text(&grid).as_bytes()).and_then(|()| out.flush()).ok();
    let (verdict, got) = describe(ending, args.timeout);
    let (rows, cols) = (grid.rows(), grid.cols());
    let link = if rows * cols <= MOST_LINKED_CELLS {
        format!(
            "\nto step through it, paste this into the page: #v=1&problem={}&grid={}",
            args.problem.id(),
            pack(&grid)
        )
    } else {
        String::new()
    };
    bail!("{verdict} on {found}, shrunk to {rows}×{cols}\nexpected: {expected}\n     got: {got}{link}")
}

impl Judge<'_> {
    fn search(&self) -> Result<Option<Failure>> {
        let &Stress { problem, runs, max_side, seed, .. } = self.args;
        let max_side = max_side.min(problem.limits().max_side);
        let mut inputs = Inputs::new(problem, seed);
        for run in 0..runs {
            let by_half_way = (run + 1).saturating_mul(2 * max_side) / runs;
            let grid = inputs.draw((2 + run / RUNS_PER_SIDE).max(by_half_way).min(max_side))?;
            self.progress.inc(1);
            if let Some(failure) = self.try_input(&grid)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Keeps to one kind of failure, so that a wrong answer does not turn into a crash on a 1×1 grid.
    fn shrink(&self, mut failure: Failure) -> Result<Failure> {
        let (deadline, mut error) = (Instant::now() + SHRINK_TIME, None);
        let _ = shrink(&failure.grid.clone(), Some(self.args.problem.limits()), &mut |grid| {
            if error.is_some() || Instant::now() > deadline {
                return false;
            }
            self.progress.set_message(format!(
                "failed; shrinking from {}×{}",
                failure.grid.rows(),
                failure.grid.cols()
            ));
            let next = self.try_input(grid).map_err(|cause| error = Some(cause)).ok().flatten();
            let alike = next.filter(|next| discriminant(&next.ending) == discriminant(&failure.ending));
            alike.map(|next| failure = next).is_some()
        });
        error.map_or(Ok(failure), Err)
    }

    fn try_input(&self, grid: &Grid) -> Result<Option<Failure>> {
        let expected = self.args.problem.solve(&Arc::new(grid.clone()))?.to_string();
        let ending = self.program.run(self.text(grid)).with_context(|| {
            format!("cannot run '{}' (there is no shell: give each word apart)", self.args.command[0].display())
        })?;
        let is_right = matches!(&ending, Ending::Printed(answer) if *answer == expected);
        Ok((!is_right).then(|| Failure { grid: grid.clone(), expected, ending }))
    }

    fn text(&self, grid: &Grid) -> String {
        write(grid, self.args.problem.layout(), Style::Judge)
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
