//! Tries more inputs once a difference is found, so that there are enough of each kind to show its cause.

use floodline_shape::{Shape, Size};

use super::super::Pursuit;
use super::super::pair::Outcome;
use super::{Lead, Search};

/// Each half tries at most so many inputs, and begins no run once the programs have taken so long at it.
const FRESH_INPUTS: u32 = 50;
const NEAR_INPUTS: usize = 70;
const SECONDS: f64 = 0.3;
/// Most changes give no allowed input.
const MOST_CHANGES: u32 = 600;
/// A walk starts afresh from the difference after so many changes that keep it.
const LONGEST_WALK: u32 = 5;
const LONGEST_WALKED_BYTES: usize = 400;

impl Search {
    pub(super) async fn survey(&mut self, shape: &Shape, lead: &Lead) {
        self.pair.pursuit = Pursuit::Explaining;
        self.pair.is_large = false;
        let deadline = self.pair.seconds + SECONDS;
        for nth in 0..FRESH_INPUTS {
            let breaking = lead.broken.first().copied().filter(|_| nth % 2 == 1);
            if self.pair.seconds <= deadline
                && let Some(input) = shape.generate(&mut self.random, Size::UpTo((3 + nth % 5).into()), breaking)
            {
                self.pair.compare(&shape.write(&input)).await;
            }
        }
        if lead.difference.input.len() <= LONGEST_WALKED_BYTES {
            self.walk(shape, lead).await;
        }
    }

    /// Changes one letter or digit at a time. Inputs that are so alike, and yet of both kinds, tell most.
    async fn walk(&mut self, shape: &Shape, lead: &Lead) {
        let deadline = self.pair.seconds + SECONDS;
        let start: Vec<_> = lead.difference.input.chars().collect();
        let is_data = |letter: char| !letter.is_whitespace() && !"[],\"".contains(letter);
        let places: Vec<_> = (0..start.len()).filter(|&place| is_data(start[place])).collect();
        let mut current = start.clone();
        let mut tried = Vec::new();
        let mut kept = 0;
        for _ in 0..MOST_CHANGES {
            if places.is_empty() || tried.len() >= NEAR_INPUTS || self.pair.seconds > deadline {
                break;
            }
            let [to, from] = [(); 2].map(|()| places[self.random.below(places.len())]);
            let digit = char::from_digit(floodline_core::narrow(self.random.below(20)), 10);
            let mut changed = current.clone();
            changed[to] = digit.filter(|_| start[to].is_ascii_digit()).unwrap_or(start[from]);
            let Ok(input) = shape.read(&changed.iter().collect::<String>()) else { continue };
            let text = shape.write(&input);
            let is_no_worse = shape.validate(&input).is_ok_and(|it| it.iter().all(|it| lead.broken.contains(it)));
            if !is_no_worse || tried.contains(&text) {
                continue;
            }
            if let Outcome::Differed(_) = self.pair.compare(&text).await {
                kept += 1;
                current = if kept % LONGEST_WALK == 0 { start.clone() } else { changed };
            }
            tried.push(text);
        }
    }
}
