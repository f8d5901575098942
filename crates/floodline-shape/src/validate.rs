//! Holds an input against a shape's counts, ranges and assumptions.

use super::expr::Comparison;
use super::input::{Cell, Input, Misfit, Part, Row, value_in, whole_number};
use super::random::hash;
use super::{ANSWER, Assumption, Rule, Shape, Strength, count_of, grid_rules, number_of};

pub(crate) fn any_holds(comparisons: &[Comparison], values: &[i64]) -> bool {
    comparisons.iter().any(|comparison| comparison.holds(values))
}

/// All that is amiss with an input.
#[derive(Clone, Debug)]
pub struct Survey {
    /// The first count that is not met, or value that is outside its range.
    pub misfit: Option<Misfit>,
    /// The places of the assumptions that it breaks.
    pub broken: Vec<usize>,
}

impl Shape {
    /// The places among [`Self::assumptions`] of those that an input breaks, leaving out those that are ignored.
    ///
    /// # Errors
    /// When a count is not met, or a value is outside its range.
    pub fn validate(&self, input: &Input) -> Result<Vec<usize>, Misfit> {
        let Survey { misfit, broken } = self.survey(input);
        misfit.map_or(Ok(broken), Err)
    }

    /// The same, but it goes on past a value that is outside its range.
    #[must_use]
    pub fn survey(&self, input: &Input) -> Survey {
        let mut is_broken = vec![false; self.assumptions.len()];
        let misfit = self.survey_block(&input.0, &mut vec![0; self.fields.len()], &mut is_broken);
        Survey { misfit, broken: self.in_force().map(|(index, _)| index).filter(|&index| is_broken[index]).collect() }
    }

    /// The same for the assumptions about the right output.
    #[must_use]
    pub fn broken_by_answer(&self, output: &str) -> Vec<usize> {
        let is_broken = |(_, assumption): &(usize, &Assumption)| match &assumption.rule {
            Rule::Condition(ANSWER, comparisons) => {
                let tokens = output.split(|c: char| c.is_whitespace() || ",[]".contains(c));
                tokens.filter_map(whole_number).any(|number| !any_holds(comparisons, &[number]))
            }
            _ => false,
        };
        self.in_force().filter(is_broken).map(|(index, _)| index).collect()
    }

    pub(crate) fn in_force(&self) -> impl Iterator<Item = (usize, &Assumption)> {
        self.assumptions.iter().enumerate().filter(|(_, assumption)| assumption.strength != Strength::Ignore)
    }

    fn survey_block(&self, parts: &[Part], values: &mut [i64], is_broken: &mut [bool]) -> Option<Misfit> {
        let mut first = None;
        for part in parts {
            let item = &self.items[part.item];
            let misfit = |row| Misfit { line: part.line + row, shape_line: Some(item.line) };
            let count = number_of(part.rows.len() + part.cases.len());
            if item.count.as_ref().is_some_and(|wanted| wanted.of(values) != count) {
                first.get_or_insert(misfit(0));
            }
            for case in &part.cases {
                first = first.or(self.survey_block(case, values, is_broken));
            }
            for (index, row) in part.rows.iter().enumerate() {
                if self.survey_row(part.item, row, values, is_broken) != Some(true) {
                    first.get_or_insert(misfit(if self.is_call { 0 } else { index }));
                }
            }
        }
        // A rule may name a number that comes after its table.
        for (index, assumption) in self.in_force() {
            if let Some(part) = parts.iter().find(|part| part.item == assumption.item) {
                is_broken[index] |= !self.holds(&assumption.rule, part, values);
            }
        }
        first
    }

    /// Whether its values are within their ranges. `None` if they are not even those of its fields.
    fn survey_row(&self, item: usize, row: &[Cell], values: &mut [i64], is_broken: &mut [bool]) -> Option<bool> {
        let mut is_within = true;
        let mut forms = self.items[item].forms.iter();
        let form = forms.find(|form| row.first().is_none_or(|cell| form.contains(&cell.field)))?;
        let mut rest = row;
        for index in form.clone() {
            let field = &self.fields[index];
            let count = field.count.as_ref().map_or(1, |count| count_of(count.of(values)));
            let cells = rest.split_off(..count)?;
            if cells.iter().any(|cell| cell.field != index) {
                return None;
            }
            is_within &= match &field.ranges[..] {
                // Its ends are then worked out once for a whole list.
                [(least, most)] => {
                    let range = least.of(values)..=most.of(values);
                    cells.iter().all(|cell| range.contains(&cell.value))
                }
                _ => cells.iter().all(|cell| field.allows(cell.value, values)),
            };
            values[index] = cells.last().map_or(values[index], |cell| cell.value);
            for (assumption, is_broken) in self.assumptions.iter().zip(&mut *is_broken) {
                *is_broken |=
                    matches!(&assumption.rule, Rule::Condition(last, it) if *last == index && !any_holds(it, values));
            }
        }
        rest.is_empty().then_some(is_within)
    }

