//! How a method's steps grow with the grid, measured on square grids up to the judge's largest.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use crate::grid::Grid;
use crate::trace::Run;

/// The sides that are measured on the way to the largest.
const SIDES: [u32; 13] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256];
/// Up to this side every family of grids is tried. Past it, only the one that was hardest last.
const LARGEST_COMPARED: u32 = 128;
/// An estimate rests on so many measurements.
const FITTED: usize = 5;
/// How far, as a factor, one of those may lie from the fitted line.
const MOST_MISFIT: f64 = 1.05;
/// How many times the last measured side an estimate may be for. Nearer than that, a run is cheap enough.
const REACH: RangeInclusive<f64> = 1.75..=4.0;

/// What a count of steps rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// A run that reached its answer.
    Finished,
    /// A run that was stopped, so the true count is higher.
    Stopped,
    /// The trend of smaller runs.
    Estimated,
}

/// A method's steps on one square grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GrowthPoint {
    /// The grid's rows, and its columns.
    pub side: u32,
    /// How many steps the method takes.
    pub steps: u64,
    /// How that is known.
    pub basis: Basis,
}

/// Measurements in the making. Get them from [`Method::growth`](crate::Method::growth).
pub struct Growth {
    start: Box<dyn Fn(usize, u32) -> Option<Run> + Send + Sync>,
    sides: RangeInclusive<u32>,
    /// How many ways there are to make a grid. Each point is that of the one that takes the most steps.
    families: usize,
    /// The side being measured, and the families that have yet to be run at it, the next one last.
    side: u32,
    untried: Vec<usize>,
    running: Option<(usize, Run)>,
    /// The hardest at the side being measured, or else at the last point.
    hardest: Option<Hardest>,
    points: Vec<GrowthPoint>,
}

struct Hardest {
    family: usize,
    point: GrowthPoint,
    grid: Arc<Grid>,
}

impl Growth {
    /// `start` is given a family and a side. Of several families, the first must be built alike at every size.
    pub(crate) fn new(
        sides: RangeInclusive<u32>,
        families: usize,
        start: impl Fn(usize, u32) -> Option<Run> + Send + Sync + 'static,
    ) -> Self {
        let start = Box::new(start);
        Self { start, sides, families, side: 0, untried: Vec::new(), running: None, hardest: None, points: Vec::new() }
    }

    /// Takes up to `steps` steps of one run, and says whether the last point is known.
    pub fn work(&mut self, steps: u64) -> bool {
        if let Some((family, mut run)) = self.running.take() {
            run.advance(steps);
            if run.is_over() {
                self.compare(family, &run);
            } else {
                self.running = Some((family, run));
            }
        } else if let Some(family) = self.untried.pop() {
            self.running = (self.start)(family, self.side).map(|run| (family, run));
        } else {
            let measured = self.hardest.as_ref().map(|hardest| hardest.point);
            self.points.extend(measured.filter(|point| point.side == self.side && self.points.last() != Some(point)));
            return !self.begin_next_side();
        }
        false
    }

    /// The points so far, smallest first. The last of all is for the largest square that could be run.
    #[must_use]
    pub fn points(&self) -> &[GrowthPoint] {
        &self.points
    }

    /// The side of the largest square that the limits allow.
    #[must_use]
    pub fn largest_side(&self) -> u32 {
        *self.sides.end()
    }

    /// The grid that the last point is about, which is made afresh if that is an estimate.
    #[must_use]
    pub fn last_grid(&self) -> Option<Arc<Grid>> {
        let hardest = self.hardest.as_ref()?;
        match self.points.last()? {
            point if point.side == hardest.point.side => Some(Arc::clone(&hardest.grid)),
            point => (self.start)(hardest.family, point.side).map(|run| Arc::clone(run.grid())),
        }
    }

    fn compare(&mut self, family: usize, run: &Run) {
        let basis = if run.answer().is_none() { Basis::Stopped } else { Basis::Finished };
        let point = GrowthPoint { side: self.side, steps: run.taken(), basis };
        if self.hardest.as_ref().is_none_or(|old| old.point.side < point.side || old.point.steps < point.steps) {
            self.hardest = Some(Hardest { family, point, grid: Arc::clone(run.grid()) });
        }
        if basis == Basis::Stopped {
            self.untried.clear();
        }
    }

    /// False if there is none left to run.
    fn begin_next_side(&mut self) -> bool {
        let Some(side) = self.next_side() else { return false };
        self.side = side;
        let leader = self.hardest.as_ref().map(|hardest| hardest.family).filter(|_| side > LARGEST_COMPARED);
        // The luck of a random grid cannot be estimated.
        let is_regular = self.families > 1 && leader == Some(0);
        if let Some(steps) = estimate(&self.points, side).filter(|_| is_regular) {
            self.points.push(GrowthPoint { side, steps, basis: Basis::Estimated });
            return false;
        }
        self.untried = leader.map_or_else(|| (0..self.families).rev().collect(), |family| vec![family]);
        true
    }

    /// After a stopped run, only the largest is worth its time.
    fn next_side(&self) -> Option<u32> {
        let largest = self.largest_side();
        let is_stopped = self.points.last().is_some_and(|last| last.basis == Basis::Stopped);
        let is_on_the_way = |side: &u32| *side > self.side && self.sides.contains(side) && side * 9 / 8 < largest;
        SIDES.into_iter().find(|side| is_on_the_way(side) && !is_stopped).or((self.side < largest).then_some(largest))
    }
}

/// The steps at `side`, if the last measurements lie on one power of the side.
#[expect(clippy::cast_precision_loss, clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "an estimate")]
fn estimate(points: &[GrowthPoint], side: u32) -> Option<u64> {
    let fitted @ [first, .., last] = points.last_chunk::<FITTED>()?;
    let power = (last.steps as f64 / first.steps as f64).log(f64::from(last.side) / f64::from(first.side));
    let trend = |side: u32| last.steps as f64 * (f64::from(side) / f64::from(last.side)).powf(power);
    let fits = |point: &GrowthPoint| {
        point.basis == Basis::Finished && (trend(point.side) / point.steps as f64).ln().abs() <= MOST_MISFIT.ln()
    };
    let reach = f64::from(side) / f64::from(last.side);
    (REACH.contains(&reach) && fitted.iter().all(fits)).then(|| trend(side).round() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(steps: impl Fn(u64) -> u64) -> Vec<GrowthPoint> {
        SIDES.map(|side| GrowthPoint { side, steps: steps(side.into()), basis: Basis::Finished }).to_vec()
    }

    #[test]
    fn a_power_is_carried_on_but_not_far() {
        let cubic = points(|side| side.pow(3));
        assert_eq!(estimate(&cubic, 1000), Some(1_000_000_000));
        assert_eq!(estimate(&cubic, 2000), None);
    }

    #[test]
    fn a_poor_fit_gives_no_estimate() {
        assert_eq!(estimate(&points(|side| 1 << (side / 8)), 1000), None);
        assert_eq!(estimate(&points(|side| side * side * (2 + side % 3)), 1000), None);
        let mut stopped = points(|side| side * side);
        stopped[SIDES.len() - 1].basis = Basis::Stopped;
        assert_eq!(estimate(&stopped, 1000), None);
    }
}
