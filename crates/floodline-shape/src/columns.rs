//! An input as a column of values for each field, for a caller that knows what the fields mean.

use super::expr::Expr;
use super::input::{Cell, Input, Part};
use super::{Field, Item, Rule, Shape, count_of, number_of};

/// One case: each field's values in the order of the input, by the field's place in the shape.
pub type Columns = Vec<Vec<i64>>;

/// How the cases of one input follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// There is just one.
    One,
    /// Their number comes first.
    Counted,
    /// A line of its own comes last.
    Ended,
}

impl Shape {
    /// All of them, in the order of the text.
    #[must_use]
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    fn block_of_cases(&self) -> Option<usize> {
        self.top.iter().copied().find(|&item| !self.items[item].block.is_empty())
    }

    /// How its cases follow each other.
    #[must_use]
    pub fn series(&self) -> Series {
        match self.block_of_cases() {
            None => Series::One,
            Some(item) if self.items[item].count.is_some() => Series::Counted,
            Some(_) => Series::Ended,
        }
    }

    fn case(&self) -> &[usize] {
        self.block_of_cases().map_or(&self.top, |item| &self.items[item].block)
    }

    /// The items of one case that stand for some of its text.
    pub fn written_items(&self) -> impl Iterator<Item = &Item> {
        self.case().iter().filter(|&&item| !self.is_unwritten(item)).map(|&item| &self.items[item])
    }

    /// The number that ends an assumption such as `rows*cols <= 10^5`, given all that comes before it.
    #[must_use]
    pub fn bound_after(&self, beginning: &str) -> Option<i64> {
        self.in_force().find_map(|(_, assumption)| match &assumption.rule {
            Rule::Condition(_, comparisons) if assumption.text.starts_with(beginning) => {
                Some(comparisons[0].right.of(&[]))
            }
            _ => None,
        })
    }

    /// The input that has these cases. A number that is left out is that of the lines or values which it counts, or
    /// else the least that it may be.
    #[must_use]
    pub fn assemble(&self, cases: &[Columns]) -> Input {
        let mut blocks: Vec<_> = cases.iter().map(|columns| self.assemble_case(columns)).collect();
        let Some(block) = self.block_of_cases() else { return Input(blocks.pop().unwrap_or_default()) };
        let count = |&item: &usize| {
            let cell = Cell { field: self.items[item].fields().start, value: number_of(cases.len()) };
            Part { item, rows: vec![vec![cell]], ..Part::default() }
        };
        let mut parts: Vec<_> = self.top.iter().filter(|&&item| item != block).map(count).collect();
        parts.push(Part { item: block, cases: blocks, ..Part::default() });
        Input(parts)
    }

    fn assemble_case(&self, columns: &Columns) -> Vec<Part> {
        let mut known: Vec<_> = columns.iter().map(|column| column.first().copied()).collect();
        for item in self.case().iter().map(|&item| &self.items[item]) {
            let first = item.fields().start;
            if let Some(&Expr::Field(size)) = item.count.as_ref().xor(self.fields[first].count.as_ref()) {
                known[size].get_or_insert(number_of(columns[first].len()));
            }
        }
        let mut values = Vec::new();
        for (field, known) in self.fields.iter().zip(known) {
            values.push(known.or_else(|| Some(field.ranges.first()?.0.of(&values))).unwrap_or(0));
        }
        let part = |&index: &usize| {
            let item = &self.items[index];
            let width = |field: usize| self.fields[field].count.as_ref().map_or(1, |it| count_of(it.of(&values)));
            let widths: Vec<_> = item.fields().map(width).collect();
            let lines = item.count.as_ref().map_or(1, |_| columns[item.fields().start].len() / widths[0].max(1));
            let row = |line: usize| {
                let mut row = Vec::with_capacity(widths.iter().sum());
                for (field, &width) in item.fields().zip(&widths) {
                    let given = columns[field].get(line * width..(line + 1) * width);
                    row.extend(given.unwrap_or(&values[field..=field]).iter().map(|&value| Cell { field, value }));
                }
                row
            };
            Part { item: index, rows: (0..lines).map(row).collect(), ..Part::default() }
        };
        self.case().iter().map(part).collect()
    }

    /// The first case of an input.
    #[must_use]
    pub fn columns(&self, input: &Input) -> Columns {
        let case = input.0.iter().find_map(|part| part.cases.first()).unwrap_or(&input.0);
        let mut columns = vec![Vec::new(); self.fields.len()];
        for cell in case.iter().flat_map(|part| &part.rows).flatten() {
            columns[cell.field].push(cell.value);
        }
        columns
    }
}
