//! Settles a legend from what the user has said and what a reading guesses.

use super::error::{Cause, Refusal, shorten};
use super::legend::{Legend, LegendEntry, Meaning, Proposal, Topic, key_of};
use super::number::is_value;

/// The keys that are neither symbols nor numbered.
const SETTINGS: [&str; 7] = ["counting", "edges", "lists", "case", "ends", "decimals", "distance"];

/// What the user has said, and the whole legend as it is settled.
pub(super) struct Settling<'g> {
    given: &'g Legend,
    pub entries: Vec<LegendEntry>,
}

impl<'g> Settling<'g> {
    pub fn new(given: &'g Legend) -> Self {
        Self { given, entries: Vec::new() }
    }

    pub fn given(&self, topic: Topic, place: usize, text: &str) -> Option<Meaning> {
        self.given.get(&key_of(topic, place, text)).copied()
    }

    /// Whether the user has said what any number in the data stands for.
    pub fn explains_a_number(&self) -> bool {
        self.given.keys().any(|key| is_value(key) && key != "#")
    }

    /// The user's meaning, or else the guess.
    pub fn settle(
        &mut self,
        (topic, place): (Topic, usize),
        text: &str,
        guess: Meaning,
        choices: &[Meaning],
    ) -> Meaning {
        let meaning = self.given(topic, place, text).unwrap_or(guess);
        let key = key_of(topic, place, text);
        self.entries.push(LegendEntry { key, topic, text: shorten(text), meaning, choices: choices.to_vec() });
        meaning
    }

    pub fn setting(&mut self, name: &str, guess: Meaning, choices: &[Meaning]) -> Meaning {
        self.settle((Topic::Setting, 0), name, guess, choices)
    }

    /// A symbol or setting that has no likeliest meaning: unless the user has given one, they are asked.
    pub fn demand<'a>(
        &mut self,
        topic: Topic,
        text: &str,
        choices: &[Meaning],
        doubt: Refusal<'a>,
    ) -> Result<Meaning, Refusal<'a>> {
        match self.given(topic, 0, text) {
            Some(meaning) => Ok(self.settle((topic, 0), text, meaning, choices)),
            None => Err(doubt.offering(Proposal::each(&key_of(topic, 0, text), choices))),
        }
    }

    /// Refuses a meaning that its key cannot have, and a misspelt key. One that this input lacks is passed over.
    pub fn finish(self) -> Result<Vec<LegendEntry>, Cause> {
        for (key, meaning) in self.given {
            let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_key =
                stem.chars().count() <= 1 || ["column", "number", "space"].contains(&stem) || SETTINGS.contains(&stem);
            let entry = self.entries.iter().find(|entry| entry.key == *key);
            if !entry.map_or(is_key, |entry| entry.choices.contains(meaning)) {
                return Err(Cause::BadLegend { text: shorten(&format!("{key}={meaning}")) });
            }
        }
        Ok(self.entries)
    }
}
