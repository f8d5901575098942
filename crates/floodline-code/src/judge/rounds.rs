//! A check for a program that is run somewhere else, once. Its inputs are all chosen first, so none is shrunk or large.

use floodline_core::{Exercise, Judge, Site};
use serde::{Deserialize, Serialize};

use super::finding::judge_by_method;
use super::{Check, Next, Options};
use crate::explain::practice_grids;
use crate::language::Language;
use crate::record::Execution;
use crate::sample::EntryPoint;

/// A program carries those of every judge that it may be for, so they are few and small.
const INPUTS: u32 = 80;
const MAX_SIDE: u32 = 7;

/// One input of a [`Round`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoundInput {
    /// As in a [`Trial`](super::Trial).
    pub input: String,
    /// Likewise.
    pub calls: u32,
    /// The right output.
    pub expected: String,
}

/// All that one judge's check is going to ask of a right program.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    /// Its id.
    pub judge: String,
    /// Whether the program is taken to be for this judge unless its answers show otherwise.
    pub is_assumed: bool,
    /// Whether it is assumed, or the user's own input is in its form.
    pub is_likely: bool,
    /// The samples come first.
    pub inputs: Vec<RoundInput>,
    /// Inputs whose records show what a program's tables mean.
    pub practice: Vec<String>,
}

impl Round {
    /// One for each judge that the program may be for. That is `judge` alone if it `is_sure`. The likeliest come
    /// first, since a run that hangs on another judge's input may leave no time for the rounds after it.
    #[must_use]
    pub fn all(
        source: &str,
        language: Language,
        input: &str,
        judge: Option<&'static Judge>,
        is_sure: bool,
    ) -> Vec<Self> {
        let method = EntryPoint::of(source, language).map(|entry| entry.name);
        let fits = |judge: &&Judge| judge.signature().map(|signature| signature.method) == method.as_deref();
        // Many of Programmers' problems share their function's name.
        let named = judge_by_method(source).filter(|judge| judge.site() != Site::Programmers);
        let assumed = judge.filter(|judge| is_sure || fits(judge)).or(named);
        let judges = Judge::all().filter(|judge| Some(*judge) == assumed || (!is_sure && fits(judge)));
        let mut rounds: Vec<_> = judges.map(|judge| Self::of(judge, language, input, Some(judge) == assumed)).collect();
        rounds.sort_by_key(|round| (!round.is_assumed, !round.is_likely));
        rounds
    }

    fn of(judge: &'static Judge, language: Language, input: &str, is_assumed: bool) -> Self {
        let is_likely = is_assumed || judge.read(input.as_bytes()).is_ok();
        let exercise = Exercise::from(judge);
        let expected = |input: &str| {
            let cases: Vec<_> = judge.read(input.as_bytes()).ok()?.into_iter().map(|case| case.grid).collect();
            exercise.expected(&cases)
        };
        let mut inputs = Vec::new();
        let mut check = Self::check(judge, language);
        let mut next = check.start();
        while let Next::Run(trial) = next {
            let lines: Vec<_> = trial.input.split_inclusive('\n').collect();
            let calls = lines.chunks((lines.len() / trial.calls as usize).max(1));
            let outputs: Option<Vec<_>> = calls.map(|call| Some(expected(&call.concat())?.trim().to_owned())).collect();
            let Some(output) = outputs.map(|outputs| outputs.join("\n")) else { break };
            inputs.push(RoundInput { input: trial.input, calls: trial.calls, expected: output.clone() });
            next = check.resume(Execution { output, ..Execution::default() });
        }
        let practice = practice_grids(exercise).into_iter().filter_map(|grid| exercise.write(&[grid])).collect();
        Self { judge: judge.id().into(), is_assumed, is_likely, inputs, practice }
    }

    /// The check that is then told what has come of each input. It may ask for others after a failure, and needs none.
    #[must_use]
    pub fn check(judge: &'static Judge, language: Language) -> Check {
        let options = Options { inputs: INPUTS, max_side: MAX_SIDE, grows: false, ..Options::new(language) };
        Check::new(Some(judge.into()), "", Options { keeps_samples: true, ..options })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_judges_that_read_the_users_input_come_first() {
        let rounds = Round::all("class Main {}", Language::Java, "2 3\n110\n011\n", None, false);
        let likely = rounds.iter().take_while(|round| round.is_likely).count();
        assert!(rounds[..likely].iter().any(|round| round.judge == "boj-2178"));
        assert!(likely < rounds.len() && rounds[likely..].iter().all(|round| !round.is_likely));
    }

    #[test]
    fn each_judges_round_is_whole_and_begins_with_its_sample() {
        for judge in Judge::all() {
            let round = Round::of(judge, Language::Java, "", true);
            assert!(round.inputs.len() >= INPUTS as usize, "{} {}", judge.id(), round.inputs.len());
            assert!(crate::is_same_output(&round.inputs[0].expected, judge.samples()[0].output), "{}", judge.id());
        }
    }
}
