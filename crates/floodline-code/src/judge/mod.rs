//! Gives a user's program its verdict.
//!
//! A [`Check`] asks for one [`Trial`] after another, and is told each one's [`Execution`]:
//!
//! 1. the samples, small inputs from the smallest up, and the grids that expose each known slip;
//! 2. after a failure, smaller inputs that fail alike, and more inputs to see which slip it behaves like;
//! 3. otherwise, the extremes at the judge's size and ever larger worst cases, against the clock.
//!
//! A false accusation is the worst fault, so every input keeps to all of the judge's limits.

mod allowance;
mod failing;
mod families;
mod finding;
mod growing;
mod guessing;
mod inputs;
mod repeating;
mod report;
mod rounds;
mod trend;
mod trial;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use floodline_core::{Edit, Exercise, Grid, Judge, Method, Site};

pub use allowance::Allowance;
use families::Family;
pub use finding::{is_unknown_class, judge_by_method};
use growing::Grower;
pub use inputs::Inputs;
pub use report::{Failure, FoundBy, Measurement, Report, Timing, Verdict};
pub use rounds::{Round, RoundInput};
use trial::{Attempt, Handover, Runner};
pub use trial::{Stage, Trial};

use crate::explain::wrong_methods;
use crate::language::Language;
use crate::record::{Execution, Exit};
use crate::source::{code_of, line_with_odd_space};

/// The longest side grows by one every so many inputs, or faster if it would not reach its limit in time.
const INPUTS_PER_SIDE: u32 = 20;
/// One in so many inputs is added at the end, with sides up to three times as long.
const SMALL_PER_MEDIUM: u32 = 20;
/// The grids that expose the slips come after the first quarter of the inputs, or after so many.
const MOST_BEFORE_SLIPS: u32 = 125;
/// After a failure, up to so many more inputs show whether it behaves like a slip.
const COMPARED_INPUTS: u32 = 40;
/// On no more cells than this, even trying every route ends at once. So a run that is stopped is an endless loop.
const TINY: usize = 16;
/// On more cells, a run that was stopped gets so many times as long before that is held against the program.
const PATIENCE: f64 = 4.0;
/// A judge of classes makes all its calls in one process. So do we, with inputs that have passed alone: after the first few, and
/// at the end with one in so many.
const FIRST_CALLS: usize = 4;
const SMALL_PER_CALL: usize = 16;

/// How to check.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The program's, which decides the time that a judge allows it.
    pub language: Language,
    /// How many small inputs to try.
    pub inputs: u32,
    /// The most rows or columns in one.
    pub max_side: u32,
    /// The time limit for one.
    pub seconds: f64,
    /// Shrinking begins no run once the program has taken so long at it.
    pub shrinking_seconds: f64,
    /// Another seed tries other inputs.
    pub seed: u32,
    /// Whether to try larger inputs as well.
    pub grows: bool,
    /// Whether a sample is tried even if it is larger than that allows.
    pub keeps_samples: bool,
    /// Whether what runs the program can record it.
    pub can_record: bool,
    /// The judge to take, unless the program shows itself to be for another.
    pub likely: Option<&'static Judge>,
}

impl Options {
    /// The usual ones.
    #[must_use]
    pub fn new(language: Language) -> Self {
        let can_record = language == Language::Python;
        Self {
            language,
            inputs: 400,
            max_side: 12,
            seconds: 2.0,
            shrinking_seconds: 4.0,
            seed: 1,
            grows: true,
            keeps_samples: false,
            can_record,
            likely: None,
        }
    }

    fn allows(self, cases: &[Grid]) -> bool {
        self.grows || cases.iter().all(|grid| grid.rows().max(grid.cols()) <= self.max_side)
    }
}

/// What a check wants next.
#[derive(Debug)]
pub enum Next {
    /// This run.
    Run(Trial),
    /// Nothing more.
    Done(Box<Report>),
}

