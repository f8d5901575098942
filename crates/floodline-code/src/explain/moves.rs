//! Finds a move that a right search makes, and a program does not. No wrong value shows a visit that never happens.

use std::collections::BTreeMap;
use std::sync::Arc;

use floodline_core::{Cell, Event, Exercise, Grid, Looked, Moved, Relaxed};
use serde::Serialize;

use crate::interpret::{Holding, Interpretation, Spot, Table};
use crate::record::Act;

/// A table follows a right search if it does on so many in a hundred of the right runs, and on so many moves in all.
const LEAST_PERCENT: usize = 50;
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

    /// That of the problem's first method.
    pub fn of_problem(exercise: Exercise, grid: &Grid) -> Self {
        let place = |cell: Cell| [cell.row, cell.col].map(|from_one| from_one.cast_signed() - 1);
        let mut tree = Self::default();
        let run = exercise.problem.methods().next().and_then(|method| method.run(&Arc::new(grid.clone())).ok());
        for step in run.into_iter().flatten().take(MOST_SOLVER_STEPS) {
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
        let marks_places = (table.is_overlay && table.holds != Holding::Parents)
            || (table.holds == Holding::List && table.keys.is_some());
        if !marks_places || table.usage.during(&(scene.start..=history.last()), history).len() == 0 {
            return None;
        }
        let made = table.usage.bindings.last().map_or(0, |&(position, _)| position).max(scene.ground.built);
        let mut tree = Self::default();
        let mut pushers = BTreeMap::new();
        let mut last_start = None;
        for (position, focus) in scene.positions().filter(|&(position, _)| position > made) {
            let Some((access, spot)) = history.access_of(position).zip(focus.target) else { continue };
            let place = place_of(run, spot)?;
            let in_hand = scene.focus(position - 1).current.and_then(|spot| place_of(run, spot));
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
            (Loss::Longer, Some(near), Some(far)) => {
                near.start == far.start && is_on_time(from, near) && !is_on_time(to, far)
            }
            _ => false,
        }
    }
}

/// Which searches of a program follow which right ones.
#[derive(Default)]
pub(crate) struct Followings {
    runs: usize,
    /// By the names of both tables, the shift and a loss: the runs without that loss, and their moves.
    lossless: BTreeMap<(String, String, i32, Loss), (usize, usize)>,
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
        self.runs += usize::from(searches.iter().any(|(_, right)| right.moves().next().is_some()));
        for table in &run.tables {
            let Some(own) = SearchTree::of_table(run, table) else { continue };
            for ((name, right), shift) in searches.iter().flat_map(|search| [0, 1, -1].map(|shift| (search, shift))) {
                let pairing = Pairing { own: &own, right, shift };
                let moves = right.moves().filter(|&(_, to)| pairing.own(to).is_some()).count();
                for loss in LOSSES.into_iter().filter(|_| moves > 0 && pairing.begins_alike()) {
                    if !right.moves().any(|it| pairing.suffers(loss, it)) {
                        let tally = self.lossless.entry((table.name.clone(), name.clone(), shift, loss)).or_default();
                        *tally = (tally.0 + 1, tally.1 + moves);
                    }
                }
            }
        }
    }

    /// The earliest, with a loss that right runs do not have. The run must be at its end.
    pub fn missed_move(&self, run: &Interpretation, searches: &[(String, SearchTree)]) -> Option<MissedMove> {
        let is_borne_out = |&(_, &(runs, moves)): &(_, &(usize, usize))| {
            runs > 1 && 100 * runs >= LEAST_PERCENT * self.runs && moves >= LEAST_MOVES
        };
        let missed = self.lossless.iter().filter(is_borne_out).filter_map(|((own_name, name, shift, loss), _)| {
            let table = run.tables.iter().position(|table| table.name == *own_name)?;
            let own = SearchTree::of_table(run, &run.tables[table])?;
            let (_, right) = searches.iter().find(|(known, _)| known == name)?;
            let pairing = Some(Pairing { own: &own, right, shift: *shift }).filter(Pairing::begins_alike)?;
            let (from, to) = right.moves().find(|&it| pairing.suffers(*loss, it))?;
            let [from, to] = [from, to].map(|place| spot_at(run, pairing.shifted(place)));
            let (from, to) = from.zip(to)?;
            Some(MissedMove { position: position_of_miss(run, table, from, to)?, table, from, to, loss: *loss })
        });
        missed.min_by_key(|missed| (missed.loss, missed.position))
    }
}

fn spot_at(run: &Interpretation, place: Place) -> Option<Spot> {
    let spots = (0..floodline_core::narrow(run.scene.ground.len())).map(Spot::in_every_layer);
    spots.into_iter().find(|&spot| place_of(run, spot) == Some(place))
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
