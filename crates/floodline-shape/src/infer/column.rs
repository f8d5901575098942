//! The values that one field has in the samples, and how a shape spells them.

use super::super::input::whole_number;
use super::super::number_of;

/// Each token of one field, with the sizes at that point.
#[derive(Clone, Default)]
pub(super) struct Column<'a>(pub Vec<(&'a str, &'a [i64])>);

impl Column<'_> {
    pub fn numbers(&self) -> Option<Vec<i64>> {
        self.0.iter().map(|(token, _)| whole_number(token)).collect()
    }

    /// Whether every value is from 0 up to a size.
    pub fn fits(&self, size: usize) -> bool {
        let fits = |number, sizes: &[i64]| sizes.get(size).is_some_and(|size| (0..=*size).contains(&number));
        self.0.iter().all(|(token, sizes)| whole_number(token).is_some_and(|number| fits(number, sizes)))
    }

    /// The commonest first.
    pub fn kinds(&self) -> Vec<(&str, usize)> {
        let mut kinds: Vec<(&str, usize)> = Vec::new();
        for (token, _) in &self.0 {
            let mut place = kinds.iter().position(|kind| kind.0 == *token).unwrap_or_else(|| {
                kinds.push((token, 0));
                kinds.len() - 1
            });
            kinds[place].1 += 1;
            while place > 0 && kinds[place].1 > kinds[place - 1].1 {
                kinds.swap(place, place - 1);
                place -= 1;
            }
        }
        kinds
    }

    pub fn choices(&self) -> String {
        let spelt = |(token, _): &(&str, _)| if whole_number(token).is_some() { (*token).into() } else { quote(token) };
        self.kinds().iter().map(spelt).collect::<Vec<_>>().join("|")
    }

    /// The characters that its tokens are made of, in quotes.
    pub fn characters(&self) -> String {
        let each = self.0.iter().flat_map(|&(token, sizes)| token.matches(|_| true).map(move |it| (it, sizes)));
        quote(&Column(each.collect()).kinds().into_iter().map(|kind| kind.0).collect::<String>())
    }

    /// From 1, or from lower if the samples go lower, up to their greatest value or else to `usual`.
    pub fn range(&self, usual: i64) -> String {
        let Some(numbers) = self.numbers() else { return self.choices() };
        let least = numbers.iter().copied().fold(1, i64::min);
        format!("{least}..{}", numbers.into_iter().fold(least.max(usual), i64::max))
    }

    pub fn greatest(&self) -> i64 {
        self.numbers().unwrap_or_default().into_iter().fold(0, i64::max)
    }

    /// A few small numbers on a background are symbols, and those between them may mean nothing.
    pub fn symbols(&self) -> String {
        let kinds = self.kinds();
        let has_background = kinds.len() <= 3 || 5 * kinds[0].1 >= 2 * self.0.len();
        let has_gaps = self.greatest() > number_of(kinds.len()) && self.0.len() >= 4 * kinds.len();
        if kinds.len() <= 8 && self.greatest() <= 9 && (has_background || has_gaps) {
            self.choices()
        } else {
            self.range(i64::MIN)
        }
    }
}

pub(super) fn quote(text: &str) -> String {
    if text.contains('"') { format!("'{text}'") } else { format!("\"{text}\"") }
}
