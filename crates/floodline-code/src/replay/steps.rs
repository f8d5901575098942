//! What a step does, in the program's own names and values.

use serde::Serialize;

use super::Replay;
use super::panels::Shown;
use crate::explain::WrongValue;
use crate::interpret::Table;
use crate::record::{Act, Definition, Value};

/// An object that takes more characters than this stands in a condition by its name.
const LONGEST_OPERAND: usize = 24;

/// A part of a condition, between two `and`s or `or`s.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TestPart {
    /// Where it begins and ends in the source, in UTF-16 units.
    pub span: (u32, u32),
    /// Such as `fire[y][x] > t + 1`.
    pub source: String,
    /// Such as `-1 > 1`.
    pub values: String,
    /// Whether it is true.
    pub holds: bool,
}

/// One statement, or one test.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ProgramStep {
    /// Its own.
    pub position: u32,
    /// From 1.
    pub line: u32,
    /// What it does.
    pub act: Act,
    /// To what, such as `dist[1][2]`, `queue` or `dfs(1, 2)`.
    pub entry: String,
    /// What is stored, put in, taken out or returned. After another change, all that the object holds.
    pub value: String,
    /// The variables that the statement gives a value.
    pub bound: Vec<Shown>,
    /// The parts of a test that were evaluated. The last decided it.
    pub parts: Vec<TestPart>,
    /// The outcome of a test.
    pub holds: bool,
    /// The place that a test turns away.
    pub refused: Option<String>,
    /// How many rows of a table the step makes, or stores in, that are all one list.
    pub shared_rows: Option<(String, usize)>,
    /// What is wrong with it.
    pub wrong: Option<WrongValue>,
}

impl Replay {
    /// The run must be at that position.
    pub(super) fn step(&self, position: u32) -> Option<ProgramStep> {
        let run = &self.run;
        let history = &run.history;
        let memory = &history.memory;
        let step = history.step(position)?;
        let access = history.access_of(position);
        let focus = run.scene.focus(position);
        let bound = step.statement.iter().flat_map(|&site| &history.site(site).variables);
        let is_made = |table: &&Table| table.usage.bindings.binary_search_by_key(&position, |it| it.0).is_ok();
        let table = access.and_then(|access| run.tables.get(run.table_of(access)?));
        let table = table.or_else(|| run.tables.iter().find(is_made).filter(|_| step.act == Act::Line));
        let parts = &history.parts[step.parts.start as usize..step.parts.end as usize];
        let is_shown =
            |value: &Value| step.act != Act::Call && !(step.act == Act::Return && memory.is_word(*value, &["None"]));
        Some(ProgramStep {
            position,
            line: history.site(step.site).line,
            act: step.act,
            entry: access.map(|access| run.entry_name(access)).unwrap_or_default(),
            value: access.map(|access| access.item).filter(is_shown).map(|item| memory.text(item)).unwrap_or_default(),
            bound: bound.filter_map(|&variable| self.variable(usize::try_from(variable).ok()?, position)).collect(),
            parts: parts.iter().map(|part| self.part(part.site, history.values(&part.operands), part.holds)).collect(),
            holds: step.holds,
            refused: focus.target.filter(|_| focus.is_refused).map(|spot| run.place_name(spot.node)),
            shared_rows: table.and_then(|table| Some((table.name.clone(), self.shared_rows(table)?))),
            wrong: self.wrong.iter().find(|wrong| wrong.position == position).cloned(),
        })
    }

    fn part(&self, site: u32, operands: &[Value], holds: bool) -> TestPart {
        let memory = &self.run.history.memory;
        let site = self.run.history.site(site);
        let piece = |(nth, source): (usize, &String)| {
            let value = operands.get(nth / 2).filter(|&&value| nth % 2 == 1 && value != Value::UNSET);
            let text = value
                .filter(|&&it| !matches!(memory.definition(it), Some(Definition::Hidden)))
                .map(|&it| memory.text(it));
            let is_brief = |text: &String| operands.len() == 1 || text.chars().count() <= LONGEST_OPERAND;
            text.filter(is_brief).unwrap_or_else(|| source.clone())
        };
        let values = site.pieces.iter().enumerate().map(piece).collect();
        TestPart { span: site.span, source: site.pieces.concat(), values, holds }
    }
}
