//! Makes inputs of a shape. Most assumptions are kept by construction, and `validate` has the last word.

mod skeleton;
mod values;

use std::collections::BTreeSet;

use values::{Spread, draw_spread};

use super::input::{Cell, Input, Part, Row};
use super::random::{Random, hash};
use super::validate::any_holds;
use super::{AssumptionKind, Rule, Shape, Strength, count_of, grid_rules, mentions, number_of};

const ATTEMPTS: usize = 60;
const TRIES_PER_LINE: usize = 40;
const MOST_CASES: i64 = 3;
/// No input has more values than this.
const MOST_CELLS: usize = 3_200_000;
const MOST_SMALL_CELLS: usize = 100_000;

/// How large an input to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// No side is longer, unless the shape says that it must be.
    UpTo(i64),
    /// As large as the shape allows, with its values at their extremes.
    Largest,
}

struct Generator<'a> {
    shape: &'a Shape,
    random: &'a mut Random,
    size: Size,
    /// Which assumptions are to be kept.
    is_kept: &'a [bool],
    breaking: Option<usize>,
    values: Vec<i64>,
    spreads: Vec<Spread>,
    /// For each size, its factor on the limit for a side. It is 0 for a count of cases.
    stretches: &'a [Option<i64>],
    /// Decides each symbol's weight.
    salt: u64,
    /// How many times sizes may be halved, which grows with each failure.
    halvings: usize,
    cells_left: usize,
}

impl Shape {
    /// Whether it allows inputs much larger than samples are.
    #[must_use]
    pub fn has_real_limits(&self) -> bool {
        (1..self.fields.len())
            .any(|field| self.is_size(field) && self.fields[field].ranges.iter().any(|it| it.1.of(&[]) > 40))
    }

    /// An input that keeps every assumption, or else breaks this one and only such others as it has to.
    pub fn generate(&self, random: &mut Random, size: Size, breaking: Option<usize>) -> Option<Input> {
        let stretch = |field| match self.items.iter().find(|item| mentions(item.count.as_ref(), field)) {
            _ if self.is_side(field) => Some(1),
            item => item.map(|item| if item.block.is_empty() { 2 } else { 0 }),
        };
        let stretches: Vec<_> = (0..self.fields.len()).map(stretch).collect();
        let most_cells = if size == Size::Largest { MOST_CELLS } else { MOST_SMALL_CELLS };
        let mut cells_left = 3 * most_cells;
        for attempt in 0..ATTEMPTS {
            // No graph is disconnected while all of it can be reached, so later attempts let the other guesses go too.
            let loosened = breaking.map(|index| &self.assumptions[index]).filter(|_| attempt >= ATTEMPTS / 2);
            let mut is_kept = vec![false; self.assumptions.len()];
            for (index, it) in self.in_force() {
                let is_loosened = it.strength == Strength::Assume
                    && it.kind <= AssumptionKind::Distinct
                    && loosened.is_some_and(|broken| broken.item == it.item && it.kind < broken.kind);
                is_kept[index] = Some(index) != breaking && !is_loosened;
            }
            let spreads = self.fields.iter().map(|_| draw_spread(random, size)).collect();
            let allowance = cells_left.min(most_cells);
            let mut generator = Generator {
                shape: self,
                size,
                is_kept: &is_kept,
                breaking,
                values: vec![0; self.fields.len()],
                spreads,
                stretches: &stretches,
                salt: random.between(0, i64::MAX).cast_unsigned(),
                halvings: attempt,
                cells_left: allowance,
                random,
            };
            let input = generator.block(&self.top).map(Input);
            cells_left -= allowance - generator.cells_left;
            if let Some(input) = input
                && let Ok(broken) = self.validate(&input)
                && broken.iter().all(|&index| !is_kept[index])
                && breaking.is_none_or(|index| broken.contains(&index))
            {
                return Some(input);
            }
        }
        None
    }
}