    fn holds(&self, rule: &Rule, part: &Part, values: &[i64]) -> bool {
        let cells = || part.rows.iter().flatten().map(|cell| cell.value);
        match rule {
            Rule::Condition(..) => true,
            Rule::Distinct(fields) if fields.is_empty() => are_distinct(cells().map(i64::cast_unsigned).collect()),
            Rule::Distinct(_) | Rule::NoRepeats => {
                are_distinct(part.rows.iter().filter_map(|row| self.key(rule, part.item, row)).collect())
            }
            Rule::NoLoops => part.rows.iter().filter_map(|row| self.ends(part.item, row)).all(|(from, to)| from != to),
            Rule::Rising => cells().is_sorted(),
            Rule::Count(..) | Rule::Cell(..) | Rule::Border(_) | Rule::Diagonal(_) | Rule::Symmetric => {
                grid_rules::holds(rule, &part.rows, values)
            }
            _ => self.holds_in_graph(rule, part, values),
        }
    }

    /// What two lines may not share under a rule.
    pub(crate) fn key(&self, rule: &Rule, item: usize, row: &Row) -> Option<u64> {
        match rule {
            Rule::NoRepeats => {
                let (from, to) = self.ends(item, row)?;
                Some(hash(hash(0, from.min(to)), from.max(to)))
            }
            Rule::Distinct(fields) if row.iter().any(|cell| fields.contains(&cell.field)) => {
                Some(fields.iter().fold(0, |key, &field| hash(key, value_in(row, field))))
            }
            _ => None,
        }
    }

    pub(crate) fn ends(&self, item: usize, row: &Row) -> Option<(i64, i64)> {
        let (from, to) = self.edge_fields(item)?;
        Some((value_in(row, from), value_in(row, to)))
    }

    /// The first vertex, and how many there are.
    pub(crate) fn vertices(&self, item: usize, values: &[i64]) -> Option<(i64, usize)> {
        let (least, most) = &self.fields[self.edge_fields(item)?.0].ranges[0];
        let first = least.of(values);
        Some((first, count_of(most.of(values).saturating_sub(first).saturating_add(1))))
    }

    fn holds_in_graph(&self, rule: &Rule, part: &Part, values: &[i64]) -> bool {
        let Some((first, count)) = self.vertices(part.item, values) else { return true };
        let ends: Vec<_> = part.rows.iter().filter_map(|row| self.ends(part.item, row)).collect();
        // Only the vertices that have an edge are numbered, since there may be 10⁹ others.
        let mut named: Vec<_> = ends.iter().flat_map(|&(from, to)| [from, to]).map(i64::cast_unsigned).collect();
        named.sort_unstable();
        named.dedup();
        let index = |vertex: i64| named.binary_search(&vertex.cast_unsigned()).ok();
        let arcs: Vec<_> = ends.iter().filter_map(|&(from, to)| index(from).zip(index(to))).collect();
        let neighbours = |forwards: bool, backwards: bool| {
            let mut neighbours = vec![Vec::new(); named.len()];
            for &(from, to) in &arcs {
                neighbours[from].extend(forwards.then_some(to));
                neighbours[to].extend(backwards.then_some(from));
            }
            neighbours
        };
        let reaches_all = |start: i64, forwards, backwards| {
            let unseen = &mut vec![1; named.len()];
            count <= 1 || index(start).is_some_and(|at| flood(&neighbours(forwards, backwards), at, unseen) == count)
        };
        match rule {
            Rule::Connected => reaches_all(first, true, true),
            Rule::Reachable(start) => reaches_all(start.of(values), true, false),
            Rule::StronglyConnected => reaches_all(first, true, false) && reaches_all(first, false, true),
            Rule::Forest => {
                let neighbours = neighbours(true, true);
                let unseen = &mut vec![1; named.len()];
                let trees = (0..named.len()).filter(|&start| flood(&neighbours, start, unseen) > 0).count();
                arcs.len() + trees == named.len()
            }
            _ => {
                // Kahn's algorithm: a vertex is entered once all of its arcs have been followed, and its own turn has come.
                let neighbours = neighbours(true, false);
                let mut waits = vec![1; named.len()];
                for &(_, to) in &arcs {
                    waits[to] += 1;
                }
                (0..named.len()).map(|start| flood(&neighbours, start, &mut waits)).sum::<usize>() == named.len()
            }
        }
    }
}

fn are_distinct(mut keys: Vec<u64>) -> bool {
    keys.sort_unstable();
    keys.windows(2).all(|pair| pair[0] != pair[1])
}

/// How many vertices a search enters, if each lets it in at the last of the arrivals that it `waits` for.
fn flood(neighbours: &[Vec<usize>], start: usize, waits: &mut [i64]) -> usize {
    let mut entered = 0;
    let mut arrivals = vec![start];
    while let Some(vertex) = arrivals.pop() {
        waits[vertex] -= 1;
        if waits[vertex] == 0 {
            entered += 1;
            arrivals.extend(&neighbours[vertex]);
        }
    }
    entered
}
