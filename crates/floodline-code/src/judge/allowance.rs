//! The time and memory that a judge gives a program in some language.

use floodline_core::{Exercise, Judge, Site};
use serde::Serialize;

use crate::language::Language;

/// The memory for a run where no limit is known.
pub(super) const USUAL_MEGABYTES: u32 = 1024;

/// What is taken for a time limit that is not known.
const USUAL_SECONDS: f64 = 2.0;

/// A judge's limits, with the extra that Baekjoon gives a language.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Allowance {
    /// For one input.
    pub seconds: f64,
    /// Otherwise `seconds` is Floodline's own choice.
    pub is_time_known: bool,
    /// For one input.
    pub megabytes: u32,
    /// Otherwise `megabytes` is Floodline's own choice.
    pub is_memory_known: bool,
}

impl Allowance {
    pub(super) fn of(Exercise { problem, judge }: Exercise, language: Language) -> Self {
        // With no limit of its own, it has the most lenient of those that set the same problem.
        let is_same = |other: &&Judge| {
            other.problem().id() == problem.id() && judge.is_none_or(|judge| judge.title() == other.title())
        };
        let longest = Judge::all().filter(is_same).filter_map(Judge::time_limit).max();
        let limit = longest.map_or(USUAL_SECONDS, |limit| limit.as_secs_f64());
        let seconds = match language {
            _ if judge.is_some_and(|judge| !judge.gives_extra_time()) => limit,
            Language::Cpp => limit,
            Language::Java => 2.0 * limit + 1.0,
            Language::Python | Language::Unknown => 3.0 * limit + 2.0,
        };
        let megabytes = judge.and_then(Judge::memory_limit).map(|limit| match language {
            _ if judge.is_some_and(|judge| judge.site() == Site::Cses) => limit,
            Language::Cpp => limit,
            Language::Java => 2 * limit + 16,
            // PyPy's, which is more than CPython's.
            Language::Python | Language::Unknown => 2 * limit + 128,
        });
        Self {
            seconds,
            is_time_known: judge.and_then(Judge::time_limit).is_some(),
            megabytes: megabytes.unwrap_or(USUAL_MEGABYTES),
            is_memory_known: megabytes.is_some(),
        }
    }
}
