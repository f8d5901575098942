//! Draws the value of one field: a size, a symbol, or a number that is spread in one of a few ways.

use super::super::Rule;
use super::super::expr::Expr;
use super::super::random::{Random, hash};
use super::{Generator, MOST_CASES, Size};

/// A field with no more values than this is a symbol, and each gets a weight of its own.
const MOST_SYMBOLS: u64 = 10;

/// How one field's values are drawn, throughout one input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spread {
    Even,
    /// Near the least, so that there are ties.
    Low,
    Ends,
    Least,
    Most,
}

pub(super) fn draw_spread(random: &mut Random, size: Size) -> Spread {
    use Spread::{Ends, Even, Least, Low, Most};
    let spreads = match size {
        Size::Largest => [Even, Even, Even, Ends, Least, Least, Most, Most, Most, Most],
        Size::UpTo(_) => [Even, Even, Even, Even, Even, Even, Low, Low, Ends, Most],
    };
    spreads[random.below(spreads.len())]
}

impl Generator<'_> {
    /// For a list of a few symbols, each of them as many times as its weight. Mazes are then open or dense by turns.
    pub(super) fn weighted_symbols(&self, index: usize, withheld: &[i64]) -> Vec<i64> {
        let field = &self.shape.fields[index];
        let ranges = || field.ranges.iter().map(|(least, most)| (least.of(&self.values), most.of(&self.values)));
        if field.count.is_none() || field.bound().is_some() || ranges().any(|it| it.1.abs_diff(it.0) >= MOST_SYMBOLS) {
            return Vec::new();
        }
        let symbols = ranges().flat_map(|(least, most)| least..=most).filter(|symbol| !withheld.contains(symbol));
        let symbols: Vec<_> = symbols.collect();
        match self.spreads[index] {
            Spread::Least => symbols.first().into_iter().copied().collect(),
            Spread::Most if self.size == Size::Largest => symbols.last().into_iter().copied().collect(),
            _ => {
                let weight = |symbol| [1, 1, 2, 3, 5, 9][(hash(self.salt, symbol) % 6) as usize];
                symbols.into_iter().flat_map(|symbol| std::iter::repeat_n(symbol, weight(symbol))).collect()
            }
        }
    }

    pub(super) fn range(&mut self, field: usize) -> (i64, i64) {
        let ranges = &self.shape.fields[field].ranges;
        let (least, most) = &ranges[self.random.below(ranges.len())];
        (least.of(&self.values), most.of(&self.values))
    }

    pub(super) fn value(&mut self, field: usize, withheld: &[i64]) -> i64 {
        if let Some(value) = self.forced(field) {
            return value;
        }
        let (least, most) = self.range(field);
        if let Some(stretch) = self.stretches[field] {
            return self.size_between(least, most, stretch);
        }
        // A constraint between two fields could never be met if both stayed at one end.
        let is_free = self.shape.fields[field].bound().is_none()
            && !self.random.one_in(if self.size == Size::Largest { 500 } else { 8 });
        let value = match self.spreads[field] {
            Spread::Low if is_free => {
                let low = least.max(0).min(most);
                self.random.between(low, most.min(low.saturating_add(3)))
            }
            Spread::Least if is_free => least,
            Spread::Most if is_free => most,
            Spread::Ends if is_free => [least, most][self.random.below(2)],
            _ => self.random.between(least, most),
        };
        if withheld.contains(&value) {
            if value < most { value + 1 } else { value.saturating_sub(1).max(least) }
        } else {
            value
        }
    }

    /// The value that an equation gives a field.
    fn forced(&self, field: usize) -> Option<i64> {
        let kept = self.shape.assumptions.iter().zip(self.is_kept).filter(|(_, is_kept)| **is_kept);
        kept.into_iter().find_map(|(assumption, _)| match &assumption.rule {
            Rule::Condition(last, comparisons) if *last == field && comparisons[0].sign == "=" => {
                let [equation] = &comparisons[..] else { return None };
                let is_left = equation.left == Expr::Field(field);
                let other = if is_left { &equation.right } else { &equation.left };
                (is_left || equation.right == Expr::Field(field)).then(|| other.of(&self.values))
            }
            _ => None,
        })
    }

    fn size_between(&mut self, least: i64, most: i64, stretch: i64) -> i64 {
        match self.size {
            _ if stretch == 0 => self.random.between(least, most.min(MOST_CASES)),
            Size::UpTo(side) => {
                let most = most.min(side * stretch);
                // The larger of two draws: few faults show on the very smallest inputs, which shrinking finds anyway.
                let first = self.random.between(least, most);
                if self.breaking.is_some() { first } else { first.max(self.random.between(least, most)) }
            }
            Size::Largest => (most >> self.random.below(self.halvings.min(20) + 1)).max(least),
        }
    }
}
