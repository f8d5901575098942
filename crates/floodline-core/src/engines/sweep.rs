//! Union-find over cells that arrive one by one: each joins the neighbours that came before it.
//!
//! Sets can merge but never split, so a problem in which cells vanish is swept backwards.

use std::sync::Arc;

use super::union_find::{self, UnionFind};
use crate::grid::{Cell, Direction, Grid, Node, Side, narrow};
use crate::space::{Ends, GridSpace, Reach, Space};
use crate::trace::{
    Chapters, CodeLine, Counter, Engine, EngineStep, Event, Ground, Label, Mark, Notation, Outcome, Store, Structure,
    View, line,
};

/// Which cells arrive, what they join, and what the level at the end means.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// Whether a cell with this value ever arrives. Those that do come cheapest first.
    pub takes: fn(&Grid, i32) -> bool,
    /// That order in pseudocode.
    pub order_code: &'static str,
    pub joins: Joins,
    pub sets: union_find::Variant,
    /// What a cell is made of once it has arrived.
    pub ground: Ground,
    /// The outcome, from the level at which the ends were joined.
    pub conclude: fn(&Grid, Option<i64>) -> Option<i64>,
    pub conclusion_code: &'static str,
    /// What is returned if the ends are never joined.
    pub unjoined_code: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joins {
    Straight,
    WithDiagonals,
    /// Slip: diagonals were called for.
    ForgetsDiagonals,
}

impl Plan {
    pub const fn new(order_code: &'static str, conclusion_code: &'static str) -> Self {
        let joins = Joins::Straight;
        let sets = union_find::Variant::Balanced;
        Self {
            takes: |_, value| value != Grid::WALL,
            order_code,
            joins,
            sets,
            ground: Ground::Land,
            conclude: |_, level| level,
            conclusion_code,
            unjoined_code: "None",
        }
    }
}

mod label {
    use crate::trace::LineLabel;

    pub const ADD: LineLabel = LineLabel("add");
    pub const JOIN: LineLabel = LineLabel("join");
    pub const RETURN: LineLabel = LineLabel("return");
    pub const NO_ROUTE: LineLabel = LineLabel("no-route");
}

#[derive(Clone, Copy)]
enum Phase {
    Add,
    /// `tried` counts through the directions and then through the sides.
    Join {
        cell: Cell,
        tried: usize,
    },
    Check,
    Done {
        found: bool,
    },
}

#[derive(Clone)]
pub(crate) struct Sweep {
    space: GridSpace,
    plan: Plan,
    order: Arc<[u32]>,
    added: usize,
    /// How many cells are to arrive before it finishes.
    wanted: usize,
    /// The cost of the latest cell, and at first just short of any.
    level: i64,
    sets: UnionFind<GridSpace>,
    phase: Phase,
}

impl Iterator for Sweep {
    type Item = EngineStep;

    #[inline(always)]
    fn next(&mut self) -> Option<EngineStep> {
        if let Some(step) = self.sets.next() {
            return Some(step);
        }
        loop {
            match self.phase {
                Phase::Add if self.added < self.wanted => return Some(self.add()),
                Phase::Add => return Some(self.finish(false)),
                Phase::Join { cell, tried } => match self.next_partner(cell, tried) {
                    Some((partner, tried)) => return Some(self.join(cell, partner, tried)),
                    None => self.phase = Phase::Check,
                },
                Phase::Check if !self.counts_sets() && self.sets.ends_are_joined() => return Some(self.finish(true)),
                Phase::Check => self.phase = Phase::Add,
                Phase::Done { .. } => return None,
            }
        }
    }
}

impl Sweep {
    pub fn new(space: GridSpace, plan: Plan) -> Self {
        let order: Arc<[u32]> = space.cheapest_first(|value| (plan.takes)(&space.grid, value)).into();
        let level = order.first().map_or(0, |&first| space.entry(space.grid.cell(first as usize)) - 1);
        let sets = UnionFind::new(space.clone(), plan.sets);
        let plan = if space.has_diagonals() { Plan { joins: Joins::WithDiagonals, ..plan } } else { plan };
        Self { space, plan, wanted: order.len(), order, added: 0, level, sets, phase: Phase::Add }
    }

    /// Goes on until so many cells have arrived in all, and finishes there.
    pub fn resume(&mut self, wanted: u32) {
        self.wanted = wanted as usize;
        self.phase = Phase::Add;
    }

    pub fn sets(&self) -> u32 {
        self.sets.forest.sets
    }

    /// The pseudocode of one cell's arrival.
    pub fn arrival_code(&self) -> [CodeLine; 5] {
        let sides = if self.space.rule.sides().is_empty() { "" } else { " + sides(u)" };
        let around = match self.plan.joins {
            Joins::Straight => "neighbours",
            Joins::WithDiagonals => "neighbours8",
            Joins::ForgetsDiagonals => "neighbours4",
        };
        [
            line("parent[u] = u").labelled(label::ADD),
            line("size[u] = 1"),
            line(format!("for v in {around}(u){sides}:")).faulty_if(self.plan.joins == Joins::ForgetsDiagonals),
            line("  if v in parent:"),
            line("    union(u, v)").labelled(label::JOIN),
        ]
    }

    /// The pseudocode of `union` and `find`.
    pub fn sets_code(&self) -> Vec<CodeLine> {
        self.sets.code(false)
    }

