//! `floodline solve` and `floodline trace`.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use floodline_core::{Answer, Exercise, Judge, Kind, Method, Proof, Proviso, Run, Step};
use serde::Serialize;

use crate::args::{self, Solve, Trace};
use crate::question::Question;

#[derive(Serialize)]
struct Report<'a> {
    problem: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    judge: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<&'a str>,
    rows: u32,
    cols: u32,
    /// The names of a graph's vertices, in the order of the answer and of the columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    vertices: Option<Vec<String>>,
    answer: &'a str,
    /// The answer as the judge wants it.
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'a str>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<String>,
}

pub fn solve(args: &Solve, out: &mut impl Write) -> Result<()> {
    let method = args.method.as_deref().map(|id| args::method(args.exercise.problem, Some(id))).transpose()?;
    let questions = Question::read_all(args.exercise, &args.file, &args.reading)?;
    questions.into_iter().try_for_each(|question| solve_one(args, method, question, out))
}

fn solve_one(args: &Solve, method: Option<Method>, mut question: Question, out: &mut impl Write) -> Result<()> {
    let Exercise { problem, judge } = args.exercise;
    let (answer, steps) = match method {
        None => (problem.solve(&question.grid)?, None),
        Some(method) => {
            let mut run = method.run(&question.grid)?;
            (conclude(args.exercise, method, &mut run, &mut question)?, Some(run.taken()))
        }
    };
    let output = output(args.exercise, &question, method, &answer);
    if let Some(expected) = &question.expected {
        let verdict = if args.exercise.accepts(&output, expected) { "matches" } else { "differs from" };
        question.note(format!("the answer {verdict} the sample's output, {}", in_one_line(expected)));
    }
    if !args.json {
        return Ok(writeln!(out, "{output}")?);
    }
    let report = Report {
        problem: problem.id(),
        judge: judge.map(Judge::id),
        method: method.map(Method::id),
        rows: question.grid.rows(),
        cols: question.grid.cols(),
        vertices: question.grid.graph().map(|graph| (0..graph.vertices()).map(|vertex| graph.name(vertex)).collect()),
        answer: &answer.to_string(),
        output: judge.map(|_| output.as_str()),
        expected: question.expected.as_deref(),
        steps,
        notes: &question.notes,
        proof: args
            .proof
            .then(|| method.map_or_else(|| problem.proof(&question.grid), |it| it.proof(&question.grid)))
            .transpose()?,
    };
    Ok(json_line(out, &report)?)
}

pub fn trace(args: &Trace, out: &mut impl Write) -> Result<()> {
    let method = args::method(args.exercise.problem, args.method.as_deref())?;
    let mut questions = Question::read_all(args.exercise, &args.file, &args.reading)?;
    if questions.len() > 1 {
        crate::note("this is the trace of case 1; --case N picks another");
    }
    let mut question = questions.swap_remove(0);
    let mut run = method.run(&question.grid)?;
    while let Some(details) = run.next() {
        let answer = run.answer();
        let judged = answer.as_ref().filter(|_| args.exercise.judge.is_some());
        let output = judged.map(|answer| output(args.exercise, &question, Some(method), answer));
        let answer = answer.map(|answer| answer.to_string());
        json_line(out, &TraceLine { step: run.taken(), details, answer, output })?;
    }
    out.flush()?;
    conclude(args.exercise, method, &mut run, &mut question).map(drop)
}

/// What to print for an answer, which is this method's own or else the right one.
fn output(exercise: Exercise, question: &Question, method: Option<Method>, answer: &Answer) -> String {
    let judge = exercise.judge.filter(|judge| judge.output().needs_input());
    let reply = judge.and_then(|judge| judge.reply(&question.grid, method, question.number));
    reply.map_or_else(|| exercise.print(answer, question.number), |reply| reply.output)
}

fn in_one_line(output: &str) -> String {
    output.replace('\n', " / ")
}

/// The method's own answer, with a warning if it is not to be trusted.
fn conclude(exercise: Exercise, method: Method, run: &mut Run, question: &mut Question) -> Result<Answer> {
    let id = method.id();
    let answer = run.finish().ok_or_else(|| {
        let steps = run.taken();
        let why = if method.kind() == Kind::Slow { "is a slow method" } else { "needs too many steps on this input" };
        anyhow!("{id} {why}, and was stopped without an answer after {steps} steps; solve without --method")
    })?;
    if method.kind_on(&question.grid) == Kind::Wrong {
        let right = method.solve(&question.grid)?;
        let wanted = output(exercise, question, None, &right);
        let is_right = output(exercise, question, Some(method), &answer) == wanted;
        let here = if is_right {
            "though it is right here".into()
        } else {
            format!("and the answer is {}", in_one_line(&wanted))
        };
        let fault = match method.proviso() {
            Some(Proviso::EqualWeights) => "is a wrong method unless all weights are equal and none is negative",
            Some(_) => "cannot be trusted with negative edges",
            None => "is a wrong method",
        };
        question.note(format!("{id} {fault}, {here}"));
    }
    Ok(answer)
}

/// Gives a plain I/O error, so that a closed pipe is seen for what it is.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
