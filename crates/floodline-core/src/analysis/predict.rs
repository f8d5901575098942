//! Pauses a run where a learner can predict what comes next.

use serde::Serialize;

use crate::grid::{Cell, Count, Graph, Node, Number};
use crate::timeline::Timeline;
use crate::trace::{
    Event, Followed, Label, Looked, Moved, Order, Quantity, Relaxed, Returned, Role, RoleMeaning, Scene, Structure,
};

/// The largest grid whose islands anyone is asked to count.
const MOST_COUNTED_CELLS: usize = 150;
/// The largest graph in which anyone is asked where DFS goes next, which takes following its edges by eye.
const MOST_FOLLOWED_VERTICES: u32 = 40;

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
    /// Which cell leaves the heap or queue next, or is the next that DFS calls? Any of the tied `answers` is right.
    NextCell { answers: Vec<Cell> },
    /// What will `cell` hold once the number of `from` has reached it?
    Value { from: Cell, cell: Cell, answer: Label },
    /// Will joining `a` and `b` merge two sets?
    Merge { a: Node, b: Node, answer: bool },
    /// Will `guess` work?
    Guess { guess: Number, answer: bool },
    /// How many islands will be counted at this water `level`, or after this turn?
    Islands { level: Number, answer: u32 },
    /// Will the move `from` its neighbour put `cell` in the queue?
    Joins { from: Cell, cell: Cell, answer: bool },
    /// Will the edge `from` its neighbour make DFS call `cell`?
    Calls { from: Cell, cell: Cell, answer: bool },
    /// How deep is the water on `cell`?
    Depth { cell: Cell, answer: Number },
}

impl Question {
    /// Moves the cursor to the next question at least `gap` steps on, or to the end if there is none.
    /// A binary search's guesses are asked about however soon they come.
    pub fn next(timeline: &mut Timeline, gap: u64) -> Option<Self> {
        let earliest = timeline.cursor().taken().saturating_add(gap);
        loop {
            let event = timeline.step()?.event;
            let at = timeline.cursor().taken();
            let is_due = at > earliest || matches!(event, Event::Probe { .. });
            if is_due && let Some(question) = question_about(timeline, event, at) {
                timeline.seek(question.position);
                return Some(question);
            }
        }
    }
}

