//! What a format cannot tell, and the user can: the meaning of each symbol, column and loose number.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};

use super::Format;

/// What a symbol, a column or a number stands for, or how a setting is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "LegendMeaning"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "docs/inputs.md has them by key")]
pub enum Meaning {
    Open,
    Wall,
    Start,
    Goal,
    Source,
    Land,
    Water,
    From,
    To,
    Weight,
    Operation,
    Unused,
    Union,
    Find,
    NoEdge,
    Rows,
    Columns,
    StartRow,
    StartColumn,
    GoalRow,
    GoalColumn,
    Breaks,
    Vertices,
    Edges,
    FromZero,
    FromOne,
    Names,
    OneWay,
    TwoWay,
    Weighted,
    Unweighted,
    Same,
    Different,
    Corners,
    OpenCells,
    Rounded,
    Ranks,
    Manhattan,
    Euclidean,
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl std::str::FromStr for Meaning {
    type Err = serde::de::value::Error;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        Self::deserialize(id.into_deserializer())
    }
}

/// Meanings by key. A key is a symbol, `space`, `column3`, `number2` or the name of a setting.
pub type Legend = BTreeMap<String, Meaning>;

/// What kind of thing a key names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "see `Legend`")]
pub enum Topic {
    Symbol,
    Column,
    Number,
    Setting,
}

/// One part of how an input was understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LegendEntry {
    /// Its key in a [`Legend`].
    pub key: String,
    /// What kind of thing that names.
    pub topic: Topic,
    /// The input's own text for it: the symbol, the number, or a column's heading if it has one.
    pub text: String,
    /// How it was understood.
    #[cfg_attr(feature = "typescript", tsify(type = "LegendMeaning"))]
    pub meaning: Meaning,
    /// All that it could be given.
    #[cfg_attr(feature = "typescript", tsify(type = "LegendMeaning[]"))]
    pub choices: Vec<Meaning>,
}

/// The options that give one reading of an input that has several.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Proposal {
    /// Set if one has to be forced.
    pub format: Option<Format>,
    /// What has to be said.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, LegendMeaning>"))]
    pub legend: Legend,
}

impl Proposal {
    pub(super) fn of(entries: impl IntoIterator<Item = (impl Into<String>, Meaning)>) -> Self {
        Self { format: None, legend: entries.into_iter().map(|(key, meaning)| (key.into(), meaning)).collect() }
    }

    pub(super) fn format(format: Format) -> Self {
        Self { format: Some(format), legend: Legend::new() }
    }

    /// One for each of the meanings that a key may have.
    pub(super) fn each(key: &str, meanings: &[Meaning]) -> Vec<Self> {
        meanings.iter().map(|&meaning| Self::of([(key, meaning)])).collect()
    }
}

/// The key of a symbol, a setting, or the column or number in this place from 0.
pub(super) fn key_of(topic: Topic, place: usize, text: &str) -> String {
    match topic {
        Topic::Column => format!("column{}", place + 1),
        Topic::Number => format!("number{}", place + 1),
        Topic::Symbol if text == " " => "space".to_owned(),
        Topic::Symbol | Topic::Setting => text.to_owned(),
    }
}
