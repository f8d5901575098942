//! Finds a move that a right search makes, and a program does not. No wrong value shows a visit that never happens.

use std::collections::BTreeMap;
use std::sync::Arc;

use floodline_core::read::Layout;
use floodline_core::{Cell, Event, Exercise, Grid, Kind, Looked, Moved, Relaxed, Run};
use serde::Serialize;

use super::graph_tables;
use crate::interpret::{Holding, Interpretation, Spot, Table};
use crate::record::{Act, Value};

/// A table follows a right search if both begin alike on so many in a hundred of the right runs.
const ALIKE_PERCENT: usize = 80;
/// A loss is unusual for it if so many in a hundred of those runs are free of it, with so many moves in all.
const LOSSLESS_PERCENT: usize = 50;
const LEAST_MOVES: usize = 8;
const MOST_SOLVER_STEPS: usize = 200_000;

/// A cell's row and column, or a vertex's number and [`i32::MIN`].
pub(crate) type Place = [i32; 2];

/// What comes of a move that is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    /// Its end is never reached.
    Unreached,
    /// Its ends are reached by separate searches.
    Apart,
    /// Its end is reached in more moves.
    Longer,
}

const LOSSES: [Loss; 3] = [Loss::Unreached, Loss::Apart, Loss::Longer];

#[derive(Clone, Copy)]
struct Arrival {
    from: Option<Place>,
    /// Where its search began, and how many moves lead from there.
    start: Place,
    moves: u32,
}

/// How a search first comes to each place.
#[derive(Default)]
pub(crate) struct SearchTree {
    arrivals: BTreeMap<Place, Arrival>,
    order: Vec<Place>,
    /// Whether a longer way to a place is as good as a shorter one.
    takes_any_way: bool,
}

impl SearchTree {
    fn arrive(&mut self, from: Option<Place>, place: Place) {
        let from = from.filter(|&from| from != place);
        // A search need not mark its start.
        if let Some(from) = from {
            self.arrive(None, from);
        }
        if !self.arrivals.contains_key(&place) {
            let before = from.map(|from| self.arrivals[&from]);
            let (start, moves) = before.map_or((place, 0), |before| (before.start, before.moves + 1));
            self.arrivals.insert(place, Arrival { from, start, moves });
            self.order.push(place);
        }
    }

    /// That of the problem's first method that makes moves.
    pub fn of_problem(exercise: Exercise, grid: &Grid) -> Self {
        let grid = Arc::new(grid.clone());
        let layout = exercise.problem.layout();
        if layout.is_graph() && layout != Layout::Directed {
            let mut tree = Self { takes_any_way: true, ..Self::default() };
            // A topological order is no search from one vertex.
            for (to, from) in graph_tables::visits(&grid).filter(|_| layout != Layout::Arcs).unwrap_or_default() {
                tree.arrive(from.map(|from| [from, i32::MIN]), [to, i32::MIN]);
            }
            return tree;
        }
        let methods = exercise.problem.methods().filter(|method| method.kind() == Kind::Correct);
        let mut trees = methods.filter_map(|method| method.run(&grid).ok()).map(|run| Self::of_run(run, &grid));
        trees.find(|tree| tree.moves().next().is_some()).unwrap_or_default()
    }

    fn of_run(run: Run, grid: &Grid) -> Self {
        let place = |cell: Cell| match grid.graph() {
            Some(graph) => [graph_tables::number_of(graph, cell).unwrap_or(i32::MIN), i32::MIN],
            None => [cell.row, cell.col].map(|from_one| from_one.cast_signed() - 1),
        };
        let mut tree = Self::default();
        for step in run.take(MOST_SOLVER_STEPS) {
            match step.event {
                Event::Relax { from, to, outcome: Relaxed::Improved, .. }
                | Event::Look { from, to, outcome: Looked::Queued, .. }
                | Event::Move { from, to, outcome: Moved::Reached, .. }
                | Event::Call { from: Some(from), cell: to, .. } => tree.arrive(Some(place(from)), place(to)),
                Event::Push { cell, .. } | Event::Source { cell, .. } => tree.arrive(None, place(cell)),
                _ => {}
            }
        }
        tree
    }

    /// That of the places that a table gets entries for, since it was last made anew.
    pub fn of_table(run: &Interpretation, table: &Table) -> Option<Self> {
        let Interpretation { history, scene, .. } = run;
        if !table.is_overlay || table.holds == Holding::Parents {
            return None;
        }
        let made = table.usage.bindings.last().map_or(0, |&(position, _)| position).max(scene.ground.built);
        let mut tree = Self::default();
        let mut pushers = BTreeMap::new();
        let mut last_start = None;
        // What is still in hand from an earlier search leads nowhere in this one.
        let mut has_taken = false;
        for (position, focus) in scene.positions().filter(|&(position, _)| position > made) {
            let Some((access, spot)) = history.access_of(position).zip(focus.target) else { continue };
            let place = place_of(run, spot)?;
            let in_hand = scene.focus(position - 1).current.filter(|_| has_taken).and_then(|spot| place_of(run, spot));
            has_taken |= access.act.is_pop() || access.act == Act::Call;
            let pusher = in_hand.or(last_start).filter(|&from| from != place);
            let is_marked = access.holder == Some(table.usage.holder)
                && (access.act == Act::Call || (access.act.is_change() && !access.act.is_pop()));
            if access.act == Act::Call || (access.act.is_push() && !is_marked) {
                pushers.entry(place).or_insert(if access.act == Act::Call { in_hand } else { pusher });
            }
            if is_marked {
                let from = if in_hand == Some(place) { pushers.get(&place).copied().flatten() } else { in_hand };
                last_start = from.is_none().then_some(place);
                tree.arrive(from, place);
            }
        }
        Some(tree)
    }