/// A check in progress.
///
/// ```
/// use floodline_code::{Check, Execution, Language, Next, Options, Verdict};
/// use floodline_core::Exercise;
///
/// let mut check = Check::new(Exercise::find("boj-1520"), "", Options::new(Language::Cpp));
/// let mut next = check.start();
/// while let Next::Run(_trial) = next {
///     next = check.resume(Execution { output: "1".into(), ..Execution::default() });
/// }
/// let Next::Done(report) = next else { unreachable!() };
/// assert_eq!(report.verdict, Some(Verdict::Wrong));
/// ```
pub struct Check {
    handover: Rc<RefCell<Handover>>,
    /// `None` once it has ended.
    work: Option<Pin<Box<dyn Future<Output = Report>>>>,
    /// The one that is known without a run.
    judge: Option<&'static Judge>,
    odd_space_line: Option<u32>,
}

impl Check {
    /// With no `exercise`, it first looks for the judge. For that, `source` may end with its file's name in a comment.
    #[must_use]
    pub fn new(exercise: Option<Exercise>, source: &str, options: Options) -> Self {
        let language = options.language;
        let is_older_template = code_of(source, language).replace(' ', "").contains("Solution(object)");
        let runner = Runner::new(language, language == Language::Python && is_older_template);
        let handover = Rc::clone(&runner.handover);
        let judge = exercise.map_or_else(|| judge_by_method(source), |exercise| exercise.judge);
        let odd_space_line = line_with_odd_space(source, language);
        let source = source.to_owned();
        let work = async move {
            let report = match exercise {
                Some(exercise) => Report { judge: exercise.judge.map(Judge::id), ..Report::default() },
                None if is_unknown_class(&source, language) => Report { is_unknown_class: true, ..Report::default() },
                None => finding::find(&runner, &source, options.likely).await,
            };
            let Some(exercise) = exercise.or_else(|| Exercise::find(report.judge?)) else { return report };
            let allowance = Allowance::of(exercise, language);
            let checker = Checker { runner: &runner, exercise, options, allowance, report, tried: Vec::new() };
            let report = checker.check().await;
            Report { allowance: Some(allowance), is_python2: runner.is_python2.get() == Some(true), ..report }
        };
        Self { handover, work: Some(Box::pin(work)), judge, odd_space_line }
    }

    /// What it wants first.
    pub fn start(&mut self) -> Next {
        let progress = self.work.as_mut().map(|work| work.as_mut().poll(&mut Context::from_waker(Waker::noop())));
        let trial = self.handover.borrow_mut().trial.take();
        match (progress, trial) {
            (Some(Poll::Pending), Some(trial)) => Next::Run(trial),
            (Some(Poll::Ready(report)), _) => self.end(report),
            _ => self.end(Report::default()),
        }
    }

    /// Takes what came of the latest trial.
    pub fn resume(&mut self, execution: Execution) -> Next {
        if execution.ending == Exit::NotCompiled {
            return self.end(Report::of_refusal(execution, self.judge.map(Judge::id)));
        }
        self.handover.borrow_mut().execution = Some(execution);
        self.start()
    }

    fn end(&mut self, report: Report) -> Next {
        self.work = None;
        Next::Done(Box::new(Report { odd_space_line: self.odd_space_line, ..report }))
    }
}

struct Checker<'a> {
    runner: &'a Runner,
    exercise: Exercise,
    options: Options,
    allowance: Allowance,
    report: Report,
    /// Every small input so far.
    tried: Vec<Attempt>,
}

