//! Turns a shape's text into a [`Shape`].

use std::ops::Range;

use super::expr::{COMPARISONS, Comparison, Expr};
use super::tokens::{Parsed, ShapeError, Tokens, Wanted, is_name, quoted};
use super::{ANSWER, Assumption, AssumptionKind, FIRST_WORD, Field, Item, Rule, Shape, Spelling, Strength, number_of};

const MOST_DEPTH: usize = 8;
/// From the loosest to the tightest.
const OPERATORS: [&str; 3] = ["+-", "*/", "^"];
const GRAPH_RULES: [(&str, AssumptionKind, Rule); 6] = [
    ("no loops", AssumptionKind::NoLoops, Rule::NoLoops),
    ("no repeats", AssumptionKind::NoRepeats, Rule::NoRepeats),
    ("no cycles", AssumptionKind::NoCycles, Rule::NoCycles),
    ("connected", AssumptionKind::Connected, Rule::Connected),
    ("strongly connected", AssumptionKind::StronglyConnected, Rule::StronglyConnected),
    ("forest", AssumptionKind::Forest, Rule::Forest),
];

impl Shape {
    /// # Errors
    /// At the first place where the text is not in the language.
    pub fn parse(text: &str) -> Result<Self, ShapeError> {
        let answer = Field { name: "answer".into(), ..Field::default() };
        let mut shape = Self { text: text.into(), fields: vec![answer], ..Self::default() };
        let mut lines = Vec::new();
        for (index, line) in text.lines().enumerate() {
            lines.push(Tokens::new(index + 1, line)?);
        }
        lines.retain(|line| !line.peek().is_empty());
        lines.reverse();
        shape.is_call = lines.pop_if(|line| line.peek() == "arguments" && line.ahead(1).is_empty()).is_some();
        shape.top = shape.block(&mut lines, 0, 0)?;
        if shape.top.is_empty() {
            return Err(Tokens::new(1, "")?.error(Wanted::InputLine));
        }
        Ok(shape)
    }

    /// Takes lines off the end of `lines` while they are indented so far.
    fn block(&mut self, lines: &mut Vec<Tokens>, indent: usize, depth: usize) -> Parsed<Vec<usize>> {
        let mut block = Vec::new();
        while let Some(mut line) = lines.pop_if(|line| line.indent() >= indent) {
            let line = &mut line;
            if let Some(strength) = Strength::ALL.into_iter().find(|strength| line.eat(strength.keyword())) {
                let is_table = |&item: &usize| {
                    let Item { count, forms, .. } = &self.items[item];
                    forms
                        .iter()
                        .any(|form| count.is_some() || self.fields[form.clone()].iter().any(|it| it.count.is_some()))
                };
                let table = block.iter().copied().rfind(is_table);
                let assumption = self.assumption(line, strength, table)?;
                self.assumptions.push(assumption);
            } else {
                block.push(self.items.len());
                self.item(line, lines, depth)?;
            }
            if !line.peek().is_empty() {
                return Err(line.error(Wanted::LineEnd));
            }
        }
        Ok(block)
    }

    fn item(&mut self, line: &mut Tokens, lines: &mut Vec<Tokens>, depth: usize) -> Parsed<()> {
        let mut item = Item { line: line.line(), ..Item::default() };
        let has_cases = line.has("until") || line.has("times");
        if line.eat("until") {
            if !line.eat("the end") {
                let ending = line.take_rest();
                item.ending = quoted(ending).unwrap_or(ending).into();
            }
        } else if has_cases || line.has("lines") {
            item.count = Some(self.expr(line, 0)?);
            if !line.eat("times") {
                line.expect("lines", Wanted::LineEnd)?;
                line.expect("of", Wanted::Of)?;
            }
        }
        if line.eat("blank") {
            item.forms.push(0..0);
        }
        while !has_cases && (item.forms.is_empty() || line.eat("or")) {
            item.forms.push(self.form(line)?);
        }
        let written = |form: &Range<usize>| self.fields[form.clone()].iter().filter(|field| !field.is_hidden).count();
        if self.is_call && (has_cases || (item.count.is_none() && item.forms.iter().any(|form| written(form) > 1))) {
            return Err(line.error_at(0, Wanted::OneArgument));
        }
        let index = self.items.len();
        self.items.push(item);
        if has_cases {
            let first_field = self.fields.len();
            if depth < MOST_DEPTH {
                self.items[index].block = self.block(lines, line.indent() + 1, depth + 1)?;
            }
            if self.fields.len() == first_field {
                return Err(line.error(Wanted::IndentedLines));
            }
        }
        Ok(())
    }