    fn add(&mut self) -> EngineStep {
        let id = self.order[self.added];
        let cell = self.space.grid.cell(id as usize);
        let before = std::mem::replace(&mut self.level, self.space.entry(cell));
        // Where nothing rises, a chapter is a row.
        let is_chapter = before != self.level
            || self.counts_sets() && self.space.grid.cell(self.order[self.added - 1] as usize).row != cell.row;
        self.sets.add(id);
        self.added += 1;
        self.phase = Phase::Join { cell, tried: 0 };
        Event::Add { cell, level: self.space.number(self.level) }.opening(label::ADD).chapter_if(is_chapter)
    }

    /// The next node that `cell` touches, and how many places have been tried with it.
    #[inline(always)]
    fn next_partner(&self, cell: Cell, tried: usize) -> Option<(u32, usize)> {
        let grid = &self.space.grid;
        let directions = self.directions();
        let sides = self.space.rule.sides();
        (tried..directions.len() + sides.len()).find_map(|place| {
            let partner = match place.checked_sub(directions.len()) {
                None => self.sets.id(grid.beside(cell, directions[place])?),
                Some(side) => self.space.touches(cell, sides[side]).then(|| narrow(grid.len() + side))?,
            };
            self.sets.forest.has(partner).then_some((partner, place + 1))
        })
    }

    fn join(&mut self, cell: Cell, partner: u32, tried: usize) -> EngineStep {
        self.sets.begin_union(self.sets.id(cell), partner);
        self.phase = Phase::Join { cell, tried };
        Event::Link { a: Node::Cell(cell), b: self.sets.node(partner), weight: None }.at(label::JOIN)
    }

    fn finish(&mut self, found: bool) -> EngineStep {
        self.phase = Phase::Done { found };
        Event::Finish { found }.opening(if found || self.counts_sets() { label::RETURN } else { label::NO_ROUTE })
    }

    fn directions(&self) -> &'static [Direction] {
        if self.plan.joins == Joins::WithDiagonals { &Direction::WITH_DIAGONALS } else { &Direction::STRAIGHT }
    }

    fn counts_sets(&self) -> bool {
        self.space.rule.ends == Ends::Nowhere
    }

    fn is_joined(&self) -> bool {
        matches!(self.phase, Phase::Done { found: true })
    }

    /// A way from end to end through the cells that have arrived, once there is one and if it is `wanted`.
    fn path(&self, wanted: bool) -> Vec<Cell> {
        if !(wanted && self.is_joined()) {
            return Vec::new();
        }
        Reach::new(&self.space, self.directions(), &|_, to| self.sets.forest.has(self.sets.id(to))).route()
    }
}

impl Engine for Sweep {
    fn outcome(&self) -> Outcome {
        Outcome::Value(if self.counts_sets() {
            Some(self.sets.forest.sets.into())
        } else {
            (self.plan.conclude)(&self.space.grid, self.is_joined().then(|| self.space.flip(self.level)))
        })
    }

    fn code(&self) -> Vec<CodeLine> {
        let Plan { order_code, conclusion_code, unjoined_code, .. } = self.plan;
        let (a, b) = match self.space.rule.ends {
            Ends::TopToBottom => ("top", "bottom"),
            Ends::LeftToRight => ("left", "right"),
            _ => ("S", "G"),
        };
        let mut code = vec![line(format!("for u in {order_code}:"))];
        code.extend(self.arrival_code().map(CodeLine::indented));
        if self.counts_sets() {
            code.push(line(format!("return {conclusion_code}")).labelled(label::RETURN));
        } else {
            code.push(line(format!("  if find({a}) == find({b}):")));
            code.push(line(format!("    return {conclusion_code}")).labelled(label::RETURN));
            code.push(line(format!("return {unjoined_code}")).labelled(label::NO_ROUTE));
        }
        code.extend(self.sets_code());
        code
    }

    fn notation(&self) -> Notation {
        Notation {
            chapters: if self.counts_sets() { Chapters::Rows } else { Chapters::Levels },
            sets: Some(self.plan.ground),
            ..self.sets.notation()
        }
    }

    fn counters(&self) -> &'static [Counter] {
        union_find::COUNTERS
    }

    fn bytes(&self) -> usize {
        self.sets.bytes()
    }

    fn stores(&mut self) -> Vec<&mut dyn Store> {
        self.sets.stores()
    }

    fn gauge(&self) -> Option<i64> {
        if self.counts_sets() { Some(self.sets.forest.sets.into()) } else { self.level() }
    }
}

impl View for Sweep {
    fn mark(&self, cell: Cell) -> Mark {
        self.sets.mark(cell)
    }

    fn label(&self, cell: Cell) -> Option<Label> {
        self.sets.label(cell)
    }

    fn parents(&self, cell: Cell) -> Vec<Node> {
        self.sets.parents(cell)
    }

    fn level(&self) -> Option<i64> {
        (!self.counts_sets()).then(|| self.space.flip(self.level))
    }

    fn sides(&self) -> Vec<(Side, Option<u32>)> {
        self.sets.sides()
    }

    fn structures(&self, pointed: Option<Cell>) -> Vec<Structure> {
        vec![self.sets.window(pointed)]
    }

    fn route(&self) -> Vec<Cell> {
        self.path(self.space.rule.ends != Ends::LeftToRight)
    }

    fn barrier(&self) -> Vec<Cell> {
        self.path(self.space.rule.ends == Ends::LeftToRight)
    }
}