impl Checker<'_> {
    async fn check(mut self) -> Report {
        let mut inputs = small_inputs(self.exercise, self.options);
        let mut stopped = None;
        while let Some(cases) = inputs.next() {
            let is_tiny = cases.iter().all(|grid| grid.extent() <= TINY);
            // After a stop, only tiny grids are left to tell an endless loop from a slow method.
            if stopped.is_some() && !is_tiny {
                continue;
            }
            let Some(attempt) = self.try_small(cases, Stage::Small).await else { continue };
            match attempt.execution.ending {
                _ if attempt.is_right => {}
                Exit::OwnFault => {
                    let inputs = self.report.inputs - 1;
                    return Report { own_fault: Some(attempt.execution.message), inputs, ..self.report };
                }
                Exit::TimedOut if self.options.grows && !is_tiny => stopped = Some(attempt),
                _ => return self.explain(attempt, inputs).await,
            }
            if self.tried.len() == FIRST_CALLS
                && let Some(failure) = self.fails_in_one_process(1).await
            {
                return self.explain(failure, inputs).await;
            }
        }
        let failure = match self.fails_in_one_process(SMALL_PER_CALL).await {
            None if self.options.grows => self.grow().await,
            failure => failure,
        };
        let failure = match (failure, stopped) {
            (Some(failure), _) if !failure.is_stopped() => Some(failure),
            _ if self.report.verdict.is_some() => None,
            (Some(stopped), None) | (_, Some(stopped)) => self.with_more_time(stopped).await,
            (None, None) => None,
        };
        match failure {
            Some(attempt) => self.explain(attempt, inputs).await,
            None if self.report.own_fault.is_some() => self.report,
            None => Report { verdict: self.report.verdict.or(Some(Verdict::Accepted)), ..self.report },
        }
    }

    /// Makes one in `step` of the calls so far again, one after another. What a class keeps from each then shows.
    async fn fails_in_one_process(&self, step: usize) -> Option<Attempt> {
        let is_one_process = self.exercise.judge?.site() == Site::Leetcode;
        (is_one_process && self.options.language != Language::Unknown).then_some(())?;
        let passed = self.tried.iter().filter(|attempt| attempt.is_right).step_by(step);
        let seconds = self.options.seconds + 2.0 * passed.clone().map(|it| it.execution.seconds).sum::<f64>();
        let cases: Vec<_> = passed.map(|attempt| attempt.cases[0].clone()).collect();
        let there_and_back = cases.iter().chain(cases.iter().rev().step_by(2)).cloned().collect();
        let attempt = self.runner.attempt(self.exercise, there_and_back, Stage::Small, seconds).await?;
        (!attempt.is_right && attempt.execution.ending != Exit::OwnFault).then_some(attempt)
    }

    async fn try_small(&mut self, cases: Vec<Grid>, stage: Stage) -> Option<Attempt> {
        let attempt = self.runner.attempt(self.exercise, cases, stage, self.options.seconds).await?;
        self.report.inputs += 1;
        self.tried.push(attempt.clone());
        Some(attempt)
    }

    /// A run that was stopped on a grid that is not tiny may still have been within the judge's limit.
    async fn with_more_time(&self, stopped: Attempt) -> Option<Attempt> {
        let seconds = PATIENCE * self.options.seconds;
        let again = self.runner.attempt(self.exercise, stopped.cases, Stage::Small, seconds).await?;
        (!again.is_right && again.execution.ending != Exit::OwnFault).then_some(again)
    }

    /// Gives a large input on which it fails or seems never to end, if it meets one.
    async fn grow(&mut self) -> Option<Attempt> {
        let mut times: Vec<_> = self.tried.iter().map(|attempt| attempt.execution.seconds).collect();
        times.sort_by(f64::total_cmp);
        let start_up = *times.get(times.len() / 4)?;
        let mut grower =
            Grower { runner: self.runner, allowance: self.allowance, start_up, inputs: 0, own_fault: None };
        let grown = grower.run(&Family::all(self.exercise), self.options.can_record).await;
        self.report.inputs += grower.inputs;
        self.report.timing = match grown {
            Ok(timing) => timing,
            Err(failure) => return Some(*failure),
        };
        let is_too_slow = self.report.timing.as_ref().is_some_and(|timing| timing.too_slow_on.is_some());
        self.report.verdict = is_too_slow.then_some(Verdict::Slow);
        self.report.own_fault = grower.own_fault.filter(|_| !is_too_slow);
        None
    }

    async fn explain(mut self, first: Attempt, inputs: impl Iterator<Item = Vec<Grid>>) -> Report {
        let smallest = failing::shrunk(self.runner, self.exercise, first.clone(), &self.options).await;
        let verdict = match smallest.execution.ending {
            Exit::Returned | Exit::TooMuchOutput => Verdict::Wrong,
            Exit::TimedOut => Verdict::Slow,
            Exit::OutOfMemory => Verdict::Memory,
            Exit::Error | Exit::NotCompiled | Exit::OwnFault => Verdict::Error,
        };
        let mut slips = wrong_methods(self.exercise);
        self.tried.extend([first, smallest.clone()]);
        for attempt in self.tried.iter().rev() {
            failing::keep_alike(&mut slips, self.exercise, attempt);
        }
        let mut prints_extra = self.tried.iter().all(failing::has_answer_inside);
        let options = self.options;
        let exposing = exposing_inputs(self.exercise).filter(|cases| options.allows(cases));
        for cases in exposing.chain(inputs.step_by(5)).take(COMPARED_INPUTS as usize) {
            if slips.is_empty() && !prints_extra {
                break;
            }
            let Some(attempt) = self.try_small(cases, Stage::Comparing).await else { continue };
            failing::keep_alike(&mut slips, self.exercise, &attempt);
            prints_extra &= failing::has_answer_inside(&attempt);
        }
        let like = if let [slip] = slips[..] { Some(slip.id()) } else { None };
        let failure = Some(Failure { prints_extra, ..smallest.into() });
        Report { verdict: Some(verdict), like, failure, timing: None, own_fault: None, ..self.report }
    }
}

