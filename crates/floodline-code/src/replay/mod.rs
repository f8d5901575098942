//! A record that is ready to be watched: what there is to show at any step.

mod about;
mod evidence;
mod numbering;
mod panels;
mod picture;
mod repeats;
mod steps;

use floodline_core::{Exercise, Grid, narrow};
use serde::{Deserialize, Serialize};

use crate::explain::{
    Meaning, Meanings, Reference, SearchTree, WrongValue, finals, meaning_of_printed, missed_move, wrong_values,
};
use crate::interpret::{Corrections, Holding, Interpretation, StageChoice, StageKind, Table};
use crate::record::{Act, Record, Value, printed_table};
pub use about::AboutPlace;
pub use evidence::{Clue, Evidence, Witness};
pub use numbering::Numbering;
pub use panels::{Shown, TablePanel};
pub use picture::StagePicture;
pub use repeats::Repeats;
pub use steps::ProgramStep;

/// What stays the same throughout a record.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Overview {
    /// What it is drawn on.
    pub kind: StageKind,
    /// The table that gives that, if any does.
    pub stage: Option<StageChoice>,
    /// All that could, the likeliest first.
    pub stages: Vec<StageChoice>,
    /// Its tables, containers and recursive functions.
    pub tables: Vec<Table>,
    /// What each of them means, where that is known.
    pub meanings: Vec<Option<Meaning>>,
    /// The one that tells most.
    pub main_table: Option<usize>,
    /// The earliest value that ends up wrong, or place that is missed.
    pub first_wrong: Option<WrongValue>,
    /// What else sets this run apart, if that comes first or there is no such value.
    pub clue: Option<Clue>,
    /// The position of that clue, or else of that value.
    pub cause: Option<u32>,
    /// How many entries end up wrong.
    pub wrong_count: usize,
    /// The position of the end, which comes after the last step.
    pub end: u32,
    /// The position at which the first stage has been filled.
    pub built: u32,
    /// Whether the record stops before the program did.
    pub is_cut: bool,
}

/// How a moment is to be seen.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// The table that is drawn on the stage.
    pub table: Option<usize>,
    /// The most rows and columns that there is room for. Of a larger stage, the part round the step is shown.
    pub room: (u32, u32),
    /// A node to keep in view in place of the step's.
    pub node: Option<u32>,
}

/// All that is shown at one position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ProgramMoment {
    /// None at the start and at the end.
    pub step: Option<ProgramStep>,
    /// The stage.
    pub picture: StagePicture,
    /// The innermost call's variables, and then the top level's.
    pub variables: Vec<Shown>,
    /// The containers, and the tables in small.
    pub panels: Vec<TablePanel>,
}

/// All that a table holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableContents {
    /// As in [`Table`].
    pub name: String,
    /// What it is used as.
    pub holds: Holding,
    /// Each entry's keys, joined by commas; its value; and whether that differs from what it was filled with.
    pub entries: Vec<(String, String, bool)>,
}

/// Position 0 is the start, and position *n* is just after the *n*th statement or test.
pub struct Replay {
    run: Interpretation,
    /// The positions of the steps that change a table or a container, and of the end.
    changes: Vec<u32>,
    built: u32,
    meanings: Vec<Option<Meaning>>,
    wrong: Vec<WrongValue>,
    /// With its position.
    clue: Option<(u32, Clue)>,
}

impl Replay {
    /// Where `corrections` are silent, it works out how to draw the record.
    #[must_use]
    pub fn new(record: Record, corrections: &Corrections) -> Self {
        let run = Interpretation::new(record, corrections);
        let history = &run.history;
        let mut is_change = vec![false; history.steps.len() + 2];
        for (nth, table) in run.tables.iter().enumerate() {
            if table.has_panel || run.stage.is_some_and(|stage| stage.table == nth) {
                for access in table.usage.all(history).filter(|access| access.act != Act::Read) {
                    is_change[access.position as usize] = true;
                }
                for &(position, _) in &table.usage.bindings {
                    is_change[position as usize] |= history.step(position).is_some_and(|step| step.act == Act::Line);
                }
            }
        }
        let changes = (1..=history.last()).filter(|&position| is_change[position as usize]).chain([history.last() + 1]);
        let meanings = vec![None; run.tables.len()];
        Self { changes: changes.collect(), built: run.scene.ground.built, run, meanings, wrong: Vec::new(), clue: None }
    }

