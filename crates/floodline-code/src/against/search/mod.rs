//! The order in which inputs are tried.

mod narrowing;
mod surveying;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use floodline_shape::{AssumptionKind, Input, Random, Shape, Size, Strength};

use super::examples::Examples;
use super::outputs::{hash_of, may_both_be_right};
use super::pair::{Handover, Outcome, Pair};
use super::{Agreement, Difference, Finding, Obstacle, Party, Pursuit, Setting};
use crate::record::Exit;
use crate::sample::is_same_output;

/// Sides grow from the first of these to the second over the small inputs. The last few inputs have the third.
const SIDES: [u32; 3] = [3, 12, 30];
const SMALL_PER_MEDIUM: u32 = 20;
const SMALL_PER_DOUBT: u32 = 8;
const SMALL_PER_LARGE: u32 = 50;
/// A round of inputs begins no run once the programs have taken so long at it.
const SMALL_SECONDS: f64 = 20.0;
const LARGE_SECONDS: f64 = 30.0;
const DOUBTING_SECONDS: f64 = 1.9;
/// A sample with more lines is shown shrunk.
const MOST_SAMPLE_LINES: usize = 20;
/// A run that meets a limit of ours is slow and takes much memory.
const MOST_UNFINISHED: usize = 3;

/// A difference, with its input as the shape has it, and the places of the assumptions that it breaks.
#[derive(Clone)]
struct Lead {
    difference: Box<Difference>,
    input: Option<Input>,
    broken: Vec<usize>,
}

impl Lead {
    /// A plain difference is worth more than one with a question, and that more than two routes.
    fn doubt(&self) -> (bool, bool) {
        (self.difference.may_both_be_right, !self.broken.is_empty())
    }
}

struct Search {
    pair: Pair,
    random: Random,
    finding: Finding,
    /// The hashes of the inputs that were tried.
    tried: BTreeSet<u64>,
    best: Option<Lead>,
}

pub(super) async fn search(setting: Setting, handover: Rc<RefCell<Handover>>) -> Finding {
    let mut search = Search {
        pair: Pair {
            handover,
            pursuit: Pursuit::Samples,
            is_large: false,
            is_hasty: false,
            sample_seconds: [0.0; 2],
            seconds: 0.0,
            refusal: None,
            unfinished: Vec::new(),
            examples: Examples::default(),
        },
        random: Random::new(setting.seed),
        finding: Finding::default(),
        tried: BTreeSet::new(),
        best: None,
    };
    let obstacle = search.run(setting).await.err();
    let difference = search.best.map(|lead| *lead.difference);
    let verdict = match (obstacle, &difference) {
        (Some(_), _) => Agreement::Error,
        (None, Some(_)) => Agreement::Differs,
        (None, None) => Agreement::Agrees,
    };
    let examples = search.pair.examples.chosen(difference.as_ref().map_or("", |it| &it.input));
    Finding { verdict, obstacle, difference, examples, ..search.finding }
}

impl Search {
    async fn run(&mut self, setting: Setting) -> Result<(), Obstacle> {
        let shape = self.try_samples(&setting).await?;
        let samples = self.finding.inputs;
        if setting.has_generator {
            self.try_generated(shape.as_ref(), &setting).await?;
        } else if let Some(shape) = &shape {
            self.try_shape(shape, setting.inputs).await;
        }
        match self.pair.refusal.take() {
            Some((Party::Accepted, accepted)) => {
                return Err(self.fail(Obstacle::AcceptedFails, Difference { accepted, ..Difference::default() }));
            }
            Some((_, mine)) => return Err(self.fail(Obstacle::MineFails, Difference { mine, ..Difference::default() })),
            None => {}
        }
        if let Some(mut lead) = self.best.take() {
            if let Some(shape) = shape.as_ref().filter(|_| lead.input.is_some() || !setting.has_generator) {
                lead = self.narrowed(shape, lead).await;
                if lead.input.is_some() && lead.doubt() == (false, false) && !setting.has_generator {
                    self.find_special(shape, &mut lead).await;
                }
                self.survey(shape, &lead).await;
                lead.difference.broken = lead.broken.iter().map(|&index| shape.assumptions()[index].clone()).collect();
            }
            self.best = Some(lead);
        } else if let Some(run) = self.pair.unfinished.iter().min_by_key(|run| run.input.len()).cloned() {
            return Err(self.fail(Obstacle::OwnFault, run));
        } else if self.finding.inputs == samples {
            return Err(if shape.is_some() || setting.has_generator { Obstacle::NoInputs } else { Obstacle::NoShape });
        }
        Ok(())
    }