fn question_about(timeline: &mut Timeline, event: Event, at: u64) -> Option<Question> {
    let before = |ask| Some(Question { position: at - 1, reveal: at, ask });
    // Nobody can be asked for a count that is shown rounded.
    let value = |from, cell, answer| match answer {
        Label::Count(Count::Magnitude(_)) => None,
        _ => before(Ask::Value { from, cell, answer }),
    };
    match event {
        // A cell may wait in several layers, so it would not name an entry of the queue.
        Event::Expand { .. } if timeline.cursor().scene().layers() > 1 => None,
        Event::Visit { .. } if is_recursive(timeline) => next_call(timeline, at),
        Event::Follow { from, to, outcome } if is_recursive(timeline) => {
            before(Ask::Calls { from, cell: to, answer: outcome == Followed::New })
        }
        Event::Follow { from, to, outcome } => {
            before(Ask::Joins { from, cell: to, answer: matches!(outcome, Followed::New | Followed::QueuedAgain) })
        }
        Event::Release { from, to, left } => before(Ask::Joins { from, cell: to, answer: left == 0 }),
        Event::Pop { .. } | Event::Dequeue { .. } | Event::Take { .. } | Event::Expand { .. } | Event::Visit { .. }
            if has_choice(timeline.cursor().scene()) =>
        {
            timeline.seek(at - 1);
            let answers = timeline.cursor().due();
            // A scan, or a source that has waited for its turn, takes a cell from no queue.
            if answers.is_empty() {
                timeline.seek(at);
                return None;
            }
            before(Ask::NextCell { answers })
        }
        // Priority flood never changes a level, and most of its moves are along the rim.
        Event::Relax { outcome: Relaxed::Kept, .. }
            if timeline.cursor().notation().roles.iter().any(|&(_, role)| role == RoleMeaning::HoldsWater) =>
        {
            None
        }
        Event::Move { from, to, breaks, held, outcome, .. } if timeline.cursor().scene().layers() > 1 => {
            if breaks || held.is_some() || layers_reached(timeline.cursor().scene(), to) > 1 {
                return before(Ask::Joins { from, cell: to, answer: outcome == Moved::Reached });
            }
            value(from, to, timeline.cursor().scene().label(to)?)
        }
        Event::Relax { from, to, outcome: Relaxed::Improved | Relaxed::Kept, .. }
        | Event::Pass { from, to, .. }
        | Event::Move { from, to, outcome: Moved::Reached | Moved::Seen, .. } => {
            value(from, to, timeline.cursor().scene().label(to)?)
        }
        Event::Look { from, to, outcome, .. }
            if shows(timeline.cursor().scene(), |it| matches!(it, Structure::Rounds { .. })) =>
        {
            before(Ask::Joins { from, cell: to, answer: outcome == Looked::Queued })
        }
        Event::Fill { cell, depth, .. } => before(Ask::Depth { cell, answer: depth }),
        // A level's islands have to be counted by eye, and all land or all water is no question.
        Event::Water { flooded, dry, .. }
            if flooded == 0 || dry == 0 || timeline.cursor().grid().len() > MOST_COUNTED_CELLS =>
        {
            None
        }
        Event::Water { .. } | Event::Land { .. } => settled_by(timeline, at, &|event| match event {
            Event::Tally { level, islands, .. } => Some(Ask::Islands { level, answer: islands }),
            _ => None,
        }),
        Event::Return { cell, to: Some(caller), total, reason: Returned::Counted | Returned::Remembered, .. } => {
            value(cell, caller, Label::Count(total))
        }
        Event::Union { .. } if timeline.cursor().notation().label != Some(Quantity::SetSize) => None,
        Event::Union { root: Node::Cell(root), child: Node::Cell(child), root_size, child_size } => {
            value(child, root, Label::whole(root_size + child_size))
        }
        Event::Link { a, b, .. } => settled_by(timeline, at, &|event| match event {
            Event::Union { .. } | Event::UnionByRank { .. } | Event::Graft { .. } => {
                Some(Ask::Merge { a, b, answer: true })
            }
            Event::Seen { is_skipped, .. } => Some(Ask::Merge { a, b, answer: !is_skipped }),
            Event::SameSet { .. } => Some(Ask::Merge { a, b, answer: false }),
            _ => None,
        }),
        Event::Probe { guess, .. } => settled_by(timeline, at, &|event| match event {
            Event::Verdict { works, .. } => Some(Ask::Guess { guess, answer: works }),
            _ => None,
        }),
        _ => None,
    }
}

fn is_recursive(timeline: &Timeline) -> bool {
    timeline.cursor().notation().order == Some(Order::Deepest)
}

/// Where DFS goes from the call that has just begun, perhaps after backing up, if it has more than one vertex left.
fn next_call(timeline: &mut Timeline, at: u64) -> Option<Question> {
    let scene = timeline.cursor().scene();
    let vertices = Some(scene.grid().cols()).filter(|&vertices| vertices <= MOST_FOLLOWED_VERTICES)?;
    (0..vertices).filter(|&vertex| scene.mark(Graph::cell(vertex)).role == Role::Untouched).nth(1)?;
    let question = settled_by(timeline, at, &|event| match event {
        Event::Visit { cell, .. } => Some(Ask::NextCell { answers: vec![cell] }),
        _ => None,
    });
    timeline.seek(at);
    question
}

/// Whether anything else was waiting: a choice of one is no question.
fn has_choice(scene: Scene<'_>) -> bool {
    let mut found = false;
    scene.each_frontier_cell(|_| found = true);
    // A sorted list is asked about only where its next few entries differ, as a whole plateau may be tied.
    found
        || shows(scene, |structure| match structure {
            Structure::Sorted { entries, .. } => entries.windows(2).any(|pair| pair[0].key != pair[1].key),
            _ => false,
        })
}

fn shows(scene: Scene<'_>, is_wanted: impl Fn(&Structure) -> bool) -> bool {
    scene.structures(None).iter().any(is_wanted)
}

fn layers_reached(scene: Scene<'_>, cell: Cell) -> usize {
    (0..scene.layers()).filter(|&layer| scene.layer(layer).label(cell).is_some()).count()
}

/// Runs on to the step from which `answer` can make a question to ask at `position`.
fn settled_by(timeline: &mut Timeline, position: u64, answer: &dyn Fn(Event) -> Option<Ask>) -> Option<Question> {
    let ask = std::iter::from_fn(|| timeline.step()).find_map(|step| answer(step.event))?;
    Some(Question { position, reveal: timeline.cursor().taken(), ask })
}
