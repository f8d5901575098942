//! What a legend has to name.

use floodline_core::{Cell, Ground, Role};
use serde::Serialize;

use crate::ink::Ink;
use crate::lines::Lines;
use crate::viewport::Area;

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
    /// `inks` are those that the area is drawn in.
    pub fn of(inks: &[Ink], area: Area, lines: &Lines, sources: &[Cell]) -> Self {
        let mut is_used = [false; Ink::COUNT];
        for ink in inks {
            is_used[ink.index()] = true;
        }
        let mut contents = Self::default();
        Ink::all().filter(|ink| is_used[ink.index()]).for_each(|ink| contents.add(ink));

        let is_seen = |cells: &[Cell]| cells.iter().any(|&cell| area.contains(cell));
        let overlays = [
            (Detail::BrokenWall, is_seen(&lines.broken)),
            (Detail::Source, is_seen(sources)),
            (Detail::Route, lines.route.len() > 1 && is_seen(&lines.route)),
            (Detail::Barrier, is_seen(&lines.barrier)),
            (Detail::Chain, lines.chain.iter().any(|&(cell, _)| area.contains(cell))),
        ];
        for (detail, _) in overlays.into_iter().filter(|&(_, is_drawn)| is_drawn) {
            include(&mut contents.details, detail);
        }
        contents
    }

    fn add(&mut self, ink: Ink) {
        let role = ink.role();
        let detail = match (ink.ground(), role) {
            _ if ink.is_source() => return include(&mut self.details, Detail::Source),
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
