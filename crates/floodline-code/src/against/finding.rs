//! What a search for a difference has found.

use floodline_shape::{Assumption, Misfit};
use serde::Serialize;

use crate::record::Execution;

/// The verdict against an accepted program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Agreement {
    /// On every input that was tried. That does not show the program to be correct.
    Agrees,
    /// On an input that may or may not be allowed.
    Differs,
    /// They could not be compared.
    #[default]
    Error,
}

/// Why two programs could not be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// The accepted program does not end well on a sample, or does not print its output.
    AcceptedFails,
    /// The user's program ends with an error on a sample.
    MineFails,
    /// The generator does not end well, or prints nothing.
    GeneratorFails,
    /// What runs the programs has failed on a sample, or on a tiny input when no difference was found.
    OwnFault,
    /// They agree on the samples, but no shape fits those.
    NoShape,
    /// They agree on the samples, but the shape gives no input on which the accepted program ends well.
    NoInputs,
}

/// An input, and what both programs did on it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Difference {
    /// As the programs were given it.
    pub input: String,
    /// Which sample it is, from 1, if it is one.
    pub sample: Option<usize>,
    /// What the user's program did, or else the generator if that failed.
    pub mine: Execution,
    /// What the accepted program did.
    pub accepted: Execution,
    /// The assumptions that it breaks. The first is the one to ask about.
    pub broken: Vec<Assumption>,
    /// Whether the outputs look like two routes or orders, of which a judge might take either.
    pub may_both_be_right: bool,
    /// What it breaks that is special: they often differ without this, and agreed on every input tried with it.
    pub special: Option<Assumption>,
}

/// All that a search has found.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Finding {
    /// In a word.
    pub verdict: Agreement,
    /// Why it is an error.
    pub obstacle: Option<Obstacle>,
    /// Where they differ, or where a program fails.
    pub difference: Option<Difference>,
    /// The shape that was given or inferred.
    pub shape: Option<String>,
    /// The first sample, from 1, that a given shape does not fit, and where.
    pub misfit: Option<(usize, Misfit)>,
    /// A sample, from 1, for which the accepted program prints another route or order than the statement.
    pub other_answer: Option<usize>,
    /// On how many inputs they were compared, not counting those of shrinking.
    pub inputs: u32,
    /// How many of those were as large as the shape allows.
    pub large_inputs: u32,
    /// How many more were dropped, as the accepted program did not end well on them, or we could not run the other.
    pub dropped: u32,
    /// Small inputs on which they agree or differ, for the [`Evidence`](crate::Evidence) that explains a difference.
    pub examples: Vec<String>,
}