/// The grid that shows each slip, made square and into range where the judge asks for that.
fn exposing_inputs(exercise: Exercise) -> impl Iterator<Item = Vec<Grid>> {
    let grids = exercise.problem.methods().filter_map(Method::exposing_grid);
    grids.filter_map(move |grid| {
        let side = grid.rows().max(grid.cols());
        let square = exercise.limits().square.then(|| grid.edited(&Edit::Resize(side, side)).ok()).flatten();
        Some(vec![exercise.fit(&square.unwrap_or(grid))?])
    })
}

fn small_inputs(exercise: Exercise, options: Options) -> impl Iterator<Item = Vec<Grid>> {
    let count = options.inputs;
    let max_side = options.max_side.min(exercise.limits().max_side);
    let side = move |nth: u32| {
        let by_half_way = (nth + 1).saturating_mul(2 * max_side) / count;
        (2 + nth / INPUTS_PER_SIDE).max(by_half_way).min(max_side)
    };
    let mut inputs = Inputs::new(exercise, options.seed);
    let is_allowed = move |cases: &Vec<Grid>| options.allows(cases);
    let samples = exercise.judge.into_iter().flat_map(finding::sample_cases);
    let samples = samples.filter(move |cases| options.keeps_samples || is_allowed(cases));
    let mut drawn = (0..count).map(side).filter_map(move |side| inputs.draw(side).ok());
    let smallest: Vec<_> = drawn.by_ref().take(count.div_ceil(4).min(MOST_BEFORE_SLIPS) as usize).collect();
    let chosen = exposing_inputs(exercise).chain(inputs::turning_back(exercise)).filter(is_allowed);
    let small = samples.chain(smallest).chain(chosen).chain(drawn);
    let mut inputs = Inputs::new(exercise, !options.seed);
    let medium = (0..if options.grows { count / SMALL_PER_MEDIUM } else { 0 }).map(move |_| inputs.draw(3 * max_side));
    small.take(count as usize).chain(medium.flatten())
}
