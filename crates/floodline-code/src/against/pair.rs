//! Runs both programs on one input, as far as a search's `async` code can tell.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::examples::Examples;
use super::outputs::may_both_be_right;
use super::{Difference, Party, Pursuit, Request};
use crate::record::{Execution, Exit};
use crate::sample::is_same_output;

/// What the accepted program and the user's may take on a sample or a large input.
const LONG_SECONDS: [f64; 2] = [4.0, 10.0];
/// On any other, a program gets so many times as long as it took on a sample, and at least so many seconds.
const PATIENCE: f64 = 10.0;
const SHORT_SECONDS: [f64; 2] = [0.3, 1.5];
/// On an input of up to so many bytes, a program seldom meets a limit of ours unless it never ends.
const TINY_BYTES: usize = 500;

/// Where a search leaves a request, and finds its execution.
#[derive(Default)]
pub(super) struct Handover {
    pub request: Option<Request>,
    pub execution: Option<Execution>,
}

pub(super) enum Outcome {
    /// The accepted program did not end well, or we could not run one of them.
    Dropped,
    /// With this output.
    Agreed(String),
    Differed(Box<Difference>),
}

pub(super) struct Pair {
    pub handover: Rc<RefCell<Handover>>,
    pub pursuit: Pursuit,
    pub is_large: bool,
    /// Whether the user's program is stopped as soon as the accepted one would be, to shrink an endless loop.
    pub is_hasty: bool,
    /// The longest that the accepted program and the user's took on a sample.
    pub sample_seconds: [f64; 2],
    /// What all runs so far have taken.
    pub seconds: f64,
    /// A program that turned out not to compile, and what its compiler says.
    pub refusal: Option<(Party, Execution)>,
    /// Tiny inputs that the accepted program answers, and on which we could not run the user's to its end.
    pub unfinished: Vec<Difference>,
    pub examples: Examples,
}

impl Pair {
    pub async fn run(&mut self, party: Party, input: &str) -> Execution {
        let which = usize::from(party != Party::Accepted);
        let is_sample = self.pursuit == Pursuit::Samples;
        let seconds = if self.is_large || is_sample || party == Party::Generator {
            LONG_SECONDS[which]
        } else {
            let least = SHORT_SECONDS[if self.is_hasty { 0 } else { which }];
            (PATIENCE * self.sample_seconds[which]).max(least).min(LONG_SECONDS[which])
        };
        self.handover.borrow_mut().request =
            Some(Request { party, pursuit: self.pursuit, input: input.into(), seconds });
        let execution =
            poll_fn(|_| self.handover.borrow_mut().execution.take().map_or(Poll::Pending, Poll::Ready)).await;
        if execution.ending == Exit::NotCompiled {
            self.refusal = Some((party, execution.clone()));
        }
        if is_sample {
            self.sample_seconds[which] = self.sample_seconds[which].max(execution.seconds);
        }
        self.seconds += if execution.ending == Exit::TimedOut { seconds } else { execution.seconds };
        execution
    }

    pub async fn compare(&mut self, input: &str) -> Outcome {
        let accepted = self.run(Party::Accepted, input).await;
        // A program that prints nothing has most likely met what its statement rules out.
        if accepted.ending != Exit::Returned || accepted.output.trim().is_empty() {
            return Outcome::Dropped;
        }
        let mine = self.run(Party::Mine, input).await;
        self.outcome(input, mine, accepted)
    }

    pub fn outcome(&mut self, input: &str, mine: Execution, accepted: Execution) -> Outcome {
        let is_agreed = mine.ending == Exit::Returned && is_same_output(&mine.output, &accepted.output);
        if mine.ending == Exit::Returned {
            self.examples.add(input, &accepted.output, is_agreed);
        }
        match mine.ending {
            Exit::OwnFault if self.pursuit == Pursuit::Small && input.len() <= TINY_BYTES => {
                self.unfinished.push(Difference { input: input.into(), mine, accepted, ..Difference::default() });
                Outcome::Dropped
            }
            Exit::OwnFault | Exit::NotCompiled => Outcome::Dropped,
            _ if is_agreed => Outcome::Agreed(accepted.output),
            ending => {
                let may_both_be_right = ending == Exit::Returned && may_both_be_right(&mine.output, &accepted.output);
                let input = input.into();
                Outcome::Differed(Box::new(Difference {
                    input,
                    mine,
                    accepted,
                    may_both_be_right,
                    ..Difference::default()
                }))
            }
        }
    }
}
