//! Times a program on ever larger grids of each hard kind, and estimates its time on the judge's largest.

use std::sync::Arc;

use floodline_core::read::Layout;
use floodline_core::write::pack;
use floodline_core::{Exercise, Grid, Judge, Kind, Method, Shape};

use super::report::{Measurement, Timing};
use super::trial::{Attempt, Runner, Stage};
use crate::language::Language;
use crate::record::{Exit, Recording};
use crate::replay::Replay;

/// A run is stopped after so long.
const LONGEST_RUN: f64 = 3.0;
/// A run this long shows the trend. If the trend is a worry, it is followed to a longer one.
const TELLING_RUN: f64 = 0.2;
const CONFIRMING_RUN: f64 = 0.9;
/// Less time than this is mostly noise.
const SHORTEST_TIME: f64 = 0.01;
/// Below this power, the time is taken to keep step with the cells: caches alone make it rise a little faster.
const LEAST_POWER: f64 = 1.3;
const MOST_POWER: f64 = 3.0;
/// What is taken for a time limit that is not known.
const USUAL_LIMIT: f64 = 2.0;
/// A program is too slow at so many times what its language is allowed, as our machine is not the judge's.
const TOO_SLOW: f64 = 5.0;
/// It is a worry at half of that allowance, and in any case at so many seconds.
const ALWAYS_WORRYING: f64 = 8.0;
/// A slow method is at its worst on a grid where it takes so many times the steps of the first method.
const BLOWN_UP: u64 = 4;

/// A kind of grid at any size.
#[derive(Clone, Copy)]
struct Family {
    method: Method,
    shape: Shape,
    /// Set for grids that grow only in width.
    rows: Option<u32>,
    /// Whether every cell between the ends is a wall to break, so that all direct routes tie.
    is_solid: bool,
}

pub(super) enum Grown {
    Timed(Box<Timing>, Option<&'static str>),
    /// Some run gave a wrong answer or an error, or was stopped where no trend leads up to that.
    Failed(Box<Attempt>),
}

pub(super) struct Grower<'a> {
    pub runner: &'a Runner,
    pub exercise: Exercise,
    pub language: Language,
    /// What the program takes on the smallest inputs, to start and to make its arrays.
    pub start_up: f64,
    pub inputs: u32,
    /// The first run that ended in a way that says nothing of its time or its answers.
    pub set_aside: Vec<Attempt>,
}

