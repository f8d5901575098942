//! Gives each set a shade that no set it ever touches has.
//!
//! The whole run is looked at once, so that a set keeps its shade from step to step, until it merges.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use floodline_core::{Cell, Event, Grid, Input, Method, Node, Number, Quantity, Run, Scene};

/// How many shades there are, besides one for the set of each end.
const SHADES: u32 = 7;
/// Groups below this are the sets of the two ends.
pub const END_SETS: u32 = 2;
/// On a larger grid the look ahead would hold up each edit, so shades go by a set's number alone.
const MOST_CELLS: usize = 64 * 64;
/// On a graph, the look ahead stops here.
const MOST_STEPS: u64 = 1 << 16;
/// The order in which a graph's sets take the shades. The first few are the easiest to tell apart.
const IN_TURN: [u32; SHADES as usize] = [0, 1, 4, 5, 3, 2, 6];
/// What it costs to share a shade with a set that touches along a side, and at a corner.
const AT_SIDE: u32 = 100;
const AT_CORNER: u32 = 1;

/// A run's shades, worked out when a colour is first asked for.
#[derive(Clone)]
pub struct RunShades {
    /// What to look ahead in.
    look_ahead: Option<(Method, Arc<Grid>)>,
    /// Whether its islands are numbered afresh at each level, which then has shades of its own.
    counts_afresh: bool,
    known: Option<(Option<Number>, Shades)>,
}

impl RunShades {
    /// For a method on a grid, whose `run` has yet to begin.
    #[must_use]
    pub fn new(method: Method, grid: Arc<Grid>, run: &Run) -> Self {
        Self {
            look_ahead: Some((method, grid)),
            counts_afresh: run.notation().label == Some(Quantity::Island),
            known: None,
        }
    }

    /// The shades for one of the run's scenes.
    pub fn at(&mut self, scene: Scene<'_>) -> &Shades {
        let level = scene.level().filter(|_| self.counts_afresh);
        self.known.take_if(|(known, _)| *known != level);
        let shades = || match (&self.look_ahead, level) {
            (Some((method, grid)), Some(level)) => Shades::of_level(*method, grid, level),
            (Some((method, grid)), None) if !self.counts_afresh => Shades::of_method(*method, grid),
            _ => Shades::default(),
        };
        &self.known.get_or_insert_with(|| (level, shades())).1
    }
}

/// The shade of each group.
#[derive(Clone, Default)]
pub struct Shades(Vec<Option<u32>>);

impl Shades {
    /// For every step of a method's run.
    fn of_method(method: Method, grid: &Arc<Grid>) -> Self {
        let run = is_small(grid).then(|| method.run(grid).ok()).flatten();
        let Some(mut run) = run.filter(|run| run.notation().sets.is_some()) else { return Self::default() };
        if let Input::Graph(graph) = grid.input() {
            return Self::in_turn(run, graph.vertices());
        }
        let mut contacts = Contacts::new(run.scene());
        while let Some(step) = run.next() {
            match step.event {
                Event::Add { cell, .. } | Event::Dequeue { cell } => contacts.follow(run.scene(), cell),
                Event::Union { root, child, .. } => {
                    for node in [root, child] {
                        if let Node::Cell(cell) = node {
                            contacts.follow(run.scene(), cell);
                        }
                    }
                }
                _ => {}
            }
        }
        contacts.shades()
    }

    /// On a graph any set may lie beside any other, so each takes the next shade when it forms.
    fn in_turn(mut run: Run, vertices: u32) -> Self {
        let mut shades = vec![None; (vertices + END_SETS) as usize];
        let mut formed = 0;
        while let Some(step) = run.next().filter(|_| run.taken() < MOST_STEPS) {
            let (Event::Union { root: Node::Cell(cell), .. }
            | Event::UnionByRank { root: Node::Cell(cell), .. }
            | Event::Relabel { node: Node::Cell(cell), .. }
            | Event::Graft { child: Node::Cell(cell), .. }
            | Event::Seen { a: Node::Cell(cell), .. }) = step.event
            else {
                continue;
            };
            if let Some(shade @ None) = run.scene().mark(cell).group.map(|group| &mut shades[group as usize]) {
                *shade = Some(IN_TURN[formed % IN_TURN.len()]);
                formed += 1;
            }
        }
        Self(shades)
    }

    /// For the islands at one level.
    #[expect(clippy::cast_possible_truncation, reason = "a level is a whole number of the grid's last decimal place")]
    fn of_level(method: Method, grid: &Arc<Grid>, level: Number) -> Self {
        let Some(grid) = is_small(grid).then(|| method.problem().prepare(grid).ok()).flatten() else {
            return Self::default();
        };
        let units = (level.get() * 10_f64.powi(grid.decimals().into())).round() as i64;
        method.problem().islands_at(&grid, units).map_or_else(Self::default, |mut run| {
            run.advance(u64::MAX);
            Self::of_scene(run.scene())
        })
    }

