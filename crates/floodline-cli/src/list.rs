//! `floodline list`.

use std::io::Write;

use anyhow::Result;
use floodline_core::{Kind, Method, Problem};
use serde_json::{Value, json};

use crate::solve::json_line;

pub fn list(as_json: bool, out: &mut impl Write) -> Result<()> {
    if as_json {
        let entry = |problem: &&'static Problem| {
            let methods = problem.methods().map(|method| json!({ "id": method.id(), "kind": method.kind() }));
            json!({ "id": problem.id(), "methods": methods.collect::<Value>() })
        };
        return Ok(json_line(out, &Problem::all().iter().map(entry).collect::<Value>())?);
    }
    for problem in Problem::all() {
        writeln!(out, "{:12} {}", problem.id(), problem.methods().map(label).collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}

fn label(method: Method) -> String {
    let warning = match method.kind() {
        Kind::Correct => "",
        Kind::Slow => " (slow)",
        Kind::Wrong => " (wrong)",
    };
    format!("{}{warning}", method.id())
}
