//! The grids that the command line asks about, and an account of how they were read.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use floodline_core::read::{Meaning, Proposal, Reading, read};
use floodline_core::{Exercise, Graph, GraphEdit, Grid, Judge, Problem};

use crate::args::{ReadAs, misuse};
use crate::input;

pub struct Question {
    /// Already as the problem sees it.
    pub grid: Arc<Grid>,
    /// Its number in a judge's output.
    pub number: u32,
    /// The output that came with a sample, unless moving its start or goal has changed the question.
    pub expected: Option<String>,
    /// Every note so far. Each has been printed.
    pub notes: Vec<String>,
    /// What its notes begin with, to tell them from those of other cases.
    label: String,
}

impl Question {
    /// A judge's every case, or the one that is asked for. There is at least one.
    pub fn read_all(exercise: Exercise, path: &Path, how: &ReadAs) -> Result<Vec<Self>> {
        let problem = exercise.problem;
        if how.from.is_some() && !problem.layout().has_start() {
            return Err(misuse("--from is for distances and traverse, in a graph"));
        }
        if (how.directed || how.undirected) && !problem.layout().has_direction() {
            return Err(misuse("--directed and --undirected are for distances, traverse and order, in a graph"));
        }
        if how.moves_ends() && problem.layout().has_start() {
            return Err(misuse("a graph has no cells; --from names the start"));
        }
        if how.moves_ends() && !problem.has_ends() {
            return Err(misuse(&format!("{} has no start or goal to move", problem.id())));
        }
        match exercise.judge {
            Some(judge) => Self::read_cases(judge, path, how),
            None => Ok(vec![Self::read(problem, path, how)?]),
        }
    }

    fn read(problem: &Problem, path: &Path, how: &ReadAs) -> Result<Self> {
        if how.has_diagonals.is_some() && !problem.takes_diagonals() {
            return Err(misuse(&format!("{} has no choice of neighbours", problem.id())));
        }
        if how.breaks.is_some() && !problem.takes_breaks() {
            return Err(misuse(&format!("{} has no limit on the walls to break", problem.id())));
        }
        let reading = input::load(path, |bytes| read_or_ask(problem, bytes, how))?;
        let notes = describe(&reading);
        notes.iter().for_each(crate::note);
        let grid = prepare(problem, reading.grid, how)?;
        let expected = reading.expected.filter(|_| !how.moves_ends());
        Ok(Self { grid, number: 1, expected, notes, label: String::new() })
    }

    fn read_cases(judge: &Judge, path: &Path, how: &ReadAs) -> Result<Vec<Self>> {
        let id = judge.id();
        let problem = judge.problem();
        if how.format.is_some() || !how.legend.is_empty() || how.has_diagonals.is_some() || how.breaks.is_some() {
            let plain = problem.id();
            return Err(misuse(&format!(
                "{id} has its own format, legend, neighbours and breaks; to choose them, use {plain}"
            )));
        }
        let cases = input::load(path, |bytes| judge.read(bytes).map_err(|error| anyhow!(input::show(&error))))?;
        let count = cases.len();
        let wanted = how.case.unwrap_or(1);
        ensure!(wanted as usize <= count, "{}: there is no case {wanted}; the input holds {count}", input::name(path));
        let mut questions = Vec::new();
        for (nth, case) in (1..).zip(cases).filter(|&(nth, _)| how.case.is_none_or(|wanted| wanted == nth)) {
            let label = if count > 1 { format!("case {nth} of {count}: ") } else { String::new() };
            let grid = prepare(problem, case.grid, how).map_err(|error| anyhow!("{label}{error:#}"))?;
            let mut notes = vec![format!("read {}, in the format of {id}", size_of(&grid))];
            notes.extend(case.notes.iter().map(ToString::to_string));
            notes.extend(judge.breach(&grid).map(|why| format!("this is outside the limits of {id}: {why}")));
            let expected = case.expected.filter(|_| !how.moves_ends());
            let mut question = Self { grid, number: case.number, expected, notes: Vec::new(), label };
            for note in notes {
                question.note(note);
            }
            questions.push(question);
        }
        Ok(questions)
    }

