//! Tries a program on large grids of each family: at the judge's size, or on ever larger ones until the trend is plain.

use super::allowance::Allowance;
use super::families::{Family, Size};
use super::report::{Measurement, Timing};
use super::trend::{CONFIRMING_RUN, MOST_POWER, SHORTEST_TIME, TOO_SLOW, Trend, is_timed};
use super::trial::{Attempt, Runner, Stage};
use super::{failing, repeating};
use crate::record::Exit;

/// A run is stopped after so long. If that decides nothing it gets all the time that would, up to the second figure.
const USUAL_RUN: f64 = 3.0;
const LONGEST_RUN: f64 = 20.0;
/// A run this long shows the trend.
const TELLING_RUN: f64 = 0.15;
/// The largest grid is tried outright if it should take no longer than the first figure, or for an extreme the second.
const QUICK_RUN: f64 = 0.4;
const AFFORDABLE_RUN: f64 = 10.0;
/// A time is a worry at this share of the allowance.
const WORRYING: f64 = 0.75;
/// It is one too at so many seconds, if a typical cell is searched so many times.
const NOTICEABLE: f64 = 2.0;
const MANY_TIMES: u32 = 8;

/// A family's runs so far, the smallest first.
struct Series {
    family: Family,
    measurements: Vec<Measurement>,
    latest: Attempt,
    trend: Trend,
}

/// Some run gave a wrong answer or an error, or was stopped where no trend leads up to that.
type Failed = Box<Attempt>;

pub(super) struct Grower<'a> {
    pub runner: &'a Runner,
    pub allowance: Allowance,
    /// What the program takes on the smallest inputs, to start and to make its arrays.
    pub start_up: f64,
    pub inputs: u32,
    /// What first went wrong on our side.
    pub own_fault: Option<String>,
}

