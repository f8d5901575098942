//! How a method's steps grow with the grid, measured on square grids up to the judge's largest.

use serde::Serialize;

use crate::trace::Run;

/// The sides that are measured on the way to the largest.
const SIDES: [u32; 13] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256];
/// An estimate rests on so many measurements.
const FITTED: usize = 5;
/// How far, as a factor, one of those may lie from the fitted line.
const MOST_MISFIT: f64 = 1.05;
/// How many times the last measured side an estimate may be for. Nearer than that, a run is cheap enough.
const REACH: std::ops::RangeInclusive<f64> = 1.75..=4.0;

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
    start: Box<dyn Fn(u32) -> Option<Run> + Send + Sync>,
    largest: u32,
    /// Whether grids of all sizes are built alike. The luck of a random one cannot be estimated.
    is_regular: bool,
    /// The run in progress, and its side.
    current: Option<(u32, Run)>,
    points: Vec<GrowthPoint>,
}

impl Growth {
    pub(crate) fn new(
        largest: u32,
        is_regular: bool,
        start: impl Fn(u32) -> Option<Run> + Send + Sync + 'static,
    ) -> Self {
        Self { start: Box::new(start), largest, is_regular, current: None, points: Vec::new() }
    }

    /// Takes up to `steps` steps of one run, and says whether the last point is known.
    pub fn work(&mut self, steps: u64) -> bool {
        if self.current.is_none() {
            let Some(side) = self.next_side() else { return true };
            if let Some(steps) = estimate(&self.points, side).filter(|_| self.is_regular) {
                self.points.push(GrowthPoint { side, steps, basis: Basis::Estimated });
                return true;
            }
            self.current = (self.start)(side).map(|run| (side, run));
        }
        let Some((side, run)) = &mut self.current else { return true };
        run.advance(steps);
        if run.is_over() {
            let basis = if run.answer().is_none() { Basis::Stopped } else { Basis::Finished };
            self.points.push(GrowthPoint { side: *side, steps: run.taken(), basis });
            self.current = None;
        }
        false
    }

    /// The points so far, smallest first. The last of all is for the judge's largest square.
    #[must_use]
    pub fn points(&self) -> &[GrowthPoint] {
        &self.points
    }

    /// After a stopped run, only the largest is worth its time.
    fn next_side(&self) -> Option<u32> {
        let last = self.points.last();
        let (done, is_stopped) = last.map_or((0, false), |last| (last.side, last.basis == Basis::Stopped));
        let on_the_way = SIDES.into_iter().find(|&side| side > done && side * 9 / 8 < self.largest && !is_stopped);
        on_the_way.or((done < self.largest).then_some(self.largest))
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