    /// For one scene.
    #[must_use]
    pub fn of_scene(scene: Scene<'_>) -> Self {
        if is_small(scene.grid()) { Contacts::new(scene).shades() } else { Self::default() }
    }

    /// A group's place among the colours of sets: first those of the two ends, and then the shades.
    #[expect(clippy::cast_possible_truncation, reason = "there are few shades")]
    #[inline]
    pub(crate) fn slot(&self, group: u32) -> u8 {
        (if group < END_SETS { group } else { END_SETS + self.of(group) }) as u8
    }

    fn of(&self, group: u32) -> u32 {
        self.0.get(group as usize).copied().flatten().unwrap_or_else(|| by_number(group))
    }
}

/// Multiples of the golden ratio spread evenly, so sets with nearby numbers differ.
fn by_number(group: u32) -> u32 {
    ((group.wrapping_mul(0x9E37_79B9) >> 16) * SHADES) >> 16
}

fn is_small(grid: &Grid) -> bool {
    grid.values().len() <= MOST_CELLS
}

/// Which groups have touched so far.
struct Contacts {
    cols: u32,
    /// Each cell's group, when it was last looked at.
    groups: Vec<Option<u32>>,
    members: Vec<Vec<Cell>>,
    /// For each group, the others that it has touched and the cost of sharing a shade with each.
    touched: Vec<Vec<(u32, u32)>>,
}

impl Contacts {
    fn new(scene: Scene<'_>) -> Self {
        let (rows, cols) = (scene.grid().rows(), scene.grid().cols());
        let groups = vec![None; scene.grid().values().len()];
        let mut contacts = Self { cols, groups, members: Vec::new(), touched: Vec::new() };
        for cell in (1..=rows).flat_map(|row| (1..=cols).map(move |col| Cell::new(row, col))) {
            contacts.record(scene, cell);
        }
        contacts
    }

    fn index(&self, cell: Cell) -> usize {
        ((cell.row - 1) * self.cols + cell.col - 1) as usize
    }

    /// If a cell has changed its group, so have the others that were in it.
    fn follow(&mut self, scene: Scene<'_>, cell: Cell) {
        let old = self.groups[self.index(cell)];
        if old != scene.mark(cell).group {
            let moved = old.map_or_else(|| vec![cell], |old| std::mem::take(&mut self.members[old as usize]));
            for cell in moved {
                self.record(scene, cell);
            }
        }
    }

    fn record(&mut self, scene: Scene<'_>, cell: Cell) {
        let index = self.index(cell);
        let group = scene.mark(cell).group;
        self.groups[index] = group;
        let Some(group) = group else { return };
        self.make_room_for(group);
        self.members[group as usize].push(cell);
        for row in cell.row - 1..=cell.row + 1 {
            for col in cell.col - 1..=cell.col + 1 {
                let Some(other) = scene.mark(Cell::new(row, col)).group else { continue };
                if other != group && other.min(group) >= END_SETS {
                    let cost = if row == cell.row || col == cell.col { AT_SIDE } else { AT_CORNER };
                    self.make_room_for(other);
                    self.touched[group as usize].push((other, cost));
                    self.touched[other as usize].push((group, cost));
                }
            }
        }
    }

    fn make_room_for(&mut self, group: u32) {
        let len = self.members.len().max(group as usize + 1);
        self.members.resize(len, Vec::new());
        self.touched.resize(len, Vec::new());
    }

    /// Each group in turn takes the shade that clashes least with those already taken.
    fn shades(mut self) -> Shades {
        for others in &mut self.touched {
            others.sort_unstable_by_key(|&(other, cost)| (other, Reverse(cost)));
            others.dedup_by_key(|&mut (other, _)| other);
        }
        let mut shades = vec![None; self.touched.len()];
        for group in self.fewest_contacts_first().into_iter().rev() {
            let clashes = |&shade: &u32| -> u32 {
                let others = self.touched[group as usize].iter();
                others.filter(|&&(other, _)| shades[other as usize] == Some(shade)).map(|&(_, cost)| cost).sum()
            };
            shades[group as usize] = (0..SHADES).map(|nth| (by_number(group) + nth) % SHADES).min_by_key(clashes);
        }
        Shades(shades)
    }

    /// Takes out the group with the fewest contacts left, over and over. In reverse, each has few that come before it.
    fn fewest_contacts_first(&self) -> Vec<u32> {
        let mut left: Vec<_> = self.touched.iter().map(|others| Some(others.len())).collect();
        let mut heap: BinaryHeap<_> = self.touched.iter().map(Vec::len).zip(0u32..).map(Reverse).collect();
        let mut order = Vec::new();
        while let Some(Reverse((_, group))) = heap.pop() {
            if left[group as usize].take().is_none() {
                continue;
            }
            order.push(group);
            for &(other, _) in &self.touched[group as usize] {
                if let Some(count) = &mut left[other as usize] {
                    *count -= 1;
                    heap.push(Reverse((*count, other)));
                }
            }
        }
        order
    }
}