    fn form(&mut self, line: &mut Tokens) -> Parsed<Range<usize>> {
        let first = self.fields.len();
        while self.fields.len() == first || line.eat(",") {
            let mut field = Field { is_hidden: line.eat("let"), ..Field::default() };
            if is_name(line.peek()) && (field.is_hidden || line.ahead(1) == "in" || self.named(line.peek()).is_none()) {
                field.name = line.take().into();
                if line.peek() != "in" && !field.is_hidden && !matches!(line.peek(), "" | "," | ":" | "=") {
                    return Err(line.error_at(line.next - 1, Wanted::KnownName));
                }
            } else {
                let value = self.value(line)?;
                let nouns =
                    [("numbers", Spelling::Numbers), ("words", Spelling::Words), ("characters", Spelling::Characters)];
                if let Some((_, spelling)) = nouns.into_iter().find(|(noun, _)| line.eat(noun)) {
                    field.spelling = spelling;
                    field.count = Some(value);
                } else {
                    field.ranges.push((value.clone(), value));
                }
            }
            if field.ranges.is_empty() {
                line.expect("in", Wanted::In)?;
                field.ranges = self.ranges(line, field.spelling)?;
            }
            self.fields.push(field);
        }
        Ok(first..self.fields.len())
    }

    fn ranges(&mut self, line: &mut Tokens, spelling: Spelling) -> Parsed<Vec<(Expr, Expr)>> {
        let mut ranges = Vec::new();
        while ranges.is_empty() || line.eat("|") {
            match quoted(line.peek()).filter(|_| spelling == Spelling::Characters) {
                Some(characters) if !characters.is_empty() => {
                    line.take();
                    for character in characters.matches(|_| true) {
                        let value = Expr::Value(self.intern(character));
                        ranges.push((value.clone(), value));
                    }
                }
                _ => ranges.push(self.range(line)?),
            }
        }
        Ok(ranges)
    }

    fn range(&mut self, line: &mut Tokens) -> Parsed<(Expr, Expr)> {
        let is_word = quoted(line.peek()).is_some();
        let least = self.value(line)?;
        if is_word || !line.eat("..") {
            return Ok((least.clone(), least));
        }
        let start = line.next;
        let most = self.expr(line, 0)?;
        if least.last_field().or(most.last_field()).is_none() && least.of(&[]) > most.of(&[]) {
            return Err(line.error_at(start, Wanted::RisingRange));
        }
        Ok((least, most))
    }

    fn intern(&mut self, word: &str) -> i64 {
        self.value_of(word).unwrap_or_else(|| {
            self.words.push(word.into());
            FIRST_WORD + number_of(self.words.len() - 1)
        })
    }

    /// A word in quotes, or an expression.
    fn value(&mut self, line: &mut Tokens) -> Parsed<Expr> {
        match quoted(line.peek()) {
            Some(word) if !word.is_empty() => {
                line.take();
                Ok(Expr::Value(self.intern(word)))
            }
            _ => self.expr(line, 0),
        }
    }

    fn named(&self, name: &str) -> Option<usize> {
        self.fields.iter().rposition(|field| field.name == name)
    }

    fn expr(&self, line: &mut Tokens, level: usize) -> Parsed<Expr> {
        let operation = |sign, left, right| Expr::Operation(sign, Box::new((left, right)));
        if let Some(signs) = OPERATORS.get(level) {
            let mut expr = self.expr(line, level + 1)?;
            while let Some(sign) = line.peek().chars().next().filter(|&sign| signs.contains(sign)) {
                line.take();
                expr = operation(sign, expr, self.expr(line, level + 1)?);
            }
            return Ok(expr);
        }
        if line.eat("-") {
            return Ok(operation('-', Expr::Value(0), self.expr(line, level - 1)?));
        }
        if line.eat("(") {
            let expr = self.expr(line, 0)?;
            line.expect(")", Wanted::ClosingBracket)?;
            return Ok(expr);
        }
        let expr = if is_name(line.peek()) {
            Expr::Field(self.named(line.peek()).ok_or_else(|| line.error(Wanted::KnownName))?)
        } else {
            Expr::Value(line.peek().parse().map_err(|_| line.error(Wanted::Number))?)
        };
        line.take();
        Ok(expr)
    }

    /// `table` is the nearest list or table above it.
    fn assumption(&mut self, line: &mut Tokens, strength: Strength, table: Option<usize>) -> Parsed<Assumption> {
        let mut subjects = Vec::new();
        let mut detail = String::new();
        let (kind, rule) = if COMPARISONS.iter().any(|(sign, _)| line.has(sign)) {
            self.condition(line, &mut subjects)?
        } else {
            let table = table.ok_or_else(|| line.error(Wanted::ListAbove))?;
            self.table_rule(line, table, &mut subjects, &mut detail)?
        };
        let text = line.since(1).into();
        Ok(Assumption { line: line.line(), strength, text, kind, subjects, detail, item: table.unwrap_or(0), rule })
    }

