//! The assumptions that are worth trying on some inputs. Those that all of the samples keep go into an inferred shape,
//! and those that a differing input breaks may be what is special about it.

use super::expr::Expr;
use super::input::{Cell, Input, Part};
use super::{Assumption, AssumptionKind, LEAST_NUMBER, Rule, Shape, Spelling, count_of, grid_rules};

/// Sizes below those of the samples are taken to be allowed down to this, or one less for the two sides of a grid.
/// Few statements ask for more.
const LEAST_SAFE_SIZE: i64 = 5;
const MOST_SYMBOLS: usize = 8;
/// Programs print numbers from about here up for "never".
const ENDLESS: &str = "9*10^8";

/// An assumption's text, and the item that it goes under. With no item it goes at the end.
pub type Candidate = (Option<usize>, String);

/// Whether another assumption says all that this one does, so that it would be clutter.
pub(crate) fn is_implied(assumption: &Assumption, all: &[&Assumption]) -> bool {
    use AssumptionKind::{Answer, Border, Cell, Condition, Connected, Count, Distinct, Forest, NoCycles, NoRepeats};
    use AssumptionKind::{Reachable, StronglyConnected};
    let implies = |other: &&Assumption| match (other.kind, assumption.kind) {
        (Answer, Answer) => other.text == "answer >= 1" && assumption.text == "answer >= 0",
        _ if other.item != assumption.item => false,
        (NoRepeats, Distinct) => assumption.subjects.len() == 2,
        (Connected, Forest) | (StronglyConnected, Reachable) | (Border, Cell) => true,
        (Condition, NoCycles) => other.text == "a < b",
        (Condition, Condition) => other.text == assumption.text.replace("<=", "<") && other.line != assumption.line,
        (Border | Cell, Count) => other.subjects == assumption.subjects && assumption.detail.is_empty(),
        _ => false,
    };
    all.iter().any(implies)
}

fn parts_of<'a>(parts: &'a [Part], item: usize, found: &mut Vec<&'a Part>) {
    for part in parts {
        found.extend((part.item == item).then_some(part));
        part.cases.iter().for_each(|case| parts_of(case, item, found));
    }
}

fn values_of(part: &Part, field: usize) -> Vec<i64> {
    part.rows.iter().flatten().filter(|cell| cell.field == field).map(|cell| cell.value).collect()
}

impl Shape {
    /// The same shape, with these assumed as well.
    #[must_use]
    pub fn with_assumptions(&self, candidates: &[Candidate]) -> Option<Self> {
        let mut text = String::new();
        for (index, line) in self.text.lines().enumerate() {
            text.extend([line, "\n"]);
            let indent = &line[..line.len() - line.trim_start().len()];
            for (_, candidate) in
                candidates.iter().filter(|it| it.0.is_some_and(|item| self.items[item].line == index + 1))
            {
                text.extend([indent, "  assume ", candidate, "\n"]);
            }
        }
        candidates.iter().filter(|it| it.0.is_none()).for_each(|it| text.extend(["assume ", &it.1, "\n"]));
        Self::parse(&text).ok()
    }