    fn is_settled(&self) -> bool {
        self.pair.refusal.is_some()
            || self.pair.unfinished.len() >= MOST_UNFINISHED
            || self.best.as_ref().is_some_and(|lead| lead.doubt() == (false, false))
    }

    fn fail(&mut self, obstacle: Obstacle, difference: Difference) -> Obstacle {
        let is_ours = [&difference.mine, &difference.accepted].iter().any(|it| it.ending == Exit::OwnFault);
        self.best = Some(Lead { difference: Box::new(difference), input: None, broken: Vec::new() });
        if is_ours { Obstacle::OwnFault } else { obstacle }
    }

    /// Gives the shape, which the accepted program's answers help to infer.
    async fn try_samples(&mut self, setting: &Setting) -> Result<Option<Shape>, Obstacle> {
        let inputs: Vec<_> = setting.samples.iter().map(|sample| sample.input.as_str()).collect();
        let infer =
            |outputs: &[&str]| setting.shape.clone().or_else(|| Shape::infer(&inputs, outputs, setting.is_call));
        let shape = infer(&[]);
        self.finding.shape = shape.as_ref().map(|shape| shape.text().into());
        let mut runs = Vec::new();
        for (index, sample) in setting.samples.iter().enumerate() {
            let input = Shape::tidied(&sample.input, setting.is_call);
            let accepted = self.pair.run(Party::Accepted, &input).await;
            let is_right = sample.output.trim().is_empty() || is_same_output(&accepted.output, &sample.output);
            let has_failed =
                accepted.ending != Exit::Returned || !(is_right || may_both_be_right(&accepted.output, &sample.output));
            let run = Difference { input, sample: Some(index + 1), accepted, ..Difference::default() };
            if has_failed {
                return Err(self.fail(Obstacle::AcceptedFails, run));
            }
            self.finding.other_answer = self.finding.other_answer.or((!is_right).then_some(index + 1));
            let misfit = shape.as_ref().and_then(|shape| shape.broken_by(&sample.input).err());
            self.finding.misfit = self.finding.misfit.or(misfit.map(|misfit| (index + 1, misfit)));
            runs.push(run);
        }
        let shape = infer(&runs.iter().map(|run| run.accepted.output.as_str()).collect::<Vec<_>>());
        self.finding.shape = shape.as_ref().map(|shape| shape.text().into());
        for (run, sample) in runs.into_iter().zip(&setting.samples) {
            let mine = self.pair.run(Party::Mine, &run.input).await;
            if !matches!(mine.ending, Exit::Returned | Exit::TimedOut | Exit::TooMuchOutput) {
                return Err(self.fail(Obstacle::MineFails, Difference { mine, ..run }));
            }
            self.tried.insert(hash_of(&run.input));
            self.finding.inputs += 1;
            // The statement's own output is right, whatever the accepted program prints.
            let is_as_stated = mine.ending == Exit::Returned
                && !sample.output.trim().is_empty()
                && is_same_output(&mine.output, &sample.output);
            if let Outcome::Differed(mut difference) = self.pair.outcome(&run.input, mine, run.accepted)
                && !is_as_stated
            {
                difference.sample = run.sample;
                self.consider(Lead { difference, input: None, broken: Vec::new() });
            }
            if self.is_settled() {
                break;
            }
        }
        Ok(shape)
    }

    fn consider(&mut self, lead: Lead) {
        if self.best.as_ref().is_none_or(|best| lead.doubt() < best.doubt()) {
            self.best = Some(lead);
        }
    }

    /// A sample is known to be allowed, which is worth more than being smaller, unless it is too long to follow.
    async fn narrowed(&mut self, shape: &Shape, lead: Lead) -> Lead {
        let Difference { input, sample, .. } = &*lead.difference;
        let is_long_sample = sample.is_some() && input.lines().count() > MOST_SAMPLE_LINES;
        let readable = shape.read(input).ok().filter(|_| is_long_sample);
        let as_shaped = readable.and_then(|input| Self::lead(shape, input, lead.difference.clone()));
        self.shrunk(shape, as_shaped.filter(|it| it.broken.is_empty()).unwrap_or(lead)).await
    }

