//! The grids that the command line asks about, and an account of how they were read.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use floodline_core::read::{Layout, Options, Reading, read};
use floodline_core::{Exercise, Graph, GraphEdit, Grid, Judge, Problem};

use crate::args::{ReadAs, misuse};
use crate::input::{self, Input};

const CP949: &str = "the text is not Unicode, so it is read as CP949 (Korean)";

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
        if (how.from.is_some() || how.directed || how.undirected) && problem.layout() != Layout::Directed {
            return Err(misuse("--from, --directed and --undirected are for distances in a graph"));
        }
        if how.moves_ends() && problem.layout() == Layout::Directed {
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
        let mut options = Options::new(problem.layout());
        options.format = how.format;
        options.case = how.case;
        let input = input::load(path, |bytes| read(bytes, &options))?;
        let notes = describe(&input);
        notes.iter().for_each(crate::note);
        let grid = prepare(problem, input.reading.grid, how)?;
        let expected = input.reading.expected.filter(|_| !how.moves_ends());
        Ok(Self { grid, number: 1, expected, notes, label: String::new() })
    }

    fn read_cases(judge: &Judge, path: &Path, how: &ReadAs) -> Result<Vec<Self>> {
        let id = judge.id();
        let problem = judge.problem();
        if how.format.is_some() || how.has_diagonals.is_some() || how.breaks.is_some() {
            let plain = problem.id();
            return Err(misuse(&format!(
                "{id} has its own format, neighbours and breaks; to choose them, use {plain}"
            )));
        }
        let Input { reading: cases, is_cp949 } = input::load(path, |bytes| judge.read(bytes))?;
        let count = cases.len();
        let wanted = how.case.unwrap_or(1);
        ensure!(wanted as usize <= count, "{}: there is no case {wanted}; the input holds {count}", input::name(path));
        let mut questions = Vec::new();
        for (nth, case) in (1..).zip(cases).filter(|&(nth, _)| how.case.is_none_or(|wanted| wanted == nth)) {
            let label = if count > 1 { format!("case {nth} of {count}: ") } else { String::new() };
            let grid = prepare(problem, case.grid, how).map_err(|error| anyhow::anyhow!("{label}{error:#}"))?;
            let mut notes = vec![format!("read {}×{}, in the format of {id}", grid.rows(), grid.cols())];
            notes.extend((is_cp949 && questions.is_empty()).then(|| CP949.into()));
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

fn describe(Input { reading, is_cp949 }: &Input<Reading>) -> Vec<String> {
    let size = match reading.grid.graph() {
        Some(graph) => format!("V = {}, E = {}", graph.vertices(), graph.edges().len()),
        None => format!("{}×{}", reading.grid.rows(), reading.grid.cols()),
    };
    let mut notes = vec![format!("read {size}, {}", reading.format)];
    notes.extend(is_cp949.then(|| CP949.into()));
    notes.extend(reading.notes.iter().map(ToString::to_string));
    notes.extend((reading.cases > 1).then(|| "--case N picks another case".into()));
    notes.extend(reading.alternatives.iter().map(|other| format!("--format {} reads it as: {other}", other.id())));
    notes
}
