//! `floodline list` and `floodline judges`.

use std::io::Write;

use anyhow::Result;
use floodline_core::{Judge, Kind, Method, Problem, Proviso};
use serde_json::{Value, json};

use crate::solve::json_line;

pub fn list(as_json: bool, out: &mut impl Write) -> Result<()> {
    let problems = Problem::all().iter().chain(Problem::on_graphs());
    if as_json {
        let entry = |problem: &&'static Problem| {
            let methods = problem.methods().map(describe);
            json!({ "id": problem.id(), "methods": methods.collect::<Value>() })
        };
        return Ok(json_line(out, &problems.map(entry).collect::<Value>())?);
    }
    for problem in problems {
        writeln!(out, "{:12} {}", problem.id(), problem.methods().map(label).collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}

pub fn judges(as_json: bool, out: &mut impl Write) -> Result<()> {
    if as_json {
        let entry = |judge: &Judge| json!({ "id": judge.id(), "problem": judge.problem().id(), "url": judge.url(), "title": judge.title(), "shape": judge.shape().text() });
        return Ok(json_line(out, &Judge::all().map(entry).collect::<Value>())?);
    }
    for judge in Judge::all() {
        writeln!(out, "{:26} {:14} {}", judge.id(), judge.problem().id(), judge.title())?;
    }
    Ok(())
}

fn describe(method: Method) -> Value {
    let mut entry = json!({ "id": method.id(), "kind": method.kind() });
    if let Some(proviso) = method.proviso() {
        entry["proviso"] = json!(proviso);
    }
    entry
}

fn label(method: Method) -> String {
    let warning = match method.kind() {
        Kind::Correct => "",
        Kind::Slow => " (slow)",
        Kind::Wrong if method.proviso() == Some(Proviso::EqualWeights) => " (wrong unless all weights are equal)",
        Kind::Wrong => " (wrong)",
    };
    format!("{}{warning}", method.id())
}
