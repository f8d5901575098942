//! Why a place has its value, and why it was turned away.

use serde::Serialize;

use super::Replay;
use super::panels::Shown;
use super::steps::ProgramStep;
use crate::interpret::{Holding, NO_LAYER, Spot};
use crate::record::Act;

const MOST_REFUSALS: usize = 6;
const MOST_ENTRIES: usize = 4;

/// An entry of a table, and the step that gave it its value.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Provenance {
    /// Such as `dist[1][2]`.
    pub entry: String,
    /// What it holds now.
    pub value: String,
    /// None if it is still what the table was filled with.
    pub step: Option<ProgramStep>,
    /// The entries that that step read, as they were then.
    pub reads: Vec<Shown>,
}

/// What has happened at a place.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AboutPlace {
    /// In the program's numbering.
    pub name: String,
    /// Its entry in each layer of the table that is shown.
    pub entries: Vec<Provenance>,
    /// The position of the next step that changes anything for it.
    pub next: Option<u32>,
    /// The tests that turn it away at any time, the first of each line before any second.
    pub refusals: Vec<ProgramStep>,
    /// How many there are in all.
    pub refusal_count: usize,
    /// Whether any step at all is about it.
    pub is_looked_at: bool,
}

impl Replay {
    /// As things stand at `position`, with `table` on the stage.
    pub fn about(&mut self, node: u32, position: u32, table: Option<usize>) -> Option<AboutPlace> {
        self.run.seek(position);
        let run = &self.run;
        let memory = &run.history.memory;
        let name = ((node as usize) < run.scene.ground.len()).then(|| run.place_name(node))?;
        let mut about = AboutPlace { name, ..AboutPlace::default() };
        let mut written = Vec::new();
        if let Some(table) = table.and_then(|nth| run.tables.get(nth)) {
            let is_nested = table.usage.all(&run.history).any(|access| access.path.len() > 1);
            run.each_entry(table, &mut |spot, keys, slot| {
                let is_own = run.is_written(slot) || (slot.written > 0 && slot.value != slot.first);
                if spot.node == node && about.entries.len() < MOST_ENTRIES && (is_own || about.entries.len() < 2) {
                    let keys = keys.iter().map(|&key| memory.text(key)).collect::<Vec<_>>();
                    let name = run.history.name(table.usage.holder);
                    let entry = match table.holds {
                        Holding::Calls => format!("{name}({})", keys.join(", ")),
                        Holding::Marks if keys.len() > 1 => format!("({}) in {name}", keys.join(", ")),
                        Holding::Marks => format!("{} in {name}", keys.concat()),
                        _ => format!("{name}[{}]", keys.join(if is_nested { "][" } else { ", " })),
                    };
                    about.entries.push(Provenance {
                        entry,
                        value: memory.text(slot.value),
                        step: None,
                        reads: Vec::new(),
                    });
                    written.push(Some(slot.written).filter(|_| is_own));
                }
            });
        }
        let here = Spot { node, layer: NO_LAYER };
        let own = || run.scene.positions().filter(|(_, focus)| focus.target.is_some_and(|spot| spot.meets(here)));
        let step_at = |position| run.history.step(position);
        about.is_looked_at = own().any(|(at, _)| at > run.scene.ground.built);
        about.next =
            own().map(|(at, _)| at).find(|&at| at > position && step_at(at).is_some_and(|it| it.act != Act::Test));
        let refusals: Vec<_> = own().filter(|(_, focus)| focus.is_refused).map(|(at, _)| at).collect();
        about.refusal_count = refusals.len();
        let decider = |at| {
            step_at(at).and_then(|step| Some(run.history.parts.get(step.parts.end.checked_sub(1)? as usize)?.site))
        };
        let mut chosen: Vec<u32> = Vec::new();
        for wants_new_part in [true, false] {
            for &at in &refusals {
                let is_new = |&other: &u32| other != at && !(wants_new_part && decider(other) == decider(at));
                if chosen.len() < MOST_REFUSALS && chosen.iter().all(is_new) {
                    chosen.insert(chosen.partition_point(|&other| other < at), at);
                }
            }
        }
        about.refusals = chosen.into_iter().filter_map(|at| self.step_then(at)).collect();
        for (origin, at) in about.entries.iter_mut().zip(written) {
            origin.step = at.and_then(|at| self.step_then(at));
            origin.reads = at.map(|at| self.reads_of(at)).unwrap_or_default();
        }
        Some(about)
    }

    /// A step, with its values as they were at the time.
    pub fn step_then(&mut self, position: u32) -> Option<ProgramStep> {
        self.run.history.seek(position);
        self.step(position)
    }

    fn reads_of(&self, position: u32) -> Vec<Shown> {
        let history = &self.run.history;
        let reads = history.accesses_between(position.saturating_sub(1), position).iter();
        let reads = reads.filter(|read| {
            read.act == Act::Read && !read.path.is_empty() && history.memory.object(read.item).is_none()
        });
        let shown =
            |read| Shown { name: self.run.entry_name(read), value: history.memory.text(read.item), is_new: false };
        reads.take(MOST_ENTRIES).map(shown).collect()
    }
}