    /// The difference on an input, unless it breaks what is required.
    fn lead(shape: &Shape, input: Input, difference: Box<Difference>) -> Option<Lead> {
        let mut broken = shape.validate(&input).ok()?;
        broken.extend(shape.broken_by_answer(&difference.accepted.output));
        let is_allowed = broken.iter().all(|&index| shape.assumptions()[index].strength == Strength::Assume);
        is_allowed.then_some(Lead { difference, input: Some(input), broken })
    }

    async fn try_text(&mut self, text: String) -> Option<Box<Difference>> {
        if !self.tried.insert(hash_of(&text)) {
            return None;
        }
        let outcome = self.pair.compare(&text).await;
        let is_dropped = matches!(outcome, Outcome::Dropped);
        self.finding.dropped += u32::from(is_dropped);
        self.finding.inputs += u32::from(!is_dropped);
        self.finding.large_inputs += u32::from(!is_dropped && self.pair.is_large);
        if let Outcome::Differed(difference) = outcome { Some(difference) } else { None }
    }

    async fn try_generated(&mut self, shape: Option<&Shape>, setting: &Setting) -> Result<(), Obstacle> {
        self.pair.pursuit = Pursuit::Small;
        let deadline = self.pair.seconds + SMALL_SECONDS;
        let first_seed = u64::from(setting.seed.saturating_sub(1)) * u64::from(setting.inputs) + 1;
        for seed in (first_seed..).take(setting.inputs as usize) {
            if self.is_settled() || self.pair.seconds > deadline {
                break;
            }
            let seed = format!("{seed}\n");
            let made = self.pair.run(Party::Generator, &seed).await;
            if made.ending != Exit::Returned || made.output.trim().is_empty() {
                let run = Difference { input: seed, mine: made, ..Difference::default() };
                return Err(self.fail(Obstacle::GeneratorFails, run));
            }
            let Some(difference) = self.try_text(Shape::tidied(&made.output, setting.is_call)).await else { continue };
            // What the user's generator makes is allowed. It is shrunk only if the shape agrees, and so knows how.
            let fitting =
                shape.and_then(|shape| Self::lead(shape, shape.read(&difference.input).ok()?, difference.clone()));
            let unshaped = Lead { difference, input: None, broken: Vec::new() };
            self.consider(fitting.filter(|lead| lead.broken.is_empty()).unwrap_or(unshaped));
        }
        Ok(())
    }

    async fn try_shape(&mut self, shape: &Shape, count: u32) {
        self.round(shape, Pursuit::Small, count, None).await;
        if shape.has_real_limits() {
            self.round(shape, Pursuit::Large, count.div_ceil(SMALL_PER_LARGE), None).await;
        }
        let mut doubts = Vec::new();
        for (index, assumption) in shape.assumptions().iter().enumerate() {
            if assumption.strength == Strength::Assume && assumption.kind != AssumptionKind::Answer {
                doubts.insert(doubts.partition_point(|&(kind, _)| kind <= assumption.kind), (assumption.kind, index));
            }
        }
        for (_, index) in doubts {
            if self.best.is_none() {
                self.round(shape, Pursuit::Doubting, count.div_ceil(SMALL_PER_DOUBT), Some(index)).await;
            }
        }
    }

    async fn round(&mut self, shape: &Shape, pursuit: Pursuit, count: u32, breaking: Option<usize>) {
        if self.is_settled() {
            return;
        }
        self.pair.pursuit = pursuit;
        self.pair.is_large = pursuit == Pursuit::Large;
        let allowed = match pursuit {
            Pursuit::Large => LARGE_SECONDS,
            Pursuit::Doubting => DOUBTING_SECONDS,
            _ => SMALL_SECONDS,
        };
        let deadline = self.pair.seconds + allowed;
        let [least, most, medium] = SIDES;
        for nth in 0..count {
            let size = match pursuit {
                Pursuit::Large => Size::Largest,
                Pursuit::Small if nth >= count - count / SMALL_PER_MEDIUM => Size::UpTo(medium.into()),
                _ => Size::UpTo((least + nth * (most + 1 - least) / count).into()),
            };
            if let Some(input) = shape.generate(&mut self.random, size, breaking)
                && let Some(difference) = self.try_text(shape.write(&input)).await
                && let Some(mut lead) = Self::lead(shape, input, difference)
            {
                let doubted = lead.broken.iter().position(|&index| Some(index) == breaking);
                lead.broken.rotate_left(doubted.unwrap_or(0));
                self.consider(lead);
            }
            if self.is_settled() || self.pair.seconds > deadline || (breaking.is_some() && self.best.is_some()) {
                break;
            }
        }
    }
}
