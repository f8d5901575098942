//! Binary search on the answer: if a guess works, so does every easier one, and one BFS tells whether it does.

use std::sync::Arc;

use super::bfs::{self, Bfs};
use crate::grid::{Cell, Node, Number, Side};
use crate::space::{GridSpace, Score, Space};
use crate::trace::{
    CodeLine, Counter, Engine, EngineStep, Event, Finish, Guess, Label, Mark, Notation, Outcome, Store, Structure,
    View, line,
};

mod label {
    use crate::trace::LineLabel;

    pub const GUESS: LineLabel = LineLabel("guess");
    pub const WORKS: LineLabel = LineLabel("works");
    pub const FAILS: LineLabel = LineLabel("fails");
    pub const RETURN: LineLabel = LineLabel("return");
}

#[derive(Clone, Copy)]
enum Phase {
    Guess,
    Search(i64),
    Done,
}

#[derive(Clone)]
pub(crate) struct Bisect {
    space: GridSpace,
    variant: bfs::Variant,
    bounds: (i64, i64),
    /// The values that are still in question, both ends included.
    low: i64,
    high: i64,
    guesses: Vec<(i64, Option<bool>)>,
    /// The best guess that worked, and its route.
    answer: Option<(i64, Arc<[Cell]>)>,
    /// Made on the search's first step, so that a clone at the start of a guess holds no cells.
    search: Option<Bfs>,
    phase: Phase,
}

impl Iterator for Bisect {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        match self.phase {
            Phase::Guess if self.low <= self.high => Some(self.guess()),
            Phase::Guess => Some(self.finish()),
            Phase::Search(guess) => self.search(guess),
            Phase::Done => None,
        }
    }
}

impl Bisect {
    pub fn new(space: GridSpace, variant: bfs::Variant) -> Self {
        let bounds @ (low, high) = space.bounds();
        Self { space, variant, bounds, low, high, guesses: Vec::new(), answer: None, search: None, phase: Phase::Guess }
    }

    fn guess(&mut self) -> EngineStep {
        let guess = (self.low + self.high).div_euclid(2);
        self.guesses.push((guess, None));
        self.search = None;
        self.phase = Phase::Search(guess);
        let [guess, low, high] = [guess, self.low, self.high].map(|value| self.number(value));
        Event::Probe { guess, low, high }.opening(label::GUESS).chapter_if(true)
    }

    #[inline(always)]
    fn search(&mut self, guess: i64) -> Option<EngineStep> {
        let start = || Bfs::new(self.space.clone(), self.variant, self.space.flip(guess));
        let step = self.search.get_or_insert_with(start).next()?;
        if let Event::Finish { found } = step.event {
            return Some(self.verdict(guess, found));
        }
        Some(step)
    }

    #[cold]
    fn verdict(&mut self, guess: i64, works: bool) -> EngineStep {
        if works {
            self.answer = Some((guess, self.route().into()));
        }
        if works == self.wants_high() {
            self.low = guess + 1;
        } else {
            self.high = guess - 1;
        }
        self.guesses.pop();
        self.guesses.push((guess, Some(works)));
        self.phase = Phase::Guess;
        let [guess, low, high] = [guess, self.low, self.high].map(|value| self.number(value));
        Event::Verdict { guess, works, low, high }.opening(if works { label::WORKS } else { label::FAILS })
    }

    fn finish(&mut self) -> EngineStep {
        self.search = None;
        self.phase = Phase::Done;
        Event::Finish { found: self.answer.is_some() }.opening(label::RETURN)
    }

    fn wants_high(&self) -> bool {
        self.space.rule.score == Score::Smallest
    }

    fn number(&self, value: i64) -> Number {
        Number::new(value, self.space.grid.decimals())
    }
}

impl Engine for Bisect {
    fn outcome(&self) -> Outcome {
        Outcome::Value(self.answer.as_ref().map(|&(value, _)| value))
    }

    fn code(&self) -> Vec<CodeLine> {
        let has_decimals = self.space.grid.decimals() > 0;
        let step = if has_decimals { "step" } else { "1" };
        let up = format!("      lo = guess + {step}");
        let down = format!("      hi = guess − {step}");
        let (on_success, on_failure) = if self.wants_high() { (up, down) } else { (down, up) };
        let mut code = vec![line("def binary_search():"), line("  lo, hi = bounds()"), line("  best = None")];
        if has_decimals {
            // Guesses move by the grid's last decimal place.
            code.extend([
                line(format!("  step = {}", self.number(1).get())),
                line("  while lo ≤ hi:"),
                line("    middle = (lo + hi) / 2"),
                line("    guess = round_down(middle, step)").labelled(label::GUESS),
            ]);
        } else {
            code.extend([line("  while lo ≤ hi:"), line("    guess = (lo + hi) // 2").labelled(label::GUESS)]);
        }
        code.extend([
            line("    if works(guess):"),
            line("      best = guess"),
            line(on_success).labelled(label::WORKS),
            line("    else:"),
            line(on_failure).labelled(label::FAILS),
            line("  return best").labelled(label::RETURN),
        ]);
        code.extend(bfs::listing(&self.space, self.variant, Some("def works(guess):")));
        code
    }

    fn notation(&self) -> Notation {
        Notation { finish: Finish::RangeEmpty, ..bfs::notation(&self.space, self.variant) }
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Guesses, Counter::Pops, Counter::Looks]
    }

    fn bytes(&self) -> usize {
        self.search.as_ref().map_or(0, Engine::bytes)
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        self.search.as_mut().map_or_else(Vec::new, Engine::stores)
    }

    fn due(&self) -> Vec<Cell> {
        self.search.as_ref().map_or_else(Vec::new, Engine::due)
    }
}

impl View for Bisect {
    fn mark(&self, cell: Cell) -> Mark {
        self.search.as_ref().map_or_else(Mark::default, |search| search.mark(cell))
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.search.as_ref()?.label(cell)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.search.as_ref().map_or_else(Vec::new, |search| search.parents(cell))
    }

    fn level(&self) -> Option<i64> {
        match (self.phase, &self.answer) {
            (Phase::Done, &Some((value, _))) => Some(value),
            _ => self.guesses.last().map(|&(guess, _)| guess),
        }
    }

    fn sides(&self) -> Vec<(Side, Option<u32>)> {
        self.space.rule.sides().iter().map(|&side| (side, None)).collect()
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        if let Some(search) = &self.search {
            search.each_frontier_cell(visit);
        }
    }

    fn structures(&self, pointed: Option<Cell>) -> Vec<Structure> {
        let [first, last, low, high] =
            [self.bounds.0, self.bounds.1, self.low, self.high].map(|value| self.number(value));
        let guesses = self.guesses.iter().map(|&(value, works)| Guess { value: self.number(value), works }).collect();
        let mut structures = vec![Structure::Range { first, last, low, high, guesses }];
        match &self.search {
            Some(search) => structures.extend(search.structures(pointed)),
            None => structures.push(Structure::Queue { len: 0, entries: Vec::new() }),
        }
        structures
    }

    fn route(&self) -> Vec<Cell> {
        match (self.phase, &self.answer) {
            (Phase::Done, Some((_, route))) => route.to_vec(),
            _ => self.search.as_ref().map_or_else(Vec::new, View::route),
        }
    }
}
