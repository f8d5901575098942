//! `floodline verify`: checks an answer against its proof.
//!
//! Only the reading of the input is shared with the solvers. The moves and the proof's types are written again here,
//! and routes are scored by the problem's statement, which no solver sees: a fault in one cannot vouch for itself.

mod board;
mod graphs;
mod merges;
mod moves;
mod orders;
mod proofs;
mod terrain;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use floodline_core::{Grid, Problem, Scoring};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::args::{Verify, misuse};
use crate::input;
use crate::question::Question;
use board::{Board, Place};

#[derive(Deserialize)]
struct ProvedAnswer {
    problem: String,
    /// It says which search an order of visits is that of.
    method: Option<String>,
    answer: String,
    proof: Proof,
}

/// With a judge, there is one for each case, and it has the line to print.
#[derive(Deserialize)]
struct Printed {
    output: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Proof {
    Region { route: Vec<Place>, region: Vec<String> },
    Barrier { route: Vec<Place>, barrier: Vec<Place> },
    Distances { route: Vec<Place>, distances: Vec<Option<i64>> },
    Groups { groups: Vec<u32> },
    Counts { counts: Vec<String>, modulus: Option<String> },
    Layers { route: Vec<Place>, distances: Vec<Vec<Option<u32>>> },
    Days { days: Vec<Option<u32>> },
    Levels { levels: Vec<Option<i64>> },
    Lengths { route: Vec<Place>, lengths: Vec<u64> },
    Merges { merges: Vec<[Place; 2]> },
    Forest { edges: Vec<usize> },
    BreadthFirst { edges: Vec<usize> },
    DepthFirst { edges: Vec<usize> },
    Order { vertices: Vec<u32> },
    Cycle { from: u32, edges: Vec<usize> },
}

pub fn verify(args: &Verify, out: &mut impl Write) -> Result<()> {
    if input::is_stdin(&args.input) && input::is_stdin(&args.proof) {
        return Err(misuse("the input and the proof cannot both be stdin"));
    }
    let questions = Question::read_all(args.exercise, &args.input, &args.reading)?;
    let json = if input::is_stdin(&args.proof) {
        io::read_to_string(io::stdin())
    } else {
        std::fs::read_to_string(&args.proof)
    };
    let name = input::name(&args.proof);
    let json = json.context(name.clone())?;
    let (claims, lines): (Vec<ProvedAnswer>, Vec<Printed>) = (each_in(&json, &name)?, each_in(&json, &name)?);
    ensure!(
        claims.len() == questions.len(),
        "{name}: the number of proofs is {}, not {}",
        claims.len(),
        questions.len()
    );
    for ((question, claim), Printed { output }) in questions.iter().zip(claims).zip(lines) {
        check(args.exercise.problem, &question.grid, &claim).context("the proof is rejected")?;
        if let Proof::Counts { modulus: Some(prime), .. } = &claim.proof {
            crate::note(format_args!("counts pass 64 bits, so the answer is checked modulo {prime}"));
        }
        if args.exercise.judge.is_some_and(|judge| judge.output().needs_input()) {
            crate::note("the proof is of the problem's answer, and not of all that this judge wants printed");
            writeln!(out, "verified: {}", claim.answer)?;
            continue;
        }
        let line = args.exercise.print(&claim.answer, question.number);
        let is_alike = args.exercise.judge.is_none() || output.is_none_or(|output| output == line);
        ensure!(is_alike, "the proof is rejected: its answer is printed as {line}");
        writeln!(out, "verified: {line}")?;
    }
    Ok(())
}

fn each_in<T: DeserializeOwned>(json: &str, name: &str) -> Result<Vec<T>> {
    let values = serde_json::Deserializer::from_str(json).into_iter().collect::<Result<_, _>>();
    values.with_context(|| format!("{name} is not what `solve --json --proof` prints"))
}

fn check(
    problem: &Problem,
    grid: &Grid,
    ProvedAnswer { problem: claimed, method, answer, proof }: &ProvedAnswer,
) -> Result<()> {
    ensure!(claimed == problem.id(), "it is about {claimed:?}");
    let board = &Board::new(problem, grid);
    let scored_by = |scoring| problem.statement().filter(|statement| statement.scoring == scoring);
    let is_depth_first = matches!(method.as_deref(), Some("dfs" | "mark-on-push"));
    match (problem.id(), proof) {
        ("last-day", Proof::Barrier { route, barrier }) => proofs::barrier(board, answer, route, barrier),
        (_, Proof::Distances { route, distances }) if let Some(statement) = scored_by(Scoring::Sum) => {
            proofs::distances(board, statement, answer, route, distances)
        }
        ("islands", Proof::Groups { groups }) => proofs::groups(board, answer, groups),
        (id @ ("downhill" | "all-climbs"), Proof::Counts { counts, modulus }) => {
            proofs::counts(board, id == "all-climbs", answer, counts, modulus.as_deref())
        }
        ("break-walls", Proof::Layers { route, distances }) => moves::layers(board, answer, route, distances),
        ("spread", Proof::Days { days }) => moves::days(board, answer, days),
        ("rainwater", Proof::Levels { levels }) => terrain::levels(board, answer, levels),
        ("longest-climb", Proof::Lengths { route, lengths }) => terrain::lengths(board, answer, route, lengths),
        ("safe-areas" | "new-land", Proof::Merges { merges }) => merges::merges(board, answer, merges),
        (_, Proof::Region { route, region }) if let Some(statement) = scored_by(Scoring::WorstMove) => {
            proofs::region(board, statement, answer, route, region)
        }
        ("distances" | "negative-edges", Proof::Forest { edges }) if let Some(graph) = grid.graph() => {
            graphs::distances(board, graph, answer, edges)
        }
        ("distances" | "negative-edges", Proof::Cycle { from, edges }) if let Some(graph) = grid.graph() => {
            graphs::cycle(board, graph, answer, *from, edges)
        }
        ("traverse", Proof::BreadthFirst { edges }) if let Some(graph) = grid.graph().filter(|_| !is_depth_first) => {
            orders::breadth_first(board, graph, answer, edges)
        }
        ("traverse", Proof::DepthFirst { edges }) if let Some(graph) = grid.graph().filter(|_| is_depth_first) => {
            orders::depth_first(board, graph, answer, edges)
        }
        ("order", Proof::Order { vertices }) if let Some(graph) = grid.graph() => {
            orders::topological(graph, answer, vertices)
        }
        ("order", Proof::Cycle { from, edges }) if let Some(graph) = grid.graph() => {
            orders::cycle(graph, answer, *from, edges)
        }
        (id @ ("spanning-tree" | "connect"), Proof::Forest { edges }) if let Some(graph) = grid.graph() => {
            graphs::forest(board, graph, answer, edges, id == "spanning-tree")
        }
        _ => bail!("it is the wrong kind of proof for {}", problem.id()),
    }
}