    fn condition(&self, line: &mut Tokens, opposites: &mut Vec<String>) -> Parsed<(AssumptionKind, Rule)> {
        let mut comparisons = Vec::new();
        let mut last_field = None;
        while comparisons.is_empty() || line.eat("or") {
            let start = line.next;
            let left = self.expr(line, 0)?;
            let left_text = line.since(start);
            let signs = COMPARISONS.into_iter().find(|(sign, _)| line.eat(sign));
            let (sign, opposite) = signs.ok_or_else(|| line.error(Wanted::Comparison))?;
            let start = line.next;
            let right = self.expr(line, 0)?;
            opposites.push(format!("{left_text} {opposite} {}", line.since(start)));
            last_field = last_field.max(left.last_field()).max(right.last_field());
            comparisons.push(Comparison { left, sign, right });
        }
        let field = last_field.ok_or_else(|| line.error_at(1, Wanted::KnownName))?;
        let is_on_answer = comparisons.iter().any(|it| it.left.mentions(ANSWER) || it.right.mentions(ANSWER));
        match (is_on_answer, field) {
            (false, _) => Ok((AssumptionKind::Condition, Rule::Condition(field, comparisons))),
            (true, ANSWER) => Ok((AssumptionKind::Answer, Rule::Condition(field, comparisons))),
            // The answer is known only after the whole input, when the other names have no one value.
            (true, _) => Err(line.error_at(line.next - 1, Wanted::Assumption)),
        }
    }

    fn table_rule(
        &mut self,
        line: &mut Tokens,
        table: usize,
        subjects: &mut Vec<String>,
        detail: &mut String,
    ) -> Parsed<(AssumptionKind, Rule)> {
        let mut graph_rule = GRAPH_RULES.into_iter().find(|(words, ..)| line.eat(words)).map(|it| (it.1, it.2));
        if graph_rule.is_none() && line.eat("reachable") {
            line.expect("from", Wanted::From)?;
            graph_rule = Some((AssumptionKind::Reachable, Rule::Reachable(self.expr(line, 0)?)));
            subjects.push(line.since(3).into());
        }
        if let Some(rule) = graph_rule {
            return self.edge_fields(table).map(|_| rule).ok_or_else(|| line.error_at(1, Wanted::EdgesAbove));
        }
        if line.eat("rising") {
            return Ok((AssumptionKind::Rising, Rule::Rising));
        }
        if line.eat("distinct") {
            let mut fields = Vec::new();
            while !line.peek().is_empty() {
                let is_in_table = |field: &usize| self.items[table].forms.iter().any(|form| form.contains(field));
                fields.push(self.named(line.peek()).filter(is_in_table).ok_or_else(|| line.error(Wanted::KnownName))?);
                subjects.push(line.take().into());
            }
            return Ok((AssumptionKind::Distinct, Rule::Distinct(fields)));
        }
        let word = line.peek();
        let is_about_places = ["symmetric", "border", "diagonal", "cell"].contains(&word);
        if !is_about_places && !["one", "some"].contains(&word) && !line.has("of") {
            return Err(line.error(Wanted::Assumption));
        }
        let list = self.list_field(table).filter(|_| !is_about_places || self.items[table].count.is_some());
        let list = list.ok_or_else(|| line.error(Wanted::GridAbove))?;
        let one = || Expr::Value(1);
        if line.eat("symmetric") {
            return Ok((AssumptionKind::Symmetric, Rule::Symmetric));
        }
        // The least and the most times, or else a row and a column.
        let (first, second) = if line.eat("one") {
            *detail = "1".into();
            (one(), one())
        } else if line.eat("some") || line.eat("border") || line.eat("diagonal") {
            (one(), Expr::Value(i64::MAX))
        } else if line.eat("cell") {
            let row = self.expr(line, 0)?;
            line.expect(",", Wanted::LineEnd)?;
            let column = self.expr(line, 0)?;
            *detail = line.since(2).into();
            (row, column)
        } else {
            let times = self.range(line)?;
            *detail = line.since(1).into();
            line.expect("of", Wanted::Of)?;
            times
        };
        if is_about_places {
            line.expect("is", Wanted::Is)?;
        }
        let start = line.next;
        let symbol = self.value(line)?;
        let value = symbol.of(&[]);
        let list = &self.fields[list];
        if symbol.last_field().is_some() || (list.bound().is_none() && !list.allows(value, &[])) {
            return Err(line.error_at(start, Wanted::Symbol));
        }
        subjects.push(line.since(start).into());
        Ok(match word {
            "border" => (AssumptionKind::Border, Rule::Border(value)),
            "diagonal" => (AssumptionKind::Diagonal, Rule::Diagonal(value)),
            "cell" => (AssumptionKind::Cell, Rule::Cell(first, second, value)),
            _ => (AssumptionKind::Count, Rule::Count(value, first, second)),
        })
    }
}
