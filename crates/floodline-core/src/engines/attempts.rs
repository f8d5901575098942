//! Tries every choice of walls to break, with a fresh BFS for each. It is right, and takes a BFS for each wall when one
//! may be broken.
//!
//! Opening a wall never makes a route longer, so only choices of as many walls as are allowed need trying.

use std::sync::Arc;

use super::fewest_moves::FewestMoves;
use crate::grid::{Cell, Node, narrow};
use crate::space::GridSpace;
use crate::trace::{
    Chapters, CodeLine, Counter, Engine, EngineStep, Event, Label, Mark, Notation, Outcome, Store, Stride, Structure,
    Tallied, View, line,
};

mod label {
    use crate::trace::LineLabel;

    pub const TRY: LineLabel = LineLabel("try");
    pub const KEEP: LineLabel = LineLabel("keep");
    pub const RETURN: LineLabel = LineLabel("return");
}

#[derive(Clone, Copy)]
enum Phase {
    Try,
    Search,
    Return,
    Done,
}

#[derive(Clone)]
pub(crate) struct Attempts {
    space: GridSpace,
    /// The index of every wall.
    walls: Arc<[u32]>,
    /// The walls to open next, as rising places in `walls`.
    choice: Vec<usize>,
    attempt: u32,
    /// The shortest route of any search so far.
    best: Option<Arc<[Cell]>>,
    search: FewestMoves,
    phase: Phase,
}

impl Iterator for Attempts {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        match self.phase {
            Phase::Try => Some(self.begin()),
            Phase::Search => {
                let step = self.search.next()?;
                Some(match step.event {
                    Event::Finish { .. } => self.keep_best(),
                    _ => EngineStep { begins: step.begins.min(Stride::Cell), ..step },
                })
            }
            Phase::Return => {
                self.phase = Phase::Done;
                Some(Event::Finish { found: self.best.is_some() }.opening(label::RETURN))
            }
            Phase::Done => None,
        }
    }
}

impl Attempts {
    pub fn new(space: GridSpace) -> Self {
        let walls = space.grid.open_cells().filter(|&cell| space.must_break(cell));
        let walls: Arc<[u32]> = walls.map(|cell| narrow(space.grid.index(cell))).collect();
        let choice = (0..walls.len().min(space.layers() as usize - 1)).collect();
        let search = FewestMoves::repeatable(space.clone());
        Self { space, walls, choice, attempt: 0, best: None, search, phase: Phase::Try }
    }

    fn begin(&mut self) -> EngineStep {
        let opened: Vec<u32> = self.choice.iter().map(|&place| self.walls[place]).collect();
        let walls = narrow(opened.len());
        let wall = opened.last().map(|&index| self.space.grid.cell(index as usize));
        self.search.restart(opened);
        self.attempt += 1;
        self.phase = Phase::Search;
        Event::Try { attempt: self.attempt, walls, wall }.opening(label::TRY).chapter_if(true)
    }

    #[cold]
    fn keep_best(&mut self) -> EngineStep {
        let moves = self.search.answer();
        if moves.is_some_and(|moves| self.fewest().is_none_or(|fewest| moves < fewest)) {
            self.best = Some(self.search.route().into());
        }
        self.phase = if self.choose_next() { Phase::Try } else { Phase::Return };
        Event::Tried { attempt: self.attempt, moves, best: self.fewest() }.opening(label::KEEP)
    }

    /// Moves on to the next choice in dictionary order, if there is one.
    fn choose_next(&mut self) -> bool {
        let spare = self.walls.len() - self.choice.len();
        let Some(moved) = (0..self.choice.len()).rfind(|&nth| self.choice[nth] < nth + spare) else { return false };
        let first = self.choice[moved] + 1;
        self.choice[moved..].iter_mut().zip(first..).for_each(|(place, next)| *place = next);
        true
    }

    fn fewest(&self) -> Option<u32> {
        self.best.as_ref().map(|route| narrow(route.len() - 1))
    }

    /// The search that is shown. At the end there is none, as the last need not be the best.
    fn shown(&self) -> Option<&FewestMoves> {
        (!matches!(self.phase, Phase::Done)).then_some(&self.search)
    }
}

impl Engine for Attempts {
    fn outcome(&self) -> Outcome {
        Outcome::Value(self.fewest().map(i64::from))
    }

    fn code(&self) -> Vec<CodeLine> {
        let mut code = vec![
            line("best = ∞"),
            line("for opened in choices(walls, k):").labelled(label::TRY).faulty_if(true),
            line("  best = min(best, bfs(opened))").labelled(label::KEEP),
            line("return best").labelled(label::RETURN),
            line("def bfs(opened):"),
        ];
        code.extend(self.search.code().into_iter().map(CodeLine::indented));
        code
    }

    fn notation(&self) -> Notation {
        Notation { chapters: Chapters::Searches, ..self.search.notation() }
    }

    fn counters(&self) -> &'static [Counter] {
        &[Counter::Rounds, Counter::Pops, Counter::Looks]
    }

    fn bytes(&self) -> usize {
        self.search.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        self.search.stores()
    }

    fn due(&self) -> Vec<Cell> {
        self.search.due()
    }

    fn gauge(&self) -> Option<i64> {
        self.search.gauge()
    }
}

impl View for Attempts {
    fn mark(&self, cell: Cell) -> Mark {
        self.shown().map_or_else(Mark::default, |search| search.mark(cell))
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.shown()?.label(cell)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.shown().map_or_else(Vec::new, |search| search.parents(cell))
    }

    fn level(&self) -> Option<i64> {
        self.shown()?.level()
    }

    fn each_frontier_cell(&self, visit: &mut dyn FnMut(Cell)) {
        if let Some(search) = self.shown() {
            search.each_frontier_cell(visit);
        }
    }

    fn structures(&self, pointed: Option<Cell>) -> Vec<Structure> {
        let empty = || vec![Structure::Queue { len: 0, entries: Vec::new() }];
        let mut structures = self.shown().map_or_else(empty, |search| search.structures(pointed));
        structures.push(Structure::Total { of: Tallied::FewestMoves, value: self.fewest().map(Label::whole) });
        structures
    }

    fn route(&self) -> Vec<Cell> {
        self.shown().map_or_else(|| self.best.as_deref().unwrap_or_default().to_vec(), View::route)
    }
}
