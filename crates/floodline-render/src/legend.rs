//! What a legend has to name.

use floodline_core::{Cell, Ground, Role, Scene};
use serde::Serialize;

use crate::lines::Lines;
use crate::viewport::Area;

/// A larger area is sampled, so that it costs no more than one with this many cells a side.
const MOST_SAMPLES_A_SIDE: u32 = 64;

/// Something in a picture that is no cell's role.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Detail {
    /// Land that the method has not marked.
    BareLand,
    Water,
    Closed,
    Wall,
    /// A wall that the search is done with.
    EnteredWall,
    BrokenWall,
    Source,
    Route,
    Barrier,
    Chain,
}

/// What is to be seen in a frame.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Contents {
    roles: Vec<Role>,
    details: Vec<Detail>,
}

fn include<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl Contents {
    pub fn of(scene: Scene<'_>, area: Area, lines: &Lines, sources: &[Cell]) -> Self {
        let mut contents = Self::default();
        // An odd stride does not fall in step with a maze's corridors.
        let places =
            |first: u32, last: u32| (first..=last).step_by((((last - first) / MOST_SAMPLES_A_SIDE + 1) | 1) as usize);
        for row in places(area.first.row, area.last.row) {
            places(area.first.col, area.last.col).for_each(|col| contents.add_cell(scene, Cell::new(row, col)));
        }
        // A young search is too small for the samples to meet.
        let beginnings = std::iter::once(scene.grid().start()).chain(sources.first().copied());
        beginnings.filter(|&cell| area.contains(cell)).for_each(|cell| contents.add_cell(scene, cell));
        let is_whole =
            (area.first, area.last) == (Cell::new(1, 1), Cell::new(scene.grid().rows(), scene.grid().cols()));
        if is_whole && scene.grid().len() > MOST_SAMPLES_A_SIDE.pow(2) as usize && scene.waiting() > 0 {
            include(&mut contents.roles, Role::Frontier);
        }

        let is_seen = |cells: &[Cell]| cells.iter().any(|&cell| area.contains(cell));
        let overlays = [
            (Detail::BrokenWall, is_seen(&lines.broken)),
            (Detail::Source, is_seen(sources)),
            (Detail::Route, lines.route.len() > 1 && is_seen(&lines.route)),
            (Detail::Barrier, is_seen(&lines.barrier)),
            (Detail::Chain, lines.chain.iter().any(|&(cell, _)| area.contains(cell))),
        ];
        contents.details.extend(overlays.into_iter().filter_map(|(detail, is_drawn)| is_drawn.then_some(detail)));
        contents
    }

    fn add_cell(&mut self, scene: Scene<'_>, cell: Cell) {
        let role = scene.mark(cell).role;
        let detail = match (scene.ground(cell), role) {
            (Ground::Wall, Role::Settled | Role::Repeated) => return include(&mut self.details, Detail::EnteredWall),
            (Ground::Wall, _) => Some(Detail::Wall),
            (Ground::Water, _) => Some(Detail::Water),
            (Ground::Closed, _) => Some(Detail::Closed),
            (_, Role::Untouched) => Some(Detail::BareLand),
            _ => None,
        };
        include(&mut self.roles, role);
        if let Some(detail) = detail {
            include(&mut self.details, detail);
        }
    }
}