    fn moves(&self) -> impl Iterator<Item = (Place, Place)> {
        self.order.iter().filter_map(|&to| Some((self.arrivals[&to].from?, to)))
    }
}

fn place_of(run: &Interpretation, spot: Spot) -> Option<Place> {
    let [first, second, ..] = run.scene.ground.place(spot.node);
    Some([first.int()?, second.int().unwrap_or(i32::MIN)])
}

/// One of the program's searches beside a right one, whose places it numbers so much higher.
struct Pairing<'a> {
    own: &'a SearchTree,
    right: &'a SearchTree,
    shift: i32,
}

impl Pairing<'_> {
    fn shifted(&self, place: Place) -> Place {
        place.map(|key| if key == i32::MIN { key } else { key + self.shift })
    }

    fn own(&self, place: Place) -> Option<&Arrival> {
        self.own.arrivals.get(&self.shifted(place))
    }

    fn begins_alike(&self) -> bool {
        self.right.order.first().and_then(|&start| self.own(start)).is_some_and(|arrival| arrival.from.is_none())
    }

    fn suffers(&self, loss: Loss, (from, to): (Place, Place)) -> bool {
        let is_on_time = |place, own: &Arrival| own.moves <= self.right.arrivals[&place].moves;
        match (loss, self.own(from), self.own(to)) {
            (Loss::Unreached, Some(_), None) => true,
            (Loss::Apart, Some(near), Some(far)) => near.start != far.start,
            (Loss::Longer, Some(near), Some(far)) if !self.right.takes_any_way => {
                near.start == far.start && is_on_time(from, near) && !is_on_time(to, far)
            }
            _ => false,
        }
    }
}

/// How one of a program's searches has fared beside a right one.
#[derive(Default)]
struct Tally {
    /// The runs on which they begin at the same place.
    runs: usize,
    /// For each kind of loss, those of them that are free of it, and how many moves both make in these.
    lossless: [(usize, usize); LOSSES.len()],
}

/// Which searches of a program follow which right ones.
#[derive(Default)]
pub(crate) struct Followings {
    runs: usize,
    /// By the names of the right table and the program's, and the shift.
    tallies: BTreeMap<(String, String, i32), Tally>,
}

/// A move that is not made.
pub(crate) struct MissedMove {
    pub position: u32,
    pub table: usize,
    pub from: Spot,
    pub to: Spot,
    pub loss: Loss,
}

impl Followings {
    /// Takes in a run whose output was right. The run must be at its end.
    pub fn learn(&mut self, run: &Interpretation, searches: &[(String, SearchTree)]) {
        self.runs += usize::from(searches.iter().any(|(_, right)| !right.order.is_empty()));
        for table in &run.tables {
            let Some(own) = SearchTree::of_table(run, table) else { continue };
            for ((name, right), shift) in searches.iter().flat_map(|search| [0, 1, -1].map(|shift| (search, shift))) {
                let Some(pairing) = Some(Pairing { own: &own, right, shift }).filter(Pairing::begins_alike) else {
                    continue;
                };
                let moves =
                    right.moves().filter(|&(_, to)| pairing.own(to).is_some_and(|it| it.from.is_some())).count();
                let tally = self.tallies.entry((name.clone(), table.name.clone(), shift)).or_default();
                tally.runs += 1;
                for (loss, (runs, all_moves)) in LOSSES.into_iter().zip(&mut tally.lossless) {
                    if !right.moves().any(|it| pairing.suffers(loss, it)) {
                        *runs += 1;
                        *all_moves += moves;
                    }
                }
            }
        }
    }

    /// The earliest with a loss that right runs do not have, or that a test turns away from a place that is then never
    /// reached. The run must be at its end.
    pub fn missed_move(&self, run: &Interpretation, searches: &[(String, SearchTree)]) -> Option<MissedMove> {
        let mut missed = Vec::new();
        for (name, right) in searches {
            let followers = self.followers(run, name, right);
            for (follower, loss) in followers.iter().flat_map(|follower| LOSSES.map(|loss| (follower, loss))) {
                let Some(found) = follower.missed_move(run, right, &followers, loss) else { continue };
                let (runs, moves) = follower.tally.lossless[loss as usize];
                let is_refused = loss == Loss::Unreached && run.scene.focus(found.position).is_refused;
                if is_refused || (self.is_usual(runs, LOSSLESS_PERCENT) && moves >= LEAST_MOVES) {
                    missed.push(found);
                }
            }
        }
        missed.into_iter().min_by_key(|missed| (missed.loss, missed.position))
    }