    pub fn note(&mut self, note: String) {
        crate::note(format_args!("{}{note}", self.label));
        self.notes.push(note);
    }
}

impl ReadAs {
    fn moves_ends(&self) -> bool {
        self.start.is_some() || self.goal.is_some()
    }
}

fn prepare(problem: &Problem, mut grid: Grid, how: &ReadAs) -> Result<Arc<Grid>> {
    how.start.map_or(Ok(()), |cell| grid.set_start(cell)).context("--start")?;
    how.goal.map_or(Ok(()), |cell| grid.set_goal(cell)).context("--goal")?;
    if how.directed || how.undirected {
        grid = grid.graph_edited(&GraphEdit::Direct(how.directed))?;
    }
    if let Some((name, graph)) = how.from.as_ref().zip(grid.graph()) {
        grid.set_start(Graph::cell(
            graph.vertex(name).with_context(|| format!("--from: no vertex is called {name}"))?,
        ))?;
    }
    let has_diagonals = how.has_diagonals.unwrap_or(grid.has_diagonals());
    let breaks = how.breaks.unwrap_or(grid.breaks());
    Ok(problem.prepare(&Arc::new(grid.with_diagonals(has_diagonals).with_breaks(breaks)))?)
}

/// A refusal ends with the options for each reading that the user may have meant.
fn read_or_ask(problem: &Problem, bytes: &[u8], how: &ReadAs) -> Result<Reading> {
    let mut options = problem.read_options();
    options.format = how.format;
    options.case = how.case;
    options.legend.extend(how.legend.iter().cloned());
    let error = match read(bytes, &options) {
        Ok(reading) => return Ok(reading),
        Err(error) => error,
    };
    let offer = |Proposal { format, legend, .. }: &Proposal| {
        let mut chosen = options.clone();
        chosen.format = *format;
        chosen.legend.clone_from(legend);
        let format = format.map(|format| format!("--format {}", format.id()));
        let flags: Vec<_> =
            format.into_iter().chain(legend.iter().map(|(key, meaning)| legend_flag(key, *meaning))).collect();
        Some(format!("{} reads {}", flags.join(" "), size_of(&read(bytes, &chosen).ok()?.grid)))
    };
    let lines: Vec<_> = [input::show(&error)].into_iter().chain(error.choices.iter().filter_map(offer)).collect();
    Err(anyhow!(lines.join(
        "
"
    )))
}

/// Ready to paste into a shell.
fn legend_flag(key: &str, meaning: Meaning) -> String {
    let key = key.replace(char::is_control, " ");
    match key.chars().next() {
        _ if key.chars().all(char::is_alphanumeric) => format!("--legend {key}={meaning}"),
        Some('"' | '$' | '`' | '\\' | '!') => format!("--legend '{key}={meaning}'"),
        _ => format!("--legend \"{key}={meaning}\""),
    }
}

fn size_of(grid: &Grid) -> String {
    match grid.graph() {
        Some(graph) => format!("V = {}, E = {}", graph.vertices(), graph.edges().len()),
        None => format!("{}×{}", grid.rows(), grid.cols()),
    }
}

fn describe(reading: &Reading) -> Vec<String> {
    let mut notes = vec![format!("read {}, {}", size_of(&reading.grid), reading.format)];
    let legend: Vec<_> = reading.legend.iter().map(|entry| format!("{}={}", entry.key, entry.meaning)).collect();
    notes.extend((!legend.is_empty()).then(|| format!("legend: {}", legend.join(" "))));
    notes.extend(reading.notes.iter().map(ToString::to_string));
    notes.extend((reading.cases > 1).then(|| "--case N picks another case".into()));
    notes.extend(reading.alternatives.iter().map(|other| format!("--format {} reads it as: {other}", other.id())));
    notes
}
