//! Shades settled cells by their numbers, with contour lines, so that a still picture shows how the search spread.

use floodline_core::Ground;

use crate::colour::FULL;
use crate::samples::{Figure, Samples};

/// There are at most this many contour lines.
const MOST_CONTOURS: f32 = 14.0;
/// The ends of the range move in steps of at most this share of it, so that most steps of a run leave it as it is.
const RANGE_STEP: f32 = 1.0 / 64.0;

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than `least`.
fn round_interval(least: f32) -> f32 {
    let mut power = 1e-9;
    while power * 5.0 < least {
        power *= 10.0;
    }
    [power, power * 2.0].into_iter().find(|&interval| interval >= least).unwrap_or(power * 5.0)
}

/// How the numbers of one picture become shades.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contours {
    least: f32,
    /// The share of the ramp for a unit, and the bands. Both are 0 when all numbers are equal.
    share_per_unit: f32,
    bands_per_unit: f32,
    pub is_under_water: bool,
}

impl Contours {
    /// None if no settled sample has a number.
    pub fn of(samples: &Samples, has_lines: bool) -> Option<Self> {
        let (mut least, mut most) = (i32::MAX, i32::MIN);
        let mut is_under_water = false;
        // With no branch, this is compiled to SIMD.
        for (ink, &figure) in samples.inks.iter().zip(&samples.figures) {
            let has_figure = figure != Figure::NONE;
            let counts = ink.takes_contours() & has_figure;
            least = least.min(if counts { figure.rank() } else { i32::MAX });
            most = most.max(if counts { figure.rank() } else { i32::MIN });
            is_under_water |= counts & ink.is_on(Ground::Water);
        }
        let number = |rank| Figure::of_rank(rank).get();
        (least <= most).then(|| Self { is_under_water, ..Self::spanning(number(least), number(most), has_lines) })
    }

    fn spanning(least: f32, most: f32, has_lines: bool) -> Self {
        if least >= most {
            return Self { least, share_per_unit: 0.0, bands_per_unit: 0.0, is_under_water: false };
        }
        // A power of two divides exactly, so an end that lies on a step stays there.
        let step = ((most - least) * RANGE_STEP).log2().floor().exp2();
        let (least, most) = ((least / step).floor() * step, (most / step).ceil() * step);
        let bands_per_unit = if has_lines { 1.0 / round_interval((most - least) / MOST_CONTOURS) } else { 0.0 };
        Self { least, share_per_unit: 256.0 / (most - least), bands_per_unit, is_under_water: false }
    }

    /// How far along the ramp a number lies.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a share is small")]
    #[inline]
    pub fn share(self, figure: Figure) -> u32 {
        if self.share_per_unit > 0.0 {
            (((figure.get() - self.least) * self.share_per_unit) as u32).min(FULL)
        } else {
            FULL
        }
    }

    /// Whether a line runs between two numbers. A jump over several bands is a wall or a cliff, and no contour.
    #[inline]
    pub fn part(self, a: Figure, b: Figure) -> bool {
        let band = |figure: Figure| (figure.get() * self.bands_per_unit).floor();
        (0.5..1.5).contains(&(band(a) - band(b)).abs())
    }
}

#[cfg(test)]
mod tests {
    use floodline_core::{Mark, Role};

    use super::*;
    use crate::ink::Ink;
    use crate::shades::Shades;

    #[test]
    fn the_ramp_runs_from_the_least_number_to_the_greatest() {
        let shares = [-10.0, 0.0, 10.0].map(|number| Contours::spanning(-10.0, 10.0, false).share(Figure::new(number)));
        assert_eq!(shares, [0, FULL / 2, FULL]);
        assert_eq!(Contours::spanning(3.0, 3.0, true).share(Figure::new(3.0)), FULL);
    }

    #[test]
    fn contours_lie_at_round_numbers_and_never_beside_a_cell_without_one() {
        let contours = Contours::spanning(0.5, 99.5, true);
        let figure = |nth: u8| Figure::new(f64::from(nth) + 0.5);
        let lines: Vec<_> = (1..100).filter(|&nth| contours.part(figure(nth - 1), figure(nth))).collect();
        assert_eq!(lines, [10, 20, 30, 40, 50, 60, 70, 80, 90]);
        assert!(!contours.part(figure(10), Figure::NONE));
    }

    #[test]
    fn only_settled_numbers_count_towards_the_range_whatever_their_sign() {
        let ink = |role| Ink::of(Ground::Land, Mark::of(role), &Shades::default());
        let inks = [Role::Settled, Role::Settled, Role::Settled, Role::Settled, Role::Repeated].map(ink).to_vec();
        let figures = [-8.0, f64::NAN, -20.0, 30.0, 99.0].map(Figure::new).to_vec();
        let samples = Samples { inks, figures, level: None };
        assert_eq!(Contours::of(&samples, true), Some(Contours::spanning(-20.0, 30.0, true)));
    }

    #[test]
    fn a_slightly_greater_number_leaves_the_shades_as_they_are() {
        assert_eq!(Contours::spanning(0.0, 1003.0, true), Contours::spanning(0.0, 1004.0, true));
    }
}
