//! The grid that the command line asks about, and an account of how it was read.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use floodline_core::read::Options;
use floodline_core::{Grid, Problem};

use crate::args::{ReadAs, misuse};
use crate::input::{self, Input};

pub struct Question {
    /// Already as the problem sees it.
    pub grid: Arc<Grid>,
    /// The output that came with a sample, unless moving its start or goal has changed the question.
    pub expected: Option<String>,
    /// Every note so far. Each has been printed.
    pub notes: Vec<String>,
}

impl Question {
    pub fn read(problem: &Problem, path: &Path, how: &ReadAs) -> Result<Self> {
        let moves_ends = how.start.is_some() || how.goal.is_some();
        if moves_ends && !problem.has_ends() {
            return Err(misuse(&format!("{} has no start or goal to move", problem.id())));
        }
        if how.has_diagonals.is_some() && !problem.takes_diagonals() {
            return Err(misuse(&format!("{} has no choice of neighbours", problem.id())));
        }
        if how.breaks.is_some() && !problem.takes_breaks() {
            return Err(misuse(&format!("{} has no limit on the walls to break", problem.id())));
        }
        let mut options = Options::new(problem.layout());
        (options.format, options.case) = (how.format, how.case);
        let input = input::load(path, &options)?;
        let notes = describe(&input);
        notes.iter().for_each(crate::note);

        let mut grid = input.reading.grid;
        how.start.map_or(Ok(()), |cell| grid.set_start(cell)).context("--start")?;
        how.goal.map_or(Ok(()), |cell| grid.set_goal(cell)).context("--goal")?;
        let (has_diagonals, breaks) =
            (how.has_diagonals.unwrap_or(grid.has_diagonals()), how.breaks.unwrap_or(grid.breaks()));
        let grid = grid.with_diagonals(has_diagonals).with_breaks(breaks);
        let grid = problem.prepare(&Arc::new(grid))?;
        Ok(Self { grid, expected: input.reading.expected.filter(|_| !moves_ends), notes })
    }

    pub fn note(&mut self, note: String) {
        crate::note(&note);
        self.notes.push(note);
    }
}

fn describe(Input { reading, is_cp949 }: &Input) -> Vec<String> {
    let mut notes = vec![format!("read {}×{}, {}", reading.grid.rows(), reading.grid.cols(), reading.format)];
    notes.extend(is_cp949.then(|| "the text is not Unicode, so it is read as CP949 (Korean)".into()));
    notes.extend(reading.notes.iter().map(ToString::to_string));
    notes.extend((reading.cases > 1).then(|| "--case N picks another case".into()));
    notes.extend(reading.alternatives.iter().map(|other| format!("--format {} reads it as: {other}", other.id())));
    notes
}
