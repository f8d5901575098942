//! From what a cell is to its colour. The page chooses the colours; this is the one place that applies them.

use floodline_core::{Ground, Role};
use serde::Deserialize;

use crate::colour::{FULL, mix};
use crate::ink::Ink;
use crate::shades::{END_SETS, Shades};
use crate::terrain::Terrain;
use crate::viewport::DrawError;

/// A theme's colours, each as `0xRRGGBB`. A pair runs from low to high.
#[derive(Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(test, derive(Default))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "most are named after a ground or a role")]
pub struct Colours {
    pub land: [u32; 2],
    pub water: [u32; 2],
    pub closed: [u32; 2],
    pub settled: [u32; 2],
    /// In an image, settled cells by their numbers. Left out, they are all as `settled` and `visited` say.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub history: Option<[u32; 2]>,
    pub repeated: [u32; 2],
    pub travelled: [u32; 2],
    pub wall: u32,
    /// A wall that a search has entered.
    pub entered_wall: u32,
    /// Those two in an image of a maze, where a route has to stand out from them.
    pub faint_wall: u32,
    pub faint_entered_wall: u32,
    /// A wall that a route breaks, or that has been taken away.
    pub broken: u32,
    /// Where there are no heights to shade them by: an open cell, and one that a search has visited.
    pub open: u32,
    pub visited: u32,
    pub backward: u32,
    pub spared: u32,
    pub dead_end: u32,
    /// The frontier's outline, and the tint inside it.
    pub frontier: u32,
    pub frontier_wash: u32,
    pub route: u32,
    pub barrier: u32,
    pub chain: u32,
    /// For sets of land, and of water. The first two of each are kept for the sets of the two ends.
    pub land_sets: Vec<u32>,
    pub water_sets: Vec<u32>,
}

/// Colours for frames, and the memory that their images are painted in.
pub struct Palette {
    pub(crate) colours: Colours,
    pub(crate) pixels: Vec<[u8; 4]>,
}

impl Palette {
    /// A palette of these colours.
    ///
    /// # Errors
    /// When there are no colours for sets besides those of the two ends.
    pub fn new(colours: Colours) -> Result<Self, DrawError> {
        if colours.land_sets.len().min(colours.water_sets.len()) <= END_SETS as usize {
            return Err(DrawError::TooFewColours);
        }
        Ok(Self { colours, pixels: Vec::new() })
    }

    /// The colour of the set that cells' marks call `group`.
    #[must_use]
    pub fn colour_of_set(&self, group: u32, is_water: bool, shades: &Shades) -> u32 {
        self.colour_of_slot(shades.slot(group), is_water)
    }

    fn colour_of_slot(&self, slot: u8, is_water: bool) -> u32 {
        let colours = if is_water { &self.colours.water_sets } else { &self.colours.land_sets };
        let (ends, others) = colours.split_at(END_SETS as usize);
        let slot = usize::from(slot);
        ends.get(slot).copied().unwrap_or_else(|| others[(slot - ends.len()) % others.len()])
    }

    /// The colour of a cell. `altitude` and `heat` are shares; where heat counts and there is none, altitude stands in.
    pub(crate) fn colour(&self, ink: Ink, altitude: u32, heat: Option<u32>, terrain: &Terrain) -> u32 {
        let colours = &self.colours;
        let ground = ink.ground();
        let ramp = |[low, high]: [u32; 2], share| mix(low, high, share);
        let bare = || match ground {
            Ground::Land if terrain.is_map() => colours.open,
            Ground::Land => ramp(colours.land, altitude),
            Ground::Water if terrain.has_slopes() => ramp(colours.water, altitude),
            Ground::Water => colours.water[0],
            Ground::Closed => ramp(colours.closed, altitude),
            _ => colours.wall,
        };
        match ink.role() {
            Role::Untouched => bare(),
            Role::Settled | Role::Repeated if ground == Ground::Wall => colours.entered_wall,
            _ if ground == Ground::Wall => colours.wall,
            Role::Settled if terrain.is_map() => colours.visited,
            Role::Settled if ground == Ground::Water => mix(ramp(colours.settled, altitude / 2), bare(), FULL * 2 / 5),
            Role::Settled => ramp(colours.settled, heat.filter(|&heat| heat > 0).unwrap_or(altitude / 2)),
            Role::Frontier => mix(bare(), colours.frontier_wash, FULL * 3 / 4),
            Role::DeadEnd => colours.dead_end,
            Role::Member => self.colour_of_slot(ink.slot(), ground == Ground::Water),
            Role::Repeated => ramp(colours.repeated, heat.unwrap_or(altitude)),
            Role::Travelled => ramp(colours.travelled, heat.unwrap_or(altitude)),
            Role::Backward => colours.backward,
            Role::Spared => colours.spared,
            Role::Flooded => ramp(colours.water, altitude),
            _ => bare(),
        }
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "heat runs from 0 to 1")]
pub fn share_of(heat: f32) -> u32 {
    (heat * 256.0) as u32
}