    /// The positions of the steps that change something, and last the end's.
    #[must_use]
    pub fn changes(&self) -> &[u32] {
        &self.changes
    }

    /// What stays the same throughout.
    #[must_use]
    pub fn overview(&self) -> Overview {
        let Interpretation { history, tables, stages, stage, .. } = &self.run;
        Overview {
            kind: stage.map_or(StageKind::Array, |stage| stage.form.kind()),
            stage: stage.map(|stage| stage.choice(tables)),
            stages: stages.iter().map(|stage| stage.choice(tables)).collect(),
            tables: tables.clone(),
            meanings: self.meanings.clone(),
            main_table: self.main_table(),
            first_wrong: self.wrong.first().cloned(),
            clue: self.clue.as_ref().map(|(_, clue)| clue.clone()),
            cause: self.clue.as_ref().map(|clue| clue.0).or(self.wrong.first().map(|wrong| wrong.position)),
            wrong_count: self.wrong.len(),
            end: history.last() + 1,
            built: self.built,
            is_cut: history.record.is_cut,
        }
    }

    /// One with a clue, a wrong value or a meaning, or else the one whose values say most.
    fn main_table(&self) -> Option<usize> {
        let history = &self.run.history;
        let rank = |&(nth, table): &(usize, &Table)| {
            let stores = || table.usage.all(history).filter(|access| access.act.is_change());
            let has_numbers = stores().filter_map(|access| access.item.int()).any(|number| number > 1);
            let kind = match table.holds {
                Holding::Parents => 4,
                Holding::Values if has_numbers => 3,
                Holding::Values | Holding::Marks => 2,
                _ => 1,
            };
            // What is only filled from the input does not change during the search.
            let searched = stores().filter(|access| access.position > self.built).count();
            (self.meanings[nth].is_some(), searched > 0 || table.holds == Holding::Calls, kind, searched)
        };
        let overlays = self.run.tables.iter().enumerate().rev().filter(|(_, table)| table.is_overlay);
        let is_parted =
            |table: &Table| matches!(&self.clue, Some((_, Clue::Parting { names, .. })) if names.0 == table.name);
        let parted = self.run.tables.iter().position(|table| table.is_overlay && is_parted(table));
        parted.or(self.wrong.first().map(|wrong| wrong.table)).or(overlays.max_by_key(rank).map(|(nth, _)| nth))
    }

    /// All that is shown at a position.
    pub fn moment(&mut self, position: u32, outlook: Outlook) -> ProgramMoment {
        self.run.seek(position);
        let focus = self.run.scene.focus(position);
        ProgramMoment {
            step: self.step(position),
            picture: self.picture(position, focus, outlook),
            variables: self.variables(position),
            panels: self.panels(position, focus, outlook.table),
        }
    }

    /// What each table holds at a position.
    pub fn tables(&mut self, position: u32) -> Vec<TableContents> {
        self.run.history.seek(position);
        let Interpretation { history, tables, stage, .. } = &self.run;
        let memory = &history.memory;
        let contents = |(nth, table): (usize, &Table)| {
            let is_stage = stage.is_some_and(|stage| stage.table == nth);
            let root = history.held(table.usage.holder).filter(|_| table.has_panel || is_stage)?;
            let mut entries = Vec::new();
            memory.walk(root, if table.holds.is_container() { 1 } else { table.arity }, &mut |keys, slot| {
                entries.push((memory.labels(keys, ","), memory.text(slot.value), slot.value != slot.first));
            });
            Some(TableContents { name: table.name.clone(), holds: table.holds, entries })
        };
        tables.iter().enumerate().filter_map(contents).collect()
    }

    /// The position of the step that ends just where so many numbers of the log do, if one does.
    #[must_use]
    pub fn position_at(&self, logged: u32) -> Option<u32> {
        self.run.history.steps.binary_search_by_key(&logged, |step| step.logged).ok().map(|nth| narrow(nth + 1))
    }

