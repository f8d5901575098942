//! What a few timed runs say of a program's time on the largest grid.

use super::report::Measurement;

/// Less time than this is mostly noise.
pub(super) const SHORTEST_TIME: f64 = 0.01;
/// Below this power, the time is taken to keep step with the cells: caches alone make it rise a little faster.
const LEAST_POWER: f64 = 1.3;
pub(super) const MOST_POWER: f64 = 3.0;
/// No noise passes for this power twice in a row.
const CLEAR_POWER: f64 = 1.6;
/// A run is too slow at so many times the allowance, as our machine is not the judge's.
pub(super) const TOO_SLOW: f64 = 2.0;
/// An estimate needs a wider margin, and the wider the shorter the run that it comes from.
pub(super) const CONFIRMING_RUN: f64 = 0.9;
const LONG_RUN: f64 = 3.0;

#[derive(Clone, Copy)]
pub(super) struct Trend {
    /// The power of the cells by which the time grows at least.
    pub power: f64,
    /// What that gives for the largest grid.
    pub seconds: f64,
    /// What it would be if the time only kept step with the cells.
    least_seconds: f64,
    /// The latest run's, without the start-up.
    pub run_seconds: f64,
    longest_seconds: f64,
}

/// Whether a run took long enough for its time to be more than noise.
pub(super) fn is_timed(run: &Measurement, start_up: f64) -> bool {
    run.seconds - start_up > SHORTEST_TIME + start_up / 2.0
}

impl Trend {
    /// `start_up` is what the program takes on the smallest inputs, and the largest grid has so many `cells`.
    pub fn of(measurements: &[Measurement], start_up: f64, cells: u32) -> Self {
        let net = |run: &Measurement| (run.seconds - start_up).max(SHORTEST_TIME + start_up / 2.0);
        let size = |run: &Measurement| f64::from(run.extent);
        let power = |a: &Measurement, b: &Measurement| (net(b) / net(a)).log(size(b) / size(a));
        let power = match measurements {
            // A stopped run gives only a least power, which the runs before it may exceed.
            [.., a, b, c] if c.is_stopped => power(a, b).max(power(b, c)),
            [.., a, b, c] if is_timed(a, start_up) => power(a, b).min(power(b, c)),
            [.., b, c] => power(b, c),
            _ => 1.0,
        };
        let power = if power >= LEAST_POWER { power } else { 1.0 };
        let ended = measurements.iter().rfind(|run| !run.is_stopped);
        let latest = || ended.into_iter().chain(measurements.last());
        let at_largest = |power: f64| {
            let further = |run| (f64::from(cells) / size(run)).powf(power.min(MOST_POWER));
            let from = |run| further(run).mul_add(own(run, start_up), run.seconds - own(run, start_up));
            latest().map(from).fold(0.0, f64::max)
        };
        Self {
            power,
            seconds: at_largest(power),
            least_seconds: at_largest(1.0),
            run_seconds: measurements.last().map_or(0.0, |run| own(run, start_up)),
            longest_seconds: latest().map(|run| run.seconds).fold(0.0, f64::max),
        }
    }

    /// Whether a run has itself taken too long.
    pub fn is_measured_too_slow(&self, allowed: f64) -> bool {
        self.longest_seconds >= TOO_SLOW * allowed
    }

    pub fn is_too_slow(&self, allowed: f64) -> bool {
        let estimate = if self.power >= CLEAR_POWER { self.seconds } else { self.least_seconds };
        self.is_measured_too_slow(allowed)
            || (self.run_seconds >= CONFIRMING_RUN && estimate >= 10.0 * allowed)
            || (self.run_seconds >= LONG_RUN && (estimate >= 5.0 * allowed || self.least_seconds >= 2.5 * allowed))
    }
}

fn own(run: &Measurement, start_up: f64) -> f64 {
    (run.seconds - start_up).max(0.0)
}
