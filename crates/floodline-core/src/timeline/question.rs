//! Pauses a run where a learner can predict what comes next.

use serde::Serialize;

use super::Timeline;
use crate::grid::{Cell, Count, Node, Number};
use crate::trace::{Event, Label, Moved, Relaxed, Returned};

/// Something to predict from the scene at one position, which a later one reveals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Question {
    /// Where the run pauses.
    pub position: u64,
    /// The step that gives the answer and its reason.
    pub reveal: u64,
    /// What is asked, and the answer.
    pub ask: Ask,
}

/// A question with its answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Ask {
    /// Which cell leaves the heap or queue next? Any of the tied `answers` is right.
    NextCell { answers: Vec<Cell> },
    /// What will `cell` hold once the number of `from` has reached it?
    Value { from: Cell, cell: Cell, answer: Label },
    /// Will joining `a` and `b` merge two sets?
    Merge { a: Node, b: Node, answer: bool },
    /// Will `guess` work?
    Guess { guess: Number, answer: bool },
    /// How many islands will be counted at this water `level`, or after this turn?
    Islands { level: Number, answer: u32 },
}

impl Timeline {
    /// Moves the cursor to the next question at least `gap` steps on, or to the end if there is none.
    /// A binary search's guesses are asked about however soon they come.
    pub fn next_question(&mut self, gap: u64) -> Option<Question> {
        let earliest = self.cursor.taken().saturating_add(gap);
        loop {
            let event = self.cursor.next()?.event;
            let at = self.cursor.taken();
            let is_due = at > earliest || matches!(event, Event::Probe { .. });
            if is_due && let Some(question) = self.question_about(event, at) {
                self.seek(question.position);
                return Some(question);
            }
        }
    }

    fn question_about(&mut self, event: Event, at: u64) -> Option<Question> {
        let before = |ask| Some(Question { position: at - 1, reveal: at, ask });
        // Nobody can be asked for a count that is shown rounded.
        let value = |from, cell, answer| match answer {
            Label::Count(Count::Magnitude(_)) => None,
            _ => before(Ask::Value { from, cell, answer }),
        };
        match event {
            Event::Pop { .. } | Event::Dequeue { .. } | Event::Take { .. } | Event::Expand { .. }
                if self.has_frontier() =>
            {
                self.seek(at - 1);
                let answers = self.cursor.due();
                // A scan, or a source that has waited for its turn, takes a cell from no queue.
                if answers.is_empty() {
                    self.seek(at);
                    return None;
                }
                before(Ask::NextCell { answers })
            }
            Event::Relax { from, to, outcome: Relaxed::Improved | Relaxed::Kept, .. }
            | Event::Pass { from, to, .. } => value(from, to, self.cursor.scene().label(to)?),
            // With layers, a cell may show the number that it has in another.
            Event::Move { from, to, carried, value: offer, outcome: Moved::Reached, .. } => {
                let shows = |cell, number| self.cursor.scene().label(cell) == Some(Label::whole(number));
                value(from, to, (shows(from, carried) && shows(to, offer)).then(|| Label::whole(offer))?)
            }
            Event::Water { .. } | Event::Land { .. } => self.settled_by(at, &|event| match event {
                Event::Tally { level, islands, .. } => Some(Ask::Islands { level, answer: islands }),
                _ => None,
            }),
            Event::Return {
                cell, to: Some(caller), total, reason: Returned::Counted | Returned::Remembered, ..
            } => value(cell, caller, Label::Count(total)),
            Event::Union { root: Node::Cell(root), child: Node::Cell(child), root_size, child_size } => {
                value(child, root, Label::whole(root_size + child_size))
            }
            Event::Link { a, b, .. } => self.settled_by(at, &|event| match event {
                Event::Union { .. } => Some(Ask::Merge { a, b, answer: true }),
                Event::SameSet { .. } => Some(Ask::Merge { a, b, answer: false }),
                _ => None,
            }),
            Event::Probe { guess, .. } => self.settled_by(at, &|event| match event {
                Event::Verdict { works, .. } => Some(Ask::Guess { guess, answer: works }),
                _ => None,
            }),
            _ => None,
        }
    }

    /// Whether anything else was waiting: a choice of one is no question.
    fn has_frontier(&self) -> bool {
        let mut found = false;
        self.cursor.scene().each_frontier_cell(|_| found = true);
        found
    }

    /// Runs on to the step from which `answer` can make a question to ask at `position`.
    fn settled_by(&mut self, position: u64, answer: &dyn Fn(Event) -> Option<Ask>) -> Option<Question> {
        let ask = self.cursor.find_map(|step| answer(step.event))?;
        Some(Question { position, reveal: self.cursor.taken(), ask })
    }
}
