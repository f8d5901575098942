//! All that decides a cell's colours, in one byte. How far along those colours it lies is kept apart.

use floodline_core::{Ground, Mark, Role};

use crate::shades::Shades;

/// Each in the place that `as` gives it.
const GROUNDS: [Ground; 4] = [Ground::Land, Ground::Water, Ground::Closed, Ground::Wall];
const ROLES: [Role; 11] = [
    Role::Untouched,
    Role::Frontier,
    Role::Settled,
    Role::DeadEnd,
    Role::Member,
    Role::Repeated,
    Role::Travelled,
    Role::Backward,
    Role::Spared,
    Role::Flooded,
    Role::Opened,
];

/// Tones after those of the roles: a settled cell of a proof's region, a source, and then a tone for each shade of set.
const REGION: u8 = 16;
const SOURCE: u8 = 17;
const FIRST_SET: u8 = 18;

/// A tone, times four, plus a ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ink(u8);

impl Ink {
    pub const COUNT: usize = 128;

    #[inline]
    pub fn of(ground: Ground, mark: Mark, shades: &Shades) -> Self {
        let tone = match mark.group {
            Some(group) if mark.role == Role::Member => FIRST_SET + shades.slot(group),
            Some(_) if mark.role == Role::Settled => REGION,
            _ => mark.role as u8,
        };
        Self(tone << 2 | ground as u8)
    }

    /// In the order of [`Ink::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map(Self).take(Self::COUNT)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn ground(self) -> Ground {
        GROUNDS[usize::from(self.0 & 3)]
    }

    pub fn role(self) -> Role {
        match self.tone() {
            REGION => Role::Settled,
            FIRST_SET.. => Role::Member,
            tone => ROLES.get(usize::from(tone)).copied().unwrap_or_default(),
        }
    }

    /// Its set's place among the colours of sets.
    pub fn slot(self) -> u8 {
        self.tone().saturating_sub(FIRST_SET)
    }

    pub fn is_on(self, ground: Ground) -> bool {
        self.0 & 3 == ground as u8
    }

    /// Whether it has that role's own tone.
    pub fn is(self, role: Role) -> bool {
        self.tone() == role as u8
    }

    /// Whether an image may shade it by its number.
    pub fn takes_contours(self) -> bool {
        self.is(Role::Settled) & !self.is_on(Ground::Wall)
    }

    pub fn is_frontier(self) -> bool {
        self.is(Role::Frontier)
    }

    pub fn is_region(self) -> bool {
        self.tone() == REGION
    }

    pub fn is_source(self) -> bool {
        self.tone() == SOURCE
    }

    /// Whether its heat, and not its altitude, says how deep its colour is.
    pub fn goes_by_heat(self) -> bool {
        self.is(Role::Repeated) | self.is(Role::Travelled)
    }

    pub fn on_frontier(self) -> Self {
        self.with_tone(Role::Frontier as u8)
    }

    pub fn at_source(self) -> Self {
        self.with_tone(SOURCE)
    }

    fn tone(self) -> u8 {
        self.0 >> 2
    }

    fn with_tone(self, tone: u8) -> Self {
        Self(tone << 2 | self.0 & 3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ink_gives_back_its_ground_role_and_set() {
        let shades = Shades::default();
        for (ground, role) in GROUNDS.into_iter().flat_map(|ground| ROLES.map(|role| (ground, role))) {
            for group in [None, Some(0), Some(1), Some(9), Some(1 << 24)] {
                let ink = Ink::of(ground, Mark { group, ..Mark::of(role) }, &shades);
                assert_eq!((ink.ground(), ink.role()), (ground, role));
                assert_eq!(Ink::all().nth(ink.index()), Some(ink));
                assert_eq!(ink.slot(), group.filter(|_| role == Role::Member).map_or(0, |group| shades.slot(group)));
            }
        }
    }
}