impl Grower<'_> {
    /// Goes through the families until one is too slow, and gives the slowest.
    pub async fn run(&mut self, families: &[Family], can_record: bool) -> Result<Option<Timing>, Failed> {
        let allowed = self.allowance.seconds;
        let mut slowest: Option<Series> = None;
        let mut estimates = Vec::new();
        for &family in families {
            let series = match self.try_family(family, slowest.as_ref()).await {
                Ok(Some(series)) => series,
                // Each such fault may cost a new interpreter.
                Ok(None) if self.own_fault.is_some() => break,
                Ok(None) => continue,
                Err(failure) => return Err(Box::new(failing::smaller_in_family(self.runner, family, *failure).await)),
            };
            let is_too_slow = series.trend.is_too_slow(allowed);
            estimates.push((family, series.trend.seconds));
            if is_too_slow || slowest.as_ref().is_none_or(|slowest| series.trend.seconds > slowest.trend.seconds) {
                slowest = Some(series);
            }
            if is_too_slow {
                break;
            }
        }
        let Some(Series { family, measurements, latest, trend }) = slowest else { return Ok(None) };
        let is_too_slow = trend.is_too_slow(allowed);
        let is_near_limit = trend.seconds > WORRYING * allowed;
        let is_short = |run: &&Measurement| run.seconds - self.start_up < 3.0 * SHORTEST_TIME;
        let short = measurements.iter().rfind(is_short).map_or(family.size(400), |run| run.asked);
        // Which of several slow families is the slowest is down to chance, so the choice is left to the counts.
        let slow = estimates.iter().filter(|(it, seconds)| it.aspect == family.aspect && 2.0 * seconds > trend.seconds);
        let repetition = match (can_record, is_too_slow) {
            (true, true) => repeating::cause(self.runner, family, short).await,
            (true, false) if is_near_limit || trend.seconds > NOTICEABLE => {
                let sized = |&(it, _): &(Family, f64)| (it, if trend.power > 1.0 { short } else { it.size(400) });
                repeating::most(self.runner, slow.map(sized)).await
            }
            _ => repeating::Repetition::default(),
        };
        let searches = repetition.repeats.as_ref().map(|it| it.typical).filter(|&typical| typical >= MANY_TIMES);
        let is_worrying = is_too_slow || is_near_limit || searches.is_some();
        let (rows, cols) = match measurements.last().filter(|run| run.asked == family.largest()) {
            Some(run) => (run.rows, run.cols),
            // A graph may have fewer edges than it was asked to.
            None if family.exercise.is_on_graph() => family.grid(family.largest()).map_or((0, 0), |it| it.size()),
            None => family.largest(),
        };
        Ok(Some(Timing {
            measurements,
            too_slow_on: is_too_slow.then(|| latest.into()),
            power: (trend.power <= MOST_POWER).then_some(trend.power),
            rows,
            cols,
            seconds: trend.seconds,
            is_worrying,
            searches,
            repeats: repetition.repeats,
            repeats_on: repetition.on,
            like: repetition.like,
            fix: is_worrying.then(|| repeating::fix(families)),
        }))
    }

    /// `None` if there is no such grid, or after a fault of our own.
    async fn attempt(&mut self, family: Family, size: Size, seconds: f64) -> Result<Option<Attempt>, Failed> {
        let Some(grid) = family.grid(size) else { return Ok(None) };
        let Some(attempt) = self.runner.attempt(family.exercise, vec![grid], Stage::Growing, seconds).await else {
            return Ok(None);
        };
        if attempt.execution.ending == Exit::OwnFault {
            self.own_fault = Some(attempt.execution.message);
            return Ok(None);
        }
        self.inputs += 1;
        if attempt.is_right || attempt.is_stopped() { Ok(Some(attempt)) } else { Err(Box::new(attempt)) }
    }

    /// The series with one more run, which takes the place of an earlier one of its size.
    fn extended(&self, family: Family, earlier: &[Measurement], asked: Size, latest: Attempt) -> Series {
        let (rows, cols) = latest.cases[0].size();
        let run = Measurement {
            rows,
            cols,
            asked,
            extent: family.extent(asked),
            seconds: latest.execution.seconds,
            is_stopped: latest.is_stopped(),
        };
        let smaller = earlier.iter().filter(|it| it.extent < run.extent);
        let measurements: Vec<_> = smaller.copied().chain([run]).collect();
        let trend = Trend::of(&measurements, self.start_up, family.extent(family.largest()));
        Series { family, measurements, latest, trend }
    }

    async fn try_family(&mut self, family: Family, slowest: Option<&Series>) -> Result<Option<Series>, Failed> {
        let expected = slowest.map(|Series { family: other, trend, .. }| {
            let share = f64::from(family.extent(family.largest())) / f64::from(other.extent(other.largest()));
            (trend.seconds - self.start_up) * share
        });
        let most = if family.is_extreme { AFFORDABLE_RUN } else { QUICK_RUN };
        let Some(expected) = expected.filter(|&expected| expected <= most) else {
            return self.grow(family, family.is_extreme).await;
        };
        match self.attempt(family, family.largest(), 2.0 * self.start_up + (3.0 * expected).max(1.0)).await? {
            Some(attempt) if attempt.is_stopped() => self.grow(family, true).await,
            attempt => Ok(attempt.map(|attempt| self.extended(family, &[], family.largest(), attempt))),
        }
    }

    async fn grow(&mut self, family: Family, must_reach_largest: bool) -> Result<Option<Series>, Failed> {
        let allowed = self.allowance.seconds;
        let deciding_run = (TOO_SLOW * allowed).clamp(USUAL_RUN, LONGEST_RUN);
        let mut series: Option<Series> = None;
        let mut cells = 36;
        let mut seconds = USUAL_RUN;
        let mut is_confirming = false;
        // A stop after runs too short to time shows no trend. It is approached again, in small steps.
        let mut sudden: Option<Attempt> = None;
        loop {
            let size = family.size(cells);
            let earlier = series.as_ref().map_or(&[][..], |series| &series.measurements);
            let has_trend = earlier.last().is_some_and(|run| is_timed(run, self.start_up));
            let is_reached = |stop: &mut Attempt| stop.cases[0].extent() <= family.extent(size) as usize;
            if let Some(stop) = sudden.take_if(is_reached).filter(|_| !has_trend) {
                return Err(Box::new(stop));
            }
            let Some(attempt) = self.attempt(family, size, seconds).await? else { return Ok(series) };
            let is_stopped = attempt.is_stopped();
            if is_stopped && !has_trend {
                if sudden.is_some() {
                    return Err(Box::new(attempt));
                }
                sudden = Some(attempt);
                cells = earlier.last().map_or(9, |run| a_little_more(run.extent));
                continue;
            }
            let extended = self.extended(family, earlier, size, attempt);
            let Trend { seconds: estimate, run_seconds, .. } = extended.trend;
            let is_too_slow = extended.trend.is_too_slow(allowed);
            let is_certain = extended.trend.is_measured_too_slow(allowed) || is_stopped;
            series = Some(extended);
            // A moment's load on the machine must not pass for a trend, so the run behind an estimate is made twice.
            if is_too_slow && !is_certain && !std::mem::replace(&mut is_confirming, true) {
                continue;
            }
            is_confirming = false;
            let is_undecided = run_seconds < TELLING_RUN
                || (run_seconds < CONFIRMING_RUN && estimate > WORRYING * allowed)
                || (run_seconds < LONGEST_RUN / 2.0 && estimate > 0.75 * TOO_SLOW * allowed);
            if is_stopped && !is_too_slow && seconds < deciding_run {
                seconds = deciding_run;
            } else if is_too_slow || is_stopped || size == family.largest() {
                return Ok(series);
            } else if is_undecided {
                let times = if run_seconds < SHORTEST_TIME / 2.0 && cells > 500 { 4 } else { 2 };
                cells = if sudden.is_some() { a_little_more(cells) } else { cells * times };
                seconds = (5.0 * run_seconds).clamp(USUAL_RUN, deciding_run);
            } else if must_reach_largest && estimate <= AFFORDABLE_RUN {
                cells = family.extent(family.largest());
                seconds = deciding_run;
            } else {
                return Ok(series);
            }
        }
    }
}

/// The cells of a square whose side is longer by one, or by an eighth.
fn a_little_more(cells: u32) -> u32 {
    let side = cells.isqrt();
    (side + (side / 8).max(1)).pow(2)
}
