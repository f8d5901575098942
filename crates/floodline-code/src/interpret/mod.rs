//! Makes sense of a record: finds the structure that the program built from its input, and lays its tables on that.
//!
//! Names are no guide, as `x` is usually the row. What the program does with each object is.

mod choosing;
mod edges;
mod fit;
mod ground;
mod keys;
mod names;
mod scene;
mod stage;
mod tables;

use serde::{Deserialize, Serialize};

use crate::record::{Act, History, Record, Slot, Value};
pub(crate) use ground::Ground;
pub use keys::Keys;
pub(crate) use keys::{Layer, NO_LAYER, Spot};
pub(crate) use scene::{Focus, Scene};
pub(crate) use stage::Stage;
pub use stage::{Form, StageChoice, StageKind};
pub use tables::{Holding, Table};

/// What the user, or a longer run of the same program, says about how it is to be drawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Corrections {
    /// The stage.
    pub stage: Option<StageChoice>,
    /// How the tables with these names lie on it, or that they do not.
    pub keys: Vec<(String, Option<Keys>)>,
}

/// A record with its tables and its stage, at one position.
pub(crate) struct Interpretation {
    pub history: History,
    pub tables: Vec<Table>,
    /// All that there could be, the likeliest first.
    pub stages: Vec<Stage>,
    pub stage: Option<Stage>,
    pub scene: Scene,
}

impl Interpretation {
    pub fn new(record: Record, corrections: &Corrections) -> Self {
        let mut history = History::new(record);
        let mut tables = tables::survey(&mut history);
        let (stages, is_likely) = Stage::all(&mut history, &tables);
        let chosen = stages.iter().find(|stage| Some(stage.choice(&tables)) == corrections.stage);
        let stage = chosen.or(stages.first().filter(|_| is_likely)).copied();
        let mut scene = Scene::default();
        if let Some(stage) = stage {
            let is_as_chosen = chosen.is_some() || corrections.stage.is_none();
            fit::lay_out(&mut history, &mut tables, stage, if is_as_chosen { &corrections.keys } else { &[] });
            scene = Scene::new(&mut history, &tables, stage, 0);
        }
        Self { history, tables, stages, stage, scene }
    }

    pub fn seek(&mut self, position: u32) {
        if let Some(stage) = self.stage {
            let binding = self.tables[stage.table].usage.binding_at(position);
            if binding != self.scene.binding {
                self.scene = Scene::new(&mut self.history, &self.tables, stage, binding);
            }
        }
        self.history.seek(position);
    }

    /// What would draw another run in the same way.
    pub fn corrections(&self) -> Corrections {
        let keys =
            self.tables.iter().filter(|table| table.keys.is_some()).map(|table| (table.name.clone(), table.keys));
        Corrections { stage: self.stage.map(|stage| stage.choice(&self.tables)), keys: keys.collect() }
    }

    /// Visits each entry that a table has on the stage now.
    pub fn each_entry(&self, table: &Table, visit: &mut dyn FnMut(Spot, &[Value], Slot)) {
        let Some(root) = self.history.held(table.usage.holder) else { return };
        self.history.memory.walk(root, table.arity, &mut |keys, slot| {
            if let Some(spot) = self.scene.ground.spot(table, keys) {
                visit(spot, keys, slot);
            }
        });
    }

    /// Whether the program has given an entry a value of its own.
    pub fn is_written(&self, slot: Slot) -> bool {
        let memory = &self.history.memory;
        // Reading a `defaultdict` makes an entry too.
        let is_default = slot.first == Value::UNSET
            && self.history.access_of(slot.written).is_none_or(|access| access.item != slot.value)
            && (slot.value == Value::of(0) || memory.is_word(slot.value, &["False"]))
            && self.history.step(slot.written).is_some_and(|step| step.act == Act::Test);
        slot.value != slot.first && !memory.is_endless(slot.value) && !is_default
    }
}
