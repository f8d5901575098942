//! Which wrong methods give the answer that a program printed.

use floodline_core::{Exercise, Grid, Kind, Method};
use serde::Serialize;

/// What the answer that a program printed is like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Likeness {
    /// The right output.
    pub expected: String,
    /// Whether it is that.
    pub is_right: bool,
    /// If not, the wrong methods that print the same on this grid. One grid is no proof of a cause.
    pub like: Vec<&'static str>,
}

impl Likeness {
    /// Holds the answer that a program printed for a grid against the right one and against the slips.
    #[must_use]
    pub fn of(exercise: Exercise, grid: &Grid, printed: &str) -> Option<Self> {
        let cases = std::slice::from_ref(grid);
        let expected = exercise.expected(cases)?;
        let is_right = exercise.accepts(&expected, printed);
        let mut slips = if is_right { Vec::new() } else { wrong_methods(exercise) };
        slips.retain(|&method| prints_as(method, exercise, cases, printed));
        Some(Self { expected, is_right, like: slips.into_iter().map(Method::id).collect() })
    }
}

pub(crate) fn wrong_methods(exercise: Exercise) -> Vec<Method> {
    exercise.problem.methods().filter(|method| method.kind() == Kind::Wrong).collect()
}

/// Whether a method's own answers to these cases are what was printed.
pub(crate) fn prints_as(method: Method, exercise: Exercise, cases: &[Grid], printed: &str) -> bool {
    let own = exercise.output(cases, Some(method));
    own.is_some_and(|own| exercise.accepts(&own, printed))
}