    /// What a statement might promise, going by its samples. Not all of it need hold.
    pub(crate) fn regularities(&self, samples: &[Input]) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        let mut has_graph = false;
        for item in 0..self.items.len() {
            let [form] = &self.items[item].forms[..] else { continue };
            let mut parts = Vec::new();
            for sample in samples {
                parts_of(&sample.0, item, &mut parts);
            }
            let mut texts = Vec::new();
            if let Some(list) = self.list_field(item).filter(|_| self.items[item].count.is_some()) {
                self.grid_regularities(item, list, &parts, &mut texts);
            } else if self.items[item].count.is_some() || self.list_field(item).is_some() {
                self.table_regularities(item, &parts, &mut has_graph, &mut texts);
            } else {
                for field in form.clone().filter(|&field| self.is_size(field) && self.fields[field].bound().is_none()) {
                    let least = parts.iter().flat_map(|part| values_of(part, field)).min().unwrap_or(0);
                    let is_main =
                        self.fields.iter().any(|it| it.bound() == Some(field)) || self.grid_sides().contains(&field);
                    let floor = least.min(
                        LEAST_SAFE_SIZE
                            - i64::from(matches!(self.grid_sides()[..], [rows, columns] if rows != columns)),
                    );
                    if floor > 1 && is_main {
                        texts.push(format!("{} >= {floor}", self.fields[field].name));
                    }
                }
                texts.extend(self.line_regularities(item));
            }
            candidates.extend(texts.into_iter().map(|text| (Some(item), text)));
        }
        // Where the input says where to start, the corners are nothing special.
        let named = self.named_cells(&samples[0].0);
        candidates.retain(|(_, text)| named.is_empty() || !text.starts_with("cell "));
        candidates.extend(named);
        let answers = ["answer >= 1".into(), "answer >= 0".into(), format!("answer < {ENDLESS}")];
        candidates.extend(answers.map(|text| (None, text)));
        candidates
    }

    /// That a place which the input names, such as the start, has the symbol that it has in the first sample.
    fn named_cells(&self, sample: &[Part]) -> Vec<Candidate> {
        let is_grid = |part: &&Part| self.items[part.item].count.is_some() && self.list_field(part.item).is_some();
        let Some(grid) = sample.iter().find(is_grid) else { return Vec::new() };
        let mut candidates = Vec::new();
        for part in sample.iter().filter(|part| self.items[part.item].count.is_none()) {
            let places: Vec<_> = part
                .rows
                .iter()
                .flatten()
                .filter(|cell| self.fields[cell.field].count.is_none() && self.fields[cell.field].bound().is_some())
                .collect();
            for place in places.chunks_exact(2) {
                let fields = [0, 1].map(|axis| &self.fields[place[axis].field]);
                let first = fields[0].ranges[0].0.of(&[]);
                let [row, column] = [0, 1].map(|axis| count_of(place[axis].value - first));
                let is_on_grid = fields.iter().filter_map(|field| field.bound()).eq(self.grid_sides());
                let cell = grid.rows.get(row).and_then(|cells| cells.get(column));
                // Among heights, that would be chance.
                let is_symbol = |cell: &&Cell| self.fields[cell.field].ranges.iter().all(|range| range.0 == range.1);
                if let Some(cell) = cell.filter(is_symbol).filter(|_| is_on_grid) {
                    let [row, column] = fields.map(|field| field.name.clone() + if first == 0 { "+1" } else { "" });
                    candidates.push((
                        Some(part.item.max(grid.item)),
                        format!("cell {row}, {column} is {}", self.spelt(cell.value)),
                    ));
                }
            }
        }
        candidates
    }

    fn spelt(&self, symbol: i64) -> String {
        self.word(symbol).map_or(symbol.to_string(), |word| format!("\"{word}\""))
    }

    /// What an ordinary input keeps, and one that is a corner case breaks.
    #[must_use]
    pub fn corner_cases(&self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let mut texts = Vec::new();
            if self.edge_fields(index).is_some() {
                texts.extend(["no loops", "no repeats", "connected", "forest"].map(String::from));
            } else if item.count.is_none() {
                let sides = item.forms.iter().cloned().flatten().filter(|&field| self.is_side(field));
                texts.extend(sides.map(|side| format!("{} != 1", self.fields[side].name)));
                texts.extend(self.line_regularities(index));
            }
            candidates.extend(texts.into_iter().map(|text| (Some(index), text)));
        }
        for item in self.items.iter().filter(|item| !item.block.is_empty()) {
            if let Some(Expr::Field(cases)) = item.count {
                let line = self.items.iter().position(|item| item.forms.iter().any(|form| form.contains(&cases)));
                candidates.push((line, format!("{} <= 1", self.fields[cases].name)));
            }
        }
        candidates.push((None, "answer >= 0".into()));
        candidates
    }

    /// The sizes that are the rows and the columns of the first grid.
    fn grid_sides(&self) -> Vec<usize> {
        let sides = |item: usize| {
            let columns = self.fields[self.list_field(item)?].count.as_ref()?.last_field()?;
            Some(vec![self.items[item].count.as_ref()?.last_field()?, columns])
        };
        (0..self.items.len()).find_map(sides).unwrap_or_default()
    }

    /// That a grid is square, and that a start is not the goal.
    fn line_regularities(&self, item: usize) -> Vec<String> {
        let is_here = |field: &usize| self.items[item].forms.iter().any(|form| form.contains(field));
        let name = |field: usize| &self.fields[field].name;
        let mut texts = Vec::new();
        if let [rows, columns] = self.grid_sides()[..]
            && rows != columns
            && is_here(&rows.max(columns))
        {
            texts.push(format!("{} = {}", name(rows), name(columns)));
        }
        let singles = self.items.iter().filter(|item| item.count.is_none()).flat_map(|item| item.forms.iter().cloned());
        let is_place = |&field: &usize| self.fields[field].bound().is_some() && !name(field).is_empty();
        let places: Vec<_> = singles.flatten().filter(is_place).collect();
        let are_alike = |first: usize, second: usize| self.fields[first].ranges == self.fields[second].ranges;
        let differ = |first, second| format!("{} != {}", name(first), name(second));
        let has_graph = (0..self.items.len()).any(|item| self.edge_fields(item).is_some());
        match places[..] {
            [.., a, b, c, d] if !has_graph && is_here(&d) && are_alike(a, c) && are_alike(b, d) => {
                texts.push(differ(a, c) + " or " + &differ(b, d));
            }
            [_, _] | [_, _, _] if has_graph => {
                for (at, &second) in places.iter().enumerate().filter(|(_, second)| is_here(second)) {
                    texts
                        .extend(places[..at].iter().filter(|&&it| are_alike(it, second)).map(|&it| differ(it, second)));
                }
            }
            _ => {}
        }
        texts
    }

    fn table_regularities(&self, item: usize, parts: &[&Part], has_graph: &mut bool, texts: &mut Vec<String>) {
        let form = self.items[item].forms[0].clone();
        let name = |field: usize| self.fields[field].name.as_str();
        let bounded: Vec<_> = form.clone().filter(|&field| self.fields[field].bound().is_some()).collect();
        if form.len() > 1 && form.clone().any(|field| self.fields[field].count.is_some()) {
            return;
        }
        match (self.edge_fields(item), &bounded[..]) {
            (_, &[a, b, c, d]) => {
                let [a, b, c, d] = [a, b, c, d].map(name);
                texts.extend([
                    format!("{a} <= {c}"),
                    format!("{a} < {c}"),
                    format!("{b} <= {d}"),
                    format!("{b} < {d}"),
                ]);
                texts.push(format!("{a} != {c} or {b} != {d}"));
            }
            (Some((from, to)), _) => {
                let [a, b] = [from, to].map(name);
                texts.extend(["no loops".into(), format!("{a} < {b}")]);
                // Later tables are questions, and so are the lines of a table of operations.
                if !std::mem::replace(has_graph, true) {
                    texts.extend(["no repeats".into(), format!("distinct {a} {b}")]);
                    let first = self.fields[from].ranges[0].0.of(&[]);
                    let rules = ["connected", "forest", "no cycles", "strongly connected"].map(String::from);
                    if name(form.start) != "op" {
                        texts.extend(rules.into_iter().chain([format!("reachable from {first}")]));
                    }
                }
            }
            (None, &[row, column]) => texts.push(format!("distinct {} {}", name(row), name(column))),
            (None, [_]) if form.len() == 1 => texts.push("distinct".into()),
            _ => {}
        }
        for field in form.clone().filter(|field| !bounded.contains(field)) {
            if self.would_repeat(field, parts) {
                texts.push(if form.len() == 1 { "distinct".into() } else { format!("distinct {}", name(field)) });
            }
        }
        if form.len() == 1
            && parts
                .iter()
                .map(|part| values_of(part, form.start).windows(2).filter(|it| it[0] < it[1]).count())
                .sum::<usize>()
                >= 6
        {
            texts.push("rising".into());
        }
    }

    /// Whether values that were drawn at random would most likely have repeated: the birthday problem.
    fn would_repeat(&self, field: usize, parts: &[&Part]) -> bool {
        let ranges = self.fields[field].ranges.iter();
        let choices =
            ranges.fold(0_usize, |sum, it| sum.saturating_add(count_of(it.1.of(&[]).saturating_sub(it.0.of(&[]))) + 1));
        let pairs =
            parts.iter().map(|part| values_of(part, field).len()).map(|count| count * count.saturating_sub(1) / 2);
        pairs.sum::<usize>() / 3 >= choices
    }

    fn grid_regularities(&self, item: usize, list: usize, parts: &[&Part], texts: &mut Vec<String>) {
        if self.would_repeat(list, parts) {
            texts.push("distinct".into());
        }
        let grids: Vec<_> = parts.iter().map(|part| values_of(part, list)).collect();
        let times = |grid: &Vec<i64>, symbol| grid.iter().filter(|&&value| value == symbol).count();
        let all = grids.concat();
        let ranges = self.fields[list].ranges.iter().map(|(least, most)| (least.of(&[]), most.of(&[])));
        // The commonest first. Of a long range, only a negative number could be a mark.
        let symbols: Vec<_> = ranges.filter(|it| it.0 == it.1 || it.0 < 0).map(|it| it.0).collect();
        let spelt = |symbol| self.spelt(symbol);
        let sides = self.items[item].count.as_ref().zip(self.fields[list].count.as_ref());
        let Some((rows, columns)) = sides else { return };
        let Some(corner) = all.first() else { return };
        if rows == columns
            && parts.iter().any(|part| part.rows.len() >= 3)
            && self.fields[list].spelling != Spelling::Words
        {
            let mut both = vec!["symmetric".into(), format!("diagonal is {}", spelt(*corner))];
            both.retain(|_| all.iter().any(|value| value != corner));
            texts.extend(both);
        }
        // Among heights, a number that appears once does so by chance.
        let is_map = symbols.len() <= MOST_SYMBOLS
            && symbols
                .first()
                .is_some_and(|&first| first < 0 || 5 * times(&all, first) >= 2 * all.len() || grids.len() > 2);
        if !is_map {
            return;
        }
        for (rank, &symbol) in
            symbols.iter().enumerate().filter(|&(rank, _)| rank > 0 || symbols.len() == 1 && *corner != symbols[0])
        {
            let first = times(&grids[0], symbol);
            let is_fixed = grids.iter().all(|grid| times(grid, symbol) == first)
                && (symbols.len() > 2 || rank == 0 || symbol < LEAST_NUMBER);
            texts.push(match first {
                1 if is_fixed => format!("one {}", spelt(symbol)),
                2 if is_fixed && grids.len() > 1 => format!("2 of {}", spelt(symbol)),
                _ if symbols.len() > 2 => format!("some {}", spelt(symbol)),
                _ => continue,
            });
        }
        let name = |side: &Expr| match side {
            Expr::Field(field) => Some(self.fields[*field].name.clone()),
            Expr::Value(value) => Some(value.to_string()),
            Expr::Operation(..) => None,
        };
        let is_common = |value: i64| symbols.contains(&value);
        if is_common(*corner) && parts.iter().all(|part| part.rows.len() >= 3) {
            texts.push(format!("border is {}", spelt(*corner)));
        }
        let mut cells = vec![(String::from("1, 1"), *corner)];
        cells.extend(grids[0].last().and_then(|&last| Some((format!("{}, {}", name(rows)?, name(columns)?), last))));
        // Where a symbol marks the start, the corners are nothing special, unless it stands in one.
        let marks: Vec<_> = symbols.iter().filter(|&&it| texts.contains(&format!("one {}", spelt(it)))).collect();
        cells.retain(|(_, value)| is_common(*value) && (marks.is_empty() || marks.contains(&value)));
        let is_matrix = texts.contains(&"symmetric".into())
            && parts.iter().all(|part| grid_rules::holds(&Rule::Symmetric, &part.rows, &[]));
        if !is_matrix {
            texts.extend(cells.iter().map(|(place, value)| format!("cell {place} is {}", spelt(*value))));
        }
    }
}