impl Grower<'_> {
    fn limit(&self) -> Option<f64> {
        self.exercise.judge?.time_limit().map(|limit| limit.as_secs_f64())
    }

    /// The seconds that the language is allowed, by Baekjoon's rule.
    fn allowance(&self) -> f64 {
        // With no limit of its own, it has the most lenient of those that set the same problem.
        let Exercise { problem, judge } = self.exercise;
        let is_same = |other: &&Judge| {
            other.problem().id() == problem.id() && judge.is_none_or(|judge| judge.title() == other.title())
        };
        let longest = Judge::all().filter(is_same).filter_map(Judge::time_limit).max();
        let limit = longest.map_or(USUAL_LIMIT, |limit| limit.as_secs_f64());
        match self.language {
            Language::Cpp => limit,
            Language::Java => 2.0 * limit + 1.0,
            Language::Python | Language::Unknown => 3.0 * limit + 2.0,
        }
    }

    fn is_worrying(&self, seconds: f64) -> bool {
        seconds > (self.allowance() / 2.0).min(ALWAYS_WORRYING)
    }

    pub fn is_too_slow(&self, timing: &Timing) -> bool {
        timing.seconds > TOO_SLOW * self.allowance()
    }

    /// The worst case of each method, slow ones first, and then ordinary ground, one long corridor and solid wall.
    fn families(&self) -> Vec<Family> {
        let limits = self.exercise.limits();
        let mut methods = self.exercise.problem.methods().collect::<Vec<_>>();
        let first = methods[0];
        methods.retain(|method| method.kind() != Kind::Wrong);
        methods.sort_by_key(|method| method.kind() != Kind::Slow);
        let mut families = Vec::new();
        let mut seen = Vec::new();
        for method in methods {
            let look = method.generate(Shape::Worst, 9, 9, 1).ok();
            if !seen.contains(&look) {
                seen.push(look);
                families.push(Family { method, shape: Shape::Worst, rows: None, is_solid: false });
            }
        }
        if !limits.square && limits.max_side > 4 * limits.max_cells.isqrt() {
            let rows = Some((limits.max_cells / limits.max_side).max(limits.min_side).max(3));
            families.insert(1, Family { rows, ..families[0] });
        }
        families.extend([Shape::Hills, Shape::Noise, Shape::Spiral].map(|shape| Family {
            method: first,
            shape,
            rows: None,
            is_solid: false,
        }));
        if self.exercise.problem.layout() == Layout::Walls {
            families.push(Family { is_solid: true, ..families[0] });
        }
        families
    }

    /// Rows and columns for about so many cells, within the limits.
    fn size(&self, family: Family, cells: u32) -> (u32, u32) {
        let limits = self.exercise.limits();
        let cells = cells.min(limits.max_cells);
        let within = |side: u32| side.clamp(limits.min_side, limits.max_side);
        family.rows.map_or((within(cells.isqrt()), within(cells.isqrt())), |rows| (rows, within(cells / rows)))
    }

    fn grid(&self, family: Family, (rows, cols): (u32, u32)) -> Option<Grid> {
        let grid = family.method.generate(family.shape, rows, cols, 1).ok()?;
        self.exercise.fit(&if family.is_solid { grid.mapped(|_| 1) } else { grid })
    }

    /// The power of the cells by which the time grows at least, and the seconds that this gives for so many `cells`.
    fn trend(&self, measurements: &[Measurement], cells: u32) -> (f64, f64) {
        let floor = SHORTEST_TIME + self.start_up / 2.0;
        let net = |run: &Measurement| (run.seconds - self.start_up).max(floor);
        let size = |run: &Measurement| f64::from(run.rows * run.cols);
        let power = |a: &Measurement, b: &Measurement| (net(b) / net(a)).log(size(b) / size(a));
        let power = match measurements {
            // A stopped run gives only a least power, which the runs before it may exceed.
            [.., a, b, c] if c.is_stopped => power(a, b).max(power(b, c)),
            [.., a, b, c] if net(a) > floor => power(a, b).min(power(b, c)),
            [.., b, c] => power(b, c),
            _ => 1.0,
        };
        let power = if power < LEAST_POWER { 1.0 } else { power };
        let from = |run: &Measurement| {
            let further = (f64::from(cells) / size(run)).powf(power.min(MOST_POWER));
            run.seconds + (run.seconds - self.start_up).max(0.0) * (further - 1.0)
        };
        let ended = measurements.iter().rfind(|run| !run.is_stopped);
        (power, ended.into_iter().chain(measurements.last()).map(from).fold(0.0, f64::max))
    }

    /// Whether a run took long enough for its time to be more than noise.
    fn is_timed(&self, run: &Measurement) -> bool {
        run.seconds - self.start_up > SHORTEST_TIME + self.start_up / 2.0
    }

    async fn grow(&mut self, family: Family) -> Result<Option<Timing>, Box<Attempt>> {
        let (rows, cols) = self.size(family, u32::MAX);
        let mut measurements = Vec::<Measurement>::new();
        let mut last = None;
        let mut cells = 36;
        // A stop after runs too short to time shows no trend. It is approached again, in small steps.
        let mut sudden: Option<Attempt> = None;
        loop {
            let size = self.size(family, cells);
            let is_reached = |stop: &mut Attempt| stop.cases[0].len() <= (size.0 * size.1) as usize;
            let is_timed = measurements.last().is_some_and(|run| self.is_timed(run));
            if let Some(stop) = sudden.take_if(is_reached).filter(|_| !is_timed) {
                return Err(Box::new(stop));
            }
            let Some(grid) = self.grid(family, size) else { break };
            let Some(attempt) = self.runner.attempt(self.exercise, vec![grid], Stage::Growing, LONGEST_RUN).await
            else {
                break;
            };
            self.inputs += 1;
            let seconds = attempt.execution.seconds;
            let is_stopped = attempt.execution.ending == Exit::TimedOut;
            if is_stopped && !is_timed {
                if sudden.is_some() {
                    return Err(Box::new(attempt));
                }
                sudden = Some(attempt);
                cells = measurements.last().map_or(9, |run| a_little_more(run.rows * run.cols));
                continue;
            }
            if matches!(attempt.execution.ending, Exit::TooDeep | Exit::OwnFault) {
                self.set_aside.push(attempt);
                // Runs as short as those before it show no trend.
                measurements.truncate(if measurements.iter().any(|run| run.seconds > TELLING_RUN) {
                    usize::MAX
                } else {
                    0
                });
                break;
            }
            if !attempt.is_right && !is_stopped {
                return Err(Box::new(attempt));
            }
            measurements.push(Measurement { rows: size.0, cols: size.1, seconds, is_stopped });
            last = Some(attempt);
            let net = seconds - self.start_up;
            let enough =
                if self.is_worrying(self.trend(&measurements, rows * cols).1) { CONFIRMING_RUN } else { TELLING_RUN };
            if is_stopped || size == (rows, cols) || net > enough {
                break;
            }
            let times = if net < SHORTEST_TIME / 2.0 && cells > 500 { 4 } else { 2 };
            cells = if sudden.is_some() { a_little_more(cells) } else { cells * times };
        }
        let Some(last) = last.filter(|_| !measurements.is_empty()) else { return Ok(None) };
        let (power, seconds) = self.trend(&measurements, rows * cols);
        Ok(Some(Timing {
            measurements,
            largest_run: last.into(),
            power: (power <= MOST_POWER).then_some(power),
            rows,
            cols,
            seconds,
            limit: self.limit(),
            is_worrying: self.is_worrying(seconds),
            repeats: None,
            repeats_on: None,
            fix: self.fix(),
        }))
    }

    /// The first correct method, which is the usual one, unless another does far better at its own worst.
    fn fix(&self) -> &'static str {
        let families = self.families();
        let grids = families.iter().filter_map(|&family| self.grid(family, self.size(family, 400)));
        let grids: Vec<_> = grids.map(Arc::new).collect();
        let at_worst = |method| (method, grids.iter().map(|grid| steps(method, grid)).max().unwrap_or(0));
        let correct = self.exercise.problem.methods().filter(|method| method.kind() == Kind::Correct);
        let steps: Vec<_> = correct.map(at_worst).collect();
        let fewest = steps.iter().map(|&(_, steps)| steps).min().unwrap_or(0);
        steps.iter().find(|&&(_, steps)| steps <= BLOWN_UP * fewest).map_or(families[0].method, |it| it.0).id()
    }

    /// The slow methods that are at their worst on a grid.
    fn blown_up(&self, grid: &Grid) -> Vec<Method> {
        let grid = Arc::new(grid.clone());
        let mut methods = self.exercise.problem.methods();
        let usual = methods.next().map_or(0, |first| steps(first, &grid));
        methods.filter(|&method| method.kind() == Kind::Slow && steps(method, &grid) > BLOWN_UP * usual).collect()
    }

    /// The slow method whose worst case this family is. Of several, a slope may tell which.
    async fn slow_like(&self, family: Family) -> Option<&'static str> {
        let mut alike = self.blown_up(&self.grid(family, self.size(family, 900))?);
        if alike.len() > 1 {
            let slope = self.grid(Family { shape: Shape::Slope, ..family }, self.size(family, 17 * 17))?;
            let on_slope: Vec<_> = self.blown_up(&slope).into_iter().map(Method::id).collect();
            let run = self.runner.attempt(self.exercise, vec![slope], Stage::Growing, 1.0).await?.execution;
            alike.retain(|method| on_slope.contains(&method.id()) == (run.seconds - self.start_up > TELLING_RUN));
        }
        if let [method] = alike[..] { Some(method.id()) } else { None }
    }

    /// Records the largest run that is short, and finds what the program repeats in it.
    async fn find_repeats(&self, family: Family, timing: &mut Timing) -> Option<()> {
        let is_short = |run: &&Measurement| run.seconds - self.start_up < 3.0 * SHORTEST_TIME;
        let run = timing.measurements.iter().rfind(is_short).or(timing.measurements.first())?;
        let grid = self.grid(family, (run.rows, run.cols))?;
        timing.repeats_on = Some((pack(&grid), run.rows, run.cols));
        let attempt = self.runner.attempt(self.exercise, vec![grid.clone()], Stage::Recording, LONGEST_RUN).await?;
        let recording = Recording::new(self.exercise, &grid, attempt.execution)?;
        timing.repeats = Replay::new(&recording, &[], &[]).repeats().filter(|repeats| repeats.most > 4);
        Some(())
    }

    /// The same kind of failure on a far smaller grid of any family. One that needs a long route does not shrink well.
    async fn smaller_failure(&self, failure: Attempt) -> Attempt {
        let most = failure.cases[0].len() / 4;
        for cells in [1_200, 2_500, 10_000].into_iter().filter(|&cells| cells as usize <= most) {
            for family in self.families() {
                let Some(grid) = self.grid(family, self.size(family, cells)) else { continue };
                let attempt = self.runner.attempt(self.exercise, vec![grid], Stage::Shrinking, CONFIRMING_RUN).await;
                if let Some(it) = attempt.filter(|it| !it.is_right && it.execution.ending == failure.execution.ending) {
                    return it;
                }
            }
        }
        failure
    }

    /// Goes through the families until one is too slow, and gives the slowest.
    pub async fn run(&mut self, can_record: bool) -> Option<Grown> {
        let mut slowest: Option<(Family, Timing)> = None;
        for family in self.families() {
            match self.grow(family).await {
                Err(stop) if stop.execution.ending == Exit::TimedOut => return Some(Grown::Failed(stop)),
                Err(failure) => return Some(Grown::Failed(Box::new(self.smaller_failure(*failure).await))),
                Ok(Some(timing)) if slowest.as_ref().is_none_or(|(_, slowest)| timing.seconds > slowest.seconds) => {
                    slowest = Some((family, timing));
                }
                Ok(_) => {}
            }
            if slowest.as_ref().is_some_and(|(_, timing)| self.is_too_slow(timing)) {
                break;
            }
        }
        let (family, mut timing) = slowest?;
        let like = if self.is_too_slow(&timing) { self.slow_like(family).await } else { None };
        if timing.is_worrying && can_record {
            self.find_repeats(family, &mut timing).await;
        }
        Some(Grown::Timed(Box::new(timing), like))
    }
}

/// The cells of a square whose side is longer by one, or by an eighth.
fn a_little_more(cells: u32) -> u32 {
    let side = cells.isqrt();
    (side + (side / 8).max(1)).pow(2)
}

/// A method's steps on a grid, up to a million.
fn steps(method: Method, grid: &Arc<Grid>) -> u64 {
    method.run(grid).map_or(0, |mut run| {
        run.advance(1_000_000);
        run.taken()
    })
}
