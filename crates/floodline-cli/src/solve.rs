//! `floodline solve` and `floodline trace`.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use floodline_core::{Answer, Kind, Method, Proof, Run, Step};
use serde::Serialize;

use crate::args::{self, Solve, Trace};
use crate::question::Question;

#[derive(Serialize)]
struct Report<'a> {
    problem: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<&'a str>,
    rows: u32,
    cols: u32,
    answer: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u64>,
    notes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Proof>,
}

#[derive(Serialize)]
struct TraceLine {
    step: u64,
    #[serde(flatten)]
    details: Step,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
}

pub fn solve(args: &Solve, out: &mut impl Write) -> Result<()> {
    let method = args.method.as_deref().map(|id| args::method(args.problem, Some(id))).transpose()?;
    let mut question = Question::read(args.problem, &args.file, &args.reading)?;
    let (answer, steps) = match method {
        None => (args.problem.solve(&question.grid)?, None),
        Some(method) => {
            let mut run = method.run(&question.grid)?;
            (conclude(method, &mut run, &mut question)?, Some(run.taken()))
        }
    };
    let answer = answer.to_string();
    if let Some(expected) = &question.expected {
        let verdict = if *expected == answer { "matches" } else { "differs from" };
        question.note(format!("the answer {verdict} the sample's output, {expected}"));
    }
    if !args.json {
        return Ok(writeln!(out, "{answer}")?);
    }
    let report = Report {
        problem: args.problem.id(),
        method: method.map(Method::id),
        rows: question.grid.rows(),
        cols: question.grid.cols(),
        answer: &answer,
        expected: question.expected.as_deref(),
        steps,
        notes: &question.notes,
        proof: args.proof.then(|| args.problem.proof(&question.grid)).transpose()?,
    };
    Ok(json_line(out, &report)?)
}

pub fn trace(args: &Trace, out: &mut impl Write) -> Result<()> {
    let method = args::method(args.problem, args.method.as_deref())?;
    let mut question = Question::read(args.problem, &args.file, &args.reading)?;
    let mut run = method.run(&question.grid)?;
    while let Some(details) = run.next() {
        let answer = run.answer().map(|answer| answer.to_string());
        json_line(out, &TraceLine { step: run.taken(), details, answer })?;
    }
    out.flush()?;
    conclude(method, &mut run, &mut question).map(drop)
}

/// The method's own answer, with a warning if it is not to be trusted.
fn conclude(method: Method, run: &mut Run, question: &mut Question) -> Result<Answer> {
    let id = method.id();
    let answer = run.finish().ok_or_else(|| {
        let steps = run.taken();
        let why = if method.kind() == Kind::Slow { "is a slow method" } else { "needs too many steps on this grid" };
        anyhow!("{id} {why}, and was stopped without an answer after {steps} steps; solve without --method")
    })?;
    if method.kind() == Kind::Wrong {
        let right = method.problem().solve(&question.grid)?;
        let here =
            if answer == right { "though it is right here".into() } else { format!("and the answer is {right}") };
        question.note(format!("{id} is a wrong method, {here}"));
    }
    Ok(answer)
}

/// Gives a plain I/O error, so that a closed pipe is seen for what it is.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