impl<'a> Generator<'a> {
    fn kept_rules(&self, item: usize) -> Vec<&'a Rule> {
        let assumptions = self.shape.assumptions.iter().zip(self.is_kept);
        assumptions.filter(|&(it, &is_kept)| is_kept && it.item == item).map(|(it, _)| &it.rule).collect()
    }

    fn spend(&mut self, cells: usize) -> Option<()> {
        self.cells_left = self.cells_left.checked_sub(cells)?;
        Some(())
    }

    fn block(&mut self, items: &[usize]) -> Option<Vec<Part>> {
        let mut parts = Vec::new();
        let mut symbols = Vec::new();
        for &index in items {
            let item = &self.shape.items[index];
            let count = match &item.count {
                Some(count) => usize::try_from(count.of(&self.values)).ok()?,
                None if item.block.is_empty() => 1,
                None => count_of(self.random.between(1, MOST_CASES)),
            };
            let mut part = Part { item: index, ..Part::default() };
            let (wanted, withheld) = self.symbols(index);
            if item.block.is_empty() {
                part.rows = self.rows(index, count, &withheld)?;
            } else {
                for _ in 0..count {
                    self.spend(1)?;
                    part.cases.push(self.block(&item.block)?);
                }
            }
            parts.push(part);
            symbols.push(wanted);
        }
        for (part, symbols) in parts.iter_mut().zip(symbols) {
            let rules = self.kept_rules(part.item);
            if self.shape.list_field(part.item).is_some() && !(rules.is_empty() && symbols.is_empty()) {
                grid_rules::impose(&rules, &symbols, &mut part.rows, &self.values, self.random);
            }
        }
        Some(parts)
    }

    /// How many times to place each symbol that is counted, and those that must not be drawn besides.
    fn symbols(&mut self, item: usize) -> (Vec<(i64, i64)>, Vec<i64>) {
        let mut wanted = Vec::new();
        let mut withheld = Vec::new();
        for (index, assumption) in self.shape.in_force().filter(|(_, assumption)| assumption.item == item) {
            let Rule::Count(symbol, least, most) = &assumption.rule else { continue };
            let least = least.of(&self.values);
            let most = most.of(&self.values);
            let is_open = most == i64::MAX;
            let is_broken = self.breaking == Some(index);
            let times = match (is_broken, is_open) {
                (false, true) => least,
                (false, false) => self.random.between(least, most),
                (true, false) if least < 1 || !self.random.one_in(4) => most.saturating_add(self.random.between(1, 2)),
                (true, _) => least.saturating_sub(1),
            };
            wanted.push((*symbol, times));
            withheld.extend((is_broken || !is_open).then_some(*symbol));
        }
        (wanted, withheld)
    }

    fn rows(&mut self, item: usize, count: usize, withheld: &[i64]) -> Option<Vec<Row>> {
        // A count that is too great is given up at no cost.
        let width = self.shape.list_field(item).and_then(|field| self.shape.fields[field].count.as_ref());
        if count.saturating_mul(width.map_or(1, |width| count_of(width.of(&self.values)).max(1))) > self.cells_left {
            return None;
        }
        let rules = self.kept_rules(item);
        let has = |wanted: fn(&Rule) -> bool| rules.iter().any(|rule| wanted(rule));
        let is_acyclic = has(|rule| matches!(rule, Rule::NoCycles));
        let has_no_loops = is_acyclic || has(|rule| matches!(rule, Rule::NoLoops));
        let is_distinct = has(|rule| matches!(rule, Rule::Distinct(fields) if fields.is_empty()));
        let skeleton = self.skeleton(item, &rules);
        let mut tries_left = TRIES_PER_LINE * (count + 1);
        let mut keys = BTreeSet::new();
        let mut rows = Vec::new();
        while rows.len() < count {
            tries_left = tries_left.checked_sub(1)?;
            self.spend(1)?;
            let ends = skeleton.edge(rows.len(), is_acyclic, self.random);
            let mut row = self.row(item, ends, withheld)?;
            let row_keys: Vec<_> = (rules.iter().enumerate())
                .filter_map(|(index, rule)| Some(hash(self.shape.key(rule, item, &row)?, number_of(index))))
                .collect();
            if (has_no_loops && ends.is_some_and(|(from, to)| from == to))
                || row_keys.iter().any(|key| keys.contains(key))
                || !self.meets_conditions(item, &row)
            {
                self.halvings += usize::from(count == 1);
                continue;
            }
            keys.extend(row_keys);
            if is_distinct {
                self.make_distinct(&mut row, &mut keys)?;
            }
            rows.push(row);
        }
        if !skeleton.edges.is_empty() && !self.random.one_in(3) {
            self.random.shuffle(&mut rows);
        }
        if has(|rule| matches!(rule, Rule::Rising)) {
            let mut sorted: Vec<_> = rows.iter().flatten().map(|cell| cell.value).collect();
            sorted.sort_unstable();
            rows.iter_mut().flatten().zip(sorted).for_each(|(cell, value)| cell.value = value);
        }
        Some(rows)
    }

    /// Draws again for each value that is taken. A permutation of n values needs about n log n draws.
    fn make_distinct(&mut self, row: &mut Row, taken: &mut BTreeSet<u64>) -> Option<()> {
        for cell in row {
            let mut tries_left = 20 * (taken.len() + 2);
            while !taken.insert(hash(0, cell.value)) {
                tries_left = tries_left.checked_sub(1)?;
                self.spend(1)?;
                let (least, most) = self.range(cell.field);
                cell.value = self.random.between(least, most);
            }
        }
        Some(())
    }

    /// A single line also has to break the condition that is to be broken. In a table, some line will by chance.
    fn meets_conditions(&self, item: usize, row: &Row) -> bool {
        self.shape.assumptions.iter().enumerate().all(|(index, assumption)| match &assumption.rule {
            Rule::Condition(field, comparisons) if row.iter().any(|cell| cell.field == *field) => {
                if any_holds(comparisons, &self.values) {
                    self.breaking != Some(index) || self.shape.items[item].count.is_some()
                } else {
                    !self.is_kept[index]
                }
            }
            _ => true,
        })
    }

    fn row(&mut self, item: usize, ends: Option<(i64, i64)>, withheld: &[i64]) -> Option<Row> {
        let forms = &self.shape.items[item].forms;
        let edge = ends.zip(self.shape.edge_fields(item));
        let mut row = Vec::new();
        for field in forms[self.random.below(forms.len())].clone() {
            let count = self.shape.fields[field].count.as_ref().map_or(1, |count| count_of(count.of(&self.values)));
            self.spend(count.saturating_sub(1))?;
            let symbols = self.weighted_symbols(field, withheld);
            for _ in 0..count {
                let value = match edge {
                    Some(((from, _), (first, _))) if field == first => from,
                    Some(((_, to), (_, second))) if field == second => to,
                    _ if symbols.is_empty() => self.value(field, withheld),
                    _ => symbols[self.random.below(symbols.len())],
                };
                self.values[field] = value;
                row.push(Cell { field, value });
            }
        }
        Some(row)
    }
}
