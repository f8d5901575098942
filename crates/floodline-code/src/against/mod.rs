//! Looks for an input on which a program and an accepted one differ, for a problem that we do not know.
//!
//! A [`Contrast`] asks for one [`Request`] after another, and is told each one's [`Execution`]:
//!
//! 1. the samples;
//! 2. inputs that keep every assumption of the shape, from small ones up, and the largest if it has real limits;
//! 3. inputs that break one assumption at a time, so that a difference comes with its question;
//! 4. after a difference, smaller inputs that differ alike, and others to see what is special about it.
//!
//! We have not read the statement, so the verdict is never that a program is wrong.

mod examples;
mod finding;
mod outputs;
mod pair;
mod search;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use floodline_shape::Shape;
use serde::{Deserialize, Serialize};

pub use finding::{Agreement, Difference, Finding, Obstacle};
use pair::Handover;

use crate::record::Execution;

/// An input from the statement.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SampleCase {
    /// As the statement has it.
    pub input: String,
    /// The right output. It is blank if it was not given.
    pub output: String,
}

/// What is known of the problem, and how hard to look.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setting {
    /// They are tried first.
    pub samples: Vec<SampleCase>,
    /// With none, it is inferred from the samples.
    pub shape: Option<Shape>,
    /// Whether a program of the user's makes the inputs. A shape then only shrinks them.
    pub has_generator: bool,
    /// Whether the programs are functions, and an input is their arguments.
    pub is_call: bool,
    /// How many inputs to try that keep every assumption.
    pub inputs: u32,
    /// Another seed tries other inputs.
    pub seed: u32,
}

impl Setting {
    /// The usual one.
    #[must_use]
    pub fn new(samples: Vec<SampleCase>) -> Self {
        Self { samples, shape: None, has_generator: false, is_call: false, inputs: 400, seed: 1 }
    }
}

/// Which program to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Party {
    /// The one that is checked.
    Mine,
    /// The one that it is checked against.
    Accepted,
    /// The user's generator, which reads a seed and prints an input.
    Generator,
}

/// What a search is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Pursuit {
    /// Trying the samples.
    Samples,
    /// Trying inputs that are like them.
    Small,
    /// Trying the largest inputs.
    Large,
    /// Trying inputs that break an assumption.
    Doubting,
    /// Making a differing input smaller.
    Shrinking,
    /// Looking for what is special about it.
    Explaining,
}

/// A run that a search wants.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Request {
    /// Of which program.
    pub party: Party,
    /// Why.
    pub pursuit: Pursuit,
    /// Its stdin, or its arguments as a JSON value a line.
    pub input: String,
    /// When to stop it.
    pub seconds: f64,
}

/// What a search wants next.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Wish {
    /// This run.
    Run(Request),
    /// Nothing more.
    Done(Box<Finding>),
}

/// A search for a difference, in progress.
///
/// ```
/// use floodline_code::{Contrast, Execution, SampleCase, Setting, Party, Wish};
///
/// let sample = SampleCase { input: "3\n2 7 4\n".into(), output: "7".into() };
/// let mut contrast = Contrast::new(Setting::new(vec![sample]));
/// let mut wish = contrast.start();
/// while let Wish::Run(request) = wish {
///     // Both print the greatest number, but mine never looks at the first.
///     let skipped = if request.party == Party::Mine { 2 } else { 1 };
///     let output = request.input.split_whitespace().skip(skipped).max().unwrap_or("0").into();
///     wish = contrast.resume(Execution { output, ..Execution::default() });
/// }
/// let Wish::Done(finding) = wish else { unreachable!() };
/// assert_eq!(finding.difference.unwrap().input, "1\n1\n");
/// ```
pub struct Contrast {
    handover: Rc<RefCell<Handover>>,
    /// `None` once it has ended.
    work: Option<Pin<Box<dyn Future<Output = Finding>>>>,
}

impl Contrast {
    /// It runs nothing until it is started.
    #[must_use]
    pub fn new(setting: Setting) -> Self {
        let handover = Rc::<RefCell<Handover>>::default();
        Self { work: Some(Box::pin(search::search(setting, handover.clone()))), handover }
    }

    /// What it wants first.
    pub fn start(&mut self) -> Wish {
        let progress = self.work.as_mut().map(|work| work.as_mut().poll(&mut Context::from_waker(Waker::noop())));
        if let Some(request) = self.handover.borrow_mut().request.take() {
            return Wish::Run(request);
        }
        self.work = None;
        Wish::Done(Box::new(if let Some(Poll::Ready(finding)) = progress { finding } else { Finding::default() }))
    }

    /// Takes what came of the latest request.
    pub fn resume(&mut self, execution: Execution) -> Wish {
        self.handover.borrow_mut().execution = Some(execution);
        self.start()
    }
}