    /// The next step on a line after `position`, or else its first.
    #[must_use]
    pub fn next_on_line(&self, line: u32, position: u32) -> Option<u32> {
        let history = &self.run.history;
        let is_on_it = |&at: &u32| history.step(at).is_some_and(|step| history.site(step.site).line == line);
        (position + 1..=history.last()).chain(1..=position).find(is_on_it)
    }

    /// Its own tables at its end, as the right ones for another program. What a function returned last may be
    /// out of date by then.
    fn reference(&mut self) -> Reference {
        self.run.seek(self.run.history.last());
        let table = |table: &Table| {
            let written = finals(&self.run, table).into_iter().filter_map(|entry| {
                let filled =
                    self.run.history.memory.number(entry.slot.value).filter(|_| entry.slot.first == Value::UNSET);
                Some((
                    entry.key,
                    entry.value.or(filled.filter(|_| !self.run.history.memory.is_endless(entry.slot.value)))?,
                ))
            });
            (table.name.clone(), written.collect())
        };
        let search = |table: &Table| Some((table.name.clone(), SearchTree::of_table(&self.run, table)?));
        Reference {
            tables: self
                .run
                .tables
                .iter()
                .filter(|it| it.is_overlay && !matches!(it.holds, Holding::Parents | Holding::Calls))
                .map(table)
                .collect(),
            searches: self.run.tables.iter().filter_map(search).collect(),
            is_program: true,
        }
    }

    /// Says what each table means. With the right tables for a run whose output is wrong, also marks what ends up wrong.
    fn explain(&mut self, meanings: &Meanings, reference: Option<&Reference>) {
        // What was learnt on one stage says nothing about the places of another.
        let stage = self.run.stage.map(|stage| stage.choice(&self.run.tables));
        let is_same_stage = stage == meanings.corrections().stage;
        self.explain_by(|table| meanings.of(&table.name).filter(|_| is_same_stage).cloned(), reference);
        let Some(reference) = reference.filter(|_| is_same_stage && !self.run.history.record.is_cut) else { return };
        // A move that is missed comes before the values that suffer from that.
        let is_earlier = |it: &WrongValue| self.wrong.first().is_none_or(|first| it.position < first.position);
        if let Some(missed) = missed_move(&self.run, meanings, reference).filter(is_earlier) {
            self.wrong.insert(0, missed);
        }
    }

    /// Lays a table that a program printed over the true one. `None` if it printed none of the grid's size.
    /// The table itself is all that there is to tell its meaning from.
    #[must_use]
    pub fn of_printed(exercise: Exercise, grid: &Grid, printed: &str) -> Option<Self> {
        let rows = grid.rows() as usize;
        let cols = grid.cols() as usize;
        let values = printed_table(printed, rows, cols)?;
        let mut replay = Self::new(Record::of_printed(&values, rows, cols)?, &Corrections::default());
        let (meaning, reference) = meaning_of_printed(exercise, grid, &values).unzip();
        replay.explain_by(|_| meaning.clone(), reference.as_ref());
        Some(replay)
    }

    fn explain_by(&mut self, meaning_of: impl Fn(&Table) -> Option<Meaning>, reference: Option<&Reference>) {
        self.run.seek(self.run.history.last());
        let meaning = |table: &Table| meaning_of(table).filter(|_| table.is_overlay);
        self.meanings = self.run.tables.iter().map(meaning).collect();
        self.wrong.clear();
        // Values are final only in a whole run.
        let Some(reference) = reference.filter(|_| !self.run.history.record.is_cut) else { return };
        for (table, meaning) in self.meanings.iter().enumerate() {
            let wrong = meaning.iter().flat_map(|meaning| wrong_values(&self.run, table, meaning, reference));
            let start = self.wrong.len();
            self.wrong.extend(wrong);
            if self.wrong.get(start).is_some_and(|first| first.position < self.wrong[0].position) {
                self.wrong.swap(0, start);
            }
        }
    }
}