    fn is_usual(&self, runs: usize, percent: usize) -> bool {
        runs > 1 && 100 * runs >= percent * self.runs
    }

    /// The searches of a run that begin as the right one with this name does, both usually and here.
    fn followers(&self, run: &Interpretation, name: &str, right: &SearchTree) -> Vec<Follower<'_>> {
        let usual =
            self.tallies.iter().filter(|(key, tally)| key.0 == name && self.is_usual(tally.runs, ALIKE_PERCENT));
        let followers = usual.filter_map(|((_, own_name, shift), tally)| {
            let table = run.tables.iter().position(|table| table.name == *own_name)?;
            Some(Follower { table, tree: SearchTree::of_table(run, &run.tables[table])?, shift: *shift, tally })
        });
        followers.filter(|follower| follower.beside(right).begins_alike()).collect()
    }
}

/// One of a run's searches, which follows a right one.
struct Follower<'a> {
    table: usize,
    tree: SearchTree,
    shift: i32,
    tally: &'a Tally,
}

impl Follower<'_> {
    fn beside<'a>(&'a self, right: &'a SearchTree) -> Pairing<'a> {
        Pairing { own: &self.tree, right, shift: self.shift }
    }

    /// The first with this loss. A move that one of `all` its fellows makes is not missed.
    fn missed_move(&self, run: &Interpretation, right: &SearchTree, all: &[Self], loss: Loss) -> Option<MissedMove> {
        let pairing = self.beside(right);
        let is_lost = |&ends: &(Place, Place)| {
            let mut fellows = all.iter().filter(|other| other.shift == self.shift).map(|other| other.beside(right));
            pairing.suffers(loss, ends) && fellows.all(|other| other.suffers(loss, ends) || other.own(ends.0).is_none())
        };
        let spot = |place| {
            let [first, second] =
                pairing.shifted(place).map(|key| if key == i32::MIN { Value::UNSET } else { Value::of(key) });
            run.scene.ground.node([first, second, Value::UNSET, Value::UNSET]).map(Spot::in_every_layer)
        };
        let (from, to) = right.moves().find(is_lost)?;
        let [from, to] = [spot(from)?, spot(to)?];
        Some(MissedMove { position: position_of_miss(run, self.table, from, to)?, table: self.table, from, to, loss })
    }
}

/// The first test that turns a node away, if all that do so are decided by the same part with the same values.
/// Otherwise some may be right to.
pub(super) fn sole_refusal(run: &Interpretation, node: u32) -> Option<u32> {
    let Interpretation { history, scene, .. } = run;
    let reason = |position| {
        let part = history.parts.get(history.step(position)?.parts.clone().last()? as usize)?;
        Some((part.site, history.values(&part.operands)))
    };
    let refusals = scene.positions().filter(|(_, it)| it.is_refused && it.target.is_some_and(|spot| spot.node == node));
    let mut positions = refusals.map(|(position, _)| position);
    let first = positions.next()?;
    positions.all(|position| reason(position) == reason(first)).then_some(first)
}

/// The test that turns the move away, or else the step that takes its start in hand. Nothing if the search ends before
/// that, as it may once it has its answer.
fn position_of_miss(run: &Interpretation, table: usize, from: Spot, to: Spot) -> Option<u32> {
    let Interpretation { history, scene, tables, .. } = run;
    let is_at = |spot: Option<Spot>, wanted: Spot| spot.is_some_and(|spot| spot.node == wanted.node);
    let changes = tables[table].usage.all(history).filter(|access| access.act != Act::Read);
    let marked = changes.map(|access| access.position).find(|&position| is_at(scene.focus(position).target, from));
    let turn = || {
        let since = marked.unwrap_or(0);
        scene.positions().filter(move |&(position, focus)| position >= since && is_at(focus.current, from))
    };
    let refusal = turn().find(|(_, focus)| focus.is_refused && is_at(focus.target, to));
    let is_frontier = |table: &&Table| table.holds.is_container() && table.holds != Holding::List;
    let is_spent = |table: &Table| {
        let frontier = history.held(table.usage.holder).and_then(|value| history.memory.object(value));
        frontier.is_none_or(|frontier| frontier.len() == 0)
    };
    let goes_on = turn().next().is_some_and(|(begun, _)| {
        (begun + 1..=history.last()).any(|position| history.step(position).is_some_and(|step| step.act.is_pop()))
    });
    let has_ended = goes_on || tables.iter().filter(is_frontier).all(is_spent);
    let unseen = turn().next().map(|(position, _)| position).or(marked).filter(|_| has_ended);
    refusal.map(|(position, _)| position).or(unseen)
}
